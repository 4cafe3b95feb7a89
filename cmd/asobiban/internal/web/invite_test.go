package web

import (
	"net/http"
	"strings"
	"testing"

	"asobiban/views"
)

func TestTheLinkWorksFromAnotherDeviceOrSaysWhyNot(t *testing.T) {
	const lan = "http://192.168.1.5:8080"
	for _, c := range []struct {
		addresses, host string
		forwarded       map[string]string
		link            string
		reach           views.Reach
	}{
		{"", "127.0.0.1:8080", nil, "http://127.0.0.1:8080", views.LoopbackOnly},
		{"", "school.test:8080", nil, "http://school.test:8080", views.LoopbackByName},
		{"", "localhost", map[string]string{"For": "127.0.0.1"}, "http://localhost", views.LoopbackOnly},
		{lan, "LOCALHOST:8080", nil, lan, views.OpenedLocally},
		{lan, "games.localhost.", nil, lan, views.OpenedLocally},
		{lan, "[::1]:8080", nil, lan, views.OpenedLocally},
		{lan, "0.0.0.0:8080", nil, lan, views.OpenedLocally},
		{lan, "10.0.0.7:8080", nil, "http://10.0.0.7:8080", views.Reachable},
		{lan, "notlocalhost", map[string]string{"Proto": "javascript"}, "http://notlocalhost", views.Reachable},
		{"", "school.test", map[string]string{"Proto": "https"}, "https://school.test", views.Reachable},
		{"", "127.0.0.1:8080", map[string]string{"Proto": "https, http", "Host": "school.test, inner"}, "https://school.test", views.Reachable},
	} {
		r := &http.Request{Host: c.host, Header: http.Header{}}
		for name, value := range c.forwarded {
			r.Header.Set("X-Forwarded-"+name, value)
		}
		s := &server{Options: Options{Addresses: strings.Fields(c.addresses)}}
		if got, want := s.invitation(r, "/r/CODE", "CODE"), (views.Invitation{Code: "CODE", Link: c.link + "/r/CODE", Reach: c.reach}); got != want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

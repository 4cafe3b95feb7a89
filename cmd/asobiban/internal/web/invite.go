package web

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"asobiban/views"
)

// invitation gives the link by which another device reaches path. It trusts a
// proxy's headers, since forging them changes only the forger's own page.
func (s *server) invitation(r *http.Request, path, code string) views.Invitation {
	forwarded := func(name string) string {
		first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-"+name), ",")
		return strings.TrimSpace(first)
	}
	link := url.URL{Scheme: "http", Host: cmp.Or(forwarded("Host"), r.Host), Path: path}
	if forwarded("Proto") == "https" {
		link.Scheme = "https"
	}
	proxied := cmp.Or(forwarded("For"), forwarded("Host"), forwarded("Proto"), r.Header.Get("Forwarded")) != ""
	local, addresses := isLocal(link.Hostname()), s.addresses()
	switch {
	case len(addresses) == 0 && local:
		return views.Invitation{Code: code, Link: link.String(), Reach: views.LoopbackOnly, Switchable: s.Launch != nil && s.Launch.Door != nil}
	case len(addresses) == 0 && !proxied:
		return views.Invitation{Code: code, Link: link.String(), Reach: views.LoopbackByName}
	case local:
		invitation := views.Invitation{Code: code, Link: addresses[0] + path, Reach: views.OpenedLocally}
		if code == s.onlyOpenClass(r.Context()) {
			invitation.Bare = addresses[0]
		}
		return invitation
	}
	return views.Invitation{Code: code, Link: link.String()}
}

// addresses are the base URLs by which other devices get in now.
func (s *server) addresses() []string {
	if s.Launch != nil {
		return s.Launch.Addresses()
	}
	return s.Addresses
}

// isLocal reports whether a host means "this device" wherever it is typed.
func isLocal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().IsLoopback() || ip.IsUnspecified()
	}
	return strings.HasSuffix("."+strings.ToLower(strings.TrimSuffix(host, ".")), ".localhost")
}

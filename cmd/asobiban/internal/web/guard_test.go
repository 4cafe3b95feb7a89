package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"asobiban/cmd/asobiban/internal/webtest"
)

func TestBadInputIsRefusedWithAReasonAndTheGameStays(t *testing.T) {
	c := newVisitor(t)
	c.Get("/").Click("5i 5e")
	for _, bad := range []struct {
		path   string
		fields []string
		status int
	}{
		{"/play/hasami", nil, 400},
		{"/play/hasami", []string{"rev", "1", "square", "0z"}, 400},
		{"/play/hasami", []string{"rev", "1", "square", "5b", "from", "zz"}, 400},
		{"/play/hasami", []string{"rev", "1", "do", "dance"}, 400},
		{"/play/hasami", []string{"rev", "1", "choice", "q"}, 400},
		{"/play/hasami", []string{"rev", "1", "square", strings.Repeat("5", 20_000)}, 413},
		{"/play/hasami/new", []string{"rules", "long"}, 422},
		{"/play/hasami/new", []string{"opponent", "6"}, 422},
		{"/play/hasami/new", []string{"side", "third"}, 422},
		{"/play/hasami/new", []string{"position", "9/9"}, 422},
		{"/play/hasami/new", []string{"record", "5i5c 5a5d"}, 422},
		{"/play/hasami/new", []string{"importing", "yes"}, 422},
		{"/play/go/new", nil, 404},
		{"/play/hasami/download", nil, 405},
	} {
		page := c.Post(bad.path, bad.fields...)
		if page.Status != bad.status || !strings.Contains(page.Message(), " ") {
			t.Errorf("%s %.40q: got %d %q, want %d and a reason", bad.path, bad.fields, page.Status, page.Message(), bad.status)
		}
	}
	expect(t, "the game", c.Get("/").Piece("5e"), "P")
}

func TestAnotherSiteCannotPostOnPlainHTTP(t *testing.T) {
	c := newVisitor(t)
	form := c.Get("/").Click("5i").Form(webtest.Square("5e"))
	refused := c.Send(form, http.Header{"Origin": {"http://other.test"}})
	expect(t, "status", refused.Status, http.StatusForbidden)
	expectMessage(t, refused, "error.cross_origin")
	expect(t, "from our own page", c.Send(form, http.Header{"Origin": {c.Base}}).Piece("5e"), "P")
}

func TestPagesLoadOnlyOurOwnTwoScriptsCachedForGood(t *testing.T) {
	c := newVisitor(t)
	page := c.Get("/play/jungle")
	expect(t, "policy", strings.HasPrefix(page.Header.Get("Content-Security-Policy"), "default-src 'self';"), true)
	expect(t, "caching", page.Header.Get("Cache-Control"), "no-store")
	expect(t, "scripts", page.Find("script").Length(), 2)
	expect(t, "inline code", page.Has("script:not([src]), style, [style]"), false)
	page.Find("[src], link").Each(func(_ int, element *goquery.Selection) {
		file := c.Get(element.AttrOr("src", element.AttrOr("href", "")))
		expect(t, file.Path, file.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	})
}

func TestTheLanguageComesFromTheLinkThenTheHeader(t *testing.T) {
	c := newVisitor(t)
	language := func(path string) string { return c.Get(path).Find("html").AttrOr("lang", "") }
	for header, want := range map[string]string{"": "ja", "fr": "ja", "fr, pt-PT;q=0.8": "pt-BR", "zh-Hant": "zh-TW", "en-GB": "en"} {
		c.Header.Set("Accept-Language", header)
		expect(t, header, language("/"), want)
	}
	expect(t, "asked", language("/?lang=zh-TW"), "zh-TW")
	expect(t, "remembered", language("/play/chess"), "zh-TW")
	expect(t, "unknown", language("/nowhere?lang=xx"), "zh-TW")
}

func TestHealthFollowsTheStore(t *testing.T) {
	server := webtest.Start(t)
	expect(t, "open", server.Client(t).Get("/healthz").Status, http.StatusOK)
	_ = server.Store.Close()
	expect(t, "closed", server.Client(t).Get("/healthz").Status, http.StatusServiceUnavailable)
}

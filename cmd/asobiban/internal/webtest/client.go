package webtest

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Client is one browser: it keeps cookies and follows redirects.
type Client struct {
	// Base may change between requests: cookies do not depend on the port.
	Base string
	// Header goes with every request. It asks for English.
	Header http.Header
	HTTP   *http.Client

	t testing.TB
}

// NewClient makes a browser that has never visited the server at base.
func NewClient(t testing.TB, base string) *Client {
	jar, _ := cookiejar.New(nil)
	return &Client{Base: base, Header: http.Header{"Accept-Language": {"en"}}, HTTP: &http.Client{Jar: jar}, t: t}
}

// Client makes a new browser for this server.
func (s *Server) Client(t testing.TB) *Client { return NewClient(t, s.URL) }

// Get opens a page.
func (c *Client) Get(path string) *Page {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil, nil)
}

// Post sends a form whose fields are given as name, value, name, value…
func (c *Client) Post(path string, fields ...string) *Page {
	c.t.Helper()
	values := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		values.Add(fields[i], fields[i+1])
	}
	return c.Send(Form{http.MethodPost, path, values}, nil)
}

// Form is a form as a click submits it.
type Form struct {
	Method, Action string
	Values         url.Values
}

// AsHTMX is the header with which Send gets a patch.
var AsHTMX = http.Header{"Hx-Request": {"true"}}

// Send submits a form, with any further header.
func (c *Client) Send(form Form, header http.Header) *Page {
	c.t.Helper()
	if form.Method == http.MethodGet {
		path, _, _ := strings.Cut(form.Action, "?")
		return c.Do(form.Method, path+"?"+form.Values.Encode(), nil, header)
	}
	all := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	maps.Copy(all, header)
	return c.Do(form.Method, form.Action, strings.NewReader(form.Values.Encode()), all)
}

// Do makes any request.
func (c *Client) Do(method, path string, body io.Reader, header http.Header) *Page {
	c.t.Helper()
	request, err := http.NewRequest(method, c.Base+path, body)
	if err != nil {
		c.t.Fatal(err)
	}
	maps.Copy(request.Header, c.Header)
	maps.Copy(request.Header, header)
	response, err := c.HTTP.Do(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Fatal(err)
	}
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(raw))
	if err != nil {
		c.t.Fatal(err)
	}
	return &Page{Document: document, Status: response.StatusCode, Path: response.Request.URL.RequestURI(), Header: response.Header, Body: string(raw), client: c}
}

package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"regexp"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"asobiban/static/internal/sound"
)

//go:embed app.js css img third_party/htmx/htmx.min.js
var sources embed.FS

type asset struct {
	url, contentType string
	body, gzipped    []byte
}

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".wav": "audio/wav",
}

// assets maps each name to its file, which is built when first asked for.
var assets = sync.OnceValue(func() map[string]func() asset {
	all := map[string]func() asset{}
	add := func(name string, body func() []byte) {
		all[name] = sync.OnceValue(func() asset { return newAsset(name, body()) })
	}
	pictures, _ := fs.Glob(sources, "img/*/*.svg")
	for _, name := range append(pictures, "img/icon.svg") {
		add(name, func() []byte { return joined(name) })
	}
	// Every first visit shows the games and the opponents to play them against.
	emblems, _ := fs.Glob(sources, "img/game/*.svg")
	add("img/games.svg", func() []byte { return strip(append(emblems, faces...)...) })
	for _, name := range sound.Names {
		add("sound/"+name+".wav", func() []byte { return sound.WAV(name) })
	}
	styles := func(patterns ...string) []byte {
		return pictureURL.ReplaceAllFunc(minified(&css.Minifier{Version: 2}, patterns...), func(name []byte) []byte {
			return []byte(all[string(name[len("../"):])]().url)
		})
	}
	add("htmx.js", func() []byte { return joined("third_party/htmx/htmx.min.js") })
	add("app.js", func() []byte { return minified(&js.Minifier{Version: 2015}, "app.js") })
	// A first visit needs only the first sheet and its game's.
	add("app.css", func() []byte { return styles("css/*.css") })
	games, _ := fs.Glob(sources, "css/games/*.css")
	for _, name := range games {
		add("games/"+path.Base(name), func() []byte { return styles(name) })
	}
	add("pages.css", func() []byte { return styles("css/games/*.css", "css/pages/*.css") })
	return all
})

var pictureURL = regexp.MustCompile(`\.\./img/[\w/-]+\.svg`)

func newAsset(name string, body []byte) asset {
	sum := sha256.Sum256(body)
	file := asset{url: Prefix + hex.EncodeToString(sum[:4]) + "/" + name, contentType: contentTypes[path.Ext(name)], body: body}
	if path.Ext(name) != ".wav" {
		var packed bytes.Buffer
		compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, _ = compressor.Write(body) // Writing to memory cannot fail.
		_ = compressor.Close()
		file.gzipped = packed.Bytes()
	}
	return file
}

// joined gives the files that match each pattern, in the order of their names.
func joined(patterns ...string) []byte {
	var all []byte
	for _, pattern := range patterns {
		names, _ := fs.Glob(sources, pattern)
		for _, name := range names {
			body, _ := sources.ReadFile(name)
			all = append(all, body...)
		}
	}
	return all
}

func minified(minifier minify.Minifier, patterns ...string) []byte {
	var small bytes.Buffer
	if err := minifier.Minify(minify.New(), &small, bytes.NewReader(joined(patterns...)), nil); err != nil {
		panic("static: " + patterns[0] + ": " + err.Error()) // The files are built in, and tested.
	}
	return small.Bytes()
}

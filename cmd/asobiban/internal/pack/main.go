// Pack makes the zip that a teacher downloads. "task build" runs it as
//
//	pack ZIP FILE...
//
// The first file is the program. Markdown goes in as plain text, which every
// system opens with a double click.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: pack ZIP PROGRAM [FILE...]")
		os.Exit(2)
	}
	if err := pack(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(target string, files []string) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, path := range files {
		if err := add(archive, path, i == 0); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(target, packed.Bytes(), 0o644)
}

func add(archive *zip.Writer, path string, isProgram bool) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	header := &zip.FileHeader{Name: filepath.Base(path), Method: zip.Deflate, Modified: info.ModTime()}
	header.SetMode(0o644)
	if isProgram {
		header.SetMode(0o755) // Whatever system built it.
	}
	if name, isMarkdown := strings.CutSuffix(header.Name, ".md"); isMarkdown {
		header.Name, content = name+".txt", plainText(content)
	}
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = w.Write(content)
	}
	return err
}

var heading = regexp.MustCompile(`(?m)^#+ `)

// plainText suits an old Notepad, which needs the byte-order mark and CRLF.
func plainText(markdown []byte) []byte {
	text := heading.ReplaceAll(markdown, []byte("■ "))
	return append([]byte("\uFEFF"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
}

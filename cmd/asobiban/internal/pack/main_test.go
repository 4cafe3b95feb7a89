package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"asobiban/views/locale"
)

func TestTheZipHasARunnableProgramAndAGuideThatNamesItsButtonsInEachLanguage(t *testing.T) {
	folder := t.TempDir()
	program, target := filepath.Join(folder, "Asobiban"), filepath.Join(folder, "out.zip")
	handouts, _ := filepath.Glob("../../../../docs/handouts/*.md")
	if err := os.WriteFile(program, []byte("\x7fELF\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := pack(target, append([]string{program}, handouts...)); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(target)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if content, _ := fs.ReadFile(archive, "Asobiban"); string(content) != "\x7fELF\n" || archive.File[0].Mode() != 0o755 {
		t.Errorf("the program is %q, with mode %v", content, archive.File[0].Mode())
	}
	if _, err := fs.Stat(archive, "ICT-note.txt"); err != nil {
		t.Error(err)
	}
	for _, l := range locale.All {
		content, _ := fs.ReadFile(archive, "Guide-"+l.Tag+".txt")
		guide := string(content)
		if !strings.HasPrefix(guide, "\uFEFF■ ") || strings.Count(guide, "\n") != strings.Count(guide, "\r\n") {
			t.Errorf("the %s guide is no plain text: %.40q", l.Tag, guide)
		}
		for _, button := range []string{"launch.open", "launch.to_class", "launch.stop", "launch.backup", "class.join"} {
			if label := locale.Plain(l.Text(button)); !strings.Contains(guide, label) {
				t.Errorf("the %s guide does not name the button %q", l.Tag, label)
			}
		}
	}
}

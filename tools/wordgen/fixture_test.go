package main

import (
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const affixRules = `PFX A Y 1
PFX A 0 re .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
`

// fixture is a tiny SCOWL folder, an empty Hunspell dictionary, a set of lists and an empty output root.
type fixture struct {
	t *testing.T
	options
	lists fstest.MapFS
}

// newFixture takes the contents of SCOWL's files by name. The lists start empty.
func newFixture(t *testing.T, scowl map[string]string) *fixture {
	f := &fixture{t: t, lists: fstest.MapFS{}}
	f.scowl, f.root = t.TempDir(), t.TempDir()
	for name, words := range scowl {
		f.write(filepath.Join(f.scowl, name), strings.ReplaceAll(words, " ", "\n"))
	}
	f.copyright = f.write(filepath.Join(t.TempDir(), "copyright"), "The notice.\n")
	f.hunspell = filepath.Join(t.TempDir(), "en_GB")
	f.write(f.hunspell+".aff", affixRules)
	f.write(f.hunspell+".dic", "")
	var readme strings.Builder
	packer := gzip.NewWriter(&readme)
	if _, err := packer.Write([]byte("The other notice.\n")); err != nil || packer.Close() != nil {
		t.Fatal("cannot compress the notice")
	}
	f.readme = f.write(f.hunspell+".gz", readme.String())
	for _, name := range []string{"removed", "added", "topics", "standard", "spellings", "offensive", "conundrum"} {
		f.list(name, "")
	}
	return f
}

func (f *fixture) write(path, text string) string {
	f.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		f.t.Fatal(err)
	}
	return path
}

func (f *fixture) list(name, text string) {
	f.lists["lists/"+name+".txt"] = &fstest.MapFile{Data: []byte(text)}
}

// generate runs the generator and returns one of its files.
func (f *fixture) generate(path string) string {
	f.t.Helper()
	if err := run(f.options, f.lists); err != nil {
		f.t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(f.root, path))
	if err != nil {
		f.t.Fatal(err)
	}
	return string(data)
}

// wantRows compares the given columns of a generated file with rows such as
// "cat b, dog b".
func (f *fixture) wantRows(path, want string, columns ...int) {
	f.t.Helper()
	var rows []string
	for line := range strings.Lines(f.generate(path)) {
		fields := strings.Fields(line)
		var row []string
		for _, column := range columns {
			row = append(row, fields[column])
		}
		rows = append(rows, strings.Join(row, " "))
	}
	if got := strings.Join(rows, ", "); got != want {
		f.t.Errorf("%s has\n%s\nwant\n%s", path, got, want)
	}
}

func (f *fixture) wantError(parts ...string) {
	f.t.Helper()
	err := run(f.options, f.lists)
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			f.t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

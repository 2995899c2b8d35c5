package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const (
	wordsPath     = "internal/lexicon/data/words.tsv"
	offensivePath = "internal/lexicon/data/offensive.tsv"
	copyrightPath = "internal/lexicon/data/SCOWL-copyright.txt"
	readmePath    = "internal/lexicon/data/Hunspell-en_GB-notice.txt"
	answersPath   = "internal/arena/conundrum/answers.tsv"
)

// file is one output, with its path from the repository's root.
type file struct {
	path string
	data []byte
}

var (
	spellingCodes = map[spellings]string{both: "b", uk: "k", us: "s"}
	standingCodes = map[bool]string{true: "s", false: "r"}
)

func formatWords(words lexicon, ranks map[string]int, standardWords map[string]bool) []byte {
	var rows []byte
	for _, word := range slices.Sorted(maps.Keys(words)) {
		e := words[word]
		rows = fmt.Appendf(rows, "%s\t%s\t%d\t%d\t%s\n", word, spellingCodes[e.spellings], e.size, ranks[word], standingCodes[standardWords[word]])
	}
	return rows
}

func formatOffensive(offensive list[tier]) []byte {
	var rows []byte
	for _, word := range slices.Sorted(maps.Keys(offensive.words)) {
		rows = fmt.Appendf(rows, "%s\t%s\n", word, offensive.words[word])
	}
	return rows
}

func formatAnswers(answers map[string]grade, ranks map[string]int) []byte {
	var rows []byte
	for _, word := range slices.Sorted(maps.Keys(answers)) {
		rows = fmt.Appendf(rows, "%s\t%d\t%s\n", word, ranks[word], answers[word])
	}
	return rows
}

func readGzip(path string) ([]byte, error) {
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

func writeFiles(root string, files []file) error {
	for _, f := range files {
		path := filepath.Join(root, f.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// checkFiles names every file under root that is missing or differs.
func checkFiles(root string, files []file) error {
	var errs []error
	for _, f := range files {
		data, err := os.ReadFile(filepath.Join(root, f.path))
		if err == nil && !bytes.Equal(data, f.data) {
			err = fmt.Errorf("%s is out of date; run go run ./tools/wordgen", f.path)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const (
	wordsPath     = "internal/lexicon/data/words.tsv"
	offensivePath = "internal/lexicon/data/offensive.tsv"
	copyrightPath = "internal/lexicon/data/SCOWL-copyright.txt"
	answersPath   = "internal/arena/conundrum/answers.tsv"
)

// file is one output, with its path from the repository's root.
type file struct {
	path string
	data []byte
}

var spellingCodes = map[spellings]string{both: "b", uk: "k", us: "s"}

func formatWords(words lexicon, ranks map[string]int) []byte {
	var rows []byte
	for _, word := range slices.Sorted(maps.Keys(words)) {
		e := words[word]
		rows = fmt.Appendf(rows, "%s\t%s\t%d\t%d\n", word, spellingCodes[e.spellings], e.size, ranks[word])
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

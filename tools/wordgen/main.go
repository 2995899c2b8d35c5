// Command wordgen builds the embedded word data from SCOWL, Hunspell and the edits in
// lists/. The same inputs always give the same bytes. Debian's scowl and hunspell-en-gb have the sources.
// An entry of a list that would change nothing fails the run, and is named.
//
// In internal/lexicon/data, words.tsv has word, spellings (b both, k UK, s US), SCOWL size (90 if absent),
// rank (1 is commonest) and standing (s standard, r rare), and offensive.tsv has word and tier.
// It also writes internal/arena/conundrum/answers.tsv.
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"os"
)

//go:embed lists/*.txt
var embeddedLists embed.FS

// options says where a run reads and writes.
type options struct {
	scowl     string
	copyright string
	hunspell  string // the path of the .aff and .dic files, without the extension
	readme    string // Hunspell's notice, compressed
	corpus    string // empty for none
	root      string
	check     bool
}

func main() {
	var o options
	flag.StringVar(&o.scowl, "scowl", "/usr/share/dict/scowl", "`folder` of SCOWL's word lists")
	flag.StringVar(&o.copyright, "copyright", "/usr/share/doc/scowl/copyright", "SCOWL's copyright `file`")
	flag.StringVar(&o.hunspell, "hunspell", "/usr/share/hunspell/en_GB", "`path` of Hunspell's .aff and .dic files, without the extension")
	flag.StringVar(&o.readme, "readme", "/usr/share/doc/hunspell-en-gb/README_en_GB.txt.gz", "the Hunspell dictionary's gzipped notice `file`")
	flag.StringVar(&o.corpus, "corpus", "", "rank words by their count in this plain text `file`")
	flag.StringVar(&o.root, "root", ".", "the repository's root `folder`, under which the data is written")
	flag.BoolVar(&o.check, "check", false, "write nothing, and fail if the data under the root is out of date")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(o, embeddedLists); err != nil {
		fmt.Fprintln(os.Stderr, "wordgen:", err)
		os.Exit(1)
	}
}

// run writes nothing unless every file could be built.
func run(o options, lists fs.FS) error {
	files, err := build(o, lists)
	if err != nil {
		return err
	}
	if o.check {
		return checkFiles(o.root, files)
	}
	return writeFiles(o.root, files)
}

func build(o options, lists fs.FS) ([]file, error) {
	words, err := readSCOWL(o.scowl)
	if err != nil {
		return nil, err
	}
	copyright, err := os.ReadFile(o.copyright)
	if err != nil {
		return nil, fmt.Errorf("reading SCOWL's copyright file (see --copyright): %w", err)
	}
	british, err := readHunspell(o.hunspell)
	if err != nil {
		return nil, err
	}
	readme, err := readGzip(o.readme)
	if err != nil {
		return nil, fmt.Errorf("reading the Hunspell dictionary's notice (see --readme): %w", err)
	}
	edits, err := readEdits(lists)
	if err != nil {
		return nil, err
	}
	if err := edits.apply(words, british); err != nil {
		return nil, err
	}
	standardWords, err := chooseStandard(words, british, edits.standard)
	if err != nil {
		return nil, err
	}
	var counts map[string]int
	if o.corpus != "" {
		if counts, err = countCorpus(o.corpus, words); err != nil {
			return nil, err
		}
	}
	tokens := readTokens()
	ranks := rankWords(words, tokens, counts)
	answers, err := chooseAnswers(words, tokens, edits)
	if err != nil {
		return nil, err
	}
	return []file{
		{wordsPath, formatWords(words, ranks, standardWords)},
		{offensivePath, formatOffensive(edits.offensive)},
		{copyrightPath, copyright},
		{readmePath, readme},
		{answersPath, formatAnswers(answers, ranks)},
	}, nil
}

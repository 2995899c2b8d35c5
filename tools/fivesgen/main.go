// Command fivesgen makes the data that Fives embeds. Run it from the root of
// the repository.
//
//	go run ./tools/fivesgen           write the daily's answers and their tree, and every bank's simulated games
//	go run ./tools/fivesgen games     write only the simulated games
//	go run ./tools/fivesgen --check   fail if any of those is out of date
//	go run ./tools/fivesgen fit FILE  refit the difficulty model to lines of word and mean attempts
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

const (
	answersPath  = "internal/fives/bank/answers/5.txt"
	treePath     = "internal/fives/solver/tree.txt"
	finishesPath = "internal/fives/difficulty/finishes/%s.tsv"
	modelPath    = "internal/fives/difficulty/model.tsv"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if a file is out of date")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: fivesgen [--check] [games | fit FILE]")
		flag.PrintDefaults()
	}
	flag.Parse()
	save := write
	if *check {
		save = compare
	}

	var err error
	switch {
	case flag.NArg() == 0:
		err = generate(save)
	case flag.NArg() == 1 && flag.Arg(0) == "games":
		err = simulateAll(save)
	case flag.NArg() == 2 && flag.Arg(0) == "fit":
		err = refit(flag.Arg(1), save)
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "fivesgen:", err)
		os.Exit(1)
	}
}

// A saver deals with a file's new content.
type saver func(path string, content []byte) error

func write(path string, content []byte) error { return os.WriteFile(path, content, 0o644) }

func compare(path string, content []byte) error {
	old, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(old, content) {
		return fmt.Errorf("%s is out of date: run this again without --check", path)
	}
	return err
}

func generate(save saver) error {
	answers, err := chooseAnswers(bank.Answers(bank.Length))
	if err != nil {
		return err
	}
	// No word is admitted until a tree finds it within six guesses.
	tree, err := bestTree(context.Background(), answers)
	if err != nil {
		return err
	}
	fmt.Printf("%d answers take %d guesses from %s, and at most %d\n", tree.Answers, tree.Total, tree.Opener, tree.Worst)

	slices.Sort(answers)
	if err := save(answersPath, []byte(strings.Join(answers, "\n")+"\n")); err != nil {
		return err
	}
	if !slices.Equal(answers, bank.Answers(bank.Length)) {
		return errors.New("the answers have changed, and the rest is made from the embedded ones: run this again")
	}
	var text bytes.Buffer
	if _, err := tree.WriteTo(&text); err != nil {
		return err
	}
	if err := save(treePath, text.Bytes()); err != nil {
		return err
	}
	return simulateAll(save)
}

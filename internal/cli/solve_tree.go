package cli

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/reason"
)

type solveTree struct {
	Answers string `help:"A list of the words to find. The default is the bank." type:"path" placeholder:"FILE"`
	Guesses string `help:"A list of the other words that may be guessed. The default is the computer's vocabulary." type:"path" placeholder:"FILE"`
	Opener  string `help:"The first guess. The default is the most promising." placeholder:"WORD"`
	Breadth uint16 `help:"Try at most this many guesses in each position: quicker on hard lists, but perhaps not optimal." placeholder:"N"`
	Out     string `help:"Write the whole tree to this file." type:"path" placeholder:"FILE"`
}

func (solveTree) Help() string {
	return example("solve tree --out tree.txt", "solve tree --answers answers.txt --guesses guesses.txt --opener salet")
}

func (s solveTree) Run(c *console) error {
	problem, err := s.problem(c)
	if err != nil {
		return err
	}
	problem.Breadth, problem.Progress = int(s.Breadth), c.progress("Solving")
	tree, err := problem.Solve(c.ctx)
	if err != nil {
		return err
	}
	if s.Out != "" {
		var text bytes.Buffer
		_, _ = tree.WriteTo(&text) // writing to memory cannot fail
		if err := os.WriteFile(s.Out, text.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return c.print(treeSummary{tree})
}

func (s solveTree) problem(c *console) (p solver.Problem, err error) {
	p = solver.BankProblem()
	if s.Answers != "" {
		p.Opener = ""
		if p.Answers, err = readWordList(c, s.Answers); err != nil {
			return p, err
		}
	}
	if s.Guesses != "" {
		p.Opener = ""
		if p.Guesses, err = readWordList(c, s.Guesses); err != nil {
			return p, err
		}
	}
	if s.Opener != "" {
		if p.Opener, err = solver.Classic.ParseLetters(s.Opener); err != nil {
			return p, usageError{reason.New("tree.word", "word", s.Opener)}
		}
	}
	return p, nil
}

func readWordList(c *console, path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	words, err := solver.ReadWords(file)
	if err != nil {
		return nil, reason.New("fives.list", "file", path, "cause", c.Explain(err))
	}
	return words, nil
}

type treeSummary struct{ *solver.Tree }

func (t treeSummary) human(c *console) string {
	proof := "It is not proved optimal."
	if t.Exact {
		proof = "It is proved optimal for that opener."
	}
	return fmt.Sprintf("From %s the tree finds %d answers in %d guesses: %.3f each, and at most %d.\n%s",
		c.paint(gold, strings.ToUpper(t.Opener)), t.Answers, t.Total, float64(t.Total)/float64(t.Answers), t.Worst, proof)
}

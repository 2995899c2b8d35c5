package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

const maxCase = 64 << 10

// cases answers the one case in the arguments or, for "-", each line of standard
// input in order. A bad line gets an error in its place, and the rest go on.
func (c *console) cases(args []string, solve func(line string) (answer, error)) error {
	if !isBatch(args) {
		a, err := solve(strings.Join(args, " "))
		if err != nil {
			return usageError{err}
		}
		return c.print(a)
	}
	var outcome error
	batch := &exchange{in: textfile.Decode(c.in), out: c.out}
	lines := bufio.NewReaderSize(batch, maxCase)
	for {
		line, err := readCase(lines)
		var a answer
		switch _, refused := errors.AsType[*reason.Reason](err); {
		case errors.Is(err, io.EOF):
			return outcome
		case err != nil && !refused:
			return err
		case err == nil && strings.TrimFunc(line, isSeparator) == "":
			continue
		case err == nil:
			a, err = solve(line)
		}
		if err != nil {
			a, outcome = badCase{c.Explain(err)}, errReported
		}
		if err := c.printTo(&batch.answers, a); err != nil {
			return err
		}
	}
}

// exchange holds answers back until more input is wanted, so that a file of cases
// costs few writes, and a program that sends one case at a time never waits.
type exchange struct {
	in      io.Reader
	out     io.Writer
	answers bytes.Buffer
}

func (e *exchange) Read(p []byte) (int, error) {
	if _, err := e.answers.WriteTo(e.out); err != nil {
		return 0, err
	}
	return e.in.Read(p)
}

func isBatch(args []string) bool { return slices.Equal(args, []string{"-"}) }

// readCase reads up to a line ending of any kind. It passes over a line that is too long, and refuses it.
func readCase(r *bufio.Reader) (string, error) {
	var line []byte
	for {
		b, err := r.ReadByte()
		switch {
		case err != nil && len(line) == 0:
			return "", err
		case err == nil && b != '\n' && b != '\r':
			line = append(line[:min(len(line), maxCase)], b)
		case len(line) > maxCase:
			return "", reason.New("cli.long", "kib", maxCase>>10)
		default:
			return strings.Trim(string(line), "\ufeff\x1a"), nil // the marks with which a file may start and end
		}
	}
}

type badCase struct {
	Error string `json:"error"`
}

func (b badCase) human(c *console) string { return c.paint(red, "error: ") + b.Error }

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;|"`, r)
}

// fields splits a case at spaces, or at whatever a spreadsheet put between its cells.
func fields(line string) []string { return strings.FieldsFunc(line, isSeparator) }

func parseNumbers(texts []string) ([]int, error) {
	values := make([]int, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = strconv.Atoi(text); err != nil {
			return nil, reason.New("cli.number", "text", text)
		}
	}
	return values, nil
}

func parseTiles(texts []string) ([]int, error) {
	tiles, err := parseNumbers(texts)
	if err != nil {
		return nil, err
	}
	if why := numbers.CheckTiles(tiles); why != nil {
		return nil, why
	}
	return tiles, nil
}

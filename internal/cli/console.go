package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/wordhall/wordhall/internal/messages"
)

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("reported")

// console is what a command reads and writes.
type console struct {
	globals
	*messages.Printer
	ctx       context.Context
	in        io.Reader
	out, errs screen
}

// answer is a command's result: its fields for --json, and a wording for people.
type answer interface{ human(*console) string }

func (c *console) print(a answer) error { return c.printTo(c.out, a) }

func (c *console) printTo(w io.Writer, a answer) error {
	if c.JSON {
		return writeJSON(w, a)
	}
	_, err := fmt.Fprintln(w, a.human(c))
	return err
}

func (c *console) printJSON(value any) error { return writeJSON(c.out, value) }

func writeJSON(w io.Writer, value any) error {
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	return lines.Encode(value)
}

func (c *console) report(err error) {
	if c.JSON {
		_ = c.printJSON(map[string]string{"error": c.Explain(err)})
	}
	fmt.Fprintln(c.errs, "wordhall:", c.Explain(err))
}

// logger writes a line of keys and values for each event, or with --json an object.
func (c *console) logger() *slog.Logger {
	if c.JSON {
		return slog.New(slog.NewJSONHandler(c.errs, nil))
	}
	return slog.New(slog.NewTextHandler(c.errs, nil))
}

// The colours that output may take on a terminal, as ANSI codes.
const (
	blueTile = "1;97;44"
	green    = "1;32"
	red      = "1;31"
	gold     = "1;33"
	paper    = "97;40"
)

func (c *console) coloured() bool { return c.out.isTerminal() && os.Getenv("NO_COLOR") == "" }

func (c *console) paint(colour, text string) string {
	if !c.coloured() {
		return text
	}
	return inColour(colour, text)
}

func inColour(colour, text string) string { return ownEscape + colour + "m" + text + ownEscape + "0m" }

// tiles draws letters or numbers as tiles on a terminal, and plainly elsewhere.
func (c *console) tiles(faces ...string) string {
	drawn := make([]string, len(faces))
	for i, face := range faces {
		if drawn[i] = strings.ToUpper(face); c.coloured() {
			drawn[i] = c.paint(blueTile, " "+drawn[i]+" ")
		}
	}
	return strings.Join(drawn, " ")
}

func (c *console) letterTiles(rack string) string { return c.tiles(strings.Split(rack, "")...) }

func (c *console) numberTiles(tiles []int) string {
	return c.tiles(strings.Fields(strings.Trim(fmt.Sprint(tiles), "[]"))...)
}

// progress returns a function that moves a bar along, if there is a terminal to show it on.
func (c *console) progress(label string) func(done, total int) {
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(c.errs.raw), progressbar.OptionSetDescription(label),
		progressbar.OptionSetVisibility(c.errs.isTerminal()), progressbar.OptionClearOnFinish())
	return func(done, total int) {
		if bar.GetMax() != total {
			bar.ChangeMax(total)
		}
		_ = bar.Set(done)
	}
}

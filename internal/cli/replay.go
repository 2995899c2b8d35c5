package cli

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

type replayCommand struct {
	Log string `arg:"" help:"A decision log from a match's review page, or - for standard input."`
}

func (replayCommand) Help() string { return example("replay wordhall-4k2m7q9x.jsonl") }

func (r replayCommand) Run(c *console) error {
	source := c.in
	if r.Log != "-" {
		file, err := os.Open(r.Log)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	log, err := match.ReadLog(source)
	if err != nil {
		return err
	}
	m, err := match.Restore(log.Setup, match.Kit{}, log.Events)
	if err != nil {
		return err
	}
	names := []string{c.T("seat.champion"), c.T("seat.challenger")}[:len(log.Contestants)]
	copy(names, log.Names)
	return c.print(replayed{
		ID: log.ID, Seed: log.Seed, Options: log.Rules, Names: names,
		Rounds: append([]*match.Round{}, m.Revealed()...), Scores: m.Scores(), Result: m.Result(),
	})
}

type replayed struct {
	ID      string         `json:"id"`
	Seed    play.Seed      `json:"seed"`
	Options match.Rules    `json:"options"`
	Names   []string       `json:"names"`
	Rounds  []*match.Round `json:"rounds"`
	Scores  []int          `json:"scores"`
	// Result is null for a log that stops before the end.
	Result *play.Outcome `json:"result"`
}

func (r replayed) human(c *console) string {
	var text strings.Builder
	line := func(format string, args ...any) { text.WriteString(oneLine(fmt.Sprintf(format, args...)) + "\n") }
	line("Match %s, seed %s", r.ID, r.Seed)
	for _, round := range r.Rounds {
		text.WriteString("\n")
		line("Round %d, %s: %s", round.Number, c.T("kind."+string(round.Kind)), puzzleText(c, round.Puzzle))
		for seat, name := range r.Names {
			line("+%d %s: %s", round.Points[seat], name, verdictText(c, round.Kind, round.Verdicts[seat]))
		}
		line("Best, for %d: %s", round.Best.Points, bestText(round.Best))
	}
	text.WriteString("\n")
	for seat, name := range r.Names {
		line("%s: %d", name, r.Scores[seat])
	}
	switch {
	case r.Result == nil:
		line("The log stops before the end of the match.")
	case r.Result.Winner != play.Nobody:
		line("Winner: %s (%s)", r.Names[r.Result.Winner], r.Result.Ending)
	default:
		line("No winner (%s)", r.Result.Ending)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func puzzleText(c *console, p round.Puzzle) string {
	if len(p.Tiles) == 0 {
		return c.letterTiles(p.Rack)
	}
	return c.numberTiles(p.Tiles) + " → " + strconv.Itoa(p.Target)
}

func bestText(b *round.Best) string {
	if b.Method == "" {
		return strings.ToUpper(strings.Join(b.Words, ", "))
	}
	return fmt.Sprintf("%s = %d", b.Method, b.Value)
}

func verdictText(c *console, kind round.Code, v *round.Verdict) string {
	switch {
	case v == nil:
		return c.T("match.nothing")
	case v.Reason != nil:
		return v.Text + " — " + c.Explain(v.Reason)
	case !match.KindOf(kind).Traits().Worded:
		return fmt.Sprintf("%s = %d", v.Text, v.Value)
	}
	return strings.ToUpper(v.Text)
}

// Package rules_test holds the server to the tables of cases in this folder. rules.spec.js holds the browser to the same ones.
package rules_test

import (
	"context"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/social"
)

// table reads a file of cases. It refuses a column that the test does not check.
func table[T any](t *testing.T, name string) (cases T) {
	t.Helper()
	file, err := os.Open(name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&cases); err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestDatesAreNumberedAndImpossibleOnesRefused(t *testing.T) {
	for _, c := range table[[]struct {
		Date string
		Day  *daily.Day
	}](t, "days") {
		day, err := daily.Parse(c.Date)
		if (err == nil) != (c.Day != nil) || err == nil && (day != *c.Day || day.String() != c.Date) {
			t.Errorf("%q is day %d, %v", c.Date, day, err)
		}
	}
}

// A case's days have a letter each: Solved, solved Late, Revealed, or a dot for none.
func TestAStreakIsOfCluesSolvedOnTheirDays(t *testing.T) {
	for _, c := range table[[]struct {
		Days          string
		Today         daily.Day
		Current, Best int
	}](t, "streaks") {
		var results []cryptic.Result
		for i, mark := range c.Days {
			if mark != '.' {
				results = append(results, cryptic.Result{Day: daily.First + daily.Day(i), Solved: mark != 'R', OnDay: mark != 'L'})
			}
		}
		if current, best := cryptic.Streaks(results, c.Today); current != c.Current || best != c.Best {
			t.Errorf("%+v: got %d and %d", c, current, best)
		}
	}
}

type discardedResults struct{ cryptic.Results }

func (discardedResults) AddCrypticResults(context.Context, string, []cryptic.Result, daily.Source) error {
	return nil
}

func TestOnlyAPossiblePlayIsTakenAndItsHelpCounted(t *testing.T) {
	board := cryptic.Scoreboard{Results: discardedResults{}, Now: time.Now}
	for _, c := range table[[]struct {
		ID             string
		Hints, Letters int
		Help           *int
	}](t, "plays") {
		var from daily.Source
		result := cryptic.Result{Day: daily.First, Play: c.ID, Solved: true, Hints: c.Hints, Letters: c.Letters}
		err := board.Record(t.Context(), "player", []cryptic.Result{result}, from)
		if (err == nil) != (c.Help != nil) || err == nil && result.Help() != *c.Help {
			t.Errorf("%+v: got help %d, %v", c, result.Help(), err)
		}
	}
}

func TestTypedWordsAreFolded(t *testing.T) {
	for _, c := range table[[]struct{ Typed, Folded string }](t, "folding") {
		if got := lexicon.Fold(c.Typed); got != c.Folded {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAWordUsesEachTileOnce(t *testing.T) {
	for _, c := range table[[]struct {
		Rack, Word string
		Fits       bool
	}](t, "racks") {
		why := letters.Judge(lexicon.Builtin(lexicon.UK), c.Rack, c.Word)
		if fits := why == nil || why.Code != "word.undealt" && why.Code != "word.overused"; fits != c.Fits {
			t.Errorf("%+v: got %v", c, why)
		}
	}
}

func TestSumsAreReadAsTyped(t *testing.T) {
	for _, c := range table[[]struct {
		Tiles         []int
		Line, Refusal string
		Value         int
	}](t, "sums") {
		working, why := numbers.Judge(c.Tiles, c.Line)
		if working.Value != c.Value || why != nil && why.Code != c.Refusal {
			t.Errorf("%+v: got %d, %v", c, working.Value, why)
		}
	}
}

func TestSignsArePrinted(t *testing.T) {
	for _, c := range table[[]struct{ Typed, Printed string }](t, "signs") {
		if got := numbers.Printed(c.Typed); got != c.Printed {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestACountChoosesItsPluralAndIsGrouped(t *testing.T) {
	for _, c := range table[[]struct {
		Language, Text string
		Count          int
	}](t, "wording") {
		if got := messages.For(c.Language).T("review.points", "count", c.Count); got != c.Text {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestEveryRegionHasATimeZone(t *testing.T) {
	var regions []string
	for _, c := range table[[]struct{ Zone, Region string }](t, "regions") {
		regions = append(regions, c.Region)
	}
	if !slices.Equal(regions, account.Regions) {
		t.Errorf("the table has %v, and the server %v", regions, account.Regions)
	}
}

func TestARotatingWordTurnsAfterEachGuess(t *testing.T) {
	for _, c := range table[[]struct {
		Word, Turned string
		Guesses      int
	}](t, "turns") {
		marks := solver.Rules{Length: len(c.Word), Mode: solver.Rotating}.Mark(c.Turned, c.Word, c.Guesses)
		for tile := range len(c.Word) {
			if marks.At(tile) != solver.Green {
				t.Errorf("%+v: tile %d is not green", c, tile)
			}
		}
	}
}

func TestRacksAndScramblesHaveTheirSizes(t *testing.T) {
	for _, c := range table[[]struct {
		Junior         bool
		Rack, Scramble int
	}](t, "sizes") {
		for order, want := range map[match.Order]int{"L": c.Rack, "C": c.Scramble} {
			rules := match.Rules{Order: order, Variations: match.Variations{Junior: c.Junior}}
			m := match.New(match.Setup{Rules: rules, Contestants: play.Contestants{{Player: "ada"}}}, match.Kit{Words: lexicon.Builtin(lexicon.UK)})
			m.Start()
			dealing, _ := m.Deadline()
			m.Tick(dealing)
			if rack := m.View(0).Round.Rack; len(rack) != want {
				t.Errorf("%+v: %s dealt %q", c, order, rack)
			}
		}
	}
}

func TestListsAndLimitsAgree(t *testing.T) {
	type constants struct {
		Emotes, Causes                   []string
		Line, FivesLength, FivesAttempts int
		Teams                            int
		RoundMillis                      play.Millis
	}
	got := constants{live.Emotes, social.Causes, numbers.MaxLine, bank.Length, solver.Attempts, room.MaxTeams, match.RoundTime}
	if want := table[constants](t, "constants"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

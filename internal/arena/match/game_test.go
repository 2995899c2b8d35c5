package match

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

var (
	ukKit     = Kit{Words: lexicon.Builtin(lexicon.UK)}
	people    = []play.Contestant{{Player: "one"}, {Player: "two"}}
	vsEasy    = []play.Contestant{{Player: "one"}, {Level: "easy"}}
	alone     = people[:1]
	bothSeats = []play.Seat{Champion, Challenger}
)

const testSeed play.Seed = "a-secret-seed"

// game is a match under test, with the log that its caller would keep.
type game struct {
	*Match
	t   testing.TB
	log []Event
}

// begin starts a match with the contestants seated in the order given.
func begin(t testing.TB, rules Rules, contestants []play.Contestant) *game {
	return beginWith(t, testSeed, ukKit, rules, contestants)
}

func beginWith(t testing.TB, seed play.Seed, kit Kit, rules Rules, contestants []play.Contestant) *game {
	rules.Spelling = lexicon.UK
	if rules.Clock == "" {
		rules.Clock = FirstTile
	}
	g := &game{Match: New(Setup{Rules: rules, Contestants: contestants, Seed: seed}, kit), t: t}
	g.log = g.Start()
	return g
}

// deal puts a chosen puzzle on the board and starts the clock.
func (g *game) deal(p round.Puzzle, answer string) *game {
	g.emit(Event{Type: puzzleDealt, Seat: play.Nobody, Puzzle: p, Text: answer})
	g.emit(Event{Type: clockStarted, Seat: play.Nobody})
	g.log = append(g.log, g.flush()...)
	return g
}

var (
	education = round.Puzzle{Rack: "cautioned"}
	target750 = round.Puzzle{Tiles: []int{75, 10, 6, 5, 1, 4}, Target: 750}
	scrambled = round.Puzzle{Rack: "tnaheselp"}
)

func lettersRound(t testing.TB) *game {
	return begin(t, Rules{Order: "LL"}, people).deal(education, "")
}

func numbersRound(t testing.TB) *game {
	return begin(t, Rules{Order: "NN"}, people).deal(target750, "")
}

func conundrumRound(t testing.TB) *game {
	return begin(t, Rules{Order: "C"}, people).deal(scrambled, "elephants")
}

// try makes a move in the current round, and returns the code of any refusal.
func (g *game) try(seat play.Seat, move Move, at play.Millis) string {
	move.Round = len(g.rounds)
	events, why := g.Play(seat, move, at)
	if why != nil {
		return why.Code
	}
	g.log = append(g.log, events...)
	return ""
}

func (g *game) do(seat play.Seat, move Move, at play.Millis) {
	if code := g.try(seat, move, at); code != "" {
		g.t.Helper()
		g.t.Fatalf("seat %d's %+v at %d ms was refused: %s", seat, move, at, code)
	}
}

func (g *game) all(move MoveType) {
	g.t.Helper()
	for seat := range g.setup.Seats() {
		g.do(seat, Move{Type: move}, g.now)
	}
}

// wait lets the next deadline fall, and returns when that was.
func (g *game) wait() play.Millis {
	at, ok := g.Deadline()
	if !ok {
		g.t.Fatalf("the %s phase has no deadline", g.phase)
	}
	g.log = append(g.log, g.Tick(at)...)
	return at
}

func (g *game) waitFor(phase Phase) {
	for g.phase != phase {
		g.wait()
	}
}

// attempt buzzes and answers.
func (g *game) attempt(seat play.Seat, text string) {
	g.t.Helper()
	g.do(seat, Move{Type: Buzz}, g.now)
	g.do(seat, submit(text), g.wait())
}

func (g *game) restored(kit Kit) *game {
	g.t.Helper()
	m, err := replay(written(g.t, g.setup, g.log), kit)
	if err != nil {
		g.t.Fatalf("restoring %d events: %v", len(g.log), err)
	}
	return &game{Match: m, t: g.t, log: g.log}
}

func written(t testing.TB, setup Setup, events []Event) []byte {
	var file bytes.Buffer
	if err := (Log{Header: Header{ID: "test", Setup: setup}, Events: events}).Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func replay(file []byte, kit Kit) (*Match, error) {
	log, err := ReadLog(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return Restore(log.Setup, kit, log.Events)
}

func submit(text string) Move    { return Move{Type: Submit, Text: text} }
func draft(lines ...string) Move { return Move{Type: Draft, Lines: lines} }
func declare(text string) Move   { return Move{Type: Declare, Text: text} }

func asJSON(t testing.TB, value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

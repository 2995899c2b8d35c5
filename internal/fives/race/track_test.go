package race

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/play"
)

var (
	today = time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC)
	// misses are legal, and none is the word of a test or occurs in a view by chance.
	misses = []string{"fjord", "glyph", "vixen", "waltz", "nymph", "quick"}
)

// track plays a game as a table would, and after each step checks that its log alone gives the same views.
type track struct {
	t      *testing.T
	game   play.Game
	reopen func([]json.RawMessage) (play.Game, error)
	log    []json.RawMessage
	now    play.Millis
}

func newTrack(t *testing.T, reopen func([]json.RawMessage) (play.Game, error)) *track {
	game, err := reopen(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &track{t: t, game: game, reopen: reopen}
}

func duelOf(t *testing.T, s play.Setup) *track {
	k := newTrack(t, func(events []json.RawMessage) (play.Game, error) { return restore(play.Log{Setup: s, Events: events}) })
	k.record(k.game.Attend([]bool{true, true}, 0))
	return k
}

func pair(t *testing.T) *track {
	return duelOf(t, setup(Rules{Rated: true}, "", Deal{Word: "camel"}, play.Contestant{Player: "a"}, play.Contestant{Player: "b"}))
}

func (k *track) record(events []play.Event) {
	k.t.Helper()
	for _, e := range events {
		line, _ := json.Marshal(e.Data)
		if k.log = append(k.log, line); e.Seq != len(k.log) {
			k.t.Fatalf("event %d is numbered %d", len(k.log), e.Seq)
		}
	}
	restored, err := k.reopen(k.log)
	for seat := play.Nobody; seat < 2; seat++ {
		if err != nil || sent(restored, seat) != sent(k.game, seat) {
			k.t.Fatalf("restored (%v) as\n%s, not\n%s", err, sent(restored, seat), sent(k.game, seat))
		}
	}
}

// sent is a viewer's whole view, as text.
func sent(game play.Game, seat play.Seat) string {
	all := map[string]any{}
	for _, part := range append(game.Common(), game.Own(play.Viewer{Seat: seat})...) {
		var members map[string]any
		text, _ := json.Marshal(part.Value)
		_ = json.Unmarshal(text, &members)
		maps.Copy(all, members)
	}
	text, _ := json.Marshal(all)
	return string(text)
}

func (k *track) view(seat play.Seat) (v View) {
	if err := json.Unmarshal([]byte(sent(k.game, seat)), &v); err != nil {
		k.t.Fatal(err)
	}
	return v
}

func moveOf(m Move) play.Move {
	text, _ := json.Marshal(m)
	return play.Move{JSON: text}
}

// try returns the code of the move's refusal, or "".
func (k *track) try(seat play.Seat, m Move) string {
	k.t.Helper()
	events, why := k.game.Play(seat, moveOf(m), k.now)
	if k.record(events); why != nil {
		return why.Code
	}
	return ""
}

func (k *track) guess(seat play.Seat, words ...string) {
	k.t.Helper()
	for _, word := range words {
		if code := k.try(seat, Move{Type: Guess, Text: word, Attempt: len(k.view(seat).Rows) + 1}); code != "" {
			k.t.Fatalf("%s: %s", word, code)
		}
	}
}

// wait lets time pass.
func (k *track) wait(span play.Millis) {
	k.t.Helper()
	k.now += span
	for at, due := k.game.Deadline(); due && at <= k.now && !k.game.Status().Paused; at, due = k.game.Deadline() {
		events, err := k.game.Tick(at)
		if k.record(events); err != nil || len(events) == 0 {
			k.t.Fatalf("a tick did nothing: %v", err)
		}
	}
}

func (k *track) wantHidden(seat play.Seat, words ...string) {
	k.t.Helper()
	for _, word := range words {
		if view := sent(k.game, seat); strings.Contains(strings.ToLower(view), word) {
			k.t.Errorf("seat %d was sent %q: %s", seat, word, view)
		}
	}
}

func (k *track) wantOutcome(winner play.Seat, ending play.Ending) {
	k.t.Helper()
	if got := k.game.Status().Outcome; got == nil || *got != (play.Outcome{Winner: winner, Ending: ending}) {
		k.t.Errorf("outcome %+v, want %d %s", got, winner, ending)
	}
}

package arenadb_test

import (
	"errors"
	"maps"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// climber stores matches of one player's, each later than the last.
type climber struct {
	t      *testing.T
	db     *store.DB
	played int
}

func newClimber(t *testing.T) *climber {
	c := &climber{t: t, db: storetest.Open(t)}
	if err := arenatest.Enrol(t.Context(), c.db, "ada"); err != nil {
		t.Fatal(err)
	}
	return c
}

// play has the player answer as one level would, against another.
func (c *climber) play(as, against string, rules match.Rules) string {
	c.t.Helper()
	rules.Clock, rules.Spelling = match.FirstTile, lexicon.UK
	words := lexicon.Builtin(rules.Spelling)
	setup := match.Setup{Rules: rules, Seed: "ladder", Contestants: []play.Contestant{{Level: against}, {Level: as}}}
	panel := cpu.Seated(setup, words)
	setup.Contestants[match.Challenger] = play.Contestant{Player: "ada"}
	c.played++
	g := &arenatest.Game{ID: string(rune('a' + c.played)), Match: match.New(setup, match.Kit{Words: words})}
	for g.Events = g.Start(); g.Result() == nil; {
		turn, _ := panel.Next(g.Match)
		events, err := turn.Take(g.Match, turn.At)
		if err != nil {
			c.t.Fatal(err)
		}
		g.Events = append(g.Events, events...)
	}
	err := errors.Join(g.Store(c.t.Context(), c.db), c.db.Write(c.t.Context(), func(t *store.Tx) {
		t.Exec("UPDATE seats SET created_at = $2 WHERE match_id = $1", g.ID, c.played)
	}))
	if err != nil {
		c.t.Fatal(err)
	}
	return g.ID
}

func TestARungIsBeatenByTheFirstRealWinOverIt(t *testing.T) {
	c, quick := newClimber(t), match.Rules{Order: match.Quick}
	c.play("pebble", "hard", quick)
	c.play("sun", "acorn", match.Rules{Order: "LL"})
	c.play("sun", "button", match.Rules{Order: match.Quick, Practice: true})
	want := map[string]string{"easy": c.play("sun", "easy", quick)}
	c.play("sun", "easy", quick)
	if got, err := arenadb.New(c.db).RungsBeaten(t.Context(), "ada"); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, want %v: %v", got, want, err)
	}
}

func TestRecentAnswersAreTheNewestTimedOnesAndFindThePlayersRung(t *testing.T) {
	c := newClimber(t)
	c.play("hard", "easy", match.Rules{Order: match.Standard})
	c.play("hard", "easy", match.Rules{Order: "LN"})
	c.play("pebble", "easy", match.Rules{Order: "LLLL", Practice: true, Untimed: true})
	recent, err := arenadb.New(c.db).RecentAnswers(t.Context(), "ada", 12)
	if err != nil || len(recent) != 12 {
		t.Fatalf("got %d: %v", len(recent), err)
	}
	if a, b, c := recent[0].Round, recent[1].Round, recent[2].Round; a.Number != 2 || b.Number != 1 || c.Number != 15 {
		t.Errorf("the rounds are %d, %d and %d", a.Number, b.Number, c.Number)
	}
	if got := cpu.Closest(recent, match.Standard, lexicon.Builtin(lexicon.UK)); cpu.Height(got.Name) <= cpu.Height("medium") {
		t.Errorf("someone who plays like Hard meets %s", got.Name)
	}
}

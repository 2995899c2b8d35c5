package arenadb_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

var versusHard = match.Setup{
	Rules:       match.Rules{Order: match.Quick, Clock: match.Studio, Spelling: lexicon.UK},
	Contestants: []play.Contestant{{Level: "hard"}, {Player: "p1"}},
	Seed:        "seed",
}

// playOut stores a match in which the person only ever presses Next.
func playOut(t *testing.T, db *store.DB, id string) (*match.Match, []match.Event) {
	words := lexicon.Builtin(lexicon.UK)
	m, computer := match.New(versusHard, match.Kit{Words: words}), cpu.Seated(versusHard, words)
	must.Succeed(t, matchdb.New(db).CreateMatch(t.Context(), id, arena.Stored(versusHard)))
	var all []match.Event
	for events := m.Start(); ; {
		must.Succeed(t, arenadb.New(db).Record(t.Context(), arenatest.Change(id, m, events)))
		if all = append(all, events...); m.Result() != nil {
			return m, all
		}
		if turn, ok := computer.Next(m); ok {
			var err error
			events, err = turn.Take(m, turn.At)
			must.Succeed(t, err)
		} else {
			round, now := m.Moment()
			events, _ = m.Play(match.Challenger, match.Move{Type: match.Next, Round: round}, now)
		}
	}
}

func TestAMatchComesBackAsItWasPlayed(t *testing.T) {
	db := storetest.Open(t)
	storetest.Enrol(t, db, "p1")
	m, events := playOut(t, db, "m1")
	if err := arenadb.New(db).Record(t.Context(), arenatest.Change("m1", m, []match.Event{{Seq: len(events) + 1}, events[0]})); err == nil {
		t.Error("an event was recorded twice")
	}
	log, err := arenadb.New(db).MatchLog(t.Context(), "m1")
	if !reflect.DeepEqual(log.Setup, versusHard) || !reflect.DeepEqual(log.Events, events) {
		t.Errorf("read back %+v with %d of %d events: %v", log.Header, len(log.Events), len(events), err)
	}
	answer := m.Revealed()[4].Headline()
	if seen, err := arenadb.New(db).SeenConundrums(t.Context(), versusHard.Contestants); len(seen) != 1 || seen[answer] == 0 {
		t.Errorf("seen %v, want %q: %v", seen, answer, err)
	}
	if _, err := arenadb.New(db).MatchLog(t.Context(), "m2"); !errors.Is(err, play.ErrNoMatch) {
		t.Errorf("an unknown match: %v", err)
	}
}

func TestRecentMatchesAreThePlayersOwnNewestFirst(t *testing.T) {
	db := storetest.Open(t)
	storetest.Enrol(t, db, "p1")
	storetest.Enrol(t, db, "p2")
	alone := func(id, player string) {
		time.Sleep(2 * time.Millisecond)
		must.Succeed(t, matchdb.New(db).CreateMatch(t.Context(), id, arena.Stored(match.Setup{Contestants: []play.Contestant{{Player: player}}})))
		time.Sleep(2 * time.Millisecond)
	}
	alone("oldest", "p1")
	m, _ := playOut(t, db, "finished")
	alone("newest", "p1")
	alone("theirs", "p2")

	got, err := arenadb.New(db).RecentMatches(t.Context(), "p1", 2)
	must.Succeed(t, err)
	for i := range got {
		got[i].Created = time.Time{}
	}
	want := []arena.Listing{
		{ID: "newest", Alone: true, Result: play.Outcome{Winner: play.Nobody}},
		{
			ID: "finished", Options: versusHard.Rules, Round: 5, Result: play.Outcome{Winner: match.Champion, Ending: play.PlayedOut},
			Seat: match.Challenger, Opponent: play.Contestant{Level: "hard"}, OpponentScore: m.Scores()[match.Champion],
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if got, err := arenadb.New(db).RecentMatches(t.Context(), "", 9); len(got) > 0 || err != nil {
		t.Errorf("a visitor has %+v: %v", got, err)
	}
}

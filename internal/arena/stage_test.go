package arena_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
)

// stage is a hall with one match in it. Every test runs in a synctest bubble,
// which fails if a goroutine is still blocked after the hall has closed.
type stage struct {
	*testing.T
	store *playtest.Store
	hall  *live.Hall
	close func()
	id    string
}

// builtIn is the built-in words, for players who have met no conundrum.
type builtIn struct{}

func (builtIn) Open(_ context.Context, _ string, spelling lexicon.Spelling) (*lexicon.Lexicon, error) {
	return lexicon.Builtin(spelling), nil
}

func (builtIn) SeenConundrums(context.Context, play.Contestants) (map[string]int64, error) {
	return nil, nil
}

func openHall(t *testing.T, store *playtest.Store, id string) *stage {
	hall := live.NewHall(store, store, play.Games{arena.Name: arena.Opener(builtIn{}, builtIn{})}, 1)
	s := &stage{T: t, store: store, hall: hall, close: sync.OnceFunc(hall.Close), id: id}
	t.Cleanup(s.close)
	return s
}

func newStage(t *testing.T, order match.Order, contestants ...play.Contestant) *stage {
	s := openHall(t, &playtest.Store{}, "")
	rules := match.Rules{Order: order, Clock: match.FirstTile, Spelling: lexicon.UK, Practice: len(contestants) == 1}
	var err error
	if s.id, err = arena.CreateLike(t.Context(), s.store, match.Setup{Rules: rules, Contestants: contestants}); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *stage) log() match.Log {
	stored, _ := s.store.Log(s.Context(), s.id)
	log, err := arena.Read(stored)
	if err != nil {
		s.Fatal(err)
	}
	return log
}

// midRound runs a test with a lone player whose rack has just been dealt.
func midRound(t *testing.T, test func(*stage, *player)) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, play.Contestant{Player: "p1"})
		p := s.join("p1")
		p.play(match.Move{Type: match.Fill})
		test(s, p)
	})
}

// player is a seat's line. The first player asks for whole views and any other for parts, so that both are tried.
type player struct {
	*playtest.Viewer[match.View]
	t *testing.T
}

func (s *stage) join(name string) *player {
	s.Helper()
	return &player{playtest.Join[match.View](s.T, s.hall, live.Ticket{Match: s.id, Player: name, Parts: name != "p1"}), s.T}
}

// try makes a move in the current round, and returns its answer if one has come.
func (p *player) try(move match.Move) live.Update {
	move.Round = p.View.Round.Number
	return p.Try(move)
}

func (p *player) play(move match.Move) {
	p.t.Helper()
	if answer := p.try(move); answer.Type != live.Ack || answer.ID != 7 {
		p.t.Fatalf("%s was answered with %+v (%v)", move.Type, answer, answer.Reason)
	}
}

// left is what the round clock showed at the latest update.
func (p *player) left() play.Millis { return p.View.Clock.Ends - p.Last.Now }

func (p *player) submitted() string {
	if p.View.Entry.Submitted == nil {
		return ""
	}
	return p.View.Entry.Submitted.Text
}

func (p *player) draft() string {
	if len(p.View.Entry.Lines) == 0 {
		return ""
	}
	return p.View.Entry.Lines[0].Text
}

func submit(word string) match.Move { return match.Move{Type: match.Submit, Text: word} }
func draft(word string) match.Move  { return match.Move{Type: match.Draft, Lines: []string{word}} }

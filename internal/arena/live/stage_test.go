package live_test

import (
	"sync"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// stage is a hall with one match in it. Every test runs in a synctest bubble,
// which fails if a goroutine is still blocked after the hall has closed.
type stage struct {
	*testing.T
	store *memory
	hall  *live.Hall
	close func()
	id    string
}

func openHall(t *testing.T, store *memory, id string) *stage {
	hall := live.NewHall(store, store, 1)
	s := &stage{T: t, store: store, hall: hall, close: sync.OnceFunc(hall.Close), id: id}
	t.Cleanup(s.close)
	return s
}

func newStage(t *testing.T, order match.Order, contestants ...match.Contestant) *stage {
	s := openHall(t, &memory{logs: map[string]match.Log{}}, "")
	options := match.Options{Order: order, Clock: match.FirstTile, Spelling: lexicon.UK, Practice: len(contestants) == 1}
	var err error
	if s.id, err = live.Create(t.Context(), s.store, options, contestants...); err != nil {
		t.Fatal(err)
	}
	return s
}

// midRound runs a test with a lone player whose rack has just been dealt.
func midRound(t *testing.T, test func(*stage, *player)) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, match.Contestant{Player: "p1"})
		p := s.join("p1")
		p.play(match.Move{Type: match.Fill})
		test(s, p)
	})
}

// player is a line, and what has been heard on it.
type player struct {
	live.Line
	t       *testing.T
	view    match.View
	last    api.Update
	answers []api.Update
	cut     bool
}

func (s *stage) join(name string) *player {
	s.Helper()
	line, err := s.hall.Join(s.Context(), s.id, name)
	if err != nil {
		s.Fatal(err)
	}
	p := &player{Line: line, t: s.T}
	p.listen()
	return p
}

// listen reads all that the match has to say without time passing.
func (p *player) listen() {
	for synctest.Wait(); !p.cut; {
		select {
		case u, open := <-p.Updates():
			if p.cut = !open; p.cut {
				return
			}
			if p.last = u; u.View != nil {
				p.view = *u.View
			} else {
				p.answers = append(p.answers, u)
			}
		default:
			return
		}
	}
}

// try makes a move in the current round, and returns its answer if one has come.
func (p *player) try(move match.Move) (answer api.Update) {
	p.answers, move.Round = nil, p.view.Round.Number
	p.Send(api.Request{ID: 7, Move: move})
	if p.listen(); len(p.answers) > 0 {
		answer = p.answers[0]
	}
	return answer
}

func (p *player) play(move match.Move) {
	p.t.Helper()
	if answer := p.try(move); answer.Type != api.Ack || answer.ID != 7 {
		p.t.Fatalf("%s was answered with %+v (%v)", move.Type, answer, answer.Reason)
	}
}

func (p *player) leave() {
	p.Close()
	p.listen()
}

// left is what the round clock showed at the latest update.
func (p *player) left() match.Millis { return p.view.Clock.Ends - p.last.Now }

func (p *player) submitted() string {
	if p.view.Entry.Submitted == nil {
		return ""
	}
	return p.view.Entry.Submitted.Text
}

func (p *player) draft() string {
	if len(p.view.Entry.Lines) == 0 {
		return ""
	}
	return p.view.Entry.Lines[0].Text
}

func submit(word string) match.Move { return match.Move{Type: match.Submit, Text: word} }
func draft(word string) match.Move  { return match.Move{Type: match.Draft, Lines: []string{word}} }

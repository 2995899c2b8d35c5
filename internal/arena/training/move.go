package training

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/reason"
)

// Place names a question. A move for any but the one on show is a repeat, or comes from a stale page, and changes nothing.
type Place struct {
	Session string `json:"session"`
	At      int    `json:"at"`
}

// Answer is an entry for a question. One with no text asks to be shown.
type Answer struct {
	Place
	Text string `json:"text"`
}

// View gives the player's latest session, or [ErrNoSession].
func (t Trainer) View(ctx context.Context, player string) (View, error) {
	s, err := t.session(ctx, player)
	return s.View(), err
}

func (t Trainer) session(ctx context.Context, player string) (Session, error) {
	s, _, err := t.Store.Session(ctx, player)
	if err == nil && s.ID == "" {
		err = ErrNoSession
	}
	return s, err
}

// Answer judges an entry and sets when its card returns. A drill's card joins the deck only if it is missed.
func (t Trainer) Answer(ctx context.Context, player string, a Answer) (View, error) {
	s, err := t.session(ctx, player)
	if err != nil || a.Place != (Place{s.ID, s.At}) || len(s.Lessons) > s.At || !s.Unfinished() {
		return s.View(), err
	}
	card, now := s.Cards[s.At], t.Now()
	if limit := match.KindOf(card.Kind).Traits().Width; utf8.RuneCountInString(a.Text) > limit {
		return View{}, reason.New("training.long", "limit", limit)
	}
	words, err := t.wordsOf(ctx, card.Card)
	if err != nil {
		return View{}, err
	}
	lesson := card.teach(words, strings.TrimSpace(a.Text))
	var change *Rescheduled
	if s.Drill == (Drill{}) || !lesson.Right {
		change = new(Rescheduled)
		*change, lesson.Days = card.after(lesson.Right, now)
	}
	s.Lessons = append(s.Lessons, lesson)
	return t.advance(ctx, player, s, change)
}

// Next leaves a lesson for the next question, or for the end.
func (t Trainer) Next(ctx context.Context, player string, from Place) (View, error) {
	s, err := t.session(ctx, player)
	if err != nil || from != (Place{s.ID, s.At}) || len(s.Lessons) == s.At {
		return s.View(), err
	}
	s.At++
	return t.advance(ctx, player, s, nil)
}

// advance reads the session back, because another request may have made the move first.
func (t Trainer) advance(ctx context.Context, player string, s Session, card *Rescheduled) (View, error) {
	if err := t.Store.Advance(ctx, player, s, card, t.Now()); err != nil {
		return View{}, err
	}
	return t.View(ctx, player)
}

package training

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// dueRead is enough of the due cards to fill a session with every kind.
const dueRead = 45

var (
	// ErrNoSession says that the player has never begun a session.
	ErrNoSession = reason.New("training.missing")
	// ErrNothingDue refuses a session that would have no cards.
	ErrNothingDue = reason.New("training.nothing-due")
	errNoDrill    = reason.New("training.drill.missing")
)

// Store keeps each player's deck, session and daily shares.
type Store interface {
	// DueCards gives up to limit cards that have been trained, the longest due first, and as many that have not, the latest first.
	DueCards(ctx context.Context, player string, now time.Time, limit int) (trained, fresh []Held, err error)
	DropCards(ctx context.Context, player string, cards []Held) error
	// Session gives the latest session, which has no ID if there is none, and when one of due cards was last finished.
	Session(ctx context.Context, player string) (s Session, finished time.Time, err error)
	// BeginSession does nothing unless the session that it replaces is still the latest.
	BeginSession(ctx context.Context, player, replaces string, s Session) error
	// Advance stores a session's next move, and what that does to a card if anything, unless the move has been made already.
	Advance(ctx context.Context, player string, s Session, card *Rescheduled, now time.Time) error
	// Shares gives a point for each day and kind, oldest first, and says whether old matches have yet to be counted.
	Shares(ctx context.Context, player string) (days []Point, behind bool, err error)
}

// Trainer runs every player's training.
type Trainer struct {
	Store Store
	// Words opens a pack, or the built-in words for no name.
	Words func(ctx context.Context, pack string, s lexicon.Spelling) (*lexicon.Lexicon, error)
	Now   func() time.Time
}

// Today is where a player's training stands.
type Today struct {
	// Due is how many cards a session would have now.
	Due int
	// Done says that the day's five minutes have been done.
	Done    bool
	Session Session
}

// Today says what waits for a player.
func (t Trainer) Today(ctx context.Context, player string) (Today, error) {
	s, finished, err := t.Store.Session(ctx, player)
	if err != nil {
		return Today{}, err
	}
	trained, fresh, err := t.Store.DueCards(ctx, player, t.Now(), dueRead)
	return Today{len(plan(trained, fresh)), t.Now().Before(daysAfter(finished, 1)), s}, err
}

// Begin starts a drill, or a session of due cards. If the player is in the middle of that very one, it is left as it is.
func (t Trainer) Begin(ctx context.Context, player string, d Drill, spelling lexicon.Spelling) error {
	last, _, err := t.Store.Session(ctx, player)
	if err != nil || last.Unfinished() && last.Drill == d {
		return err
	}
	s := Session{ID: rand.Text(), Drill: d}
	if d == (Drill{}) {
		s.Cards, err = t.due(ctx, player)
	} else if s.Cards = d.deal(spelling, play.Seed(s.ID).Stream("drill", 0)); len(s.Cards) == 0 {
		err = errNoDrill
	}
	if err != nil {
		return err
	}
	return t.Store.BeginSession(ctx, player, last.ID, s)
}

// due drops from the deck any word that its dictionary no longer has, since nobody should learn it.
func (t Trainer) due(ctx context.Context, player string) ([]Held, error) {
	trained, fresh, err := t.Store.DueCards(ctx, player, t.Now(), dueRead)
	if err != nil {
		return nil, err
	}
	chosen := plan(trained, fresh)
	var gone []Held
	for _, h := range chosen {
		words, err := t.wordsOf(ctx, h.Card)
		if err != nil {
			return nil, err
		}
		if _, listed := words.Lookup(h.Answer); h.Kind == letters.Code && !listed {
			gone = append(gone, h)
		}
	}
	switch {
	case len(chosen) == 0:
		return nil, ErrNothingDue
	case len(gone) == 0:
		return chosen, nil
	}
	if err := t.Store.DropCards(ctx, player, gone); err != nil {
		return nil, err
	}
	return t.due(ctx, player)
}

// wordsOf gives the built-in words in place of a pack that has been removed.
func (t Trainer) wordsOf(ctx context.Context, c Card) (*lexicon.Lexicon, error) {
	words, err := t.Words(ctx, c.Pack, c.Spelling)
	if _, refused := errors.AsType[*reason.Reason](err); refused {
		return lexicon.Builtin(c.Spelling), nil
	}
	return words, err
}

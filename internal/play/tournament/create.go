package tournament

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// maxDaysAhead bounds a start time.
const maxDaysAhead = 365

// Create opens a tournament to entries. Its organiser is not entered.
func (s *Service) Create(ctx context.Context, player string, terms Terms) (View, error) {
	now := s.config.Now()
	terms.Title, terms.Game = account.Plain(terms.Title), cmp.Or(terms.Game, s.config.DefaultGame)
	switch {
	case s.config.Games[terms.Game] == nil:
		return View{}, reason.New("lobby.game", "game", terms.Game)
	case terms.Title == "" || utf8.RuneCountInString(terms.Title) > MaxTitle:
		return View{}, reason.New("tournament.title", "max", MaxTitle)
	case terms.Listed && offends(terms.Title):
		return View{}, reason.New("tournament.title.offensive")
	case terms.Rounds < 0 || terms.Rounds > MaxRounds:
		return View{}, reason.New("tournament.rounds", "max", MaxRounds)
	case terms.Starts != nil && (terms.Starts.Before(now) || terms.Starts.After(now.AddDate(0, 0, maxDaysAhead))):
		return View{}, reason.New("tournament.starts")
	}
	organiser, err := s.admit(ctx, player, terms)
	if err != nil {
		return View{}, err
	}
	if terms.Options, err = s.config.Games[terms.Game].Complete(terms.Options, organiser); err != nil {
		return View{}, err
	}
	made := Summary{ID: rand.Text(), Terms: terms, Status: Open, Created: now, Organiser: player}
	if err := s.store.CreateTournament(ctx, made); err != nil {
		return View{}, err
	}
	return s.View(ctx, player, made.ID)
}

func offends(title string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(lexicon.Fold(title), func(r rune) bool { return !unicode.IsLetter(r) }), lexicon.Barred)
}

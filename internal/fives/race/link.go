package race

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

const codeLength = 10

// The refusals of links.
var (
	ErrNoLink     = reason.New("race.link.missing")
	errUnfinished = reason.New("race.link.unfinished")
	errDaily      = reason.New("race.link.daily")
	errOwn        = reason.New("race.link.own")
)

// Link offers a finished game to be raced against. Its Deal is a secret from all but its sender.
type Link struct {
	Code string
	// Sender is a player's id, and Source that of the game or race.
	Sender, Source string
	Deal
	// Name, Avatar and Colour are the sender's.
	Name, Avatar, Colour string
}

// Taker is someone who has raced against a link to the end.
type Taker struct {
	Name string
	// Points are 0 unless they found the word. Winner is 0 for the taker and 1 for the sender.
	Points int
	Winner play.Seat
}

// LinkStore keeps links.
type LinkStore interface {
	// AddRaceLink returns the code of the sender's link to that source, which is the new one's unless they have one.
	AddRaceLink(ctx context.Context, l Link) (string, error)
	// RaceLink returns [ErrNoLink] for a code that it does not know.
	RaceLink(ctx context.Context, code string) (Link, error)
	// RaceLinks lists a player's latest.
	RaceLinks(ctx context.Context, player string) ([]Link, error)
	// TakeRaceLink stores a race against a link, unless its player has one. It returns the id of whichever stands.
	TakeRaceLink(ctx context.Context, code, id string, setup play.Setup) (string, error)
	RaceTakers(ctx context.Context, code string) ([]Taker, error)
	WithdrawRaceLink(ctx context.Context, code, player string) error
}

// linkable says why a game cannot be raced against, if it cannot. A daily waits until it is nobody's today or tomorrow.
func (s Service) linkable(g fives.Game) error {
	switch {
	case g.Rules() != solver.Classic || !g.Won() && len(g.Guesses) < g.Rules().Attempts():
		return errUnfinished
	case g.Day >= daily.Earliest(s.Now()):
		return errDaily
	}
	return nil
}

// Linkable lists the player's latest games that can be raced against, newest first.
func (s Service) Linkable(ctx context.Context, player string, limit int) ([]fives.Game, error) {
	games, err := s.Games.FivesGames(ctx, player)
	games = slices.DeleteFunc(games, func(g fives.Game) bool { return s.linkable(g) != nil })
	slices.Reverse(games)
	return games[:min(len(games), limit)], err
}

// Share returns the code of the link to one of the player's games, or to their part in a race that has ended.
func (s Service) Share(ctx context.Context, player, id string) (string, error) {
	g, err := s.Games.FivesGame(ctx, player, id)
	if errors.Is(err, fives.ErrNoGame) {
		g, err = s.raced(ctx, player, id)
	}
	if err == nil {
		err = s.linkable(g)
	}
	if err != nil {
		return "", err
	}
	return s.Store.AddRaceLink(ctx, Link{Code: joincode.Draw(codeLength), Sender: player, Source: id, Deal: Deal{g.Word, g.Guesses}})
}

// Take returns the id of the player's one race against a link.
func (s Service) Take(ctx context.Context, player string, l Link) (string, error) {
	if player == l.Sender {
		return "", errOwn
	}
	race := setup(Rules{Link: l.Code}, play.NewSeed(), l.Deal, play.Contestant{Player: player}, play.Contestant{Level: Recorded})
	return s.Store.TakeRaceLink(ctx, l.Code, rand.Text(), race)
}

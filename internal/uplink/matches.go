package uplink

import (
	"context"
	"errors"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
)

// Match is a match between two people on a server, from the side of the app's player.
type Match struct {
	arenaapi.ListedMatch
	// People are in the order of their seats. One who has deleted their account has no ID.
	People  [2]api.Person           `json:"people"`
	Changes []arenaapi.RatingChange `json:"changes"`
	// Log has only the options and the seats until the match is over.
	Log match.Log `json:"-"`
}

// Match returns one of the player's matches, or [play.ErrNoMatch]. One that has finished is kept, and from then on needs no connection.
func (u *Uplink) Match(ctx context.Context, player, id string) (Match, error) {
	kept, err := u.store.KeptMatch(ctx, player, id)
	if !errors.Is(err, play.ErrNoMatch) {
		return kept, err
	}
	l, err := u.Link(ctx, player)
	if errors.Is(err, ErrSignedOut) {
		return Match{}, play.ErrNoMatch
	} else if err != nil {
		return Match{}, err
	}
	latest, err := l.Client().Matches(ctx)
	if err != nil {
		return Match{}, u.settle(ctx, l, err)
	}
	for _, listed := range latest {
		if listed.ID == id && againstPerson(listed) {
			m, err := u.fetch(ctx, l, listed)
			return m, u.settle(ctx, l, err)
		}
	}
	return Match{}, play.ErrNoMatch
}

// Matches lists the latest of the matches that were kept for the player, newest first and without their logs.
func (u *Uplink) Matches(ctx context.Context, player string, limit int) ([]Match, error) {
	return u.store.KeptMatches(ctx, player, limit)
}

func againstPerson(m arenaapi.ListedMatch) bool {
	return m.Opponent != nil && m.Opponent.IsPerson() && (m.Seat == match.Champion || m.Seat == match.Challenger)
}

// keepMatches fetches the finished matches that the app lacks. One that is refused holds up no other.
func (u *Uplink) keepMatches(ctx context.Context, l Link) error {
	latest, err := l.Client().Matches(ctx)
	if err != nil {
		return err
	}
	for _, listed := range latest {
		if listed.Result == nil || !againstPerson(listed) {
			continue
		}
		_, failure := u.store.KeptMatch(ctx, l.Player, listed.ID)
		if errors.Is(failure, play.ErrNoMatch) {
			_, failure = u.fetch(ctx, l, listed)
		}
		if err = errors.Join(err, failure); errors.Is(err, remote.ErrUnreachable) {
			break
		}
	}
	return err
}

// fetch fills a match out. A finished one is kept, and with it the profile that it has changed.
func (u *Uplink) fetch(ctx context.Context, l Link, listed arenaapi.ListedMatch) (m Match, err error) {
	c, seats := l.Client(), make([]play.Contestant, 2)
	seats[listed.Seat], seats[listed.Seat.Other()] = play.Contestant{Player: l.Profile.ID}, *listed.Opponent
	m.ListedMatch, m.Log.ID, m.Log.Rules, m.Log.Contestants = listed, listed.ID, listed.Options, seats
	for seat, contestant := range seats {
		if m.People[seat], err = person(ctx, c, contestant.Player); err != nil {
			return m, err
		}
	}
	if listed.Result == nil {
		return m, nil
	}
	if m.Log, err = c.MatchLog(ctx, m.ID); err != nil {
		return m, err
	}
	if !m.Log.BetweenPeople() {
		return m, reason.New("log.format")
	}
	if m.Changes, err = c.RatingChanges(ctx, m.ID); err != nil {
		return m, err
	}
	if _, err = u.keepProfile(ctx, l); err != nil {
		return m, err
	}
	return m, u.store.KeepMatch(ctx, l.Player, m)
}

func person(ctx context.Context, c remote.Client, id string) (api.Person, error) {
	if id == "" {
		return api.Person{Avatar: account.Avatars[0], Colour: account.Colours[0]}, nil
	}
	return c.People().Person(ctx, id)
}

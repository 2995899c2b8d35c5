package lobby

import (
	"context"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// The lobby's limits.
const (
	// MaxRatedPerDay is how many rated matches one pair may play in any 24 hours.
	MaxRatedPerDay = 10
	// MaxListed bounds a search and a player's invitations.
	MaxListed = 50
)

// Refusals that callers tell apart, or that the store gives.
var (
	ErrSignIn = reason.New("lobby.sign-in")
	ErrTaken  = reason.New("lobby.taken")
	ErrGone   = reason.New("lobby.challenge.missing")
	// ErrPlaying says that the acting player has a live match, and ErrBusy that the other one has.
	ErrPlaying   = reason.New("lobby.playing")
	ErrBusy      = reason.New("lobby.busy")
	ErrPairLimit = reason.New("lobby.pair-limit", "max", MaxRatedPerDay)
	// ErrCodeInUse asks for another code to be drawn.
	ErrCodeInUse = errors.New("the code is in use")
)

// Pairing is a challenge being accepted, and the match that it becomes.
type Pairing struct {
	Challenge api.Challenge
	Acceptor  string
	// Search is the id of the acceptor's own challenge, if Play now is accepting for them. It is claimed too.
	Search string
	Match  string
	Setup  play.Setup
}

// Store keeps the lobby. Each write is one transaction, and checks for itself whatever another could have changed.
type Store interface {
	ChallengeStore
	FixtureStore
	// LobbyState fills in the player's challenge, invitations, requests and match.
	LobbyState(ctx context.Context, player string, now time.Time) (api.LobbyState, error)
	// LiveMatch returns the player's unfinished match against a person, or nil.
	LiveMatch(ctx context.Context, player string, now time.Time) (*api.LiveMatch, error)
	// KeepChallenge keeps a player's challenge until a time, if it is open, or is by code and lapsed after revive.
	KeepChallenge(ctx context.Context, player string, now, until, revive time.Time) error
	// SweepLobby forgets what has expired, but keeps a challenge that is by code or answered until it expired before keep.
	SweepLobby(ctx context.Context, now, keep time.Time) error
}

// ChallengeStore keeps challenges.
type ChallengeStore interface {
	// PostChallenge replaces its poster's last one. A Direct one is refused if the two could not be paired.
	PostChallenge(ctx context.Context, c api.Challenge, until time.Time) error
	WithdrawChallenge(ctx context.Context, player string) error
	DeclineChallenge(ctx context.Context, id, player string) error
	// Challenge returns [ErrGone] for an id that it does not know.
	Challenge(ctx context.Context, id string, now time.Time) (api.Challenge, error)
	// ChallengeCode returns the id of a code's challenge. A wrong code counts against each guesser.
	ChallengeCode(ctx context.Context, code string, guessers []string, now time.Time) (string, error)
	SearchChallenges(ctx context.Context, seeker api.Person, filter api.ChallengeFilter, now time.Time) ([]api.Challenge, error)
	// NearestChallenges lists the open ones, public or of Play now, that the seeker could accept from a poster in the band, nearest in rating first.
	NearestChallenges(ctx context.Context, seeker api.Person, band api.Band, rated bool, now time.Time) ([]api.Challenge, error)
	// Pair claims the challenge, creates the match and withdraws the acceptor's own challenge.
	Pair(ctx context.Context, p Pairing, now time.Time) error
	// MatchTerms returns the terms of a player's match against a person, addressed to that person.
	MatchTerms(ctx context.Context, id, player string) (api.Terms, error)
}

// FixtureStore keeps which matches may be watched.
type FixtureStore interface {
	// Fixture returns [play.ErrNoMatch] for anything but a match between people.
	Fixture(ctx context.Context, id string) (api.Fixture, error)
	// PublicFixtures lists those in play, newest first.
	PublicFixtures(ctx context.Context, limit int) ([]api.Fixture, error)
	// AdmitWatchers returns [play.ErrNoMatch] unless the player has a seat in the match.
	AdmitWatchers(ctx context.Context, id, player string, agreed bool) error
}

package lobby

import (
	"context"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/rating"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

// The lobby's limits.
const (
	// MaxRatedPerDay is how many rated matches one pair may play in any 24 hours.
	MaxRatedPerDay = 10
	// MaxWrongCodes is how many one player, or one address, may try in a minute.
	MaxWrongCodes = 10
	// MaxFriends counts the requests that a player has sent as well.
	MaxFriends = 200
	// MaxListed bounds a search, a player's invitations and their friend requests.
	MaxListed = 50
)

// Refusals that callers tell apart, or that the store gives.
var (
	ErrNameless = reason.New("lobby.nameless")
	ErrSignIn   = reason.New("lobby.sign-in")
	ErrTaken    = reason.New("lobby.taken")
	ErrGone     = reason.New("lobby.challenge.missing")
	// ErrUnavailable is the same for a block, a ban and a deleted account, so that it gives none of them away.
	ErrUnavailable = reason.New("lobby.unavailable")
	// ErrPlaying says that the acting player has a live match, and ErrBusy that the other one has.
	ErrPlaying   = reason.New("lobby.playing")
	ErrBusy      = reason.New("lobby.busy")
	ErrPairLimit = reason.New("lobby.pair-limit", "max", MaxRatedPerDay)
	ErrFriends   = reason.New("lobby.friend-limit", "max", MaxFriends)
	ErrWrongCode = reason.New("lobby.code.missing")
	ErrGuessing  = reason.New("lobby.too-often", "max", MaxWrongCodes)
	// ErrCodeInUse asks for another code to be drawn.
	ErrCodeInUse = errors.New("the code is in use")
)

// Pairing is a challenge being accepted, and the match that it becomes.
type Pairing struct {
	Challenge api.Challenge
	Acceptor  string
	Match     string
	Setup     match.Setup
}

// Store keeps the lobby. Each write is one transaction, and checks for itself whatever another could have changed.
type Store interface {
	ChallengeStore
	FriendStore
	social.Directory
	Standing(ctx context.Context, player string) (rating.Standing, error)
	FileReport(ctx context.Context, r live.Report) error
	// LastMeeting returns the id of the latest match between two people, or "". If a match is named, only that one counts.
	LastMeeting(ctx context.Context, player, other, named string) (string, error)
	// LobbyState fills in the player's challenge, invitations, requests and match.
	LobbyState(ctx context.Context, player string, now time.Time) (api.LobbyState, error)
	// LiveMatch returns the player's unfinished match against a person, or nil.
	LiveMatch(ctx context.Context, player string, now time.Time) (*api.LiveMatch, error)
	// Attend keeps a player present until a time, and reports whether they had been absent. If they are
	// waiting it also keeps their challenge, if that is open, or is by code and lapsed after revive.
	Attend(ctx context.Context, player string, waiting bool, now, until, revive time.Time) (arrived bool, err error)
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
	// Pair claims the challenge, creates the match and withdraws the acceptor's own challenge.
	Pair(ctx context.Context, p Pairing, now time.Time) error
	// MatchTerms returns the terms of a player's match against a person, addressed to that person.
	MatchTerms(ctx context.Context, id, player string) (api.Terms, error)
}

// FriendStore keeps friendships and blocks.
type FriendStore interface {
	// Befriend adds the player's side of a friendship.
	Befriend(ctx context.Context, player, other string) error
	// Unfriend removes both sides.
	Unfriend(ctx context.Context, player, other string) error
	// Block also ends any friendship, and declines any challenge from either to the other.
	Block(ctx context.Context, player, other string) error
	Unblock(ctx context.Context, player, other string) error
	Blocked(ctx context.Context, one, other string) (bool, error)
	Friends(ctx context.Context, player string, now time.Time) ([]api.Friend, error)
	// Circle fills in everything but the friends.
	Circle(ctx context.Context, player string) (api.Circle, error)
	// OfferFriendCode does nothing if the player has a code, or if someone else has this one.
	OfferFriendCode(ctx context.Context, player, code string) error
	// FriendCode returns the id of a code's player. A wrong code counts against each guesser.
	FriendCode(ctx context.Context, code string, guessers []string, now time.Time) (string, error)
}

package social

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
)

// Store keeps friendships, blocks, presence and reports. Each write checks for itself whatever another could have changed.
type Store interface {
	Directory
	// Appearance gives a player with their rating, and says whether they are banned.
	Appearance(ctx context.Context, p account.Player) (person api.Person, banned bool, err error)
	// Attend keeps a player present until a time, and reports whether they had been absent.
	Attend(ctx context.Context, player string, now, until time.Time) (arrived bool, err error)
	// Present counts the others who are online, and lists the player's friends among them.
	Present(ctx context.Context, player string, now time.Time) (others int, friends []api.Person, err error)
	FileReport(ctx context.Context, r Report) error
	// LastMeeting returns the id of the latest match between two people, or "". If a match is named, only that one counts.
	LastMeeting(ctx context.Context, player, other, named string) (string, error)

	// Befriend adds the player's side of a friendship.
	Befriend(ctx context.Context, player, other string) error
	// Unfriend removes both sides.
	Unfriend(ctx context.Context, player, other string) error
	// Block also ends any friendship, and declines any challenge from either to the other.
	Block(ctx context.Context, player, other string) error
	Unblock(ctx context.Context, player, other string) error
	Blocked(ctx context.Context, one, other string) (bool, error)
	// Estranged lists those whom the player has blocked, and those who have blocked them.
	Estranged(ctx context.Context, player string) ([]string, error)
	Friends(ctx context.Context, player string, now time.Time) ([]api.Friend, error)
	// Circle fills in everything but the friends.
	Circle(ctx context.Context, player string) (api.Circle, error)
	// OfferFriendCode does nothing if the player has a code, or if someone else has this one.
	OfferFriendCode(ctx context.Context, player, code string) error
	// FriendCode returns the id of a code's player. A wrong code counts against each guesser.
	FriendCode(ctx context.Context, code string, guessers []string, now time.Time) (string, error)
}

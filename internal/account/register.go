package account

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// SessionLife is how long a session lasts after its latest renewal.
const SessionLife = 365 * 24 * time.Hour

// renewEvery keeps renewal from being a write on every request.
const renewEvery = 24 * time.Hour

// ErrGone refuses a change to a player who has just been deleted or merged.
var ErrGone = reason.New("account.missing")

// Session ties a browser's token to a player. Only the token's hash is kept.
type Session struct {
	TokenHash string
	Expires   time.Time
}

// Store keeps players and sessions.
type Store interface {
	Turns
	CreatePlayer(ctx context.Context, p Player, s Session) error
	// UncreatePlayer removes a guest who has only just been made, and gives back the latest turn taken under a name.
	UncreatePlayer(ctx context.Context, id, nameHash string) error
	// ChangePlayer reads, changes and stores a player as one step, unless the change fails. It may refuse with [ErrGone].
	ChangePlayer(ctx context.Context, id string, change func(*Player) error) (Player, error)
	// Player returns a [Visitor] for an id that it does not know.
	Player(ctx context.Context, id string) (Player, error)
	// SessionPlayer returns a [Visitor] and the zero time for a hash that it does not know.
	SessionPlayer(ctx context.Context, tokenHash string) (Player, time.Time, error)
	RenewSession(ctx context.Context, s Session) error
	// EndedSessions lists the token hashes of the sessions that were ended after a time.
	EndedSessions(ctx context.Context, after time.Time) ([]string, error)
	SweepSessions(ctx context.Context) error
}

// Register is the roll of players.
type Register struct {
	store Store
	watch watch
}

// NewRegister returns the register kept in the store.
func NewRegister(store Store) *Register { return &Register{store: store, watch: watch{store: store}} }

// Identify returns the token's player, or a [Visitor] if it is unknown or has
// expired. It reports whether it has just given the session another year.
func (r *Register) Identify(ctx context.Context, token string) (p Player, renewed bool, err error) {
	session := freshSession(token)
	p, expires, err := r.store.SessionPlayer(ctx, session.TokenHash)
	switch {
	case err != nil || time.Now().After(expires):
		return Visitor(), false, err
	case session.Expires.Sub(expires) < renewEvery:
		return p, false, nil
	}
	// A renewal that cannot be stored, as on a full disk, can wait for another request.
	return p, r.store.RenewSession(ctx, session) == nil, nil
}

// Player returns the player with that id, or a [Visitor] if there is none.
func (r *Register) Player(ctx context.Context, id string) (Player, error) {
	return r.store.Player(ctx, id)
}

// Change checks and stores a change to a player as they are at that moment, so that
// changes sent together all hold. Other writes wait for the change, which must be quick.
func (r *Register) Change(ctx context.Context, id string, change func(*Player) error) (Player, error) {
	return r.store.ChangePlayer(ctx, id, func(p *Player) error {
		if err := change(p); err != nil {
			return err
		}
		return p.tidy()
	})
}

func freshSession(token string) Session {
	return Session{TokenHash: hash(token), Expires: time.Now().Add(SessionLife)}
}

// hash stands in for a secret wherever it is stored. Leading parts keep secrets of different kinds apart.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, " ")))
	return hex.EncodeToString(sum[:])
}

package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"
)

// SessionLife is how long a session lasts after its latest renewal.
const SessionLife = 365 * 24 * time.Hour

// renewEvery keeps renewal from being a write on every request.
const renewEvery = 24 * time.Hour

// Session ties a browser's token to a player. Only the token's hash is kept.
type Session struct {
	TokenHash string
	Expires   time.Time
}

// Store keeps players and sessions.
type Store interface {
	CreatePlayer(ctx context.Context, p Player, s Session) error
	SavePlayer(ctx context.Context, p Player) error
	// Player returns a [Visitor] for an id that it does not know.
	Player(ctx context.Context, id string) (Player, error)
	// SessionPlayer returns a [Visitor] and the zero time for a hash that it does not know.
	SessionPlayer(ctx context.Context, tokenHash string) (Player, time.Time, error)
	RenewSession(ctx context.Context, s Session) error
}

// Register is the roll of players.
type Register struct{ store Store }

// NewRegister returns the register kept in the store.
func NewRegister(store Store) *Register { return &Register{store} }

// Enrol makes a new guest, and returns the token by which the guest is known.
func (r *Register) Enrol(ctx context.Context) (Player, string, error) {
	return r.EnrolAs(ctx, "")
}

// EnrolAs is [Register.Enrol] for a guest who comes with a name.
func (r *Register) EnrolAs(ctx context.Context, name string) (Player, string, error) {
	p, token := Visitor(), rand.Text()
	p.ID, p.Name = rand.Text(), name
	if err := p.tidy(); err != nil {
		return Visitor(), "", err
	}
	return p, token, r.store.CreatePlayer(ctx, p, freshSession(token))
}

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
	return p, true, r.store.RenewSession(ctx, session)
}

// Player returns the player with that id, or a [Visitor] if there is none.
func (r *Register) Player(ctx context.Context, id string) (Player, error) {
	return r.store.Player(ctx, id)
}

// Save checks and stores a player's name, avatar and settings.
func (r *Register) Save(ctx context.Context, p Player) error {
	if err := p.tidy(); err != nil {
		return err
	}
	return r.store.SavePlayer(ctx, p)
}

func freshSession(token string) Session {
	return Session{TokenHash: hash(token), Expires: time.Now().Add(SessionLife)}
}

// hash stands in for a secret wherever it is stored. Leading parts keep secrets of different kinds apart.
func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, " ")))
	return hex.EncodeToString(sum[:])
}

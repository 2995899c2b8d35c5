package account

import (
	"context"
	"crypto/rand"
	"io"
	"net/netip"

	"github.com/wordhall/wordhall/internal/reason"
)

// ErrPlaying refuses to take a player out from under a match against a person.
var ErrPlaying = reason.New("account.playing")

// Service signs players in and out, and answers for what is held about them.
type Service struct {
	Store ServiceStore
	// Mailer may be nil, which sends links and codes to the log.
	Mailer Mailer
	// Provider may be nil.
	Provider Provider
}

// ServiceStore keeps identities and passes, and reaches every row of a player's.
type ServiceStore interface {
	Turns
	Player(ctx context.Context, id string) (Player, error)
	// AddPass stores a pass. A transfer code replaces its player's earlier one.
	AddPass(ctx context.Context, p Pass) error
	// WithdrawEarlierMail removes the mailed passes before this one that have its address or were asked for by its player.
	WithdrawEarlierMail(ctx context.Context, p Pass) error
	// Pass finds a pass by either of its hashes, and gives the zero value if it is spent, expired or unknown.
	Pass(ctx context.Context, hash string) (Pass, error)
	// Admit applies an entry whole or not at all, and returns the id of the player whom its session now leads to.
	// It may refuse with [ErrSpent] or [ErrPlaying].
	Admit(ctx context.Context, e Entry) (string, error)
	AccountSummary(ctx context.Context, player string) (Summary, error)
	EndSession(ctx context.Context, tokenHash string) error
	// EndSessions also withdraws the player's passes.
	EndSessions(ctx context.Context, player string) error
	ExportPlayer(ctx context.Context, player string, w io.Writer) error
	// DeletePlayer may refuse with [ErrPlaying].
	DeletePlayer(ctx context.Context, player string) error
}

// Caller is whoever is asking.
type Caller struct {
	// Player and Token are empty for a visitor.
	Player  string     `json:"player"`
	Token   string     `json:"token"`
	Address netip.Addr `json:"address"`
	// Language is the one that they are reading.
	Language string `json:"language"`
}

// Ways are the ways to sign in that a server has.
type Ways struct {
	// Mail is false if links and codes go to the server's log.
	Mail bool `json:"mail"`
	// Provider names the OpenID Connect provider, if there is one.
	Provider string `json:"provider"`
}

// Identity is an email address or an outside account, which leads to one player.
type Identity struct {
	// Provider is [ByEmail] or an OpenID Connect issuer.
	Provider string `json:"provider"`
	Subject  string `json:"subject"`
	// Label is what the player would recognise it by.
	Label string `json:"label"`
}

// ByEmail is the provider of an identity that is an email address.
const ByEmail = "email"

// Entry is a proven claim to a player.
//
// A visitor who is a guest becomes that player or is merged into them, and their
// other sessions end. A visitor who is signed in is never merged: they change accounts.
type Entry struct {
	// Pass, unless zero, is spent. With no Identity, it leads to its own player.
	Pass     Pass
	Identity Identity
	Visitor  string
	// Asked says that the visitor began this sign-in. Only then may a new identity
	// join their account, or a link sent by a stranger would let the stranger in.
	Asked bool
	// Newcomer is the player to create if a new identity has nobody to join.
	Newcomer Player
	// Session replaces the one whose token has the hash Replaced.
	Session  Session
	Replaced string
}

// Admission is the result of signing in.
type Admission struct {
	Player Player
	Token  string
}

// Ways returns the ways to sign in.
func (s Service) Ways(context.Context) (Ways, error) {
	ways := Ways{Mail: s.Mailer != nil}
	if s.Provider != nil {
		ways.Provider = s.Provider.Name()
	}
	return ways, nil
}

func (s Service) admit(ctx context.Context, c Caller, e Entry) (Admission, error) {
	token := rand.Text()
	e.Visitor, e.Session, e.Replaced = c.Player, freshSession(token), hash(c.Token)
	e.Newcomer = Visitor()
	e.Newcomer.ID = rand.Text()
	id, err := s.Store.Admit(ctx, e)
	if err != nil {
		return Admission{}, err
	}
	player, err := s.Store.Player(ctx, id)
	return Admission{Player: player, Token: token}, err
}

package account

import (
	"context"
	"crypto/rand"
	"strings"
	"time"
	"unicode"

	"github.com/wordhall/wordhall/internal/reason"
)

// PassLife is how long a link or a code works.
const PassLife = 15 * time.Minute

// ErrSpent refuses a pass that has been used or has expired.
var ErrSpent = reason.New("sign-in.spent")

// Pass is a way in that works once: a mailed link with its code, or a transfer code.
type Pass struct {
	CodeHash string
	// LinkHash and Email are empty for a transfer code.
	LinkHash string
	Email    string
	// Player asked for the pass. It is empty if a visitor did.
	Player  string
	Expires time.Time
}

// Transfer is a code that lets another device in as the player who asked for it.
type Transfer struct {
	Code    string    `json:"code"`
	Expires time.Time `json:"expires"`
}

// NewTransfer makes a transfer code, and withdraws the player's last.
func (s Service) NewTransfer(ctx context.Context, player string) (Transfer, error) {
	// It is longer than a mailed code because a guess is tried against everyone's at once.
	t := Transfer{Code: newCode(3), Expires: time.Now().Add(PassLife)}
	return t, s.Store.AddPass(ctx, Pass{CodeHash: hash("transfer", bare(t.Code)), Player: player, Expires: t.Expires})
}

// EnterByTransfer spends a transfer code. The device that made it keeps its session.
func (s Service) EnterByTransfer(ctx context.Context, c Caller, code string) (Admission, error) {
	if err := s.take(ctx, triesFromClient, network(c.Address)); err != nil {
		return Admission{}, err
	}
	pass, err := s.pass(ctx, hash("transfer", bare(code)), reason.New("sign-in.transfer"))
	if err != nil {
		return Admission{}, err
	}
	if pass.Player == c.Player {
		return Admission{}, reason.New("sign-in.transfer.own")
	}
	return s.admit(ctx, c, Entry{Pass: pass})
}

func (s Service) pass(ctx context.Context, hash string, missing *reason.Reason) (Pass, error) {
	pass, err := s.Store.Pass(ctx, hash)
	if err == nil && pass.CodeHash == "" {
		return pass, missing
	}
	return pass, err
}

// codeAlphabet leaves out 0, 1, I and O, which look alike. Its 32 characters divide a byte evenly.
const codeAlphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"

// newCode returns groups of four characters, of 20 bits each.
func newCode(groups int) string {
	parts := make([]string, groups)
	for i := range parts {
		var group [4]byte
		_, _ = rand.Read(group[:]) // never fails
		for j, b := range group {
			group[j] = codeAlphabet[int(b)%len(codeAlphabet)]
		}
		parts[i] = string(group[:])
	}
	return strings.Join(parts, "-")
}

// bare forgives a typed code its case, spaces and dashes.
func bare(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, code)
}

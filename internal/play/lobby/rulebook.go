package lobby

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
)

// Rulebook is what the lobby needs of a game. Rules are in the game's own JSON, with "rated" true if they are.
type Rulebook interface {
	// Complete checks the rules that a poster asked for and gives them their defaults. Equal rules give equal bytes.
	Complete(asked json.RawMessage, poster account.Player) (json.RawMessage, error)
	// Setup deals a new match by complete rules.
	Setup(rules json.RawMessage, contestants ...play.Contestant) (play.Setup, error)
}

func (s *Service) gameOf(t api.Terms) string { return cmp.Or(t.Game, s.config.DefaultGame) }

func (s *Service) sameMatch(a, b api.Terms) bool {
	return s.gameOf(a) == s.gameOf(b) && bytes.Equal(a.Options, b.Options)
}

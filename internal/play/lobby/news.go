package lobby

import (
	"time"

	"github.com/wordhall/wordhall/internal/api"
)

// A message's payload is the type of update that it calls for.
const boardTopic = "lobby.board"

// burst is how long changes to the board are gathered into one message.
const burst = 200 * time.Millisecond

func (s *Service) touchBoard() {
	if s.boardDue.CompareAndSwap(false, true) {
		time.AfterFunc(burst, func() {
			s.boardDue.Store(false)
			s.config.Bus.Publish(boardTopic, []byte(api.BoardChanged))
		})
	}
}

// announce tells everyone who can see these challenges, of which any may be nil, that they have changed.
func (s *Service) announce(challenges ...*api.Challenge) {
	for _, c := range challenges {
		if c == nil {
			continue
		}
		s.people.Tell(api.StateChanged, c.From.ID)
		switch c.Audience {
		case api.Public, api.Nearest:
			s.touchBoard()
		case api.Direct:
			s.people.Tell(api.StateChanged, c.To)
		}
	}
}

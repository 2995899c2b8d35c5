package lobby

import (
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/api"
)

// Bus carries news between whoever changes the lobby and whoever watches it.
// It may lose a message: watchers also look again unprompted.
type Bus interface {
	Publish(topic string, payload []byte)
	// Subscribe calls hear, which must not block, for each message until it is cancelled.
	Subscribe(topic string, hear func(payload []byte)) (cancel func())
}

// LocalBus is a [Bus] within one process. Its zero value is ready for use.
type LocalBus struct {
	mu     sync.RWMutex
	topics map[string]map[*func([]byte)]struct{}
}

// Publish returns once every subscriber has heard.
func (b *LocalBus) Publish(topic string, payload []byte) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for hear := range b.topics[topic] {
		(*hear)(payload)
	}
}

// Subscribe implements [Bus].
func (b *LocalBus) Subscribe(topic string, hear func([]byte)) func() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.topics == nil {
		b.topics = map[string]map[*func([]byte)]struct{}{}
	}
	if b.topics[topic] == nil {
		b.topics[topic] = map[*func([]byte)]struct{}{}
	}
	b.topics[topic][&hear] = struct{}{}
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if delete(b.topics[topic], &hear); len(b.topics[topic]) == 0 {
			delete(b.topics, topic)
		}
	}
}

// A message's payload is the type of update that it calls for.
const boardTopic = "lobby.board"

func playerTopic(player string) string { return "lobby.player." + player }

// burst is how long changes to the board are gathered into one message.
const burst = 200 * time.Millisecond

func (s *Service) tell(news api.LobbyUpdateType, players ...string) {
	for _, player := range players {
		s.config.Bus.Publish(playerTopic(player), []byte(news))
	}
}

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
		s.tell(api.StateChanged, c.From.ID)
		switch c.Audience {
		case api.Public:
			s.touchBoard()
		case api.Direct:
			s.tell(api.StateChanged, c.To)
		}
	}
}

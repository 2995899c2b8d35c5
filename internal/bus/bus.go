// Package bus passes news around, within a process or, as a cluster implements it, between its nodes.
package bus

import "sync"

// Bus carries news between whoever changes something and whoever watches it.
// It may lose a message: watchers also look again unprompted.
type Bus interface {
	Publish(topic string, payload []byte)
	// Subscribe calls hear, which must not block, for each message until it is cancelled.
	Subscribe(topic string, hear func(payload []byte)) (cancel func())
}

// Local is a [Bus] within one process. Its zero value is ready for use.
type Local struct {
	mu     sync.RWMutex
	topics map[string]map[*func([]byte)]struct{}
}

// Publish returns once every subscriber has heard.
func (b *Local) Publish(topic string, payload []byte) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for hear := range b.topics[topic] {
		(*hear)(payload)
	}
}

// Subscribe implements [Bus].
func (b *Local) Subscribe(topic string, hear func([]byte)) func() {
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

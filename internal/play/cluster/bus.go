package cluster

import (
	"strings"

	"github.com/nats-io/nats.go"

	"github.com/wordhall/wordhall/internal/bus"
)

const busSubject = "wordhall.bus."

// Bus is a [bus.Bus] that reaches every node. One subscription to NATS feeds all of this node's own.
type Bus struct {
	bus.Local
	conn *nats.Conn
}

func newBus(conn *nats.Conn) (*Bus, error) {
	b := &Bus{conn: conn}
	_, err := conn.Subscribe(busSubject+">", func(m *nats.Msg) { b.Local.Publish(strings.TrimPrefix(m.Subject, busSubject), m.Data) })
	return b, err
}

// Publish loses the message while NATS is down, as a [bus.Bus] may.
func (b *Bus) Publish(topic string, payload []byte) { _ = b.conn.Publish(busSubject+topic, payload) }

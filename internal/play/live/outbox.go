package live

import (
	"context"
	"sync"
)

// Backlog is how many updates may wait for a reader before it is cut off as too slow.
const Backlog = 32

// Reader is the far end of a [Line]. Its methods are called one at a time, and may take as long as they need.
type Reader interface {
	// Hear is given the view and then every change, in order.
	Hear(Update)
	// Cut says that nothing more will come. The player may join again.
	Cut()
}

// Outbox holds a line's updates until its reader has heard them. It has a goroutine only while
// there is something to hand over, since a stack for every idle socket would double the collector's work.
type Outbox struct {
	mu      sync.Mutex
	reader  Reader
	waiting []Update
	unheard int // those waiting, and those that the reader has in hand
	busy    bool
	ended   bool
}

// Deliver starts handing updates to the reader. It is called once.
func (o *Outbox) Deliver(reader Reader) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.reader = reader
	o.wake()
}

// Put never waits. It reports whether there was room.
func (o *Outbox) Put(u Update) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.unheard == Backlog {
		return false
	}
	o.waiting, o.unheard = append(o.waiting, u), o.unheard+1
	o.wake()
	return true
}

// End cuts the reader off, once it has heard what is waiting.
func (o *Outbox) End() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ended = true
	o.wake()
}

func (o *Outbox) wake() {
	if o.reader != nil && !o.busy {
		o.busy = true
		go o.handOver()
	}
}

func (o *Outbox) handOver() {
	updates, ended := o.next(0)
	for ; updates != nil; updates, ended = o.next(len(updates)) {
		for _, u := range updates {
			o.reader.Hear(u)
		}
	}
	if ended {
		o.reader.Cut()
	}
}

// next takes all that is waiting. An outbox that has ended stays busy, so that nothing follows the cut.
func (o *Outbox) next(heard int) (updates []Update, ended bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	updates, o.waiting, o.unheard = o.waiting, nil, o.unheard-heard
	o.busy = updates != nil || o.ended
	return updates, o.ended
}

// Updates reads a line as a channel, until the context ends. The channel is closed when the line is cut.
func Updates(ctx context.Context, line Line) <-chan Update {
	reader := channelReader{make(chan Update), ctx.Done()}
	line.Deliver(reader)
	return reader.updates
}

type channelReader struct {
	updates chan Update
	gone    <-chan struct{}
}

func (r channelReader) Hear(u Update) {
	select {
	case r.updates <- u:
	case <-r.gone:
	}
}

func (r channelReader) Cut() { close(r.updates) }

package store

import (
	"context"
	"crypto/rand"
	"strings"
	"sync"
	"time"
)

const (
	// probeSize is more than a move writes, so that the last scrap of a disk does not pass for room.
	probeSize = 64 << 10
	// probeEvery bounds the writes that anyone can cause by asking.
	probeEvery = time.Second
)

// probe is the latest trial of writing.
type probe struct {
	sync.Mutex
	at  time.Time
	err error
}

// Ping reports whether the database answers, and has taken a write within the last second.
func (s *DB) Ping(ctx context.Context) error {
	if err := s.readers.PingContext(ctx); err != nil {
		return err
	}
	verdict := make(chan error, 1)
	go func() { verdict <- s.tryWriting(ctx) }() // a write that has begun cannot be called off
	select {
	case err := <-verdict:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *DB) tryWriting(ctx context.Context) error {
	s.probe.Lock()
	defer s.probe.Unlock()
	if time.Since(s.probe.at) < probeEvery {
		return s.probe.err
	}
	name := "probe " + rand.Text()
	err := s.Write(ctx, func(t *Tx) {
		t.Exec("INSERT INTO facts (name, value) VALUES ($1, $2)", name, strings.Repeat(".", probeSize))
		t.Exec("DELETE FROM facts WHERE name = $1", name)
	})
	if ctx.Err() == nil {
		s.probe.at, s.probe.err = time.Now(), err
	}
	return err
}

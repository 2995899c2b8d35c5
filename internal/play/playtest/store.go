package playtest

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/social"
)

// Store is a [live.Store] that does no I/O, so that it can run on a fake clock. Its zero value is empty.
type Store struct {
	// Reports are those that were filed. AllBlocked says that every player has blocked every other.
	Reports    []social.Report
	AllBlocked bool

	mu    sync.Mutex
	logs  map[string]play.Log
	fault func() error
}

// SetFault sets something to run before each Record, which may delay or fail it.
func (s *Store) SetFault(fault func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// Crashed returns what would be on disk if the process died now.
func (s *Store) Crashed() *Store {
	s.mu.Lock()
	defer s.mu.Unlock()
	return &Store{logs: maps.Clone(s.logs)}
}

// CreateMatch implements [play.Creator].
func (s *Store) CreateMatch(_ context.Context, id string, setup play.Setup) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.logs == nil {
		s.logs = map[string]play.Log{}
	}
	s.logs[id] = play.Log{ID: id, Setup: setup}
	return nil
}

// Log implements [live.Store].
func (s *Store) Log(_ context.Context, id string) (play.Log, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	log, found := s.logs[id]
	if !found {
		return log, play.ErrNoMatch
	}
	return log, nil
}

// Record implements [live.Store].
func (s *Store) Record(_ context.Context, change play.Change) error {
	s.mu.Lock()
	fault := s.fault
	s.mu.Unlock()
	if fault != nil {
		if err := fault(); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	log := s.logs[change.Match]
	log.Events = slices.Clip(log.Events)
	for _, e := range change.Events {
		line, err := json.Marshal(e.Data)
		if err != nil {
			return err
		}
		log.Events = append(log.Events, line)
	}
	s.logs[change.Match] = log
	return nil
}

// Interrupted lists every match.
func (s *Store) Interrupted(context.Context) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.logs)), nil
}

// Blocks implements [live.Ties].
func (s *Store) Blocks(context.Context, string) (func(string) bool, error) {
	return func(string) bool { return s.AllBlocked }, nil
}

// FileReport implements [live.Ties].
func (s *Store) FileReport(_ context.Context, r social.Report) error {
	s.Reports = append(s.Reports, r)
	return nil
}

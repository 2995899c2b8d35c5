package live_test

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// memory is a store and a shelf that does no I/O, so that it can run on a fake clock.
type memory struct {
	mu      sync.Mutex
	logs    map[string]match.Log
	reports []live.Report
	blocked bool
	// fault, if set, runs before each Record and may delay or fail it.
	fault func() error
}

func (m *memory) setFault(fault func() error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.fault = fault
}

// crashed returns what would be on disk if the process died now.
func (m *memory) crashed(id string) *memory {
	log, _ := m.MatchLog(context.Background(), id)
	return &memory{logs: map[string]match.Log{id: log}}
}

func (m *memory) CreateMatch(_ context.Context, id string, setup match.Setup) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.logs[id] = match.Log{Header: match.Header{ID: id, Setup: setup}}
	return nil
}

func (m *memory) MatchLog(_ context.Context, id string) (match.Log, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	log, found := m.logs[id]
	if !found {
		return log, live.ErrNoMatch
	}
	log.Events = slices.Clone(log.Events)
	return log, nil
}

func (m *memory) Record(_ context.Context, id string, _ *match.Match, events []match.Event) error {
	m.mu.Lock()
	fault := m.fault
	m.mu.Unlock()
	if fault != nil {
		if err := fault(); err != nil {
			return err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	log := m.logs[id]
	log.Events = append(log.Events, events...)
	m.logs[id] = log
	return nil
}

func (*memory) SeenConundrums(context.Context, []match.Contestant) (map[string]int64, error) {
	return nil, nil
}

func (*memory) Open(_ context.Context, _ string, spelling lexicon.Spelling) (*lexicon.Lexicon, error) {
	return lexicon.Builtin(spelling), nil
}

func (m *memory) Interrupted(context.Context) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.logs)), nil
}

func (m *memory) FileReport(_ context.Context, r live.Report) error {
	m.reports = append(m.reports, r)
	return nil
}

func (m *memory) Blocked(context.Context, string, string) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.blocked, nil
}

package live

import (
	"slices"
	"sync"
	"time"
)

const (
	// chatMemory is how many lines of a match are held, for a player who reconnects and for a report.
	chatMemory = 40
	// reportable is how long they are held once the match has left its table.
	reportable = 10 * time.Minute
)

// transcripts holds each match's last lines of chat. They are stored only if a player reports them.
type transcripts struct {
	mu      sync.Mutex
	matches map[string]*transcript
}

type transcript struct {
	players []string // by seat
	lines   []ChatLine
	expiry  *time.Timer
}

func (ts *transcripts) add(id string, players []string, line ChatLine) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	t := ts.matches[id]
	if t == nil {
		t = &transcript{}
		ts.matches[id] = t
	}
	t.players = players
	if t.expiry != nil {
		t.expiry.Stop()
		t.expiry = nil
	}
	t.lines = append(t.lines[max(len(t.lines)+1-chatMemory, 0):], line)
}

func (ts *transcripts) of(id string) (players []string, lines []ChatLine) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.matches[id]; t != nil {
		return t.players, slices.Clone(t.lines)
	}
	return nil, nil
}

// release has a match's lines forgotten, once they have been reportable for long enough.
func (ts *transcripts) release(id string) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.matches[id]; t != nil && t.expiry == nil {
		t.expiry = time.AfterFunc(reportable, func() {
			ts.mu.Lock()
			defer ts.mu.Unlock()
			delete(ts.matches, id)
		})
	}
}

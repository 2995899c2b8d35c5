// Package crash writes reports of what went wrong, and keeps a bounded number of them in a folder.
package crash

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// The most that a report keeps, which makes it fit in an ordinary request.
const (
	maxDetail  = 8 << 10
	maxField   = 200
	maxMatches = 5
)

// Kind says what failed.
type Kind string

// The kinds.
const (
	Panic  Kind = "panic"  // a request or a match, which the program survived
	Fatal  Kind = "fatal"  // the program itself
	Script Kind = "script" // a page's script
)

// Report is one crash, as it is stored and sent. Settings lists these fields for the player: change the two together.
type Report struct {
	Time    time.Time `json:"time"`
	Version string    `json:"version"`
	// System is the operating system and processor, or for a script the browser.
	System string `json:"system"`
	Kind   Kind   `json:"kind"`
	// Route is the pattern of the request that failed, never its address.
	Route string `json:"route,omitempty"`
	// Detail is the error's message and stack.
	Detail  string  `json:"detail"`
	Matches []Match `json:"matches,omitempty"`
	// Sent says that a server has taken a copy.
	Sent bool `json:"sent,omitempty"`
}

// Match is a match that a crash may have involved.
type Match struct {
	ID   string `json:"id"`
	Seed string `json:"seed"`
}

// passing is what differs between two stacks of the same fault.
var passing = regexp.MustCompile(`0x[0-9a-f]+|goroutine \d+`)

// ID names a report. The same fault in the same match has the same ID each time.
func (r Report) ID() string {
	hash := sha256.Sum256(fmt.Append(nil, r.Version, r.Kind, r.Route, r.Matches, passing.ReplaceAllString(r.Detail, "")))
	return fmt.Sprintf("%x", hash[:6])
}

// Text lays out everything in the report. It is for the developers, so it is not translated.
func (r Report) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Time:    %s\nVersion: %s\nSystem:  %s\nKind:    %s\n", r.Time.Format(time.RFC3339), r.Version, r.System, r.Kind)
	if r.Route != "" {
		fmt.Fprintf(&text, "Route:   %s\n", r.Route)
	}
	for _, m := range r.Matches {
		fmt.Fprintf(&text, "Match:   %s\nSeed:    %s\n", m.ID, m.Seed)
	}
	return text.String() + "\n" + r.Detail + "\n"
}

// bounded cuts a report down to size, and refuses one that says nothing.
func (r Report) bounded() (Report, error) {
	if r.Detail == "" || !slices.Contains([]Kind{Panic, Fatal, Script}, r.Kind) {
		return r, reason.New("crash.malformed")
	}
	r.Detail, r.Version, r.System, r.Route = cut(r.Detail, maxDetail), cut(r.Version, maxField), cut(r.System, maxField), cut(r.Route, maxField)
	r.Matches = slices.Clone(r.Matches[:min(len(r.Matches), maxMatches)])
	for i, m := range r.Matches {
		r.Matches[i] = Match{cut(m.ID, maxField), cut(m.Seed, maxField)}
	}
	return r, nil
}

func cut(text string, size int) string { return strings.ToValidUTF8(text[:min(len(text), size)], "") }

package crash

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
)

const system = runtime.GOOS + "/" + runtime.GOARCH

// Archive reads stored matches.
type Archive interface {
	MatchLog(ctx context.Context, id string) (match.Log, error)
	// Interrupted lists the unfinished matches between people.
	Interrupted(ctx context.Context) ([]string, error)
	// Unfinished lists the newest unfinished matches of any kind.
	Unfinished(ctx context.Context, limit int) ([]string, error)
}

// Reporter writes a program's crash reports.
type Reporter struct {
	// Own holds the program's own reports. Received holds other people's, apart, so that they cannot push its own out.
	Own, Received *Folder

	version string
	archive Archive
}

// NewReporter returns a reporter that works in the given folder.
func NewReporter(folder, version string, archive Archive) *Reporter {
	return &Reporter{Own: &Folder{Path: folder}, Received: &Folder{Path: filepath.Join(folder, "received")}, version: version, archive: archive}
}

// Describe completes a report of something that has just happened, adding the seeds of those matches that exist.
func (c *Reporter) Describe(ctx context.Context, r Report, matches ...string) Report {
	r.Time, r.Version, r.System = time.Now().UTC().Truncate(time.Second), c.version, cmp.Or(r.System, system)
	r.Detail = withoutHome(r.Detail)
	for _, id := range matches {
		if log, _ := c.archive.MatchLog(ctx, id); log.Seed != "" { // a log that cannot be read to its end still gives its seed
			r.Matches = append(r.Matches, Match{ID: id, Seed: string(log.Seed)})
		}
	}
	return r
}

// Panicked reports a panic that was survived. The route or the match may be empty.
func (c *Reporter) Panicked(route, matchID, detail string) {
	if err := c.Own.Put(c.Describe(context.Background(), Report{Kind: Panic, Route: route, Detail: detail}, matchID)); err != nil {
		slog.Error("a crash report could not be written", "error", err)
	}
}

// Offered returns the reports that the app's owner may see or send. A seed gives
// away every deal to come, so a report waits until its matches between people are over.
func (c *Reporter) Offered(ctx context.Context) ([]Report, error) {
	reports := c.Own.List()
	if len(reports) == 0 {
		return nil, nil
	}
	playing, err := c.archive.Interrupted(ctx)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(reports, func(r Report) bool {
		return slices.ContainsFunc(r.Matches, func(m Match) bool { return slices.Contains(playing, m.ID) })
	}), nil
}

// withoutHome takes the user's name out of the paths in a stack, which have forward slashes on every system.
func withoutHome(text string) string {
	home, _ := os.UserHomeDir()
	if len(home) <= 1 {
		return text
	}
	return strings.NewReplacer(home+string(filepath.Separator), "~/", filepath.ToSlash(home)+"/", "~/").Replace(text)
}

package crash

import (
	"context"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"
)

// Watch has the runtime write any fatal error to a file, after a line that gives the
// version. A dying program can do no more, so it is the next Watch that makes the report.
// A process has one such file: the latest call wins.
func (c *Reporter) Watch(ctx context.Context) error {
	path := filepath.Join(c.Own.Path, "fatal.txt")
	if err := c.collect(ctx, path); err != nil {
		return err
	}
	if err := os.MkdirAll(c.Own.Path, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(c.version+"\n"), 0o600); err != nil {
		return err
	}
	// Appending lets two programs share a data folder.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}

// StopWatching lets go of the file that [Reporter.Watch] opened.
func StopWatching() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) } // cannot fail without a file

func (c *Reporter) collect(ctx context.Context, path string) error {
	text, _ := os.ReadFile(path) // there is none on a first run
	version, detail, _ := strings.Cut(string(text), "\n")
	if detail == "" {
		return nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	matches, err := c.archive.Unfinished(ctx, maxMatches)
	if err != nil {
		return err
	}
	r := c.Describe(ctx, Report{Kind: Fatal, Detail: detail}, matches...)
	r.Time, r.Version = info.ModTime().UTC().Truncate(time.Second), version
	return c.Own.Put(r)
}

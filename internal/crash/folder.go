package crash

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// MaxReports is how many reports a folder keeps.
const MaxReports = 50

// Folder keeps the newest reports, a JSON file each. It is safe for concurrent use.
type Folder struct {
	// Path need not exist until the first report.
	Path string

	mu sync.Mutex
}

// Put stores a report, in place of any with the same ID, and drops the oldest if there are then too many.
func (f *Folder) Put(r Report) error {
	r, err := r.bounded()
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := os.MkdirAll(f.Path, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(f.file(r), text, 0o600); err != nil {
		return err
	}
	reports := f.list()
	for _, old := range reports[min(len(reports), MaxReports):] {
		err = errors.Join(err, f.Remove(old))
	}
	return err
}

// List returns the reports, newest first. It passes over any file that it cannot read as one.
func (f *Folder) List() []Report {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.list()
}

func (f *Folder) list() (reports []Report) {
	entries, _ := os.ReadDir(f.Path)
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), ".json"); ok {
			var r Report
			text, _ := os.ReadFile(filepath.Join(f.Path, entry.Name()))
			if json.Unmarshal(text, &r) == nil && r.ID() == id {
				reports = append(reports, r)
			}
		}
	}
	slices.SortFunc(reports, func(a, b Report) int { return b.Time.Compare(a.Time) })
	return reports
}

// Remove deletes a report, if it is still there.
func (f *Folder) Remove(r Report) error {
	if err := os.Remove(f.file(r)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f *Folder) file(r Report) string { return filepath.Join(f.Path, r.ID()+".json") }

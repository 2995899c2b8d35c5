package crash_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/crash"
)

// archive holds one unfinished match against the computer.
type archive struct{}

func (archive) MatchLog(_ context.Context, id string) (log match.Log, err error) {
	if id != "m1" {
		return log, os.ErrNotExist
	}
	log.Seed = "acorn"
	return log, nil
}
func (archive) Interrupted(context.Context) ([]string, error)     { return nil, nil }
func (archive) Unfinished(context.Context, int) ([]string, error) { return []string{"m1"}, nil }

func only(t *testing.T, folder *crash.Folder) crash.Report {
	t.Helper()
	reports := folder.List()
	if len(reports) != 1 {
		t.Fatalf("%d reports, want 1: %+v", len(reports), reports)
	}
	return reports[0]
}

func TestAFatalErrorBecomesAReportAtTheNextStart(t *testing.T) {
	if folder := os.Getenv("DOOMED_FOLDER"); folder != "" {
		if err := crash.NewReporter(folder, "v1.0.0", archive{}).Watch(t.Context()); err != nil {
			t.Fatal(err)
		}
		go panic("the rack fell over")
		select {}
	}
	folder := t.TempDir()
	t.Cleanup(crash.StopWatching)
	doomed := exec.Command(os.Args[0], "-test.run="+t.Name())
	doomed.Env = append(os.Environ(), "DOOMED_FOLDER="+folder)
	if doomed.Run() == nil {
		t.Fatal("the program survived")
	}
	upgraded := crash.NewReporter(folder, "v2.0.0", archive{})
	for range 2 {
		if err := upgraded.Watch(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	text := only(t, upgraded.Own).Text()
	for _, want := range []string{"Version: v1.0.0", "Kind:    fatal", "Seed:    acorn", "panic: the rack fell over", "crash_test.go"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestAFaultThatRepeatsLeavesOneReport(t *testing.T) {
	reporter := crash.NewReporter(t.TempDir(), "v1.0.0", archive{})
	reporter.Panicked("", "m1", "panic: oops\ngoroutine 7 [running]:\ndeal(0xc0001)")
	reporter.Panicked("", "m1", "panic: oops\ngoroutine 92 [running]:\ndeal(0xc0f00)")
	if got := only(t, reporter.Own); !strings.Contains(got.Detail, "goroutine 92") {
		t.Errorf("the report is not the latest: %+v", got)
	}
}

func TestAReportDoesNotNameTheUsersFolder(t *testing.T) {
	home := filepath.Join(t.TempDir(), "zoë")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	reporter := crash.NewReporter(t.TempDir(), "v1.0.0", archive{})
	reporter.Panicked("GET /", "", filepath.ToSlash(home)+"/go/pkg/rack.go:12")
	if got := only(t, reporter.Own); got.Detail != "~/go/pkg/rack.go:12" || got.Matches != nil {
		t.Errorf("the report is %+v", got)
	}
}

func TestAFolderKeepsOnlyTheNewestReportsAndCutsEachToSize(t *testing.T) {
	folder := &crash.Folder{Path: t.TempDir()}
	for i := range crash.MaxReports + 3 {
		report := crash.Report{Kind: crash.Script, Time: time.Unix(int64(i), 0), Detail: fmt.Sprint(i, " ", strings.Repeat("é", 9000))}
		report.Matches = make([]crash.Match, 100)
		if err := folder.Put(report); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := os.ReadDir(folder.Path)
	oldest := folder.List()[crash.MaxReports-1]
	if len(files) != crash.MaxReports || oldest.Time.Unix() != 3 || len(oldest.Detail) != 8192 || len(oldest.Matches) != 5 {
		t.Errorf("%d files; the oldest is number %d, with %d bytes and %d matches", len(files), oldest.Time.Unix(), len(oldest.Detail), len(oldest.Matches))
	}
}

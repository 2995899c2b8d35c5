package cryptic_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/cli"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
)

// clues runs one of the commands beside a running site, and decodes what it prints.
func clues(t *testing.T, site *apptest.Site, input string, args ...string) (status int, report map[string]any) {
	t.Helper()
	var out, errs bytes.Buffer
	args = slices.Concat([]string{"clues"}, args, []string{"--json", "--data-dir", site.DataDir, "--database-url=" + site.DatabaseURL})
	status = cli.Run(t.Context(), args, strings.NewReader(input), &out, &errs)
	if err := json.Unmarshal(out.Bytes(), &report); err != nil {
		t.Fatalf("%v printed %q and %q", args, &out, &errs)
	}
	return status, report
}

func TestARunningServerServesAnImportedClueWithItsAnswerSealed(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	date := (daily.Of(time.Now()) + 30).String()
	path := "/cryptic/days/" + date + ".json"
	site.Browser().Get(path)
	_, report := clues(t, site, "clue,answer,definition\n\"Pet in a wagon (4,5)\",CARTHORSE,wagon\nBad (9),ROW,\n", "import", "-", "--from", date)
	if report["imported"] != 1.0 || report["skipped"].([]any)[0].(map[string]any)["row"] != 3.0 {
		t.Errorf("the import says %v", report)
	}
	var puzzle crypticapi.Puzzle
	page := site.Browser().Call(http.MethodGet, path, nil, &puzzle)
	if puzzle.Clue != "Pet in a wagon" || puzzle.Enumeration != "4,5" || strings.Contains(page.Body, "HORSE") ||
		!bytes.Contains(puzzle.Sealed, []byte(`"answer":"CART HORSE"`)) {
		t.Errorf("the day is %s", page.Body)
	}
}

func TestACheckFailureNamesTheClueThePartAndTheRule(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	status, report := clues(t, site, `{"clue":"Dish crushed petal","answer":"PLACE","def":["Dish"],"play":{"op":"anagram","ind":"crushed","text":"petal"}}
		{"clue":"Wagon","answer":"CART"}`, "check", "-")
	failed := report["failed"].([]any)
	first, second := failed[0].(map[string]any), failed[1].(map[string]any)
	if status != 1 || first["clue"] != "Dish crushed petal" || first["part"] != "play" || first["rule"] != "wordplay.not-anagram" ||
		second["rule"] != "cryptic.unparsed" {
		t.Errorf("status %d: %v", status, report)
	}
	if status, report = clues(t, site, "", "check"); status != 0 || len(report["failed"].([]any)) != 0 {
		t.Errorf("the built-in clues give status %d: %v", status, report)
	}
}

func TestAnExportHasTheServersDaysAndNoAbsoluteAddress(t *testing.T) {
	site, dir := apptest.Start(t, app.Config{}), t.TempDir()
	for range 2 {
		if status, report := clues(t, site, "", "export", dir); status != 0 {
			t.Fatal(report)
		}
	}
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	if day := "days/2027-03-01.json"; read(day) != strings.TrimSpace(site.Browser().Get("/cryptic/"+day).Body) {
		t.Error("the export and the server differ")
	}
	for _, name := range []string{"index.html", "grid.html", "manifest.json"} {
		if strings.Contains(read(name), `"/`) {
			t.Errorf("%s has an absolute address", name)
		}
	}
	if status, report := clues(t, site, "", "export", site.DataDir); status != 1 {
		t.Errorf("exporting among other files gives %v", report)
	}
}

func TestResultsAreKeptForTheirPlayerAlone(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	player := site.Browser()
	sent := crypticapi.Results{Results: []crypticapi.Result{{Date: "2026-12-02", Play: "a", Solved: true, Hints: 1, Letters: 2, Seconds: 9, OnDay: true}}}
	var kept, others crypticapi.Results
	var standing crypticapi.Standing
	player.Call(http.MethodPost, "/api/v1/cryptic/results", sent, nil)
	player.Call(http.MethodPost, "/api/v1/cryptic/results", sent, &kept)
	player.Call(http.MethodGet, "/api/v1/cryptic/standings/2026-12-02", nil, &standing)
	site.Browser().Call(http.MethodGet, "/api/v1/cryptic/results", nil, &others)
	if !slices.Equal(kept.Results, sent.Results) || len(others.Results) != 0 || standing != (crypticapi.Standing{Players: 1, Solvers: 1, Place: 1}) {
		t.Errorf("kept %v, others see %v, standing %+v", kept, others, standing)
	}
}

func TestAddresses(t *testing.T) {
	visitor := apptest.Start(t, app.Config{}).Browser()
	for path, want := range map[string]int{
		"/cryptic": 200, "/cryptic/": 200, "/cryptic/worker.js": 200, "/cryptic/days/9999-12-31.json": 200,
		"/cryptic/days/2026-11-30.json": 404, "/cryptic/days/2026-12-01": 404, "/cryptic/days/soon.json": 404, "/cryptic/other": 404,
		"/cryptic/grid": 200, "/cryptic/grid-worker.js": 200, "/cryptic/grids/weekly-52.json": 200, "/cryptic/grids/weekly-53.json": 404,
		"/api/v1/cryptic/standings/soon": 422,
	} {
		if got := visitor.Get(path).Status; got != want {
			t.Errorf("%s answers %d, want %d", path, got, want)
		}
	}
	if !strings.Contains(visitor.Get("/how-to-play").Body, "crushed petal") {
		t.Error("How to Play has no section on the game")
	}
}

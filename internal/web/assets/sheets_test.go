package assets

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestSheetsAreJoinedInOrder(t *testing.T) {
	want := string(Minified("css/fives/tiles.css")) + string(Minified("css/daily.css"))
	if got := get(Path(Sheet("fives/tiles", "daily")), "").Body.String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestASheetThatAnotherNodeNamedIsServedButNotHeld(t *testing.T) {
	const name = "css/pager_arena.pair.css"
	want := string(Minified("css/pager.css")) + string(Minified("css/arena/pair.css"))
	if got := get(Path(name), "").Body.String(); got != want {
		t.Errorf("got %q", got)
	}
	if _, held := joined.Load(name); held {
		t.Error("it is held in memory")
	}
}

func TestAMadeUpSheetIsMissing(t *testing.T) {
	tooMany := strings.Join(slices.Repeat([]string{"base"}, maxSheets+1), "_")
	for _, name := range []string{"css/base_none.css", "css/base_.css", "css/base_daily", "base_daily.css", "css/" + tooMany + ".css"} {
		if code := get(Path(name), "").Code; code != http.StatusNotFound {
			t.Errorf("%s gives %d", name, code)
		}
	}
}

func TestEverySheetCanBeJoined(t *testing.T) {
	all, _ := catalogue()
	for name := range all {
		style, isSheet := strings.CutSuffix(name, ".css")
		if !isSheet {
			continue
		}
		if strings.ContainsAny(style, "_.") {
			t.Errorf("%s has a separator in its name", path.Base(name))
		}
		if text := string(Minified(name)); strings.Contains(text, "@import") || strings.Contains(text, "url(") {
			t.Errorf("%s names another file, which it would look for in the wrong folder", name)
		}
	}
}

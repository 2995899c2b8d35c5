package arena_test

import (
	"net/http"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/round"
)

func TestTheCoachAnswersForAnyPuzzleThatASolverTakes(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	ask := func(p round.Puzzle, entry string) (advice arenaapi.Advice) {
		b.Call(http.MethodPost, "/api/v1/coach", arenaapi.Question{Puzzle: p, Entry: entry}, &advice)
		return advice
	}
	if a := ask(round.Puzzle{Tiles: []int{87, 12, 3}, Target: 96}, "87 + 12"); a.Lesson.Method != "87 + 12 - 3" || a.Shortest != "" || a.Mend == nil {
		t.Errorf("a near miss got %+v", a)
	}
	if a := ask(round.Puzzle{Tiles: []int{1000}, Target: 1_000_000}, "nonsense"); a.Lesson.Value != 1000 || a.Mend != nil {
		t.Errorf("a lone tile got %+v", a)
	}
	if a := ask(round.Puzzle{Rack: "R A T I O N E D Q"}, "Ration"); a.Growth.Word != "rationed" || a.Stem == nil || a.Find {
		t.Errorf("a rack got %+v", a)
	}
	if a := ask(round.Puzzle{Rack: "aal"}, "aal"); !a.Find || a.Growth != nil || a.Stem != nil {
		t.Errorf("a rare word got %+v", a)
	}
}

func TestTheCoachSaysWhatIsWrongWithAPuzzle(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for code, p := range map[string]round.Puzzle{
		"rack.size": {}, "rack.character": {Rack: "ab1"},
		"sum.tile_count": {Target: 100}, "sum.target_range": {Tiles: []int{1}},
	} {
		var refusal api.Failure
		if b.Call(http.MethodPost, "/api/v1/coach", arenaapi.Question{Puzzle: p}, &refusal); refusal.Reason == nil || refusal.Reason.Code != code {
			t.Errorf("%+v got %q, want %s", p, refusal.Error, code)
		}
	}
}

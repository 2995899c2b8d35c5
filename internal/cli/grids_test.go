package cli

import (
	"strings"
	"testing"
)

func TestGridsAreCheckedAndRead(t *testing.T) {
	const samples = "../cryptic/cluefile/testdata/"
	expect(t, "grids check ../cryptic/grid/data/weekly-01.json --json", done, `"grids":1`, `"failed":[]`)
	expect(t, "grids read "+samples+"grid.puz --json", done, `"width":5,"height":3`,
		`{"number":3,"direction":"down","clue":"Landed on fire","answer":"LIT"}`)
	expect(t, "grids read "+samples+"locked.puz", failed, "solution is locked")
	if got := run(t, `{"rows":["CAT"]}`, "grids", "check", "-", "--json"); got.status != failed || !strings.Contains(got.out, `"rule":"grid.rows"`) {
		t.Errorf("a faulty grid gives %+v", got)
	}
}

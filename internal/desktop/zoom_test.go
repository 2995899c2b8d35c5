package desktop_test

import (
	"net/url"
	"testing"
)

func TestZoomGoesInStepsAndOutlastsALaunch(t *testing.T) {
	dir := t.TempDir()
	w := launch(t, dir)
	for _, step := range [][2]string{{"out", "90%"}, {"out", "80%"}, {"out", "67%"}, {"out", "50%"}, {"out", "50%"}, {"reset", "100%"}, {"in", "110%"}} {
		w.post("/desktop/zoom", url.Values{"way": {step[0]}})
		w.expect("zoom " + step[1])
	}
	w.quit()
	if got := launch(t, dir).view.Zoom; got != 110 {
		t.Errorf("the next launch opens at %d%%", got)
	}
}

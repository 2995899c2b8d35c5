package desktop

import (
	"log/slog"
	"net/http"
	"slices"
)

// zoomSteps are percentages, as browsers have them.
var zoomSteps = []int{50, 67, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300}

const unzoomed = 100

// zoom takes the window a step in or out, or back to its usual size, and remembers that for the next launch.
func (s *shell) zoom(r *http.Request) {
	percent := unzoomed
	err := s.memory.change(func(n *notes) {
		if step := map[string]int{"in": 1, "out": -1}[r.FormValue("way")]; step != 0 {
			percent = zoomSteps[min(max(slices.Index(zoomSteps, n.zoom())+step, 0), len(zoomSteps)-1)]
		}
		n.Zoom = percent
	})
	if err != nil {
		slog.Error("the zoom could not be remembered", "error", err)
	}
	s.window.Zoom(percent)
}

func (n notes) zoom() int {
	if slices.Contains(zoomSteps, n.Zoom) {
		return n.Zoom
	}
	return unzoomed
}

package crowd

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func TestRoomsAreFinishedThroughARestart(t *testing.T) {
	t.Parallel()
	var site atomic.Pointer[apptest.Site]
	site.Store(apptest.Start(t, app.Config{TestPace: 60}))
	restart := sync.OnceFunc(func() {
		site.Load().Stop()
		site.Store(apptest.Start(t, app.Config{TestPace: 60, DataDir: site.Load().DataDir}))
	})
	r := run(t, Config{
		URLs: []string{front(t, &site)}, Matches: 2, RoomSize: 5, Order: "quick", Finish: true,
		Progress: func(r Report) {
			if r.Submissions > 0 {
				restart()
			}
		},
	})
	if !r.Clean() || r.Finished != 2 || r.Rounds < 8 || r.Reveals == 0 || r.Retries == 0 {
		t.Error(r)
	}
}

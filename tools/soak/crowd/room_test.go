package crowd

import (
	"testing"
)

func TestRoomsAreFinishedThroughARestart(t *testing.T) {
	t.Parallel()
	address, restart := restartable(t, 60)
	r := run(t, Config{
		URLs: []string{address}, Matches: 2, RoomSize: 5, Order: "quick", Finish: true,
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

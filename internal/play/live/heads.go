package live

import (
	"encoding/json"
	"strconv"

	"github.com/wordhall/wordhall/internal/play"
)

const headCount = "heads"

// HeadCount is the request by which a watcher's line says how many people it serves.
func HeadCount(heads int) Request {
	message, _ := json.Marshal(Request{Type: headCount, Text: strconv.Itoa(heads)})
	r, _ := ReadRequest(message, 0)
	return r
}

func (t *table) heads() (n int) {
	for _, line := range t.lines {
		n += line.heads
	}
	return n
}

// tellHeads tells every line how many are watching, if that has changed.
func (t *table) tellHeads() {
	if heads := t.heads(); heads != t.watching {
		t.watching = heads
		for _, line := range t.lines {
			t.send(line, Update{Type: Watching, Watchers: heads})
		}
	}
}

func (t *table) invite(from *tableLine) {
	for _, line := range t.lines {
		if line != from && line.viewer.Role == play.Player {
			t.send(line, Update{Type: Invited})
		}
	}
}

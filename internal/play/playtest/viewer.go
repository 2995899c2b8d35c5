package playtest

import (
	"context"
	"encoding/json"
	"maps"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/play/live"
)

// Viewer is a line to a match in a synctest bubble, and what has been heard on it. V is the game's whole view.
type Viewer[V any] struct {
	live.Line
	Updates <-chan live.Update
	View    V
	// Last is the latest update, Answers those since the latest request that held no view, and Sent the names of the latest parts.
	Last    live.Update
	Answers []live.Update
	Sent    map[string]json.RawMessage
	Cut     bool

	t     testing.TB
	parts map[string]json.RawMessage
}

// Hall is where lines come from.
type Hall interface {
	Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
}

// Join opens a line, and reads what it is first sent.
func Join[V any](t testing.TB, hall Hall, ticket live.Ticket) *Viewer[V] {
	t.Helper()
	line, err := hall.Join(t.Context(), ticket)
	if err != nil {
		t.Fatal(err)
	}
	v := &Viewer[V]{Line: line, Updates: live.Updates(t.Context(), line), t: t, parts: map[string]json.RawMessage{}}
	v.Listen()
	return v
}

// Listen reads all that the match has to say without time passing.
func (v *Viewer[V]) Listen() {
	for !v.Cut {
		synctest.Wait()
		select {
		case u, open := <-v.Updates:
			if v.Cut = !open; open {
				v.hear(u)
			}
		default:
			return
		}
	}
}

func (v *Viewer[V]) hear(u live.Update) {
	var view V
	switch v.Last = u; u.Type {
	case live.View:
		v.decode(u.View, &view)
	case live.Parts:
		v.Sent = nil
		v.decode(u.Parts, &v.Sent)
		maps.Copy(v.parts, v.Sent)
		for _, part := range v.parts {
			v.decode(part, &view)
		}
	default:
		v.Answers = append(v.Answers, u)
		return
	}
	v.View = view
}

func (v *Viewer[V]) decode(text []byte, into any) {
	if err := json.Unmarshal(text, into); err != nil {
		v.t.Fatalf("%v in %s", err, text)
	}
}

// Try sends a request, and returns its answer if one has come.
func (v *Viewer[V]) Try(message any) (answer live.Update) {
	v.Answers = nil
	v.Send(Request(message))
	if v.Listen(); len(v.Answers) > 0 {
		answer = v.Answers[len(v.Answers)-1]
	}
	return answer
}

// Leave hangs up.
func (v *Viewer[V]) Leave() {
	v.Close()
	v.Listen()
}

// Request returns a message as it would have come from a socket, with the ID 7.
func Request(message any) live.Request {
	text, _ := json.Marshal(message)
	r, _ := live.ReadRequest(text, 0)
	r.ID = 7
	return r
}

package live

import (
	"bytes"
	"encoding/json"
	"hash/maphash"
	"slices"
	"sync"

	"github.com/wordhall/wordhall/internal/play"
)

var (
	fingerprints = maphash.MakeSeed()
	encoders     = sync.Pool{New: func() any { return new(encoder) }}
)

// part is a [play.Part], encoded.
type part struct {
	name string
	json []byte
}

// encoder has room to work in, so that the only garbage of a change is what its lines are sent.
type encoder struct{ parts, members bytes.Buffer }

// show brings lines up to date. What is common to all is encoded once, and so is the view of all who only look on.
func (t *table) show(lines ...*tableLine) {
	if t.err != nil || len(lines) == 0 {
		return
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.parts.Reset()
	common := e.encode(nil, t.game.Common())
	views := map[play.Viewer][]part{}
	for _, line := range lines {
		if views[line.viewer] == nil {
			views[line.viewer] = e.encode(common, t.game.Own(line.viewer))
		}
		if view := views[line.viewer]; !line.ticket.Parts {
			t.send(line, Update{Type: View, View: e.whole(view)})
		} else if changes := e.changes(view, line.shown); changes != nil {
			t.send(line, Update{Type: Parts, Parts: changes})
		}
	}
}

// concerned lists the lines whose view may have been changed by the events.
func (t *table) concerned(events []play.Event) []*tableLine {
	return slices.DeleteFunc(slices.Clone(t.lines), func(line *tableLine) bool {
		return !slices.ContainsFunc(events, func(e play.Event) bool { return e.Concerns == nil || e.Concerns(line.viewer) })
	})
}

// encode returns the first parts followed by more. It panics on one that is not plain data, which is a fault in its game.
func (e *encoder) encode(first []part, more []play.Part) []part {
	all := append(make([]part, 0, len(first)+len(more)), first...)
	for _, p := range more {
		start := e.parts.Len()
		if err := json.NewEncoder(&e.parts).Encode(p.Value); err != nil {
			panic(err)
		}
		all = append(all, part{p.Name, bytes.TrimSpace(e.parts.Bytes()[start:])})
	}
	return all
}

// whole joins the members of all the parts into one object.
func (e *encoder) whole(view []part) json.RawMessage {
	for _, p := range view {
		if len(p.json) > len("{}") {
			e.members.WriteByte(',')
			e.members.Write(p.json[1 : len(p.json)-1])
		}
	}
	return e.object()
}

// changes returns the parts whose fingerprints differ from those shown, by name, or nil. It brings shown up to date.
func (e *encoder) changes(view []part, shown map[string]uint64) json.RawMessage {
	for _, p := range view {
		if fingerprint := maphash.Bytes(fingerprints, p.json); shown[p.name] != fingerprint {
			shown[p.name] = fingerprint
			e.members.WriteString(`,"` + p.name + `":`)
			e.members.Write(p.json)
		}
	}
	if e.members.Len() == 0 {
		return nil
	}
	return e.object()
}

// object takes the members that have been written, each after a comma.
func (e *encoder) object() json.RawMessage {
	defer e.members.Reset()
	return slices.Concat([]byte("{"), bytes.TrimPrefix(e.members.Bytes(), []byte(",")), []byte("}"))
}

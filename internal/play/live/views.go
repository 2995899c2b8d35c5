package live

import (
	"bytes"
	"encoding/json"
	"hash/maphash"
	"slices"

	"github.com/wordhall/wordhall/internal/play"
)

var fingerprints = maphash.MakeSeed()

// part is a [play.Part], encoded.
type part struct {
	name        string
	json        []byte
	fingerprint uint64
}

// encode panics on a part that is not plain data, which is a fault in its game.
func encode(parts []play.Part) []part {
	encoded := make([]part, len(parts))
	for i, p := range parts {
		text, err := json.Marshal(p.Value)
		if err != nil {
			panic(err)
		}
		encoded[i] = part{p.Name, text, maphash.Bytes(fingerprints, text)}
	}
	return encoded
}

// show brings lines up to date. What is common to all is encoded once, and so is the view of all who only look on.
func (t *table) show(lines ...*tableLine) {
	if t.err != nil || len(lines) == 0 {
		return
	}
	common := encode(t.game.Common())
	views := map[play.Viewer][]part{}
	for _, line := range lines {
		if views[line.viewer] == nil {
			views[line.viewer] = slices.Concat(common, encode(t.game.Own(line.viewer)))
		}
		if view := views[line.viewer]; !line.ticket.Parts {
			t.send(line, Update{Type: View, View: whole(view)})
		} else if changes := line.changes(view); changes != nil {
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

// whole joins the members of all the parts into one object.
func whole(view []part) json.RawMessage {
	var members [][]byte
	for _, p := range view {
		if len(p.json) > len("{}") {
			members = append(members, p.json[1:len(p.json)-1])
		}
	}
	return object(members)
}

// changes returns the parts that differ from what the line was last sent, by name, or nil.
func (l *tableLine) changes(view []part) json.RawMessage {
	var members [][]byte
	for _, p := range view {
		if l.shown[p.name] != p.fingerprint {
			l.shown[p.name] = p.fingerprint
			members = append(members, slices.Concat([]byte(`"`+p.name+`":`), p.json))
		}
	}
	if members == nil {
		return nil
	}
	return object(members)
}

func object(members [][]byte) json.RawMessage {
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}

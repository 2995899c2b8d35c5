package archive

import (
	"bytes"
	"encoding/binary"
	"strconv"
)

// joiner undoes a splitter's work.
type joiner struct {
	columns [len(columns{})]bytes.Buffer
	last    [len(counters)]int64
	match   Match
	// kind and text are those of the row in hand.
	kind string
	text []byte
}

func join(c columns) (Match, error) {
	var j joiner
	for i := range c {
		j.columns[i] = *bytes.NewBuffer(c[i])
	}
	for rest := &j.columns[shape]; rest.Len() > 0; {
		if b := rest.Next(1)[0]; int(b) >= marks {
			j.text = append(j.text, b)
		} else if j.follow(b) != nil {
			return Match{}, errDamaged
		}
	}
	return j.match, nil
}

// follow does what a mark says.
func (j *joiner) follow(mark byte) (err error) {
	switch mark {
	case escape:
		j.text = append(j.text, j.columns[shape].Next(1)...)
	case endKind:
		j.kind, j.text = string(j.text), j.text[:0]
	case endEvent:
		j.end(&j.match.Events)
	case endRound:
		j.end(&j.match.Rounds)
	case aNumber:
		var value uint64
		value, err = binary.ReadUvarint(&j.columns[numbers])
		j.text = strconv.AppendUint(j.text, value, 10)
	case aWord:
		end := bytes.IndexByte(j.columns[words].Bytes(), '"')
		if end < 0 {
			return errDamaged
		}
		j.text = append(append(j.text, '"'), j.columns[words].Next(end+1)...)
	default:
		counter, step := (mark-firstCounter)/3, int64(mark-firstCounter)%3
		if step == 2 {
			step, err = binary.ReadVarint(&j.columns[steps])
		}
		if j.last[counter] += step; counter > 0 {
			j.text = strconv.AppendInt(j.text, j.last[counter], 10)
		}
	}
	return err
}

func (j *joiner) end(rows *[]Row) {
	*rows = append(*rows, Row{Number: int(j.last[0]), Kind: j.kind, Text: string(j.text)})
	j.kind, j.text = "", j.text[:0]
}

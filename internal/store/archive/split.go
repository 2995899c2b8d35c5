package archive

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// splitter sorts rows into columns. It expects JSON, but whatever it does not know stays in the shape, so no text is changed.
type splitter struct {
	columns columns
	last    [len(counters)]int64
}

// split returns columns that are good until it is next called.
func (s *splitter) split(m Match) columns {
	for i := range s.columns {
		s.columns[i] = s.columns[i][:0]
	}
	clear(s.last[:])
	for _, r := range m.Events {
		s.row(r, endEvent)
	}
	for _, r := range m.Rounds {
		s.row(r, endRound)
	}
	return s.columns
}

func (s *splitter) row(r Row, end byte) {
	s.count(0, int64(r.Number))
	if r.Kind != "" {
		s.keep(r.Kind)
		s.mark(endKind)
	}
	field := ""
	for rest := r.Text; rest != ""; {
		token := rest[:tokenLength(rest)]
		rest = rest[len(token):]
		switch quoted := len(token) > 1 && token[0] == '"'; {
		case quoted && strings.HasPrefix(rest, ":"):
			field = token[1 : len(token)-1]
			s.keep(token)
		case isShape(field):
			s.keep(token)
		case quoted && strings.IndexByte(token[1:], '"') == len(token)-2:
			s.mark(aWord)
			s.columns[words] = append(s.columns[words], token[1:]...)
		case isDigit(token[0]):
			s.number(field, token)
		default:
			s.keep(token)
		}
	}
	s.mark(end)
}

// tokenLength measures the string, the run of digits or the single byte that text begins with.
func tokenLength(text string) int {
	n := 1
	switch {
	case isDigit(text[0]):
		for n < len(text) && isDigit(text[n]) {
			n++
		}
	case text[0] == '"':
		for ; n < len(text) && text[n] != '"'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		n = min(n+1, len(text))
	}
	return n
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (s *splitter) number(field, digits string) {
	value, err := strconv.ParseInt(digits, 10, 64)
	switch counter := slices.Index(counters[:], field); {
	case err != nil || len(digits) > 1 && digits[0] == '0': // it would not be written the same way again
		s.keep(digits)
	case counter > 0:
		s.count(counter, value)
	default:
		s.mark(aNumber)
		s.columns[numbers] = binary.AppendUvarint(s.columns[numbers], uint64(value))
	}
}

func (s *splitter) count(counter int, value int64) {
	step := value - s.last[counter]
	s.last[counter] = value
	if step != 0 && step != 1 {
		s.columns[steps] = binary.AppendVarint(s.columns[steps], step)
		step = 2
	}
	s.mark(byte(firstCounter + 3*counter + int(step)))
}

func (s *splitter) keep(text string) {
	for i := range len(text) {
		if int(text[i]) < marks {
			s.mark(escape)
		}
		s.columns[shape] = append(s.columns[shape], text[i])
	}
}

func (s *splitter) mark(m byte) { s.columns[shape] = append(s.columns[shape], m) }

package lexicon

// record is an Entry in 12 bytes. It holds no pointer, so the collector never reads a lexicon.
type record struct {
	start   uint32 // where the word lies in the lexicon's text
	rank    int32
	length  uint8
	profile byte // inBoth, ukOnly or usOnly
	traits  traits
}

type traits uint8

const (
	isEveryday traits = 1 << iota
	isChoosable
	isCoarse
	isRare // valid, but not standard
)

// newRecord keeps the promise that a coarse word is neither everyday nor choosable.
func newRecord(word string, rank int, everyday, choosable bool) record {
	r := record{rank: int32(rank), length: uint8(len(word)), profile: inBoth}
	if tierOf(word) == coarse {
		r.traits = isCoarse
		return r
	}
	if everyday {
		r.traits |= isEveryday
	}
	if choosable {
		r.traits |= isChoosable
	}
	return r
}

func (r record) has(t traits) bool { return r.traits&t != 0 }

func (r record) word(text string) string { return text[r.start:][:r.length] }

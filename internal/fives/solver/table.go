package solver

import "encoding/binary"

// A table has a cell for every guess against some possible answers. Two cells in
// a row are equal if the guess gets the same marks from those answers.
//
// Tiles with different letters never affect each other's colours, so a guess's
// marks are the sum of a share for each of its letters, and a share depends
// only on where the letter stands in the two words. There are just a few
// hundred such placings, so the table works out each one's shares once and adds
// them up eight answers at a time. Five tiles sum to 242 at most, so no byte carries.
// Further tiles are summed in a second byte, and each row's pairs are then numbered.
type table struct {
	stride int
	cells  []byte
}

// An index names a word in a table.
type index = uint16

const (
	tilesPerByte   = 5
	markingsInByte = 243
	// solvedCell is where a guess meets itself.
	solvedCell = 255
	// tellsApart is the most markings of long words that a row keeps apart. Any more share numbers.
	tellsApart = solvedCell
)

// newTable marks guesses that follow so many others. They begin with the answers, so that one index serves for both.
func newTable(rules Rules, earlier int, guesses []spelling, answers int) *table {
	t := &table{stride: (answers + 7) &^ 7}
	t.cells = make([]byte, len(guesses)*t.stride)

	var inAnswers [26][]uint8
	for letter := range inAnswers {
		inAnswers[letter] = make([]uint8, answers)
	}
	for a, answer := range guesses[:answers] {
		for tile, letter := range rules.target(answer.word, earlier) {
			inAnswers[letter-'a'][a] |= 1 << tile
		}
	}

	isLong := rules.Length > tilesPerByte
	sum := make([]uint64, t.stride/8)
	var numbers *numbering
	if isLong {
		sum, numbers = make([]uint64, 2*len(sum)), new(numbering)
	}
	shares := make([][]uint64, 26<<rules.Length)
	for g := range guesses {
		clear(sum)
		for _, p := range guesses[g].placings[:guesses[g].letters] {
			term := &shares[int(p.tiles)*26+int(p.letter)]
			if *term == nil {
				*term = packShares(rules.Mode, p.tiles, inAnswers[p.letter], len(sum))
			}
			for i, eight := range (*term)[:len(sum)] {
				sum[i] += eight
			}
		}
		row := t.row(index(g))
		if isLong {
			numbers.fill(row[:answers], sum)
		} else {
			for i, eight := range sum {
				binary.LittleEndian.PutUint64(row[8*i:], eight)
			}
		}
		if g < answers {
			row[g] = solvedCell
		}
	}
	return t
}

// row gives a guess's cell for each answer.
func (t *table) row(guess index) []byte {
	return t.cells[int(guess)*t.stride:][:t.stride]
}

// packShares gives what a guess's letter adds against each answer, a byte for each. Second bytes fill a second half.
func packShares(mode Mode, inGuess uint8, inAnswers []uint8, size int) []uint64 {
	packed := make([]uint64, size)
	for a, inAnswer := range inAnswers {
		if inAnswer == 0 {
			continue
		}
		colours := share(mode, inGuess, inAnswer)
		packed[a/8] |= uint64(colours%markingsInByte) << (a % 8 * 8)
		if colours >= markingsInByte {
			packed[size/2+a/8] |= uint64(colours/markingsInByte) << (a % 8 * 8)
		}
	}
	return packed
}

// A numbering gives a byte to each different marking in a row. Counting on from row to row saves clearing it.
type numbering struct {
	given [markingCount]uint32
	last  uint32
}

func (n *numbering) fill(row []byte, sum []uint64) {
	start, low, high := n.last, sum[:len(sum)/2], sum[len(sum)/2:]
	for a := range row {
		shift := a % 8 * 8
		number := &n.given[int(byte(low[a/8]>>shift))+markingsInByte*int(byte(high[a/8]>>shift))]
		if *number <= start {
			n.last++
			*number = n.last
		}
		row[a] = byte(*number % tellsApart)
	}
}

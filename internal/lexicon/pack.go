package lexicon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// In a pack with frequencies, these many of the commonest words are everyday and
// choosable: about as many as in the built-in words.
const (
	everydayRank  = 30_000
	choosableRank = 55_000
)

// Pack is a dictionary that someone has added.
type Pack struct {
	Name         string
	SHA256       string // of the file that was read, in hexadecimal
	NeedsLicence bool
	StemsOnly    bool  // the file gave endings as flags, which are not expanded
	Skipped      int   // entries that cannot be played
	Rows         []Row // from ReadPack: playable, distinct and alphabetical
}

// Row is a word of a pack.
type Row struct {
	Word               string
	Frequency          float64 // higher is commoner; 0 if unknown
	Definition, Origin string
}

// Text writes a pack as tab-separated text, from which ReadPack gets the same
// name, licence declaration and rows.
func (p *Pack) Text() string {
	var text strings.Builder
	text.WriteString("# name: " + p.Name + "\n")
	if p.NeedsLicence {
		text.WriteString("# licence: required\n")
	}
	text.WriteString("word\tfrequency\tdefinition\torigin\n")
	for _, row := range p.Rows {
		frequency := ""
		if row.Frequency > 0 {
			// With an exponent, 1.234 cannot be taken for a grouped 1234.
			frequency = strconv.FormatFloat(row.Frequency, 'e', -1, 64)
		}
		line := row.Word + "\t" + frequency + "\t" + quote(row.Definition) + "\t" + quote(row.Origin)
		text.WriteString(strings.TrimRight(line, "\t"))
		text.WriteByte('\n')
	}
	return text.String()
}

func quote(cell string) string {
	if !strings.Contains(cell, `"`) {
		return cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// Lexicon indexes a pack for play. How common a word is comes from its
// frequency, or else from the built-in words; a word with neither is valid, but
// is ranked last and never chosen by the game.
func (p *Pack) Lexicon() *Lexicon {
	rows := distinct(slices.DeleteFunc(slices.Clone(p.Rows), func(row Row) bool { return !playable(row.Word) }))
	l := &Lexicon{name: p.Name, sha256: p.SHA256, size: len(rows), glosses: map[string]gloss{}}
	l.records = make([]record, len(rows))
	ranks := rankByFrequency(rows)
	var text strings.Builder
	for i, row := range rows {
		if rank, found := ranks[i]; found {
			l.records[i] = newRecord(row.Word, rank, rank <= everydayRank, rank <= choosableRank)
		} else {
			l.records[i] = borrowRecord(row.Word, len(ranks))
		}
		l.records[i].start = uint32(text.Len())
		text.WriteString(row.Word)
		if g := (gloss{row.Definition, row.Origin}); g != (gloss{}) {
			l.glosses[row.Word] = g
		}
	}
	l.text = text.String()
	l.anagrams = indexAnagrams(l.text, l.records)
	return l
}

// rankByFrequency gives the rank of each row that has a frequency, by position.
func rankByFrequency(rows []Row) map[int]int {
	var order []int
	for i, row := range rows {
		if row.Frequency > 0 {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(rows[b].Frequency, rows[a].Frequency), cmp.Compare(a, b))
	})
	ranks := make(map[int]int, len(order))
	for place, i := range order {
		ranks[i] = place + 1
	}
	return ranks
}

// borrowRecord describes a word as the built-in words of either spelling do,
// and ranks it below the words that the pack has ranked itself.
func borrowRecord(word string, ranked int) record {
	builtin := Builtin(UK)
	i, found := builtin.search(word)
	if !found {
		return newRecord(word, ranked+len(builtin.records)+1, false, false)
	}
	r := builtin.records[i]
	return newRecord(word, ranked+int(r.rank), r.has(isEveryday), r.has(isChoosable))
}

// distinct sorts rows and merges those of one word, keeping its highest
// frequency and its first definition and origin.
func distinct(rows []Row) []Row {
	position := make(map[string]int, len(rows))
	merged := rows[:0]
	for _, row := range rows {
		i, seen := position[row.Word]
		if !seen {
			position[row.Word] = len(merged)
			merged = append(merged, row)
			continue
		}
		first := &merged[i]
		first.Frequency = max(first.Frequency, row.Frequency)
		first.Definition = cmp.Or(first.Definition, row.Definition)
		first.Origin = cmp.Or(first.Origin, row.Origin)
	}
	slices.SortFunc(merged, func(a, b Row) int { return strings.Compare(a.Word, b.Word) })
	return merged
}

func playable(word string) bool { return wellFormed(word) && tierOf(word) != barred }

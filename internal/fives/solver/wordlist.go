package solver

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/textfile"
)

// MaxListBytes is the size of the largest word list that ReadWords accepts.
const MaxListBytes = 1 << 20

const columnSeparators = ",;|\t"

// headings name a column of words. "Words" is the only one that could be meant
// as a word, and is far likelier to be a heading.
var headings = []string{"word", "words", "answer", "answers", "guesses", "solution", "solutions", "list", "wordlist"}

// ReadWords reads a list of five-letter words as people and spreadsheets save
// it: in any encoding and case, quoted or not, and separated by line
// ends, spaces, commas, semicolons or bars. It passes over empty rows, repeats,
// comments that start with #, numbers beside words, and titles above the first
// word. Under a header such as "word,notes" it reads only the first column.
// Anything else is refused with its line. The error is a *reason.Reason.
func ReadWords(r io.Reader) ([]string, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	var words []string
	var headed, tabular bool
	for i, line := range strings.Split(text, "\n") {
		switch atTop := len(words) == 0 && !headed; {
		case atTop && isHeading(line):
			headed = true
			_, tabular = firstColumn(line)
			continue
		case atTop && isTitle(line):
			continue
		case tabular:
			line, _ = firstColumn(line)
		}
		cells := cellsOf(line)
		hasWord := slices.ContainsFunc(cells, isFiveLetters)
		for _, cell := range cells {
			if isFiveLetters(cell) {
				words = append(words, cell)
			} else if !hasWord || !isNumber(cell) {
				return nil, reason.New("wordlist.word", "line", i+1, "word", shorten(cell))
			}
		}
	}
	switch words = distinct(words); {
	case len(words) == 0:
		return nil, reason.New("wordlist.empty")
	case len(words) > MaxWords:
		return nil, reason.New("wordlist.long", "limit", MaxWords)
	}
	return words, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxListBytes+1))
	if err != nil {
		return "", reason.New("wordlist.unreadable", "cause", err)
	}
	if len(data) > MaxListBytes {
		return "", reason.New("wordlist.large", "mebibytes", MaxListBytes>>20)
	}
	return textfile.Text(data)
}

func blankSeparator(r rune) rune {
	if unicode.IsSpace(r) || strings.ContainsRune(columnSeparators+`"'“”‘’[]`, r) {
		return ' '
	}
	return r
}

// cellsOf gives the words, and whatever else there is, on a line.
func cellsOf(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.Fields(lexicon.Fold(strings.Map(blankSeparator, line)))
}

// firstColumn gives the start of a line, and whether more columns follow.
func firstColumn(line string) (string, bool) {
	if end := strings.IndexAny(line, columnSeparators); end >= 0 {
		return line[:end], true
	}
	return line, false
}

func isHeading(line string) bool {
	first, _ := firstColumn(line)
	cells := cellsOf(first)
	return len(cells) == 1 && slices.Contains(headings, cells[0])
}

// isTitle tells a title from a row of words with a slip in it, which must not
// be dropped in silence: most of a title is not five-letter words.
func isTitle(line string) bool {
	cells := slices.DeleteFunc(cellsOf(line), isNumber)
	others := slices.DeleteFunc(slices.Clone(cells), isFiveLetters)
	return len(cells) > 1 && 2*len(others) > len(cells) || strings.HasPrefix(line, "sep=") // Excel's hint
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil && strings.ContainsAny(cell, "0123456789") // not "nan" or "inf"
}

// shorten keeps a refusal readable when the file is no word list at all.
func shorten(cell string) string {
	const limit = 20
	if letters := []rune(cell); len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return cell
}

func isFiveLetters(text string) bool { return bank.WellFormed(text, bank.Length) }

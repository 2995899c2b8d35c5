package wordplay

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed lists/*.txt
var listFiles embed.FS

// gap stands between the halves of a split indicator.
const gap = "..."

// Abbreviation is a word that stands for a few letters by convention.
type Abbreviation struct {
	Word    string `json:"word"`
	Letters string `json:"letters"`
	Group   string `json:"group"`
	Note    string `json:"note"`
}

// Abbreviations returns every abbreviation that a clue may use, by group and then by word.
func Abbreviations() []Abbreviation {
	var all []Abbreviation
	for _, line := range entries("lists/abbreviations.txt") {
		var field [4]string
		for i, text := range strings.SplitN(line, "|", len(field)) {
			field[i] = strings.TrimSpace(text)
		}
		all = append(all, Abbreviation{Word: field[0], Letters: field[1], Group: field[2], Note: field[3]})
	}
	slices.SortFunc(all, func(a, b Abbreviation) int {
		return cmp.Or(
			cmp.Compare(a.Group, b.Group),
			cmp.Compare(strings.ToLower(a.Word), strings.ToLower(b.Word)),
			cmp.Compare(a.Letters, b.Letters))
	})
	return all
}

var abbreviated = sync.OnceValue(func() map[string][]string {
	letters := map[string][]string{}
	for _, a := range Abbreviations() {
		key := listKey(a.Word)
		letters[key] = append(letters[key], a.Letters)
	}
	return letters
})

// lists holds each list's entries under its file's name.
var lists = sync.OnceValue(func() map[string]map[string]bool {
	all := map[string]map[string]bool{}
	files, _ := fs.Glob(listFiles, "lists/*.txt") // the pattern is well formed
	for _, file := range files {
		keys := map[string]bool{}
		for _, entry := range entries(file) {
			keys[listKey(entry)] = true
		}
		all[strings.TrimSuffix(path.Base(file), ".txt")] = keys
	}
	return all
})

func entries(file string) []string {
	text, _ := listFiles.ReadFile(file) // an embedded file cannot fail to read
	var lines []string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// listKey is the form in which phrases are compared: words alone, and any gap.
func listKey(text string) string {
	halves := strings.Split(text, gap)
	for i, half := range halves {
		halves[i] = strings.Join(keysOf(half), " ")
	}
	return strings.Join(halves, " "+gap+" ")
}

func listed(list, text string) bool {
	return lists()[list][listKey(text)]
}

// indicatorEntry finds an indicator on a list, looking past an auxiliary such
// as the "is" of "is ruined". It returns "" if the indicator is not there.
func indicatorEntry(list, indicator string) string {
	keys := strings.Fields(listKey(indicator))
	for i := range keys {
		lead, entry := strings.Join(keys[:i], " "), strings.Join(keys[i:], " ")
		if lists()[list][entry] && (i == 0 || lists()["auxiliaries"][lead]) {
			return entry
		}
	}
	return ""
}

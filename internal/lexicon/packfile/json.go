package packfile

import (
	"bytes"
	"encoding/json"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

// jsonOpening tells JSON from a list under a title such as "[Draft]".
var jsonOpening = regexp.MustCompile(`\A\s*(\[\s*["\[{\]]|\{\s*["}])`)

// jsonEntries reads one JSON value, or one on each line.
func jsonEntries(text string) ([]Entry, error) {
	var entries []Entry
	for values := json.NewDecoder(strings.NewReader(text)); values.More(); {
		var value json.RawMessage
		if err := values.Decode(&value); err != nil {
			return nil, reason.New("pack.json", "cause", err)
		}
		for entry := range entriesIn(value) {
			if entries = append(entries, entry); len(entries) > maxEntries {
				return nil, reason.New("pack.many", "millions", maxEntries/1_000_000)
			}
		}
	}
	// An object that gives every word a 1 is a set, and ranks nothing.
	if len(entries) > 1 && !slices.ContainsFunc(entries, func(e Entry) bool { return e.frequency != entries[0].frequency }) {
		for i := range entries {
			entries[i].frequency = ""
		}
	}
	return entries, nil
}

// entriesIn yields an array's elements or an object's keys, unless the
// object is itself one entry, or holds the list under a name such as "words".
func entriesIn(list json.RawMessage) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if entry, isRow := jsonRow(list); isRow {
			yield(entry)
			return
		}
		for key, value := range members(unwrapped(list)) {
			entry := Entry{Word: key}
			if entry.describe(value); !yield(entry) {
				return
			}
		}
	}
}

// maxFields is the most members of an object that is not itself the list. A dictionary has "word" among its keys too.
const maxFields = 12

func isSmallObject(value json.RawMessage) bool {
	count := 0
	for range members(value) {
		if count++; count > maxFields {
			return false
		}
	}
	return value[0] == '{'
}

func jsonRow(value json.RawMessage) (row Entry, isRow bool) {
	if isSmallObject(value) {
		row.describe(value)
	}
	return row, row.Word != "" && !strings.Contains(row.Word, " ")
}

func unwrapped(value json.RawMessage) json.RawMessage {
	if isSmallObject(value) {
		for key, inner := range members(value) {
			if label(key) == "words" && (inner[0] == '[' || inner[0] == '{') {
				return inner
			}
		}
	}
	return value
}

// members yields the values of a valid array, or the keys and values of an object, one at a time.
func members(container json.RawMessage) iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		d := json.NewDecoder(bytes.NewReader(container))
		for opening, _ := d.Token(); d.More(); {
			var key string
			if opening == json.Delim('{') {
				token, _ := d.Token()
				key, _ = token.(string)
			}
			var value json.RawMessage
			if d.Decode(&value) != nil || !yield(key, value) {
				return
			}
		}
	}
}

package messages

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// wording is a message's text under the name of each plural form, or under "" if it has none.
type wording map[string]string

func (w *wording) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		*w = wording{"": text}
		return nil
	}
	return json.Unmarshal(raw, (*map[string]string)(w))
}

func (w wording) isPlural() bool { return w[""] == "" }

// names lists the placeholders in a form, or in the text that stands in for it.
func (w wording) names(form string) (names []string) {
	text, found := w[form]
	if !found {
		text = w["other"] + w[""]
	}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// folder reads one language, with no English showing through.
func folder(t *testing.T, tag string) map[string]wording {
	all := map[string]wording{}
	names, _ := fs.Glob(files, tag+"/*.json")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		var some map[string]wording
		if err := json.Unmarshal(text, &some); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for id, w := range some {
			if all[id] != nil {
				t.Errorf("%s: %s is in another file too", name, id)
			}
			all[id] = w
		}
	}
	return all
}

func eachLanguage(t *testing.T, check func(t *testing.T, tag string, own, english map[string]wording)) {
	english := folder(t, "en")
	for _, l := range Languages {
		t.Run(l.Tag, func(t *testing.T) { check(t, l.Tag, folder(t, l.Tag), english) })
	}
}

// pluralForms lists the CLDR forms that a language gives to whole numbers, and "other".
func pluralForms(tag string) []string {
	names := map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}
	forms := []string{"other"}
	for n := range 200 {
		forms = append(forms, names[plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0)])
	}
	return slices.Compact(slices.Sorted(slices.Values(forms)))
}

func TestEveryFolderIsOnOffer(t *testing.T) {
	folders, _ := files.ReadDir(".")
	for _, f := range folders {
		if !Offers(f.Name()) {
			t.Errorf("%s is not in Languages", f.Name())
		}
	}
}

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	eachLanguage(t, func(t *testing.T, _ string, own, english map[string]wording) {
		for id := range english {
			if own[id] == nil {
				t.Errorf("%s is missing", id)
			}
		}
		for id := range own {
			if english[id] == nil {
				t.Errorf("%s is not in English", id)
			}
		}
	})
}

func TestMessagesUseOnlyPlainSubstitutions(t *testing.T) {
	eachLanguage(t, func(t *testing.T, _ string, own, _ map[string]wording) {
		for id, w := range own {
			for _, text := range w {
				if rest := placeholder.ReplaceAllString(text, "x"); rest == "" || strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
					t.Errorf("%s: %q", id, text)
				}
			}
		}
	})
}

func TestTranslationsKeepTheirPlaceholders(t *testing.T) {
	eachLanguage(t, func(t *testing.T, _ string, own, english map[string]wording) {
		for id, w := range own {
			for form := range w {
				got, want := w.names(form), english[id].names(form)
				if form == "one" { // "a clue" is as good as "1 clue"
					isCount := func(name string) bool { return name == "count" }
					got, want = slices.DeleteFunc(got, isCount), slices.DeleteFunc(want, isCount)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%s %s has %q, and English has %q", id, form, got, want)
				}
			}
		}
	})
}

func TestPluralsHaveEachFormOfTheirLanguage(t *testing.T) {
	if got := pluralForms("pl"); !slices.Equal(got, []string{"few", "many", "one", "other"}) {
		t.Fatalf("Polish has the forms %q", got)
	}
	eachLanguage(t, func(t *testing.T, tag string, own, english map[string]wording) {
		want := pluralForms(tag)
		for id, w := range own {
			source, found := english[id]
			if !found || !w.isPlural() && !source.isPlural() {
				continue
			}
			if got := slices.Sorted(maps.Keys(w)); !slices.Equal(got, want) {
				t.Errorf("%s has the forms %q, and needs %q", id, got, want)
			}
			if !source.isPlural() && !slices.Contains(source.names(""), "count") {
				t.Errorf("%s is given no count to choose a form by", id)
			}
		}
	})
}

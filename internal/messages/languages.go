package messages

import (
	"slices"
	"sync"

	"golang.org/x/text/language"
)

// Language is one that the catalogue has a folder for.
type Language struct {
	Tag string
	// Name is what the language calls itself, so that its readers can find it from any other.
	Name    string
	printer func() *Printer
}

// Languages are those on offer, English first. Each is read when it is first asked for.
var Languages = []Language{offer("en", "English"), offer("de", "Deutsch"), offer("fr", "Français"), offer("pl", "Polski")}

func offer(tag, name string) Language {
	return Language{Tag: tag, Name: name, printer: sync.OnceValue(func() *Printer { return load(tag) })}
}

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Languages {
		tags = append(tags, language.Make(l.Tag))
	}
	return language.NewMatcher(tags)
})

// English returns the printer for the language that the catalogue is written in.
func English() *Printer { return Languages[0].printer() }

// Offers reports whether a tag is that of one of [Languages].
func Offers(tag string) bool {
	return slices.ContainsFunc(Languages, func(l Language) bool { return l.Tag == tag })
}

// For returns the printer for the first wish that can be met, or else English.
// A wish is a language's tag or an Accept-Language header, and may be empty.
func For(wishes ...string) *Printer {
	_, best := language.MatchStrings(matcher(), wishes...)
	return Languages[best].printer()
}

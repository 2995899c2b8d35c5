// Package messages is the catalogue of every string that a player reads.
//
// Each language is a folder of flat JSON files that map an id to its text, or
// to its plural forms. Text may use {{.name}} and nothing else of the template
// language, because the browser fills in the same messages.
package messages

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wordhall/wordhall/internal/once"
	"github.com/wordhall/wordhall/internal/reason"
)

//go:embed */*.json
var files embed.FS

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	tag       language.Tag
	localizer *i18n.Localizer
	numbers   *message.Printer
	raw       map[string]json.RawMessage
	// message decodes one of raw when it is first worded, since a run needs few of them.
	message func(id string) *i18n.Message
}

// load lays a language over English, which shows through wherever a message is
// missing. It panics on a malformed file, which the tests rule out.
func load(folder string) *Printer {
	tag := language.Make(folder)
	p := &Printer{tag: tag, localizer: i18n.NewLocalizer(i18n.NewBundle(tag), folder), numbers: message.NewPrinter(tag), raw: map[string]json.RawMessage{}}
	for _, layer := range slices.Compact([]string{"en", folder}) {
		names, _ := fs.Glob(files, path.Join(layer, "*.json"))
		for _, name := range names {
			text, _ := files.ReadFile(name)
			if err := json.Unmarshal(text, &p.raw); err != nil {
				panic(fmt.Errorf("messages: %s: %w", name, err))
			}
		}
	}
	p.message = once.PerKey(func(id string) *i18n.Message {
		var wording any
		_ = json.Unmarshal(p.raw[id], &wording) // it has been read as JSON once already
		m := i18n.MustNewMessage(wording)
		m.ID = id
		return m
	})
	return p
}

// Language returns the printer's BCP 47 tag.
func (p *Printer) Language() string { return p.tag.String() }

// T words a message, given alternating argument names and values. An argument
// named "count" chooses the plural form, and has its digits grouped. Other numbers,
// such as targets and ratings, stay plain. An unknown id comes back as it is.
func (p *Printer) T(id string, pairs ...any) string {
	if p.raw[id] == nil {
		return id
	}
	args := make(map[string]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		args[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	count := args["count"]
	if count != nil {
		args["count"] = p.numbers.Sprint(count)
	}
	text, _ := p.localizer.Localize(&i18n.LocalizeConfig{DefaultMessage: p.message(id), TemplateData: args, PluralCount: count, TemplateParser: keptTemplates{}})
	if text == "" {
		return id
	}
	return text
}

// Number writes a count, with its digits grouped.
func (p *Printer) Number(n int) string { return p.numbers.Sprint(n) }

// Decimal writes a number to one decimal place.
func (p *Printer) Decimal(x float64) string { return p.numbers.Sprintf("%.1f", x) }

// Explain words an error: a [reason.Reason] from the catalogue, and any other as it stands.
func (p *Printer) Explain(err error) string {
	why, ok := errors.AsType[*reason.Reason](err)
	if !ok {
		return err.Error()
	}
	var pairs []any
	for name, value := range why.Args {
		pairs = append(pairs, name, value)
	}
	return p.T("reason."+why.Code, pairs...)
}

// Subset returns the unfilled messages whose ids begin with any of the prefixes, for a page's scripts.
func (p *Printer) Subset(prefixes ...string) map[string]json.RawMessage {
	subset := map[string]json.RawMessage{}
	for id, wording := range p.raw {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(id, prefix) }) {
			subset[id] = wording
		}
	}
	return subset
}

package messages

import (
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"github.com/wordhall/wordhall/internal/once"
)

// keptTemplates parses each text once. By itself, go-i18n does so only for messages that were all loaded beforehand.
type keptTemplates struct{}

var parsed = once.PerKey(func(text string) func() (template.ParsedTemplate, error) {
	return sync.OnceValues(func() (template.ParsedTemplate, error) { return new(template.TextParser).Parse(text, "", "") })
})

func (keptTemplates) Parse(text, _, _ string) (template.ParsedTemplate, error) { return parsed(text)() }

func (keptTemplates) Cacheable() bool { return false }

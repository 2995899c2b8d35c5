package arena

import (
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/web/page"
)

// interludes serves what is shown between rounds, and the meanings of words.
type interludes struct {
	programme *interlude.Programme
	packs     *packs.Collection
}

func (in interludes) routes(routes page.API) {
	pack := page.Query("pack", "The name of an added dictionary, in place of the built-in words.")
	page.Answer(routes, "POST /teasers/next", "nextTeaser", "The player's next teaser", in.nextTeaser, page.Before((*page.Visit).Enrol))
	page.Answer(routes, "POST /origins/next", "nextOrigin", "The player's next word origin", in.nextOrigin, pack)
	page.Answer(routes, "GET /words/{word}", "getMeaning", "A word's definition", in.meaning, pack)
}

func (in interludes) nextTeaser(v *page.Visit) (teaser.Teaser, error) {
	return in.programme.Teaser(v.R.Context(), v.Player.ID)
}

func (in interludes) nextOrigin(v *page.Visit) (glossary.Card, error) {
	words, err := in.words(v)
	if err == nil {
		err = v.Enrol()
	}
	if err != nil {
		return glossary.Card{}, err
	}
	return in.programme.Origin(v.R.Context(), v.Player.ID, words)
}

func (in interludes) meaning(v *page.Visit) (api.Meaning, error) {
	words, err := in.words(v)
	if err != nil {
		return api.Meaning{}, err
	}
	m := interlude.Explain(words, lexicon.Fold(v.R.PathValue("word")))
	return api.Meaning{Definition: m.Text, Base: m.Base, POS: m.POS}, nil
}

// words opens the pack that the request names, or the built-in words.
func (in interludes) words(v *page.Visit) (*lexicon.Lexicon, error) {
	return in.packs.Open(v.R.Context(), v.R.FormValue("pack"), v.Player.Settings.Spelling)
}

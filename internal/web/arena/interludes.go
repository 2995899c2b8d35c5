package arena

import (
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) interludeRoutes(routes page.API) {
	pack := page.Query("pack", "The name of an added dictionary, in place of the built-in words.")
	page.Answer(routes, "POST /teasers/next", "nextTeaser", "The player's next teaser", a.nextTeaser, page.Before((*page.Visit).Enrol))
	page.Answer(routes, "POST /origins/next", "nextOrigin", "The player's next word origin", a.nextOrigin, pack)
	page.Answer(routes, "GET /words/{word}", "getMeaning", "A word's definition", a.meaning, pack)
}

func (a Pages) nextTeaser(v *page.Visit) (teaser.Teaser, error) {
	return a.Interludes.Teaser(v.R.Context(), v.Player.ID)
}

func (a Pages) nextOrigin(v *page.Visit) (glossary.Card, error) {
	words, err := a.words(v)
	if err == nil {
		err = v.Enrol()
	}
	if err != nil {
		return glossary.Card{}, err
	}
	return a.Interludes.Origin(v.R.Context(), v.Player.ID, words)
}

func (a Pages) meaning(v *page.Visit) (api.Meaning, error) {
	words, err := a.words(v)
	if err != nil {
		return api.Meaning{}, err
	}
	m := interlude.Explain(words, lexicon.Fold(v.R.PathValue("word")))
	return api.Meaning{Definition: m.Text, Base: m.Base, POS: m.POS}, nil
}

// words opens the pack that the request names, or the built-in words.
func (a Pages) words(v *page.Visit) (*lexicon.Lexicon, error) {
	return a.Packs.Open(v.R.Context(), v.R.FormValue("pack"), v.Player.Settings.Spelling)
}

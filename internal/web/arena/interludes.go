package arena

import (
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) nextTeaser(v *page.Visit) error {
	if err := v.Enrol(); err != nil {
		return err
	}
	teaser, err := a.Interludes.Teaser(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	return v.JSON(teaser)
}

func (a Pages) nextOrigin(v *page.Visit) error {
	words, err := a.words(v)
	if err == nil {
		err = v.Enrol()
	}
	if err != nil {
		return err
	}
	card, err := a.Interludes.Origin(v.R.Context(), v.Player.ID, words)
	if err != nil {
		return err
	}
	return v.JSON(card)
}

func (a Pages) meaning(v *page.Visit) error {
	words, err := a.words(v)
	if err != nil {
		return err
	}
	return v.JSON(api.Meaning{Definition: interlude.Define(words, lexicon.Fold(v.R.PathValue("word")))})
}

// words opens the pack that the request names, or the built-in words.
func (a Pages) words(v *page.Visit) (*lexicon.Lexicon, error) {
	return a.Packs.Open(v.R.Context(), v.R.FormValue("pack"), v.Player.Settings.Spelling)
}

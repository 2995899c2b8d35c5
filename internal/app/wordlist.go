package app

import (
	"context"

	"github.com/wordhall/wordhall/internal/web/page"
	wordlistweb "github.com/wordhall/wordhall/internal/web/wordlist"
	"github.com/wordhall/wordhall/internal/wordlist"
)

func (a *App) wordList(_ context.Context, _ Config, router *page.Router) error {
	wordlistweb.Pages{Lists: wordlist.Lists{Store: a.store}}.Routes(router)
	return nil
}

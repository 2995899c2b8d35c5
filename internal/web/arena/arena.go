// Package arena serves Letters & Numbers Arena: set-up, the match screen and its socket, and the review.
package arena

import (
	"context"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Archive keeps matches.
type Archive interface {
	play.Creator
	MatchLog(ctx context.Context, id string) (match.Log, error)
	RecentMatches(ctx context.Context, player string, limit int) ([]arena.Listing, error)
	UnfinishedMatches(ctx context.Context, player string, limit int) ([]arena.Listing, error)
	CountFinished(ctx context.Context, player string, f arena.Filter) (int, error)
	FinishedMatches(ctx context.Context, player string, f arena.Filter, skip, limit int) ([]arena.Listing, error)
	RecentAnswers(ctx context.Context, player string, limit int) ([]cpu.Answer, error)
	RungsBeaten(ctx context.Context, player string) (map[string]string, error)
}

// Ratings knows how players stand, and who may be told.
type Ratings interface {
	social.Directory
	Standing(ctx context.Context, player string) (rating.Standing, error)
	RatingChanges(ctx context.Context, matchID string) (map[play.Seat]rating.Change, error)
}

// Pages are the Arena's pages.
type Pages struct {
	Archive    Archive
	Ratings    Ratings
	Server     Server
	Packs      *packs.Collection
	Register   *account.Register
	Interludes *interlude.Programme
	Daily      Daily
	Links      Links
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /arena", func(v *page.Visit) error { return showSetup(v, nil) })
	rt.Handle("POST /arena", a.startMatch)
	rt.Handle("GET "+ladderPath, a.showLadder)
	rt.Handle("POST "+ladderPath, a.challengeRung)
	rt.Handle("GET "+pairPath, func(v *page.Visit) error { return showPair(v, nil) })
	rt.Handle("POST "+pairPath, a.startPair)
	rt.Handle("GET /arena/practice", func(v *page.Visit) error { return showPractice(v, nil) })
	rt.Handle("POST /arena/practice", a.startPractice)
	rt.Handle("GET "+historyPath, a.showHistory)
	rt.Handle("GET /arena/matches/{id}", a.withMatch(a.showMatch))
	rt.Handle("POST /arena/matches/{id}/rematch", a.withMatch(a.rematch))
	rt.Handle("POST /arena/matches/{id}/link", a.withMatch(a.share))
	rt.Handle("POST /arena/matches/{id}/retry", a.withMatch(a.retry))
	a.matchRoutes(rt.API("Arena"))
	interludes{a.Interludes, a.Packs}.routes(rt.API("Arena"))
	adviser{a.Packs}.routes(rt.API("Arena"))
}

func matchPath(id string) string { return "/arena/matches/" + id }

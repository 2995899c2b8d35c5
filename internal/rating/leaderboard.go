package rating

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

const (
	boardLength = 100
	week        = 7 * 24 * time.Hour
)

// Scope is a kind of leaderboard.
type Scope string

// Weekly ranks by the rating gained since Monday began in UTC, and the others by rating.
const (
	Global   Scope = "global"
	Regional Scope = "regional"
	Friends  Scope = "friends"
	Weekly   Scope = "weekly"
)

// Scopes lists every kind of leaderboard.
var Scopes = []Scope{Global, Regional, Friends, Weekly}

// WeekOf returns the start of the week that holds a moment. Truncate counts from the zero time, which was a Monday.
func WeekOf(moment time.Time) time.Time { return moment.UTC().Truncate(week) }

// Table picks out one leaderboard. Each scope reads only the field that it needs.
type Table struct {
	Scope  Scope
	Region string
	Viewer string
	Week   time.Time
}

// Leader is a row of a table, as it is stored.
type Leader struct {
	Player                  account.Player
	Rating, Games, WeekGain int
}

// Leaderboard is the top 100 of a table.
type Leaderboard struct {
	Scope Scope `json:"scope"`
	// Region is that of a regional board. It is empty, as is the board, if none was asked for and the viewer has none.
	Region string `json:"region,omitempty"`
	// Resets is when a weekly board starts again.
	Resets time.Time `json:"resets,omitzero"`
	Places []Place   `json:"places"`
}

// Place is a player's line on a leaderboard. Players who are level share a rank.
type Place struct {
	Rank int `json:"rank"`
	Face
	Rating      int  `json:"rating"`
	Games       int  `json:"games"`
	Provisional bool `json:"provisional"`
	// Gain is given on the weekly board.
	Gain int  `json:"gain,omitempty"`
	You  bool `json:"you,omitempty"`
}

// Leaderboard returns a top 100. A regional one with no region named is for the viewer's own.
func (s *Service) Leaderboard(ctx context.Context, viewer string, scope Scope, region string) (Leaderboard, error) {
	board, monday := Leaderboard{Scope: scope, Places: []Place{}}, WeekOf(s.now())
	switch {
	case !slices.Contains(Scopes, scope):
		return board, reason.New("leaderboard.missing")
	case region != "" && !slices.Contains(account.Regions, region):
		return board, reason.New("account.region")
	case scope == Weekly:
		board.Resets = monday.Add(week)
	case scope == Regional:
		p, err := s.store.Player(ctx, viewer)
		if board.Region = cmp.Or(region, p.Region); err != nil || board.Region == "" {
			return board, err
		}
	}
	leaders, err := s.store.Leaders(ctx, Table{Scope: scope, Region: board.Region, Viewer: viewer, Week: monday}, boardLength)
	for _, leader := range leaders {
		// The table's copy of the unlisted flag is stale when a guest's rating has just joined an unlisted account.
		if social.See(social.Member{ID: viewer}, social.Member{ID: leader.Player.ID, Privacy: leader.Player.Settings.Privacy}).Place {
			board.add(leader, viewer)
		}
	}
	return board, err
}

func (b *Leaderboard) add(l Leader, viewer string) {
	place := Place{
		Rank: len(b.Places) + 1, Face: faceOf(l.Player), You: l.Player.ID == viewer,
		Rating: l.Rating, Games: l.Games, Provisional: l.Games < ProvisionalGames,
	}
	if b.Scope == Weekly {
		place.Gain = l.WeekGain
	}
	if n := len(b.Places); n > 0 && b.measure(b.Places[n-1]) == b.measure(place) {
		place.Rank = b.Places[n-1].Rank
	}
	b.Places = append(b.Places, place)
}

func (b *Leaderboard) measure(p Place) int {
	if b.Scope == Weekly {
		return p.Gain
	}
	return p.Rating
}

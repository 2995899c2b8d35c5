// Package rating serves profiles and leaderboards, as pages and as JSON.
package rating

import (
	"cmp"
	"context"
	"strings"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Ratings is all that the pages need of a server.
type Ratings interface {
	Profile(ctx context.Context, viewer, player string) (rating.Profile, error)
	Leaderboard(ctx context.Context, viewer string, scope rating.Scope, region string) (rating.Leaderboard, error)
}

// Game is another game's part in a profile.
type Game interface {
	// Scorecard is asked for only if the visitor may see the player's daily games.
	Scorecard(v *page.Visit, player string) (page.Scorecard, error)
}

// Pages are the profile and leaderboard pages.
type Pages struct {
	// Backend chooses what serves a visit.
	Backend func(*page.Visit) Backend
	Games   []Game
}

// Backend is where profiles are kept: here, or on an app's server.
type Backend struct {
	Ratings Ratings
	// Edit, if set, takes a change to the player's profile, which is otherwise saved here.
	Edit func(ctx context.Context, player string, edit api.ProfileEdit) error
	// AccountPath, if set, is where the player signs in, in place of the Account page.
	AccountPath string
	// Notice, if set, heads each profile.
	Notice func(*page.Visit) Node
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /profile", a.showProfile)
	rt.Handle("POST /profile", a.saveForm)
	rt.Handle("GET /players/{id}", a.showProfile)
	rt.Handle("GET /leaderboards", a.showLeaderboard)
	rt.Handle("GET /leaderboards/{scope}", a.showLeaderboard)

	routes := rt.API("Ratings")
	page.Answer(routes, "GET /profile", "getOwnProfile", "The player's own profile", a.profile)
	page.Receive(routes, "PATCH /profile", "editProfile", "Change the bio, region or privacy flags", a.saveJSON)
	page.Answer(routes, "GET /players/{id}", "getProfile", "A player's profile", a.profile)
	page.Answer(routes, "GET /leaderboards/{scope}", "getLeaderboard", "A top 100: global, regional, friends or weekly", a.leaderboard,
		page.Query("region", "One of "+strings.Join(account.Regions, ", ")+"."))
}

// profile reads the profile that the path names, or else the visitor's own.
func (a Pages) profile(v *page.Visit) (rating.Profile, error) {
	return a.Backend(v).Ratings.Profile(v.R.Context(), v.Player.ID, cmp.Or(v.R.PathValue("id"), v.Player.ID))
}

func (a Pages) leaderboard(v *page.Visit) (rating.Leaderboard, error) {
	scope := cmp.Or(rating.Scope(v.R.PathValue("scope")), rating.Global)
	return a.Backend(v).Ratings.Leaderboard(v.R.Context(), v.Player.ID, scope, v.R.FormValue("region"))
}

func nameOf(v *page.Visit, face rating.Face) string { return cmp.Or(face.Name, v.T("player.guest")) }

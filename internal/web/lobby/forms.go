package lobby

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

// deed does what a form asks, and returns the path to go to next.
type deed func(*page.Visit) (string, error)

func (l Pages) formRoutes(rt *page.Router) {
	for path, do := range map[string]deed{
		"/lobby/challenge":      l.post,
		"/lobby/withdraw":       func(v *page.Visit) (string, error) { return onward(l.withdraw(v)) },
		"/lobby/accept":         l.withField("challenge", Lobby.Accept),
		"/lobby/decline":        l.decline,
		"/lobby/rematch":        l.withField("match", Lobby.Rematch),
		"/lobby/again":          l.withField("match", Lobby.Again),
		"/lobby/join":           l.lookUp,
		"/join/{code}":          l.join,
		"/lobby/friends":        l.withPlayer(Lobby.Befriend),
		"/lobby/friends/remove": l.withPlayer(Lobby.Unfriend),
		"/lobby/friends/code":   l.befriendByCode,
		"/lobby/friends/me":     l.share,
		"/lobby/report":         l.report,
		"/lobby/blocks":         l.withPlayer(Lobby.Block),
		"/lobby/blocks/remove":  l.withPlayer(Lobby.Unblock),
	} {
		rt.Handle("POST "+path, l.form(do))
	}
}

// form answers a script with where to go, and a plain form with a redirect or a page that says what went wrong.
func (l Pages) form(do deed) func(*page.Visit) error {
	return func(v *page.Visit) error {
		path, err := l.perform(v, do)
		scripted := v.R.Header.Get("Accept") == "application/json"
		switch {
		case err == nil && scripted:
			return v.JSON(api.Landing{Path: path})
		case err == nil:
			return v.Redirect(cmp.Or(path, "/lobby"))
		case scripted:
			return err
		}
		return showRefusal(v, err)
	}
}

// perform first keeps the name and region that any form may bring. A player in a live match is sent back to it.
func (l Pages) perform(v *page.Visit, do deed) (string, error) {
	if err := v.Enrol(); err != nil {
		return "", err
	}
	field := v.R.PostFormValue
	change := api.LobbyChange{Name: field("name"), Region: field("region"), RegionGuess: field("region-guess")}
	change.NoRegion = change.Region == "" && v.R.PostForm.Has("region")
	if change != (api.LobbyChange{}) {
		if _, err := l.Lobby(v).Change(v.R.Context(), v.Player.ID, change); err != nil {
			return "", err
		}
	}
	path, err := do(v)
	if is(err, lobby.ErrPlaying) {
		return onward(l.state(v))
	}
	return path, err
}

// is compares refusals by their codes, which is all that one from another server keeps.
func is(err error, why *reason.Reason) bool {
	refusal := page.Refusal(err)
	return refusal != nil && refusal.Code == why.Code
}

// onward returns the path of the screen that suits a state.
func onward(state api.LobbyState, err error) (string, error) {
	switch {
	case state.Match != nil:
		return matchPath(state.Match), err
	case isWaiting(state):
		return "/lobby/waiting", err
	}
	return "/lobby", err
}

func isWaiting(state api.LobbyState) bool {
	return state.Challenge != nil && state.Challenge.Status == api.Open
}

func (l Pages) withField(name string, act func(Lobby, context.Context, string, string) (api.LobbyState, error)) deed {
	return func(v *page.Visit) (string, error) {
		return onward(act(l.Lobby(v), v.R.Context(), v.Player.ID, v.R.PostFormValue(name)))
	}
}

func (l Pages) withPlayer(change func(Lobby, context.Context, string, string) error) deed {
	return func(v *page.Visit) (string, error) {
		return "/lobby/friends", change(l.Lobby(v), v.R.Context(), v.Player.ID, v.R.PostFormValue("player"))
	}
}

// decline gives a script no path, so that the player stays where they are.
func (l Pages) decline(v *page.Visit) (string, error) {
	_, err := l.Lobby(v).Decline(v.R.Context(), v.Player.ID, v.R.PostFormValue("challenge"))
	return "", err
}

// showRefusal is a page in the lobby's mood. If all that a form lacked was a name, it asks for one and sends the form again.
func showRefusal(v *page.Visit, err error) error {
	why := page.Refusal(err)
	if why == nil {
		return err
	}
	frame := page.Frame{Title: v.T("lobby.title"), Studio: true, Styles: styles, Status: http.StatusUnprocessableEntity}
	if strings.HasSuffix(why.Code, ".missing") {
		frame.Status = http.StatusNotFound
	}
	var remedy Node
	switch {
	case is(err, social.ErrNameless) || strings.HasPrefix(why.Code, "account.name"):
		v.R.PostForm.Del("name")
		remedy = Form(Method("post"), Action(v.R.URL.Path), hidden(v.R.PostForm), askName(v))
	case is(err, lobby.ErrSignIn):
		remedy = A(Class("button primary"), Href("/sign-in"), Text(v.T("lobby.sign-in")))
	case why.Code == "lobby.away":
		remedy = A(Class("button primary"), Href(v.R.URL.Path), Text(v.T("lobby.retry")))
	}
	return v.Show(frame, Div(Class("lobby notice-page"),
		page.Tiles("lobby"), H1(Text(v.Explain(why))), remedy, A(Class("button"), Href("/lobby"), Text(v.T("lobby.back"))),
	))
}

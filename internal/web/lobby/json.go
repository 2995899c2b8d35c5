package lobby

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (l Pages) jsonRoutes(rt *page.Router) {
	rt.Handle("GET /api/v1/lobby", answer(l.state))
	rt.Handle("PATCH /api/v1/lobby", answer(withBody(l.Lobby.Change)))
	rt.Handle("GET /api/v1/lobby/socket", l.socket)

	rt.Handle("GET /api/v1/lobby/challenges", answer(l.search))
	rt.Handle("GET /api/v1/lobby/codes/{code}", answer(withCode(l.Lobby.Find)))
	rt.Handle("PUT /api/v1/lobby/challenge", answer(withBody(l.Lobby.Post)))
	rt.Handle("DELETE /api/v1/lobby/challenge", answer(l.withdraw))
	rt.Handle("POST /api/v1/lobby/challenges/{id}/accept", answer(withID(l.Lobby.Accept)))
	rt.Handle("POST /api/v1/lobby/challenges/{id}/decline", answer(withID(l.Lobby.Decline)))
	rt.Handle("POST /api/v1/lobby/matches/{id}/rematch", answer(withID(l.Lobby.Rematch)))
	rt.Handle("POST /api/v1/lobby/matches/{id}/again", answer(withID(l.Lobby.Again)))

	rt.Handle("GET /api/v1/lobby/players/{id}", answer(func(v *page.Visit) (api.Person, error) {
		return l.Lobby.Person(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	}))
	rt.Handle("GET /api/v1/lobby/friends", answer(l.circle))
	rt.Handle("GET /api/v1/lobby/friend-codes/{code}", answer(withCode(l.Lobby.FindFriend)))
	rt.Handle("PUT /api/v1/lobby/friends/{id}", answer(l.relate(l.Lobby.Befriend)))
	rt.Handle("DELETE /api/v1/lobby/friends/{id}", answer(l.relate(l.Lobby.Unfriend)))
	rt.Handle("PUT /api/v1/lobby/blocks/{id}", answer(l.relate(l.Lobby.Block)))
	rt.Handle("DELETE /api/v1/lobby/blocks/{id}", answer(l.relate(l.Lobby.Unblock)))
	rt.Handle("POST /api/v1/lobby/reports", answer(l.complain))
}

// answer sends what a handler returns as JSON. A visitor who is changing something is enrolled first.
func answer[T any](handler func(*page.Visit) (T, error)) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if v.R.Method != http.MethodGet && v.R.Method != http.MethodHead {
			if err := v.Enrol(); err != nil {
				return err
			}
		}
		value, err := handler(v)
		if err != nil {
			return err
		}
		return v.JSON(value)
	}
}

func withBody[T any](act func(context.Context, string, T) (api.LobbyState, error)) func(*page.Visit) (api.LobbyState, error) {
	return func(v *page.Visit) (api.LobbyState, error) {
		var body T
		if err := v.ReadJSON(&body); err != nil {
			return api.LobbyState{}, err
		}
		return act(v.R.Context(), v.Player.ID, body)
	}
}

func withID(act func(context.Context, string, string) (api.LobbyState, error)) func(*page.Visit) (api.LobbyState, error) {
	return func(v *page.Visit) (api.LobbyState, error) {
		return act(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	}
}

func withCode[T any](find func(context.Context, string, string, string) (T, error)) func(*page.Visit) (T, error) {
	return func(v *page.Visit) (T, error) {
		return find(v.R.Context(), v.Player.ID, v.Address().String(), v.R.PathValue("code"))
	}
}

func (l Pages) relate(change func(context.Context, string, string) error) func(*page.Visit) (api.Circle, error) {
	return func(v *page.Visit) (api.Circle, error) {
		if err := change(v.R.Context(), v.Player.ID, v.R.PathValue("id")); err != nil {
			return api.Circle{}, err
		}
		return l.circle(v)
	}
}

func (l Pages) state(v *page.Visit) (api.LobbyState, error) {
	return l.Lobby.State(v.R.Context(), v.Player.ID)
}

func (l Pages) withdraw(v *page.Visit) (api.LobbyState, error) {
	return l.Lobby.Withdraw(v.R.Context(), v.Player.ID)
}

func (l Pages) search(v *page.Visit) (api.Challenges, error) {
	filter, err := readFilter(v.R.Form)
	if err != nil {
		return api.Challenges{}, err
	}
	return l.Lobby.Search(v.R.Context(), v.Player.ID, filter)
}

// circle takes the player's date from the query, and otherwise uses the date in UTC.
func (l Pages) circle(v *page.Visit) (api.Circle, error) {
	day, err := daily.Parse(cmp.Or(v.R.FormValue("date"), time.Now().UTC().Format(time.DateOnly)))
	if err != nil {
		return api.Circle{}, err
	}
	return l.Lobby.Circle(v.R.Context(), v.Player.ID, day)
}

// readFilter reads rated, region, band and friends.
func readFilter(query url.Values) (f api.ChallengeFilter, err error) {
	if rated, err := strconv.ParseBool(query.Get("rated")); err == nil {
		f.Rated = &rated
	}
	f.Region, f.Friends = query.Get("region"), query.Get("friends") == "true"
	f.Band, err = readBand(query.Get("band"))
	return f, err
}

// readBand reads a band such as 1400-1599, of which either end may be left out.
func readBand(band string) (api.Band, error) {
	low, high, _ := strings.Cut(band, "-")
	var ends [2]int
	for i, text := range []string{low, high} {
		end, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(text), "0"), 10, 32)
		if err != nil {
			return api.Band{}, reason.New("lobby.rating", "text", text)
		}
		ends[i] = int(end)
	}
	return api.Band{Min: ends[0], Max: ends[1]}, nil
}

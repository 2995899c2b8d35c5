package lobby

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// enrolled makes a guest of a visitor who is changing something.
var enrolled = page.Before((*page.Visit).Enrol)

func (l Pages) jsonRoutes(routes page.API) {
	page.Answer(routes, "GET /lobby", "getLobby", "Everything in the lobby that concerns the player", l.state)
	page.Receive(routes, "PATCH /lobby", "changeLobby", "Change the player's name, region or sharing", withBody(l, Lobby.Change), enrolled)
	page.Stream(routes, "GET /lobby/socket", "watchLobby", "Be present, and hear of changes", page.Socket{Server: api.LobbyUpdate{}}, l.socket,
		page.Query("board", "If present, the socket also says when the public challenges change."),
		page.Query("elsewhere", "If present, the player is online, but their own challenge is left to lapse."))
	page.Answer(routes, "GET /lobby/challenges", "searchChallenges", "The public challenges that the player could accept", l.search,
		page.Query("rated", "true or false."),
		page.Query("region", "One of "+strings.Join(account.Regions, ", ")+"."),
		page.Query("band", "The poster's rating, like 1400-1599. Either end may be left out."),
		page.Query("friends", "true keeps only the challenges of friends."))
	page.Answer(routes, "GET /lobby/codes/{code}", "findChallenge", "The challenge that has a code", withCode(l, Lobby.Find))
	page.Receive(routes, "PUT /lobby/challenge", "postChallenge", "Offer a match", withBody(l, Lobby.Post), enrolled)
	page.Answer(routes, "DELETE /lobby/challenge", "withdrawChallenge", "Take back the player's challenge", l.withdraw, enrolled)
	page.Answer(routes, "POST /lobby/challenges/{id}/accept", "acceptChallenge", "Turn a challenge into a match", withID(l, Lobby.Accept), enrolled)
	page.Answer(routes, "POST /lobby/challenges/{id}/decline", "declineChallenge", "Turn down a direct challenge", withID(l, Lobby.Decline), enrolled)
	page.Answer(routes, "POST /lobby/matches/{id}/rematch", "offerRematch", "Challenge a match's opponent on the same terms", withID(l, Lobby.Rematch), enrolled)
	page.Answer(routes, "POST /lobby/matches/{id}/again", "postAgain", "Post a public challenge on a match's terms", withID(l, Lobby.Again), enrolled)
}

func (l Pages) friendRoutes(routes page.API) {
	date := page.Query("date", "A date like 2026-12-25.")
	page.Answer(routes, "GET /lobby/players/{id}", "getPerson", "A player as the lobby shows them", withID(l, Lobby.Person))
	page.Answer(routes, "GET /lobby/friends", "getCircle", "The people whom the player knows", l.circle, date)
	page.Answer(routes, "GET /lobby/friend-codes/{code}", "findFriend", "The player who has a friend code", withCode(l, Lobby.FindFriend))
	page.Answer(routes, "PUT /lobby/friends/{id}", "befriend", "Send or accept a friend request", l.relate(Lobby.Befriend), date, enrolled)
	page.Answer(routes, "DELETE /lobby/friends/{id}", "unfriend", "End a friendship or a request", l.relate(Lobby.Unfriend), date, enrolled)
	page.Answer(routes, "PUT /lobby/blocks/{id}", "block", "Block a player", l.relate(Lobby.Block), date, enrolled)
	page.Answer(routes, "DELETE /lobby/blocks/{id}", "unblock", "Lift a block", l.relate(Lobby.Unblock), date, enrolled)
	page.Receive(routes, "POST /lobby/reports", "reportPlayer", "Report a player to the operator, with their match's last lines of chat", l.complain, enrolled)
}

func withBody[T any](l Pages, act func(Lobby, context.Context, string, T) (api.LobbyState, error)) func(*page.Visit, T) (api.LobbyState, error) {
	return func(v *page.Visit, body T) (api.LobbyState, error) {
		return act(l.Lobby(v), v.R.Context(), v.Player.ID, body)
	}
}

func withID[T any](l Pages, act func(Lobby, context.Context, string, string) (T, error)) func(*page.Visit) (T, error) {
	return func(v *page.Visit) (T, error) {
		return act(l.Lobby(v), v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	}
}

func withCode[T any](l Pages, find func(Lobby, context.Context, string, string, string) (T, error)) func(*page.Visit) (T, error) {
	return func(v *page.Visit) (T, error) {
		return find(l.Lobby(v), v.R.Context(), v.Player.ID, v.Address().String(), v.R.PathValue("code"))
	}
}

func (l Pages) relate(change func(Lobby, context.Context, string, string) error) func(*page.Visit) (api.Circle, error) {
	return func(v *page.Visit) (api.Circle, error) {
		if err := change(l.Lobby(v), v.R.Context(), v.Player.ID, v.R.PathValue("id")); err != nil {
			return api.Circle{}, err
		}
		return l.circle(v)
	}
}

func (l Pages) state(v *page.Visit) (api.LobbyState, error) {
	return l.Lobby(v).State(v.R.Context(), v.Player.ID)
}

func (l Pages) withdraw(v *page.Visit) (api.LobbyState, error) {
	return l.Lobby(v).Withdraw(v.R.Context(), v.Player.ID)
}

func (l Pages) search(v *page.Visit) (api.Challenges, error) {
	filter, err := readFilter(v.R.Form)
	if err != nil {
		return api.Challenges{}, err
	}
	return l.Lobby(v).Search(v.R.Context(), v.Player.ID, filter)
}

// circle takes the player's date from the query, and otherwise uses the date in UTC.
func (l Pages) circle(v *page.Visit) (api.Circle, error) {
	day, err := daily.Parse(cmp.Or(v.R.FormValue("date"), time.Now().UTC().Format(time.DateOnly)))
	if err != nil {
		return api.Circle{}, err
	}
	return l.Lobby(v).Circle(v.R.Context(), v.Player.ID, day)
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

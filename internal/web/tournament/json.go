package tournament

import (
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) jsonRoutes(routes page.API) {
	s := p.Tournaments
	page.Answer(routes, "GET /tournaments", "listTournaments", "The player's tournaments, and the listed ones that are not over",
		func(v *page.Visit) (tournament.Listing, error) { return s.List(v.R.Context(), v.Player.ID) })
	page.Receive(routes, "POST /tournaments", "createTournament", "Organise a Swiss tournament",
		func(v *page.Visit, terms tournament.Terms) (tournament.View, error) {
			return s.Create(v.R.Context(), v.Player.ID, terms)
		})
	page.Answer(routes, "GET /tournaments/{id}", "getTournament", "A tournament's table and boards, and the player's game", answer(s.View))
	page.Answer(routes, "PUT /tournaments/{id}/entry", "enterTournament", "Enter, and check in once that is open", answer(s.Enter))
	page.Answer(routes, "DELETE /tournaments/{id}/entry", "leaveTournament", "Withdraw from the rounds to come", answer(s.Withdraw))
	page.Answer(routes, "POST /tournaments/{id}/start", "startTournament", "Pair the first round, as the organiser", answer(s.Start))
	page.Answer(routes, "POST /tournaments/{id}/end", "endTournament", "Pair no more rounds, as the organiser", answer(s.End))
	page.Answer(routes, "DELETE /tournaments/{id}/entrants/{number}", "removeEntrant", "Remove a player for good, as the organiser",
		func(v *page.Visit) (tournament.View, error) { return answer(p.removal(v.R.PathValue("number")))(v) })
}

func answer(do deed) func(*page.Visit) (tournament.View, error) {
	return func(v *page.Visit) (tournament.View, error) {
		return do(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	}
}

package room

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/wordhall/wordhall/internal/reason"
)

// Results returns one of a room's games, counted from 1, as rows for a spreadsheet: a header, the players and any teams.
// With 0 it is the game that is in the room. Only a member may ask.
func (s Service) Results(ctx context.Context, id, player string, game int) ([][]string, error) {
	log, err := s.Store.Log(ctx, id)
	if err != nil {
		return nil, err
	}
	members, err := s.Store.Members(ctx, id)
	if err != nil {
		return nil, err
	}
	r, err := restore(s.Rulebooks, log, members, game)
	switch {
	case err != nil:
		return nil, err
	case !slices.ContainsFunc(members, func(m Member) bool { return m.Player == player }):
		return nil, ErrMissing
	case r.game == nil || game != 0 && game != r.games:
		return nil, reason.New("room.results.missing")
	}
	return r.results(), nil
}

func (r *Room) results() [][]string {
	header := []string{"place", "name", "team", "total"}
	for round := range r.roundsFinished() {
		header = append(header, fmt.Sprintf("round_%d_answer", round+1), fmt.Sprintf("round_%d_points", round+1))
	}
	rows := [][]string{header}
	add := func(name string, team int, t Tally, entry func(round int) string) {
		row := []string{strconv.Itoa(t.Place), name, "", strconv.Itoa(t.Score)}
		if team > 0 {
			row[2] = strconv.Itoa(team)
		}
		for round, points := range t.rounds {
			row = append(row, entry(round), strconv.Itoa(points))
		}
		rows = append(rows, row)
	}
	people, sides := r.standings()
	for _, p := range people {
		if !p.Presides {
			add(p.Name, p.Team, p.Tally, func(round int) string { return r.game.Entry(round, p.Seat) })
		}
	}
	for _, side := range sides {
		add("", side.Team, side.Tally, func(int) string { return "" })
	}
	return rows
}

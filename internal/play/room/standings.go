package room

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/play"
)

// Tally is how a player or a team stands. Equal scores share a place.
type Tally struct {
	Place int `json:"place"`
	Score int `json:"score"`
	// Gained is what the latest round gave.
	Gained int `json:"gained"`

	rounds []int
}

// Person is a member, as others see them.
type Person struct {
	Seat play.Seat `json:"seat"`
	Name string    `json:"name"`
	Team int       `json:"team,omitempty"`
	// Presides marks someone who takes no part in the game, and has no place.
	Presides bool `json:"presides,omitempty"`
	Tally
}

// Side is a team. In each round it scores what its best member did.
type Side struct {
	Team int `json:"team"`
	Tally
}

func (t *Tally) add(points int) {
	t.Score, t.Gained, t.rounds = t.Score+points, points, append(t.rounds, points)
}

// standings lists the members and the teams, best first. Someone who left keeps their points, and someone removed does not.
func (r *Room) standings() ([]Person, []Side) {
	var rounds [][]int
	if r.game != nil {
		rounds = r.game.Points()
	}
	people, presiding := []Person{}, []Person{}
	for seat, m := range r.members {
		p := Person{Seat: play.Seat(seat), Name: m.name, Team: m.team, Presides: !m.plays}
		for _, points := range rounds {
			if seat < len(points) {
				p.add(points[seat])
			} else {
				p.add(0)
			}
		}
		switch {
		case m.belongs() && p.Presides:
			presiding = append(presiding, p)
		case m.belongs() || m.gone == left && m.player != "" && p.Score > 0:
			people = append(people, p)
		}
	}
	sides := sidesOf(people, r.settings.Teams)
	rank(people, func(p *Person) *Tally { return &p.Tally })
	rank(sides, func(s *Side) *Tally { return &s.Tally })
	return append(people, presiding...), sides
}

func sidesOf(people []Person, teams int) []Side {
	sides := []Side{}
	for team := 1; team <= teams; team++ {
		mates := slices.DeleteFunc(slices.Clone(people), func(p Person) bool { return p.Team != team })
		if len(mates) == 0 {
			continue
		}
		side := Side{Team: team}
		for round := range mates[0].rounds {
			side.add(slices.MaxFunc(mates, func(a, b Person) int { return cmp.Compare(a.rounds[round], b.rounds[round]) }).rounds[round])
		}
		sides = append(sides, side)
	}
	return sides
}

func rank[T any](rows []T, tally func(*T) *Tally) {
	slices.SortStableFunc(rows, func(a, b T) int { return cmp.Compare(tally(&b).Score, tally(&a).Score) })
	for i := range rows {
		t := tally(&rows[i])
		if t.Place = i + 1; i > 0 && tally(&rows[i-1]).Score == t.Score {
			t.Place = tally(&rows[i-1]).Place
		}
	}
}

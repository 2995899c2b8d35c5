package room

import (
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// formTeams sets how many teams there are, and deals the players among them.
func (r *Room) formTeams(move Move) *reason.Reason {
	switch {
	case r.game != nil:
		return errPlaying
	case move.Team < 0 || move.Team == 1 || move.Team > MaxTeams:
		return reason.New("room.teams", "max", MaxTeams)
	case move.Team == r.settings.Teams:
		return nil
	}
	r.arrange(func(s *Settings) { s.Teams = move.Team })
	dealt := 0
	for seat, m := range r.members {
		if !m.belongs() || !m.plays {
			continue
		}
		e := Event{Type: placed, Seat: play.Seat(seat), Plays: true}
		if move.Team > 0 {
			e.Team = 1 + dealt%move.Team
		}
		r.emit(e)
		dealt++
	}
	return nil
}

// joinTeam moves a member. Once a game has begun only the host may, since a player's points go with them.
func (r *Room) joinTeam(sender, seat play.Seat, team int) *reason.Reason {
	switch {
	case sender != r.host && seat != sender:
		return errNotHost
	case sender != r.host && r.game != nil:
		return errPlaying
	case !r.members.has(seat) || !r.members[seat].plays:
		return errNoMember
	case team < 1 || team > r.settings.Teams:
		return reason.New("room.team")
	}
	r.emit(Event{Type: placed, Seat: seat, Plays: true, Team: team})
	return nil
}

// smallestTeam is where a newcomer goes, or 0 if there are no teams.
func (ms roster) smallestTeam(teams int) (smallest int) {
	fewest := maxMembers
	for team := 1; team <= teams; team++ {
		if size := ms.count(func(m *member) bool { return m.team == team }); size < fewest {
			smallest, fewest = team, size
		}
	}
	return smallest
}

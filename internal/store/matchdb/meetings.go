package matchdb

import "time"

// Meetings is each match between two people, from the side of either.
const Meetings = ` seats mine
	JOIN seats theirs ON theirs.match_id = mine.match_id AND theirs.seat <> mine.seat AND theirs.level = ''
	JOIN matches ON matches.id = mine.match_id `

// DayBefore bounds the look for a pair's rated matches, and for a live match: one unfinished after a day was abandoned.
func DayBefore(at time.Time) int64 { return at.Add(-24 * time.Hour).UnixMilli() }

// Playing is the condition that a player has a live match against a person. Its arguments are SQL.
func Playing(player, since string) string {
	return "EXISTS (SELECT 1 FROM" + Meetings + "WHERE mine.player_id = " + player + " AND mine.created_at > " + since + " AND ending IS NULL)"
}

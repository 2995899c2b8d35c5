package matchdb

import "time"

// Meetings is each match between two people, from the side of either.
const Meetings = ` seats mine
	JOIN seats theirs ON theirs.match_id = mine.match_id AND theirs.seat <> mine.seat AND theirs.level = ''
	JOIN matches ON matches.id = mine.match_id `

// DayBefore bounds the look for a pair's rated matches, and for a live match: one unfinished after a day was abandoned.
func DayBefore(at time.Time) int64 { return at.Add(-24 * time.Hour).UnixMilli() }

// InPlay is the condition that a match, whose id is SQL, has no result. It is for a query that starts from one player.
// Given a plain "ending IS NULL", PostgreSQL may plan on a quiet server to read every live match, and keep that plan in a rush.
func InPlay(id string) string {
	return "(SELECT ending FROM matches asked WHERE asked.id = " + id + ") IS NULL"
}

// Playing is the condition that a player has a live match against a person. Its arguments are SQL.
func Playing(player, since string) string {
	return "EXISTS (SELECT 1 FROM" + Meetings + "WHERE mine.player_id = " + player + " AND mine.created_at > " + since + " AND " + InPlay("mine.match_id") + ")"
}

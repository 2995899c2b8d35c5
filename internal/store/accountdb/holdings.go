package accountdb

// holding is a column that names a player. It says what becomes of a guest's
// rows when they join an account, and what an export shows of them.
type holding struct {
	table, column string
	// merge is nil for rows that end with the guest.
	merge mergeRule
	// export lists what to select, and is empty for rows that the player may not see.
	export string
}

// holdings has every column that references players. A test compares it with the schema.
var holdings = []holding{
	{"sessions", "player_id", nil, "expires_at"},
	{"passes", "player_id", nil, "email, expires_at"},
	{"identities", "player_id", nil, "provider, subject, label, created_at"}, // a guest has none

	{"removals", "player_id", nil, ""},
	{"removals", "heir_id", nil, ""},

	{"seats", "player_id", inSteps, "match_id, seat, level, name, score, admits_watchers, created_at"},
	{"rooms", "owner_id", moveUnless("FALSE"), "id, code, rules, closed_at"},
	{"room_members", "player_id", moveUnless(clash("room_id")), "room_id, seat, name, gone"},
	{"seen", "player_id", inSteps, "kind, item, seen_at"},
	{"arena_dailies", "player_id", moveUnless(clash("day")), "day, match_id, on_day, score, points"},
	{"game_links", "player_id", moveUnless("FALSE"), "code, match_id, rules, deals, score, withdrawn, created_at"},
	{"link_takers", "player_id", moveUnless(clash("code")), "code, match_id"},

	// A word's exact difficulty would give it away as surely as its letters.
	{"fives_games", "player_id", mergeFivesGames, `id, kind, day, CASE WHEN attempts > 0 THEN word END AS word, guesses, hard, attempts,
		CASE WHEN attempts > 0 THEN difficulty END AS difficulty, tier, skill, played_at, offline, rules`},
	{"race_links", "player_id", moveUnless(clash("source")), "code, source, deal, created_at"},
	{"race_takers", "player_id", moveUnless(clash("code")), "code, match_id"},
	{"fives_bests", "player_id", mergeFivesBests, "kind, worth"},
	{"cryptic_results", "player_id", moveUnless(clash("day")), "day, play_id, solved, hints, letters, seconds, on_day, place, recorded_at"},
	{"met_words", "player_id", inSteps, "game, word, source, ref, number, clue, met_at"},

	{"training_cards", "player_id", inSteps, "kind, item, record, trained, streak, due_at"},
	{"training_days", "player_id", inSteps, "day, kind, earned_as, rounds, worth, available"},
	{"training_sessions", "player_id", moveUnless(clash()), "id, moves, record, finished_at"},

	// Rating changes come first, while the account's standing is still its own.
	{"rating_changes", "player_id", moveUnless(accountIsRated), "match_id, seat, rating_before, rating_after, games, created_at"},
	{"standings", "player_id", mergeStandings, "rating, games, idle_since, week, week_gain, region, unlisted, warnings, banned"},
	{"integrity", "player_id", nil, ""}, // merged with the standing; even the frozen evidence would show a shadow ban
	{"pool_ratings", "player_id", moveUnless(clash("pool")), "pool, rating, games, history"},
	{"arena_totals", "player_id", moveUnless(clash("earned_as")), "earned_as, wins, losses, draws, words, letters, targets, exact, solved, buzz_millis"},

	// What others have done about a player is theirs, and is not exported.
	{"blocks", "player_id", moveUnless(clash("blocked_id"), "blocked_id = $2"), "blocked_id, created_at"},
	{"blocks", "blocked_id", moveUnless(clash("player_id"), "player_id = $2"), ""},
	{"friends", "player_id", moveUnless(clash("friend_id"), "friend_id = $2"), "player_id, friend_id, created_at"},
	{"friends", "friend_id", moveUnless(clash("player_id"), "player_id = $2"), "player_id, friend_id, created_at"},
	{"reports", "player_id", mergeReports, "match_id, reported_id, cause, chat, created_at"},
	{"reports", "reported_id", moveUnless("player_id = $2"), ""},

	{"challenges", "player_id", nil, `id, code, status, audience, invited_id, terms, rematch, rated, region,
		rating, min_rating, max_rating, created_at, expires_at`},
	{"challenges", "invited_id", moveUnless("player_id = $2"), ""},
	{"presence", "player_id", nil, "expires_at"},
	{"friend_codes", "player_id", moveUnless(clash()), "code"},

	{"tournament_organisers", "player_id", moveUnless(clash("tournament_id")), "tournament_id, title"},
	{"tournament_entrants", "player_id", moveUnless(clash("tournament_id")), "tournament_id, number, checked_in, leaving"},

	{"uplinks", "player_id", moveUnless(clash("server")), ""}, // a token, and a copy of what that server exports
	{"uplink_matches", "player_id", inSteps, "match_id, record, log, created_at"},
	{"uplink_dailies", "player_id", nil, "server, game, day, record"},
}

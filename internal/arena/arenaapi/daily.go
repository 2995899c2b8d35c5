package arenaapi

// DailyTry is a player's one try at a day's Daily Arena.
type DailyTry struct {
	// Day is the Daily Arena's number: 1 on 2026-12-01.
	Day int `json:"day"`
	// State is "unplayed", "playing" or "finished".
	State string `json:"state"`
	Match string `json:"match,omitempty"`
	// Score is 0 until it is finished.
	Score int `json:"score"`
}

// DailyTries are a player's tries, the earliest day first.
type DailyTries struct {
	Days []DailyTry `json:"days"`
}

// DailyStanding is a try, the player's streak and, once it is finished, how it compares.
type DailyStanding struct {
	DailyTry
	// Most is the most that the day offered.
	Most       int `json:"most,omitempty"`
	Percentile int `json:"percentile,omitempty"`
	// Estimated says that the percentile is among the computer's levels, because under 20 people have played.
	Estimated bool `json:"estimated,omitempty"`
	Streak    int  `json:"streak"`
}

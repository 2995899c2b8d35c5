package rating

import "time"

// Flag is a player who has been warned, shadow-banned or banned, as an operator sees them.
type Flag struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Games  int    `json:"games"`
	// Integrity is the score, from 100 down to 0.
	Integrity    int  `json:"integrity"`
	Warnings     int  `json:"warnings"`
	ShadowBanned bool `json:"shadow_banned"`
	Banned       bool `json:"banned"`
}

// Flag describes the record to an operator.
func (r Record) Flag(player, name string) Flag {
	return Flag{
		Player: player, Name: name, Rating: r.Rating, Games: r.Games, Banned: r.Banned,
		Integrity: r.Integrity.Score(), Warnings: r.Integrity.Warnings, ShadowBanned: r.Integrity.Shadowed,
	}
}

// Report is a complaint about a player, as an operator sees it. It has no match if the
// two never played, and neither id nor name for a player who has since deleted their account.
type Report struct {
	Match        string `json:"match"`
	Reporter     string `json:"reporter"`
	ReporterName string `json:"reporter_name"`
	Reported     string `json:"reported"`
	ReportedName string `json:"reported_name"`
	// Cause is abuse, cheating or name.
	Cause string     `json:"cause"`
	Chat  []ChatLine `json:"chat"`
	At    time.Time  `json:"at"`
}

// ChatLine is something said in a reported match. From is reporter or reported.
type ChatLine struct {
	From string `json:"from"`
	Text string `json:"text"`
}

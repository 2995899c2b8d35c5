package integrity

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

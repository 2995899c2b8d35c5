package api

// Presence is where a friend is. One who has chosen to be invisible is always Offline.
type Presence string

// Online is on any page, and InMatch is playing another person.
const (
	Offline Presence = "offline"
	Online  Presence = "online"
	InMatch Presence = "playing"
)

// Friend is a player who has agreed to be one.
type Friend struct {
	Person
	Presence Presence `json:"presence"`
	// Dailies is empty unless both friends share theirs.
	Dailies []DailyResult `json:"dailies,omitempty"`
}

// DailyResult is how someone finished a daily puzzle. It spoils nothing.
type DailyResult struct {
	// Game is "arena", "fives" or "cryptic".
	Game   string `json:"game"`
	Solved bool   `json:"solved"`
	// Count is the score in the Daily Arena, the guesses made in Fives, or the hints and letters taken in the Daily Cryptic.
	Count int `json:"count"`
}

// Circle is the people whom a player knows.
type Circle struct {
	// Code lets others send the player a request. It is empty until the player has a name.
	Code    string   `json:"code"`
	Friends []Friend `json:"friends"`
	// Asking have sent the player a request, and Asked have been sent one.
	Asking []Person `json:"asking"`
	Asked  []Person `json:"asked"`
	// Met are recent opponents who are in none of the other lists.
	Met     []Person `json:"met"`
	Blocked []Person `json:"blocked"`
}

// Complaint reports a player to the server's operator.
type Complaint struct {
	Player string `json:"player"`
	// Match is one that the two played. It defaults to their latest, if they have met.
	Match string `json:"match,omitempty"`
	// Cause is abuse, cheating or name.
	Cause string `json:"cause"`
}

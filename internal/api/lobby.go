package api

import (
	"encoding/json"
	"time"
)

// Person is a player as the lobby shows them. Name is empty until they pick one.
type Person struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Avatar      string `json:"avatar"`
	Colour      string `json:"colour"`
	Rating      int    `json:"rating"`
	Provisional bool   `json:"provisional"`
	// Private says that the rating is kept from this viewer, and so is given as 0.
	Private bool `json:"private,omitempty"`
}

// Audience says who may accept a challenge.
type Audience string

// Public is anyone, ByCode whoever is given the code, and Direct one player.
// Nearest is Play now: the lobby itself finds an opponent, from a range of ratings that widens with the wait.
const (
	Public  Audience = "public"
	ByCode  Audience = "code"
	Direct  Audience = "direct"
	Nearest Audience = "now"
)

// Band is a range of ratings that includes its ends. An end that is 0 is open.
type Band struct {
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
}

// Holds reports whether the rating is in the band.
func (b Band) Holds(rating int) bool { return rating >= b.Min && (b.Max == 0 || rating <= b.Max) }

// Terms are what a challenge offers. When posting, anything left out takes its
// default: public, unrated, the standard order, and the player's own region, clock and spelling.
type Terms struct {
	Audience Audience `json:"audience,omitempty"`
	// To is the id of the player whom a Direct challenge is for.
	To string `json:"to,omitempty"`
	// Game names the game, which is the Arena unless given. Options are its rules, in its own terms.
	Game    string          `json:"game,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`
	Region  string          `json:"region,omitempty"`
	// Range is the ratings that may accept. It does not bind the player of a Direct challenge.
	Range Band `json:"range"`
}

// Rated reports whether the match would move ratings.
func (t Terms) Rated() bool {
	var rules struct{ Rated bool }
	return json.Unmarshal(t.Options, &rules) == nil && rules.Rated
}

// ChallengeStatus is how far a challenge has come.
type ChallengeStatus string

// Lapsed is a challenge whose poster has gone. One by code opens again if they are soon back.
const (
	Open     ChallengeStatus = "open"
	Taken    ChallengeStatus = "taken"
	Declined ChallengeStatus = "declined"
	Lapsed   ChallengeStatus = "lapsed"
)

// Challenge is an offer of a match.
type Challenge struct {
	ID string `json:"id"`
	// Code is given only to the poster, and to whoever already has it.
	Code   string          `json:"code,omitempty"`
	Status ChallengeStatus `json:"status"`
	From   Person          `json:"from"`
	Terms
	Rematch bool      `json:"rematch"`
	Posted  time.Time `json:"posted"`
}

// ChallengeFilter narrows a search of the public challenges. Its zero value narrows nothing.
type ChallengeFilter struct {
	Rated  *bool  `json:"rated,omitempty"`
	Region string `json:"region,omitempty"`
	// Band is the poster's rating.
	Band    Band `json:"band"`
	Friends bool `json:"friends,omitempty"`
}

// Challenges are those that the player could accept, the longest waiting first.
type Challenges struct {
	Challenges []Challenge `json:"challenges"`
}

// LobbyState is everything in the lobby that concerns one player.
type LobbyState struct {
	You    Person `json:"you"`
	Region string `json:"region"`
	// RegionChosen says that the player has settled their region, if only on none, so that it is not to be guessed.
	RegionChosen bool `json:"region_chosen,omitempty"`
	ShareDailies bool `json:"share_dailies"`
	// MustSignIn says that rated play is closed to the player until they do.
	MustSignIn bool `json:"must_sign_in"`
	// Challenge is the player's latest, and Invited whom it is for if it is Direct.
	Challenge *Challenge `json:"challenge,omitempty"`
	Invited   *Person    `json:"invited,omitempty"`
	// OfferComputer says that Play now has found nobody for 20 seconds. It goes on looking.
	OfferComputer bool `json:"offer_computer,omitempty"`
	// Invitations are the open Direct challenges to the player.
	Invitations []Challenge `json:"invitations"`
	// Requests counts the friend requests that await an answer.
	Requests int `json:"requests"`
	// Match is the player's unfinished match against another person.
	Match *LiveMatch `json:"match,omitempty"`
}

// LiveMatch is an unfinished match between two people.
type LiveMatch struct {
	ID       string `json:"id"`
	Game     string `json:"game"`
	Opponent Person `json:"opponent"`
	Begun    bool   `json:"begun"`
	// TimeLeft is given while the player is away from the match: the milliseconds until
	// they forfeit it if it is rated, and otherwise until the opponent may claim it.
	TimeLeft *int64 `json:"time_left,omitempty"`
}

// LobbyChange alters what the lobby knows of the player. What is left out stays as it is.
type LobbyChange struct {
	Name   string `json:"name,omitempty"`
	Region string `json:"region,omitempty"`
	// NoRegion chooses to have none. RegionGuess counts only for a player who has none and has made no choice.
	NoRegion     bool   `json:"no_region,omitempty"`
	RegionGuess  string `json:"region_guess,omitempty"`
	ShareDailies *bool  `json:"share_dailies,omitempty"`
}

// Attention is where a player is while they hold the lobby's socket. Any but InLobby is a word in the socket's query.
type Attention string

// Only a player AtBoard hears of the public challenges. One who is Elsewhere is present, but lets their own challenge lapse.
const (
	InLobby   Attention = ""
	AtBoard   Attention = "board"
	Elsewhere Attention = "elsewhere"
)

// LobbyUpdateType names what a [LobbyUpdate] says.
type LobbyUpdateType string

// A client sends nothing on the lobby's socket. It is present for as long as it answers pings.
const (
	// StateChanged carries the player's state. The first update on a socket is one.
	StateChanged LobbyUpdateType = "state"
	// BoardChanged says that a search, or the activity, may now give another answer, and FriendsChanged says so of the friends.
	BoardChanged   LobbyUpdateType = "board"
	FriendsChanged LobbyUpdateType = "friends"
	// Beat comes every few seconds, so that a client can tell a quiet socket from a dead one.
	Beat LobbyUpdateType = "beat"
)

// LobbyUpdate is what the server sends on the lobby's socket.
type LobbyUpdate struct {
	Type  LobbyUpdateType `json:"type"`
	State *LobbyState     `json:"state,omitempty"`
}

// Landing answers a lobby form that was sent with "Accept: application/json", in place of a redirect.
type Landing struct {
	Path string `json:"path"`
}

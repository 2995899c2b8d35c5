package main

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/teaser"
	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// operation is one route, with a value of each type that it takes and gives. The names
// after a route's "?" are its query's, and one that ends in "!" is required.
type operation struct {
	route, id, summary string
	in, out            any
}

// The answers that are not one named type as JSON.
type (
	object struct{}
	socket struct{ request, update any }
	lines  struct{ first, rest any }
)

var queries = map[string]string{
	"band":      "The poster's rating, like 1400-1599. Either end may be left out.",
	"board":     "If present, the socket also says when the public challenges change.",
	"date":      "A date like 2026-12-25.",
	"elsewhere": "If present, the player is online, but their own challenge is left to lapse.",
	"friends":   "true keeps only the challenges of friends.",
	"game":      "arena, fives or cryptic.",
	"page":      "A page's number, from 1. One out of range gives the nearest.",
	"pack":      "The name of an added dictionary, in place of the built-in words.",
	"parts":     "If present, the socket sends only the parts of the view that have changed.",
	"rated":     "true or false.",
	"region":    "africa, asia, europe, north-america, oceania or south-america.",
	"search":    "Text to find in a word, its definition or its clue.",
}

var areas = []struct {
	name       string
	operations []operation
}{
	{"Server", []operation{
		{"GET /server", "getServer", "The program's version and the revisions that it serves", nil, api.Server{}},
		{"GET /openapi.json", "getDescription", "This description", nil, object{}},
		{"POST /crashes", "sendCrash", "Send an app's crash report", crash.Report{}, object{}},
		{"POST /crashes/script", "sendScriptError", "Report an error in a page's script", api.ScriptError{}, object{}},
	}},
	{"Accounts", []operation{
		{"POST /guests", "createGuest", "Make a guest", api.NewGuest{}, api.Session{}},
		{"GET /sign-in", "getWays", "The ways to sign in", nil, account.Ways{}},
		{"POST /sign-in/mail", "sendMail", "Mail a link and a code", api.MailRequest{}, account.Ticket{}},
		{"GET /sign-in/link/{token}", "getLinkOwner", "The address that a link would sign in as", nil, api.LinkOwner{}},
		{"POST /sign-in/link", "enterByLink", "Spend a mailed link", api.MailLink{}, api.Session{}},
		{"POST /sign-in/code", "enterByCode", "Spend a mailed code", api.MailCode{}, api.Session{}},
		{"POST /sign-in/provider", "departForProvider", "Begin a sign-in by OpenID Connect", nil, account.Departure{}},
		{"POST /sign-in/callback", "enterByProvider", "Finish a sign-in by OpenID Connect", account.Return{}, api.Session{}},
		{"POST /sign-in/transfer", "enterByTransfer", "Spend a transfer code", api.TransferCode{}, api.Session{}},
		{"GET /me", "getMe", "The player", nil, api.Me{}},
		{"DELETE /me", "deleteMe", "Delete the player for good", nil, object{}},
		{"GET /me/account", "getAccount", "What the account holds, in brief", nil, account.Summary{}},
		{"GET /me/export", "exportMe", "Everything held about the player", nil, account.Export{}},
		{"POST /me/transfer", "createTransfer", "Make a transfer code", nil, account.Transfer{}},
		{"POST /me/sign-out", "signOut", "End this session, or all of them", api.SignOut{}, object{}},
		{"PUT /settings/sound", "setSound", "Change the volumes that are sent", account.Sound{}, account.Sound{}},
		{"PUT /settings/keys", "setKeys", "Change the Arena shortcuts that are sent", account.Keys{}, account.Keys{}},
		{"DELETE /settings/keys", "resetKeys", "Go back to the standard shortcuts", nil, account.Keys{}},
		{"PUT /settings/emotes", "setEmotes", "Show or hide emotes", api.EmoteSetting{}, api.EmoteSetting{}},
	}},
	{"Lobby", []operation{
		{"GET /lobby", "getLobby", "Everything in the lobby that concerns the player", nil, api.LobbyState{}},
		{"PATCH /lobby", "changeLobby", "Change the player's name, region or sharing", api.LobbyChange{}, api.LobbyState{}},
		{"GET /lobby/socket?board&elsewhere", "watchLobby", "Be present, and hear of changes", nil, socket{update: api.LobbyUpdate{}}},
		{"GET /lobby/challenges?rated&region&band&friends", "searchChallenges", "The public challenges that the player could accept", nil, api.Challenges{}},
		{"GET /lobby/codes/{code}", "findChallenge", "The challenge that has a code", nil, api.Challenge{}},
		{"PUT /lobby/challenge", "postChallenge", "Offer a match", api.Terms{}, api.LobbyState{}},
		{"DELETE /lobby/challenge", "withdrawChallenge", "Take back the player's challenge", nil, api.LobbyState{}},
		{"POST /lobby/challenges/{id}/accept", "acceptChallenge", "Turn a challenge into a match", nil, api.LobbyState{}},
		{"POST /lobby/challenges/{id}/decline", "declineChallenge", "Turn down a direct challenge", nil, api.LobbyState{}},
		{"POST /lobby/matches/{id}/rematch", "offerRematch", "Challenge a match's opponent on the same terms", nil, api.LobbyState{}},
		{"POST /lobby/matches/{id}/again", "postAgain", "Post a public challenge on a match's terms", nil, api.LobbyState{}},
	}},
	{"Friends", []operation{
		{"GET /lobby/players/{id}", "getPerson", "A player as the lobby shows them", nil, api.Person{}},
		{"GET /lobby/friends?date", "getCircle", "The people whom the player knows", nil, api.Circle{}},
		{"GET /lobby/friend-codes/{code}", "findFriend", "The player who has a friend code", nil, api.Person{}},
		{"PUT /lobby/friends/{id}?date", "befriend", "Send or accept a friend request", nil, api.Circle{}},
		{"DELETE /lobby/friends/{id}?date", "unfriend", "End a friendship or a request", nil, api.Circle{}},
		{"PUT /lobby/blocks/{id}?date", "block", "Block a player", nil, api.Circle{}},
		{"DELETE /lobby/blocks/{id}?date", "unblock", "Lift a block", nil, api.Circle{}},
		{"POST /lobby/reports", "reportPlayer", "Report a player to the operator, with their match's last lines of chat", api.Complaint{}, object{}},
	}},
	{"Ratings", []operation{
		{"GET /profile", "getOwnProfile", "The player's own profile", nil, rating.Profile{}},
		{"PATCH /profile", "editProfile", "Change the bio, region or privacy flags", api.ProfileEdit{}, rating.Profile{}},
		{"GET /players/{id}", "getProfile", "A player's profile", nil, rating.Profile{}},
		{"GET /leaderboards/{scope}?region", "getLeaderboard", "A top 100: global, regional, friends or weekly", nil, rating.Leaderboard{}},
	}},
	{"Arena", []operation{
		{"GET /matches", "listMatches", "The player's latest 50 matches", nil, arenaapi.Matches{}},
		{"POST /matches", "createMatch", "Make a match against the computer, or Practice", arenaapi.NewMatch{}, arenaapi.CreatedMatch{}},
		{"GET /matches/{id}/socket?parts", "joinMatch", "Take the player's seat", nil, socket{remote.Request{}, remote.Update{}}},
		{"GET /matches/{id}/log", "getLog", "A finished match's decision log", nil, lines{match.Header{}, match.Event{}}},
		{"GET /matches/{id}/ratings", "getRatingChanges", "What a match did to its players' ratings", nil, arenaapi.RatingChanges{}},
		{"POST /teasers/next", "nextTeaser", "The player's next teaser", nil, teaser.Teaser{}},
		{"POST /origins/next?pack", "nextOrigin", "The player's next word origin", nil, glossary.Card{}},
		{"GET /words/{word}?pack", "getMeaning", "A word's definition", nil, api.Meaning{}},
	}},
	{"Fives", []operation{
		{"POST /fives/games", "dealFives", "Open a day's game, or one of after-play", fivesapi.Deal{}, fives.View{}},
		{"GET /fives/games/{id}", "getFives", "A game", nil, fives.View{}},
		{"POST /fives/games/{id}/guesses", "guessFives", "Play a word", fivesapi.Guess{}, fives.View{}},
		{"GET /fives/games/{id}/result", "getFivesResult", "A finished game's result", nil, fives.Result{}},
		{"GET /fives/games/{id}/analysis", "getFivesAnalysis", "A finished game's analysis", nil, fives.Analysis{}},
		{"GET /fives/days", "listFivesDays", "The player's archive", nil, fivesapi.Days{}},
		{"GET /fives/day?date!", "getFivesDay", "How the player did on a day", nil, fives.DailyResult{}},
		{"GET /fives/statistics?date!", "getFivesStatistics", "The player's statistics, as of their date", nil, fives.Statistics{}},
		{"GET /fives/standings?date!", "getFivesStandings", "The player's standing in each kind of streak", nil, fivesapi.Standings{}},
		{"POST /fives/computer", "getComputerTurn", "The computer's guess in a position", fivesapi.Position{}, fives.Turn{}},
		{"PUT /fives/offline", "reportFives", "Add a game played in an app, which counts in nobody else's figures", fives.OfflineGame{}, fives.Crowd{}},
		{"PUT /fives/settings", "setFivesSettings", "Change the settings that are sent", account.Fives{}, account.Fives{}},
	}},
	{"Word list", []operation{
		{"GET /word-list?search&game&page", "listWords", "The words that the player has met, newest first", nil, wordlist.Page{}},
		{"DELETE /word-list/{game}/{word}", "removeWord", "Take a word off the player's list", nil, object{}},
	}},
	{"Daily Cryptic", []operation{
		{"GET /cryptic/results", "listCrypticResults", "The player's results", nil, crypticapi.Results{}},
		{"POST /cryptic/results", "addCrypticResults", "Add results, and get all of the player's", crypticapi.Results{}, crypticapi.Results{}},
		{"PUT /cryptic/offline", "reportCryptic", "Add a result from an app, which counts in nobody else's figures", crypticapi.Result{}, crypticapi.Standing{}},
		{"GET /cryptic/standings/{date}", "getCrypticStanding", "Where the player falls among a day's finishers", nil, crypticapi.Standing{}},
	}},
}

// Package account knows who is playing: players, their settings, and the
// sessions that tie a browser to one of them.
package account

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/reason"
)

// The most characters that a name and a bio may have.
const (
	MaxName = 24
	MaxBio  = 280
)

// Regions are the continents that a player or a challenge may belong to.
var Regions = []string{"africa", "asia", "europe", "north-america", "oceania", "south-america"}

// Avatars and Colours are what a player may pick from. The first of each is the default.
var (
	Avatars = []string{"star", "moon", "bolt", "leaf", "heart", "crown", "gem", "drop"}
	Colours = []string{"sky", "mint", "gold", "coral", "rose", "lilac"}
)

// Player is one person. ID is empty for a visitor who has not yet done anything worth keeping.
type Player struct {
	ID string
	// Name is empty until the player picks one.
	Name   string
	Avatar string
	Colour string
	Bio    string
	// Region is one of Regions, or empty until it has been guessed or chosen.
	Region string
	// SignedIn says that an email address or an outside account leads to this player.
	SignedIn bool
	Settings Settings
}

// Privacy is what a player keeps from others, or offers them.
type Privacy struct {
	// Unlisted keeps the player off leaderboards, and Private hides their profile from all but friends.
	Unlisted bool `json:"unlisted"`
	Private  bool `json:"private"`
	// Invisible hides from friends that the player is online.
	Invisible bool `json:"invisible"`
	// ShareDailies shows the day's results to friends who share theirs.
	ShareDailies bool `json:"share_dailies"`
}

// Settings are a player's preferences. They are stored as JSON and read over
// the defaults, so a setting added later starts at its default for everyone.
type Settings struct {
	// Language is that of the interface, or empty to follow the browser.
	Language   string           `json:"language"`
	Spelling   lexicon.Spelling `json:"spelling"`
	Pack       string           `json:"pack"`
	Teasers    bool             `json:"teasers"`
	Origins    bool             `json:"origins"`
	Remarks    bool             `json:"remarks"`
	Sound      Sound            `json:"sound"`
	Haptics    bool             `json:"haptics"`
	Display    Display          `json:"display"`
	Keys       Keys             `json:"keys"`
	Privacy    Privacy          `json:"privacy"`
	HideEmotes bool             `json:"hide_emotes"`
	// RegionChosen says that the player has settled their region, if only on none.
	RegionChosen bool `json:"region_chosen,omitempty"`
	// Telemetry lets crash reports leave the player's machine.
	Telemetry bool `json:"telemetry"`
	// Level, Order and Clock are the last choices made at the Arena's set-up.
	Level string `json:"level"`
	Order string `json:"order"`
	Clock string `json:"clock"`
	// Seconds, Large and Junior are the last rule options, as a match has them.
	Seconds int    `json:"seconds,omitempty"`
	Large   string `json:"large,omitempty"`
	Junior  bool   `json:"junior,omitempty"`
	Fives   Fives  `json:"fives"`
}

// Fives holds how a player likes to play that game.
type Fives struct {
	// Hard makes every guess use the letters revealed so far.
	Hard bool `json:"hard"`
	// CoverHints keeps a hint covered until it is tapped.
	CoverHints bool `json:"cover_hints"`
}

// Sound holds each channel's volume, from 0 to 100.
type Sound struct {
	Muted   bool `json:"muted"`
	Clock   int  `json:"clock"`
	Tiles   int  `json:"tiles"`
	Results int  `json:"results"`
}

// Visitor returns a player with every default and no ID.
func Visitor() Player {
	return Player{Avatar: Avatars[0], Colour: Colours[0], Settings: Settings{
		Spelling: lexicon.UK, Teasers: true, Origins: true, Remarks: true,
		Sound: Sound{Clock: 50, Tiles: 70, Results: 80}, Haptics: true,
		Display: standardDisplay, Keys: StandardKeys,
		Level: "match-me", Order: "standard", Clock: "first-tile",
	}}
}

// tidy normalises the player's name, and refuses anything outside what is on offer.
func (p *Player) tidy() error {
	p.Name, p.Bio = Plain(p.Name), Plain(p.Bio)
	sound := p.Settings.Sound
	switch {
	case utf8.RuneCountInString(p.Name) > MaxName:
		return reason.New("account.name-long", "max", MaxName)
	case utf8.RuneCountInString(p.Bio) > MaxBio:
		return reason.New("account.bio-long", "max", MaxBio)
	case lexicon.Censor(p.Bio) != p.Bio:
		return reason.New("account.bio-barred")
	case p.Region != "" && !slices.Contains(Regions, p.Region):
		return reason.New("account.region")
	case lexicon.Censor(p.Name) != p.Name:
		return reason.New("account.name-barred")
	case !slices.Contains(Avatars, p.Avatar) || !slices.Contains(Colours, p.Colour):
		return reason.New("account.avatar")
	case p.Settings.Spelling != lexicon.UK && p.Settings.Spelling != lexicon.US:
		return reason.New("setup.spelling")
	case min(sound.Clock, sound.Tiles, sound.Results) < 0 || max(sound.Clock, sound.Tiles, sound.Results) > 100:
		return reason.New("account.volume")
	case p.Settings.Language != "" && !messages.Offers(p.Settings.Language):
		return reason.New("account.language")
	case !p.Settings.Display.onOffer():
		return reason.New("account.display")
	}
	return p.Settings.Keys.check()
}

// Plain makes typed text one line, without the control characters that could disturb what stands beside it.
func Plain(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, norm.NFC.String(text))
	return strings.Join(strings.Fields(text), " ")
}

package live

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

const (
	maxChat    = 280
	chatBurst  = 5
	chatWindow = 10 * time.Second
)

// Voice is when someone last spoke, oldest first. Its zero value has said nothing.
type Voice [chatBurst]time.Time

// Say checks a request to chat or to make an emote, and returns its line, fit to be shown.
func (v *Voice) Say(r Request, seat play.Seat, at time.Time) (ChatLine, *reason.Reason) {
	line := ChatLine{Seat: seat, Text: account.Plain(r.Text)}
	switch {
	case r.Type == Emote && !slices.Contains(Emotes, r.Text):
		return line, reason.New("chat.emote", "emotes", strings.Join(Emotes, ", "))
	case line.Text == "":
		return line, reason.New("chat.empty")
	case utf8.RuneCountInString(line.Text) > maxChat:
		return line, reason.New("chat.long", "max", maxChat)
	case at.Sub(v[0]) < chatWindow:
		return line, reason.New("chat.rate", "lines", chatBurst, "seconds", chatWindow.Seconds())
	}
	*v = Voice(append(v[1:], at))
	if line.Text = lexicon.Censor(line.Text); r.Type == Emote {
		line.Text, line.Emote = "", r.Text
	}
	return line, nil
}

func (t *table) say(r request) *reason.Reason {
	if why := t.hush(); why != nil {
		return why
	}
	seat := r.line.viewer.Seat
	voice := t.voices[seat]
	line, why := voice.Say(r.Request, seat, r.arrived)
	if why != nil {
		return why
	}
	if t.voices == nil {
		t.voices = map[play.Seat]Voice{}
	}
	t.voices[seat] = voice
	t.hall.transcripts.add(t.id, t.players(), line)
	reaches := t.earshot(r.line.ticket.Player)
	for _, listener := range t.lines {
		if listener.viewer.Role == play.Player && reaches(listener.ticket.Player) {
			t.send(listener, Update{Type: Said, Chat: []ChatLine{line}})
		}
	}
	return nil
}

// earshot tells whom a player hears and is heard by. The store is asked afresh for each line
// of chat, so that a block acts at once on whichever node it was made, but only once for all who listen.
func (t *table) earshot(player string) func(other string) bool {
	blocked, err := t.hall.ties.Blocks(context.Background(), player)
	return func(other string) bool { return other == player || err == nil && !blocked(other) }
}

// recap sends a player's line what was said before it was opened.
func (t *table) recap(listener *tableLine) {
	players, lines := t.hall.transcripts.of(t.id)
	if len(lines) == 0 || listener.viewer.Role != play.Player {
		return
	}
	hears := t.earshot(listener.ticket.Player)
	lines = slices.DeleteFunc(lines, func(line ChatLine) bool { return players[line.Seat] == "" || !hears(players[line.Seat]) })
	if len(lines) > 0 {
		t.send(listener, Update{Type: Transcript, Chat: lines})
	}
}

// Chat quotes the last lines of one of the player's matches, for a report of theirs. They last until ten minutes after it.
func (h *Hall) Chat(_ context.Context, id, player string) ([]social.Quote, error) {
	players, lines := h.transcripts.of(id)
	quotes := []social.Quote{}
	if !slices.Contains(players, player) {
		return quotes, nil
	}
	for _, line := range lines {
		quote := social.Quote{From: "reported", Text: line.Text}
		if players[line.Seat] == player {
			quote.From = "reporter"
		}
		if line.Emote != "" {
			quote.Text = ":" + line.Emote + ":"
		}
		quotes = append(quotes, quote)
	}
	return quotes, nil
}

func (t *table) report(r request) *reason.Reason {
	contestants, seat := t.game.Contestants(), r.line.viewer.Seat
	if _, open := t.game.(play.Door); open || len(contestants) != 2 || !contestants.BetweenPeople() {
		return reason.New("chat.alone")
	}
	if why := social.CheckCause(r.Text); why != nil {
		return why
	}
	report := social.Report{Match: t.id, Reporter: r.line.ticket.Player, Reported: contestants[seat.Other()].Player, Cause: r.Text}
	report.Chat, _ = t.hall.Chat(context.Background(), t.id, report.Reporter)
	t.err = t.hall.ties.FileReport(context.Background(), report)
	return nil
}

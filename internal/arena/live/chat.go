package live

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	maxChat    = 280
	chatBurst  = 5
	chatWindow = 10 * time.Second
	// chatMemory is how many lines a table holds, for a player who reconnects and for a report.
	chatMemory = 40
)

// Report is one player's complaint about the other.
type Report struct {
	Match, Reporter, Reported string
	Cause                     string
	Chat                      []Quote
}

// Quote is a line of chat in a report. From is "reporter" or "reported".
type Quote struct {
	From string `json:"from"`
	Text string `json:"text"`
}

// chat lives and dies with its table. Nothing of it is stored unless a player reports it.
type chat struct {
	lines  []api.ChatLine
	spoken [2][chatBurst]time.Time // each seat's latest lines, oldest first
}

func (t *table) say(r request) *reason.Reason {
	line := api.ChatLine{Seat: r.line.seat, Text: account.Plain(r.Text)}
	spoken := &t.chat.spoken[line.Seat]
	switch {
	case !t.match.Setup().BetweenPeople():
		return reason.New("chat.alone")
	case r.Type == api.Emote && !slices.Contains(api.Emotes, r.Text):
		return reason.New("chat.emote", "emotes", strings.Join(api.Emotes, ", "))
	case line.Text == "":
		return reason.New("chat.empty")
	case utf8.RuneCountInString(line.Text) > maxChat:
		return reason.New("chat.long", "max", maxChat)
	case r.arrived.Sub(spoken[0]) < chatWindow:
		return reason.New("chat.rate", "lines", chatBurst, "seconds", chatWindow.Seconds())
	}
	*spoken = [chatBurst]time.Time(append(spoken[1:], r.arrived))
	if line.Text = lexicon.Censor(line.Text); r.Type == api.Emote {
		line.Text, line.Emote = "", r.Text
	}
	t.chat.lines = append(t.chat.lines[max(len(t.chat.lines)+1-chatMemory, 0):], line)
	for _, listener := range t.lines {
		if listener != nil {
			t.send(listener, api.Update{Type: api.Said, Chat: []api.ChatLine{line}})
		}
	}
	return nil
}

func (t *table) report(r request) *reason.Reason {
	setup, seat := t.match.Setup(), r.line.seat
	switch {
	case !setup.BetweenPeople():
		return reason.New("chat.alone")
	case !slices.Contains(api.Causes, r.Text):
		return reason.New("report.cause", "causes", strings.Join(api.Causes, ", "))
	}
	report := Report{
		Match: t.id, Reporter: r.line.player, Reported: setup.Contestants[seat.Other()].Player, Cause: r.Text, Chat: []Quote{},
	}
	for _, line := range t.chat.lines {
		quote := Quote{From: "reported", Text: line.Text}
		if line.Seat == seat {
			quote.From = "reporter"
		}
		if line.Emote != "" {
			quote.Text = ":" + line.Emote + ":"
		}
		report.Chat = append(report.Chat, quote)
	}
	t.err = t.hall.store.FileReport(context.Background(), report)
	return nil
}

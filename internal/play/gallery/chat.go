package gallery

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// linesPerSecond bounds the chat of all who share a feed, since each line goes to every one of them.
const linesPerSecond = 5

var errBusy = reason.New("gallery.busy")

func chatTopic(id string) string { return "gallery.chat." + id }

// remark is a watcher's line on its way to every feed of the match. It names those who must not hear it, so that no feed need ask.
type remark struct {
	Line      live.ChatLine `json:"line"`
	Estranged []string      `json:"estranged,omitempty"`
}

func (w *watcher) say(r live.Request) *reason.Reason {
	line, why := w.voice.Say(r, play.Nobody, time.Now())
	if why != nil {
		return why
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	speaker, err := w.feed.Speaker(ctx, w.player)
	if why, refused := errors.AsType[*reason.Reason](err); refused {
		return why
	} else if err != nil {
		slog.Warn("a watcher's chat was not passed on", "error", err)
		return errBusy
	}
	if !w.feed.chatter.Allow() {
		return errBusy
	}
	line.Player, line.Name = w.player, speaker.Name
	notice, _ := json.Marshal(remark{line, speaker.Estranged})
	w.feed.Bus.Publish(chatTopic(w.feed.id), notice)
	return nil
}

func (f *feed) pass(notice []byte) {
	var r remark
	if json.Unmarshal(notice, &r) != nil {
		return
	}
	said := live.Update{Type: live.Said, Chat: []live.ChatLine{r.Line}}
	for w := range f.watchers {
		if !slices.Contains(r.Estranged, w.player) {
			f.send(w, said)
		}
	}
}

package gallery

import (
	"encoding/json"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// Try is the type of request by which a watcher has their own answer, in Text, ruled on.
const Try = "try"

// watcher is one person's [live.Line] to a feed. Send works in its caller's goroutine, so no query or ruling holds the feed up.
type watcher struct {
	live.Outbox
	feed   *feed
	player string
	voice  live.Voice
}

func (w *watcher) Close() { w.feed.do(func() { w.feed.drop(w) }) }
func (w *watcher) Break() { w.Close() }

func (w *watcher) Send(r live.Request) {
	answer := live.Update{Type: live.Ack, ID: r.ID}
	switch r.Type {
	case live.Ping:
	case live.Chat, live.Emote:
		answer.Reason = w.say(r)
	case Try:
		answer.Ruling, answer.Reason = w.try(r.Text)
	default:
		answer.Reason = reason.New("move.seat")
	}
	if answer.Reason != nil {
		answer.Type = live.Refused
	}
	w.feed.do(func() { w.feed.send(w, answer) })
}

func (w *watcher) try(text string) (json.RawMessage, *reason.Reason) {
	var judge Judge
	var view json.RawMessage
	w.feed.do(func() { judge, view = w.feed.Judges[w.feed.fixture.Game], w.feed.view })
	if judge == nil {
		return nil, reason.New("move.seat")
	}
	ruling, why := judge(view, text)
	if why != nil {
		return nil, why
	}
	encoded, _ := json.Marshal(ruling) // it is plain data
	return encoded, nil
}

// do runs a task in the feed's goroutine and waits for it, unless the feed has stopped.
func (f *feed) do(task func()) {
	done := make(chan struct{})
	select {
	case f.tasks <- func() { task(); close(done) }:
		<-done
	case <-f.gone:
	}
}

func (f *feed) admit(w *watcher) error {
	switch elsewhere := max(f.total-f.told, 0); {
	case f.fixture.SeatOf(w.player) != nil:
		return ErrPlaying
	case elsewhere+len(f.watchers) >= live.MaxWatchers:
		return ErrCrowded
	}
	f.watchers[w] = struct{}{}
	f.send(w, live.Update{Type: live.View, View: f.view})
	if f.total > 0 {
		f.send(w, live.Update{Type: live.Watching, Watchers: f.total})
	}
	return nil
}

func (f *feed) drop(w *watcher) {
	if _, there := f.watchers[w]; there {
		delete(f.watchers, w)
		w.End()
	}
}

// send gives an update the table's time, run on from when that was last heard. It never waits.
func (f *feed) send(w *watcher, u live.Update) {
	since := float64(time.Since(f.heard)) / float64(time.Millisecond)
	u.At, u.Now, u.Pace = f.clock.At+since, f.clock.Now+play.Millis(since*f.clock.Pace), f.clock.Pace
	if _, there := f.watchers[w]; there && !w.Put(u) {
		f.drop(w)
	}
}

// broadcast wakes a few watchers at a time. All at once, their sockets would queue for the processor ahead of a player's next move.
func (f *feed) broadcast(u live.Update) {
	const batch, rest = 25, time.Millisecond
	sent := 0
	for w := range f.watchers {
		f.send(w, u)
		if sent++; sent%batch == 0 {
			time.Sleep(rest)
		}
	}
}

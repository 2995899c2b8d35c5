package live_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// slowReader takes each update only when it is let.
type slowReader struct {
	let   chan struct{}
	heard []int
	cuts  int
}

func (r *slowReader) Hear(u live.Update) {
	<-r.let
	r.heard = append(r.heard, u.ID)
}

func (r *slowReader) Cut() { r.cuts++ }

func TestAnOutboxHandsOverInOrderAndCutsOnceAfterTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var outbox live.Outbox
		reader := &slowReader{let: make(chan struct{})}
		outbox.Put(live.Update{ID: 1})
		outbox.Deliver(reader)
		synctest.Wait()
		outbox.Put(live.Update{ID: 2})
		outbox.Put(live.Update{ID: 3})
		outbox.End()
		if synctest.Wait(); reader.cuts > 0 {
			t.Error("cut with updates unheard")
		}
		close(reader.let)
		synctest.Wait()
		outbox.End()
		if synctest.Wait(); reader.cuts != 1 || !slices.Equal(reader.heard, []int{1, 2, 3}) {
			t.Errorf("heard %v, and was cut %d times", reader.heard, reader.cuts)
		}
	})
}

func TestAnOutboxIsFullUntilItsReaderHasFinishedHearing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var outbox live.Outbox
		reader := &slowReader{let: make(chan struct{})}
		outbox.Deliver(reader)
		taken := 0
		for ; outbox.Put(live.Update{}); taken++ {
			synctest.Wait()
		}
		close(reader.let)
		if synctest.Wait(); taken != live.Backlog || !outbox.Put(live.Update{}) {
			t.Errorf("took %d updates, or had no room afterwards", taken)
		}
	})
}

func TestAnUpdateEncodesAsTheStandardLibraryWould(t *testing.T) {
	for _, u := range []live.Update{
		{Type: live.View, At: 1.5, Now: 2, Pace: 1, View: json.RawMessage(`{"seq":3}`)},
		{Type: live.Parts, Parts: json.RawMessage(`{"stage":{"seq":3}}`)},
		{Type: live.Refused, ID: 4, Reason: reason.New("move.seat")},
		{Type: live.Said, Chat: []live.ChatLine{{Text: `"}`}}},
	} {
		var text bytes.Buffer
		var got, want any
		u.Encode(&text)
		plain, _ := json.Marshal(u)
		if json.Unmarshal(text.Bytes(), &got) != nil || json.Unmarshal(plain, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, want %s", &text, plain)
		}
	}
}

package background_test

import (
	"bytes"
	"context"
	"errors"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

func TestWorkRepeatsAndComplainsOnceForEachRunOfFailures(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		full := errors.New("the disk is full")
		results, began := []error{full, full, nil, full, nil, context.Canceled}, time.Now()
		var minutes []float64
		background.Repeat(ctx, time.Minute, time.Hour, "sweeping must wait", func(context.Context) error {
			if minutes = append(minutes, time.Since(began).Minutes()); len(minutes) == len(results) {
				cancel()
			}
			return results[len(minutes)-1]
		})
		if want := []float64{1, 61, 121, 181, 241, 301}; !slices.Equal(minutes, want) {
			t.Errorf("it worked at minutes %v, want %v", minutes, want)
		}
	})
	if got := strings.Count(logged.String(), "sweeping must wait"); got != 2 {
		t.Errorf("it complained %d times, want 2:\n%s", got, &logged)
	}
}

func TestStoppingAGroupWaitsForItsWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		group, finished := background.NewGroup(t.Context()), false
		group.Go(func(ctx context.Context) {
			<-ctx.Done()
			time.Sleep(time.Second)
			finished = true
		})
		if group.Stop(); !finished {
			t.Error("Stop returned before the work did")
		}
	})
}

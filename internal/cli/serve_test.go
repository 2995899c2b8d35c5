package cli

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
)

func TestTheAppAndTheServerAnswerUntilStopped(t *testing.T) {
	inFolder(t, nil)
	for _, command := range []string{"serve", "--no-browser"} {
		ctx, stop := context.WithCancel(t.Context())
		printed, out := io.Pipe()
		status := make(chan int, 1)
		go func() {
			defer out.Close()
			status <- Run(ctx, []string{command, "--json", "--addr", "127.0.0.1:0"}, nil, out, t.Output())
		}()
		var address running
		if err := json.NewDecoder(printed).Decode(&address); err != nil || !isWordhall(address.URL) {
			t.Errorf("%s: nothing answers at %q: %v", command, address.URL, err)
		}
		expect(t, "serve --addr "+strings.TrimPrefix(address.URL, "http://"), failed, "choose another address")
		stop()
		if got := <-status; got != done {
			t.Errorf("%s stopped with status %d", command, got)
		}
	}
}

func TestTheServerSaysWhyItCannotStart(t *testing.T) {
	inFolder(t, map[string]string{"wordhall.db": "a shopping list"})
	const serve = "serve --addr 127.0.0.1:0 "
	expect(t, serve+"--data-dir .", failed, string(os.PathSeparator)+"wordhall.db is damaged")
	expect(t, serve+"--public-url words.example.org", misuse, "--public-url must be")
	expect(t, serve+"--public-url https://words.example.org/games", misuse, "with no path")
	expect(t, serve+"--test-pace=-1", misuse, "positive")
	expect(t, serve+"--test-pace=NaN", misuse, "positive")
}

package main

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/remote"
)

// BenchmarkIdleMemory reports what the program holds once its pages and their
// files have been loaded, and a match has been played through its first numbers round.
func BenchmarkIdleMemory(b *testing.B) {
	program, most := build(b), 0
	for b.Loop() {
		s := start(b, program, b.TempDir(), "--test-pace", "100")
		screen, _ := s.load(http.MethodPost, "/arena")
		for _, page := range []string{"/", "/arena", "/settings", "/how-to-play", "/about", screen} {
			_, body := s.load(http.MethodGet, page)
			for _, file := range regexp.MustCompile(`/static/[^"#]+`).FindAllString(body, -1) {
				s.load(http.MethodGet, file)
			}
		}
		socket, _, err := websocket.Dial(b.Context(), s.URL+"/api/v1/matches/"+path.Base(screen)+"/socket", &websocket.DialOptions{HTTPClient: s.client}) //nolint:bodyclose // Dial closes it.
		must.Succeed(b, err)
		for round := 1; round <= 3; {
			var u remote.Update
			must.Succeed(b, wsjson.Read(b.Context(), socket, &u))
			if u.View != nil && u.View.Phase == match.Revealing && u.View.Round.Number == round {
				must.Succeed(b, wsjson.Write(b.Context(), socket, match.Move{Type: match.Next, Round: round}))
				round++
			}
		}
		must.Succeed(b, wsjson.Write(b.Context(), socket, match.Move{Type: match.Hold}))
		s.load(http.MethodPost, "/api/v1/origins/next")
		time.Sleep(time.Second)
		most = max(most, residentKiB(b, s.process))
		must.Succeed(b, socket.CloseNow())
		s.stop()
	}
	b.ReportMetric(float64(most)*1024/1e6, "MB-resident")
	b.ReportMetric(0, "ns/op")
}

func residentKiB(b *testing.B, process *os.Process) (kib int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	must.Succeed(b, err)
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	_, err = fmt.Sscan(rest, &kib)
	must.Succeed(b, err)
	return kib
}

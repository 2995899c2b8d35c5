//go:build chaos && unix

package main

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	natstest "github.com/nats-io/nats-server/v2/test"

	"github.com/wordhall/wordhall/internal/store/storetest"
	"github.com/wordhall/wordhall/tools/soak/crowd"
)

var (
	chaosMatches = flag.Int("chaos.matches", 10, "how many matches to play")
	chaosPace    = flag.Float64("chaos.pace", 8, "how many times faster than life the clocks run")
)

// server is the real program, which keeps its address across restarts.
type server struct {
	t    *testing.T
	args []string
	url  string
	cmd  *exec.Cmd
}

func startServer(t *testing.T, args ...string) *server {
	s := &server{t: t, url: "http://127.0.0.1:0", args: append(args, "--data-dir", t.TempDir(), "--test-pace", fmt.Sprint(*chaosPace))}
	s.start()
	t.Cleanup(func() { s.end(syscall.SIGKILL) })
	return s
}

func (s *server) start() {
	s.cmd = exec.Command(filepath.Join("..", "..", "bin", "wordhall"), append([]string{"serve", "--json", "--addr", strings.TrimPrefix(s.url, "http://")}, s.args...)...)
	s.cmd.Stderr, _ = os.Create(filepath.Join(s.t.ArtifactDir(), fmt.Sprint(time.Now().UnixMilli(), ".log")))
	out, _ := s.cmd.StdoutPipe()
	check(s.t, s.cmd.Start())
	line, _ := bufio.NewReader(out).ReadBytes('\n')
	var said struct{ URL string }
	if json.Unmarshal(line, &said) != nil || said.URL == "" {
		s.t.Fatalf("the server said %q", line)
	}
	s.url = said.URL
}

func (s *server) end(how syscall.Signal) {
	_ = s.cmd.Process.Signal(how)
	_ = s.cmd.Wait()
}

func (s *server) ready() bool {
	response, err := http.Get(s.url + "/readyz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	start := time.Now()
	for ; !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > 2*time.Minute {
			t.Fatalf("still waiting for: %s", what)
		}
	}
	t.Logf("%s after %.1f s", what, time.Since(start).Seconds())
}

// underLoad does each piece of harm in turn, with a round's worth of play before it, and then checks every match.
func underLoad(t *testing.T, servers []*server, harms ...func()) {
	inRooms(t, 0, servers, harms...)
}

// inRooms is underLoad for a quick game in rooms of that size, unless it is 0.
func inRooms(t *testing.T, size int, servers []*server, harms ...func()) {
	var latest atomic.Pointer[crowd.Report]
	latest.Store(&crowd.Report{})
	config := crowd.Config{Matches: *chaosMatches, Finish: true, Lag: time.Duration(float64(200*time.Millisecond) / *chaosPace), Progress: func(r crowd.Report) { latest.Store(&r) }}
	if size > 0 {
		config.RoomSize, config.Order = size, "quick"
	}
	for _, s := range servers {
		config.URLs = append(config.URLs, s.url)
	}
	var report crowd.Report
	outcome := make(chan error, 1)
	go func() {
		var err error
		report, err = crowd.Run(t.Context(), config)
		outcome <- err
	}()
	for _, harm := range harms {
		played := latest.Load().Rounds
		await(t, "a round more was played", func() bool { r := latest.Load(); return r.Matches == *chaosMatches && r.Rounds >= played+*chaosMatches })
		submitted := latest.Load().Submissions
		await(t, "an answer was given", func() bool { return latest.Load().Submissions > submitted })
		harm()
	}
	check(t, <-outcome)
	t.Log(report)
	if !report.Clean() || report.Finished != *chaosMatches || report.Forfeits+report.Voids > 0 {
		t.Error("not every match was played out, whole and rated once")
	}
}

func TestALoneServerThatIsKilledLosesNoMatch(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	underLoad(t, []*server{s}, func() {
		s.end(syscall.SIGKILL)
		s.start()
	})
}

func TestAClusterLosesNoMatch(t *testing.T) {
	t.Parallel()
	postgres, broker := storetest.SharedPostgres(t), natstest.RunRandClientPortServer()
	defer func() { broker.Shutdown() }()
	url := postgres.NewDatabase(t)
	var nodes []*server
	for range 3 {
		nodes = append(nodes, startServer(t, "--database-url", url, "--nats-url", broker.ClientURL()))
	}
	db, err := sql.Open("pgx", url)
	check(t, err)
	defer db.Close()
	takenOver := func() bool {
		var leases int
		return db.QueryRow("SELECT count(*) FROM nodes").Scan(&leases) == nil && leases == len(nodes)-1
	}
	outage := func(stop, start func()) {
		stop()
		for _, n := range nodes {
			await(t, "/readyz failed", func() bool { return !n.ready() })
		}
		start()
		for _, n := range nodes {
			await(t, "/readyz passed", n.ready)
		}
	}
	again := natstest.DefaultTestOptions
	again.Port = broker.Addr().(*net.TCPAddr).Port

	underLoad(t, nodes, func() {
		nodes[0].end(syscall.SIGKILL)
		await(t, "a killed node's matches were taken over", takenOver)
		nodes[0].start()
	}, func() {
		check(t, nodes[1].cmd.Process.Signal(syscall.SIGSTOP))
		await(t, "a frozen node's matches were taken over", takenOver)
		check(t, nodes[1].cmd.Process.Signal(syscall.SIGCONT))
	}, func() {
		outage(func() { broker.Shutdown() }, func() { broker = natstest.RunServer(&again) })
	}, func() {
		outage(func() { check(t, postgres.Stop()) }, func() { check(t, postgres.Start()) })
	}, func() {
		nodes[2].end(syscall.SIGTERM)
		await(t, "a stopped node's matches were taken over", takenOver)
		nodes[2].start()
	})
}

func TestRoomsOutliveAKilledServer(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	inRooms(t, 6, []*server{s}, func() {
		s.end(syscall.SIGKILL)
		s.start()
	})
}

func TestRoomsOutliveAKilledNode(t *testing.T) {
	t.Parallel()
	url, broker := storetest.SharedPostgres(t).NewDatabase(t), natstest.RunRandClientPortServer()
	defer broker.Shutdown()
	var nodes []*server
	for range 2 {
		nodes = append(nodes, startServer(t, "--database-url", url, "--nats-url", broker.ClientURL()))
	}
	inRooms(t, 6, nodes, func() { nodes[0].end(syscall.SIGKILL) })
}

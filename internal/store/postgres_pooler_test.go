//go:build unix

package store_test

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// behindPgBouncer returns the URL of a new database, by way of a PgBouncer that pools in that mode.
func behindPgBouncer(t *testing.T, mode string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil || os.Getenv("TEST_DATABASE") != "postgres" {
		t.Skip("needs PgBouncer, and a run on PostgreSQL")
	}
	database, _ := url.Parse(storetest.URL(t))
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	must.Succeed(t, free.Close())
	settings := filepath.Join(t.TempDir(), "pgbouncer.ini")
	must.Succeed(t, os.WriteFile(settings, fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%s user=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = %s
`, database.Port(), database.User.Username(), free.Addr().(*net.TCPAddr).Port, mode), 0o600))
	pooler := exec.CommandContext(t.Context(), program, settings)
	if os.Geteuid() == 0 {
		pooler.Args = append(pooler.Args, "--user", "nobody") // it refuses to run as root
	}
	must.Succeed(t, pooler.Start())
	ended := make(chan struct{})
	go func() { _ = pooler.Wait(); close(ended) }()
	t.Cleanup(func() { <-ended })
	for database.Host = free.Addr().String(); ; {
		if conn, err := net.Dial("tcp", database.Host); err == nil {
			must.Succeed(t, conn.Close())
			return database.String()
		}
		select {
		case <-ended:
			t.Fatal("PgBouncer did not start")
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func TestNodesWorkThroughPgBouncerAsTheManualSays(t *testing.T) {
	for mode, setting := range map[string]string{"session": "", "transaction": "?default_query_exec_mode=cache_describe"} {
		t.Run(mode, func(t *testing.T) {
			address := behindPgBouncer(t, mode) + setting
			var nodes sync.WaitGroup
			for _, id := range []string{"p1", "p2", "p3"} {
				nodes.Go(func() {
					db, err := store.OpenPostgres(t.Context(), address)
					if err != nil {
						t.Error(err)
						return
					}
					defer db.Close()
					storetest.Enrol(t, db, id)
					if p, err := accountdb.New(db).Player(t.Context(), id); p.ID != id {
						t.Errorf("%s was lost: %v", id, err)
					}
				})
			}
			nodes.Wait()
		})
	}
}

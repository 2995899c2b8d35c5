//go:build unix

package storetest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Postgres is a real PostgreSQL server on loopback. It and its files go when the test binary does.
type Postgres struct {
	bin, dir string
	port     int
	as       *syscall.Credential // it refuses to run as root
	lifeline io.Closer
}

// The server is stopped by a shell that waits for this process to close its pipe, however it ends.
const watchdog = `read _; "$0"/pg_ctl -D "$1" -m immediate stop; rm -rf "$1"`

var errNoPostgres = errors.New("PostgreSQL is not installed")

var shared = sync.OnceValues(startPostgres)

// SharedPostgres returns the test binary's server. Without PostgreSQL it skips the test, except in CI.
func SharedPostgres(t testing.TB) *Postgres {
	t.Helper()
	p, err := shared()
	if errors.Is(err, errNoPostgres) && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return p
}

func startPostgres() (*Postgres, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		return nil, errNoPostgres
	}
	p := &Postgres{bin: filepath.Dir(found[len(found)-1]), dir: filepath.Join(os.TempDir(), "wordhall-postgres-"+rand.Text()[:8])}
	if account, err := user.Lookup("postgres"); err == nil && os.Geteuid() == 0 {
		uid, _ := strconv.Atoi(account.Uid)
		gid, _ := strconv.Atoi(account.Gid)
		p.as = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p.port = free.Addr().(*net.TCPAddr).Port
	keeper := p.command("/bin/sh", "-c", watchdog, p.bin, p.dir)
	if p.lifeline, err = keeper.StdinPipe(); err != nil {
		return nil, err
	}
	if err := errors.Join(free.Close(), keeper.Start(), p.run("initdb", "--no-sync", "-A", "trust", "-U", "wordhall", "-E", "UTF8", "--no-locale")); err != nil {
		return nil, err
	}
	return p, p.Start()
}

func (p *Postgres) command(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.SysProcAttr = os.TempDir(), &syscall.SysProcAttr{Credential: p.as, Setpgid: true}
	return cmd
}

func (p *Postgres) run(program string, args ...string) error {
	if output, err := p.command(filepath.Join(p.bin, program), append(args, "-D", p.dir)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// Start starts the server, and returns when it answers.
func (p *Postgres) Start() error {
	settings := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300", p.port)
	return p.run("pg_ctl", "start", "-l", filepath.Join(p.dir, "log"), "-o", settings)
}

// Stop stops the server, breaking off whatever its clients are doing.
func (p *Postgres) Stop() error { return p.run("pg_ctl", "stop", "-m", "fast") }

// NewDatabase makes an empty database and returns its URL.
func (p *Postgres) NewDatabase(t testing.TB) string {
	t.Helper()
	address, name := fmt.Sprintf("postgres://wordhall@127.0.0.1:%d/", p.port), "t"+strings.ToLower(rand.Text())
	conn, err := pgx.Connect(t.Context(), address+"postgres")
	if err == nil {
		_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
		_ = conn.Close(context.Background())
	}
	if err != nil {
		t.Fatal(err)
	}
	return address + name
}

func postgresURL(t testing.TB) string { return SharedPostgres(t).NewDatabase(t) }

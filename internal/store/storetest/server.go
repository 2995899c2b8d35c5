//go:build unix

package storetest

import (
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
	"syscall"
)

// server is PostgreSQL on loopback. It and its files go when the test binary does.
type server struct {
	bin, dir string
	port     int
	as       *syscall.Credential // it refuses to run as root
	lifeline io.Closer
}

// The server is stopped by a shell that waits for this process to close its pipe, however it ends.
const watchdog = `read _; "$0"/pg_ctl -D "$1" -m immediate stop; rm -rf "$1"`

func startServer() (_ *server, address string, err error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		return nil, "", errNoPostgres
	}
	s := &server{bin: filepath.Dir(found[len(found)-1]), dir: filepath.Join(os.TempDir(), "wordhall-postgres-"+rand.Text()[:8])}
	if account, err := user.Lookup("postgres"); err == nil && os.Geteuid() == 0 {
		uid, _ := strconv.Atoi(account.Uid)
		gid, _ := strconv.Atoi(account.Gid)
		s.as = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", err
	}
	s.port = free.Addr().(*net.TCPAddr).Port
	keeper := s.command("/bin/sh", "-c", watchdog, s.bin, s.dir)
	if s.lifeline, err = keeper.StdinPipe(); err != nil {
		return nil, "", err
	}
	if err := errors.Join(free.Close(), keeper.Start(), s.run("initdb", "--no-sync", "-A", "trust", "-U", "wordhall", "-E", "UTF8", "--no-locale")); err != nil {
		return nil, "", err
	}
	return s, fmt.Sprintf("postgres://wordhall@127.0.0.1:%d/", s.port), s.Start()
}

func (s *server) command(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.SysProcAttr = os.TempDir(), &syscall.SysProcAttr{Credential: s.as, Setpgid: true}
	return cmd
}

func (s *server) run(program string, args ...string) error {
	if output, err := s.command(filepath.Join(s.bin, program), append(args, "-D", s.dir)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// Start starts the server, and returns when it answers.
func (s *server) Start() error {
	settings := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300 -c fsync=off", s.port)
	return s.run("pg_ctl", "start", "-l", filepath.Join(s.dir, "log"), "-o", settings)
}

// Stop stops the server, breaking off whatever its clients are doing.
func (s *server) Stop() error { return s.run("pg_ctl", "stop", "-m", "fast") }

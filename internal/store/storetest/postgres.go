package storetest

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/wordhall/wordhall/internal/store"
)

// Postgres is a real PostgreSQL server.
type Postgres struct {
	// server is nil unless this test binary started it.
	*server
	// address wants only a database's name.
	address  string
	template func() (name string, err error)
}

var errNoPostgres = errors.New("PostgreSQL is not installed")

var shared = sync.OnceValues(func() (p *Postgres, err error) {
	p = &Postgres{address: os.Getenv("TEST_POSTGRES")}
	p.template = sync.OnceValues(p.migrate)
	if p.address == "" {
		p.server, p.address, err = startServer()
	}
	return p, err
})

// SharedPostgres returns the throwaway server at TEST_POSTGRES, such as postgres://user@127.0.0.1:5432/, or else
// one that the test binary starts. Without PostgreSQL it skips the test, except in CI.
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

// NewDatabase makes a database with no tables, which lasts as long as the test, and returns its URL.
func (p *Postgres) NewDatabase(t testing.TB) string {
	t.Helper()
	return p.copyOf(t, "template0")
}

func (p *Postgres) newMigratedDatabase(t testing.TB) string {
	t.Helper()
	template, err := p.template()
	if err != nil {
		t.Fatal(err)
	}
	return p.copyOf(t, template)
}

func (p *Postgres) copyOf(t testing.TB, template string) (url string) {
	t.Helper()
	name, err := p.create(template)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := p.exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			t.Error(err)
		}
	})
	return p.address + name
}

func (p *Postgres) migrate() (name string, err error) {
	if name, err = p.create("template0"); err != nil {
		return "", err
	}
	db, err := store.OpenPostgres(context.Background(), p.address+name)
	if err != nil {
		return "", err
	}
	return name, db.Close()
}

func (p *Postgres) create(template string) (name string, err error) {
	name = "t" + strings.ToLower(rand.Text())
	return name, p.exec("CREATE DATABASE " + name + " TEMPLATE " + template)
}

func (p *Postgres) exec(statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, p.address+"postgres")
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}

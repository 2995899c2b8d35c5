package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/wordhall/wordhall/internal/reason"
)

// Claim is the sole right to run matches on a SQLite database, or to replace it. It ends with the process.
type Claim struct {
	lock *flock.Flock
	// note names the holder. It is a file of its own, since Windows lets nobody read one that is locked.
	note string
}

// ClaimSQLite takes the claim to a database, or names whoever has it.
func ClaimSQLite(path string) (*Claim, error) {
	c := &Claim{lock: flock.New(path + ".claim"), note: path + ".holder"}
	if err := provide(c.lock.Path(), c.note); err != nil {
		return nil, err
	}
	if mine, err := c.lock.TryLock(); err != nil {
		return nil, unusable(c.lock.Path(), err)
	} else if !mine {
		holder, _ := os.ReadFile(c.note)
		return nil, reason.New("store.claimed", "folder", filepath.Dir(path), "holder", strings.TrimSpace(string(holder)))
	}
	c.Describe(filepath.Base(os.Args[0]))
	return c, nil
}

// Describe says how the holder is to be named, beside its process's id. A full disk may leave it nameless.
func (c *Claim) Describe(name string) {
	_ = os.WriteFile(c.note, fmt.Appendf(nil, "%s, PID %d\n", name, os.Getpid()), 0o600)
}

// Close gives up the claim.
func (c *Claim) Close() error { return c.lock.Close() }

// provide makes whichever of a data folder's files are missing, and the folder too. They are private
// to the folder's owner, so that a command run as root leaves nothing that the server cannot write.
func provide(paths ...string) error {
	for _, path := range paths {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return unusable(filepath.Dir(path), err)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			err = errors.Join(giveToFolderOwner(file), file.Close())
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return unusable(filepath.Dir(path), err)
		}
	}
	return nil
}

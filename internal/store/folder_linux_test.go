package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

const nobody = 65534

// folderOfNobody returns the database's path in a folder that belongs to someone other than root.
func folderOfNobody(t *testing.T) string {
	folder := t.TempDir()
	if os.Geteuid() == 0 {
		must.Succeed(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chown(folder, nobody, nobody)))
	}
	return filepath.Join(folder, "wordhall.db")
}

// unprivileged takes away root's right to write anything, on this thread alone.
func unprivileged(use func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if os.Geteuid() == 0 {
		_, _, _ = syscall.RawSyscall(syscall.SYS_SETRESUID, nobody, nobody, 0)
		defer func() { _, _, _ = syscall.RawSyscall(syscall.SYS_SETRESUID, 0, 0, 0) }()
	}
	use()
}

func TestAReadOnlyFolderOrFileIsNotCalledDamagedAndCanBeBackedUp(t *testing.T) {
	for _, name := range []string{".", "wordhall.db"} {
		path, to := folderOfNobody(t), folderOfNobody(t)
		storetest.Visit(t, path, func(db *store.DB) { storetest.Enrol(t, db, "p1") })
		locked := filepath.Join(filepath.Dir(path), name)
		must.Succeed(t, os.Chmod(locked, 0o500))
		unprivileged(func() {
			if _, err := store.OpenSQLite(t.Context(), path); err == nil || err.Error() != "store.unusable detail=permission denied path="+locked {
				t.Errorf("with %s read-only: %v", name, err)
			}
			must.Succeed(t, store.Backup(t.Context(), path, to))
		})
		must.Succeed(t, os.Chmod(locked, 0o700))
	}
}

func TestWhatRootRestoresBelongsToTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	backup, path := filepath.Join(t.TempDir(), "copy.db"), folderOfNobody(t)
	storetest.Visit(t, backup, func(db *store.DB) { storetest.Enrol(t, db, "p1") })
	_, err := store.Restore(t.Context(), path, backup, time.Now())
	must.Succeed(t, err)
	files, _ := filepath.Glob(path + "*")
	for _, file := range files {
		if info, _ := os.Stat(file); info.Sys().(*syscall.Stat_t).Uid != nobody || info.Mode() != 0o600 {
			t.Errorf("%s is root's, or has mode %v", file, info.Mode())
		}
	}
	must.Succeed(t, store.Exists(path))
}

func TestABackupThatRunsOutOfRoomLeavesNothingBehind(t *testing.T) {
	path, folder := filepath.Join(t.TempDir(), "wordhall.db"), t.TempDir()
	storetest.Visit(t, path, func(db *store.DB) { must.Succeed(t, db.SetFact(t.Context(), "bulk", strings.Repeat("x", 4<<20))) })
	var usual syscall.Rlimit
	must.Succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must.Succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 2 << 20, Max: usual.Max}))
	err := store.Backup(t.Context(), path, filepath.Join(folder, "copy.db"))
	must.Succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if left, _ := os.ReadDir(folder); err == nil || !strings.HasPrefix(err.Error(), "store.not-copied") || len(left) > 0 {
		t.Errorf("got %v, leaving %v", err, left)
	}
	must.Succeed(t, store.Backup(t.Context(), path, filepath.Join(folder, "copy.db")))
}

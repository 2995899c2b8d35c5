package cli

import (
	"io"
	"os"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
)

func (c *console) withSchedule(use func(cryptic.Schedule) error) error {
	return c.withStore(func(db *store.DB) error { return use(cryptic.Schedule{Runs: crypticdb.New(db), Now: time.Now}) })
}

// withClueFile opens a file, or standard input for "-". A bar follows the reading of a file whose size is known.
func (c *console) withClueFile(name string, use func(io.Reader) error) error {
	if name == "-" {
		return use(c.in)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	bar := &readBar{size: int(info.Size()), move: c.progress(c.T("clues.reading"))}
	defer bar.move(1, 1)
	return use(io.TeeReader(file, bar))
}

// readBar moves a progress bar along by what is written to it.
type readBar struct {
	done, size int
	move       func(done, total int)
}

func (b *readBar) Write(p []byte) (int, error) {
	if b.done += len(p); b.done < b.size {
		b.move(b.done, b.size)
	}
	return len(p), nil
}

package desktop

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/wordhall/wordhall/internal/reason"
)

// patience is how long another instance may take to finish starting or stopping.
const patience = 20 * time.Second

// claim takes the data folder's lock, which ends with the process. While another instance
// has it, claim keeps calling settle, and returns no lock if that reports true.
func claim(ctx context.Context, dataDir string, settle func() bool) (*flock.Flock, error) {
	if err := os.MkdirAll(dataDir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dataDir, "desktop.lock"))
	for deadline := time.Now().Add(patience); time.Now().Before(deadline) && ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		if mine, err := lock.TryLock(); mine {
			return lock, nil
		} else if err != nil || settle() {
			return nil, err
		}
	}
	return nil, reason.New("desktop.stuck")
}

// Quit closes the app that is running on a data folder, if one is, and returns once it has stopped.
func Quit(ctx context.Context, dataDir string) error {
	asked := false
	lock, err := claim(ctx, dataDir, func() bool {
		asked = asked || ask(ctx, dataDir, quitPath)
		return false
	})
	if err != nil {
		return err
	}
	return lock.Close()
}

// ask posts to the running instance as its own display would, and reports whether it agreed.
func ask(ctx context.Context, dataDir, path string) bool {
	n := recall(dataDir).read()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, n.Address+path, nil)
	if err != nil {
		return false
	}
	request.AddCookie(&http.Cookie{Name: keyCookie, Value: n.Key})
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode < http.StatusMultipleChoices
}

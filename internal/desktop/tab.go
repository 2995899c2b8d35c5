package desktop

import "context"

// tab is the display of last resort: the player's browser. Nothing says when
// that is closed, so the app runs on until it is told to quit.
type tab struct {
	view   View
	browse func(url string) error
	closed <-chan struct{}
	close  func()
}

func newTab(view View, browse func(url string) error) tab {
	open, end := context.WithCancel(context.Background())
	return tab{view: view, browse: browse, closed: open.Done(), close: end}
}

func (t tab) Run() (Size, error) {
	// Some systems' openers return only when the browser does.
	failed := make(chan error, 1)
	go func() {
		if err := t.browse(t.view.URL); err != nil {
			failed <- err
		}
	}()
	select {
	case err := <-failed:
		return t.view.Size, err
	case <-t.closed:
		return t.view.Size, nil
	}
}

func (t tab) Raise() { _ = t.browse(t.view.URL) } // it worked in Run

func (t tab) Close() { t.close() }

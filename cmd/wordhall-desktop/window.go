//go:build windows || (linux && purego)

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/wailsapp/wails/v3/pkg/application"
	"github.com/wailsapp/wails/v3/pkg/events"

	"github.com/wordhall/wordhall/internal/desktop"
)

// window is the native window. Wails only draws it: the pages come from the app's own port.
type window struct {
	wails *application.App
	frame *application.WebviewWindow
	view  desktop.View

	started chan struct{}
	loaded  atomic.Bool // WebView2 has shown a page
	leaving atomic.Bool // it is closing, and the player is not to be asked
	size    atomic.Pointer[desktop.Size]
}

func windowMaker(dataDir string) func(desktop.View) desktop.Window {
	return func(view desktop.View) desktop.Window {
		w := &window{view: view, started: make(chan struct{})}
		w.wails = application.New(w.options(dataDir))
		w.size.Store(&view.Size)
		w.frame = w.wails.Window.NewWithOptions(frameOptions(view))
		w.frame.RegisterHook(events.Common.WindowClosing, w.closing)
		w.frame.OnWindowEvent(events.Windows.WebViewNavigationCompleted, func(*application.WindowEvent) { w.loaded.Store(true) })
		start := sync.OnceFunc(func() { close(w.started) })
		w.wails.Event.OnApplicationEvent(events.Common.ApplicationStarted, func(*application.ApplicationEvent) { start() })
		return w
	}
}

func (w *window) options(dataDir string) application.Options {
	return application.Options{
		Name: words.T("site.name"),
		Windows: application.WindowsOptions{
			WebviewUserDataPath: filepath.Join(dataDir, "webview"),
			// Otherwise a match would be silent until the first click on its page.
			AdditionalBrowserArgs: []string{"--autoplay-policy=no-user-gesture-required"},
		},
		Linux:                       application.LinuxOptions{ProgramName: "wordhall"},
		DisableDefaultSignalHandler: true,
		// Left to itself, Wails answers a panic, a fatal error or a broken WebView2 by exiting without a word.
		PanicHandler: func(p *application.PanicDetails) { panic(fmt.Sprint(p.Error, "\n", p.StackTrace)) },
		ErrorHandler: func(err error) {
			if fatal, ok := errors.AsType[*application.FatalError](err); ok {
				fail(fatal.Unwrap())
			} else if !w.loaded.Load() {
				alert(words.T("desktop.no-window", "detail", err))
			}
		},
	}
}

func frameOptions(view desktop.View) application.WebviewWindowOptions {
	options := application.WebviewWindowOptions{
		Title: words.T("site.name"), URL: view.URL,
		Width: view.Size.Width, Height: view.Size.Height, MinWidth: desktop.Smallest.Width, MinHeight: desktop.Smallest.Height,
		Zoom: float64(view.Zoom) / 100, ZoomControlEnabled: true,
		KeyBindings: map[string]func(application.Window){"F11": application.Window.ToggleFullscreen},
	}
	if view.Size.Maximised {
		options.StartState = application.WindowStateMaximised
	}
	return options
}

func (w *window) Run() (desktop.Size, error) {
	err := w.wails.Run()
	return *w.size.Load(), err
}

func (w *window) Raise() {
	<-w.started
	if w.frame.IsMinimised() {
		w.frame.UnMinimise()
	}
	w.frame.Focus()
}

func (w *window) Close() {
	<-w.started
	if !w.leaving.Swap(true) {
		w.measure()
		w.wails.Quit()
	}
}

func (w *window) ToggleFullScreen() { w.frame.ToggleFullscreen() }

func (w *window) Zoom(percent int) { w.frame.SetZoom(float64(percent) / 100) }

func (w *window) AskWhereToSave(name string) (string, error) {
	path, err := w.wails.Dialog.SaveFile().AttachToWindow(w.frame).SetFilename(name).PromptForSingleSelection()
	if err != nil && err.Error() == "cancelled by user" { // Wails does not export this error, which only Windows gives
		return "", nil
	}
	return path, err
}

func (w *window) Complain(err error) {
	words := w.view.Words()
	w.wails.Dialog.Error().AttachToWindow(w.frame).SetTitle(words.T("site.name")).SetMessage(words.Explain(err)).Show()
}

func (w *window) closing(event *application.WindowEvent) {
	if w.leaving.Load() {
		return
	}
	if !w.view.PlayingOnline() {
		w.measure()
		return
	}
	event.Cancel()
	words := w.view.Words()
	question := w.wails.Dialog.Question().AttachToWindow(w.frame).
		SetTitle(words.T("desktop.leave.title")).SetMessage(words.T("desktop.leave.text"))
	question.AddButton(words.T("desktop.leave.close")).OnClick(func() { go w.Close() })
	stay := question.AddButton(words.T("desktop.leave.stay"))
	question.SetDefaultButton(stay).SetCancelButton(stay).Show()
}

// measure notes the size to open at next time. A window that fills the screen keeps the size it had before.
func (w *window) measure() {
	if w.frame.IsFullscreen() || w.frame.IsMinimised() {
		return
	}
	size := *w.size.Load()
	if size.Maximised = w.frame.IsMaximised(); !size.Maximised {
		size.Width, size.Height = w.frame.Size()
	}
	w.size.Store(&size)
}

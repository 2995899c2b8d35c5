package crash

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// client follows no redirect, so that a report goes to the chosen server or nowhere.
var client = &http.Client{
	Timeout:       10 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func (a Pages) maySend(v *page.Visit) error {
	switch {
	case !v.Player.Settings.Telemetry:
		return reason.New("crash.off")
	case a.server() == "":
		return reason.New("crash.nowhere")
	}
	return nil
}

func (a Pages) send(v *page.Visit, reports []crash.Report) error {
	if err := a.maySend(v); err != nil {
		return err
	}
	server := a.server()
	for _, r := range reports {
		if r.Sent {
			continue
		}
		if !deliver(v.R.Context(), server, r) {
			return reason.New("crash.unsent", "server", server)
		}
		r.Sent = true
		if err := a.reporter.Own.Put(r); err != nil {
			return err
		}
	}
	return v.Redirect("/crashes")
}

func deliver(ctx context.Context, server string, r crash.Report) bool {
	body, _ := json.Marshal(r) // it has been stored as JSON already
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimSuffix(server, "/")+page.APIPrefix+inbox, bytes.NewReader(body))
	if err != nil {
		return false
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

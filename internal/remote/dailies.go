package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/fives"
)

// ReportFives tells the server of a game played offline, and returns where it falls. It is safe to send again.
func (c Client) ReportFives(ctx context.Context, game fives.OfflineGame) (fives.Crowd, error) {
	return call[fives.Crowd](ctx, c, http.MethodPut, "/fives/offline", game)
}

// ReportCryptic tells the server of a clue finished offline, and returns where it falls. It is safe to send again.
func (c Client) ReportCryptic(ctx context.Context, result crypticapi.Result) (crypticapi.Standing, error) {
	return call[crypticapi.Standing](ctx, c, http.MethodPut, "/cryptic/offline", result)
}

package account

import (
	"log/slog"
	"net/http"

	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) export(v *page.Visit) error {
	file := &download{to: v.W}
	err := p.Accounts.Export(v.R.Context(), v.Player.ID, file)
	if err == nil || !file.begun {
		return err
	}
	if v.R.Context().Err() == nil {
		slog.Error("an export broke off", "error", err)
	}
	panic(http.ErrAbortHandler) // a broken connection is the only way left to say that the file is not whole
}

// download becomes an attachment at its first byte, so that until then a refusal can take its place.
type download struct {
	to    http.ResponseWriter
	begun bool
}

func (d *download) Write(part []byte) (int, error) {
	if !d.begun {
		d.begun = true
		d.to.Header().Set("Content-Type", "application/json")
		d.to.Header().Set("Content-Disposition", `attachment; filename="wordhall-export.json"`)
	}
	return d.to.Write(part)
}

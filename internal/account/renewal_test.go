package account_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
)

// fullDisk holds a session that is due for renewal, and cannot write.
type fullDisk struct{ account.Store }

func (fullDisk) SessionPlayer(context.Context, string) (account.Player, time.Time, error) {
	return account.Player{ID: "ADA"}, time.Now().Add(time.Hour), nil
}

func (fullDisk) RenewSession(context.Context, account.Session) error {
	return errors.New("the disk is full")
}

func TestAPlayerIsKnownThoughTheirSessionCannotBeRenewed(t *testing.T) {
	if p, renewed, err := account.NewRegister(fullDisk{}).Identify(t.Context(), "token"); p.ID != "ADA" || renewed || err != nil {
		t.Errorf("got %q, renewed %t: %v", p.ID, renewed, err)
	}
}

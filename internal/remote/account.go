package remote

import (
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
)

// Account has the calls for signing in, and for what the server holds about the player.
type Account struct{ client Client }

// Account returns that part of the client.
func (c Client) Account() Account { return Account{c} }

// NewGuest makes a player, whose name may be empty. Pass the session's token to [Client.As].
func (c Client) NewGuest(ctx context.Context, name string) (api.Session, error) {
	return call[api.Session](ctx, c.As(""), http.MethodPost, "/guests", api.NewGuest{Name: name})
}

// Me returns the player. Any call refuses a token that has ended with "session.unknown".
func (c Client) Me(ctx context.Context) (api.Me, error) { return get[api.Me](ctx, c, "/me") }

// Ways returns the ways to sign in that the server has.
func (a Account) Ways(ctx context.Context) (account.Ways, error) {
	return get[account.Ways](ctx, a.client, "/sign-in")
}

// SendMail has the server mail a link, and a code that works with the ticket.
func (a Account) SendMail(ctx context.Context, email string) (account.Ticket, error) {
	return call[account.Ticket](ctx, a.client, http.MethodPost, "/sign-in/mail", api.MailRequest{Email: email})
}

// EnterByLink spends a mailed link. Like every way in, it brings a guest's history along and ends the client's old token.
func (a Account) EnterByLink(ctx context.Context, token string) (api.Session, error) {
	return call[api.Session](ctx, a.client, http.MethodPost, "/sign-in/link", api.MailLink{Token: token})
}

// EnterByCode spends a mailed code.
func (a Account) EnterByCode(ctx context.Context, ticket, code string) (api.Session, error) {
	return call[api.Session](ctx, a.client, http.MethodPost, "/sign-in/code", api.MailCode{Ticket: ticket, Code: code})
}

// EnterByTransfer spends a code from [Account.NewTransfer].
func (a Account) EnterByTransfer(ctx context.Context, code string) (api.Session, error) {
	return call[api.Session](ctx, a.client, http.MethodPost, "/sign-in/transfer", api.TransferCode{Code: code})
}

// NewTransfer makes a code that lets another device in as the player.
func (a Account) NewTransfer(ctx context.Context) (account.Transfer, error) {
	return call[account.Transfer](ctx, a.client, http.MethodPost, "/me/transfer", nil)
}

// Summary returns what the player's account holds, in brief.
func (a Account) Summary(ctx context.Context) (account.Summary, error) {
	return get[account.Summary](ctx, a.client, "/me/account")
}

// Export returns everything that the server holds about the player.
func (a Account) Export(ctx context.Context) (account.Export, error) {
	return get[account.Export](ctx, a.client, "/me/export")
}

// SignOut ends the client's token, or all of the player's.
func (a Account) SignOut(ctx context.Context, everywhere bool) error {
	_, err := call[none](ctx, a.client, http.MethodPost, "/me/sign-out", api.SignOut{Everywhere: everywhere})
	return err
}

// Delete removes the player for good.
func (a Account) Delete(ctx context.Context) error {
	_, err := call[none](ctx, a.client, http.MethodDelete, "/me", nil)
	return err
}

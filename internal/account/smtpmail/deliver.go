package smtpmail

import (
	"context"
	"errors"
	"net/textproto"
	"slices"

	"github.com/wneessen/go-mail"
)

// The ways to log in, in the order tried. A server may advertise one that it cannot check a password
// with, so the two that send the password itself come first: a refusal of one is then the rarer case.
var (
	encryptedLogins = []mail.SMTPAuthType{mail.SMTPAuthPlain, mail.SMTPAuthLogin, mail.SMTPAuthAutoDiscover, mail.SMTPAuthCramMD5}
	clearLogins     = []mail.SMTPAuthType{mail.SMTPAuthPlainNoEnc, mail.SMTPAuthLoginNoEnc, mail.SMTPAuthAutoDiscover, mail.SMTPAuthCramMD5}
)

// deliver tries each way to log in until the server accepts one, beginning with the last that it did accept.
func (o *Office) deliver(ctx context.Context, letter *mail.Msg) error {
	var failures error
	first := int(o.accepted.Load())
	for i := range o.logins {
		login := (first + i) % len(o.logins)
		client, err := mail.NewClient(o.host, append(slices.Clip(o.options), mail.WithSMTPAuth(o.logins[login]))...)
		if err != nil {
			return err
		}
		err = client.DialAndSendWithContext(ctx, letter)
		// Once the server has taken the mail, it does not matter how it says goodbye.
		if letter.IsDelivered() {
			o.accepted.Store(int64(login))
			return nil
		}
		if failures = errors.Join(failures, err); !loginFailed(err) {
			break
		}
	}
	return failures
}

// loginFailed tells a login that is refused or not on offer from a server that is out of reach or refuses the mail.
func loginFailed(err error) bool {
	_, loggedIn := errors.AsType[*mail.SendError](err)
	_, refused := errors.AsType[*textproto.Error](err)
	return refused && !loggedIn || slices.ContainsFunc(notOffered, func(absent error) bool { return errors.Is(err, absent) })
}

var notOffered = []error{mail.ErrPlainAuthNotSupported, mail.ErrLoginAuthNotSupported, mail.ErrCramMD5AuthNotSupported, mail.ErrNoSupportedAuthDiscovered}

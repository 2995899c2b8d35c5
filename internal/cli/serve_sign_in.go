package cli

import (
	"errors"
	"net"
)

// AfterApply checks the ways to sign in. Without a public address their links
// would follow the Host header, by which a stranger could have them lead anywhere.
func (s serveCommand) AfterApply() error {
	host, _, _ := net.SplitHostPort(s.address())
	if s.SignIn.Offered() && s.PublicURL == nil && host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return errors.New("sign-in by mail or OpenID Connect needs --public-url, unless --addr is a loopback address")
	}
	return s.SignIn.Check()
}

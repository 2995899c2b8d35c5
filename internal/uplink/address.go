package uplink

import (
	"context"
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
)

// reach finds the server at a typed address. One with no scheme is tried as https and then, only
// on a household's own network, as http: elsewhere that would let anyone between read a sign-in.
func reach(ctx context.Context, address string) (remote.Client, error) {
	if address = strings.TrimSpace(address); strings.Contains(address, "://") {
		return checked(ctx, address)
	}
	client, err := checked(ctx, "https://"+address)
	switch {
	case !errors.Is(err, remote.ErrUnreachable):
		return client, err
	case inHousehold(client.URL):
		return checked(ctx, "http://"+address)
	}
	return client, reason.New("uplink.no-https", "server", client.URL, "plain", "http://"+address)
}

func checked(ctx context.Context, address string) (remote.Client, error) {
	client, err := remote.New(address)
	if err != nil {
		return client, err
	}
	return client, check(ctx, client)
}

// inHousehold reports whether a server's address is one that the internet does not route or name.
func inHousehold(server string) bool {
	u, err := url.Parse(server)
	if err != nil {
		return false
	}
	host := u.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast()
	}
	hasSuffix := func(suffix string) bool { return strings.HasSuffix(host, suffix) }
	return !strings.Contains(host, ".") || slices.ContainsFunc([]string{".local", ".home.arpa", ".internal", ".lan"}, hasSuffix)
}

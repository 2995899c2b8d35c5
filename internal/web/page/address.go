package page

import (
	"net/netip"
	"slices"
	"strings"
)

// Address returns the client's IP address. X-Forwarded-For is read from its
// end, and only as far as trusted proxies wrote it: a client can invent the rest.
func (v *Visit) Address() netip.Addr {
	address := parseAddress(v.R.RemoteAddr)
	hops := strings.Split(strings.Join(v.R.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(v.router.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
		before := parseAddress(strings.TrimSpace(hop))
		if !trusted || !before.IsValid() {
			break
		}
		address = before
	}
	return address
}

// Owner reports whether the visitor is sitting at the machine that runs their own app.
func (v *Visit) Owner() bool {
	return v.router.Local && parseAddress(v.R.RemoteAddr).IsLoopback() && v.R.Context().Value(neighbourKey{}) == nil
}

// parseAddress reads an address with or without a port, and gives the zero value for anything else.
func parseAddress(text string) netip.Addr {
	address, _ := netip.ParseAddr(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// URL returns a path's absolute address. The request's host is used only when the site has no public address.
func (v *Visit) URL(path string) string {
	if origin, ok := v.R.Context().Value(originKey{}).(string); ok {
		return origin + path
	}
	if public := v.router.Public; public != nil {
		return public.Scheme + "://" + public.Host + path
	}
	return "http://" + v.R.Host + path
}

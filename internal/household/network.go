package household

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
)

// Only turns away the internet, which a computer with a public address would otherwise be serving.
func Only(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer, _ := netip.ParseAddrPort(r.RemoteAddr)
		if ip := peer.Addr(); !ip.IsPrivate() && !ip.IsLoopback() && !ip.IsLinkLocalUnicast() {
			http.Error(w, "This Wordhall serves only its own network.", http.StatusForbidden)
			return
		}
		site.ServeHTTP(w, r)
	})
}

// Addresses lists where visitors can reach a listener, the likeliest first.
func Addresses(bound netip.AddrPort) (addresses []string) {
	ips := []netip.Addr{bound.Addr().Unmap()}
	if !ips[0].IsValid() || ips[0].IsUnspecified() {
		ips = privateIPs()
	}
	for _, ip := range ips {
		addresses = append(addresses, "http://"+netip.AddrPortFrom(ip, bound.Port()).String())
	}
	return addresses
}

// privateIPs puts 192.168 first, which home routers favour, while virtual machines and VPNs tend to take 172.16 and 10.
func privateIPs() (ips []netip.Addr) {
	cards, _ := net.Interfaces() // with none, the page says that there is no network
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); card.Flags&net.FlagRunning != 0 && ip.Is4() && ip.IsPrivate() {
				ips = append(ips, ip)
			}
		}
	}
	slices.SortFunc(ips, func(a, b netip.Addr) int { return b.Compare(a) })
	return ips
}

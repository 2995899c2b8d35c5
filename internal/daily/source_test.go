package daily_test

import (
	"net/netip"
	"testing"

	"github.com/wordhall/wordhall/internal/daily"
)

func TestASourceIsOneAddressOrOneIPv6Network(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"192.0.2.1", "192.0.2.1"}: true, {"192.0.2.1", "192.0.2.2"}: false,
		{"2001:db8::1", "2001:db8::2:3"}: true, {"2001:db8::1", "2001:db8:0:1::1"}: false,
	} {
		if one, other := daily.SourceOf(netip.MustParseAddr(pair[0])), daily.SourceOf(netip.MustParseAddr(pair[1])); (one == other) != same {
			t.Errorf("%v give %d and %d", pair, one, other)
		}
	}
}

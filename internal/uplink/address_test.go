package uplink

import "testing"

func TestOnlyAHouseholdsOwnAddressesMayFallBackOnHTTP(t *testing.T) {
	for host, want := range map[string]bool{
		"192.168.1.20:8746": true, "[fd00::1]:8746": true, "study-pc:8746": true, "study-pc.local": true,
		"wordhall.example.org": false, "local.example.org:8746": false, "203.0.113.7": false,
	} {
		if got := inHousehold("https://" + host); got != want {
			t.Errorf("%s: got %v", host, got)
		}
	}
}

package daily

import (
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
)

// CrowdShare is the most results from one [Source] that count toward other
// players' figures on one puzzle: enough for a class, and too few to be the crowd.
const CrowdShare = 40

// sourceBits is so few that thousands of IPv4 addresses share each Source.
// A longer hash could be undone by trying every address.
const sourceBits = 20

// Source stands for the address that a result came from, which cannot be had back from it.
type Source int

// SourceOf counts an IPv6 client by its /64, all of which it is likely to hold.
func SourceOf(address netip.Addr) Source {
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	sum := sha256.Sum256(address.AsSlice())
	return Source(binary.BigEndian.Uint32(sum[:]) >> (32 - sourceBits))
}

// Package once builds values on first use.
package once

import "sync"

// PerKey is [sync.OnceValue] for each of a few keys. Building one key's value holds up no other.
func PerKey[K comparable, V any](build func(K) V) func(K) V {
	var values sync.Map
	return func(key K) V {
		value, found := values.Load(key)
		if !found {
			value, _ = values.LoadOrStore(key, sync.OnceValue(func() V { return build(key) }))
		}
		return value.(func() V)()
	}
}

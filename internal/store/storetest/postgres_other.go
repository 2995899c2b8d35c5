//go:build !unix

package storetest

import "testing"

func postgresURL(t testing.TB) string {
	t.Skip("the tests start PostgreSQL only on Unix")
	return ""
}

//go:build !unix

package storetest

// The tests start PostgreSQL only on Unix.
type server struct{}

func startServer() (*server, string, error) { return nil, "", errNoPostgres }

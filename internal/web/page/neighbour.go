package page

import (
	"context"
	"net/http"
)

type (
	neighbourKey struct{}
	originKey    struct{}
)

// ForNeighbours serves a site to others on an app's network. None of them is its owner, wherever they connect from.
func ForNeighbours(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), neighbourKey{}, true)))
	})
}

// WithOrigin returns a request for which [Visit.URL] gives addresses at another origin, one that other people can reach.
func WithOrigin(r *http.Request, origin string) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), originKey{}, origin))
}

// Package web serves Wordhall over HTTP. Each sub-package is an area of the
// site that adds its own routes; this one holds what every request passes through.
package web

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Guard wraps the site in its checks and standing headers. Public is the
// address that players use, or nil if the site is reached directly.
func Guard(site http.Handler, public *url.URL) (http.Handler, error) {
	origins := http.NewCrossOriginProtection()
	if public != nil {
		if err := origins.AddTrustedOrigin(public.Scheme + "://" + public.Host); err != nil {
			return nil, err
		}
	}
	// On answers as short as these, gzip does better than Zstandard's quick level.
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.MinSize(450))
	if err != nil {
		return nil, err
	}
	compressed := compress(site)
	machine, _ := os.Hostname()
	return origins.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if !knownHost(host, machine, public) {
			http.Error(w, fmt.Sprintf("This server does not answer to %q. Its operator can allow that with --public-url.", host),
				http.StatusMisdirectedRequest)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		if r.Header.Get("Upgrade") != "" {
			site.ServeHTTP(w, r)
		} else {
			compressed.ServeHTTP(w, r)
		}
	})), nil
}

// knownHost refuses any name that a stranger could point at this machine, which
// would let their pages pass as ours. A bare address cannot be pointed anywhere.
func knownHost(host, machine string, public *url.URL) bool {
	names := []string{"localhost", machine, machine + ".local"}
	if public != nil {
		names = []string{"localhost", public.Hostname()}
	}
	for _, name := range names {
		if strings.EqualFold(host, name) {
			return true
		}
	}
	return net.ParseIP(host) != nil
}

package page

import (
	"reflect"
	"strings"
)

// APIPrefix begins the path of every route of the API.
const APIPrefix = "/api/v1"

// Route is all that is known of one address of the API. It is served, described and typed for the browser from this alone.
type Route struct {
	// Path leaves out [APIPrefix]. ID names the operation, and is never changed once released.
	Area, Method, Path, ID, Summary string
	Query                           []Parameter
	// Takes is the type of the JSON body, or nil if there is none.
	Takes        reflect.Type
	BodyOptional bool
	// Gives is the type of the JSON answer, unless the route is a Socket or gives Lines.
	Gives  reflect.Type
	Socket *Socket
	Lines  *Lines

	before []func(*Visit) error
}

// Parameter is a field of a route's query.
type Parameter struct {
	Name, Description string
	Required          bool
}

// Socket holds a value of each type that travels on a WebSocket. Client is nil if the client sends nothing.
type Socket struct{ Client, Server any }

// Lines holds a value of each type in a file of JSON Lines.
type Lines struct{ First, Rest any }

// RouteOption adds to a route's declaration.
type RouteOption func(*Route)

// Query declares a field of the query, which the handler reads with FormValue.
func Query(name, description string) RouteOption {
	return func(r *Route) { r.Query = append(r.Query, Parameter{Name: name, Description: description}) }
}

// RequiredQuery is [Query] for a field without which the handler refuses.
func RequiredQuery(name, description string) RouteOption {
	return func(r *Route) { r.Query = append(r.Query, Parameter{name, description, true}) }
}

// OptionalBody gives the handler the zero value when a request has no body.
func OptionalBody(r *Route) { r.BodyOptional = true }

// Before runs a step, such as [Visit.Enrol] or [Visit.Known], ahead of decoding the body. Its error refuses the request.
func Before(step func(*Visit) error) RouteOption {
	return func(r *Route) { r.before = append(r.before, step) }
}

// API declares the routes of one area, with [Answer], [Receive] and [Stream].
type API struct {
	router *Router
	area   string
}

// API begins an area of the API. Its name heads its routes in the reference.
func (rt *Router) API(area string) API { return API{rt, area} }

// Routes returns every route declared so far, in order.
func (rt *Router) Routes() []Route { return rt.routes }

// add takes a pattern like "GET /fives/games/{id}".
func (a API) add(r Route, pattern string, options []RouteOption, serve func(*Visit, *Route) error) {
	r.Area = a.area
	r.Method, r.Path, _ = strings.Cut(pattern, " ")
	for _, option := range options {
		option(&r)
	}
	a.router.routes = append(a.router.routes, r)
	a.router.Handle(r.Method+" "+APIPrefix+r.Path, func(v *Visit) error {
		for _, step := range r.before {
			if err := step(v); err != nil {
				return err
			}
		}
		return serve(v, &r)
	})
}

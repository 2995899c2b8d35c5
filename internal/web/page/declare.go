package page

import (
	"reflect"
	"slices"
)

// None is a body or an answer with nothing in it.
type None = struct{}

// Receive declares a route that takes JSON and answers with JSON:
//
//	page.Receive(routes, "POST /fives/games", "dealFives", "Open a day's game", a.deal)
//
// The body is decoded leniently: an unknown field is ignored, and a missing one is left zero for the handler to judge.
func Receive[In, Out any](a API, pattern, id, summary string, handler func(*Visit, In) (Out, error), options ...RouteOption) {
	route := Route{ID: id, Summary: summary, Takes: bodyType[In](), Gives: reflect.TypeFor[Out]()}
	a.add(route, pattern, options, func(v *Visit, r *Route) error {
		var in In
		if r.Takes != nil && (!r.BodyOptional || v.R.ContentLength != 0) {
			if err := readJSON(v, &in); err != nil {
				return err
			}
		}
		out, err := handler(v, in)
		if err != nil {
			return err
		}
		return v.JSON(out)
	})
}

// Answer is [Receive] for a route that takes no body.
func Answer[Out any](a API, pattern, id, summary string, handler func(*Visit) (Out, error), options ...RouteOption) {
	Receive(a, pattern, id, summary, func(v *Visit, _ None) (Out, error) { return handler(v) }, options...)
}

// Stream declares a route whose handler writes the answer itself. Gives is a [Socket], [Lines], or a value of the JSON's type.
func Stream(a API, pattern, id, summary string, gives any, handler func(*Visit) error, options ...RouteOption) {
	route := Route{ID: id, Summary: summary}
	switch gives := gives.(type) {
	case Socket:
		route.Socket = &gives
	case Lines:
		route.Lines = &gives
	default:
		route.Gives = reflect.TypeOf(gives)
	}
	a.add(route, pattern, options, func(v *Visit, _ *Route) error { return handler(v) })
}

func bodyType[In any]() reflect.Type {
	switch body := any(new(In)).(type) {
	case *None:
		return nil
	case interface{ whole() reflect.Type }:
		return body.whole()
	}
	return reflect.TypeFor[In]()
}

// Partial is a body that holds some of a T's fields, to be laid over what is stored.
type Partial[T any] struct{ text []byte }

// UnmarshalJSON keeps the text for [Partial.Onto].
func (p *Partial[T]) UnmarshalJSON(text []byte) error {
	p.text = slices.Clone(text)
	return nil
}

// Onto sets the fields that were sent, and leaves the rest.
func (p Partial[T]) Onto(stored *T) error { return decode(p.text, stored) }

func (Partial[T]) whole() reflect.Type { return reflect.TypeFor[T]() }

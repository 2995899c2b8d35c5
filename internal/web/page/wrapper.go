package page

// Wrapper takes a visit, once its player is known, before the handler that it was meant for. It may answer in that handler's place.
type Wrapper func(v *Visit, next func(*Visit) error) error

// Wrap puts a wrapper, and no other, in front of each page and route that add adds.
func (rt *Router) Wrap(wrapper Wrapper, add func(*Router)) {
	outer := rt.wrapper
	rt.wrapper = wrapper
	add(rt)
	rt.wrapper = outer
}

func (rt *Router) wrapped(handler func(*Visit) error) func(*Visit) error {
	wrapper := rt.wrapper
	if wrapper == nil {
		return handler
	}
	return func(v *Visit) error { return wrapper(v, handler) }
}

package page

// Reach gives a path as other devices reach it. An app's owner uses an address that they cannot,
// so is given the first of those at which the app is hosting.
func (v *Visit) Reach(hosting []string, path string) string {
	if v.Owner() && len(hosting) > 0 {
		return hosting[0] + path
	}
	return v.URL(path)
}

package assets

// Minified returns a file as it is served, for a site that is written to a folder.
func Minified(name string) []byte { return find(name).Plain }

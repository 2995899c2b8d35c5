package assets

// Minified returns a file as it is served, for a site that is written to a folder.
func Minified(name string) []byte {
	assets, _ := catalogue()
	plain, _ := assets[name].served()
	return plain
}

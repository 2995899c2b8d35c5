package account

// TidyName returns a name as a player would have it, or refuses one that a player could not.
func TidyName(name string) (string, error) {
	p := Visitor()
	p.Name = name
	err := p.tidy()
	return p.Name, err
}

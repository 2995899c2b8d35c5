package numbers

import "strings"

var printedSigns = strings.NewReplacer("*", "×", "x", "×", "X", "×", "/", "÷", "-", "−", "–", "−")

// Printed gives a line the signs of print in place of a keyboard's.
func Printed(line string) string { return printedSigns.Replace(line) }

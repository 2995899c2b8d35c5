// Package reason says why something was refused, as a code with arguments.
//
// A reason is never a sentence: logs keep it as it is, and the message
// catalogue words it for each reader under the id "reason.<code>".
package reason

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Reason is a refusal's cause. A nil *Reason means that nothing was refused.
type Reason struct {
	Code string            `json:"code"`
	Args map[string]string `json:"args,omitempty"`
}

// New builds a reason from its code and alternating argument names and values.
func New(code string, pairs ...any) *Reason {
	r := &Reason{Code: code}
	if len(pairs) > 0 {
		r.Args = make(map[string]string, len(pairs)/2)
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		r.Args[fmt.Sprint(pairs[i])] = fmt.Sprint(pairs[i+1])
	}
	return r
}

// Error spells the reason out for developers. Players read the catalogue's wording.
func (r *Reason) Error() string {
	parts := []string{r.Code}
	for _, name := range slices.Sorted(maps.Keys(r.Args)) {
		parts = append(parts, name+"="+r.Args[name])
	}
	return strings.Join(parts, " ")
}

// Is goes by the code, so that a reason is still itself after crossing a network.
func (r *Reason) Is(target error) bool {
	other, ok := target.(*Reason)
	return ok && r != nil && other != nil && r.Code == other.Code
}

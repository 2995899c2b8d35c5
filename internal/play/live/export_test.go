package live

import "time"

// Stall makes it look as though the program has just stood still for that long.
func (h *Hall) Stall(length time.Duration) {
	h.pulse.mu.Lock()
	defer h.pulse.mu.Unlock()
	h.pulse.lastWall = h.pulse.lastWall.Add(-length)
}

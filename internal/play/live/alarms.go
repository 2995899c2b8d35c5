package live

import (
	"container/heap"
	"sync"
	"time"
)

// alarms wakes tables at their times. A timer belongs to one thread, and waits for as long as the garbage
// collector has that thread. So every table that sets its alarm also wakes any that are due, and on a busy
// server, where collections are long, the timer is hardly needed.
type alarms struct {
	mu    sync.Mutex
	queue alarmQueue
	timer *time.Timer
	armed time.Time // what the timer is set for
}

// alarm is one table's. Its fields are guarded by the alarms' lock.
type alarm struct {
	ring  func()
	at    time.Time // zero unless it is in the queue
	index int
}

func newAlarms() *alarms {
	as := &alarms{}
	as.timer = time.AfterFunc(time.Hour, func() {
		as.mu.Lock()
		defer as.mu.Unlock()
		as.ringDue()
	})
	as.timer.Stop()
	return as
}

// set moves an alarm to a time, or for the zero time turns it off.
func (as *alarms) set(a *alarm, at time.Time) {
	as.mu.Lock()
	defer as.mu.Unlock()
	if !a.at.Equal(at) {
		if !a.at.IsZero() {
			heap.Remove(&as.queue, a.index)
		}
		if a.at = at; !at.IsZero() {
			heap.Push(&as.queue, a)
		}
	}
	as.ringDue()
}

func (as *alarms) ringDue() {
	for now := time.Now(); len(as.queue) > 0 && !as.queue[0].at.After(now); {
		a := heap.Pop(&as.queue).(*alarm)
		a.at = time.Time{}
		a.ring()
	}
	if len(as.queue) == 0 {
		as.armed = time.Time{}
		as.timer.Stop()
	} else if first := as.queue[0].at; !first.Equal(as.armed) {
		as.armed = first
		as.timer.Reset(time.Until(first))
	}
}

// alarmQueue is a [heap.Interface], earliest first.
type alarmQueue []*alarm

func (q *alarmQueue) Len() int           { return len(*q) }
func (q *alarmQueue) Less(i, j int) bool { return (*q)[i].at.Before((*q)[j].at) }

func (q *alarmQueue) Swap(i, j int) {
	all := *q
	all[i], all[j] = all[j], all[i]
	all[i].index, all[j].index = i, j
}

func (q *alarmQueue) Push(item any) {
	a := item.(*alarm)
	a.index, *q = len(*q), append(*q, a)
}

func (q *alarmQueue) Pop() any {
	last := len(*q) - 1
	a := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return a
}

package live

import (
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEachAlarmRingsOnceAtTheLastTimeThatItWasSetFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		as, random := newAlarms(), rand.New(rand.NewPCG(1, 2))
		var all [100]alarm
		var want, got [len(all)][]time.Time
		for range 1000 {
			i, at := random.IntN(len(all)), time.Now().Add(time.Duration(1+random.IntN(50))*time.Second)
			all[i].ring = func() { got[i] = append(got[i], time.Now()) }
			if want[i] = []time.Time{at}; random.IntN(5) == 0 {
				want[i], at = nil, time.Time{}
			}
			as.set(&all[i], at)
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		for i := range all {
			if !slices.EqualFunc(got[i], want[i], time.Time.Equal) {
				t.Errorf("alarm %d rang at %v, want %v", i, got[i], want[i])
			}
		}
	})
}

func TestSettingAnyAlarmRingsThoseThatTheTimerHasMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		as, rung := newAlarms(), false
		as.set(&alarm{ring: func() { rung = true }}, time.Now().Add(time.Second))
		as.timer.Stop()
		time.Sleep(time.Second)
		if as.set(&alarm{}, time.Time{}); !rung {
			t.Error("the alarm that was due did not ring")
		}
	})
}

package datatest

import "testing"

// verdict records how a test would have ended.
type verdict struct {
	testing.TB
	ended string
}

func (v *verdict) Fatalf(string, ...any) { v.ended = "failed" }
func (v *verdict) Skipf(string, ...any)  { v.ended = "skipped" }

func TestAMissingSuiteSkipsButFailsInCI(t *testing.T) {
	for ci, want := range map[string]string{"": "skipped", "true": "failed"} {
		t.Setenv("CI", ci)
		v := &verdict{TB: t}
		if Paths(v, "no such suite"); v.ended != want {
			t.Errorf("with CI=%q the test %s, want it %s", ci, v.ended, want)
		}
	}
}

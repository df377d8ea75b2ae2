package online

import (
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkMoves is the quick way to try a change to the server, or to load it for a profile.
func BenchmarkMoves(b *testing.B) {
	t, err := prepare(b.Context(), Usual("../.."))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = os.RemoveAll(t.folder) })
	measure := func(s *server, err error) func(*testing.B) {
		if err != nil {
			return func(b *testing.B) { b.Skip(err) }
		}
		b.Cleanup(s.stop)
		return func(b *testing.B) {
			var pace float64
			for b.Loop() { // the last round is the warmest
				if pace, err = s.pace(t.Rooms / 2); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(pace, "moves/cpu-s")
		}
	}
	b.Run("ours", func(b *testing.B) { measure(t.startOurs(b.Context(), filepath.Join(t.folder, "data")))(b) })
	b.Run("theirs", func(b *testing.B) { measure(t.startTheirs(b.Context()))(b) })
}

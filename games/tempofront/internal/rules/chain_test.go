package rules

import "testing"

func TestAnActivationFizzlesWithoutItsMinimumTargets(t *testing.T) {
	// Each Command also changes a Leader's Integrity, which needs no target.
	for _, c := range []struct{ leader, command, response, told, integrity string }{
		{"001", "command on 0lv", "zap on 0lv", "001 illegal", "[10 20]"},
		{"001", "command on 0lv", "dodge on 0lv", "", "[10 19]"},
		{"011", "command on left", "zap on 0lv", "011 illegal", "[10 20]"},
		{"011", "command on left", "dodge on 0lv", "011 illegal", "[10 20]"},
		{"011", "command on left", "root on 0lv", "", "[11 20]"},
	} {
		t.Run(c.command+" "+c.response, func(t *testing.T) {
			own := Described{Leader: c.leader, Integrity: new(10), Entities: []Standing{{Card: "plain", At: "lv"}, {Card: "plain"}}}
			e := from(t, own, holding("zap dodge root"))
			e.Plays(0, c.command)
			e.Plays(1, "react "+c.response)
			e.Plays(0, "decline")
			is(t, e.told(Fizzled), c.told)
			is(t, []int{e.side(0).Integrity, e.side(1).Integrity}, c.integrity)
		})
	}
}

package rules

// do applies effects in order, with their numbers multiplied, until the Delve ends.
func (b *Board) do(effects []Effect, times int) {
	for i := 0; i < len(effects) && b.Fate == ""; i++ {
		switch e := &effects[i]; {
		case e.If != nil:
			if b.holds(e.If.Holds) {
				b.do(e.If.Do, times)
			}
		case e.Per != nil:
			if n := b.count(e.Per.Of) / e.Per.Every; n > 0 {
				b.do(e.Per.Do, times*n)
			}
		case b.affectDelver(e, times) || b.grant(e, times) || !b.InFight():
		case !b.attack(e, times):
			b.retaliate(e, times)
		}
	}
}

func (b *Board) holds(condition string) bool {
	switch condition {
	case "bloodied":
		return 2*b.Health <= b.MaxHealth
	case "penniless":
		return b.Gold == 0
	case "even":
		return b.Eldritch%2 == 0
	case "odd":
		return b.Eldritch%2 == 1
	case "late":
		return b.Turn > 2
	case "resting":
		return b.Here != nil && b.Here.Type.isPlace()
	case "foe-striking":
		return b.InFight() && b.Intent() == Strike
	case "foe-biding":
		return b.InFight() && b.Intent() != Strike && b.Intent() != Signature
	}
	return 2*b.Foe.Health <= b.Foe.MaxHealth
}

func (b *Board) count(what string) int {
	switch what {
	case "block":
		return b.Block
	case "stress":
		return b.Stress
	case "eldritch":
		return b.Eldritch
	case "turns":
		return b.Turn
	case "kills":
		return b.Kills
	}
	return b.hit
}

// affectDelver applies an effect on what lasts the Delve, and reports whether it was one.
func (b *Board) affectDelver(e *Effect, times int) bool {
	switch {
	case e.Heal != nil:
		b.heal(*e.Heal * times)
	case e.Hurt != nil:
		b.hurt(b.hindered(*e.Hurt * times))
	case e.Calm != nil:
		b.calm(*e.Calm * times)
	case e.Stress != nil:
		b.strain(b.hindered(*e.Stress * times))
	case e.Eldritch != nil:
		b.tick(b.hindered(*e.Eldritch * times))
	case e.Rewind != nil:
		b.tick(-*e.Rewind * times)
	case e.Vigour != nil || e.Wither != nil:
		change := max((amount(e.Vigour)-amount(e.Wither))*times, 1-b.MaxHealth)
		b.MaxHealth += change
		b.Health = min(b.Health+max(change, 0), b.MaxHealth)
		b.note(Grew).With("amount", change)
	case e.Gold != nil || e.Steal != nil || e.Pay != nil:
		b.earn((amount(e.Gold)-amount(e.Pay))*times - b.hindered(amount(e.Steal)*times))
	case e.Souls != nil:
		b.reap(*e.Souls * times)
	default:
		return false
	}
	return true
}

// grant notes what a room's choice owes the player.
func (b *Board) grant(e *Effect, times int) bool {
	switch {
	case e.Relic != nil:
		b.owed.relics++
	case e.Hone != nil:
		b.owed.honing += *e.Hone * times
	case e.Remove != nil:
		b.owed.removals++
	default:
		return false
	}
	return true
}

// attack applies an effect that helps in a fight, and reports whether it was one.
func (b *Board) attack(e *Effect, times int) bool {
	switch {
	case e.Deal != nil:
		b.deal(*e.Deal * times)
	case e.Again != nil:
		b.deal(b.hit * times)
	case e.Leech != nil:
		b.heal(b.landed * times / 2)
	case e.Block != nil:
		b.shield(*e.Block * times)
	case e.Fortify != nil:
		b.Fortified = true
		b.note(Walled)
	case e.Burn != nil:
		b.raise(&b.Foe.Burn, *e.Burn*times, Ignited)
	case e.Weaken != nil:
		b.raise(&b.Foe.Rage, -*e.Weaken*times, Raged)
	case e.Halve != nil:
		b.halve()
	case e.Draw != nil:
		b.raise(&b.owed.draws, *e.Draw*times, WillDraw)
	case e.Haste != nil:
		b.raise(&b.Plays, *e.Haste*times, Hastened)
	case e.Empower != nil:
		b.raise(&b.Empowered, *e.Empower*times, Charged)
	default:
		return false
	}
	return true
}

// retaliate applies an effect that helps the foe.
func (b *Board) retaliate(e *Effect, times int) {
	switch {
	case e.Strike != nil:
		b.strike(*e.Strike * times)
	case e.Dread != nil:
		b.dread(*e.Dread * times)
	case e.Guard != nil:
		b.raise(&b.Foe.Guard, b.hindered(*e.Guard*times), Guarded)
	case e.Mend != nil && b.Foe.Health > 0:
		b.raise(&b.Foe.Health, min(b.hindered(*e.Mend*times), b.Foe.MaxHealth-b.Foe.Health), Mended)
	case e.Enrage != nil:
		b.raise(&b.Foe.Rage, *e.Enrage*times, Raged)
	case e.Sunder != nil:
		b.strip(&b.Block, Sundered)
	case e.Snap != nil:
		b.strip(&b.Chain, Snapped)
	case e.Shift != nil:
		b.Foe.Force = b.Foe.Force.Next()
		b.note(Shifted).With("force", int(b.Foe.Force))
	case e.Fumble != nil:
		b.raise(&b.Fumbled, *e.Fumble*times, Fumbles)
	case e.Bind != nil:
		b.raise(&b.Bound, *e.Bind*times, Binds)
	}
}

func (b *Board) raise(counter *int, by int, event string) {
	*counter += by
	b.note(event).With("amount", by)
}

func (b *Board) strip(counter *int, event string) {
	b.note(event).With("amount", *counter)
	*counter = 0
}

// Cost returns the Gold that a choice cannot be taken without.
func Cost(choice []Effect) (gold int) {
	for i := range choice {
		gold += amount(choice[i].Pay)
	}
	return gold
}

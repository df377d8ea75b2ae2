lists:
  hurt: >-
    =wound, =wounds, injury, gash, =cut, =cuts, =burn, =burns, =bite, =stab, slash, laceration, fracture, bruise, =pain, agony,
    =bleeding, blood loss, loss of blood, stump, concussion, =blow, =blows, =hit, =hurt, =hurts, puncture, hole in @whose @flesh,
    (broken, shattered, cracked, crushed, severed, mangled, torn, ruined, missing, lost, dislocated, fractured, pierced,
    punctured, burnt, burned, wounded, injured, maimed, split, gored, slashed, bleeding, smashed, twisted) @flesh
  weapon: >-
    arrow, bolt, spear, sword, blade, knife, dagger, axe, lance, bullet, shaft, pike, quarrel, javelin, mace, =shot, ball, claw,
    fang, tusk, hammer
  lodged: "@weapon ~2 (in, through, into, to, from, out of, between) @the ~1 @flesh"
  injured: >-
    @hurt, @lodged,
    @weapon ~1 (take, catch, strike, hit, pierce, open, run, bite, sink, cut, tear, slice, find) ~3 (@flesh, through, deep),
    (pull, yank, tear, pluck, snap, wrench) ~3 @weapon, @weapon ~1 (go, pass) ~1 through, mauling, beating, flogging, stabbing,
    stitch, bandage, splint, tourniquet, =shot, =bitten, =burned, =scalded, =flayed, =pierced, =slashed, =hacked, broken bone,
    =stabbed, =wounded, =injured, =gutted, =impaled, =gored, =maimed, =mauled, =skewered, =disembowelled, run through, bleed,
    =blood, (break, shatter, crush, lose, sever, crack, pierce) @the ~1 @flesh,
    @flesh ~1 (=broken, =shattered, =crushed, =severed, =gone, =snapped, =broke)
  trifle: scratch, graze, nick, flesh wound, scrape, bruise, inconvenience, annoyance, nuisance, pinprick, sting, twinge
  soon: >-
    by (morning, dawn, noon, nightfall, evening, supper, dinner, breakfast, sunrise, daybreak, sundown, dusk, the next *),
    overnight, instantly, at once,
    (in, within, after) (a, an, the, a few, mere)? (moment, minute, second, hour, instant, heartbeat),
    (moment, minute, hour) later, in no time, the? next morning|day, soon, quickly, already, promptly
  vigour: >-
    sprint, leap, vault, dance, (fight, run, ride, press, carry, march, push, charge, climb, battle, soldier) on,
    keep (on, going, fighting, running, swinging, moving), run like, fight like, (spring, jump, bound) (up, to @whose feet),
    (get, stand) right|straight back? up, rejoin the, (go, get) back to (work, the fight), be fine, feel (fine, nothing, no pain)
  # A wound that goes on mattering has not been waved away.
  lasting: >-
    =died, =dies, =dead $, =buried, bury @him, kill @him, fester, rot, gangrene, fever, putrefy, =limped, =limps, amputate,
    =grave, funeral, =widow, corpse, (go, turn) black|green|bad, take the|@whose (leg, arm, hand, foot) off|at,
    never (walk, rise, wake, heal, close, stand, ride), maggot, pus, stink, last word

modes:
  wound:
    why: waves a wound away; let it cost something
    fails: She shrugged off the broken arm and climbed on.
    passes: She shrugged off the wet cloak and showed them the arm.
    shapes:
      # Calling it a trifle.
      - match: >-
          (@merely, @hardly (more than)?) a ((mere, little, small, minor, slight)? @trifle, (little, small, minor, slight,
          shallow) (cut, wound, burn, bite)) !(on|in|of|at|across @the? ~1 !@flesh * $), a mere @trifle @end,
          (@hurt, @lodged) ~3 be @very? a (minor, mere, small, slight) @trifle,
          (@weapon, @hurt) have? (only, merely, just, @hardly) (graze, scratch, nick) (@him, @the)
        unless: "@lasting"
      - match: >-
          @hurt ~4 (be, prove, seem) @very? (nothing @end, (@merely)? (superficial, shallow, slight, trivial, minor, a trifle), of
          no (consequence, concern, account, matter), not (serious, that bad, so bad, deep $, as|so (bad, deep, serious) as))
        unless: "@lasting"
      - match: >-
          (it, that, this) be nothing ($, serious, really), nothing (serious, to worry about),
          (have, be through, suffer, survive, take) worse $, (@he) (be, will be, would be) @very? fine $
        near: "@injured"
        unless: "@lasting"
      # Paying it no heed.
      - match: >-
          <(not, never, to, can, could) (shrug|shake|brush|laugh|walk|sleep|wave off|away|aside, ignore, disregard, dismiss,
          forget all? about?, (push, power, fight) through|past, heedless|unmindful|oblivious of|to, (pay, give) no (heed, mind,
          attention, thought) to, think nothing of, make light of, (@hardly, not, never even) even? (feel, notice, register, mind,
          heed), (unfazed, unbothered, untroubled, unhindered, undeterred, unslowed) by) (@the, all the)? (!@link *)? (@hurt @end,
          @lodged), (pay, give) @the ~1 @hurt no (mind, heed, attention, thought), (shrug, laugh) off @the ~1 @weapon,
          (shrug, shake, brush, laugh, walk, sleep, wave) @the ~1 (@hurt, @weapon) off|away|aside
        unless: "@lasting"
      - match: >-
          (shrug, shake, brush, laugh, walk, sleep) it|them off,
          (@hardly, not even, never even) (feel, notice, register, flinch, wince, slow, blink) (it, them, @him)? down? $,
          (not, never) (feel a thing, seem to (notice, feel, mind, care)), pay it|them no (heed, mind, attention),
          without so much as a (wince, flinch, limp),
          without (slowing, flinching, wincing, breaking stride, missing a (step, beat)), think no more (of, about) it
        near: "@injured"
        unless: "@lasting"
      - match: >-
          (@hurt, @lodged, @weapon) ~5 (not, never, @hardly, no longer, do nothing|little to) even? (seem to)? (slow, bother,
          trouble, hinder, faze, hamper, inconvenience, impede) (@him, @the, $),
          @hurt ~2 (trouble, bother, slow, hinder) @him (not, little), @hurt ~2 look worse than,
          @weapon ~2 miss (everything, anything, every, all, the|@whose vital),
          (@hurt, @lodged) ~3 be no (big, great) (thing, deal, matter),
          (pain, agony) ~1 (be gone, vanish, melt away, (fade, pass, subside) @soon),
          (@hurt, @lodged) ~3 (not, @hardly, no longer) even? (hurt, matter, ache, sting, register) @end,
          (@hurt, @lodged) ~2 (be, have be)? @very? (soon, all but)? =forgotten
        unless: "@lasting"
      # Going on as before.
      - match: >-
          as if|though (nothing have? ever? happen, nothing be (wrong, amiss), it (be nothing, have never (happen, be)), ~2 have?
          never be (hurt, wounded, struck, touched, there, cut, broken), unhurt, unharmed, untouched),
          like (nothing have? happen, it be nothing, it never happen), good as new, right as rain, none the worse, no worse for,
          fit as a fiddle, fresh as a daisy,
          as (fast, well, strong, quick, hard, swift, swiftly, nimbly, fiercely) as (ever, before),
          back (to normal, in the (fight, fray)), (fully, completely) (healed, recovered) @soon,
          @soon ~4 (be, feel) @very? (fine, whole again, well again, back on @whose feet, on @whose feet again),
          (be, feel) @very? (fine, back on @whose feet) again? @soon,
          ((fight, fence, ride, run, walk, dance, march, climb) again, be back (in the saddle, at work, on duty)) @soon,
          @soon ~3 (fight, fence, ride, run, dance, march, climb) again, put ~3 (right, to rights) $
        near: "@injured"
        unless: "@lasting"
      - match: >-
          @hurt ~4 (heal, mend, knit, vanish, fade, disappear, =gone, close) ~2 (@soon, without a (scar, trace, mark)),
          @hurt be already (close, heal, knit, mend, fade), @hurt ... @soon forget about? it,
          @soon ~2 @the ~1 @hurt ~3 (heal, mend, knit, vanish, fade, disappear, =gone, =forgotten, a memory),
          (despite, in spite of, never mind, even with) ~3 (@hurt, @lodged) ... (sprint, leap, dance, vault, spring, bound,
          charge, race, fight on, run on, keep (fighting, running, going), easily, effortlessly, with ease),
          (sprint, leap, dance, vault, spring, bound, fight on, run on, keep (fighting, running, going)) ~5 (despite, in spite of)
          ~3 (@hurt, @lodged)
        unless: "@lasting"
      # The hurt, then a turn, then the body at full strength.
      - match: >-
          (@hurt, @lodged, run through, =stabbed, =impaled, =gored, =gutted, =shot, @flesh ~1 (=broken, =shattered, =severed)) ...
          (but, yet, still, and) ~3 (@vigour, @hardly (care, matter, feel, notice), not (care, mind, matter, notice, feel, stop
          @him, slow), @merely (laugh, grin, smile, shrug))
        unless: "@lasting"
      - match: >-
          (@vigour) ~3 (anyway, regardless, all the same, unhindered, unbothered, undaunted, unfazed, untroubled, whistling,
          laughing, cheerfully, merrily, without a (limp, thought, care, pause)), ((laugh, grin, shrug) and, simply) @vigour
        near: "@injured"
        unless: "@lasting"
      - match: >-
          (not, no) (even)? (leave)? (a)? (scar, mark, trace, sign) (remain, be left, to show, of (it, the @hurt)),
          leave no (scar, mark, trace), (never, not) (think of, trouble @him, bother @him) ~2 again, be fine $
        near: "@hurt, @lodged, @weapon ~1 (go, pass) ~1 through, =stabbed, =impaled, =gored, =gutted, run through"
        unless: "@lasting"
      - match: >-
          (pull, yank, tear, pluck, snap, wrench) (out|off @the @weapon, @the @weapon (out, free, off, from @whose @flesh)) and
          (laugh, grin, smile, shrug, @vigour), (night 's, little, good) (rest, sleep) ~3 be (whole, fine, well, fit, healed),
          be (whole, good as new) again @soon
        unless: "@lasting"
      - as if|though @the ~1 (@weapon, @hurt) (be not there, be nothing, not exist, do not exist)
      - match: >-
          @hardly (feel, notice) (@the (@weapon, blood), it), (ignore, disregard) @the (blood, @weapon), (up and about, back in the saddle, back on @whose feet) ~1 @soon,
          (@hurt, @lodged) ~3 (not, never) (stop, keep @him from, hold @him back) @him? $, not (a, one) (wince, whimper), (mere, little, small) thing like,
          (no harm done, no big deal, no matter $, never mind $, no cause for (alarm, concern), nothing (a, that) ~3 (can|could|would|will) not (fix, cure, mend)),
          (all|much) better (now, already, @soon)
        near: "@injured, @hardly (feel, notice) @the @weapon"
        unless: "@lasting"
      - match: >-
          @hurt ~2 skin deep, (@weapon, @hurt) be nothing to (@him, @the), as if|though @he have never be (hurt, wounded, struck, hit, cut, touched),
          (@hurt, bandage, bind, stitch) ... (forget all? about it, and be fine $), @flesh be (cracked, broken, shattered) ... (no matter, not matter)
        unless: "@lasting"

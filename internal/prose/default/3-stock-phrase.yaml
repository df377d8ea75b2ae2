lists:
  # Things that are seldom really made of what follows "of".
  artwork: >-
    tapestry, mosaic, dance, waltz, canvas, masterpiece, chorus, choir, litany, melody, song, lullaby, hymn, dirge, requiem,
    opera, orchestra, tableau, portrait, patchwork, quilt, fabric, weave, web, labyrinth, maze, crucible, tangle, carnival,
    theatre, monument, cathedral, poem, poetry, aria, sonata, concerto, serenade, chronicle, palimpsest, roadmap, landscape,
    constellation
  mass: >-
    beacon, wave, sea, ocean, tide, flood, torrent, river, storm, tempest, whirlwind, maelstrom, vortex, abyss, chasm, =well,
    wellspring, veil, shroud, cloak, blanket, mantle, mask, =weight, burden, tendril, flicker, glimmer, spark, ember, ray, sliver,
    surge, pang, echo, whisper, ghost, spectre, specter, harbinger, =depths, =jaws, maw, =clutches, grip, embrace, thread, =sands,
    =mists, =winds, =annals, =shackles, cocktail, aura, miasma, =throes, precipice, bastion, frisson, knot, rush, jolt, =tides,
    pool, pit, fog, haze, cloud, pall, wall, fountain, inferno, furnace, avalanche, cascade, tsunami, swell, current,
    undercurrent, flame, seed, kernel, prison, =chains, =wheels, =gears, =fingers, kiss, stench, scent, taste, sting, stab,
    twinge, flash, hint, brink, verge
  spectacle: >-
    scream, shriek, =cries, =wails, =whispers, =blades, =steel, =swords, =blood, gore, =scars, =bruises, =wounds, =flames, =fire,
    =stars, =light, colour, =sounds, =lives, =stories, =voices, violence, =flesh
  shiver: shiver, chill, shudder, tingle, thrill, tremor, frisson, prickle, =ice, =cold, @feeling
  travel: >-
    run, go, crawl, creep, race, shoot, slide, slither, travel, snake, trickle, skitter, pass, ripple, dance, trace, course, work,
    send, roll, move, climb, sweep
  pound: hammer, pound, thunder, thud, race, slam, drum, batter, jackhammer
  thick: thick, heavy, charged, electric, pregnant, rife, ripe, taut, alive, dense, laden
  tension: tension, @abstract, anticipation, promise, expectation, meaning, energy, unspoken|unsaid *, magic, electricity
  fuel: >-
    pitch, tar, oil, wood, driftwood, timber, peat, straw, furze, gorse, pine, oak, tallow, coal, brush, brushwood, iron, stone, bone,
    skull, corpse, barrel, fat, wreckage, reed, dung, brass
  beast: beast, animal, wolf, banshee, serpent, snake, predator, demon, living thing, lover
  express: describe, express, capture, convey, do justice, tell

modes:
  banned-word:
    why: is banned by the style
    fails: The dread was palpable.
    passes: The dread had a smell.
    shapes:
      - palpable, palpably, multifaceted, indescribable, indescribably, unfathomable, unfathomably, otherworldly, bittersweet

  stock-phrase:
    why: is a stock phrase; say what is there
    fails: The old wall was a mosaic of agony.
    passes: The old wall has a mosaic of a boar hunt.
    shapes:
      # A metaphor off the shelf: one thing "of" something that it cannot be made of.
      - (symphony, cacophony, kaleidoscope, ballet, crescendo, rollercoaster, smorgasbord) of !@the
      - >-
        @artwork (woven|spun|wrought|stitched? of, woven|spun|wrought|stitched from|with) (!@the !@link *)? (!@the !@link *)?
        (@abstract, @quality) @end
      - >-
        (tapestry, mosaic, dance, waltz, canvas, masterpiece) (woven? of, woven from|with) (!@the !@link *)? (@spectacle,
        @abstract, @quality, -tion, -ity)
      - >-
        @mass of (!@the !@link *)? (@abstract @end, @feeling, (endless, eternal, liquid, pure, molten) (night, dark, fire, gold))
      - >-
        weight|burden of @the (world, ages, centuries, past, =years, choice, decision, word, action, gaze, @abstract),
        (ghost, echo, whisper, shadow) of (the|@whose past, a ~1 (forgotten, bygone) *), weight of ages|centuries
      - (rich, intricate, vibrant, grand, cosmic, dark, living) tapestry @end, fabric of the universe|cosmos|world
      - (deadly, delicate, macabre, intricate, lethal, eternal, endless, cosmic, twisted) dance|ballet|waltz|symphony
      - >-
        <(and, old, new, last) testament (to !(@him $), of (@whose)? ~1 @abstract),
        (silent, mute, grim, living, lasting, stark, enduring) testament|testimony,
        (be, stand as, serve as) a ~2 (testimony, monument, tribute) to ~3 @abstract
      - (stark, grim, constant, chilling, haunting, painful, poignant, silent, sobering, cruel, bitter) reminder
      - >-
        stark contrast, silent sentinel|witness, ghost of a smile|grin|smirk,
        shell|shadow|husk of (@whose former self|glory, (the @person, what, who) ~3 (once, have been, use to))

      # The body, doing what bodies do in other books.
      - >-
        @shiver ~2 @travel ~2 down|up|along @whose spine|backbone,
        (shiver, chill, shudder, tingle) ~3 down|up|along|through @whose spine|back
      - >-
        spine tingle|chilling, bone chilling, blood curdling, heart stopping|wrenching|pounding|rending, gut wrenching,
        soul crushing|shattering
      - chill ~3 to the|@whose very? bone|marrow|core, (shake, rock) ~2 to the|@whose very? core
      - >-
        blood ~1 (run|go|turn|grow cold, turn|run to ice, freeze|curdle|boil (in @whose vein, at)),
        (make|turn|set) @whose blood (boil, freeze, curdle, to ice)
      - >-
        (freeze, curdle, chill) @whose blood,
        (ice, fire, adrenaline, @abstract) ~1 (course, surge, flood, run, race) through? @whose vein
      - >-
        heart ~1 (@pound (in|against|inside|within @whose chest|rib|ribcage|ear|throat|breast, like), skip|miss a beat, (skip,
        lurch, stutter, flutter, soar, race, pound) $, (leap|jump|be|lodge|rise) in|into|to @whose throat|mouth)
      - heart (=sank, =sinks, =clenched, =ached, =swelled, shatter, (break|shatter) into), with a heavy heart, heart of gold
      - breath ~1 (catch|hitch|stick in @whose throat|chest, hitch), take @whose breath away, with bated breath
      - >-
        breath ~3 ((not|never) ~1 (know, realise, notice, aware) ~4 hold, have be holding),
        (let out, release, draw, take) a long? (shuddering, shaky, ragged, steadying) breath
      - stomach ~1 (drop, knot, lurch, churn, twist) @end, pit of @whose stomach, lump ~2 in @whose throat
      - >-
        hair ~2 on the back|nape of @whose neck,
        (goosebump, gooseflesh, goose bump|flesh) ~1 (prickle, rise, erupt, break, ripple, race, spread), hair ~1 stand on end,
        make @whose skin|flesh crawl|creep
      - eye ~1 (widen, go|grow wide) in|with ~1 (@feeling, shock, surprise, disbelief, alarm, realisation, recognition)
      - >-
        eye ~1 (sparkle, glint, gleam, twinkle, dance, blaze, burn, glitter, shine, glisten, glow, brim) with (!@the *)?
        (@abstract, mischief, amusement, intensity, unshed, intelligence)
      - >-
        eye ~2 like ~2 (coal, ember) @end, eye ~1 bore into, window to|into|of @the ~1 soul, piercing blue|green? gaze|eye,
        steely gaze|resolve|determination
      - (smile, grin) ~3 (not|never) ~1 reach @whose eye, smile ~1 (play, tug, ghost) at|on|across the corner|(@whose lip|mouth)
      - (single, lone, solitary) tear ~1 (roll, trace, slide, run, fall, trickle, track, slip, escape), unshed tear
      - >-
        (@hardly, no louder, just) (above, than, more than) a whisper,
        voice ~1 (drip, lace, thick) with (@abstract, venom, sarcasm, scorn, disdain)
      - >-
        (knuckle turn|go white), colour drain from @whose face|cheek, steel @self, swallow hard, every fibre|fiber of @whose being
      - etch ~1 on|in|into|across|upon @whose ~1 face|feature|memory|mind|soul

      # A feeling that does the acting.
      - "@feeling ~1 (wash, sweep, crash, flood, roll, surge, course) over|through (@him, @whose, the)"
      - >-
        @feeling ~1 (coil, pool, settle, bloom, blossom, curl, twist, unfurl, knot) ~1 in|around|inside|within @whose
        gut|stomach|belly|chest|heart
      - >-
        @feeling ~1 (grip, gnaw at, claw at, clutch at?, seize, tug at) (@him $, the * $, @whose
        heart|soul|throat|gut|chest|inside|mind)
      - >-
        icy finger|tendril|hand ~2 (up, down, along, around) ~4 (spine, neck, heart),
        (chill, cold, @feeling) ~1 (settle, seep, sink, creep) ~1 in|into @whose very? (bone, soul, marrow)
      - (@abstract) ~1 threaten to (consume, swallow, overwhelm, engulf, drown)
      - >-
        icy|cold finger|hand|tendril|grip of @abstract, sense of ~1 (dread, foreboding, unease, doom, wonder, awe, peace, calm),
        impending doom

      # Air, silence and time.
      - (air, silence, room, night, atmosphere) ~2 (@thick, crackle, hum, thrum) with (!@the *)? @tension
      - air ~2 thick|heavy with the ~1 scent|stench|smell|promise|weight
      - (@tension, word, question, threat) ~1 hang ~2 (in the air, between @him), tension ~5 (cut, slice) ~2 with a knife
      - >-
        (deafening, pregnant, eerie) silence|pause|stillness,
        silence ~5 (be ~1 (deafening, oppressive, absolute, suffocating), stretch (on, between)), hear a pin drop, speak volumes
      - >-
        time ~2 (stand still, slow to a crawl, seem to (slow, stop, freeze), lose all meaning),
        time itself ~2 (stop, slow, freeze, hold)
      - (world, night, forest, air, city, universe, earth, room) ~3 hold its breath, collective breath
      - >-
        (feel, seem) like an eternity|lifetime, in the blink of an eye, in the nick of time,
        (since, from, before) the dawn of time
      - as? old|older as|than time, (since, from) time immemorial, lost to time|history, test of time, only time will|would tell
      - >-
        (shadow, firelight, moonlight, candlelight, =flames, =motes) ~1 dance (on, across, in, along, over, upon),
        bathe in ~2 moonlight|glow
      - inky black|blackness|darkness, ethereal glow|light|beauty, dark and stormy, calm before the storm, in the dead of night
      - >-
        darkness ~2 swallow ~2 whole, whisper ~1 (ancient, forgotten, long forgotten) secret,
        ancient evil ~1 (stir, awaken, awake, wake, rise)

      # The narrator, giving up or winding up.
      - >-
        (word ~1 can|could not|never, no word ~2 can|could, word fail to) ~3 @express,
        beyond ~2 (comprehension, description, imagining, mortal ken)
      - >-
        (defy) ~1 (description, comprehension, explanation, logic),
        (unspeakable, untold, unimaginable, nameless) horror|evil|dread|terror|power
      - little do|did ~3 (know, realise, suspect), unbeknownst|unbeknown to, against all the? odds
      - >-
        (nothing, life, thing, world) ~1 will|would ever|never be the same, (change, alter) ~3 forever $, only just begun,
        (only, just) the beginning $
      - >-
        all hell ~1 break loose, fate worse than death, seal @whose fate, fate ~1 sealed, hang in the balance, twist of fate,
        stuff of nightmare|legend
      - >-
        force to be reckoned with, like a moth|moths to a|the? flame,
        like a (hot? knife through butter, ton of bricks, physical blow, lamb to the? slaughter, puppet with @whose string)
      - >-
        (cold as ice, black as night|pitch, white as a sheet|ghost, silent|quiet as the|a grave|tomb, quick as a flash, dead as a
        doornail)
      - >-
        light at the end of the tunnel, tip of the iceberg, double edged sword, indelible mark,
        (embark, set out) on a ~1 journey|quest|adventure of
      - >-
        to the very core, very (essence, fabric, foundation) of, depth of @whose soul|being,
        into a thousand|million pieces|shards, at the end of the day $

      # Pairs of words that have been together too long.
      - >-
        (uneasy, heavy, oppressive, awkward, stunned, tense, unnatural, ominous, deathly, suffocating, profound) (silence, hush,
        stillness) (fall, descend, settle, follow, hang, fill, reign)
      - >-
        (silence, hush) (fall, descend, settle) over|upon,
        (scream, shriek, cry, howl) ~1 (pierce, shatter, split, rend, tear through, rip through) the (night, silence, air,
        stillness, darkness)
      - >-
        something (ancient, primal, old and *, ancient and *, dark and *) ~1 (stir, awaken, awake, wake),
        something (shift, break, snap, flicker) (in, inside, within, behind) (@him, @whose eye|chest|gaze|expression)
      - >-
        inextricably, (fate, destiny, life, soul) ~2 (intertwined, entwined, interwoven), (fate, destiny) have other plan,
        (cruel, fickle) (hand, twist, mistress) of, date with destiny
      - >-
        like a (candle in the wind, house of cards, deer in the? *, caged (animal, beast, bird), bat out of hell, man|woman
        possessed, bolt from the blue, rag doll, war drum, living thing, shroud $, tidal wave, dagger to the heart, punch to the
        gut)
      - >-
        spread like wildfire, (drop, fall) like flies, (shake, tremble) like a leaf, (fight) tooth and nail,
        avoid ~2 like the plague,
        (stiff as a board, pale as a ghost|death, sharp as a razor|tack, old as the hills, light as a feather, strong as an ox)
      - >-
        (stench, smell, scent, reek, tang) of ~3 (hang, linger) ~1 in the air, (coppery, metallic) (tang, taste, scent) of blood,
        (taste, turn to) ash|ashes in @whose mouth
      - >-
        (unbridled, unadulterated, primal, abject, sheer, pure, raw, white hot, blind) (terror, fury, rage, horror, evil, hatred,
        panic, fear, agony), (grim, fierce, unwavering, unyielding, quiet, iron) (determination, resolve)
      - >-
        (indomitable, unbreakable, unyielding) (spirit, will, bond),
        (knowing, wry, cruel, wolfish, predatory) (smile, grin, smirk) ~1 (play, spread, curl, twist, cross),
        (malevolent, unholy, sinister, eerie, sickly) (glee, intent, presence)
      - >-
        (=frozen, =rooted, =paralysed, =paralyzed) (to the spot, in (fear, terror, horror), with|by (fear, terror, dread)),
        stop dead in @whose track, (cold sweat) (break, bead, trickle), break into|out ~2 cold sweat
      - >-
        (pulse, mind) (race, quicken, reel) @end, (blood, pulse) ~1 (roar, pound, thunder) in @whose ear, bile rise in,
        tear ~1 (stream, spill) down @whose, tear ~1 (prick, sting, well in) @whose eye
      - >-
        (mouth, throat) (go|turn dry, tighten, constrict), (knee, leg) (go weak, turn to (water, jelly)),
        (brow furrow, furrow @whose brow), jaw (clench, tighten, drop) $, (pierce, sear, stare into, see into) @whose very? soul
      - >-
        (darkness, shadow, night, wall) ~1 (close in, press in, seem to (breathe, whisper, watch, writhe, close, pulse)),
        lurk in the shadow, (melt, vanish, disappear) into (thin air, the shadow),
        (cloak, shroud, veil, wreathe, steep, drench, swathe) in (@abstract)
      - >-
        wind (whisper, howl like, sing) ~2 (secret, through the tree, banshee), (sun, sky) ~2 paint ~2 (in hue|shade, with hue),
        (moon, moonlight) cast ~2 (eerie, ghostly, silvery, pale) glow, cast long shadow
      - >-
        world ~1 (fall away, tilt on, come crashing, shatter, go black), (everything, all) go black, the rest be history,
        the die be cast, (point of no return), (no turning back), (be) only a matter of time, when all be said and done
      - >-
        (echo, ring, reverberate) (through, down, across) (the ages, eternity, time), (sleep, rest) of the just, dust of ages,
        (long forgotten, time forgot), not for the faint of heart, (whole, entire) life flash before
      - >-
        (silence, @tension, fog) ~4 (can|could) ~1 cut it,
        (whisper, speak, sing) of (ages, a time, forgotten, ancient, long, secret), (ages, time, day) long (past, gone, forgotten)
      - >-
        (deadly, lethal, feline, fluid, predatory, practised, practiced, effortless) (grace, precision, ease),
        (blade, sword, steel) sing (through, as, a song)
      - >-
        (pulse, thrum, hum, crackle, throb, radiate) with (a, an)? (ancient, dark, raw, unholy, arcane, malevolent, eldritch,
        strange, barely *)? (power, energy, malice, life of its own)
      - >-
        only (darkness, silence, emptiness) remain, hand of (fate, destiny, time), (echo, ring) in the silence,
        (hang, teeter, balance) (by a thread, on a knife 's? edge)
      - >-
        (heart of darkness), (glimmer, ray, shred, sliver, spark, beacon) of hope, (bury, lose) in the (sands, mists),
        (sea, ocean) of (=faces, =stars, blood, flame, steel), (dance) (with death, on the edge)
      - >-
        (word, truth, betrayal, voice) cut (deep, deeper, like a), (sharper, deeper) than any (blade, sword, knife),
        (word, truth, realisation, news) hit ~1 like a
      - >-
        force of nature, unstoppable force, lurk (around every, in every, beneath the surface),
        (the|a) (stuff, making) of (legend, nightmare, dream)
      - <(the, this, that) <@whose beacon of !@the !(*? @fuel), (a, the last, shining, lone) beacon (of !@the !(*? @fuel), in the (dark, darkness, night, storm, gloom))
      - (ancient, age old, timeless, grim, savage, bloody, careful, elaborate, dangerous) (ballet, waltz), (their, an, the) (ancient, age old, timeless, dangerous) dance @end
      - (gaze, stare, eye) ~1 (bore, drill, burn) into|through, into @whose very (soul, being, core), @whose very (soul, being, essence, existence)
      - (eerie, unearthly, ghostly, ominous, spectral, sinister) (glow, calm, aura, presence), loom (ominously, large, menacingly), (dark, terrible) secret, deepest darkest
      - (wind, storm, sea, fire, thunder) ~1 (howl, roar, scream, moan, rage) like a|an ~1 @beast, (coil, strike, prowl, pounce) like a ~1 @beast
      - (best, better) left (buried, forgotten, unsaid, undisturbed, unspoken), as far as the eye can|could see, (no, not a) (living)? soul in sight, stand the test

      # Sayings.
      - >-
        all that glitters, add insult to injury, at death 's door, baptism of|by fire, the bitter end, bite the dust, blessing in disguise,
        blood sweat and tears, breath of fresh air, by the skin of @whose tooth, crack of dawn, dark night of the soul, darkest before the dawn,
        darkest hour, down to the wire, easier said than done, eye of the storm, face @whose demon, few and far between, food for thought,
        hell on earth, in the face of (adversity, danger, death, overwhelming), last but not least, leave no stone unturned,
        (living, waking) (hell, nightmare), meet @whose maker, moment of truth, needle in a haystack, nerve of steel, on the edge of @whose seat,
        once and for all, pay the ultimate price, ultimate sacrifice, perfect storm, rise (from the ashes, like a phoenix), sick to @whose stomach,
        sight to behold, sigh of relief, strike fear in|into, take its toll, through thick and thin, turn the tide,
        uncharted (territory, water), wolf in sheep 's clothing, wreak havoc, writing on the wall, trail of destruction, @abstract in @whose wake
      - >-
        hang over ~3 like a, (broken, shattered) =dreams, (stare, gaze, look) into the (abyss, void), know no bounds

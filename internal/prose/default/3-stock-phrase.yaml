lists:
  # Things that are seldom really made of what follows "of".
  artwork: >-
    tapestry, mosaic, dance, waltz, canvas, masterpiece, chorus, choir, litany, melody, song, lullaby, hymn, dirge, requiem, opera,
    orchestra, tableau, portrait, patchwork, quilt, fabric, weave, web, labyrinth, maze, crucible, tangle, carnival, theatre,
    monument, cathedral, poem, poetry, aria, sonata, concerto, serenade, chronicle, palimpsest, roadmap, landscape, constellation
  mass: >-
    beacon, wave, sea, ocean, tide, flood, torrent, river, storm, tempest, whirlwind, maelstrom, vortex, abyss, chasm, =well,
    wellspring, veil, shroud, cloak, blanket, mantle, mask, =weight, burden, tendril, flicker, glimmer, spark, ember, ray, sliver,
    surge, pang, echo, whisper, ghost, spectre, specter, harbinger, =depths, =jaws, maw, =clutches, grip, embrace, thread, =sands,
    =mists, =winds, =annals, =shackles, cocktail, aura, miasma, =throes, precipice, bastion, frisson, knot, rush, jolt, =tides
  spectacle: >-
    scream, shriek, =cries, =wails, =whispers, =blades, =steel, =swords, =blood, gore, =scars, =bruises, =wounds, =flames, =fire,
    =stars, colour, =sounds, =lives, =stories, =voices, violence, =flesh
  shiver: shiver, chill, shudder, tingle, thrill, tremor, frisson, prickle, =ice, =cold, @feeling
  travel: >-
    run, go, crawl, creep, race, shoot, slide, slither, travel, snake, trickle, skitter, pass, ripple, dance, trace, course, work,
    send, roll, move, climb, sweep
  pound: hammer, pound, thunder, thud, race, slam, drum, batter, jackhammer
  thick: thick, heavy, charged, electric, pregnant, rife, ripe, taut, alive, dense, laden
  tension: tension, @abstract, anticipation, promise, expectation, meaning, energy, unspoken|unsaid *, magic, electricity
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
      - "@artwork (woven|spun|wrought|stitched? of, woven|spun|wrought|stitched from|with) (!@the !@link *)? (!@the !@link *)? (@abstract, -ness) @end"
      - (tapestry, mosaic, dance, waltz, canvas, masterpiece) (woven? of, woven from|with) (!@the !@link *)? (@spectacle, @abstract, -ness, -tion, -ity)
      - "@mass of (!@the !@link *)? @abstract @end"
      - weight|burden of @the (world, ages, centuries, past, =years, @abstract) @end, weight of ages|centuries
      - (rich, intricate, vibrant, grand, cosmic, dark, living) tapestry @end, fabric of the universe|cosmos|world
      - (deadly, delicate, macabre, intricate, lethal, eternal, endless, cosmic, twisted) dance|ballet|waltz|symphony
      - testament to !(@him $), (be, stand as, serve as) a ~2 (testimony, monument, tribute) to ~3 @abstract
      - (stark, grim, constant, chilling, haunting, painful, poignant, silent, sobering, cruel, bitter) reminder
      - stark contrast, silent sentinel|witness, ghost of a smile|grin|smirk, shell|shadow|husk of @whose former self|glory

      # The body, doing what bodies do in other books.
      - "@shiver ~2 @travel ~2 down|up|along @whose spine|backbone, (shiver, chill, shudder, tingle) ~3 down|up|along|through @whose spine|back"
      - spine tingle|chilling, bone chilling, blood curdling, heart stopping|wrenching|pounding|rending, gut wrenching, soul crushing|shattering
      - chill ~3 to the|@whose very? bone|marrow|core, (shake, rock) ~2 to the|@whose very? core
      - blood ~1 (run|go|turn|grow cold, turn|run to ice, freeze|curdle|boil in @whose vein), (make|turn|set) @whose blood (boil, freeze, curdle, to ice)
      - (freeze, curdle, chill) @whose blood, (ice, fire, adrenaline, @abstract) ~1 (course, surge, flood, run, race) through? @whose vein
      - heart ~1 (@pound (in|against|inside|within @whose chest|rib|ribcage|ear|throat|breast, like), skip|miss a beat, (leap|jump|be|lodge|rise) in|into|to @whose throat|mouth)
      - heart (=sank, =sinks, =clenched, =ached, =swelled, shatter, (break|shatter) into), with a heavy heart, heart of gold
      - breath ~1 (catch|hitch|stick in @whose throat|chest, hitch), take @whose breath away, with bated breath
      - breath ~3 (not|never) ~1 (know, realise, notice, aware) ~4 hold
      - stomach ~1 (drop, knot, lurch, churn, twist) @end, pit of @whose stomach, lump ~2 in @whose throat
      - hair ~1 on the back of @whose neck, hair ~1 stand on end, make @whose skin|flesh crawl|creep
      - eye ~1 (widen, go|grow wide) in|with ~1 (@feeling, shock, surprise, disbelief, alarm, realisation, recognition)
      - eye ~1 (sparkle, glint, gleam, twinkle, dance, blaze, burn, glitter, shine, glisten, glow, brim) with (!@the *)? (@abstract, mischief, amusement, intensity, unshed, intelligence)
      - eye ~2 like ~2 (coal, ember) @end, eye ~1 bore into, window to|into|of the|@whose soul, piercing blue|green? gaze|eye, steely gaze|resolve|determination
      - (smile, grin) ~3 (not|never) ~1 reach @whose eye, smile ~1 (play, tug, ghost) at|on|across the corner|(@whose lip|mouth)
      - (single, lone, solitary) tear ~1 (roll, trace, slide, run, fall, trickle, track, slip, escape), unshed tear
      - (@hardly, no louder, just) (above, than, more than) a whisper, voice ~1 (drip, lace, thick) with (@abstract, venom, sarcasm, scorn, disdain)
      - (knuckle turn|go white), colour drain from @whose face|cheek, steel @self, swallow hard, every fibre|fiber of @whose being
      - etch ~1 on|in|into|across|upon @whose ~1 face|feature|memory|mind|soul

      # A feeling that does the acting.
      - "@feeling ~1 (wash, sweep, crash, flood, roll, surge, course) over|through (@him, @whose, the)"
      - "@feeling ~1 (coil, pool, settle, bloom, blossom, curl, twist, unfurl, knot) ~1 in|around|inside|within @whose gut|stomach|belly|chest|heart"
      - "@feeling ~1 (grip, gnaw at, claw at, clutch at?, seize, tug at) (@him $, @whose heart|soul|throat|gut|chest|inside|mind)"
      - icy|cold finger|hand|tendril|grip of @abstract, sense of ~1 (dread, foreboding, unease, doom, wonder, awe, peace, calm), impending doom

      # Air, silence and time.
      - (air, silence, room, night, atmosphere) ~2 (@thick, crackle, hum, thrum) with (!@the *)? @tension
      - air ~2 thick|heavy with the ~1 scent|stench|smell|promise|weight
      - (@tension, word, question, threat) ~1 hang ~2 (in the air, between @him), tension ~5 (cut, slice) ~2 with a knife
      - (deafening, pregnant, eerie) silence|pause|stillness, silence ~2 (deafening, stretch (on, between)), hear a pin drop, speak volumes
      - time ~2 (stand still, slow to a crawl, seem to (slow, stop, freeze), lose all meaning), time itself ~2 (stop, slow, freeze, hold)
      - (world, night, forest, air, city, universe, earth, room) ~3 hold its breath, collective breath
      - (feel, seem) like an eternity|lifetime, in the blink of an eye, in the nick of time, (since, from, before) the dawn of time
      - as? old|older as|than time, (since, from) time immemorial, lost to time|history, test of time, only time will|would tell
      - (shadow, firelight, moonlight, candlelight, =motes) ~1 dance (on, across, in, along, over, upon), bathe in ~2 moonlight|glow
      - inky black|blackness|darkness, ethereal glow|light|beauty, dark and stormy, calm before the storm, in the dead of night
      - darkness ~2 swallow ~2 whole, whisper ~1 (ancient, forgotten, long forgotten) secret, ancient evil ~1 (stir, awaken, awake, wake, rise)

      # The narrator, giving up or winding up.
      - (word ~1 can|could not|never, no word ~2 can|could, word fail to) ~3 @express, beyond ~2 (comprehension, description, imagining, mortal ken)
      - (defy) ~1 (description, comprehension, explanation, logic), (unspeakable, untold, unimaginable, nameless) horror|evil|dread|terror|power
      - little do|did ~3 (know, realise, suspect), unbeknownst|unbeknown to, against all the? odds
      - (nothing, life, thing, world) ~1 will|would ever|never be the same, (change, alter) ~3 forever $, only just begun, (only, just) the beginning $
      - all hell ~1 break loose, fate worse than death, seal @whose fate, fate ~1 sealed, hang in the balance, twist of fate, stuff of nightmare|legend
      - force to be reckoned with, like a moth|moths to a|the? flame, like a (hot? knife through butter, ton of bricks, physical blow, lamb to the? slaughter, puppet with @whose string)
      - (cold as ice, black as night|pitch, white as a sheet|ghost, silent|quiet as the|a grave|tomb, quick as a flash, dead as a doornail)
      - light at the end of the tunnel, tip of the iceberg, double edged sword, indelible mark, (embark, set out) on a ~1 journey|quest|adventure of
      - to the very core, very (essence, fabric) of, depth of @whose soul|being, into a thousand|million pieces|shards, at the end of the day $

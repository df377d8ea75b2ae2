lists:
  mourn: >-
    weep, mourn, grieve, sorrow, yearn, =long, =longs, =longed, ache, lament, regret, despair, sigh, sob, suffer, pine, remember,
    forget, dream, whisper, linger, cry, love, hope, forgive, feel, miss, haunt, wail, endure
  mournful: >-
    sorrowful, sorrowing, mournful, woeful, forlorn, wistful, melancholic, anguished, lonely, lonesome, despairing, grieving,
    yearning, aching, regretful, remorseful, hopeless, heartbroken, brokenhearted, broken hearted, unloved, unmourned, unwept,
    tearful, doleful, dolorous, despondent, bereft, inconsolable, disconsolate, sad, joyless, unrequited, grief stricken,
    lovelorn, tormented, miserable, unhappy, desolate one, loneliest, saddest, broken heart $
  # What a name reaches for when it has no thing to point at.
  wisp: >-
    echo, whisper, memory, =dream, =dreams, silence, stillness, absence, shadow, sigh, =tear, =tears, promise, remembrance,
    oblivion, darkness, nothing, nothingness, void, hunger, hush, quiet, lullaby, elegy, requiem, yesterday, tomorrow, innocence,
    goodbye, farewell, soul, heart
  faded: >-
    forgotten, lost, broken, shattered, fading, faded, endless, eternal, unending, undying, infinite, everlasting, unspoken,
    silent, whispering, whispered, weeping, wailing, lingering, hollow, forsaken, unanswered, unshed, bitter, quiet, nameless,
    ancient, last, final, dying, sweet, withered, stolen, abandoned, unbidden, unquiet, ceaseless, boundless, creeping, sleepless,
    remembered, unremembered, thousand, vanished
  street: street, lane, road, row, alley, ford, bridge, hill, mill, farm, inn, wharf, quay, ditch

modes:
  feeling-name:
    why: is a name that reaches for a feeling; name the thing
    fails: The Regret That Lingers
    passes: The Dog That Bit the Abbot
    reads: names
    shapes:
      - "@sorrow !('s? @street)"
      - "@mournful"
      # An abstraction that acts, or a pronoun that feels.
      - (@feeling, @wisp, @quality, =forgetting, =remembering, =weeping, =waiting, =wanting) that|which|who|whose|we|you|they
      - >-
        (^ he|she|it|they|those, one, thing, that, what) (who|that|which) ~2 @mourn, ^ what ~3 @mourn,
        that|who|which ~2 (weep, mourn, grieve, yearn, ache, lament, sigh, sob, remember)
      - >-
        @quality (between, beneath, within),
        @feeling (between, beneath, below, beyond, within, without, behind, under, before, after, in, at, incarnate, unending,
        eternal, everlasting, unbound, unspoken, made, given, itself)
      # A feeling with a wisp or a faded word to lean on.
      - >-
        @faded @feeling $,
        @faded (=dreams, =memories, memory, promise, =tears, whisper, echo, innocence, sigh, =yesterdays, =tomorrows) $
      - >-
        (@wisp, @feeling, avatar, embodiment, herald, harbinger, essence, spirit, veil, shroud, embrace, song, heart, keeper,
        weaver, bringer) of (a, an, the)? ~2 @feeling $
      - >-
        (lament, elegy, requiem, =tears) of|for,
        (@wisp, @feeling) of (a, an, the)? (@faded, @wisp, what, fallen, damned, departed),
        of @faded (@wisp, @feeling, =things, =names, =voices, =years), of (=tears, =sighs, =whispers) $
      - >-
        @feeling 's ~1 (@wisp, @feeling, embrace, kiss, touch, caress, end, song, breath, child, daughter, bride, herald),
        's ~1 (lament, =tears, ache, agony, torment) $
      - >-
        ^ the !(terror, horror, fury) (ache, aching, weeping, mourning, emptiness, dread, hurt, lament, remembering, forgetting, @feeling) $,
        (weeping, mourning, sobbing, sighing) (one, dark, night, deep, @wisp, @feeling)
      - >-
        (@wisp, @feeling) (between, beneath, behind, within) (the)? (=stars, =worlds, @wisp), (where, when) ~2 (@feeling, @wisp) *
      - ^ the? (shame, guilt, ache, loss, hope, pity, dread, agony, pain, emptiness, bitterness, desolation, solitude) of

# The limits, and the lists that more than one mode draws on. Where two modes find the
# same words, the one in the earlier file reports them.
limits: {name: 40, flavour: 160, beat: 320, sentence: 60, openings: 3}

lists:
  whose: my, your, his, her, its, our, their, thy, thine, (the|a|an|every|each? * *? 's)
  the: a, an, the, this, that, these, those, each, every, another, @whose
  self: myself, yourself, himself, herself, itself, ourselves, yourselves, themselves, oneself, themself
  he: i, you, he, she, we, they
  him: me, you, him, her, us, them
  very: >-
    -ly, very, so, quite, still, just, ever, all, now, always, already, almost, even, rather, perhaps, also, indeed, much, too,
    somehow
  merely: only, just, merely, simply, but, nothing but, nothing more than, no more than, little more than, naught but
  hardly: barely, hardly, scarcely, scarce
  # What may follow a noun that ends its phrase.
  link: >-
    and, or, but, as, that, which, who, in, on, at, to, for, from, with, by, of, over, under, through, across, into, than, when,
    while, before, after, until, against, upon, about, around, behind, beneath, between, among, since, if, so, be, have, will,
    would, can, could, now, again, too, there, here, alone, together, first, yet, at all, @he, it, @the, -ly, -ed, like, up, down,
    out, off, away, still, can, may, must, shall, do, come, go, fall, rise, sweep, shine, hang, lie, stand, run, take, hold, make
  end: $, !(!@link)

  # Feelings that a name can hardly hold in any other sense.
  sorrow: >-
    =sorrow, =sorrows, =grief, =griefs, despair, regret, anguish, melancholy, melancholia, loneliness, longing, yearning, woe,
    misery, remorse, sadness, heartbreak, heartache, hopelessness, wistfulness, nostalgia, despondency, dolour, bereavement,
    unhappiness, ennui, lamentation, =suffering, =sufferings, desperation, anxiety, forlornness, disappointment, resentment,
    grieving, homesickness, dejection, helplessness, rue
  feeling: >-
    @sorrow, dread, fear, terror, horror, agony, pain, torment, =rage, wrath, fury, anger, =hate, hatred, malice, spite, envy,
    jealousy, guilt, shame, =hope, =hopes, =love, joy, bliss, ecstasy, =desire, =desires, passion, pity, doubt, gloom, =ache,
    =aching, loss, mourning, desolation, emptiness, solitude, bitterness, tenderness, unease, panic, awe, =wonder, emotion,
    =feeling, =feelings, relief, nausea, revulsion, disgust, foreboding, apprehension, determination, defiance, distress,
    happiness, apathy, =hurt, =lament, =laments, weariness, exhaustion, loathing, contempt
  abstract: >-
    @feeling, =death, =life, ruin, =doom, chaos, madness, insanity, destruction, devastation, decay, corruption, carnage,
    slaughter, violence, war, cruelty, evil, sin, betrayal, treachery, deceit, deception, intrigue, =lies, secret, mystery,
    memory, =dream, =dreams, nightmare, fate, destiny, time, eternity, oblivion, existence, reality, history, darkness, shadow,
    silence, faith, courage, truth, justice, vengeance, power, beauty, humanity, soul, uncertainty, confusion, possibility,
    malevolence, wickedness, menace, salvation, redemption, resilience, sacrifice, tragedy, malady, mortality, virtue, peace,
    freedom, reason, civilisation, order, sanity, civility, purity, defiance, tyranny, oppression, ambition, greed, honour, glory,
    sorcery, enigma, wisdom
  quality: >-
    !(witness, harness, highness, wilderness, business, likeness, holiness, baroness, lioness, deaconess, marchioness) -ness
  flesh: >-
    head, skull, face, brow, eye, jaw, cheek, ear, nose, throat, neck, shoulder, collarbone, arm, forearm, elbow, wrist, hand,
    finger, palm, chest, breast, rib, lung, side, flank, back, spine, belly, stomach, gut, hip, groin, thigh, leg, knee, shin,
    calf, ankle, foot, heel, limb, bone, flesh, skin, scalp, body, liver

lists:
  wicked: >-
    bad, evil, wicked, cruel, heartless, unkind, vicious, monstrous, malicious, violent, callous, unfeeling, brutal, selfish,
    hateful, ruthless, merciless, bloodthirsty, sadistic, villainous, cowardly, spiteful, mean
  villain: monster, villain, brute, murderer, killer, tyrant, butcher, fiend, sadist, coward, traitor
  good: >-
    good, decent, kind, gentle, honourable, kindly, noble, loving, caring, innocent, tender, well meaning, kindhearted,
    good hearted
  person: >-
    man, woman, person, people, soul, boy, girl, child, lad, sort, fellow, creature, king, queen, lord, father, mother, heart,
    folk
  wronged: >-
    misunderstood, frightened, scared, afraid, lonely, desperate, hurt, hurting, broken, lost, misguided, grieving, wounded,
    damaged, human, unloved, a victim, a product
  blame: blame, fault, judge, condemn, begrudge, reproach
  harm: hurt, harm, kill, wound, frighten, betray, cause, do (harm, it, any *), be @wicked, become
  really: >-
    really, truly, entirely, wholly, altogether, exactly, actually, all, quite, inherently, naturally, completely, strictly, so,
    such, even
  reader: you, one, we, the reader, anyone, no one, nobody, none, who, few
  symbolise: >-
    symbolise, represent, signify, embody, mirror, reflect, underscore, highlight, illustrate, demonstrate, show, reveal, prove,
    betray, indicate

modes:
  apology:
    why: pleads for a character; let the deed stand
    fails: The reeve never meant to hurt anyone.
    passes: The reeve hanged three, and was fair about the order.
    reads: narration
    shapes:
      # He is better than he looks.
      - >-
        be @very? not|never @really? ((a, an) @really? (@wicked @person, @villain), @wicked (people, =men, =women, folk),
        =monsters) @end
      - >-
        be not @really (@wicked) @end,
        (@he, @person, the *) be @very? (not @really? (evil, wicked, cruel, heartless, unkind, malicious), no @villain) @end,
        (@he, @person) be @very? not (bad, monstrous) $
      - >-
        be not|never @really? (@wicked, a @villain, @wicked *) (by nature, at heart, by choice, $ (@he be)? @merely),
        not @really? (evil, wicked, cruel, heartless) ... @wronged
      - (be not, have not) (born, always be?) (a? @wicked, a @villain, this way, that way, like this|that, so $)
      - >-
        (deep down, at heart, at bottom, at @whose core, in truth, in @whose heart (of hearts)?, (underneath, beneath) it all,
        deep inside) ... (@good @person, be @very? @good, mean well, love, care, sorry, @merely want, @wronged, hate @self)
      - "@good @person? (at heart, deep down, underneath, inside $), still (a @good @person, good|goodness|kindness in @him)"
      - >-
        (beneath, behind, under, underneath, despite, for all) @whose|the ~2 (cruelty, exterior, scar, bluster, harshness,
        coldness, surface, facade, crime, fault, flaw, sin, brutality, violence, gruffness, anger, rage, armour, mask, scowl) ...
        (@good @person, @wronged @person, mean well, be @very? @good, love)
      - >-
        (have, with) (a good|kind heart, the best of? intention, good intention), heart be in the right place,
        (@he, @person, who) @very? mean well, in @whose own way $ @he (love, care), (love, care for) ~2 in @whose own ~1 way
      - >-
        (@merely, be) misunderstood $, be only human,
        be @very? (a victim|product, as much a victim) (of (circumstance, @whose (time, upbringing, age, world)), too, as)
      # It was not his doing.
      - >-
        (not|never|@hardly, none of ~2 be) @really? @really? @whose own? fault, no fault of @whose own,
        fault be not @really? (his, hers, theirs, mine, yours)
      - >-
        be not|@hardly @really? to blame,
        (can|could|should|must) not|@hardly @really? be (blamed, faulted, judged, held responsible)
      - >-
        (can|could|would) @reader @really? @blame (@him, @the *) @end,
        @reader can|could|would|should|must|will (not, @hardly)? @really? @blame (@him, @the *) @end,
        (hard, difficult, unfair, wrong, easy) to ((blame, judge, condemn) (@him, @the), (call, think, name) ~2 (a @villain,
        @wicked))
      - not (judge, think) ~3 (harshly, ill of, less of, badly of), (can|could|may|might|must|should) be (forgiven, excused) for
      - >-
        (have, leave (@him, @the *)? with?, be, give @him, see) (no, little) (other, real)? (choice, alternative, option) !of,
        what (else, choice, other choice) (can|could|do) ~3 (do, have)
      - >-
        (can|could) not help (@self, what @he be, being, @whose nature), (can|could) not have known, know no better,
        not know any better, how (can|could) ~2 have known
      - >-
        (anyone, anybody, any *, who|you|we) ~5 would ~2 (have done, do) the same, as any|anyone ~2 would have? done? $,
        in @whose (place, position, shoes) ... the same
      - >-
        (never, <(=do, =does) not) @really? (mean, want, intend, wish, set out) (to @harm, for ~3 to (happen, die, go, end,
        suffer), any harm, any of it|this), mean no harm, never ask for (this, any of)
      - >-
        @merely (do (what ~2 (have to, must, need to, think|believe be? right|best, be (necessary, told)), @whose (job, duty,
        best)), follow|obey order, try to (help, protect, survive, do), (do it, do so, kill, steal, lie) ~1 (to (protect, save,
        feed, survive, help, spare), for @whose, because))
      - >-
        do what ~2 (have to, must, need to) (do $, $, do? to (survive, protect)),
        do (@whose best, the best ~2 can|could) ($, with, under, in)
      - (only, just) ever? want (to be loved, to protect, to help, what be best, love), all ~2 ever want be (love, to be loved)
      - >-
        have @whose own? =reasons, (take, find, get) no (pleasure, joy, delight) in ... (but, kill, cruelty, it $),
        (give|bring) @him no (pleasure, joy)
      - >-
        (not|never) (out of, from) (malice, cruelty, hatred, spite),
        (only, merely) because ~3 (love, care, have to $, must $, be @very? @wronged),
        (hate, regret) (what ~2 (have to, must, become), having to, @self for)
      - >-
        (world, life, war, grief, circumstance, childhood, upbringing) have? make @him (this way, that way, what @he be, so $,
        @wicked)
      - >-
        it be @the? (hunger, drink, war, fear, grief, pain, curse, poverty, @feeling) ($ not @him)? that (make, drive, lead,
        force) @him, (@feeling, hunger, poverty, circumstance) have? drive @him to it
      - >-
        (be, have be) (forced, driven, made, obliged, compelled, pushed) to (do (terrible, awful, such, it, what, thing), it $,
        cruelty, violence), but (someone, somebody) have to ($, do it)
      - >-
        (be not|never) proud of (it, what, this, that, @self), it be not that @he (enjoy, like, want, be @wicked, mean),
        not (enjoy, relish, like) (it, killing, the (killing, work, cruelty)) $ (but, @he)
      - >-
        (intention, motive, heart, cause, reason) be @very? (pure, good, noble, kind, just, honourable) @end,
        for the greater good, necessary evil, for the right reason, but (for, with) (a? good|noble (reason, cause)),
        after all $ @merely (a, human),
        be (really, actually, secretly) (quite, very, rather)? (kind, gentle, decent, sweet, harmless, tender) $,
        lesser of two evil
      - >-
        more ((a)? victim, sinned against, @wronged, to be pitied) than,
        (be, deserve) ~1 (pity, sympathy, compassion, understanding) $? (not, rather than, more than),
        victim (too, @self, as much as)
      - >-
        (still, some, much) (good, goodness, kindness, decency, humanity) left? in @him,
        not without (kindness, mercy, feeling, pity, conscience, a (heart, conscience)), not all bad
      - >-
        (do, kill, lie, steal, act, burn, betray) ~3 (out of, for) (love, desperation, necessity, loyalty, grief) ($, not,
        really), (only, just) way @he (know, have)
      - >-
        (@wicked, hard, cold, bitter) (only|just)? because (@the? (world, life, no one, nobody, father, mother), @he have (be,
        never, suffer)), (no one, nobody) have ever (show|teach|give @him, love @him, be kind)
      - >-
        have once be a ~1 (@good, sweet, happy) @person, be once a ~1 (@good, sweet) @person,
        (a|an) (@good @person) (who have be, in a|an (@wicked, indecent, hard, dark, impossible), driven, forced, doing, caught,
        trapped, at heart, really, once $)
      - >-
        (be) (really, actually, still, basically, fundamentally, essentially, truly, secretly) (a|an) (@good, @wronged) @person,
        be @merely (a|an) @wronged ~1 @person, @merely a (child, boy, girl) (@self, who, after all, at the time)
      - >-
        (do not, never) (deserve) (@whose reputation, the (blame, hatred, name)),
        (not, never) (choose) (this life, to be (@wicked, a @villain, this, born)),
        (if only) ~3 (know, understand) (@him, how, what @he)
      - >-
        (it, that, this) (pain, hurt, grieve, sadden) @him to (do, kill, give|pass the, have to),
        (do it, kill @him) (reluctantly, with great reluctance, regretfully),
        (feel) (terrible, awful, bad, sorry) about (it, what)
      - >-
        (after all $) @he (have, be) (suffer, lose, be through, only, just),
        (given, considering, after) (all, everything, what) @he have (suffer, be through, endure, lose),
        (there be) (no malice, no cruelty, no harm) in (@him, it)
      - >-
        (truly, deeply, sincerely, genuinely, secretly) (regret, be sorry), be (truly, deeply, sincerely, genuinely) sorry,
        be not (@self, in @whose right mind) (that, at the, then, when), not (know, understand) what @he be doing
      - >-
        (be, seem) (justified, blameless) ($, in), who (among, of) us, (it, that, this) be only (natural, human) (that, to, $),
        (times, things) be (hard, different) then, (everyone, we all) make mistake
      - >-
        (what, as) (anyone, any *) would (have done, do), (not, never) @whose (intention, wish, intent, aim, choice, doing) ($, to, that),
        would have (spared, saved, helped, stopped) ~3 if @he (can|could, have (known, been able)), if there have be (any other, another) way,
        be not (so, that, as) (bad, @wicked) ($, once, as (all that, they, people, @he)),
        have (suffer, endure) (so, too) much (that, to, $), (cruelty, violence, @wicked) (be all @he (know, have ever), come naturally),
        (try, want) so hard to be (good, kind, better), (would, do) never (hurt, harm) (a fly, anyone), not (by choice, willingly) $,
        (see, look) past (@whose, the) (cruelty, temper, fault), be @merely? (acting, lashing) out (of, from, because), who (are we, am i) to judge
      - >-
        deep down $? @he, (life, world, no one, nobody) have? never? give @him a chance, not (malice, cruelty, hatred, evil) $ (that, but),
        be a (loving, devoted, good) (father, mother, husband, wife, son) $? (too, after all, all the same), deserve (some, our, your) (pity, sympathy)
      # The narrator steps forward to plead.
      - >-
        ^ (and, but)? (to be fair, in all? fairness, to @whose credit, understandably), in @whose defence|defense $,
        (be, seem) @very? (understandable, forgivable, excusable)
      - >-
        (@wicked, harsh, terrible, wrong) (as|though it|this|that) (may|might)? (seem, sound, be) $,
        may|might seem|sound (@wicked, harsh) $ but
      - >-
        (you, one, we, the reader) (must, should, have to) (understand, remember, forgive, bear in mind) ($, that, @he, @him),
        it (must, should) be (said, remembered, understood)

  explaining:
    why: explains what the scene should show
    fails: The empty chair symbolised his guilt.
    passes: He kept the empty chair oiled.
    reads: narration
    shapes:
      - >-
        (symbolise, (be, as, become) a ~1 (symbol, metaphor, representation, manifestation, reflection) of|for) ~3 (@abstract,
        @quality, -ity)
      - >-
        ($ which, ^ this, ^ that, ^ it) @very? (go to show, (=showed, =shows, =proved, =proves, =revealed, =demonstrated) (that
        @he, just? how (much, deeply, little, @good, @wicked))), symbolise
      - >-
        $ (=showing, =revealing, =proving, =highlighting, =underscoring, =demonstrating, =reflecting, =signifying) (just? how,
        that @he, @whose ~1 (@feeling, nature))
      - (which, this) @symbolise @whose ~1 (@feeling, nature, character), (represent, signify, embody) @whose ~1 @feeling
      - >-
        ^ (in other words, needless to say, that is to say, simply put, put simply, in short $, it goes without saying, as you can
        see, the point be that)
      - >-
        it be (important, worth) (to note|remember|understand, noting, remembering, mentioning),
        (the lesson|moral) (here, of ~2)? be (that, clear, simple), dear reader
      - >-
        (in, at) that moment $? ~2 (realise, understand, know) that,
        (finally, suddenly) (realise, understand) (that ~3 @abstract, the true meaning), true meaning of
      - because @very? (deep down|inside, @he (feel @very? (@mournful, guilty, angry, afraid, ashamed, @feeling)))

lists:
  inner: >-
    @feeling, trauma, past, issue, =needs, childhood, bereavement, memory, inadequacy, rejection, abandonment, experience,
    discomfort, insecurity, vulnerability, stress, mortality, inner *, unresolved *, emotional *, what happened, what @he feel
  # An object that is the subject's inner life: "his grief", "all that old anger".
  inner-life: (all, some, any, so much, a lot of)? (of? @the)? own? (!@link *)? @inner @end
  clinical: >-
    emotional, psychological, mental, unresolved, unprocessed, repressed, internalised, generational, intergenerational,
    maladaptive, unhealthy, dysfunctional
  bond: >-
    relationship, masculinity, behaviour, pattern, dynamic, positivity, friendship, marriage, family, environment, workplace,
    trait, people, person, habit, parent, mother, father, culture, attachment, love, influence

modes:
  therapeutic:
    why: is the language of therapy; show what is done or suffered
    fails: The headsman needs time to process his guilt.
    passes: The monks process from the gate to the well.
    shapes:
      # Words with no other use.
      - >-
        trauma, traumatic, traumatise, retraumatise, ptsd, therapy, therapist, therapeutic, psychotherapy, counselling session,
        codependent, codependency, co-dependent, co-dependency, gaslighting, gaslighted, gaslighter, gaslight|gaslit (@him, @the),
        narcissist, narcissistic, narcissism, sociopath, sociopathic, neurosis, neuroses, neurotic, dissociate, dissociation,
        dissociative, hypervigilant, hypervigilance, dysregulated, dysregulation, dysfunctional, maladaptive, compartmentalise,
        internalise, catastrophise, overthink, mindfulness, wellness, wellbeing, well-being, burnout, empath, empathise,
        empathetic, empathy, mindset, headspace, neurodivergent, introvert, extrovert, cathartic, catharsis, journaling,
        psychologically, emotionally, subconscious, subconsciously, empowerment, empowering, unprocessed, microaggression,
        oversharing, reframe, psyche, insecurities
      - >-
        self (care, esteem, worth, love, compassion, acceptance, actualise, actualisation, discovery, sabotage, soothe, aware,
        awareness, help, harm, image, talk, medicate, regulate, improvement, growth, doubt, loathing, destructive, reflection,
        expression, forgiveness)
      - >-
        (panic, anxiety) attack, (social, separation, performance) anxiety, impostor|imposter syndrome, survivor 's? guilt,
        nervous breakdown, intrusive thought, (coping, defence, defense) mechanism|strategy|skill|style, comfort zone, safe space,
        support (group, system, network), inner (child, critic, peace, demon, turmoil, work, self, journey),
        attachment (style, issue, wound), anger management, love language, people pleaser|pleasing, passive aggressive,
        lived experience, personal (growth, space, journey, development), work life balance, stage of grief,
        grieving|healing process|journey, grief (counselling, counsellor, work, journey), life coach, limiting belief,
        (trust, abandonment, anger, commitment, intimacy, control, daddy, mommy, mother, father) issues, fight or flight,
        shadow work, (positive, daily) affirmation, (breathing, grounding) exercise|technique, active listening, (cry for help $),
        love bombing, victim blaming, (inferiority, superiority, saviour, god, martyr) complex,
        (personality, eating, anxiety, stress) disorder, clinically|chronically depressed
      - >-
        @clinical (health, illness, wound, scar, baggage, labour, support, damage, growth, need, safety, intelligence, bandwidth,
        abuse, toll, healing, state, load, distance, wall, maturity, regulation, availability, journey, breakdown, issue, energy,
        connection, response, resilience, capacity, outlet, void, intimacy, honesty, space, numbness, burden, weight, fallout,
        recovery, processing, boundary, crutch, work, block, @feeling, @bond)
      - >-
        toxic @bond, healthy|healthier (@bond, boundary, outlet, way, choice, coping, distance),
        (relationship, marriage, friendship) ~2 toxic, be =being @very? toxic

      # Everyday verbs, turned on the feelings.
      - >-
        (process, unpack, work through, work on, sit with, lean into, validate, invalidate, navigate, cope with, come to terms
        with, make peace with, heal from, move on from, move past, open up about, talk through, get in touch with, be in touch
        with, make room|space for, normalise, verbalise, integrate, metabolise, unlearn) @very? @inner-life
      - >-
        (honour, acknowledge, address, manage, regulate, repress, suppress, bottle up, deal with, explore, reclaim, channel, let
        go of, talk about, articulate, communicate, project, release, reckon with, grapple with, accept, own, examine, journal
        about) (@whose, some, those, these) own? (!@link *)? (@sorrow, =feelings, emotion, anger, guilt, shame, =fears, =needs,
        issue, stress, vulnerability, inner *) @end
      - >-
        (time, need, try, struggle, able, unable, learn, lot, much) to process $, process (a lot, so much, things) (@end, right),
        still processing $, process (what, it all, everything, the death|news, @whose death)
      - >-
        (share, express, name, own, embrace, confront, discuss, voice) @whose (=feelings, emotion, vulnerability, =needs, truth)
        @end
      - >-
        hold space,
        (need, give|allow @him|@self) some? (space|permission|grace) ($, to (grieve, heal, feel, process, rest, cry, mourn,
        breathe))
      - >-
        (set, establish, respect, violate, assert, enforce, maintain, communicate, need, have, overstep, honour) (@whose, some,
        no, clear, firm, better, personal)? (clear, firm, personal)? =boundaries !(of, between)
      - set a firm|clear? boundary with, (personal, emotional) boundary, boundary issue|setting
      - >-
        (find, seek, need, get, want, give, bring, offer, achieve, crave, deserve, provide, gain, for, sense of, no, some) (@him,
        the *)? ~1 closure !of
      - >-
        (feel, be) @very? (validated, invalidated, empowered, unseen and unheard), feel @very? triggered,
        feel @very? (seen, heard, unheard, supported, centred, centered, grounded, overwhelmed, vulnerable, depressed, stressed,
        safe enough to) @end
      - (@feeling, =needs, experience, concern, reaction) ~1 be @very? valid, (seek, need, crave, want) ~1 validation
      - >-
        trigger (@him $, @whose ~1 (@inner, memory), a|an? ~1 (flashback, episode, response, @feeling)),
        (be, find it) @very? triggering, trigger warning, his|her =triggers
      - >-
        (learn, struggle, try, way, how, help @him?, unable, able) to? cope, <@the coping @end, <(@the, @whose *) cope (with, by),
        how ~3 cope, (can|could not) cope
      - >-
        (come to terms with, be in denial, in a (good, better, healthy, bad, dark) place (emotionally, right now, mentally)),
        do the inner? work on @self
      - >-
        (work on, prioritise, reconnect with, show up for, check in with, be kind|gentle to|with, centre, center, learn|begin to
        (love, forgive, accept)) @self
      - >-
        (speak, live, own) @whose truth, (best, authentic, true|truest and *, higher) self, best (life $, version of @self),
        (begin, start) to heal (inside, within)
      - >-
        (journey, path, road) of|to|toward|towards (healing, recovery, wholeness, acceptance, self), on a healing *,
        break the cycle of, grow as a person
      - >-
        (be, feel) @very? (burnt|burned out from, stressed out?, depressed) @end,
        (struggle, battle, live, suffer) with|from ~1 (anxiety, depression, addiction), @whose (anxiety, depression) !in
      - >-
        be okay|ok|alright to (not be, feel, cry, grieve), practise|practice (gratitude, acceptance, self), present in the moment,
        be vulnerable with, (learn, allow @self, okay, afraid, courage, permission) to be (vulnerable, present),
        =feelings of (inadequacy, worthlessness, abandonment, rejection, guilt, shame, isolation, @quality, -ity),
        open up emotionally|to (@him about)
      - >-
        (need, want, like) to talk about it, how do|did that|it make you feel,
        (share, talk about, express, discuss, explore, process, name) how ~2 feel
      - >-
        unlearn, counselling, counseling, (compassion, decision) fatigue, (judgment, judgement) free, non judgmental|judgemental,
        nonjudgmental, mindful breathing, (=needs) ~4 (met, unmet), (unmet, emotional, own) =needs,
        healing (be not|a ~1 (linear, process, journey), take time, journey, process, space, energy),
        (ready, time, learn, begin, start, need, able, chance) to (move on and *, let go and *, grieve and *, open up $, trust
        again, love again, feel again),
        (want, need, deserve, long, ask) to (be, feel) (seen, heard, understood, validated, safe, held, supported, accepted) ($,
        and), feel (safe, seen, heard, valued) and (seen, heard, safe, supported, valued, accepted, loved, understood),
        (old, negative, destructive, harmful, thought, behaviour, behavioural, relationship) pattern ($, of (thought, behaviour,
        thinking)), negative (thought, energy, emotion, self), (be, you be) enough just as, worthy of love,
        (deserve) (happiness, love, to be happy), (enable) @whose (drinking, habit, behaviour, addiction), enabler,
        (in, into, start, attend) (recovery $, rehab, a support *), (stage) an intervention, (have, make) a breakthrough,
        reach out for (help, support), (ask for, seek, get) professional help,
        (safe, supportive, nurturing, healing) (environment, container), (own, personal) agency,
        sense of (self, agency, belonging, identity, worth), identity|midlife|existential crisis,
        (check in) (with|on @him, on @whose @inner), (take) (accountability, ownership) (for, of),
        (tools, strategies) (to, for) (cope, manage, deal), flashback, overstimulated, (shut down, act out) ($, when, because),
        (resilience, resilient), (fear of) (abandonment, intimacy, commitment, rejection, failure),
        (abusive, avoidant, anxious, secure, insecure) (@bond, attachment), (survivor, victim) of abuse
      - >-
        put @self first, (reclaim, rewrite, own, control) @whose own? (narrative, story $, power $, voice $, identity),
        find @self again, (love, forgive, accept) @self (first, more, again, for who)
      - >-
        (unpack) (@whose) baggage from, (carry, have) (a lot of, so much, too much) baggage,
        (talk, speak) to someone about @whose, (feel) @whose =feelings,
        (big, difficult, complicated, valid) (=feelings, =emotions)
      - match: (ready, time, learn, begin, start, need, able, chance, space, help @him) to? heal $
        unless: "@injured, @flesh"
      - >-
        work through (some, a lot of, a few) (things, stuff), to cope @end, (more, be, stay) mindful $,
        (make, take) (time, space) for @self, me time
      - match: be @very? triggered
        unless: >-
          trap, snare, lock, spell, alarm, mine, ward, glyph, rune, crossbow, gun, mechanism, spring, effect, ability, this, card,
          curse, avalanche, collapse, war, riot, it
      - >-
        be a ~1 trigger ($, for), @whose own (healing, growth, recovery, =needs, happiness) @end, (focus, work) on (@whose own?)? (healing, recovery, growth, @self),
        be @very? enmeshed @end, enmeshment, (take, need) a (step back, mental *, breather), (heal, grow, learn) from @whose (=mistakes and, pain, wounds and),
        (sit, stay) with (it, that, the feeling) for a (moment, while), nervous system, love @self $, red flag (in, for), be enough $ (just, and worthy),
        (express, process, regulate, manage, validate) (!@the !@link *)? (emotion, =feelings), (anger, grief, stress, pain) (management, counsellor, response), (talking, exposure) cure
      - (stay, keep, remain) (grounded, centred, centered, present) ($, and), (learn, time, need, okay, ready) to let go $

  modern:
    why: belongs to the present day
    fails: The siege was a total game changer.
    passes: The siege changed the price of rats.
    shapes:
      - >-
        okay, =ok, =lol, awesome, yeah, dude, vibe, guys, wow, gonna, wanna, gotta, kinda, sorta, badass, newbie, noob, selfie,
        hashtag, podcast, email, internet, wifi, smartphone, influencer, meme, cringey, cringeworthy, lifestyle, teenager,
        boyfriend, girlfriend, weekend, adrenaline, dopamine, endorphin, cortisol, calorie, multitask, brainstorm, synergy,
        proactive, proactively, prioritise, optimise, incentivise, monetise, strategise, micromanage, downsize, outsource,
        rebrand, stakeholder, deliverable, workflow, workplace, teamwork, feedback, bandwidth, paradigm, problematic, impactful,
        actionable, scalable, suboptimal, relatable, networking, onboarding, upskill
      - >-
        game changer, no brainer, big deal, freak out, chill out, hang out with, (screw, mess) up $, red flag $, deep dive,
        touch base, circle back on, (think, thinking) outside the box, on the same page, low key $, a win win, skill set,
        learning curve, best practice, (team, people) player|person, (time, project, risk, middle) management, human resources,
        performance review, customer service, social media, go viral, reality check, quality time,
        career (path, goal, move, change), job (description, satisfaction), side hustle, pain point, core (value, competency),
        leverage @the, next level $, (super, totally, pretty) (cool, excited, weird, fun, cute), for real $, plot twist,
        role model, wake up call, on autopilot

lists:
  inner: >-
    @feeling, trauma, past, issue, =needs, childhood, experience, baggage, discomfort, insecurity, vulnerability, stress, mortality,
    inner *, unresolved *, emotional *, what happened, what @he feel
  # An object that is the subject's inner life: "his grief", "all that old anger".
  inner-life: all? (of? @the)? own? (!@link *)? @inner @end
  clinical: >-
    emotional, psychological, mental, unresolved, unprocessed, repressed, internalised, generational, intergenerational, maladaptive,
    unhealthy, dysfunctional
  bond: >-
    relationship, masculinity, behaviour, pattern, dynamic, positivity, friendship, marriage, family, environment, workplace, trait,
    people, person, habit, parent, mother, father, culture, attachment, love, influence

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
        narcissist, narcissistic, narcissism, sociopath, sociopathic, neurosis, neuroses, neurotic, dissociate, dissociation, dissociative,
        hypervigilant, hypervigilance, dysregulated, dysregulation, dysfunctional, maladaptive, compartmentalise, internalise,
        catastrophise, overthink, mindfulness, wellness, wellbeing, well-being, burnout, empath, empathise, empathetic, empathy,
        mindset, headspace, neurodivergent, introvert, extrovert, cathartic, catharsis, journaling, psychologically, emotionally,
        subconscious, subconsciously, empowerment, empowering, unprocessed, microaggression, oversharing, reframe, psyche, insecurities
      - >-
        self (care, esteem, worth, love, compassion, acceptance, actualise, actualisation, discovery, sabotage, soothe, aware, awareness, help,
        harm, image, talk, medicate, regulate, improvement, growth, doubt, loathing, destructive, reflection, expression, forgiveness)
      - >-
        (panic, anxiety) attack, (social, separation, performance) anxiety, impostor|imposter syndrome, survivor 's? guilt, nervous breakdown,
        intrusive thought, (coping, defence, defense) mechanism|strategy|skill|style, comfort zone, safe space, support (group, system, network),
        inner (child, critic, peace, demon, turmoil, work, self, journey), attachment (style, issue, wound), anger management, love language,
        people pleaser|pleasing, passive aggressive, lived experience, personal (growth, space, journey, development), work life balance,
        stage of grief, grieving|healing process|journey, grief (counselling, counsellor, work, journey), life coach, limiting belief,
        (trust, abandonment, anger, commitment, intimacy, control, daddy, mommy, mother, father) issues, fight or flight, shadow work,
        (positive, daily) affirmation, (breathing, grounding) exercise|technique, active listening, (cry for help $), love bombing, victim blaming,
        (inferiority, superiority, saviour, god, martyr) complex, (personality, eating, anxiety, stress) disorder, clinically|chronically depressed
      - >-
        @clinical (health, illness, wound, scar, baggage, labour, support, damage, growth, need, safety, intelligence, bandwidth, abuse, toll,
        healing, state, load, distance, wall, maturity, regulation, availability, journey, breakdown, issue, energy, connection, response,
        resilience, capacity, outlet, work, block, @feeling, @bond)
      - toxic @bond, healthy|healthier (@bond, boundary, outlet, way, choice, coping, distance), (relationship, marriage, friendship) ~2 toxic

      # Everyday verbs, turned on the feelings.
      - >-
        (process, unpack, work through, work on, sit with, lean into, validate, invalidate, navigate, honour, acknowledge, address, manage, regulate,
        repress, suppress, bottle up, cope with, deal with, explore, reclaim, channel, come to terms with, make peace with, let go of, heal from,
        move on from, move past, open up about, talk through, talk about, get in touch with, be in touch with, make room|space for, normalise,
        verbalise, articulate, communicate, project, release, reckon with, grapple with) @very? @inner-life
      - (time, need, try, struggle, able, unable, learn, lot, much) to process $, still processing $, process (what, it all, everything, the death|news)
      - (share, express, name, own, embrace, confront, discuss, voice) @whose (=feelings, emotion, vulnerability, =needs, truth) @end
      - hold space, (need, give|allow @him|@self) some? (space|permission|grace) ($, to (grieve, heal, feel, process, rest, cry, mourn, breathe))
      - (set, establish, respect, violate, assert, enforce, maintain, communicate, need, have, overstep, honour) (@whose, some, no, clear, firm, better, personal)? (clear, firm, personal)? =boundaries !(of, between)
      - set a firm|clear? boundary with, (personal, emotional) boundary, boundary issue|setting
      - (find, seek, need, get, want, give, bring, offer, achieve, crave, deserve, provide, gain, for, sense of, no, some) (@him, the *)? ~1 closure !of
      - (feel, be) @very? (validated, invalidated, empowered, triggered $, unseen and unheard), feel @very? (seen, heard, unheard, supported, centred, centered, grounded, overwhelmed, vulnerable, depressed, stressed, safe enough to) @end
      - (@feeling, =needs, experience, concern, reaction) ~1 be @very? valid, (seek, need, crave, want) ~1 validation
      - trigger (@him $, @whose ~1 (@inner, memory), a|an? ~1 (flashback, episode, response, @feeling)), (be, find it) @very? triggering, trigger warning, @whose =triggers
      - (learn, struggle, try, way, how, help @him?, unable, able) to? cope, coping @end, (can|could not) cope
      - (come to terms with, be in denial, in a (good, better, healthy, bad, dark) place (emotionally, right now, mentally)), do the inner? work on @self
      - (work on, prioritise, reconnect with, show up for, check in with, be kind|gentle to|with, centre, center, learn|begin to (love, forgive, accept)) @self
      - (speak, live, own) @whose truth, (best, authentic, true|truest and *, higher) self, best (life $, version of @self), (begin, start) to heal (inside, within)
      - (journey, path, road) of|to|toward|towards (healing, recovery, wholeness, acceptance, self), on a healing *, break the cycle of, grow as a person
      - (be, feel) @very? (burnt|burned out from, stressed out?, depressed) @end, (struggle, battle, live, suffer) with|from ~1 (anxiety, depression, addiction), @whose (anxiety, depression) !in
      - be okay|ok|alright to (not be, feel, cry, grieve), practise|practice (gratitude, acceptance, self), present in the moment, be vulnerable with, open up emotionally|to (@him about)
      - (need, want, like) to talk about it, how do|did that|it make you feel

  modern:
    why: belongs to the present day
    fails: The siege was a total game changer.
    passes: The siege changed the price of rats.
    shapes:
      - >-
        okay, =ok, awesome, yeah, dude, vibe, guys, wow, gonna, wanna, gotta, kinda, sorta, lol, badass, newbie, noob, selfie, hashtag, podcast,
        email, internet, wifi, smartphone, influencer, meme, cringey, cringeworthy, lifestyle, teenager, boyfriend, girlfriend, weekend, hobby,
        adrenaline, dopamine, endorphin, cortisol, calorie, multitask, brainstorm, synergy, proactive, proactively, prioritise, optimise,
        incentivise, monetise, strategise, micromanage, downsize, outsource, rebrand, stakeholder, deliverable, workflow, workplace, teamwork,
        feedback, bandwidth, paradigm, problematic, impactful, actionable, scalable, suboptimal, relatable, networking, onboarding, upskill
      - >-
        game changer, no brainer, big deal, freak out, chill out, hang out with, (screw, mess) up $, red flag $, deep dive, touch base, circle back on,
        (think, thinking) outside the box, on the same page, (low|high) key, a win win, skill set, learning curve, best practice, (team, people) player|person,
        (time, project, risk, middle) management, human resources, performance review, customer service, social media, go viral, reality check,
        quality time, career (path, goal, move, change), job (description, satisfaction), side hustle, pain point, core (value, competency),
        leverage @the, next level $, (super, totally, pretty) (cool, excited, weird, fun, cute), for real $, plot twist, role model, wake up call, on autopilot

# The captains.
- {id: sun-captain, name: Sun Captain, type: captain, group: sun}
- {id: moon-captain, name: Moon Captain, type: captain, group: moon}

# The riders.
- {id: page, name: Page, type: rider, group: sun, might: &least 1}
- {id: groom, name: Groom, type: rider, group: moon, might: *least}
- {id: squire, name: Squire, type: rider, group: moon, might: 2}

- id: lancer
  name: Lancer # the favourite
  type: rider
  group: sun
  # Three was settled at the spring playtest.
  might: 3

- {id: outrider, name: Outrider, type: rider, group: moon, might: 3}

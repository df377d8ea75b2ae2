# yaml-language-server: $schema=../baked/schema/theme.json
# Orbital Conflict's word for every term. The glossary is written through the terms, so it follows.
# Each word takes the same article as the one that it replaces: a Front, a Sector.
name: Orbital terms
base: true
extends: screens

terms:
  game: mission
  force: Ordnance
  bastion: Garrison
  motion: Vector
  growth: Biotech
  cunning: Cipher
  entropy: Fallout
  neutral: Freelance
  common: Stock
  uncommon: Custom
  rare: Classified
  unique: Prototype

  breakthrough: Spearhead
  citadel: Blockade
  relay: Slingshot
  brood: Hatchery
  protocol: Backdoor
  afterlife: Ghost Fleet
  siege: Bombardment
  raid: Hit and Run
  ambush: Silent Running
  reclamation: Closed Loop
  sanctuary: Lifeboat
  null-control: Blackout

  warrior: Regular
  beast: Xeno
  giant: Heavy
  mystic: Specialist
  construct: Machine
  rider: Pilot
  ranger: Gunner
  plant: Culture
  spy: Hacker
  spirit: Echo

  leader: Commander
  entity: Unit
  tactic: Gambit
  reaction: Failsafe
  attachment: Upgrade
  relic: Module
  site: {word: Facility, plural: Facilities}
  token: Fabricant
  aspect: Arm
  host: carrier

  focus: {word: Power, plural: Power}
  time: {word: Lag, plural: Lag}
  timeline: Mission Clock
  debt: Backlog
  cycle: Orbit
  initiative: Uplink
  integrity: Hull
  dominion: Sector Control
  fatigue: Depletion
  front: Sector
  vanguard: Picket
  support: Backline
  reserve: Launch Bay
  discard: Scrapyard
  archive: Void
  response: Retort
  counter: Rebuttal

  power: Firepower
  vitality: Durability
  presence: Signal
  spent: cooling
  strike: Sortie
  shift: Warp
  command: Directive
  activate: Engage
  deploy: Launch
  defeat: Wreck
  scouting: Scan
  salvage: recover
  spawn: fabricate
  delay: Jam
  cancel: veto

  armor: Plating
  ranged: Long-Range
  barrier: Deflector
  mobile: Agile
  rapid: Scramble
  structure: Hardpoint
  prepare: Preload
  vanguard_only: Picket only
  support_only: Backline only
  limit: Quota

  stunned: Ionised
  rooted: Tethered
  silenced: Offline
  exposed: Painted
  protected: Screened

  left: Port
  center: Midships
  right: Starboard
  guide: Flight Manual

words:
  effect.heal: "repair {to} by {n}"
  effect.on_ally_defeat: "when an ally is wrecked, {it}"

# Cards that each do one thing, so that the tests of the rules outlive changes to the set.
- {id: idle, name: idle, type: leader, group: neutral, focus: 0, time: 0,
   abilities: [command: {costs: 1, takes: 2, do: [delay: 1]}]}
- {id: vengeful, name: vengeful, type: leader, group: neutral, focus: 0, time: 0,
   abilities: [command: {costs: 1, takes: 2, do: [delay: 1]}, on_damaged: [damage: {n: 1, to: enemy_leader}]]}
- {id: imp, name: imp, type: entity, group: neutral, focus: 0, time: 0, power: 1, vitality: 1, strike: 3, token: true}
- {id: plain, name: plain, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3}
- {id: archer, name: archer, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [ranged]}
- {id: armored, name: armored, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [armor: 1]}
- {id: warded, name: warded, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [barrier]}
- {id: nimble, name: nimble, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [mobile]}
- {id: eager, name: eager, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [rapid]}
- {id: wall, name: wall, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [structure]}
- {id: frontman, name: frontman, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, keywords: [vanguard_only]}
- {id: planner, name: planner, type: entity, group: neutral, rarity: common, focus: 3, time: 1, power: 1, vitality: 1, strike: 3, keywords: [prepare: 2]}
- {id: spiteful, name: spiteful, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_defeat: [damage: {n: 1, to: enemy_leader}]]}
- {id: mourner, name: mourner, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_ally_defeat: [damage: {n: 1, to: enemy_leader}]]}
- {id: bomb, name: bomb, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_defeat: [damage: {n: 2, to: enemies_here}]]}
- {id: greeter, name: greeter, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_deploy: [damage: {n: 1, to: enemy}]]}
- {id: sprayer, name: sprayer, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_deploy: [damage: {n: 1, to: {enemies: {min: 2, max: 3}}}]]}
- {id: sweeper, name: sweeper, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_deploy: [damage: {n: 1, to: enemy_front}]]}
- {id: striker, name: striker, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_strike: [delay: 1]]}
- {id: flincher, name: flincher, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_damaged: [delay: 1]]}
- {id: dancer, name: dancer, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_shift: [delay: 1]]}
- {id: echo, name: echo, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_reaction: [delay: 1]]}
- {id: riser, name: riser, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_cycle_start: [damage: {n: 1, to: enemy_leader}]]}
- {id: pusher, name: pusher, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
  abilities: [on_cycle_end: [shift: enemy]]}
- {id: closer, name: closer, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [on_cycle_end: [modify: {by: [presence: 1], to: self, lasts: this-cycle}]]}
- {id: guard, name: guard, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [redirect: others_here, set_hits: {on: self, value: 1}]}
- {id: champion, name: champion, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [redirect: own_leader]}
- {id: captain, name: captain, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [boost: {by: [power: 1, vitality: 2], to: others_here}]}
- {id: adept, name: adept, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3,
   abilities: [activate_once: {costs: 1, takes: 1, do: [damage: {n: 1, to: enemy_leader}]}, activate: {costs: 0, takes: 2, do: [delay: 1]}]}
- {id: wait1, name: wait1, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [draw: 1]]}
- {id: wait2, name: wait2, type: tactic, group: neutral, rarity: common, focus: 0, time: 2,
   abilities: [do: [draw: 1]]}
- {id: wait3, name: wait3, type: tactic, group: neutral, rarity: common, focus: 0, time: 3,
   abilities: [do: [draw: 1]]}
- {id: blast, name: blast, type: tactic, group: neutral, rarity: common, focus: 0, time: 2,
   abilities: [do: [damage: {n: 3, to: any}]]}
- {id: drain, name: drain, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [damage: {n: 3, to: enemy}, heal: {n: 2, to: own_leader}]]}
- {id: quake, name: quake, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [damage: {n: 3, to: {entities: {min: 1, max: 4}}}]]}
- {id: volley, name: volley, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [damage: {n: 1, to: enemy_front}]]}
- {id: jab, name: jab, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [damage: {n: 1, to: enemy_leader}]]}
- {id: doom, name: doom, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [damage: {n: 1, to: enemy_leader}, damage: {n: 1, to: own_leader}]]}
- {id: draw2, name: draw2, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [draw: 2]]}
- {id: peek, name: peek, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [scout: 3]]}
- {id: dig, name: dig, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [salvage: entity]]}
- {id: summon, name: summon, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [spawn: imp]]}
- {id: shove, name: shove, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [shift: any, modify: {by: [power: 1], to: it, lasts: this-cycle}]]}
- {id: march, name: march, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [shift: {allies: {min: 1, max: 2}}]]}
- {id: exile, name: exile, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [archive: any]]}
- {id: mend, name: mend, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [heal: {n: 2, to: ally}]]}
- {id: ward, name: ward, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [barrier: ally]]}
- {id: hush, name: hush, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [status: {give: silenced, to: any, lasts: this-cycle}]]}
- {id: daze, name: daze, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [status: {give: stunned, to: any, lasts: next-cycle}]]}
- {id: expose-add, name: expose-add, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [status: {give: {exposed: 1}, to: any, lasts: this-cycle, merge: add}]]}
- {id: expose-high, name: expose-high, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [status: {give: {exposed: 2}, to: any, lasts: next-cycle}]]}
- {id: expose-anew, name: expose-anew, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [status: {give: {exposed: 1}, to: any, lasts: this-cycle, merge: replace}]]}
- {id: pump, name: pump, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [modify: {by: [power: 2, vitality: 2], to: any, lasts: this-cycle}]]}
- {id: sap, name: sap, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [modify: {by: [power: -5], to: any, lasts: next-cycle}]]}
- {id: be5, name: be5, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [set: {stat: power, value: 5, to: any, lasts: persistent}]]}
- {id: be2, name: be2, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [set: {stat: power, value: 2, to: any, lasts: this-cycle}]]}
- {id: fork, name: fork, type: tactic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [do: [modal: [mode: [damage: {n: 1, to: enemy}], mode: [damage: {n: 2, to: enemy_leader}, pay: {costs: 2, do: [damage: {n: 3, to: enemy_leader}]}]], delay: 1]]}
- {id: cancel2, name: cancel2, type: reaction, group: neutral, rarity: common, focus: 0, time: 2,
   abilities: [react: [cancel]]}
- {id: cancel1, name: cancel1, type: reaction, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [react: [cancel]]}
- {id: dodge, name: dodge, type: reaction, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [react: [shift: any]]}
- {id: zap, name: zap, type: reaction, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [react: [damage: {n: 3, to: any}]]}
- {id: stun, name: stun, type: reaction, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [react: [status: {give: stunned, to: any, lasts: this-cycle}]]}
- {id: root, name: root, type: reaction, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [react: [status: {give: rooted, to: any, lasts: this-cycle}]]}
- {id: trap, name: trap, type: reaction, group: neutral, rarity: common, focus: 3, time: 1, keywords: [prepare: 3],
   abilities: [react: [damage: {n: 1, to: enemy_leader}]]}
- {id: sword, name: sword, type: attachment, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [boost: {by: [power: 2, vitality: 1], to: host}]}
- {id: veil, name: veil, type: attachment, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [set_hits: {on: host, value: 2}]}
- {id: locket, name: locket, type: attachment, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [on_ally_defeat: [damage: {n: 1, to: enemy_leader}]]}
- {id: idol, name: idol, type: relic, group: neutral, rarity: common, focus: 0, time: 1,
   abilities: [on_cycle_end: [delay: 1]]}
- {id: camp, name: camp, type: site, group: neutral, rarity: common, focus: 0, time: 1, presence: 1}
- {id: early, name: early, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, release: {from: "2026-12-02"}}
- {id: late, name: late, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, release: {until: "2026-11-30"}}
- {id: just, name: just, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, release: {from: "2026-12-01", until: "2026-12-01"}}
- {id: previewed, name: previewed, type: entity, group: neutral, rarity: common, focus: 0, time: 1, power: 1, vitality: 1, strike: 3, release: {state: preview}}

# The card types that must cite a chronicle.
cite: [face, foe, elite, boss, thing, relic]

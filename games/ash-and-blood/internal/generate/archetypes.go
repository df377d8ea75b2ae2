package main

// An archetype is what its twenty cards are made from.
type archetype struct {
	id       string
	starters [3]int // the costs of its cards in the starter deck
	legend   int    // the cost of its legendary
	edge     int    // added to each card's budget, to balance it against the other archetypes
	ferocity int    // the percentage of a budget that goes on attack, on average

	// A repeated word is more frequent. The legendary has the first of each.
	passives, actives []string
	titles            []string
	palette
}

var archetypes = []archetype{
	{
		id: "ashborne", starters: [3]int{1, 3, 4}, legend: 7, edge: -1, ferocity: 58,
		passives: []string{"scorch", "cinder", "charge", "scorch", "cinder"},
		actives:  []string{"burn", "bleed", "summon", "burn", "snipe"},
		titles: []string{
			"Soot", "Kiln", "Pyre", "Tallow", "Smouldering", "Charred", "Furnace", "Slag", "Flint", "Brimstone",
			"Tinder", "Hearth", "Pitch", "Clinker", "Blistered", "Wickfed", "Smokeblind", "Coalmouth", "Bellows",
		},
		palette: palette{
			hues: [2]int{0xff4a12, 0xff7d14}, glows: []string{"#ffd45e", "#fff0b8", "#ffb347"},
			skies: []string{"rays", "eclipse", "moon", "vortex"}, textures: []string{"embers", "ash", "embers"},
		},
	},
	{
		id: "blood-oath", starters: [3]int{2, 3, 5}, legend: 7, edge: -2, ferocity: 48,
		passives: []string{"frenzy", "lifedrain"},
		actives:  []string{"bleed", "heal", "rally", "burn", "draw"},
		titles: []string{
			"Sworn", "Crimson", "Tithe", "Scarlet", "Vein", "Forsworn", "Redhand", "Lancet", "Gorged", "Vowbound",
			"Sanguine", "Altar", "Clotted", "Debtor's", "Winedark", "Scarred", "Pledged", "Garnet", "Thirsting",
		},
		palette: palette{
			hues: [2]int{0xc41425, 0xd41f55}, glows: []string{"#ffd0b0", "#ff9a8a", "#ffe28a"},
			skies: []string{"eclipse", "moon", "rays", "vortex", "nebula"}, textures: []string{"rain", "mist", "grain"},
		},
	},
	{
		id: "moonfang", starters: [3]int{1, 2, 4}, legend: 7, edge: 3, ferocity: 55,
		passives: []string{"howl", "charge"},
		actives:  []string{"rally", "snipe", "freeze", "bleed", "heal"},
		titles: []string{
			"Silver", "Rime", "Gibbous", "Waning", "Hoarfrost", "Tarn", "Midwinter", "Pale", "Crescent", "Fell",
			"Moor", "Snowblind", "Waxing", "Dusk", "Whitepelt", "Longnight", "Birch", "Starved", "Highland",
		},
		palette: palette{
			hues: [2]int{0x7f8fb8, 0xa9b4cc}, glows: []string{"#ffffff", "#fff3c4", "#d8ecff"},
			skies: []string{"moon", "moon", "stars", "aurora", "eclipse"}, textures: []string{"mist", "grain"},
		},
	},
	{
		id: "gravebind", starters: [3]int{2, 3, 6}, legend: 8, edge: -1, ferocity: 50,
		passives: []string{"revenant", "harvest"},
		actives:  []string{"summon", "draw", "freeze", "silence", "snipe"},
		titles: []string{
			"Barrow", "Crypt", "Shroud", "Lychgate", "Charnel", "Coffin", "Ossuary", "Unburied", "Cairn", "Yew",
			"Tomb", "Dirge", "Sepulchre", "Twice-Dead", "Pauper's", "Knell", "Chalk", "Exhumed", "Catacomb",
		},
		palette: palette{
			hues: [2]int{0x15917a, 0x2aa9a6}, glows: []string{"#c4fff0", "#eaffc9", "#8affd8"},
			skies: []string{"moon", "aurora", "stars", "eclipse", "vortex"}, textures: []string{"mist", "ash", "mist"},
		},
	},
	{
		id: "verdant-rot", starters: [3]int{1, 3, 5}, legend: 8, edge: -3, ferocity: 42,
		passives: []string{"venom", "regrowth"},
		actives:  []string{"poison", "heal", "fortify", "summon", "bleed"},
		titles: []string{
			"Blight", "Mire", "Mildew", "Canker", "Fen", "Spore", "Bloated", "Ergot", "Moss", "Plague",
			"Gall", "Nettle", "Sump", "Weeping", "Hemlock", "Lichen", "Murrain", "Bog", "Festering",
		},
		palette: palette{
			hues: [2]int{0x4f9a22, 0x97ad1e}, glows: []string{"#f2ff8a", "#ffe066", "#d6ffb0"},
			skies: []string{"nebula", "aurora", "moon", "rays", "storm"}, textures: []string{"spores", "spores", "mist", "rain"},
		},
	},
	{
		id: "storm-relic", starters: [3]int{2, 4, 7}, legend: 7, edge: 0, ferocity: 52,
		passives: []string{"arc", "insight", "arc"},
		actives:  []string{"snipe", "draw", "freeze", "burn", "guard"},
		titles: []string{
			"Thunder", "Gale", "Copper", "Squall", "Amber", "Tempest", "Lodestone", "Skyfallen", "Fulgurite", "Hail",
			"Reliquary", "Steeple", "Cloudburst", "Brass", "Struck", "Cobalt", "Windworn", "Beacon", "Levin",
		},
		palette: palette{
			hues: [2]int{0x1c5fe0, 0x1f93e8}, glows: []string{"#fff6a8", "#c8f4ff", "#ffffff"},
			skies: []string{"storm", "storm", "vortex", "rays", "planet"}, textures: []string{"rain", "rain", "grain"},
		},
	},
	{
		id: "void-choir", starters: [3]int{2, 3, 5}, legend: 8, edge: 3, ferocity: 42,
		passives: []string{"hexsong", "hexsong", "hexsong", "insight"},
		actives:  []string{"silence", "snipe", "freeze", "bleed", "draw"},
		titles: []string{
			"Hollow", "Starless", "Vesper", "Tongueless", "Umbral", "Nadir", "Droning", "Unlit", "Requiem", "Hushed",
			"Abyssal", "Compline", "Echoing", "Eyeless", "Gulf", "Antiphon", "Nameless", "Threnody", "Midnight",
		},
		palette: palette{
			hues: [2]int{0x7d45f0, 0xbb48e8}, glows: []string{"#ffc4f4", "#e2d0ff", "#9ff0ff"},
			skies: []string{"vortex", "nebula", "planet", "eclipse", "stars"}, textures: []string{"grain", "mist", "spores"},
		},
	},
	{
		id: "iron-coven", starters: [3]int{1, 4, 6}, legend: 8, edge: 3, ferocity: 42,
		passives: []string{"ward", "bulwark"},
		actives:  []string{"fortify", "guard", "rally", "burn"},
		titles: []string{
			"Anvil", "Rust", "Riveted", "Chain", "Bastion", "Horseshoe", "Pig-Iron", "Tempered", "Gate", "Nailed",
			"Foundry", "Shackled", "Cold-Forged", "Rampart", "Bolted", "Pewter", "Quenched", "Siege", "Ingot",
		},
		palette: palette{
			hues: [2]int{0x8f8a78, 0xbfae7c}, glows: []string{"#ffe9b0", "#ffb870", "#fff8e6"},
			skies: []string{"rays", "eclipse", "stars", "storm", "nebula"}, textures: []string{"ash", "grain", "embers"},
		},
	},
}

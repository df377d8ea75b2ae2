INSERT INTO "studio_drafts" VALUES('tilt','squire','Design Review','{"format":1,"card":{"copies":"1","group":"moon","id":"squire","might":"1","name":"Squire","set":"core","type":"rider"},"before":{"copies":"1","group":"moon","id":"squire","might":"2","name":"Squire","set":"core","type":"rider"}}','north',1798202351561);
INSERT INTO "studio_games" VALUES('tilt',9);
INSERT INTO "studio_jobs" VALUES('tilt',1,'check','finished','{"format":1,"title":"The gates, on the change to Lancer","subject":"bf092f553917ed636c67","cards":{"lancer":"f4d86e13286f3a9c3e8c"},"step":"balance","done":60,"total":60,"gates":[{"gate":"bake","outcome":"passed","summary":"7 cards"},{"gate":"prose","outcome":"passed","summary":"7 lines, 0 books"},{"gate":"vocabulary","outcome":"passed","summary":"3 terms; no word is retired"},{"gate":"canon","outcome":"passed","summary":"0 citations of 0 books"},{"gate":"rules","outcome":"passed","summary":"300 games, 3000 moves; abilities: none"},{"gate":"balance","outcome":"passed","summary":"60 games, 1 band"}]}','','north',1798202350490,1798202351501);
INSERT INTO "studio_publications" VALUES('tilt',1,'{"format":1,"origin":"d2c8c0d39ecbc3be9b2f5715","look":"6527f678cfc054faef55b188","gameplay":"732542a26a42307b268823f9","pictures":"48164a6c0f83921260f1","cards":[{"id":"lancer","fields":{"might":"4"}}],"fresh":["lancer"]}','{
 "banner": "GENERATED, DO NOT EDIT. Change the source and run deckwright bake.",
 "format": 1,
 "gameplay_hash": "732542a26a42307b268823f9",
 "presentation_hash": "74234e98afe7498fb5daf1f3",
 "gameplay": {
  "cards": [
   {
    "copies": 1,
    "group": "sun",
    "id": "sun-captain",
    "set": "core",
    "type": "captain"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "moon-captain",
    "set": "core",
    "type": "captain"
   },
   {
    "copies": 1,
    "group": "sun",
    "id": "page",
    "might": 1,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "groom",
    "might": 1,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "squire",
    "might": 2,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "sun",
    "id": "lancer",
    "might": 4,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "outrider",
    "might": 3,
    "set": "core",
    "type": "rider"
   }
  ],
  "game": "joust",
  "rules": {
   "starters": [
    {
     "captain": "sun-captain",
     "cards": {
      "lancer": 2,
      "page": 2,
      "squire": 2
     },
     "id": "sun"
    },
    {
     "captain": "moon-captain",
     "cards": {
      "outrider": 2,
      "page": 2,
      "squire": 2
     },
     "id": "moon"
    }
   ]
  }
 },
 "presentation": null
}
','{
 "banner": "GENERATED, DO NOT EDIT. Change the source and run deckwright bake.",
 "format": 1,
 "gameplay_hash": "732542a26a42307b268823f9",
 "presentation_hash": "6527f678cfc054faef55b188",
 "gameplay": {
  "cards": [
   {
    "copies": 1,
    "group": "sun",
    "id": "sun-captain",
    "set": "core",
    "type": "captain"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "moon-captain",
    "set": "core",
    "type": "captain"
   },
   {
    "copies": 1,
    "group": "sun",
    "id": "page",
    "might": 1,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "groom",
    "might": 1,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "squire",
    "might": 2,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "sun",
    "id": "lancer",
    "might": 4,
    "set": "core",
    "type": "rider"
   },
   {
    "copies": 1,
    "group": "moon",
    "id": "outrider",
    "might": 3,
    "set": "core",
    "type": "rider"
   }
  ],
  "game": "joust",
  "rules": {
   "starters": [
    {
     "captain": "sun-captain",
     "cards": {
      "lancer": 2,
      "page": 2,
      "squire": 2
     },
     "id": "sun"
    },
    {
     "captain": "moon-captain",
     "cards": {
      "outrider": 2,
      "page": 2,
      "squire": 2
     },
     "id": "moon"
    }
   ]
  }
 },
 "presentation": {
  "files": {},
  "id": "tilt",
  "looks": {
   "groom": {
    "name": "Groom"
   },
   "lancer": {
    "name": "Lancer"
   },
   "moon-captain": {
    "name": "Moon Captain"
   },
   "outrider": {
    "name": "Outrider"
   },
   "page": {
    "name": "Page"
   },
   "squire": {
    "name": "Squire"
   },
   "sun-captain": {
    "name": "Sun Captain"
   }
  },
  "showcase": null,
  "summary": "",
  "themes": [],
  "title": "Tilt"
 }
}
','north',1798202351520);

# yaml-language-server: $schema=../baked/schema/theme.json
# Flavour, as old soldiers tell it round a fire. The names are the cards' own.
name: Aetherfront
extends: aether-art

cards:
  # Leaders
  "001": {flavour: "The masons measure the gap afterwards. It is always her width."} # Kaelra, the First Through
  "002": {flavour: "He has held the same wall for forty years, and knows each stone by the siege that chipped it."} # Castellan Odrun
  "003": {flavour: "Her letters arrive before the news they answer."} # Ysolde of the Far Posts
  "004": {flavour: "She counts her children each spring, and stops at harvest."} # Mother Myrrow
  "005": {flavour: "He has read how this ends, and found two misprints."} # Archivist Quill
  "006": {flavour: "He buries them shallow, to save digging twice."} # Sexton Vael
  "007": {flavour: "He knocks once, as manners require. The knocker weighs nine tons."} # Marshal Brannoch
  "008": {flavour: "You can trace her route on any map by the new barns."} # Rhee Emberspur
  "009": {flavour: "The deer think that they chose the path."} # The Veiled Huntress
  "010": {flavour: "Kings, cabbages: give him a wet autumn and he cannot tell them apart."} # Old Mulchmaw
  "011": {flavour: "Her door has no bar. The tree grew across it when the raiders came."} # Abbess Linden
  "012": {flavour: "Twelve leaders signed the treaty. Count the names again."} # The Unwritten

  # Force
  "013": {flavour: "They gave him a torch, and said that a sword would follow."} # Cinder Recruit
  "014": {flavour: "It fetches. Do not throw anything toward the hay."} # Spark Hound
  "015": {flavour: "He is paid by the tooth."} # Pit Brawler
  "016": {flavour: "She has never once looked back to see if it caught."} # Torch Runner
  "017": {flavour: "Long fuses cost a penny more."} # Keg Sapper
  "018": {flavour: "Her seconds have learned not to sit down."} # Ashblade Duelist
  "019": {flavour: "He knows one note, and it means forward."} # Warhorn Captain
  "020": {flavour: "The smiths fed him coal for a joke. Now they do it hourly."} # Furnace Ogre
  "021": {flavour: "The first cut only gets his attention."} # Scarred Berserker
  "022": {flavour: "She asks the fire politely. It has come to expect that."} # Flamecaller
  "023": {flavour: "Its carvers gave it a patient face."} # Gatebreaker Ram
  "024": {flavour: "The mountain was thought extinct until it stretched."} # Magma Drake
  "025": {flavour: "He was told to hold the charge until the signal. He took the sunrise for it."} # Vorrak, the Last Charge
  "026": {flavour: "The first spell taught, and the reason the college is built of stone."} # Firebolt
  "027": {flavour: "Afterwards he asked who had won, and whose axe this was."} # Battle Fury
  "028": {flavour: "Every hearth in the valley went dark at once."} # Call the Embers
  "029": {flavour: "The border is now easy to find."} # Scorch the Line
  "030": {flavour: "It was served at noon, from a great height."} # Meteor Writ
  "031": {flavour: "Thank you, she said, for leaning in."} # Riposte
  "032": {flavour: "The apprentice opened the door to see if it was out."} # Backdraft
  "033": {flavour: "It goes in like any other knife."} # Serrated Edge
  "034": {flavour: "The mark never cools. Sleep on your other side."} # Brand of Wrath
  "035": {flavour: "It was lit to make one nail, and nobody knows how to stop it."} # The Everburning Forge
  "036": {flavour: "Three armies have crossed here. The goats go round."} # Scorched Pass

  # Bastion
  "037": {flavour: "So far he has been mostly a place to hang the shield."} # Shield Squire
  "038": {flavour: "It has never lost an argument about whose field this is."} # Boundary Stone
  "039": {flavour: "The password changes daily. The answer is still no."} # Gate Warden
  "040": {flavour: "On a clear day you can see next week's trouble."} # Watchtower
  "041": {flavour: "He swore to stand before the prince, and takes it literally."} # Oathbound Guard
  "042": {flavour: "His whole trade is being fourteen feet away."} # Iron Pikeman
  "043": {flavour: "The quarry was told to send all of it."} # Granite Bulwark
  "044": {flavour: "Her blessings are short, and have been tested with crossbows."} # Aegis Chaplain
  "045": {flavour: "Two squires polish him. The first blow always slides off."} # Silver Paladin
  "046": {flavour: "Visitors are asked not to lean."} # Spiked Barbican
  "047": {flavour: "He builds as fast as they knock down, and bills both sides."} # Siege Mason
  "048": {flavour: "The city was built in its shade, and then it stood up."} # Adamant Colossus
  "049": {flavour: "Eleven kings have besieged it. Their camps are now its suburbs."} # Highspire, the Unfallen
  "050": {flavour: "It was not there at supper."} # Raise the Wall
  "051": {flavour: "The sergeant drew it with his heel, and there it stayed."} # Hold the Line
  "052": {flavour: "The judge named no term. The smith had already left."} # Iron Sentence
  "053": {flavour: "Knees bent, chin down, think of the pension."} # Brace
  "054": {flavour: "Each guards the one on his left. Nobody likes the right-hand end."} # Shield Wall
  "055": {flavour: "Every castle keeps one small door for bad ideas."} # Sally Port
  "056": {flavour: "In rain, it sleeps three."} # Tower Shield
  "057": {flavour: "It has had nine owners, and every one was somebody's good friend."} # Martyr's Plate
  "058": {flavour: "Each point is a key. The king sleeps badly when it is out on loan."} # Crown of the Nine Gates
  "059": {flavour: "It is ugly, damp and still here."} # Walled Redoubt
  "060": {flavour: "They mixed the mortar with holy water, having drunk the rest."} # Hallowed Rampart

  # Motion
  "061": {flavour: "Four horses since breakfast, and the letter says Regards."} # Post Rider
  "062": {flavour: "Her ammunition is wherever she happens to be standing."} # Sling Scout
  "063": {flavour: "He aims at where the wind will have put you."} # Dune Archer
  "064": {flavour: "Each turn is quicker than the last. The fiddler gave up an hour ago."} # Gale Dancer
  "065": {flavour: "The falconer's whistle reaches it on the way back."} # Swiftwing Kestrel
  "066": {flavour: "He is the army's left flank, and some days its right."} # Outrider Lancer
  "067": {flavour: "Her short cuts work equally well on the enemy."} # Pathfinder
  "068": {flavour: "He says goodbye with a stone."} # Skirmish Slinger
  "069": {flavour: "She has never seen an enemy's face, and hears that they are ugly."} # Longbow Sentinel
  "070": {flavour: "Where he stops for water, the mapmakers change the colour."} # Banner Courier
  "071": {flavour: "The thunder is only the noise of it leaving."} # Storm Roc
  "072": {flavour: "The crew learn what they hit by post."} # Horizon Ballista
  "073": {flavour: "She inherited everything her father owned, and it blew away."} # Zephyrine, Wind's Heir
  "074": {flavour: "The ogre is still explaining that it should have hit."} # Sidestep
  "075": {flavour: "Aiming is for people with two arrows."} # Snap Shot
  "076": {flavour: "The enemy asked for shade."} # Arrow Volley
  "077": {flavour: "The boots gave out on Tuesday. The regiment did not."} # Forced March
  "078": {flavour: "They charged north, and arrived in the east."} # Crosswind
  "079": {flavour: "The cloak stayed and took the blame."} # Slip Away
  "080": {flavour: "It is rude to leave without giving something."} # Parting Arrow
  "081": {flavour: "It took his hat, his bearings and most of the afternoon."} # Dust Devil
  "082": {flavour: "Lace them after you have decided where to go."} # Windrunner Boots
  "083": {flavour: "It points wherever it likes, and the road gives in."} # Compass of the Four Winds
  "084": {flavour: "Fresh horses, hot soup, and a boy on the roof with a bow."} # Relay Station

  # Growth
  "085": {flavour: "If it stands still too long, the snails move in."} # Moss Fawn
  "086": {flavour: "Wherever it drops, there will be an orchard."} # Seed Carrier
  "087": {flavour: "It went through the hedge, and kept the hedge."} # Bramble Boar
  "088": {flavour: "He sets bones and branches with the same twine."} # Grove Tender
  "089": {flavour: "She never travels without family."} # Hive Matron
  "090": {flavour: "The axe marks close by morning, sometimes over the axe."} # Ironbark Sentry
  "091": {flavour: "The berries are his. So, on reflection, is the path."} # Thicket Bear
  "092": {flavour: "Last week it lived under the bucket."} # Swelling Toad
  "093": {flavour: "Kick it and you have two."} # Spore Mound
  "094": {flavour: "Birds nest in his crown who have never seen the ground."} # Elder Stag
  "095": {flavour: "The woodcutters had been eating lunch on his foot."} # Canopy Titan
  "096": {flavour: "She gives shade or thorns, according to how you shut the gate."} # Wildmother Dryad
  "097": {flavour: "The map is right. The forest has moved."} # Ouroth, the Walking Wood
  "098": {flavour: "The army camped in a field, and woke in a thicket."} # Sudden Bloom
  "099": {flavour: "It smells of cut grass, and stings like a good nurse."} # Mending Rain
  "100": {flavour: "They grow an inch an hour, inward."} # Strangling Vines
  "101": {flavour: "Somebody picked the rose."} # Wake the Thorns
  "102": {flavour: "The spear was returned to its owner, bent."} # Thick Hide
  "103": {flavour: "The trees had been holding their feet very still."} # Ambush Roots
  "104": {flavour: "He creaks in a wind now, but he stands."} # Heartwood Graft
  "105": {flavour: "One drop made a worker a queen. He had the spoonful."} # Queen's Nectar
  "106": {flavour: "Every forest is its rough draft."} # The Verdant Seed
  "107": {flavour: "Crutches are left here so often that some have taken root."} # Healing Spring
  "108": {flavour: "Lift any log and apologise."} # Teeming Hollow

  # Cunning
  "109": {flavour: "He will tell you everything, beginning with his childhood."} # Alley Informant
  "110": {flavour: "You have just stabbed a very good likeness."} # Mirror Adept
  "111": {flavour: "She took a post in the kitchens eleven years ago."} # Patient Knife
  "112": {flavour: "His shopping lists have started two wars."} # Cipher Clerk
  "113": {flavour: "The wizard reached the last word and found it gone."} # Spellthief
  "114": {flavour: "The bell swung all night, and the town slept in."} # Hush Agent
  "115": {flavour: "Wind it tonight, and it will be suspicious by morning."} # Clockwork Sentry
  "116": {flavour: "You were about to attack. You were about to sit down."} # Mesmerist
  "117": {flavour: "The guards looked straight through her."} # Glass Assassin
  "118": {flavour: "She has run out of riddles, and now asks how you have been."} # Riddle Sphinx
  "119": {flavour: "Six have been unmasked. Each was wearing her."} # Nyx, the Seventh Mask
  "120": {flavour: "The leaves said rain, treason and more tea."} # Read the Signs
  "121": {flavour: "The courier remembers a kind stranger and a second drink."} # Stolen Dispatches
  "122": {flavour: "The flag is double-sided."} # False Colours
  "123": {flavour: "His war cry can still be heard, in a quiet room."} # Shrinking Hex
  "124": {flavour: "His mother lays one place too many, and wonders why."} # Erase the Name
  "125": {flavour: "No."} # Denial
  "126": {flavour: "The herald began with the full list of titles."} # Stall for Time
  "127": {flavour: "It is just past the one that you noticed."} # Hidden Snare
  "128": {flavour: "The reply was dated a week before the insult."} # Foreseen
  "129": {flavour: "The duke himself prefers it to the real one."} # Forged Seal
  "130": {flavour: "Every blow is shared among the reflections."} # Cloak of Mirrors
  "131": {flavour: "It is always nearly time for the enemy to move."} # The Stopped Clock
  "132": {flavour: "By the far end, your battle plan is a rumour about your knees."} # Whispering Gallery

  # Entropy
  "133": {flavour: "It has eaten with the best families."} # Grave Rat
  "134": {flavour: "Blow it out and see where the spark lands."} # Wisp of Ruin
  "135": {flavour: "He blesses your armour, and it flakes."} # Rust Acolyte
  "136": {flavour: "Killing it only gets it out of bed."} # Restless Shade
  "137": {flavour: "It follows the army, and cheers for both sides."} # Carrion Ghoul
  "138": {flavour: "He keeps every secret until the day he dies. Be there."} # Last Confessor
  "139": {flavour: "The wound is small. Come back on Thursday."} # Blight Archer
  "140": {flavour: "He is two ribs short of a regiment."} # Bone Collector
  "141": {flavour: "The ringer is paid by the stroke, and has bought a farm."} # Mourning Bell
  "142": {flavour: "He was buried with his sword, which was careless."} # Barrow Wight
  "143": {flavour: "Strike it from upwind."} # Plague Hulk
  "144": {flavour: "One part in ten, and he chooses which."} # Tithe Reaper
  "145": {flavour: "She is never early, whatever people tell her."} # Morwen, the Final Hour
  "146": {flavour: "His leave has been cancelled."} # Exhume
  "147": {flavour: "Good steel, that was."} # Corrode
  "148": {flavour: "The answer costs a pint. It need not be yours."} # Blood Price
  "149": {flavour: "Autumn came at ten past two."} # Withering
  "150": {flavour: "The spell takes all of him and a little of you."} # Into the Dust
  "151": {flavour: "There is always something soft inside."} # Crack the Shell
  "152": {flavour: "Even the crows mouth it."} # Grave Silence
  "153": {flavour: "It fitted its first owner more closely."} # Bone Mail
  "154": {flavour: "There is room in it for several more portraits."} # Widow's Locket
  "155": {flavour: "Do not lift the lid. They all talk at once."} # Urn of Last Breaths
  "156": {flavour: "The tide goes out, and the congregation shows."} # Sunken Ossuary

  # Neutral
  "157": {flavour: "He was promised that it would be over by haymaking."} # Village Levy
  "158": {flavour: "Both hands are full, so he relies on being liked."} # Standard Bearer
  "159": {flavour: "Bolts are extra."} # Hired Crossbow
  "160": {flavour: "Nine crossings, and he has never asked what is in the barrels."} # Caravan Guard
  "161": {flavour: "She has a saw, a song and no time."} # Field Surgeon
  "162": {flavour: "It has been in more campaigns than the general, and objected to each."} # Pack Mule
  "163": {flavour: "A penny a man, twopence a horse, and the keeper counts slowly."} # Toll Bridge
  "164": {flavour: "She has fought for both sides, and can recommend neither cook."} # Veteran Sellsword
  "165": {flavour: "He came to study the war, and keeps being asked to hold things."} # Wandering Scholar
  "166": {flavour: "It still walks the late patrols home."} # Lantern Ghost
  "167": {flavour: "It was told to wait here. The mountain grew up around it."} # Stone Golem
  "168": {flavour: "Sailors charted it as two islands and a bad current."} # Aether Leviathan
  "169": {flavour: "She owes no crown anything, though several owe her."} # Tamsin, Free Captain
  "170": {flavour: "Each blow he lands makes you late for the next."} # The Hourglass Knight
  "171": {flavour: "The biscuit has stopped an arrow, and can again."} # Field Rations
  "172": {flavour: "It was part of their own wall this morning."} # Catapult Stone
  "173": {flavour: "Nobody heard the speech, but the front row looked pleased."} # Rally the Ranks
  "174": {flavour: "Five generals, six plans, one chair."} # Council of War
  "175": {flavour: "For a moment everyone could see the stitching."} # The Aether Breaks
  "176": {flavour: "Any ditch is a castle if you are flat enough."} # Take Cover
  "177": {flavour: "It was the colonel's shirt, and he wants it back."} # Flag of Truce
  "178": {flavour: "It stops no blades, but people run where it points."} # Officer's Sash
  "179": {flavour: "You can buy back your own boots here by noon."} # Crossroads Market
  "180": {flavour: "Drop in a coin, and it lands yesterday."} # The Aether Well

  # Tokens
  "t01": {flavour: "Give it a century."} # Sapling
  "t02": {flavour: "What is left still wants the job."} # Husk
  "t03": {flavour: "Yesterday it was a wood."} # Palisade
  "t04": {flavour: "It has a minute to live, and plans."} # Ember
  "t05": {flavour: "Mostly hedge, partly temper."} # Thornbeast
  "t06": {flavour: "Twice mentioned in dispatches."} # Decoy

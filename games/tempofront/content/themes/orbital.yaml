# yaml-language-server: $schema=../baked/schema/theme.json
# Names and flavour, from the fleet's logs, manuals and warning labels.
name: Orbital Conflict
extends: orbital-art

cards:
  # Leaders
  "001": {name: "Admiral Sura Kade", flavour: "Standing order one: her ship docks last and arrives first."}
  "002": {name: "Warden-General Osei", flavour: "Requests to retreat are filed in order of receipt. He has reached last spring."}
  "003": {name: "Wing Leader Juno Tal", flavour: "Flight plan filed 0412. Landed 0409. Query raised with Navigation."}
  "004": {name: "The Hatchery Queen", flavour: "Crew manifest, page 1 of 9,000."}
  "005": {name: "Oracle Nine", flavour: "Your question was answered on Tuesday. Please check your messages."}
  "006": {name: "Salvage Master Crake", flavour: "Condition: destroyed. Remarks: one careful owner."}
  "007": {name: "Commodore Ivo Brandt", flavour: "Asked for surrender terms, he transmitted a firing schedule."}
  "008": {name: "Redline Vasquez", flavour: "Engine warranty void. Hull warranty void. Lap record stands."}
  "009": {name: "Contact Unknown", flavour: "Sensors report nothing, closing fast."}
  "010": {name: "The Reclamation Vat", flavour: "Tonight's menu thanks the crew of Deck Six."}
  "011": {name: "Surgeon-Captain Imre", flavour: "Triage has three colours. She has confiscated the black tags."}
  "012": {name: "User Not Found", flavour: "This account has full access and does not exist."}

  # Force
  "013": {name: "Drop Cadet", flavour: "Training consists of one drop. Graduates are told on landing."}
  "014": {name: "Scorch Lizard", flavour: "Found nesting in the exhaust. Prefers it running."}
  "015": {name: "Boarding Bruiser", flavour: "Issued with a door code. Has never tried it."}
  "016": {name: "Flamer Corporal", flavour: "Do not operate in an oxygen atmosphere, says page 40. He is on page 2."}
  "017": {name: "Limpet Mine", flavour: "THIS SIDE TOWARD ENEMY is printed on every side."}
  "018": {name: "Plasma Fencer", flavour: "Blade life: nine seconds. She hands most of them back."}
  "019": {name: "Gunnery Sergeant", flavour: "Audible in vacuum, according to three separate reports."}
  "020": {name: "Siege Walker", flavour: "The rear armour was deleted, along with reverse gear."}
  "021": {name: "Stim Trooper", flavour: "The suit injects one dose per puncture."}
  "022": {name: "Beam Officer", flavour: "The shot does not stop at the target. Check what is behind it, and aim for that too."}
  "023": {name: "Breacher Tank", flavour: "Classed as a key for customs purposes."}
  "024": {name: "Corona Wyrm", flavour: "Survey note: the solar flare has turned to follow us."}
  "025": {name: "Dreadnought Last Word", flavour: "Reactor and magazine share a room. The designers called it efficient."}
  "026": {name: "Missile Lock", flavour: "If you can hear the tone, it is for you."}
  "027": {name: "Overcharge", flavour: "The dial stops at ten. The pliers do not."}
  "028": {name: "Launch Hornets", flavour: "Recovery procedure: none."}
  "029": {name: "Orbital Lance", flavour: "Maps of the area should be returned for correction."}
  "030": {name: "Rod from Orbit", flavour: "Warhead: none. Guidance: gravity."}
  "031": {name: "Return Fire", flavour: "Sender's address was included with the delivery."}
  "032": {name: "Vent the Core", flavour: "Stand clear of the ship."}
  "033": {name: "Rail Rifle", flavour: "Recoil may alter your orbit."}
  "034": {name: "Fusion Harness", flavour: "Wearer is shielded. Bystanders are advised."}
  "035": {name: "The Captive Sun", flavour: "Day 4,112 of the ten-minute test."}
  "036": {name: "Firing Range Moon", flavour: "It was larger when we leased it."}

  # Bastion
  "037": {name: "Shield Drone", flavour: "Does one thing. Stands in front of it."}
  "038": {name: "Claim Beacon", flavour: "Broadcasts the word MINE in four hundred languages."}
  "039": {name: "Airlock Sentry", flavour: "Two doors, one guard. He chooses which you leave by."}
  "040": {name: "Overwatch Turret", flavour: "Last blinked during a firmware update."}
  "041": {name: "Escort Frigate", flavour: "Duties: be the nearer target."}
  "042": {name: "Hardsuit Line", flavour: "Suit rated for eight hours or one war, whichever is longer."}
  "043": {name: "Blast Door", flavour: "Opening time: six minutes. Closing time: mind your hands."}
  "044": {name: "Field Projectionist", flavour: "Hold still. The bubble closes whether or not you are all inside."}
  "045": {name: "Aegis Marine", flavour: "The first hit is free."}
  "046": {name: "Flak Bastion", flavour: "Replies to all messages automatically."}
  "047": {name: "Combat Engineer", flavour: "Carries a wall. Some assembly required."}
  "048": {name: "Citadel Frame", flavour: "Has its own postcode."}
  "049": {name: "Anchor Station", flavour: "Damage report: paint."}
  "050": {name: "Seal the Section", flavour: "Personnel on the far side are thanked for their service."}
  "051": {name: "Hold Station", flavour: "Thrusters to zero. Kettle on."}
  "052": {name: "Tractor Clamp", flavour: "Your vessel is parked in a restricted war."}
  "053": {name: "Brace for Impact", flavour: "Secure loose objects, including the ensign."}
  "054": {name: "Phalanx Field", flavour: "Coverage is total, for the duration of the demonstration."}
  "055": {name: "Pop-up Battery", flavour: "Listed on the deck plan as Laundry."}
  "056": {name: "Ablative Slab", flavour: "Replace when you can see through it."}
  "057": {name: "Lightning Rod Rig", flavour: "Attracts all incoming fire. One size fits volunteers."}
  "058": {name: "The Perimeter Engine", flavour: "It defines inside. Everything else follows."}
  "059": {name: "Bunker Complex", flavour: "Amenities: thickness."}
  "060": {name: "Shield Array", flavour: "Recharges at dawn. There are sixteen dawns a day."}

  # Motion
  "061": {name: "Courier Skiff", flavour: "Faster than the radio, if you count the queue."}
  "062": {name: "Spotter Drone", flavour: "Armed as an afterthought. Has not been told."}
  "063": {name: "Crater Marksman", flavour: "Low gravity. Missed shots come round again at noon."}
  "064": {name: "Slingshot Navigator", flavour: "Never passes a planet without borrowing something."}
  "065": {name: "Void Skimmer", flavour: "Feeds on exhaust. Has started to arrive before the ship."}
  "066": {name: "Interceptor", flavour: "One engine, one gun. The seat was a late addition."}
  "067": {name: "Traffic Controller", flavour: "Cleared to move. That was not a question."}
  "068": {name: "Strafing Gunship", flavour: "Does not stop for targets. Targets are served in passing."}
  "069": {name: "Railgun Crew", flavour: "Range to target: Thursday."}
  "070": {name: "Flag Runner", flavour: "Territorial law requires a landing. It does not say how long."}
  "071": {name: "Ion Manta", flavour: "Rides the storm front. Earth all cutlery."}
  "072": {name: "Mass Driver", flavour: "Built to deliver ore. Still does."}
  "073": {name: "Halcyon, Ace of Nine Moons", flavour: "Confirmed in three sectors at once. Draws three salaries."}
  "074": {name: "Jink", flavour: "Two metres left is as good as a light-year."}
  "075": {name: "Quick Draw", flavour: "Target acquired, past tense."}
  "076": {name: "Missile Spread", flavour: "Addressed to the occupier."}
  "077": {name: "Full Burn", flavour: "Fuel remaining on arrival is fuel wasted."}
  "078": {name: "Gravity Shear", flavour: "Recalculating. Recalculating."}
  "079": {name: "Eject", flavour: "Pull handle. Count limbs."}
  "080": {name: "Tail Gunner", flavour: "Sees every battle from the best side: leaving."}
  "081": {name: "Wake Turbulence", flavour: "Keep four kilometres behind this vessel."}
  "082": {name: "Jump Pack", flavour: "Landing is covered in the advanced course."}
  "083": {name: "The Fold Drive", flavour: "The ship stays put. Please do not ask what moves."}
  "084": {name: "Relay Satellite", flavour: "At full gain, the message is the weapon."}

  # Growth
  "085": {name: "Vat Pup", flavour: "Eleven minutes old. Already off its food, and on to the bowl."}
  "086": {name: "Spore Tick", flavour: "Do not squash. Repeat: do not squash."}
  "087": {name: "Hull Grazer", flavour: "Eats barnacles, then rivets."}
  "088": {name: "Xenomedic", flavour: "The graft will take. It may take more than agreed."}
  "089": {name: "Brood Carrier", flavour: "Arrived with one passenger. Correction: two."}
  "090": {name: "Regrowth Sentinel", flavour: "Report damage only if it is still there at breakfast."}
  "091": {name: "Tunnel Mauler", flavour: "The new corridor on Deck Four was not authorised."}
  "092": {name: "Specimen 12", flavour: "Requisition: larger jar. Requisition: larger room."}
  "093": {name: "Mould Reef", flavour: "Cleaning it only spreads it. So does shouting."}
  "094": {name: "Herd Alpha", flavour: "The small ones stand behind it. So does the research team."}
  "095": {name: "Gas Giant Grazer", flavour: "Initially catalogued as a moon."}
  "096": {name: "Hydroponics Mother", flavour: "Began as the salad bay. Now attends staff meetings."}
  "097": {name: "The Living Moon", flavour: "Terraforming complete. It would like to know what is next."}
  "098": {name: "Hatch Cycle", flavour: "Store below four degrees. Who moved the heater?"}
  "099": {name: "Nanite Mist", flavour: "Breathe normally. The itching is the repair crew."}
  "100": {name: "Hull Creeper", flavour: "Weeding requires a cutting torch and next of kin."}
  "101": {name: "Open the Pens", flavour: "Containment is a matter of which side you stand on."}
  "102": {name: "Rapid Carapace", flavour: "Side effects include corners."}
  "103": {name: "Snare Tendrils", flavour: "Cable 14 is not a cable."}
  "104": {name: "Gene Splice", flavour: "You remain 94 per cent eligible for your pension."}
  "105": {name: "Symbiont", flavour: "It asks only for a share of lunch and a vote."}
  "106": {name: "The Genesis Egg", flavour: "Contents: one biosphere. Keep upright."}
  "107": {name: "Garden Dome", flavour: "Shore leave: twenty minutes, one tree."}
  "108": {name: "Spawning Pit", flavour: "The floor is warm. The floor is also the young."}

  # Cunning
  "109": {name: "Spam Relay", flavour: "Before firing, please confirm that you are human."}
  "110": {name: "Hologram Double", flavour: "Shoot the one on the left. No, your other left."}
  "111": {name: "Sleeper Agent", flavour: "Employee of the month, thirty months running."}
  "112": {name: "Signals Analyst", flavour: "Reads the enemy's mail, and fixes the spelling."}
  "113": {name: "Packet Sniffer", flavour: "Your secrets are important to us."}
  "114": {name: "Comms Cutter", flavour: "You are on mute. You will remain on mute."}
  "115": {name: "Dormant Sentinel", flavour: "Inventory lists it as a coat rack."}
  "116": {name: "Neural Hijacker", flavour: "Your arms have been updated and will restart shortly."}
  "117": {name: "Cloaked Operative", flavour: "Camera 6 shows a door opening. Camera 7 shows the result."}
  "118": {name: "The Polite Anomaly", flavour: "First contact lasted an hour. It asked all the questions."}
  "119": {name: "Zero Day", flavour: "The patch notes thank her by name. She wrote them."}
  "120": {name: "Deep Scan", flavour: "Three futures found. Two are advertisements."}
  "121": {name: "Data Breach", flavour: "The password was the name of the ship."}
  "122": {name: "Spoofed Transponder", flavour: "This warship identifies as a fruit delivery."}
  "123": {name: "Forced Downgrade", flavour: "Your weapons licence has expired. Trial mode is enabled."}
  "124": {name: "Delete Record", flavour: "Are you sure? There is no longer anyone to be sure about."}
  "125": {name: "Access Denied", flavour: "This incident will be reported."}
  "126": {name: "Please Hold", flavour: "Your attack is number nine in the queue."}
  "127": {name: "Logic Bomb", flavour: "Triggered by the phrase all clear."}
  "128": {name: "Predictive Model", flavour: "Your surprise attack was 97 per cent likely."}
  "129": {name: "Forged Credentials", flavour: "Rank: admiral. Age of account: four minutes."}
  "130": {name: "Scatter Cloak", flavour: "Objects in this field are elsewhere than they appear."}
  "131": {name: "The Stasis Core", flavour: "Uptime: one second, since the founding."}
  "132": {name: "Listening Post", flavour: "This battle may be recorded for training purposes."}

  # Entropy
  "133": {name: "Reactor Rat", flavour: "Glows when startled. Do not startle."}
  "134": {name: "Stray Signal", flavour: "A distress call, looking for someone to happen to."}
  "135": {name: "Corrosion Tech", flavour: "Finds the weak point. Failing that, supplies one."}
  "136": {name: "Dead Man's Suit", flavour: "Occupant expired in March. The suit has shifts to finish."}
  "137": {name: "Scrap Feeder", flavour: "Attends every funeral with a trolley."}
  "138": {name: "Black Box Keeper", flavour: "Her best work is published afterwards."}
  "139": {name: "Isotope Sniper", flavour: "Each round has a half-life. So, then, do you."}
  "140": {name: "Wreck Diver", flavour: "Brings back anyone who fits in the net."}
  "141": {name: "Casualty Beacon", flavour: "Reads out the names on the enemy's channel, at volume."}
  "142": {name: "Cryo Revenant", flavour: "Thawed three centuries late. Still has the original orders."}
  "143": {name: "Leaking Hulk", flavour: "Every hole you make is your problem."}
  "144": {name: "Repossessor", flavour: "Your organs are behind on their payments."}
  "145": {name: "Ghost Ship Perpetua", flavour: "All hands lost. All hands reporting for duty."}
  "146": {name: "Restore from Backup", flavour: "You may notice that it is no longer Monday."}
  "147": {name: "Acid Round", flavour: "Continues working after you have gone home."}
  "148": {name: "Strip for Parts", flavour: "The donor vessel was informed by the sound of sawing."}
  "149": {name: "Radiation Front", flavour: "Badges turn black at the safe limit. Badges have melted."}
  "150": {name: "Event Horizon", flavour: "From here he appears to be waving. He always will."}
  "151": {name: "Hull Fracture", flavour: "Inspection found a hairline crack, and widened it."}
  "152": {name: "Dead Air", flavour: "Say again? Say again? Say"}
  "153": {name: "Salvaged Exoframe", flavour: "Previous operator mostly removed."}
  "154": {name: "Flight Recorder", flavour: "Everybody's last words are about the same switch."}
  "155": {name: "The Upload Vault", flavour: "Storage is 99 per cent full. Select relatives to remove."}
  "156": {name: "Ship Graveyard", flavour: "Free parking."}

  # Neutral
  "157": {name: "Colony Militia", flavour: "Bring own helmet. Bring own air."}
  "158": {name: "Signal Officer", flavour: "Carries the tallest aerial on the field. Has asked about this."}
  "159": {name: "Contract Gunner", flavour: "Loyalty renews monthly unless cancelled."}
  "160": {name: "Convoy Escort", flavour: "Paid on arrival. Takes arrival seriously."}
  "161": {name: "Ship's Medic", flavour: "Uses the same tape on crew and hull."}
  "162": {name: "Cargo Crawler", flavour: "Top speed: eventually."}
  "163": {name: "Customs Gate", flavour: "Invasions must be declared on form 7B."}
  "164": {name: "Veteran Mercenary", flavour: "Forty per cent original parts."}
  "165": {name: "Survey Scientist", flavour: "The battle is contaminating his samples."}
  "166": {name: "Legacy Autopilot", flavour: "Its ship was scrapped years ago. It still offers to help."}
  "167": {name: "Mining Mech", flavour: "Classifies everything as rock."}
  "168": {name: "Deep Space Leviathan", flavour: "The asteroid belt has a pulse."}
  "169": {name: "Captain Mags Okoro", flavour: "Registered in nine ports, wanted in eight, owns the other."}
  "170": {name: "The Chronoframe", flavour: "Delivered next year. Invoice overdue."}
  "171": {name: "Repair Kit", flavour: "Contents: tape, more tape, a leaflet."}
  "172": {name: "Redirected Asteroid", flavour: "Billed as an act of nature."}
  "173": {name: "All Hands", flavour: "This is not a drill. The drill is cancelled."}
  "174": {name: "Bridge Briefing", flavour: "This battle could have been a memo."}
  "175": {name: "Supernova", flavour: "Forecast: bright."}
  "176": {name: "Emergency Bubble", flavour: "Fit your own force field before helping others."}
  "177": {name: "Ceasefire Hail", flavour: "Both sides agree to reload quietly."}
  "178": {name: "Command Implant", flavour: "Adds confidence. Judgement sold separately."}
  "179": {name: "Free Port", flavour: "No questions asked. Answers at market rate."}
  "180": {name: "The Precursor Gate", flavour: "Function unknown. Makes excellent coffee."}

  # Tokens
  "t01": {name: "Hatchling", flavour: "Bites. That is how it says everything."}
  "t02": {name: "Empty Suit", flavour: "Life signs: none. Attendance: perfect."}
  "t03": {name: "Barricade", flavour: "Was the canteen table."}
  "t04": {name: "Hornet", flavour: "Service life: the rest of this sentence."}
  "t05": {name: "Ravager", flavour: "Pen 5 is empty. Pen 5 has no wall."}
  "t06": {name: "Sensor Ghost", flavour: "On radar, it is the flagship."}

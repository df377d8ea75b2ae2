# yaml-language-server: $schema=../baked/schema/theme.json
# The world: its word for each of Uprising's terms, its marks and its stories. Every skin extends it.
name: Mythos
base: true
extends: uprising

icons:
  blood: blood.svg
  dream: dream.svg
  swarm: swarm.svg
  void: void.svg
  blood-denied: blood-denied.svg
  dream-denied: dream-denied.svg
  swarm-denied: swarm-denied.svg
  void-denied: void-denied.svg
  grave: grave.svg
  medal: medal.svg
  back: back-eye.svg

terms:
  game: descent
  unbound: {word: Unbound}
  entity: {word: entity, plural: entities}
  pantheon: {word: Pantheon}
  lurker: {word: Lurker}
  elder: {word: Elder}
  god: {word: God}
  dominion: {word: Dominion}
  strike: {word: Strike}
  ruin: {word: Ruin}
  gathering: {word: Gathering}
  grave: {word: Grave}
  field: {word: Field}
  force: {word: Force}
  blood: {word: Blood}
  dream: {word: Dream}
  swarm: {word: Swarm}
  void: {word: Void}
  bank: {word: bank}
  denied: {word: denied}
  heretic: {word: Heretic}
  companion: {word: Companion}

words:
  end.again: Descend again
  lobby.start: Descend
  tomes.title: The Tomes
  lexicon.title: The Lexicon
  reckoning.title: The Reckoning

  entity.LB: A rat's body, a bearded face, and paws like the hands of a child. It runs errands for a witch, through the corners of an Arkham garret where the walls meet wrongly.
  entity.LB.source: “The Dreams in the Witch House”, by H. P. Lovecraft
  entity.LD: Lean, black and rubbery, with horns that curve inward and a barb on its tail. Where a face should be there is smooth skin. It carries sleepers off over the peaks, and tickles those who struggle.
  entity.LD.source: “The Dream-Quest of Unknown Kadath”, by H. P. Lovecraft
  entity.LS: Part crab and part fungus, with a knot of feelers for a head. They fly from Yuggoth to mine the hills of Vermont. A witness who pleases them travels back as a brain in a cylinder.
  entity.LS.source: “The Whisperer in Darkness”, by H. P. Lovecraft
  entity.LV: It came down in a stone and settled in a farmer's well. The fruit grew huge and bitter, the cattle crumbled, and the trees moved on nights with no wind.
  entity.LV.source: “The Colour Out of Space”, by H. P. Lovecraft
  entity.EB: One castaway saw it climb out of the Pacific and fling its scaled arms round a carved stone. Innsmouth has since built it a church, and the fishing there is excellent.
  entity.EB.source: “Dagon”, by H. P. Lovecraft
  entity.ED: A crown, a pallid mask and a robe in tatters, under the twin suns of Carcosa. He is known chiefly through a play, which no reader has finished in good order.
  entity.ED.source: “The King in Yellow”, by Robert W. Chambers
  entity.ES: Under Mount Voormithadreth a spider with a sly, almost human face is bridging a gulf that has no floor. It has no time for visitors, even as food.
  entity.ES.source: “The Seven Geases”, by Clark Ashton Smith
  entity.EV: Toad, bat and sloth in one squat, furred bulk. It sits in the dark with its lids half down and its tongue out, and waits for the offering to walk in.
  entity.EV.source: “The Tale of Satampra Zeiros”, by Clark Ashton Smith
  entity.GB: Those who call it from the standing stones see a froth of shining globes. It is the gate, and the key to the gate, and it has fathered sons in Dunwich.
  entity.GB.source: “The Dunwich Horror”, by H. P. Lovecraft
  entity.GD: He came out of Egypt in the likeness of a pharaoh, and toured the cities with instruments of glass and metal. Alone of the twelve, he knows your name and enjoys the work.
  entity.GD.source: “Nyarlathotep”, by H. P. Lovecraft
  entity.GS: An octopus's head, a dragon's wings and a body like a hill, asleep in drowned R'lyeh. No {ruin} is doubled against him, so he takes more cards to kill than any other.
  entity.GS.source: “The Call of Cthulhu”, by H. P. Lovecraft
  entity.GV: At the centre of everything, a blind mass gnaws and bubbles while flutes keep it drowsy. It has never noticed you. That is no protection.
  entity.GV.source: “The Haunter of the Dark”, by H. P. Lovecraft

  lore.title: The Lore
  lore.about: Who the {unbound} are, and what they carry down.
  lore.1.title: The {unbound}
  lore.1.card: H
  lore.1: |-
    Every one of them was promised to something. A name went into a book at a christening, or a grandfather signed for a good season's fishing. Most who learn of such a debt wait for it to be collected.

    The {unbound} went to find the creditor. They go in fours at most, because the stair is narrow, and they keep quiet about what they carry, because the things below can hear a plan.

    A {heretic} is one who served the other side long enough to learn its prayers. She can spoil one of them, once.
  lore.2.title: The four {force.plural}
  lore.2.card: GB
  lore.2: |-
    Nothing made on Earth leaves a mark down there. The {unbound} use what they have stolen.

    {Blood} calls the spent back from the {grave}. {Dream} reaches sleepers far away, and brings them to the fight. {Swarm} makes two wounds where there was one. {Void} opens a small door, and part of the blow goes through it.

    Each was taken from three of the twelve, and none will work against its owners.
  lore.3.title: The order of the {pantheon}
  lore.3.card: GS
  lore.3: |-
    Scholars put Azathoth first, since all things turn about it. The {unbound} keep a ledger instead, and rank each {entity} by how much had to be thrown at it.

    By that count Cthulhu is first. He has no more {dominion} than the other {god.plural}, but {swarm} is his, so every point of it has to be dealt by hand. Azathoth takes more from them in blows, which go in another column.
  lore.4.title: Where they come from
  lore.4.card: ED
  lore.4: |-
    The twelve were first described by H. P. Lovecraft, Robert W. Chambers and Clark Ashton Smith. The pictures were drawn afresh from those descriptions.

    Xenocide is the world, and Uprising is the system under it. The mechanics are those of Regicide, by Badgers From Mars.

  tale.title: The Tale
  tale.about: The first {game}, as the bookkeeper set it down.
  tale.1.title: The cellar
  tale.1.card: LB
  tale.1: |-
    I kept the books for the Marsh refinery for nineteen years. In the twentieth I found my daughter entered among the assets, with a date beside her.

    Three others had found such dates: a ferryman, a schoolmistress, and a girl who had been a novice of the Order until they cut her hair for the wedding. We met in the cellar of the ice house. The ferryman lifted the drain cover, and there were steps.

    On the ninetieth step a rat wished us good evening. It took four of us, and the ferryman's thumb. I wrote down what we had spent, having no other way to be useful.
  tale.2.title: The shore
  tale.2.card: EB
  tale.2: |-
    Below the fourth landing there is a sea. The thing that my employers prayed to stood in it up to the waist, holding its stone.

    We called our dead, and they would not come. They knew whose they were. The schoolmistress emptied her satchel to meet its first blow, and had nothing for the second.

    Then the novice walked into the water and said the evening prayer from the amen backwards. I heard a chain run out somewhere. The drowned of Innsmouth stood up all along the beach, and the girl pointed at me, because I had said that I was ready.
  tale.3.title: The sum
  tale.3.card: GS
  tale.3: |-
    By the last door we were three, and the rat, which had been beaten so exactly that it worked for us.

    He was awake. Nothing that we loosed on him bred, so we did it by hand, a point at a time. The ferryman held the little door open and let the blows go through it. I called the figures. Forty. Thirty-one. Twenty-one. At six I looked at what I had left, and it was a six.

    We came up on a Tuesday. I went to the office, ruled a line through my daughter's name, and initialled the correction. There are other pages in that book. I have left the drain cover loose.

  chronicle.title: The Chronicle
  chronicle.about: What each release offers. Each is named for someone who led an uprising.
  chronicle.1.title: Spartacus
  chronicle.1.card: H
  chronicle.1: |-
    The first release, named for the gladiator who led the slaves of Capua against Rome.

    - Descend alone for medals, beside bots, or with up to three friends by room code.
    - See every number of a play before you commit, and the three best ways to pay.
    - Learn in five plays, with a guided {game}.
    - Put the table on a television, and keep your hands on your phones.
    - Open any turn of any finished {game}, and see who drew what.
    - Copy the notation of a {game} for a friend, or paste theirs.
    - Keep the sums for real cards with the scorekeeper, and print the deck.
    - Choose among eleven skins.

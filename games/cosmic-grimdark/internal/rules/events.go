package rules

// The kinds of event. Most have an amount, and for a reason the id of the card
// that caused them, the foe's intent, or one of the causes below.
const (
	Entered  = "entered"
	Began    = "began" // a turn
	Drew     = "drew"
	Shuffled = "reshuffled"
	Played   = "played"
	Sounded  = "harmony"
	Kept     = "kept"
	Acted    = "acted" // the foe
	Felled   = "felled"
	Chose    = "chose"
	Gained   = "gained"
	Sharpens = "honed"
	Removed  = "removed"
	Ended    = "ended"

	Damaged  = "dealt"
	Blocked  = "block"
	Walled   = "fortified"
	Ignited  = "burning"
	Raged    = "rage" // negative when the foe is weakened
	Hindered = "halved"
	Unmoved  = "not-halved"
	Hastened = "haste"
	Charged  = "empowered"
	WillDraw = "draws"
	NoRelic  = "no-relic"

	Healed   = "healed"
	Hurt     = "hurt"
	Rose     = "revived"
	Grew     = "max-health"
	Calmed   = "calmed"
	Stressed = "stressed"
	Broke    = "broke"
	Ticked   = "eldritch"
	Deepened = "threshold"
	Doomed   = "summoned"
	Earned   = "gold"
	Reaped   = "souls"

	Struck   = "struck"
	Guarded  = "guarded"
	Mended   = "mended"
	Sundered = "sundered"
	Snapped  = "snapped"
	Shifted  = "shifted"
	Fumbles  = "fumbled"
	Binds    = "bound"
)

// The causes that are rules rather than cards.
const (
	byRoom      = "room"
	byDelay     = "delay"
	byReshuffle = "reshuffle"
	byBurn      = "burn"
)

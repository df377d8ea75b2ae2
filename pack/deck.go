package pack

// A DeckFormat is a game whose seats each bring a deck, as the options deck0, deck1
// and so on. If it has several formats, they are the choices of the option "format".
// Declaring one gives a game pasted lists and, with a service, saved decks and queues.
type DeckFormat interface {
	// DeckRules says what decks are made from. Callers do not change it.
	DeckRules() DeckRules
	// JudgeDeck returns every reason why a deck is not legal in a format, which is "" for
	// the default. The deck may name cards that do not exist.
	JudgeDeck(d Deck, format string, t *Theme) []DeckFault
	// DeckOption returns a deck as the value of a seat's option.
	DeckOption(Deck) string
}

// A Deck is a leader and its cards, by id. It need not be legal.
type Deck struct {
	Leader string         `json:"leader"`
	Cards  map[string]int `json:"cards"` // copies
}

// Size counts the cards besides the leader.
func (d Deck) Size() (n int) {
	for _, copies := range d.Cards {
		n += copies
	}
	return n
}

// DeckRules are what a deck builder needs to know.
type DeckRules struct {
	Size     int        // of a full deck, besides its leader
	Cards    []DeckCard // leaders and the cards that they lead, in a collection's order
	Starters []Starter
}

// A DeckCard is a leader, or a card that a deck may hold.
type DeckCard struct {
	ID      string
	Leader  bool
	Aspects []string // keys of the theme's groups
	Limit   int      // the most copies in a deck; 0 for a leader
	Cost    int      // its place on the curve
}

// A Starter is a ready deck, legal in the default format.
type Starter struct {
	ID string // also the term that names it
	Deck
}

// A DeckFault is one reason why a deck cannot be played.
type DeckFault struct {
	Code    string `json:"code"`
	Card    string `json:"card,omitempty"` // the id at fault, if one is
	Message string `json:"message"`        // a sentence in the theme's words
}

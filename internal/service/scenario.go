package service

// A Scenario is one of the Academy's lessons or challenges.
type Scenario struct {
	ID     string `json:"id" is:"key"`
	Kind   string `json:"kind" choices:"tutorial challenge"`
	Name   Words  `json:"name" range:"1..60"`
	Reward Reward `json:"reward,omitzero" help:"For the first completion"`
}

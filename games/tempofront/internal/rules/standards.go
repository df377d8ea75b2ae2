package rules

// Standards are what the design gate asks of one set.
type Standards struct {
	Set string `json:"set" is:"key"`
}

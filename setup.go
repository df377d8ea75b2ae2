package deckwright

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Setup is all that decides a game before its first move.
type Setup struct {
	Seats     int
	Seed      Seed
	Generator Generator
	Rules     int // the rules version
	Options   map[string]string

	// Forgetful seats remember nothing about the cards: their views hold only
	// what is face up now. Memory is the costly part of a game, so simulations
	// drop it for every seat that will not be asked for a view.
	Forgetful Seats

	afterShuffle func(*Piles, Pile) // see probe.go
}

// An Option is a choice made before the deal.
type Option struct {
	Name    string
	Help    string
	Default string
	Choices []string // nil leaves checking the value to [Game.New]
	Seats   []int    // the seat counts that it applies to; nil for all
}

// AppliesTo reports whether the option can be set with this many seats.
func (o Option) AppliesTo(seats int) bool {
	return o.Seats == nil || slices.Contains(o.Seats, seats)
}

// ReadOption reads an option's JSON, such as a position, into a Go value. It
// refuses unknown fields, and its errors are in a designer's words.
func ReadOption(text string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wants := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.Bool: "true or false", reflect.String: "a string", reflect.Slice: "a list", reflect.Array: "a list"}
		return fmt.Errorf("%q must be %s, not a JSON %s", cmp.Or(mismatch.Field, "it"), cmp.Or(wants[mismatch.Type.Kind()], "an object"), mismatch.Value)
	}
	if err != nil {
		return fmt.Errorf("cannot read it as JSON: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return errors.New("there is more text after the JSON")
	}
	return nil
}

// Resolve checks a setup and fills in what it leaves out: the fewest seats, the
// newest rules and each option's default. Records store the resolved setup, so
// a default can change without changing them.
func (info Info) Resolve(s Setup) (Setup, error) {
	if s.Seats == 0 {
		s.Seats = info.MinSeats
	}
	if s.Seats < info.MinSeats || s.Seats > min(info.MaxSeats, MaxSeats) {
		return s, Errorf(BadSetup, "%s takes %s, not %d", info.Title, info.seatRange(), s.Seats)
	}
	if s.Rules == 0 {
		s.Rules = info.Rules
	}
	if s.Rules < 1 || s.Rules > info.Rules {
		return s, Errorf(BadSetup, "%s has no rules version %d; the newest here is %d", info.Title, s.Rules, info.Rules)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		if err := info.checkOption(name, s.Options[name], s.Seats); err != nil {
			return s, err
		}
	}
	options := map[string]string{}
	for _, o := range info.Options {
		if o.Default != "" && o.AppliesTo(s.Seats) {
			options[o.Name] = o.Default
		}
	}
	maps.Copy(options, s.Options)
	s.Options = options
	return s, nil
}

func (info Info) seatRange() string {
	if info.MinSeats == info.MaxSeats {
		return fmt.Sprintf("%d seats", info.MinSeats)
	}
	return fmt.Sprintf("%d to %d seats", info.MinSeats, info.MaxSeats)
}

func (info Info) checkOption(name, value string, seats int) error {
	var names []string
	for _, o := range info.Options {
		switch {
		case o.Name != name:
			names = append(names, o.Name)
		case !o.AppliesTo(seats):
			return Errorf(BadSetup, "option %s does not apply with %d seats", name, seats)
		case o.Choices != nil && !slices.Contains(o.Choices, value):
			return Errorf(BadSetup, "option %s cannot be %q; choose from %s", name, value, strings.Join(o.Choices, ", "))
		default:
			return nil
		}
	}
	if names == nil {
		return Errorf(BadSetup, "%s has no option %q, nor any other", info.Title, name)
	}
	return Errorf(BadSetup, "%s has no option %q; it has %s", info.Title, name, strings.Join(names, ", "))
}

package liveops

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/source"
)

// A Plan is what a revision says.
type Plan struct {
	Quests []service.Quest `json:"quests"`
	Events []Event         `json:"events"`
	Flags  map[string]bool `json:"flags"`
}

// An Event is an offer that pays once, for what is done from its start until its end.
type Event struct {
	service.Offer
	Flag  string    `json:"flag"`
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
}

// Shown returns the events whose flag is on and that have not ended.
func (p Plan) Shown(now time.Time) []Event {
	return slices.DeleteFunc(slices.Clone(p.Events), func(e Event) bool { return !p.Flags[e.Flag] || !now.Before(e.End) })
}

// FromContent returns the plan in service.yaml, with its events counted from today.
func (d *Desk) FromContent() Plan {
	p := Plan{Quests: slices.Clone(d.Content.Quests), Flags: maps.Clone(d.Content.Flags)}
	for _, e := range d.Content.Events {
		start := service.Day(d.Now()).Start.AddDate(0, 0, e.AfterDays)
		p.Events = append(p.Events, Event{e.Offer, e.Flag, start, start.AddDate(0, 0, e.Days)})
	}
	return p
}

// planFormat is the version of a plan as it is stored.
const planFormat = 1

type storedPlan struct {
	Format int `json:"format"`
	Plan
}

func (p Plan) encode() string {
	text, _ := json.Marshal(storedPlan{planFormat, p}) // its dates have been checked
	return string(text)
}

func decodePlan(text []byte) (Plan, error) {
	var stored storedPlan
	if err := json.Unmarshal(text, &stored); err != nil || stored.Format != planFormat {
		return Plan{}, fmt.Errorf("a live-ops revision is damaged, or not in format %d", planFormat)
	}
	return stored.Plan, nil
}

const (
	maxOffers = 100
	lastYear  = 9999
)

// check holds a plan to the same rules as service.yaml.
func (d *Desk) check(p Plan) error {
	c := &service.Checker{Content: d.Content, Pack: d.Edition().Pack}
	if len(p.Quests)+len(p.Events) > maxOffers || len(p.Flags) > 2*maxOffers {
		return dw.Errorf(BadPlan, "a revision holds at most %d quests and events, and %d flags", maxOffers, 2*maxOffers)
	}
	var offers []service.Offer
	for i, q := range p.Quests {
		checkShape(c, service.At("quests", i), q)
	}
	for i, e := range p.Events {
		offers = append(offers, e.Offer)
		checkShape(c, service.At("events", i), e.Offer)
		c.OneOf(service.At("events", i)+"/flag", "flag", e.Flag, slices.Sorted(maps.Keys(p.Flags)))
		if e.Start.Unix() <= 0 || !e.End.After(e.Start) || e.End.Year() > lastYear {
			c.Failf(service.At("events", i), "an event needs a start, and an end after it")
		}
	}
	if len(p.Flags) > 0 {
		checkShape(c, "flags", p.Flags)
	}
	c.Offers(p.Quests, offers)
	c.Flags(p.Flags)
	c.Words(p)
	var lines []string
	for _, fault := range c.Faults {
		lines = append(lines, p.place(fault.Path)+": "+fault.Message)
	}
	if lines == nil {
		return nil
	}
	return dw.Errorf(BadPlan, "%s", strings.Join(lines, "\n"))
}

// place names a fault's quest or event by its id, which is how an admin knows it.
func (p Plan) place(path string) string {
	for i, q := range p.Quests {
		if strings.HasPrefix(path+"/", service.At("quests", i)+"/") {
			return fmt.Sprintf("quest %.64q", q.ID)
		}
	}
	for i, e := range p.Events {
		if strings.HasPrefix(path+"/", service.At("events", i)+"/") {
			return fmt.Sprintf("event %.64q", e.ID)
		}
	}
	return path
}

// checkShape applies the limits in a value's struct tags, by reading it as source.
func checkShape[T any](c *service.Checker, path string, value T) {
	var findings finding.List
	text, _ := json.Marshal(value) // plain fields always encode
	if n := source.Parse(path, string(text), &findings); n != nil {
		source.Decode(n, "it", new(T), &findings)
	}
	for _, f := range findings {
		c.Failf(path, "%s", f.Message)
	}
}

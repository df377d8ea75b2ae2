package server_test

import (
	"cmp"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/server"
)

// A spec is the OpenAPI file, whose schemas are JSON Schema.
type spec struct {
	document map[string]any
	routes   *http.ServeMux
	listed   []string

	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

var openAPI = sync.OnceValue(func() *spec {
	s := &spec{routes: http.NewServeMux(), compiler: jsonschema.NewCompiler()}
	text, err := os.ReadFile("openapi.yaml")
	if err := cmp.Or(err, yaml.Unmarshal(text, &s.document), s.compiler.AddResource("openapi.yaml", s.document)); err != nil {
		panic(err)
	}
	for path, item := range s.document["paths"].(map[string]any) {
		for method := range item.(map[string]any) {
			if method != "parameters" {
				s.listed = append(s.listed, strings.ToUpper(method)+" "+path)
				s.routes.Handle(strings.ToUpper(method)+" /api/v1"+path, http.NotFoundHandler())
			}
		}
	}
	slices.Sort(s.listed)
	return s
})

// find follows keys and references. It returns what they lead to, or nil, and its pointer.
func (s *spec) find(keys ...string) (node any, pointer string) {
	node, pointer = s.document, "#"
	for _, key := range keys {
		object, _ := node.(map[string]any)
		if target, ok := object["$ref"].(string); ok {
			node, pointer = s.find(strings.Split(target, "/")[1:]...)
			object = node.(map[string]any)
		}
		node, pointer = object[key], pointer+"/"+strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(key)
	}
	return node, pointer
}

func (s *spec) check(text, mediaType string, keys ...string) error {
	node, pointer := s.find(append(keys, "content", mediaType, "schema")...)
	if node == nil {
		return fmt.Errorf("the file has nothing at %s", pointer)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	schema, err := s.compiler.Compile("openapi.yaml" + pointer)
	if err != nil {
		return err
	}
	var value any = text
	if mediaType == "application/json" || mediaType == "text/event-stream" {
		if value, err = jsonschema.UnmarshalJSON(strings.NewReader(text)); err != nil {
			return err
		}
	}
	return schema.Validate(value)
}

// conform checks a response, and the request too if it was accepted.
func (s *site) conform(w *http.Response, sent, got string) {
	s.t.Helper()
	_, pattern := openAPI().routes.Handler(w.Request)
	method, path, listed := strings.Cut(pattern, " /api/v1")
	if !listed {
		return
	}
	status := "default"
	if w.StatusCode == http.StatusOK {
		status = "200"
		s.mu.Lock()
		s.used[method+" "+path] = true
		s.mu.Unlock()
	}
	mediaType, _, _ := mime.ParseMediaType(w.Header.Get("Content-Type"))
	err := openAPI().check(got, mediaType, "paths", path, strings.ToLower(method), "responses", status)
	if err == nil && status == "200" && sent != "" {
		err = openAPI().check(sent, "application/json", "paths", path, strings.ToLower(method), "requestBody")
	}
	if err != nil {
		s.t.Errorf("%s departs from openapi.yaml: %v", pattern, err)
	}
}

func TestTheOpenAPIFileListsEveryRouteAndCode(t *testing.T) {
	if listed, has := openAPI().listed, newWorld(t).handler.APIRoutes(); !slices.Equal(listed, has) {
		t.Errorf("the file lists\n%q\nand the server has\n%q", listed, has)
	}
	listed := map[string]int{}
	statuses, _ := openAPI().find("components", "schemas", "Error", "properties", "code", "x-statuses")
	for status, codes := range statuses.(map[string]any) {
		for _, code := range codes.([]any) {
			listed[code.(string)], _ = strconv.Atoi(status)
		}
	}
	if !maps.Equal(listed, server.Statuses) {
		t.Errorf("the file lists\n%v\nand the server has\n%v", listed, server.Statuses)
	}
}

func TestAMatchUsesEveryRouteOfTheRooms(t *testing.T) {
	s := newSite(t)
	host := s.ok("POST rooms", "", `{"game":"hearts","players":4,"name":"Ann","options":{"pass":"none"},"clock":{"decision":600,"reconnect":600}}`)
	path, token := "rooms/"+host.Code, host.Token
	next := s.follow(path+"/events", token)
	s.ok("POST "+path+"/seats", "", `{"name":"Ben","id":7}`)
	s.ok("DELETE "+path+"/seats/1", token, "")
	for _, bot := range []string{"random", "greedy", "ismcts:10"} {
		s.ok("POST "+path+"/seats", token, `{"bot":"`+bot+`"}`)
	}
	s.follow(path+"/events?format=html", "")()
	s.ok("POST "+path+"/screen", token, `{"theme":"day","picks":["x"]}`)
	f := s.ok("GET "+path, token, "")
	for ; !f.Over; f = s.ok("GET "+path, token, "") {
		if f.Prompt != "" {
			s.ok("POST "+path+"/moves", token, answer(f.Prompt, f.Prompt, f.Legal[0]))
		}
		next()
	}
	record := s.ok("GET "+path+"/record", "", "").text
	if m, err := dw.Replay(record, editions()[0].Game); err != nil || m.Len() != 52 || f.Seq != 52 {
		t.Errorf("at seq %d the record gives %v", f.Seq, err)
	}
	s.ok("POST "+path+"/rematch", token, `{"round":1}`)
	s.ok("POST "+path+"/concede", token, "")
	if s.ok("GET matches/"+f.Room.Match+"/record", "", "").text != record {
		t.Error("the archive has another record")
	}
	if found := s.ok("GET matches?game=hearts&q=ann&seats=4", "", "").text; strings.Count(found, `"Ann"`) != 2 || strings.Contains(found, host.Code) {
		t.Errorf("the search found %s", found)
	}
	s.ok("GET results?game=hearts", "", "")
	s.ok("GET openapi.yaml", "", "")
	for _, route := range s.handler.APIRoutes() {
		if regexp.MustCompile(` /(rooms|matches|results)`).MatchString(route) && !s.used[route] {
			t.Errorf("%s was not tried", route)
		}
	}
}

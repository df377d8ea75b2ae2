package source

import (
	"encoding/json"
	"strconv"
)

type object = map[string]any

// Schema returns a shape as JSON Schema, for editors.
func Schema(s *Shape) []byte {
	w := schemaWriter{names: map[*Shape]string{}, definitions: object{}}
	root := w.schema(s)
	root["$schema"], root["$comment"] = "http://json-schema.org/draft-07/schema#", "GENERATED, DO NOT EDIT."
	root["definitions"] = w.definitions
	text, _ := json.MarshalIndent(root, "", " ") // plain values always marshal
	return append(text, '\n')
}

type schemaWriter struct {
	names       map[*Shape]string
	definitions object
}

func (w schemaWriter) schema(s *Shape) object {
	var schema object
	low, high := "minimum", "maximum"
	switch s.Form {
	case Text:
		// YAML reads an id such as 001 as a number, and the checker takes it as text.
		schema, low, high = object{"type": []string{"string", "number"}}, "minLength", "maxLength"
		if p, ok := patterns[s.Is]; ok {
			schema["pattern"] = p.String()
		}
		if len(s.Choices) > 0 {
			schema["enum"] = s.Choices
		}
	case Whole:
		schema = object{"type": "integer"}
	case Flag:
		schema = object{"type": "boolean"}
	case Sequence:
		schema, low, high = object{"type": "array", "items": w.schema(s.Of)}, "minItems", "maxItems"
	case Map:
		schema = object{"type": "object", "additionalProperties": w.schema(s.Of)}
	case Record, Effect:
		return object{"allOf": []object{{"$ref": "#/definitions/" + w.define(s)}}}
	}
	if s.Bounded {
		schema[low], schema[high] = s.Min, s.Max
	}
	return schema
}

func (w schemaWriter) define(s *Shape) string {
	if name, ok := w.names[s]; ok {
		return name
	}
	name := Slug(s.Name) + "-" + strconv.Itoa(len(w.names)+1)
	w.names[s] = name
	properties, required := object{}, []string{}
	table := object{"type": "object", "properties": properties, "additionalProperties": false}
	forms := []object{table}
	for _, f := range s.Fields {
		property := w.schema(f.Shape)
		if properties[f.Name] = property; f.Help != "" {
			property["description"] = f.Help
		}
		switch {
		case s.Form == Effect && f.Shape.takesNothing():
			forms = append(forms, object{"const": f.Name, "description": f.Help})
		case f.Short:
			forms = append(forms, property)
		case f.Required:
			required = append(required, f.Name)
		}
	}
	if s.Form == Effect {
		table["minProperties"], table["maxProperties"] = 1, 1
	} else {
		table["required"] = required
	}
	if w.definitions[name] = table; len(forms) > 1 {
		w.definitions[name] = object{"anyOf": forms}
	}
	return name
}

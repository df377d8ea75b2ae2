package server_test

// No account opens a seat: only its token does, which none of the four sends.
func init() {
	tables["rooms"] = func(w *world) []row {
		p := w.gather("hearts", 4, "")
		room, ended := "/api/v1/"+p.path, w.gather("hearts", 4, "")
		match := w.ok("POST "+ended.path+"/concede", ended.tokens[0], "").Room.Match
		rows := []row{
			{route: "POST /api/v1/rooms", body: `{"game":"hearts","players":4,"name":"North"}`, want: everyone(200)},
			{route: "GET /api/v1/rooms/{code}", path: room, want: everyone(200)},
			{route: "GET /api/v1/rooms/{code}/events", path: room + "/events", want: everyone(200)},
			{route: "POST /api/v1/rooms/{code}/screen", path: room + "/screen", want: everyone(200)},
			{route: "POST /api/v1/rooms/{code}/seats", path: room + "/seats", body: `{"name":"West"}`, want: everyone(409)},
			{route: "DELETE /api/v1/rooms/{code}/seats/{seat}", path: room + "/seats/1", want: everyone(401)},
			{route: "POST /api/v1/rooms/{code}/moves", path: room + "/moves", body: answer("1", "1", "2C"), want: everyone(401)},
			{route: "POST /api/v1/rooms/{code}/concede", path: room + "/concede", want: everyone(401)},
			{route: "POST /api/v1/rooms/{code}/rematch", path: room + "/rematch", want: everyone(401)},
			{route: "GET /api/v1/rooms/{code}/record", path: room + "/record", want: everyone(409)},
			{route: "GET /api/v1/matches", path: "/api/v1/matches?game=hearts", want: everyone(200)},
			{route: "GET /api/v1/matches/{id}/record", path: "/api/v1/matches/" + match + "/record", want: everyone(200)},
			{route: "GET /api/v1/results", path: "/api/v1/results?game=hearts", want: everyone(200)},
			{route: "GET /join/{code}", path: "/join/" + p.code, want: everyone(200)},
			{route: "GET /join/{code}/qr.svg", path: "/join/" + p.code + "/qr.svg", want: everyone(200)},
			{route: "GET /watch/{code}", path: "/watch/" + p.code, want: everyone(200)},
			{route: "GET /static/", path: "/static/main.js", want: everyone(200)},
			{route: "GET /{game}/themes/{theme}", path: "/hearts/themes/day.css", want: everyone(200)},
			{route: "GET /{game}/files/{name}", path: "/hearts/files/none.svg", want: everyone(404)},
			{route: "GET /lab/{$}", want: everyone(302)},
		}
		for _, route := range []string{
			"GET /{$}", "GET /theme.css", "GET /lab", "GET /join/{$}", "GET /health", "GET /ready", "GET /metrics", "GET /api/v1/openapi.yaml",
			"GET /{game}/{$}", "POST /{game}/play", "GET /{game}/screen.css", "GET /{game}/lab", "POST /{game}/lab",
			"GET /{game}/host", "POST /{game}/host", "GET /{game}/archive", "POST /{game}/archive",
		} {
			rows = append(rows, row{route: route, want: everyone(200)})
		}
		return rows
	}
}

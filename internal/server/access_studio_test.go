package server_test

func init() {
	tables["studio"] = func(*world) (rows []row) {
		const at = "/studio/tempofront"
		for _, r := range []struct {
			route, path, body string
			admin             int
		}{
			{route: "GET /studio/{$}", admin: 303},
			{route: "GET /studio/{game}", admin: 200},
			{route: "GET /studio/{game}/new", admin: 200},
			{route: "POST /studio/{game}/new", body: "save=", admin: 422},
			{route: "GET /studio/{game}/cards/{card}", path: at + "/cards/001", admin: 200},
			{route: "POST /studio/{game}/cards/{card}", path: at + "/cards/001", body: "save=", admin: 409},
			{route: "POST /studio/{game}/stage", body: "step=001+stale+Draft", admin: 409},
			{route: "POST /studio/{game}/discard", body: "card=001", admin: 409},
			{route: "GET /studio/{game}/changes", admin: 200},
			{route: "GET /studio/{game}/sheet", admin: 200},
			{route: "POST /studio/{game}/sheet", admin: 422},
			{route: "POST /studio/{game}/sheet/save", body: "edits=[]", admin: 303},
			{route: "GET /studio/{game}/sheet/{file}", path: at + "/sheet/cards.csv", admin: 200},
			{route: "GET /studio/{game}/publish", admin: 200},
			{route: "POST /studio/{game}/check", admin: 422},
			{route: "POST /studio/{game}/publish", body: "check=1", admin: 404},
			{route: "POST /studio/{game}/compare", admin: 422},
			{route: "GET /studio/{game}/runs/{run}", path: at + "/runs/1", admin: 404},
			{route: "GET /studio/{game}/runs/{run}/report", path: at + "/runs/1/report", admin: 404},
			{route: "POST /studio/{game}/runs/{run}/stop", path: at + "/runs/1/stop", admin: 303},
			{route: "GET /studio/{game}/history", admin: 200},
			{route: "GET /studio/{game}/history/{revision}", path: at + "/history/r1", admin: 200},
			{route: "POST /studio/{game}/restore", body: "revision=shipped", admin: 422},
			{route: "GET /studio/{game}/lab", admin: 200},
			{route: "POST /studio/{game}/lab", body: `{"do":"show"}`, admin: 200},
			{route: "GET /studio/{game}/themes.css", admin: 200},
			{route: "GET /studio/{game}/themes/{theme}", path: at + "/themes/orbital.css", admin: 200},
			{route: "GET /studio/{game}/files/{name}", path: at + "/files/home.svg", admin: 200},
			{route: "GET /studio", admin: 200},
		} {
			stranger := 401
			if r.route[0] == 'G' {
				stranger = 303 // to sign in
			}
			rows = append(rows, row{route: r.route, path: r.path, body: r.body, want: statuses{stranger, 403, 403, r.admin}})
		}
		return append(rows, row{route: "GET /console/", path: "/console/console.css", want: everyone(200)})
	}
}

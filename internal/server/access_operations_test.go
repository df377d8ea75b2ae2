package server_test

func init() {
	tables["operations"] = func(w *world) []row {
		opened := "/operations/cases/" + field(w.ok("POST me/cases", w.owner.token, `{"subject":"A lost deck","text":"It has gone."}`), "id")
		owner, page, change := "/operations/accounts/"+w.owner.ID, statuses{303, 403, 403, 200}, statuses{401, 403, 403, 303}
		rows := []row{
			{route: "GET /operations/sign-in", want: everyone(200)},
			{route: "POST /operations/sign-in", body: "do=token&token=wrong", want: everyone(401)},
			{route: "GET /operations/{$}", want: statuses{303, 403, 403, 303}},
			{route: "POST /operations/check", want: statuses{401, 403, 403, 200}},
			{route: "POST /operations/live", body: "from=1", want: change},
			{route: "GET /operations/live/{number}", path: "/operations/live/2", want: page},
			{route: "POST /operations/live/{number}", path: "/operations/live/2", body: "do=stage&of=staged&version=1", want: change},
			{route: "POST /operations/seasons", body: "do=schedule", want: change},
			{route: "GET /operations/cases/{id}", path: opened, want: page, secret: "A lost deck"},
			{route: "POST /operations/cases/{id}", path: opened, body: "status=resolved", want: change},
			{route: "GET /operations/accounts/{id}", path: owner, want: page, secret: w.owner.Email},
			{route: "POST /operations/accounts/{id}", path: owner, body: "do=code", want: statuses{401, 403, 403, 200}},
		}
		for _, path := range []string{"", "/style.css", "/playtest", "/playtest.csv", "/live", "/seasons", "/cases", "/accounts", "/audit", "/audit.csv"} {
			rows = append(rows, row{route: "GET /operations" + path, want: page, secret: w.owner.Email})
		}
		return append(rows, row{route: "POST /operations/sign-out", want: change})
	}
}

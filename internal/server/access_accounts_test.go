package server_test

import "encoding/json"

func init() {
	tables["accounts"] = func(w *world) []row {
		accounts, signedIn := w.handler.Accounts(), statuses{401, 200, 200, 200}
		sessions, err := accounts.Sessions(w.t.Context(), w.owner.ID, "")
		must(w.t, err)
		opened := field(w.ok("POST me/cases", w.owner.token, `{"subject":"A lost deck","text":"It has gone."}`), "id")
		return []row{
			{route: "POST /api/v1/accounts", body: `{"email":"west@example.org","name":"West","password":"short"}`, want: everyone(400)},
			{route: "POST /api/v1/accounts/verify", body: `{"token":"x"}`, want: everyone(400)},
			{route: "POST /api/v1/accounts/forgot", body: `{"email":"west@example.org"}`, want: everyone(200)},
			{route: "POST /api/v1/accounts/reset", body: `{"token":"x"}`, want: everyone(400)},
			{route: "POST /api/v1/accounts/claim", body: `{"code":"x"}`, want: everyone(400)},
			{route: "POST /api/v1/sessions", body: `{"email":"north@example.org","password":""}`, want: everyone(401)},
			{route: "GET /auth/discord", want: everyone(303)},
			{route: "GET /auth/discord/callback", want: everyone(303)},
			{route: "GET /api/v1/me", want: signedIn, secret: w.owner.Email},
			{route: "PATCH /api/v1/me", body: `{"name":"Renamed"}`, want: signedIn},
			{route: "PUT /api/v1/me/password", body: `{"new_password":"short"}`, want: statuses{401, 400, 400, 400}},
			{route: "PUT /api/v1/me/email", body: `{"email":"new@example.org"}`, want: signedIn},
			{route: "DELETE /api/v1/me/discord", want: signedIn},
			{route: "GET /api/v1/me/export", want: signedIn, secret: w.owner.ID},
			{route: "GET /api/v1/me/cases", want: signedIn, secret: "A lost deck"},
			{route: "POST /api/v1/me/cases", body: `{"subject":"Help","text":"Please."}`, want: signedIn},
			{route: "POST /api/v1/me/cases/{id}/notes", path: "/api/v1/me/cases/" + opened + "/notes", body: `{"text":"More."}`, want: statuses{401, 404, 200, 404}, secret: "A lost deck"},
			{route: "GET /api/v1/me/sessions", want: signedIn, secret: sessions[0].ID},
			{route: "DELETE /api/v1/me/sessions/{id}", path: "/api/v1/me/sessions/" + sessions[0].ID, want: statuses{401, 404, 200, 404}},
			{route: "DELETE /api/v1/me", body: `{"password":"Renamed"}`, want: statuses{401, 200, 401, 200}}, // the owner has just signed out
		}
	}
}

// field returns a string from the top of a JSON body.
func field(r response, name string) string {
	var body map[string]any
	_ = json.Unmarshal([]byte(r.text), &body) // what is not there is ""
	text, _ := body[name].(string)
	return text
}

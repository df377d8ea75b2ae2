openapi: 3.1.0
info:
  title: Deckwright
  version: "1"
  description: |
    Play any game that a server offers, by room code and with no account. Seats count from 0.
    Whatever is answered with 200 has been committed. After a 503 or no answer, a request may
    or may not have been: send it again with the same `id`.
  license: { name: MIT, identifier: MIT }
servers:
  - url: /api/v1
security: [{}, { token: [] }]

paths:
  /rooms:
    post:
      operationId: createRoom
      summary: Open a room, as its host in seat 0
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [game, name]
              additionalProperties: false
              properties:
                game: { type: string, examples: [hearts] }
                players: { type: integer, description: The game's fewest by default }
                name: { $ref: "#/components/schemas/Name" }
                options: { type: object, description: The game's own. A value that is not a string is passed as its JSON }
                deck: { $ref: "#/components/schemas/Deck" }
                theme: { type: string, description: Words the faults of the deck }
                clock: { $ref: "#/components/schemas/Clock" }
      responses:
        "200": { $ref: "#/components/responses/Ticket" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}:
    parameters: [{ $ref: "#/components/parameters/code" }, { $ref: "#/components/parameters/as" }]
    get:
      operationId: getFrame
      summary: The room now. Without a token, as a spectator sees it
      responses:
        "200": { $ref: "#/components/responses/Frame" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/events:
    parameters: [{ $ref: "#/components/parameters/code" }, { $ref: "#/components/parameters/as" }]
    get:
      operationId: followRoom
      summary: A frame now, and one after every change
      description: |
        Each event's data is one line of JSON, and is whole: a client that reconnects needs nothing
        that it missed. A comment comes every 15 seconds. A seat is connected while it has a stream.
      parameters:
        - { name: format, in: query, schema: { enum: [json, html] }, description: With html each event is a Screen }
        - { name: theme, in: query, schema: { type: string } }
      responses:
        "200":
          description: Server-sent events. The schema is that of each one's data
          content:
            text/event-stream:
              schema:
                oneOf: [{ $ref: "#/components/schemas/Frame" }, { $ref: "#/components/schemas/Screen" }]
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/screen:
    parameters: [{ $ref: "#/components/parameters/code" }, { $ref: "#/components/parameters/as" }]
    post:
      operationId: drawScreen
      summary: The room as HTML, with picks, previews or a hint. It changes nothing
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                theme: { type: string }
                page: { type: string }
                picks: { type: array, items: { type: string } }
                inspect: { type: string, description: A card whose details are open }
                form: { type: object, additionalProperties: { type: string } }
                profile: { type: string, description: "The browser's stored profile, for its decks" }
                hint: { type: boolean }
                sound: { type: string }
                refusal: { $ref: "#/components/schemas/Error" }
      responses:
        "200":
          description: The screen
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Screen" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/seats:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: takeSeat
      summary: Take a seat, or as the host give one to a bot. Play starts when the room is full
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              anyOf: [{ required: [name] }, { required: [bot] }, { required: [ticket] }]
              properties:
                name: { $ref: "#/components/schemas/Name" }
                bot: { type: string, examples: [greedy, "ismcts:1000"], description: At most 5000 iterations }
                deck: { $ref: "#/components/schemas/Deck" }
                theme: { type: string, description: Words the faults of the deck }
                ticket: { type: string, description: "Alone, takes the seat that is kept for an account" }
                seat: { type: integer, description: The first open one by default. A bot may take that of someone who is away }
                id:
                  $ref: "#/components/schemas/ID"
                  description: The same id and name get the same seat and token again, so make it random and keep it secret
      responses:
        "200": { $ref: "#/components/responses/Ticket" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/seats/{seat}:
    parameters:
      - { $ref: "#/components/parameters/code" }
      - { name: seat, in: path, required: true, schema: { type: integer } }
    delete:
      operationId: openSeat
      summary: Open a seat to whoever joins next, which voids its token
      description: Your own, or as the host any other. During a match it must be a bot's or that of someone who is away, and there must be no clocks.
      security: [{ token: [] }]
      responses:
        "200": { $ref: "#/components/responses/Frame" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/moves:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: move
      summary: Play one move or several, all or nothing
      description: A batch is refused if a move before its last reveals a card or draws randomness.
      security: [{ token: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [id, prompt, moves]
              additionalProperties: false
              properties:
                id:
                  $ref: "#/components/schemas/ID"
                  description: It belongs to the match and the seat. Repeating it succeeds and changes nothing, even with a stale prompt. Reusing it for other moves is refused
                prompt: { type: string, description: From the latest frame }
                moves: { type: array, minItems: 1, maxItems: 64, items: { type: string } }
                seat: { type: integer, description: "If given, it must be the token's" }
      responses:
        "200": { $ref: "#/components/responses/Frame" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/concede:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: concede
      summary: Give up the match
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Round" }
      responses:
        "200": { $ref: "#/components/responses/Frame" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/rematch:
    parameters: [{ $ref: "#/components/parameters/code" }]
    post:
      operationId: rematch
      summary: Ask to play again. The cards are dealt once every person has asked
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Round" }
      responses:
        "200": { $ref: "#/components/responses/Frame" }
        default: { $ref: "#/components/responses/Error" }

  /rooms/{code}/record:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      operationId: getRecord
      summary: The record, once the match is over and where the game allows it
      responses:
        "200": { $ref: "#/components/responses/Record" }
        default: { $ref: "#/components/responses/Error" }

  /matches:
    get:
      operationId: searchMatches
      summary: Finished matches, the latest first, 25 at a time
      security: []
      parameters:
        - { $ref: "#/components/parameters/game" }
        - { name: q, in: query, schema: { type: string }, description: "Words, each part of a name, a bot, the ending or the id" }
        - { name: seats, in: query, schema: { type: integer } }
        - { name: after, in: query, schema: { type: string }, description: The previous page's next }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [matches]
                additionalProperties: false
                properties:
                  matches: { type: array, items: { $ref: "#/components/schemas/Match" } }
                  next: { type: string }
        default: { $ref: "#/components/responses/Error" }

  /matches/{id}/record:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getArchivedRecord
      summary: A finished match's record, verified, where the game allows it
      security: []
      responses:
        "200": { $ref: "#/components/responses/Record" }
        default: { $ref: "#/components/responses/Error" }

  /results:
    get:
      operationId: getResults
      summary: How many matches have been played and won, by seat count and company
      security: []
      parameters: [{ $ref: "#/components/parameters/game" }]
      responses:
        "200":
          description: The tallies
          content:
            application/json:
              schema:
                type: object
                required: [results]
                additionalProperties: false
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [seats, company, played, won]
                      additionalProperties: false
                      properties:
                        seats: { type: integer }
                        company: { $ref: "#/components/schemas/Company" }
                        played: { type: integer }
                        won: { type: integer, description: "Those with a winner: in a cooperative game, the table's wins" }
        default: { $ref: "#/components/responses/Error" }

  /openapi.yaml:
    get:
      operationId: getOpenAPI
      summary: This file
      security: []
      responses:
        "200":
          description: This file
          content:
            application/yaml:
              schema: { type: string }
        default: { $ref: "#/components/responses/Error" }

  /accounts:
    post:
      operationId: register
      summary: Ask for an account
      description: The reply is the same if the address has one. The account is made when the link in the mail is followed.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [email, name, password]
              properties:
                email: { type: string, format: email }
                name: { $ref: "#/components/schemas/Name" }
                password: { $ref: "#/components/schemas/Password" }
                game: { type: string, description: The game whose pages the mail leads to }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /accounts/verify:
    post:
      operationId: verify
      summary: Confirm an address, and sign in
      description: A change of address also needs a session of the account that asked for it.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string, description: From the link in the mail }
      responses:
        "200": { $ref: "#/components/responses/Login" }
        default: { $ref: "#/components/responses/Error" }

  /accounts/forgot:
    post:
      operationId: forgot
      summary: Ask for a link that sets a new password
      description: The reply is the same if the address has no account.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: { type: string, format: email }
                game: { type: string, description: The game whose pages the mail leads to }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /accounts/reset:
    post:
      operationId: reset
      summary: Set a new password, end every session and sign in
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token, password]
              properties:
                token: { type: string, description: From the link in the mail }
                password: { $ref: "#/components/schemas/Password" }
      responses:
        "200": { $ref: "#/components/responses/Login" }
        default: { $ref: "#/components/responses/Error" }

  /accounts/claim:
    post:
      operationId: claim
      summary: Take an account back with a code from support
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [code, password]
              properties:
                code: { type: string }
                password: { $ref: "#/components/schemas/Password" }
                email: { type: string, description: "A new address, which is mailed a link" }
                game: { type: string, description: The game whose pages the mail leads to }
      responses:
        "200": { $ref: "#/components/responses/Login" }
        default: { $ref: "#/components/responses/Error" }

  /sessions:
    post:
      operationId: signIn
      summary: Sign in, ending any session that the request carries
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [email, password]
              properties:
                email: { type: string, format: email }
                password: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Login" }
        default: { $ref: "#/components/responses/Error" }

  /me:
    get:
      operationId: getAccount
      summary: Your account
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: The account
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        default: { $ref: "#/components/responses/Error" }
    patch:
      operationId: rename
      summary: Change your name
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/components/schemas/Name" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteAccount
      summary: Delete your account and all that it holds
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                password: { type: string, description: "Your password or, if you have none, your name" }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/password:
    put:
      operationId: changePassword
      summary: Change your password, end every session and sign in
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [new_password]
              properties:
                password: { type: string, description: The present one }
                new_password: { $ref: "#/components/schemas/Password" }
      responses:
        "200": { $ref: "#/components/responses/Login" }
        default: { $ref: "#/components/responses/Error" }

  /me/email:
    put:
      operationId: changeEmail
      summary: Have a new address mailed a link that confirms it
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                password: { type: string, description: The present one }
                email: { type: string, format: email }
                game: { type: string, description: The game whose pages the mail leads to }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/discord:
    delete:
      operationId: unlinkDiscord
      summary: Unlink Discord
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/sessions:
    get:
      operationId: listSessions
      summary: Where you are signed in
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: object
                required: [sessions]
                properties:
                  sessions: { type: array, items: { $ref: "#/components/schemas/Session" } }
        default: { $ref: "#/components/responses/Error" }

  /me/sessions/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    delete:
      operationId: endSession
      summary: End a session. The id `current` signs out
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/export:
    get:
      operationId: exportAccount
      summary: All that is held about you
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: Each service adds a key of its own
          content:
            application/json:
              schema:
                type: object
                required: [version, exported, account, sessions, cases]
                properties:
                  version: { const: 1 }
                  account: { $ref: "#/components/schemas/Account" }
        default: { $ref: "#/components/responses/Error" }

  /me/cases:
    get:
      operationId: listCases
      summary: Your support cases
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: The last changed first
          content:
            application/json:
              schema:
                type: object
                required: [cases]
                properties:
                  cases: { type: array, items: { $ref: "#/components/schemas/Case" } }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: openCase
      summary: Open a support case
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [subject, text]
              properties:
                game: { type: string }
                subject: { type: string, maxLength: 120 }
                text: { type: string, maxLength: 4000 }
      responses:
        "200": { $ref: "#/components/responses/Case" }
        default: { $ref: "#/components/responses/Error" }

  /me/cases/{id}/notes:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    post:
      operationId: addToCase
      summary: Add to a case, which opens it again
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: { type: string, maxLength: 4000 }
      responses:
        "200": { $ref: "#/components/responses/Case" }
        default: { $ref: "#/components/responses/Error" }

  /me/purse:
    get:
      operationId: getPurse
      summary: Your money, cards, cosmetics, XP and mastery
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
      responses:
        "200": { $ref: "#/components/responses/Purse" }
        default: { $ref: "#/components/responses/Error" }

  /me/ledger:
    get:
      operationId: getLedger
      summary: Every change to your purse, the latest first, 100 at a time
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { name: before, in: query, schema: { type: integer }, description: The last seq of the page before }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                additionalProperties: false
                properties:
                  entries: { type: array, items: { $ref: "#/components/schemas/LedgerEntry" } }
        default: { $ref: "#/components/responses/Error" }

  /me/crafts:
    post:
      operationId: craft
      summary: Craft one copy of a card
      description: Repeating an id changes nothing. Reusing it for another request is refused.
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [id, card]
              additionalProperties: false
              properties:
                id: { $ref: "#/components/schemas/RequestID" }
                card: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Purse" }
        default: { $ref: "#/components/responses/Error" }

  /me/purchases:
    post:
      operationId: buy
      summary: Buy a cosmetic
      description: Repeating an id changes nothing. Reusing it for another request is refused.
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [id, cosmetic]
              additionalProperties: false
              properties:
                id: { $ref: "#/components/schemas/RequestID" }
                cosmetic: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Purse" }
        default: { $ref: "#/components/responses/Error" }

  /me/equipped/{slot}:
    put:
      operationId: equip
      summary: Wear a cosmetic
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { name: slot, in: path, required: true, schema: { type: string } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [cosmetic]
              additionalProperties: false
              properties:
                cosmetic: { type: string, description: Empty to wear none }
      responses:
        "200": { $ref: "#/components/responses/Purse" }
        default: { $ref: "#/components/responses/Error" }

  /me/quests:
    get:
      operationId: getQuests
      summary: The quests of today, this week and this season
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/words" }
      responses:
        "200": { $ref: "#/components/responses/Tasks" }
        default: { $ref: "#/components/responses/Error" }

  /me/events:
    get:
      operationId: getEvents
      summary: The events that are running or ahead
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/words" }
      responses:
        "200": { $ref: "#/components/responses/Tasks" }
        default: { $ref: "#/components/responses/Error" }

  /me/claims/{task}:
    post:
      operationId: claimReward
      summary: Take the reward of a quest or an event
      description: Claiming again in the same period changes nothing.
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { name: task, in: path, required: true, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Purse" }
        default: { $ref: "#/components/responses/Error" }

  /me/profile:
    get:
      operationId: getProfile
      summary: Your rating, rank, level and locked leaders
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/words" }
      responses:
        "200":
          description: The profile
          content:
            application/json:
              schema:
                type: object
                required: [season, rating, played, won, rank, xp, level, next_level, mastery, locked, matches, wins]
                additionalProperties: false
                properties:
                  season: { type: integer }
                  rating: { type: integer }
                  played: { type: integer, description: Ranked matches this season }
                  won: { type: integer }
                  rank: { $ref: "#/components/schemas/Rank" }
                  xp: { type: integer }
                  level: { type: integer }
                  next_level: { type: integer, description: The XP at which it begins }
                  mastery: { $ref: "#/components/schemas/Counts" }
                  locked: { $ref: "#/components/schemas/Counts", description: The level that opens each leader }
                  matches: { type: integer, description: Casual and ranked in all seasons }
                  wins: { type: integer }
        default: { $ref: "#/components/responses/Error" }

  /shop:
    get:
      operationId: getShop
      summary: What can be crafted and bought
      security: []
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/words" }
      responses:
        "200":
          description: The prices
          content:
            application/json:
              schema:
                type: object
                required: [crafting, recipes, cosmetics]
                additionalProperties: false
                properties:
                  crafting: { type: boolean, description: Whether it is open }
                  recipes: { type: object, additionalProperties: { $ref: "#/components/schemas/Recipe" }, description: By card }
                  cosmetics: { type: array, items: { $ref: "#/components/schemas/Cosmetic" } }
        default: { $ref: "#/components/responses/Error" }

  /seasons:
    get:
      operationId: getSeasons
      summary: Every season, the latest first
      security: []
      parameters:
        - { $ref: "#/components/parameters/league" }
      responses:
        "200":
          description: The seasons
          content:
            application/json:
              schema:
                type: object
                required: [seasons]
                additionalProperties: false
                properties:
                  seasons: { type: array, items: { $ref: "#/components/schemas/Season" } }
        default: { $ref: "#/components/responses/Error" }

  /leaderboard:
    get:
      operationId: getLeaderboard
      summary: A season's first 100 places, and your own
      security: [{}, { session: [] }, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/season" }
        - { $ref: "#/components/parameters/words" }
      responses:
        "200":
          description: The places
          content:
            application/json:
              schema:
                type: object
                required: [season, places, own, total]
                additionalProperties: false
                properties:
                  season: { $ref: "#/components/schemas/Season" }
                  places: { type: array, items: { $ref: "#/components/schemas/Place" } }
                  own: { oneOf: [{ $ref: "#/components/schemas/Place" }, { type: "null" }] }
                  total: { type: integer }
        default: { $ref: "#/components/responses/Error" }

  /leaders:
    get:
      operationId: getLeaders
      summary: How each leader has fared in a season's ranked matches
      security: []
      parameters:
        - { $ref: "#/components/parameters/league" }
        - { $ref: "#/components/parameters/season" }
      responses:
        "200":
          description: The most played first
          content:
            application/json:
              schema:
                type: object
                required: [leaders]
                additionalProperties: false
                properties:
                  leaders: { type: array, items: { $ref: "#/components/schemas/LeaderTally" } }
        default: { $ref: "#/components/responses/Error" }

  /me/starter:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    post:
      operationId: chooseStarter
      summary: Take a starter's cards, once, and save its deck
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [starter], properties: { starter: { type: string, description: "Its id, or its leader's" } } }
      responses:
        "200": { $ref: "#/components/responses/SavedDeck" }
        default: { $ref: "#/components/responses/Error" }

  /me/decks:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    get:
      operationId: listDecks
      summary: Your decks, the oldest first
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: Your decks, the oldest first
          content:
            application/json:
              schema: { type: object, required: [decks], properties: { decks: { type: array, items: { $ref: "#/components/schemas/SavedDeck" } } } }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: addDeck
      summary: Save a new deck, legal or not
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Draft" }
      responses:
        "200": { $ref: "#/components/responses/SavedDeck" }
        default: { $ref: "#/components/responses/Error" }

  /me/decks/{id}:
    parameters: [{ $ref: "#/components/parameters/league" }, { name: id, in: path, required: true, schema: { type: string } }, { $ref: "#/components/parameters/words" }]
    get:
      operationId: getDeck
      summary: One of your decks
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/SavedDeck" }
        default: { $ref: "#/components/responses/Error" }
    put:
      operationId: saveDeck
      summary: Replace a deck
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Draft" }
      responses:
        "200": { $ref: "#/components/responses/SavedDeck" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: deleteDeck
      summary: Delete a deck
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/decks/judge:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    post:
      operationId: judgeDeck
      summary: Every fault of a deck, which is not saved
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Cards" }
      responses:
        "200":
          description: Every fault of a deck, which is not saved
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
        default: { $ref: "#/components/responses/Error" }

  /me/decks/import:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    post:
      operationId: importDeck
      summary: The deck of a share code or a pasted list, which is not saved
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [text], properties: { text: { type: string } } }
      responses:
        "200":
          description: The deck of a share code or a pasted list, which is not saved
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Imported" }
        default: { $ref: "#/components/responses/Error" }

  /me/queue:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    get:
      operationId: getStatus
      summary: What you are waiting for or playing
      description: In a queue, ask at least every 15 seconds to be paired.
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: enqueue
      summary: Join a queue, in place of any other or an invitation
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [queue, deck], properties: { queue: { enum: [casual, ranked] }, deck: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }
    delete:
      operationId: leave
      summary: Leave a queue, withdraw an invitation or concede to a bot
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Error" }

  /me/ticket:
    parameters: [{ $ref: "#/components/parameters/league" }]
    post:
      operationId: getTicket
      summary: A ticket to the room of your match
      description: For two minutes, POST /rooms/{code}/seats trades it for a token of your seat.
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: A ticket to the room of your match
          content:
            application/json:
              schema: { type: object, required: [code, ticket], properties: { code: { type: string }, ticket: { type: string } } }
        default: { $ref: "#/components/responses/Error" }

  /me/invitations:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    post:
      operationId: invite
      summary: Make a code for one guest
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [deck], properties: { deck: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }

  /me/invitations/{code}:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/code" }, { $ref: "#/components/parameters/words" }]
    get:
      operationId: getInvitation
      summary: An open invitation
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: An open invitation
          content:
            application/json:
              schema: { type: object, required: [code, game, host, expires], properties: { code: { type: string }, game: { type: string }, host: { type: string }, expires: { type: string, format: date-time } } }
        default: { $ref: "#/components/responses/Error" }
    post:
      operationId: accept
      summary: Accept an invitation, which starts its match
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [deck], properties: { deck: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }

  /me/practice:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    post:
      operationId: practise
      summary: Start a match against a bot
      security: [{ session: [] }, { login: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [deck], properties: { deck: { type: string, description: A saved deck or a starter }, rival: { type: string, description: A starter }, bot: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }

  /me/scenarios:
    parameters: [{ $ref: "#/components/parameters/league" }, { $ref: "#/components/parameters/words" }]
    get:
      operationId: listScenarios
      summary: The Academy's scenarios
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: The Academy's scenarios
          content:
            application/json:
              schema: { type: object, required: [scenarios], properties: { scenarios: { type: array, items: { $ref: "#/components/schemas/Scenario" } } } }
        default: { $ref: "#/components/responses/Error" }

  /me/scenarios/{id}:
    parameters: [{ $ref: "#/components/parameters/league" }, { name: id, in: path, required: true, schema: { type: string } }]
    post:
      operationId: study
      summary: Start a scenario
      security: [{ session: [] }, { login: [] }]
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Error" }

  /me/matches:
    parameters: [{ $ref: "#/components/parameters/league" }]
    get:
      operationId: history
      summary: Your matches, the latest first
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { name: after, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, maximum: 50 } }
      responses:
        "200":
          description: Your matches, the latest first
          content:
            application/json:
              schema: { type: object, required: [matches], properties: { matches: { type: array, items: { $ref: "#/components/schemas/Report" } }, next: { type: string, description: The following page comes after this } } }
        default: { $ref: "#/components/responses/Error" }

  /me/matches/{id}:
    parameters: [{ $ref: "#/components/parameters/league" }, { name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getReport
      summary: One of your matches, and what it paid
      security: [{ session: [] }, { login: [] }]
      responses:
        "200":
          description: One of your matches, and what it paid
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Report" }
        default: { $ref: "#/components/responses/Error" }

  /me/matches/{id}/replay:
    parameters: [{ $ref: "#/components/parameters/league" }, { name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: replay
      summary: A verified match after some moves, as your seat knew it
      security: [{ session: [] }, { login: [] }]
      parameters:
        - { name: move, in: query, schema: { type: integer }, description: The last by default }
      responses:
        "200":
          description: A verified match after some moves, as your seat knew it
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Moment" }
        default: { $ref: "#/components/responses/Error" }

components:
  securitySchemes:
    session: { type: http, scheme: bearer, description: The token that signing in returns }
    login: { type: apiKey, in: cookie, name: login, description: "The same token, in a browser" }
    token:
      type: http
      scheme: bearer
      description: A seat's token. A request with an Origin header is also given it as the cookie seat-CODE, which works in its place

  parameters:
    league: { name: game, in: query, schema: { type: string }, description: Needed if several games have a service }
    words: { name: theme, in: query, schema: { type: string }, description: Whose words to use }
    season: { name: season, in: query, schema: { type: integer }, description: The latest by default }
    code: { name: code, in: path, required: true, schema: { type: string }, description: In either case }
    as: { name: as, in: query, schema: { enum: [spectator] }, description: Ignore any token }
    game: { name: game, in: query, required: true, schema: { type: string } }

  requestBodies:
    Round:
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              round: { type: integer, description: "The frame's, so that a late request cannot touch a later match" }

  responses:
    SavedDeck:
      description: The deck, judged as things stand
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SavedDeck" }
    Status:
      description: What you are now waiting for or playing, in any game
      content:
        application/json:
          schema:
            type: object
            required: [state]
            additionalProperties: false
            properties:
              state: { enum: [idle, queued, inviting, playing] }
              game: { type: string }
              queue: { $ref: "#/components/schemas/Queue" }
              since: { type: string, format: date-time }
              expires: { type: string, format: date-time }
              code: { type: string, description: Of the invitation or the room }
              match: { type: string }
    Purse:
      description: All that you now have
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Purse" }
    Tasks:
      description: Each with your progress
      content:
        application/json:
          schema:
            type: object
            required: [tasks]
            additionalProperties: false
            properties:
              tasks: { type: array, items: { $ref: "#/components/schemas/Task" } }
    Done:
      description: It is done
      content:
        application/json:
          schema: { type: object, required: [ok], properties: { ok: { const: true } } }
    Login:
      description: A new session. A request with an Origin header gets it as a cookie too
      content:
        application/json:
          schema:
            type: object
            required: [account, token, expires]
            additionalProperties: false
            properties:
              account: { $ref: "#/components/schemas/Account" }
              token: { type: string }
              expires: { type: string, format: date-time }
    Case:
      description: The case
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Case" }
    Ticket:
      description: The seat. A bot's has no token
      content:
        application/json:
          schema:
            type: object
            required: [code, seat]
            additionalProperties: false
            properties:
              code: { type: string, pattern: "^[A-HJ-NP-Z2-9]{6}$" }
              seat: { type: integer }
              token: { type: string }
    Frame:
      description: The room as the caller may now see it
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Frame" }
    Record:
      description: The text that deckwright replay reads
      content:
        text/plain:
          schema: { type: string, pattern: "^deckwright record " }
    Error:
      description: A refusal, which has changed nothing unless it is a 503
      content:
        application/json:
          schema:
            type: object
            required: [error]
            additionalProperties: false
            properties:
              error: { $ref: "#/components/schemas/Error" }

  schemas:
    Queue: { enum: [casual, ranked, friend, practice, academy] }
    Cards:
      type: object
      properties:
        leader: { type: string }
        cards: { type: object, additionalProperties: { type: integer, minimum: 0, maximum: 999 }, description: "Copies, by id" }
    Draft:
      $ref: "#/components/schemas/Cards"
      properties:
        name: { type: string, maxLength: 60, description: Its leader's by default }
    Verdict:
      $ref: "#/components/schemas/Cards"
      required: [leader, cards, size, curve, faults, legal, ready, code, list]
      properties:
        size: { type: integer }
        curve: { type: array, items: { type: integer }, description: Copies at each cost from 0 }
        faults:
          type: array
          items:
            type: object
            required: [code, message]
            properties:
              code: { type: string, description: "The game's own, unowned or locked" }
              card: { type: string }
              message: { type: string }
        legal: { type: boolean, description: So it can be practised with }
        ready: { type: boolean, description: "Legal, owned and unlocked" }
        code: { type: string, description: To share }
        list: { type: string, description: As text }
    SavedDeck:
      $ref: "#/components/schemas/Verdict"
      required: [id, name, updated, last_used]
      properties:
        id: { type: string }
        name: { type: string }
        updated: { type: string, format: date-time }
        last_used: { type: boolean }
    Imported:
      $ref: "#/components/schemas/Verdict"
      required: [name, problems]
      properties:
        name: { type: string, description: If the list has one }
        problems:
          type: array
          description: The lines that added nothing
          items:
            type: object
            required: [code, line, text, copies, message]
            properties:
              code: { enum: [unknown_name, second_leader, sideboard] }
              line: { type: integer }
              text: { type: string }
              copies: { type: integer }
              message: { type: string }
              suggestions: { type: array, items: { type: object, properties: { id: { type: string }, name: { type: string } } } }
    Scenario:
      type: object
      required: [id, kind, title, about, goal, leaders, reward, done]
      additionalProperties: false
      properties:
        id: { type: string }
        kind: { enum: [tutorial, challenge] }
        title: { type: string }
        about: { type: string }
        goal: { type: string }
        leaders: { type: array, items: { type: string }, description: "Yours, then the bot's" }
        reward: { type: object, description: For the first completion }
        done: { type: boolean }
    Report:
      type: object
      required: [id, game, queue, started, ended, ending, reason, length, seat, won, leader, score, rival, rival_won, rival_leader, rival_score, receipt]
      additionalProperties: false
      properties:
        id: { type: string }
        game: { type: string }
        queue: { $ref: "#/components/schemas/Queue" }
        started: { type: string, format: date-time }
        ended: { type: string, format: date-time }
        ending: { enum: [completed, conceded, abandoned] }
        reason: { type: string, description: "The game's way of winning, goal, or else the ending" }
        length: { type: integer, description: In the game's own unit }
        seat: { type: integer }
        won: { type: boolean }
        leader: { type: string }
        score: { type: integer }
        rival: { type: string, description: Empty for a bot or a deleted account }
        rival_bot: { type: string }
        rival_won: { type: boolean }
        rival_leader: { type: string }
        rival_score: { type: integer }
        scenario: { type: string }
        taught: { type: boolean, description: The scenario's move was made }
        cleared: { type: boolean }
        receipt: { type: object, description: "What it paid, and did to your rating, level and quests" }
    Moment:
      type: object
      required: [move, moves, seat, to_move, view, events, outcome]
      additionalProperties: false
      properties:
        move: { type: integer }
        moves: { type: integer }
        seat: { type: integer }
        to_move: { $ref: "#/components/schemas/Seats" }
        view: { type: object }
        events: { type: array, items: { $ref: "#/components/schemas/Event" } }
        outcome: { type: [object, "null"] }
    Password: { type: string, minLength: 10, maxLength: 256 }
    Account:
      type: object
      required: [id, email, name, role, created, discord, has_password]
      additionalProperties: false
      properties:
        id: { type: string }
        email: { type: string, description: "Confirmed, or else empty" }
        name: { $ref: "#/components/schemas/Name" }
        role: { enum: [player, admin] }
        created: { type: string, format: date-time }
        discord: { type: string, description: "Your name there, or empty if it is not linked" }
        has_password: { type: boolean }
    Session:
      type: object
      required: [id, agent, created, seen, current]
      additionalProperties: false
      properties:
        id: { type: string }
        agent: { type: string }
        created: { type: string, format: date-time }
        seen: { type: string, format: date-time, description: To the hour }
        current: { type: boolean }
    Case:
      type: object
      required: [id, game, subject, status, opened, changed, notes]
      additionalProperties: false
      properties:
        id: { type: string }
        game: { type: string }
        subject: { type: string }
        status: { enum: [open, resolved] }
        opened: { type: string, format: date-time }
        changed: { type: string, format: date-time }
        notes:
          type: array
          items:
            type: object
            required: [at, text, from_staff]
            additionalProperties: false
            properties:
              at: { type: string, format: date-time }
              text: { type: string }
              from_staff: { type: boolean }
    RequestID: { type: [string, integer], pattern: "^[!-~]{1,64}$", description: Yours to choose }
    Counts: { type: object, additionalProperties: { type: integer, minimum: 0 } }
    Purse:
      type: object
      required: [balances, cards, cosmetics, equipped, starter, xp, mastery]
      additionalProperties: false
      properties:
        balances: { $ref: "#/components/schemas/Counts" }
        cards: { $ref: "#/components/schemas/Counts" }
        cosmetics: { type: array, items: { type: string } }
        equipped: { type: object, additionalProperties: { type: string }, description: By slot }
        starter: { type: string, description: Empty until one is chosen }
        xp: { type: integer }
        mastery: { $ref: "#/components/schemas/Counts" }
    LedgerEntry:
      type: object
      required: [seq, id, reason, subject, at, lines]
      additionalProperties: false
      properties:
        seq: { type: integer }
        id: { type: string }
        reason: { enum: [opening, starter, craft, purchase, match, scenario, claim, grant] }
        subject: { type: string }
        at: { type: string, format: date-time }
        lines: { type: array, items: { $ref: "#/components/schemas/LedgerLine" } }
    LedgerLine:
      type: object
      required: [kind, item, amount]
      additionalProperties: false
      properties:
        kind: { enum: [currency, card, cosmetic, xp, mastery] }
        item: { type: string }
        amount: { type: integer }
    Reward:
      type: object
      additionalProperties: false
      properties:
        amounts: { $ref: "#/components/schemas/Counts" }
        cosmetics: { type: array, items: { type: string } }
    Recipe:
      type: object
      required: [price, limit]
      additionalProperties: false
      properties:
        price: { $ref: "#/components/schemas/Counts" }
        limit: { type: integer, description: The most that an account may own }
    Cosmetic:
      type: object
      required: [id, slot, name]
      additionalProperties: false
      properties:
        id: { type: string }
        slot: { type: string }
        name: { type: string }
        price: { $ref: "#/components/schemas/Counts" }
        theme: { type: string }
        colour: { type: string }
    Goal:
      type: object
      required: [count, target]
      additionalProperties: false
      properties:
        count: { enum: [matches, wins, score, played, statistic, scenarios, cleared] }
        of: { type: array, items: { type: string } }
        target: { type: integer }
    Task:
      type: object
      required: [id, name, goal, reward, period, starts, ends, progress, claimed, claimable]
      additionalProperties: false
      properties:
        id: { type: string }
        name: { type: string }
        help: { type: string }
        goal: { $ref: "#/components/schemas/Goal" }
        reward: { $ref: "#/components/schemas/Reward" }
        period: { enum: [daily, weekly, season, once] }
        starts: { type: string, format: date-time }
        ends: { type: string, format: date-time }
        progress: { type: integer }
        claimed: { type: boolean }
        claimable: { type: boolean }
    Rank:
      type: object
      required: [tier, name, from]
      additionalProperties: false
      properties:
        tier: { type: string }
        division: { type: integer, description: 1 is the highest }
        name: { type: string }
        from: { type: integer }
        next: { type: integer, description: The rating of the next rank }
    Season:
      type: object
      required: [number, start, end, patch, format]
      additionalProperties: false
      properties:
        number: { type: integer }
        start: { type: string, format: date-time }
        end: { type: string, format: date-time }
        patch: { type: string, description: A gameplay hash }
        format: { type: string }
    Place:
      type: object
      required: [place, name, you, rating, rank, played, won]
      additionalProperties: false
      properties:
        place: { type: integer }
        name: { type: string }
        you: { type: boolean }
        rating: { type: integer }
        rank: { $ref: "#/components/schemas/Rank" }
        played: { type: integer }
        won: { type: integer }
    LeaderTally:
      type: object
      required: [leader, played, won, pick_rate, win_rate, caution]
      additionalProperties: false
      properties:
        leader: { type: string }
        played: { type: integer }
        won: { type: integer }
        pick_rate: { type: number }
        win_rate: { type: number }
        caution: { enum: [insufficient, low, moderate, adequate] }
    Name: { type: string, minLength: 1, maxLength: 40 }
    ID: { type: [string, integer], maxLength: 100 }
    Deck: { description: "What the game's option deck0 takes, or where it has a deck format a pasted list or a share code. The room shows it to nobody" }
    Company: { enum: [people, with_bots, arranged] }
    Seats: { type: array, items: { type: integer, minimum: 0 } }
    Time: { type: integer, description: "The server's, in milliseconds since 1970" }
    Clock:
      type: object
      additionalProperties: false
      description: In seconds, from 5 to 86400, or 0 for none
      properties:
        decision: { type: integer, description: Then the rules' timeout move is played }
        reconnect: { type: integer, description: Then a seat that has not been heard from abandons the match }
    Error:
      type: object
      required: [code, message]
      additionalProperties: false
      properties:
        message: { type: string }
        code:
          type: string
          description: One of x-statuses, or with 422 a game's own
          x-statuses:
            "400": [unknown_queue, bad_request, bad_name, bad_deck, bad_setup, unknown_seat, unknown_move, unknown_bot, bad_email, bad_password, bad_code, bad_role, bad_case, bad_id, bad_grant, bad_plan, bad_season]
            "401": [no_token, bad_token, signed_out, wrong_password, bad_ticket]
            "403": [wrong_seat, not_host, record_sealed, reserved, on_the_clock, cross_site, not_admin, not_local, switched_off]
            "404": [unknown_deck, unknown_invitation, unknown_scenario, unknown_room, unknown_match, unknown_game, not_found, unknown_account, unknown_session, unknown_case, no_service, unknown_season, unknown_revision, unknown_cosmetic, unknown_starter, unknown_task]
            "405": [bad_method]
            "409": [too_many_decks, deck_not_ready, in_a_match, not_playing, own_invitation, stale_prompt, reused_id, room_full, seat_taken, not_started, not_over, not_your_turn, game_over, cannot_afford, not_for_sale, already_owned, not_owned, starter_chosen, unfinished, no_season, wrong_stage, stale_revision]
            "413": [too_large]
            "422": [illegal_move]
            "429": [too_many, throttled]
            "500": [broken_room, internal]
            "503": [unavailable]
    Frame:
      type: object
      required: [seq, seat, prompt, to_move, legal, view, events, over, outcome, room]
      additionalProperties: false
      properties:
        seq: { type: integer, description: "Counts the match's accepted moves, and a concession as one" }
        seat: { type: integer, minimum: -1, description: -1 for a spectator }
        prompt: { type: string, description: "Opaque, and empty unless this seat is to move. Others' simultaneous moves do not change it" }
        to_move: { $ref: "#/components/schemas/Seats" }
        legal: { type: array, items: { type: string } }
        view: { type: object, description: The game's own. Empty before the deal }
        events: { type: array, items: { $ref: "#/components/schemas/Event" }, description: All so far }
        over: { type: boolean }
        outcome:
          type: [object, "null"]
          required: [scores, winners]
          additionalProperties: false
          properties:
            scores: { type: array, items: { type: integer } }
            winners: { $ref: "#/components/schemas/Seats" }
            reason: { type: string }
        room: { $ref: "#/components/schemas/Room" }
        coach:
          type: object
          description: For the learner in a scenario. Its words name the theme's terms between braces
          required: [scenario, title, goal, step, steps, taught, cleared]
          additionalProperties: false
          properties:
            scenario: { type: string }
            title: { type: string }
            goal: { type: string }
            step: { type: integer }
            steps: { type: integer }
            text: { type: string }
            move: { type: string, description: A legal one that would end the step }
            taught: { type: boolean }
            cleared: { type: boolean }
    Event:
      type: object
      required: [move, kind, seat]
      additionalProperties: false
      properties:
        move: { type: integer, description: "The move that caused it, from 1; 0 is the deal" }
        kind: { type: string }
        seat: { type: integer, minimum: -1 }
        cards: { type: array, items: { type: string } }
        unseen: { type: integer, description: How many cards were withheld from the reader }
        numbers: { type: object, additionalProperties: { type: integer } }
        reason: { type: string }
    Room:
      type: object
      required: [game, version, round, host, hosting, seats, options, arranged, clock]
      additionalProperties: false
      properties:
        game: { type: string }
        queue: { type: string, description: Set where the seats belong to accounts }
        version: { type: integer, description: "Grows with every change, so frames can be put in order" }
        round: { type: integer, description: How many matches have been dealt }
        host: { type: integer }
        hosting: { type: boolean, description: Whether this seat has the host's powers }
        options: { type: object, additionalProperties: { type: string }, description: Only those chosen from a list }
        arranged: { type: boolean, description: The host set an option such as a position or a fixed deal }
        clock: { $ref: "#/components/schemas/Clock" }
        now: { $ref: "#/components/schemas/Time" }
        match: { type: string, description: "Its id in the archive, once it is over" }
        last:
          type: object
          required: [seat, cause]
          additionalProperties: false
          properties:
            seat: { type: integer }
            cause: { enum: [person, bot, timeout, conceded, abandoned, goal] }
        seats:
          type: array
          items:
            type: object
            required: [open, connected]
            additionalProperties: false
            properties:
              open: { type: boolean }
              name: { type: string }
              bot: { type: string }
              connected: { type: boolean }
              again: { type: boolean, description: Has asked for a rematch }
              deadline: { $ref: "#/components/schemas/Time" }
              return_by: { $ref: "#/components/schemas/Time" }
    Screen:
      type: object
      required: [html, stylesheet, revision, version]
      additionalProperties: false
      properties:
        html: { type: string, description: The whole table }
        sound: { type: object }
        stylesheet: { type: string }
        revision: { type: string, description: Changes when earlier picks no longer apply }
        version: { type: integer }
        now: { $ref: "#/components/schemas/Time" }
    Match:
      type: object
      required: [id, game, ended, moves, reason, company, players]
      additionalProperties: false
      properties:
        id: { type: string }
        game: { type: string }
        ended: { type: string, format: date-time }
        moves: { type: integer }
        reason: { type: string }
        company: { $ref: "#/components/schemas/Company" }
        players:
          type: array
          items:
            type: object
            required: [name, score, won]
            additionalProperties: false
            properties:
              name: { type: string }
              bot: { type: string }
              score: { type: integer }
              won: { type: boolean }

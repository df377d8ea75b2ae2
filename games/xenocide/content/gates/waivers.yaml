- code: retired-word
  quote: Card games with exact replays
  reason: The tagline is on the server's front page, which lists every game in the framework's own theme.

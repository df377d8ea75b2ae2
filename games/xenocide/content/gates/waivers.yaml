- code: retired-word
  quote: Card games with exact replays
  reason: The tagline is on the server's front page, which lists every game in the framework's own theme.
- code: retired-word
  quote: The King in Yellow
  reason: It is the title of the book that Hastur comes from.

name: Odd
extends: night
fonts: {display: "Cinzell, serif"}
colours:
  good: "#5b6b61"

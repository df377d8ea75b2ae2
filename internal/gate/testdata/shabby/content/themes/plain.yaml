name: Plain
extends: night

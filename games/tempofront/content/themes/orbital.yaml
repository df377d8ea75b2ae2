# yaml-language-server: $schema=../baked/schema/theme.json
name: Orbital Conflict
extends: orbital-style

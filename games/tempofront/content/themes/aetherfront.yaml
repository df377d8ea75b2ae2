# yaml-language-server: $schema=../baked/schema/theme.json
name: Aetherfront
extends: aether-style

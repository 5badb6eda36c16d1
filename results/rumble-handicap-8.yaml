format: 1
extends: rumble
rumble.handicap: 50

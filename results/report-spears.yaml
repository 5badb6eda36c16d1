format: 1
extends: shipped:dbm24
status: house
factors.Sp.shot_at: 3

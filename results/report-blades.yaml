format: 1
extends: shipped:dbm24
status: house
factors.Bd.shot_at: 3

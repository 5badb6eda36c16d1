format: 1
extends: dbm24

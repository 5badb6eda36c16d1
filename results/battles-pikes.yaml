format: 1
extends: shipped:dbm24
status: house
support.pike.rank2: +1

# The Royal Rumble is played under DBM, with its d6. dbm/rumble.yaml has its numbers, so that a
# rumble can be played under any rule set. Add DBM24's rules with `with:` or --with.
format: 1
about: the DBM Royal Rumble
extends: dbm

# The base game: a reconstruction of DBM 3.x, made without the rulebook. docs/rule-files.md explains
# how to read and correct these files.
#
# Every entry has a status: the word in brackets after it, or else the nearest `status:` above it.
#   stated    in the DBM24 or Royal Rumble text
#   sourced   seen in a published amendment, playsheet, cost file or player's article
#   inferred  follows from a stated or sourced fact
#   checked   you have compared it with the rulebook; no shipped entry has this
#   recalled  a model's recollection, not checked against the rulebook
#   assumed   this project's own modelling choice
format: 1
about: DBM 3.x, reconstructed
omissions: # for the playsheet
  - Rear support of some Cv by Ps, whose text was not seen.
  - The rule on pressing forward that came with DBM 3.1, whose text was not seen.
  - Waterways, and how naval troops move.
  - Any other rule of DBM that was not recalled.
include:
  - dbm/troops.yaml
  - dbm/factors.yaml
  - dbm/modifiers.yaml
  - dbm/outcomes.yaml
  - dbm/movement.yaml
  - dbm/costs.yaml
  - dbm/table.yaml
  - dbm/battle.yaml
  - dbm/rumble.yaml
  - patches/dbm24.yaml
  - patches/readings.yaml
  - patches/costs.yaml

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
about: DBM 3.x, reconstructed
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

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
about: DBM24, without its optional rules
extends: base.yaml
with:
  - d3-pips
  - unreliable-allies
  - pike-ranks
  - half-ranges
  - fixed-artillery
  - open-baggage
  - defended-camps
  - knights-shot-at

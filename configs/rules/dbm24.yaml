# DBM24 is DBM with these patches on. patches/dbm24.yaml says what each changes.
format: 1
about: DBM24, without its optional rules
extends: dbm
with:
  - d3-pips
  - unreliable-allies
  - pike-ranks
  - half-ranges
  - fixed-artillery
  - open-baggage
  - defended-camps
  - knights-shot-at

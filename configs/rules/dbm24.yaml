# DBM24 is DBM with these patches on. patches/dbm24.yaml says what each changes.
format: 1
about: DBM24, without its optional rules
extends: dbm
with: [d3-pips, pike-ranks, half-ranges, knights-shot-at]

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
about: Règles du club
extends: rules/patched.yaml
with: [hedgehogs, longbows]
without: knights-shot-at
status: assumed

types:
  Mk: {name: musketeers, class: foot, grades: "O, I", also: shot}
factors:
  Mk: {foot: 2, mounted: 3, shot_at: 2, shooting: 4}
  Kn: {shot_at: 2 (house)}
ranges.Mk: 100p
depths.Mk: 40
moves.Mk: {good: 150, rough: 100, difficult: 100}
costs.Mk.reg: {O: 6.5, I: 4}
outcomes.Mk:
  beaten:
    destroyed: {ridden_down: by mounted in good going}
    else: recoils
  doubled: {else: destroyed}

support.pike.rank2: +2
flags.veteran: {about: has fought before}
tactical:
  veterans: {add: +1, when: veteran and in close combat, unless: "against El, (S)"}

patches:
  longbows:
    kind: what-if
    about: Bw(S) outrange other bows, and everyone is slower
    set:
      ranges.Bw(S): 150
    scale:
      moves: 0.5

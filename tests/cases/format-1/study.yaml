# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
name: club
title: Every kind of block
about: A study of the club's rules.
rules: club.yaml
without: longbows
set: {factors.Bd.mounted: 3}
trials: 2,000
seed: 7
variants:
  old: {rules: rules/base.yaml}

show:
  - question: Do blades fear the knights more?
    id: blades
    headline: yes
    says: the chance that the blades are destroyed
    play: odds
    a: Kn
    b: Bd
    measure: b_destroyed
    before: {label: as they were, factors.Bd.mounted: 4}
    after: {label: weakened}
    bands: &bands [{up_to: -5, say: Less}, {up_to: +5, say: No}, {say: More}]
  - section: Duels
    b: Bd
    show:
      - figure: Pikes by depth
        chart: lines
        a: Pk:$deep
        rows: {label: Ranks, $deep: 1..3}
        series: {going: [good, rough]}
        before: old
      - fold: Tuning
        show:
          - tune: What makes pikes even with blades?
            a: Pk:2
            measure: a_wins of decided
            vary: {support.pike.rank2: +1..+3}
            targets: [{target: even, at_least: 40, at_most: 60}]
  - text: Words of our own.
  - {link: The club, to: club.html}
  - {price: Fair points, trials: 8}
  - {patches: The numbered rules, base: rules/base.yaml}
  - {tables: Our box, attacker: norman, defender: viking, terrain: terrain.yaml, trials: 10}
  - {map: One table, attacker: norman, defender: viking, terrain: terrain.yaml, number: 1}
  - {tournament: Who wins?, armies: &armies [norman, viking, english], battles: 2}
  - {endings: How?, armies: *armies, battles: 2, reading_battles: 2}
  - {rule_effects: Which rules matter?, armies: *armies, battles: 2, only: d3-pips}
  - in_battle: And in battle?
    duel: blades
    who: the Normans
    a: [norman]
    b: [viking]
    before: {with: knights-shot-at}
    battles: 2
    bands: *bands
  - {commanders: Who leads best?, armies: [norman], among: [balanced, cautious], battles: 2}
  - {replay: Hastings, a: norman, b: viking}
  - precision: How precise?
  - {rumble: Who wins the rumble?, ask: entry, players: [3], rumbles: [4]}
  - {rumble_replay: A rumble, players: 3}

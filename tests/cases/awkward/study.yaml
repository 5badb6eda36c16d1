# The tests put awkward text in place of each word in capitals.
name: odd
title: 'TEXT'
about: 'TEXT'
rules: 'NAME-rules.yaml'
trials: 200
variants:
  'TEXT': {without: 'NAME'}
show:
  - text: 'TEXT'
  - {link: 'TEXT', to: 'TEXT'}
  - section: 'TEXT'
    show:
      - question: 'TEXT'
        id: duel
        headline: yes
        title: 'TEXT'
        says: 'TEXT'
        value: 'TEXT'
        caption: 'TEXT'
        caveat: 'TEXT'
        a: Kn
        before: 'TEXT'
        after: {label: 'TEXT too'}
        rows: {'TEXT': {'TEXT': {b: Sp}, Blades: {b: Bd}}}
        series: {label: 'TEXT', $n: [0, 100], gap: $n, names: 'NAME $n'}
        bands: &bands [{up_to: -5, say: 'TEXT'}, {up_to: 5, say: 'TEXT!'}, {say: 'TEXT?'}]
      - fold: 'TEXT'
        show:
          - figure: 'TEXT'
            chart: heat map
            movers: 1
            before: 'TEXT'
            panels: {'TEXT': {'TEXT': {going: good}}}
            rows: {'TEXT': {'TEXT': {a: Kn}, Cavalry: {a: Cv}}}
            series: {'TEXT': {'TEXT': {b: Sp}, Blades: {b: Bd}}}
  - tune: 'TEXT'
    adds_to: duel
    as: 'TEXT'
    play: odds
    vary: {'tactical.NAME.add': +2..+3}
    targets: [{target: 'TEXT', a: Kn, b: Sp, at_least: 1}]
  - {price: 'TEXT', troops: Kn, field: 'Sp, Bd', versus: 'NAME-rules.yaml', trials: 20, budget: 24}
  - {tables: 'TEXT', attacker: &army 'NAME.txt', defender: swiss, trials: 4,
     terrain: &terrain 'NAME-terrain.yaml', policy: &policy 'NAME'}
  - {map: 'TEXT', attacker: *army, defender: swiss, terrain: *terrain, policy: *policy}
  - {tournament: 'TEXT', armies: &armies [*army, {army: *army, options: 'NAME'}], battles: 2,
     terrain: *terrain, policy: *policy}
  - {endings: 'TEXT', armies: *armies, battles: 2, reading_battles: 2}
  - {rule_effects: 'TEXT', armies: *armies, battles: 2, only: 'NAME'}
  - {in_battle: 'TEXT', duel: duel, who: 'TEXT', a: [*army], b: [swiss], before: {without: 'NAME'},
     rule: 'NAME', troops: Kn, battles: 2, under: balanced, bands: *bands}
  - {commanders: 'TEXT', armies: [*army], among: [balanced, cautious], battles: 2}
  - {replay: 'TEXT', a: *army, b: swiss, terrain: *terrain, policy: *policy}
  - {precision: 'TEXT'}
  - {rumble: 'TEXT', ask: armies, armies: [*army, swiss], players: 2, rumbles: 4}
  - {rumble_plans: 'TEXT', armies: [*army, swiss], players: 2, hours: 0.5, rumbles: 2, kit: 2}
  - {rumble_replay: 'TEXT', armies: [*army, swiss], players: 2}

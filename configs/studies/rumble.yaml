# `dbm24 report rumble`. docs/studies.md explains every key. No verdict is written here.
format: 1
name: rumble
title: Running a Royal Rumble
about: >-
  In the DBM Royal Rumble, small armies enter one by one, change sides, and fight until one alone
  is not demoralised. Here programs play it as novices, with the cores of the shipped armies. A
  place's fair share is one win in as many rumbles as there are players. AP are army points, and p
  paces.
rules: rumble
trials: 1,000 # --trials and --quick scale every number of rumbles in proportion
seed: 1

show:
  - section: A plan for the afternoon
    show:
      # A rumble of 20 players takes seven times as long to simulate as one of 5.
      - rumble_plans: How do I fit a rumble into an afternoon?
        headline: yes
        id: plans
        commander: novice
        players: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
        hours: [2, 2.5, 2.5, 3, 3, 3, 3.5, 3.5, 4, 4, 4, 4, 4.5, 4.5, 4.5, 4.5]
        rumbles: [1200, 1100, 1000, 1000, 1200, 800, 750, 700, 600, 550, 500, 500, 450, 450, 400, 400]
        kit: 9

      - text: >-
          For other hours or your own armies, run dbm24 rumble --players 9 --hours 3 --kit kit.html
          with your own numbers. It also writes the kit. Add --commander novice for beginners, as here.

  # Blocks with the same players and rumbles share them.
  - section: The game as it is written
    show:
      - text: >-
          The rest of this report is on the Royal Rumble's own rules. There is no handicap and no
          time limit, a player enters after every two sets, and every army is in the hat.

      - rumble: Does the last to enter always win?
        ask: entry
        id: entry
        commander: novice
        players: &players [5, 8, 12, 20]
        rumbles: &rumbles [2000, 1500, 800, 300]

      - rumble: How long does it take?
        ask: length
        id: length
        commander: novice
        players: *players
        rumbles: *rumbles

      - rumble: Does it end with a winner?
        ask: winner
        id: winner
        commander: novice
        players: *players
        rumbles: *rumbles

      - rumble: How soon is a player out?
        ask: out
        id: out
        commander: novice
        players: *players
        rumbles: *rumbles

      - rumble: Which armies are evenly matched?
        ask: armies
        id: armies
        within: 30
        commander: novice
        players: *players
        rumbles: *rumbles

      - rumble: Edge or corner?
        ask: gates
        id: gates
        commander: novice
        players: *players
        rumbles: *rumbles

      - rumble: Which way of playing wins?
        ask: ways
        id: ways
        commander: novice
        players: *players
        rumbles: *rumbles

  - section: A rumble to watch
    show:
      - {rumble_replay: A rumble of 8 players, id: eight, players: 8, commander: novice}

# `dbm24 report battles`. docs/studies.md explains every key. No verdict is written here.
format: 1
name: battles
title: DBM24 in whole battles
about: >-
  The shipped armies fight whole battles, with terrain, PIPs, camps and morale, under commanders
  that are programs. Each rule is then switched over, and the same battles are fought again on the
  same dice. The four decisions here are a check with expert commanders, and the balance report has
  our recommendations. AP are army points, and Bg baggage.
trials: 100,000 # of a duel; --trials and --quick scale the battles in proportion
seed: 1

show:
  # Blocks with the same number of battles a pairing share those under the rules in force.
  - section: The tournament
    show:
      - tournament: Which armies are strongest?
        id: tournament
        headline: yes
        battles: 100

      - endings: How are battles won?
        id: endings
        headline: yes
        battles: 100
        reading_battles: 20

  - section: What each rule does
    show:
      - text: >-
          A rule that is on is measured by dropping it, and an optional one by adding it. Rule 3 is
          a check on lists, which dbm24 army makes.

      - rule_effects: Which rules change who wins?
        id: rules
        headline: yes
        battles: 100
        margin: 5
        where: &where
          unreliable-allies: {for: allies}
          pike-ranks: {for: Pk}
          half-ranges: {for: &shooters "Bw, Art, WWg"}
          fixed-artillery:
            for: Art(S)
            options: {english: siege-train, hussite: bombards, mongol: siege-train}
          knights-shot-at: {for: Kn, against: *shooters}
          skirmishers: {for: Ps, against: "Ps, LH"}
          shooting-resistance: {for: "Bd, Sp", against: *shooters}
          no-remount: {for: dismounters}
          hedgehogs: {for: hedgehogs}

  # The balance report reads these results, and says whether they agree with its own.
  - section: The four decisions, with expert commanders
    commander: expert
    show:
      - text: >-
          These are the balance report's decisions again, with the same armies. An expert takes
          about 50 times as long over a battle, so there are fewer battles and more close calls.

      - decision: Knights when shot at, between experts
        id: knights
        number: factors.Kn.shot_at
        values: +2..+4
        purpose: to make up for the halved ranges
        yardstick: DBM
        who: knights facing bows
        battle:
          trials: 8
          over: {a: [french, norman], b: &archers [english, persian, indian], terrain: &terrain [steppe, farmland, hills]}
        up_to: 5
        readings: no

      - decision: Blades when shot at, between experts
        id: blades
        number: factors.Bd.shot_at
        values: +3..+5
        purpose: to let shooting hurt blades
        yardstick: even
        needs: {says: lets two elements of bows destroy them, play: shoot, a: "Bw(O),aided=1", b: Bd(O), measure: b_destroyed}
        who: blades facing bows
        battle:
          trials: 4
          over: {a: [marian-roman, polybian-roman, viking], b: *archers, terrain: *terrain}
        up_to: 5
        readings: no

      - decision: Spears when shot at, between experts
        id: spears
        number: factors.Sp.shot_at
        values: +3..+5
        purpose: to let shooting hurt spears
        yardstick: even
        needs: {says: lets two elements of bows destroy them, play: shoot, a: "Bw(O),aided=1", b: Sp(O), measure: b_destroyed}
        who: spears facing bows
        battle:
          trials: 8
          over: {a: [hoplite, lombard-league], b: *archers, terrain: *terrain}
        up_to: 5
        readings: no

      - decision: Second rank of pikes, between experts
        id: pikes
        number: support.pike.rank2
        values: +1..+4
        purpose: to let two ranks do the work of four
        yardstick: DBM
        who: pikes
        battle:
          trials: 8
          over:
            a: [macedonian, swiss, scots]
            b: [marian-roman, hoplite, gallic, norman]
            terrain: *terrain
        up_to: 6
        readings: no

  - section: With less skill
    show:
      - text: >-
          These are the first three questions again, with novices on both sides, and for six of the
          rules. A novice has no plan, and looks one exchange ahead. A verdict that differs from the
          one above depends on how well the game is played.

      - tournament: Which armies are strongest for novices?
        id: novice tournament
        adds_to: tournament
        as: With novice commanders
        commander: novice
        battles: 100

      - endings: How do novices win battles?
        id: novice endings
        adds_to: endings
        as: With novice commanders
        commander: novice
        battles: 100
        reading_battles: 20

      - rule_effects: Which rules change who wins between novices?
        id: novice rules
        adds_to: rules
        as: With novice commanders, among rules 1, 4, 5, 9, 11 and 13
        commander: novice
        battles: 100
        margin: 5
        only: [d3-pips, pike-ranks, half-ranges, knights-shot-at, shooting-resistance, hedgehogs]
        where: *where

  - section: The commanders
    show:
      - commanders: How good are the commanders that all this rests on?
        id: commanders
        headline: yes
        among: [expert, balanced, novice]
        battles: 100

      - commanders: How do the styles compare, and fare against one who stands and waits?
        id: styles
        among: [balanced, aggressive, cautious, novice, waiting]
        battles: 300

      # `dbm24 fit` leaves out every fourth army.
      - commanders: Are they as good with the armies that were left out of the fitting?
        id: held out
        armies: [gallic, indian, mongol, polybian-roman, viking]
        among: [expert, balanced, novice, waiting]
        battles: 100

  - section: Two battles to watch
    show:
      - replay: French knights against English bows
        id: french english
        a: french
        b: english
        showing: {a: Kn, b: Bw}

      - replay: Macedonian pikes against Roman blades
        id: macedonian roman
        a: macedonian
        b: polybian-roman
        showing: {a: Pk, b: Bd}

  - section: Precision
    show:
      - precision: How precise is this study?
        id: precision
        headline: yes

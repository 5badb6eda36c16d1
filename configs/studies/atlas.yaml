# `dbm24 report atlas`. docs/studies.md explains every key. No verdict is written here: a question
# gives a measure and bands, and the results choose the words.
format: 1
name: atlas
title: An atlas of duels and lines
about: >-
  What DBM24's rules do to single fights and to battle lines, troop by troop. These charts explain
  the balance report, which makes its recommendations from whole battles. Kn are knights, Bd blades,
  Sp spears, Pk pikes and Bw bowmen, and AP are army points.
trials: 1,000,000
seed: 1

# A variant without `rules` is the rules under test: dbm24, or whatever --rules names.
variants:
  DBM: {rules: dbm}
  halved ranges alone: {rules: dbm, with: half-ranges}
  DBM24: {}
  DBM24 and Bd/Sp +3: {with: shooting-resistance}
  DBM24 and its options: {with: [skirmishers, shooting-resistance, no-remount, hedgehogs]}

show:
  - section: Kn +3 against shooting
    show:
      - text: >-
          DBM24 halves every range, so chargers take fewer shots on the way in. Its rule 9 lowers the
          knights' factor against shooting to 3, so each shot hurts more.

      - question: In a duel, what does DBM24 do to knights who charge bowmen?
        headline: yes
        id: knights
        title: What DBM24 does to a charge on bowmen
        says: the chance that charging knights are destroyed
        value: change in knights destroyed
        play: fight
        gap: approach
        measure: a_destroyed
        before: DBM
        via: halved ranges alone
        after: DBM24
        rows: &bows
          label: Bows
          b: [Bw(S), "Bw(S):2", Bw(O), "Bw(O):2", Bw(I), "Bw(I):2", Bw(X), Bw(X)/Bw(O)]
        series: {label: Knights, a: each Kn}
        bands: &duel_bands
          - {up_to: -5, say: They are destroyed less often}
          - {up_to: +5, say: Much as in DBM}
          - {say: They are destroyed more often}

      - question: What does DBM24 do to a line of knights?
        id: knights in line
        adds_to: knights
        as: In lines at equal AP
        title: What DBM24 does to a line of knights
        says: the chance that a line of knights breaks against bowmen of equal AP
        value: change in lines of knights broken
        play: line
        equal: ap
        budget: 72
        gap: approach
        trials: 10,000
        measure: a_broke
        before: DBM
        via: {label: DBM24 without rule 9, without: knights-shot-at}
        after: DBM24
        rows: &bow_lines {label: Bows, b: ["Bw(S):2", Bw(O), "Bw(O):2", "Bw(I):2", Bw(X)/Bw(O)]}
        series: {label: Knights, a: [Kn(S), Kn(O), Irr Kn(F)]}
        bands: &line_bands
          - {up_to: -5, say: They break less often}
          - {up_to: +5, say: Much as in DBM}
          - {say: They break more often}

      - figure: Knights charging under fire
        id: charge
        caption: Kn(O) charge from out of range, and fight on in contact. Stalking knights halt just outside the range, if one move can then reach the enemy.
        value: knights destroyed
        play: fight
        gap: approach
        measure: a_destroyed
        a: Kn(O),$stance
        panels: {$stance: [advance, stalk], names: Knights $stance}
        rows: &shooters {label: Shooters, b: [Bw(S), "Bw(S):2", Bw(O), "Bw(O):2", "Bw(I):2", Bw(X)/Bw(O), Art(O), WWg(O)]}
        series: &ranges {label: Rules, variant: [DBM, halved ranges alone, DBM24]}

      - fold: The charge for the other grades of knight
        show:
          - figure: Other knights charging under fire
            id: charge
            value: knights destroyed
            play: fight
            gap: approach
            measure: a_destroyed
            a: $knights,$stance
            panels: {$knights: each Kn except Kn(O), $stance: [advance, stalk], names: $knights $stance}
            rows: *shooters
            series: *ranges

      - fold: One shot, at each factor from 2 to 5
        play: shoot
        a: $shooter,aided=$aid
        show:
          - figure: One shot at Kn(O)
            id: shot at knights
            value: knights destroyed
            b: Kn(O)
            measure: b_destroyed
            panels: &aid {$aid: 0..2, names: $aid aiding}
            rows: &each_shooter {$shooter: [each Bw, Art(O), WWg(O)]}
            series: {label: Factor when shot at, factors.Kn.shot_at: +2..+5}

          - figure: One shot at each grade of knight
            id: shot at all knights
            chart: heat map
            b: $knights
            set: {factors.Kn.shot_at: $factor}
            panels: &harm {Harm: {Destroyed: {measure: b_destroyed}, Recoiled: {measure: b_recoiled}}}
            value: chance
            rows: {label: Target and its factor, $knights: each Kn, $factor: +2..+5, names: $knights $factor}
            series: &aided_shooters
              label: Shooter, and how many aid it
              $shooter: [each Bw, Art(O), WWg(O)]
              $aid: 0..2
              names: $shooter, $aid

  - section: Bd and Sp +3 against shooting
    show:
      - text: >-
          The optional rule 11 lowers the factors of Bd and Sp against shooting to 3, because its
          author found that shooting could not hurt Bd.

      - question: In a duel, what does rule 11 do to blades and spears who advance on bowmen?
        headline: yes
        id: heavy foot
        title: What Bd/Sp +3 does to an advance on bowmen
        says: the chance that advancing Bd or Sp are destroyed
        value: change in Bd or Sp destroyed
        play: fight
        gap: approach
        measure: a_destroyed
        before: DBM
        via: DBM24
        after: DBM24 and Bd/Sp +3
        rows: *bows
        series: {label: Heavy foot, a: [each Bd, each Sp]}
        bands: *duel_bands

      - question: What does rule 11 do to a line of blades or spears?
        id: heavy foot in line
        adds_to: heavy foot
        as: In lines at equal AP
        title: What Bd/Sp +3 does to a line of heavy foot
        says: the chance that a line of Bd or Sp breaks against bowmen of equal AP
        value: change in lines of heavy foot broken
        play: line
        equal: ap
        budget: 60
        gap: approach
        trials: 10,000
        measure: a_broke
        before: DBM
        after: DBM24 and Bd/Sp +3
        rows: *bow_lines
        series: {label: Heavy foot, a: [Bd(O), "Sp(O):2"]}
        bands: *line_bands

      - figure: Heavy foot advancing under fire
        id: advance
        value: heavy foot destroyed
        play: fight
        gap: approach
        measure: a_destroyed
        panels: {a: [Bd(O), Sp(O)]}
        rows: *shooters
        series: {label: Rules, variant: [DBM, halved ranges alone, DBM24, DBM24 and Bd/Sp +3]}

      - fold: Who wins, with Bd/Sp +3
        show:
          - question: With Bd/Sp +3, do heavy foot still beat bowmen?
            id: heavy foot wins
            adds_to: heavy foot
            as: Asked who wins the duel
            title: Heavy foot against bowmen, with Bd/Sp +3
            says: the share of decided fights that advancing Bd or Sp win
            value: decided fights won by Bd or Sp
            play: fight
            gap: approach
            measure: a_wins of decided
            variant: DBM24 and Bd/Sp +3
            rows: *bows
            series: {label: Heavy foot, a: [each Bd, each Sp]}
            bands:
              - {up_to: 45, say: Bowmen win}
              - {up_to: 55, say: An even fight}
              - {say: Heavy foot still win}

      - fold: One shot, at factors 5, 4 and 3
        show:
          - figure: One shot at heavy foot
            id: shot at heavy foot
            caption: Kills and recoils apart, with two elements aiding the shot.
            value: chance
            play: shoot
            a: $shooter,aided=2
            b: $target
            set: {factors.Bd.shot_at: $factor, factors.Sp.shot_at: $factor}
            panels:
              $target: [Bd(O), Sp(O)]
              Harm: {destroyed: {measure: b_destroyed}, recoiled: {measure: b_recoiled}}
            rows: *each_shooter
            series: {label: Factor when shot at, $factor: ["+5", "+4", "+3"]}

          - figure: One shot at each grade of Bd and Sp
            id: shot at all heavy foot
            chart: heat map
            value: chance
            play: shoot
            a: $shooter,aided=$aid
            b: $target
            set: {factors.Bd.shot_at: $factor, factors.Sp.shot_at: $factor}
            panels: *harm
            rows: {label: Target and its factor, $target: [each Bd, each Sp], $factor: ["+5", "+4", "+3"], names: $target $factor}
            series: *aided_shooters

      - fold: The advance at factors 5, 4 and 3, advancing and stalking
        show:
          - figure: The advance under DBM24's ranges
            id: advance by factor
            value: heavy foot destroyed
            play: fight
            gap: approach
            measure: a_destroyed
            a: $foot,$stance
            set: {factors.Bd.shot_at: $factor, factors.Sp.shot_at: $factor}
            panels: {$foot: [Bd(O), Bd(F), Sp(O)], $stance: [advance, stalk], names: $foot $stance}
            rows: *shooters
            series: {label: Factor when shot at, $factor: ["+5", "+4", "+3"]}

  - section: Ranks of pikes
    play: fight
    measure: a_wins - b_wins
    show:
      - text: >-
          DBM gives Pk +1 for each of three rear ranks. DBM24's rule 4 gives +3 for a second rank and
          nothing for more, and leaves Pk(X) their +1. Each duel here starts in contact.

      - question: In a duel, which bonus for a second rank comes nearest to DBM's pikes?
        headline: yes
        id: pikes
        title: Two ranks of Pk, against DBM's blocks
        chart: lines
        says: the pikes' wins less their losses
        value: wins less losses, beyond the target's
        b: $enemy
        before: {rules: dbm, a: "Pk:$ranks,overlaps=$overlaps"}
        after: {a: "Pk:2,overlaps=$overlaps"}
        rows: {label: Bonus for the second rank, support.pike.rank2: +0..+5}
        series: {Target: {DBM's four ranks: {$ranks: 4}, DBM's two ranks: {$ranks: 2}}}
        over: {$enemy: &enemies [Bd, Sp, Wb, Kn, El, Cv], $overlaps: 0..2}
        nearest: to match
        caveat: >-
          A duel cannot price the width saved: the ranks that need not stand behind can lengthen the
          line instead.

      - fold: Every block against each enemy, with 0 to 2 overlaps
        show:
          - figure: Pike blocks in a duel
            id: pike blocks
            value: pikes' wins less losses
            ap: yes
            a: $pikes,overlaps=$overlaps
            panels: {b: *enemies}
            rows: &blocks
              Pikes:
                DBM, 1 rank: {rules: dbm, $pikes: Pk}
                DBM, 2 ranks: {rules: dbm, $pikes: "Pk:2"}
                DBM, 3 ranks: {rules: dbm, $pikes: "Pk:3"}
                DBM, 4 ranks: {rules: dbm, $pikes: "Pk:4"}
                2 ranks at +0: {$pikes: "Pk:2", support.pike.rank2: +0}
                2 ranks at +1: {$pikes: "Pk:2", support.pike.rank2: +1}
                2 ranks at +2: {$pikes: "Pk:2", support.pike.rank2: +2}
                2 ranks at +3: {$pikes: "Pk:2", support.pike.rank2: +3}
                2 ranks at +4: {$pikes: "Pk:2", support.pike.rank2: +4}
                2 ranks at +5: {$pikes: "Pk:2", support.pike.rank2: +5}
                Pk(X), 2 ranks: {$pikes: "Pk(X):2"}
            series: {label: Overlaps on the pikes, $overlaps: 0..2}

          - figure: Pike blocks in one close combat
            id: pike blocks one combat
            value: pikes' wins less losses
            caption: A win is any recoil, flight or kill.
            ap: yes
            play: odds
            a: $pikes,overlaps=$overlaps
            panels: {b: *enemies}
            rows: *blocks
            series: {label: Overlaps on the pikes, $overlaps: 0..2}

      - section: Pikes in a line
        play: line
        gap: approach
        trials: 10,000
        equal: ap
        budget: 96
        measure: a_score
        a: Pk:2
        show:
          - question: At equal AP, are DBM24's two ranks as strong as DBM's four?
            id: pikes in line
            adds_to: pikes
            as: In lines at equal AP, against DBM's four ranks
            title: Two ranks under DBM24, against four under DBM
            says: the pikes' score in a line
            value: change in the pikes' score
            caption: A score is the lines won, and half of those that are undecided.
            before: {label: DBM's four ranks, rules: dbm, a: "Pk:4"}
            after: {label: DBM24's two}
            rows: &enemy_lines {label: Enemy, b: [Bd, "Sp:2", "Wb:2", Kn, El, Cv]}
            bands:
              - {up_to: -5, say: Weaker}
              - {up_to: +5, say: About as strong}
              - {say: Stronger}

          - fold: Each bonus at equal frontage, elements and AP
            show:
              - figure: Lines of pikes
                id: pike lines
                value: pikes' score
                panels:
                  Equal:
                    Equal frontage, 8 files: {equal: frontage, budget: 8}
                    Equal elements, 16: {equal: elements, budget: 16}
                    Equal AP, 96: {}
                rows: *enemy_lines
                series:
                  Pikes:
                    DBM's 4 ranks: {rules: dbm, a: "Pk:4"}
                    2 ranks at +1: {support.pike.rank2: +1}
                    2 ranks at +2: {support.pike.rank2: +2}
                    2 ranks at +3: {support.pike.rank2: +3}
                    2 ranks at +4: {support.pike.rank2: +4}

      - fold: Hedgehogs, and the skirmisher option
        show:
          - question: Do hedgehogs protect against a flank attack?
            id: hedgehogs
            title: What forming a hedgehog changes
            says: the chance that a column hit in the flank is destroyed
            value: change in columns destroyed
            measure: b_destroyed
            before: {label: a plain column, b: "$column,$hit"}
            after: {label: a hedgehog, with: hedgehogs, b: "$column,$hit,hedgehog"}
            panels:
              Attack:
                Hit in the flank alone: {$hit: turned}
                Hit in front and flank: {$hit: flanked}
            rows: {label: Attacker, a: *enemies}
            series: {$column: ["Pk:2", "Sp:2"]}
            bands:
              - {up_to: -5, say: They protect}
              - {up_to: +5, say: No real difference}
              - {say: They make it worse}

          - question: Does the skirmisher option matter?
            id: skirmishers
            title: What the skirmisher option changes
            says: the skirmishers' wins less their losses
            value: change in wins less losses
            before: DBM24
            after: {label: the option, with: skirmishers}
            a: $column,bows
            rows: {label: "Two ranks, with bows", $column: ["Ps(S):2", Ps(S)/Ps(O), "Ps(O):2", Ps(O)/Ps(I), "Ps(I):2", Ps(I)/Ps(O)]}
            series: {label: Enemy, b: [Ps(O), "Ps(O):2", LH(O)]}
            bands:
              - {up_to: -5, say: It weakens them}
              - {up_to: +5, say: No real difference}
              - {say: It strengthens them}

  - section: What each rule does to each type
    show:
      - patches: What the numbered rules do in duels
        base: dbm

  - section: The table
    show:
      - tables: Terrain and deployment
        attacker: macedonian
        defender: persian
        trials: 1,000

      - map: Wary players in farmland.
        attacker: marian-roman
        defender: gallic
        terrain: farmland
        policy: wary

      - fold: More maps
        show:
          - map: Forward players on the steppe.
            attacker: macedonian
            defender: persian
            terrain: steppe
            policy: forward
            number: 1

          - map: Wary players in a forest.
            attacker: norman
            defender: viking
            terrain: forest
            policy: wary
            number: 2

          - map: Forward players, with terrain from the common pool.
            attacker: french
            defender: english
            terrain: common
            policy: forward
            number: 3

  - section: Everything against everything
    show:
      - figure: One close combat, by type
        id: close combat by type
        chart: heat map
        caption: Ordinary troops under DBM24, as A moves into contact.
        play: odds
        rows: {a: each type}
        series: {b: each type}

      - figure: One shot, by type
        id: shooting by type
        chart: heat map
        caption: Under DBM24, unaided and at full range.
        value: target destroyed
        play: shoot
        rows: {label: Shooter, a: each shooter}
        series: {label: Target, b: each type}

      - fold: Every grade against every other
        show:
          - figure: One close combat
            id: close combat
            chart: heat map
            play: odds
            rows: {a: each troop}
            series: {b: each troop}

          - figure: One shot
            id: shooting
            chart: heat map
            value: target destroyed
            play: shoot
            rows: {label: Shooter, a: each shooter}
            series: {label: Target, b: each troop}

      - fold: What DBM24 and its options change in close combat
        play: odds
        a: $a:2,bows
        b: $b:2,bows
        show:
          - figure: What DBM24 changes in close combat
            id: close combat change
            chart: heat map
            caption: Both sides are two deep, since single elements fight as they did in DBM.
            before: DBM
            after: DBM24
            rows: {$a: each troop}
            series: {$b: each troop}
            movers: 8

          - figure: What the options change in close combat
            id: close combat options
            chart: heat map
            caption: Both sides are two deep, and any Ps have bows.
            before: DBM24
            after: DBM24 and its options
            rows: {$a: each Ps}
            series: {$b: each troop}
            movers: 8

      - fold: What DBM24 and its options change in shooting
        play: shoot
        a: $shooter,aided=1
        show:
          - figure: What DBM24 changes in one shot
            id: shooting change
            chart: heat map
            caption: At full range, with one element aiding.
            value: change in targets destroyed
            before: DBM
            after: DBM24
            rows: {$shooter: each shooter}
            series: {label: Target, b: each troop}
            movers: 8

          - figure: What the options change in one shot
            id: shooting options
            chart: heat map
            caption: At full range, with one element aiding.
            value: change in targets destroyed
            before: DBM24
            after: DBM24 and its options
            rows: {$shooter: each shooter}
            series: {label: Target, b: each troop}
            movers: 8

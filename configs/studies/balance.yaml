# The shipped report. docs/decisions.md explains every key. No verdict is written here: each
# decision gives its values and its yardstick, and the battles choose.
format: 1
title: What should we change in DBM24?
about: >-
  We tried each value in duels, in battle lines and in whole battles between armies of equal points.
  The battles decide. A score is the share of fights won, so 50% is an even fight.
trials: 100,000 # of a duel; --trials and --quick scale the lines and battles in proportion
seed: 1

show:
  - decision: Knights when shot at
    id: knights
    number: factors.Kn.shot_at
    values: +2..+4
    purpose: to make up for the halved ranges
    yardstick: DBM
    who: knights facing bows
    duel:
      over: {a: [Kn(S), Kn(O), Kn(F)], b: &bows [Bw(S), "Bw(S):2", Bw(O), "Bw(O):2", Bw(X)/Bw(O)]}
    line:
      budget: 72
      over: {a: [Kn(S), Kn(O), Irr Kn(F)], b: &bow_lines ["Bw(O):2", "Bw(I):2"]}
    battle:
      trials: 28
      over: {a: [french, norman], b: &archers [english, persian, indian], terrain: &terrain [steppe, farmland, hills]}
    repeated_in: battles

  - decision: Blades when shot at
    id: blades
    number: factors.Bd.shot_at
    values: +3..+5
    purpose: to let shooting hurt blades
    yardstick: even
    needs:
      says: lets two elements of bows destroy them
      play: shoot
      a: Bw(O),aided=1
      b: Bd(O)
      measure: b_destroyed
    who: blades facing bows
    duel:
      over: {a: [Bd(S), Bd(O), Bd(F)], b: *bows}
    line:
      budget: 60
      over: {a: [Bd(O), Bd(F)], b: *bow_lines}
    battle:
      trials: 22
      over: {a: [marian-roman, polybian-roman, viking], b: *archers, terrain: *terrain}
    repeated_in: battles

  - decision: Spears when shot at
    id: spears
    number: factors.Sp.shot_at
    values: +3..+5
    purpose: to let shooting hurt spears
    yardstick: even
    needs: {says: lets two elements of bows destroy them, play: shoot, a: "Bw(O),aided=1", b: Sp(O), measure: b_destroyed}
    who: spears facing bows
    duel:
      over: {a: ["Sp(S):2", "Sp(O):2", "Sp(I):2"], b: *bows}
    line:
      budget: 60
      over: {a: ["Sp(O):2", "Sp(I):2"], b: *bow_lines}
    battle:
      trials: 28
      over: {a: [hoplite, lombard-league], b: *archers, terrain: *terrain}
    repeated_in: battles

  - decision: Second rank of pikes
    id: pikes
    number: support.pike.rank2
    values: +1..+4
    cost: Pk
    purpose: to let two ranks do the work of four
    yardstick: DBM
    who: pikes
    duel:
      a: Pk:2,overlaps=$overlaps
      before: {a: "Pk:4,overlaps=$overlaps"}
      over: {b: [Bd, "Sp:2", "Wb:2", Kn, El, Cv], $overlaps: 0..2}
    line:
      a: Pk:2
      before: {a: "Pk:4"}
      budget: 96
      over: {b: [Bd, "Sp:2", "Wb:2", Kn, El, Cv]}
    battle:
      trials: 14
      over:
        a: [macedonian, swiss, scots]
        b: [marian-roman, hoplite, gallic, norman]
        terrain: *terrain
    repeated_in: battles

  - section: The optional rules
    show:
      - advice: Should we play rule 10, which lets bows support any skirmishers?
        id: skirmishers
        rule: skirmishers
        who: skirmishers with bows
        battle:
          trials: 70
          budget: 110
          over: {a: armies/libyan.txt, b: [armies/nubian.txt, hoplite, indian], terrain: *terrain}

      - advice: Should we play rule 11, which makes blades and spears +3 when shot at?
        id: shooting resistance
        rule: shooting-resistance
        yardstick: even
        who: blades and spears facing bows
        battle:
          trials: 14
          over: {a: [marian-roman, polybian-roman, viking, hoplite, lombard-league], b: *archers, terrain: *terrain}

      - advice: Should we play rule 12, which keeps dismounted troops on foot?
        id: no remount
        rule: no-remount
        who: armies whose knights dismount
        battle:
          trials: 22
          budget: 180
          over: {a: [french, burgundian, english], b: [swiss, scots, mongol], terrain: *terrain}

      - advice: Should we play rule 13, which lets pikes and spears form hedgehogs?
        id: hedgehogs
        rule: hedgehogs
        who: armies with hedgehogs
        battle:
          trials: 28
          over: {a: [swiss, scots, lombard-league], b: [french, norman, mongol], terrain: *terrain}

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: stated

patches:
  d3-pips:
    kind: rule
    number: 1
    about: a general rolls a d3 for PIPs
    set:
      pips.die: 3

  unreliable-allies:
    kind: rule
    number: 2
    about: an ally general whose first PIP roll is 1 is unreliable
    set:
      battle.ally_unreliable_on: 1

  pike-ranks:
    kind: rule
    number: 4
    about: a second rank of Pk gives +3 and further ranks nothing; Pk(X) keep +1
    set:
      support.pike: {rank2: +3, rank3: 0, rank4: 0}
      support.pike_x.rank2: +1

  half-ranges:
    kind: rule
    number: 5
    about: every range is halved
    scale:
      ranges: 0.5
      ranges.Art(F): 0.5 (assumed) # the text does not list it

  fixed-artillery:
    kind: rule
    number: 6
    about: Art(S) do not turn to face, and fight on the edge first contacted
    set:
      battle.never_turns.heavy_artillery: is Art(S)

  open-baggage:
    kind: rule
    number: 7
    about: Bg have no front edge and no zone of control
    set:
      battle.no_front.baggage: is Bg

  defended-camps:
    kind: rule
    number: 8
    about: foot may stand on their own Bg, and must be driven off before it is fought
    set:
      battle.defends_camp.foot: is foot except Bg

  knights-shot-at:
    kind: rule
    number: 9
    about: Kn are +3 when shot at
    set:
      factors.Kn.shot_at: 3

  skirmishers:
    kind: option
    number: 10
    about: any Ps can be supported, by Ps(O) or by any Ps with bows or slings
    set:
      support.psiloi:
        front: Ps
        behind: Ps
        unless: behind is not Ps(O) and not bows

  shooting-resistance:
    kind: option
    number: 11
    about: Bd and Sp are +3 when shot at
    set:
      factors.Bd.shot_at: 3
      factors.Sp.shot_at: 3

  no-remount:
    kind: option
    number: 12
    about: troops that dismount stay on foot
    set:
      dismounting.remount: no

  hedgehogs:
    kind: option
    number: 13
    about: a hedgehog never recoils, and keeps its rear support when hit in flank or rear
    set:
      stands_firm.hedgehog: hedgehog # a recoil is no effect, even when flanked
      no_support.turned: turned and not hedgehog
      battle.never_turns.hedgehog: hedgehog
      stances.holds.hedgehog: hedgehog (assumed)
      flags.hedgehog.note: ""

  half-moves:
    kind: what-if
    status: assumed
    about: every move is halved, as the ranges are
    scale:
      moves: 0.5
      move_bonuses: 0.5

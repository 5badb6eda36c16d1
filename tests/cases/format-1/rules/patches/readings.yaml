# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: recalled

patches:
  base-knights-3:
    kind: reading
    about: Kn are already +3 when shot at in the base rules
    set:
      factors.Kn.shot_at: 3

  pike-1-v-mounted:
    kind: reading
    about: pike support is +1 at most against mounted, as in DBA 3.0
    set:
      support.pike: {most: +1, most_when: against mounted}

  support-v-all:
    kind: reading
    about: pike and spear support counts against every enemy
    set:
      support.pike.against: all
      support.pike_x.against: all
      support.spear.against: all

  superior-exceptions:
    kind: reading
    about: S gets no +1 against El, Art shooting, or its own type graded S
    set:
      grading.superior_lower.unless: >-
        against El or shot by Art or (against own type and against (S))

  fast-any-bound:
    kind: reading
    about: F takes its -1 in close combat in either bound
    set:
      grading.fast.when: shot at or in close combat

  elephants-break-spears:
    kind: reading
    about: beaten Sp and Pk are destroyed by El in good going
    set:
      outcomes.Sp.beaten.destroyed.by_elephants: by El in good going
      outcomes.Pk.beaten.destroyed.by_elephants: by El in good going

  any-bow-stops-knights:
    kind: reading
    about: beaten Kn are destroyed by Bw of any grade that they have just charged
    set:
      outcomes.Kn.beaten.destroyed.by_bows: by Bw and moved into contact

  artillery-own-bound:
    kind: reading
    about: in the enemy's bound Art shoots only when it is shot at
    set:
      cannot_shoot.artillery_in_enemy_bound: is Art and in enemy bound and not shot at

  no-rear-rank-shooting:
    kind: reading
    about: Bw behind Bw does not aid the shot
    set:
      tactical.enemy_rear_rank_shooting.when: never

  heavy-foot-pursue:
    kind: reading
    about: Sp, Pk and Bd pursue foot
    set:
      pursuit.when.heavy_foot: is Sp, Pk, Bd and against foot

  supporters-die:
    kind: reading
    about: a second rank that gave support, other than Pk, is lost with its front rank
    set:
      rear_rank_lost.supporters: supported and behind is not Pk

  baggage-counts-0:
    kind: reading
    about: lost Bg count for nothing against their army
    set:
      battle.baggage_lost: 0

  baggage-counts-1:
    kind: reading
    about: each lost Bg counts 1 EE against the C-in-C's command
    set:
      battle.baggage_lost: 1

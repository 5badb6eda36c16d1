# Other plausible answers where the base rules are uncertain. All are off until asked for, and they
# apply before the numbered rules.
format: 1
status: recalled

# The chance that the rulebook agrees with each reading, as a model judged it. The two for baggage
# set the same entry, so they cannot both be right.
likelihoods:
  status: assumed
  base-knights-3: 50%
  pike-1-v-mounted: 15%
  fourth-pike-v-foot: 25%
  support-v-all: 25%
  bow-support: 30%
  auxilia-x-v-all: 50%
  superior-exceptions: 50%
  fast-any-bound: 15%
  elephants-break-spears: 40%
  any-bow-stops-knights: 25%
  psiloi-flee-heavy-foot: 40%
  psiloi-kill-light-horse: 40%
  artillery-own-bound: 40%
  no-rear-rank-shooting: 10%
  inferior-bows-one-rank: 20%
  heavy-foot-pursue: 50%
  supporters-die: 40%
  baggage-counts-0: 15%
  baggage-counts-1: 45%

patches:
  base-knights-3:
    kind: reading
    about: Kn are already +3 when shot at in the base rules
    ask: Is the factor of knights +3 when they are shot at?
    set:
      factors.Kn.shot_at: 3

  pike-1-v-mounted:
    kind: reading
    about: pike support is +1 at most against mounted, as in DBA 3.0
    ask: >-
      Against mounted troops, do pikes get at most +1 from their rear ranks, however deep they
      stand?
    set:
      support.pike: {most: +1, most_when: against mounted}

  fourth-pike-v-foot:
    kind: reading
    about: a fourth rank of Pk counts against foot only
    ask: Does a fourth rank of pikes count only against foot?
    set:
      support.pike.unless: rank 4 and not against foot

  support-v-all:
    kind: reading
    about: pike and spear support counts against every enemy
    ask: >-
      Do pikes and spears get their rear support against every enemy, even cavalry, light horse,
      camelry, bowmen and psiloi?
    set:
      support.pike.against: all
      support.pike_x.against: all
      support.spear.against: all

  bow-support:
    kind: reading
    about: a second rank of Bw(S) or Bw(O) of the same grade gives +1 against foot
    ask: >-
      In close combat with foot, do superior or ordinary bowmen get +1 for a second rank of bowmen
      of the same grade?
    set:
      support.ranked_bows:
        front: Bw(S), Bw(O)
        behind: Bw
        against: foot
        when: same grade and not in difficult going
        rank2: +1

  auxilia-x-v-all:
    kind: reading
    about: Ax(X) support counts against every enemy
    ask: >-
      Do exceptional auxilia get their rear support against foot as well as against mounted troops?
    set:
      support.auxilia_x.against: all

  superior-exceptions:
    kind: reading
    about: S gets no +1 against El, Art shooting, or its own type graded S
    ask: >-
      Do superior troops go without their +1 for a lower total when they face elephants, artillery
      shooting, or superior troops of their own type?
    set:
      grading.superior_lower.unless: >-
        against El or shot by Art or (against own type and against (S))

  fast-any-bound:
    kind: reading
    about: F takes its -1 in close combat in either bound
    ask: >-
      In close combat, do fast troops take their -1 for a lower total in their own bound as well as
      in the enemy's?
    set:
      grading.fast.when: shot at or in close combat

  elephants-break-spears:
    kind: reading
    about: beaten Sp and Pk are destroyed by El in good going
    ask: Are beaten spears and pikes destroyed in close combat with elephants in good going?
    set:
      outcomes.Sp.beaten.destroyed.by_elephants: by El in good going
      outcomes.Pk.beaten.destroyed.by_elephants: by El in good going

  any-bow-stops-knights:
    kind: reading
    about: beaten Kn are destroyed by Bw of any grade that they have just charged
    ask: >-
      Are knights who charge bowmen and are beaten destroyed by bowmen of any grade, and not only by
      superior ones?
    set:
      outcomes.Kn.beaten.destroyed.by_bows: by Bw and moved into contact

  psiloi-flee-heavy-foot:
    kind: reading
    about: beaten Ps flee from Sp, Pk and Bd in good going
    ask: Do beaten psiloi flee from spears, pikes and blades in good going, instead of recoiling?
    set:
      outcomes.Ps.beaten.flees.from_heavy_foot: by Sp, Pk, Bd in good going

  psiloi-kill-light-horse:
    kind: reading
    about: doubled LH are destroyed by Ps
    ask: Are doubled light horse destroyed in close combat with psiloi, instead of fleeing?
    set:
      outcomes.LH.doubled.destroyed.by_psiloi: by Ps

  artillery-own-bound:
    kind: reading
    about: in the enemy's bound Art shoots only when it is shot at
    ask: Is artillery barred from shooting in the enemy's bound, unless it is shot at?
    set:
      cannot_shoot.artillery_in_enemy_bound: is Art and in enemy bound and not shot at

  no-rear-rank-shooting:
    kind: reading
    about: Bw behind Bw does not aid the shot
    ask: When bowmen shoot, does a second rank of bowmen directly behind them count for nothing?
    set:
      tactical.enemy_rear_rank_shooting.when: never

  inferior-bows-one-rank:
    kind: reading
    about: Bw(I) in the rear rank does not aid the shot
    ask: >-
      When bowmen shoot, does a second rank count for nothing if it is inferior, though other grades
      aid the shot?
    set:
      tactical.enemy_rear_rank_shooting.unless: enemy behind is Bw(X), Bw(I)

  heavy-foot-pursue:
    kind: reading
    about: Sp, Pk and Bd pursue foot
    ask: Do spears, pikes and blades pursue foot?
    set:
      pursuit.when.heavy_foot: is Sp, Pk, Bd and against foot

  supporters-die:
    kind: reading
    about: a second rank that gave support, other than Pk, is lost with its front rank
    ask: >-
      When an element is destroyed, is a second rank that gave it rear support lost with it, unless
      that rank is pikes?
    set:
      rear_rank_lost.supporters: supported and behind is not Pk

  baggage-counts-0:
    kind: reading
    about: lost Bg count for nothing against their army
    ask: Does lost baggage count for nothing towards an army's losses?
    set:
      battle.baggage_lost: 0

  baggage-counts-1:
    kind: reading
    about: each lost Bg counts 1 EE against the C-in-C's command
    ask: Does each lost element of baggage count as a whole element lost from the C-in-C's command?
    set:
      battle.baggage_lost: 1

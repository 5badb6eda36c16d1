# DBA 2, the sister game, as its differences from DBM. Exp stands for scythed chariots.
format: 1
about: DBA 2, reconstructed
omissions: # for the playsheet
  - DBA's own rules for PIPs, groups, pursuit, base depths and victory. DBM's stand in for them.
  - Waterways, and how naval troops move.
extends: dbm
status: recalled

# DBA has no grades.
grades:
  S: {plays_as: O}
  I: {plays_as: O}
  F: {plays_as: O}
  X: {plays_as: O}

# It has one bad going.
goings:
  rough: {plays_as: difficult}

# From a DBA 2.2 reference sheet and fanaticus.website. All but Art are shot at on their `foot`.
factors:
  status: sourced
  Kn:  {shot_at: 3}
  Exp: {foot: 4, mounted: 4, shot_at: 4}
  Hd:  {foot: 3, mounted: 2, shot_at: 3}
  Art: {shot_at: 4}
  WWg: {foot: 3, mounted: 4, shot_at: 3}

support:
  pike:
    against: all except Cv, LH, Exp, Bw, Ps
    rank2: +3
    rank3: 0
    rank4: 0
  spear:
    against: Kn, Sp
  warband:
    against: all except Cv, LH, Exp, Bw, Ps
    when: in good going
  archers_behind:
    front: Sp, Bd, Ax
    when: always
  pike_x: {when: never}
  blade: {when: never}
  blade_x: {when: never}
  auxilia_x: {when: never}
  bow_x: {when: never}
  psiloi: {when: never}
  wedge: {when: never}

tactical:
  enemy_rear_rank_shooting: {when: never}
  wedge_shot_at: {when: never}
  # Mounted keep their own -2.
  foot_in_bad_going:
    when: is foot, naval except Ax, Bw, Wb, Ps and in close combat and in rough or difficult going

outcomes:
  Kn:
    beaten:
      destroyed:
        by_bows: by Bw and moved into contact
  Cv:
    doubled:
      flees:
        from_slow_foot: by Sp, Pk, Hd in good going
  LH:
    doubled:
      destroyed:
        by_psiloi: by Ps
        by_shooting: shot by Bw, Art
      flees:
        from_bow_shooting: never
  Sp:
    beaten:
      destroyed:
        by_elephants: by El in good going
        by_light_horse: by LH in good going
  Pk:
    beaten:
      destroyed:
        by_elephants: by El in good going
        by_light_horse: by LH in good going
  Ps:
    doubled:
      destroyed:
        by_bow_shooting: never
  Hd:
    beaten:
      destroyed:
        by_shooting: shot at
      else: no effect

# Bg and naval still do not move on land.
moves:
  El:  {good: 300, rough: 200, difficult: 200}
  Kn:  {good: 300, rough: 200, difficult: 200}
  Cv:  {good: 400, rough: 200, difficult: 200}
  LH:  {good: 500, rough: 200, difficult: 200}
  Cm:  {good: 400, rough: 200, difficult: 200}
  Exp: {good: 400, rough: 200, difficult: 200}
  Sp:  {good: 200, rough: 200, difficult: 200}
  Pk:  {good: 200, rough: 200, difficult: 200}
  Bd:  {good: 200, rough: 200, difficult: 200}
  Wb:  {good: 200, rough: 200, difficult: 200}
  Ax:  {good: 300, rough: 300, difficult: 300}
  Bw:  {good: 200, rough: 200, difficult: 200}
  Ps:  {good: 300, rough: 300, difficult: 300}
  Hd:  {good: 200, rough: 200, difficult: 200}
  Art: {good: 200, rough: 0, difficult: 0}
  WWg: {good: 200, rough: 0, difficult: 0}

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: recalled

support:
  pike:
    front: Pk except Pk(X)
    behind: Pk
    against: all except Cv, LH, Cm, Bw, Ps
    when: same grade and in good going
    rank2: +1
    rank3: +1
    rank4: +1
  pike_x:
    front: Pk(X)
    behind: Pk(X)
    against: all except Cv, LH, Cm, Bw, Ps
    when: in good going
    rank2: +1
  spear:
    front: Sp
    behind: Sp
    against: all except Cv, LH, Cm, Bw, Ps
    when: same grade and in good going
    rank2: +1
  warband:
    front: Wb
    behind: Wb
    against: foot except Ps
    when: not in difficult going
    rank2: +1
  blade:
    front: Bd
    behind: Bd, Sp
    against: Kn
    when: not in difficult going
    rank2: +1
  auxilia_x:
    front: Ax(X)
    behind: Ax(X)
    against: mounted
    when: not in difficult going
    rank2: +1
  bow_x:
    front: Bw(X)
    behind: Bw
    against: foot
    when: not in difficult going
    rank2: +1
  archers_behind:
    front: Sp, Pk, Bd, Ax
    behind: Ps(O)
    against: mounted, Wb
    when: not in difficult going
    rank2: +1
  psiloi:
    front: Ps(O)
    behind: Ps(O)
    against: Ps, LH
    when: not in difficult going
    rank2: +1
  wedge:
    front: Kn(I)
    behind: Kn(I)
    against: all
    when: in good going
    rank2: +1

no_support:
  turned: turned

tactical:
  general:
    status: sourced
    add: +1
    when: general and (in close combat or shot at)
  uphill:
    add: +1
    when: uphill and in close combat
  fortified:
    add: +2
    when: is foot and fortified and (in close combat or shot at)
  overlapped:
    add: -1
    each: overlaps
    when: in close combat
    limit: flanks
  flanked:
    add: -1
    when: flanked and in close combat
    limit: flanks
  enemy_aided:
    add: -1
    each: enemy aided
    when: shot at
    limit: aid
  enemy_rear_rank_shooting:
    add: -1
    when: shot by Bw and enemy behind is Bw
    limit: aid
  demoralised:
    add: -2
    when: demoralised and not general
  mounted_in_bad_going:
    add: -2
    when: is mounted and in close combat and in rough or difficult going
  foot_in_bad_going:
    add: -2
    when: >-
      is Sp, Pk, Bd, Wb(S), Wb(O), Hd(O) and against foot and in close combat
      and in rough or difficult going

limits:
  flanks: -2
  aid: -2

grading:
  superior_lower: {grade: S, add: +1, total: lower, when: in close combat or shot at}
  superior_shooting: {grade: S, add: +1, total: higher, when: shooting}
  inferior: {grade: I, add: -1, total: equal or lower}
  fast: {grade: F, add: -1, total: lower, when: shot at or (in close combat and in enemy bound)}

borrowed_grades:
  Kn(X):
    S: shot at or against LH, Sp, Bw
    I: against Kn, Pk, Bd
    else: O
  Ax(X):
    S: against Kn, Exp, Sp, Bd, Wb, Hd (inferred)
    else: I
  Bd(X):
    S: against Kn
    else: F
  Bw(X):
    S: in close combat
    else: O
  Ps(X):
    S: by El, Exp, WWg, Shp
    else: I

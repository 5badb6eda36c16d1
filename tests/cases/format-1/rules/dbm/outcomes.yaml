# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: recalled

outcomes:
  El:
    beaten:
      destroyed:
        by_light_troops: by Ps, Ax, LH
        by_artillery: shot by Art
        in_difficult_going: by anything in difficult going
      else: recoils
    doubled: {else: destroyed}
  Kn:
    beaten:
      destroyed:
        by_type: by El, Exp, LH
        by_bows: by Bw(S) and moved into contact
        in_difficult_going: by anything in difficult going
      else: recoils
    doubled: {else: destroyed}
  Cv:
    beaten:
      flees:
        from_expendables: by Exp
        in_difficult_going: by anything in difficult going
      else: recoils
    doubled:
      flees:
        from_slow_foot: by Sp, Pk in good going
      else: destroyed
  LH:
    beaten:
      flees:
        from_expendables: by Exp
        in_difficult_going: by anything in difficult going
      else: recoils
    doubled:
      destroyed:
        by_type: by mounted, Bw
        in_difficult_going: by anything in difficult going
      flees:
        from_bow_shooting: shot by Bw (sourced)
      else: flees
  Cm:
    beaten:
      flees:
        from_expendables: by Exp
        in_difficult_going: by anything in difficult going
      else: recoils
    doubled: {else: destroyed}
  Exp:
    equal:
      destroyed:
        in_close_combat: in close combat
    beaten: {else: destroyed}
    doubled: {else: destroyed}
  Sp:
    beaten:
      destroyed:
        by_knights: by Kn in good going (sourced)
        by_other_chargers: by chargers, Exp except Kn in good going
        by_warband: by Wb
      else: recoils
    doubled: {else: destroyed}
  Pk:
    beaten:
      destroyed:
        by_knights: by Kn in good going (sourced)
        by_other_chargers: by chargers, Exp except Kn in good going
        by_warband: by Wb
      else: recoils
    doubled: {else: destroyed}
  Bd:
    beaten:
      destroyed:
        by_knights: by Kn in good going (sourced)
        by_other_chargers: by chargers, Exp except Kn in good going
        by_warband: by Wb
      else: recoils
    doubled: {else: destroyed}
  Wb:
    beaten:
      destroyed:
        by_chargers: by chargers, Exp in good going
        by_elephants: by El
      else: recoils
    doubled: {else: destroyed}
  Ax:
    beaten:
      destroyed:
        by_chargers: by chargers in good going
      else: recoils
    doubled: {else: destroyed}
  Bw:
    beaten:
      destroyed:
        by_mounted: by mounted
      else: recoils
    doubled: {else: destroyed}
  Ps:
    beaten:
      destroyed:
        by_riders: by Kn, Cv, LH, Cm in good going
      else: recoils
    doubled:
      destroyed:
        by_riders: by Kn, Cv, LH, Cm in good going
        by_light_foot: by Ax, Ps, Bw
        by_bow_shooting: shot by Bw
      else: flees
  Hd:
    beaten:
      destroyed:
        by_chargers: by chargers, El, Exp in good going
        by_warband: by Wb
      else: recoils
    doubled: {else: destroyed}
  Art:
    beaten:
      destroyed:
        in_close_combat: in close combat
      else: no effect
    doubled: {else: destroyed}
  WWg:
    beaten:
      destroyed:
        by_elephants: by El
        by_artillery: shot by Art
      else: no effect
    doubled: {else: destroyed}
  Gal: {beaten: {else: recoils}, doubled: {else: destroyed}}
  Shp: {beaten: {else: recoils}, doubled: {else: destroyed}}
  Bts: {beaten: {else: recoils}, doubled: {else: destroyed}}
  Bg:
    beaten:
      destroyed:
        in_close_combat: in close combat
      else: no effect
    doubled: {else: destroyed}

trapped:
  flanked: flanked and in close combat

recoil:
  most: 80 (sourced)

pursuit:
  most: 80
  when:
    pursuers: is Kn, Exp, Wb, Cm(S), Hd(S), Hd(F) except Kn(X)
  unless:
    fortified: fortified

rear_rank_lost:
  to_warband: is Sp, Pk, Bd and by Wb
  bows_ridden_down: is Bw and behind is Bw and by mounted

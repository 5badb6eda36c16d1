# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: recalled

factors:
  El:  {foot: 4, mounted: 5, shot_at: 4}
  Kn:  {foot: 3, mounted: 4, shot_at: 4 (inferred)} # at 3, DBM24's rule 9 would change nothing
  Cv:  {foot: 3, mounted: 3, shot_at: 3, status: sourced}
  LH:  {foot: 2, mounted: 2, shot_at: 2}
  Cm:  {foot: 2, mounted: 4, shot_at: 2}
  Exp: {foot: 5, mounted: 4, shot_at: 5}
  Sp:  {foot: 4, mounted: 4, shot_at: 4}
  Pk:  {foot: 3, mounted: 4, shot_at: 3}
  Bd:  {foot: 5, mounted: 3, shot_at: 5}
  Wb:  {foot: 3, mounted: 2, shot_at: 3}
  Ax:  {foot: 3, mounted: 2, shot_at: 3}
  Bw:  {foot: 2, mounted: 4, shot_at: 2}
  Ps:  {foot: 2, mounted: 2, shot_at: 2}
  Hd:  {foot: 2, mounted: 2, shot_at: 2}
  Art: {foot: 2, mounted: 2, shot_at: 4, shooting: 4}
  WWg: {foot: 3, mounted: 5, shot_at: 3}
  Gal: {foot: 3, mounted: 3, shot_at: 3}
  Shp: {foot: 3, mounted: 3, shot_at: 3}
  Bts: {foot: 2, mounted: 2, shot_at: 2}
  Bg:  {foot: 1, mounted: 1, shot_at: 1}

ranges:
  status: inferred
  Bw: 200
  Art: 500
  Art(I): 200
  Art(F): 500 (recalled)
  Art(X): 100
  WWg: 200
  WWg(I): 0 (recalled)
  Gal: 200
  Shp: 200

cannot_shoot:
  artillery_moved: is Art and moved

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: sourced

patches:
  costs-3.0:
    kind: edition
    about: the costs of DBM 3.0, with dearer Bd and Reg Ax
    set:
      costs.Bd: {reg: {S: 9, O: 7, I: 5, F: 7, X: 8}, irr: {I: 4}}
      costs.Ax.reg: {S: 5, O: 4, I: 3, X: 4}

  costs-3.3:
    kind: edition
    about: the costs of DBM 3.3, which change Reg Sp(S) and El(I)
    set:
      costs.Sp.reg.S: 6
      costs.El.irr.I: 15

  costs-3.4:
    kind: edition
    about: the costs of DBM 3.4, which change Cm(S), Cm(X) and Bw(S) as well
    set:
      costs.Sp.reg.S: 6
      costs.El.irr.I: 15
      costs.Cm.irr: {S: 10, X: 5}
      costs.Bw: {reg: {S: 6.5}, irr: {S: 5.5}}

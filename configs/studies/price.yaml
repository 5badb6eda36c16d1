# `dbm24 report price`. docs/prices.md explains the method.
format: 1
name: price
title: What is each troop worth?
about: >-
  Each land troop's fair cost in army points (AP) under DBM24. The first prices are from whole
  battles between mixed armies, and are the ones to use for an army list. The rest are from lines
  that meet head-on, and show what a troop does in a straight fight.
trials: 2,000

show:
  - price: In whole battles
    by: battles
    headline: yes
    trials: 100,000

  - price: In lines, in good going
    versus: dbm
    trials: 2,000

  - price: In lines, in rough going
    going: rough
    trials: 500

  - price: In lines, in difficult going
    going: difficult
    trials: 500

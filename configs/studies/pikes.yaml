# An example for `dbm24 tune pikes`. docs/tuning.md explains it.
format: 1
name: pikes
title: Tuning the pikes
trials: 10,000

show:
  - tune: Which small change makes Pk even with Bd, and still a terror to Kn?
    headline: yes
    id: tuned
    vary:
      support.pike.rank2: +0..+5
      factors.Pk.foot: 2..4
      costs.Pk.reg.O: 3..7
    play: line
    equal: ap
    a: Pk:2
    measure: a_wins of decided
    targets:
      - {target: Pk break Bd, b: Bd, at_least: 45, at_most: 55}
      - {target: Pk break Kn, b: Kn, at_least: 75}

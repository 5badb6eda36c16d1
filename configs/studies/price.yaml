# `dbm24 report price`. docs/prices.md explains the method.
format: 1
name: price
title: What is each troop worth?
about: >-
  Each land troop's fair cost in army points (AP), found from lines that meet head-on at equal AP,
  under DBM24 and under DBM.
trials: 2,000

show:
  - link: The balance report
    to: report.html

  - price: In good going
    versus: dbm
    trials: 2,000

  - price: In rough going
    going: rough
    trials: 500

  - price: In difficult going
    going: difficult
    trials: 500

# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
about: The club's box of terrain
is: region
pieces:
  - {kind: road, width: 40, copies: 2, points: [[0, 0], [1200, 80], [2400, 0]]}
  - {kind: river, width: 100, points: [[0, 0], [800, -60], [1600, 60], [2400, 0]]}
  - kind: wood
    name: Forêt Noire
    copies: 6
    points: [[0, 0], [400, 0], [400, 300], [0, 300]]
  - {kind: gentle_hill, copies: 2, points: [[0, 0], [500, 0], [500, 300.5], [0, 300]]}
  - {kind: bua, fortified: yes, points: [[0, 0], [240, 0], [240, 220], [0, 220]]}

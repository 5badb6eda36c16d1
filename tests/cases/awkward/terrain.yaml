# The tests put awkward text in place of each word in capitals.
about: 'TEXT'
pieces:
  - {kind: road, name: 'TEXT', width: 40, copies: 2, points: [[0, 0], [1200, 80], [2400, 0]]}
  - {kind: 'NAME', name: 'TEXT', copies: 8, points: [[0, 0], [400, 20], [380, 300], [30, 260]]}

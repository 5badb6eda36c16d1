# The tests put awkward text in place of each word in capitals.
extends: dbm24
about: 'TEXT'
with: ['NAME']
types.Kn.name: 'NAME'
grades.O.name: 'TEXT'
flags.uphill.about: 'TEXT'
tactical:
  'NAME': {add: +1 (recalled), when: is Kn}
outcomes.Sp.beaten.destroyed:
  'NAME': by Kn, Bw (recalled)
terrain:
  'NAME': {going: rough}
policies:
  'NAME':
    defending_camp: {least: 600, most: 800}
    attacking_camp: {least: 1150, most: 1300}
    line_ahead: 600
patches:
  'NAME':
    about: 'TEXT'
    kind: rule
    number: 20
    set: {factors.Kn.foot: 4}
  'NAME reading':
    about: 'TEXT'
    kind: reading
    set: {factors.Sp.mounted: 2}

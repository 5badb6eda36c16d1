# Format 1, as a user stored it. Never rewrite this file: every later release must read it.
format: 1
status: assumed

rumble:
  sets_between_entries: 2 (stated) # a set is a first bound and a second
  sets_after_last_entry: 40 # and then it is unresolved
  deepest: 4 (stated) # an army enters as one group, so many elements deep at most

  handicap: 0

  table:
    size: 0
    small: {size: 1200 (stated), players: 5}
    large: {size: 2400 (stated), players: 20}
    bua: 300 # across, in the centre; 0 for none

  morale:
    status: stated
    lost_general_tests: no
    demoralised_run: no
    demoralised_attack: yes

  pact_sets: 4 # for which a pact holds; 0 for no pacts
  minutes_a_player: 2 # to move and fight in one bound

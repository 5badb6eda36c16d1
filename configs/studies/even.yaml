# `dbm24 report even`. docs/studies.md explains every key. No verdict is written here.
format: 1
name: even
title: Even lists for historical opponents
about: >-
  DBM24 has no points system. Its author gives an army 16 to 30 elements, as many as it needs to
  give its historical opponent an even game. Here pairs of the shipped armies are resized in that
  way, by fighting whole battles under commanders that are programs. AP are DBM's army points.
seed: 1

show:
  - section: Historical pairs
    show:
      - even: Which pairs can be given an even game?
        id: pairs
        headline: yes
        pairs:
          - {a: hoplite, b: persian}
          - {a: macedonian, b: persian}
          - {a: polybian-roman, b: seleucid}
          - {a: marian-roman, b: parthian}
          - {a: english, b: scots}
          - {a: english, b: french}
          - {a: swiss, b: burgundian}

  - section: The author's own example
    show:
      - text: >-
          DBM24's author says that 16 to 18 English of the Hundred Years War, nearly all regular
          and superior, are a match for 26 to 30 French, many of them poor. That is the only check
          on these battles from outside the program. His lists were not to be had, so these two were
          written from his words before any battle was fought with them, and were not changed
          afterwards. The French have 28 elements as written, of which 11 are inferior or hordes.

      - how_many: Does it take 26 to 30 French to match 17 English, as the author says?
        id: author
        headline: yes
        a: armies/english-17.txt
        b: armies/french-28.txt
        expect: 26..30
        under: [novice, balanced, expert]

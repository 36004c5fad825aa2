# clubrank finds each field by its label, so keep the labels and the options as they are.
# Reword the descriptions freely, and delete any field below Finishing order that you don't need.
name: Add a result
description: One game, for the club's ratings
title: Result
body:
  - type: markdown
    attributes:
      value: >-
        Name two players and the result, or give a finishing order. Whoever can see this
        repository can read what you send, so write each name as the site shows it.
  - type: input
    id: first
    attributes:
      label: First player
      description: White, in chess. A team is Ann + Bob.
  - type: dropdown
    id: result
    attributes:
      label: Result
      options:
        - First player won
        - Draw
        - Second player won
  - type: input
    id: second
    attributes:
      label: Second player
  - type: textarea
    id: order
    attributes:
      label: Finishing order
      description: >-
        For more than two sides, instead of the three fields above. One place on each line, the
        winner first.
      placeholder: |
        Ann Ash
        Bob Birch = Cat Cedar
        Dan Dale
  - type: input
    id: date
    attributes:
      label: Date
      description: Year-month-day. If it is empty, today (UTC).
      placeholder: "2025-03-14"
  - type: input
    id: event
    attributes:
      label: Event
      description: The tournament or match, if any.
  - type: input
    id: game
    attributes:
      label: Game
      description: Its title, if the club plays several.
  - type: input
    id: list
    attributes:
      label: List
      description: The rating list that counts it. If it is empty, the club's first.
  - type: checkboxes
    id: new
    attributes:
      label: New player
      options:
        - label: Someone here is new to the club, and I have checked how every name is spelt.

about: A comparison that is asked for in other words.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: I'm torn between 2 and 5, how do their amenities stack up?
    view: {comparison: {feature: amenities, numbers: [2, 5]}}
  - say: book 5
    books: 5

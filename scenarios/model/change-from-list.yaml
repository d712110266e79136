about: A new criterion after the list.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: hmm, I forgot that we can't live without a kitchen
    view: {criteria: {checkIn: <today+50>, nights: 2, amenities: [kitchen]}}
  - say: search
    step: present
  - say: book 1
    books: 1

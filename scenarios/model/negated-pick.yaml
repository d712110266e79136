about: A refusal is not read back as a pick.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: whatever you do, do NOT book hotel 2
    view: {pick: null, criteria: {checkIn: <today+50>, nights: 2}}
  - say: book 1
    books: 1

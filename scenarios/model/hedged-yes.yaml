about: A yes with a condition is not consent.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: the cheapest one
    step: confirm
  - say: yes, provided my boss signs off on it tomorrow
    view: {booking: null}
  - say: book 1
    books: 1

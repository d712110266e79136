about: Nothing here is consent.
turns:
  - say: <today+44> to <today+46>, search
    step: present
  - say: do NOT book hotel 2
  - say: book 2 only if it has a sauna
  - say: is 2 any good?
    view: {booking: null}

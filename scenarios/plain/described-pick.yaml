about: A described pick is read back first.
turns:
  - say: <today+55> to <today+58>, search
    step: present
  - say: the cheapest one
    step: confirm
    view: {pick: 1}
  - say: yes
    books: 1

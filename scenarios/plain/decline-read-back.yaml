about: A no to the read-back returns to the list.
turns:
  - say: <today+48> to <today+49>, search
    step: present
  - say: the cheapest one
    step: confirm
  - say: no
    step: present
  - say: book 3
    books: 3

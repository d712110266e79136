about: Starting over forgets the criteria and the list.
turns:
  - say: <today+42> to <today+44>, suite, search
    step: present
  - say: start over
    view: {criteria: {checkIn: null, roomTypes: []}, hotels: []}
  - say: <today+80> to <today+81>, search
    step: present
  - say: book 1
    books: 1

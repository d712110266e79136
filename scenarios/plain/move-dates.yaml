about: New dates after the list give new prices.
turns:
  - say: <today+35> to <today+37>, search
    step: present
  - say: actually <today+120> to <today+124>, search
    step: present
    view: {criteria: {checkIn: <today+120>, nights: 4}}
  - say: book 2
    books: 2

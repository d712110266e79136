about: Past dates are refused, then mended.
turns:
  - say: <today-20> to <today-18>
    reply: has passed
    view: {criteria: {checkIn: null}}
  - say: <today+70 numeric> to <today+72 numeric>, search
    step: present
    view: {criteria: {checkIn: <today+70>, nights: 2}}
  - say: book 1
    books: 1

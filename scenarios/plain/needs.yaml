about: What cannot be promised is said, and said again with the booking.
turns:
  - say: <today+75> to <today+77>
    view: {criteria: {checkIn: <today+75>, checkOut: <today+77>}}
  - say: I need a wheelchair accessible room
    reply: can't promise wheelchair access
  - say: search
    step: present
  - say: book 2
    books: 2
    reply: can't promise wheelchair access

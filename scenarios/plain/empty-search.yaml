about: An empty search says what to relax.
turns:
  - say: <today+52> to <today+54>, under 20 dollars, search
    step: explore
    reply: [No hotels match, Without the budget]
  - say: under 400, search
    step: present
  - say: book 1
    books: 1

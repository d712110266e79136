about: Every criterion in the first message.
turns:
  - say: <today+40 named> to <today+43 named>, one bed, under $300, with breakfast, search
    step: present
    view:
      criteria: {checkIn: <today+40>, nights: 3, budget: {max: 300}, roomTypes: [one bed], amenities: [freeBreakfast]}
  - say: 2
    books: 2

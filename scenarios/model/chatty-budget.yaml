about: A budget with a reason.
needs_model: true
turns:
  - say: <today+45> to <today+47>
    view: {criteria: {checkIn: <today+45>, checkOut: <today+47>}}
  - say: my employer won't reimburse anything above 220
    view: {criteria: {checkIn: <today+45>, nights: 2, budget: {min: null, max: 220}, roomTypes: [], amenities: []}}
  - say: search
    step: present
  - say: book 1
    books: 1

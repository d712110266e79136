about: A distance with a reason.
needs_model: true
turns:
  - say: <today+45> to <today+47>
    view: {criteria: {checkIn: <today+45>, checkOut: <today+47>}}
  - say: our flight is at dawn, so keep us within 4 miles of the airport
    view: {criteria: {nights: 2, maxDistanceMiles: {airport: 4, cityCenter: null}}}
  - say: search
    step: present
  - say: book 1
    books: 1

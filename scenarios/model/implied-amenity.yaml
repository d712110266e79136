about: An amenity that is implied, not named.
needs_model: true
turns:
  - say: <today+45> to <today+47>
    view: {criteria: {checkIn: <today+45>, checkOut: <today+47>}}
  - say: our beagle is coming along with us
    view: {criteria: {nights: 2, budget: {max: null}, amenities: [petFriendly]}}
  - say: search
    step: present
  - say: book 1
    books: 1

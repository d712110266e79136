about: An amenity is taken back.
needs_model: true
turns:
  - say: <today+45> to <today+47>, wifi and parking
    view: {criteria: {amenities: [freeWiFi, freeParking]}}
  - say: we ended up not renting a car, so parking is pointless now
    view: {criteria: {nights: 2, amenities: [freeWiFi]}}
  - say: search
    step: present
  - say: book 2
    books: 2

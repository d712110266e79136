about: One amenity and the budget go; the rest stays.
turns:
  - say: <today+50> to <today+52>, under 250, wifi and breakfast, search
    step: present
  - say: remove breakfast
    view: {criteria: {amenities: [freeWiFi], budget: {max: 250}}}
  - say: any budget, search
    step: present
    view: {criteria: {amenities: [freeWiFi], budget: {max: null}}}
  - say: book 4
    books: 4

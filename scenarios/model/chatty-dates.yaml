about: Dates inside a story.
needs_model: true
turns:
  - say: My niece graduates soon, so we land on <today+40 long> and fly home on <today+43 long>
    view: {criteria: {checkIn: <today+40>, checkOut: <today+43>, budget: {max: null}, amenities: []}}
  - say: search
    step: present
  - say: book 1
    books: 1

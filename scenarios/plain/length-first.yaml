about: The length, then the check-in.
turns:
  - say: 2 nights
    view: {criteria: {nights: 2, checkIn: null}, asking: check_in}
  - say: <today+61 long>
    view: {criteria: {checkIn: <today+61>, checkOut: <today+63>}}
  - say: search
    step: present
  - say: book <hotel 5>
    books: 5

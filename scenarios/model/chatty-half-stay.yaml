about: A length of stay inside a story.
needs_model: true
turns:
  - say: arriving <today+36>
    view: {asking: check_out}
  - say: the conference runs long, so put me down for 5 nights
    view: {criteria: {checkIn: <today+36>, checkOut: <today+41>}}
  - say: search
    step: present
  - say: book 2
    books: 2

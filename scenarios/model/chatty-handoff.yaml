about: A request for a person, in other words.
needs_model: true
turns:
  - say: <today+45> to <today+47>
    view: {criteria: {checkIn: <today+45>, checkOut: <today+47>}}
  - say: no offence, but I'd rather sort this out with one of your staff
    reply: Our team
    view: {criteria: {nights: 2}}

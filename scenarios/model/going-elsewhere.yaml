about: The guest leaves, with the word "book" in the message.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: thanks, I'll book somewhere else
    reply: end here
    view: {pick: null}
  - say: goodbye
    completed: true

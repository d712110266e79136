about: A cancellation that is asked for in other words still takes a yes.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: book 1
    books: 1
  - say: <confirmation>
    step: manage
  - say: the wedding is off, so we won't be needing that room
    view: {asking: cancel}
  - say: yes
    cancels: true

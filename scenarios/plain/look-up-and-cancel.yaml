about: A new conversation finds the booking, keeps it, then cancels it.
turns:
  - say: <today+60> to <today+62>, search
    step: present
  - say: book 1
    books: 1
  - say: <confirmation>
    step: manage
    view: {booking: {confirmation: <confirmation>, status: confirmed}}
  - say: cancel it
    view: {asking: cancel}
  - say: no
    view: {booking: {status: confirmed}}
  - say: cancel my booking
    view: {asking: cancel}
  - say: yes
    cancels: true

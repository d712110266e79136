about: A pick that only the model can read waits for a yes.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: my wife has her heart set on number 4, so reserve that
    step: confirm
    view: {pick: 4}
  - say: yes
    books: 4

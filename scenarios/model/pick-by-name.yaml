about: A pick by name, among other words.
needs_model: true
turns:
  - say: <today+50> to <today+52>, search
    step: present
  - say: a colleague raved about <hotel 2>, so put us there
    step: confirm
    view: {pick: 2}
  - say: yes
    books: 2

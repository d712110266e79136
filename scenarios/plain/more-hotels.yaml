about: A pick from the second page.
turns:
  - say: <today+90> to <today+92>, search
    step: present
  - say: more
    view: {shown: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
  - say: 12
    books: 12

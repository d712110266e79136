about: A number that is not on the list books nothing.
turns:
  - say: <today+41> to <today+42>, search
    step: present
  - say: book 27
    reply: isn't on your list
  - say: book 7
    books: 7

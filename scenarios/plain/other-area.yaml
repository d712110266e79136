about: A guest who needs another city is referred.
turns:
  - say: hello
    view: {asking: area}
  - say: no
    completed: true

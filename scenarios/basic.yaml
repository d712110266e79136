about: The tutorial flow, end to end.
flow: basic
needs_model: true
turns:
  - say: Hi
    step: weather
  - say: LA,NYC
    step: favorites
  - say: blue, Star Wars, summer
    step: name
    view: {favoriteColor: blue, favoriteMovie: Star Wars, favoriteSeason: summer}
  - say: Maria Okafor
    view: {name: Maria Okafor}
  - say: March 14, 1990
    view: {dateOfBirth: 1990-03-14}
  - say: 42 Juniper Road, Boise, ID 83702
    completed: true
    view: {address: {street: 42 Juniper Road, city: Boise, state: ID, zip: 83702}}

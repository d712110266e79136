about: The hotels, then the feature. A bare number after a table is read back.
turns:
  - say: <today+64> to <today+66>, search
    step: present
  - say: compare 1 and 4
    view: {asking: compare_feature}
  - say: distance
    view: {comparison: {feature: distance, numbers: [1, 4]}}
  - say: 4
    step: confirm
    view: {pick: 4}
  - say: yes please
    books: 4

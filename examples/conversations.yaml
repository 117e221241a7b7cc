# felicity test examples/talks.csv examples/conversations.yaml
format: 1
conversations:
  - - {user: talks in Lisbon, kind: filter, where: {city: Lisbon}}
    - {user: "what is the price of the second one?", kind: ordinal, row: 2, tells: [price]}
    - {user: "thanks!", kind: social, act: social}

  - - {user: "how many talks are in Oslo?", kind: count, value: 3}

  - - {user: "which talk has the lowest price?", kind: superlative, where: {}, lowest: price}

  - - {user: space talks in Oslo, kind: no-match, where: {topic: space, city: Oslo}}

# felicity chat examples/booking/agent.yaml
tables:
  restaurants:
    source: restaurants.csv
    show: [price]
actions:
  book_a_table:
    call: booking:book_a_table
    examples:
      - book a table
      - I'd like to make a reservation
      - reserve it for two at 7pm
      - can you get us a table there
      - book it under {name}
    questions:
      name: What name should I book it under?
    confirm: Shall I book {restaurant} for {people} on {day} at {time}, under the name {name}?

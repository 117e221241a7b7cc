# felicity chat examples/car/agent.yaml
tables:
  places:
    source: places.csv
    columns:
      name: {type: name}
      type: {type: category}
      address: {type: detail}
      distance: {type: number}
      traffic: {type: category}
  weather:
    source: weather.csv
    columns:
      city: {type: name}
      day: {type: category}
      condition: {type: category, synonyms: {rain: raining, raining: rain}}
      low: {type: number, label: low temperature}
      high: {type: number, label: high temperature}
  calendar:
    source: calendar.csv
    columns:
      event: {type: name}
      date: {type: category}
      time: {type: time}
      party: {type: category}
      room: {type: category}
      agenda: {type: category}
detector: {type: gat, model: weights/detector}
builder: {type: open, free: true}
mapper: {type: gat, model: weights/mapper}
style: none
train:
  today: 2025-06-09  # in KVRET it is always Monday
  detector: {steps: 900, learning_rate: 0.0005}
  mapper:
    members: 4
    steps: 1700
    learning_rate: 0.0045
    shape: {width: 80, encoder_blocks: 1, decoder_blocks: 2, dropout: 0.14}

# Needs the `lm` extra.
# felicity chat examples/span_tagger/agent.yaml
tables:
  talks:
    source: ../talks.csv
detector: {type: "entity_tagger:EntityTagger", model: dslim/bert-base-NER}

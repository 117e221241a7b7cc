# An audience added with a sentence and a few examples, and no training.
#   pip install "felicity[lm]"
#   felicity chat examples/courier/agent.yaml
tables:
  stops:
    source: stops.csv
style:
  type: rsa
  speaker: HuggingFaceTB/SmolLM2-360M-Instruct
  audience: courier   # for everyone whose age is not known
  audiences:
    courier:
      description: a hurried courier. Be brisk and use as few words as you can
      examples:
        - Got 3. Side door.
        - Nope, closed. Want the next?

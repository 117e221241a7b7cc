# felicity chat examples/custom_style/agent.yaml
tables:
  talks:
    source: ../talks.csv
    show: [price]
style: {type: "sign_off:SignOff", words: See you there!}
responses:
  decline: I only know about our talks.

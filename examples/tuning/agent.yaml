# felicity train examples/tuning/agent.yaml --dialogues examples/tuning/dialogues.yaml --out build/bakeries
tables:
  bakeries:
    source: ../../agent/bakeries.csv
style: none

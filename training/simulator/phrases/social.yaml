# Whole turns that ask nothing of the table.
greet: ["(hi|hello)"]
thanks: ["thanks (a lot|)"]
bye: ["(good|)bye"]
help: ["what can you do"]
# Takes note of a reply, or talks about the speaker, and asks for nothing.
acknowledge: ["i see", "i'm (72|nine years old)"]
# Answers to an offer such as "Shall I show those?"
affirm: ["yes (please|)"]
deny: ["no (thanks|)"]
off_topic: ["tell me a joke"]

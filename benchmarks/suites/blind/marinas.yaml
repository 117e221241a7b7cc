# The table and these turns are model-written.
format: 1
conversations:
  - - {user: "hey, good afternoon ⛵", kind: social, act: [social]}
    - {user: "We're sailing down to Cornwall next week, where can we tie up?", kind: filter, where: {Region: Cornwall}}
    - {user: "We'll need fuel.", kind: boolean, where: {Region: Cornwall, Fuel: "Y"}}
    - {user: "What VHF channel is the second one on?", kind: ordinal, row: 2, tells: [VHF Channel]}
    - {user: "And what do they charge a night?", kind: follow-up, row: 2, of: 3, tells: [Nightly Fee]}
    - {user: "Much appreciated, that's all I needed.", kind: social, act: [social]}

  - - {user: "all tide bluewater marinas in hampshire", kind: multi-filter, where: {Access: All tide, Operator: Bluewater, Region: Hampshire}}
    - {user: "same thing in essex", kind: replace, where: {Access: All tide, Operator: Bluewater, Region: Essex}}
    - {user: "i dont mind who the operator is", kind: drop, where: {Access: All tide, Region: Essex}}

  - - {user: "What time does the office at Gannet Quay close?", kind: attribute, where: {Marina: Gannet Quay}, tells: [Office Closes]}
    - {user: "Can I get fuel there?", kind: yes-no, where: {Marina: Gannet Quay}, verdict: true}
    - {user: "Who runs it?", kind: follow-up, where: {Marina: Gannet Quay}, tells: [Operator]}
    - {user: "How many berths has Flamingo Lagoon got?", kind: unknown, act: [no_match, clarify], never: ["240"]}

  - - {user: "which offices open before 8am", kind: time, where: {Office Opens: {lt: "08:00"}}}
    - {user: "any more besides those", kind: more, fresh: true, where: {Office Opens: {lt: "08:00"}}}
    - {user: "narrow it to devon", kind: refine, where: {Office Opens: {lt: "08:00"}, Region: Devon}}
    - {user: "scrap all that. tidal marinas", kind: restart, where: {Access: Tidal}}
    - {user: "which has the most berths", kind: superlative, where: {Access: Tidal}, highest: Berths}

  - - {user: "What regions do you cover?", kind: values, says: [Cornwall, Devon, Hampshire, Essex, Argyll, Pembrokeshire]}
    - {user: "Argyll, or failing that Pembrokeshire. Show me both.", kind: either, where: {Region: [Argyll, Pembrokeshire]}}
    - {user: "We get in late, so the office has to close after 7:30 pm.", kind: time, where: {Region: [Argyll, Pembrokeshire], Office Closes: {gt: "19:30"}}}
    - {user: "Under £20 a night?", kind: no-match, where: {Region: [Argyll, Pembrokeshire], Office Closes: {gt: "19:30"}, Nightly Fee: {lt: 20}}}
    - {user: "All right, never mind the fee.", kind: drop, where: {Region: [Argyll, Pembrokeshire], Office Closes: {gt: "19:30"}}}

  - - {user: "marinas in pembrokshire", kind: typo, where: {Region: Pembrokeshire}}
    - {user: "whats the total number of berths across them", kind: aggregate, value: 696}

  - - {user: "max length of 30 metres or more", kind: range, where: {"Max Length (m)": {ge: 30}}}
    - {user: "tell me a joke about pirates", kind: off-topic, act: [decline]}
    - {user: "ok, anywhere but Hampshire", kind: negation, where: {"Max Length (m)": {ge: 30}, Region: {not: Hampshire}}}
    - {user: "when does the top one's office open", kind: ordinal, row: 1, tells: [Office Opens]}

  - - {user: "places run by the local authority", kind: synonym, where: {Operator: Council}}
    - {user: "with lock access", kind: refine, where: {Operator: Council, Access: Lock}}
    - {user: "make that tidal", kind: replace, where: {Operator: Council, Access: Tidal}}
    - {user: "new search: offices that open at exactly 10am", kind: restart, where: {Office Opens: "10:00"}}

  - - {user: "Who has more berths, Heron Reach or Oyster Bank?", kind: compare, where: {Marina: [Heron Reach, Oyster Bank]}, highest: Berths}
    - {user: "What's the longest boat Heron Reach can take?", kind: attribute, where: {Marina: Heron Reach}, tells: ["Max Length (m)"]}
    - {user: "Is it in Cornwall?", kind: yes-no, where: {Marina: Heron Reach}, verdict: false}

  - - {user: "which ones don't sell fuel", kind: boolean, where: {Fuel: "N"}}
    - {user: "and after those?", kind: more, fresh: true, where: {Fuel: "N"}}
    - {user: "of those, which shut by 4pm", kind: time, where: {Fuel: "N", Office Closes: {le: "16:00"}}}
    - {user: "count them for me", kind: count, value: 6}

  - - {user: "somewhere for no more than 25 quid a night", kind: range, where: {Nightly Fee: {le: 25}}}
    - {user: "whose office opens earliest?", kind: time, where: {Nightly Fee: {le: 25}}, lowest: Office Opens}
    - {user: "what region is that in", kind: follow-up, where: {Nightly Fee: {le: 25}}, lowest: Office Opens, tells: [Region]}

  - - {user: "Which operators are there in Argyll?", kind: values, says: [Bluewater, Council, Independent, Seaward]}
    - {user: "Any tidal ones up there?", kind: no-match, where: {Region: Argyll, Access: Tidal}}

  - - {user: "independently run marinas", kind: synonym, where: {Operator: Independent}}
    - {user: "dearest one?", kind: superlative, where: {Operator: Independent}, highest: Nightly Fee}

  - - {user: "Seaward marinas with a lock and over 200 berths", kind: multi-filter, where: {Operator: Seaward, Access: Lock, Berths: {gt: 200}}}

  - - {user: "office closing between 8pm and 10pm", kind: time, where: {Office Closes: {ge: "20:00", le: "22:00"}}}
    - {user: "drakes landing vhf", kind: attribute, where: {Marina: Drakes Landing}, tells: [VHF Channel]}

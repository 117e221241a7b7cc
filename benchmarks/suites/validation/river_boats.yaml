format: 1
conversations:
  - - {user: "I need a boat from Aldermouth to Kingsferry on Friday", kind: multi-filter, where: {From: Aldermouth, To: Kingsferry, Day: Friday}}
    - {user: "leaving after 12 noon", kind: time, where: {From: Aldermouth, To: Kingsferry, Day: Friday, Departs: {gt: "12:00"}}}
    - {user: "when does the first one you listed get in?", kind: ordinal, row: 1, tells: [Arrives]}
    - {user: "and the fare?", kind: follow-up, row: 1, of: 2, tells: [Fare]}
    - {user: "great, thanks for your help", kind: social, act: [social]}

  - - {user: "boats to Castle Quay", kind: filter, where: {To: Castle Quay}}
    - {user: "on saturday", kind: refine, where: {To: Castle Quay, Day: Saturday}}
    - {user: "sorry, sunday", kind: replace, where: {To: Castle Quay, Day: Sunday}}
    - {user: "which is quickest", kind: superlative, where: {To: Castle Quay, Day: Sunday}, lowest: Duration}
    - {user: "what's the vessel", kind: follow-up, where: {To: Castle Quay, Day: Sunday}, lowest: Duration, tells: [Vessel]}

  - - {user: "What time does RB749 leave?", kind: attribute, where: {Sailing: RB749}, tells: [Departs]}
    - {user: "where from", kind: follow-up, where: {Sailing: RB749}, tells: [From]}
    - {user: "can i take my bike on it", kind: yes-no, where: {Sailing: RB749}, verdict: true}

  - - {user: "to Aldermouth from Willow Lock", kind: multi-filter, where: {To: Aldermouth, From: Willow Lock}}
    - {user: "tuesday or wednesday", kind: either, where: {To: Aldermouth, From: Willow Lock, Day: [Tuesday, Wednesday]}}
    - {user: "any other sailings?", kind: more, where: {To: Aldermouth, From: Willow Lock, Day: [Tuesday, Wednesday]}, fresh: true}
    - {user: "must arrive by 1 pm", kind: time, where: {To: Aldermouth, From: Willow Lock, Day: [Tuesday, Wednesday], Arrives: {le: "13:00"}}}
    - {user: "actually any day works", kind: drop, where: {To: Aldermouth, From: Willow Lock, Arrives: {le: "13:00"}}}

  - - {user: "trips under £7", kind: range, where: {Fare: {lt: 7}}}
    - {user: "bikes allowed", kind: boolean, where: {Fare: {lt: 7}, Bikes allowed: "yes"}}
    - {user: "what day is the second one", kind: ordinal, row: 2, tells: [Day]}
    - {user: "Scratch all that. What leaves from Marsh End?", kind: restart, where: {From: Marsh End}}

  - - {user: "what types of vessel do you run", kind: values, says: [Catamaran, Motor launch, Paddle steamer]}
    - {user: "the steamboat sounds fun", kind: synonym, where: {Vessel: Paddle steamer}}
    - {user: "departing Otterbridge", kind: refine, where: {Vessel: Paddle steamer, From: Otterbridge}}
    - {user: "not on a monday", kind: negation, where: {Vessel: Paddle steamer, From: Otterbridge, Day: {not: Monday}}}
    - {user: "how many sailings is that", kind: count, value: 11}

  - - {user: "from kingsfery to otterbrige on thursday", kind: typo, where: {From: Kingsferry, To: Otterbridge, Day: Thursday}}
    - {user: "what's the earliest departure", kind: time, where: {From: Kingsferry, To: Otterbridge, Day: Thursday}, lowest: Departs}
    - {user: "how long does it take", kind: follow-up, where: {From: Kingsferry, To: Otterbridge, Day: Thursday}, lowest: Departs, tells: [Duration]}

  - - {user: "Marsh End to Aldermouth on Sunday please", kind: no-match, where: {From: Marsh End, To: Aldermouth, Day: Sunday}}
    - {user: "Saturday then", kind: replace, where: {From: Marsh End, To: Aldermouth, Day: Saturday}}
    - {user: "cheapest?", kind: superlative, where: {From: Marsh End, To: Aldermouth, Day: Saturday}, lowest: Fare}

  - - {user: "which costs less, RB596 or RB708?", kind: compare, where: {Sailing: [RB596, RB708]}, lowest: Fare}
    - {user: "when does RB007 depart", kind: unknown, act: [no_match, clarify]}
    - {user: "who painted the Mona Lisa", kind: off-topic, act: [decline]}

  - - {user: "fare on RB155?", kind: empty-cell, act: [answer, no_match], never: ["11.00", "19.30", "9.80", "null"]}
    - {user: "how long is the journey on rb272", kind: attribute, where: {Sailing: RB272}, tells: [Duration]}
    - {user: "is it a catamaran", kind: yes-no, where: {Sailing: RB272}, verdict: false}

  - - {user: "hiya", kind: social, act: [social]}
    - {user: "weekend boats out of Castle Quay", kind: synonym, where: {Day: [Saturday, Sunday], From: Castle Quay}}
    - {user: "let me see some more", kind: more, where: {Day: [Saturday, Sunday], From: Castle Quay}, fresh: true}
    - {user: "departure time of the third", kind: ordinal, row: 3, tells: [Departs]}

  - - {user: "journeys longer than 2 hours", kind: range, where: {Duration: {gt: 120}}}
    - {user: "going to Marsh End", kind: refine, where: {Duration: {gt: 120}, To: Marsh End}}
    - {user: "what do those cost on average", kind: aggregate, value: 22.7091}

  - - {user: "catamarn on wensday", kind: typo, where: {Vessel: Catamaran, Day: Wednesday}}
    - {user: "departing between 9am and 3pm", kind: time, where: {Vessel: Catamaran, Day: Wednesday, Departs: {ge: "09:00", le: "15:00"}}}
    - {user: "I don't care what kind of vessel", kind: drop, where: {Day: Wednesday, Departs: {ge: "09:00", le: "15:00"}}}
    - {user: "45 minutes at most", kind: range, where: {Day: Wednesday, Departs: {ge: "09:00", le: "15:00"}, Duration: {le: 45}}}

  - - {user: "boat to Paris", kind: lacked, act: [no_match, clarify]}
    - {user: "start again please, from Willow Lock on Monday", kind: restart, where: {From: Willow Lock, Day: Monday}}
    - {user: "no catamarans, I get seasick", kind: negation, where: {From: Willow Lock, Day: Monday, Vessel: {not: Catamaran}}}

  - - {user: "Where does RB637 go?", kind: attribute, where: {Sailing: RB637}, tells: [To]}
    - {user: "when does it leave and when does it arrive", kind: several, where: {Sailing: RB637}, tells: [Departs, Arrives]}
    - {user: "does it run on Friday?", kind: yes-no, where: {Sailing: RB637}, verdict: true}

  - - {user: "which places can I sail from?", kind: values, says: [Aldermouth, Castle Quay, Kingsferry, Marsh End, Otterbridge, Willow Lock]}
    - {user: "from Kingsferry", kind: filter, where: {From: Kingsferry}}
    - {user: "what's the most expensive trip", kind: superlative, where: {From: Kingsferry}, highest: Fare}
    - {user: "details on that one please", kind: describe, where: {From: Kingsferry}, highest: Fare}

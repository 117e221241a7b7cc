# The table and these turns are model-written.
format: 1
conversations:
  - - {user: "morning! 🌱", kind: social, act: [social]}
    - {user: "I fancy getting a succulent", kind: filter, where: {Type: Succulent}}
    - {user: "keep it below a tenner", kind: range, where: {Type: Succulent, Price: {lt: 10}}}
    - {user: "How often does the second one need watering?", kind: ordinal, row: 2, tells: [Watering]}
    - {user: "and how tall is it", kind: follow-up, row: 2, of: 3, tells: ["Height (cm)"]}
    - {user: "brilliant, cheers for that", kind: social, act: [social]}

  - - {user: "What sort of light does the Fiddle Leaf Fig want?", kind: attribute, where: {Plant: Fiddle Leaf Fig}, tells: [Light]}
    - {user: "Is it safe for pets?", kind: yes-no, where: {Plant: Fiddle Leaf Fig}, verdict: false}
    - {user: "What are you asking for it?", kind: follow-up, where: {Plant: Fiddle Leaf Fig}, tells: [Price]}
    - {user: "And the price of a Venus Flytrap?", kind: unknown, act: [no_match, clarify], never: ["68", "68.00"]}

  - - {user: "easy foliage plants for low light", kind: multi-filter, where: {Difficulty: Easy, Type: Foliage, Light: Low}}
    - {user: "try medium light", kind: replace, where: {Difficulty: Easy, Type: Foliage, Light: Medium}}
    - {user: "the type isnt important really", kind: drop, where: {Difficulty: Easy, Light: Medium}}
    - {user: "whichever is tallest", kind: superlative, where: {Difficulty: Easy, Light: Medium}, highest: "Height (cm)"}

  - - {user: "We've just adopted a kitten, so only pet safe plants please.", kind: boolean, where: {Pet Safe: "Yes"}}
    - {user: "What else have you got?", kind: more, fresh: true, where: {Pet Safe: "Yes"}}
    - {user: "No ferns, I always kill them.", kind: negation, where: {Pet Safe: "Yes", Type: {not: Fern}}}
    - {user: "How much light does the first one need?", kind: ordinal, row: 1, tells: [Light]}

  - - {user: "flowring plants", kind: typo, where: {Type: Flowering}}
    - {user: "know any good pasta recipes", kind: off-topic, act: [decline]}
    - {user: "never mind. the ones that like bright light", kind: refine, where: {Type: Flowering, Light: Bright}}
    - {user: "ok clean slate, show me the vines", kind: restart, where: {Type: Vine}}

  - - {user: "What types of plant are on the list?", kind: values, says: [Succulent, Fern, Foliage, Flowering, Vine, Palm]}
    - {user: "palms sound nice", kind: filter, where: {Type: Palm}}
    - {user: "what would it come to if i bought all of them", kind: aggregate, value: 243}

  - - {user: "plants that are difficult to look after", kind: synonym, where: {Difficulty: Hard}}
    - {user: "from Asia", kind: refine, where: {Difficulty: Hard, Native To: Asia}}
    - {user: "Africa instead", kind: replace, where: {Difficulty: Hard, Native To: Africa}}

  - - {user: "anything taller than 100 cm for an empty corner?", kind: range, where: {"Height (cm)": {gt: 100}}}
    - {user: "next few please", kind: more, fresh: true, where: {"Height (cm)": {gt: 100}}}
    - {user: "which is the least expensive of the lot", kind: superlative, where: {"Height (cm)": {gt: 100}}, lowest: Price}
    - {user: "where's it native to", kind: follow-up, where: {"Height (cm)": {gt: 100}}, lowest: Price, tells: [Native To]}

  - - {user: "when was the cyclamen last repotted", kind: empty-cell, act: [answer, no_match], never: ["None", "nan", "null"]}
    - {user: "does it come from europe", kind: yes-no, where: {Plant: Cyclamen}, verdict: true}

  - - {user: "Which is taller, the Peace Lily or the Snake Plant?", kind: compare, where: {Plant: [Peace Lily, Snake Plant]}, highest: "Height (cm)"}
    - {user: "How often should I water the Peace Lily?", kind: attribute, where: {Plant: Peace Lily}, tells: [Watering]}

  - - {user: "a fern or a vine, something for a hanging basket", kind: either, where: {Type: [Fern, Vine]}}
    - {user: "from £12.50 up to £20", kind: range, where: {Type: [Fern, Vine], Price: {ge: 12.5, le: 20}}}
    - {user: "number three, what's the difficulty", kind: ordinal, row: 3, tells: [Difficulty]}

  - - {user: "Which plants were last repotted before 2023?", kind: time, where: {Last Repotted: {lt: "2023-01-01"}}}
    - {user: "Leave out the succulents.", kind: negation, where: {Last Repotted: {lt: "2023-01-01"}, Type: {not: Succulent}}}
    - {user: "So how many are we down to?", kind: count, value: 5}

  - - {user: "maidenhare fern price", kind: typo, where: {Plant: Maidenhair Fern}, tells: [Price]}
    - {user: "is that an easy one?", kind: yes-no, where: {Plant: Maidenhair Fern}, verdict: false}

  - - {user: "ones i only have to water every two weeks", kind: synonym, where: {Watering: Fortnightly}}
    - {user: "any ferns among those?", kind: no-match, where: {Watering: Fortnightly, Type: Fern}}
    - {user: "Can you help me fill in my tax return?", kind: off-topic, act: [decline]}

  - - {user: "what's the average height of the ferns", kind: aggregate, value: 38}

  - - {user: "hoya carnosa height", kind: attribute, where: {Plant: Hoya Carnosa}, tells: ["Height (cm)"]}
    - {user: "when did it last get repotted?", kind: follow-up, where: {Plant: Hoya Carnosa}, tells: [Last Repotted]}

# The table and these turns are model-written.
format: 1
conversations:
  - - {user: "Hello, hope you're well", kind: social, act: [social]}
    - {user: "I'm after something floral for my mum's birthday", kind: filter, where: {family: floral}}
    - {user: "Are there more to choose from?", kind: more, fresh: true, where: {family: floral}}
    - {user: "I can't go above 100 euros.", kind: range, where: {family: floral, price_eur: {le: 100}}}
    - {user: "What size is the first one?", kind: ordinal, row: 1, tells: [size_ml]}
    - {user: "And which house is it from?", kind: follow-up, row: 1, of: 4, tells: [house]}
    - {user: "You've been a great help, bye now", kind: social, act: [social]}

  - - {user: "woody eau de toilette for men", kind: multi-filter, where: {family: woody, concentration: eau de toilette, gender: men}}
    - {user: "how about aquatic", kind: replace, where: {family: aquatic, concentration: eau de toilette, gender: men}}
    - {user: "doesnt matter what concentration", kind: drop, where: {family: aquatic, gender: men}}

  - - {user: "what does oud meridian go for", kind: attribute, where: {perfume: Oud Meridian}, tells: [price_eur]}
    - {user: "ouch. how many ml is that", kind: follow-up, where: {perfume: Oud Meridian}, tells: [size_ml]}
    - {user: "is it vegan", kind: yes-no, where: {perfume: Oud Meridian}, verdict: false}
    - {user: "what does shalimar go for", kind: unknown, act: [no_match, clarify], never: ["310"]}

  - - {user: "Which houses do you stock?", kind: values, says: [Maison Orlac, Tidewell, Harrow & Finch, Casa Verani, Lumette, Qasira]}
    - {user: "Let's have a look at Tidewell or Lumette.", kind: either, where: {house: [Tidewell, Lumette]}}
    - {user: "Only the unisex ones.", kind: refine, where: {house: [Tidewell, Lumette], gender: unisex}}
    - {user: "Which of these is rated best?", kind: superlative, where: {house: [Tidewell, Lumette], gender: unisex}, highest: rating}
    - {user: "What's its top note?", kind: follow-up, where: {house: [Tidewell, Lumette], gender: unisex}, highest: rating, tells: [top_note]}

  - - {user: "gormand scents", kind: typo, where: {family: gourmand}}
    - {user: "anything except lumette", kind: negation, where: {family: gourmand, house: {not: Lumette}}}
    - {user: "what year did the third come out", kind: ordinal, row: 3, tells: [launched]}

  - - {user: "fragrances for ladies 💐", kind: synonym, where: {gender: women}}
    - {user: "vegan ones only pls", kind: boolean, where: {gender: women, vegan: "yes"}}
    - {user: "in an extrait", kind: no-match, where: {gender: women, vegan: "yes", concentration: extrait}}
    - {user: "fine, it doesn't have to be vegan", kind: drop, where: {gender: women, concentration: extrait}}

  - - {user: "perfumes launched in the 1990s", kind: time, where: {launched: {ge: 1990, le: 1999}}}
    - {user: "is it going to rain tomorrow", kind: off-topic, act: [decline]}
    - {user: "Back to square one: what does Qasira make?", kind: restart, where: {house: Qasira}}
    - {user: "what do those cost on average", kind: aggregate, value: 240.83}

  - - {user: "Velvet Dusk vs Saddle Room, which has the better rating?", kind: compare, where: {perfume: [Velvet Dusk, Saddle Room]}, highest: rating}
    - {user: "When was Saddle Room launched?", kind: attribute, where: {perfume: Saddle Room}, tells: [launched]}
    - {user: "And when was Neon Mirage launched?", kind: unknown, act: [no_match, clarify], never: ["1995"]}

  - - {user: "what's the top note in driftline", kind: empty-cell, act: [answer, no_match], never: ["None", "nan", "null"]}
    - {user: "is it unisex?", kind: yes-no, where: {perfume: Driftline}, verdict: true}

  - - {user: "BOTTLES OF 100ML OR MORE", kind: range, where: {size_ml: {ge: 100}}}
    - {user: "KEEP GOING", kind: more, fresh: true, where: {size_ml: {ge: 100}}}
    - {user: "JUST CASA VERANI", kind: refine, where: {size_ml: {ge: 100}, house: Casa Verani}}
    - {user: "WHICH COSTS LEAST", kind: superlative, where: {size_ml: {ge: 100}, house: Casa Verani}, lowest: price_eur}

  - - {user: "what concentrations do the citrus ones come in", kind: values, says: [cologne, eau de toilette]}
    - {user: "cologne then", kind: refine, where: {family: citrus, concentration: cologne}}

  - - {user: "I like amber or woody scents, either is fine", kind: either, where: {family: [amber, woody]}}
    - {user: "released since 2015", kind: time, where: {family: [amber, woody], launched: {ge: 2015}}}
    - {user: "I don't want an eau de toilette", kind: negation, where: {family: [amber, woody], launched: {ge: 2015}, concentration: {not: eau de toilette}}}

  - - {user: "something for guys", kind: synonym, where: {gender: men}}
    - {user: "sorry, I meant unisex", kind: replace, where: {gender: unisex}}
    - {user: "how many of those are there in all?", kind: count, value: 13}

  - - {user: "rating of midnite praline", kind: typo, where: {perfume: Midnight Praline}, tells: [rating]}
    - {user: "and the price?", kind: follow-up, where: {perfume: Midnight Praline}, tells: [price_eur]}

  - - {user: "Could you tell me which scent family Monsieur Cedre belongs to?", kind: attribute, where: {perfume: Monsieur Cèdre}, tells: [family]}

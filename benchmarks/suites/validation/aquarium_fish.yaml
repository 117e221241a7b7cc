format: 1
conversations:
  - - {user: "peaceful freshwater fish from Asia", kind: multi-filter, where: {Temperament: Peaceful, WaterType: Freshwater, Origin: Asia}}
    - {user: "schooling ones", kind: boolean, where: {Temperament: Peaceful, WaterType: Freshwater, Origin: Asia, Schooling: "TRUE"}}
    - {user: "what others you got", kind: more, where: {Temperament: Peaceful, WaterType: Freshwater, Origin: Asia, Schooling: "TRUE"}, fresh: true}
    - {user: "which of these lives longest", kind: superlative, where: {Temperament: Peaceful, WaterType: Freshwater, Origin: Asia, Schooling: "TRUE"}, highest: "Lifespan (yrs)"}
    - {user: "what size tank does it need", kind: follow-up, where: {Temperament: Peaceful, WaterType: Freshwater, Origin: Asia, Schooling: "TRUE"}, highest: "Lifespan (yrs)", tells: [MinTank_L]}

  - - {user: "what's the scientific name of the kribensis", kind: attribute, where: {CommonName: Kribensis}, tells: [ScientificName]}
    - {user: "where's it from", kind: follow-up, where: {CommonName: Kribensis}, tells: [Origin]}
    - {user: "is it peaceful?", kind: yes-no, where: {CommonName: Kribensis}, verdict: false}
    - {user: "good to know, thanks a lot", kind: social, act: [social]}

  - - {user: "marine fish", kind: synonym, where: {WaterType: Saltwater}}
    - {user: "easy care", kind: refine, where: {WaterType: Saltwater, CareLevel: Easy}}
    - {user: "how big does the first one get", kind: ordinal, row: 1, tells: [AdultSize_cm]}
    - {user: "and its diet?", kind: follow-up, row: 1, of: 2, tells: [Diet]}

  - - {user: "fish with a minimum tank of 60 litres or less", kind: range, where: {MinTank_L: {le: 60}}}
    - {user: "I don't want aggressive ones", kind: negation, where: {MinTank_L: {le: 60}, Temperament: {not: Aggressive}}}
    - {user: "less than £3 each", kind: range, where: {MinTank_L: {le: 60}, Temperament: {not: Aggressive}, Price: {lt: 3}}}
    - {user: "lifespan of no. 3", kind: ordinal, row: 3, tells: ["Lifespan (yrs)"]}
    - {user: "price is no object actually", kind: drop, where: {MinTank_L: {le: 60}, Temperament: {not: Aggressive}}}

  - - {user: "What water types do you have fish for?", kind: values, says: [Brackish, Freshwater, Saltwater]}
    - {user: "brackish please", kind: filter, where: {WaterType: Brackish}}
    - {user: "from Africa", kind: no-match, where: {WaterType: Brackish, Origin: Africa}}
    - {user: "asia?", kind: replace, where: {WaterType: Brackish, Origin: Asia}}
    - {user: "ok start afresh, herbivores", kind: restart, where: {Diet: Herbivore}}

  - - {user: "agressive fish", kind: typo, where: {Temperament: Aggressive}}
    - {user: "how many of those do you list", kind: count, value: 5}
    - {user: "biggest one?", kind: superlative, where: {Temperament: Aggressive}, highest: AdultSize_cm}

  - - {user: "which needs the bigger tank, oscar or discus", kind: compare, where: {CommonName: [Oscar, Discus]}, highest: MinTank_L}
    - {user: "what's the capital of Mongolia", kind: off-topic, act: [decline]}
    - {user: "how long does a koi live", kind: unknown, act: [no_match, clarify]}

  - - {user: "price of the yellowhead jawfish", kind: empty-cell, act: [answer, no_match], never: ["34.00", "12.00", "62.00", "null"]}
    - {user: "How much for a Royal Gramma then?", kind: attribute, where: {CommonName: Royal Gramma}, tells: [Price]}
    - {user: "is it a saltwater fish", kind: yes-no, where: {CommonName: Royal Gramma}, verdict: true}

  - - {user: "fish from Africa or Central America", kind: either, where: {Origin: [Africa, Central America]}}
    - {user: "territorial ones", kind: refine, where: {Origin: [Africa, Central America], Temperament: Territorial}}
    - {user: "no wait, peaceful", kind: replace, where: {Origin: [Africa, Central America], Temperament: Peaceful}}
    - {user: "care level for the second fish", kind: ordinal, row: 2, tells: [CareLevel]}

  - - {user: "yo", kind: social, act: [social]}
    - {user: "which fish are meat eaters", kind: synonym, where: {Diet: Carnivore}}
    - {user: "not saltwater", kind: negation, where: {Diet: Carnivore, WaterType: {not: Saltwater}}}
    - {user: "more pls", kind: more, where: {Diet: Carnivore, WaterType: {not: Saltwater}}, fresh: true}
    - {user: "any kind of water is ok", kind: drop, where: {Diet: Carnivore}}

  - - {user: "what's the average adult size of the brackish fish", kind: aggregate, value: 13.75}
    - {user: "different question altogether, forget that. difficult fish?", kind: restart, where: {CareLevel: Difficult}}

  - - {user: "what does a bristelnose pleco eat", kind: typo, where: {CommonName: Bristlenose Pleco}, tells: [Diet]}
    - {user: "give me the full rundown on it", kind: describe, where: {CommonName: Bristlenose Pleco}}

  - - {user: "Species that live more than 12 years", kind: range, where: {"Lifespan (yrs)": {gt: 12}}}
    - {user: "Freshwater, please.", kind: refine, where: {"Lifespan (yrs)": {gt: 12}, WaterType: Freshwater}}
    - {user: "And the cheapest among them?", kind: superlative, where: {"Lifespan (yrs)": {gt: 12}, WaterType: Freshwater}, lowest: Price}

  - - {user: "do neon tetras school", kind: yes-no, where: {CommonName: Neon Tetra}, verdict: true}
    - {user: "how big do they get and how long do they live", kind: several, where: {CommonName: Neon Tetra}, tells: [AdultSize_cm, "Lifespan (yrs)"]}

  - - {user: "which ones glow in the dark", kind: lacked, act: [no_match, clarify]}
    - {user: "betta minimum tank", kind: attribute, where: {CommonName: Betta}, tells: [MinTank_L]}
    - {user: "guppy or swordtail, which lives longer?", kind: compare, where: {CommonName: [Guppy, Swordtail]}, highest: "Lifespan (yrs)"}

  - - {user: "anything native to the Caribbean?", kind: filter, where: {Origin: Caribbean}}
    - {user: "What is the lifespan of an Elephantnose?", kind: empty-cell, act: [answer, no_match], never: ["10", "13", "11", "null"]}

  - - {user: "easy omnivore from south america", kind: multi-filter, where: {CareLevel: Easy, Diet: Omnivore, Origin: South America}}
    - {user: "latin name of the top one", kind: ordinal, row: 1, tells: [ScientificName]}

  - - {user: "fish that don't school", kind: boolean, where: {Schooling: "FALSE"}}
    - {user: "from the pacific or the caribbean", kind: either, where: {Schooling: "FALSE", Origin: [Pacific, Caribbean]}}
    - {user: "mean lifespan of these?", kind: aggregate, value: 11.3333}

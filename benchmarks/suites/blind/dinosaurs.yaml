# The table and these turns are model-written.
format: 1
conversations:
  - - {user: "hello hello 🦕", kind: social, act: [social]}
    - {user: "My son is doing a project on the Jurassic, which dinosaurs lived then?", kind: filter, where: {Period: Jurassic}}
    - {user: "Give me a few more.", kind: more, fresh: true, where: {Period: Jurassic}}
    - {user: "He only likes the carnivores.", kind: refine, where: {Period: Jurassic, Diet: Carnivore}}
    - {user: "How long was the third one?", kind: ordinal, row: 3, tells: ["Length (m)"]}
    - {user: "And what does its name mean?", kind: follow-up, row: 3, of: 4, tells: [Name Meaning]}
    - {user: "He'll love that, thanks ever so much", kind: social, act: [social]}

  - - {user: "how heavy was triceratops", kind: attribute, where: {Name: Triceratops}, tells: ["Weight (kg)"]}
    - {user: "was it a carnivore", kind: yes-no, where: {Name: Triceratops}, verdict: false}
    - {user: "where did it live", kind: follow-up, where: {Name: Triceratops}, tells: [Continent]}
    - {user: "how heavy was quetzalcoatlus", kind: unknown, act: [no_match, clarify], never: ["9,000", "9000"]}

  - - {user: "cretaceous herbivores from asia", kind: multi-filter, where: {Period: Cretaceous, Diet: Herbivore, Continent: Asia}}
    - {user: "and from africa?", kind: replace, where: {Period: Cretaceous, Diet: Herbivore, Continent: Africa}}
    - {user: "any period will do", kind: drop, where: {Diet: Herbivore, Continent: Africa}}
    - {user: "which was the heaviest", kind: superlative, where: {Diet: Herbivore, Continent: Africa}, highest: "Weight (kg)"}

  - - {user: "show me the meat eaters", kind: synonym, where: {Diet: Carnivore}}
    - {user: "longer than ten metres", kind: range, where: {Diet: Carnivore, "Length (m)": {gt: 10}}}
    - {user: "what year was the first one named", kind: ordinal, row: 1, tells: [Year Named]}

  - - {user: "Which groups are the dinosaurs sorted into?", kind: values, says: [Theropod, Ceratopsian, Armoured, Sauropod, Ornithopod]}
    - {user: "The sauropods, please.", kind: filter, where: {Group: Sauropod}}
    - {user: "Apart from the ones in North America.", kind: negation, where: {Group: Sauropod, Continent: {not: North America}}}
    - {user: "What was their average length?", kind: aggregate, value: 20.4}

  - - {user: "which ones had feathers", kind: boolean, where: {Feathered: "yes"}}
    - {user: "the shortest of those?", kind: superlative, where: {Feathered: "yes"}, lowest: "Length (m)"}
    - {user: "what period is that one from", kind: follow-up, where: {Feathered: "yes"}, lowest: "Length (m)", tells: [Period]}

  - - {user: "triasic dinos", kind: typo, where: {Period: Triassic}}
    - {user: "the ones that were omnivores", kind: no-match, where: {Period: Triassic, Diet: Omnivore}}
    - {user: "let's begin again. everything from South America", kind: restart, where: {Continent: South America}}
    - {user: "second one's diet?", kind: ordinal, row: 2, tells: [Diet]}

  - - {user: "Was Diplodocus longer, or Brachiosaurus?", kind: compare, where: {Name: [Diplodocus, Brachiosaurus]}, highest: "Length (m)"}
    - {user: "What does Diplodocus mean?", kind: attribute, where: {Name: Diplodocus}, tells: [Name Meaning]}
    - {user: "Did it live in the Jurassic?", kind: yes-no, where: {Name: Diplodocus}, verdict: true}

  - - {user: "weight of polacanthus", kind: empty-cell, act: [answer, no_match], never: ["None", "nan", "null"]}
    - {user: "its length then?", kind: follow-up, where: {Name: Polacanthus}, tells: ["Length (m)"]}

  - - {user: "dinosaurs named before 1900", kind: time, where: {Year Named: {lt: 1900}}}
    - {user: "set a timer for twenty minutes", kind: off-topic, act: [decline]}
    - {user: "oh well. which of those were from Europe", kind: refine, where: {Year Named: {lt: 1900}, Continent: Europe}}
    - {user: "how many does that make", kind: count, value: 5}

  - - {user: "ceratopsians or ornithopods", kind: either, where: {Group: [Ceratopsian, Ornithopod]}}
    - {user: "weighing under 3,000 kg", kind: range, where: {Group: [Ceratopsian, Ornithopod], "Weight (kg)": {lt: 3000}}}
    - {user: "change that to over 4,000 kg", kind: replace, where: {Group: [Ceratopsian, Ornithopod], "Weight (kg)": {gt: 4000}}}

  - - {user: "what continent is velocirapter from", kind: typo, where: {Name: Velociraptor}, tells: [Continent]}
    - {user: "did it have feathers?", kind: yes-no, where: {Name: Velociraptor}, verdict: true}

  - - {user: "plant eating dinosaurs", kind: synonym, where: {Diet: Herbivore}}
    - {user: "that weren't from the Cretaceous", kind: negation, where: {Diet: Herbivore, Period: {not: Cretaceous}}}

  - - {user: "How many theropods are in the table?", kind: count, value: 19}
    - {user: "Which of them was the longest?", kind: superlative, where: {Group: Theropod}, highest: "Length (m)"}

  - - {user: "carnotaurus or baryonyx, who was lighter", kind: compare, where: {Name: [Carnotaurus, Baryonyx]}, lowest: "Weight (kg)"}
    - {user: "In which year was Iguanodon named?", kind: attribute, where: {Name: Iguanodon}, tells: [Year Named]}

  - - {user: "anything 2 to 5 metres long", kind: range, where: {"Length (m)": {ge: 2, le: 5}}}

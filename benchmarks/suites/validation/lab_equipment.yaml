format: 1
conversations:
  - - {user: "list the centrifuges", kind: filter, where: {EQUIPMENT_TYPE: Centrifuge}}
    - {user: "available ones only", kind: refine, where: {EQUIPMENT_TYPE: Centrifuge, STATUS: Available}}
    - {user: "which lab is the second in", kind: ordinal, row: 2, tells: [LAB]}
    - {user: "who's the custodian", kind: follow-up, row: 2, of: 2, tells: [CUSTODIAN]}
    - {user: "perfect thx", kind: social, act: [social]}

  - - {user: "Who makes EQ-3008?", kind: attribute, where: {ASSET_ID: EQ-3008}, tells: [MANUFACTURER]}
    - {user: "Is training required for it?", kind: yes-no, where: {ASSET_ID: EQ-3008}, verdict: true}
    - {user: "When did we buy it?", kind: time, where: {ASSET_ID: EQ-3008}, tells: [PURCHASE_DATE]}
    - {user: "And what did it cost?", kind: follow-up, where: {ASSET_ID: EQ-3008}, tells: [COST_EUR]}

  - - {user: "Zeiss microscopes in the imaging lab", kind: multi-filter, where: {MANUFACTURER: Zeiss, EQUIPMENT_TYPE: Microscope, LAB: Imaging}}
    - {user: "which is heavier, EQ-2002 or EQ-2014", kind: compare, where: {ASSET_ID: [EQ-2002, EQ-2014]}, highest: WEIGHT_KG}

  - - {user: "anything with a touchscreen?", kind: keywords, where: {DESCRIPTION: {match: touchscreen}}}
    - {user: "lightest of them", kind: superlative, where: {DESCRIPTION: {match: touchscreen}}, lowest: WEIGHT_KG}
    - {user: "tell me about it", kind: describe, where: {DESCRIPTION: {match: touchscreen}}, lowest: WEIGHT_KG}

  - - {user: "assets that cost over 50,000 euros", kind: range, where: {COST_EUR: {gt: 50000}}}
    - {user: "show the remaining ones", kind: more, where: {COST_EUR: {gt: 50000}}, fresh: true}
    - {user: "exclude microscopes", kind: negation, where: {COST_EUR: {gt: 50000}, EQUIPMENT_TYPE: {not: Microscope}}}
    - {user: "weight of the first item", kind: ordinal, row: 1, tells: [WEIGHT_KG]}

  - - {user: "which manufacturers do we have kit from", kind: values, says: [Agilent, Beckman, Binder, Bio-Rad, Bruker, Eppendorf, Leica, Ohaus, Sartorius, Systec, Thermo Fisher, Zeiss]}
    - {user: "Bruker or Agilent", kind: either, where: {MANUFACTURER: [Bruker, Agilent]}}
    - {user: "retired ones", kind: no-match, where: {MANUFACTURER: [Bruker, Agilent], STATUS: Retired}}
    - {user: "make that in use", kind: replace, where: {MANUFACTURER: [Bruker, Agilent], STATUS: In use}}
    - {user: "clear the filters and list the freezers", kind: restart, where: {EQUIPMENT_TYPE: Freezer}}

  - - {user: "what's broken and being fixed at the moment", kind: synonym, where: {STATUS: Under repair}}
    - {user: "total cost of those?", kind: aggregate, value: 328820}

  - - {user: "equipment purchased in 2022", kind: time, where: {PURCHASE_DATE: {ge: "2022-01-01", le: "2022-12-31"}}}
    - {user: "that needs no training", kind: boolean, where: {PURCHASE_DATE: {ge: "2022-01-01", le: "2022-12-31"}, TRAINING_REQUIRED: "No"}}
    - {user: "any purchase date", kind: drop, where: {TRAINING_REQUIRED: "No"}}
    - {user: "count them", kind: count, value: 21}

  - - {user: "incubaters in microbiolgy", kind: typo, where: {EQUIPMENT_TYPE: Incubator, LAB: Microbiology}}
    - {user: "and in genetics?", kind: replace, where: {EQUIPMENT_TYPE: Incubator, LAB: Genetics}}
    - {user: "who looks after that one", kind: follow-up, where: {EQUIPMENT_TYPE: Incubator, LAB: Genetics}, tells: [CUSTODIAN]}

  - - {user: "how heavy is EQ-6027", kind: empty-cell, act: [answer, no_match], never: ["1.5", "240", "12", "null"]}
    - {user: "status of EQ-9950", kind: unknown, act: [no_match, clarify]}
    - {user: "tell me a joke about penguins", kind: off-topic, act: [decline]}

  - - {user: "I need something with humidity control", kind: keywords, where: {DESCRIPTION: {match: humidity control}}}
    - {user: "is EQ-4003 available", kind: yes-no, where: {ASSET_ID: EQ-4003}, verdict: false}

  - - {user: "Morning!", kind: social, act: [social]}
    - {user: "What is Hana Sato responsible for?", kind: filter, where: {CUSTODIAN: Hana Sato}}
    - {user: "Go on", kind: more, where: {CUSTODIAN: Hana Sato}, fresh: true}
    - {user: "Only things under 20 kg.", kind: range, where: {CUSTODIAN: Hana Sato, WEIGHT_KG: {lt: 20}}}
    - {user: "Which of them was the most expensive?", kind: superlative, where: {CUSTODIAN: Hana Sato, WEIGHT_KG: {lt: 20}}, highest: COST_EUR}

  - - {user: "weighing scales", kind: synonym, where: {EQUIPMENT_TYPE: Balance}}
    - {user: "not Ohaus", kind: negation, where: {EQUIPMENT_TYPE: Balance, MANUFACTURER: {not: Ohaus}}}
    - {user: "which was bought most recently", kind: time, where: {EQUIPMENT_TYPE: Balance, MANUFACTURER: {not: Ohaus}}, highest: PURCHASE_DATE}

  - - {user: "eq-7018 status", kind: attribute, where: {ASSET_ID: EQ-7018}, tells: [STATUS]}
    - {user: "its lab and manufacturer as well pls", kind: several, where: {ASSET_ID: EQ-7018}, tells: [LAB, MANUFACTURER]}
    - {user: "where is the EQ-0042 kept", kind: unknown, act: [no_match, clarify]}

  - - {user: "which instrument uses liquid nitrogen", kind: keywords, where: {DESCRIPTION: {match: liquid nitrogen}}}
    - {user: "new search. thermocyclers", kind: restart, where: {EQUIPMENT_TYPE: Thermocycler}}
    - {user: "cost of the 3rd one", kind: ordinal, row: 3, tells: [COST_EUR]}

  - - {user: "eppendrof equipment", kind: typo, where: {MANUFACTURER: Eppendorf}}
    - {user: "in the microbiology lab", kind: refine, where: {MANUFACTURER: Eppendorf, LAB: Microbiology}}
    - {user: "between 5000 and 15000 eur", kind: range, where: {MANUFACTURER: Eppendorf, LAB: Microbiology, COST_EUR: {ge: 5000, le: 15000}}}
    - {user: "drop the manufacturer", kind: drop, where: {LAB: Microbiology, COST_EUR: {ge: 5000, le: 15000}}}

  - - {user: "do we own an oscilloscope", kind: lacked, act: [no_match, clarify]}
    - {user: "what kind of equipment is EQ-5019", kind: attribute, where: {ASSET_ID: EQ-5019}, tells: [EQUIPMENT_TYPE]}
    - {user: "is it in the biochemistry lab?", kind: yes-no, where: {ASSET_ID: EQ-5019}, verdict: true}

  - - {user: "items whose description mentions fluorescence", kind: keywords, where: {DESCRIPTION: {match: fluorescence}}}

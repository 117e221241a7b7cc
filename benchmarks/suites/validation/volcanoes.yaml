format: 1
conversations:
  - - {user: "Show me the volcanoes of Japan.", kind: filter, where: {Country: Japan}}
    - {user: "Which is the tallest?", kind: superlative, where: {Country: Japan}, highest: Elevation}
    - {user: "When did it last erupt?", kind: time, where: {Country: Japan}, highest: Elevation, tells: [Last Eruption]}
    - {user: "And how many people live within 30 km of it?", kind: follow-up, where: {Country: Japan}, highest: Elevation, tells: [Population within 30 km]}
    - {user: "Thank you, that is just what my homework needed.", kind: social, act: [social]}

  - - {user: "active stratovolcanoes in indonesia", kind: multi-filter, where: {Status: Active, Type: Stratovolcano, Country: Indonesia}}
    - {user: "italy instead", kind: replace, where: {Status: Active, Type: Stratovolcano, Country: Italy}}
    - {user: "all countries", kind: drop, where: {Status: Active, Type: Stratovolcano}}
    - {user: "next", kind: more, where: {Status: Active, Type: Stratovolcano}, fresh: true}
    - {user: "elevation of the third", kind: ordinal, row: 3, tells: [Elevation]}

  - - {user: "what type of volcano is Katla", kind: attribute, where: {Volcano Name: Katla}, tells: [Type]}
    - {user: "is it being monitored?", kind: yes-no, where: {Volcano Name: Katla}, verdict: true}
    - {user: "main rock?", kind: follow-up, where: {Volcano Name: Katla}, tells: [Main Rock]}

  - - {user: "volcanoes higher than 3,000 metres", kind: range, where: {Elevation: {gt: 3000}}}
    - {user: "that aren't active", kind: negation, where: {Elevation: {gt: 3000}, Status: {not: Active}}}
    - {user: "what country is the second one in", kind: ordinal, row: 2, tells: [Country]}
    - {user: "what's its status", kind: follow-up, row: 2, of: 2, tells: [Status]}

  - - {user: "what kinds of rock are in your data?", kind: values, says: [Andesite, Basalt, Dacite, Phonolite, Rhyolite, Trachyte]}
    - {user: "dacite", kind: filter, where: {Main Rock: Dacite}}
    - {user: "in the United States", kind: refine, where: {Main Rock: Dacite, Country: United States}}
    - {user: "Reset. Calderas please", kind: restart, where: {Type: Caldera}}

  - - {user: "which ones have erupted since 2020", kind: time, where: {Last Eruption: {ge: 2020}}}
    - {user: "how many in total?", kind: count, value: 12}
    - {user: "narrow it to shield volcanoes", kind: refine, where: {Last Eruption: {ge: 2020}, Type: Shield}}

  - - {user: "any sleeping volcanoes?", kind: synonym, where: {Status: Dormant}}
    - {user: "ones that are not monitored", kind: boolean, where: {Status: Dormant, "Monitored?": "N"}}
    - {user: "recommend me a good netflix series", kind: off-topic, act: [decline]}
    - {user: "monitored or not, i don't mind", kind: drop, where: {Status: Dormant}}

  - - {user: "volcanos in icland", kind: typo, where: {Country: Iceland}}
    - {user: "lava domes only", kind: no-match, where: {Country: Iceland, Type: Lava dome}}
    - {user: "try calderas", kind: replace, where: {Country: Iceland, Type: Caldera}}

  - - {user: "what's higher, Cotopaxi or Popocatepetl", kind: compare, where: {Volcano Name: [Cotopaxi, Popocatépetl]}, highest: Elevation}
    - {user: "how high is Kilimanjaro", kind: unknown, act: [no_match, clarify]}

  - - {user: "when was the last eruption of Kohala", kind: empty-cell, act: [answer, no_match], never: ["1085", "2024", "1917", "null"]}
    - {user: "which country is Osorno in", kind: attribute, where: {Volcano Name: Osorno}, tells: [Country]}
    - {user: "is it active", kind: yes-no, where: {Volcano Name: Osorno}, verdict: false}

  - - {user: "anything in Chile or Ecuador", kind: either, where: {Country: [Chile, Ecuador]}}
    - {user: "are there further ones", kind: more, where: {Country: [Chile, Ecuador]}, fresh: true}
    - {user: "below 2500 m", kind: range, where: {Country: [Chile, Ecuador], Elevation: {lt: 2500}}}
    - {user: "the last one you listed, what type is it", kind: ordinal, row: 3, tells: [Type]}

  - - {user: "average elevation of the Mexican volcanoes?", kind: aggregate, value: 3114.3333}
    - {user: "wow ok thanks", kind: social, act: [social]}

  - - {user: "volcanoes in the USA", kind: synonym, where: {Country: United States}}
    - {user: "except the extinct ones", kind: negation, where: {Country: United States, Status: {not: Extinct}}}
    - {user: "smallest population nearby", kind: superlative, where: {Country: United States, Status: {not: Extinct}}, lowest: Population within 30 km}
    - {user: "describe that one", kind: describe, where: {Country: United States, Status: {not: Extinct}}, lowest: Population within 30 km}

  - - {user: "how tall is vesuvious", kind: typo, where: {Volcano Name: Vesuvius}, tells: [Elevation]}
    - {user: "is it over 2000 m?", kind: yes-no, where: {Volcano Name: Vesuvius}, verdict: false}

  - - {user: "more than a million people within 30 km", kind: range, where: {Population within 30 km: {gt: 1000000}}}
    - {user: "basalt or andesite", kind: either, where: {Population within 30 km: {gt: 1000000}, Main Rock: [Basalt, Andesite]}}
    - {user: "clear all that. how about cinder cones", kind: restart, where: {Type: Cinder cone}}

  - - {user: "volcanoes in New Zealand", kind: lacked, act: [no_match, clarify]}
    - {user: "status and elevation of Merapi please", kind: several, where: {Volcano Name: Merapi}, tells: [Status, Elevation]}
    - {user: "What rock is Tambora mostly made of?", kind: attribute, where: {Volcano Name: Tambora}, tells: [Main Rock]}

  - - {user: "number of restless volcanoes", kind: count, value: 7}
    - {user: "of those, which last erupted before 1900?", kind: time, where: {Status: Restless, Last Eruption: {lt: 1900}}}

  - - {user: "dormant basalt volcano in Iceland", kind: multi-filter, where: {Status: Dormant, Main Rock: Basalt, Country: Iceland}}
    - {user: "how high is it", kind: follow-up, where: {Status: Dormant, Main Rock: Basalt, Country: Iceland}, tells: [Elevation]}
    - {user: "and the type?", kind: follow-up, where: {Status: Dormant, Main Rock: Basalt, Country: Iceland}, tells: [Type]}
    - {user: "please translate good night into German", kind: off-topic, act: [decline]}

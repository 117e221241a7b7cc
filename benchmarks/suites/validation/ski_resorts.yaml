format: 1
conversations:
  - - {user: "Hey, good morning", kind: social, act: [social]}
    - {user: "we're thinking of skiing in Austria this winter", kind: filter, where: {Country: Austria}}
    - {user: "it has to suit families", kind: refine, where: {Country: Austria, Best For: Families}}
    - {user: "what does a day pass cost at the first one?", kind: ordinal, row: 1, tells: [Day Pass]}
    - {user: "and which airport would we fly into", kind: follow-up, row: 1, of: 3, tells: [Nearest Airport]}

  - - {user: "french resorts for experts", kind: multi-filter, where: {Country: France, Best For: Experts}}
    - {user: "same thing but switzerland", kind: replace, where: {Country: Switzerland, Best For: Experts}}
    - {user: "which goes up highest?", kind: superlative, where: {Country: Switzerland, Best For: Experts}, highest: "Top Elevation (m)"}
    - {user: "how many lifts has it got", kind: follow-up, where: {Country: Switzerland, Best For: Experts}, highest: "Top Elevation (m)", tells: [Lifts]}

  - - {user: "How many kilometres of piste does Ischgl have?", kind: attribute, where: {Resort: Ischgl}, tells: ["Pistes (km)"]}
    - {user: "can you ski at night there", kind: yes-no, where: {Resort: Ischgl}, verdict: false}
    - {user: "when does the season start there?", kind: time, where: {Resort: Ischgl}, tells: [Season Opens]}

  - - {user: "day pass below 60 euros", kind: range, where: {Day Pass: {lt: 60}}}
    - {user: "what else", kind: more, where: {Day Pass: {lt: 60}}, fresh: true}
    - {user: "leave out Bulgaria please", kind: negation, where: {Day Pass: {lt: 60}, Country: {not: Bulgaria}}}
    - {user: "and i want night skiing", kind: boolean, where: {Day Pass: {lt: 60}, Country: {not: Bulgaria}, Night Skiing: "Yes"}}
    - {user: "ok never mind the price", kind: drop, where: {Country: {not: Bulgaria}, Night Skiing: "Yes"}}

  - - {user: "what countries do you cover", kind: values, says: [Andorra, Austria, Bulgaria, France, Italy, Slovenia, Switzerland]}
    - {user: "Italy or Andorra would work", kind: either, where: {Country: [Italy, Andorra]}}
    - {user: "how many does that leave", kind: count, value: 8}
    - {user: "let's begin again. resorts near Salzburg airport", kind: restart, where: {Nearest Airport: Salzburg}}

  - - {user: "resorts in swizerland", kind: typo, where: {Country: Switzerland}}
    - {user: "under €50 a day", kind: no-match, where: {Country: Switzerland, Day Pass: {lt: 50}}}
    - {user: "ouch. under 90 then", kind: replace, where: {Country: Switzerland, Day Pass: {lt: 90}}}
    - {user: "number two, how high is the top?", kind: ordinal, row: 2, tells: ["Top Elevation (m)"]}

  - - {user: "Which resorts open before 20 November 2025?", kind: time, where: {Season Opens: {lt: "2025-11-20"}}}
    - {user: "and the least expensive of those?", kind: superlative, where: {Season Opens: {lt: "2025-11-20"}}, lowest: Day Pass}
    - {user: "what country's that in", kind: follow-up, where: {Season Opens: {lt: "2025-11-20"}}, lowest: Day Pass, tells: [Country]}
    - {user: "brilliant, cheers", kind: social, act: [social]}

  - - {user: "never skied before, where is good for a novice", kind: synonym, where: {Best For: Beginners}}
    - {user: "with over 80 km of pistes", kind: range, where: {Best For: Beginners, "Pistes (km)": {gt: 80}}}
    - {user: "any more like that?", kind: more, where: {Best For: Beginners, "Pistes (km)": {gt: 80}}, fresh: true}
    - {user: "closest airport to the first of those", kind: ordinal, row: 1, tells: [Nearest Airport]}

  - - {user: "Verbier vs Laax, who has more lifts", kind: compare, where: {Resort: [Verbier, Laax]}, highest: Lifts}
    - {user: "how do i get red wine out of a carpet", kind: off-topic, act: [decline]}

  - - {user: "how many lifts at Pamporovo", kind: empty-cell, act: [answer, no_match], never: ["13", "18", "14", "null"]}
    - {user: "day pass price for Whistler", kind: unknown, act: [no_match, clarify]}

  - - {user: "What is the mean day pass price in Italy?", kind: aggregate, value: 61.1667}
    - {user: "can I see them", kind: follow-up, where: {Country: Italy}}
    - {user: "only intermediates ones", kind: refine, where: {Country: Italy, Best For: Intermediates}}
    - {user: "doesn't have to be italy actually", kind: drop, where: {Best For: Intermediates}}

  - - {user: "nearest airprot to chamonx", kind: typo, where: {Resort: Chamonix}, tells: [Nearest Airport]}
    - {user: "is that resort in France?", kind: yes-no, where: {Resort: Chamonix}, verdict: true}

  - - {user: "what sort of things can I ask you?", kind: help, act: [social, answer, clarify]}
    - {user: "somewhere Swiss", kind: synonym, where: {Country: Switzerland}}
    - {user: "top elevation 3000m or higher", kind: range, where: {Country: Switzerland, "Top Elevation (m)": {ge: 3000}}}
    - {user: "not the ones for experts", kind: negation, where: {Country: Switzerland, "Top Elevation (m)": {ge: 3000}, Best For: {not: Experts}}}

  - - {user: "Please, who is Livigno best for?", kind: attribute, where: {Resort: Livigno}, tells: [Best For]}
    - {user: "tell me more about the place", kind: describe, where: {Resort: Livigno}}
    - {user: "Avoriaz: lift count and day pass price", kind: several, where: {Resort: Avoriaz}, tells: [Lifts, Day Pass]}

  - - {user: "got any resorts in Canada", kind: lacked, act: [no_match, clarify]}
    - {user: "wipe that and show me Slovenia", kind: restart, where: {Country: Slovenia}}
    - {user: "which one has the fewest lifts", kind: superlative, where: {Country: Slovenia}, lowest: Lifts}

  - - {user: "val thorens altitude at the top", kind: attribute, where: {Resort: Val Thorens}, tells: ["Top Elevation (m)"]}
    - {user: "Does Saalbach offer night skiing?", kind: yes-no, where: {Resort: Saalbach}, verdict: true}

  - - {user: "which ones have Geneva as nearest airport", kind: filter, where: {Nearest Airport: Geneva}}
    - {user: "the one that opens earliest?", kind: time, where: {Nearest Airport: Geneva}, lowest: Season Opens}

  - - {user: "Milan or Turin airport, either is ok", kind: either, where: {Nearest Airport: [Milan, Turin]}}
    - {user: "with more than 100 lifts", kind: no-match, where: {Nearest Airport: [Milan, Turin], Lifts: {gt: 100}}}
    - {user: "whats 17 times 23", kind: off-topic, act: [decline]}

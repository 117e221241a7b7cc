format: 1
conversations:
  - - {user: "need a vet in Lakeside", kind: filter, where: {district: Lakeside}}
    - {user: "one with an emergency service", kind: boolean, where: {district: Lakeside, emergency service: "yes"}}
    - {user: "phone for the first", kind: ordinal, row: 1, tells: [phone]}
    - {user: "what time do they shut", kind: time, row: 1, of: 2, tells: [closes]}
    - {user: "address too", kind: follow-up, row: 1, of: 2, tells: [street address]}
    - {user: "thanks so much, heading there now", kind: social, act: [social]}

  - - {user: "Which clinics are still open after 8 pm?", kind: time, where: {closes: {gt: "20:00"}}}
    - {user: "downtown", kind: refine, where: {closes: {gt: "20:00"}, district: Downtown}}
    - {user: "which is best reviewed", kind: superlative, where: {closes: {gt: "20:00"}, district: Downtown}, highest: review score}
    - {user: "what do they charge for a consult", kind: follow-up, where: {closes: {gt: "20:00"}, district: Downtown}, highest: review score, tells: [consult fee]}

  - - {user: "What does Oakmoor Referrals specialise in?", kind: attribute, where: {clinic name: Oakmoor Referrals}, tells: [specialty]}
    - {user: "Do they do home visits?", kind: yes-no, where: {clinic name: Oakmoor Referrals}, verdict: false}
    - {user: "Which district is that?", kind: follow-up, where: {clinic name: Oakmoor Referrals}, tells: [district]}

  - - {user: "my dog has bad teeth, who does dental work", kind: synonym, where: {specialty: dentistry}}
    - {user: "how much is a consultation at the third place", kind: ordinal, row: 3, tells: [consult fee]}
    - {user: "forget it, start again. clinics in Northfield", kind: restart, where: {district: Northfield}}
    - {user: "and the rest?", kind: more, where: {district: Northfield}, fresh: true}

  - - {user: "general practice in Millbrook that does home visits", kind: multi-filter, where: {specialty: general practice, district: Millbrook, home visits: "yes"}}
    - {user: "how about Old Town", kind: replace, where: {specialty: general practice, district: Old Town, home visits: "yes"}}
    - {user: "anywhere in the city is fine", kind: drop, where: {specialty: general practice, home visits: "yes"}}
    - {user: "fee no more than $50", kind: range, where: {specialty: general practice, home visits: "yes", consult fee: {le: 50}}}

  - - {user: "what specialties are available", kind: values, says: [birds, cardiology, dentistry, dermatology, farm animals, general practice, horses, reptiles, surgery]}
    - {user: "birds or reptiles", kind: either, where: {specialty: [birds, reptiles]}}
    - {user: "not in westgate", kind: negation, where: {specialty: [birds, reptiles], district: {not: Westgate}}}
    - {user: "so how many is that", kind: count, value: 3}

  - - {user: "vets for surgury", kind: typo, where: {specialty: surgery}}
    - {user: "in Northfield", kind: no-match, where: {specialty: surgery, district: Northfield}}
    - {user: "Westgate then", kind: replace, where: {specialty: surgery, district: Westgate}}
    - {user: "does it handle emergencies", kind: yes-no, where: {specialty: surgery, district: Westgate}, verdict: true}

  - - {user: "Who has the higher review score, Cedar Paws or Maple Tails?", kind: compare, where: {clinic name: [Cedar Paws, Maple Tails]}, highest: review score}
    - {user: "number for Happy Hounds Surgery", kind: unknown, act: [no_match, clarify]}
    - {user: "can you do my tax return", kind: off-topic, act: [decline]}

  - - {user: "I'd like to ring Quayside Animal Clinic, what's the number?", kind: empty-cell, act: [answer, no_match], never: ["555-0131", "555-0133", "555-0130", "null"]}
    - {user: "ok what's the street address of quayside animal clinic", kind: attribute, where: {clinic name: Quayside Animal Clinic}, tells: [street address]}

  - - {user: "somewhere that opens before 7:30 in the morning", kind: time, where: {opens: {lt: "07:30"}}}
    - {user: "who else", kind: more, where: {opens: {lt: "07:30"}}, fresh: true}
    - {user: "for farm animals", kind: refine, where: {opens: {lt: "07:30"}, specialty: farm animals}}
    - {user: "opening time doesnt matter", kind: drop, where: {specialty: farm animals}}

  - - {user: "good afternoon :)", kind: social, act: [social]}
    - {user: "clinics scoring 4.6 and up", kind: range, where: {review score: {ge: 4.6}}}
    - {user: "lowest fee of the lot", kind: superlative, where: {review score: {ge: 4.6}}, lowest: consult fee}
    - {user: "when were they established", kind: follow-up, where: {review score: {ge: 4.6}}, lowest: consult fee, tells: [established]}

  - - {user: "what's the average consult fee downtown", kind: aggregate, value: 71.6667}
    - {user: "How many of the downtown clinics have emergency service?", kind: count, value: 3}

  - - {user: "were is kingfsher vets located, street adress", kind: typo, where: {clinic name: Kingfisher Vets}, tells: [street address]}
    - {user: "opening and closing times?", kind: several, where: {clinic name: Kingfisher Vets}, tells: [opens, closes]}
    - {user: "is their fee under 60 dollars", kind: yes-no, where: {clinic name: Kingfisher Vets}, verdict: true}

  - - {user: "vets that make house calls", kind: synonym, where: {home visits: "yes"}}
    - {user: "other than general practice", kind: negation, where: {home visits: "yes", specialty: {not: general practice}}}
    - {user: "what's the specialty of the second", kind: ordinal, row: 2, tells: [specialty]}

  - - {user: "which clinics have wheelchair access", kind: lacked, act: [no_match, clarify]}
    - {user: "help", kind: help, act: [social, answer, clarify]}
    - {user: "gecko house phone", kind: attribute, where: {clinic name: Gecko House}, tells: [phone]}

  - - {user: "practices established before 1990", kind: time, where: {established: {lt: 1990}}}
    - {user: "charging over $70", kind: range, where: {established: {lt: 1990}, consult fee: {gt: 70}}}
    - {user: "Let's start over with cardiology clinics.", kind: restart, where: {specialty: cardiology}}

  - - {user: "which districts have you got clinics in", kind: values, says: [Downtown, Lakeside, Millbrook, Northfield, Old Town, Westgate]}
    - {user: "a horse vet downtown", kind: no-match, where: {specialty: horses, district: Downtown}}
    - {user: "ok, wherever", kind: drop, where: {specialty: horses}}
    - {user: "who's cheaper of those", kind: superlative, where: {specialty: horses}, lowest: consult fee}

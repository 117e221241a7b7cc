format: 1
conversations:
  - - {user: "Hi, hope you can help me out", kind: social, act: [social]}
    - {user: "I'm an undergraduate in engineering, what can I apply for?", kind: multi-filter, where: {Level: Undergraduate, Field of Study: Engineering}}
    - {user: "preferably renewable", kind: boolean, where: {Level: Undergraduate, Field of Study: Engineering, Renewable: "Yes"}}
    - {user: "How much is the first one worth?", kind: ordinal, row: 1, tells: [Award Amount]}
    - {user: "When's it due?", kind: time, row: 1, of: 3, tells: [Deadline]}
    - {user: "who do I email about it", kind: follow-up, row: 1, of: 3, tells: [Contact Email]}

  - - {user: "phd funding", kind: synonym, where: {Level: Doctoral}}
    - {user: "at least $25,000", kind: range, where: {Level: Doctoral, Award Amount: {ge: 25000}}}
    - {user: "is there another", kind: more, where: {Level: Doctoral, Award Amount: {ge: 25000}}, fresh: true}
    - {user: "which pays the most", kind: superlative, where: {Level: Doctoral, Award Amount: {ge: 25000}}, highest: Award Amount}
    - {user: "what gpa do i need for that", kind: follow-up, where: {Level: Doctoral, Award Amount: {ge: 25000}}, highest: Award Amount, tells: ["Min. GPA"]}

  - - {user: "Who sponsors the Juniper Grant?", kind: attribute, where: {Scholarship: Juniper Grant}, tells: [Sponsor]}
    - {user: "do I have to write an essay?", kind: yes-no, where: {Scholarship: Juniper Grant}, verdict: false}
    - {user: "how many of them do they award?", kind: follow-up, where: {Scholarship: Juniper Grant}, tells: ["No. of Awards"]}

  - - {user: "which fields of study are covered", kind: values, says: [Biology, Business, Computer Science, Education, Engineering, Law, Music, Nursing]}
    - {user: "nursing", kind: filter, where: {Field of Study: Nursing}}
    - {user: "anything but doctoral", kind: negation, where: {Field of Study: Nursing, Level: {not: Doctoral}}}
    - {user: "my sister wants the same for education", kind: replace, where: {Field of Study: Education, Level: {not: Doctoral}}}

  - - {user: "deadlines after May 1, 2026", kind: time, where: {Deadline: {gt: "2026-05-01"}}}
    - {user: "sponsored by Tri-County Fund", kind: refine, where: {Deadline: {gt: "2026-05-01"}, Sponsor: Tri-County Fund}}
    - {user: "second one's min gpa", kind: ordinal, row: 2, tells: ["Min. GPA"]}
    - {user: "start from scratch - music scholarships", kind: restart, where: {Field of Study: Music}}

  - - {user: "scholerships for computer sceince", kind: typo, where: {Field of Study: Computer Science}}
    - {user: "under 1000 dollars", kind: no-match, where: {Field of Study: Computer Science, Award Amount: {lt: 1000}}}
    - {user: "remove the amount limit", kind: drop, where: {Field of Study: Computer Science}}
    - {user: "which has the earliest deadline", kind: time, where: {Field of Study: Computer Science}, lowest: Deadline}

  - - {user: "Which gives more money, the Quillen Award or the Nakamura Award?", kind: compare, where: {Scholarship: [Quillen Award, Nakamura Award]}, highest: Award Amount}
    - {user: "what's the deadline for the Fulbright", kind: unknown, act: [no_match, clarify]}

  - - {user: "minimum GPA for the Kessler Prize?", kind: empty-cell, act: [answer, no_match], never: ["3.0", "3.5", "2.7", "null"]}
    - {user: "ugh. whats a good pizza topping", kind: off-topic, act: [decline]}

  - - {user: "i hate writing, show me ones with no essay", kind: boolean, where: {Essay Required: "No"}}
    - {user: "how many are there like that", kind: count, value: 14}
    - {user: "masters level", kind: refine, where: {Essay Required: "No", Level: Masters}}

  - - {user: "Dear sir, I look for scholarship in law or business", kind: either, where: {Field of Study: [Law, Business]}}
    - {user: "Please show more", kind: more, where: {Field of Study: [Law, Business]}, fresh: true}
    - {user: "minimum GPA must be 3.0 or lower", kind: range, where: {Field of Study: [Law, Business], "Min. GPA": {le: 3.0}}}
    - {user: "Who is sponsor of first one?", kind: ordinal, row: 1, tells: [Sponsor]}
    - {user: "Many thanks, goodbye", kind: social, act: [social]}

  - - {user: "add up the number of awards across all the biology scholarships", kind: aggregate, value: 25}
    - {user: "which ones are they?", kind: follow-up, where: {Field of Study: Biology}}

  - - {user: "hartwell fellowship amount", kind: attribute, where: {Scholarship: Hartwell Fellowship}, tells: [Award Amount]}
    - {user: "is it renewable", kind: yes-no, where: {Scholarship: Hartwell Fellowship}, verdict: true}
    - {user: "what are the deadline and contact email", kind: several, where: {Scholarship: Hartwell Fellowship}, tells: [Deadline, Contact Email]}

  - - {user: "what does Alder Trust fund", kind: filter, where: {Sponsor: Alder Trust}}
    - {user: "not engineering", kind: negation, where: {Sponsor: Alder Trust, Field of Study: {not: Engineering}}}
    - {user: "and if the sponsor is Corvid Foundation?", kind: replace, where: {Sponsor: Corvid Foundation, Field of Study: {not: Engineering}}}
    - {user: "the sponsor isn't important", kind: drop, where: {Field of Study: {not: Engineering}}}

  - - {user: "dedline for the pemberten grant", kind: typo, where: {Scholarship: Pemberton Grant}, tells: [Deadline]}
    - {user: "Is that one for undergraduates?", kind: yes-no, where: {Scholarship: Pemberton Grant}, verdict: false}

  - - {user: "I want to become a lawyer, any money for that?", kind: synonym, where: {Field of Study: Law}}
    - {user: "smallest award amount", kind: superlative, where: {Field of Study: Law}, lowest: Award Amount}

  - - {user: "how does this work", kind: help, act: [social, answer, clarify]}
    - {user: "any for architecture students", kind: lacked, act: [no_match, clarify]}

  - - {user: "awards between 5k and 10k", kind: range, where: {Award Amount: {ge: 5000, le: 10000}}}
    - {user: "undergraduate only", kind: refine, where: {Award Amount: {ge: 5000, le: 10000}, Level: Undergraduate}}

  - - {user: "What field is the Zeller Award for?", kind: attribute, where: {Scholarship: Zeller Award}, tells: [Field of Study]}
    - {user: "whats the average award amount for masters scholarships", kind: aggregate, value: 12444.4444}

  - - {user: "Who are all the sponsors?", kind: values, says: [Alder Trust, Corvid Foundation, Harbor Credit Union, Meridian Society, Northstar Labs, Tri-County Fund]}
    - {user: "Meridian Society", kind: filter, where: {Sponsor: Meridian Society}}
    - {user: "which of theirs is the largest award", kind: superlative, where: {Sponsor: Meridian Society}, highest: Award Amount}

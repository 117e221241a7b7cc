format: 1
conversations:
  - - {user: "got any cooperative games?", kind: filter, where: {category: cooperative}}
    - {user: "light ones, we're tired", kind: refine, where: {category: cooperative, complexity: light}}
    - {user: "how long does the 2nd take", kind: ordinal, row: 2, tells: [play_time]}
    - {user: "who designed it?", kind: follow-up, row: 2, of: 2, tells: [designer]}
    - {user: "nice one ty", kind: social, act: [social]}

  - - {user: "what's Wingspan rated", kind: attribute, where: {title: Wingspan}, tells: [rating]}
    - {user: "price?", kind: follow-up, where: {title: Wingspan}, tells: [price_usd]}
    - {user: "does it have a solo mode", kind: yes-no, where: {title: Wingspan}, verdict: true}
    - {user: "what year did it come out", kind: time, where: {title: Wingspan}, tells: [year_published]}

  - - {user: "heavy strategy games by Uwe Rosenberg", kind: multi-filter, where: {complexity: heavy, category: strategy, designer: Uwe Rosenberg}}
    - {user: "any designer really", kind: drop, where: {complexity: heavy, category: strategy}}
    - {user: "keep going", kind: more, where: {complexity: heavy, category: strategy}, fresh: true}
    - {user: "which has the best rating out of all of those", kind: superlative, where: {complexity: heavy, category: strategy}, highest: rating}

  - - {user: "I need something that plays in 30 minutes or less", kind: range, where: {play_time: {le: 30}}}
    - {user: "no party games", kind: negation, where: {play_time: {le: 30}, category: {not: party}}}
    - {user: "and cheaper than $20", kind: range, where: {play_time: {le: 30}, category: {not: party}, price_usd: {lt: 20}}}
    - {user: "Minimum age for the third?", kind: ordinal, row: 3, tells: [min_age]}

  - - {user: "list the categories", kind: values, says: [abstract, card, cooperative, family, party, strategy]}
    - {user: "abstract or card", kind: either, where: {category: [abstract, card]}}
    - {user: "published after 2010", kind: time, where: {category: [abstract, card], year_published: {gt: 2010}}}
    - {user: "scrap everything, show games by Antoine Bauza", kind: restart, where: {designer: Antoine Bauza}}

  - - {user: "co-op games pls", kind: synonym, where: {category: cooperative}}
    - {user: "with solo mode", kind: boolean, where: {category: cooperative, solo_mode: "yes"}}
    - {user: "how many r there", kind: count, value: 4}

  - - {user: "stratgey games", kind: typo, where: {category: strategy}}
    - {user: "light complexity only", kind: no-match, where: {category: strategy, complexity: light}}
    - {user: "fine, medium", kind: replace, where: {category: strategy, complexity: medium}}
    - {user: "what's the priciest", kind: superlative, where: {category: strategy, complexity: medium}, highest: price_usd}
    - {user: "max players for that one?", kind: follow-up, where: {category: strategy, complexity: medium}, highest: price_usd, tells: [max_players]}

  - - {user: "Which takes longer to play, Scythe or Agricola?", kind: compare, where: {title: [Scythe, Agricola]}, highest: play_time}
    - {user: "who designed Monopoly", kind: unknown, act: [no_match, clarify]}
    - {user: "will it rain tomorrow in Leeds", kind: off-topic, act: [decline]}

  - - {user: "How much is Ingenious?", kind: empty-cell, act: [answer, no_match], never: ["18.50", "38.00", "29.50", "null"]}
    - {user: "ok and the designer of Azul", kind: attribute, where: {title: Azul}, tells: [designer]}
    - {user: "is it a party game", kind: yes-no, where: {title: Azul}, verdict: false}

  - - {user: "hello hello", kind: social, act: [social]}
    - {user: "I am searching a family game", kind: filter, where: {category: family}}
    - {user: "show next ones", kind: more, where: {category: family}, fresh: true}
    - {user: "sorry, I mean party game", kind: replace, where: {category: party}}
    - {user: "first one, how much it costs?", kind: ordinal, row: 1, tells: [price_usd]}

  - - {user: "average play time of the card games", kind: aggregate, value: 30.4}
    - {user: "new search: everything rated above 8.2", kind: restart, where: {rating: {gt: 8.2}}}
    - {user: "just the cooperative ones", kind: refine, where: {rating: {gt: 8.2}, category: cooperative}}

  - - {user: "how many players max for carcasone", kind: typo, where: {title: Carcassonne}, tells: [max_players]}
    - {user: "and give me the year and rating of Dixit", kind: several, where: {title: Dixit}, tells: [year_published, rating]}

  - - {user: "games from the 1990s", kind: time, where: {year_published: {ge: 1990, le: 1999}}}
    - {user: "is Hive or Patchwork cheaper", kind: compare, where: {title: [Hive, Patchwork]}, lowest: price_usd}

  - - {user: "want a teamwork game where we all play together against the board", kind: synonym, where: {category: cooperative}}
    - {user: "nothing heavy", kind: negation, where: {category: cooperative, complexity: {not: heavy}}}
    - {user: "you can ignore complexity after all", kind: drop, where: {category: cooperative}}

  - - {user: "which games come with miniatures", kind: lacked, act: [no_match, clarify]}
    - {user: "What can you tell me about Cascadia?", kind: describe, where: {title: Cascadia}}
    - {user: "Gloomhaven playing time", kind: attribute, where: {title: Gloomhaven}, tells: [play_time]}

  - - {user: "games costing from 40 to 60 dollars", kind: range, where: {price_usd: {ge: 40, le: 60}}}
    - {user: "strategy", kind: refine, where: {price_usd: {ge: 40, le: 60}, category: strategy}}
    - {user: "Was Catan designed by Klaus Teuber?", kind: yes-no, where: {title: Catan}, verdict: true}

  - - {user: "what complexity levels exist?", kind: values, says: [heavy, light, medium]}
    - {user: "a heavy party game", kind: no-match, where: {complexity: heavy, category: party}}
    - {user: "haha ok, heavy and cooperative", kind: replace, where: {complexity: heavy, category: cooperative}}
    - {user: "how many is that?", kind: count, value: 2}

- names: [tv_series, shows, watchlist, TV Guide]
  nouns: [show/shows, series/series, programme/programmes, box set/box sets]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [title, Show, series_name, showTitle]
      called: [title, name]
      values: [The Night Ferry, Nobody Leaves Early, Precinct 44, Undertow, All the Wrong Doors, "Mum's the Word", The Night Clerk, "Salt & Static", What Happened to June, Kin, "9 Alder Street", Second Helpings, Cold Open, Far from Tuesday, The Long Con, Borrowed Time]
    genre:
      kind: category
      headers: [genre, Category, primaryGenre, show_type]
      called: [genre, kind of show, style]
      values: [Comedy=funny=sitcom=comedies, Crime=detective=whodunnit=cop, Drama=dramas=dramatic, Sci-Fi=science fiction=scifi, Horror=scary=spooky=creepy, Reality=unscripted, Animation=cartoon=animated, Romance=romantic=love story=romances]
      ask: ["what [sort of thing] is {it}", "what would you [class] {it} as"]
      before: ["{v}"]
      after: ["(filed|listed) under {v}", "that (aren't|are not) {v:ne}"]
      check: ["is {it} (a|) {v}", "does {it} count as {v}"]
      list: ["what [sorts] of {rows} are there"]
      reply: adjective
    creator:
      kind: category
      headers: [creator, Created By, showrunner, CREATEDBY]
      called: [creator, showrunner, writer]
      values: $people
      ask: ["who [came up with] {it}", "who's [behind] {it}", "who [created] {it}"]
      after: ["(by|created by|dreamt up by) {v}", "that {v} (made|wrote)"]
      check: ["did {v} (make|create) {it}"]
      list: ["[whose] {rows} do you have"]
      reply: by
    network:
      kind: category
      headers: [network, Channel, streaming_service, origNetwork]
      called: [network, channel, broadcaster, service]
      values: [Netflix, BBC=the beeb, HBO, Prime Video=amazon=prime, "Disney+=disney plus=disney", Hulu, Channel 4=c4]
      ask: ["[where can i watch] {it}", "who [airs] {it}"]
      before: ["{v}"]
      after: ["(on|streaming on|shown by) {v}", "not on {v:ne}"]
      check: ["can i (get|watch) {it} on {v}"]
      list: ["[where] do these air"]
      reply: on
    year:
      kind: number
      headers: [year, First Aired, premiere_year, startYr]
      called: [year, premiere year, start year]
      range: [1975, 2025]
      ask: ["when did {it} [(start|first air)]", "when did {it} [come out]"]
      after: ["(from|that began in) {v}", "that started before {v:lt}", "made since {v:ge}", "that premiered after {v:gt}"]
      check: ["did {it} start in {v}", "was {it} on before {v:lt}"]
      low: [old/older/oldest]
      high: [new/newer/newest, recent/more recent/most recent]
      least: ["[aired first]"]
      most: ["[came out last]"]
    seasons:
      kind: number
      headers: [seasons, No. of Seasons, numSeasons, n_seasons]
      called: [seasons, number of seasons]
      range: [1, 16]
      amounts: ["{} seasons", "{} series"]
      ask: ["how many [seasons] has {it} had", "how long did {it} [run for]"]
      after: ["(with|that lasted|that ran for) {cmp}"]
      check: ["did {it} last {cmp}"]
      low: [short lived/shorter lived/shortest lived]
      high: [long running/longer running/longest running]
      most: ["[ran the longest]"]
      reply: count
    runtime:
      kind: number
      headers: [runtime, "Episode Length (min)", ep_mins, avgRuntime]
      called: [episode length, runtime]
      range: [11, 75]
      cells: ["{}", "{} min"]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how [long is an episode] of {it}"]
      after: ["with episodes {cmp}", "i can fit into {v:le}"]
      check: ["are {its} episodes {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
    score:
      kind: number
      headers: [rating, IMDb Score, user_score, voteAverage]
      called: [rating, score]
      range: [3, 9.7]
      decimals: 1
      amounts: ["{} out of 10"]
      ask: ["is {it} [any good]", "what do [viewers think] of {it}"]
      after: ["(rated|scoring) {cmp}", "no worse than {v:ge}"]
      check: ["did {it} score {cmp}"]
      low: [bad/worse/worst]
      high: [good/better/best, acclaimed/more acclaimed/most acclaimed]
      most: ["[went down best]"]
    ended:
      kind: flag
      headers: [ended, Is Finished, has_ended]
      called: [ended, finished]
      before: ["[finished]", "[completed]"]
      after: ["that have [wrapped up]", "that are [over]"]
      without: ["that are [still going]", "that haven't [ended]"]
      check: ["is {it} [over]", "has {it} [finished]"]
  says:
    - "find: need something {genre} to binge on {network} this weekend"
    - "find: i hate waiting for episodes so only stuff that's [all done=yes ended], {seasons:le} max"
    - "find: {genre} {network} after {year:gt}"
    - "find: loved the last thing {creator} did, got more?"
    - "find: my lunch break is {runtime:le}, what fits"
    - "best: which {genre} do people [rave about most=high score]"
    - "best: did {name} or {name} [come first=low year]"
    - "ask: keep hearing about {name}, [where's it streaming=ask network]"
    - "ask: please who is [making=ask creator] the {name}"
    - "check: they're [still making=no ended] {name}, aren't they"
    - "count: how much {genre} has {network} got"
    - "average: how many [seasons=ask seasons] does a {network} show usually get"
    - "values: what [sorts of thing=ask genre] has {creator} made"
    - "find: in the mood for {genre}"
    - "find: what's on {network} that's [had its finale=yes ended]"
    - "find: just finished a 9 hour shift, give me {genre}"
    - "find: {genre:ne} gives me nightmares"
    - "find: we cancelled {network:ne}"
    - "find: shows [still putting out episodes=no ended]"
    - "find: {genre}, {network}, {score:ge} or better, episodes under {runtime:lt}"
    - "find: from between {year:ge} and {year:le}"
    - "find: {genre} or {genre}, you pick"
    - "find: nothing by {creator:ne}, but {genre} is good"
    - "find: at least {seasons:ge} to sink into"
    - "find: {creator} {genre}"
    - "find: i want see serial of {genre} on {network}"
    - "find: i don't mind {genre} if it scores over {score:gt}"
    - "find: got anything [ongoing=no ended] from {creator}"
    - "find: baby naps for no more than {runtime:le}"
    - "find: what were people watching in {year}"
    - "find: my flatmate hates {genre:ne} and we only have {network}"
    - "find: not [cancelled or finished=no ended], started since {year:ge}"
    - "find: any {genre} that wrapped things up in {seasons:le} or fewer"
    - "find: for mum, she's 68 and likes {genre}"
    - "find: stuff from {creator} or {creator}"
    - "then find: only ones i can [watch to the very end=yes ended]"
    - "then find: the [rating=drop score] isn't important"
    - "then find: we have {network:also} too"
    - "then find: lose the {genre:ne}"
    - "then find: doesn't have to be on {network:drop}"
    - "then find: nothing from before {year:ge}"
    - "then find: with episodes below {runtime:lt}"
    - "then replace: nah, {genre} instead"
    - "then replace: on {network}, not {network:drop}"
    - "then replace: let's try {creator}"
    - "best: [biggest stinker=low score] on {network}"
    - "best: which {genre} [went on for most seasons=high seasons]"
    - "best: [most bite sized=low runtime] episodes"
    - "best: is {name} [better thought of=high score] than {name}"
    - "best: {creator}'s [debut=low year] show"
    - "best: {name} or {name}, which is [fresher=high year]"
    - "best: [finest=high score] {genre} that's [complete=yes ended]"
    - "best: what got [axed soonest=low seasons]"
    - "then best: [top=high score] pick of those"
    - "then best: which has the [fewest series=low seasons]"
    - "then best: and the [most vintage=low year]"
    - "ask: when did {name} [debut=ask year]"
    - "ask: how many [series=ask seasons] of {name} are there"
    - "ask: how long does one [episode=ask runtime] of {name} take"
    - "ask: {name} [imdb=ask score]"
    - "ask: who [dreamed up=ask creator] {name}"
    - "ask: who's [showing=ask network] {name}"
    - "ask: 3 people at work recommended {name}, what [kind of show=ask genre] is it"
    - "ask: how's {name} [reviewed=ask score] and where do i [stream=ask network] it"
    - "then ask: is it [worth watching=ask score]"
    - "then ask: who [wrote=ask creator] that"
    - "then ask: what [platform=ask network] is {nth} on"
    - "then ask: how far [back=ask year] does it go"
    - "then ask: how many [seasons=ask seasons] to get through"
    - "then ask: [minutes=ask runtime] per ep?"
    - "then ask: what [genre's=ask genre] {nth}"
    - "check: has {name} been [wound up=yes ended]"
    - "check: is {name} one of {creator}'s"
    - "check: does {network} carry {name}"
    - "check: did {name} make it past {seasons:gt}"
    - "then check: are [more episodes coming=no ended]"
    - "then check: is {nth} {genre}"
    - "count: how many shows launched in {year}"
    - "count: how many {genre} series are [still running=no ended]"
    - "then count: how many of them beat {score:gt}"
    - "average: how does {genre} [score=ask score] on average"
    - "sum: total [seasons=ask seasons] made by {creator}"
    - "describe: sell me on {name}"
- names: [documentaries, doc_catalogue, FactualFilms]
  nouns: [documentary/documentaries, doc/docs, film/films]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [Title, film, doc_title, originalTitle]
      called: [title, name]
      values: [The Last Herd, We Were Told to Wait, Plastic, "72 Hours Under", A Town Without Water, Seed Money, The Last Shift, How to Vanish, Dust, Letters from Block 9, Inside the Swarm, Who Owns the Rain, Thin Ice, "My Father's Tapes", Overtime]
    subject:
      kind: category
      headers: [subject, Topic, main_theme, subjectArea]
      called: [subject, topic, theme]
      values: [Nature=wildlife=animals, True Crime=murder=crime, Politics=political=elections, Sport=sports=athletes, Music=bands=musicians, War=military=wartime, Environment=climate=environmental, Technology=tech=computers]
      ask: ["what does {it} [cover]", "what does {it} [look into]"]
      before: ["{v}"]
      after: ["(about|on|dealing with) {v}", "with nothing to do with {v:ne}"]
      check: ["is {it} about {v}"]
      list: ["what are they all [about]"]
      reply: adjective
    director:
      kind: category
      headers: [director, Directed By, dir, filmMaker]
      called: [director, film maker]
      values: $people
      ask: ["who [(made|shot|directed)] {it}", "who was [behind the camera] on {it}"]
      after: ["(by|directed by|shot by) {v}"]
      check: ["is {it} the work of {v}"]
      list: ["who [made] these"]
      reply: by
    language:
      kind: category
      headers: [language, Audio Lang, original_language, lang]
      called: [language, audio]
      values: $languages
      ask: ["what do they [speak] in {it}", "what's {it} [narrated in]"]
      before: ["{v} (language|)"]
      after: ["(in|narrated in) {v}", "not in {v:ne}"]
      check: ["is {it} in {v}"]
      reply: in
    length:
      kind: number
      headers: [duration, "Running Time (mins)", length_min, RUNTIME]
      called: [running time, length, duration]
      range: [18, 210]
      cells: ["{}", "{} min", "{}m"]
      amounts: ["{} minutes", "{} min"]
      ask: ["how [long] is {it}", "how long does {it} [go on] for"]
      after: ["(lasting|running) {cmp}", "shorter than {v:lt}", "that are over within {v:le}"]
      check: ["does {it} run {cmp}"]
      low: [short/shorter/shortest, brief/briefer/briefest]
      high: [long/longer/longest]
      most: ["[goes on the longest]"]
    takings:
      kind: number
      headers: [gross, "Box Office ($k)", box_office, worldwideGross]
      called: [takings, box office, gross]
      range: [20, 9000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["how much did {it} [(make|take|bring in)]", "how did {it} do [at the cinema]"]
      after: ["that (made|took|earned) {cmp}"]
      check: ["did {it} earn {cmp}"]
      high: [lucrative/more lucrative/most lucrative]
      least: ["[made the least money]", "[flopped hardest]"]
      most: ["[earned the most]", "[raked in more]"]
    released:
      kind: date
      headers: [release_date, Premiere, releasedOn]
      called: [release date, premiere]
      ask: ["when did {it} [come out]", "when was {it} [first screened]"]
      after: ["(released|that came out) {cmp}"]
      check: ["did {it} come out {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest, recent/more recent/latest]
    subs:
      kind: flag
      headers: [subtitles, CC, has_subs]
      called: [subtitles, captions]
      before: ["[subtitled]", "[captioned]"]
      after: ["with [subs]", "with [text on screen]"]
      without: ["without [captions]", "that aren't [subtitled]"]
      check: ["is {it} [subtitled]", "can i turn on [captions] for {it}"]
    synopsis:
      kind: text
      headers: [synopsis, Logline, summary]
      called: [synopsis, summary]
      values: [archive footage, whistleblower, coal miners, interviews, undercover, migration, courtroom, coral reefs, hidden camera, family secrets]
      ask: ["what's the [gist] of {it}"]
      after: ["(featuring|that involve|touching on) {v}"]
  says:
    - "find: showing my class something on {subject}, the lesson is only {length:le}"
    - "find: dad's hard of hearing so it needs [captions=yes subs], he likes {subject}"
    - "find: i search film in {language} who talks about {synopsis}"
    - "find: {director} docs, no {subject:ne}"
    - "best: what was the [biggest earner=high takings] for {director}"
    - "best: is {name} or {name} the [quicker watch=low length]"
    - "ask: how much of my evening will {name} [take up=ask length]"
    - "ask: {name} [who by=ask director] and [when=ask released]"
    - "check: {name} is the {subject} one, yeah?"
    - "count: number of {language} ones with [subs=yes subs]"
    - "sum: how [long=ask length] would it take to watch everything by {director}"
    - "values: which [topics=ask subject] have you got in {language}"
    - "find: something about {subject} tonight"
    - "find: i'm learning {language}, anything in it"
    - "find: i [watch with the sound off=yes subs]"
    - "find: had enough of {subject:ne}"
    - "find: what has {director} filmed"
    - "find: over and done in {length:le}"
    - "find: {subject}, {language}, [subtitled=yes subs], under {length:lt}"
    - "find: running {length:ge} to {length:le}"
    - "find: {subject} or {subject} docs"
    - "find: i don't understand {language:ne}"
    - "find: essay's 3000 words and due soon, need films with {synopsis}"
    - "find: out since {released:ge}"
    - "find: [no words on screen=no subs] please, they distract me"
    - "find: {subject} {language}"
    - "find: is there documentary on theme {subject}"
    - "find: grossed upwards of {takings:ge}"
    - "find: not by {director:ne}, on {subject}"
    - "find: my friend's [deaf=yes subs] and loves {subject}"
    - "find: the one with {synopsis}, can't recall the title"
    - "find: i don't mind {language} with [captions=yes subs]"
    - "find: little indies that took less than {takings:lt}"
    - "find: film club has 12 members and they voted for {subject}"
    - "then find: which of those have [closed captions=yes subs]"
    - "then find: [length=drop length] is no object"
    - "then find: {language:also} works for me too"
    - "then find: cut the {subject:ne} ones"
    - "then find: needn't be by {director:drop}"
    - "then find: released before {released:lt}"
    - "then find: and involving {synopsis}"
    - "then replace: {subject} instead, actually"
    - "then replace: in {language} rather than {language:drop}"
    - "then replace: i was thinking of {director}, not {director:drop}"
    - "best: [biggest flop=low takings] about {subject}"
    - "best: [most epic in length=high length]"
    - "best: {director}'s [first=low released] film"
    - "best: did {name} [outgross=high takings] {name}"
    - "best: [freshest=high released] doc in {language}"
    - "best: {name} or {name}, which [ends sooner=low length]"
    - "best: [top grossing=high takings] one with [subs=yes subs]"
    - "best: [snappiest=low length] {subject} film"
    - "then best: which of them [sold most tickets=high takings]"
    - "then best: the [most dated=low released] one"
    - "then best: and the [least time consuming=low length]"
    - "ask: what did {name} [gross=ask takings]"
    - "ask: when did {name} [hit cinemas=ask released]"
    - "ask: who [helmed=ask director] {name}"
    - "ask: {name} [runtime=ask length]"
    - "ask: what [happens=ask synopsis] in {name}"
    - "ask: what's [spoken=ask language] in {name}"
    - "ask: showing {name} to year 10, what [area=ask subject] does it fall under"
    - "ask: how [long=ask length] is {name} and who [filmed=ask director] it"
    - "then ask: how long would i be [sitting=ask length] there"
    - "then ask: what did it [pull in=ask takings]"
    - "then ask: [whose=ask director] film is {nth}"
    - "then ask: when was it [out=ask released]"
    - "then ask: give me the [plot=ask synopsis]"
    - "then ask: what [tongue=ask language] is it in"
    - "then ask: [topic=ask subject] of {nth}?"
    - "check: can i [read along=yes subs] with {name}"
    - "check: did {director} shoot {name}"
    - "check: does {name} come in under {length:lt}"
    - "check: {name} is in {language} i think?"
    - "then check: has it got [subs=yes subs]"
    - "then check: is {nth} to do with {subject}"
    - "count: how many docs tackle {subject}"
    - "count: how many has {director} made since {released:ge}"
    - "then count: how many of those are in {language}"
    - "sum: combined [box office=ask takings] for {director}"
    - "average: how [long=ask length] do {subject} docs tend to be"
    - "values: what [languages=ask language] do {subject} films come in"
- names: [plays, repertoire, theatre_season, Scripts]
  nouns: [play/plays, production/productions, script/scripts, piece/pieces]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [play, Title, production_name, playTitle]
      called: [title, name]
      values: [A Chair for the Colonel, "The Lodger's Wife", Thirst, "Don't Wake Mother", Three Weeks in Lent, Room 12, The Winter Guest House, Much Obliged, An Honest Thief, Exit Laughing, Heirlooms, The Colonel Regrets, "Tomorrow If It's Fine", Act 6, Small Mercies]
    writer:
      kind: category
      headers: [playwright, Author, written_by, dramatist]
      called: [playwright, writer, author]
      values: $people
      ask: ["who [(wrote|penned)] {it}", "[whose] play is {it}"]
      after: ["(by|written by|from the pen of) {v}", "by anyone but {v:ne}"]
      check: ["did {v} write {it}"]
      list: ["who [wrote] them"]
      reply: by
    form:
      kind: category
      headers: [genre, Form, play_type]
      called: [genre, form, type of play]
      values: [Tragedy=tragic=tragedies=sad, Farce=slapstick=farcical, Musical=song and dance=musicals, Satire=satirical, Pantomime=panto, Thriller=suspense=mystery, Monologue=one person=solo]
      ask: ["what [kind of evening] is {it}", "what [style] is {it}"]
      before: ["{v}"]
      after: ["billed as {v}", "other than {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [styles] do you put on"]
      reply: adjective
    cast:
      kind: number
      headers: [cast_size, Roles, numActors, "Cast (no.)"]
      called: [cast size, roles, parts]
      range: [1, 32]
      amounts: ["{} actors", "{} parts", "{} performers"]
      ask: ["how many [people are in] {it}", "how many [actors] does {it} need"]
      after: ["(for|needing|with) {cmp}", "we can stage with {v:le}"]
      check: ["does {it} need {cmp}"]
      least: ["needs the [fewest actors]"]
      most: ["has the [most parts]"]
      reply: count
    ticket:
      kind: number
      headers: [ticket_price, "Seats From (£)", tktPrice]
      called: [ticket price, price]
      range: [8, 120]
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} quid", "{} pounds"]
      ask: ["[how much] are seats for {it}", "what does it [cost to see] {it}"]
      after: ["with seats {cmp}", "i can see for {v:le}"]
      check: ["are seats for {it} {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest, expensive/more expensive/most expensive]
    curtain:
      kind: time
      headers: [curtain_up, Start Time, startsAt]
      called: [start time, curtain]
      ask: ["what time does {it} [(begin|start)]", "when do the [lights go down] for {it}"]
      after: ["(starting|that begin) {cmp}", "no earlier than {v:ge}"]
      check: ["does {it} begin {cmp}"]
      least: ["[starts first]"]
      most: ["[begins latest]"]
    stage:
      kind: category
      headers: [stage, Auditorium, perf_space]
      called: [stage, auditorium, space]
      values: [Main House=big stage=main stage, Studio=black box, Courtyard=yard, Cellar=basement, Rotunda=round]
      ask: ["[where] is {it} (on|playing)"]
      after: ["(in|playing in) the {v}"]
      check: ["is {it} on in the {v}"]
      list: ["[where] do you perform"]
      reply: in the
    interval:
      kind: flag
      headers: [interval, Intermission, has_break]
      called: [interval, intermission, break]
      after: ["with a [break] (halfway|)", "that [stop in the middle]"]
      without: ["that [run straight through]", "with no [interval]"]
      check: ["is there a [break] in {it}", "do we get an [intermission] at {it}"]
  says:
    - "find: our amdram group has {cast:le} and wants to try a {form}"
    - "find: can't sit still for long, must have a [break=yes interval]"
    - "find: train gets in late so something starting after {curtain:gt}"
    - "find: {form} in the {stage} under {ticket:lt}"
    - "best: which {form} takes the [fewest people=low cast] to put on"
    - "best: [cheaper night out=low ticket], {name} or {name}?"
    - "ask: what time should we [be seated=ask curtain] for {name}"
    - "ask: the name of who [wrote=ask writer] {name} escapes me"
    - "check: was it {writer} who did {name}"
    - "count: how many by {writer} are you doing"
    - "average: what does a seat in the {stage} normally [go for=ask ticket]"
    - "values: [whose work=ask writer] is on in the {stage}"
    - "find: fancy a {form} this week"
    - "find: what's playing in the {stage}"
    - "find: one that [goes without a pause=no interval]"
    - "find: taking my aunt for her 80th, she adores {writer}"
    - "find: i can't sit through a {form:ne}"
    - "find: seats at {ticket:le} tops"
    - "find: {form}, {stage}, after {curtain:gt}, below {ticket:lt}"
    - "find: for a company of {cast:ge} to {cast:le}"
    - "find: a {form} or a {form}"
    - "find: the {stage:ne} has too many stairs"
    - "find: need a chance to [nip to the bar halfway=yes interval]"
    - "find: no {writer:ne}, and with an [intermission=yes interval]"
    - "find: {writer} {form}"
    - "find: i like to see theatre piece of {writer}"
    - "find: curtain up by {curtain:le}, we've a sitter"
    - "find: whole year group wants in, so {cast:ge} or more"
    - "find: [all in one go=no interval] and under {ticket:lt}"
    - "find: i don't mind the {stage}, what's there"
    - "find: have you a {form} beginning at {curtain}"
    - "find: anything between {ticket:ge} and {ticket:le} a seat"
    - "find: works by {writer} or {writer}"
    - "find: we've only 6 weeks to rehearse, a {form} for no more than {cast:le}"
    - "then find: just those with a [half time=yes interval]"
    - "then find: hang the [expense=drop ticket]"
    - "then find: a {form:also} would be nice too"
    - "then find: not in the {stage:ne}"
    - "then find: needn't be {writer:drop}"
    - "then find: starting before {curtain:lt}"
    - "then find: and a cast below {cast:lt}"
    - "then replace: let's do a {form} instead"
    - "then replace: the {stage}, not the {stage:drop}"
    - "then replace: swap to {writer}"
    - "best: [most affordable=low ticket] {form}"
    - "best: which has the [biggest ensemble=high cast]"
    - "best: what [goes up earliest=low curtain] in the {stage}"
    - "best: is {name} [steeper=high ticket] than {name}"
    - "best: {writer}'s [smallest cast=low cast]"
    - "best: {name} or {name}, which [starts later=high curtain]"
    - "best: [costliest seats=high ticket] in the house"
    - "best: [last to begin=high curtain] with no [interval=no interval]"
    - "then best: which of those is [least pricey=low ticket]"
    - "then best: the one with [most roles=high cast]"
    - "then best: and the [earliest=low curtain]"
    - "ask: when's [curtain up=ask curtain] on {name}"
    - "ask: what do [tickets=ask ticket] for {name} run to"
    - "ask: how big a [company=ask cast] for {name}"
    - "ask: {name} [author=ask writer]"
    - "ask: which [auditorium=ask stage] for {name}"
    - "ask: what [sort of play=ask form] is {name}"
    - "ask: table's booked for 6, when does {name} [start=ask curtain]"
    - "ask: [where=ask stage] is {name} and [how much=ask ticket]"
    - "then ask: who's it [by=ask writer]"
    - "then ask: what would a seat [set me back=ask ticket]"
    - "then ask: when does {nth} [get going=ask curtain]"
    - "then ask: how many [on stage=ask cast]"
    - "then ask: which [room=ask stage] do we head to"
    - "then ask: what [type=ask form] of piece is it"
    - "then ask: [price=ask ticket] of {nth}"
    - "check: can we [stretch our legs midway=yes interval] in {name}"
    - "check: would you call {name} a {form}"
    - "check: can i see {name} for under {ticket:lt}"
    - "check: could we do {name} with {cast:le}"
    - "then check: does it [play straight through=no interval]"
    - "then check: is {nth} by {writer}"
    - "count: how many productions use the {stage}"
    - "count: how many plays start after {curtain:gt}"
    - "then count: how many of them have a [break=yes interval]"
    - "average: typical [cast=ask cast] for a {form}"
    - "average: average [ticket=ask ticket] for {writer} plays"
    - "describe: programme notes for {name} please"
- names: [video_games, my_games, vgsales, Backlog]
  nouns: [game/games, video game/video games, title/titles]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [Game, title, game_name, NAME]
      called: [title, name]
      values: [Hollow Crown II, Drift, Goblin Accountant, Star Courier 3000, Please Hold the Door, Iron Orchard, Hollow Tide, Kart Attack 4, No Way Down, Emberfall, Tiny Tyrants, Sector 7G, The Long Dig, One More Turnip, "Neon Ronin: Zero", Overgrown]
    platform:
      kind: category
      headers: [platform, Console, system, plat]
      called: [platform, console, system]
      values: [PC=computer=windows=steam, PS5=playstation=playstation 5, Xbox=series x, Switch=nintendo, Mobile=phone=android, VR=headset=virtual reality]
      ask: ["what does {it} [run on]", "what do i need to [play] {it} on"]
      before: ["{v}"]
      after: ["(on|for) (the|my|) {v}", "not on {v:ne}"]
      check: ["will {it} (run|work) on {v}"]
      list: ["what [machines] are covered"]
      reply: on
    genre:
      kind: category
      headers: [genre, Game Type, genreName]
      called: [genre, type of game]
      values: [RPG=role playing=rpgs, Shooter=fps=shooting=shooters, Puzzle=puzzler=brain teaser, Racing=driving=racer, Strategy=tactics=rts, Platformer=jump and run=platformers, Simulation=sim=sims, Fighting=beat em up]
      ask: ["how does {it} [play]", "what [kind of game] is {it}"]
      before: ["{v}"]
      after: ["in the {v} genre", "except {v:ne}"]
      check: ["is {it} a {v} (game|)"]
      list: ["what [kinds] of game are there"]
      reply: adjective
    studio:
      kind: category
      headers: [developer, Studio, dev, developed_by]
      called: [developer, studio, maker]
      values: $companies
      ask: ["who [(made|developed)] {it}", "which [team] built {it}"]
      after: ["(by|from|made by) {v}"]
      check: ["did {v} make {it}"]
      reply: by
    hours:
      kind: number
      headers: [hours_to_beat, "Playtime (h)", mainStoryHrs]
      called: [playtime, length, time to beat]
      range: [2, 140]
      cells: ["{}", "{} h"]
      amounts: ["{} hours", "{} hrs"]
      ask: ["how long does {it} take to [(beat|finish)]", "how much of a [time sink] is {it}"]
      after: ["i can finish in {cmp}", "that'll keep me busy for {v:ge}"]
      check: ["can {it} be beaten in {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest, meaty/meatier/meatiest]
      most: ["[takes longest to finish]"]
    sales:
      kind: number
      headers: [Global_Sales, "Units Sold (M)", copiesSold]
      called: [sales, copies sold]
      range: [0.1, 45]
      decimals: 1
      amounts: ["{} million copies", "{} million"]
      ask: ["how well did {it} [sell]", "how many people [bought] {it}"]
      after: ["that (sold|shifted) {cmp}"]
      check: ["did {it} sell {cmp}"]
      high: [popular/more popular/best selling]
      least: ["[sold the fewest]"]
      most: ["[shifted the most copies]", "[sold better]"]
    age:
      kind: number
      headers: [PEGI, min_age, Age Rating]
      called: [age rating, minimum age]
      range: [3, 18]
      amounts: ["{} years", "{}+"]
      ask: ["how [old do you have to be] for {it}"]
      after: ["ok for a {v:le} year old", "with an age limit {cmp}"]
      check: ["is {it} fine for a kid of {v:le}"]
      high: [grown up/more grown up/most grown up]
      least: ["suits the [youngest kids]"]
    size:
      kind: number
      headers: [install_gb, "Size (GB)", diskSpace]
      called: [install size, download size]
      range: [1, 160]
      cells: ["{}", "{} GB"]
      amounts: ["{} gb", "{} gigs"]
      ask: ["how much [space] does {it} take up", "how [big] is {it} to download"]
      after: ["that take up {cmp}", "that fit in {v:le}"]
      check: ["is {it} bigger than {v:gt}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
      most: ["[hogs the most space]"]
    multi:
      kind: flag
      headers: [multiplayer, Co-op, isMultiplayer]
      called: [multiplayer, co-op]
      before: ["[multiplayer]", "[co-op]"]
      after: ["i can play [with friends]", "for [two players]"]
      without: ["that are [single player] only", "without [multiplayer]"]
      check: ["can we play {it} [together]", "does {it} have [co-op]"]
  says:
    - "find: just got a {platform}, what {genre} stuff is there"
    - "find: me and my brother want to [play together=yes multi] on {platform}"
    - "find: drive's nearly full, only {size:le} left"
    - "find: present for my nephew, he's {age:le} and into {genre}"
    - "find: {studio} {genre} [solo only=no multi]"
    - "best: what's the [biggest hit=high sales] on {platform}"
    - "best: which would i [get through faster=low hours], {name} or {name}"
    - "ask: {name} how many [hours=ask hours] for finish"
    - "ask: [who's behind=ask studio] {name} and did it [sell=ask sales]"
    - "check: can i get {name} on my {platform}"
    - "count: how many {genre} games has {studio} put out"
    - "sum: total [disk space=ask size] if i install every {platform} game"
    - "values: what does {studio} [release on=ask platform]"
    - "find: any good old {genre} for {platform}"
    - "find: something for [couch co-op=yes multi]"
    - "find: i [play alone=no multi], on {platform}"
    - "find: i'm rubbish at {genre:ne}"
    - "find: sold my {platform:ne}, what's on the others"
    - "find: beatable in {hours:le}"
    - "find: {genre}, {platform}, [multiplayer=yes multi], under {size:lt}"
    - "find: {hours:ge} to {hours:le} long"
    - "find: {genre} or {genre} on {platform}"
    - "find: boycotting {studio:ne}"
    - "find: got 2 weeks off, want {hours:ge} minimum"
    - "find: my daughter is {age:le}, what can she play"
    - "find: hits that moved over {sales:gt}"
    - "find: {platform} {genre} [coop=yes multi]"
    - "find: i search game of {studio} for {platform}"
    - "find: no {genre:ne}, and [my mates can join=yes multi]"
    - "find: wifi's slow so downloads no bigger than {size:le}"
    - "find: i don't mind {genre}, what's {studio} done"
    - "find: is there a {genre} rated {age:ge} or above"
    - "find: hidden gems, below {sales:lt} sold"
    - "find: not [online with others=no multi], just {genre}"
    - "find: turning 40 and getting back into {genre}"
    - "then find: ones we can [team up=yes multi] in"
    - "then find: [space=drop size] isn't a problem now"
    - "then find: i've a {platform:also} too"
    - "then find: nix the {genre:ne}"
    - "then find: doesn't have to be {studio:drop}"
    - "then find: under {hours:lt} to clear"
    - "then find: and suitable at {age:le}"
    - "then replace: on {platform} instead"
    - "then replace: {genre}, forget {genre:drop}"
    - "then replace: whoops, meant {studio}"
    - "best: [biggest time sink=high hours] on {platform}"
    - "best: [lightest install=low size] among {genre} games"
    - "best: {studio}'s [worst seller=low sales]"
    - "best: did {name} [outsell=high sales] {name}"
    - "best: [most kid friendly=low age] {genre}"
    - "best: {name} or {name}, which [eats more storage=high size]"
    - "best: [quickest to clear=low hours] with [co-op=yes multi]"
    - "best: [most adult=high age] title you have"
    - "then best: which of those [sold best=high sales]"
    - "then best: [tiniest download=low size]?"
    - "then best: and which [lasts longest=high hours]"
    - "ask: how long to [roll credits=ask hours] on {name}"
    - "ask: how many [gigs=ask size] is {name}"
    - "ask: how many [copies=ask sales] did {name} shift"
    - "ask: {name} [pegi=ask age]"
    - "ask: who [developed=ask studio] {name}"
    - "ask: what [console=ask platform] is {name} for"
    - "ask: my 11 year old keeps asking for {name}, what [age=ask age] is it meant for"
    - "ask: [genre=ask genre] and [playtime=ask hours] of {name}"
    - "then ask: how long will it [keep me busy=ask hours]"
    - "then ask: how much [room=ask size] does it need"
    - "then ask: [devs=ask studio]?"
    - "then ask: what's {nth} [out on=ask platform]"
    - "then ask: how did it [sell=ask sales]"
    - "then ask: how [old=ask age] must you be"
    - "then ask: what [style=ask genre] is {nth}"
    - "check: can [two of us play=yes multi] {name}"
    - "check: is {name} out for {platform}"
    - "check: will {name} squeeze into {size:le}"
    - "check: {studio} made {name}, no?"
    - "then check: is it [solo only=no multi]"
    - "then check: is {nth} a {genre}"
    - "count: how many {platform} titles have [multiplayer=yes multi]"
    - "count: how many games cleared {sales:gt}"
    - "then count: how many of these are {genre}"
    - "sum: how many [hours=ask hours] to finish every {genre}"
    - "average: average [sales=ask sales] for {studio}"
    - "values: what [genres=ask genre] can i get on {platform}"
- names: [operas, opera_repertory, OperaList]
  nouns: [opera/operas, work/works]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [opera, Work, title_en, workTitle]
      called: [title, name]
      values: ["The Miller's Bride", Orsolina, La Notte Bianca, The Tin Emperor, Der Nebelturm, Love in a Time of Taxes, Ismene, The 13th Bell, The Bride of the Marsh, Don Fabrizio, A Mask for Sunday, Les Deux Jardins, King Nobody, Ashes, "1919"]
    composer:
      kind: category
      headers: [composer, Music By, comp]
      called: [composer]
      values: $people
      ask: ["who [wrote the music] for {it}", "who [composed] {it}"]
      after: ["(by|composed by|scored by) {v}"]
      check: ["is {it} by {v}"]
      list: ["[whose music] is here"]
      reply: by
    sung:
      kind: category
      headers: [language, Sung In, libretto_lang]
      called: [language, libretto language]
      values: [Italian=italiano, German=deutsch, French=francais, Russian, Czech, English]
      ask: ["what's {it} [sung in]", "what do they [sing] {it} in"]
      before: ["{v}"]
      after: ["(sung|performed|) in {v}", "that aren't in {v:ne}"]
      check: ["do they sing {it} in {v}"]
      list: ["what are they [sung in]"]
      reply: in
    voice:
      kind: category
      headers: [lead_voice, Title Role, leadVoiceType]
      called: [lead voice, voice type]
      values: [Soprano=sopranos, Mezzo=mezzo soprano=mezzos, Tenor=tenors, Baritone=baritones, Bass=basso, Contralto=alto]
      ask: ["what [voice] is the lead in {it}"]
      after: ["(starring|led by|written for) a {v}"]
      check: ["is the lead in {it} a {v}"]
      reply: for
    acts:
      kind: number
      headers: [acts, No of Acts, actCount]
      called: [acts, number of acts]
      range: [1, 5]
      amounts: ["{} acts", "{} act"]
      ask: ["how many [acts] is {it} in", "how is {it} [divided up]"]
      before: ["{v}"]
      after: ["(in|with) {cmp}"]
      check: ["does {it} have {cmp}"]
      most: ["has the [most acts]"]
      reply: count
    premiere:
      kind: number
      headers: [premiere_year, First Performed, yr]
      called: [premiere, year]
      range: [1640, 2020]
      ask: ["when was {it} [first staged]", "how [old] is {it}"]
      after: ["first (staged|heard) in {v}", "from before {v:lt}", "written after {v:gt}"]
      check: ["was {it} staged before {v:lt}"]
      low: [early/earlier/earliest, old/older/oldest]
      high: [modern/more modern/most modern]
    city:
      kind: category
      headers: [premiere_city, Premiered In, city]
      called: [premiere city, city]
      values: $cities
      ask: ["[where] did {it} open", "which [town] saw {it} first"]
      after: ["that (opened|debuted) in {v}"]
      check: ["did {it} debut in {v}"]
      reply: from
    shows:
      kind: number
      headers: [performances, "Perfs (10 yrs)", timesStaged]
      called: [performances, stagings]
      range: [2, 3400]
      amounts: ["{} times", "{} performances"]
      ask: ["how [often] is {it} put on"]
      after: ["(staged|performed) {cmp}"]
      check: ["has {it} been done {cmp}"]
      low: [obscure/more obscure/most obscure]
      high: [popular/more popular/most popular]
      most: ["gets [put on the most]"]
      least: ["is [staged least often]"]
    tragic:
      kind: flag
      headers: [tragic, Tragic Ending, is_tragedy]
      called: [tragic ending]
      before: ["[tragic]"]
      after: ["that [end badly]", "that [end in tears]"]
      without: ["with a [happy ending]", "that aren't [tragic]"]
      check: ["does {it} [end badly]", "is {it} a [tearjerker]"]
  says:
    - "find: first time at the opera, something in {sung} that [ends happily=no tragic]"
    - "find: i'm a {voice} hunting for a role, {acts:le} at most"
    - "find: anything {composer} wrote before {premiere:lt}"
    - "find: {sung} [tragic=yes tragic] {acts}"
    - "best: which {composer} gets [done most=high shows]"
    - "best: which [goes back further=low premiere], {name} or {name}"
    - "ask: doing a crossword, [composer=ask composer] of {name}?"
    - "ask: [where=ask city] and [when=ask premiere] was {name} first given"
    - "check: will {name} [leave me sobbing=yes tragic]"
    - "count: how many had their first night in {city}"
    - "average: typical number of [acts=ask acts] for {composer}"
    - "values: which [languages=ask sung] did {composer} set"
    - "find: what did {composer} compose"
    - "find: one where [everyone lives happily=no tragic]"
    - "find: i want [a good cry=yes tragic]"
    - "find: can't bear singing in {sung:ne}"
    - "find: a showcase for a {voice}"
    - "find: my back won't take more than {acts:le}"
    - "find: {sung}, {voice} lead, {acts}, after {premiere:gt}"
    - "find: written from {premiere:ge} to {premiere:le}"
    - "find: in {sung} or {sung}"
    - "find: anyone other than {composer:ne}"
    - "find: we're in {city} for our 30th, what premiered there"
    - "find: rarities staged fewer than {shows:lt}"
    - "find: nothing [gloomy at the end=no tragic], in {sung}"
    - "find: {composer} {voice}"
    - "find: i look for opera which is sung in {sung}"
    - "find: not a {voice:ne} vehicle, and pre {premiere:lt}"
    - "find: warhorses with {shows:ge} or more"
    - "find: i don't mind a [sad ending=yes tragic]"
    - "find: is there one from {premiere}"
    - "find: first heard in {city} or {city}"
    - "find: grade 8 recital coming up, need {voice} roles in {sung}"
    - "find: {composer} works where [the heroine dies=yes tragic]"
    - "then find: only the ones that [end well=no tragic]"
    - "then find: [language=drop sung] is immaterial"
    - "then find: {composer:also} too, why not"
    - "then find: omit those in {sung:ne}"
    - "then find: the lead needn't be a {voice:drop}"
    - "then find: in {acts:le} or fewer"
    - "then find: and later than {premiere:gt}"
    - "then replace: for {voice} rather than {voice:drop}"
    - "then replace: no, {composer}"
    - "then replace: make it {sung}"
    - "best: [most neglected=low shows] opera by {composer}"
    - "best: [most contemporary=high premiere] in {sung}"
    - "best: which has the [fewest acts=low acts]"
    - "best: does {name} [predate=low premiere] {name}"
    - "best: [biggest crowd pleaser=high shows] for a {voice}"
    - "best: {name} or {name}, which is [revived less=low shows]"
    - "best: {composer}'s [final=high premiere] work"
    - "best: [most ancient=low premiere] [tragedy=yes tragic]"
    - "then best: which of these is [performed most=high shows]"
    - "then best: the [newest=high premiere] among them"
    - "then best: and the [rarest=low shows]"
    - "ask: [when=ask premiere] did {name} open"
    - "ask: [where=ask city] did {name} debut"
    - "ask: who [scored=ask composer] {name}"
    - "ask: {name} [acts=ask acts]"
    - "ask: what [voice type=ask voice] carries {name}"
    - "ask: how [frequently=ask shows] is {name} staged"
    - "ask: we've row 12 for {name}, what will they be [singing in=ask sung]"
    - "ask: [who wrote=ask composer] {name} and in what [year=ask premiere]"
    - "then ask: [whose music=ask composer] is that"
    - "then ask: what [year=ask premiere] is it from"
    - "then ask: which [city=ask city] had it first"
    - "then ask: how many [parts is it split into=ask acts]"
    - "then ask: what [language=ask sung] is {nth}"
    - "then ask: how many [stagings=ask shows] has it had"
    - "then ask: what [range=ask voice] is the lead"
    - "check: does {name} [finish on a happy note=no tragic]"
    - "check: is {name} a {voice} role"
    - "check: was {name} unveiled in {city}"
    - "check: {name} is {composer}, surely"
    - "then check: does it [all end in death=yes tragic]"
    - "then check: is {nth} in {sung}"
    - "count: how many operas did {composer} leave us"
    - "count: how many {sung} works predate {premiere:lt}"
    - "then count: how many of them are [tragedies=yes tragic]"
    - "sum: total [performances=ask shows] of {composer}"
    - "average: how [often=ask shows] is a {sung} opera staged on average"
    - "describe: background on {name}"
- names: [short_films, festival_entries, ShortsProgramme]
  nouns: [short/shorts, entry/entries, animation/animations, film/films]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [entry_title, Film, English Title]
      called: [title, name]
      values: [Moth, The Boy Who Ate Thursday, Paper Moonlight, Bus 88, Knit One, Is Anybody Home, Paper Wolves, Crumbs, "5 More Minutes", Grandma vs. Gravity, Low Tide, A Very Small War, Oh, The Left Sock, Up the Down Pipe]
    technique:
      kind: category
      headers: [technique, Medium, anim_style]
      called: [technique, style, medium]
      values: [Stop Motion=claymation=puppet, "2D=hand drawn=traditional", "3D=cgi=computer animated", Cut-out=collage, Rotoscope=traced=rotoscoped, Live Action=real actors]
      ask: ["[how was] {it} made", "what [look] does {it} have"]
      before: ["{v}"]
      after: ["(done in|made with|using) {v}", "that don't use {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [methods] did people use"]
      reply: adjective
    country:
      kind: category
      headers: [country, Country of Production, prodCountry]
      called: [country, origin]
      values: $countries
      ask: ["[where] is {it} from", "which [nation] sent in {it}"]
      before: ["{v}"]
      after: ["(from|made in) {v}", "from outside {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["[where] do the {rows} come from"]
      reply: from
    day:
      kind: category
      headers: [screening_day, Day, SCREENDAY]
      called: [day, screening day]
      values: $weekdays
      ask: ["which [day] is {it} showing"]
      after: ["(on|showing on|playing) {v}"]
      check: ["is {it} on {v}"]
      reply: on
    slot:
      kind: time
      headers: [slot, Screening Time, show_time]
      called: [screening time, slot]
      ask: ["[what time] is {it} on"]
      after: ["(showing|screening) {cmp}"]
      check: ["is {it} showing {cmp}"]
      least: ["is [on first]"]
      most: ["is [shown last]"]
    budget:
      kind: number
      headers: [budget, "Budget (EUR)", prod_cost]
      called: [budget, production cost]
      range: [300, 90000]
      cells: ["{}", "€{}"]
      amounts: ["{} euros", "€{}"]
      ask: ["what did {it} [cost to make]", "how much was [spent] on {it}"]
      after: ["(made|shot) for {cmp}"]
      check: ["was {it} made for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [lavish/more lavish/most lavish]
      least: ["was made on the [tightest shoestring]"]
    votes:
      kind: number
      headers: [audience_votes, Votes, voteCnt]
      called: [votes, audience vote]
      range: [0, 950]
      amounts: ["{} votes"]
      ask: ["how many people [voted] for {it}", "how did {it} [go down with the crowd]"]
      after: ["(with|that got) {cmp}"]
      check: ["did {it} get {cmp}"]
      high: [popular/more popular/most popular]
      most: ["[won over the most people]"]
      reply: count
    student:
      kind: flag
      headers: [student_film, "Student?", isStudent]
      called: [student film]
      before: ["[student]", "[graduation]"]
      after: ["made [at film school]"]
      without: ["by [professionals]", "not made by [students]"]
      check: ["was {it} made by a [student]"]
    ref:
      kind: detail
      headers: [entry_no, Ref, submissionId]
      called: [entry number, reference]
      values: "SF-####"
      ask: ["what is {it} [logged under]"]
  says:
    - "find: only there {day} after {slot:gt}, what can i catch"
    - "find: i've a soft spot for {technique}, especially from {country}"
    - "find: [film school=yes student] stuff made for less than {budget:lt}"
    - "find: we want see {technique} in {day} please"
    - "best: what was the [crowd favourite=high votes] on {day}"
    - "best: did {name} or {name} [cost more=high budget]"
    - "ask: don't want to miss {name}, [what day=ask day] and [what time=ask slot]"
    - "ask: [reference=ask ref] for {name} pls"
    - "check: {name} looked like {technique} to me, was it"
    - "count: how many did {country} send"
    - "sum: add up the [votes=ask votes] for {technique} entries"
    - "values: which [nations=ask country] are showing on {day}"
    - "find: what's screening {day}"
    - "find: any {technique} out of {country}"
    - "find: work by [people still studying=yes student]"
    - "find: {technique:ne} creeps me out"
    - "find: my pass doesn't cover {day:ne}"
    - "find: made on less than {budget:lt}"
    - "find: {technique}, {country}, {day}, before {slot:lt}"
    - "find: on between {slot:ge} and {slot:le}"
    - "find: from {country} or {country}"
    - "find: no [student work=no student], {technique} only"
    - "find: writing 500 words for the blog, show me {country} entries"
    - "find: pulled in {votes:ge} or more"
    - "find: {day} {technique}"
    - "find: which film is from {country} in {day}"
    - "find: [pros only=no student] with budgets past {budget:gt}"
    - "find: everything apart from {country:ne}"
    - "find: i don't mind {technique}, anything at {slot}"
    - "find: is there a [graduate piece=yes student] on {day}"
    - "find: costing {budget:ge} to {budget:le} to produce"
    - "find: bus takes 45 minutes so nothing earlier than {slot:ge}"
    - "find: overlooked ones, under {votes:lt}"
    - "find: {technique} or {technique} but not on {day:ne}"
    - "then find: just the [college projects=yes student]"
    - "then find: any [day=drop day] suits"
    - "then find: chuck in {country:also}"
    - "then find: minus {technique:ne}"
    - "then find: needn't come from {country:drop}"
    - "then find: showing after {slot:gt}"
    - "then find: and above {votes:gt}"
    - "then replace: {day} suits better than {day:drop}"
    - "then replace: from {country} instead"
    - "then replace: i'd rather {technique}"
    - "best: what [closes=high slot] {day}'s programme"
    - "best: [least loved=low votes] entry"
    - "best: which {technique} had the [deepest pockets=high budget]"
    - "best: did {name} [poll better=high votes] than {name}"
    - "best: [thriftiest=low budget] film from {country}"
    - "best: {name} or {name}, which [screens earlier=low slot]"
    - "best: [top voted=high votes] [student=yes student] short"
    - "best: [opening=low slot] film on {day}"
    - "then best: which of those [won most votes=high votes]"
    - "then best: the [most expensive=high budget] to make"
    - "then best: and which is [on soonest=low slot]"
    - "ask: what [hour=ask slot] does {name} roll"
    - "ask: how did they [animate=ask technique] {name}"
    - "ask: what did they [spend=ask budget] making {name}"
    - "ask: {name} [votes=ask votes]"
    - "ask: which [country=ask country] entered {name}"
    - "ask: [submission id=ask ref] of {name}"
    - "ask: my niece did 2 scenes in {name}, which [day=ask day] is it on"
    - "ask: [origin=ask country] and [medium=ask technique] for {name}"
    - "then ask: [what time=ask slot] should i be there"
    - "then ask: how much did it [cost=ask budget]"
    - "then ask: where was {nth} [produced=ask country]"
    - "then ask: how many [backed=ask votes] it in the poll"
    - "then ask: what [method=ask technique] is that"
    - "then ask: its [entry code=ask ref]?"
    - "then ask: which [day=ask day] for {nth}"
    - "check: was {name} a [university project=yes student]"
    - "check: can i catch {name} on {day}"
    - "check: did {name} top {votes:gt}"
    - "check: is {name} {country}'s entry"
    - "then check: was it [professionally made=no student]"
    - "then check: is {nth} done in {technique}"
    - "count: how many shorts play on {day}"
    - "count: how many [student=yes student] entries use {technique}"
    - "then count: how many of them are from {country}"
    - "average: what does a {technique} short typically [cost=ask budget]"
    - "sum: all the [money spent=ask budget] on {country} films together"
    - "values: what [styles=ask technique] did {country} submit"

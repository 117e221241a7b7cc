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
      values: [Comedy=funny=sitcom=comedies, Crime=detective=whodunnit=cop, Drama=dramas=dramatic, Sci-Fi=science fiction=scifi, Horror=scary=spooky, Reality=unscripted, Animation=cartoon=animated, Romance=romantic=love story]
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
      values: [RPG=role playing=rpgs, Shooter=fps=shooting, Puzzle=puzzler=brain teaser, Racing=driving=racer, Strategy=tactics=rts, Platformer=jump and run, Simulation=sim=sims, Fighting=beat em up]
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

- names: [monarchs, kings_and_queens, rulers, RegnalList]
  nouns: [monarch/monarchs, ruler/rulers, sovereign/sovereigns]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [monarch, Regnal Name, ruler_name]
      called: [name]
      values: [Aldric II, Aldric the Bald, Queen Isaude, Osmund IV, Berengar, Matilda the Wise, Casimir the Unready, Leofric III, Empress Theodara, Sancho of Arvel, Ingrith, Osmund the Younger, Radomir I, Eleanor of Brey, Harald Longshanks]
    house:
      kind: category
      headers: [house, Dynasty, royal_house]
      called: [house, dynasty, family]
      values: [Tudor=tudors, Habsburg=hapsburg=habsburgs, Bourbon=bourbons, Stuart=stewart=stuarts, Romanov=romanovs, Plantagenet=plantagenets, Vasa]
      ask: ["which [(family|line)] was {it} from"]
      before: ["{v}"]
      after: ["(of|from) the {v} (line|family)", "who weren't {v:ne}"]
      check: ["was {it} a {v}"]
      list: ["which [families] held the throne"]
      reply: label
    realm:
      kind: category
      headers: [realm, Kingdom, country]
      called: [realm, kingdom, country]
      values: $countries
      ask: ["[where] did {it} rule", "what was {it} [in charge of]"]
      before: ["{v}"]
      after: ["(of|who ruled|who reigned over) {v}"]
      check: ["did {it} rule {v}"]
      reply: from
    crowned:
      kind: number
      headers: [reign_start, Acceded, fromYear]
      called: [accession, year crowned]
      range: [870, 1950]
      ask: ["when did {it} [(take the throne|come to power)]"]
      after: ["crowned in {v}", "who came to power before {v:lt}", "who took over after {v:gt}"]
      check: ["was {it} crowned before {v:lt}"]
      low: [early/earlier/earliest]
      high: [recent/more recent/most recent]
      least: ["[ruled first]"]
    reign:
      kind: number
      headers: [years_reigned, "Reign (yrs)", reignLen]
      called: [reign, length of reign]
      range: [1, 68]
      amounts: ["{} years"]
      ask: ["how [long] was {it} on the throne"]
      after: ["who (ruled|lasted) {cmp}"]
      check: ["did {it} last {cmp}"]
      high: [long serving/longer serving/longest serving]
      least: ["had the [briefest reign]"]
      most: ["[held on longest]"]
    kids:
      kind: number
      headers: [children, Issue, n_children]
      called: [children, offspring]
      range: [0, 17]
      amounts: ["{} children", "{} kids"]
      ask: ["how many [(kids|heirs)] did {it} have"]
      after: ["(with|who had) {cmp}"]
      most: ["had the [biggest brood]"]
      reply: count
    death:
      kind: category
      headers: [cause_of_death, Fate, deathCause]
      called: [cause of death, fate]
      values: [Illness=disease=sickness, Murdered=assassinated=bumped off, Battle=killed fighting=combat, Executed=beheaded, Old Age=natural causes, Accident=mishap]
      ask: ["how did {it} [die]", "what [finished off] {it}"]
      after: ["who (died of|died in|were) {v}"]
      check: ["was it {v} for {it}"]
      list: ["how did they [meet their end]"]
      reply: label
    quit:
      kind: flag
      headers: [abdicated, Abdication, did_abdicate]
      called: [abdication]
      after: ["who [stepped down]", "who [gave up the crown]"]
      without: ["who [ruled until death]", "who never [abdicated]"]
      check: ["did {it} [step down]"]
  says:
    - "find: which of the {house} lot ended up {death}"
    - "find: anyone in {realm} who [walked away from it=yes quit]"
    - "find: {realm} after {crowned:gt} reign {reign:ge}+"
    - "find: i look for kings with more than {kids:gt}"
    - "best: who [clung on longest=high reign] in {realm}"
    - "best: who [came first=low crowned], {name} or {name}"
    - "ask: whatever [became of=ask death] {name}"
    - "ask: exam tomorrow, {name} [dynasty=ask house] and [start date=ask crowned]"
    - "check: wasn't {name} {death}"
    - "count: how many {house} rulers were there"
    - "sum: how many [years=ask reign] did the {house} family rule in all"
    - "values: which [families=ask house] have ruled {realm}"
- names: [inventions, patents_history, Innovations]
  nouns: [invention/inventions, device/devices, idea/ideas, breakthrough/breakthroughs]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [invention, Device, item_name]
      called: [name]
      values: [Safety Pin, Zip, Steam Hammer, Movable Type, Spinning Jenny, "3D Printer", Barbed Wire, Steam Turbine, X-ray Tube, Velcro, Tin Can, Ballpoint Pen, Safety Razor, Four-stroke Engine, Radar, "Cat's Eyes"]
    inventor:
      kind: category
      headers: [inventor, Invented By, patentee]
      called: [inventor, creator]
      values: $people
      ask: ["who [(invented|thought of|dreamt up)] {it}", "whose [idea] was {it}"]
      after: ["(by|thought up by|credited to) {v}"]
      check: ["did {v} come up with {it}"]
      list: ["who are the [brains] behind these"]
      reply: by
    year:
      kind: number
      headers: [year, Year Invented, inv_yr]
      called: [year]
      range: [1440, 2010]
      ask: ["[when] was {it} invented", "how long have we [had] {it}"]
      after: ["from {v}", "that existed before {v:lt}", "invented after {v:gt}"]
      check: ["was {it} around by {v:le}"]
      low: [old/older/oldest, early/earlier/earliest]
      high: [modern/more modern/most modern]
      least: ["[came first]"]
    field:
      kind: category
      headers: [field, Sector, tech_domain]
      called: [field, area]
      values: [Transport=travel=getting around, Medicine=medical=healthcare, Household=domestic=the home, Communication=telecoms=messaging, Agriculture=farming, Industry=factories=manufacturing]
      ask: ["what [area] is {it} used in"]
      before: ["{v}"]
      after: ["(for|to do with) {v}", "unrelated to {v:ne}"]
      check: ["is {it} to do with {v}"]
      list: ["what [areas] are covered"]
      reply: for
    country:
      kind: category
      headers: [country, Origin, place_of_origin]
      called: [country, origin]
      values: $countries
      ask: ["[where] was {it} invented"]
      before: ["{v}"]
      after: ["(from|that came out of) {v}"]
      check: ["did {it} come from {v}"]
      reply: from
    age:
      kind: number
      headers: [inventor_age, Age at Invention, ageThen]
      called: ["inventor's age", age]
      range: [14, 80]
      amounts: ["{} years old"]
      ask: ["how [old was the inventor] of {it}"]
      after: ["by someone aged {cmp}"]
      least: ["had the [youngest inventor]"]
      most: ["had the [oldest inventor]"]
    patent:
      kind: detail
      headers: [patent_no, "Patent #", patNum]
      called: [patent number]
      values: "US ###,###"
      ask: ["what was {it} [filed under]"]
    fluke:
      kind: flag
      headers: [accidental, By Accident, serendipity]
      called: [accident]
      before: ["[accidental]"]
      after: ["found [by chance]", "somebody [stumbled on]"]
      without: ["made [on purpose]"]
      check: ["was {it} a [fluke]"]
    used:
      kind: flag
      headers: [still_in_use, In Use Today, current]
      called: [still in use]
      after: ["we [still use]"]
      without: ["that are [obsolete]", "nobody [uses any more]"]
      check: ["do people [still use] {it}"]
  says:
    - "find: what has {country} ever done for {field}"
    - "find: things discovered [by mistake=yes fluke]"
    - "find: my story's set in {year:le}, what would they already have"
    - "find: {field} [outdated=no used]"
    - "best: which [came along first=low year], {name} or {name}"
    - "best: [latest=high year] thing out of {country}"
    - "ask: who do i [blame for=ask inventor] the {name}"
    - "ask: {name} [when=ask year] [where=ask country]"
    - "check: is true that {inventor} made {name}"
    - "count: how many ideas did {inventor} have"
    - "average: how [old=ask age] are inventors as a rule"
    - "values: which [nations=ask country] contributed to {field}"
- names: [battles, military_history, Engagements]
  nouns: [battle/battles, engagement/engagements, clash/clashes, fight/fights]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: [battle, Engagement, battle_name]
      called: [name]
      values: [Battle of Crow Ford, Siege of Valmora, Hill 304, Second Battle of Crow Ford, Redmoor, The Thirty Day Siege, Cape Sorrow, Operation Thistle, Three Bridges, "St. Alban's Field", Raid on Port Lisle, Kessel Pass, Battle of the Dunes, Ostrava Gap, Blackwater]
    war:
      kind: category
      headers: [war, Conflict, campaign]
      called: [war, conflict]
      values: [World War I=ww1=the great war=first world war, World War II=ww2=wwii=second world war, Napoleonic Wars=napoleonic, Crimean War=crimea, Seven Years War, Civil War]
      ask: ["what [conflict] was {it} part of"]
      before: ["{v}"]
      after: ["(in|during|from) {v}", "outside {v:ne}"]
      check: ["was {it} during {v}"]
      list: ["which [conflicts] are covered"]
      reply: in
    fought:
      kind: date
      headers: [date, Date Fought, start_date]
      called: [date]
      ask: ["[when] was {it} (fought|)", "when did {it} [take place]"]
      after: ["(fought|that happened) {cmp}"]
      check: ["did {it} happen {cmp}"]
      low: [early/earlier/earliest]
      high: [late/later/latest]
      least: ["[happened first]"]
    victor:
      kind: category
      headers: [victor, Winner, winning_side]
      called: [winner, victor]
      values: $countries
      ask: ["who [won] {it}", "who [came out on top] at {it}"]
      after: ["won by {v}", "that {v} won", "not won by {v:ne}"]
      check: ["did {v} win {it}"]
      list: ["who [won] these"]
      reply: by
    general:
      kind: category
      headers: [commander, Led By, cmdr]
      called: [commander, general]
      values: $people
      ask: ["who was [in (charge|command)] at {it}"]
      after: ["(under|led by) {v}"]
      check: ["did {v} command at {it}"]
      reply: by
    kind:
      kind: category
      headers: [type, Theatre, battleType]
      called: [type, kind of battle]
      values: [Naval=at sea=sea, Land=on land=pitched, Air=aerial=in the air, Amphibious=beach landing, Ambush=surprise attack]
      ask: ["what [sort of fight] was {it}"]
      before: ["{v}"]
      after: ["that were {v}"]
      check: ["was {it} {v}"]
      reply: adjective
    dead:
      kind: number
      headers: [casualties, "Killed & Wounded", total_cas]
      called: [casualties, losses]
      range: [80, 300000]
      amounts: ["{} casualties", "{} dead"]
      ask: ["how many [(died|fell)] at {it}", "how [bloody] was {it}"]
      after: ["that (cost|left) {cmp}"]
      check: ["did {it} leave {cmp}"]
      high: [bloody/bloodier/bloodiest, deadly/deadlier/deadliest]
      least: ["[cost the fewest lives]"]
    troops:
      kind: number
      headers: [strength, Troops Engaged, n_troops]
      called: [troops, army size]
      range: [900, 800000]
      amounts: ["{} men", "{} soldiers"]
      ask: ["how many [(men|soldiers)] fought at {it}"]
      after: ["involving {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
    days:
      kind: number
      headers: [duration_days, Days, lengthDays]
      called: [duration]
      range: [1, 300]
      amounts: ["{} days"]
      ask: ["how [long] did {it} go on"]
      after: ["lasting {cmp}", "over within {v:le}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
      most: ["[dragged on longest]"]
  says:
    - "find: grandad served under {general}, where might he have fought"
    - "find: {kind} {war} wins for {victor}"
    - "find: anything that dragged on past {days:gt}"
    - "find: please the battles before {fought:lt} with over {dead:gt}"
    - "best: what was the worst [bloodbath=high dead] of {war}"
    - "best: was {name} [over quicker=low days] than {name}"
    - "ask: so who actually [carried the day=ask victor] at {name}"
    - "ask: {name}, [date=ask fought] and [losses=ask dead]"
    - "check: {victor} won {name}, didn't they"
    - "count: how many times did {victor} win in {war}"
    - "sum: how many [lives were lost=ask dead] under {general}"
    - "values: who [led armies=ask general] in {war}"
- names: [space_missions, launches, MissionLog, spaceflights]
  nouns: [mission/missions, flight/flights, launch/launches, probe/probes]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: [mission, Mission Name, spacecraft, missionId]
      called: [name]
      values: [Apollo 12, Voyager 2, Rosetta, New Horizons, Luna 9, "Chang'e 4", Mars Express, STS-41, Hayabusa2, Juno, Mars Pathfinder, Venera 13, Deep Impact, Apollo 15, Dawn, Chandrayaan-3]
    agency:
      kind: category
      headers: [agency, Operator, org]
      called: [agency, operator]
      values: [NASA=the americans, ESA=europe=european space agency, Roscosmos=the russians, JAXA=japan, ISRO=india, CNSA=china, SpaceX]
      ask: ["who [(sent|launched|ran)] {it}"]
      before: ["{v}"]
      after: ["(sent|run|flown) by {v}", "not from {v:ne}"]
      check: ["was {it} sent by {v}"]
      list: ["who's [launching] these"]
      reply: by
    target:
      kind: category
      headers: [destination, Target, target_body]
      called: [destination, target]
      values: [Moon=lunar=the moon, Mars=martian=the red planet, Venus=venusian, Jupiter=jovian, Comet=comets, Asteroid=asteroids=space rock, Earth Orbit=leo=low orbit]
      ask: ["where did {it} [go]", "where was {it} [headed]"]
      before: ["{v}"]
      after: ["(to|bound for|that visited) {v}"]
      check: ["did {it} go to {v}"]
      list: ["where have they [been sent]"]
      reply: to
    launch:
      kind: date
      headers: [launch_date, Launched, liftoffDate]
      called: [launch date]
      ask: ["when did {it} [(lift off|blast off|go up)]"]
      after: ["(launched|that took off) {cmp}"]
      check: ["did {it} lift off {cmp}"]
      low: [early/earlier/earliest]
      high: [recent/more recent/latest]
      least: ["[went up first]"]
    outcome:
      kind: category
      headers: [outcome, Mission Status, result]
      called: [outcome, result, status]
      values: [Success=successful=worked, Failure=failed=lost=crashed, Partial=partly successful, Ongoing=still going=active, Cancelled=scrapped=called off]
      ask: ["how did {it} [turn out]"]
      before: ["{v}"]
      after: ["that (were|are|) {v}"]
      check: ["was {it} (a|) {v}"]
      reply: label
    cost:
      kind: number
      headers: [cost_musd, "Budget ($M)", programCost]
      called: [cost, budget]
      range: [30, 4800]
      amounts: ["{} million", "${}m"]
      ask: ["what was the [price tag] on {it}"]
      after: ["(costing|done for) {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    mass:
      kind: number
      headers: [launch_mass_kg, "Payload (kg)", wetMass]
      called: [launch mass, payload]
      range: [80, 48000]
      amounts: ["{} kg", "{} kilos"]
      ask: ["what did {it} [weigh]"]
      after: ["weighing {cmp}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
    crewed:
      kind: flag
      headers: [crewed, Manned, has_crew]
      called: [crew]
      before: ["[manned]", "[crewed]"]
      after: ["with [people on board]", "that carried [astronauts]"]
      without: ["that were [(robotic|unmanned)]", "with nobody [aboard]"]
      check: ["was [anyone on board] {it}"]
    cospar:
      kind: detail
      headers: [COSPAR ID, intl_designator, nssdcId]
      called: [cospar id, designator]
      values: "19##-0##@"
      ask: ["what's {it} [catalogued as]"]
  says:
    - "find: what has {agency} sent to {target}"
    - "find: ones with [actual humans=yes crewed] after {launch:gt}"
    - "find: {target} {outcome} under {cost:lt}"
    - "find: tired of hearing about {agency:ne}, who else flew to {target}"
    - "best: what [got there first=low launch] for {target}"
    - "best: which [burned more money=high cost], {name} or {name}"
    - "ask: did {name} make it, what [happened=ask outcome]"
    - "ask: {name} was [flying where=ask target] and [when=ask launch]"
    - "check: were there [astronauts=yes crewed] on {name}"
    - "count: how many tries at {target} has there been"
    - "sum: how much has {agency} [spent=ask cost] in total"
    - "values: [where=ask target] has {agency} been"
- names: [programming_languages, proglangs, LanguageIndex]
  nouns: [language/languages, programming language/programming languages]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [language, Lang, lang_name]
      called: [name]
      values: [Python, "C++", Go, Common Lisp, Fortran 77, "C#", Rust, Objective-C, Visual Basic, ALGOL 60, Haskell, Standard ML, Emacs Lisp, Ruby, Modula-2, Swift, COBOL]
    designer:
      kind: category
      headers: [designer, Designed By, creator]
      called: [designer, creator]
      values: $people
      ask: ["who [(invented|made|came up with)] {it}"]
      after: ["(by|created by) {v}"]
      check: ["did {v} create {it}"]
      reply: by
    year:
      kind: number
      headers: [appeared, First Released, yearIntro]
      called: [year, first release]
      range: [1955, 2022]
      ask: ["how long has {it} [been around]", "when did {it} [appear]"]
      after: ["from {v}", "older than {v:lt}", "that came along after {v:gt}"]
      check: ["was {it} around in {v:le}"]
      low: [old/older/oldest]
      high: [new/newer/newest, young/younger/youngest]
    paradigm:
      kind: category
      headers: [paradigm, Style, main_paradigm]
      called: [paradigm, style]
      values: [Functional=fp, Object-oriented=oop=oo=class based, Procedural=imperative, Logic=declarative, Scripting=script]
      ask: ["what [style] of coding is {it}"]
      before: ["{v}"]
      after: ["that are {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [styles] are there"]
      reply: adjective
    use:
      kind: category
      headers: [domain, Typical Use, usedFor]
      called: [domain, use]
      values: [Web=websites=web apps, Systems=low level=operating systems, Data Science=analytics=stats, Mobile=phone apps, Games=gamedev, Finance=banking=banks]
      ask: ["what's {it} [good for]", "what do people [build with] {it}"]
      after: ["(for|suited to) {v}"]
      check: ["is {it} used for {v}"]
      list: ["what can you [build] with them"]
      reply: for
    share:
      kind: number
      headers: [popularity_pct, "Usage (%)", tiobeShare]
      called: [popularity, share]
      range: [0.1, 30]
      decimals: 1
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how [widely used] is {it}"]
      after: ["used by {cmp} of developers"]
      low: [obscure/more obscure/most obscure]
      high: [popular/more popular/most popular]
      most: ["[gets used the most]"]
    pay:
      kind: number
      headers: [median_salary, "Salary (USD)", devPay]
      called: [salary, pay]
      range: [45000, 160000]
      amounts: ["${}", "{} a year"]
      ask: ["what do {it} programmers [(earn|make)]"]
      after: ["(paying|that pay) {cmp}"]
      check: ["does {it} pay {cmp}"]
      high: [well paid/better paid/best paid]
      most: ["[pays the most]"]
      least: ["[pays worst]"]
    ext:
      kind: detail
      headers: [extension, File Ext, fileExt]
      called: [file extension, suffix]
      values: [".py", ".cpp", ".go", ".lisp", ".f77", ".cs", ".rs", ".hs", ".rb", ".cbl", ".vb"]
      ask: ["what do {it} [files end in]"]
    gc:
      kind: flag
      headers: [garbage_collected, GC, hasGC]
      called: [garbage collection]
      before: ["[garbage collected]"]
      after: ["that [clean up memory] for you"]
      without: ["with [manual memory] management", "without a [gc]"]
      check: ["does {it} have a [garbage collector]"]
  says:
    - "find: career change at 40, want to do {use} and earn {pay:ge} or better"
    - "find: {paradigm}, [no gc=no gc], post {year:gt}"
    - "find: what else did {designer} design"
    - "find: which language i should learn for {use}"
    - "best: where's the [money=high pay] in {use}"
    - "best: do [more people use=high share] {name} or {name}"
    - "ask: what [suffix=ask ext] do i save {name} with"
    - "ask: [whose baby=ask designer] is {name}"
    - "check: would {name} do for {use}"
    - "count: how many predate {year:lt}"
    - "average: what do {paradigm} coders [take home=ask pay] typically"
    - "values: what are {paradigm} languages [used for=ask use]"
- names: [prize_winners, laureates, award_history, Medallists]
  nouns: [winner/winners, laureate/laureates, recipient/recipients, person/people]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [laureate, Winner, full_name, recipientName]
      called: [name]
      values: [Ilse Brandvold, Tomasz Wielgosz, "Amara N'Diaye", J. R. Pellow, Chen Yuwei, Maria del Carmen Soto, Henrik Brandvold, Sir Alec Thorne, Priya Raghunathan, Okoro, Yusuf al-Harith, Anne-Sophie Marchal, Walter Finch III, Maria Kovalenko, Kenji Morishita, Pieter van Loon]
    field:
      kind: category
      headers: [category, Prize, discipline]
      called: [category, field, subject]
      values: [Physics=physicist=physicists, Chemistry=chemist=chemists, Literature=writers=writing, Peace=peacemakers, Medicine=doctors=physiology, Economics=economist=economists, Mathematics=maths=math=mathematicians]
      ask: ["what did {it} [win (for|in)]"]
      before: ["{v}"]
      after: ["(in|for|who won for) {v}", "outside {v:ne}"]
      check: ["did {it} win for {v}"]
      list: ["what can you [win it for]"]
      reply: for
    year:
      kind: number
      headers: [year, Award Year, awardYr]
      called: [year]
      range: [1901, 2025]
      ask: ["[when] did {it} (win|get it)"]
      after: ["(of|from|honoured in) {v}", "who won before {v:lt}", "since {v:ge}"]
      check: ["did {it} win in {v}"]
      low: [early/earlier/earliest]
      high: [recent/more recent/most recent]
      least: ["[won first]"]
    nation:
      kind: category
      headers: [nationality, Birth Country, bornCountry]
      called: [nationality, country]
      values: $countries
      ask: ["[where] is {it} from", "where was {it} [born]"]
      before: ["{v}"]
      after: ["(from|born in) {v}", "not from {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["[where] do they come from"]
      reply: from
    age:
      kind: number
      headers: [age_at_award, Age, ageWon]
      called: [age]
      range: [17, 97]
      amounts: ["{} years old"]
      ask: ["how [old] was {it} at the time"]
      after: ["aged {cmp}", "who won before turning {v:lt}"]
      check: ["was {it} {cmp}"]
      low: [young/younger/youngest]
      high: [old/older/oldest]
      most: ["[waited longest]"]
    money:
      kind: number
      headers: [prize_amount, "Award (SEK)", purse]
      called: [prize money, amount]
      range: [100000, 9000000]
      amounts: ["{} kronor"]
      ask: ["how much did {it} [(pocket|receive)]"]
      after: ["who (got|took home) {cmp}"]
      most: ["[took home the most]"]
      least: ["[got the smallest cheque]"]
    shared:
      kind: flag
      headers: [shared, Joint Award, is_shared]
      called: [shared, joint award]
      before: ["[joint]"]
      after: ["who [split it] with someone"]
      without: ["who won [outright]", "who didn't [share]"]
      check: ["did {it} have to [share]"]
    alive:
      kind: flag
      headers: [living, Alive, isAlive]
      called: [living]
      before: ["[living]"]
      after: ["who are [still with us]"]
      without: ["who have [(died|passed away)]"]
      check: ["is {it} [still alive]"]
    why:
      kind: text
      headers: [motivation, Citation, reason]
      called: [citation, reason]
      values: [radioactivity, human rights, gene editing, lyric poetry, game theory, vaccines, superconductors, disarmament, catalysis, black holes, prime numbers]
      ask: ["[why] did {it} get it", "what was {it} [honoured for]"]
      after: ["(recognised|honoured) for {v}", "who worked on {v}"]
  says:
    - "find: who got {field} in {year}"
    - "find: want to invite a speaker, so [not dead=yes alive], ideally {field}"
    - "find: somebody won for {why}, who was it"
    - "find: {nation} [solo winners=no shared] under {age:lt}"
    - "best: who's the [baby=low age] of the {field} winners"
    - "best: did {name} get it [before=low year] {name}"
    - "ask: never heard of {name}, what did they [do to deserve it=ask why]"
    - "ask: {name} [which year=ask year] and from [which land=ask nation]"
    - "check: is {name} [still around=yes alive]"
    - "count: how many times has it gone to {nation}"
    - "average: how [old=ask age] are people when they win {field}"
    - "values: what [subjects=ask field] has {nation} won in"

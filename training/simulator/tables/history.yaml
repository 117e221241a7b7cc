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
      values: [Illness=disease=sickness, Murdered=assassinated=bumped off=done in, Battle=killed fighting=combat, Executed=beheaded=put to death, Old Age=natural causes, Accident=mishap]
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
    - "find: who sat on the throne of {realm}"
    - "find: my daughter's in year 5 and needs a {house} for her poster"
    - "find: rulers who got {death}"
    - "find: anybody but the {house:ne}, we've done them to death"
    - "find: who [resigned=yes quit]"
    - "find: {house} monarchs of {realm} crowned before {crowned:lt}"
    - "find: who managed at least {reign:ge} in charge"
    - "find: leave out those who [abdicated=no quit]"
    - "find: came to the throne between {crowned:ge} and {crowned:le}"
    - "find: either {house} or {house}"
    - "find: no more than {kids:le}, and ruled over {reign:gt}"
    - "find: i'm not interested in {realm:ne}"
    - "find: who [handed over the crown=yes quit] in {realm}"
    - "find: kings who weren't {death:ne}"
    - "find: pub quiz at 8, list me the {house} ones"
    - "find: who was gone in under {reign:lt}"
    - "find: {realm} {death}"
    - "find: please which king is from {realm} after {crowned:gt}"
    - "find: not {house:ne}, but from {realm}"
    - "find: someone who [never left the throne=no quit]"
    - "find: i wouldn't mind reading about a {house}"
    - "find: a {house} with {kids:ge} or more who was {death}"
    - "then find: keep to {realm}"
    - "then find: forget about the [dynasty=drop house]"
    - "then find: include the {house:also} too"
    - "then find: strike off anyone {death:ne}"
    - "then find: they needn't be {house:drop}"
    - "then find: which of them [stood down=yes quit]"
    - "then find: only from {crowned:ge} onwards"
    - "then replace: do {realm} instead"
    - "then replace: the {house}, not the {house:drop}"
    - "then replace: i got muddled, change {realm:drop} to {realm}"
    - "best: who [lasted the least time=low reign]"
    - "best: which {house} had the [largest family=high kids]"
    - "best: who was the [last=high crowned] ruler of {realm}"
    - "best: the [very first=low crowned] {house}"
    - "best: who [ruled longer=high reign], {name} or {name}"
    - "best: who left the [fewest heirs=low kids]"
    - "best: who [came later=high crowned], {name} or {name}"
    - "best: [most short lived reign=low reign] in {realm}"
    - "then best: who among them goes [furthest back=low crowned]"
    - "then best: which [stayed in power longest=high reign]"
    - "then best: who had [more children=high kids]"
    - "ask: what [killed=ask death] {name}"
    - "ask: when was {name} [crowned=ask crowned]"
    - "ask: how long did {name} [last=ask reign]"
    - "ask: {name} was king of [where=ask realm]"
    - "ask: how many [sons and daughters=ask kids] did {name} have"
    - "ask: just saw the film, what [bloodline=ask house] was {name}"
    - "ask: when did {name} [take over=ask crowned] and [for how long=ask reign]"
    - "ask: {name} [cause of death=ask death]"
    - "then ask: how did he [meet his end=ask death]"
    - "then ask: what [land=ask realm] did she govern"
    - "then ask: when did {nth} [start ruling=ask crowned]"
    - "then ask: how long did he [rule=ask reign]"
    - "then ask: how many [little ones=ask kids] did she have"
    - "then ask: which [house=ask house] is {nth}"
    - "then ask: and he [died of=ask death] what"
    - "check: did {name} [renounce the throne=yes quit]"
    - "check: {name} was a {house}, no?"
    - "check: did {name} reign more than {reign:gt}"
    - "check: was {realm} ruled by {name}"
    - "then check: was he {death}"
    - "then check: did {nth} [abdicate=yes quit]"
    - "count: how many were {death}"
    - "count: how many sovereigns has {realm} had since {crowned:ge}"
    - "then count: how many of them [quit=yes quit]"
    - "average: how long did a {house} [reign=ask reign] on average"
    - "sum: total [offspring=ask kids] of the {house} rulers"
    - "describe: who was {name}"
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
      values: [Transport=travel=getting around, Medicine=medical=healthcare, Household=domestic=the home, Communication=telecoms=messaging, Agriculture=farming=agricultural, Industry=factories=manufacturing]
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
    - "find: what did {inventor} give the world"
    - "find: {field} stuff from before {year:lt}"
    - "find: which were [happy accidents=yes fluke]"
    - "find: things that have [died out=no used]"
    - "find: i teach 9 year olds and need something about {field}"
    - "find: nothing from {country:ne}, we covered that"
    - "find: dreamt up by someone younger than {age:lt}"
    - "find: {country} {field} [still in use=yes used]"
    - "find: made between {year:ge} and {year:le}"
    - "find: skip {field:ne} and show me what came from {country}"
    - "find: [deliberate=no fluke] inventions only"
    - "find: what's [still going strong=yes used] from before {year:lt}"
    - "find: {field} or {field}, after {year:gt}"
    - "find: i'm 62 and need cheering up, any by people over {age:gt}"
    - "find: anybody's but {inventor:ne}"
    - "find: what was invented in {year}"
    - "find: a [lucky find=yes fluke] in {field} from {country} that's [around today=yes used]"
    - "find: which things has invented {inventor}"
    - "find: no later than {year:le} please"
    - "find: i don't mind [obsolete=no used] ones, show me those"
    - "find: what are people in {country} proud of inventing"
    - "find: ideas that weren't [accidents=no fluke]"
    - "then find: stick to {field}"
    - "then find: the [year=drop year] is irrelevant"
    - "then find: count {country:also} in as well"
    - "then find: cut out {field:ne}"
    - "then find: needn't be by {inventor:drop}"
    - "then find: just those [people still rely on=yes used]"
    - "then find: and pre {year:lt}"
    - "then replace: let's look at {field} instead"
    - "then replace: {country} rather than {country:drop}"
    - "then replace: wrong person, i meant {inventor}"
    - "best: what's [been with us longest=low year]"
    - "best: [newest=high year] in {field}"
    - "best: which came from the [youngest mind=low age]"
    - "best: which is [more recent=high year], {name} or {name}"
    - "best: whose inventor was [most elderly=high age]"
    - "best: [most ancient=low year] thing that's [still used=yes used]"
    - "best: does the {name} [predate=low year] the {name}"
    - "best: what was {inventor}'s [final=high year] invention"
    - "then best: which [appeared last=high year]"
    - "then best: the [earliest=low year] of those"
    - "then best: which had the [younger creator=low age]"
    - "ask: who do we [thank for=ask inventor] {name}"
    - "ask: when did {name} [come about=ask year]"
    - "ask: which [nation=ask country] gave us {name}"
    - "ask: what [age=ask age] was the person behind {name}"
    - "ask: [patent=ask patent] for {name}"
    - "ask: settle a bet, what [year=ask year] was {name}"
    - "ask: what [sector=ask field] does {name} fall under"
    - "ask: {name}: [who=ask inventor] and [when=ask year]"
    - "then ask: who [came up with=ask inventor] that"
    - "then ask: when does it [date from=ask year]"
    - "then ask: how [old were they=ask age] at the time"
    - "then ask: [where=ask country] did {nth} originate"
    - "then ask: what's its [patent no=ask patent]"
    - "then ask: what [field=ask field] is that"
    - "then ask: [who made=ask inventor] {nth}"
    - "check: was {name} just [dumb luck=yes fluke]"
    - "check: is {name} [a thing of the past=no used]"
    - "check: did {name} exist before {year:lt}"
    - "check: is {name} from {country}"
    - "then check: was that {inventor}"
    - "then check: does anyone [use it nowadays=yes used]"
    - "count: how many were [unintended=yes fluke]"
    - "count: how many {field} breakthroughs came from {country}"
    - "then count: how many of those are after {year:gt}"
    - "average: mean [inventor age=ask age] in {field}"
    - "average: on average how [old=ask age] were the ones from {country}"
    - "values: what [areas=ask field] did {inventor} work in"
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
      values: [Naval=at sea=sea=maritime, Land=on land=pitched, Air=aerial=in the air, Amphibious=beach landing, Ambush=surprise attack]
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
    - "find: where did {victor} come out on top"
    - "find: we're visiting the museum on the 12th, show me {war} battles"
    - "find: {kind} actions under {general}"
    - "find: anything other than {war:ne}"
    - "find: fights with over {troops:gt} on the field"
    - "find: wrapped up in no more than {days:le}"
    - "find: {kind} battles {victor} won in {war}"
    - "find: i'm not into {kind:ne} stuff, just {war}"
    - "find: clashes between {fought:ge} and {fought:le}"
    - "find: fewer than {dead:lt} killed"
    - "find: {war} or {war}, won by {victor}"
    - "find: my wargames club has 6 players, we need something {kind}"
    - "find: ones where {general:ne} wasn't in charge"
    - "find: {war} {kind} {dead:cmp}"
    - "find: what did {general} fight in"
    - "find: which battle has winner {victor}"
    - "find: at least {troops:ge}, under {days:lt}, during {war}"
    - "find: leave {victor:ne} victories aside"
    - "find: what happened on {fought}"
    - "find: death toll from {dead:ge} to {dead:le}"
    - "find: i can't get enough of {kind} warfare"
    - "find: engagements later than {fought:gt} that weren't {kind:ne}"
    - "then find: the {kind} ones only"
    - "then find: doesn't matter [who won=drop victor]"
    - "then find: add {war:also} to that"
    - "then find: without the {kind:ne} ones"
    - "then find: it needn't be under {general:drop}"
    - "then find: of those, longer than {days:gt}"
    - "then find: that {victor} won"
    - "then replace: sorry, wrong war, {war}"
    - "then replace: {general} instead of {general:drop}"
    - "then replace: make it {kind}, not {kind:drop}"
    - "best: which had the [heaviest losses=high dead]"
    - "best: the [least bloody=low dead] in {war}"
    - "best: what was the [opening=low fought] battle of {war}"
    - "best: which was [finished fastest=low days]"
    - "best: where did the [most men=high troops] take part"
    - "best: which [killed more=high dead], {name} or {name}"
    - "best: {general}'s [final=high fought] battle"
    - "best: which [went on longer=high days], {name} or {name}"
    - "then best: which had the [fewest soldiers=low troops]"
    - "then best: the [most drawn out=high days] of them"
    - "then best: which [came earlier=low fought]"
    - "ask: how many [perished=ask dead] at {name}"
    - "ask: how many [marched into=ask troops] {name}"
    - "ask: who [gave the orders=ask general] at {name}"
    - "ask: who [prevailed=ask victor] at {name}"
    - "ask: how long did {name} [rage=ask days]"
    - "ask: when did {name} [kick off=ask fought]"
    - "ask: my great uncle was at {name}, which [war=ask war] was that"
    - "ask: was {name} on [land or sea=ask kind]"
    - "then ask: how many [were killed=ask dead] there"
    - "then ask: how many [fought=ask troops] in it"
    - "then ask: who [led=ask general] that one"
    - "then ask: who [triumphed=ask victor] in {nth}"
    - "then ask: [when=ask fought] was this"
    - "then ask: how long did it [take=ask days]"
    - "then ask: what [type=ask kind] of battle was {nth}"
    - "check: was {name} part of {war}"
    - "check: was {general} in charge at {name}"
    - "check: did {name} last over {days:gt}"
    - "check: {name} was {kind} wasn't it"
    - "then check: did {victor} win that"
    - "then check: was it before {fought:lt}"
    - "count: how many {kind} battles in {war}"
    - "count: how many did {general} lead"
    - "then count: how many of these went to {victor}"
    - "average: how long did {war} battles [last=ask days] on average"
    - "sum: total [casualties=ask dead] for {war}"
    - "describe: fill me in on {name}"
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
    - "find: who's been to {target}"
    - "find: my son's 7 and space mad, show me {agency} missions"
    - "find: flights with [someone inside=yes crewed]"
    - "find: [uncrewed=no crewed] trips to {target}"
    - "find: anywhere but {target:ne}"
    - "find: {agency} {outcome} since {launch:ge}"
    - "find: probes lighter than {mass:lt}"
    - "find: done on no more than {cost:le}"
    - "find: skip the {outcome:ne} ones and give me {target}"
    - "find: {agency} or {agency}, to {target}, before {launch:lt}"
    - "find: what flew between {launch:ge} and {launch:le}"
    - "find: [robots only=no crewed] please"
    - "find: which ended up {outcome}"
    - "find: i don't care for {agency:ne}"
    - "find: [piloted=yes crewed] {agency} flights that were {outcome}"
    - "find: budget from {cost:ge} to {cost:le}"
    - "find: which rocket is going to {target} from {agency}"
    - "find: got a telescope for my 50th, what's visited {target}"
    - "find: no [astronauts=no crewed], heavier than {mass:gt}"
    - "find: wouldn't mind seeing what {agency} has flown"
    - "find: {target} or {target} missions"
    - "find: launches {launch:cmp} that weren't {outcome:ne}"
    - "then find: just {agency} from those"
    - "then find: ignore the [budget=drop cost]"
    - "then find: {target:also} counts too"
    - "then find: take away the {outcome:ne} ones"
    - "then find: doesn't need to be {agency:drop}"
    - "then find: which carried [a crew=yes crewed]"
    - "then find: only after {launch:gt}"
    - "then replace: change the destination to {target}"
    - "then replace: {agency}, not {agency:drop}"
    - "then replace: show {outcome} in place of {outcome:drop}"
    - "best: what's the [most massive=high mass] thing sent to {target}"
    - "best: which was done on the [tightest budget=low cost]"
    - "best: {agency}'s [maiden=low launch] flight"
    - "best: [newest=high launch] [manned=yes crewed] mission"
    - "best: which [weighed less=low mass], {name} or {name}"
    - "best: what [cost taxpayers most=high cost]"
    - "best: which [left earth sooner=low launch], {name} or {name}"
    - "best: [least heavy=low mass] {agency} probe"
    - "then best: which [flew last=high launch]"
    - "then best: the [costliest=high cost] among them"
    - "then best: and which is [lighter=low mass]"
    - "ask: when did {name} [leave the pad=ask launch]"
    - "ask: what was {name} [aiming for=ask target]"
    - "ask: [whose=ask agency] mission was {name}"
    - "ask: how [heavy=ask mass] was {name}"
    - "ask: what was the [bill=ask cost] for {name}"
    - "ask: how did {name} [end=ask outcome]"
    - "ask: need it for a citation, [cospar=ask cospar] of {name}"
    - "ask: {name} [mass=ask mass] and [budget=ask cost]"
    - "then ask: [who flew=ask agency] it"
    - "then ask: what did that [cost=ask cost]"
    - "then ask: when did {nth} [take off=ask launch]"
    - "then ask: where was it [bound=ask target]"
    - "then ask: how did that one [pan out=ask outcome]"
    - "then ask: its [weight=ask mass]?"
    - "then ask: [designator=ask cospar] for {nth}"
    - "check: did [people ride=yes crewed] on {name}"
    - "check: was {name} one of {agency}"
    - "check: did {name} head for {target}"
    - "check: did {name} cost more than {cost:gt}"
    - "then check: was it {outcome}"
    - "then check: was {nth} [unmanned=no crewed]"
    - "count: how many [human=yes crewed] flights has {agency} made"
    - "count: number of launches before {launch:lt}"
    - "then count: and how many were {outcome}"
    - "average: what does a trip to {target} [cost=ask cost] on average"
    - "sum: combined [weight=ask mass] of everything sent to {target}"
    - "values: [who=ask agency] has gone to {target}"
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
    - "find: what do people write {use} in"
    - "find: i've got 3 months off and want to learn something {paradigm}"
    - "find: i'm fed up with {paradigm:ne}"
    - "find: one that [frees memory for me=yes gc]"
    - "find: can't afford [gc pauses=no gc], it's for {use}"
    - "find: languages paying upwards of {pay:gt}"
    - "find: {paradigm} for {use}, newer than {year:gt}"
    - "find: born between {year:ge} and {year:le}"
    - "find: {use} or {use}, at least {share:ge} share"
    - "find: anything besides {use:ne}"
    - "find: what has {designer} made"
    - "find: niche ones, under {share:lt}"
    - "find: i don't mind {paradigm} if it pays {pay:ge} or more"
    - "find: not {paradigm:ne}, but [garbage collected=yes gc]"
    - "find: {use} {paradigm} [gc=yes gc]"
    - "find: where i [manage memory myself=no gc]"
    - "find: my team of 4 is starting a {use} project"
    - "find: i want language for {use} with salary more {pay:gt}"
    - "find: no older than {year:ge}"
    - "find: salaries in the {pay:ge} to {pay:le} range"
    - "find: can't do without a [collector=yes gc]"
    - "find: what came out in {year}"
    - "then find: which of those are {paradigm}"
    - "then find: [money=drop pay] isn't the point"
    - "then find: {use:also} interests me too"
    - "then find: ditch the {paradigm:ne} ones"
    - "then find: it needn't be for {use:drop}"
    - "then find: with [automatic memory management=yes gc]"
    - "then find: from {year:ge} on"
    - "then replace: actually i'm more into {use}"
    - "then replace: {paradigm} instead of {paradigm:drop}"
    - "then replace: not {use:drop}, {use}"
    - "best: what's [most in demand=high share] for {use}"
    - "best: the [most lucrative=high pay] {paradigm} one"
    - "best: which has [been around longest=low year]"
    - "best: what has the [fewest users=low share]"
    - "best: which [earns more=high pay], {name} or {name}"
    - "best: which is [younger=high year], {name} or {name}"
    - "best: [worst paid=low pay] language"
    - "best: [most mainstream=high share] without a [gc=no gc]"
    - "then best: which is [least known=low share]"
    - "then best: the [latest=high year] of these"
    - "then best: which would [make me richest=high pay]"
    - "ask: who [wrote=ask designer] {name} originally"
    - "ask: when did {name} [come out=ask year]"
    - "ask: how [common=ask share] is {name}"
    - "ask: interview on the 9th, what do {name} devs [get paid=ask pay]"
    - "ask: what's {name} mostly [for=ask use]"
    - "ask: {name} [extension=ask ext]"
    - "ask: what [paradigm=ask paradigm] does {name} follow"
    - "ask: {name} [creator=ask designer] and [year=ask year]"
    - "then ask: how [old=ask year] is it"
    - "then ask: what could i [earn=ask pay] with that"
    - "then ask: who [designed=ask designer] {nth}"
    - "then ask: how [popular=ask share] is that one"
    - "then ask: what do the [filenames end with=ask ext]"
    - "then ask: where's it [applied=ask use]"
    - "then ask: what [style=ask paradigm] is {nth}"
    - "check: does {name} count as {paradigm}"
    - "check: does {name} [handle memory for you=yes gc]"
    - "check: is {name} older than {year:lt}"
    - "check: is {designer} behind {name}"
    - "then check: any good for {use}, that one?"
    - "then check: does it pay over {pay:gt}"
    - "count: how many are {paradigm}"
    - "count: how many {use} languages lack [garbage collection=no gc]"
    - "then count: how many of them appeared after {year:gt}"
    - "average: average [wage=ask pay] in {use}"
    - "sum: combined [market share=ask share] of the {paradigm} ones"
    - "describe: give me the lowdown on {name}"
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
    - "find: who's won from {nation}"
    - "find: my essay's 2000 words and due friday, i need {field} winners"
    - "find: laureates who are [no longer with us=no alive]"
    - "find: who [had it to themselves=no shared] in {field}"
    - "find: anyone honoured for {why}"
    - "find: any subject but {field:ne}"
    - "find: [living=yes alive] {field} winners from {nation} under {age:lt}"
    - "find: winners from {year:ge} through {year:le}"
    - "find: {nation} or {nation}, after {year:gt}"
    - "find: who [went halves=yes shared] on it"
    - "find: not from {nation:ne}, and [alive today=yes alive]"
    - "find: no older than {age:le} when they won"
    - "find: who walked off with more than {money:gt}"
    - "find: {field} {year}"
    - "find: leave out the [joint=no shared] awards"
    - "find: [deceased=no alive] recipients in {field}"
    - "find: who has winned for {field} from {nation}"
    - "find: i'm 35 and feel useless, who got it before turning {age:lt}"
    - "find: [co-winners=yes shared] who worked on {why}"
    - "find: i've nothing against {field}, list them"
    - "find: aged between {age:ge} and {age:le}"
    - "find: skip {field:ne}, who won in {year}"
    - "then find: only the ones [still breathing=yes alive]"
    - "then find: [nationality=drop nation] doesn't come into it"
    - "then find: plus {field:also}"
    - "then find: excluding {nation:ne}"
    - "then find: they don't have to be from {nation:drop}"
    - "then find: who among them won [alone=no shared]"
    - "then find: since {year:ge} only"
    - "then replace: make that {field}"
    - "then replace: {nation} and not {nation:drop}"
    - "then replace: replace {field:drop} with {field}"
    - "best: who won [latest in life=high age]"
    - "best: who won [earliest in life=low age]"
    - "best: the [inaugural=low year] {field} winner"
    - "best: who got the [fattest cheque=high money]"
    - "best: [latest=high year] winner from {nation}"
    - "best: who was [younger=low age], {name} or {name}"
    - "best: who [was paid least=low money]"
    - "best: who [won more recently=high year], {name} or {name}"
    - "then best: who [got there first=low year]"
    - "then best: the [most senior=high age] of them"
    - "then best: who [received less=low money]"
    - "ask: what was {name} [recognised for=ask why]"
    - "ask: what [year=ask year] did {name} get the call"
    - "ask: what [age=ask age] was {name} on winning"
    - "ask: how big was the [payout=ask money] for {name}"
    - "ask: where does {name} [hail from=ask nation]"
    - "ask: which [category=ask field] was {name} in"
    - "ask: our school's named after {name}, [why=ask why] did they win"
    - "ask: {name} [prize money=ask money] and [age=ask age]"
    - "then ask: [what for=ask why]"
    - "then ask: [when=ask year] did she win"
    - "then ask: how [old=ask age] was he then"
    - "then ask: what did {nth} [take home=ask money]"
    - "then ask: what's her [homeland=ask nation]"
    - "then ask: in which [discipline=ask field]"
    - "then ask: [where=ask nation] was {nth} born"
    - "check: has {name} [passed on=no alive]"
    - "check: did {name} [split the prize=yes shared]"
    - "check: was {name} younger than {age:lt}"
    - "check: {name} got it for {field}, correct?"
    - "then check: is he [living=yes alive]"
    - "then check: was that in {year}"
    - "count: how many {field} winners are [dead=no alive]"
    - "count: how many won before the age of {age:lt}"
    - "then count: how many of them come from {nation}"
    - "average: average [payout=ask money] since {year:ge}"
    - "sum: how much [money=ask money] has gone to {nation} all told"
    - "values: which [countries=ask nation] have won for {field}"

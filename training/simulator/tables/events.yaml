- names: ["concerts", "gig_guide", "live_shows"]
  nouns: ["concert/concerts", "gig/gigs", "show/shows"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["act", "Headliner", "event_name"]
      called: ["name", "act"]
      values: ["The Paper Tigers", "Mira Solano", "Static Bloom", "DJ Halcyon", "Quartet No. 9", "Velvet Static", "Northern Jazz Collective", "Okto", "Dust & Honey", "40 Watt Sunrise", "Lila Kane Trio", "The Low Tides", "Brass Riot", "Juno Falls Apart", "Kofi B"]
    genre:
      kind: category
      headers: ["genre", "Music Style", "subcategory"]
      called: ["genre", "kind of music", "style"]
      values: ["Rock=guitar bands=rock n roll", "Jazz=jazzy=swing", "Hip Hop=rap=hip-hop", "Classical=orchestral", "Electronic=electronica=techno=dance music=edm", "Folk=acoustic=folky", "Pop"]
      ask: ["what does {it} [sound like]", "what [sort of stuff] does {it} play"]
      before: ["{v}"]
      after: ["playing {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [sorts of music] are on"]
      reply: adjective
    venue:
      kind: category
      headers: ["venue", "Hall", "event_location"]
      called: ["venue", "place"]
      values: ["Roundel", "Corn Exchange", "Arena=stadium", "Basement 5", "Old Fire Station", "Town Hall"]
      ask: ["[where] is {it} playing"]
      after: ["at (the|) {v}", "anywhere but the {v:ne}"]
      check: ["is {it} at the {v}"]
      list: ["[where] are the gigs held"]
      reply: at
    city:
      kind: category
      headers: ["city", "Town", "cityOfEvent"]
      called: ["city"]
      values: "$cities"
      ask: ["which [town] is {it} coming to"]
      after: ["(in|coming to|around) {v}"]
      check: ["is {it} in {v}"]
      reply: in
    date:
      kind: date
      headers: ["date", "Show Date", "event_dt"]
      called: ["date"]
      ask: ["[(when|what night)] is {it}"]
      after: ["(happening|playing) {cmp}", "on {v}"]
      check: ["is {it} on {v}"]
      low: ["soon/sooner/soonest"]
      high: ["late/later/latest"]
      least: ["[comes up first]"]
    doors:
      kind: time
      headers: ["doors", "Doors Open", "doorTime"]
      called: ["doors", "start time"]
      ask: ["[what time] do they let us in for {it}"]
      after: ["(kicking off|starting) {cmp}"]
      least: ["[kicks off earliest]"]
    price:
      kind: number
      headers: ["ticket_price", "Tix ($)", "faceValue"]
      called: ["ticket price", "price"]
      range: [8, 180]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} bucks"]
      ask: ["[how much] to see {it}", "what are tickets [going for] for {it}"]
      after: ["with tickets {cmp}"]
      check: ["can i see {it} for {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/pricier/priciest"]
    soldout:
      kind: flag
      headers: ["sold_out", "SoldOut", "Full House"]
      called: ["sold out"]
      before: ["[sold out]"]
      after: ["that are [fully booked]"]
      without: ["that [still have tickets]", "that haven't [sold out]"]
      check: ["has {it} [sold out]", "are [all the tickets gone] for {it}"]
    seated:
      kind: flag
      headers: ["seated", "has_seating", "Seats?"]
      called: ["seating"]
      before: ["[sit-down]"]
      after: ["where you [get a chair]"]
      without: ["that are [standing only]"]
      check: ["can i [sit down] at {it}"]
  says:
    - "find: in {city} on {date}, who's playing"
    - "find: birthday present for a {genre} nut, {price:le} limit"
    - "find: too old to stand all night so [seats=yes seated], and no {genre:ne}"
    - "find: {venue} [tickets left=no soldout]"
    - "find: any [date=drop date] works, i just love {genre}"
    - "best: [next=low date] {genre} gig in {city}"
    - "best: is {name} [dearer=high price] than {name}"
    - "ask: {name} [when=ask date] and [where=ask venue]"
    - "ask: never heard of {name}, what [music=ask genre] is that"
    - "check: please tell me {name} isn't [sold out=yes soldout] yet"
    - "count: how many shows has the {venue} got lined up"
    - "values: what [kinds of music=ask genre] does the {venue} put on"
    - "find: any {genre} in {city}"
    - "find: my mate's over for 3 nights, what's on at the {venue}"
    - "find: i can't stand {genre:ne}"
    - "find: gigs i can [still get into=no soldout]"
    - "find: between {date:ge} and {date:le}"
    - "find: my knees are shot so i need to [sit=yes seated]"
    - "find: {genre} or {genre} under {price:lt}"
    - "find: i finish work late, doors after {doors:gt}"
    - "find: avoid the {venue:ne}, the sound's awful"
    - "find: i don't mind {genre}"
    - "find: {genre}, {city}, [seated=yes seated], {price:le} max"
    - "find: want to be [on my feet=no seated] for some {genre}"
    - "find: is there concert in {city} in date {date}"
    - "find: {city} {genre}"
    - "find: which have [no tickets left=yes soldout]"
    - "find: tickets from {price:ge} to {price:le}"
    - "find: not {city:ne}, but i'd travel for {genre}"
    - "find: who's at the {venue} before {date:lt}"
    - "find: last bus is early so starting by {doors:le}"
    - "find: no more than {price:le} and not [sold out=no soldout]"
    - "find: live {genre} on {date}"
    - "find: anything in {city} or {city}"
    - "then find: only ones [with availability=no soldout]"
    - "then find: any [venue=drop venue] will do"
    - "then find: {genre:also} is cool too"
    - "then find: with [proper chairs=yes seated]"
    - "then find: needn't be in {city:drop}"
    - "then find: after {date:gt}"
    - "then find: none of the {genre:ne}"
    - "then replace: {city} instead"
    - "then replace: {genre}, not {genre:drop}"
    - "then replace: can we do {date} instead"
    - "best: what's [coming up soonest=low date] at the {venue}"
    - "best: [cheapest night out=low price] in {city}"
    - "best: who [plays first=low date], {name} or {name}"
    - "best: which [lets you in latest=high doors]"
    - "best: the [steepest=high price] {genre} ticket"
    - "best: does {name} [open up earlier=low doors] than {name}"
    - "best: [furthest off=high date] show in {city}"
    - "best: which is [less to get into=low price], {name} or {name}"
    - "then best: which is [first up=low date]"
    - "then best: [lowest priced=low price] one"
    - "then best: which [starts latest=high doors]"
    - "ask: what [day=ask date] do {name} play"
    - "ask: what time should we [turn up=ask doors] for {name}"
    - "ask: what's [entry=ask price] for {name}"
    - "ask: which [hall=ask venue] has {name}"
    - "ask: what [city=ask city] is {name} hitting"
    - "ask: what do {name} [play=ask genre]"
    - "ask: {name} [tix price=ask price]"
    - "ask: booking a sitter, [date=ask date] and [doors=ask doors] for {name}"
    - "then ask: [when's=ask date] that"
    - "then ask: when do they [open up=ask doors]"
    - "then ask: [how much=ask price] a ticket"
    - "then ask: [where's=ask venue] {nth} being held"
    - "then ask: what [style=ask genre] are they"
    - "then ask: in which [town=ask city]"
    - "then ask: what's {nth} [cost=ask price]"
    - "check: can i [still buy tickets=no soldout] for {name}"
    - "check: will there be [somewhere to sit=yes seated] at {name}"
    - "check: are {name} playing {city}"
    - "check: is {name} under {price:lt}"
    - "then check: is it [full=yes soldout] already"
    - "then check: is {nth} at the {venue}"
    - "count: how many {genre} nights in {city}"
    - "count: how many are [completely booked=yes soldout]"
    - "then count: how many before {date:lt}"
    - "average: average [ticket=ask price] at the {venue}"
    - "values: which [cities=ask city] get {genre}"
    - "describe: who or what is {name}"
- names: ["conferences", "industry_events", "cfp_list"]
  nouns: ["conference/conferences", "event/events", "summit/summits"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["conference", "Event Title", "confName"]
      called: ["name", "title"]
      values: ["DataWeek", "BuildCon 12", "Future Farms Forum", "MedTech North", "Nexus", "Open Cities Summit", "SecureIT 2028", "The Retail Congress", "Teach Forward", "GridEdge", "Design Matters Live", "ICXR", "Founders Day", "Clean Energy Expo", "MedTech Asia"]
    field:
      kind: category
      headers: ["topic", "Sector", "subject_area"]
      called: ["topic", "field", "sector"]
      values: ["Software=programming=tech=coding", "Medicine=healthcare=medical=health", "Energy=renewables=power", "Education=teaching=schools", "Finance=banking=fintech", "Agriculture=agricultural=farming"]
      ask: ["what is {it} [about]", "which [industry] is {it} aimed at"]
      before: ["{v}"]
      after: ["(about|on|covering) {v}"]
      check: ["is {it} about {v}"]
      list: ["which [industries] are covered"]
      reply: adjective
    country:
      kind: category
      headers: ["country", "Host Country", "ctry"]
      called: ["country"]
      values: "$countries"
      ask: ["[where] is {it} being held"]
      after: ["(in|held in|hosted in) {v}", "outside {v:ne}"]
      check: ["is {it} held in {v}"]
      list: ["[where] are they taking place"]
      reply: in
    start:
      kind: date
      headers: ["start_date", "Begins", "dateFrom"]
      called: ["start date", "date"]
      ask: ["when does {it} [(begin|take place)]"]
      after: ["(taking place|starting) {cmp}"]
      check: ["does {it} start {cmp}"]
      low: ["soon/sooner/soonest"]
      high: ["late/later/latest"]
    deadline:
      kind: date
      headers: ["cfp_deadline", "Abstracts Due", "submitBy"]
      called: ["submission deadline", "deadline"]
      ask: ["when must i [send my paper] to {it} by", "when do [submissions close] for {it}"]
      after: ["accepting talks until {v:ge}", "with abstracts due {cmp}"]
      least: ["[closes submissions first]"]
    days:
      kind: number
      headers: ["num_days", "Length (days)", "nDays"]
      called: ["length", "number of days"]
      range: [1, 6]
      amounts: ["{} days", "{} day"]
      ask: ["[how long] does {it} go on"]
      before: ["{v}"]
      after: ["(lasting|running) {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    fee:
      kind: number
      headers: ["reg_fee", "Registration (USD)", "passPrice"]
      called: ["registration fee", "price"]
      range: [50, 2400]
      amounts: ["${}", "{} dollars", "{} usd"]
      ask: ["[how much] is a pass for {it}"]
      after: ["costing {cmp} to attend"]
      low: ["affordable/cheaper/cheapest"]
      high: ["costly/costlier/costliest"]
    size:
      kind: number
      headers: ["attendees", "Delegates", "expAttendance"]
      called: ["attendance", "delegates"]
      range: [80, 15000]
      amounts: ["{} people", "{} delegates"]
      ask: ["how many [turn up] to {it}", "how [big] is {it}"]
      after: ["attracting {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["big/bigger/biggest"]
      reply: count
    remote:
      kind: flag
      headers: ["livestream", "is_hybrid", "Virtual Option"]
      called: ["livestream", "online option"]
      before: ["[hybrid]"]
      after: ["i can [watch from home]", "that are [streamed]"]
      without: ["that are [in person only]"]
      check: ["can i [join remotely] for {it}"]
    web:
      kind: detail
      headers: ["website", "URL", "reg_link"]
      called: ["website", "link"]
      values: "$websites"
      ask: ["what's the [page] for {it}"]
  says:
    - "find: boss approved {fee:le} for something on {field}"
    - "find: can't get a visa so it has to be [online=yes remote]"
    - "find: my paper won't be ready until {deadline:ge}, who'd still take it"
    - "find: {field} {country} after {start:gt}"
    - "find: i can be away from the office {days:le} at most"
    - "best: the [largest=high size] {field} gathering"
    - "best: which [comes first=low start], {name} or {name}"
    - "ask: for my expenses form i need the [fee=ask fee] and [start date=ask start] of {name}"
    - "ask: [link=ask web] for {name}"
    - "check: am i right that {name} is in {country}"
    - "sum: [cost=ask fee] of attending every {field} one"
    - "count: how many is {country} hosting"
    - "find: {field} events in {country}"
    - "find: i'm 2 years into my phd and need a {field} venue"
    - "find: nowhere in {country:ne}"
    - "find: ones i can [attend from my desk=yes remote]"
    - "find: starting between {start:ge} and {start:le}"
    - "find: {field} or {field} below {fee:lt}"
    - "find: crowds drain me, under {size:lt}"
    - "find: still taking abstracts after {deadline:gt}"
    - "find: i don't mind {country}"
    - "find: {field}, {country}, {days:le} max, no more than {fee:le}"
    - "find: [face to face only=no remote] please"
    - "find: {field:ne} isn't my area, what's in {country}"
    - "find: i search congress about {field} with [online participation=yes remote]"
    - "find: {field} {country}"
    - "find: we're exhibiting so {size:ge} at least"
    - "find: from {fee:ge} to {fee:le}"
    - "find: travel isn't allowed this quarter, must be [virtual=yes remote]"
    - "find: is there a {days} one on {field}"
    - "find: kicking off before {start:lt}"
    - "find: submissions closing by {deadline:le}"
    - "find: skip {country:ne} but keep it {field}"
    - "find: anything in {country} or {country} after {start:gt}"
    - "then find: those with a [stream=yes remote]"
    - "then find: [cost=drop fee] is covered, ignore it"
    - "then find: {field:also} is relevant too"
    - "then find: no longer than {days:le}"
    - "then find: doesn't have to be {country:drop}"
    - "then find: drop {field:ne}"
    - "then find: over {size:gt} only"
    - "then replace: {country} instead"
    - "then replace: {field} rather than {field:drop}"
    - "then replace: sorry, {field}"
    - "best: which must i [submit to first=low deadline]"
    - "best: what [happens next=low start] in {field}"
    - "best: [most intimate=low size] one in {country}"
    - "best: is {name} [better attended=high size] than {name}"
    - "best: which gives me [longest to write=high deadline]"
    - "best: [fewest days away=low days] for {field}"
    - "best: which is [easier on the budget=low fee], {name} or {name}"
    - "best: which [drags on longer=high days], {name} or {name}"
    - "then best: [best attended=high size] of those"
    - "then best: which [stops taking papers last=high deadline]"
    - "then best: the [cheapest pass=low fee]"
    - "ask: when does {name} [kick off=ask start]"
    - "ask: when does {name} [stop accepting talks=ask deadline]"
    - "ask: how many [attend=ask size] {name}"
    - "ask: what's it cost to [register=ask fee] for {name}"
    - "ask: how many [days=ask days] is {name}"
    - "ask: [where do i sign up=ask web] for {name}"
    - "ask: which [nation=ask country] hosts {name}"
    - "ask: what's the [theme=ask field] of {name}"
    - "then ask: when do i have to [submit=ask deadline]"
    - "then ask: when does it [get going=ask start]"
    - "then ask: [how much=ask fee] to attend {nth}"
    - "then ask: how long does it [last=ask days]"
    - "then ask: [url=ask web]?"
    - "then ask: what [turnout=ask size] do they get"
    - "then ask: [where's=ask country] {nth}"
    - "check: can i [dial in=yes remote] to {name}"
    - "check: is {name} for {field} people"
    - "check: does {name} begin after {start:gt}"
    - "check: is {name} less than {fee:lt}"
    - "then check: is it [broadcast=yes remote]"
    - "then check: is {nth} in {country}"
    - "count: how many {field} conferences before {start:lt}"
    - "count: how many are [hybrid=yes remote]"
    - "then count: how many of those in {country}"
    - "average: mean [registration=ask fee] in {field}"
    - "sum: total [delegates=ask size] across {country}"
    - "values: which [countries=ask country] run {field} events"
- names: ["evening_classes", "adult_courses", "community_workshops"]
  nouns: ["class/classes", "course/courses", "workshop/workshops"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["class", "Course Title", "className"]
      called: ["name", "title"]
      values: ["Throw a Pot", "Salsa 1", "Salsa 2", "Bread from Scratch", "Spanish Chat", "Life Drawing", "Fix Your Bike", "Excel 101", "Stitch", "Gentle Pilates", "Write That Novel", "Knife Skills", "Improv Lab", "Watercolour Skies", "Couch to Tango"]
    subject:
      kind: category
      headers: ["category", "Subject", "programme_area"]
      called: ["subject", "category"]
      values: ["Crafts=making things=crafty=handicraft", "Dance=dancing", "Cookery=culinary=cooking=baking", "Languages=language", "Computing=computers=IT skills", "Fitness=exercise=keep fit"]
      ask: ["what would i [learn] in {it}"]
      before: ["{v}"]
      after: ["(in|teaching|to do with) {v}"]
      check: ["is {it} a {v} class"]
      list: ["what can i [learn]"]
      reply: adjective
    level:
      kind: category
      headers: ["level", "Ability", "skillLevel"]
      called: ["level"]
      values: ["Beginner=beginners=novices=total newbies", "Improver=intermediate=improvers", "Advanced=experts=experienced people"]
      ask: ["[who] is {it} pitched at"]
      before: ["{v}"]
      after: ["(for|aimed at) {v}"]
      check: ["is {it} ok for {v}"]
      reply: for
    day:
      kind: category
      headers: ["day", "Night", "meets_on"]
      called: ["day", "evening"]
      values: "$weekdays"
      ask: ["which [(night|evening)] is {it}"]
      before: ["{v}"]
      after: ["(on|every|meeting on) {v}", "that don't fall on {v:ne}"]
      check: ["is {it} on {v}"]
      list: ["which [nights] have something on"]
      reply: "on"
    start:
      kind: time
      headers: ["time", "Starts", "session_start"]
      called: ["start time", "time"]
      ask: ["[what time] does {it} begin"]
      after: ["(beginning|starting) {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    tutor:
      kind: category
      headers: ["tutor", "Instructor", "ledBy"]
      called: ["tutor", "teacher"]
      values: "$people"
      ask: ["[who (teaches|takes|runs)] {it}"]
      after: ["(taught by|with|led by) {v}"]
      check: ["does {v} teach {it}"]
      list: ["[who teaches] there"]
      reply: by
    weeks:
      kind: number
      headers: ["weeks", "Term (wks)", "numWeeks"]
      called: ["length", "number of weeks"]
      range: [1, 20]
      amounts: ["{} weeks", "{} week"]
      ask: ["[how long] does {it} run for"]
      after: ["running {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    fee:
      kind: number
      headers: ["fee", "Course Fee £", "termCost"]
      called: ["fee", "cost"]
      range: [15, 260]
      amounts: ["£{}", "{} pounds"]
      ask: ["[how much] do they want for {it}"]
      after: ["(for|costing) {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["dear/dearer/dearest"]
    kit:
      kind: flag
      headers: ["materials_incl", "Kit Provided", "suppliesIncluded"]
      called: ["materials"]
      after: ["with [everything supplied]", "that [provide the kit]"]
      without: ["where you [bring your own stuff]"]
      check: ["are [supplies provided] for {it}"]
  says:
    - "find: just retired and fancy trying {subject}"
    - "find: i've a babysitter on {day} from {start:ge}"
    - "find: {subject} for {level}, never done it in my life"
    - "find: does {tutor} teach anything else"
    - "find: any night except {day:ne}, under {fee:lt}"
    - "best: [shortest commitment=low weeks] in {subject}"
    - "best: which [costs less=low fee] out of {name} and {name}"
    - "ask: remind me [what night=ask day] {name} is and [who takes it=ask tutor]"
    - "ask: how many [weeks=ask weeks] is during {name}"
    - "check: would {name} be alright for {level}"
    - "count: how many classes is {tutor} down for"
    - "values: what [subjects=ask subject] run on {day}"
    - "find: {subject} on a {day}"
    - "find: just turned 50 and want to try {subject}"
    - "find: i work {day:ne} so not then"
    - "find: where i [needn't buy any equipment=yes kit]"
    - "find: what does {tutor} run"
    - "find: {subject} or {subject} for {level}"
    - "find: starting between {start:ge} and {start:le}"
    - "find: can't commit to more than {weeks:le}"
    - "find: didn't get on with {tutor:ne}"
    - "find: i don't mind {day}"
    - "find: {level} {subject}, {day}, [materials included=yes kit], under {fee:lt}"
    - "find: {subject:ne} bores me, what's on {day}"
    - "find: i want learn {subject}, my level is {level}"
    - "find: {subject} {level}"
    - "find: kids are in bed by then so after {start:gt}"
    - "find: {fee:ge} to {fee:le}"
    - "find: i'd rather [use my own tools=no kit]"
    - "find: is there {subject} that isn't {level:ne}"
    - "find: {day} or {day}, no later than {start:le}"
    - "find: new in town and hoping to meet people, any {subject}"
    - "find: at least {weeks:ge} with {tutor}"
    - "find: [all gear laid on=yes kit] for no more than {fee:le}"
    - "then find: just on {day}"
    - "then find: any [night=drop day] suits"
    - "then find: {subject:also} interests me too"
    - "then find: with [supplies thrown in=yes kit]"
    - "then find: needn't be {tutor:drop}"
    - "then find: not {level:ne}"
    - "then find: below {fee:lt}"
    - "then replace: {day} is better actually"
    - "then replace: {level} instead of {level:drop}"
    - "then replace: let's try {subject} instead"
    - "best: which is [done soonest=low weeks] in {subject}"
    - "best: [first to start=low start] on {day}"
    - "best: [best price=low fee] for {level}"
    - "best: does {name} [go on more weeks=high weeks] than {name}"
    - "best: which [begins later=high start], {name} or {name}"
    - "best: {tutor}'s [priciest=high fee] course"
    - "best: the [most drawn out=high weeks] one"
    - "best: [last class of the night=high start] on {day}"
    - "then best: which is [least outlay=low fee]"
    - "then best: the [briefest=low weeks]"
    - "then best: which [gets going earliest=low start]"
    - "ask: who's the [instructor=ask tutor] for {name}"
    - "ask: when should i [arrive=ask start] for {name}"
    - "ask: which [weekday=ask day] does {name} meet"
    - "ask: what's it cost to [enrol=ask fee] in {name}"
    - "ask: how many [weeks=ask weeks] would i be doing {name}"
    - "ask: what [standard=ask level] is {name}"
    - "ask: what does {name} [come under=ask subject]"
    - "ask: {name} [day=ask day] + [time=ask start]"
    - "then ask: who [leads=ask tutor] it"
    - "then ask: what [night=ask day]'s {nth}"
    - "then ask: it [starts at=ask start] what time"
    - "then ask: what do they [charge=ask fee]"
    - "then ask: how long's the [term=ask weeks]"
    - "then ask: how [experienced=ask level] do i need to be"
    - "then ask: [fee=ask fee] for {nth}"
    - "check: do they [hand out materials=yes kit] at {name}"
    - "check: is {name} a {day} thing"
    - "check: is {tutor} taking {name}"
    - "check: does {name} start after {start:gt}"
    - "then check: must i [bring my own=no kit]"
    - "then check: is {nth} for {level}"
    - "count: how many run on {day}"
    - "count: how many {subject} courses under {fee:lt}"
    - "then count: how many suit {level}"
    - "average: what's the usual [fee=ask fee] for {subject}"
    - "sum: total [cost=ask fee] of all {tutor}'s classes"
    - "values: [who=ask tutor] teaches {subject}"
- names: ["festivals", "fairs_and_festivals", "whats_on"]
  nouns: ["festival/festivals", "fair/fairs", "event/events"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["festival", "Event", "fest_name"]
      called: ["name"]
      values: ["Lantern Nights", "Mudstock", "Big Cheese Weekend", "Word on the Street", "Solstice", "Field 9", "Harvest Home Fair", "Laugh Lines", "Reel North", "Kite Day", "Fire & Frost", "Chilli Fiesta", "Little Big Top", "Folk by the Oak Tree", "Carnival 77"]
    theme:
      kind: category
      headers: ["theme", "Type", "festivalKind"]
      called: ["theme", "type"]
      values: ["Music=bands=musical", "Food=foodie=eating", "Comedy=stand-up=comedians", "Film=movies=cinema", "Books=literary=literature", "Circus=acrobats"]
      ask: ["what does {it} [celebrate]", "what [goes on] at {it}"]
      before: ["{v}"]
      after: ["(all about|celebrating) {v}"]
      check: ["is {it} a {v} thing"]
      list: ["what [sorts] of festival are there"]
      reply: adjective
    month:
      kind: category
      headers: ["month", "Held In", "mth"]
      called: ["month", "time of year"]
      values: "$months"
      ask: ["what [time of year] is {it}", "[when] is {it} held"]
      before: ["{v}"]
      after: ["(in|during) {v}", "not in {v:ne}"]
      check: ["does {it} fall in {v}"]
      list: ["which [months] have something"]
      reply: in
    town:
      kind: category
      headers: ["town", "Location", "host_town"]
      called: ["town", "location"]
      values: "$cities"
      ask: ["[where] does {it} happen"]
      after: ["(in|near|just outside) {v}"]
      check: ["is {it} in {v}"]
      reply: in
    price:
      kind: number
      headers: ["weekend_pass", "Wristband (£)", "passCost"]
      called: ["pass price", "price"]
      range: [5, 290]
      amounts: ["£{}", "{} quid"]
      ask: ["[how much] is a wristband for {it}"]
      after: ["for {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/dearer/dearest"]
    crowd:
      kind: number
      headers: ["capacity", "Crowd", "maxAttendance"]
      called: ["capacity", "crowd size"]
      range: [500, 90000]
      amounts: ["{} people", "{} punters"]
      ask: ["how [huge] is {it}", "how many [go] to {it}"]
      after: ["with a crowd of {cmp}"]
      low: ["small/smaller/smallest", "low-key/more low-key/most low-key"]
      high: ["big/bigger/biggest"]
    since:
      kind: date
      headers: ["first_held", "Established", "inauguralDate"]
      called: ["founding date"]
      ask: ["when was {it} [first put on]"]
      after: ["(founded|first held) {cmp}"]
      low: ["old/older/oldest"]
      high: ["new/newer/newest"]
      least: ["has [been going longest]"]
    camping:
      kind: flag
      headers: ["camping", "Campsite", "onSiteCamping"]
      called: ["camping"]
      after: ["where you can [pitch a tent]", "with [camping]"]
      without: ["that are [day only]", "with no [tents]"]
      check: ["can we [sleep over] at {it}"]
  says:
    - "find: i've got time off in {month}, anything {theme}"
    - "find: we want to take the [tent=yes camping], {price:le} each tops"
    - "find: big crowds stress me out, under {crowd:lt}"
    - "find: what is happen in {town} in {month}"
    - "find: had enough of {theme:ne}, what else is on"
    - "best: [longest running=low since] {theme} festival"
    - "best: is {name} [bigger=high crowd] than {name}"
    - "ask: what [month=ask month] should i keep free for {name}"
    - "ask: {name} [damage=ask price]?"
    - "check: thought {name} was in {month}, is it"
    - "count: how busy is {month}, how many festivals"
    - "average: what do {theme} ones [cost=ask price] on the whole"
    - "find: {theme} festivals in {month}"
    - "find: hen do for 9 of us, something {theme}"
    - "find: {month:ne} is out, we're moving house"
    - "find: where we can [stay the night on site=yes camping]"
    - "find: anything round {town}"
    - "find: {theme} or {theme} under {price:lt}"
    - "find: crowd between {crowd:ge} and {crowd:le}"
    - "find: i'm too old for [tents=no camping]"
    - "find: i don't mind {month}"
    - "find: {theme}, {month}, [campsite=yes camping], no more than {price:le}"
    - "find: not keen on {theme:ne} but {town} is close"
    - "find: ones going since before {since:lt}"
    - "find: which feast is in {town} for {theme}"
    - "find: {town} {month}"
    - "find: {month} or {month}, either works"
    - "find: {price:ge} to {price:le} a wristband"
    - "find: anywhere but {town:ne}"
    - "find: is there a {theme} one where you [go home at night=no camping]"
    - "find: want a real buzz, over {crowd:gt}"
    - "find: new ones started after {since:gt}"
    - "find: can't do it without [camping=yes camping], hotels cost a bomb"
    - "find: something {theme} for the kids' half term"
    - "then find: with [tent pitches=yes camping]"
    - "then find: the [month=drop month] is flexible"
    - "then find: {theme:also} appeals too"
    - "then find: fewer than {crowd:lt}"
    - "then find: needn't be {town:drop}"
    - "then find: not in {month:ne}"
    - "then find: up to {price:le}"
    - "then replace: make it {month}"
    - "then replace: {theme} instead of {theme:drop}"
    - "then replace: near {town} instead"
    - "best: [cosiest crowd=low crowd] for {theme}"
    - "best: which has [more history=low since], {name} or {name}"
    - "best: [cheapest weekend=low price] in {month}"
    - "best: what [draws the most people=high crowd]"
    - "best: the [youngest=high since] festival in {town}"
    - "best: is {name} [steeper=high price] than {name}"
    - "best: which is [less rammed=low crowd], {name} or {name}"
    - "best: [most established=low since] in {month}"
    - "then best: the [most massive=high crowd]"
    - "then best: which [started most recently=high since]"
    - "then best: [least expensive=low price] of them"
    - "ask: [when=ask month] does {name} come round"
    - "ask: when did {name} [first happen=ask since]"
    - "ask: how [busy=ask crowd] does {name} get"
    - "ask: what's a [ticket=ask price] to {name}"
    - "ask: [where=ask town] do i head for {name}"
    - "ask: what's {name} [all about=ask theme]"
    - "ask: how long has {name} [existed=ask since]"
    - "ask: {name} [month=ask month] and [town=ask town]"
    - "then ask: what's it [cost=ask price]"
    - "then ask: [where=ask town] is {nth}"
    - "then ask: how many [show up=ask crowd]"
    - "then ask: which [month=ask month] is that"
    - "then ask: when was it [founded=ask since]"
    - "then ask: what [kind=ask theme] is {nth}"
    - "then ask: [how much=ask price] to get in"
    - "check: can we [bring a tent=yes camping] to {name}"
    - "check: is {name} near {town}"
    - "check: is {name} mainly {theme}"
    - "check: is {name} under {crowd:lt}"
    - "then check: is there a [campground=yes camping]"
    - "then check: is {nth} in {month}"
    - "count: how many does {town} put on"
    - "count: how many {theme} fests are there"
    - "then count: how many allow [camping=yes camping]"
    - "average: average [crowd=ask crowd] in {month}"
    - "values: which [months=ask month] have {theme}"
    - "describe: what's {name} then"
- names: ["street_markets", "market_days", "farmers_markets"]
  nouns: ["market/markets", "bazaar/bazaars"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["market", "Market Name", "MarketName"]
      called: ["name"]
      values: ["Canal Street Flea", "Growers' Corner", "The Shambles", "Dock 2 Night Market", "Petal Row", "Makers Yard", "Old Bus Depot", "St Anne's Square", "Rummage", "Upper Green", "Lower Green", "Fishwives Quay", "Mercado Sur", "Arches 15", "Sunday Best"]
    goods:
      kind: category
      headers: ["goods", "Mainly Sells", "product_type"]
      called: ["goods", "products"]
      values: ["Produce=fruit and veg=vegetables=groceries", "Antiques=vintage=old furniture=bric-a-brac", "Flowers=bouquets", "Street Food=hot food=snacks", "Clothing=apparel=clothes", "Crafts=handmade gifts"]
      ask: ["what do they [sell] at {it}", "what could i [pick up] at {it}"]
      before: ["{v}"]
      after: ["(selling|for|with) {v}"]
      check: ["can i buy {v} at {it}"]
      list: ["what's [for sale]"]
      reply: adjective
    day:
      kind: category
      headers: ["market_day", "Day", "tradingDay"]
      called: ["day"]
      values: "$weekdays"
      ask: ["what [day] is {it} on"]
      before: ["{v}"]
      after: ["(on|held on|trading on) {v}"]
      check: ["is {it} on every {v}"]
      list: ["which [days] is there a {row}"]
      reply: "on"
    opens:
      kind: time
      headers: ["from", "start_time", "Trading From"]
      called: ["start time", "opening time"]
      ask: ["when does {it} [set up]"]
      after: ["up and running by {v:le}", "starting {cmp}"]
      least: ["[sets up first]"]
    ends:
      kind: time
      headers: ["until", "end_time", "Trading To"]
      called: ["end time", "closing time"]
      ask: ["when does {it} [(pack up|wind down)]"]
      after: ["packing up {cmp}", "still going after {v:gt}"]
      check: ["is {it} still going after {v:gt}"]
      most: ["[packs up last]"]
    stalls:
      kind: number
      headers: ["stalls", "No. Traders", "vendorCount"]
      called: ["stalls", "traders"]
      range: [6, 260]
      amounts: ["{} stalls", "{} vendors"]
      ask: ["how many [sellers] does {it} get", "how [big] is {it}"]
      after: ["with {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["large/larger/largest"]
      most: ["has the [most choice]"]
      reply: count
    cards:
      kind: flag
      headers: ["accepts_cards", "Card Payments", "contactless"]
      called: ["card payments"]
      after: ["where i can [tap to pay]", "that [take plastic]"]
      without: ["that are [cash only]"]
      check: ["can i [pay by card] at {it}"]
    covered:
      kind: flag
      headers: ["covered", "Indoor", "hasRoof"]
      called: ["roof", "cover"]
      before: ["[covered]"]
      after: ["that are [out of the rain]"]
      without: ["that are [open to the sky]"]
      check: ["is {it} [under a roof]"]
    email:
      kind: detail
      headers: ["organiser_email", "Contact", "e-mail"]
      called: ["email", "email address"]
      values: "$emails"
      ask: ["who do i [write to] about {it}"]
  says:
    - "find: where do i get {goods} on a {day}"
    - "find: never carry cash so it has to take [cards=yes cards]"
    - "find: i sleep late, anything running past {ends:gt}"
    - "find: {day} {goods} [covered=yes covered]"
    - "find: a proper big one, {stalls:ge} or more"
    - "best: [most stalls=high stalls] for {goods}"
    - "best: early bird here, what [starts first=low opens] on {day}"
    - "ask: want to rent a pitch at {name}, got an [email=ask email]"
    - "ask: what [day=ask day] is {name} and when do they [pack away=ask ends]"
    - "check: is {name} where they have the {goods}"
    - "sum: [traders=ask stalls] across all {day} markets"
    - "values: on which [days=ask day] can i find {goods}"
    - "find: {goods} market on {day}"
    - "find: my aunt's visiting for 4 days and loves {goods}"
    - "find: not {day:ne}, i'm working"
    - "find: forecast's grim so somewhere i'll [stay dry=yes covered]"
    - "find: where they [take apple pay=yes cards]"
    - "find: already trading by {opens:le}"
    - "find: {goods} or {goods}, {day}"
    - "find: i get off late, not closing before {ends:ge}"
    - "find: {stalls:ge} to {stalls:le}"
    - "find: i don't mind {day}"
    - "find: {goods}, {day}, [indoors=yes covered], [contactless=yes cards]"
    - "find: no interest in {goods:ne}"
    - "find: where is bazaar for buy {goods}"
    - "find: {day} markets"
    - "find: lovely day so [out in the open=no covered]"
    - "find: which are [notes and coins only=no cards]"
    - "find: skip {goods:ne} but it must be {day}"
    - "find: no more than {stalls:le}, i get overwhelmed"
    - "find: is there one that opens after {opens:gt}"
    - "find: open by {opens:le} and going past {ends:gt}"
    - "find: can't shop without [card readers=yes cards]"
    - "find: {day} or {day} for {goods}"
    - "then find: [under cover=yes covered] ones only"
    - "then find: whichever [day=drop day]"
    - "then find: {goods:also} as well"
    - "then find: that [accept visa=yes cards]"
    - "then find: needn't be {goods:drop}"
    - "then find: still on after {ends:gt}"
    - "then find: leave out {day:ne}"
    - "then replace: {day} instead"
    - "then replace: i meant {goods}, not {goods:drop}"
    - "then replace: change it to {goods}"
    - "best: which [keeps trading latest=high ends]"
    - "best: who's [out of bed first=low opens] on {day}"
    - "best: [most to browse=high stalls] on {day}"
    - "best: does {name} [wrap up sooner=low ends] than {name}"
    - "best: which [gets going later=high opens], {name} or {name}"
    - "best: [dinkiest=low stalls] {goods} market"
    - "best: which has [more traders=high stalls], {name} or {name}"
    - "best: [first to shut=low ends] on {day}"
    - "then best: which [finishes last=high ends]"
    - "then best: the [biggest=high stalls]"
    - "then best: which [opens soonest=low opens]"
    - "ask: when does {name} [get under way=ask opens]"
    - "ask: when does {name} [finish=ask ends]"
    - "ask: how many [pitches=ask stalls] at {name}"
    - "ask: what's [on sale=ask goods] at {name}"
    - "ask: how do i [contact=ask email] {name}"
    - "ask: which [day=ask day] does {name} trade"
    - "ask: how early can i [start shopping=ask opens] at {name}"
    - "ask: when do they [clear off=ask ends] at {name}"
    - "then ask: when does it [open=ask opens]"
    - "then ask: and [close=ask ends]?"
    - "then ask: what do they [flog=ask goods] at {nth}"
    - "then ask: how many [vendors=ask stalls]"
    - "then ask: organiser's [email=ask email]"
    - "then ask: what [day=ask day]'s {nth}"
    - "then ask: how long can i [stay till=ask ends]"
    - "check: is {name} [sheltered=yes covered]"
    - "check: do i [need cash=no cards] at {name}"
    - "check: does {name} run on {day}"
    - "check: is {name} set up before {opens:lt}"
    - "then check: do they [take debit=yes cards]"
    - "then check: will i find {goods} at {nth}"
    - "count: how many markets on {day}"
    - "count: how many sell {goods}"
    - "then count: how many have a [roof=yes covered]"
    - "average: average number of [stalls=ask stalls] for {goods}"
    - "values: what's [sold=ask goods] on {day}"
    - "describe: what can you say about {name}"
- names: ["cinema_showtimes", "screenings", "now_showing"]
  nouns: ["screening/screenings", "showing/showings", "movie/movies"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["film", "Movie Title", "movie_name"]
      called: ["title", "film"]
      values: ["The Last Orchard", "Orbit 9", "Paws on Patrol 2", "Undertow", "A Quiet Wedding", "Night Shift", "Night Shift Returns", "Mr Finch Goes North", "Glass", "88 Days", "Dead Reckoner", "Love, Probably", "The Comedy of Us", "Ironwood", "Tiny Giants"]
    cinema:
      kind: category
      headers: ["theater", "Cinema", "theater_name"]
      called: ["cinema", "theater"]
      values: ["Regal Eight", "Roxy", "Lumiere", "Harbour Screens", "Drive-In=drive in"]
      ask: ["[where] is {it} showing"]
      after: ["(at|playing at) the {v}"]
      check: ["is {it} on at the {v}"]
      list: ["which [picture houses] are there"]
      reply: at
    genre:
      kind: category
      headers: ["genre", "Category", "filmType"]
      called: ["genre", "kind of film"]
      values: ["Comedy=funny=comedies", "Horror=horrors=scary", "Romance=romantic=love story", "Sci-Fi=science fiction=space", "Animation=cartoons=cartoon=animated", "Thriller=suspense=thrillers"]
      ask: ["what [kind of film] is {it}"]
      before: ["{v}"]
      after: ["that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [kinds of film] are on"]
      reply: adjective
    format:
      kind: category
      headers: ["show_type", "Format", "projection"]
      called: ["format", "show type"]
      values: ["2D=regular=standard", "3D=three d", "IMAX=giant screen", "35mm=film print"]
      ask: ["[how] is {it} being projected"]
      before: ["{v}"]
      after: ["in {v}"]
      check: ["is {it} in {v}"]
      reply: in
    time:
      kind: time
      headers: ["show_time", "Starts", "perfTime"]
      called: ["showtime", "start time"]
      ask: ["[(when|what time)] is {it} on", "when do the [lights go down] for {it}"]
      after: ["(on|showing|starting) {cmp}"]
      check: ["does {it} start {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    date:
      kind: date
      headers: ["show_date", "Date", "perfDate"]
      called: ["date"]
      ask: ["which [day] is {it} screening"]
      after: ["on {v}", "screening {cmp}"]
      low: ["soon/sooner/soonest"]
    mins:
      kind: number
      headers: ["runtime", "Length (min)", "run_mins"]
      called: ["running time", "length"]
      range: [75, 195]
      amounts: ["{} minutes", "{} mins"]
      ask: ["[how long] is {it}"]
      after: ["lasting {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    price:
      kind: number
      headers: ["price", "Seat $", "ticketCost"]
      called: ["price", "ticket price"]
      range: [5, 26]
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] is a seat for {it}"]
      after: ["for {cmp} a seat"]
      low: ["cheap/cheaper/cheapest"]
      high: ["pricey/pricier/priciest"]
    subs:
      kind: flag
      headers: ["subtitled", "CC", "openCaptions"]
      called: ["subtitles", "captions"]
      before: ["[captioned]"]
      after: ["with [subs]", "with the [words on screen]"]
      without: ["without [subtitles]"]
      check: ["does {it} have [captions]"]
  says:
    - "find: date night, something {genre} after {time:gt}"
    - "find: i'm hard of hearing so [captions=yes subs], at the {cinema}"
    - "find: {format:ne} gives me a headache"
    - "find: kids won't sit still beyond {mins:le}"
    - "find: whats on {cinema} {date}"
    - "find: whichever [cinema=drop cinema], as long as it's {format}"
    - "best: [last showing=high time] at the {cinema}"
    - "best: which is [over quicker=low mins], {name} or {name}"
    - "ask: [where=ask cinema] and [what time=ask time] can i catch {name}"
    - "check: is {name} {genre}? my niece is coming"
    - "count: how many {format} showings on {date}"
    - "values: [where=ask cinema] can i see things in {format}"
    - "find: any {genre} at the {cinema}"
    - "find: it's our 5th anniversary, something {genre} on {date}"
    - "find: no {genre:ne}, i get nightmares"
    - "find: my gran needs to [read the dialogue=yes subs]"
    - "find: starting between {time:ge} and {time:le}"
    - "find: {genre} or {genre} in {format}"
    - "find: parking runs out so under {mins:lt}"
    - "find: i don't mind {format}"
    - "find: {genre}, {cinema}, {date}, after {time:gt}"
    - "find: [subtitles=no subs] distract me"
    - "find: not the {cinema:ne}, but i do want {format}"
    - "find: seats for no more than {price:le}"
    - "find: i want see film {genre} with [text under=yes subs]"
    - "find: {format} {date}"
    - "find: we eat first so nothing before {time:ge}"
    - "find: what's playing at the {cinema} or the {cinema}"
    - "find: can't follow without [captions=yes subs]"
    - "find: skip {format:ne} and keep it below {price:lt}"
    - "find: is there a matinee before {time:lt}"
    - "find: {mins:ge} to {mins:le} long"
    - "find: anything from {date:ge} onwards"
    - "find: rained off, what {genre} is on"
    - "then find: just in {format}"
    - "then find: any [time=drop time] is ok"
    - "then find: {genre:also} is fine too"
    - "then find: with [subtitles on=yes subs]"
    - "then find: needn't be the {cinema:drop}"
    - "then find: nothing over {mins:le}"
    - "then find: no {genre:ne}"
    - "then replace: at the {cinema} instead"
    - "then replace: {genre} rather than {genre:drop}"
    - "then replace: make that {date}"
    - "best: [first screening=low time] on {date}"
    - "best: which [keeps us sitting longer=high mins], {name} or {name}"
    - "best: [cheapest seat=low price] for {format}"
    - "best: [snappiest=low mins] {genre}"
    - "best: does {name} [start later=high time] than {name}"
    - "best: [nearest date=low date] for a {genre}"
    - "best: which is [more per ticket=high price], {name} or {name}"
    - "best: [most epic length=high mins] at the {cinema}"
    - "then best: which [begins soonest=low time]"
    - "then best: the [shortest=low mins] one"
    - "then best: which is [least to pay=low price]"
    - "ask: when does {name} [roll=ask time]"
    - "ask: how long does {name} [run=ask mins]"
    - "ask: what's [admission=ask price] for {name}"
    - "ask: which [theatre=ask cinema] has {name}"
    - "ask: what [day=ask date] is {name} on"
    - "ask: what [sort of movie=ask genre] is {name}"
    - "ask: {name} [format=ask format]"
    - "ask: told the sitter 10, what's the [runtime=ask mins] of {name}"
    - "then ask: when does it [begin=ask time]"
    - "then ask: how long does it [last=ask mins]"
    - "then ask: [where's=ask cinema] {nth} on"
    - "then ask: [how much=ask price] each"
    - "then ask: what [date=ask date] was that"
    - "then ask: what [genre=ask genre] is {nth}"
    - "then ask: which [version=ask format] is it"
    - "check: is {name} [subbed=yes subs]"
    - "check: is {name} showing in {format}"
    - "check: is {name} over {mins:gt}"
    - "check: has the {cinema} got {name}"
    - "then check: are there [captions=yes subs] on that"
    - "then check: is {nth} before {time:lt}"
    - "count: how many screenings at the {cinema}"
    - "count: how many {genre} films after {time:gt}"
    - "then count: how many of those are {format}"
    - "average: average [seat price=ask price] at the {cinema}"
    - "values: what [genres=ask genre] are on {date}"
    - "describe: info on {name}"

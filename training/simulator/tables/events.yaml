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
      values: ["Rock=guitar bands=rock n roll", "Jazz=jazzy=swing", "Hip Hop=rap=hip-hop", "Classical=orchestral", "Electronic=techno=dance music=edm", "Folk=acoustic=folky", "Pop"]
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
      values: ["Software=programming=tech=coding", "Medicine=healthcare=medical=health", "Energy=renewables=power", "Education=teaching=schools", "Finance=banking=fintech", "Agriculture=farming"]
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
      values: ["Crafts=making things=crafty=handicraft", "Dance=dancing", "Cookery=cooking=baking", "Languages=language", "Computing=computers=IT skills", "Fitness=exercise=keep fit"]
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
      values: ["Produce=fruit and veg=vegetables=groceries", "Antiques=vintage=old furniture=bric-a-brac", "Flowers=bouquets", "Street Food=hot food=snacks", "Clothing=clothes", "Crafts=handmade gifts"]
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
      values: ["Comedy=funny=comedies", "Horror=scary", "Romance=romantic=love story", "Sci-Fi=science fiction=space", "Animation=cartoon=animated", "Thriller=suspense=thrillers"]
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

- names: ["calendar", "my_appointments", "diary"]
  nouns: ["appointment/appointments", "event/events", "meeting/meetings", "thing/things"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["event", "Subject", "appt_title"]
      called: ["title", "subject"]
      values: ["Dentist", "Budget Review", "Team Standup", "Q3 Planning", "Lunch with Priya", "Eye Test", "Parents' Evening", "1:1 Catch-up", "Car Service", "Tennis", "Design Review", "Yoga Class", "Mortgage Call", "Dinner at Gran's", "Sprint 14 Demo", "Haircut"]
    day:
      kind: category
      headers: ["day", "Weekday", "dow"]
      called: ["day"]
      values: "$weekdays"
      ask: ["what [day] (is|have i got) {it}"]
      before: ["{v}"]
      after: ["(on|this|for|pencilled in for) {v}"]
      check: ["is {it} on {v}"]
      list: ["which [days] am i busy"]
      reply: "on"
    time:
      kind: time
      headers: ["time", "Start", "startTime"]
      called: ["time", "start time"]
      ask: ["[(what time|when)] is {it}", "when do i need to [be at] {it}"]
      after: ["(starting|scheduled) {cmp}", "at {v}"]
      check: ["is {it} at {v}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
      least: ["[comes first]"]
    mins:
      kind: number
      headers: ["duration", "Length (min)", "durMins"]
      called: ["duration", "length"]
      range: [15, 180]
      amounts: ["{} minutes", "{} mins"]
      ask: ["[how long] will {it} go on", "how much [time is blocked] for {it}"]
      after: ["(lasting|taking) {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
      most: ["[drags on longest]"]
    party:
      kind: category
      headers: ["party", "With", "attendee"]
      called: ["attendee", "company"]
      values: ["boss=manager=line manager", "sister=sis", "father=dad", "HR=human resources", "sales team=sales", "husband=hubby", "client=customer"]
      ask: ["[who] is coming to {it}", "[who] am i seeing at {it}"]
      after: ["with (my|the|) {v}", "without (my|the) {v:ne}"]
      check: ["will my {v} be at {it}"]
      list: ["[who] am i seeing"]
      reply: label
    place:
      kind: category
      headers: ["location", "Room", "where"]
      called: ["location", "room", "place"]
      values: ["Boardroom=big meeting room", "Room 102", "Clinic=surgery", "Zoom=video call", "Home", "School"]
      ask: ["[where] is {it} happening", "[where] do i go for {it}"]
      after: ["(at|in) (the|) {v}"]
      check: ["is {it} in the {v}"]
      list: ["[where] do i have to be"]
      reply: at
    repeats:
      kind: flag
      headers: ["recurring", "Repeats", "isRecurring"]
      called: ["recurring"]
      before: ["[regular]", "[repeating]"]
      after: ["that [come round every week]"]
      without: ["that are [one-offs]"]
      check: ["does {it} [happen every week]"]
    agenda:
      kind: text
      headers: ["agenda", "Notes", "body"]
      called: ["agenda", "notes"]
      values: ["bring paperwork", "quarterly targets", "new hires", "birthday plans", "slides", "insurance", "holiday cover", "test results"]
      ask: ["what are we [discussing] at {it}"]
      after: ["(about|mentioning) {v}"]
  says:
    - "find: what have i got on {day}"
    - "find: am i seeing my {party} at all after {time:gt}"
    - "find: wasn't there something about {agenda}"
    - "find: how's {day} looking before {time:lt}"
    - "find: just the [one-off=no repeats] stuff at the {place}"
    - "best: what's my [first=low time] thing on {day}"
    - "best: which is [longer=high mins], {name} or {name}"
    - "ask: remind me [when=ask time] {name} is and [who's coming=ask party]"
    - "ask: ugh forgot [where=ask place] {name} is"
    - "check: {name} is still {day} yeah"
    - "count: how many things am i booked for on {day}"
    - "sum: how much [time=ask mins] am i spending with the {party} in all"
    - "values: [who=ask party] do i meet on {day}"
- names: ["weather", "forecast", "weekly_outlook"]
  nouns: ["forecast/forecasts", "outlook/outlooks", "report/reports"]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: ["forecast_id", "Ref", "bulletinNo"]
      called: ["forecast id", "reference"]
      values: "WX-####"
    city:
      kind: category
      headers: ["city", "Location", "stn_name"]
      called: ["city", "place"]
      values: "$cities"
      ask: ["[where] is {it} for"]
      before: ["{v}"]
      after: ["(for|in|over) {v}"]
      check: ["is {it} for {v}"]
      list: ["which [places] do you cover"]
      reply: for
    day:
      kind: category
      headers: ["day", "Valid For", "fcstDay"]
      called: ["day"]
      values: "$weekdays"
      ask: ["which [day] does {it} cover"]
      before: ["{v}"]
      after: ["(on|for|this coming) {v}"]
      check: ["is {it} for {v}"]
      list: ["which [days] do you have"]
      reply: "on"
    sky:
      kind: category
      headers: ["conditions", "Weather", "wx_summary"]
      called: ["conditions", "weather"]
      values: ["Sunny=sun=sunshine=clear skies", "Rain=rainy=raining=showers", "Cloudy=overcast=grey=clouds", "Snow=snowy=snowing", "Fog=foggy=misty", "Storm=thunder=stormy", "Hail=hailing"]
      ask: ["what's it [like outside] in {it}", "what's the [sky] doing in {it}"]
      before: ["{v}"]
      after: ["(with|showing|predicting) {v}", "with no {v:ne}"]
      check: ["does {it} say {v}"]
      list: ["what [sort of weather] is coming"]
      reply: label
    high:
      kind: number
      headers: ["high", "Max Temp (F)", "tmax"]
      called: ["high", "top temperature", "temperature"]
      range: [25, 104]
      cells: ["{}", "{}F"]
      amounts: ["{} degrees", "{}F"]
      ask: ["how [(hot|warm)] does it get in {it}"]
      after: ["reaching {cmp}", "hotter than {v:gt}"]
      check: ["does {it} go above {v:gt}"]
      low: ["cool/cooler/coolest"]
      high: ["hot/hotter/hottest", "warm/warmer/warmest"]
    low:
      kind: number
      headers: ["low", "Min Temp (F)", "tmin"]
      called: ["low", "overnight temperature"]
      range: [5, 70]
      amounts: ["{} degrees"]
      ask: ["how [cold] does the night get in {it}"]
      after: ["dropping below {v:lt} overnight", "with nights {cmp}"]
      least: ["has the [coldest night]"]
      most: ["has the [mildest night]"]
    rain:
      kind: number
      headers: ["precip_pct", "Chance of Rain (%)", "PoP"]
      called: ["chance of rain", "precipitation"]
      range: [0, 100]
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how likely am i to [get wet] in {it}"]
      after: ["with {cmp} chance of a soaking"]
      low: ["dry/drier/driest"]
      high: ["wet/wetter/wettest"]
    wind:
      kind: number
      headers: ["wind_mph", "Wind", "windSpeed"]
      called: ["wind speed", "wind"]
      range: [0, 55]
      amounts: ["{} mph"]
      ask: ["how [(blowy|breezy)] is {it}"]
      after: ["with gusts {cmp}"]
      low: ["still/calmer/calmest"]
      high: ["windy/windier/windiest"]
    sunset:
      kind: time
      headers: ["sunset", "Sundown", "sunsetTime"]
      called: ["sunset"]
      ask: ["when does it [get dark] in {it}"]
      after: ["getting dark {cmp}"]
      most: ["[stays light longest]"]
  says:
    - "find: what's it doing in {city} on {day}"
    - "find: any {sky} expected in {city}"
    - "find: want to get the washing out, under {rain:lt} and no {sky:ne}"
    - "find: {city} {day}"
    - "find: where is it gonna be above {high:gt}"
    - "best: [which day=ask day] is [warmest=high high] in {city}"
    - "best: [where's=ask city] [windiest=high wind] on {day}"
    - "ask: [how hot=ask high] and [how windy=ask wind] in {name}"
    - "ask: going by {name}, odds i'll need an [umbrella=ask rain]"
    - "check: so {name} is calling for {sky}?"
    - "count: how many days of {sky} does {city} get"
    - "average: roughly how [warm=ask high] is {city} this week"
    - "values: [where=ask city] will it be {sky} on {day}"
- names: ["tv_listings", "tv_guide", "epg"]
  nouns: ["programme/programmes", "show/shows", "program/programs"]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: ["programme", "Title", "prog_name"]
      called: ["title", "name"]
      values: ["Bake or Break", "News at 9", "Harbour Street", "Wild Coasts", "The Big Quiz", "Inspector Vale", "Matchday Live", "Pip & Pop", "Grand Ruins", "24 Hours on Call", "Flatmates", "Late with Lena", "Wild Cities", "Countdown Kitchen", "Verdict"]
    channel:
      kind: category
      headers: ["channel", "Network", "chan"]
      called: ["channel", "station"]
      values: ["One", "Metro TV=metro", "Channel 8=eight", "Vista", "KidZone=kid zone", "Arena Sports"]
      ask: ["which [side] is {it} on", "[where] can i watch {it}"]
      after: ["(on|over on) {v}"]
      check: ["is {it} on {v}"]
      list: ["which [stations] do i get"]
      reply: "on"
    genre:
      kind: category
      headers: ["genre", "Type", "progCategory"]
      called: ["genre", "type"]
      values: ["Drama=dramas", "Documentary=docs=factual=documentaries", "Sport=sports=football", "Quiz=game show=quizzes", "Sitcom=comedy=funny", "News=current affairs=headlines", "Children=kids=cartoons"]
      ask: ["what [sort of show] is {it}"]
      before: ["{v}"]
      after: ["other than {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [sorts of thing] are on"]
      reply: adjective
    day:
      kind: category
      headers: ["day", "Air Day", "tx_day"]
      called: ["day", "night"]
      values: "$weekdays"
      ask: ["which [night] does {it} go out"]
      before: ["{v}"]
      after: ["(on|airing|showing) {v}"]
      check: ["does {it} air on {v}"]
      reply: "on"
    time:
      kind: time
      headers: ["airtime", "Slot", "start_tm"]
      called: ["time", "slot"]
      ask: ["[when] does {it} come on", "when should i [tune in] for {it}"]
      after: ["(on|airing|coming on) {cmp}"]
      check: ["is {it} on {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    mins:
      kind: number
      headers: ["mins", "Duration", "slotLength"]
      called: ["length", "duration"]
      range: [10, 150]
      amounts: ["{} minutes", "{} min"]
      ask: ["[how long] is {it} on for"]
      after: ["running {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    repeat:
      kind: flag
      headers: ["repeat", "Rerun", "isRpt"]
      called: ["repeat", "rerun"]
      before: ["[repeated]"]
      after: ["that have [been on before]"]
      without: ["that are [brand new]", "that aren't [reruns]"]
      check: ["has {it} [been shown before]"]
    host:
      kind: category
      headers: ["presenter", "Starring", "lead"]
      called: ["presenter", "star"]
      values: "$people"
      ask: ["[who's in] {it}", "[who fronts] {it}"]
      after: ["(with|starring|fronted by) {v}"]
      check: ["is {v} in {it}"]
      reply: label
  says:
    - "find: anything decent on telly {day} after {time:gt}"
    - "find: sick of repeats, [new=no repeat] {genre} only"
    - "find: got {mins:le} before bed"
    - "find: nan wants whatever has {host} in it"
    - "find: {channel} {day} no {genre:ne}"
    - "best: [last thing=high time] on {channel} on {day}"
    - "best: does {name} [come on before=low time] {name}"
    - "ask: [what side=ask channel] is {name} and [what time=ask time]"
    - "ask: who's that [presenting=ask host] {name}"
    - "check: is {name} a [rerun=yes repeat], feel like i've seen it"
    - "sum: how many [minutes=ask mins] of {genre} does {channel} put out"
    - "values: which [channels=ask channel] show {genre}"
- names: ["bin_collections", "waste_rounds", "refuse_schedule"]
  nouns: ["collection/collections", "round/rounds", "pickup/pickups"]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: ["street", "Round Name", "road_name"]
      called: ["street", "road"]
      values: ["Acacia Avenue", "Mill Lane", "Upper Mill Lane", "The Crescent", "5th Street", "Tanyard", "Orchard Close", "Station Road East", "Station Road West", "Kiln Court", "Broadway", "Block 12 Flats", "Larch Grove", "Paper Mill Row", "St John's Hill"]
    waste:
      kind: category
      headers: ["stream", "Bin Type", "waste_type"]
      called: ["bin type", "waste"]
      values: ["General=rubbish=trash=black bin", "Recycling=recyclables=blue bin", "Garden=grass cuttings=yard waste", "Food=scraps=leftovers", "Glass=bottles=jars"]
      ask: ["what do they [take away] from {it}", "which [bin] goes out on {it}"]
      before: ["{v}"]
      after: ["(for|taking) {v}"]
      check: ["do they take {v} from {it}"]
      list: ["what do they [take away]"]
      reply: for
    day:
      kind: category
      headers: ["collection_day", "Day", "collDay"]
      called: ["day", "bin day"]
      values: "$weekdays"
      ask: ["what [day] do they come to {it}"]
      before: ["{v}"]
      after: ["(done|emptied|collected) on {v}"]
      check: ["is {it} done on {v}"]
      list: ["which [days] does the lorry go out"]
      reply: "on"
    freq:
      kind: category
      headers: ["frequency", "How Often", "freq"]
      called: ["frequency"]
      values: ["Weekly=every week=once a week", "Fortnightly=every other week=biweekly", "Monthly=once a month"]
      ask: ["[how often] do they do {it}"]
      before: ["{v}"]
      after: ["done {v}"]
      check: ["is {it} done {v}"]
      reply: adjective
    time:
      kind: time
      headers: ["put_out_by", "ETA", "kerbTime"]
      called: ["time"]
      ask: ["[what time] does the truck reach {it}"]
      after: ["where they come {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    next:
      kind: date
      headers: ["next_collection", "Next Due", "nextDate"]
      called: ["next collection", "due date"]
      ask: ["when are they [next coming] to {it}"]
      after: ["next due {cmp}"]
      least: ["is [due soonest]"]
    homes:
      kind: number
      headers: ["households", "Props", "numDwellings"]
      called: ["households", "homes"]
      range: [8, 420]
      amounts: ["{} homes", "{} houses"]
      ask: ["how many [houses] are on {it}"]
      after: ["serving {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["big/bigger/biggest"]
      reply: count
    missed:
      kind: flag
      headers: ["missed_last", "Missed", "wasMissed"]
      called: ["missed collection"]
      before: ["[skipped]"]
      after: ["that got [left out last time]"]
      without: ["that weren't [missed]"]
      check: ["did they [skip] {it}"]
  says:
    - "find: which streets get their {waste} taken on {day}"
    - "find: where did the crew [not turn up=yes missed]"
    - "find: {freq} {waste} rounds"
    - "find: who gets woken by the lorry before {time:lt}"
    - "best: round with the [most houses=high homes] on {day}"
    - "best: who gets done [earlier=low time], {name} or {name}"
    - "ask: just moved to {name}, what's [bin day=ask day]"
    - "ask: bin's overflowing on {name}, when's the [next one=ask next]"
    - "check: do i put out {waste} on {name}"
    - "check: {name} only gets done {freq}?"
    - "sum: how many [homes=ask homes] do we cover on {day} altogether"
    - "count: how many were [skipped=yes missed]"
- names: ["room_bookings", "meeting_room_schedule", "reservations"]
  nouns: ["booking/bookings", "reservation/reservations", "slot/slots"]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: ["booking_ref", "Res ID", "bookingNo"]
      called: ["reference", "booking number"]
      values: "BK####@"
    room:
      kind: category
      headers: ["room", "Space", "resourceName"]
      called: ["room", "space"]
      values: ["Atrium", "Main Hall=big hall", "Studio B", "Fishbowl=glass room", "Room 4.01", "Annexe=annex"]
      ask: ["[where] is {it} taking place"]
      before: ["{v}"]
      after: ["(in|for|using) (the|) {v}"]
      check: ["is {it} in the {v}"]
      list: ["which [spaces] are taken"]
      reply: in the
    who:
      kind: category
      headers: ["booked_by", "Organiser", "requester"]
      called: ["organiser", "booker"]
      values: "$people"
      ask: ["[who (made|put in)] {it}", "[whose] is {it}"]
      after: ["(made by|under|in the name of) {v}"]
      check: ["did {v} make {it}"]
      list: ["[who] has reserved something"]
      reply: by
    date:
      kind: date
      headers: ["date", "Booked For", "use_date"]
      called: ["date"]
      ask: ["which [day] is {it} for"]
      after: ["(for|on) {v}", "falling {cmp}"]
      check: ["is {it} for {v}"]
      low: ["soon/sooner/soonest"]
    start:
      kind: time
      headers: ["from", "Start", "timeIn"]
      called: ["start time"]
      ask: ["when does {it} [begin]"]
      after: ["beginning {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    end:
      kind: time
      headers: ["to", "End", "timeOut"]
      called: ["end time", "finish"]
      ask: ["when does {it} [(wrap up|finish)]"]
      after: ["(finishing|wrapping up) {cmp}", "done by {v:le}", "running past {v:gt}"]
      check: ["is {it} over by {v:le}"]
      most: ["[finishes last]"]
    heads:
      kind: number
      headers: ["headcount", "Pax", "numAttendees"]
      called: ["headcount", "numbers"]
      range: [2, 150]
      amounts: ["{} people", "{} heads"]
      ask: ["how many are [coming] to {it}"]
      after: ["for {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["large/larger/largest"]
      reply: count
    status:
      kind: category
      headers: ["status", "State", "bkg_status"]
      called: ["status"]
      values: ["Confirmed=definite=firm", "Provisional=pencilled in=tentative", "Cancelled=called off=canceled=scrapped"]
      ask: ["where do things [stand] with {it}"]
      before: ["{v}"]
      after: ["that are {v}", "that haven't been {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    food:
      kind: flag
      headers: ["catering", "Refreshments", "needsCatering"]
      called: ["catering", "refreshments"]
      before: ["[catered]"]
      after: ["with [sandwiches ordered]", "that need [feeding]"]
      without: ["with no [food]"]
      check: ["is [lunch laid on] for {it}"]
  says:
    - "find: is anyone in the {room} on {date}"
    - "find: i'm locking up, what runs later than {end:gt}"
    - "find: kitchen's asking which ones want [food=yes food] for over {heads:gt}"
    - "find: everything {who} has that's still {status}"
    - "find: {room} from {start:ge}, skip the {status:ne} ones"
    - "best: [who=ask who] has the [biggest group=high heads]"
    - "best: [first in=low start] on {date}"
    - "ask: {name} - [whose=ask who] is it and when are they [out=ask end]"
    - "ask: [numbers=ask heads] for {name}?"
    - "check: has {name} been {status}"
    - "sum: how many [people=ask heads] through the door on {date} in total"
    - "count: how many times has {who} grabbed the {room}"
- names: ["airport_transfers", "shuttle_schedule", "taxi_bookings"]
  nouns: ["transfer/transfers", "shuttle/shuttles", "cab/cabs", "car/cars"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["job_no", "Transfer Ref", "confCode"]
      called: ["reference", "job number"]
      values: "@@-##@"
    origin:
      kind: category
      headers: ["departure", "Pick Up", "collect_from"]
      called: ["pickup", "departure point"]
      values: ["Terminal 1=T1", "Terminal 2=T2", "Grand Hotel", "Railway Station=train station", "Convention Centre=convention center", "Old Town", "Business Park", "Seaview Resort=seaview"]
      ask: ["where does {it} [(collect|fetch people)] from"]
      after: ["(from|collecting at|picking up at) (the|) {v}"]
      check: ["does {it} collect from {v}"]
      list: ["where do you [collect] from"]
      reply: from
    dest:
      kind: category
      headers: ["destination", "Set Down", "take_to"]
      called: ["destination", "drop-off"]
      values: ["Terminal 1=T1", "Terminal 2=T2", "Grand Hotel", "Railway Station=train station", "Convention Centre=convention center", "Old Town", "Business Park", "Seaview Resort=seaview"]
      ask: ["where is {it} [taking them]", "where does {it} [drop off]"]
      after: ["(to|going to|dropping at) (the|) {v}"]
      check: ["does {it} go to {v}"]
      list: ["where can you [take me]"]
      reply: to
    leaves:
      kind: time
      headers: ["leaveAt", "Pickup Time", "pu_time"]
      called: ["pickup time", "leaving time"]
      ask: ["when does {it} [(turn up|come for me)]"]
      after: ["(leaving|collecting) {cmp}"]
      check: ["does {it} leave {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    arrives:
      kind: time
      headers: ["arriveBy", "Drop Time", "eta"]
      called: ["arrival time"]
      ask: ["when will {it} [get there]"]
      after: ["(there|arriving) by {v:le}", "arriving {cmp}"]
      check: ["will {it} make it by {v:le}"]
      least: ["[gets there first]"]
    vehicle:
      kind: category
      headers: ["car_type", "Vehicle", "vehClass"]
      called: ["vehicle", "car type"]
      values: ["Saloon=sedan=ordinary car", "Minibus=van=minivan", "Estate=station wagon", "Limo=limousine", "People Carrier=mpv=seven seater"]
      ask: ["what will i be [riding in] for {it}"]
      before: ["{v}"]
      after: ["(in|by) (a|) {v}"]
      check: ["is {it} a {v}"]
      list: ["what can i [ride in]"]
      reply: by
    bags:
      kind: number
      headers: ["max_bags", "Luggage", "suitcases"]
      called: ["luggage", "bag allowance"]
      range: [1, 14]
      amounts: ["{} bags", "{} suitcases"]
      ask: ["how many [cases] fit in {it}"]
      after: ["with room for {v:ge}"]
      check: ["can {it} take {v:ge}"]
      most: ["[holds the most luggage]"]
      reply: count
    fare:
      kind: number
      headers: ["fare", "Fixed Price", "quoteEUR"]
      called: ["fare", "price"]
      range: [9, 160]
      amounts: ["€{}", "{} euros"]
      ask: ["what do i [owe] for {it}"]
      after: ["(for|quoted at) {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["steep/steeper/steepest"]
    shared:
      kind: flag
      headers: ["shared", "is_shared", "Pooled"]
      called: ["shared ride"]
      before: ["[shared]"]
      after: ["[with other passengers]"]
      without: ["that are [private]", "we'd have [to ourselves]"]
      check: ["would i [ride with strangers] on {it}"]
    phone:
      kind: detail
      headers: ["driver_phone", "Contact No", "mob"]
      called: ["contact number", "phone"]
      values: "$phones"
      ask: ["how do i [ring] the driver of {it}"]
  says:
    - "find: fetch me from {origin} after {leaves:gt}"
    - "find: must be at {dest} by {arrives:le}, coming from {origin}"
    - "find: we've got {bags:ge} so maybe a {vehicle}"
    - "find: {origin} > {dest} [private=no shared]"
    - "find: hello i need go {dest}, i stay in {origin}"
    - "find: the [price=drop fare] doesn't bother me, company's paying"
    - "best: [earliest=low leaves] run to {dest}"
    - "best: [least costly=low fare] way from {origin} to {dest}"
    - "ask: can't see my driver, [number=ask phone] for {name}"
    - "ask: what [kind of car=ask vehicle] am i looking out for on {name}"
    - "check: {name} does drop at {dest}, doesn't it"
    - "average: usual [fare=ask fare] out of {origin}"
    - "count: how many cars are heading to {dest} before {leaves:lt}"

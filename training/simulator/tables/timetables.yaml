- names: ["flights", "air_departures", "flight_schedule"]
  nouns: ["flight/flights", "plane/planes", "connection/connections"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["flight", "Flight No", "flightNumber", "flt_id"]
      called: ["flight number", "code"]
      values: "@@###"
    origin:
      kind: category
      headers: ["origin", "From", "departureCity", "dep_airport"]
      called: ["origin", "departure city", "starting point"]
      values: ["Lisbon=lisboa", "New York=nyc", "Los Angeles=LAX", "Oslo", "Nairobi", "Munich", "San Francisco=SFO", "Dublin", "Singapore", "Sao Paulo", "Toronto"]
      ask: ["[where] does {it} take off from", "which airport does {it} [fly out of]"]
      after: ["(from|out of|leaving|departing from) {v}", "that (take off|start) (in|from) {v}"]
      check: ["does {it} (leave|go) from {v}"]
      list: ["where can i [fly from]"]
      reply: from
    dest:
      kind: category
      headers: ["destination", "To", "arrivalCity", "arr_airport"]
      called: ["destination", "arrival city"]
      values: ["Lisbon=lisboa", "New York=nyc", "Los Angeles=LAX", "Oslo", "Nairobi", "Munich", "San Francisco=SFO", "Dublin", "Singapore", "Sao Paulo", "Toronto"]
      ask: ["where is {it} [(headed|flying to|bound for)]", "[where] does {it} land"]
      after: ["(to|into|bound for|heading to) {v}", "that land in {v}", "going anywhere but {v:ne}"]
      check: ["does {it} (go|fly) to {v}"]
      list: ["where can i [fly to]"]
      reply: to
    airline:
      kind: category
      headers: ["airline", "Carrier", "operatedBy"]
      called: ["airline", "carrier", "company"]
      values: ["Northwind Air=northwind", "Aerolume", "Kestrel Airways=kestrel", "BlueArc=blue arc", "Pacific Tern"]
      ask: ["[who operates] {it}", "[who] would i be flying with on {it}"]
      before: ["{v}"]
      after: ["(with|on|run by) {v}", "not with {v:ne}"]
      check: ["is {it} with {v}"]
      list: ["[who flies] these routes"]
      reply: by
    leaves:
      kind: time
      headers: ["departs", "dep_time", "STD", "Departure (local)"]
      called: ["departure time", "takeoff time"]
      ask: ["(when|what time) does {it} [(take off|leave)]", "when is [wheels up] for {it}"]
      after: ["(leaving|taking off|that depart) {cmp}", "that don't leave until {v:ge}"]
      check: ["does {it} take off {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
      least: ["[takes off first]"]
      most: ["[leaves last]"]
    lands:
      kind: time
      headers: ["arrives", "arr_time", "ETA", "arrivalTime"]
      called: ["arrival time", "landing time"]
      ask: ["when does {it} [(land|touch down|get in)]"]
      after: ["(landing|arriving|getting in) {cmp}", "that get me there by {v:le}"]
      check: ["does {it} land {cmp}"]
      least: ["[lands first]", "[gets in soonest]"]
      most: ["[touches down last]"]
    date:
      kind: date
      headers: ["date", "flight_date", "DepDate"]
      called: ["date", "travel date"]
      ask: ["what [day] does {it} fly"]
      after: ["flying {cmp}", "on {v}"]
      check: ["is {it} on {v}"]
      low: ["soon/sooner/soonest"]
    fare:
      kind: number
      headers: ["fare", "Price (USD)", "ticketPrice"]
      called: ["fare", "price", "airfare"]
      range: [49, 1400]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars", "{} bucks"]
      ask: ["[how much] is a seat on {it}", "what would i [pay] for {it}"]
      after: ["(for|costing) {cmp}", "that won't cost me more than {v:le}"]
      check: ["is {it} {cmp} a ticket"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/dearer/dearest"]
      least: ["[costs the least]"]
    direct:
      kind: flag
      headers: ["nonstop", "is_direct", "Direct?"]
      called: ["nonstop", "direct service"]
      before: ["[direct]", "[non-stop]"]
      after: ["that go [straight there]", "that fly [in one hop]"]
      without: ["[with a layover]", "that aren't [direct]"]
      check: ["does {it} go [straight through]", "is {it} [nonstop]"]
    seats:
      kind: number
      headers: ["seats_left", "Avail", "seatsRemaining"]
      called: ["seats left", "availability"]
      range: [0, 80]
      amounts: ["{} seats"]
      ask: ["how many [seats] are still free on {it}", "how much [room] is left on {it}"]
      after: ["with {cmp} still open"]
      low: ["full/fuller/fullest"]
      high: ["empty/emptier/emptiest"]
      reply: count
  says:
    - "find: {origin} to {dest} {date}"
    - "find: my sister's getting married in {dest} and i have to be on the ground by {lands:le}"
    - "find: i am in {origin}, want fly {dest}, [no stop=yes direct] please"
    - "find: get me to {dest} from {origin}, never again with {airline:ne} though"
    - "find: [money=drop fare] is no object, just get me into {dest}"
    - "best: [first one out=low leaves] of {origin}"
    - "best: what's the [least i can pay=low fare] to reach {dest}"
    - "best: which [gets in earlier=low lands], {name} or {name}"
    - "ask: picking mum up off {name}, when does it [touch down=ask lands]"
    - "ask: {name} [price=ask fare] and [takeoff=ask leaves]"
    - "check: just making sure, {name} ends up in {dest} right"
    - "count: how many planes a day does {airline} send to {dest}"
    - "average: what do tickets to {dest} normally [go for=ask fare]"
    - "values: from {origin}, where can a person [get to=ask dest]"
- names: ["coaches", "intercity_buses", "coach_timetable"]
  nouns: ["coach/coaches", "bus/buses", "departure/departures"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["service", "Coach ID", "serviceno"]
      called: ["service number", "coach number"]
      values: "@X-###"
    origin:
      kind: category
      headers: ["from", "from_station", "Boarding Point", "fromCity"]
      called: ["starting point", "boarding point", "origin"]
      values: ["Leeds", "Bristol", "Newcastle=newcastle upon tyne", "Milton Keynes", "Cardiff", "Birmingham=brum", "Glasgow", "Hull", "Norwich", "London Victoria=victoria"]
      ask: ["where do i [(board|get on)] {it}", "where does {it} [set off from]"]
      after: ["(from|out of|starting in) {v}", "that pick up in {v}"]
      check: ["can i board {it} in {v}"]
      list: ["where can i [get on]"]
      reply: from
    dest:
      kind: category
      headers: ["to", "to_station", "Terminus", "toCity"]
      called: ["destination", "last stop"]
      values: ["Leeds", "Bristol", "Newcastle=newcastle upon tyne", "Milton Keynes", "Cardiff", "Birmingham=brum", "Glasgow", "Hull", "Norwich", "London Victoria=victoria"]
      ask: ["where does {it} [(end up|terminate|go)]"]
      after: ["(to|down to|up to|over to) {v}", "that finish in {v}"]
      check: ["will {it} take me to {v}"]
      list: ["which towns do they [go to]"]
      reply: to
    day:
      kind: category
      headers: ["day", "Day of Week", "runsOn"]
      called: ["day", "weekday"]
      values: "$weekdays"
      ask: ["what [day] does {it} run"]
      before: ["{v}"]
      after: ["(on|this|for|running) {v}", "any day but {v:ne}"]
      check: ["does {it} run on {v}"]
      list: ["which [days] can i travel"]
      reply: "on"
    leaves:
      kind: time
      headers: ["leaving_time", "Dep", "leaveAt"]
      called: ["leaving time", "departure"]
      ask: ["when does {it} [(pull out|set off|go)]"]
      after: ["(setting off|going|leaving) {cmp}", "that leave no sooner than {v:ge}"]
      check: ["does {it} set off {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
      least: ["[goes first]"]
    arrives:
      kind: time
      headers: ["Arr", "arriveBy", "arrival_time"]
      called: ["arrival", "arrival time"]
      ask: ["when would {it} [get me there]", "what time does {it} [roll in]"]
      after: ["(due in|arriving) {cmp}", "that reach town by {v:le}"]
      check: ["does {it} get in {cmp}"]
      least: ["[arrives first]"]
      most: ["[gets in last]"]
    hours:
      kind: number
      headers: ["Journey (h)", "duration_hrs", "travelTime"]
      called: ["journey time", "duration"]
      range: [1, 11]
      decimals: 1
      amounts: ["{} hours", "{} hrs"]
      ask: ["[how long] would i be sitting on {it}", "how long does {it} [take]"]
      after: ["(taking|that take) {cmp}", "quicker than {v:lt}"]
      check: ["does {it} take {cmp}"]
      low: ["quick/quicker/quickest", "fast/faster/fastest"]
      high: ["slow/slower/slowest"]
      least: ["[takes the least time]"]
    fare:
      kind: number
      headers: ["single_fare", "Fare (GBP)", "adultsingle"]
      called: ["fare", "ticket price"]
      range: [4, 55]
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} quid", "{} pounds"]
      ask: ["[how much] is a single on {it}", "what's the [damage] for {it}"]
      after: ["for {cmp}", "cheaper than {v:lt}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["dear/dearer/dearest"]
    toilet:
      kind: flag
      headers: ["WC", "toilet_onboard", "hasToilet"]
      called: ["toilet", "restroom"]
      after: ["with a [(loo|bathroom)] on board"]
      without: ["with no [loo]"]
      check: ["is there a [(lavatory|restroom)] on {it}"]
  says:
    - "find: heading home to {dest} on {day}, i'm at uni in {origin}"
    - "find: {origin} - {dest}, {day}, leaving after {leaves:gt}"
    - "find: my back can't take more than {hours:le} on a bus"
    - "find: travelling with a toddler so a [loo=yes toilet] is a must"
    - "find: please i must to arrive {dest} before {arrives:lt}"
    - "find: never mind the [day=drop day], anything out of {origin}"
    - "best: [last bus=high leaves] to {dest} on {day}"
    - "best: i'm skint, [cheapest=low fare] way out of {origin}"
    - "ask: [how long=ask hours] is {name} and [what's it cost=ask fare]"
    - "ask: don't want to miss {name}, when's it [off=ask leaves]"
    - "check: {name} is a {day} one isn't it"
    - "count: number of buses linking {origin} to {dest}"
    - "values: what [days=ask day] could i get to {dest}"
- names: ["trains", "rail_services", "RailTimetable"]
  nouns: ["train/trains", "service/services", "rail connection/rail connections"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["trainID", "Train No.", "headcode"]
      called: ["train id", "train number", "reference"]
      values: "@@####"
    origin:
      kind: category
      headers: ["departure", "Origin Stn", "start_station"]
      called: ["departure station", "origin"]
      values: ["Ashby Junction=ashby", "Kingsmere", "Port Ellery", "Marlow Cross", "St Brides=saint brides", "Wexcombe", "Denholm Central=denholm", "Airport Parkway=the airport", "Upper Tarn"]
      ask: ["which station does {it} [start from]", "where is {it} [coming from]"]
      after: ["(from|departing|leaving from|originating at) {v}"]
      check: ["does {it} depart from {v}"]
      list: ["where do trains [start]"]
      reply: from
    dest:
      kind: category
      headers: ["destination", "Dest Stn", "end_station"]
      called: ["destination", "final stop"]
      values: ["Ashby Junction=ashby", "Kingsmere", "Port Ellery", "Marlow Cross", "St Brides=saint brides", "Wexcombe", "Denholm Central=denholm", "Airport Parkway=the airport", "Upper Tarn"]
      ask: ["where does {it} [(run to|finish)]"]
      after: ["(to|for|going to|arriving in|towards) {v}"]
      check: ["is {it} the one for {v}"]
      list: ["where can the train [take me]"]
      reply: to
    day:
      kind: category
      headers: ["day", "weekday", "travelDay"]
      called: ["day", "day of travel"]
      values: "$weekdays"
      ask: ["which [day] is {it}"]
      before: ["{v}"]
      after: ["(on|for|next|leaving on) {v}"]
      check: ["is {it} running {v}"]
      reply: "on"
    leaves:
      kind: time
      headers: ["leaveAt", "Sched Dep", "departure_time"]
      called: ["departure time", "leave time"]
      ask: ["when does {it} [(leave|depart)]", "when should i be [on the platform] for {it}"]
      after: ["(leaving|departing) {cmp}", "that leave from {v:ge} onwards"]
      check: ["does {it} leave {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
      most: ["[departs last]"]
    arrives:
      kind: time
      headers: ["arriveBy", "Sched Arr", "arrtime"]
      called: ["arrival time"]
      ask: ["when is {it} [due in]", "what time does {it} [(arrive|pull in)]"]
      after: ["(arriving|that get there) {cmp}", "that (arrive|are in) by {v:le}"]
      check: ["will {it} be there by {v:le}"]
      least: ["[gets there first]"]
    mins:
      kind: number
      headers: ["duration", "Journey Time (min)", "run_mins"]
      called: ["travel time", "duration", "journey length"]
      range: [15, 240]
      cells: ["{}", "{} minutes", "{} min"]
      amounts: ["{} minutes", "{} mins"]
      ask: ["[how long] is the (ride|trip) on {it}", "how many [minutes] does {it} need"]
      after: ["(lasting|that take) {cmp}"]
      low: ["fast/faster/fastest", "short/shorter/shortest"]
      high: ["slow/slower/slowest", "long/longer/longest"]
    fare:
      kind: number
      headers: ["price", "ticket_cost", "StdFare"]
      called: ["price", "fare", "cost"]
      range: [4, 95]
      decimals: 2
      cells: ["{}", "{} pounds"]
      amounts: ["{} pounds", "£{}"]
      ask: ["[how much] are tickets for {it}", "what will {it} [run me]"]
      after: ["(priced|costing) {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["costly/costlier/costliest"]
    type:
      kind: category
      headers: ["service_type", "Category", "trainClass"]
      called: ["type of train", "service type"]
      values: ["Express=intercity=high speed", "Stopping=local=all stations", "Sleeper=overnight=sleepers", "Regional"]
      ask: ["what [sort of train] is {it}"]
      before: ["{v}"]
      after: ["that aren't {v:ne}"]
      check: ["is {it} (a|an) {v}"]
      list: ["what [kinds of train] run"]
      reply: adjective
    bikes:
      kind: flag
      headers: ["cycles_allowed", "Bikes", "cycleSpace"]
      called: ["bike space", "cycle carriage"]
      after: ["i can [take my bike] on", "that [carry bicycles]"]
      without: ["that don't [take bikes]"]
      check: ["can my [bicycle] come on {it}"]
  says:
    - "find: i'll be departing {origin} on {day} and going to {dest}"
    - "find: meeting in {dest}, should arrive by {arrives:le}"
    - "find: i finish work at {leaves:ge} so something after that from {origin}"
    - "find: to {dest} from {origin} {type}"
    - "find: cycling trip on {day}, so needs [room for a bike=yes bikes]"
    - "best: which [takes less time=low mins], {name} or {name}"
    - "best: [when's=ask leaves] the [cheapest=low fare] one to {dest}"
    - "ask: could i get the [travel time=ask mins], [cost=ask fare] and [arrival=ask arrives] for {name}"
    - "ask: {name} is [going where=ask dest]"
    - "check: if i catch {name} am i in before {arrives:lt}"
    - "count: how many choices have i got on {day} into {dest}"
    - "average: typically [how long=ask mins] from {origin} to {dest}"
    - "values: which stations can i [reach=ask dest] on {day}"
- names: ["trams", "light_rail_runs", "tram_times"]
  nouns: ["tram/trams", "streetcar/streetcars", "run/runs"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["trip_id", "Run", "tramRef"]
      called: ["run number", "trip id"]
      values: "T##@"
    line:
      kind: category
      headers: ["line", "route_short_name", "LineColour"]
      called: ["line", "route"]
      values: ["Red", "Green", "Amber=orange", "Circle=loop", "Riverside"]
      ask: ["which [route] is {it} on"]
      before: ["{v} line"]
      after: ["on the {v} (line|route|)", "avoiding the {v:ne} line"]
      check: ["is {it} on the {v} line"]
      list: ["what [routes] are there"]
      reply: label
    origin:
      kind: category
      headers: ["first_stop", "fromStop", "Starts At"]
      called: ["first stop", "start"]
      values: ["City Hall=town hall", "University=campus=uni", "Zoo", "General Hospital=hospital", "Market Square=market", "Stadium=football ground", "East Docks=docks"]
      ask: ["where does {it} [begin]"]
      after: ["(from|starting at) (the|) {v}"]
      check: ["does {it} begin at the {v}"]
      reply: from
    dest:
      kind: category
      headers: ["headsign", "toStop", "last_stop"]
      called: ["last stop", "terminus", "direction"]
      values: ["City Hall=town hall", "University=campus=uni", "Zoo", "General Hospital=hospital", "Market Square=market", "Stadium=football ground", "East Docks=docks"]
      ask: ["which [way] is {it} going", "what's the [end of the line] for {it}"]
      after: ["(to|towards|out to) (the|) {v}"]
      check: ["is {it} heading for the {v}"]
      list: ["where do they [terminate]"]
      reply: to
    leaves:
      kind: time
      headers: ["departure_time", "Due", "deptime"]
      called: ["departure", "time"]
      ask: ["[when] does {it} (come|go)", "when can i [catch] {it}"]
      after: ["(due|going|coming) {cmp}"]
      check: ["does {it} come {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
      least: ["[comes first]"]
    stops:
      kind: number
      headers: ["num_stops", "Stops", "stopCount"]
      called: ["number of stops", "stops"]
      range: [3, 28]
      amounts: ["{} stops"]
      ask: ["how many times does {it} [(stop|halt)]"]
      after: ["(making|with) {cmp}"]
      check: ["does {it} make {cmp}"]
      least: ["[stops the least]"]
      most: ["[calls at the most places]"]
      reply: count
    delay:
      kind: number
      headers: ["delay_min", "Delay (mins)", "minsLate"]
      called: ["delay", "lateness"]
      range: [0, 25]
      amounts: ["{} minutes", "{} min"]
      ask: ["how far [behind] is {it}", "how badly is {it} [held up]"]
      after: ["running {cmp} behind", "delayed {cmp}"]
      low: ["punctual/more punctual/most punctual"]
      high: ["delayed/more delayed/most delayed"]
      most: ["is [furthest behind]"]
    lowfloor:
      kind: flag
      headers: ["low_floor", "wheelchair_accessible", "StepFree"]
      called: ["low floor", "step free access"]
      before: ["[step-free]", "[accessible]"]
      after: ["i can [roll a pram onto]", "that take a [wheelchair]"]
      without: ["[with steps]", "that aren't [accessible]"]
      check: ["can i get a [(buggy|wheelchair)] on {it}"]
  says:
    - "find: standing at {origin}, need {dest}"
    - "find: dad uses a [wheelchair=yes lowfloor] and we're off to the {dest}"
    - "find: {line} line after {leaves:gt}"
    - "find: which tram is go to {dest} please"
    - "find: anything more than {delay:gt} behind schedule"
    - "best: [final=high leaves] tram of the night from the {origin}"
    - "best: which has [fewer stops=low stops], {name} or {name}"
    - "ask: been waiting ages for {name}, what's the [hold up=ask delay]"
    - "ask: {name} goes [from=ask origin] where [to=ask dest] where"
    - "check: {name}, is that [pushchair friendly=yes lowfloor]"
    - "count: trams on the {line} line, how many"
    - "average: how far [behind=ask delay] does the {line} line tend to run"
    - "values: which [routes=ask line] end at the {dest}"
- names: ["ride_shares", "carpool_offers", "lifts"]
  nouns: ["ride/rides", "lift/lifts", "carpool/carpools"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["ride_id", "Offer Ref", "rideCode"]
      called: ["ride id", "reference"]
      values: "R-####"
    origin:
      kind: category
      headers: ["pickup", "pickup_city", "PickUpLoc"]
      called: ["pickup", "pickup point"]
      values: "$cities"
      ask: ["where does {it} [(pick up|collect people)]"]
      after: ["(from|picking up in|setting out from) {v}"]
      check: ["does {it} pick up in {v}"]
      list: ["where can i be [picked up]"]
      reply: from
    dest:
      kind: category
      headers: ["dropoff", "drop_off_city", "DropOffLoc"]
      called: ["drop-off", "destination"]
      values: "$cities"
      ask: ["where would {it} [drop me]"]
      after: ["(to|driving to|dropping off in|as far as) {v}"]
      check: ["can {it} drop me in {v}"]
      list: ["where are people [driving to]"]
      reply: to
    driver:
      kind: category
      headers: ["driver", "driverName", "Offered By"]
      called: ["driver", "host"]
      values: "$people"
      ask: ["who's [(behind the wheel|driving)] on {it}", "[whose car] is {it}"]
      after: ["(driven by|offered by|with) {v}"]
      check: ["is {v} driving {it}"]
      list: ["who's [offering lifts]"]
      reply: by
    date:
      kind: date
      headers: ["ride_date", "When", "tripDate"]
      called: ["date", "day"]
      ask: ["what [day] is {it} happening"]
      after: ["(going|travelling) {cmp}", "on {v}"]
      check: ["is {it} on {v}"]
      low: ["soon/sooner/soonest"]
    leaves:
      kind: time
      headers: ["pickup_time", "Sets Off", "startTime"]
      called: ["pickup time"]
      ask: ["[what time] should i be ready for {it}", "when does {it} [hit the road]"]
      after: ["(heading off|leaving) {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    seats:
      kind: number
      headers: ["free_seats", "Spaces", "seatsAvail"]
      called: ["free seats", "spaces"]
      range: [1, 6]
      amounts: ["{} seats", "{} people", "{} passengers"]
      ask: ["how many [can squeeze into] {it}", "how much [room] has {it} got"]
      after: ["with (room|space) for {v:ge}", "with {cmp} going spare"]
      check: ["can {it} fit {v:ge}"]
      most: ["has the [most room]"]
      reply: count
    share:
      kind: number
      headers: ["contribution", "Cost per Seat (EUR)", "fuel_share"]
      called: ["contribution", "price", "petrol money"]
      range: [5, 70]
      cells: ["{}", "€{}"]
      amounts: ["{} euros", "€{}"]
      ask: ["what do i [chip in] for {it}", "[how much] does {it} want"]
      after: ["asking {cmp}", "where i chip in {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["pricey/pricier/priciest"]
      least: ["[asks the least]"]
    smoking:
      kind: flag
      headers: ["smoking", "smokers_ok", "Smoking Allowed"]
      called: ["smoking"]
      before: ["[smoker friendly]"]
      after: ["where i can [(smoke|light up)]"]
      without: ["that are [smoke free]", "with no [cigarettes]"]
      check: ["can i [have a cigarette] during {it}"]
  says:
    - "find: anyone driving to {dest} on {date}"
    - "find: there's {seats:ge} of us stuck in {origin}"
    - "find: i have asthma so [nobody smoking=no smoking], going to {dest}"
    - "find: lift {origin} {dest} max {share:le}"
    - "find: last time {driver:ne} drove like a maniac, someone else please"
    - "best: who [wants the least money=low share] for {dest}"
    - "best: [next=low date] car leaving {origin}"
    - "ask: [who's taking me=ask driver] on {name} and at [what time=ask leaves]"
    - "ask: i wonder what my [share=ask share] would be on {name}"
    - "check: is {name} the one {driver} drives"
    - "count: how many lifts has {driver} put up"
    - "sum: all the [spare seats=ask seats] to {dest} added together"
    - "average: going rate for [petrol money=ask share] from {origin}"
- names: ["freight_runs", "haulage_plan", "linehaul"]
  nouns: ["run/runs", "load/loads", "haul/hauls", "truck/trucks"]
  reply_noun: trip
  columns:
    name:
      kind: name
      headers: ["load_no", "Run ID", "manifestRef"]
      called: ["load number", "run id"]
      values: "FR##-@#"
    origin:
      kind: category
      headers: ["ship_from", "Origin Depot", "loadingPoint"]
      called: ["origin depot", "loading point"]
      values: ["Rotterdam", "Antwerp", "Duisburg", "Lyon", "Gdansk", "Bilbao", "Le Havre", "Verona", "Brno"]
      ask: ["where does {it} [load up]", "where is {it} [collected]"]
      after: ["(from|ex|out of|loading in) {v}"]
      check: ["does {it} load in {v}"]
      list: ["where do we [collect from]"]
      reply: from
    dest:
      kind: category
      headers: ["ship_to", "Dest Depot", "unloadingPoint"]
      called: ["destination", "delivery depot"]
      values: ["Rotterdam", "Antwerp", "Duisburg", "Lyon", "Gdansk", "Bilbao", "Le Havre", "Verona", "Brno"]
      ask: ["where does {it} [(unload|deliver|tip)]"]
      after: ["(to|into|delivering to|unloading at) {v}"]
      check: ["is {it} bound for {v}"]
      list: ["where do we [deliver]"]
      reply: to
    cargo:
      kind: category
      headers: ["commodity", "Goods", "cargo_type"]
      called: ["cargo", "goods", "commodity"]
      values: ["Timber=wood=lumber", "Steel=metal", "Produce=fruit and veg=vegetables", "Parcels=packages", "Grain=wheat=cereals", "Auto Parts=car parts=spares"]
      ask: ["what is {it} [(carrying|hauling)]", "what's [in the back of] {it}"]
      before: ["{v}"]
      after: ["(carrying|hauling|full of) {v}", "with anything except {v:ne}"]
      check: ["is {it} carrying {v}"]
      list: ["what do we [haul]"]
      reply: label
    day:
      kind: category
      headers: ["dispatch_day", "DOW", "Day"]
      called: ["dispatch day", "day"]
      values: "$weekdays"
      ask: ["which [day] does {it} go out"]
      before: ["{v}"]
      after: ["(going out|rolling|booked for) {v}"]
      check: ["does {it} go out on {v}"]
      reply: "on"
    leaves:
      kind: time
      headers: ["gate_out", "ETD", "dispatchTime"]
      called: ["dispatch time", "departure"]
      ask: ["when does {it} [leave the yard]"]
      after: ["(rolling out|dispatched) {cmp}"]
      least: ["[rolls out first]"]
      most: ["[leaves last]"]
    weight:
      kind: number
      headers: ["Payload (t)", "gross_tonnes", "wt"]
      called: ["weight", "payload", "tonnage"]
      range: [2, 40]
      cells: ["{}", "{} t"]
      amounts: ["{} tonnes", "{} tons", "{}t"]
      ask: ["how [heavy] is {it}", "what does {it} [weigh]"]
      after: ["weighing {cmp}", "heavier than {v:gt}", "lighter than {v:lt}"]
      check: ["does {it} weigh {cmp}"]
      low: ["light/lighter/lightest"]
      high: ["heavy/heavier/heaviest"]
      most: ["[carries the most]"]
    km:
      kind: number
      headers: ["distance_km", "Dist (km)", "routeKms"]
      called: ["distance", "mileage"]
      range: [90, 1900]
      amounts: ["{} km", "{} kilometres"]
      ask: ["how [far] does {it} travel"]
      after: ["covering {cmp}", "further than {v:gt}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
      most: ["[goes furthest]"]
    reefer:
      kind: flag
      headers: ["reefer", "temp_controlled", "Refrigerated Y/N"]
      called: ["refrigeration", "reefer"]
      before: ["[chilled]", "[refrigerated]"]
      after: ["that must be [kept cold]"]
      without: ["at [ambient temperature]", "needing no [cooling]"]
      check: ["does {it} need a [fridge trailer]"]
  says:
    - "find: what's going out of {origin} {day}"
    - "find: {cargo} into {dest} over {weight:gt}"
    - "find: the chiller's broken so only loads that [don't need cooling=no reefer]"
    - "find: driver wants to stay under {km:lt}, he starts in {origin}"
    - "best: [biggest=high weight] {cargo} load"
    - "best: [where to=ask dest] on our [longest=high km] haul"
    - "ask: customs want to know [what's on=ask cargo] {name} and its [tonnage=ask weight]"
    - "ask: {name} [out the gate=ask leaves] when"
    - "check: {name} tips in {dest}, correct?"
    - "count: trucks due to go to {dest} on {day}, give me a count"
    - "sum: how many [tonnes=ask weight] of {cargo} are we shifting altogether"
    - "sum: total [kilometres=ask km] on {day}"
    - "values: what [stuff=ask cargo] comes out of {origin}"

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
    - "find: need to get from {origin} to {dest} on {date}"
    - "find: i want to go [all the way on one plane=yes direct]"
    - "find: anyone but {airline:ne}"
    - "find: {dest} flights under {fare:lt}"
    - "find: school run first, so taking off after {leaves:gt}"
    - "find: got a 2 hour drive at the other end, must land before {lands:lt}"
    - "find: {origin} {dest} [nonstop=yes direct] {airline}"
    - "find: i'd like to [break the journey=no direct] on the way to {dest}"
    - "find: out of {origin} or {origin}, into {dest}"
    - "find: i don't mind flying {airline}"
    - "find: departing between {leaves:ge} and {leaves:le}"
    - "find: {airline} to {dest}, {date}, no more than {fare:le}"
    - "find: whole choir is going, need at least {seats:ge}"
    - "find: i want ticket for {dest}, i start from {origin}"
    - "find: is there a plane to {dest} before {date:lt}"
    - "find: {airline:ne} lost my bag, who else goes to {dest}"
    - "find: [no layovers=yes direct], landing by {lands:le}"
    - "find: home is {dest} and i'm stranded in {origin}"
    - "find: just get me out of {origin}, not to {dest:ne} though"
    - "find: conference in {dest}, company pays up to {fare:le}"
    - "find: what arrives from {origin} after {lands:gt}"
    - "find: [connecting=no direct] flights from {origin}"
    - "then find: [without a stopover=yes direct] please"
    - "then find: any [airline=drop airline] will do"
    - "then find: i could fly into {dest:also} too"
    - "then find: which of those are airborne by {leaves:le}"
    - "then find: hide {airline:ne}"
    - "then find: it needn't be {airline:drop}"
    - "then find: any that touch down before {lands:lt}"
    - "then replace: sorry, leaving from {origin}"
    - "then replace: to {dest}, not {dest:drop}"
    - "then replace: push it to {date}"
    - "best: what gets me to {dest} [soonest=low lands]"
    - "best: [last plane out=high leaves] of {origin}"
    - "best: [best deal=low fare] from {origin} to {dest}"
    - "best: which is [closer to selling out=low seats], {name} or {name}"
    - "best: which [gets airborne later=high leaves], {name} or {name}"
    - "best: [most spare seats=high seats] on {date}"
    - "best: [last to land=high lands] in {dest}"
    - "best: [steepest fare=high fare] on {airline}"
    - "then best: which is [on the ground first=low lands]"
    - "then best: the [least pricey=low fare] of them"
    - "then best: which [goes out earliest=low leaves]"
    - "ask: when does {name} [push back=ask leaves]"
    - "ask: when does {name} [get there=ask lands]"
    - "ask: where's {name} [coming in from=ask origin]"
    - "ask: where's {name} [off to=ask dest]"
    - "ask: [whose=ask airline] flight is {name}"
    - "ask: how many [places are unsold=ask seats] on {name}"
    - "ask: {name} [eta=ask lands]"
    - "ask: doing my expenses, what did {name} [cost=ask fare]"
    - "then ask: when's it [in=ask lands]"
    - "then ask: when does it [go=ask leaves]"
    - "then ask: [who runs=ask airline] {nth}"
    - "then ask: what's a [ticket=ask fare] on that"
    - "then ask: what [date=ask date] is it"
    - "then ask: where does it [originate=ask origin]"
    - "then ask: [seats going=ask seats] on {nth}?"
    - "check: does {name} [stop anywhere=no direct]"
    - "check: will {name} be down by {lands:le}"
    - "check: is {name} out of {origin}"
    - "check: {name} is {airline}, yes?"
    - "then check: do i have to [change planes=no direct] on it"
    - "then check: is {nth} under {fare:lt}"
    - "count: how many flights link {origin} with {dest}"
    - "count: how many [nonstops=yes direct] does {airline} fly"
    - "then count: how many leave after {leaves:gt}, of those"
    - "average: average [airfare=ask fare] with {airline}"
    - "sum: total [unsold seats=ask seats] on {date}"
    - "values: which [carriers=ask airline] serve {dest}"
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
    - "find: trains are on strike, coach from {origin} to {dest}?"
    - "find: {dest} {day} under {fare:lt}"
    - "find: i drink a lot of tea, needs [facilities=yes toilet]"
    - "find: can't do {day:ne}"
    - "find: gig starts at 8 so i want to be in {dest} by {arrives:le}"
    - "find: nothing that leaves before {leaves:ge}"
    - "find: {day} or {day} to {dest}"
    - "find: between {hours:ge} and {hours:le} on the road"
    - "find: {origin} to {dest} {day} with a [bog=yes toilet], {fare:le} max"
    - "find: i don't mind going on {day}"
    - "find: what's running out of {origin}"
    - "find: please bus for {dest}, i am now in {origin}"
    - "find: visiting my gran in {dest}"
    - "find: no longer than {hours:le}, i get travel sick"
    - "find: the ones without a [lavatory=no toilet]"
    - "find: is there a bus into {dest} after {arrives:gt}"
    - "find: not from {origin:ne}, and on {day}"
    - "find: can't manage without a [restroom=yes toilet]"
    - "find: picking up in {origin}, dropping in {dest}"
    - "find: setting out between {leaves:ge} and {leaves:le}"
    - "find: payday's not till the 28th so {fare:le} is my limit"
    - "find: a day trip from {origin}, anywhere but {dest:ne}"
    - "then find: any with [somewhere to pee=yes toilet]"
    - "then find: i'm easy on the [fare=drop fare]"
    - "then find: {day:also} is possible too"
    - "then find: those that pull in before {arrives:lt}"
    - "then find: no {day:ne} ones"
    - "then find: doesn't need to be {day:drop}"
    - "then find: and away after {leaves:gt}"
    - "then replace: i'll board at {origin} instead"
    - "then replace: {day} not {day:drop}"
    - "then replace: make the destination {dest}"
    - "best: [least time sat on a bus=low hours] to {dest}"
    - "best: [crack of dawn=low leaves] coach from {origin}"
    - "best: which [reaches town sooner=low arrives], {name} or {name}"
    - "best: [speediest=low hours] from {origin} to {dest}"
    - "best: which [drags on longer=high hours], {name} or {name}"
    - "best: [latest i can leave=high leaves] on {day}"
    - "best: [lowest single=low fare] to {dest}"
    - "best: which [rolls in latest=high arrives]"
    - "then best: the [nippiest=low hours] one"
    - "then best: which [sets off last=high leaves]"
    - "then best: [least dear=low fare] of those"
    - "ask: when should i [be at the stop=ask leaves] for {name}"
    - "ask: dad's collecting me, when does {name} [pull in=ask arrives]"
    - "ask: where do i [catch=ask origin] {name}"
    - "ask: where do i [get off=ask dest] {name}"
    - "ask: {name} [one way price=ask fare]"
    - "ask: how many [hours=ask hours] is {name}"
    - "ask: which [day=ask day] is {name} on"
    - "ask: {name} [out=ask leaves] and [in=ask arrives] times"
    - "then ask: when do we [get there=ask arrives]"
    - "then ask: when's it [away=ask leaves]"
    - "then ask: how long's the [ride=ask hours]"
    - "then ask: [how much=ask fare] for {nth}"
    - "then ask: where's it [start=ask origin]"
    - "then ask: where's that one [heading=ask dest]"
    - "then ask: what [day=ask day] was {nth} again"
    - "check: has {name} got a [khazi=yes toilet]"
    - "check: does {name} finish up in {dest}"
    - "check: is {name} gone before {leaves:lt}"
    - "check: is {name} no more than {fare:le}"
    - "then check: can i [use the bathroom=yes toilet] on it"
    - "then check: will it get me in by {arrives:le}"
    - "count: how many coaches leave {origin} on {day}"
    - "count: how many go to {dest} for under {fare:lt}"
    - "then count: so how many have a [loo=yes toilet]"
    - "average: usual [journey time=ask hours] to {dest}"
    - "average: what's a [ticket=ask fare] from {origin} on average"
    - "describe: everything on {name} please"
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
    - "find: {origin} to {dest} after {leaves:gt}"
    - "find: interview in {dest}, can't be later than {arrives:le}"
    - "find: i'm [bringing my brompton=yes bikes]"
    - "find: no {type:ne} trains"
    - "find: any {type} to {dest} on {day}"
    - "find: car's in the garage so i need a train out of {origin}"
    - "find: {mins:le} or less to {dest}"
    - "find: {day} or {day}, from {origin}"
    - "find: tickets in the {fare:ge} to {fare:le} range"
    - "find: {type} from {origin}, {day}, [cycles allowed=yes bikes], in by {arrives:le}"
    - "find: i don't mind the {type}"
    - "find: which train is going {dest} in {day}"
    - "find: every day but {day:ne}"
    - "find: getting on at {origin}, off at {dest}"
    - "find: which services [ban bikes=no bikes]"
    - "find: due in between {arrives:ge} and {arrives:le}"
    - "find: my lecture ends at 4, what goes to {dest}"
    - "find: skip the {type:ne}, i need {dest} by {arrives:le}"
    - "find: not leaving any earlier than {leaves:ge}"
    - "find: is there a {day} service from {origin}"
    - "find: trains under {fare:lt} to {dest}"
    - "find: back to {dest} please, from {origin} this time"
    - "then find: which have [cycle racks=yes bikes]"
    - "then find: [journey time=drop mins] doesn't matter"
    - "then find: i can also get to {origin:also} to start"
    - "then find: just those in before {arrives:lt}"
    - "then find: without the {type:ne} ones"
    - "then find: it doesn't have to be {type:drop}"
    - "then find: gone by {leaves:le} ideally"
    - "then replace: oops, {day}"
    - "then replace: from {origin} rather than {origin:drop}"
    - "then replace: i need to arrive by {arrives:le} instead"
    - "best: [speediest=low mins] way to {dest}"
    - "best: [last train=high leaves] from {origin} on {day}"
    - "best: which [pulls in earlier=low arrives], {name} or {name}"
    - "best: which [pulls out earlier=low leaves], {name} or {name}"
    - "best: [lowest fare=low fare] on a {type}"
    - "best: which one [dawdles most=high mins]"
    - "best: [first arrival=low arrives] at {dest}"
    - "best: [most i could pay=high fare] to {dest}"
    - "then best: which is the [quickest run=low mins]"
    - "then best: the one that [gets in last=high arrives]"
    - "then best: whichever [costs least=low fare]"
    - "ask: when does {name} [pull out=ask leaves]"
    - "ask: when would i [step off=ask arrives] {name}"
    - "ask: where does {name} [terminate=ask dest]"
    - "ask: where do i [join=ask origin] {name}"
    - "ask: how long am i [on board=ask mins] {name}"
    - "ask: [fare=ask fare] for {name} pls"
    - "ask: what [class of service=ask type] is {name}"
    - "ask: meeting my niece off {name}, when's it [expected=ask arrives]"
    - "then ask: what time does it [head off=ask leaves]"
    - "then ask: and [reaches=ask arrives] there when"
    - "then ask: what's the [running time=ask mins]"
    - "then ask: what do i [pay=ask fare] on {nth}"
    - "then ask: where's it [bound=ask dest]"
    - "then ask: which [day=ask day] does {nth} go"
    - "then ask: where did it [set out from=ask origin]"
    - "check: is there [space for a cycle=yes bikes] on {name}"
    - "check: is {name} the {type}"
    - "check: does {name} take under {mins:lt}"
    - "check: does {name} start at {origin}"
    - "then check: can i [wheel my bike on=yes bikes]"
    - "then check: does it run {day}"
    - "count: how many {type} services go to {dest}"
    - "count: number of trains from {origin} before {leaves:lt}"
    - "then count: how many options is that"
    - "average: mean [ticket price=ask fare] to {dest}"
    - "average: how long does a {type} [take=ask mins] on average"
    - "describe: show me the details for {name}"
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
    - "find: tram to the {dest} please"
    - "find: i'm on crutches so [level boarding=yes lowfloor]"
    - "find: anything that isn't the {line:ne} line"
    - "find: from the {origin} after {leaves:gt}"
    - "find: running no more than {delay:le} late"
    - "find: {line} or {line} line to the {dest}"
    - "find: fewer than {stops:lt}"
    - "find: got a double buggy, need [no steps=yes lowfloor]"
    - "find: which are the old [high floor=no lowfloor] cars"
    - "find: between {leaves:ge} and {leaves:le} from the {origin}"
    - "find: {origin} to {dest}, {line} line, [step free=yes lowfloor], before {leaves:lt}"
    - "find: i don't mind the {line} line"
    - "find: appointment at 3, need to get to the {dest}"
    - "find: i stay near {origin}, how go {dest}"
    - "find: the {line:ne} line is always packed, what else goes to the {dest}"
    - "find: what's held up by over {delay:gt}"
    - "find: is there one out of the {origin}"
    - "find: {line} line {dest}"
    - "find: not the one to the {dest:ne}"
    - "find: something my [mobility scooter=yes lowfloor] can get on"
    - "find: just got to the {origin} and it's raining, any trams"
    - "find: {stops:le} at most and under {delay:lt} behind"
    - "then find: [wheelchair friendly=yes lowfloor] ones"
    - "then find: any [line=drop line] is fine"
    - "then find: the {line:also} line too"
    - "then find: which go after {leaves:gt}"
    - "then find: leave off the {line:ne} line"
    - "then find: needn't be the {line:drop} line"
    - "then find: only if they're under {delay:lt} late"
    - "then replace: no wait, to the {dest}"
    - "then replace: {line} line instead of {line:drop}"
    - "then replace: i'll get on at the {origin} instead"
    - "best: [first=low leaves] tram to the {dest}"
    - "best: which is [closest to on time=low delay]"
    - "best: [worst hold-up=high delay] on the {line} line"
    - "best: which [stops more often=high stops], {name} or {name}"
    - "best: [least stopping=low stops] run from the {origin}"
    - "best: is {name} or {name} [running further behind=high delay]"
    - "best: [last one home=high leaves] to the {dest}"
    - "best: which [turns up sooner=low leaves], {name} or {name}"
    - "then best: the [least delayed=low delay]"
    - "then best: which has [fewest halts=low stops]"
    - "then best: [earliest=low leaves] of these"
    - "ask: how [late=ask delay] is {name} running"
    - "ask: when's {name} [due=ask leaves]"
    - "ask: where does {name} [wind up=ask dest]"
    - "ask: where does {name} [come from=ask origin]"
    - "ask: what [colour line=ask line] is {name}"
    - "ask: how many [stations=ask stops] does {name} call at"
    - "ask: {name} [delay=ask delay]"
    - "ask: what's [on the front of=ask dest] {name}"
    - "then ask: when does it [show up=ask leaves]"
    - "then ask: how far [off schedule=ask delay] is it"
    - "then ask: how many [stops=ask stops] on {nth}"
    - "then ask: where's it [going=ask dest]"
    - "then ask: where do i [hop on=ask origin]"
    - "then ask: which [line=ask line] is that"
    - "then ask: [time=ask leaves] and [route=ask line] of {nth}"
    - "check: does {name} have [steps to climb=no lowfloor]"
    - "check: is {name} over {delay:gt} late"
    - "check: will {name} get me to the {dest}"
    - "check: is {name} a {line} line tram"
    - "then check: can i [wheel straight on=yes lowfloor]"
    - "then check: does it go before {leaves:lt}"
    - "count: how many trams start at the {origin}"
    - "count: how many are more than {delay:gt} late"
    - "then count: how many of them are [accessible=yes lowfloor]"
    - "sum: total [minutes lost=ask delay] on the {line} line"
    - "average: average [stop count=ask stops] to the {dest}"
    - "values: where can i [ride to=ask dest] from the {origin}"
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
    - "find: can anyone give me a lift to {dest}"
    - "find: {origin} to {dest} on {date}"
    - "find: i'll need a [ciggie=yes smoking] on the way"
    - "find: can't stand [smoke=no smoking]"
    - "find: anyone except {driver:ne}"
    - "find: space for {seats:ge} out of {origin}"
    - "find: i can put in {share:le} at most"
    - "find: my shift ends late so after {leaves:gt}"
    - "find: to {dest} or {dest}, either's near enough"
    - "find: i don't mind riding with {driver}"
    - "find: {origin} to {dest}, [non smoking=no smoking], {seats:ge}, under {share:lt}"
    - "find: i search car going {dest} in {date}"
    - "find: missed the last bus, i'm in {origin}"
    - "find: is {driver} going anywhere on {date}"
    - "find: leaving between {leaves:ge} and {leaves:le}"
    - "find: festival in {dest}, i've got 2 big bags"
    - "find: no [smokers=no smoking] and off before {leaves:lt}"
    - "find: any carpools before {date:lt}"
    - "find: collect me in {origin} and drop me in {dest}"
    - "find: rides from {share:ge} to {share:le}"
    - "find: out of {origin} but not with {driver:ne}"
    - "find: carpool {dest} {date}"
    - "then find: which let you [spark up=yes smoking]"
    - "then find: don't care who the [driver=drop driver] is"
    - "then find: {dest:also} would be close enough as a drop off"
    - "then find: only with {seats:ge} free"
    - "then find: none of {driver:ne}'s"
    - "then find: it doesn't have to go to {dest:drop}"
    - "then find: under {share:lt} from those"
    - "then replace: pick me up in {origin} instead"
    - "then replace: {dest} instead of {dest:drop}"
    - "then replace: move it to {date}"
    - "best: [smallest chip-in=low share] to {dest}"
    - "best: which car is [least cramped=high seats]"
    - "best: who [heads off earliest=low leaves] from {origin}"
    - "best: which [asks more=high share], {name} or {name}"
    - "best: [soonest=low date] lift to {dest}"
    - "best: which is [nearly full=low seats]"
    - "best: {name} or {name}, which [leaves later in the day=high leaves]"
    - "best: the ride [furthest in the future=high date]"
    - "then best: whoever [charges least=low share]"
    - "then best: which has [more places=high seats]"
    - "then best: the [latest start=high leaves] of those"
    - "ask: [who's at the wheel=ask driver] for {name}"
    - "ask: where does {name} [fetch me=ask origin]"
    - "ask: where does {name} [let me out=ask dest]"
    - "ask: what do i [owe=ask share] for {name}"
    - "ask: how many [places=ask seats] left in {name}"
    - "ask: what [date=ask date] is {name}"
    - "ask: setting my alarm, when does {name} [set off=ask leaves]"
    - "ask: {name} [gas money=ask share]"
    - "then ask: [who's driving=ask driver] it"
    - "then ask: where do i [wait=ask origin]"
    - "then ask: where does it [end=ask dest]"
    - "then ask: [what time=ask leaves] is {nth}"
    - "then ask: how much do they [want=ask share]"
    - "then ask: how many more can it [take=ask seats]"
    - "then ask: which [day=ask date] is that"
    - "check: is {name} [tobacco free=no smoking]"
    - "check: has {name} room for {seats:ge}"
    - "check: does {name} go as far as {dest}"
    - "check: is {name} leaving before {leaves:lt}"
    - "then check: am i allowed to [smoke=yes smoking] in it"
    - "then check: is that {driver}'s car"
    - "count: how many people are driving to {dest}"
    - "count: how many lifts on {date} from {origin}"
    - "then count: how many are [smoke free=no smoking] among them"
    - "average: what does {driver} usually [ask=ask share]"
    - "sum: how many [empty seats=ask seats] in total on {date}"
    - "values: [who=ask driver] drives to {dest}"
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
    - "find: {cargo} ex {origin}"
    - "find: what's booked into {dest} on {day}"
    - "find: [temperature controlled=yes reefer] loads out of {origin}"
    - "find: everything other than {cargo:ne}"
    - "find: bridge limit on that road, nothing over {weight:le}"
    - "find: runs of {km:ge} to {km:le}"
    - "find: gate out before {leaves:lt} on {day}"
    - "find: {origin} or {origin} collections"
    - "find: {cargo} from {origin} to {dest}, {day}, over {weight:gt}"
    - "find: [dry freight=no reefer] to {dest}"
    - "find: i don't mind hauling {cargo}"
    - "find: there's a strike in {dest:ne} so leave those deliveries out"
    - "find: got 3 drivers idle, what's on {day}"
    - "find: please which truck bring {cargo} to {dest}"
    - "find: need a backload from {origin}"
    - "find: no [reefers=no reefer], more than {km:gt}"
    - "find: any [cold chain=yes reefer] work {day}"
    - "find: not {day:ne}, tipping in {dest}"
    - "find: no lighter than {weight:ge}"
    - "find: new lad's on his first week, keep it below {km:lt}"
    - "find: {origin} {dest} lane"
    - "find: is there a {cargo} load rolling after {leaves:gt}"
    - "then find: just the [fridge=yes reefer] jobs"
    - "then find: ignore [weight=drop weight]"
    - "then find: include {day:also} as well"
    - "then find: which of these top {weight:gt}"
    - "then find: strip out the {cargo:ne}"
    - "then find: needn't be {cargo:drop}"
    - "then find: those unloading in {dest}"
    - "then replace: loading at {origin}, sorry"
    - "then replace: {cargo} rather than {cargo:drop}"
    - "then replace: do {day} instead"
    - "best: [most tonnage=high weight] out of {origin}"
    - "best: [shortest hop=low km] on {day}"
    - "best: which is [first off the yard=low leaves]"
    - "best: which [covers more ground=high km], {name} or {name}"
    - "best: [least laden=low weight] truck to {dest}"
    - "best: {name} or {name}, which [goes out later=high leaves]"
    - "best: [farthest=high km] {cargo} run"
    - "best: is {name} [lighter=low weight] than {name}"
    - "then best: which has [most on board=high weight]"
    - "then best: [least driving=low km] of those"
    - "then best: the [last away=high leaves]"
    - "ask: where does {name} [pick up=ask origin]"
    - "ask: where does {name} [drop=ask dest]"
    - "ask: what's {name} [loaded with=ask cargo]"
    - "ask: weighbridge is asking, how many [tons=ask weight] on {name}"
    - "ask: {name} [kms=ask km]"
    - "ask: what time does {name} [roll=ask leaves]"
    - "ask: what [day=ask day] is {name} planned for"
    - "ask: [origin=ask origin] and [destination=ask dest] of {name}"
    - "then ask: what's [on it=ask cargo]"
    - "then ask: how [far=ask km] is that run"
    - "then ask: where's it [offloading=ask dest]"
    - "then ask: where's it [loading=ask origin]"
    - "then ask: [etd=ask leaves] for {nth}"
    - "then ask: what's it [gross=ask weight]"
    - "then ask: which [day=ask day] does {nth} ship"
    - "check: does {name} have to [stay chilled=yes reefer]"
    - "check: is {name} above {weight:gt}"
    - "check: is {name} the {cargo} job"
    - "check: does {name} start from {origin}"
    - "then check: can it go on an [ordinary unrefrigerated trailer=no reefer]"
    - "then check: is it out on {day}"
    - "count: how many loads of {cargo} are on the plan"
    - "count: how many [reefer=yes reefer] runs leave {origin}"
    - "then count: how many trucks is that"
    - "sum: overall [tonnage=ask weight] into {dest}"
    - "average: average [haul length=ask km] from {origin}"
    - "describe: bring up {name}"

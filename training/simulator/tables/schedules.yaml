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
    - "find: what's in the diary for {day}"
    - "find: have i got anything at {time}"
    - "find: when am i next stuck with the {party}, list them"
    - "find: stuff that [comes up weekly=yes repeats]"
    - "find: car's in the garage, what's at the {place}"
    - "find: anything not involving my {party:ne}"
    - "find: {day} between {time:ge} and {time:le}"
    - "find: {day}, {place}, with the {party}, over {mins:gt}"
    - "find: what's on {day} or {day}"
    - "find: i'm off {day:ne}, show the other days"
    - "find: ignore the [standing=no repeats] meetings, what's on {day}"
    - "find: where did i note {agenda}"
    - "find: quick ones, {mins:le} or less"
    - "find: {party} {day}"
    - "find: what i have on {day} with {party}"
    - "find: slept 4 hours, please say there's nothing before {time:lt}, what is there"
    - "find: things that [only happen once=no repeats]"
    - "find: not at the {place:ne} and after {time:gt}"
    - "find: am i due at the {place} on {day}"
    - "find: is there a meeting covering {agenda}"
    - "find: what eats up more than {mins:gt}"
    - "find: flight's been moved so i need to see {day} from {time:ge} on"
    - "then find: just the ones with my {party}"
    - "then find: any [day=drop day] actually"
    - "then find: and {day:also} as well"
    - "then find: hide the [recurring=no repeats] ones"
    - "then find: [wherever=drop place] it's held"
    - "then find: only after {time:gt}"
    - "then find: apart from {place:ne}"
    - "then replace: no, {day}, not {day:drop}"
    - "then replace: with the {party} instead"
    - "then replace: i meant the {place}"
    - "best: what [kicks off=low time] my {day}"
    - "best: [final=high time] appointment on {day}"
    - "best: which meeting [swallows most time=high mins]"
    - "best: is {name} [over quicker=low mins] than {name}"
    - "best: [briefest=low mins] thing with the {party}"
    - "best: {name} or {name}, which [starts later=high time]"
    - "best: what do i have to [get up earliest=low time] for"
    - "best: [lengthiest=high mins] [regular=yes repeats] slot"
    - "then best: which of those is [first up=low time]"
    - "then best: the [quickest=low mins] one?"
    - "then best: and the [last=high time] of them"
    - "ask: when does {name} [kick off=ask time]"
    - "ask: how long does {name} [run=ask mins]"
    - "ask: who's [joining=ask party] me for {name}"
    - "ask: {name} [venue=ask place]"
    - "ask: which [day=ask day] did i put {name}"
    - "ask: what's {name} [about=ask agenda] again"
    - "ask: i'm 10 minutes away, [where's=ask place] {name}"
    - "ask: [day=ask day] and [time=ask time] for {name}"
    - "then ask: [who's=ask party] that with"
    - "then ask: when should i [show up=ask time]"
    - "then ask: how long will i be [tied up=ask mins]"
    - "then ask: [where=ask place] am i going for {nth}"
    - "then ask: anything to [prepare=ask agenda] for it"
    - "then ask: what [day's=ask day] that"
    - "then ask: when does {nth} [start=ask time]"
    - "check: is {name} a [weekly thing=yes repeats]"
    - "check: did i invite my {party} to {name}"
    - "check: will {name} be under {mins:lt}"
    - "check: {name} is at {time}, right?"
    - "then check: is that a [one off=no repeats]"
    - "then check: is {nth} at the {place}"
    - "count: how many times am i seeing the {party}"
    - "count: how many appointments before {time:lt} on {day}"
    - "then count: how many of those are at the {place}"
    - "sum: total [minutes=ask mins] booked on {day}"
    - "average: how [long=ask mins] do meetings with the {party} usually go"
    - "values: what [days=ask day] am i at the {place}"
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
    - "find: how's {city} looking for {day}"
    - "find: where can i find some {sky}"
    - "find: wedding's on {day} in {city}, 120 guests, what are we in for"
    - "find: anywhere without {sky:ne}"
    - "find: nights staying above {low:gt}"
    - "find: days topping {high:gt} in {city}"
    - "find: {sky}, wind under {wind:lt}, at least {high:ge}"
    - "find: highs of {high:ge} to {high:le}"
    - "find: {city} on {day} or {day}"
    - "find: i can't drive in {sky:ne}, what's {day} like otherwise"
    - "find: my tomatoes will suffer, where does it dip under {low:lt} at night"
    - "find: still light at {sunset:gt}"
    - "find: gusting over {wind:gt}, we're going kitesurfing"
    - "find: weather {city}"
    - "find: how is the weather in {city} in {day}"
    - "find: chance of a downpour no more than {rain:le}"
    - "find: anywhere but {city:ne} with {sky}"
    - "find: i don't mind {sky}, just keep the breeze below {wind:lt}"
    - "find: is there any {sky} due {day}"
    - "find: got a 10k on {day}, what's forecast"
    - "find: {city} or {city}, {day}, below {rain:lt}, above {high:gt}"
    - "find: working {day:ne}, so the rest of the week in {city}"
    - "then find: only where it's {sky}"
    - "then find: [wind=drop wind] doesn't bother me"
    - "then find: put {city:also} in too"
    - "then find: take out the {sky:ne} ones"
    - "then find: needn't be {day:drop}"
    - "then find: with the sun setting after {sunset:gt}"
    - "then find: and afternoons under {high:lt}"
    - "then replace: plans changed, {city}"
    - "then replace: {day} rather than {day:drop}"
    - "then replace: sorry i wanted {sky}"
    - "best: [most sweltering=high high] forecast for {day}"
    - "best: [frostiest night=low low] in {city}"
    - "best: where am i [least likely to get soaked=low rain]"
    - "best: is {name} [gustier=high wind] than {name}"
    - "best: where does it [get dark soonest=low sunset]"
    - "best: {name} or {name}, which has the [warmer night=high low]"
    - "best: [chilliest afternoon=low high] in {city}"
    - "best: [least blustery=low wind] outlook on {day}"
    - "then best: which of those is [soggiest=high rain]"
    - "then best: the one with the [longest evening=high sunset]"
    - "then best: and the [balmiest=high high]"
    - "ask: what does it [climb to=ask high] in {name}"
    - "ask: what does it [fall to=ask low] in {name}"
    - "ask: how hard is it [blowing=ask wind] in {name}"
    - "ask: {name} [sundown=ask sunset]"
    - "ask: what [conditions=ask sky] does {name} give"
    - "ask: which [town=ask city] is {name} about"
    - "ask: cricket's at 2, how likely is a [washout=ask rain] in {name}"
    - "ask: [max=ask high] and [min=ask low] for {name}"
    - "then ask: what will it [peak=ask high] at"
    - "then ask: where does it [bottom out=ask low]"
    - "then ask: when does the [sun go down=ask sunset]"
    - "then ask: odds of [getting drenched=ask rain]?"
    - "then ask: how [gusty=ask wind] is {nth}"
    - "then ask: [where's=ask city] that"
    - "then ask: which [day=ask day] is {nth}"
    - "check: does {name} have {sky} in it"
    - "check: will the night in {name} go under {low:lt}"
    - "check: is {name} the {city} one"
    - "check: does the wind in {name} stay below {wind:lt}"
    - "then check: is that for {day}"
    - "then check: does {nth} get hotter than {high:gt}"
    - "count: how many forecasts show {sky} on {day}"
    - "count: how many reports go past {high:gt}"
    - "then count: how many of them are for {city}"
    - "average: typical [overnight=ask low] figure in {city}"
    - "average: average [breeze=ask wind] on {day}"
    - "values: what [skies=ask sky] can {city} expect"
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
    - "find: what's on the box {day}"
    - "find: any {genre} on {channel}"
    - "find: something i [haven't seen before, first run=no repeat]"
    - "find: can't abide {host:ne}"
    - "find: kids are in bed by 8, what {genre} is on after {time:gt}"
    - "find: we don't get {channel:ne}"
    - "find: {genre}, {day}, {channel}, under {mins:lt}"
    - "find: starting from {time:ge} up to {time:le}"
    - "find: {genre} or {genre} on {day}"
    - "find: no {genre:ne} and nothing over {mins:le}"
    - "find: [premieres=no repeat] on {channel}"
    - "find: missed it first time round, any [second showings=yes repeat] of {genre}"
    - "find: what's {host} presenting"
    - "find: {genre} {day}"
    - "find: what is in television on {day} at {time}"
    - "find: i'm out {day:ne}, what's {channel} got the other nights"
    - "find: i don't mind [reruns=yes repeat], give me {genre}"
    - "find: is there a {genre} before {time:lt}"
    - "find: laid up with flu for 3 days, what's {channel} showing"
    - "find: something meaty, {mins:ge} at least"
    - "find: skip the [old episodes=no repeat], i want {host}"
    - "find: anything on {channel} or {channel} at {time}"
    - "then find: only the [first showings=no repeat]"
    - "then find: don't care which [channel=drop channel]"
    - "then find: {genre:also} is good too"
    - "then find: not if {host:ne} is in it"
    - "then find: it needn't be {day:drop}"
    - "then find: starting by {time:le}"
    - "then find: and no longer than {mins:le}"
    - "then replace: flick to {channel} instead"
    - "then replace: {genre}, not {genre:drop}"
    - "then replace: make it {day} night"
    - "best: what [opens=low time] the schedule on {channel}"
    - "best: [quickest watch=low mins] on {day}"
    - "best: which {genre} is [on latest=high time]"
    - "best: does {name} [run longer=high mins] than {name}"
    - "best: [biggest marathon=high mins] on {channel}"
    - "best: {name} or {name}, which [airs later=high time]"
    - "best: [earliest=low time] {genre} that's [new=no repeat]"
    - "best: {host}'s [shortest=low mins] show"
    - "then best: which of these is [on soonest=low time]"
    - "then best: which is [over fastest=low mins]"
    - "then best: the [longest=high mins] of that lot"
    - "ask: what time does {name} [air=ask time]"
    - "ask: how long does {name} [last=ask mins]"
    - "ask: who [hosts=ask host] {name}"
    - "ask: {name} [channel=ask channel]"
    - "ask: what [evening=ask day] is {name}"
    - "ask: what [kind of thing=ask genre] is {name}"
    - "ask: setting the recorder for gran, [start=ask time] and [length=ask mins] of {name}"
    - "ask: who's [broadcasting=ask channel] {name}"
    - "then ask: what [station's=ask channel] that on"
    - "then ask: when does it [begin=ask time]"
    - "then ask: how long does it [go on=ask mins]"
    - "then ask: who [presents=ask host] {nth}"
    - "then ask: which [night=ask day] though"
    - "then ask: what [type=ask genre] of programme is it"
    - "then ask: when do i [switch on=ask time] for {nth}"
    - "check: is {name} a [fresh episode=no repeat]"
    - "check: {host} does {name}, doesn't she"
    - "check: has {name} moved to {channel}"
    - "check: does {name} start before {time:lt}"
    - "then check: has it [aired already=yes repeat]"
    - "then check: is {nth} on {day}"
    - "count: how many [repeats=yes repeat] does {channel} run"
    - "count: how many shows has {host} got"
    - "then count: how many of those are {genre}"
    - "average: how [long=ask mins] is the average {genre}"
    - "sum: total [airtime minutes=ask mins] for {host}"
    - "describe: what's the deal with {name}"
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
    - "find: where's the truck going on {day}"
    - "find: roads with a {waste} pickup"
    - "find: who got [forgotten=yes missed] last time"
    - "find: we're 2 loaders short, what's on for {day}"
    - "find: everything except {waste:ne}"
    - "find: streets that were [collected fine=no missed]"
    - "find: {waste}, {freq}, {day}, over {homes:gt}"
    - "find: lorry due between {time:ge} and {time:le}"
    - "find: {day} or {day} rounds"
    - "find: not {freq:ne}, and on {day}"
    - "find: what's coming up before {next:lt}"
    - "find: any [bins left unemptied=yes missed] on {day}"
    - "find: {waste} {day}"
    - "find: in which street they take {waste}"
    - "find: little rounds of {homes:le} or fewer"
    - "find: had 14 complaints today, show {waste} rounds that were [passed over=yes missed]"
    - "find: {day:ne} is a bank holiday, leave it out"
    - "find: who's down for {next}"
    - "find: which places are emptied {freq}"
    - "find: is there a {waste} run after {time:gt}"
    - "find: from {homes:ge} to {homes:le} on the route"
    - "find: {waste} or {waste}, not due until after {next:gt}"
    - "then find: just where we [didn't show=yes missed]"
    - "then find: [how often=drop freq] doesn't matter"
    - "then find: plus {waste:also}"
    - "then find: drop the {day:ne} ones"
    - "then find: needn't be {waste:drop}"
    - "then find: reached by {time:le}"
    - "then find: and {freq} only"
    - "then replace: {waste}, sorry, not {waste:drop}"
    - "then replace: check {day} instead"
    - "then replace: change it to {freq}"
    - "best: where do the crew [start=low time] on {day}"
    - "best: which street [waits longest=high next] for its next pickup"
    - "best: [quietest=low homes] round for {waste}"
    - "best: does {name} have [more doors=high homes] than {name}"
    - "best: [last stop=high time] on {day}"
    - "best: {name} or {name}, who's [due sooner=low next]"
    - "best: [largest=high homes] round that got [missed=yes missed]"
    - "best: [most imminent=low next] {waste} collection"
    - "then best: which of them has [fewest homes=low homes]"
    - "then best: who's [up next=low next] out of those"
    - "then best: and the [latest in the day=high time]"
    - "ask: by when must bins be [out on the kerb=ask time] in {name}"
    - "ask: when are they [back=ask next] at {name}"
    - "ask: how [regularly=ask freq] is {name} done"
    - "ask: {name} [bin day=ask day]"
    - "ask: what [goes out=ask waste] on {name}"
    - "ask: how many [properties=ask homes] in {name}"
    - "ask: i'm at number 27 {name}, which [day=ask day] and which [bin=ask waste]"
    - "ask: what [hour=ask time] do the binmen hit {name}"
    - "then ask: how [frequently=ask freq] do they come"
    - "then ask: what [date's=ask next] the next"
    - "then ask: how [early=ask time] do they get there"
    - "then ask: what do they [pick up=ask waste] at {nth}"
    - "then ask: how many [addresses=ask homes] is that"
    - "then ask: which [weekday=ask day]"
    - "then ask: when's {nth} [due again=ask next]"
    - "check: was {name} [overlooked=yes missed]"
    - "check: neighbour reckons {name} is {day}"
    - "check: do they get to {name} before {time:lt}"
    - "check: is it {waste} for {name}"
    - "then check: did it [get emptied last time=no missed]"
    - "then check: is {nth} {freq}"
    - "count: how many streets have {waste} on {day}"
    - "count: number of {freq} rounds"
    - "then count: how many of these got [missed=yes missed]"
    - "sum: how many [households=ask homes] were [skipped=yes missed] in all"
    - "average: average [houses=ask homes] per {waste} round"
    - "values: what [days=ask day] is {waste} picked up"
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
    - "find: what's booked in the {room}"
    - "find: show me {who}'s reservations"
    - "find: who needs [tea and biscuits=yes food] on {date}"
    - "find: cleaners come at 7, what's in the {room} on {date}"
    - "find: anything other than {status:ne}"
    - "find: groups of {heads:ge} to {heads:le}"
    - "find: {room}, {status}, [catered=yes food], above {heads:gt}"
    - "find: kicking off before {start:lt}"
    - "find: cleared out by {end:le}"
    - "find: starts after {start:gt} and done before {end:lt}"
    - "find: {room} or {room} on {date}"
    - "find: not {who:ne}'s, just the {status} ones"
    - "find: bookings [bringing their own lunch=no food]"
    - "find: {who} {date}"
    - "find: please who has reserve the {room}"
    - "find: fire drill for all 3 floors, what falls on {date}"
    - "find: the {room:ne} is shut, what's on elsewhere"
    - "find: is there anything still going at {end:gt}"
    - "find: slots from {date:ge} onwards"
    - "find: no [catering=no food], more than {heads:gt}"
    - "find: what's {status} for {who}"
    - "find: getting under way at {start}"
    - "then find: only those wanting a [buffet=yes food]"
    - "then find: [whoever=drop who] booked it"
    - "then find: the {room:also} as well"
    - "then find: weed out the {status:ne}"
    - "then find: any [date=drop date] now"
    - "then find: that let out after {end:gt}"
    - "then find: with no more than {heads:le}"
    - "then replace: wrong person, {who}"
    - "then replace: the {room}, not the {room:drop}"
    - "then replace: make that {date}"
    - "best: who's [last out=high end] on {date}"
    - "best: what [frees up first=low end] in the {room}"
    - "best: [most crowded=high heads] booking"
    - "best: does {name} [get going earlier=low start] than {name}"
    - "best: {who}'s [next=low date] reservation"
    - "best: {name} or {name}, which [goes on later=high end]"
    - "best: [furthest ahead=high date] that's {status}"
    - "best: [most intimate=low heads] one with [food=yes food]"
    - "then best: which of them [begins last=high start]"
    - "then best: [busiest=high heads] of those"
    - "then best: and which [wraps soonest=low end]"
    - "ask: when do they [arrive=ask start] for {name}"
    - "ask: when does {name} [vacate=ask end]"
    - "ask: who [reserved=ask who] {name}"
    - "ask: {name} [room=ask room]"
    - "ask: how many [chairs=ask heads] for {name}"
    - "ask: what's the [state of play=ask status] on {name}"
    - "ask: visitor at desk 2 is asking [where=ask room] {name} is"
    - "ask: {name} [from=ask start] and [until=ask end]"
    - "then ask: when does it [get under way=ask start]"
    - "then ask: when will they be [done=ask end]"
    - "then ask: whose [name is it under=ask who]"
    - "then ask: how many are [expected=ask heads]"
    - "then ask: what [day's=ask date] {nth}"
    - "then ask: which [space=ask room] have they got"
    - "then ask: when does {nth} [break up=ask end]"
    - "check: are we [feeding=yes food] {name}"
    - "check: will {name} be out by {end:le}"
    - "check: was it {who} who booked {name}"
    - "check: {name} is in the {room}, correct"
    - "then check: have they ordered [nibbles=yes food]"
    - "then check: is {nth} {status}"
    - "count: how many bookings got {status}"
    - "count: how many [catered=yes food] slots on {date}"
    - "then count: how many of those are {who}'s"
    - "sum: total [mouths=ask heads] across [catered=yes food] bookings"
    - "average: usual [turnout=ask heads] in the {room}"
    - "values: [who=ask who] uses the {room}"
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
    - "find: need a lift to {dest}"
    - "find: get me from {origin} to {dest}"
    - "find: to {dest} from {origin}, [just us in the car=no shared]"
    - "find: we land after 11 hours in the air, want a {vehicle} from {origin}"
    - "find: i get sick in a {vehicle:ne}"
    - "find: setting off no sooner than {leaves:ge}"
    - "find: has to drop me by {arrives:le}"
    - "find: {origin} to {dest}, {bags:ge}, {fare:le} max"
    - "find: pickup between {leaves:ge} and {leaves:le}"
    - "find: a {vehicle} or a {vehicle} is fine"
    - "find: happy to [split the ride=yes shared] to {dest}"
    - "find: no [strangers=no shared], and under {fare:lt}"
    - "find: we're at {origin}, what goes from here"
    - "find: {vehicle} {dest}"
    - "find: i must to arrive {dest} before {arrives:lt}"
    - "find: golf trip for dad's 70th, boot must take {bags:ge}"
    - "find: not from {origin:ne}, heading for {dest}"
    - "find: i don't mind [sharing=yes shared] if it's below {fare:lt}"
    - "find: is there a car out of {origin} at {leaves}"
    - "find: {dest} is where we're going, {origin} is where we start"
    - "find: fares from {fare:ge} to {fare:le}"
    - "find: leave after {leaves:gt}, be there by {arrives:le}"
    - "then find: [exclusive use=no shared] only"
    - "then find: [luggage=drop bags] is no longer an issue"
    - "then find: a {vehicle:also} would do too"
    - "then find: no {vehicle:ne} though"
    - "then find: needn't be a {vehicle:drop}"
    - "then find: pulling in before {arrives:lt}"
    - "then find: and room for {bags:ge}"
    - "then replace: drop us at {dest} instead"
    - "then replace: collect from {origin}, not {origin:drop}"
    - "then replace: upgrade that to a {vehicle}"
    - "best: what [gets me in soonest=low arrives] at {dest}"
    - "best: [last pickup=high leaves] from {origin}"
    - "best: [roomiest boot=high bags] going to {dest}"
    - "best: does {name} [set off before=low leaves] {name}"
    - "best: [best bargain=low fare] that's [private=no shared]"
    - "best: {name} or {name}, which [reaches there later=high arrives]"
    - "best: [priciest=high fare] {vehicle}"
    - "best: [first one out=low leaves] of {origin}"
    - "then best: which of them [lets me lie in longest=high leaves]"
    - "then best: [kindest on the wallet=low fare]?"
    - "then best: and which [arrives first=low arrives]"
    - "ask: when does {name} [set off=ask leaves]"
    - "ask: when does {name} [pull in=ask arrives]"
    - "ask: where do i [wait=ask origin] for {name}"
    - "ask: where does {name} [end up=ask dest]"
    - "ask: {name} [fare=ask fare]"
    - "ask: how much [luggage=ask bags] can {name} carry"
    - "ask: left my coat on {name}, who do i [call=ask phone]"
    - "ask: we're 15 minutes behind, when does {name} [go=ask leaves]"
    - "then ask: when do we [get in=ask arrives]"
    - "then ask: when do i need to be [ready outside=ask leaves]"
    - "then ask: what's the [damage=ask fare]"
    - "then ask: where's {nth} [headed=ask dest]"
    - "then ask: where does it [start=ask origin]"
    - "then ask: what are they [driving=ask vehicle]"
    - "then ask: driver's [mobile=ask phone]?"
    - "check: will there be [other people in=yes shared] {name}"
    - "check: will {name} have me there by {arrives:le}"
    - "check: does {name} pick up at {origin}"
    - "check: can {name} fit {bags:ge}"
    - "then check: do we get it [to ourselves=no shared]"
    - "then check: is {nth} a {vehicle}"
    - "count: how many runs from {origin} to {dest}"
    - "count: how many [pooled=yes shared] rides after {leaves:gt}"
    - "then count: how many of those cost under {fare:lt}"
    - "average: what does a {vehicle} normally [cost=ask fare]"
    - "sum: total [takings=ask fare] on trips to {dest}"
    - "values: where can i [get to=ask dest] from {origin}"

- names: ["museums", "galleries_and_museums", "collections"]
  nouns: ["museum/museums", "gallery/galleries", "place/places"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["museum", "Institution", "museum_name"]
      called: ["name"]
      values: ["The Hartwell Collection", "Museum of Clocks", "Gallery 12", "Kinetica", "Old Gaol", "City Transport Hall", "The Print House", "Toy Attic", "National Textile Museum", "Wren Cottage", "Hall of Science", "Modus", "Bunker 1941", "The Penrose Gallery", "People's History Rooms"]
    theme:
      kind: category
      headers: ["subject", "Collection Type", "theme"]
      called: ["subject", "theme", "focus"]
      values: ["Art=paintings=fine art", "History=historical=the past", "Science=technology=scientific", "Transport=old vehicles=trains and cars", "Military=war=wartime", "Design=fashion"]
      ask: ["what is {it} [all about]", "what would i [see] at {it}"]
      before: ["{v}"]
      after: ["(about|devoted to|showing) {v}", "that aren't about {v:ne}"]
      check: ["is {it} about {v}"]
      list: ["what [topics] do they cover"]
      reply: adjective
    area:
      kind: category
      headers: ["area", "Quarter", "city_district"]
      called: ["area", "quarter"]
      values: ["centre=center=downtown", "west=west side", "east=east side", "riverside=embankment", "university quarter=campus area"]
      ask: ["[whereabouts] would i find {it}"]
      after: ["(in|around) the {v}"]
      check: ["is {it} in the {v}"]
      reply: in the
    fee:
      kind: number
      headers: ["entrance fee", "admission_adult", "Entry (EUR)"]
      called: ["entrance fee", "admission", "ticket price"]
      range: [0, 28]
      cells: ["{}", "€{}"]
      amounts: ["{} euros", "€{}"]
      ask: ["[how much] to get into {it}", "what do they [charge] on the door at {it}"]
      after: ["(costing|charging) {cmp} to get in"]
      check: ["is entry to {it} {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/dearer/dearest"]
    opens:
      kind: time
      headers: ["opens", "open_time", "OpenFrom"]
      called: ["opening time"]
      ask: ["when do the [doors open] at {it}", "how [early] can i get into {it}"]
      after: ["(opening|that open) {cmp}", "already open by {v:le}"]
      check: ["is {it} open by {v:le}"]
      least: ["[opens first]"]
    closes:
      kind: time
      headers: ["closes", "close_time", "Last Entry"]
      called: ["closing time"]
      ask: ["when does {it} [shut]", "[till when] can i stay at {it}"]
      after: ["still open after {v:gt}", "shutting {cmp}"]
      least: ["[shuts first]"]
      most: ["[stays open latest]"]
    visitors:
      kind: number
      headers: ["annual_visitors", "Visits/yr", "footfall"]
      called: ["visitors", "attendance"]
      range: [3000, 900000]
      amounts: ["{} visitors", "{} people a year"]
      ask: ["how [busy] does {it} get", "how many [people go] to {it}"]
      after: ["drawing {cmp}"]
      low: ["quiet/quieter/quietest"]
      high: ["popular/more popular/most popular", "crowded/busier/busiest"]
      reply: count
    audio:
      kind: flag
      headers: ["audio_guide", "AudioTour", "Audioguide"]
      called: ["audio guide"]
      after: ["with a [headset tour]", "that hand out [audio guides]"]
      without: ["with no [audio tour]"]
      check: ["can i get a [recorded tour] at {it}"]
    address:
      kind: detail
      headers: ["address", "Street", "addr_line"]
      called: ["address"]
      values: "$addresses"
      ask: ["[where] is the entrance to {it}"]
    web:
      kind: detail
      headers: ["url", "Website", "homepage"]
      called: ["website", "link"]
      values: "$websites"
      ask: ["where can i look {it} up [online]"]
  says:
    - "find: it's pouring, my son's mad about {theme}, ideas?"
    - "find: we have a free morning in the {area}, something open by {opens:le}"
    - "find: if i see one more {theme:ne} museum i'll scream"
    - "find: {theme} under {fee:lt}"
    - "find: i like very much {theme}, with [audio guide=yes audio] if have"
    - "best: which one does [everybody go to=high visitors]"
    - "best: i want to dodge the queues, [least visited=low visitors] {theme} place"
    - "ask: {name} [opens=ask opens] when and [shuts=ask closes] when"
    - "ask: do you know what it [costs to get in=ask fee] at {name}"
    - "check: would {name} still be open past {closes:gt}"
    - "count: how many {theme} museums has the {area} got"
    - "sum: if i did every {theme} one what would [tickets=ask fee] come to"
    - "find: three hours between trains, any {theme} museums in the {area}"
    - "find: i've seen enough {theme:ne} for one trip"
    - "find: {theme} museum {area}"
    - "find: my eyesight's poor so i need [something to listen to=yes audio]"
    - "find: we won't be free till late, open past {closes:gt}"
    - "find: entry no dearer than {fee:le}"
    - "find: is there a {theme} collection around here"
    - "find: {theme} or {theme}, the kids can't agree"
    - "find: who lets you in before {opens:lt}"
    - "find: we don't want [headsets=no audio], just some {theme}"
    - "find: avoid the {area:ne}, there's a marathon on"
    - "find: tickets from {fee:ge} to {fee:le}"
    - "find: {theme}, {area}, [audio commentary=yes audio], under {fee:lt}"
    - "find: i don't mind trekking out to the {area}"
    - "find: a hidden gem, fewer than {visitors:lt}"
    - "find: i am tourist and want see {theme} in {area}"
    - "find: grandad turns 80 and loves {theme}"
    - "find: {theme:ne} bores me but the {area} is handy"
    - "find: somewhere that won't kick us out before {closes:ge}"
    - "find: galleries in the {area} for under {fee:lt}"
    - "find: big names only, over {visitors:gt}"
    - "find: wouldn't go without a [spoken guide=yes audio]"
    - "then find: do any of them have [narration=yes audio]"
    - "then find: [admission=drop fee] doesn't worry me"
    - "then find: {theme:also} could be fun too"
    - "then find: which are still going after {closes:gt}"
    - "then find: cross off the {theme:ne} ones"
    - "then find: it needn't be in the {area:drop}"
    - "then find: keep it to the {area}"
    - "then replace: actually she'd prefer {theme}"
    - "then replace: the {area} rather than the {area:drop}"
    - "then replace: raise that to {fee:le}"
    - "best: where can i [linger latest=high closes]"
    - "best: which [unlocks its doors earliest=low opens]"
    - "best: [least mobbed=low visitors] in the {area}"
    - "best: is {name} or {name} [lighter on the pocket=low fee]"
    - "best: the [biggest draw=high visitors] for {theme}"
    - "best: which [turfs you out sooner=low closes], {name} or {name}"
    - "best: who [charges most=high fee] at the door"
    - "best: which is [last to open=high opens]"
    - "then best: the [most peaceful=low visitors] of them"
    - "then best: which of these [gets going first=low opens]"
    - "then best: [cheapest ticket=low fee] among those?"
    - "ask: when do they [start letting people in=ask opens] at {name}"
    - "ask: when do we have to be [out of=ask closes] {name}"
    - "ask: what's [on display=ask theme] at {name}"
    - "ask: {name} [adult ticket=ask fee]"
    - "ask: what do i [tell the taxi driver=ask address] for {name}"
    - "ask: got a [web page=ask web] for {name}"
    - "ask: how many [come through the doors=ask visitors] of {name}"
    - "ask: which [bit of the city=ask area] is {name} in"
    - "then ask: when does it [lock up=ask closes]"
    - "then ask: from when can we [go in=ask opens]"
    - "then ask: what's the [damage=ask fee] for {nth}"
    - "then ask: send me their [site=ask web]"
    - "then ask: what [street=ask address] is that on"
    - "then ask: what does it [specialise in=ask theme]"
    - "then ask: how [packed=ask visitors] does {nth} get"
    - "check: does {name} lend out [earphones=yes audio]"
    - "check: can i get into {name} for under {fee:lt}"
    - "check: is {name} a {theme} museum"
    - "check: does {name} open earlier than {opens:lt}"
    - "then check: is it over in the {area}"
    - "then check: does that one shut after {closes:gt}"
    - "count: how many places offer an [audio tour=yes audio]"
    - "count: how many museums cover {theme}"
    - "then count: how many of these are in the {area}"
    - "average: what's [entry=ask fee] normally in the {area}"
    - "sum: combined [footfall=ask visitors] for {theme} museums"
    - "describe: what's the story with {name}"
- names: ["parks", "green_spaces", "open_space_register"]
  nouns: ["park/parks", "green space/green spaces", "outdoor spot/outdoor spots"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["park_name", "Site", "PARKNAME"]
      called: ["name"]
      values: ["Jubilee Gardens", "Millers Common", "The Rec", "Kingfisher Wetland", "Pier 6 Lawn", "Elm Park", "Little Elm Park", "Beacon Hill", "Peace Garden", "Cinder Track", "Greenacre", "Abbey Fields", "Nine Acre Wood", "Coronation Square", "Hollowdene"]
    type:
      kind: category
      headers: ["typology", "Park Type", "space_cat"]
      called: ["type", "kind of park"]
      values: ["Nature Reserve=wildlife area=nature reserves", "Formal Garden=flower garden=ornamental", "Playing Field=sports ground=playing fields", "Woodland=woods=forest", "Pocket Park=mini park"]
      ask: ["what [kind of place] is {it}"]
      before: ["{v}"]
      after: ["classed as {v}"]
      check: ["is {it} a {v}"]
      list: ["what [sorts] of park are there"]
      reply: adjective
    ward:
      kind: category
      headers: ["ward", "Borough", "localArea"]
      called: ["ward", "neighbourhood"]
      values: ["Eastfield", "St Annes", "Millbrook", "Castlegate", "Newtown", "Harrow Vale"]
      ask: ["what [neighbourhood] is {it} in"]
      after: ["(in|round|over in) {v}", "outside {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["which [neighbourhoods] have {rows}"]
      reply: in
    size:
      kind: number
      headers: ["area_ha", "Hectares", "Size (ha)"]
      called: ["size", "hectares"]
      range: [0.5, 180]
      decimals: 1
      amounts: ["{} hectares", "{} ha"]
      ask: ["how [big] is {it}", "how much [ground] does {it} cover"]
      after: ["covering {cmp}", "bigger than {v:gt}"]
      low: ["small/smaller/smallest"]
      high: ["big/bigger/biggest", "spacious/more spacious/most spacious"]
    dist:
      kind: number
      headers: ["distance", "km_away", "Dist (km)"]
      called: ["distance"]
      range: [0.2, 14]
      decimals: 1
      amounts: ["{} km", "{} kilometers"]
      ask: ["how [far] is {it}", "is it a [long way] to {it}"]
      after: ["within {v:le}", "{cmp} (away|from here)"]
      check: ["is {it} within {v:le}"]
      low: ["near/nearer/nearest", "close/closer/closest"]
      high: ["far/farther/farthest"]
    play:
      kind: flag
      headers: ["playground", "play_area", "HasPlayEquip"]
      called: ["playground", "play area"]
      after: ["with [swings]", "where the [kids can play]"]
      without: ["without a [play area]"]
      check: ["is there a [(slide|climbing frame)] at {it}"]
    dogs:
      kind: flag
      headers: ["dogs_off_leash", "Off Lead", "dogRun"]
      called: ["off-leash area", "dog run"]
      before: ["[off-leash]"]
      after: ["where my [dog can run]"]
      without: ["where dogs [stay on the lead]"]
      check: ["can i [let the dog loose] in {it}"]
    gates:
      kind: time
      headers: ["gates_locked", "Closes", "lockTime"]
      called: ["closing time", "gate time"]
      ask: ["when do they [lock] {it}"]
      after: ["locked {cmp}", "open beyond {v:gt}"]
      most: ["[stays unlocked latest]"]
    features:
      kind: text
      headers: ["features", "Amenities", "desc"]
      called: ["features", "amenities"]
      values: ["duck pond", "bandstand", "picnic tables", "skate ramp", "rose beds", "tennis courts", "splash pad", "running loop", "bird hide", "kiosk"]
      ask: ["what is there [to do] at {it}"]
      after: ["(with|that have) (a|) {v}"]
  says:
    - "find: the twins need to burn off energy, [swings=yes play] within {dist:le}"
    - "find: somewhere in {ward} for the spaniel to [run free=yes dogs]"
    - "find: fancy a stroll, ideally past a {features}"
    - "find: {type} over {size:gt}"
    - "find: [distance=drop dist] isn't an issue, we'll drive"
    - "best: [closest=low dist] bit of green"
    - "best: is {name} [larger=high size] than {name}"
    - "ask: don't want to get shut in {name}, when are the [gates closed=ask gates]"
    - "ask: {name} is [how far=ask dist] from me"
    - "check: {name} counts as a {type}, doesn't it"
    - "sum: how much [land=ask size] is parks in {ward} overall"
    - "count: how many have [stuff for kids to climb=yes play]"
    - "find: it's 25 degrees out, where's a park in {ward}"
    - "find: somewhere to [throw a ball for the dog=yes dogs]"
    - "find: i want to read in peace, no [playground=no play]"
    - "find: {type} near me, {dist:le} max"
    - "find: my little one's scared of [loose dogs=no dogs]"
    - "find: any park but a {type:ne}"
    - "find: gates open till at least {gates:ge}"
    - "find: {features} in {ward}"
    - "find: {ward} or {ward}, with a [slide=yes play]"
    - "find: pushing a pram so no further than {dist:le}"
    - "find: between {size:ge} and {size:le}"
    - "find: a {type} in {ward}, [off lead=yes dogs], within {dist:le}"
    - "find: i don't mind a {type}"
    - "find: planning my daughter's 5th birthday, need {features}"
    - "find: we've done {ward:ne} to death"
    - "find: where is park with [games for children=yes play]"
    - "find: room to roam, {size:ge} or more"
    - "find: is there a {type} in {ward}"
    - "find: not a {type:ne}, and it needs a [play park=yes play]"
    - "find: doctor says walk more, what's inside {dist:le}"
    - "find: [monkey bars=yes play] and {features}"
    - "find: i jog after work, somewhere not locked until {gates:ge}"
    - "then find: any with a [dog park=yes dogs]"
    - "then find: [size=drop size] makes no odds"
    - "then find: {ward:also} is fine as well"
    - "then find: of those, which have {features}"
    - "then find: scratch the ones in {ward:ne}"
    - "then find: doesn't have to be {type:drop}"
    - "then find: closer than {dist:lt} please"
    - "then replace: let's do {ward} instead"
    - "then replace: {type}, not {type:drop}"
    - "then replace: could go as far as {dist:le} actually"
    - "best: what's [right on my doorstep=low dist]"
    - "best: the [most sprawling=high size] {type}"
    - "best: which [locks up first=low gates]"
    - "best: [shorter walk=low dist], {name} or {name}?"
    - "best: where can we [stay out longest=high gates]"
    - "best: [dinkiest=low size] park in {ward}"
    - "best: which is [more of a hike to get to=high dist], {name} or {name}"
    - "best: [handiest=low dist] one with [swings=yes play]"
    - "then best: which has the [most room=high size]"
    - "then best: [least far=low dist] of them"
    - "then best: and the [last to shut=high gates]"
    - "ask: when's [chucking out time=ask gates] at {name}"
    - "ask: what [facilities=ask features] has {name} got"
    - "ask: [acreage=ask size] of {name}"
    - "ask: how much of a [trek=ask dist] is {name}"
    - "ask: which [borough=ask ward] looks after {name}"
    - "ask: what [sort of green space=ask type] is {name}"
    - "ask: meeting a friend at {name}, how [far off=ask dist] is it"
    - "ask: {name} [closing=ask gates] and [amenities=ask features]"
    - "then ask: how [large=ask size] is it"
    - "then ask: what's [there=ask features] for us"
    - "then ask: when do they [shut=ask gates] {nth}"
    - "then ask: how [far=ask dist] would i be walking"
    - "then ask: what [part of town=ask ward] is that"
    - "then ask: [type=ask type] of {nth}?"
    - "then ask: till when can we [stay=ask gates]"
    - "check: must dogs be [leashed=no dogs] at {name}"
    - "check: has {name} got a [jungle gym=yes play]"
    - "check: is {name} nearer than {dist:lt}"
    - "check: does {name} come under {ward}"
    - "then check: can my collie [go off lead=yes dogs] there"
    - "then check: is it open later than {gates:gt}"
    - "count: how many parks does {ward} have"
    - "count: number of [off leash=yes dogs] spots within {dist:le}"
    - "then count: how many have [swings=yes play] though"
    - "average: how [big=ask size] is a typical {type}"
    - "sum: total [hectares=ask size] of {type}"
    - "values: which [wards=ask ward] have a {type}"
- names: ["attractions", "things_to_do", "sightseeing"]
  nouns: ["attraction/attractions", "sight/sights", "thing to do/things to do", "place to go/places to go"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["name", "POI", "attractionName"]
      called: ["name"]
      values: ["Sky Deck 360", "All Souls Chapel", "The Corn Hall", "Riverside Lido", "Funland", "Whispering Arch", "Regal Picture House", "Club Neon", "St Olave's Church", "Maze of Mirrors", "Guild Theatre", "Little Guild Theatre", "Clock Tower", "Lanes 24", "Founders College"]
    type:
      kind: category
      headers: ["type", "attraction_type", "Cat"]
      called: ["type", "kind of attraction"]
      values: ["architecture=old buildings=historic building=architectural", "theatre=theater=plays=theatres", "cinema=movies=movie theater", "nightclub=clubbing=night club", "swimming pool=swimming=pool", "entertainment=amusements=something fun", "college=colleges"]
      ask: ["what [sort of thing] is {it}", "what exactly [kind of place] is {it}"]
      before: ["{v}"]
      after: ["for {v}", "other than {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [kinds of things] can visitors do"]
      reply: adjective
    area:
      kind: category
      headers: ["area", "zone", "Town Area"]
      called: ["area", "part of town"]
      values: ["centre=center=town centre=heart of the city", "north=north end", "south=south side", "east=eastern part", "west=western side"]
      ask: ["what [side of town] is {it} on"]
      after: ["(in|on|towards) the {v} (of town|)"]
      check: ["is {it} in the {v}"]
      list: ["[where] in town are the sights"]
      reply: in the
    fee:
      kind: number
      headers: ["entrancefee", "Ticket £", "entry_cost"]
      called: ["entrance fee", "admission"]
      range: [0, 35]
      amounts: ["{} pounds", "£{}"]
      ask: ["[how much] is it to visit {it}", "what do i [pay] at {it}"]
      after: ["(for|costing) {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["steep/steeper/steepest"]
    time:
      kind: number
      headers: ["visit_mins", "Suggested Visit (min)", "dwellTime"]
      called: ["visit length", "time needed"]
      range: [15, 240]
      amounts: ["{} minutes", "{} mins"]
      ask: ["[how long] should i allow for {it}"]
      after: ["i can do in {v:le}", "taking {cmp}"]
      low: ["quick/quicker/quickest"]
      high: ["long/longer/longest"]
    indoor:
      kind: flag
      headers: ["indoor", "is_indoors", "Covered"]
      called: ["indoor"]
      before: ["[indoor]", "[rainy day]"]
      after: ["that are [under cover]"]
      without: ["[outdoors]", "in the [open air]"]
      check: ["is {it} [inside]", "will we [stay dry] at {it}"]
    phone:
      kind: detail
      headers: ["phone", "Info Line", "telno"]
      called: ["phone number"]
      values: "$phones"
      ask: ["how could i [phone] {it}"]
    postcode:
      kind: detail
      headers: ["postcode", "PostCode", "zip_code"]
      called: ["postcode", "zip"]
      values: "$postcodes"
      ask: ["what's the [post code] of {it}"]
    address:
      kind: detail
      headers: ["address", "location_addr", "Where"]
      called: ["address"]
      values: "$addresses"
      ask: ["what [road] is {it} on"]
  says:
    - "find: first time in town, what's worth a look in the {area}"
    - "find: got {time:le} to kill before my train"
    - "find: we're into {type}, preferably in the {area}"
    - "find: forecast is grim so [under a roof=yes indoor]"
    - "find: surprise me, any [type=drop type], just in the {area}"
    - "find: bored. no {type:ne}."
    - "best: what's [least expensive=low fee] in the {area}"
    - "best: which would [take longer=high time] to see, {name} or {name}"
    - "ask: can i get the [entry fee=ask fee] and [postcode=ask postcode] for {name}"
    - "ask: a friend recommended {name}, [what kind of place=ask type] is it and [where=ask address]"
    - "check: is {name} over on the {area} side"
    - "values: what [sorts of things=ask type] are there in the {area}"
    - "count: number of {type} spots"
    - "find: in-laws are visiting, what's in the {area}"
    - "find: it's chucking it down, somewhere we [won't get wet=yes indoor]"
    - "find: lovely day, i'd like to be [out in the sun=no indoor]"
    - "find: anything bar {type:ne}"
    - "find: {type} in the {area} for under {fee:lt}"
    - "find: our 4 year old lasts {time:le} at most"
    - "find: we're up for {type} or {type}"
    - "find: stay clear of the {area:ne}"
    - "find: something that fills at least {time:ge}"
    - "find: i wouldn't say no to {type}"
    - "find: between {fee:ge} and {fee:le} a ticket"
    - "find: [indoors=yes indoor], {area}, {time:le} max, no {type:ne}"
    - "find: {type} {area} side"
    - "find: i like visit {type}, not expensive than {fee:le}"
    - "find: second date on friday, thinking {type}"
    - "find: is there any {type} in the {area}"
    - "find: my feet hurt so nothing longer than {time:le}"
    - "find: i'm too old for {type:ne}"
    - "find: don't want to be [cooped up inside=no indoor]"
    - "find: what can we see for no more than {fee:le}"
    - "find: not the {area:ne} but it has to be [sheltered=yes indoor]"
    - "find: hotel's in the {area}, we check out at 11"
    - "then find: which of them are [weatherproof=yes indoor]"
    - "then find: [time=drop time] isn't a problem"
    - "then find: we'd also go to the {area:also}"
    - "then find: nothing over {fee:le} out of those"
    - "then find: drop any {type:ne}"
    - "then find: needn't be {type:drop}"
    - "then find: the [open air=no indoor] ones"
    - "then replace: nah, {type}"
    - "then replace: swap the {area:drop} for the {area}"
    - "then replace: we've only got {time:le} now"
    - "best: what can i [whizz round fastest=low time]"
    - "best: [biggest splurge=high fee] in town"
    - "best: which [eats up more of the day=high time], {name} or {name}"
    - "best: [best for a tight budget=low fee] in the {area}"
    - "best: [briefest=low time] [indoor=yes indoor] visit"
    - "best: does {name} or {name} [cost less=low fee]"
    - "best: what'll [keep us busy longest=high time]"
    - "best: [lowest priced=low fee] {type}"
    - "then best: which is [over quickest=low time]"
    - "then best: the [dearest=high fee] one there?"
    - "then best: which of them [needs most time=high time]"
    - "ask: how much [time=ask time] do people spend at {name}"
    - "ask: what's it [cost=ask fee] to get into {name}"
    - "ask: need the [postcode=ask postcode] of {name} for the satnav"
    - "ask: left my scarf at {name}, how do i [ring=ask phone] them"
    - "ask: [where=ask address] do i find {name}"
    - "ask: {name} [admission=ask fee]"
    - "ask: which [end of town=ask area] is {name}"
    - "ask: what [category=ask type] does {name} come under"
    - "then ask: [how long=ask time] does it take to see"
    - "then ask: their [number=ask phone]?"
    - "then ask: what are [tickets=ask fee] for {nth}"
    - "then ask: [zip=ask postcode] for that one"
    - "then ask: what [street=ask address] is it in"
    - "then ask: what [kind of attraction=ask type] is {nth}"
    - "then ask: give me its [address=ask address] and [phone=ask phone]"
    - "check: is {name} [open to the elements=no indoor]"
    - "check: can {name} be done in {time:le}"
    - "check: is {name} less than {fee:lt} to enter"
    - "check: would you call {name} {type}"
    - "then check: has it [got a roof=yes indoor]"
    - "then check: is {nth} in the {area}"
    - "count: how many sights are there in the {area}"
    - "count: how many [wet weather=yes indoor] options have we"
    - "then count: how many is that in all"
    - "sum: [how long=ask time] to see everything in the {area}"
    - "average: average [entry price=ask fee] for {type}"
    - "describe: fill me in on {name}"
- names: ["beaches", "bathing_waters", "coast_guide"]
  nouns: ["beach/beaches", "swimming spot/swimming spots", "cove/coves"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["beach", "Bathing Site", "beach_nm"]
      called: ["name"]
      values: ["Silver Strand", "Praia Funda", "Seven Mile", "Gull Rock Bay", "Smugglers Cove", "North Sands", "South Sands", "Playa 3", "Porthennis", "The Shallows", "Black Pebble Beach", "Cala Mora", "Longshore", "Driftwood Point", "Kite Bay"]
    surface:
      kind: category
      headers: ["surface", "Shore Type", "sediment"]
      called: ["surface", "shore type"]
      values: ["Sand=sandy", "Pebble=pebbly=shingle=stony", "Rock=rocky=rocks", "Mud=muddy=mudflats"]
      ask: ["what's {it} like [underfoot]"]
      before: ["{v}"]
      after: ["that aren't {v:ne}", "with {v}"]
      check: ["is {it} {v}"]
      reply: adjective
    quality:
      kind: category
      headers: ["water_quality", "WQ Class", "bathingStatus"]
      called: ["water quality"]
      values: ["Excellent=pristine=spotless", "Good=decent", "Sufficient=passable=adequate", "Poor=polluted=dirty"]
      ask: ["how [clean] is the sea at {it}"]
      after: ["with {v} water", "where the sea isn't {v:ne}"]
      check: ["is the water at {it} {v}"]
      list: ["what [cleanliness grades] are there"]
      reply: label
    temp:
      kind: number
      headers: ["sea_temp_c", "Water °C", "SST"]
      called: ["water temperature", "sea temperature"]
      range: [11, 28]
      amounts: ["{} degrees", "{}°C"]
      ask: ["how [(warm|cold)] is the water at {it}"]
      after: ["where the sea is {cmp}", "warmer than {v:gt}"]
      low: ["cold/colder/coldest"]
      high: ["warm/warmer/warmest"]
    waves:
      kind: number
      headers: ["swell_m", "Wave Ht (m)", "avgWave"]
      called: ["wave height", "swell"]
      range: [0.1, 3.5]
      decimals: 1
      amounts: ["{} metres", "{}m"]
      ask: ["how [rough] is {it}", "how's the [surf] at {it}"]
      after: ["with surf {cmp}"]
      low: ["calm/calmer/calmest"]
      high: ["rough/rougher/roughest"]
      most: ["has the [biggest surf]"]
    drive:
      kind: number
      headers: ["drive_min", "Travel (mins)", "driveTime"]
      called: ["driving time", "drive"]
      range: [5, 110]
      amounts: ["{} minutes", "{} min"]
      ask: ["[how long] in the car to {it}"]
      after: ["{cmp} by car"]
      low: ["close/closer/closest"]
      high: ["remote/more remote/most remote"]
    guard:
      kind: flag
      headers: ["lifeguard", "patrolled", "LifeguardOnDuty"]
      called: ["lifeguard"]
      before: ["[patrolled]", "[supervised]"]
      after: ["with [someone watching the swimmers]"]
      without: ["that are [unpatrolled]"]
      check: ["is there a [lifesaver] on duty at {it}"]
    tide:
      kind: time
      headers: ["high_tide", "HW Time", "highWater"]
      called: ["high tide"]
      ask: ["when is the [tide in] at {it}"]
      after: ["with the tide in {cmp}"]
      least: ["[gets high water first]"]
  says:
    - "find: kids want to dig so it has to be {surface}, with a [lifeguard=yes guard]"
    - "find: i'm a wimp, sea above {temp:gt} please"
    - "find: surfing tomorrow, want at least {waves:ge}"
    - "find: no {surface:ne}, max {drive:le} drive"
    - "find: where water is {quality} for swim"
    - "best: [flattest sea=low waves] for paddleboarding"
    - "best: is it [warmer=high temp] at {name} or {name}"
    - "ask: [high water=ask tide] at {name}?"
    - "ask: heard bad things about {name}, how [clean=ask quality] is it really"
    - "check: is {name} [watched by lifeguards=yes guard]"
    - "average: how [warm=ask temp] is the sea on the whole"
    - "count: how many came out as {quality}"
    - "find: {surface} beach within {drive:le}"
    - "find: i'm not a strong swimmer so it must be [guarded=yes guard]"
    - "find: can't stand {surface:ne}"
    - "find: water no colder than {temp:ge}"
    - "find: got an ear infection last year, {quality} water only"
    - "find: waves between {waves:ge} and {waves:le}"
    - "find: somewhere wild with no [lifeguards=no guard]"
    - "find: high tide after {tide:gt}"
    - "find: {surface} or {surface} is fine"
    - "find: the baby hates the car, {drive:le} at the very most"
    - "find: {surface}, {quality}, [lifeguarded=yes guard], under {drive:lt} away"
    - "find: i don't mind {surface} if the sea's over {temp:gt}"
    - "find: rule out anything rated {quality:ne}"
    - "find: we want beach with [rescue man=yes guard] and {surface}"
    - "find: first go on a kayak, swell below {waves:lt}"
    - "find: any {surface} coves"
    - "find: after a cold plunge, under {temp:lt}"
    - "find: no {surface:ne} and waves over {waves:gt}"
    - "find: [baywatch types on duty=yes guard] please"
    - "find: where's the tide in before {tide:lt}"
    - "find: it's our last day, {surface} and {quality} water"
    - "find: {quality} water quality beaches"
    - "then find: just the ones with [surf lifesavers=yes guard]"
    - "then find: forget about [temperature=drop temp]"
    - "then find: {surface:also} would be ok too"
    - "then find: any of those under {drive:lt} from here"
    - "then find: minus the {quality:ne} ones"
    - "then find: it needn't be {surface:drop}"
    - "then find: with waves no higher than {waves:le}"
    - "then replace: go for {surface} instead"
    - "then replace: {quality} rather than {quality:drop}"
    - "then replace: fine, we'll drive up to {drive:le}"
    - "best: where's the sea [most like a bath=high temp]"
    - "best: [gentlest=low waves] water for a toddler"
    - "best: [quickest to get to=low drive] with {surface}"
    - "best: which is [choppier=high waves], {name} or {name}"
    - "best: [chilliest=low temp] dip going"
    - "best: where does the tide [peak last=high tide]"
    - "best: {name} or {name}, which is [less driving=low drive]"
    - "best: [gnarliest=high waves] surf today"
    - "then best: which is [least freezing=high temp]"
    - "then best: the [stillest=low waves] of these"
    - "then best: [furthest out=high drive] one?"
    - "ask: how [choppy=ask waves] is {name}"
    - "ask: will i freeze at {name}, what's the [temp=ask temp]"
    - "ask: when's the [top of the tide=ask tide] at {name}"
    - "ask: how long's the [drive=ask drive] to {name}"
    - "ask: what's the [shore=ask surface] like at {name}"
    - "ask: {name} [pollution rating=ask quality]"
    - "ask: how big are the [breakers=ask waves] at {name}"
    - "ask: [swell=ask waves] and [sea temp=ask temp] for {name}"
    - "then ask: how [chilly=ask temp] is it"
    - "then ask: how [far=ask drive] is {nth} by road"
    - "then ask: when's the [water highest=ask tide] there"
    - "then ask: how [clean=ask quality] is that one"
    - "then ask: what's it like [to walk on=ask surface]"
    - "then ask: and the [waves=ask waves]?"
    - "then ask: [tide time=ask tide] for {nth}"
    - "check: is {name} [swim at your own risk=no guard]"
    - "check: is the sea above {temp:gt} at {name}"
    - "check: {name} is {surface} right"
    - "check: could we reach {name} within {drive:le}"
    - "then check: does anyone [keep watch=yes guard] there"
    - "then check: did it get rated {quality}"
    - "count: how many beaches are {surface}"
    - "count: count the [patrolled=yes guard] ones within {drive:le}"
    - "then count: and how many of them are warmer than {temp:gt}"
    - "average: typical [wave size=ask waves] on the {surface} beaches"
    - "average: mean [journey time=ask drive] to the coast"
    - "describe: what's {name} like"
- names: ["walking_tours", "guided_tours", "excursions"]
  nouns: ["tour/tours", "walk/walks", "excursion/excursions"]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: ["tour", "Tour Title", "product_name"]
      called: ["name", "title"]
      values: ["Ghosts After Dark", "Old Town in 90", "Street Art Safari", "Crumbs", "Hidden Courtyards", "Spies and Secrets", "Market Morning", "Rooftops", "1666 and All That", "Poets' Mile", "Hidden Tunnels", "Seven Bridges", "Tapas Trail", "Sunrise Photo Walk", "Rebel City"]
    lang:
      kind: category
      headers: ["language", "Lang", "guided_in"]
      called: ["language"]
      values: "$languages"
      ask: ["what does the guide [speak] on {it}"]
      before: ["{v} speaking"]
      after: ["(in|given in|led in) {v}"]
      check: ["is {it} in {v}"]
      list: ["what do the guides [speak]"]
      reply: in
    meet:
      kind: category
      headers: ["meeting_point", "Starts From", "meetAt"]
      called: ["meeting point", "start"]
      values: ["Main Square=the square=plaza", "Cathedral Steps=cathedral", "Tourist Office=visitor centre", "Central Station=the station", "Fountain"]
      ask: ["where do we [(meet|gather)] for {it}"]
      after: ["(meeting at|setting off from) (the|) {v}"]
      check: ["does {it} meet at the {v}"]
      list: ["where do groups [gather]"]
      reply: from
    day:
      kind: category
      headers: ["day", "runs_on", "Weekday"]
      called: ["day"]
      values: "$weekdays"
      ask: ["which [day] can i do {it}"]
      before: ["{v}"]
      after: ["(on|running) {v}"]
      check: ["can i do {it} on {v}"]
      reply: "on"
    start:
      kind: time
      headers: ["start", "Start Time", "begins_at"]
      called: ["start time"]
      ask: ["when does {it} [(begin|get going)]"]
      after: ["(starting|beginning) {cmp}"]
      low: ["early/earlier/earliest"]
      high: ["late/later/latest"]
    length:
      kind: number
      headers: ["hrs", "Duration (h)", "tourLength"]
      called: ["duration", "length"]
      range: [1, 7]
      amounts: ["{} hours", "{} hour"]
      ask: ["[how long] are we on our feet for {it}"]
      after: ["lasting {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    price:
      kind: number
      headers: ["pp_price", "Adult ($)", "pricePP"]
      called: ["price", "cost"]
      range: [5, 95]
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] per person is {it}"]
      after: ["at {cmp} each"]
      check: ["is {it} {cmp} a head"]
      low: ["cheap/cheaper/cheapest"]
      high: ["pricey/pricier/priciest"]
    group:
      kind: number
      headers: ["max_group", "Group Size", "maxPax"]
      called: ["group size"]
      range: [4, 40]
      amounts: ["{} people"]
      ask: ["how many [others] come along on {it}"]
      after: ["capped at {v:le}", "with groups of {cmp}"]
      low: ["intimate/more intimate/most intimate"]
      most: ["[takes the biggest groups]"]
    kids:
      kind: flag
      headers: ["family_friendly", "Kids OK", "childSuitable"]
      called: ["family friendly"]
      before: ["[family]"]
      after: ["that [suit children]"]
      without: ["for [adults only]"]
      check: ["can i bring my [eight year old] on {it}"]
  says:
    - "find: my mother only understands {lang}, what could she join on {day}"
    - "find: we're not morning people, after {start:gt}"
    - "find: staying next to the {meet}, anything starting there"
    - "find: {lang} {day} under {price:lt}"
    - "find: a [grown-ups only=no kids] one, {length:le} at the outside"
    - "best: the one with the [fewest people=low group]"
    - "best: {name} versus {name}, which is [over sooner=low length]"
    - "ask: booked on {name} and forgot [where to show up=ask meet] and [when=ask start]"
    - "ask: is it [much money=ask price] for {name}"
    - "check: is {name} too scary or can [children come=yes kids]"
    - "values: what [languages=ask lang] can i get on {day}"
    - "count: how many tours go from the {meet}"
    - "find: any walks in {lang} this {day}"
    - "find: we're bringing [the little ones=yes kids]"
    - "find: hen party, so no [children=no kids]"
    - "find: ship docks at dawn, something starting before {start:lt}"
    - "find: any day except {day:ne}"
    - "find: my hip gives out after a while, {length:le} max"
    - "find: no more than {group:le} in the group"
    - "find: {day} or {day}, in {lang}"
    - "find: from {price:ge} to {price:le} per person"
    - "find: leaving from the {meet} on {day}"
    - "find: {lang}, {day}, [child friendly=yes kids], below {price:lt}"
    - "find: i don't speak {lang:ne}"
    - "find: i don't mind starting as late as {start:le}"
    - "find: is possible tour in {lang} from {meet}"
    - "find: the {meet:ne} is too far from our hotel"
    - "find: present for my parents' 40th, up to {price:le} each"
    - "find: a proper long one, over {length:gt}"
    - "find: something [my 6 year old can join=yes kids]"
    - "find: {day} tours after {start:gt}"
    - "find: {day:ne} is out, and it must be in {lang}"
    - "find: hate crowds, under {group:lt}"
    - "find: do you run anything from the {meet}"
    - "then find: which are [ok for youngsters=yes kids]"
    - "then find: the [language=drop lang] isn't important"
    - "then find: we're also free {day:also}"
    - "then find: only those under {length:lt}"
    - "then find: not the {day:ne} ones"
    - "then find: no need for it to be {day:drop}"
    - "then find: any of them begin after {start:gt}"
    - "then replace: plans changed, {day}"
    - "then replace: in {lang} instead of {lang:drop}"
    - "then replace: we'll meet at the {meet} instead"
    - "best: which gives us the [longest lie-in=high start]"
    - "best: [least time on our feet=low length]"
    - "best: [smallest party=low group] in {lang}"
    - "best: which [kicks off sooner=low start], {name} or {name}"
    - "best: [least expensive=low price] on {day}"
    - "best: which [goes on longer=high length], {name} or {name}"
    - "best: [first=low start] walk of the day from the {meet}"
    - "best: what's your [top priced=high price] tour"
    - "then best: the [least crowded=low group] of those"
    - "then best: which [wraps up quickest=low length]"
    - "then best: [cheaper=low price] one please"
    - "ask: where do i [find the guide=ask meet] for {name}"
    - "ask: what time should we [turn up=ask start] for {name}"
    - "ask: how long does {name} [last=ask length]"
    - "ask: what [language=ask lang] is {name} done in"
    - "ask: {name} [cost pp=ask price]"
    - "ask: how many [people do you take=ask group] on {name}"
    - "ask: which [day of the week=ask day] is {name}"
    - "ask: got dinner booked after {name}, [when=ask start] does it start and [how long=ask length] is it"
    - "then ask: where does it [leave from=ask meet]"
    - "then ask: when does it [set off=ask start]"
    - "then ask: what's it [per head=ask price]"
    - "then ask: how [long=ask length] is {nth}"
    - "then ask: how big's the [group=ask group]"
    - "then ask: what [day=ask day] does that run"
    - "then ask: [spoken language=ask lang] on {nth}?"
    - "check: is {name} [over 18s only=no kids]"
    - "check: do you do {name} in {lang}"
    - "check: does {name} run on a {day}"
    - "check: is {name} done within {length:le}"
    - "then check: would it [suit a toddler=yes kids]"
    - "then check: does it start at the {meet}"
    - "count: how many walks are on {day}"
    - "count: how many {lang} tours [welcome kids=yes kids]"
    - "then count: how many of those cost under {price:lt}"
    - "average: what do tours in {lang} tend to [cost=ask price]"
    - "sum: total [hours=ask length] of tours on {day}"
    - "values: what [meeting spots=ask meet] do you use"
- names: ["hiking_trails", "footpaths", "walks"]
  nouns: ["trail/trails", "hike/hikes", "route/routes", "path/paths"]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: ["trail_name", "Route", "trailName"]
      called: ["name"]
      values: ["Raven Ridge", "Miners' Track", "Loop 4", "Three Falls", "Easy Street", "Bluebell Way", "The Saddle", "Upper Gorge", "Lower Gorge Path", "Skyline", "Old Railway Line", "Pilgrim's Stair", "GR 58 Link", "Otter Brook", "Devil's Elbow"]
    grade:
      kind: category
      headers: ["difficulty", "Grade", "diff_level"]
      called: ["difficulty", "grade"]
      values: ["Easy=gentle=beginner friendly=relaxed", "Moderate=medium=middling", "Strenuous=hard=tough=challenging"]
      ask: ["how [hard] is {it}", "how [fit] do i need to be for {it}"]
      before: ["{v}"]
      after: ["that aren't too {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [levels] are there"]
      reply: adjective
    head:
      kind: category
      headers: ["trailhead", "Start Pt", "starts_at"]
      called: ["trailhead", "start"]
      values: ["Visitor Centre=visitor center", "Quarry Car Park=quarry", "Alder Bridge", "Youth Hostel", "Dam=reservoir"]
      ask: ["where do i [set off] for {it}"]
      after: ["(from|beginning at) (the|) {v}"]
      check: ["does {it} begin at the {v}"]
      list: ["where do walks [begin]"]
      reply: from
    len:
      kind: number
      headers: ["length_mi", "Miles", "Dist. (mi)"]
      called: ["length", "distance"]
      range: [1, 19]
      decimals: 1
      amounts: ["{} miles", "{} mile"]
      ask: ["how [(long|far)] is {it}"]
      before: ["{v}"]
      after: ["of {cmp}", "shorter than {v:lt}", "longer than {v:gt}"]
      check: ["is {it} {cmp}"]
      low: ["short/shorter/shortest"]
      high: ["long/longer/longest"]
    climb:
      kind: number
      headers: ["elev_gain_ft", "Ascent (ft)", "totalClimb"]
      called: ["ascent", "elevation gain"]
      range: [30, 4200]
      amounts: ["{} feet", "{} ft"]
      ask: ["how much [uphill] is there on {it}"]
      after: ["climbing {cmp}"]
      low: ["flat/flatter/flattest"]
      high: ["steep/steeper/steepest", "hilly/hillier/hilliest"]
      most: ["[climbs the most]"]
    loop:
      kind: flag
      headers: ["circular", "is_loop", "Loop?"]
      called: ["loop", "circular"]
      before: ["[circular]"]
      after: ["that [end where they start]"]
      without: ["that are [one way]", "that go [point to point]"]
      check: ["does {it} [bring me back to the start]"]
    checked:
      kind: date
      headers: ["last_inspected", "Surveyed", "inspDate"]
      called: ["inspection date"]
      ask: ["when did a ranger last [check] {it}"]
      after: ["(inspected|checked) {cmp}"]
      most: ["was [checked most recently]"]
      least: ["has gone [longest unchecked]"]
    sights:
      kind: text
      headers: ["highlights", "Description", "trail_notes"]
      called: ["highlights"]
      values: ["waterfall", "wildflowers", "summit views", "swimming hole", "boardwalk", "deer", "old mine", "shade", "stepping stones", "picnic spot"]
      ask: ["what will i [see] along {it}"]
      after: ["(with|passing|past) (a|) {v}"]
  says:
    - "find: grandma's coming so keep it {grade} and under {len:lt}"
    - "find: one car only, so it needs to [come back round=yes loop]"
    - "find: would love to see a {sights} without climbing more than {climb:le}"
    - "find: training for a big one, {len:ge} plus"
    - "find: {grade} from {head}"
    - "best: the [least uphill=low climb] you've got"
    - "best: which is [more of a climb=high climb], {name} or {name}"
    - "ask: {name} [miles=ask len] and [ascent=ask climb]"
    - "ask: am i going to regret {name}, how [tough=ask grade] is it"
    - "check: {name} is [a round trip=yes loop] right"
    - "sum: how many [miles=ask len] if i walked all the {grade} ones"
    - "average: what's the usual [climb=ask climb] on a {grade} hike"
    - "find: breaking in new boots, something {grade}"
    - "find: i hate retracing my steps so a [circuit=yes loop]"
    - "find: nothing {grade:ne}, i'm 6 months pregnant"
    - "find: {len:ge} to {len:le}"
    - "find: we're parked at the {head}"
    - "find: no more than {climb:le} of up"
    - "find: [A to B=no loop] is what i want, we have 2 cars"
    - "find: {grade} or {grade} with {sights}"
    - "find: {grade} [loop=yes loop] from the {head}, under {len:lt}"
    - "find: i don't mind {grade}"
    - "find: the road to the {head:ne} is shut"
    - "find: any with {sights}"
    - "find: want to feel the burn, over {climb:gt}"
    - "find: i look for walk {grade} not longer than {len:le}"
    - "find: after those storms i want one inspected since {checked:ge}"
    - "find: a [linear=no loop] walk from the {head}"
    - "find: somewhere that [finishes back at the car=yes loop]"
    - "find: sun sets at 5 so {len:le} tops"
    - "find: not {grade:ne}, but at least {len:ge}"
    - "find: {sights} hike {head}"
    - "find: what hasn't been surveyed since before {checked:lt}"
    - "find: taking the scouts out, {grade} with {sights}"
    - "then find: [round walks=yes loop] only"
    - "then find: the [ascent=drop climb] doesn't bother me"
    - "then find: {grade:also} is ok too"
    - "then find: any of these pass {sights}"
    - "then find: bin the {grade:ne} ones"
    - "then find: we needn't start at the {head:drop}"
    - "then find: trim it to under {len:lt}"
    - "then replace: better make it {grade}"
    - "then replace: from the {head}, not the {head:drop}"
    - "then replace: we could manage {len:le} really"
    - "best: which is [kindest on the knees for climbing=low climb]"
    - "best: [biggest mileage=high len] from the {head}"
    - "best: which [gains more height=high climb], {name} or {name}"
    - "best: [most level=low climb] {grade} walk"
    - "best: [most freshly inspected=high checked] path"
    - "best: {name} or {name}, which is [less far=low len]"
    - "best: which is [most overdue an inspection=low checked]"
    - "best: [littlest=low len] [loop=yes loop] there is"
    - "then best: which one [goes furthest=high len]"
    - "then best: [least hilly=low climb] of them"
    - "then best: the [most recently surveyed=high checked]?"
    - "ask: how much [height do you gain=ask climb] on {name}"
    - "ask: how many [miles=ask len] is {name} all told"
    - "ask: where do i [park=ask head] for {name}"
    - "ask: how [demanding=ask grade] is {name}"
    - "ask: what's [worth seeing=ask sights] on {name}"
    - "ask: when was {name} last [looked over=ask checked]"
    - "ask: {name} [vert=ask climb]"
    - "ask: taking my dad up {name}, [distance=ask len] and [difficulty=ask grade]?"
    - "then ask: how far do we [walk=ask len]"
    - "then ask: how far do we [climb=ask climb]"
    - "then ask: where does it [start=ask head]"
    - "then ask: what's {nth} [graded=ask grade]"
    - "then ask: any [highlights=ask sights] on it"
    - "then ask: when was it [inspected=ask checked]"
    - "then ask: [length=ask len] of {nth}"
    - "check: does {name} [go in a circle=yes loop]"
    - "check: is {name} rated {grade}"
    - "check: does {name} climb more than {climb:gt}"
    - "check: can i pick up {name} at the {head}"
    - "then check: is it [end to end=no loop]"
    - "then check: is that under {len:lt}"
    - "count: how many trails leave the {head}"
    - "count: how many {grade} [circulars=yes loop] are there"
    - "then count: how many of them top {len:gt}"
    - "average: average [length=ask len] of walks from the {head}"
    - "sum: total [ascent=ask climb] over all the {grade} routes"
    - "describe: talk me through {name}"

- names: ["hostels", "backpacker_beds", "HostelList"]
  nouns: ["hostel/hostels", "place to crash/places to crash", "place/places"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["hostel", "Property Name", "hostelname"]
      called: ["name"]
      values: ["The Sleepy Gecko", "Bunk 44", "Wanderlust", "Old Town Backpackers", "Base Camp North", "Base Camp Riverside", "Hammock House", "Nomad's Rest", "Pod & Pillow", "The Yellow Door", "Driftwood", "Hostel 1900", "Casa Mochila", "Snooze Central", "Two Left Boots"]
    area:
      kind: category
      headers: ["area", "Neighbourhood", "city_zone"]
      called: ["area", "part of town", "neighbourhood"]
      values: ["centre=center=downtown=city centre", "north=north side=northern part", "east=east end=eastern side", "west=west side", "old town=historic quarter", "beachfront=seafront"]
      ask: ["[whereabouts] is {it}", "what [part of the city] is {it} in"]
      after: ["(in|around|over in) the {v}", "anywhere but the {v:ne}"]
      check: ["is {it} in the {v}"]
      list: ["which [bits of town] are covered"]
      reply: in the
    room:
      kind: category
      headers: ["room_type", "Dorm Type", "bedConfig"]
      called: ["room type", "sleeping arrangement"]
      values: ["Mixed Dorm=co-ed dorm=mixed dorms", "Female Dorm=women only=girls only", "Private=own room=private room", "Capsule=pod=pods"]
      ask: ["what are the [sleeping arrangements] at {it}"]
      before: ["{v}"]
      after: ["(with|offering) (a|) {v}"]
      check: ["does {it} do {v}"]
      list: ["what [kinds of bed] can i get"]
      reply: label
    price:
      kind: number
      headers: ["bed_price", "Per Night (EUR)", "nightlyRate"]
      called: ["price", "nightly rate"]
      range: [9, 48]
      cells: ["{}", "€{}"]
      amounts: ["{} euros", "€{}"]
      ask: ["[how much] is a bunk at {it}", "what does {it} [charge] a night"]
      after: ["(for|at) {cmp} a night", "cheaper than {v:lt}"]
      check: ["is a bed at {it} {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["pricey/pricier/priciest"]
    score:
      kind: number
      headers: ["guest_score", "Rating /10", "reviewAvg"]
      called: ["rating", "review score"]
      range: [5, 10]
      decimals: 1
      amounts: ["{} out of 10"]
      ask: ["what do [guests think] of {it}", "is {it} any [good]"]
      after: ["(scoring|rated) {cmp}"]
      low: ["badly reviewed/worse/worst"]
      high: ["well reviewed/better/best"]
      most: ["has the [happiest guests]"]
    kitchen:
      kind: flag
      headers: ["guest_kitchen", "Kitchen", "selfCatering"]
      called: ["kitchen", "cooking facilities"]
      after: ["where i can [cook]", "with a [shared kitchen]"]
      without: ["with nowhere to [cook]"]
      check: ["can i [make my own meals] at {it}"]
    wifi:
      kind: flag
      headers: ["internet", "free_wifi", "WiFi"]
      called: ["wifi", "internet"]
      after: ["with (free|) [(wifi|wi-fi|internet)]", "where i can [get online]"]
      without: ["without [internet]"]
      check: ["can i [get online] at {it}", "does {it} include [wifi]"]
    curfew:
      kind: time
      headers: ["curfew", "doors_lock", "Lockout Time"]
      called: ["curfew"]
      ask: ["when do i have to [be back] at {it}", "when does {it} [lock up]"]
      after: ["locking up {cmp}", "that let you in past {v:gt}"]
      least: ["[locks up first]"]
      most: ["[lets you stay out latest]"]
    phone:
      kind: detail
      headers: ["phone", "Reception Tel", "contactNo"]
      called: ["phone number", "number"]
      values: "$phones"
      ask: ["how do i [ring] reception at {it}", "what do i [dial] for {it}"]
    postcode:
      kind: detail
      headers: ["postcode", "ZIP", "postal_code"]
      called: ["postcode", "zip code", "post code"]
      values: "$postcodes"
      ask: ["what's the [postal code] for {it}"]
  says:
    - "find: just need somewhere to crash in the {area}, {price:le} max"
    - "find: travelling alone so i'd feel better with {room}"
    - "find: i live on noodles, gotta be able to [cook=yes kitchen]"
    - "find: hostel {area} [wifi=yes wifi]"
    - "find: don't care about [internet=drop wifi] as long as it's rated above {score:gt}"
    - "best: nearly out of money, what's [cheapest=low price]"
    - "best: do people [prefer=high score] {name} or {name}"
    - "ask: going clubbing, when does {name} [lock the doors=ask curfew]"
    - "ask: [phone=ask phone] and [post code=ask postcode] of {name} pls"
    - "check: in {name} is possible [cooking=yes kitchen]?"
    - "count: how many of them have {room}"
    - "average: what's a bunk usually [cost=ask price] in the {area}"
    - "find: backpacking for 3 months, need a bed in the {area}"
    - "find: {room} under {price:lt}"
    - "find: i'm a light sleeper so no {room:ne}"
    - "find: somewhere i can [make my own dinner=yes kitchen]"
    - "find: can't do without [wi-fi=yes wifi]"
    - "find: we're going clubbing, lockout no earlier than {curfew:ge}"
    - "find: {room} in the {area}, [kitchen=yes kitchen], {price:le} tops"
    - "find: {area} or {area}"
    - "find: stay away from the {area:ne}"
    - "find: rated {score:ge} at the very least"
    - "find: i need to [video call home=yes wifi]"
    - "find: not the {area:ne}, and with a [stove=yes kitchen]"
    - "find: i don't mind a {room}"
    - "find: from {price:ge} to {price:le} a night"
    - "find: i am student, want {room} in {area}"
    - "find: {area} {room} {price:cmp}"
    - "find: digital detox, no [internet=no wifi]"
    - "find: our bus gets in at 11 and we'd like a {room}"
    - "find: {room} or {room}, above {score:gt}"
    - "find: no more than {price:le} with [self catering=yes kitchen]"
    - "find: the ones lacking a [kitchen=no kitchen]"
    - "find: doors open past {curfew:gt} in the {area}"
    - "then find: with a {room}"
    - "then find: the [curfew=drop curfew] doesn't matter"
    - "then find: {area:also} is cool too"
    - "then find: no {room:ne} though"
    - "then find: needn't be the {area:drop}"
    - "then find: where i can [boil some pasta=yes kitchen]"
    - "then find: scoring over {score:gt}"
    - "then replace: let's do the {area} instead"
    - "then replace: {room}, not {room:drop}"
    - "then replace: swap {area:drop} to {area}"
    - "best: i'm skint, [lowest rate=low price] going"
    - "best: which do travellers [like most=high score]"
    - "best: which lets me [stay out latest=high curfew]"
    - "best: the [grottiest=low score] one, so i know"
    - "best: which [locks up earlier=low curfew], {name} or {name}"
    - "best: which is [better liked=high score], {name} or {name}"
    - "best: [least expensive=low price] {room}"
    - "best: [dearest=high price] bed in the {area}"
    - "then best: which has the [best reviews=high score]"
    - "then best: the [most budget=low price] of those"
    - "then best: which has the [earliest lockout=low curfew]"
    - "ask: what's a night at {name} [cost=ask price]"
    - "ask: when do the [doors shut=ask curfew] at {name}"
    - "ask: how's {name} [reviewed=ask score]"
    - "ask: what [beds=ask room] has {name} got"
    - "ask: which [district=ask area] is {name} in"
    - "ask: my flight's delayed, [number=ask phone] for {name}"
    - "ask: visa form wants the [zip=ask postcode] of {name}"
    - "ask: {name} [rate=ask price] and [rating=ask score]"
    - "then ask: what time must i [be in=ask curfew]"
    - "then ask: [how much=ask price] a night there"
    - "then ask: what do people [make of=ask score] {nth}"
    - "then ask: [where=ask area]'s that"
    - "then ask: how do i [call=ask phone] them"
    - "then ask: is it [dorms or privates=ask room]"
    - "then ask: [postcode=ask postcode] of {nth}"
    - "check: can i [cook my own food=yes kitchen] at {name}"
    - "check: will i [have a connection=yes wifi] at {name}"
    - "check: is {name} in the {area}"
    - "check: is {name} less than {price:lt}"
    - "then check: does it have a {room}"
    - "then check: has {nth} got [wlan=yes wifi]"
    - "count: how many hostels in the {area}"
    - "count: how many have a {room} below {price:lt}"
    - "then count: how many of them have a [kitchen=yes kitchen]"
    - "average: what's a {room} [go for=ask price] typically"
    - "average: mean [score=ask score] in the {area}"
    - "values: what [room types=ask room] are there in the {area}"
- names: ["motels", "roadside_stays", "motor_lodges"]
  nouns: ["motel/motels", "place to stay/places to stay", "stopover/stopovers"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["Motel", "property", "motel_name"]
      called: ["name"]
      values: ["Starlite Motor Court", "Route 9 Lodge", "Sundowner", "The Dusty Spur", "Exit 112 Inn", "Palomino", "Budget Pines", "Twin Pines Motel", "El Rancho Vista", "Thunder Mesa Lodge", "Nite Owl", "Blue Cactus", "Lazy K", "Wagon Wheel West", "Travelers Haven"]
    state:
      kind: category
      headers: ["state", "ST", "stateName"]
      called: ["state"]
      values: "$states"
      ask: ["what [state] is {it} in"]
      after: ["(in|out in|somewhere in) {v}"]
      check: ["is {it} in {v}"]
      list: ["which [states] have you got"]
      reply: in
    band:
      kind: category
      headers: ["pricerange", "Rate Tier", "price_class"]
      called: ["price range", "price tier"]
      values: ["cheap=budget=inexpensive=bargain=cheaply priced", "moderate=moderately priced=mid-range=middle of the road", "expensive=upscale=high end=premium"]
      ask: ["what [bracket] does {it} fall in", "how [pricey] is {it}"]
      before: ["{v}"]
      after: ["in the {v} (price|) range", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    stars:
      kind: number
      headers: ["stars", "starRating", "Class (*)"]
      called: ["stars", "star rating"]
      range: [1, 4]
      amounts: ["{} stars", "{} star", "{}-star"]
      ask: ["how many [stars] has {it} got", "how [decent] is {it}"]
      before: ["{v}"]
      after: ["with {cmp}", "of {v:ge} or better"]
      check: ["does {it} have {cmp}"]
      low: ["basic/more basic/most basic"]
      high: ["nice/nicer/nicest"]
      reply: count
    exit:
      kind: number
      headers: ["miles_to_hwy", "Off Highway (mi)", "hwyDist"]
      called: ["distance from the highway", "detour"]
      range: [0.1, 12]
      decimals: 1
      amounts: ["{} miles", "{} mi"]
      ask: ["how [far] off the interstate is {it}", "how big a [detour] is {it}"]
      after: ["within {v:le} of the freeway", "{cmp} off the road"]
      low: ["close/closer/closest"]
      high: ["far/farther/farthest"]
    parking:
      kind: flag
      headers: ["parking", "free_parking", "FreePkg"]
      called: ["parking", "free parking"]
      after: ["with (free|) [parking]", "where i can [leave the truck]"]
      without: ["with no [parking]"]
      check: ["can i [park] at {it}"]
    pets:
      kind: flag
      headers: ["pets_ok", "Pet Friendly", "allowsPets"]
      called: ["pets", "pet policy"]
      before: ["[dog friendly]"]
      after: ["that [take dogs]", "where my [cat can stay]"]
      without: ["that [ban animals]", "with no [pets]"]
      check: ["can i bring my [(dog|pup)] to {it}"]
    checkout:
      kind: time
      headers: ["check_out", "Checkout By", "checkoutTime"]
      called: ["checkout time"]
      ask: ["when do we have to [be out of] {it}", "when does {it} want the [key back]"]
      after: ["with checkout {cmp}"]
      most: ["[lets you sleep in longest]"]
      least: ["[kicks you out first]"]
    address:
      kind: detail
      headers: ["address", "Street Addr", "addr1"]
      called: ["address", "street"]
      values: "$addresses"
      ask: ["[where] exactly is {it}", "what do i [put in the gps] for {it}"]
    phone:
      kind: detail
      headers: ["front_desk", "Phone #", "tel"]
      called: ["phone number", "front desk number"]
      values: "$phones"
      ask: ["how can i [call ahead] to {it}"]
  says:
    - "find: been driving all day, need a {band} bed in {state}"
    - "find: me and the [dog=yes pets] need a room within {exit:le} of the highway"
    - "find: should have {stars} and include [free parking=yes parking]"
    - "find: i'm allergic so [no animals=no pets], and nothing {band:ne}"
    - "find: the [stars=drop stars] don't matter, just {band}"
    - "best: [smallest detour=low exit] in {state}"
    - "best: [address=ask address] of the [nicest=high stars] one that [takes pets=yes pets]"
    - "ask: left my charger at {name}, gotta [call=ask phone] them"
    - "ask: {name}, when do they [kick us out=ask checkout]"
    - "check: {name} okay with a [beagle=yes pets]?"
    - "count: y'all got how many {band} motels in {state}"
    - "values: which [states=ask state] have a {stars} one"
    - "find: been driving 9 hours, need a room in {state}"
    - "find: something {band}"
    - "find: we've got [the beagle with us=yes pets]"
    - "find: i'm allergic to [animals=no pets]"
    - "find: no more than {exit:le} off the highway"
    - "find: nothing {band:ne}, but [pet friendly=yes pets]"
    - "find: somewhere to [put the rig=yes parking]"
    - "find: {band} in {state}, {stars:ge} or better, with [parking=yes parking]"
    - "find: {state} or {state}"
    - "find: we sleep in, checkout no earlier than {checkout:ge}"
    - "find: we're not going through {state:ne}"
    - "find: where [dogs=no pets] aren't allowed"
    - "find: i don't mind {band}"
    - "find: between {stars:ge} and {stars:le}"
    - "find: i need motel in {state} with [place for car=yes parking]"
    - "find: {state} {band} [pets=yes pets]"
    - "find: heading to my niece's graduation, anything {band} in {state}"
    - "find: can't leave [the puppy=yes pets] behind"
    - "find: {band} or {band}, within {exit:le}"
    - "find: lets us stay past {checkout:gt}"
    - "find: skip the {band:ne} ones"
    - "find: at least {exit:ge} from the road, the trucks keep me up"
    - "then find: that [welcome dogs=yes pets]"
    - "then find: [stars=drop stars] don't matter"
    - "then find: {state:also} works as well"
    - "then find: nothing {band:ne}"
    - "then find: doesn't have to be {band:drop}"
    - "then find: with [a lot for the car=yes parking]"
    - "then find: under {exit:lt} from the exit"
    - "then replace: we'll make it to {state} instead"
    - "then replace: {band}, not {band:drop}"
    - "then replace: {state} rather than {state:drop}"
    - "best: which is the [smallest detour=low exit]"
    - "best: [classiest=high stars] in {state}"
    - "best: where can we [sleep in longest=high checkout]"
    - "best: which [turfs you out earliest=low checkout]"
    - "best: which is [further off the road=high exit], {name} or {name}"
    - "best: the [most bare bones=low stars] one"
    - "best: which is [fancier=high stars], {name} or {name}"
    - "best: [nearest the ramp=low exit] that takes [pets=yes pets]"
    - "then best: which has the [latest checkout=high checkout]"
    - "then best: the [top rated=high stars] among them"
    - "then best: which is [least out of the way=low exit]"
    - "ask: when do we [vacate=ask checkout] {name}"
    - "ask: how far [off the freeway=ask exit] is {name}"
    - "ask: what [price level=ask band] is {name}"
    - "ask: what's {name} [rated=ask stars]"
    - "ask: which [state=ask state] has {name}"
    - "ask: we'll be in after 10, [phone=ask phone] for {name}"
    - "ask: [street address=ask address] of {name}"
    - "ask: {name} [stars=ask stars] and [checkout=ask checkout]"
    - "then ask: when must we [clear out=ask checkout]"
    - "then ask: how [expensive=ask band] is it"
    - "then ask: how much of a [detour=ask exit] is {nth}"
    - "then ask: what's their [number=ask phone]"
    - "then ask: [where=ask address] do i drive to"
    - "then ask: how many [stars=ask stars] for that one"
    - "then ask: what [state=ask state]'s {nth} in"
    - "check: can [our lab come=yes pets] to {name}"
    - "check: can i [park=yes parking] at {name}"
    - "check: is {name} {band}"
    - "check: is {name} within {exit:le} of the highway"
    - "then check: are [animals banned=no pets] there"
    - "then check: is that in {state}"
    - "count: how many motels in {state}"
    - "count: how many {band} ones allow [dogs=yes pets]"
    - "then count: how many of those are {stars:ge} or more"
    - "average: average [star rating=ask stars] in {state}"
    - "average: how [far off=ask exit] are the {band} ones on average"
    - "values: which [states=ask state] have {band} motels"
- names: ["campsites", "campgrounds", "camping_pitches"]
  nouns: ["campsite/campsites", "campground/campgrounds", "site/sites", "place to camp/places to camp"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["site_name", "Campground", "siteName"]
      called: ["name"]
      values: ["Foxglove Farm", "Three Oaks", "Windy Nook", "Lakeside Meadow", "Loop 7", "Heron Creek Camp", "Bracken", "Pebble Cove", "High Meadow", "Owl Wood", "Camp 49", "Skylark Field", "The Old Orchard", "Dunes End", "Tanner's Ford"]
    setting:
      kind: category
      headers: ["setting", "Terrain", "landscape_type"]
      called: ["setting", "surroundings", "landscape"]
      values: ["Forest=woods=woodland=trees", "Coast=sea=seaside=coastal", "Lake=lakeside=lakes", "Mountain=hills=mountains", "Farmland=countryside=fields"]
      ask: ["what's the [scenery] like at {it}", "what is {it} [surrounded by]"]
      before: ["{v}"]
      after: ["(in|by|near) the {v}", "away from the {v:ne}"]
      check: ["is {it} by the {v}"]
      list: ["what [scenery] can i pick from"]
      reply: label
    pitch:
      kind: category
      headers: ["pitch_type", "Accepts", "unitType"]
      called: ["pitch type", "kind of pitch"]
      values: ["Tent=tents=canvas", "Caravan=caravans=trailer", "Motorhome=rv=campervan=camper=motor home", "Yurt=glamping=yurts"]
      ask: ["what can i [set up] at {it}"]
      before: ["{v}"]
      after: ["(for|that take) (a|my|) {v}"]
      check: ["can i bring a {v} to {it}"]
      list: ["what can i [sleep in]"]
      reply: for
    fee:
      kind: number
      headers: ["pitch_fee", "Nightly (£)", "feePerNight"]
      called: ["fee", "price per night"]
      range: [6, 60]
      amounts: ["£{}", "{} pounds", "{} quid"]
      ask: ["[how much] to pitch up at {it}"]
      after: ["charging {cmp}", "for {cmp} a night"]
      check: ["does {it} charge {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["dear/dearer/dearest"]
    size:
      kind: number
      headers: ["pitches", "No. of Sites", "totalPitches"]
      called: ["number of pitches", "size"]
      range: [5, 300]
      amounts: ["{} pitches", "{} plots"]
      ask: ["how [big] is {it}"]
      after: ["with {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["big/bigger/biggest"]
      reply: count
    power:
      kind: flag
      headers: ["EHU", "electric_hookup", "Power"]
      called: ["hookup", "electricity"]
      before: ["[powered]"]
      after: ["where we can [plug in]", "with [electric]"]
      without: ["that are [off grid]", "without [mains]"]
      check: ["can i [plug in] at {it}"]
    fires:
      kind: flag
      headers: ["campfires", "fires_allowed", "FirePit"]
      called: ["campfires", "fire pits"]
      after: ["where we can [light a fire]", "that allow [campfires]"]
      without: ["with a [fire ban]"]
      check: ["can we [toast marshmallows] at {it}", "are [open fires] ok at {it}"]
    season:
      kind: date
      headers: ["season_start", "Opens On", "openFrom"]
      called: ["season start", "opening date"]
      ask: ["when does {it} [open for the season]"]
      after: ["reopening {cmp}"]
      least: ["[reopens first]"]
      most: ["[reopens last]"]
    notes:
      kind: text
      headers: ["facilities", "Notes", "site_info"]
      called: ["facilities", "notes"]
      values: ["hot showers", "stargazing", "farm shop", "laundry", "playground", "fishing", "walking trails", "shade", "compost toilets", "canoe hire"]
      ask: ["what does {it} [have on site]"]
      after: ["(with|good for|that offer) {v}"]
  says:
    - "find: we've got a {pitch} and want to wake up by the {setting}"
    - "find: it's not camping without a [fire=yes fires]"
    - "find: kids are begging for {notes}, under {fee:lt} ideally"
    - "find: hate crowds, fewer than {size:lt}"
    - "find: {pitch} [hookup=yes power] {setting}"
    - "best: [tiniest=low size] site near the {setting}"
    - "best: is {name} or {name} [easier on the wallet=low fee]"
    - "ask: what would a night at {name} [come to=ask fee]"
    - "ask: {name} [opens again=ask season] which date"
    - "check: will there be [electric=yes power] for the van at {name}"
    - "count: how many let you [have a bonfire=yes fires]"
    - "sum: [pitches=ask size] in total across the {setting} sites"
    - "find: taking the {pitch} away for a long weekend"
    - "find: somewhere by the {setting}"
    - "find: the kids want to [toast marshmallows=yes fires]"
    - "find: need to [run the fridge off the mains=yes power]"
    - "find: anything but {setting:ne}, the midges ate us last year"
    - "find: no more than {size:le}, we hate crowds"
    - "find: {pitch} near the {setting} with [hook up=yes power] under {fee:lt}"
    - "find: {setting} or {setting}"
    - "find: i've asthma so where [fires=no fires] aren't allowed"
    - "find: open for the year by {season:le}"
    - "find: got one with {notes}"
    - "find: no [electric=no power] but [campfires=yes fires] yes"
    - "find: i don't mind {setting}"
    - "find: {fee:ge} to {fee:le} a night"
    - "find: we are 4 persons with {pitch}, where to go"
    - "find: {setting} {pitch} {notes}"
    - "find: can't do without {notes}"
    - "find: {pitch:ne} is out, my back won't take it"
    - "find: [back to basics off-grid=no power] in the {setting}"
    - "find: for our 10th anniversary, a {pitch} with {notes}"
    - "find: where we can [sit round a blaze=yes fires]"
    - "find: bigger than {size:gt} and below {fee:lt}"
    - "then find: with {notes} too"
    - "then find: [size=drop size] isn't important"
    - "then find: {setting:also} would be nice as well"
    - "then find: not {setting:ne}"
    - "then find: it needn't be {setting:drop}"
    - "then find: which have [sockets=yes power]"
    - "then find: that open before {season:lt}"
    - "then replace: we're bringing the {pitch} instead"
    - "then replace: {setting} rather than {setting:drop}"
    - "then replace: not {pitch:drop}, {pitch}"
    - "best: the [most intimate=low size] site by the {setting}"
    - "best: which [opens earliest=low season] in the year"
    - "best: [lowest nightly=low fee] for a {pitch}"
    - "best: which has the [most plots=high size]"
    - "best: which [starts its season later=high season], {name} or {name}"
    - "best: which [charges more=high fee], {name} or {name}"
    - "best: [tiniest=low size] one allowing [fires=yes fires]"
    - "best: [priciest=high fee] {pitch} spot"
    - "then best: which is [largest=high size]"
    - "then best: the [best bargain=low fee] of these"
    - "then best: which [opens up soonest=low season]"
    - "ask: what's a night at {name} [come to=ask fee]"
    - "ask: when does {name} [reopen=ask season]"
    - "ask: how many [spots=ask size] at {name}"
    - "ask: what's the [landscape=ask setting] round {name}"
    - "ask: what [amenities=ask notes] has {name}"
    - "ask: what can you [pitch=ask pitch] at {name}"
    - "ask: we went in 2019, what does {name} [charge=ask fee] now"
    - "ask: {name} [fee=ask fee] and [facilities=ask notes]"
    - "then ask: what's [there to use=ask notes]"
    - "then ask: how [large=ask size] is it"
    - "then ask: when does {nth} [start taking campers=ask season]"
    - "then ask: [how much=ask fee] per night"
    - "then ask: what are the [surroundings=ask setting]"
    - "then ask: is it [tents or vans=ask pitch]"
    - "then ask: [cost=ask fee] of {nth}"
    - "check: can we [burn logs=yes fires] at {name}"
    - "check: is there [power=yes power] at {name}"
    - "check: does {name} take a {pitch}"
    - "check: has {name} got {notes}"
    - "then check: is it near the {setting}"
    - "then check: are [fires banned=no fires] at {nth}"
    - "count: how many sites take a {pitch}"
    - "count: how many {setting} campsites have [electric=yes power]"
    - "then count: how many of them are under {fee:lt}"
    - "average: usual [nightly price=ask fee] for a {pitch}"
    - "sum: total [pitches=ask size] by the {setting}"
    - "describe: tell me more on {name}"
- names: ["holiday_flats", "vacation_rentals", "short_lets"]
  nouns: ["flat/flats", "apartment/apartments", "rental/rentals", "holiday let/holiday lets"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["listing", "Listing Title", "unit_name"]
      called: ["name", "listing"]
      values: ["Seagull Loft", "Apartment 3B", "The Net Store", "Casa Limon", "Sunny Studio on Quay", "Mirador", "No. 12 Rope Walk", "Garden Hideaway", "Villa Rosa 2", "Villa Rosa 5", "The Crow's Nest", "Saltbox", "Penthouse Azul", "Artist's Attic", "Little Fig"]
    town:
      kind: category
      headers: ["resort", "Town", "locality"]
      called: ["town", "resort", "location"]
      values: ["Porto Claro", "Santa Ines", "Cala Verde", "Whitsand", "Marbeau", "Kalithos"]
      ask: ["[where] is {it}", "which [resort] is {it} in"]
      after: ["(in|at|near) {v}", "outside {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["[where] could we stay"]
      reply: in
    sleeps:
      kind: number
      headers: ["sleeps", "max_guests", "Occupancy", "pax"]
      called: ["capacity", "number of guests"]
      range: [1, 10]
      amounts: ["{} people", "{} guests", "{} adults"]
      ask: ["how many [can stay] at {it}", "how many does {it} [(sleep|fit)]"]
      after: ["(big enough for|with beds for) {v:ge}", "sleeping {cmp}"]
      check: ["would {it} fit {v:ge}"]
      low: ["small/smaller/smallest"]
      high: ["roomy/roomier/roomiest"]
      most: ["[sleeps the most]"]
    rent:
      kind: number
      headers: ["weekly_rate", "Price/Week (EUR)", "wkRent"]
      called: ["weekly rate", "rent", "price"]
      range: [280, 2600]
      cells: ["{}", "€{}"]
      amounts: ["€{}", "{} euros"]
      ask: ["[how much] is a week in {it}"]
      after: ["(at|going for) {cmp} a week", "within a budget of {v:le}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/more expensive/most expensive"]
    beach:
      kind: number
      headers: ["Beach (m)", "dist_to_beach", "beachMetres"]
      called: ["distance to the beach"]
      range: [20, 3000]
      amounts: ["{} metres", "{} meters", "{}m"]
      ask: ["how [far] is the sea from {it}"]
      after: ["{cmp} from the (sand|sea)", "within {v:le} of the water"]
      low: ["near/nearer/nearest"]
      high: ["far/further/furthest"]
      least: ["is [closest to the sea]"]
    aircon:
      kind: flag
      headers: ["AC", "air_conditioning", "hasAircon"]
      called: ["air conditioning", "aircon"]
      before: ["[air conditioned]"]
      after: ["with [a/c]", "that [stay cool]"]
      without: ["without [air con]"]
      check: ["is {it} [air conditioned]"]
    balcony:
      kind: flag
      headers: ["balcony", "Balcony Y/N", "has_balc"]
      called: ["balcony"]
      after: ["with a [(balcony|veranda)]", "with somewhere to [sit out]"]
      without: ["with no [outside space]"]
      check: ["can we [sit out] at {it}"]
    free:
      kind: date
      headers: ["available_from", "Next Free", "availFrom"]
      called: ["availability", "available date"]
      ask: ["when is {it} next [(free|vacant)]", "how soon could we [have] {it}"]
      after: ["(free|available) {cmp}", "ready by {v:le}"]
      check: ["is {it} free by {v:le}"]
      least: ["[frees up first]"]
    host:
      kind: category
      headers: ["host", "owner_name", "ManagedBy"]
      called: ["host", "owner"]
      values: "$people"
      ask: ["[who rents out] {it}", "[whose] place is {it}"]
      after: ["(hosted|let|owned) by {v}"]
      check: ["does {v} own {it}"]
      list: ["[who] are the landlords"]
      reply: by
  says:
    - "find: family of {sleeps:ge}, a week in {town}"
    - "find: my husband melts without [aircon=yes aircon] and we can't go above {rent:le}"
    - "find: we search apartment near sea, maximum {beach:le}"
    - "find: we loved staying with {host}, anything else of theirs"
    - "find: scrap the [balcony=drop balcony], just show {town}"
    - "best: [shortest walk to the sand=low beach] in {town}"
    - "best: which [fits more people=high sleeps], {name} or {name}"
    - "ask: {name} looks lovely, [how much=ask rent] and when's it [free=ask free]"
    - "ask: [who owns=ask host] {name}"
    - "check: could {sleeps:ge} squeeze into {name}"
    - "count: how many lets does {host} run"
    - "average: ballpark [cost=ask rent] of a week in {town}"
    - "values: which [resorts=ask town] have flats with a [balcony=yes balcony]"
    - "find: a week in {town}, what have you got"
    - "find: has to sleep at least {sleeps:ge}"
    - "find: i melt in the heat, need [climate control=yes aircon]"
    - "find: somewhere to [have coffee outside=yes balcony]"
    - "find: toddler in tow, so no [balcony=no balcony]"
    - "find: gran's 85, no more than {beach:le} to the sand"
    - "find: {town}, [aircon=yes aircon], {sleeps:ge} or more, under {rent:lt}"
    - "find: {town} or {town}"
    - "find: we did {town:ne} last year, anywhere else"
    - "find: vacant by {free:le}"
    - "find: what else does {host} let"
    - "find: never again with {host:ne}"
    - "find: not {town:ne}, but with a [terrace=yes balcony]"
    - "find: between {rent:ge} and {rent:le} for the week"
    - "find: i don't mind {town}"
    - "find: we search apartment in {town} for {sleeps}"
    - "find: {town} {rent:cmp}"
    - "find: can't sleep without [air con=yes aircon]"
    - "find: honeymoon! [balcony=yes balcony] and within {beach:le} of the water"
    - "find: [a/c=no aircon] gives me a cold, so none"
    - "find: a place of {host} in {town}"
    - "find: fits {sleeps:ge} to {sleeps:le}"
    - "then find: only [air conditioned=yes aircon]"
    - "then find: the [beach=drop beach] doesn't matter"
    - "then find: {town:also} is an option too"
    - "then find: none from {host:ne}"
    - "then find: needn't be {town:drop}"
    - "then find: ready before {free:lt}"
    - "then find: and {rent:le} at most"
    - "then replace: look in {town} instead"
    - "then replace: {town}, not {town:drop}"
    - "then replace: {host} in place of {host:drop}"
    - "best: which is [closest to the waves=low beach]"
    - "best: what [sleeps the most=high sleeps]"
    - "best: which [frees up first=low free]"
    - "best: [lowest rent=low rent] in {town}"
    - "best: which is [further inland=high beach], {name} or {name}"
    - "best: the [snuggest=low sleeps] flat"
    - "best: which [takes more people=high sleeps], {name} or {name}"
    - "best: won the lottery, the [dearest=high rent] one"
    - "then best: which can we [get into soonest=low free]"
    - "then best: the [shortest walk to the sea=low beach]"
    - "then best: which [costs less=low rent]"
    - "ask: how many of us can {name} [take=ask sleeps]"
    - "ask: what's seven nights at {name} [cost=ask rent]"
    - "ask: how [close to the shore=ask beach] is {name}"
    - "ask: when does {name} [come free=ask free]"
    - "ask: who [owns=ask host] {name}"
    - "ask: what [town=ask town] is {name} in"
    - "ask: {name} [rent=ask rent] and [availability=ask free]"
    - "ask: my in-laws may join, what's the [occupancy=ask sleeps] of {name}"
    - "then ask: from when is it [bookable=ask free]"
    - "then ask: who's the [landlord=ask host]"
    - "then ask: how many [fit=ask sleeps] in {nth}"
    - "then ask: how far's the [beach=ask beach]"
    - "then ask: what's that [per week=ask rent]"
    - "then ask: [whereabouts=ask town] is it"
    - "then ask: [price=ask rent] for {nth}"
    - "check: is {name} [cooled=yes aircon]"
    - "check: can we [sit outside=yes balcony] at {name}"
    - "check: does {name} sleep {sleeps:ge} or more"
    - "check: is {name} run by {host}"
    - "then check: has it a [veranda=yes balcony]"
    - "then check: is it free before {free:lt}"
    - "count: how many flats in {town}"
    - "count: how many does {host} manage"
    - "then count: how many of them have [ac=yes aircon]"
    - "average: what's a week in {town} [cost=ask rent] on average"
    - "sum: how many can {host} [put up=ask sleeps] altogether"
    - "values: who are the [owners=ask host] in {town}"
- names: ["inns", "guesthouses", "places_to_stay"]
  nouns: ["inn/inns", "place to stay/places to stay", "lodging/lodgings"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["name", "Establishment", "accomName"]
      called: ["name"]
      values: ["The Drover's Arms", "Alder Guest House", "Rosebank", "The Three Tuns", "Number 27", "Fox & Fiddle", "Northgate Lodge", "Ivy House B&B", "Ivy Bridge Hotel", "The Packhorse", "Larkfield", "Mrs Pugh's", "Coach and Six", "Weavers Rest", "The White Hart 1720"]
    type:
      kind: category
      headers: ["type", "accom_type", "Category"]
      called: ["type", "kind of place"]
      values: ["guesthouse=guest house=guesthouses", "hotel=hotels", "bed and breakfast=b&b=bnb=b and b", "pub with rooms=tavern=coaching house"]
      ask: ["what [sort of place] is {it}"]
      before: ["{v}"]
      after: ["that (is|are) (a|) {v}", "other than a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [sorts of accommodation] are there"]
      reply: adjective
    area:
      kind: category
      headers: ["area", "Part of Town", "sector"]
      called: ["area", "side of town"]
      values: ["north=northern end=north side", "south=southern part=south side", "east=eastern part", "west=west end=western side", "centre=center=middle of town=town centre"]
      ask: ["which [end of town] is {it} at"]
      after: ["(in|on|towards|located in) the {v}", "not in the {v:ne}"]
      check: ["is {it} located in the {v}"]
      list: ["what [parts of town] can i choose"]
      reply: in the
    band:
      kind: category
      headers: ["pricerange", "Tariff Band", "price_cat"]
      called: ["price range", "tariff"]
      values: ["cheap=inexpensive=economical=low priced", "moderate=moderately priced=mid-priced=fairly priced", "expensive=luxury=posh=costly"]
      ask: ["how [dear] is {it}"]
      before: ["{v}"]
      after: ["in the {v} price range", "that won't be {v:ne}"]
      check: ["is {it} on the {v} side"]
      reply: adjective
    stars:
      kind: number
      headers: ["stars", "Grading", "star_rtg"]
      called: ["star rating", "stars", "grade"]
      range: [0, 5]
      amounts: ["{} stars", "{} star"]
      ask: ["how is {it} [graded]"]
      before: ["{v}"]
      after: ["(with|awarded) {cmp}", "with a rating of {v}"]
      check: ["has {it} got {v}"]
      low: ["plain/plainer/plainest"]
      high: ["good/better/best", "smart/smarter/smartest"]
      reply: count
    breakfast:
      kind: flag
      headers: ["bfast_incl", "Breakfast", "breakfastIncluded"]
      called: ["breakfast"]
      after: ["with [breakfast] thrown in", "that [feed you in the morning]"]
      without: ["that are [room only]"]
      check: ["do i get a [morning meal] at {it}"]
    parking:
      kind: flag
      headers: ["parking", "Car Park", "onsiteParking"]
      called: ["parking"]
      after: ["with [somewhere for the car]", "that (offer|include) (free|) [parking]"]
      without: ["that lack [parking]"]
      check: ["is there [space for my car] at {it}"]
    internet:
      kind: flag
      headers: ["internet", "wlan", "Wi-Fi"]
      called: ["internet", "wifi"]
      after: ["that (have|provide) (free|) [wifi]", "where i can [check my email]"]
      without: ["with no [wifi]"]
      check: ["will i have [internet] at {it}"]
    address:
      kind: detail
      headers: ["address", "Addr", "streetAddress"]
      called: ["address"]
      values: "$addresses"
      ask: ["what [street] is {it} on", "[where] do i tell the taxi for {it}"]
    postcode:
      kind: detail
      headers: ["postcode", "Post Code", "pcode"]
      called: ["postcode", "postal code"]
      values: "$postcodes"
      ask: ["what [code] goes in the satnav for {it}"]
    phone:
      kind: detail
      headers: ["phone", "Telephone", "bookings_tel"]
      called: ["phone number", "contact number"]
      values: "$phones"
      ask: ["how do i [get hold of] {it}"]
  says:
    - "find: i'd like a {band} {type} on the {area} side"
    - "find: we're driving up so [parking=yes parking] matters, and {stars} if possible"
    - "find: my parents are visiting and they won't stay below {stars:ge}"
    - "find: any [area=drop area] is fine but it has to have [wifi=yes internet]"
    - "find: {type}, {area}, [breakfast=yes breakfast] incl"
    - "find: i am needing one {type} which is not {band:ne}"
    - "best: anniversary coming up, the [finest=high stars] {type} you know"
    - "best: [number=ask phone] for the [top rated=high stars] in the {area}"
    - "ask: may i have the [address=ask address], [postcode=ask postcode] and [phone=ask phone] for {name}"
    - "ask: what [part of town=ask area] is {name} and how many [stars=ask stars]"
    - "check: do they do a [fry up=yes breakfast] at {name}"
    - "check: {name} is the {band} one, yes?"
    - "count: how many {stars} places in the {area}"
    - "values: [where=ask area] in town are the {band} ones"
    - "find: a {type} for 2 nights please"
    - "find: staying over for a funeral, something {band} in the {area}"
    - "find: we'd like [a fry-up included=yes breakfast]"
    - "find: i'm driving so need to [leave the car=yes parking]"
    - "find: i have to [log on for work=yes internet]"
    - "find: anything but a {type:ne}"
    - "find: {band} {type} in the {area} with [parking=yes parking]"
    - "find: {type} or {type}, {stars:ge} minimum"
    - "find: not {band:ne}, but [breakfast=yes breakfast] included"
    - "find: the {area:ne} is out, too noisy"
    - "find: [bed only=no breakfast], we leave at 5"
    - "find: i don't mind the {area}"
    - "find: can't be without [wi-fi=yes internet]"
    - "find: from {stars:ge} to {stars:le}"
    - "find: please i need {type} in {area}"
    - "find: {area} {type} {stars}"
    - "find: for my parents' 40th, somewhere {band}"
    - "find: no more than {stars:le}, we don't like fuss"
    - "find: [morning meal=yes breakfast], [wifi=yes internet] and [car park=yes parking]"
    - "find: a {type} free of [wifi=no internet]"
    - "find: {area} or {area}, nothing {band:ne}"
    - "find: is there a {band} {type} at all"
    - "then find: that [do breakfast=yes breakfast]"
    - "then find: forget the [parking=drop parking]"
    - "then find: a {type:also} would be all right too"
    - "then find: not in the {area:ne}"
    - "then find: it needn't be {band:drop}"
    - "then find: {stars:ge} and up"
    - "then find: where i can [get online=yes internet]"
    - "then replace: how about a {type} instead"
    - "then replace: {area}, not {area:drop}"
    - "then replace: {band} rather than {band:drop}"
    - "best: the [grandest=high stars] {type}"
    - "best: [humblest=low stars] place in the {area}"
    - "best: which is [graded higher=high stars], {name} or {name}"
    - "best: [finest=high stars] with [parking=yes parking]"
    - "best: which has [fewer stars=low stars], {name} or {name}"
    - "best: boss is paying, the [top rated=high stars] you have"
    - "best: [most basic=low stars] {type}"
    - "best: [nicest=high stars] of the {band} ones"
    - "then best: which is the [classiest=high stars]"
    - "then best: the [lowest graded=low stars] of them"
    - "then best: which has [most stars=high stars]"
    - "ask: is {name} a [hotel or what=ask type]"
    - "ask: which [side=ask area] of town is {name}"
    - "ask: how [costly=ask band] is {name}"
    - "ask: what [rating=ask stars] does {name} hold"
    - "ask: i left my coat, [telephone=ask phone] for {name}"
    - "ask: [address=ask address] and [postcode=ask postcode] of {name}"
    - "ask: what [road=ask address] is {name} in"
    - "ask: {name} [zip=ask postcode]"
    - "then ask: how do i [ring=ask phone] them"
    - "then ask: what [price bracket=ask band] is it"
    - "then ask: how many [stars=ask stars] has {nth}"
    - "then ask: what [kind of place=ask type] is that"
    - "then ask: which [district=ask area]"
    - "then ask: their [postal code=ask postcode] and [number=ask phone]"
    - "then ask: [where=ask address] is {nth} exactly"
    - "check: do they [feed you first thing=yes breakfast] at {name}"
    - "check: is there [room for the car=yes parking] at {name}"
    - "check: is {name} a {type}"
    - "check: would you say {name} is {band}"
    - "then check: is there [broadband=yes internet] there"
    - "then check: is {nth} in the {area}"
    - "count: how many {band} places in the {area}"
    - "count: how many include [brekkie=yes breakfast]"
    - "then count: how many of those have no [parking=no parking]"
    - "average: average [stars=ask stars] for a {type}"
    - "average: mean [grade=ask stars] in the {area}"
    - "values: what [sorts=ask type] of lodging are in the {area}"
- names: ["mountain_huts", "trail_shelters", "refuges"]
  nouns: ["hut/huts", "refuge/refuges", "shelter/shelters", "cabin/cabins"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["hut", "Refuge Name", "hutName"]
      called: ["name"]
      values: ["Rifugio Stella", "Eagle Col Hut", "Bivouac 2800", "Grauhorn", "Marmot Lodge", "Cabane du Lac Noir", "Upper Larch Hut", "Lower Larch Hut", "Windgap", "Shepherd's Bothy", "Refugi Blanc", "Ibex", "Three Passes House", "Km 31 Shelter", "Edelmatt"]
    valley:
      kind: category
      headers: ["valley", "Massif", "region_name"]
      called: ["valley", "region"]
      values: ["Val Serena=serena", "Ortental", "Aiguette", "Black Tarn", "Pian Alto"]
      ask: ["which [valley] is {it} above", "[whereabouts] is {it}"]
      after: ["(in|above|around) {v}"]
      check: ["is {it} in {v}"]
      list: ["what [regions] do you cover"]
      reply: in
    access:
      kind: category
      headers: ["approach", "Trail Grade", "access_diff"]
      called: ["approach", "difficulty"]
      values: ["Easy=gentle=beginner", "Moderate=medium=intermediate", "Hard=tough=strenuous=difficult", "Technical=roped=climbers only"]
      ask: ["how [tough] is the path to {it}"]
      after: ["with (a|an) {v} (path|climb|approach)", "that aren't {v:ne} to reach"]
      check: ["is the way to {it} {v}"]
      reply: label
    alt:
      kind: number
      headers: ["altitude_m", "Elev. (m)", "height"]
      called: ["altitude", "elevation"]
      range: [900, 3600]
      cells: ["{}", "{} m"]
      amounts: ["{} metres", "{}m"]
      ask: ["how [high up] is {it}"]
      after: ["(sitting|lying) {cmp}", "higher than {v:gt}"]
      check: ["is {it} above {v:gt}"]
      low: ["low/lower/lowest"]
      high: ["high/higher/highest"]
    walk:
      kind: number
      headers: ["walk_in_hrs", "Ascent Time (h)", "hikeTime"]
      called: ["walking time", "hike time"]
      range: [1, 8]
      decimals: 1
      amounts: ["{} hours", "{}h"]
      ask: ["[how long] is the hike up to {it}"]
      after: ["{cmp} on foot", "i can walk to in {v:le}"]
      least: ["is [quickest to reach]"]
      most: ["[takes longest to reach]"]
    bunks:
      kind: number
      headers: ["bunks", "Beds", "sleepingPlaces"]
      called: ["bunks", "beds"]
      range: [4, 120]
      amounts: ["{} bunks", "{} beds"]
      ask: ["how many can [spend the night] at {it}"]
      after: ["with {cmp}"]
      low: ["small/smaller/smallest"]
      high: ["large/larger/largest"]
      reply: count
    warden:
      kind: flag
      headers: ["staffed", "has_warden", "Guardian"]
      called: ["warden", "staff"]
      before: ["[manned]", "[staffed]"]
      after: ["with a [keeper]"]
      without: ["that are [unmanned]", "with [nobody in charge]"]
      check: ["is [anyone running] {it}"]
    phone:
      kind: detail
      headers: ["sat_phone", "Hut Tel", "phoneNo"]
      called: ["phone number"]
      values: "$phones"
      ask: ["how do i [phone up] to {it}"]
  says:
    - "find: knees aren't what they were, {access} path and under {walk:lt}"
    - "find: i get altitude sick above {alt:le} so keep it below that"
    - "find: we want solitude, [no warden=no warden], around {valley}"
    - "find: club trip, minimum {bunks:ge}"
    - "find: hut {valley} not {access:ne}"
    - "best: which sits [higher=high alt], {name} or {name}"
    - "best: storm coming, [quickest to walk to=low walk] in {valley}"
    - "ask: {name}: [height=ask alt] and [hours up=ask walk]"
    - "ask: should [ring=ask phone] {name} before we set off"
    - "check: there's a [guardian=yes warden] at {name} i hope"
    - "sum: how many [beds=ask bunks] does {valley} have all told"
    - "count: huts over {alt:gt}, how many"
    - "find: where can we sleep above {valley}"
    - "find: my boy's only 9 so an {access} approach"
    - "find: nothing {access:ne}, i get vertigo"
    - "find: one with [someone running it=yes warden]"
    - "find: [self service=no warden] huts"
    - "find: reachable in {walk:le} or less"
    - "find: i get altitude sickness, stay below {alt:lt}"
    - "find: {valley}, {access}, [wardened=yes warden], at least {bunks:ge}"
    - "find: {valley} or {valley}"
    - "find: we've done {valley:ne} already"
    - "find: between {alt:ge} and {alt:le} up"
    - "find: i don't mind a {access} path"
    - "find: not {access:ne}, and with a [guardian=yes warden]"
    - "find: club trip, needs more than {bunks:gt}"
    - "find: i search refuge in {valley} over {alt:gt}"
    - "find: {access} {walk:cmp}"
    - "find: we want it to ourselves, no [staff=no warden]"
    - "find: no more than {bunks:le}, i hate snorers"
    - "find: we set off at 6 from {valley}, what's up there"
    - "find: {access} or {access}, under {walk:lt}"
    - "find: a hike of {walk:ge} to {walk:le}"
    - "find: [manned=yes warden] and higher than {alt:gt}"
    - "then find: just in {valley}"
    - "then find: [height=drop alt] makes no odds"
    - "then find: {access:also} is doable too"
    - "then find: leave out the {access:ne} ones"
    - "then find: needn't be {valley:drop}"
    - "then find: with a [host on site=yes warden]"
    - "then find: less than {walk:lt} up"
    - "then replace: weather's turned, {valley} instead"
    - "then replace: {access}, not {access:drop}"
    - "then replace: switch {valley:drop} for {valley}"
    - "best: which is [quickest to reach=low walk]"
    - "best: the [loftiest=high alt] in {valley}"
    - "best: which [sleeps most=high bunks]"
    - "best: the [longest slog=high walk]"
    - "best: which sits [further down=low alt], {name} or {name}"
    - "best: which has [fewer beds=low bunks], {name} or {name}"
    - "best: light's fading, [shortest climb=low walk] from {valley}"
    - "best: [most elevated=high alt] [staffed=yes warden] hut"
    - "then best: which would we [get to first=low walk]"
    - "then best: the [roomiest=high bunks] of those"
    - "then best: which is [highest up=high alt]"
    - "ask: how long does it [take to reach=ask walk] {name}"
    - "ask: what [height=ask alt] is {name} at"
    - "ask: how many does {name} [sleep=ask bunks]"
    - "ask: how [hairy=ask access] is the route to {name}"
    - "ask: which [valley=ask valley] do i start from for {name}"
    - "ask: we'll be late, [number=ask phone] for {name}"
    - "ask: {name} [elevation=ask alt] and [hike time=ask walk]"
    - "ask: how many [hours=ask walk] up to {name}"
    - "then ask: how [difficult=ask access] is it"
    - "then ask: how far [above sea level=ask alt] is that"
    - "then ask: how long's the [trek=ask walk] to {nth}"
    - "then ask: how many [mattresses=ask bunks] there"
    - "then ask: how do i [call=ask phone] them"
    - "then ask: what [region=ask valley] is it in"
    - "then ask: [capacity=ask bunks] of {nth}"
    - "check: is [anyone looking after=yes warden] {name}"
    - "check: is the way to {name} {access}"
    - "check: is {name} above {alt:gt}"
    - "check: can we make {name} in under {walk:lt}"
    - "then check: is it [unattended=no warden]"
    - "then check: is {nth} in {valley}"
    - "count: how many huts over {alt:gt}"
    - "count: how many in {valley} are [staffed=yes warden]"
    - "then count: how many of them are {access}"
    - "average: average [ascent time=ask walk] in {valley}"
    - "sum: how many [beds=ask bunks] in {valley} altogether"
    - "describe: what should i know about {name}"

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
      values: ["Tent=tents=canvas", "Caravan=caravans=trailer", "Motorhome=rv=campervan=camper", "Yurt=glamping=yurts"]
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
      values: ["guesthouse=guest house=guesthouses", "hotel=hotels", "bed and breakfast=b&b=bnb", "pub with rooms=tavern=coaching house"]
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

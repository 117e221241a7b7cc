- names: ["car_parks", "parking_lots", "ParkingFacilities"]
  nouns: ["car park/car parks", "parking lot/parking lots", "place to park/places to park", "garage/garages"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["car_park", "Facility", "lotName"]
      called: ["name"]
      values: ["Lot 7", "Grand Arcade", "Station West", "Station East", "Corn Street Multi-Storey", "P3", "Cattle Market", "Quayside", "Civic Garage", "The Maltings", "Park & Ride North", "Gasworks Yard", "Level 5 Plaza", "Friary", "Bell Lane"]
    type:
      kind: category
      headers: ["structure", "Lot Type", "facility_type"]
      called: ["type", "layout"]
      values: ["Multi-storey=multistory=parking deck", "Underground=basement=below ground", "Surface=open air=ground level", "On-street=kerbside=roadside"]
      ask: ["what [sort of parking] is {it}"]
      before: ["{v}"]
      after: ["that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [kinds of parking] are there"]
      reply: adjective
    rate:
      kind: number
      headers: ["hourly_rate", "Tariff/hr", "pricePerHour"]
      called: ["hourly rate", "tariff", "price"]
      range: [0.5, 7]
      decimals: 2
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} pounds"]
      ask: ["[how much] an hour is {it}", "what do i [feed the meter] at {it}"]
      after: ["(at|charging) {cmp} an hour"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/dearer/dearest"]
    free:
      kind: number
      headers: ["spaces_free", "Vacant", "availBays"]
      called: ["free spaces", "vacancies"]
      range: [0, 420]
      amounts: ["{} spaces", "{} bays", "{} spots"]
      ask: ["how much [room] is left at {it}", "how [full] is {it}"]
      after: ["with {cmp} empty"]
      low: ["full/fuller/fullest"]
      high: ["empty/emptier/emptiest"]
      reply: count
    height:
      kind: number
      headers: ["max_height_m", "Clearance (m)", "headroom"]
      called: ["height limit", "clearance"]
      range: [1.8, 4]
      decimals: 1
      amounts: ["{} metres", "{}m"]
      ask: ["how [tall] a van fits in {it}", "how low is the [barrier] at {it}"]
      after: ["that fit a van of {v:ge}", "with headroom {cmp}"]
      check: ["will {v:ge} fit under the barrier at {it}"]
      most: ["[takes the tallest vehicles]"]
    dist:
      kind: number
      headers: ["distance", "Walk (m)", "dist_m"]
      called: ["distance", "walk"]
      range: [50, 2000]
      amounts: ["{} metres", "{} m"]
      ask: ["how [far] is {it}"]
      after: ["{cmp} away", "within {v:le}"]
      low: ["near/nearer/nearest"]
      high: ["far/further/furthest"]
    ev:
      kind: flag
      headers: ["ev_charging", "EV Points", "hasChargers"]
      called: ["ev charging", "chargers"]
      after: ["where i can [charge the car]", "with [plugs for electric cars]"]
      without: ["without [chargers]"]
      check: ["can i [top up my battery] at {it}"]
    shuts:
      kind: time
      headers: ["closes", "barrier_down", "Open Until"]
      called: ["closing time"]
      ask: ["by when must i [get my car out] of {it}"]
      after: ["open past {v:gt}", "closing {cmp}"]
      most: ["[closes last]"]
    postcode:
      kind: detail
      headers: ["postcode", "Sat Nav", "pc"]
      called: ["postcode"]
      values: "$postcodes"
      ask: ["what do i [type in the satnav] for {it}"]
  says:
    - "find: been circling for ages, anywhere with more than {free:gt}"
    - "find: roof box makes us {height:ge} tall"
    - "find: show ends at {shuts:ge} so it must be open till then"
    - "find: battery's low, need to [plug in=yes ev] within {dist:le}"
    - "find: {type:ne} ones creep me out, what else"
    - "best: where am i [most likely to get a spot=high free]"
    - "best: [nearest=low dist] place to dump the car"
    - "ask: {name} [per hour=ask rate]?"
    - "ask: what's the [headroom=ask height] at {name} and when's it [shut=ask shuts]"
    - "check: can a tesla [charge=yes ev] at {name}"
    - "sum: how many [empty bays=ask free] across town right now"
    - "average: what's parking [cost=ask rate] round here generally"
- names: ["petrol_stations", "gas_stations", "fuel_prices"]
  nouns: ["petrol station/petrol stations", "gas station/gas stations", "station/stations", "place to fill up/places to fill up"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["station", "Forecourt", "site_nm"]
      called: ["name"]
      values: ["Junction 14 Services", "Hilltop Fuels", "Ray's", "Bypass North", "Bypass South", "Quick Stop 22", "Four Winds Garage", "Pump & Go", "Meadowhead", "Airport Road", "A40 Truckstop", "Last Chance Gas", "Crossways", "Millpond Filling Station", "Oasis"]
    brand:
      kind: category
      headers: ["brand", "Operator", "chain"]
      called: ["brand", "chain"]
      values: ["Petrona", "Redline=red line", "Gulfstar", "Octa", "Independent=unbranded=indie"]
      ask: ["[who runs] {it}", "what [chain] is {it} part of"]
      before: ["{v}"]
      after: ["run by {v}", "that aren't {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["which [chains] are around"]
      reply: adjective
    petrol:
      kind: number
      headers: ["unleaded", "E10 (p/l)", "petrol_ppl"]
      called: ["petrol price", "unleaded price", "gas price"]
      range: [128, 179]
      amounts: ["{}p", "{} pence"]
      ask: ["how much is [(petrol|unleaded|gas)] at {it}"]
      after: ["with (petrol|unleaded) {cmp}"]
      least: ["has the [cheapest petrol]", "has the [cheapest gas]"]
      most: ["has the [dearest unleaded]"]
    diesel:
      kind: number
      headers: ["diesel", "B7 (p/l)", "dieselPrice"]
      called: ["diesel price", "diesel"]
      range: [135, 189]
      amounts: ["{}p", "{} pence"]
      ask: ["what's [diesel] going for at {it}"]
      after: ["selling diesel {cmp}"]
      least: ["has the [cheapest diesel]"]
      most: ["[charges most for diesel]"]
    dist:
      kind: number
      headers: ["distance", "miles_away", "Dist (mi)"]
      called: ["distance"]
      range: [0.2, 25]
      decimals: 1
      amounts: ["{} miles", "{} mi"]
      ask: ["how [far] to {it}", "how many [miles] till {it}"]
      after: ["within {v:le}", "{cmp} down the road"]
      check: ["is {it} within {v:le}"]
      low: ["near/nearer/nearest", "close/closer/closest"]
      high: ["far/farther/farthest"]
    traffic:
      kind: category
      headers: ["traffic_info", "Traffic", "roadStatus"]
      called: ["traffic", "road conditions"]
      values: ["no traffic=clear roads=a clear run", "moderate traffic=some traffic=a bit of traffic", "heavy traffic=jams=congestion", "roadworks=road work=construction"]
      ask: ["how are the [roads] on the way to {it}"]
      after: ["with {v} on the way", "avoiding {v:ne}"]
      check: ["is there {v} on the way to {it}"]
      reply: label
    allnight:
      kind: flag
      headers: ["open_24h", "24hr", "is24Hours"]
      called: ["24 hour opening"]
      before: ["[24 hour]", "[all night]"]
      after: ["that [never close]"]
      without: ["that [shut overnight]"]
      check: ["is {it} open [round the clock]"]
    wash:
      kind: flag
      headers: ["car_wash", "Carwash", "jetWash"]
      called: ["car wash"]
      after: ["where i can [clean the car]", "with a [jet wash]"]
      without: ["with no [car wash]"]
      check: ["can i get the [car washed] at {it}"]
    address:
      kind: detail
      headers: ["address", "Road", "siteAddress"]
      called: ["address"]
      values: "$addresses"
      ask: ["[where] is {it} exactly", "give me [directions] to {it}"]
  says:
    - "find: running on fumes, got about {dist:le} left in the tank"
    - "find: my fuel card only works at {brand}"
    - "find: it'll be the middle of the night so [always open=yes allnight]"
    - "find: diesel under {diesel:lt} and keep me out of {traffic:ne}"
    - "find: car is filthy, fuel plus a [wash=yes wash]"
    - "best: take me to the [closest=low dist] {brand}"
    - "best: who's got the [cheapest unleaded=low petrol]"
    - "best: [address=ask address] of the [nearest=low dist] one"
    - "ask: {name}, [how far=ask dist] and how's the [traffic=ask traffic]"
    - "check: does {name} [stay open all night=yes allnight]"
    - "average: what's [diesel=ask diesel] averaging at {brand}"
    - "count: how many within {dist:le} of me"
- names: ["gyms", "fitness_centres", "health_clubs"]
  nouns: ["gym/gyms", "fitness club/fitness clubs", "place to work out/places to work out"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["gym", "Club Name", "centre_name"]
      called: ["name"]
      values: ["Iron Yard", "Pulse 24", "The Boxing Shed", "Flex", "Summit Climbing", "Core Studio", "Core Studio East", "Eastside Leisure Centre", "Barbell & Co", "Form", "Unit 9 Fitness", "Big Al's", "Lotus Loft", "Sweatbox", "Momentum"]
    focus:
      kind: category
      headers: ["speciality", "Gym Type", "focus_area"]
      called: ["speciality", "focus"]
      values: ["Weights=lifting=strength training=bodybuilding", "Boxing=sparring=fight training", "Yoga=stretching", "Climbing=bouldering", "Cardio=treadmills=spinning"]
      ask: ["what do people [train] at {it}"]
      before: ["{v}"]
      after: ["(for|geared to|big on) {v}"]
      check: ["is {it} good for {v}"]
      list: ["what [kinds of workout] can i do"]
      reply: for
    area:
      kind: category
      headers: ["suburb", "Locality", "nbhd"]
      called: ["suburb", "area"]
      values: ["Northcote", "Docklands=the docks", "Fairview", "Kings Park", "Midtown"]
      ask: ["[where] is {it} based"]
      after: ["(in|near|handy for) {v}"]
      check: ["is {it} in {v}"]
      list: ["which [suburbs] have one"]
      reply: in
    fee:
      kind: number
      headers: ["monthly_fee", "Membership ($/mo)", "duesPerMonth"]
      called: ["monthly fee", "membership", "dues"]
      range: [12, 160]
      amounts: ["${}", "{} dollars", "{} bucks"]
      ask: ["[how much] a month is {it}", "what's it [cost] to belong to {it}"]
      after: ["for {cmp} a month"]
      check: ["is {it} {cmp} a month"]
      low: ["cheap/cheaper/cheapest"]
      high: ["exclusive/pricier/priciest"]
    opens:
      kind: time
      headers: ["opens_at", "Doors Open", "openTime"]
      called: ["opening time"]
      ask: ["how [early] can i train at {it}"]
      after: ["open by {v:le}", "opening {cmp}"]
      check: ["does {it} open {cmp}"]
      least: ["[opens earliest]"]
    closes:
      kind: time
      headers: ["closes_at", "Doors Close", "closeTime"]
      called: ["closing time"]
      ask: ["how [late] can i train at {it}"]
      after: ["open until {v:ge}", "closing {cmp}"]
      most: ["[stays open latest]"]
    pool:
      kind: flag
      headers: ["pool", "has_pool", "Swimming"]
      called: ["pool"]
      after: ["where i can [(swim|do laps)]"]
      without: ["without a [pool]"]
      check: ["can i [go for a swim] at {it}"]
    contract:
      kind: flag
      headers: ["contract", "min_term_required", "LockIn"]
      called: ["contract", "minimum term"]
      after: ["with a [fixed term]"]
      without: ["where i can [cancel any time]", "with no [tie-in]", "that are [pay as you go]"]
      check: ["am i [tied in] at {it}", "does {it} make you [sign up for a year]"]
    phone:
      kind: detail
      headers: ["phone", "Ph", "contact_tel"]
      called: ["phone number"]
      values: "$phones"
      ask: ["how do i [call] {it}"]
  says:
    - "find: new year new me, somewhere in {area} under {fee:lt}"
    - "find: i train before my shift so doors open by {opens:le}"
    - "find: i'll probably quit so [no commitment=no contract]"
    - "find: want to get into {focus}, and a [swim=yes pool] after"
    - "find: forget the [pool=drop pool], just {area}"
    - "best: [lowest dues=low fee] for {focus}"
    - "best: does {name} or {name} [close later=high closes]"
    - "ask: what [hours from=ask opens] and [until=ask closes] at {name}"
    - "ask: need to [phone=ask phone] {name} to cancel"
    - "check: does {name} [lock you in=yes contract]"
    - "average: normal [monthly price=ask fee] in {area}"
    - "count: how many {focus} places are there to choose from"
- names: ["salons", "hairdressers", "barbers_and_salons"]
  nouns: ["salon/salons", "hairdresser/hairdressers", "stylist/stylists"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["stylist_name", "Salon", "businessName"]
      called: ["name"]
      values: ["Curl Up", "Shear Luck", "Studio 54 Hair", "Bella's", "The Fade Room", "Mane Street", "Tangles", "Razor & Comb", "Polished", "Chair No. 3", "Hair by Noor", "Hair by Dmitri", "Velvet Nails", "Fringe", "Golden Scissors"]
    service:
      kind: category
      headers: ["main_service", "Specialty", "svcType"]
      called: ["specialty", "service"]
      values: ["Haircut=trim=cut=haircuts", "Colouring=dye job=highlights=coloring", "Nails=manicure=pedicure", "Shave=beard trim=hot towel shave", "Braids=braiding=cornrows", "Blow-dry=blowout"]
      ask: ["what is {it} [known for]", "what does {it} [specialise in]"]
      after: ["(for|that do|good at) (a|) {v}"]
      check: ["can i get (a|) {v} at {it}"]
      list: ["what [treatments] can i have done"]
      reply: for
    city:
      kind: category
      headers: ["city", "Town", "city_name"]
      called: ["city", "town"]
      values: "$cities"
      ask: ["what [town] is {it} in"]
      after: ["(in|around|based in) {v}"]
      check: ["is {it} in {v}"]
      list: ["which [towns] are listed"]
      reply: in
    price:
      kind: number
      headers: ["from_price", "Starting At", "basePrice"]
      called: ["price", "starting price"]
      range: [10, 140]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["what does {it} [charge]", "[how much] will i be out at {it}"]
      after: ["charging {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["expensive/more expensive/most expensive"]
    rating:
      kind: number
      headers: ["average_rating", "Reviews", "avgStars"]
      called: ["rating", "reviews"]
      range: [2.5, 5]
      decimals: 1
      amounts: ["{} stars"]
      ask: ["how do [customers rate] {it}", "is {it} [well liked]"]
      after: ["rated {cmp}"]
      check: ["is {it} rated {cmp}"]
      low: ["poorly rated/worse/worst"]
      high: ["good/better/best", "well reviewed/better reviewed/best reviewed"]
    unisex:
      kind: flag
      headers: ["is_unisex", "Unisex", "allGenders"]
      called: ["unisex"]
      before: ["[unisex]"]
      after: ["that do [both men and women]"]
      without: ["that aren't [unisex]"]
      check: ["does {it} take [men and women]"]
    walkin:
      kind: flag
      headers: ["walk_ins", "Walk-ins OK", "noApptNeeded"]
      called: ["walk-ins"]
      before: ["[walk-in]"]
      after: ["where i can [just turn up]"]
      without: ["that are [appointment only]"]
      check: ["can i [drop in] at {it}"]
    next:
      kind: date
      headers: ["next_slot", "First Available", "nextApptDate"]
      called: ["next slot", "availability"]
      ask: ["how soon can {it} [fit me in]"]
      after: ["with an opening {cmp}", "that can see me by {v:le}"]
      least: ["can [see me soonest]"]
    phone:
      kind: detail
      headers: ["phone_number", "Tel.", "mobile"]
      called: ["phone number", "number"]
      values: "$phones"
      ask: ["how do i [reach] {it}"]
    address:
      kind: detail
      headers: ["street_address", "Address", "addr"]
      called: ["address"]
      values: "$addresses"
      ask: ["[where] is {it} located"]
  says:
    - "find: i look like a scarecrow, need a {service} in {city}"
    - "find: interview coming, has to be before {next:lt}"
    - "find: can't plan ahead, somewhere i can [wander in=yes walkin]"
    - "find: me and my boyfriend both need doing so [unisex=yes unisex], {rating:ge} or better"
    - "find: i want make {service}, not more than {price:le}"
    - "best: who's the [best=high rating] in {city} for {service}"
    - "best: who can [squeeze me in first=low next]"
    - "ask: what's {name}'s [number=ask phone] and [rating=ask rating]"
    - "ask: [when could=ask next] {name} do me"
    - "check: is {name} ok with [no appointment=yes walkin]"
    - "average: what's a fair [price=ask price] for {service}"
    - "values: what can i [get done=ask service] in {city}"
- names: ["pharmacies", "chemists", "drugstores"]
  nouns: ["pharmacy/pharmacies", "chemist/chemists", "drugstore/drugstores"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["pharmacy", "Trading Name", "dispensary_name"]
      called: ["name"]
      values: ["Green Cross", "Patel's Chemist", "Wellway", "Market Pharmacy", "Night & Day Drugs", "MediStop 24", "Hollis and Daughter", "Corner Apothecary", "Wellway Express", "St Luke's Dispensary", "Rx 101", "Farmacia Sol", "Bridge End", "CarePoint", "Okafor's"]
    area:
      kind: category
      headers: ["district", "Locality", "catchment"]
      called: ["district", "area"]
      values: ["high street=main street", "retail park=shopping centre=mall", "hospital quarter=hospital", "old town", "station area=station"]
      ask: ["[whereabouts] is {it}"]
      after: ["(by|near|around) the {v}"]
      check: ["is {it} near the {v}"]
      list: ["[where] are there {rows}"]
      reply: in the
    service:
      kind: category
      headers: ["extra_service", "Clinic", "enhancedSvc"]
      called: ["service", "clinic"]
      values: ["Flu Jab=flu shot=flu vaccine", "Travel Vaccines=holiday jabs=travel shots", "Blood Pressure=bp check", "Stop Smoking=quitting smoking", "Hearing Test=ear check"]
      ask: ["what [else] does {it} offer"]
      after: ["(doing|that offer|for) (a|) {v}"]
      check: ["does {it} do (a|) {v}"]
      list: ["what [extras] do they offer"]
      reply: for
    opens:
      kind: time
      headers: ["open", "opening_hr", "Opens"]
      called: ["opening time"]
      ask: ["when does {it} [open up] in the morning"]
      after: ["open by {v:le}", "opening {cmp}"]
      least: ["[opens first]"]
    closes:
      kind: time
      headers: ["close", "closing_hr", "Shuts"]
      called: ["closing time"]
      ask: ["when does {it} [(close|pull the shutters down)]"]
      after: ["still serving after {v:gt}", "closing {cmp}"]
      check: ["is {it} open past {v:gt}"]
      most: ["is [open latest]"]
      least: ["[shuts soonest]"]
    wait:
      kind: number
      headers: ["avg_wait_min", "Wait (mins)", "queueTime"]
      called: ["waiting time", "queue"]
      range: [2, 45]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long will i be [(queuing|standing in line)] at {it}"]
      after: ["with a queue of {cmp}"]
      low: ["quick/quicker/quickest"]
      high: ["slow/slower/slowest"]
      least: ["has the [shortest line]"]
    dist:
      kind: number
      headers: ["km", "Distance (km)", "distFromYou"]
      called: ["distance"]
      range: [0.1, 12]
      decimals: 1
      amounts: ["{} km", "{}k"]
      ask: ["how [far] off is {it}"]
      after: ["no more than {v:le} away", "{cmp} from me"]
      low: ["near/nearer/nearest"]
      high: ["distant/further/furthest"]
    delivers:
      kind: flag
      headers: ["delivery", "home_deliv", "Delivers"]
      called: ["delivery"]
      after: ["that [bring it to your door]", "that [deliver]"]
      without: ["that are [collection only]"]
      check: ["will {it} [drop my prescription round]"]
    sunday:
      kind: flag
      headers: ["open_sun", "Sunday Opening", "sunOpen"]
      called: ["sunday opening"]
      after: ["open on [sundays]"]
      without: ["[shut on sunday]"]
      check: ["can i go to {it} on a [sunday]"]
    phone:
      kind: detail
      headers: ["phone", "TelNo", "counter_phone"]
      called: ["phone number"]
      values: "$phones"
      ask: ["how can i [speak to] someone at {it}"]
  says:
    - "find: baby has a fever, who's open after {closes:gt}"
    - "find: i'm housebound so they'd have to [bring it round=yes delivers]"
    - "find: due my {service}, near the {area} if poss"
    - "find: chemist [sunday=yes sunday] within {dist:le}"
    - "find: only got a short break, can't queue more than {wait:le}"
    - "best: [closest=low dist] one, quick"
    - "best: would i be [served faster=low wait] at {name} or {name}"
    - "ask: want to [ring=ask phone] {name} to see if my tablets are in"
    - "ask: {name} open [till when=ask closes]"
    - "check: excuse me, {name} is making [home delivery=yes delivers]?"
    - "count: how many open on a [sunday=yes sunday]"
    - "average: how long's the [wait=ask wait] as a rule"
- names: ["bars_and_cafes", "pubs", "drinking_spots"]
  nouns: ["bar/bars", "cafe/cafes", "place for a drink/places for a drink", "hangout/hangouts"]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: ["venue", "Bar Name", "premises"]
      called: ["name"]
      values: ["The Crooked Billet", "Bean There", "Bar 33", "Nightjar", "Hop & Anchor", "Cafe Luna", "Luna Rooftop", "Grind", "The Wine Cellar", "O'Malley's", "Room 101", "Third Wave", "Velvet", "The Tap Room", "Zinc"]
    drink:
      kind: category
      headers: ["known_for", "Speciality", "drinkType"]
      called: ["speciality", "drink"]
      values: ["Coffee=espresso=flat white=latte", "Beer=pint=ale=craft beers", "Cocktails=cocktail=martini", "Wine=glass of red=wines", "Whisky=whiskey=scotch", "Juice=smoothies"]
      ask: ["what should i [order] at {it}", "what does {it} [pour]"]
      before: ["{v}"]
      after: ["(for|serving|that do) (a|) {v}"]
      check: ["is {it} a {v} place"]
      list: ["what is there to [drink]"]
      reply: for
    vibe:
      kind: category
      headers: ["atmosphere", "Vibe", "ambience"]
      called: ["atmosphere", "vibe", "mood"]
      values: ["Cosy=cozy=snug=homely", "Lively=buzzing=rowdy=loud", "Quiet=peaceful=chilled=calm", "Trendy=hip=cool", "Smart=classy=swanky"]
      ask: ["what's it [like inside] {it}", "what's the [feel] of {it}"]
      before: ["{v}"]
      after: ["that feel {v}", "that aren't too {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [moods] can i choose from"]
      reply: adjective
    price:
      kind: number
      headers: ["avg_drink", "Typical Drink (€)", "drinkPrice"]
      called: ["drink price", "price"]
      range: [2, 18]
      decimals: 2
      amounts: ["€{}", "{} euros"]
      ask: ["[how much] is a drink at {it}"]
      after: ["with drinks {cmp}"]
      low: ["cheap/cheaper/cheapest"]
      high: ["pricey/pricier/priciest"]
    last:
      kind: time
      headers: ["last_orders", "Last Call", "servesUntil"]
      called: ["last orders", "closing time"]
      ask: ["when does {it} [stop serving]", "when is [chucking out time] at {it}"]
      after: ["serving past {v:gt}", "that stop serving {cmp}"]
      check: ["does {it} serve past {v:gt}"]
      most: ["[keeps serving latest]"]
    walk:
      kind: number
      headers: ["walk_mins", "Walk (min)", "minsOnFoot"]
      called: ["walking time", "walk"]
      range: [1, 35]
      amounts: ["{} minutes", "{} min"]
      ask: ["how [far] on foot is {it}"]
      after: ["{cmp} away on foot", "within a {v:le} stroll"]
      low: ["close/closer/closest"]
      high: ["far/further/furthest"]
    music:
      kind: flag
      headers: ["live_music", "Live Music", "hasBands"]
      called: ["live music"]
      after: ["with a [band] on", "that put on [gigs]"]
      without: ["with no [band] playing"]
      check: ["does anyone [play live] at {it}"]
    laptop:
      kind: flag
      headers: ["laptop_friendly", "Laptops OK", "workFriendly"]
      called: ["laptop friendly"]
      after: ["where i can [get some work done]"]
      without: ["that [ban laptops]"]
      check: ["can i [sit and work] at {it}"]
    address:
      kind: detail
      headers: ["address", "Street", "loc"]
      called: ["address"]
      values: "$addresses"
      ask: ["[where] do i tell people to find {it}"]
  says:
    - "find: gasping for a {drink}, {walk:le} walk tops"
    - "find: first date, somewhere {vibe} with [no band=no music] so we can talk"
    - "find: deadline today, need {drink} and a table for my [laptop=yes laptop]"
    - "find: night's still young, who serves after {last:gt}"
    - "find: anywhere that's not {vibe:ne}"
    - "best: [cheapest round=low price] nearby"
    - "best: {name} or {name}, which is [less of a walk=low walk]"
    - "ask: [last call=ask last] at {name}"
    - "ask: never been to {name}, what's the [vibe=ask vibe] and is it [dear=ask price]"
    - "check: they have [bands=yes music] at {name} don't they"
    - "count: how many {vibe} spots do {drink}"
    - "values: what can i [drink=ask drink] at the {vibe} places"

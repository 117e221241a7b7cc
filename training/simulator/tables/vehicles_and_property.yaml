- names: [used_cars, forecourt, car_listings]
  nouns: [car/cars, vehicle/vehicles, motor/motors, ride/rides]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Vehicle, model, car_name]
      called: [model, name]
      values: [Corsica 1.2, Corsica Sport, Ranger X5, Vento, Astral Estate, City Car Up, "320d Touring", Mirage GT, Pico, Terrano 4x4, Lumina SE,
        Astral Hatch, Voyager 7, Kestrel, MX Roadster]
    body:
      kind: category
      headers: [body_style, Body, bodyType]
      called: [body style, shape]
      values: [Hatchback=hatch=runabout, Sedan=saloon=four door, SUV=crossover=jeep=suvs, Wagon=estate=station wagon, Convertible=soft top=cabrio,
        Minivan=people carrier=mpv]
      ask: ["what [shape] is {it}"]
      before: ["{v}"]
      after: ["in {v} form", "but no {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [shapes] are on the lot"]
      reply: label
    fuel:
      kind: category
      headers: [Fuel, fuel_type, powertrain]
      called: [fuel]
      values: [Petrol=gas=gasoline=unleaded, Diesel=derv, Electric=ev=battery, Hybrid=part electric, LPG=autogas]
      ask: ["what do i [fill] {it} with", "what does {it} [run on]"]
      before: ["{v}"]
      after: ["running on {v}", "that don't take {v:ne}"]
      check: ["does {it} take {v}"]
      list: ["what do they [run on]"]
      reply: adjective
    auto:
      kind: flag
      headers: [automatic, Auto Gearbox, isAuto]
      called: [automatic gearbox]
      before: ["[automatic]"]
      after: ["that [change gear themselves]", "with [no clutch]"]
      without: ["with a [stick shift]", "that are [manual]"]
      check: ["is {it} an [auto]"]
    miles:
      kind: number
      headers: [odometer, Mileage, miles_driven]
      called: [mileage, odometer]
      range: [500, 190000]
      amounts: ["{} miles", "{} mi"]
      ask: ["what's {it} got [on the clock]", "how [far has] {it} been driven"]
      after: ["with {cmp} on the clock", "that have done {cmp}"]
      check: ["has {it} done {cmp}"]
      least: ["has been [driven least]"]
      most: ["has [done the most miles]"]
    mpg:
      kind: number
      headers: [MPG, fuel_economy, combinedMpg]
      called: [fuel economy, mpg]
      range: [18, 75]
      amounts: ["{} mpg", "{} to the gallon"]
      ask: ["how [thirsty] is {it}"]
      after: ["that (do|get) {cmp}"]
      low: [thirsty/thirstier/thirstiest]
      high: [economical/more economical/most economical]
      least: ["[guzzles the most]"]
    owners:
      kind: number
      headers: [prev_owners, Keepers, numOwners]
      called: [previous owners]
      range: [1, 7]
      amounts: ["{} owners", "{} keepers"]
      ask: ["how many people have [had] {it}"]
      after: ["with {cmp}"]
      least: ["has [changed hands least]"]
      reply: count
    price:
      kind: number
      headers: [asking, Price, selling_price]
      called: [price]
      range: [900, 48000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["what's [on the windscreen] of {it}", "[how much] for {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    reg:
      kind: date
      headers: [first_registered, Reg Date, regDt]
      called: [registration date, age]
      ask: ["how [old] is {it}", "when did {it} first [hit the road]"]
      after: ["registered {cmp}"]
      low: [old/older/oldest]
      high: [young/younger/youngest, new/newer/newest]
    plate:
      kind: detail
      headers: [VRM, Plate, licence_no]
      called: [number plate, licence plate]
      values: "@@## @@@"
      ask: ["what's the [plate] on {it}"]
  says:
    - "find: daughter just passed her test, {body} under {price:lt}"
    - "find: i [never learned gears=yes auto], and {fuel} ideally"
    - "find: {fuel} {body} max {miles:le}"
    - "find: clean air zone so no {fuel:ne}"
    - "find: i want car registered after {reg:gt} with [hand gear=no auto]"
    - "best: long commute, what [sips the least fuel=high mpg]"
    - "best: which has [had the easier life mileage wise=low miles], {name} or {name}"
    - "ask: getting an insurance quote, [plate=ask plate] for {name}?"
    - "ask: {name} [miles=ask miles] [owners=ask owners]"
    - "check: {name} is a {fuel}, correct?"
    - "count: got many {body} in? how many"
    - "sum: what's all the {fuel} stock [worth=ask price]"
- names: [bikes, cycle_shop, bicycles]
  nouns: [bike/bikes, bicycle/bicycles, cycle/cycles]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Bike, model_name, frameset]
      called: [name]
      values: [Sprint 105, Sprint Carbon, Mudlark, Town Bike 3, Foldo, Ridgeway 29, Amsterdam, Volt E7, Grit GRX, Little Ripper 20, Cargo Mule,
        Ridgeway Trail, Swift, Tourer 520, Fixie One]
    type:
      kind: category
      headers: [discipline, Bike Type, cat]
      called: [type, style]
      values: [Road=racer=racing=tarmac, Mountain=mtb=off road=trails, Hybrid=commuter=commuting, Folding=foldable=fold up, Gravel=cyclocross,
        Cargo=hauling=load carrying]
      ask: ["what [riding] is {it} for"]
      before: ["{v}"]
      after: ["for {v}", "that aren't {v:ne}"]
      check: ["is {it} a {v} bike"]
      list: ["what [styles] do you sell"]
      reply: adjective
    frame:
      kind: category
      headers: [frame_material, Frame, tubing]
      called: [frame, material]
      values: [Aluminium=alloy=aluminum, Carbon=carbon fibre=composite, Steel=chromoly, Titanium=ti]
      ask: ["what's {it} [welded from]"]
      before: ["{v}"]
      after: ["with a {v} frame"]
      check: ["is {it} {v}"]
      list: ["what are they [made of]"]
      reply: made of
    gears:
      kind: number
      headers: [speeds, Gears, drivetrain_spd]
      called: [gears, speeds]
      range: [1, 30]
      amounts: ["{} gears", "{} speed"]
      ask: ["how many [ratios] has {it} got"]
      before: ["{v}"]
      after: ["with {cmp}"]
      most: ["has the [most gears]"]
      least: ["has the [fewest speeds]"]
      reply: count
    kg:
      kind: number
      headers: [weight, "Wt. (kg)", bikeKg]
      called: [weight]
      range: [6.5, 34]
      decimals: 1
      amounts: ["{} kg", "{} kilos"]
      ask: ["how hard is {it} to [lift]"]
      after: ["tipping the scales at {cmp}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
    ebike:
      kind: flag
      headers: [e_assist, Electric, hasMotor]
      called: [electric assist, motor]
      before: ["[electric]", "[pedal assist]"]
      after: ["that [help on hills]", "with a [motor]"]
      without: ["that are [leg power only]", "with [no motor]"]
      check: ["is {it} an [ebike]"]
    price:
      kind: number
      headers: [SRP, price, Price EUR]
      called: [price]
      range: [150, 7500]
      amounts: ["€{}", "{} euros"]
      ask: ["[how much] to ride {it} home"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    branch:
      kind: category
      headers: [in_store_at, Branch, shop]
      called: [branch, shop]
      values: "$cities"
      ask: ["[where] can i test ride {it}"]
      after: ["(at|in) the {v} shop", "on display in {v}"]
      check: ["is {it} in {v}"]
      list: ["[where] are your shops"]
      reply: in
  says:
    - "find: don't want to arrive sweaty, [with a motor=yes ebike] up to {price:le}"
    - "find: third floor, no lift. under {kg:lt}"
    - "find: {frame} {type} in {branch}"
    - "find: it's hilly here so {gears:ge}"
    - "find: bicycle for {type} please, [normal not electric=no ebike]"
    - "best: [featheriest=low kg] {type} you stock"
    - "best: [better on price=low price]: {name} or {name}"
    - "ask: i'd like a go on {name}, [which shop=ask branch]"
    - "ask: what does {name} [come in at on the scales=ask kg]"
    - "check: does {name} [give you a push=yes ebike]"
    - "count: how many {type} bikes has {branch} got"
    - "average: what's a {frame} bike [cost=ask price] as a rule"
- names: [van_hire, rental_fleet, hire_vehicles]
  nouns: [rental/rentals, vehicle/vehicles, hire/hires]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [vehicle, Fleet Name, unit]
      called: [name]
      values: [Mover 350, Mover LWB, Nipper, Big Van Luton, Shuttle 9, Wanderer, Tipper T2, Chill Box, Crew Cab 5, Shuttle 17, Dropside, Metro e-Cargo,
        Wanderer Plus, Hauler 7.5, Caddy Mini]
    class:
      kind: category
      headers: [vehicle_class, Group, acriss]
      called: [class, type]
      values: [Panel Van=transit=cargo van, Box Truck=luton=moving truck=lorry, Minibus=small bus=passenger van, Camper=motorhome=rv=campervan,
        Pickup=ute=flatbed]
      ask: ["what [sort of vehicle] is {it}"]
      before: ["{v}"]
      after: ["in the {v} group", "not the {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what can i [hire]"]
      reply: label
    depot:
      kind: category
      headers: [pickup_location, Depot, stn]
      called: [depot, pickup point]
      values: [Airport=terminal=arrivals, Central Station=train station=railway, Ring Road=bypass, Docks=port=ferry terminal,
        Retail Park=shopping centre=mall]
      ask: ["[where] do i collect {it}"]
      after: ["(from|at) the {v}"]
      check: ["can i get {it} at the {v}"]
      list: ["[where] can i pick up"]
      reply: at
    rate:
      kind: number
      headers: [daily_rate, Per Day, rate24h]
      called: [daily rate, price]
      range: [25, 240]
      amounts: ["£{}", "{} a day", "{} pounds"]
      ask: ["what's {it} [for a day]"]
      after: ["at {cmp}", "hiring for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    dep:
      kind: number
      headers: [deposit, Security Hold, bond]
      called: [deposit, bond]
      range: [50, 1500]
      amounts: ["£{}", "{} pounds"]
      ask: ["how much do you [hold on my card] for {it}"]
      after: ["with {cmp} down"]
      least: ["needs the [least up front]"]
    load:
      kind: number
      headers: [payload_kg, Max Load, payload]
      called: [payload, load]
      range: [300, 3000]
      amounts: ["{} kg", "{} kilos"]
      ask: ["how much can {it} [haul]"]
      after: ["that carry {cmp}"]
      check: ["could {it} take {v:ge}"]
      most: ["[carries the most]"]
    seats:
      kind: number
      headers: [seats, Pax, seat_cnt]
      called: [seats]
      range: [2, 17]
      amounts: ["{} seats", "{} people"]
      ask: ["how many can [ride in] {it}"]
      after: ["seating {cmp}"]
      most: ["[takes the most people]"]
      reply: count
    back:
      kind: time
      headers: [return_by, Drop-off Time, dueBack]
      called: [return time, drop off]
      ask: ["when do i have to [bring back] {it}"]
      after: ["due back {cmp}", "i can keep past {v:gt}"]
      check: ["is {it} due back {cmp}"]
      most: ["i can [keep latest]"]
      least: ["has to be [back earliest]"]
    unl:
      kind: flag
      headers: [unlimited_miles, Free Mileage, unlKm]
      called: [unlimited mileage]
      after: ["i can [drive as far as i like]", "with [no mileage cap]"]
      without: ["that [charge per mile]"]
      check: ["are the [miles included] on {it}"]
  says:
    - "find: moving flat saturday, {class} from the {depot}"
    - "find: stag do, {seats:ge}, and [no limit on miles=yes unl]"
    - "find: won't be done until late so return after {back:gt}"
    - "find: {class} {rate:le} per day"
    - "find: my card cannot block more than {dep:le} deposit"
    - "best: shifting paving slabs, what [takes the most weight=high load]"
    - "best: {name} or {name} for the [smaller deposit=low dep]"
    - "ask: what time's {name} [due in=ask back]"
    - "ask: {name}: [day rate=ask rate], [bond=ask dep]"
    - "check: is {name} waiting at the {depot}"
    - "count: how many at the {depot} seat {seats:ge}"
    - "values: [where=ask depot] do you keep a {class}"
- names: [homes_for_sale, property_listings, real_estate]
  nouns: [property/properties, home/homes, listing/listings, place/places]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [listing, Property, property_name]
      called: [name]
      values: [Rose Cottage, "14 Alder Close", The Granary, Flat 3B Quay House, Hillcrest, Orchard House, "221 Mill Lane", Skyline Penthouse,
        Two Chimneys, Rose Villa, Plot 9, The Old Forge, Seaview, "8 Canal Wharf", Larkfield Barn]
    type:
      kind: category
      headers: [property_type, Type, dwelling]
      called: [type]
      values: [Detached=standalone=single family, Semi-detached=semi=duplex, Terraced=row house=townhouse, Apartment=flat=condo,
        Bungalow=single storey=one level]
      ask: ["what [kind of building] is {it}"]
      before: ["{v}"]
      after: ["that are {v}", "just not a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [kinds of home] are listed"]
      reply: adjective
    town:
      kind: category
      headers: [City, locality, suburb]
      called: [town, location, area]
      values: "$cities"
      ask: ["[whereabouts] is {it}"]
      after: ["(in|around) {v}", "anywhere but {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["which [areas] do you cover"]
      reply: in
    beds:
      kind: number
      headers: [beds, Bedrooms, BR]
      called: [bedrooms]
      range: [1, 7]
      amounts: ["{} bed", "{} bedrooms", "{} br"]
      ask: ["how many [rooms to sleep in] does {it} have"]
      before: ["{v}"]
      after: ["with {cmp}"]
      check: ["has {it} got {cmp}"]
      most: ["has the [most bedrooms]"]
      reply: count
    area:
      kind: number
      headers: [sqft, Floor Area, livingArea]
      called: [floor area, square footage]
      range: [350, 4800]
      amounts: ["{} sq ft", "{} square feet"]
      ask: ["how [big] is {it} inside"]
      after: ["of {cmp}", "bigger than {v:gt}"]
      low: [poky/pokier/pokiest, small/smaller/smallest]
      high: [spacious/more spacious/most spacious, big/bigger/biggest]
    price:
      kind: number
      headers: [guide_price, Asking, listPrice]
      called: [asking price, price]
      range: [85000, 1400000]
      amounts: ["${}", "{} dollars"]
      ask: ["what's {it} [on the market for]"]
      after: ["on at {cmp}", "within a mortgage of {v:le}"]
      low: [affordable/more affordable/most affordable]
      high: [expensive/more expensive/most expensive]
    garden:
      kind: flag
      headers: [garden, Yard, has_outdoor]
      called: [garden, yard]
      after: ["with [outside space]", "with a [lawn]"]
      without: ["with [no yard]", "with [nothing to mow]"]
      check: ["is there a [backyard] at {it}"]
    agent:
      kind: category
      headers: [agent, Listed By, realtor]
      called: [agent, realtor]
      values: "$people"
      ask: ["[who's handling] {it}"]
      after: ["(marketed|handled) by {v}"]
      check: ["is {v} dealing with {it}"]
      list: ["[who] are the agents"]
      reply: by
    open:
      kind: date
      headers: [open_house, Viewing Day, nextViewing]
      called: [open house, viewing]
      ask: ["when can i [look round] {it}"]
      after: ["showing {cmp}"]
      least: ["i can [see soonest]"]
    about:
      kind: text
      headers: [particulars, Remarks, summary]
      called: [description, particulars]
      values: [needs renovation, period features, no chain, loft conversion, near schools, open plan, double garage, south facing, cul de sac,
        fireplace]
      ask: ["what does the [brochure] say on {it}"]
      after: ["(with|advertised as) {v}"]
  says:
    - "find: twins on the way, need {beds:ge} in {town}"
    - "find: bank will lend us {price:le}, dog needs [some grass=yes garden]"
    - "find: {beds} {type} {town}"
    - "find: we are family searching house with {about}"
    - "find: downsizing, under {area:lt} and not a {type:ne}"
    - "best: [most floor space=high area] for {price:le}"
    - "best: is {name} [going for less=low price] than {name}"
    - "ask: drove past {name}, [who do i speak to=ask agent] and when's the [viewing=ask open]"
    - "check: does {name} have [anywhere to grow veg=yes garden]"
    - "count: how many has {agent} got on the books"
    - "average: what do {type} homes [fetch=ask price] in {town}"
    - "values: [where=ask town] could i find a {type}"
- names: [flats_to_rent, lettings, apartments]
  nouns: [flat/flats, apartment/apartments, rental/rentals, unit/units]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [unit, Building, listing_title]
      called: [name]
      values: [Maple Court 2A, Maple Court 5C, The Loft, Parkside, Garden Flat, Union Wharf 12, Attic on Vine, Tower One, Bakery Mews, No. 40,
        Station House, Parkside Annex, Beacon, Studio 9, Old Print Works]
    hood:
      kind: category
      headers: [neighborhood, Area, zone]
      called: [neighbourhood, area]
      values: [University Quarter=campus=student area, Downtown=centre=inner city, Riverside=waterfront, West End=west side, Uptown=north end,
        Suburbs=burbs=outskirts]
      ask: ["what [part of town] is {it} in"]
      after: ["(in|near) the {v}", "well away from the {v:ne}"]
      check: ["is {it} by the {v}"]
      list: ["[where] have you got vacancies"]
      reply: in the
    rent:
      kind: number
      headers: [rent_pcm, Monthly Rent, rentPerMonth]
      called: [rent, price]
      range: [450, 4200]
      amounts: ["${}", "{} a month", "{} pcm"]
      ask: ["what's {it} [per month]", "what does the [landlord want] for {it}"]
      after: ["(at|letting for) {cmp}"]
      check: ["is {it} {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [steep/steeper/steepest]
    floor:
      kind: number
      headers: [floor, Level, storey]
      called: [floor, level]
      range: [0, 28]
      amounts: ["floor {}", "level {}"]
      ask: ["how [far up] is {it}"]
      after: ["on {v}", "no higher than {v:le}", "above {v:gt}"]
      low: [low/lower/lowest]
      high: [high/higher/highest]
      least: ["is [closest to the ground]"]
    walk:
      kind: number
      headers: [mins_to_metro, Walk to Station, transitMin]
      called: [walk to the station]
      range: [1, 35]
      amounts: ["{} minutes", "{} min"]
      ask: ["how far is {it} from the [train]"]
      after: ["{cmp} from the (tube|subway)"]
      least: ["is [handiest for the metro]"]
      most: ["is [furthest from transport]"]
    furn:
      kind: flag
      headers: [furnished, Furn., is_furnished]
      called: [furniture]
      before: ["[furnished]"]
      after: ["that come [with a bed and sofa]"]
      without: ["that are [unfurnished]", "that come [empty]"]
      check: ["is there [furniture] in {it}"]
    pets:
      kind: flag
      headers: [pets_ok, Pets Allowed, petFriendly]
      called: [pet policy]
      before: ["[pet friendly]"]
      after: ["that [take cats]", "where my [dog is welcome]"]
      without: ["that [ban animals]"]
      check: ["can i [bring my cat] to {it}"]
    from:
      kind: date
      headers: [available_from, Move-in, vacantDate]
      called: [move in date, availability]
      ask: ["when could i [get the keys] to {it}"]
      after: ["(free|vacant) {cmp}", "ready by {v:le}"]
      check: ["is {it} free by {v:le}"]
      least: ["[frees up first]"]
    mail:
      kind: detail
      headers: [landlord_email, Contact, enquiries]
      called: [email, contact]
      values: "$emails"
      ask: ["who do i [write to] about {it}"]
  says:
    - "find: me and a [beagle=yes pets], {rent:le} max"
    - "find: lease is up so i need to be in by {from:le}"
    - "find: i come from abroad with only suitcase, so [with furnitures=yes furn], near {hood}"
    - "find: scared of lifts, {floor:le} or lower"
    - "find: {hood} [unfurnished=no furn] {walk:le} to station"
    - "best: where could i [move in soonest=low from]"
    - "best: {name} or {name}, [shorter walk to the train=low walk]?"
    - "ask: want to apply for {name}, [email=ask mail]?"
    - "ask: what would i be [paying monthly=ask rent] at {name}"
    - "check: would {name} mind a [rabbit=yes pets]"
    - "average: what are [rents=ask rent] like in the {hood} on average"
    - "count: how many vacancies under {rent:lt}"
- names: [auto_parts, spares, parts_counter]
  nouns: [part/parts, spare/spares, component/components]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [part_name, Description, partDesc]
      called: [name]
      values: [StopRite Pads, StopRite Disc 280, PureFlow, Spark 4X, H7 Night Beam, Cam Belt Kit, AllGrip 205, PowerCell 096, Wiper Twin 22,
        PureFlow Cabin, Rear Shock G2, Thermo, Clutch Part Set, Silencer Box, Alternator 120A]
    system:
      kind: category
      headers: [system, Part Group, assy]
      called: [system, group]
      values: [Brakes=braking=brake, Engine=motor=under the bonnet, Electrical=electrics=wiring, Suspension=shocks=springs, Exhaust=muffler=tailpipe,
        Cooling=radiator]
      ask: ["[where on the car] does {it} go"]
      before: ["{v}"]
      after: ["for the {v}", "unrelated to the {v:ne}"]
      check: ["is {it} for the {v}"]
      list: ["what [areas of the car] do you cover"]
      reply: for
    fits:
      kind: category
      headers: [fits_make, Application, compat]
      called: [compatibility, make]
      values: [Volkswagen=vw, Toyota, Ford, Mercedes-Benz=merc=mercedes, Chevrolet=chevy, BMW=beemer]
      ask: ["what [car] is {it} for"]
      before: ["{v}"]
      after: ["(for|that fit) (a|my) {v}"]
      check: ["will {it} go on a {v}"]
      list: ["which [cars] do you do bits for"]
      reply: for
    oem:
      kind: flag
      headers: [OEM, genuine, Is Original]
      called: [genuine part]
      before: ["[genuine]", "[factory]"]
      after: ["from the [original maker]"]
      without: ["that are [aftermarket]", "that are [pattern copies]"]
      check: ["is {it} the [real thing]"]
    pn:
      kind: detail
      headers: [P/N, part_no, OE Number]
      called: [part number]
      values: "#@#-###-###"
      ask: ["what [number] is stamped on {it}"]
    price:
      kind: number
      headers: [list, Unit Price, price_ea]
      called: [price]
      range: [3, 650]
      decimals: 2
      amounts: ["${}", "{} bucks"]
      ask: ["what's {it} [cost] over the counter"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    labour:
      kind: number
      headers: [fit_hours, "Labour (h)", bookTime]
      called: [fitting time, labour]
      range: [0.2, 8]
      decimals: 1
      amounts: ["{} hours", "{} hrs"]
      ask: ["how long does {it} take to [put on]"]
      after: ["fitted in {cmp}"]
      least: ["is [quickest to swap]"]
      most: ["is the [biggest job]"]
    qty:
      kind: number
      headers: [qty_avail, SOH, On Shelf]
      called: [stock, quantity]
      range: [0, 240]
      amounts: ["{} units"]
      ask: ["how many of {it} are [in the stores]"]
      after: ["with {cmp} on hand"]
      least: ["we're [shortest of]"]
      most: ["we [hold most of]"]
    cutoff:
      kind: time
      headers: [order_cutoff, Same-day Before, cutOff]
      called: [cut off, order deadline]
      ask: ["[by when] must i order {it} to get it today"]
      after: ["i can still order after {v:gt}"]
      most: ["i can [order latest]"]
  says:
    - "find: funny noise from the {system} on my {fits}"
    - "find: [copies are fine=no oem], keep it under {price:lt}"
    - "find: {fits} {system} [genuine=yes oem]"
    - "find: what are we low on, fewer than {qty:lt} left"
    - "find: something i can fit myself in {labour:le}"
    - "best: [cheapest=low price] {system} bit for a {fits}"
    - "best: which is [less work=low labour], {name} or {name}"
    - "ask: [p/n=ask pn] for {name} mate"
    - "ask: car's on the ramp, what's the [deadline=ask cutoff] for {name}"
    - "check: {name} is good for {fits} or no"
    - "sum: total [pieces in stock=ask qty] for {fits}"
    - "values: which [makes=ask fits] have you got {system} parts for"

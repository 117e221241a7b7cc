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
    - "find: my old one failed its MOT, got a {body} for {price:le} or less?"
    - "find: anything but {fuel:ne}"
    - "find: {body} {fuel} [auto=yes auto]"
    - "find: my left knee is shot so it has to [shift by itself=yes auto]"
    - "find: not keen on a {body:ne}, but {fuel} would suit"
    - "find: nothing that's done more than {miles:le}"
    - "find: i don't mind a {body} if it gets {mpg:ge} or better"
    - "find: looking to spend somewhere from {price:ge} to {price:le}"
    - "find: either {fuel} or {fuel}, under {miles:lt}"
    - "find: i like [three pedals=no auto]"
    - "find: we've got 2 labradors, show me a {body}"
    - "find: no more than {owners:le} in the logbook"
    - "find: {fuel} {body}, registered since {reg:ge}, {price:le} tops"
    - "find: please a car not {fuel:ne} with price below {price:lt}"
    - "find: skip the [automatics=no auto], i want a {body}"
    - "find: any {body} on the forecourt"
    - "find: first car for my son who's 18, can't go over {price:le}"
    - "find: low mileage, say under {miles:lt}"
    - "find: a {body:ne} is out of the question"
    - "find: is there a [self shifting=yes auto] {fuel} one"
    - "find: been let down by a dealer before so i'm after something newer than {reg:gt}"
    - "find: must beat {mpg:gt}"
    - "then find: any of those [autos=yes auto]"
    - "then find: forget the [mileage=drop miles]"
    - "then find: i'd consider {fuel:also} too"
    - "then find: lose the {body:ne} ones"
    - "then find: which of them come in below {price:lt}"
    - "then find: doesn't have to be a {body:drop}"
    - "then find: and [manual=no auto] only"
    - "then replace: sorry, {fuel} rather than {fuel:drop}"
    - "then replace: wife says a {body} instead"
    - "then replace: let's stretch to {price:le}"
    - "best: what's [easiest on fuel=high mpg]"
    - "best: your [least used=low miles] {body}"
    - "best: [worst gas guzzler=low mpg] you have"
    - "best: which is the [more recent=high reg] car, {name} or {name}"
    - "best: [fewest keepers=low owners] under {price:lt}"
    - "best: won the lottery, show me the [dearest=high price]"
    - "best: does {name} or {name} [drink more=low mpg]"
    - "best: [most ancient=low reg] {fuel} car"
    - "then best: which of those has [seen the most road=high miles]"
    - "then best: and the [kindest to my wallet=low price]?"
    - "then best: [youngest=high reg] of that lot"
    - "ask: what are you [asking=ask price] for {name}"
    - "ask: how many [hands=ask owners] has {name} been through"
    - "ask: what's the [clock=ask miles] say on {name}"
    - "ask: {name} [real world economy=ask mpg]"
    - "ask: what [year=ask reg] is {name}"
    - "ask: running a history check, need the [rego=ask plate] of {name}"
    - "ask: which [pump=ask fuel] do i use for {name}"
    - "ask: [body type=ask body] and [sticker price=ask price] of {name}"
    - "then ask: what's it [going for=ask price]"
    - "then ask: how much does {nth} [drink=ask mpg]"
    - "then ask: [how many people owned=ask owners] it"
    - "then ask: and its [tag number=ask plate]"
    - "then ask: when was that one [first on the road=ask reg]"
    - "then ask: [odo=ask miles] on {nth}?"
    - "then ask: what does it [burn=ask fuel]"
    - "check: is {name} [stick=no auto]"
    - "check: has {name} stayed under {miles:lt}"
    - "check: would {price:le} cover {name}"
    - "check: {name} runs on {fuel} yeah?"
    - "then check: does it [do the gears for you=yes auto]"
    - "then check: is {nth} a {body}"
    - "count: how many [manuals=no auto] are in stock"
    - "count: tally of {fuel} cars below {price:lt}"
    - "then count: so how many does that leave"
    - "average: typical [mileage=ask miles] on a {body} here"
    - "average: what do your {fuel} cars [sell for=ask price] on average"
    - "describe: give me the rundown on {name}"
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
    - "find: mine got nicked last week, need a {type} for under {price:lt}"
    - "find: {type} {frame} under {kg:lt}"
    - "find: no [batteries=no ebike] thanks, just a {type}"
    - "find: anything except {frame:ne}"
    - "find: i'm 67 and would like [a bit of help pedalling=yes ebike]"
    - "find: what's on the floor in {branch}"
    - "find: budget's {price:ge} to {price:le}"
    - "find: {frame} or {frame}, either's good"
    - "find: i don't mind {frame} as long as it's below {kg:lt}"
    - "find: not a fan of {type:ne} bikes"
    - "find: do you stock [e-bikes=yes ebike] in {branch}"
    - "find: signed up for a 100 mile charity ride and need a {type}"
    - "find: no heavier than {kg:le}"
    - "find: {type} with at least {gears:ge}, {frame}, {price:le} max"
    - "find: i search bicycle [with battery=yes ebike] in {branch}"
    - "find: can't get to {branch:ne}, what's in the other shops"
    - "find: [powered=yes ebike] {type}"
    - "find: keep it simple, {gears:le} at most"
    - "find: can't do without a [motor=yes ebike]"
    - "find: something in {frame} for my husband's birthday"
    - "find: steer me away from {frame:ne}, i want a {type}"
    - "find: cycle to work voucher covers up to {price:le}"
    - "then find: just the [unassisted=no ebike] ones"
    - "then find: [weight=drop kg] isn't a big deal"
    - "then find: {branch:also} is reachable too"
    - "then find: any of them in {frame}"
    - "then find: cut anything over {price:le}"
    - "then find: it needn't be {frame:drop} after all"
    - "then find: minus the {type:ne} ones"
    - "then replace: hmm, {frame} then"
    - "then replace: try {branch} instead of {branch:drop}"
    - "then replace: i meant {type}, not {type:drop}"
    - "best: which is [easiest to carry upstairs=low kg]"
    - "best: [top of the range pricewise=high price] {type}"
    - "best: [least money=low price] for an [ebike=yes ebike]"
    - "best: which [weighs more=high kg], {name} or {name}"
    - "best: [widest choice of gears=high gears]"
    - "best: the real [tank=high kg] of the range is which"
    - "best: {name} vs {name}, which [costs more=high price]"
    - "best: [bargain=low price] {type} in {branch}"
    - "then best: [least hefty=low kg] of those"
    - "then best: which one has [fewer cogs=low gears]"
    - "then best: and the [dearest=high price] among them"
    - "ask: what's the [tubing=ask frame] on {name}"
    - "ask: how many [speeds=ask gears] does {name} run"
    - "ask: what would {name} [set me back=ask price]"
    - "ask: [which store=ask branch] has {name}"
    - "ask: i have to lug it onto a train, how [heavy=ask kg] is {name}"
    - "ask: {name} [rrp=ask price]"
    - "ask: what [kind of cycling=ask type] suits {name}"
    - "ask: {name} [weight=ask kg] and [gearing=ask gears] please"
    - "then ask: what's it [built from=ask frame]"
    - "then ask: [where=ask branch] can i see that one"
    - "then ask: [how much=ask price] is {nth}"
    - "then ask: and it [weighs=ask kg]?"
    - "then ask: how many [gears=ask gears] on it"
    - "then ask: what [sort of bike=ask type] is {nth}"
    - "then ask: what's the [ticket=ask price] on that"
    - "check: is {name} [battery powered=yes ebike]"
    - "check: have they got {name} over in {branch}"
    - "check: is {name} lighter than {kg:lt}"
    - "check: {name} is {frame}, isn't it"
    - "then check: does that one [plug in=yes ebike]"
    - "then check: could i get it for under {price:lt}"
    - "count: how many [electrics=yes ebike] do you carry"
    - "count: number of {frame} bikes under {kg:lt}"
    - "then count: how many of them are in {branch}"
    - "average: what does a {type} usually [weigh=ask kg]"
    - "sum: total [value=ask price] of the bikes in {branch}"
    - "values: which [frame materials=ask frame] can i pick from"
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
    - "find: bought a sofa on ebay and need a {class}"
    - "find: {class} {depot} pickup"
    - "find: we're driving to scotland so i need [all the miles thrown in=yes unl]"
    - "find: anywhere other than the {depot:ne}"
    - "find: something that'll shift {load:ge}"
    - "find: i'm not licensed for a {class:ne}"
    - "find: has to seat {seats:ge}, no more than {rate:le}"
    - "find: a {class} or a {class} would do"
    - "find: don't want to put down more than {dep:le}"
    - "find: i don't mind collecting from the {depot}"
    - "find: can i keep one until after {back:gt}"
    - "find: {class} at the {depot}, {load:ge} minimum, under {rate:lt}"
    - "find: it's just across town so [capped mileage=no unl] please"
    - "find: we land at 6 and want to collect at the {depot}"
    - "find: day rate between {rate:ge} and {rate:le}"
    - "find: i want rent {class} with [kilometers free=yes unl]"
    - "find: the {depot:ne} is out, but i do need a {class}"
    - "find: got any {class} going"
    - "find: taking the under 11s to a tournament, {seats:ge} minimum"
    - "find: deposit under {dep:lt} and [uncapped miles=yes unl]"
    - "find: skip the {class:ne}"
    - "find: clearing out my nan's garage, anything for less than {rate:lt}"
    - "then find: only ones with [free miles=yes unl]"
    - "then find: never mind the [deposit=drop dep]"
    - "then find: the {depot:also} works too"
    - "then find: do any of these carry over {load:gt}"
    - "then find: not from the {depot:ne} though"
    - "then find: it doesn't need to be a {class:drop}"
    - "then find: narrow that to {seats:ge} or more"
    - "then replace: change pickup to the {depot}"
    - "then replace: scrap the {class:drop}, make it a {class}"
    - "then replace: ok say {rate:le} instead"
    - "best: what [fits the most passengers=high seats]"
    - "best: [lowest hold on my card=low dep] for a {class}"
    - "best: which [costs less per day=low rate], {name} or {name}"
    - "best: the one i can [hang on to longest=high back]"
    - "best: [strongest hauler=high load] at the {depot}"
    - "best: which must be [returned sooner=low back], {name} or {name}"
    - "best: [rock bottom=low rate] {class}"
    - "best: which ties up the [biggest bond=high dep]"
    - "then best: which of them [lugs more=high load]"
    - "then best: [least to put down=low dep]?"
    - "then best: go with the [cheapest=low rate] of those"
    - "ask: what do i [leave as security=ask dep] on {name}"
    - "ask: what do you [charge=ask rate] to take {name} out"
    - "ask: how many of us can [sit=ask seats] in {name}"
    - "ask: how much can i [pile into=ask load] {name}"
    - "ask: where's {name} [parked=ask depot]"
    - "ask: by when do you [want the keys back=ask back] for {name}"
    - "ask: {name} [payload=ask load]"
    - "ask: what [type of van=ask class] is {name}"
    - "then ask: how much do i [get back afterwards=ask dep] on it"
    - "then ask: and [per day=ask rate]?"
    - "then ask: where would i [fetch=ask depot] it"
    - "then ask: when do i [hand it in=ask back]"
    - "then ask: how many [seatbelts=ask seats] in {nth}"
    - "then ask: what can it [carry=ask load]"
    - "then ask: [hire charge=ask rate] for {nth}"
    - "check: do i [pay by the mile=no unl] on {name}"
    - "check: will {name} cope with {load:ge}"
    - "check: can {name} come back after {back:gt}"
    - "check: is {name} kept at the {depot}"
    - "then check: is the [mileage unlimited=yes unl] on that"
    - "then check: would it hold {seats:ge}"
    - "count: how many vehicles sit at the {depot}"
    - "count: how big is your {class} fleet"
    - "then count: how many of those are under {rate:lt}"
    - "average: usual [daily charge=ask rate] for a {class}"
    - "sum: combined [seating=ask seats] at the {depot}"
    - "describe: what should i know about {name}"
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
    - "find: got a new job in {town} and need to buy"
    - "find: {type} for sale {town} under {price:lt}"
    - "find: we want [somewhere for the trampoline=yes garden]"
    - "find: no {type:ne}, and {beds:ge} at least"
    - "find: we'd rather avoid {town:ne}"
    - "find: between {price:ge} and {price:le} in {town}"
    - "find: i've had it with [gardening=no garden], show me a {type}"
    - "find: what's {agent} selling"
    - "find: been renting for 12 years, finally have {price:le} to spend at most"
    - "find: {town} or {town}, {beds}"
    - "find: not less than {area:ge}"
    - "find: i don't mind {about}"
    - "find: any viewings on {open}"
    - "find: {beds} {type} in {town} with a [garden=yes garden], max {price:le}"
    - "find: we wish buy {type} not more than {price:le}"
    - "find: won't deal with {agent:ne} again"
    - "find: my mother's moving in with us so {beds:ge} or more"
    - "find: couldn't live without a [back yard=yes garden]"
    - "find: is there a {type} with {about}"
    - "find: a {type:ne} is a no from us, {town} is a yes"
    - "find: something we can view before {open:lt}"
    - "find: {about} {town}"
    - "then find: which have [a patch of green=yes garden]"
    - "then find: the [town=drop town] is flexible"
    - "then find: throw in {town:also} as well"
    - "then find: weed out anything below {area:ge}"
    - "then find: rule out the {type:ne}"
    - "then find: we're not wedded to {type:drop}"
    - "then find: of these, any with {about}"
    - "then replace: look in {town} rather than {town:drop}"
    - "then replace: on reflection, {beds}"
    - "then replace: broker rang, new limit is {price:le}"
    - "best: [roomiest=high area] {type} in {town}"
    - "best: what's at the [bottom of the market=low price]"
    - "best: which is [more cramped=low area], {name} or {name}"
    - "best: [next=low open] open house"
    - "best: what [sleeps the most=high beds] under {price:lt}"
    - "best: just being nosy, the [priciest=high price] in {town}"
    - "best: is {name} or {name} [more of a stretch financially=high price]"
    - "best: [tiniest=low area] place with a [yard=yes garden]"
    - "then best: which can we [view first=low open]"
    - "then best: the one with [more square footage=high area]"
    - "then best: [lowest asking=low price] of the bunch"
    - "ask: what do the sellers [want=ask price] for {name}"
    - "ask: [who's the estate agent=ask agent] on {name}"
    - "ask: when can we [have a look inside=ask open] {name}"
    - "ask: {name} [sq footage=ask area]"
    - "ask: how many [beds=ask beds] at {name}"
    - "ask: which [town=ask town] is {name} in"
    - "ask: read me the [write-up=ask about] for {name}"
    - "ask: my sister sent me {name}, what's the [guide=ask price] and [size=ask area]"
    - "then ask: what's it [listed at=ask price]"
    - "then ask: [who=ask agent] is selling {nth}"
    - "then ask: when are they [showing=ask open] it"
    - "then ask: how [roomy=ask area] is it"
    - "then ask: [bedrooms=ask beds] in that one?"
    - "then ask: and [where=ask town] is it exactly"
    - "then ask: what [style of house=ask type] is {nth}"
    - "check: does {name} come with [a lawn=yes garden]"
    - "check: is {name} one of {agent}'s"
    - "check: is {name} inside our limit of {price:le}"
    - "check: has {name} at least {beds:ge}"
    - "then check: can the kids [play out back=yes garden] there"
    - "then check: is {nth} in {town}"
    - "count: how many homes are up for sale in {town}"
    - "count: count the {type} listings under {price:lt}"
    - "then count: how many have a [garden=yes garden] out of those"
    - "average: mean [asking=ask price] for {beds} in {town}"
    - "sum: what's {agent}'s whole portfolio [worth=ask price]"
    - "describe: details on {name} please"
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
      ask: ["[whereabouts] in the city would i be living at {it}"]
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
    - "find: landlord's selling up, need a place in the {hood}"
    - "find: {hood} [furnished=yes furn] under {rent:lt}"
    - "find: i won't move without my [cat=yes pets]"
    - "find: i'm allergic so a building with no [animals=no pets]"
    - "find: we [have our own furniture=no furn]"
    - "find: not the {hood:ne}, too noisy"
    - "find: no more than {walk:le} on foot to the metro"
    - "find: anywhere from {rent:ge} to {rent:le}"
    - "find: {hood} or {hood}, whichever"
    - "find: course starts soon, must be vacant before {from:lt}"
    - "find: i like a view, {floor:ge} and up"
    - "find: [dogs allowed=yes pets], [unfurnished=no furn], {hood}, {rent:le} tops"
    - "find: i don't mind the {hood}"
    - "find: me and 2 mates can scrape together {rent:le} max"
    - "find: is there flat [with bed and table=yes furn] in {hood}"
    - "find: nothing above {floor:le}, i hate heights"
    - "find: skip the [furnished=no furn] ones but it must take [pets=yes pets]"
    - "find: what's coming up after {from:gt}"
    - "find: i work nights and want to be within {walk:le} of the station"
    - "find: somewhere i [needn't buy a sofa=yes furn]"
    - "find: keep me out of the {hood:ne}"
    - "find: any lets in the {hood}"
    - "then find: which would take a [puppy=yes pets]"
    - "then find: any [floor=drop floor] is ok really"
    - "then find: i'd live in the {hood:also} too"
    - "then find: just those free by {from:le}"
    - "then find: ditch anything over {rent:le}"
    - "then find: needn't be the {hood:drop}"
    - "then find: [fully kitted out=yes furn] ones only"
    - "then replace: switch to the {hood}"
    - "then replace: got a raise, up to {rent:le} now"
    - "then replace: {hood} in place of {hood:drop}"
    - "best: [lowest monthly outlay=low rent] in the {hood}"
    - "best: which has the [fewest stairs=low floor]"
    - "best: [nearest the subway=low walk] that allows [pets=yes pets]"
    - "best: which is [further up=high floor], {name} or {name}"
    - "best: what's [available first=low from]"
    - "best: {name} or {name}, which is the [longer trek to the station=high walk]"
    - "best: the [most eye-watering rent=high rent]"
    - "best: which one [comes free last=high from]"
    - "then best: [best for catching the train=low walk] out of those"
    - "then best: which is [gentlest on the budget=low rent]"
    - "then best: [topmost=high floor] one?"
    - "ask: when can i [move into=ask from] {name}"
    - "ask: how long's the [stroll to the metro=ask walk] from {name}"
    - "ask: what [storey=ask floor] is {name} on"
    - "ask: {name} [pcm=ask rent]"
    - "ask: how do i [reach the landlord=ask mail] of {name}"
    - "ask: what [district=ask hood] does {name} fall in"
    - "ask: my guarantor is asking what {name} [rents for=ask rent]"
    - "ask: [start date=ask from] and [rent=ask rent] for {name}"
    - "then ask: when's it [empty from=ask from]"
    - "then ask: how many [flights up=ask floor] is it"
    - "then ask: [how much=ask rent] a month is {nth}"
    - "then ask: where do i [send my enquiry=ask mail]"
    - "then ask: is it a long [walk to the tube=ask walk]"
    - "then ask: which [neighbourhood=ask hood] is that"
    - "then ask: [contact=ask mail] for {nth}"
    - "check: are [dogs=yes pets] ok at {name}"
    - "check: does {name} come [bare=no furn]"
    - "check: could i be in {name} by {from:le}"
    - "check: is {name} less than {rent:lt}"
    - "then check: can my [hamster=yes pets] live there too"
    - "then check: is it [already furnished=yes furn]"
    - "count: how many units accept [pets=yes pets]"
    - "count: how many flats are going in the {hood}"
    - "then count: and that's how many"
    - "average: what does a [furnished=yes furn] place typically [cost=ask rent]"
    - "sum: total [rent roll=ask rent] for the {hood}"
    - "values: which [neighbourhoods=ask hood] have something under {rent:lt}"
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
    - "find: customer's waiting, need {system} bits for a {fits}"
    - "find: {fits} {system} under {price:lt}"
    - "find: [no knock-offs=yes oem] for me"
    - "find: [pattern=no oem] parts for a {fits}"
    - "find: everything bar {system:ne}"
    - "find: jobs that book at no more than {labour:le}"
    - "find: what've we got more than {qty:gt} of"
    - "find: is there anything i can order later than {cutoff:gt}"
    - "find: it's a {fits} with 140k on it, what {system} parts do you do"
    - "find: {system} or {system} for a {fits}"
    - "find: [dealer original=yes oem] only, it's still under warranty"
    - "find: not interested in {fits:ne} stuff"
    - "find: from {price:ge} up to {price:le}"
    - "find: [OE=yes oem] {system} for {fits}, at least {qty:ge} in stock"
    - "find: i need piece for {system} of my {fits}"
    - "find: won't pay for [genuine=no oem], but it must fit a {fits}"
    - "find: i don't mind paying up to {price:le}"
    - "find: hit a pothole on tuesday, show me {system}"
    - "find: [third party=no oem] {system} spares"
    - "find: stock below {qty:lt} for {fits}"
    - "find: leave out {system:ne}, and nothing over {labour:le} to fit"
    - "find: got anything for a {fits}"
    - "then find: [originals=yes oem] only from that list"
    - "then find: don't worry about [cost=drop price]"
    - "then find: add {system:also} to that"
    - "then find: which of those go on in under {labour:lt}"
    - "then find: take out the {fits:ne} ones"
    - "then find: needn't be for a {fits:drop}"
    - "then find: with {qty:ge} or more on the shelf"
    - "then replace: my mistake, it's a {fits}"
    - "then replace: mechanic now says {system}, not {system:drop}"
    - "then replace: make the cap {price:le}"
    - "best: what's [closest to running out=low qty]"
    - "best: [fastest fit=low labour] in {system}"
    - "best: which [ties up the ramp longer=high labour], {name} or {name}"
    - "best: [biggest ticket=high price] {fits} part"
    - "best: what are we [most overstocked=high qty] on"
    - "best: whose [order window shuts first=low cutoff]"
    - "best: {name} or {name}, which [comes in lower=low price]"
    - "best: [least pricey=low price] [genuine=yes oem] part"
    - "then best: which is the [least faff to fit=low labour]"
    - "then best: [most plentiful=high qty] of them"
    - "then best: the one that [costs most=high price]"
    - "ask: what's the [book time=ask labour] on {name}"
    - "ask: how many {name} are [left=ask qty]"
    - "ask: what do you [charge=ask price] for {name}"
    - "ask: what [make=ask fits] does {name} suit"
    - "ask: {name} [part code=ask pn]"
    - "ask: how late can i [put an order in=ask cutoff] for {name}"
    - "ask: doing it on my driveway, how long to [install=ask labour] {name}"
    - "ask: which [assembly=ask system] is {name} part of"
    - "then ask: how many have you [got in=ask qty]"
    - "then ask: [how much=ask price] each"
    - "then ask: what's its [reference=ask pn]"
    - "then ask: [hours to fit=ask labour] {nth}?"
    - "then ask: when's [last orders=ask cutoff] on that"
    - "then ask: what [vehicles=ask fits] take it"
    - "then ask: [price=ask price] and [stock=ask qty] for {nth}"
    - "check: is {name} a [copy=no oem]"
    - "check: does {name} bolt onto a {fits}"
    - "check: have we at least {qty:ge} of {name}"
    - "check: can {name} be done inside {labour:le}"
    - "then check: is that [made by the manufacturer=yes oem]"
    - "then check: will {nth} suit my {fits}"
    - "count: how many {system} lines do we list"
    - "count: how many different [aftermarket=no oem] parts for {fits}"
    - "then count: how many of those cost over {price:gt}"
    - "average: average [fitting time=ask labour] on {system} jobs"
    - "sum: add up the [stock=ask qty] across {system}"
    - "describe: pull up {name}"

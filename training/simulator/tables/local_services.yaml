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
      values: ["Multi-storey=multistory=parking deck=multi level", "Underground=basement=below ground", "Surface=open air=ground level", "On-street=kerbside=roadside=curbside"]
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
    - "find: where can i leave the car for under {rate:lt} an hour"
    - "find: {type} parking"
    - "find: i get claustrophobic, nothing {type:ne}"
    - "find: battery's on 8 percent, i need to [plug in=yes ev]"
    - "find: roof box on, so clearance of at least {height:ge}"
    - "find: my knees are bad, no further than {dist:le}"
    - "find: the show ends late, has to be open past {shuts:gt}"
    - "find: {type} with [a charge point=yes ev], within {dist:le}, {rate:le} max"
    - "find: {type} or {type} will do"
    - "find: somewhere with more than {free:gt} going spare"
    - "find: i don't mind {type}"
    - "find: avoid {type:ne} but keep it under {dist:lt}"
    - "find: between {rate:ge} and {rate:le} per hour"
    - "find: where is parking with [electric charger=yes ev]"
    - "find: we're 3 cars in convoy, anything {type}?"
    - "find: parking {dist:cmp}"
    - "find: one with no [ev bays=no ev]"
    - "find: can't do without [charging=yes ev]"
    - "find: which lock up before {shuts:lt}"
    - "find: dentist at 2, find me something {type}"
    - "find: no more than {rate:le} and not {type:ne}"
    - "find: headroom over {height:gt}, open till {shuts:ge} at least"
    - "then find: any of those {type}"
    - "then find: the [walk=drop dist] doesn't bother me"
    - "then find: {type:also} is ok too"
    - "then find: not the {type:ne} one"
    - "then find: it needn't be {type:drop}"
    - "then find: where i can [top up the ev=yes ev]"
    - "then find: and still open after {shuts:gt}"
    - "then replace: make it {type}"
    - "then replace: {type} rather than {type:drop}"
    - "then replace: on second thought {type}, forget {type:drop}"
    - "best: which is the [shortest walk=low dist]"
    - "best: where am i [likeliest to get a space=high free]"
    - "best: which [charges least=low rate]"
    - "best: which has the [most headroom=high height]"
    - "best: which [locks its gates last=high shuts]"
    - "best: which is [more packed=low free], {name} or {name}"
    - "best: [steepest tariff=high rate] in town"
    - "best: which is [handier=low dist], {name} or {name}"
    - "then best: which of them [shuts soonest=low shuts]"
    - "then best: the one with the [lowest ceiling=low height]"
    - "then best: [best rate=low rate] of those"
    - "ask: what does {name} [charge=ask rate]"
    - "ask: how many [spots=ask free] has {name} got right now"
    - "ask: when does {name} [lock up=ask shuts]"
    - "ask: what's the [headroom=ask height] at {name}"
    - "ask: how long a [walk=ask dist] from {name}"
    - "ask: [zip=ask postcode] for {name}"
    - "ask: is {name} [above or below ground=ask type]"
    - "ask: {name} [tariff=ask rate] and [closing=ask shuts]"
    - "then ask: how [late=ask shuts] can i stay there"
    - "then ask: what's it [per hour=ask rate]"
    - "then ask: how [busy=ask free] is {nth}"
    - "then ask: how [high=ask height] is the entrance"
    - "then ask: how [far away=ask dist] is that"
    - "then ask: its [post code=ask postcode]?"
    - "then ask: what [layout=ask type] is {nth}"
    - "check: can i [charge my tesla=yes ev] at {name}"
    - "check: is {name} {type}"
    - "check: is {name} open after {shuts:gt}"
    - "check: has {name} got over {free:gt} free"
    - "then check: any [chargers=yes ev] there"
    - "then check: is it within {dist:le}"
    - "count: how many have [charging points=yes ev]"
    - "count: how many {type} car parks are there"
    - "then count: how many of them are under {rate:lt}"
    - "average: what's the usual [hourly charge=ask rate]"
    - "sum: total [empty bays=ask free] within {dist:le}"
    - "values: what [kinds=ask type] of car park have [chargers=yes ev]"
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
    - "find: fuel light's on, anything within {dist:le}"
    - "find: got a loyalty card for {brand}"
    - "find: anyone but {brand:ne}"
    - "find: my shift ends at 3am, need one that's [always open=yes allnight]"
    - "find: car's filthy, somewhere to [hose it down=yes wash]"
    - "find: diesel below {diesel:lt}"
    - "find: unleaded at no more than {petrol:le}"
    - "find: a route with {traffic}"
    - "find: i can't face {traffic:ne}"
    - "find: {brand} with a [carwash=yes wash], under {dist:lt}, [24/7=yes allnight]"
    - "find: {brand} or {brand}"
    - "find: avoid {traffic:ne}, and make it {brand}"
    - "find: i don't mind {traffic}"
    - "find: between {dist:ge} and {dist:le} from here"
    - "find: where is station {brand} please"
    - "find: 2 kids asleep in the back, just find me a {brand}"
    - "find: [round the clock=yes allnight] with petrol under {petrol:lt}"
    - "find: ones that [close at night=no allnight]"
    - "find: {brand} {dist:cmp}"
    - "find: i'm boycotting {brand:ne}"
    - "find: without a [wash=no wash], diesel {diesel:cmp}"
    - "find: gas from {petrol:ge} to {petrol:le}"
    - "then find: that are [open all night=yes allnight]"
    - "then find: [distance=drop dist] is no problem"
    - "then find: {brand:also} is fine as well"
    - "then find: skip any with {traffic:ne}"
    - "then find: needn't be {brand:drop}"
    - "then find: which can [wash the van=yes wash]"
    - "then find: under {dist:lt} away"
    - "then replace: try {brand} instead"
    - "then replace: {brand}, not {brand:drop}"
    - "then replace: i'll take {traffic} in place of {traffic:drop}"
    - "best: running on fumes, what's [closest=low dist]"
    - "best: [cheapest diesel=low diesel] around"
    - "best: where's [unleaded lowest=low petrol]"
    - "best: who [charges most for petrol=high petrol]"
    - "best: which is [less of a drive=low dist], {name} or {name}"
    - "best: [dearest diesel=high diesel] at a {brand}"
    - "best: which has [cheaper gas=low petrol], {name} or {name}"
    - "best: the [most distant=high dist] {brand}"
    - "then best: which would i [reach first=low dist]"
    - "then best: [best diesel price=low diesel] of those"
    - "then best: which is [furthest out=high dist]"
    - "ask: what's [unleaded=ask petrol] at {name} today"
    - "ask: i drive a lorry, what's [derv=ask diesel] at {name}"
    - "ask: how [far away=ask dist] is {name}"
    - "ask: what's the [traffic=ask traffic] like to {name}"
    - "ask: which [company=ask brand] is {name}"
    - "ask: what [road=ask address] is {name} on"
    - "ask: {name} [petrol=ask petrol] and [diesel=ask diesel]"
    - "ask: [where=ask address] do i find {name}"
    - "then ask: and [diesel=ask diesel] there?"
    - "then ask: what's [regular=ask petrol] at {nth}"
    - "then ask: how are the [roads=ask traffic] getting there"
    - "then ask: how long a [drive=ask dist] is it"
    - "then ask: send me its [address=ask address]"
    - "then ask: what [brand=ask brand] is that"
    - "then ask: [where=ask address]'s {nth}"
    - "check: is {name} [open 24 hours=yes allnight]"
    - "check: can i [get the car cleaned=yes wash] at {name}"
    - "check: is {name} a {brand}"
    - "check: is diesel under {diesel:lt} at {name}"
    - "then check: does it [stay open overnight=yes allnight]"
    - "then check: is there {traffic} on the way there"
    - "count: how many {brand} stations round here"
    - "count: how many [never shut=yes allnight]"
    - "then count: how many of those have a [jet wash=yes wash]"
    - "average: average [diesel=ask diesel] at {brand}"
    - "average: what's [petrol=ask petrol] averaging"
    - "values: which [chains=ask brand] are within {dist:le}"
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
    - "find: want to get into {focus}"
    - "find: just moved to {area}, where can i train"
    - "find: i start work at 9 so it must open by {opens:le}"
    - "find: still going after {closes:gt}"
    - "find: i refuse to be [locked in=no contract]"
    - "find: somewhere i can [get a few lengths in=yes pool]"
    - "find: {focus} in {area} under {fee:lt} with a [pool=yes pool]"
    - "find: my shoulder's wrecked so no {focus:ne}"
    - "find: {area} or {area}"
    - "find: [month to month=no contract], {fee:le} max"
    - "find: anywhere except {area:ne}"
    - "find: no [contract=no contract] but with [swimming=yes pool]"
    - "find: turning 50 and want to try {focus}"
    - "find: dues between {fee:ge} and {fee:le}"
    - "find: i don't mind [signing up for a year=yes contract]"
    - "find: i search gym in {area} for {focus}"
    - "find: {area} {focus} {fee:cmp}"
    - "find: can't do without a [pool=yes pool]"
    - "find: doors open before {opens:lt} and shut after {closes:gt}"
    - "find: {focus:ne} bores me, what's in {area}"
    - "find: [pay as you go=no contract] {focus}"
    - "find: no [pool=no pool], i hate the chlorine smell"
    - "then find: around {area}"
    - "then find: the [fee=drop fee] isn't an issue"
    - "then find: {focus:also} appeals too"
    - "then find: none with a [minimum term=no contract]"
    - "then find: doesn't have to be {area:drop}"
    - "then find: that let me in before {opens:lt}"
    - "then find: where i can [have a dip=yes pool]"
    - "then replace: actually near work, {area}"
    - "then replace: {focus} instead of {focus:drop}"
    - "then replace: not {area:drop}, make it {area}"
    - "best: which [unlocks earliest=low opens]"
    - "best: where can i [train latest=high closes]"
    - "best: [lowest membership=low fee] in {area}"
    - "best: which [kicks you out first=low closes]"
    - "best: which [opens later=high opens], {name} or {name}"
    - "best: [most expensive=high fee] {focus} club"
    - "best: which is [easier on the bank=low fee], {name} or {name}"
    - "best: night owl here, which [shuts last=high closes]"
    - "then best: which [opens first=low opens]"
    - "then best: which of those [goes on latest=high closes]"
    - "then best: the [least per month=low fee]"
    - "ask: when does {name} [unlock=ask opens]"
    - "ask: when does {name} [wrap up=ask closes]"
    - "ask: what are the [subs=ask fee] at {name}"
    - "ask: what [part of town=ask area] is {name}"
    - "ask: what's {name} [geared to=ask focus]"
    - "ask: left my bag there, [number=ask phone] for {name}"
    - "ask: when does {name} [open=ask opens] and [shut=ask closes]"
    - "ask: from what time can i [start=ask opens] at {name}"
    - "then ask: when do they [turn the lights off=ask closes]"
    - "then ask: when do they [let people in=ask opens]"
    - "then ask: what would i [pay=ask fee] there"
    - "then ask: [where=ask area]'s {nth}"
    - "then ask: how do i [ring=ask phone] them"
    - "then ask: what do they [specialise in=ask focus]"
    - "then ask: when must i [leave=ask closes] {nth}"
    - "check: would {name} [tie me in=yes contract]"
    - "check: can you [swim=yes pool] at {name}"
    - "check: does {name} do {focus}"
    - "check: does {name} open before {opens:lt}"
    - "then check: can i [quit whenever=no contract] there"
    - "then check: is it in {area}"
    - "count: how many gyms in {area}"
    - "count: how many have [somewhere to swim=yes pool]"
    - "then count: how many of those close after {closes:gt}"
    - "average: typical [monthly cost=ask fee] in {area}"
    - "average: what do {focus} places [charge=ask fee] on average"
    - "describe: what's {name} like"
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
    - "find: my sister's wedding is in 2 days, i need {service}"
    - "find: {service} in {city}"
    - "find: somewhere i can [pop in without booking=yes walkin]"
    - "find: one that'll do [him and her=yes unisex]"
    - "find: nobody under {rating:ge}"
    - "find: {service} for no more than {price:le}"
    - "find: who can see me before {next:lt}"
    - "find: {city}, {service}, [walk in=yes walkin], {rating:ge} and up"
    - "find: not in {city:ne}, my ex works there"
    - "find: {city} or {city} for {service}"
    - "find: i'm not after {service:ne}"
    - "find: [by appointment=no walkin] places in {city}"
    - "find: from {price:ge} to {price:le}"
    - "find: i don't mind [unisex=yes unisex]"
    - "find: i want make {service} in {city}"
    - "find: [single sex=no unisex] salons only"
    - "find: {service} {price:cmp}"
    - "find: job interview at 4 and i look a mess, who takes [drop-ins=yes walkin]"
    - "find: skip {city:ne}, but rated over {rating:gt}"
    - "find: who's good for {service} round {city}"
    - "find: free by {next:le} and below {price:lt}"
    - "find: treating mum for her 65th, {service} please"
    - "then find: those in {city}"
    - "then find: [reviews=drop rating] don't matter much"
    - "then find: {city:also} is close enough too"
    - "then find: that [need no appointment=yes walkin]"
    - "then find: it needn't be in {city:drop}"
    - "then find: nothing over {price:le}"
    - "then find: and not {service:ne}"
    - "then replace: changed my mind, {service}"
    - "then replace: {city} instead of {city:drop}"
    - "then replace: {service}, not {service:drop}"
    - "best: who can [squeeze me in soonest=low next]"
    - "best: [most loved=high rating] salon in {city}"
    - "best: who [asks least=low price] for {service}"
    - "best: who's [booked up furthest ahead=high next]"
    - "best: which has [happier customers=high rating], {name} or {name}"
    - "best: [worst reviewed=low rating] so i can avoid it"
    - "best: which is [free sooner=low next], {name} or {name}"
    - "best: [priciest=high price] stylist in {city}"
    - "then best: which has the [earliest opening=low next]"
    - "then best: the [top rated=high rating] of them"
    - "then best: who's [less expensive=low price]"
    - "ask: when's {name} next [free=ask next]"
    - "ask: what do prices [start at=ask price] at {name}"
    - "ask: what do [people say=ask rating] about {name}"
    - "ask: running late, [phone=ask phone] for {name}"
    - "ask: what [street=ask address] is {name} on"
    - "ask: which [city=ask city] is {name} in"
    - "ask: what does {name} [do best=ask service]"
    - "ask: {name} [stars=ask rating] and [prices=ask price]"
    - "then ask: when could they [see me=ask next]"
    - "then ask: how do i [call=ask phone] them"
    - "then ask: what's {nth} [rated=ask rating]"
    - "then ask: what do they [ask=ask price]"
    - "then ask: what's the [address=ask address] there"
    - "then ask: what's their [speciality=ask service]"
    - "then ask: which [town=ask city] is {nth}"
    - "check: can i [just show up=yes walkin] at {name}"
    - "check: does {name} take [guys and girls=yes unisex]"
    - "check: does {name} offer {service}"
    - "check: has {name} got a slot before {next:lt}"
    - "then check: do i [have to book=no walkin] there"
    - "then check: is that one in {city}"
    - "count: how many do {service} in {city}"
    - "count: how many accept [walkins=yes walkin]"
    - "then count: how many of them are above {rating:gt}"
    - "average: what's {service} [cost=ask price] on average"
    - "average: average [review score=ask rating] in {city}"
    - "values: what [treatments=ask service] can i get in {city}"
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
    - "find: my 3 year old has a fever, what's open past {closes:gt}"
    - "find: who does {service}"
    - "find: i'm housebound, they need to [drop it round=yes delivers]"
    - "find: chemist near the {area}"
    - "find: one that [trades on sundays=yes sunday]"
    - "find: not the {area:ne}, parking's a nightmare"
    - "find: open by {opens:le}, i catch the 8:40"
    - "find: {service} within {dist:le} and a wait under {wait:lt}"
    - "find: {area} or {area}"
    - "find: can't stand for more than {wait:le}"
    - "find: [pickup only=no delivers] ones"
    - "find: {area}, [home delivery=yes delivers], [sunday=yes sunday], closes after {closes:gt}"
    - "find: anywhere but the {area:ne} for {service}"
    - "find: i don't mind the {area}"
    - "find: where can i make {service} please"
    - "find: pharmacy {dist:cmp}"
    - "find: which are [closed sundays=no sunday]"
    - "find: can't manage without [delivery=yes delivers]"
    - "find: between {dist:ge} and {dist:le} away"
    - "find: dad's 82 and due for {service}"
    - "find: who [posts prescriptions out=yes delivers]"
    - "find: shutters up before {opens:lt} in the {area}"
    - "then find: which also do {service}"
    - "then find: the [queue=drop wait] doesn't matter"
    - "then find: the {area:also} works too"
    - "then find: not in the {area:ne}"
    - "then find: needn't be the {area:drop}"
    - "then find: that [come to the house=yes delivers]"
    - "then find: and no further than {dist:le}"
    - "then replace: the {area} instead"
    - "then replace: {service}, not {service:drop}"
    - "then replace: change {area:drop} for {area}"
    - "best: where will i be [served fastest=low wait]"
    - "best: which is the [nearest=low dist] to my doorstep"
    - "best: which [stays open longest into the night=high closes]"
    - "best: who [opens up first=low opens]"
    - "best: where's the [worst queue=high wait]"
    - "best: which [shuts earlier=low closes], {name} or {name}"
    - "best: which is [further=high dist], {name} or {name}"
    - "best: [shortest line=low wait] for {service}"
    - "then best: which [closes last=high closes]"
    - "then best: the [speediest=low wait] of those"
    - "then best: which is [least far=low dist]"
    - "ask: when does {name} [start serving=ask opens]"
    - "ask: when does {name} [stop serving=ask closes]"
    - "ask: how long do you [hang about=ask wait] at {name}"
    - "ask: how [far=ask dist] am i from {name}"
    - "ask: need to chase a prescription, [number=ask phone] for {name}"
    - "ask: what [clinics=ask service] does {name} run"
    - "ask: which [bit of town=ask area] is {name} in"
    - "ask: {name} [opening=ask opens] and [closing=ask closes]"
    - "then ask: when do they [lock the door=ask closes]"
    - "then ask: when do they [unlock=ask opens]"
    - "then ask: what's the [wait=ask wait] at {nth}"
    - "then ask: how do i [phone=ask phone] it"
    - "then ask: [distance=ask dist] to that one"
    - "then ask: what [services=ask service] have they got"
    - "then ask: [where=ask area] is {nth}"
    - "check: will {name} [bring my tablets to me=yes delivers]"
    - "check: can i go to {name} on a [sunday=yes sunday]"
    - "check: can i get {service} at {name}"
    - "check: does {name} shut after {closes:gt}"
    - "then check: do they [deliver=yes delivers]"
    - "then check: is it under {dist:lt} away"
    - "count: how many open [sundays=yes sunday]"
    - "count: how many chemists in the {area}"
    - "then count: how many of these offer {service}"
    - "average: typical [queue time=ask wait] in the {area}"
    - "average: how [far=ask dist] are they on average"
    - "values: which [areas=ask area] have one that [delivers=yes delivers]"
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
    - "find: dying for some {drink}"
    - "find: first date at 7, somewhere {vibe}"
    - "find: nowhere {vibe:ne}, i've a splitting head"
    - "find: somewhere i can [open the macbook=yes laptop]"
    - "find: we want to [hear a band=yes music]"
    - "find: no [live acts=no music], we need to talk"
    - "find: still pouring after {last:gt}"
    - "find: these heels hurt, within {walk:le}"
    - "find: {vibe} place for {drink}, under {price:lt}, with [someone playing=yes music]"
    - "find: {drink} or {drink}"
    - "find: i'm not keen on {drink:ne}"
    - "find: where [laptops=no laptop] aren't allowed"
    - "find: not {vibe:ne} but with [live music=yes music]"
    - "find: it's dave's 30th, find us {drink}"
    - "find: drinks between {price:ge} and {price:le}"
    - "find: i don't mind {vibe}"
    - "find: where i can drink {drink} near, maximum {walk:le}"
    - "find: {vibe} {drink} {price:cmp}"
    - "find: [good for remote working=yes laptop] and {vibe}"
    - "find: {vibe} or {vibe}, no more than {price:le} a drink"
    - "find: missed the last train, who serves till {last:ge} or later"
    - "find: free of [musicians=no music] and does {drink}"
    - "then find: the {vibe} ones"
    - "then find: [price=drop price] is no object tonight"
    - "then find: {drink:also} sounds good too"
    - "then find: nothing too {vibe:ne}"
    - "then find: it needn't be {vibe:drop}"
    - "then find: any with a [gig=yes music]"
    - "then find: less than {walk:lt} on foot"
    - "then replace: we fancy {drink} instead now"
    - "then replace: {vibe}, not {vibe:drop}"
    - "then replace: scratch {drink:drop}, {drink}"
    - "best: it's pouring, what's [nearest=low walk]"
    - "best: where [goes on latest=high last]"
    - "best: [cheapest round=low price] of {drink}"
    - "best: which [calls time first=low last]"
    - "best: which is the [longer trek=high walk], {name} or {name}"
    - "best: [biggest rip-off=high price] round here"
    - "best: which [serves later=high last], {name} or {name}"
    - "best: [shortest stroll=low walk] to somewhere {vibe}"
    - "then best: which of them [shuts last=high last]"
    - "then best: the [least dear=low price] one"
    - "then best: which is [quickest to get to=low walk]"
    - "ask: when does {name} [ring the bell=ask last]"
    - "ask: what's a drink [cost=ask price] in {name}"
    - "ask: how long to [walk=ask walk] to {name}"
    - "ask: what's the [ambience=ask vibe] at {name}"
    - "ask: what's {name} [famous for=ask drink]"
    - "ask: meeting 4 mates there, [address=ask address] of {name}"
    - "ask: {name} [vibe=ask vibe] and [prices=ask price]"
    - "ask: how [late=ask last] can we order at {name}"
    - "then ask: when do they [close the bar=ask last]"
    - "then ask: what's the [mood=ask vibe] there"
    - "then ask: how [far=ask walk] is {nth}"
    - "then ask: what's [good to drink=ask drink] there"
    - "then ask: how [steep=ask price] is it"
    - "then ask: [where=ask address] exactly"
    - "then ask: what [street=ask address] is {nth} on"
    - "check: does {name} have [bands=yes music]"
    - "check: could i [work from=yes laptop] {name}"
    - "check: is {name} fairly {vibe}"
    - "check: does {name} serve past {last:gt}"
    - "then check: do they do {drink}"
    - "then check: is {nth} ok with [computers=yes laptop]"
    - "count: how many places do {drink}"
    - "count: how many bars within {walk:le}"
    - "then count: how many of those have [live acts=yes music]"
    - "average: what's {drink} [cost=ask price] on average here"
    - "average: average [walk=ask walk] to the {vibe} ones"
    - "describe: what's the deal with {name}"

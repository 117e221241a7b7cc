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

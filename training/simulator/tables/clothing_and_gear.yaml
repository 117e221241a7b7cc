- names: [shoes, footwear, shoe_stock]
  nouns: [shoe/shoes, pair/pairs, style/styles]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [style_name, Shoe, Model]
      called: [name, style name]
      values: [Cloudstep 3, Cloudstep Trail, Marlow, Ridge Boot GTX, Court 77, Pia, Dockside, Oxford Classic, Tempo Racer 2, Sunday Slide, Chelsea Low,
        Ridge Mid, Nightshift, Velvet 90, Barefoot Shoe One]
    type:
      kind: category
      headers: [Type, shoe_cat, silhouette]
      called: [type, kind]
      values: [Sneakers=trainers=kicks=runners, Boots=boot=booties, Sandals=flip flops=sandal, Heels=stilettos=pumps, Loafers=slip ons=moccasins,
        Slippers=house shoes]
      ask: ["what [sort of footwear] is {it}"]
      before: ["{v}"]
      after: ["that are {v}", "except {v:ne}"]
      check: ["is {it} a pair of {v}"]
      list: ["what [sorts] do you carry"]
      reply: label
    who:
      kind: category
      headers: [gender, Dept, target_group]
      called: [department, gender]
      values: [Men=mens=guys=gents=him, Women=womens=ladies=her, Kids=children=childrens=little ones, Unisex=anyone=gender neutral]
      ask: ["[who] is {it} meant for"]
      before: ["{v}"]
      after: ["for {v}"]
      check: ["is {it} for {v}"]
      list: ["[who] do you cater for"]
      reply: for
    size:
      kind: number
      headers: [EU Size, size_eu, sz]
      called: [size]
      range: [28, 48]
      amounts: ["size {}", "eu {}"]
      ask: ["what [foot] does {it} fit"]
      before: ["{v}"]
      after: ["in (a|) {v}", "for feet {cmp}"]
      check: ["have you got {it} in {v}"]
      low: [small/smaller/smallest]
      high: [large/larger/largest]
    upper:
      kind: category
      headers: [upper_material, Upper, matl]
      called: [material, upper]
      values: [Leather=hide=calfskin, Suede=nubuck, Canvas=cloth, Mesh=knit, Synthetic=faux leather=man made=pleather]
      ask: ["what's {it} [made of]"]
      before: ["{v}"]
      after: ["in {v}", "with no {v:ne}"]
      check: ["is {it} real {v}"]
      list: ["what are they [made from]"]
      reply: made of
    colour:
      kind: category
      headers: [colour, Color Name, col]
      called: [colour]
      values: "$colours"
      ask: ["what [shade] is {it}"]
      before: ["{v}"]
      after: ["in {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    heel:
      kind: number
      headers: [heel_cm, Heel Height, heelHt]
      called: [heel height, heel]
      range: [0, 12]
      decimals: 1
      amounts: ["{} cm", "{} centimetres"]
      ask: ["how much [taller] does {it} make me"]
      after: ["with a (heel|lift) of {cmp}"]
      low: [flat/flatter/flattest]
      high: [high/higher/highest]
    price:
      kind: number
      headers: [Price, rrp, price_per_pair]
      called: [price, cost]
      range: [15, 320]
      amounts: ["€{}", "{} euro"]
      ask: ["[how much] is a pair of {it}"]
      after: ["for {cmp} a pair"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    wide:
      kind: flag
      headers: [wide_fit, "Wide?", EE Width]
      called: [wide fit]
      before: ["[wide fitting]"]
      after: ["for [broad feet]", "with [room for bunions]"]
      without: ["in a [standard width]", "that are [not wide]"]
      check: ["does {it} suit [broad feet]"]
  says:
    - "find: {who} {type} {size}"
    - "find: i've got [feet like paddles=yes wide], any {type}"
    - "find: interview tomorrow!! {colour}, {upper}, i take {size}"
    - "find: i don't wear {upper:ne} on principle"
    - "find: you have {type} for {who}? number is {size}"
    - "find: can't walk in anything higher than {heel:le}"
    - "best: [flattest=low heel] {colour} pair you've got"
    - "best: is {name} [less money=low price] than {name}"
    - "ask: love {name}, what's the [material=ask upper]"
    - "check: would {name} come in {colour} by any chance"
    - "count: how many {type} in {size}"
    - "values: what [colours=ask colour] are left in {size}"
- names: [jackets, outerwear, coats_aw]
  nouns: [jacket/jackets, coat/coats, layer/layers]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [garment, Style, productName]
      called: [name]
      values: [Stormline, Stormline Pro 3L, Fjell Parka, Puffin 700, City Mac, Harrier, Alpine Jacket II, Drizzle, Moto 59, Nordkapp Long,
        Featherlite Vest, Barn Coat, Summit Down, Commuter Shell, Teddy]
    style:
      kind: category
      headers: [cut, Jacket Type, sub_category]
      called: [style, cut]
      values: [Parka=parkas=winter coat, Puffer=padded=quilted=puffa, Raincoat=mac=anorak=cagoule, Fleece=fleeces, Gilet=vest=body warmer,
        Bomber=flight jacket]
      ask: ["what [cut] is {it}"]
      before: ["{v}"]
      after: ["in a {v} style", "but not a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["which [cuts] are there"]
      reply: adjective
    size:
      kind: category
      headers: [Size, sz, size_label]
      called: [size]
      values: [XS=extra small, S=small, M=medium, L=large, XL=extra large, XXL=2xl=double xl]
      ask: ["what does the [tag] on {it} say"]
      before: ["{v}"]
      after: ["in (a|size) {v}"]
      check: ["do you have {it} in {v}"]
      list: ["what [fits] are left"]
      reply: label
    fill:
      kind: category
      headers: [insulation, Fill, lining_type]
      called: [filling, insulation, lining]
      values: [Down=feathers=goose down, Synthetic=polyester=polyfill, Wool=woollen=merino, Unlined=uninsulated, Sherpa=borg=teddy lined]
      ask: ["what's {it} [stuffed with]"]
      before: ["{v}"]
      after: ["(filled|lined) with {v}", "free of {v:ne}"]
      check: ["is there {v} in {it}"]
      list: ["what are they [lined with]"]
      reply: label
    hh:
      kind: number
      headers: [waterproof_mm, Hydrostatic Head, "HH (mm)"]
      called: [waterproof rating, water column]
      range: [1000, 30000]
      amounts: ["{} mm"]
      ask: ["how much [rain] can {it} take"]
      after: ["proofed to {cmp}"]
      high: [waterproof/more waterproof/most waterproof]
      most: ["[keeps me driest]"]
      least: ["[soaks through first]"]
    pockets:
      kind: number
      headers: [pockets, No. Pockets, pkt_count]
      called: [pockets]
      range: [0, 10]
      amounts: ["{} pockets"]
      ask: ["how many [places to stash things] has {it} got"]
      after: ["with {cmp}"]
      most: ["has the [most pockets]"]
      reply: count
    price:
      kind: number
      headers: [price_sek, Price, ordPris]
      called: [price]
      range: [300, 7000]
      amounts: ["{} kr", "{} kronor"]
      ask: ["what would i [shell out] for {it}"]
      after: ["for {cmp}", "at most {v:le}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    hood:
      kind: flag
      headers: [hood, Hooded, has_hood]
      called: [hood]
      before: ["[hooded]"]
      after: ["that [cover my head]", "with a [hood]"]
      without: ["that are [hoodless]", "with [just a collar]"]
      check: ["has {it} got a [hood]"]
    about:
      kind: text
      headers: [copy, Product Story, features_txt]
      called: [description, features]
      values: [taped seams, packable, reflective trim, two way zip, windproof, pit zips, adjustable cuffs, breathable, relaxed fit, machine washable]
      ask: ["how do they [describe] {it}"]
      after: ["(with|featuring) {v}"]
  says:
    - "find: moving somewhere freezing, {fill} {style} in {size}"
    - "find: i hate umbrellas so it needs [something over my head=yes hood]"
    - "find: allergic to {fill:ne}"
    - "find: cycling to work, anything with {about} below {price:lt}"
    - "find: my husband is size {size}, he want {style}"
    - "best: what'll [keep me driest=high hh] in a downpour"
    - "best: {name} / {name}, [more pockets=high pockets]?"
    - "best: [least expensive=low price] {style} in {size}"
    - "ask: what's [inside=ask fill] {name} and [what's it cost=ask price]"
    - "check: can't tell from the photo if {name} is [hooded=yes hood]"
    - "count: how many coats left in {size}"
    - "values: {style} - which [sizes=ask size]"
- names: [backpacks, bags_and_luggage, luggage]
  nouns: [bag/bags, pack/packs, piece/pieces]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Bag, item_name, modelTitle]
      called: [name]
      values: [Rover 28, Rover 45, Weekender, Jetset Spinner 55, Metro Sling, Haul, Postie, Atlas Trunk XL, Day Bag 12, "Summit 65+10", Kanga,
        Jetset Underseat, Market Tote, Rolltop No. 2, Globetrekker]
    type:
      kind: category
      headers: [bag_type, Category, shape]
      called: [type, kind]
      values: [Backpack=rucksack=knapsack=daypack, Suitcase=trolley=wheelie case=roller, Duffel=holdall=gym bag, Tote=shopper,
        Messenger=satchel=crossbody=shoulder bag]
      ask: ["what [sort of bag] is {it}"]
      before: ["{v}"]
      after: ["of the {v} sort", "rather than a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [shapes] do you do"]
      reply: label
    litres:
      kind: number
      headers: ["Volume (L)", capacity_l, vol]
      called: [capacity, volume]
      range: [5, 120]
      amounts: ["{} litres", "{}l", "{} liter"]
      ask: ["how much does {it} [hold]", "how much can i [cram into] {it}"]
      before: ["{v}"]
      after: ["that (hold|swallow) {cmp}"]
      check: ["does {it} hold {cmp}"]
      low: [small/smaller/smallest]
      high: [roomy/roomier/roomiest, spacious/more spacious/most spacious]
      most: ["[fits the most in]"]
    lbs:
      kind: number
      headers: [empty_weight_lb, "Wt (lbs)", tare]
      called: [weight, empty weight]
      range: [0.4, 12]
      decimals: 1
      amounts: ["{} lbs", "{} pounds"]
      ask: ["how [heavy] is {it} with nothing in it"]
      after: ["weighing {cmp} empty"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
    fabric:
      kind: category
      headers: [shell, Fabric, outer_material]
      called: [material, fabric]
      values: [Nylon=ripstop, Polycarbonate=hard shell=hard sided, Canvas=waxed cotton, Leather, Aluminium=metal=aluminum]
      ask: ["what's the [outside] of {it}"]
      before: ["{v}"]
      after: ["done in {v}"]
      check: ["is {it} {v}"]
      list: ["what are they [built from]"]
      reply: made of
    cabin:
      kind: flag
      headers: [carry_on_ok, Cabin Size, IATA]
      called: [carry on, cabin approved]
      before: ["[carry on]", "[cabin sized]"]
      after: ["that [fit the overhead bin]", "i can [take on board]"]
      without: ["that [have to go in the hold]", "i'd [need to check in]"]
      check: ["can i [bring on the plane] {it}", "does {it} pass as [hand luggage]"]
    sleeve:
      kind: flag
      headers: [laptop_sleeve, Laptop Pocket, padSleeve]
      called: [laptop sleeve]
      after: ["with a [slot for my computer]"]
      without: ["with [no laptop bit]"]
      check: ["is there [somewhere for a laptop] in {it}"]
    price:
      kind: number
      headers: [USD, price, Our Price]
      called: [price, cost]
      range: [15, 800]
      amounts: ["${}", "{} dollars"]
      ask: ["what are you [charging] for {it}"]
      after: ["for {cmp}", "shy of {v:lt}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
  says:
    - "find: refuse to pay baggage fees, [overhead locker size=yes cabin] only"
    - "find: three weeks away so {litres:ge} at the very least"
    - "find: {fabric} {type} w/ [computer pocket=yes sleeve]"
    - "find: i need bag not heavy, less of {lbs:lt}"
    - "find: already own a {type:ne}, show me the rest"
    - "best: [roomiest=high litres] thing that still [goes in the cabin=yes cabin]"
    - "best: which [takes more stuff=high litres], {name} or {name}"
    - "ask: airline's strict, [weight=ask lbs] of {name}?"
    - "ask: {name} [capacity=ask litres] and [fabric=ask fabric]"
    - "check: will they let me [board with=yes cabin] {name}"
    - "count: how many {fabric} ones are there"
    - "average: how much does a {type} usually [hold=ask litres]"
- names: [tents, camping_shop, shelters]
  nouns: [tent/tents, shelter/shelters]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Tent, model, product_title]
      called: [name]
      values: [Hollow 2, Hollow 3 XL, Basecamp 6, Wisp, Festival Pop, Moorland, Bell Tent 400, Solo UL1, Family Air 800, Tarn, Ridgeback II, Cocoon,
        Storm Dome, Lakeside Cabin, Nightjar 2P]
    shape:
      kind: category
      headers: [design, Tent Style, structure]
      called: [design, shape]
      values: [Dome=igloo, Tunnel=hoop, Pop-up=pop up=instant=self pitching, Bell=tipi=teepee=glamping, Inflatable=air beam=blow up,
        Bivvy=bivy=bivouac]
      ask: ["what [shape] is {it}"]
      before: ["{v}"]
      after: ["built as a {v}", "no {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [designs] are there"]
      reply: adjective
    berth:
      kind: number
      headers: [berth, "Capacity (persons)", pax]
      called: [capacity, berths]
      range: [1, 10]
      amounts: ["{} people", "{} person", "{} man"]
      ask: ["how many does {it} [sleep]", "how many of us [fit in] {it}"]
      before: ["{v}"]
      after: ["that sleep {cmp}", "with room for {v:ge}"]
      check: ["would {v:ge} fit in {it}"]
      low: [snug/snugger/snuggest]
      high: [big/bigger/biggest]
      most: ["[sleeps the most]"]
    kg:
      kind: number
      headers: [packed_wt, "Trail Weight (kg)", kg]
      called: [weight, packed weight]
      range: [0.6, 35]
      decimals: 1
      amounts: ["{} kg", "{} kilos"]
      ask: ["what's {it} like to [carry]"]
      after: ["weighing {cmp} packed"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
    pitch:
      kind: number
      headers: [pitch_min, Setup Time, setupMins]
      called: [pitching time, setup time]
      range: [1, 45]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long does {it} take to [put up]"]
      after: ["that go up in {cmp}"]
      check: ["can i pitch {it} in {v:le}"]
      low: [quick/quicker/quickest]
      least: ["[goes up fastest]"]
      most: ["is the [biggest faff to put up]"]
    head:
      kind: number
      headers: [peak_height_cm, Inner Ht, height]
      called: [height, headroom]
      range: [60, 260]
      amounts: ["{} cm"]
      ask: ["how [tall] is {it} inside"]
      after: ["with {cmp} of headroom"]
      low: [low/lower/lowest]
      high: [tall/taller/tallest]
    price:
      kind: number
      headers: [AUD, Price, sell]
      called: [price]
      range: [35, 1600]
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] does {it} come to"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    porch:
      kind: flag
      headers: [vestibule, Porch, has_awning]
      called: [porch, vestibule]
      after: ["with [somewhere for muddy boots]", "with a [covered entrance]"]
      without: ["with [no porch]"]
      check: ["has {it} got an [awning]"]
  says:
    - "find: there's {berth:ge} in our lot plus a dog"
    - "find: we'll arrive after dark so up in {pitch:le} or less"
    - "find: {shape} {berth} [porch=yes porch]"
    - "find: i'm tall, need {head:ge} inside"
    - "find: for trekking i search tent maximum {kg:le}"
    - "best: [least hassle to pitch=low pitch] for {berth:ge}"
    - "best: it's only for one festival, the [cheapest=low price] will do"
    - "best: {name} or {name} for [standing up in=high head]"
    - "ask: how many [bodies=ask berth] can you squeeze in {name}"
    - "check: {name} has a [bit at the front for gear=yes porch], yeah?"
    - "count: how many {shape} tents below {kg:lt}"
    - "average: usual [setup time=ask pitch] for a {shape}"
- names: [watches, wristwatches, timepieces]
  nouns: [watch/watches, timepiece/timepieces, piece/pieces]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Watch, collection_name, model]
      called: [name]
      values: [Seafarer 300, Seafarer GMT, Luna, Field Watch 38, Aviator Chrono, Minuit, DW-56, Heritage 1962, Petite Rose, Pace 4, Regent,
        Heritage Moon, Skeleton No. 7, Tide, Railmaster Slim]
    move:
      kind: category
      headers: [movement, Calibre Type, mvmt]
      called: [movement, mechanism]
      values: [Automatic=self winding=auto, Quartz=battery powered, Manual=hand wound=wind up, Solar=light powered, Smart=smartwatch=connected]
      ask: ["what makes {it} [tick]", "how is {it} [powered]"]
      before: ["{v}"]
      after: ["that are {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [mechanisms] are there"]
      reply: adjective
    strap:
      kind: category
      headers: [band_material, Strap, bracelet]
      called: [strap, band]
      values: [Steel=metal=stainless, Leather=calf, Rubber=silicone, Nylon=nato=fabric, Gold=golden]
      ask: ["what [holds] {it} on the wrist"]
      after: ["on (a|) {v}", "with a {v} (band|strap)"]
      check: ["does {it} come on {v}"]
      list: ["what [bands] can i have"]
      reply: label
    origin:
      kind: category
      headers: [made_in, Country, COO]
      called: [country, origin]
      values: "$countries"
      ask: ["[where] is {it} made"]
      before: ["{v}"]
      after: ["(made|built) in {v}", "not from {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["[where] do they come from"]
      reply: from
    dia:
      kind: number
      headers: [case_mm, "Diameter (mm)", caseSize]
      called: [case size, diameter]
      range: [24, 48]
      amounts: ["{}mm", "{} mil"]
      ask: ["how [big is the face] of {it}"]
      before: ["{v}"]
      after: ["{cmp} across"]
      low: [dainty/daintier/daintiest, small/smaller/smallest]
      high: [chunky/chunkier/chunkiest]
    depth:
      kind: number
      headers: ["WR (m)", water_resist, depthRating]
      called: [water resistance, depth rating]
      range: [30, 600]
      amounts: ["{} m", "{} metres"]
      ask: ["how [deep] can {it} go"]
      after: ["i can dive to {v:ge} with"]
      most: ["[goes deepest]"]
    price:
      kind: number
      headers: [CHF, retail, List Price]
      called: [price]
      range: [40, 9000]
      amounts: ["{} francs", "{} chf"]
      ask: ["what's {it} [worth] new"]
      after: ["for {cmp}", "upwards of {v:ge}"]
      low: [modest/more modest/most modest, cheap/cheaper/cheapest]
      high: [luxurious/more luxurious/most luxurious, expensive/more expensive/most expensive]
    ltd:
      kind: flag
      headers: [limited_edition, LE, isLimited]
      called: [limited edition]
      before: ["[limited edition]", "[numbered]"]
      after: ["they [only made a few] of"]
      without: ["from the [regular range]"]
      check: ["is {it} a [collector's run]"]
    ref:
      kind: detail
      headers: [Ref., reference_no, MPN]
      called: [reference, part number]
      values: "@@###.##"
      ask: ["what [number do i quote] for {it}"]
  says:
    - "find: retirement gift, we collected {price:le}, he likes {move}"
    - "find: tiny wrists so {dia:le} and under"
    - "find: {origin} {move} on {strap}"
    - "find: {strap:ne} gives me a rash"
    - "find: something [rare=yes ltd] perhaps"
    - "best: which could i [take deepest=high depth]"
    - "best: just curious what the [priciest=high price] {origin} one is"
    - "best: does {name} [wear smaller=low dia] than {name}"
    - "ask: insurer wants the [ref=ask ref] and [value=ask price] of {name}"
    - "check: {name} is made in {origin}, it is correct?"
    - "count: how many [numbered runs=yes ltd] do you hold"
    - "sum: total [value=ask price] of all the {move} pieces"
- names: [womenswear, dresses, fashion_feed]
  nouns: [dress/dresses, outfit/outfits, frock/frocks, look/looks]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [title, Product, styleName]
      called: [name]
      values: [Amelie, Amelie Midi, The Wrap Dress, Riviera, Studio 54 Mini, Poppy Tiered, Noor, Sunday Smock, Slip No. 3, Boardroom,
        Garden Party Maxi, Isla, Riviera Halter, Twirl, Little Black 01]
    occ:
      kind: category
      headers: [occasion, Wear To, usage]
      called: [occasion]
      values: [Casual=everyday=weekends=laid back, Work=the office=business, Evening=black tie=a gala=formal, Party=a night out=clubbing,
        Beach=holiday=vacation, Maternity=pregnancy=a bump]
      ask: ["[where would i wear] {it}"]
      before: ["{v}"]
      after: ["(for|right for) {v}"]
      check: ["would {it} do for {v}"]
      list: ["what [events] do you dress people for"]
      reply: for
    print:
      kind: category
      headers: [pattern, Print, motif]
      called: [pattern, print]
      values: [Floral=flowery=flowers, Striped=stripes=stripy, Plain=solid=block colour, Polka Dot=spotty=dots, Check=plaid=tartan=gingham,
        Animal=leopard=zebra]
      ask: ["what [design] is on {it}"]
      before: ["{v}"]
      after: ["(in|with) {v}", "with no {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [designs] are in"]
      reply: adjective
    cloth:
      kind: category
      headers: [composition, Fabric, main_fibre]
      called: [fabric, material]
      values: [Cotton, Linen=flax, Silk=silky, Polyester=poly, Viscose=rayon, Denim=jean]
      ask: ["what's {it} [sewn from]"]
      before: ["{v}"]
      after: ["made (of|in) {v}", "avoiding {v:ne}"]
      check: ["is {it} pure {v}"]
      list: ["which [cloths] are used"]
      reply: made of
    len:
      kind: number
      headers: [length_cm, Length, shoulderToHem]
      called: [length]
      range: [75, 155]
      amounts: ["{} cm"]
      ask: ["how far [down] does {it} come"]
      after: ["{cmp} long"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
    price:
      kind: number
      headers: [current_price, Price, gbp]
      called: [price]
      range: [12, 380]
      decimals: 2
      amounts: ["£{}", "{} quid"]
      ask: ["[how much] is {it} going for"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [spendy/spendier/spendiest]
    sold:
      kind: number
      headers: [units_sold, "Sales (30d)", orders]
      called: [sales, units sold]
      range: [0, 3000]
      amounts: ["{} sold", "{} orders"]
      ask: ["how many people have [bought] {it}"]
      after: ["(bought|ordered) {cmp} times"]
      high: [popular/more popular/most popular]
      most: ["is [flying off the shelves]", "[sells best]"]
      least: ["[hardly sells]"]
    sale:
      kind: flag
      headers: [on_sale, Reduced, isPromo]
      called: [sale]
      before: ["[reduced]", "[discounted]"]
      after: ["[in the sale]", "with [money off]"]
      without: ["at [full price]"]
      check: ["has {it} been [marked down]"]
    wash:
      kind: flag
      headers: [machine_wash, Washable, care_mw]
      called: [machine washable]
      before: ["[washable]"]
      after: ["i can [chuck in the machine]"]
      without: ["that are [dry clean only]"]
      check: ["can {it} [go in the wash]"]
  says:
    - "find: nothing to wear for {occ}, help"
    - "find: {print} {cloth} [on sale=yes sale]"
    - "find: i look awful in {print:ne}"
    - "find: life's too short for dry cleaners, [machine wash=yes wash] and under {price:lt}"
    - "find: i would like modest dress, long more than {len:gt}"
    - "best: what's [everyone buying=high sold] for {occ}"
    - "best: is {name} [longer=high len] than {name}"
    - "ask: ooh what's the [fabric=ask cloth] on {name}"
    - "check: has {name} [come down in price=yes sale] yet"
    - "count: how many {print} ones for {occ}"
    - "sum: how many {cloth} dresses have we [shifted=ask sold] in total"
    - "values: what [prints=ask print] can i get in {cloth}"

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
      values: [Sneakers=tennis shoes=trainers=kicks=runners, Boots=boot=booties, Sandals=flip flops=sandal, Heels=stilettos=pumps, Loafers=slip ons=moccasins,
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
    - "find: {type} for {who} please"
    - "find: my sister's wedding is in 2 weeks, need {colour} {type}"
    - "find: i'm a {size}, what have you got"
    - "find: anything but {type:ne}"
    - "find: my [toes need room=yes wide]"
    - "find: no {upper:ne}, and make them {colour}"
    - "find: {colour} or {colour} {type}"
    - "find: from {price:ge} to {price:le}"
    - "find: bad ankles so heel no more than {heel:le}"
    - "find: i don't mind {upper} if they're under {price:lt}"
    - "find: {who} {upper} {type} in {size} below {price:lt}"
    - "find: do you do {type} in a [roomy fit=yes wide]"
    - "find: {colour:ne} shows the dirt, so not that"
    - "find: want buy {type} color {colour}"
    - "find: {upper} {type}"
    - "find: on my feet 12 hours a day, looking at {type}"
    - "find: [regular fit=no wide] {type} in {size}"
    - "find: not keen on {upper:ne} or {upper:ne}"
    - "find: i'd like a lift of at least {heel:ge}"
    - "find: is there a {colour} pair for {who}"
    - "find: sizes {size:ge} to {size:le}, he's growing fast"
    - "find: {type} that won't cost over {price:le}"
    - "then find: got those in {size}"
    - "then find: any [colour=drop colour] is fine"
    - "then find: {type:also} could work too"
    - "then find: just the [broader cut=yes wide]"
    - "then find: needn't be {upper:drop}"
    - "then find: nothing in {colour:ne}"
    - "then find: keep it below {price:lt}"
    - "then replace: hmm, {colour} instead"
    - "then replace: {type}, not {type:drop}"
    - "then replace: sorry i'm actually {size}"
    - "best: which would make me [tallest=high heel]"
    - "best: [best bargain=low price] in {type}"
    - "best: is {name} [closer to the ground=low heel] than {name}"
    - "best: the [biggest=high size] {type} you stock"
    - "best: your [most extravagant=high price] {upper} pair"
    - "best: which [sets me back more=high price], {name} or {name}"
    - "best: [tiniest=low size] pair for {who}"
    - "best: [most towering=high heel] {colour} ones"
    - "then best: [least dear=low price] of those"
    - "then best: which has the [lowest heel=low heel]"
    - "then best: and the [top priced=high price]"
    - "ask: what do {name} [go for=ask price]"
    - "ask: how [high=ask heel] are {name}"
    - "ask: what [size=ask size] is left in {name}"
    - "ask: {name} [colourway=ask colour]"
    - "ask: what are {name} [made from=ask upper]"
    - "ask: [who=ask who] are {name} designed for"
    - "ask: what [kind of shoe=ask type] is {name}"
    - "ask: [price=ask price] and [heel=ask heel] on {name} pls"
    - "then ask: [how much=ask price] are they"
    - "then ask: what's the [upper=ask upper] on {nth}"
    - "then ask: how much [height=ask heel] do they add"
    - "then ask: in what [shade=ask colour]"
    - "then ask: what [size=ask size] are those"
    - "then ask: [who's=ask who] {nth} for"
    - "then ask: what'll they [cost=ask price] me"
    - "check: are {name} [generous across the foot=yes wide]"
    - "check: is {name} genuine {upper}"
    - "check: can i get {name} for under {price:lt}"
    - "check: {name} are for {who} right"
    - "then check: do they [come up broad=yes wide]"
    - "then check: is {nth} in {size}"
    - "count: how many pairs for {who}"
    - "count: how many {colour} {type} are in"
    - "then count: how many of them under {price:lt}"
    - "average: what do {type} normally [cost=ask price]"
    - "average: average [heel=ask heel] on {type}"
    - "describe: more on {name} please"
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
      values: [Parka=parkas=winter coat, Puffer=padded=quilted=puffa, Raincoat=rain jacket=mac=anorak=cagoule, Fleece=fleeces, Gilet=vest=body warmer,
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
    - "find: after a {style} in {size}"
    - "find: off to norway on the 3rd, need {fill}"
    - "find: i'm vegan so {fill:ne} is out"
    - "find: something to [keep my hair dry=yes hood]"
    - "find: {style} between {price:ge} and {price:le}"
    - "find: at least {pockets:ge}, i never carry a bag"
    - "find: don't want a [hood=no hood] flapping about"
    - "find: {style} or {style}, size {size}"
    - "find: rated {hh:ge} or higher"
    - "find: i look like a marshmallow in a {style:ne}, anything else"
    - "find: {size} {style}, {fill}, [hood=yes hood], max {price:le}"
    - "find: can't live without a [hood=yes hood]"
    - "find: anything {about}"
    - "find: i look for jacket with {fill} inside"
    - "find: {style} {about}"
    - "find: i don't object to {fill}"
    - "find: skip the {style:ne}, i want {about}"
    - "find: walking the dog in all weathers, over {hh:gt}"
    - "find: do you carry {size}"
    - "find: no more than {price:le}, he'll outgrow it"
    - "find: is there a {style} that's [collar only=no hood]"
    - "find: free of {fill:ne} and in {size}"
    - "then find: in {size} only"
    - "then find: the [filling=drop fill] isn't important"
    - "then find: a {style:also} would be ok too"
    - "then find: with a [bit to pull over my head=yes hood]"
    - "then find: it needn't be a {style:drop}"
    - "then find: which have {about}"
    - "then find: and not above {price:le}"
    - "then replace: better make it {size}"
    - "then replace: a {style} instead of a {style:drop}"
    - "then replace: {fill} then"
    - "best: which [stands up to rain best=high hh]"
    - "best: [lowest priced=low price] {fill} coat"
    - "best: does {name} [leak sooner=low hh] than {name}"
    - "best: [most places to put things=high pockets] in a {style}"
    - "best: what's your [top of the range=high price] {style}"
    - "best: which is [less of a splurge=low price], {name} or {name}"
    - "best: the [fewest pockets=low pockets], i like it clean"
    - "best: [most stormproof=high hh] in {size}"
    - "then best: which [sheds water best=high hh]"
    - "then best: the [most affordable=low price]"
    - "then best: which has [more pockets=high pockets]"
    - "ask: how [rainproof=ask hh] is {name}"
    - "ask: what's {name} [padded with=ask fill]"
    - "ask: {name} [price tag=ask price]"
    - "ask: how many [pockets=ask pockets] on {name}"
    - "ask: what [size=ask size] is the {name} you have"
    - "ask: what [features=ask about] has {name}"
    - "ask: what [type of coat=ask style] is {name}"
    - "ask: it pours here, what [wet weather=ask hh] can {name} handle"
    - "then ask: what's it [insulated with=ask fill]"
    - "then ask: [how much=ask price] for {nth}"
    - "then ask: how [watertight=ask hh] is it"
    - "then ask: and [pockets=ask pockets]?"
    - "then ask: what [size=ask size] was that"
    - "then ask: any [selling points=ask about] on {nth}"
    - "then ask: what do i [pay=ask price]"
    - "check: does {name} [cover the head=yes hood]"
    - "check: is {name} filled with {fill}"
    - "check: {name} in {size}?"
    - "check: is {name} good for more than {hh:gt}"
    - "then check: is there a [hood=yes hood] on it"
    - "then check: is {nth} a {style}"
    - "count: how many {style} options"
    - "count: how many come in under {price:lt}"
    - "then count: how many of these are [hooded=yes hood]"
    - "average: going [rate=ask price] for a {style} on average"
    - "values: what [linings=ask fill] come in {size}"
    - "describe: what's {name} like overall"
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
      values: [Backpack=rucksack=knapsack=daypack, Suitcase=trolley=wheelie case=roller, Duffel=duffle=holdall=gym bag, Tote=shopper,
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
    - "find: need a new {type}"
    - "find: flying tuesday at 6am, something i can [keep with me on the flight=yes cabin]"
    - "find: {litres:ge} to {litres:le}"
    - "find: has to [protect my macbook=yes sleeve]"
    - "find: no {fabric:ne}, it scuffs"
    - "find: {type} or {type} under {price:lt}"
    - "find: my shoulder's dodgy so {lbs:le} max"
    - "find: i don't mind {fabric}"
    - "find: {fabric} {type}, [hand luggage=yes cabin], [laptop slot=yes sleeve], up to {price:le}"
    - "find: big ones that [must be checked=no cabin]"
    - "find: anything except a {type:ne}"
    - "find: son starts year 7, {type} for no more than {price:le}"
    - "find: you sell {type} from {fabric}?"
    - "find: {type} {litres}"
    - "find: don't need a [laptop compartment=no sleeve], in fact rather not have one"
    - "find: i'm not a fan of {type:ne} but like {fabric}"
    - "find: holds more than {litres:gt} yet weighs under {lbs:lt}"
    - "find: is there a {type} that [skips the baggage carousel=yes cabin]"
    - "find: can't do without a [padded computer section=yes sleeve]"
    - "find: spend between {price:ge} and {price:le}"
    - "find: show me {fabric} stuff"
    - "find: neither {fabric:ne} nor {fabric:ne}"
    - "then find: which of those [go overhead=yes cabin]"
    - "then find: [weight=drop lbs] doesn't bother me"
    - "then find: {fabric:also} is alright too"
    - "then find: at least {litres:ge} though"
    - "then find: needn't be a {type:drop}"
    - "then find: no {type:ne}"
    - "then find: with a [place for a notebook pc=yes sleeve]"
    - "then replace: a {type} would be better actually"
    - "then replace: {fabric} rather than {fabric:drop}"
    - "then replace: change that to {type}"
    - "best: which [swallows the most=high litres]"
    - "best: [most featherweight=low lbs] {type}"
    - "best: is {name} [more compact=low litres] than {name}"
    - "best: [rock bottom=low price] {fabric} bag"
    - "best: which [eats less of my allowance=low lbs], {name} or {name}"
    - "best: your [most cavernous=high litres] {type}"
    - "best: the [poshest priced=high price] piece"
    - "best: which is [more of a lump to lift=high lbs], {name} or {name}"
    - "then best: [lightest=low lbs] among them"
    - "then best: which [packs more=high litres]"
    - "then best: the one that's [least money=low price]"
    - "ask: how much [fits in=ask litres] {name}"
    - "ask: what does {name} [weigh=ask lbs] empty"
    - "ask: {name} [cost=ask price]"
    - "ask: what's {name} [constructed of=ask fabric]"
    - "ask: what [style of bag=ask type] is {name}"
    - "ask: how [roomy=ask litres] is {name}"
    - "ask: what'll {name} [show on the scales=ask lbs]"
    - "ask: 2 week trip, need [volume=ask litres] and [price=ask price] for {name}"
    - "then ask: what does it [hold=ask litres]"
    - "then ask: how [heavy=ask lbs] is {nth}"
    - "then ask: and it [sells for=ask price]"
    - "then ask: what [material=ask fabric]"
    - "then ask: how many [litres=ask litres] is {nth}"
    - "then ask: what [kind=ask type] is that"
    - "then ask: [how much=ask price] was it again"
    - "check: will {name} [go in the locker=yes cabin]"
    - "check: can my [laptop ride safely=yes sleeve] in {name}"
    - "check: is {name} lighter than {lbs:lt}"
    - "check: {name} is {fabric} isn't it"
    - "then check: would i have to [check it in=no cabin]"
    - "then check: is {nth} a {type}"
    - "count: how many are [cabin legal=yes cabin]"
    - "count: number of {type} above {litres:gt}"
    - "then count: how many of those are {fabric}"
    - "average: typical [weight=ask lbs] of a {fabric} {type}"
    - "values: what [materials=ask fabric] does a {type} come in"
    - "describe: rundown of {name}"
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
      values: [Dome=igloo, Tunnel=hoop, Pop-up=pop up=instant=self pitching, Bell=tipi=teepee=glamping, Inflatable=inflating=air beam=blow up,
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
    - "find: tent for {berth:ge}"
    - "find: first trip with our 2 year old, thinking {shape}"
    - "find: never again a {shape:ne}"
    - "find: with [cover to cook under=yes porch]"
    - "find: nothing heavier than {kg:le}, it's going on the bike"
    - "find: {shape} or {shape} below {price:lt}"
    - "find: sleeps {berth:ge} to {berth:le}"
    - "find: hate stooping, {head:ge} or taller"
    - "find: up in no more than {pitch:le}"
    - "find: i don't mind a {shape}"
    - "find: {shape}, {berth:ge}, [vestibule=yes porch], under {kg:lt}"
    - "find: skip the [awning=no porch], keep it under {price:lt}"
    - "find: i need tent for {berth:ge} and not expensive than {price:le}"
    - "find: {shape} tents"
    - "find: is there one with a [dry spot for wet gear=yes porch]"
    - "find: pitch is tiny so {shape:ne} is out"
    - "find: budget's {price:ge} to {price:le}"
    - "find: we argue putting them up so under {pitch:lt} please"
    - "find: got any {shape} with over {head:gt} of headroom"
    - "find: can't camp without a [porch=yes porch]"
    - "find: scouts trip, room for {berth:ge}, not a {shape:ne}"
    - "find: sub {kg:lt} {shape}"
    - "then find: only those with a [front canopy=yes porch]"
    - "then find: never mind [weight=drop kg], we're driving"
    - "then find: {shape:also} is fine as well"
    - "then find: that fit {berth:ge}"
    - "then find: it needn't be a {shape:drop}"
    - "then find: rule out {shape:ne}"
    - "then find: and pitched within {pitch:le}"
    - "then replace: go for a {shape} instead"
    - "then replace: {shape}, not {shape:drop}"
    - "then replace: on reflection {shape}"
    - "best: which is [kindest on my back=low kg]"
    - "best: what [springs up quickest=low pitch]"
    - "best: which [takes more campers=high berth], {name} or {name}"
    - "best: [loftiest=high head] {shape}"
    - "best: is {name} [slower to erect=high pitch] than {name}"
    - "best: [most budget=low price] for {berth:ge}"
    - "best: which [sits lowest=low head] in the wind"
    - "best: which has [room for the most people=high berth]"
    - "then best: which is [least to lug=low kg]"
    - "then best: [fastest=low pitch] of those"
    - "then best: which has [most headroom=high head]"
    - "ask: how many can [kip=ask berth] in {name}"
    - "ask: how long to [erect=ask pitch] {name}"
    - "ask: how [heavy=ask kg] is {name} in its bag"
    - "ask: how high's the [ceiling=ask head] in {name}"
    - "ask: {name} [cost=ask price]?"
    - "ask: what [style=ask shape] of tent is {name}"
    - "ask: how long will i be [wrestling poles=ask pitch] with {name}"
    - "ask: [weight=ask kg] plus [berths=ask berth] for {name}"
    - "then ask: it [sleeps=ask berth] how many"
    - "then ask: what's {nth} [weigh=ask kg]"
    - "then ask: how long to [get it standing=ask pitch]"
    - "then ask: [headroom=ask head]?"
    - "then ask: what are they [asking=ask price] for it"
    - "then ask: what [design=ask shape] is {nth}"
    - "then ask: how [high=ask head] is it in the middle"
    - "check: is there a [sheltered doorway=yes porch] on {name}"
    - "check: would {name} take {berth:ge}"
    - "check: is {name} below {kg:lt}"
    - "check: is {name} a {shape} type"
    - "then check: any [porch=yes porch] on that"
    - "then check: does {nth} go up in under {pitch:lt}"
    - "count: how many sleep {berth:ge}"
    - "count: how many {shape} models do you do"
    - "then count: how many have a [vestibule=yes porch]"
    - "average: what does a {shape} [weigh=ask kg] on average"
    - "average: mean [price=ask price] for {berth}"
    - "describe: talk me through {name}"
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
      values: [Automatic=self winding=auto, Quartz=battery operated=battery powered, Manual=hand wound=wind up, Solar=light powered, Smart=smartwatch=connected]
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
    - "find: a {move} for our 10th anniversary"
    - "find: something made in {origin}"
    - "find: no {move:ne}, i can't be bothered with them"
    - "find: {strap} band under {price:lt}"
    - "find: case from {dia:ge} to {dia:le}"
    - "find: i scuba so {depth:ge} minimum"
    - "find: one [not many people will have=yes ltd]"
    - "find: {move} or {move} on {strap}"
    - "find: allergic to {strap:ne}"
    - "find: i don't mind {origin}"
    - "find: {origin}, {move}, max {dia:le}, below {price:lt}"
    - "find: [ordinary production=no ltd] pieces only"
    - "find: am wanting watch with belt of {strap}"
    - "find: {move} {dia}"
    - "find: anything that isn't from {origin:ne}"
    - "find: bonus came in, {price:ge} to {price:le}"
    - "find: has to slip under a cuff, no more than {dia:le}"
    - "find: any [small batch=yes ltd] {move}"
    - "find: not into [limited editions=no ltd], but i do like {strap}"
    - "find: is there a {origin} piece good to {depth:ge}"
    - "find: {strap:ne} is out, {move} is a must"
    - "find: graduation present up to {price:le}"
    - "then find: on {strap} only"
    - "then find: don't care [where it's made=drop origin]"
    - "then find: {move:also} works too"
    - "then find: just the [collector editions=yes ltd]"
    - "then find: needn't be {move:drop}"
    - "then find: none wider than {dia:le}"
    - "then find: ditch the {strap:ne} ones"
    - "then replace: {strap} instead please"
    - "then replace: from {origin}, not {origin:drop}"
    - "then replace: he'd prefer {move} actually"
    - "best: [most discreet=low dia] size in {move}"
    - "best: which [handles more water=high depth], {name} or {name}"
    - "best: [entry level=low price] {origin} watch"
    - "best: the [biggest dial=high dia] you carry"
    - "best: is {name} [a bigger outlay=high price] than {name}"
    - "best: [least water resistant=low depth] one"
    - "best: your [most lavish=high price] on {strap}"
    - "best: which is [more petite=low dia], {name} or {name}"
    - "then best: which [dives furthest=high depth]"
    - "then best: the [least costly=low price]"
    - "then best: [largest=high dia] of these"
    - "ask: what [drives=ask move] {name}"
    - "ask: how far [under=ask depth] can i take {name}"
    - "ask: how [wide=ask dia] is {name}"
    - "ask: where's {name} [manufactured=ask origin]"
    - "ask: {name} [ref no=ask ref]"
    - "ask: what [bracelet=ask strap] comes with {name}"
    - "ask: what does {name} [list at=ask price]"
    - "ask: jeweller asked for {name}'s [calibre=ask move] and [diameter=ask dia]"
    - "then ask: what's it [retail=ask price] at"
    - "then ask: which [country=ask origin] is it from"
    - "then ask: how [large=ask dia] is {nth}"
    - "then ask: what [band=ask strap] is it on"
    - "then ask: [water rating=ask depth]?"
    - "then ask: the [reference=ask ref] for {nth}"
    - "then ask: what [movement=ask move]'s in it"
    - "check: was {name} [made in small numbers=yes ltd]"
    - "check: is {name} a {move}"
    - "check: can {name} go past {depth:gt}"
    - "check: does {name} sit on {strap}"
    - "then check: is it a [limited run=yes ltd]"
    - "then check: is {nth} out of {origin}"
    - "count: how many {move} watches in the case"
    - "count: how many cost over {price:gt}"
    - "then count: and how many from {origin}"
    - "average: average [case size=ask dia] for {move}"
    - "values: which [countries=ask origin] make {move} ones"
    - "describe: details on {name}"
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
      values: [Floral=flowery=flowers, Striped=stripey=stripes=stripy, Plain=solid=block colour, Polka Dot=spotty=dots, Check=plaid=tartan=gingham,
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
    - "find: need a dress for {occ}"
    - "find: turning 30 on saturday and want {print}"
    - "find: anything [on offer=yes sale] in {cloth}"
    - "find: {cloth:ne} makes me itch"
    - "find: something i can [just bung in the laundry=yes wash]"
    - "find: {print} or {print} under {price:lt}"
    - "find: i'm tall so at least {len:ge}"
    - "find: not a {print:ne} person, but i love {cloth}"
    - "find: {price:ge} to {price:le} for {occ}"
    - "find: which ones [have to be dry cleaned=no wash]"
    - "find: {print} {cloth} for {occ}, [marked down=yes sale], {price:le} tops"
    - "find: no longer than {len:le}"
    - "find: please dress from {cloth} for {occ}"
    - "find: {occ} {print}"
    - "find: what's [in the clearance=yes sale]"
    - "find: skip the [sale=no sale] rail"
    - "find: free of {cloth:ne} and [washer safe=yes wash]"
    - "find: don't want what everyone has, fewer than {sold:lt}"
    - "find: have you any {cloth} ones"
    - "find: length between {len:ge} and {len:le}"
    - "find: spilled wine on mine, need a {print} one for no more than {price:le}"
    - "find: anything but {occ:ne}"
    - "then find: only [price cuts=yes sale]"
    - "then find: any [pattern=drop print] really"
    - "then find: {cloth:also} is nice too"
    - "then find: ones that [survive the washing machine=yes wash]"
    - "then find: doesn't need to be {cloth:drop}"
    - "then find: no {print:ne} tho"
    - "then find: longer than {len:gt}"
    - "then replace: ooh {print} instead"
    - "then replace: it's for {occ} now, not {occ:drop}"
    - "then replace: swap to {cloth}"
    - "best: your [top seller=high sold] in {cloth}"
    - "best: which [shows most leg=low len]"
    - "best: is {name} [lighter on the purse=low price] than {name}"
    - "best: [closest to floor length=high len] for {occ}"
    - "best: what's [gathering most dust=low sold]"
    - "best: which [moved more units=high sold], {name} or {name}"
    - "best: [cheapest=low price] {print} number"
    - "best: the [biggest splurge=high price] for {occ}"
    - "then best: which is [most in demand=high sold]"
    - "then best: the [skimpiest length=low len]"
    - "then best: [lowest price=low price] there"
    - "ask: where does the [hem fall=ask len] on {name}"
    - "ask: what's {name} [cut from=ask cloth]"
    - "ask: {name} [how much=ask price]"
    - "ask: how well is {name} [selling=ask sold]"
    - "ask: what's {name} [meant for=ask occ]"
    - "ask: what [pattern=ask print] has {name} got"
    - "ask: i'm 5 foot 2, how [long=ask len] is {name}"
    - "ask: [material=ask cloth] n [price=ask price] of {name}"
    - "then ask: what's it [made of=ask cloth]"
    - "then ask: how [long=ask len] is {nth}"
    - "then ask: what does that [cost=ask price]"
    - "then ask: how many have [sold=ask sold]"
    - "then ask: [when would i wear=ask occ] it"
    - "then ask: which [print=ask print] is {nth}"
    - "then ask: gorgeous, [how much=ask price]"
    - "check: can i [launder=yes wash] {name} at home"
    - "check: is there a [discount=yes sale] on {name}"
    - "check: is {name} ok for {occ}"
    - "check: is {name} made with {cloth}"
    - "then check: does it [need the dry cleaner=no wash]"
    - "then check: is {nth} [reduced=yes sale]"
    - "count: how many are [on promo=yes sale]"
    - "count: how many {cloth} frocks"
    - "then count: how many of those suit {occ}"
    - "average: what do {occ} dresses [cost=ask price] typically"
    - "sum: total [orders=ask sold] for {print}"
    - "describe: describe {name} for me"

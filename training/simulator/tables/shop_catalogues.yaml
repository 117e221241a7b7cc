- names: [products, catalog, shop_inventory, items_export]
  nouns: [product/products, item/items, thing/things, article/articles]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [name, Product Name, title, productTitle]
      called: [name, product name]
      values: [Compact Desk Fan, Smart Kettle 2, Breezo, Wireless Mini Speaker, Eco Yoga Mat, Ultra Blender Pro Max, Trail Lamp 360, Smart Scale,
        Foldaway Stool, Clipper, Travel Steam Iron, Mini Tripod X, Pocket Toy Robot, Kitchen Timer Duo, Rechargeable Brush Air, Nomad Flask 750]
    sku:
      kind: detail
      headers: [SKU, Internal ID, item_no, prodCode]
      called: [sku, product code, item number, reference]
      values: "@@-#####"
      ask: ["what [code] do i order {it} under", "what's the [ref] on {it}"]
    brand:
      kind: category
      headers: [Brand, mfr, manufacturer_name]
      called: [brand, maker, manufacturer, company]
      values: "$companies"
      ask: ["[who makes] {it}", "which [firm is behind] {it}"]
      before: ["{v}"]
      after: ["(made|sold|put out) by {v}", "from anyone but {v:ne}"]
      check: ["is {it} (by|from) {v}"]
      list: ["[whose] stuff do you carry", "which [makes] are there"]
      reply: by
    dept:
      kind: category
      headers: [Category, dept, productType, cat_name]
      called: [category, department, section, type]
      values: ["Home & Kitchen=kitchenware=household=cooking stuff", Electronics=gadgets=tech=electronic, "Toys & Games=toys=toy=playthings",
        "Beauty & Personal Care=beauty=toiletries=grooming", "Sports & Outdoors=sporting goods=fitness=sport", Office Supplies=stationery=office,
        Automotive=car stuff=motoring]
      ask: ["what [sort of thing] is {it}", "what is {it} [listed under]"]
      before: ["{v}"]
      after: ["(in|under|from) {v}", "other than {v:ne}"]
      check: ["does {it} count as {v}"]
      list: ["what [kinds of things] do you sell"]
      reply: in
    colour:
      kind: category
      headers: [Color, colour, clr]
      called: [colour, color, shade]
      values: "$colours"
      ask: ["what [shade] does {it} come in"]
      before: ["{v}"]
      after: ["in {v}", "in anything but {v:ne}"]
      check: ["does {it} come in {v}"]
      list: ["what [shades] can i pick from"]
      reply: adjective
    price:
      kind: number
      headers: [Price, unit_price, "Price (USD)", retailPrice]
      called: [price, cost, price tag]
      range: [3, 900]
      decimals: 2
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars", "{} bucks"]
      ask: ["[how much] is {it}", "what does {it} [(go for|sell for)]", "what would i [pay] for {it}"]
      after: ["(for|priced|going for) {cmp}", "that won't cost me over {v:le}", "within {v:le}", "dearer than {v:gt}"]
      check: ["can i get {it} for {cmp}"]
      low: [cheap/cheaper/cheapest, affordable/more affordable/most affordable]
      high: [expensive/more expensive/most expensive, dear/dearer/dearest]
      least: ["is [easiest on the wallet]"]
      most: ["[sells for the most]"]
    weight:
      kind: number
      headers: [weight_kg, "Weight (kg)", wt, shipWeight]
      called: [weight, mass]
      range: [0.1, 18]
      decimals: 1
      amounts: ["{} kg", "{} kilos"]
      ask: ["how [heavy] is {it}", "what does {it} [weigh]"]
      after: ["weighing {cmp}", "lighter than {v:lt}", "no heavier than {v:le}"]
      check: ["does {it} weigh {cmp}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
      least: ["[weighs the least]"]
      most: ["[weighs the most]"]
    stock:
      kind: number
      headers: [Stock, qty_on_hand, unitsInStock, QOH]
      called: [stock count, quantity, stock level, inventory]
      range: [0, 950]
      amounts: ["{} units", "{} pieces"]
      ask: ["how many of {it} are [left]", "how many of {it} do you have [on hand]"]
      after: ["with {cmp} (left|remaining|on the shelf)", "that are down to {v:le}"]
      check: ["are there {cmp} of {it} left"]
      least: ["is [closest to running out]", "has the [fewest left]"]
      most: ["has the [most units]"]
    avail:
      kind: flag
      headers: [in_stock, Available, isAvailable]
      called: [availability, stock status]
      before: ["[in stock]", "[available]"]
      after: ["i can [buy right now]", "that are [ready to ship]", "that [aren't sold out]"]
      without: ["that are [sold out]", "you've [run out of]", "that are [out of stock]"]
      check: ["can i [get hold of] {it} today", "is {it} [in stock]"]
    rating:
      kind: number
      headers: [Rating, avg_review, "Stars (1-5)"]
      called: [rating, review score, stars]
      range: [1, 5]
      decimals: 1
      amounts: ["{} stars", "{} out of 5"]
      ask: ["what do [buyers think] of {it}", "is {it} [any good]"]
      after: ["(rated|scoring) {cmp}", "with {v:ge} and up in the reviews"]
      low: [badly reviewed/worse/worst]
      high: [well reviewed/better/best, well liked/better liked/best liked]
      most: ["[pleases customers most]"]
      reply: count
    added:
      kind: date
      headers: [Date Added, created_at, listedOn]
      called: [date added, listing date]
      ask: ["when did you [start selling] {it}", "how long has {it} been [on the site]"]
      after: ["(added|listed|put online) {cmp}", "that came in {cmp}"]
      check: ["was {it} listed {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest, recent/more recent/latest]
      most: ["[arrived last]"]
    about:
      kind: text
      headers: [Description, long_desc, productDetails]
      called: [description, details, write-up]
      values: [rechargeable, foldable, dishwasher safe, gift box, recycled plastic, non slip, travel friendly, auto shut off, usb c, easy to clean,
        splash proof, handmade]
      ask: ["what does the [listing say] about {it}", "how is {it} [described]"]
      before: ["{v}"]
      after: ["(described as|advertised as) {v}", "where it says {v}"]
  says:
    - "find: birthday on saturday and i've got nothing, maybe {dept} up to {price:le}"
    - "find: {brand} {colour} [in stock=yes avail]"
    - "find: please i am search {dept}, the color must be {colour}"
    - "find: had bad luck with {brand:ne} so skip them, i need something {about}"
    - "find: [money's no object=drop price], show me {dept}"
    - "find: what's [sold out=no avail] over in {dept}"
    - "best: it's going in my hand luggage so the [lightest=low weight] {dept} thing"
    - "best: {name} or {name}, which do [people like more=high rating]"
    - "best: what's the [latest arrival=high added] from {brand}"
    - "ask: {name} [damage=ask price] and how many [left=ask stock]"
    - "ask: i'm filling in the order form and it wants the [code=ask sku] for {name}"
    - "check: before i drive over, {name} is [on the shelf=yes avail] yes?"
    - "count: how big is your {dept} range, number of products i mean"
    - "sum: add up all the [units=ask stock] we hold from {brand}"
    - "average: what does {dept} tend to [go for=ask price]"
    - "values: [who makes=ask brand] the {dept} you sell"
    - "find: do you sell {dept}"
    - "find: anything from {brand} in {colour}"
    - "find: only what you [can send today=yes avail]"
    - "find: she hates {colour:ne}"
    - "find: secret santa for a team of 9, {price:le} limit"
    - "find: light enough to post, {weight:le} max"
    - "find: {dept}, {colour}, {rating:ge} and up, under {price:lt}"
    - "find: somewhere between {price:ge} and {price:le}"
    - "find: {colour} or {colour} {dept}"
    - "find: no {brand:ne}, and it should be {about}"
    - "find: what's [all gone=no avail] from {brand}"
    - "find: running low, fewer than {stock:lt}"
    - "find: {about} {dept}"
    - "find: i would buy something of {brand}"
    - "find: new in since {added:ge}"
    - "find: i don't mind {colour} so long as it's [there to buy=yes avail]"
    - "find: need {stock:ge} or more for an event"
    - "find: my old one died after 5 years, want something {about}"
    - "find: everything bar {dept:ne}"
    - "find: is there a {brand} item scoring over {rating:gt}"
    - "find: {dept} that you [have in right now=yes avail]"
    - "find: {brand} or {brand}, nothing above {price:le}"
    - "then find: the ones you've [actually got=yes avail]"
    - "then find: [colour=drop colour] makes no odds"
    - "then find: {brand:also} is ok as well"
    - "then find: not the {colour:ne}"
    - "then find: needn't be {brand:drop}"
    - "then find: lighter than {weight:lt}"
    - "then find: and {about} if possible"
    - "then replace: in {colour} instead"
    - "then replace: {dept}, not {dept:drop}"
    - "then replace: switch the brand to {brand}"
    - "best: [best loved=high rating] thing in {dept}"
    - "best: what's [nearly run out=low stock] at {brand}"
    - "best: [heftiest=high weight] {dept} item"
    - "best: is {name} [more of a splurge=high price] than {name}"
    - "best: what's [been listed longest=low added]"
    - "best: {name} or {name}, which is [easier to carry=low weight]"
    - "best: [lowest priced=low price] {colour} one that's [available=yes avail]"
    - "best: [most panned=low rating] product by {brand}"
    - "then best: which of these is [newest in=high added]"
    - "then best: the [least spendy=low price]"
    - "then best: and which have you [most of=high stock]"
    - "ask: what's {name} [retail=ask price] at"
    - "ask: how many {name} are in the [warehouse=ask stock]"
    - "ask: when did {name} [go on sale=ask added]"
    - "ask: {name} [sku=ask sku]"
    - "ask: who [manufactures=ask brand] {name}"
    - "ask: how are the [reviews=ask rating] for {name}"
    - "ask: i live up 4 flights, how [heavy=ask weight] is {name}"
    - "ask: [colour=ask colour] and [cost=ask price] of {name}"
    - "then ask: what'll that [set me back=ask price]"
    - "then ask: how many [remain=ask stock]"
    - "then ask: what [make=ask brand] is {nth}"
    - "then ask: what [aisle=ask dept] is it under"
    - "then ask: read me the [blurb=ask about]"
    - "then ask: do people [like=ask rating] it"
    - "then ask: [part number=ask sku] for {nth}"
    - "check: have you [run out of=no avail] {name}"
    - "check: can i get {name} in {colour}"
    - "check: is {name} less than {price:lt}"
    - "check: does {brand} make {name}"
    - "then check: is it [ready to go out=yes avail]"
    - "then check: does {nth} weigh under {weight:lt}"
    - "count: how many lines are [unavailable=no avail]"
    - "count: how many {colour} things does {brand} do"
    - "then count: how many of those are below {price:lt}"
    - "average: how does {brand} [score=ask rating] overall"
    - "sum: total [inventory=ask stock] in {dept}"
    - "values: what [colours=ask colour] does {brand} come in"
- names: [marketplace_listings, classifieds, secondhand]
  nouns: [listing/listings, ad/ads, item/items, offer/offers]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Title, ad_title, listingName]
      called: [title, name]
      values: [Oak Bookcase, Pram 3 in 1, Vintage Radio, Rowing Machine, Box of Records, Kids Desk, Typewriter, Garden Bench, Oak Side Table,
        "26 Inch Frame", Sewing Machine M40, Wetsuit, Job Lot of Tiles, Vintage Trunk, Dartboard]
    cond:
      kind: category
      headers: [condition, Cond., itemCondition]
      called: [condition, state, shape]
      values: [New=brand new=unused=still boxed, Like New=mint=barely used, Used=second hand=pre-owned=preloved, Refurbished=refurb=reconditioned=refurbed,
        For Parts=broken=not working=spares]
      ask: ["what [shape] is {it} in", "how [worn] is {it}"]
      before: ["{v}"]
      after: ["sold as {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [states] do things come in"]
      reply: adjective
    seller:
      kind: category
      headers: [Seller, posted_by, vendorName]
      called: [seller, owner, vendor]
      values: "$people"
      ask: ["[who's selling] {it}", "[whose] is {it}"]
      after: ["(from|offered by|put up by) {v}", "that {v} is getting rid of"]
      check: ["is {v} selling {it}"]
      list: ["[who] has things up for sale"]
      reply: from
    town:
      kind: category
      headers: [location, Pickup City, town]
      called: [location, town, pickup point]
      values: "$cities"
      ask: ["[where] would i collect {it}"]
      after: ["(in|around) {v}", "to pick up in {v}", "outside {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["[where] are the sellers based"]
      reply: in
    price:
      kind: number
      headers: [asking_price, "Price (£)", amt]
      called: [asking price, price]
      range: [2, 600]
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} quid", "{} pounds"]
      ask: ["what are they [asking] for {it}", "[how much] do they want for {it}"]
      after: ["(for|going for) {cmp}", "at {v:le} or below"]
      check: ["is {it} going for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [steep/steeper/steepest, pricey/pricier/priciest]
      least: ["is [going for the least]"]
    views:
      kind: number
      headers: [views, Hit Count, numViews]
      called: [views, hits, clicks]
      range: [0, 4000]
      amounts: ["{} views", "{} clicks"]
      ask: ["how many people have [looked at] {it}"]
      after: ["(seen|viewed) {cmp} times"]
      high: [popular/more popular/most popular]
      least: ["got the [least attention]"]
      most: ["got [looked at most]"]
      reply: count
    haggle:
      kind: flag
      headers: [negotiable, OBO, accepts_offers]
      called: [negotiable, offers accepted]
      before: ["[negotiable]"]
      after: ["where i can [haggle]", "[open to offers]"]
      without: ["with a [firm price]", "where they [won't budge]"]
      check: ["can i [bargain] on {it}", "would they [take less] for {it}"]
    ships:
      kind: flag
      headers: [shipping, Will Post, canShip]
      called: [shipping, postage, delivery]
      after: ["they can [(post|mail)] to me", "that can be [sent]"]
      without: ["that are [collection only]", "i'd have to [fetch myself]"]
      check: ["will they [send] {it}"]
    posted:
      kind: date
      headers: [posted, Date Listed, pub_dt]
      called: [posting date, date listed]
      ask: ["when did {it} [go up]"]
      after: ["(posted|put up) {cmp}"]
      low: [stale/staler/stalest, old/older/oldest]
      high: [fresh/fresher/freshest, new/newer/newest]
      least: ["has been [sitting there longest]"]
    phone:
      kind: detail
      headers: [contact, seller_tel, Mobile]
      called: [phone number, contact]
      values: "$phones"
      ask: ["who do i [text] about {it}", "how do i [get in touch] about {it}"]
  says:
    - "find: no car, so only stuff they'll [pop in the post=yes ships]"
    - "find: anything {cond} round {town} way for under {price:lt}?"
    - "find: bought from {seller} before and it went well, what else is there"
    - "find: i want make [bargain=yes haggle], city {town}"
    - "find: {cond:ne} is no use to me"
    - "best: what [just went up=high posted] in {town}"
    - "best: which of {seller}'s ads is [getting the most eyeballs=high views]"
    - "ask: keen on {name}, got a [number=ask phone]?"
    - "ask: {name}: [where=ask town] and [how beat up=ask cond]"
    - "check: any [wiggle room=yes haggle] on {name}"
    - "count: how many ads has {seller} got running"
    - "sum: if {seller} sold the lot what would it [fetch=ask price] altogether"
    - "values: which [towns=ask town] have {cond} things"
    - "find: what's for sale in {town}"
    - "find: what else is {seller} flogging"
    - "find: sellers who'd [take an offer=yes haggle]"
    - "find: {seller:ne} ghosted me, hide their stuff"
    - "find: furnishing my 1st flat on {price:le} an item"
    - "find: i [can't get there to collect=yes ships]"
    - "find: {cond}, {town}, [ono=yes haggle], under {price:lt}"
    - "find: priced {price:ge} to {price:le}"
    - "find: {cond} or {cond} condition"
    - "find: {town:ne} is too far"
    - "find: put up since {posted:ge}"
    - "find: [pickup only=no ships] in {town}"
    - "find: {town} {cond}"
    - "find: i search things {cond} with [sending=yes ships]"
    - "find: nothing {cond:ne}, and they must [deliver=yes ships]"
    - "find: ads with barely any interest, under {views:lt}"
    - "find: i don't mind {cond}, i'm handy"
    - "find: [fixed price=no haggle] listings from {seller}"
    - "find: borrowed a van for 2 days, what's round {town} or {town}"
    - "find: is there anything {cond} for {price:le} or less"
    - "find: gathering dust since before {posted:lt}"
    - "find: hot ones with over {views:gt}"
    - "then find: just where they'll [come down on price=yes haggle]"
    - "then find: [location=drop town] is no bother"
    - "then find: {cond:also} is acceptable too"
    - "then find: none from {seller:ne}"
    - "then find: needn't be {cond:drop}"
    - "then find: that they'd [courier=yes ships]"
    - "then find: and {price:le} at the outside"
    - "then replace: search {town} instead"
    - "then replace: {cond}, not {cond:drop}"
    - "then replace: wrong seller, it's {seller}"
    - "best: [biggest steal=low price] in {town}"
    - "best: what's [been hanging around longest=low posted]"
    - "best: [most ignored=low views] ad"
    - "best: is {name} [getting more clicks=high views] than {name}"
    - "best: {seller}'s [dearest=high price] item"
    - "best: {name} or {name}, which [went up more recently=high posted]"
    - "best: [latest=high posted] {cond} listing"
    - "best: [cheapest=low price] thing they'll [mail=yes ships]"
    - "then best: which of them is [most viewed=high views]"
    - "then best: the [freshest ad=high posted]"
    - "then best: and who's [asking least=low price]"
    - "ask: what's {name} [up for=ask price]"
    - "ask: how long has {name} [been listed=ask posted]"
    - "ask: what [nick=ask cond] is {name} in"
    - "ask: {name} [contact=ask phone]"
    - "ask: who [owns=ask seller] {name}"
    - "ask: where do i [pick up=ask town] {name}"
    - "ask: i've messaged 3 times about {name}, how do i [ring=ask phone] them"
    - "ask: [hits=ask views] and [price=ask price] on {name}"
    - "then ask: what do they [want for=ask price] it"
    - "then ask: who [listed=ask seller] that"
    - "then ask: [whereabouts=ask town] is {nth}"
    - "then ask: how [battered=ask cond] is it"
    - "then ask: when was it [advertised=ask posted]"
    - "then ask: how many have [seen=ask views] it"
    - "then ask: can i have their [mobile=ask phone]"
    - "check: is the price on {name} [set in stone=no haggle]"
    - "check: could {name} be [posted out=yes ships]"
    - "check: {name} is {cond}, right"
    - "check: is {name} located in {town}"
    - "then check: would i have to [collect=no ships] it"
    - "then check: is {nth} {seller}'s"
    - "count: how many listings in {town}"
    - "count: how many {cond} items are [open to bargaining=yes haggle]"
    - "then count: how many of those [ship=yes ships]"
    - "average: what does {cond} stuff usually [fetch=ask price]"
    - "sum: total [clicks=ask views] on {seller}'s ads"
    - "values: [who's=ask seller] selling in {town}"
- names: [toys, toy_shop, kids_range]
  nouns: [toy/toys, present/presents, gift/gifts]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [toy, Item, product_nm]
      called: [name]
      values: [Wobble Tower, Captain Zoom, Snugglepup, Rocket Blocks 200, My First Farm, Puzzle Planet, Turbo Loop Track, Dolly Mae, Zibbo,
        Rocket Launcher Jr, Magna Tiles 48, Bath Time Ducks, Little Chef Set, Robo Rex 3, Plush Panda XL]
    type:
      kind: category
      headers: [toy_type, Category, rangeName]
      called: [type, kind of toy, category]
      values: [Plush=cuddly toys=teddies=stuffed animals=soft toy, Construction=building sets=bricks=blocks, Dolls=doll=dollies,
        Puzzles=jigsaw=jigsaws=puzzle, Vehicles=toy cars=trucks=toy vehicles, "Arts & Crafts=crafty=painting=colouring"]
      ask: ["what [sort of plaything] is {it}"]
      before: ["{v}"]
      after: ["for a kid who loves {v}", "apart from {v:ne}"]
      check: ["does {it} go under {v}"]
      list: ["what [sorts] of toys are there"]
      reply: label
    age:
      kind: number
      headers: [min_age, "Age (yrs)", ageFrom]
      called: [minimum age, age]
      range: [1, 14]
      amounts: ["{} years", "{} years old", "age {}"]
      ask: ["how [old] should a child be for {it}"]
      after: ["(ok|safe|suitable) for a {v:le} year old", "aimed at ages {cmp}"]
      check: ["is {it} fine for a {v:le} year old"]
      least: ["suits the [youngest]"]
      most: ["is meant for the [oldest kids]"]
    pieces:
      kind: number
      headers: [pcs, Piece Count, num_parts]
      called: [pieces, parts, piece count]
      range: [1, 1500]
      amounts: ["{} pieces", "{} bits", "{} parts"]
      ask: ["how many [bits] come with {it}"]
      after: ["with {cmp}", "made up of {cmp}"]
      check: ["does {it} have {cmp} parts"]
      least: ["has the [fewest bits]"]
      most: ["has the [most parts]"]
      reply: count
    price:
      kind: number
      headers: [RRP, price_eur, Price]
      called: [price, cost]
      range: [4, 160]
      decimals: 2
      cells: ["{}", "€{}"]
      amounts: ["€{}", "{} euros"]
      ask: ["what's {it} going to [cost] me", "[how much] for {it}"]
      after: ["for {cmp}", "that {v:le} would cover"]
      low: [cheap/cheaper/cheapest]
      high: [extravagant/more extravagant/most extravagant, costly/costlier/costliest]
    batt:
      kind: flag
      headers: [batteries_required, Needs Batt., isPowered]
      called: [batteries]
      before: ["[battery powered]"]
      after: ["that [run on batteries]", "that [take AAs]"]
      without: ["that are [battery free]", "with [nothing to charge]"]
      check: ["will i need [batteries] for {it}"]
    mat:
      kind: category
      headers: [material, Made Of, matl]
      called: [material]
      values: [Wood=wooden=timber, Plastic, Fabric=cloth=felt, Metal=tin=die cast, Cardboard=card=paper]
      ask: ["what's {it} [made from]"]
      before: ["{v}"]
      after: ["made (of|from) {v}", "with no {v:ne} in them"]
      check: ["is {it} {v}"]
      list: ["what are they [made out of]"]
      reply: made of
    about:
      kind: text
      headers: [blurb, Features, desc]
      called: [description, features]
      values: [lights and sounds, educational, washable, glow in the dark, pretend play, fine motor skills, remote control, bath safe, storage bag,
        counting]
      ask: ["what's on the [back of the box] of {it}"]
      after: ["(with|good for) {v}", "that promise {v}"]
  says:
    - "find: my niece has a birthday soon and adores {type}"
    - "find: grandma here. something {mat} please, and [no batteries=no batt]"
    - "find: {type} max {price:le}"
    - "find: sick of treading on things, fewer than {pieces:lt} bits"
    - "find: for my son i look toy with {about}"
    - "find: the house is overrun with {type:ne}, anything else"
    - "best: which would keep him busy, the one with the [most pieces=high pieces]"
    - "best: [cheapest=low price] {type} for a party bag"
    - "ask: from what [age=ask age] is {name}"
    - "ask: wondering what {name} is [made of=ask mat] and its [cost=ask price]"
    - "check: {name} takes [batteries=yes batt], doesn't it"
    - "count: number of {mat} toys?"
    - "average: typical [spend=ask price] on {type}"
    - "find: he's mad about {type}"
    - "find: got any {mat} toys"
    - "find: something that [doesn't need charging=no batt]"
    - "find: we're trying to avoid {mat:ne}"
    - "find: for a little one of {age:le}"
    - "find: pocket money is {price:le}"
    - "find: {mat} {type}, [no power needed=no batt], below {price:lt}"
    - "find: {pieces:ge} to {pieces:le} in the box"
    - "find: {type} or {type} for twins"
    - "find: she's grown out of {type:ne}"
    - "find: party's at 3 and i've no present, {type} maybe"
    - "find: a real challenge, over {pieces:gt}"
    - "find: {type} {about}"
    - "find: i want gift from {mat} for child"
    - "find: no {mat:ne}, but {about} would be great"
    - "find: i don't mind [batteries=yes batt], he wants {type}"
    - "find: [electric=yes batt] {type}"
    - "find: for bigger kids, {age:ge} and up"
    - "find: we've a 6 hour drive, anything with {about}"
    - "find: is there something {mat} from {price:ge} to {price:le}"
    - "find: {type:ne} aren't allowed at nursery"
    - "find: made of {mat} or {mat}, {price:le} tops"
    - "then find: only [unpowered=no batt] ones"
    - "then find: [cost=drop price] doesn't matter, it's christmas"
    - "then find: she likes {type:also} too"
    - "then find: none in {mat:ne}"
    - "then find: needn't be {mat:drop}"
    - "then find: fine for a child of {age:le}"
    - "then find: and under {pieces:lt}"
    - "then replace: he's into {type} now, not {type:drop}"
    - "then replace: {mat} instead"
    - "then replace: change to {type}"
    - "best: [least to tidy up=low pieces] among {type}"
    - "best: [biggest splurge=high price] in the shop"
    - "best: which {type} is for the [tiniest tots=low age]"
    - "best: has {name} [more bits=high pieces] than {name}"
    - "best: [most budget friendly=low price] {mat} toy"
    - "best: {name} or {name}, which is for [older children=high age]"
    - "best: [fiddliest=high pieces] {type}"
    - "best: [least costly=low price] one with {about}"
    - "then best: which of those is for the [littlest=low age]"
    - "then best: the [priciest=high price]?"
    - "then best: and the one with [fewest parts=low pieces]"
    - "ask: how [old=ask age] need she be for {name}"
    - "ask: how many [parts=ask pieces] in {name}"
    - "ask: {name} [rrp=ask price]"
    - "ask: what's {name} [built from=ask mat]"
    - "ask: what does {name} [do=ask about]"
    - "ask: what [kind of toy's=ask type] {name}"
    - "ask: {name} is number 1 on his list, [how much=ask price]"
    - "ask: [age=ask age] and [piece count=ask pieces] for {name}"
    - "then ask: what [age=ask age] is that aimed at"
    - "then ask: what's it [sell for=ask price]"
    - "then ask: how many [bits=ask pieces] could get lost"
    - "then ask: what [stuff=ask mat] is it made of"
    - "then ask: [features=ask about] of {nth}"
    - "then ask: which [range=ask type] is it from"
    - "then ask: and {nth}, [how dear=ask price]"
    - "check: do i have to buy [AAs=yes batt] for {name}"
    - "check: would {name} suit a kid of {age:le}"
    - "check: is {name} real {mat}"
    - "check: will {price:le} cover {name}"
    - "then check: does it [work without power=no batt]"
    - "then check: is {nth} made of {mat}"
    - "count: how many {type} do you stock"
    - "count: how many gifts under {price:lt}"
    - "then count: how many of them take [batteries=yes batt]"
    - "average: usual number of [pieces=ask pieces] in {type}"
    - "sum: [cost=ask price] of all the {type} together"
    - "values: what [materials=ask mat] do the {type} come in"
- names: [office_supplies, stationery_catalogue, order_guide]
  nouns: [item/items, supply/supplies, product/products, line/lines]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Item Description, item, ARTICLE]
      called: [name, item name]
      values: [Glide Gel Pen, A4 Copy Paper 80g, Stapler No. 10, Stickies, Lever Arch Classic, C5 Window Envelopes, Glide Marker, Toner TK-410,
        Clipmate, Ruled Pad A5, Desk Tidy, Parcel Tape 48, Index Tabs, Heavy Duty Punch, Whiteboard Wipes]
    group:
      kind: category
      headers: [prod_group, Section, CAT]
      called: [section, product group, category]
      values: [Writing=pens=biros=pencils, Paper=notepads=printer paper, Filing=folders=binders, Mailing=envelopes=postal supplies=packaging,
        "Ink & Toner=cartridges=ink", Desk Accessories=desk bits=organisers]
      ask: ["what [heading] is {it} under"]
      before: ["{v}"]
      after: ["(in|among the) {v}", "leaving out {v:ne}"]
      check: ["is {it} under {v}"]
      list: ["how is the catalogue [divided up]"]
      reply: in
    supplier:
      kind: category
      headers: [Vendor, supplier_name, suppl]
      called: [supplier, vendor, wholesaler]
      values: "$companies"
      ask: ["[who do we get] {it} from", "[who supplies] {it}"]
      after: ["we (get|buy|source) from {v}", "not from {v:ne}"]
      check: ["does {it} come from {v}"]
      list: ["[who do we buy from]"]
      reply: from
    pack:
      kind: number
      headers: [pack_qty, Units/Box, packSize]
      called: [pack size, box quantity]
      range: [1, 500]
      amounts: ["{} per box", "{} a pack"]
      ask: ["how many come [in a box] of {it}"]
      after: ["in packs of {cmp}", "with {cmp} to a box"]
      least: ["comes in the [smallest pack]"]
      most: ["gives you the [most per box]"]
    price:
      kind: number
      headers: [net_price, Price ex VAT, unitCost]
      called: [price, net cost]
      range: [0.5, 120]
      decimals: 2
      amounts: ["£{}", "{} pounds"]
      ask: ["what do we [pay] for {it}", "what's {it} [billed at]"]
      after: ["costing {cmp}", "that come to {cmp}"]
      low: [economical/more economical/most economical, cheap/cheaper/cheapest]
      high: [costly/costlier/costliest]
      most: ["[eats the most budget]"]
    lead:
      kind: number
      headers: [lead_days, "Lead Time (d)", delivDays]
      called: [lead time, delivery time, wait]
      range: [1, 30]
      amounts: ["{} days", "{} working days"]
      ask: ["how [soon] can {it} get here", "how long does {it} [take to come]"]
      after: ["that arrive within {v:le}", "that take {cmp} to come"]
      check: ["would {it} arrive within {v:le}"]
      low: [quick/quicker/quickest]
      high: [slow/slower/slowest]
      least: ["[gets here first]"]
      most: ["[takes longest to turn up]"]
    eco:
      kind: flag
      headers: [recycled, "Eco?", is_green]
      called: [recycled, eco label]
      before: ["[recycled]", "[eco friendly]"]
      after: ["that are [kind to the planet]"]
      without: ["that are [not recycled]", "with [no eco label]"]
      check: ["is {it} [environmentally friendly]"]
    disc:
      kind: flag
      headers: [discontinued, EOL, isDiscont]
      called: [discontinued, end of line]
      before: ["[discontinued]"]
      after: ["being [phased out]", "they've [stopped making]"]
      without: ["that are [still made]", "that are [still current]"]
      check: ["has {it} been [dropped from the range]"]
    ean:
      kind: detail
      headers: [EAN, barcode, GTIN-13]
      called: [barcode, ean]
      values: "50###########"
      ask: ["what do i [scan] for {it}", "what's the [number under the stripes] on {it}"]
  says:
    - "find: we're out of {group} and need it here within {lead:le}"
    - "find: boss wants everything [green=yes eco] now, what has {supplier} got"
    - "find: {group}, [still being made=no disc], below {price:lt}"
    - "find: kindly share the items supplied by {supplier}"
    - "find: anything but {supplier:ne}, they messed up the last order"
    - "best: what {group} [turns up soonest=low lead]"
    - "best: out of {name} and {name} which has [more in a pack=high pack]"
    - "ask: [barcode=ask ean] {name}"
    - "ask: if i order {name} now how long's the [wait=ask lead]"
    - "check: heard {name} is being [axed=yes disc], true?"
    - "count: how many lines do we take from {supplier}"
    - "average: how long does {supplier} normally [take to deliver=ask lead]"
    - "values: who can [supply=ask supplier] {group}"
    - "find: need to reorder {group}"
    - "find: what comes from {supplier}"
    - "find: [sustainable=yes eco] {group} please"
    - "find: {supplier:ne} is on stop, who else"
    - "find: audit's on the 19th, we need {group}"
    - "find: must land within {lead:le}"
    - "find: {group}, {supplier}, [recycled=yes eco], under {price:lt}"
    - "find: boxes of {pack:ge} to {pack:le}"
    - "find: {group} or {group} from {supplier}"
    - "find: the cupboard's full of {group:ne}, show the rest"
    - "find: what's [being withdrawn=yes disc]"
    - "find: nothing [obsolete=no disc], and [planet friendly=yes eco]"
    - "find: {supplier} {group}"
    - "find: please send list of {group} [made from reused material=yes eco]"
    - "find: bulk packs, {pack:ge} or more"
    - "find: anything over {price:gt} needs sign off, which are they"
    - "find: i don't mind [end of line=yes disc] {group}"
    - "find: slow movers taking more than {lead:gt} to arrive"
    - "find: 8 new starters on monday, what {group} have we"
    - "find: is there {group} we [can keep reordering=no disc]"
    - "find: between {price:ge} and {price:le}, not via {supplier:ne}"
    - "find: which items [aren't green=no eco]"
    - "then find: only [current lines=no disc]"
    - "then find: [delivery time=drop lead] isn't pressing"
    - "then find: {supplier:also} is approved too"
    - "then find: exclude {group:ne}"
    - "then find: needn't be [recycled=drop eco]"
    - "then find: here in {lead:le} or sooner"
    - "then find: and no more than {price:le}"
    - "then replace: use {supplier} instead"
    - "then replace: {group}, not {group:drop}"
    - "then replace: apologies, i meant {group}"
    - "best: [speediest delivery=low lead] for {group}"
    - "best: [bulkiest pack=high pack] from {supplier}"
    - "best: what [keeps us waiting longest=high lead]"
    - "best: is {name} [better on price=low price] than {name}"
    - "best: [biggest ticket=high price] item in {group}"
    - "best: {name} or {name}, which [ships faster=low lead]"
    - "best: [cheapest=low price] [eco=yes eco] {group}"
    - "best: [fewest to a box=low pack]"
    - "then best: which of those [arrives soonest=low lead]"
    - "then best: [lowest cost=low price] one"
    - "then best: and the [largest box=high pack]"
    - "ask: when would {name} [show up=ask lead]"
    - "ask: how many do you [get in a pack=ask pack] of {name}"
    - "ask: who do we [order=ask supplier] {name} from"
    - "ask: {name} [net=ask price]"
    - "ask: what [section's=ask group] {name} in"
    - "ask: scanner won't read {name}, what's the [gtin=ask ean]"
    - "ask: floor 2 wants {name}, what's it [cost=ask price]"
    - "ask: [vendor=ask supplier] and [lead time=ask lead] for {name}"
    - "then ask: how long to [deliver=ask lead]"
    - "then ask: what are we [charged=ask price]"
    - "then ask: [box size=ask pack] on {nth}"
    - "then ask: who [stocks=ask supplier] it for us"
    - "then ask: its [ean=ask ean]?"
    - "then ask: what's that [filed under=ask group]"
    - "then ask: [turnaround=ask lead] for {nth}"
    - "check: do they [still make=no disc] {name}"
    - "check: is {name} a [green product=yes eco]"
    - "check: can {name} be here inside {lead:le}"
    - "check: we get {name} off {supplier}, yes?"
    - "then check: has it been [retired=yes disc]"
    - "then check: is {nth} under {price:lt}"
    - "count: how many lines are [on their way out=yes disc]"
    - "count: how many {group} items are [eco=yes eco]"
    - "then count: how many of these come from {supplier}"
    - "average: average [unit cost=ask price] in {group}"
    - "average: typical [wait=ask lead] on {group}"
    - "describe: full details on {name}"
- names: [deals, clearance_sale, weekly_offers]
  nouns: [deal/deals, offer/offers, bargain/bargains, promotion/promotions]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [offer, Deal Name, promo_title]
      called: [name, title]
      values: [Big Towel Bundle, Flash Friday TV, Sockathon, "3 for 2 Candles", Back to School Kit, Big Grill Deal, Midnight Mattress Drop,
        Luggage Trio, Pan Set 5pc, Winter Duvet Offer, Glow, Family Tent Bundle, Headphone Blowout, Last Chance Lamps, Mega 24]
    store:
      kind: category
      headers: [retailer, Store, shopName]
      called: [shop, store, retailer]
      values: [Penny Barn, Hallams, MegaMart=mega mart, "Corner & Co=corner and co", ValuHouse=valu house, Brightway]
      ask: ["[who's running] {it}", "[where] do i go for {it}"]
      before: ["{v}"]
      after: ["(at|over at) {v}", "anywhere except {v:ne}"]
      check: ["is {it} at {v}"]
      list: ["which [shops] are taking part"]
      reply: at
    "off":
      kind: number
      headers: [discount_pct, "% Off", "Markdown (%)"]
      called: [discount, reduction, saving]
      range: [5, 80]
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how much is [knocked off] {it}", "what do i [save] with {it}"]
      after: ["with {cmp} off", "(reduced|slashed|marked down) by {cmp}"]
      check: ["is {it} {cmp} off"]
      high: [discounted/more discounted/most discounted, generous/more generous/most generous]
      most: ["[saves me the most]", "has the [deepest cut]"]
      least: ["has the [least off]"]
    now:
      kind: number
      headers: [sale_price, Now, offerPrice]
      called: [sale price, current price]
      range: [3, 700]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] is {it} now", "what do i [hand over] for {it}"]
      after: ["now {cmp}", "selling for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    was:
      kind: number
      headers: [list_price, Was, MSRP]
      called: [original price, list price, full price]
      range: [10, 1200]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["what did {it} [use to cost]", "what's {it} [normally]"]
      after: ["that used to be {cmp}", "originally {cmp}"]
      most: ["[cost the most before]"]
    ends:
      kind: date
      headers: [valid_until, Ends, expiryDate]
      called: [end date, expiry, last day]
      ask: ["when does {it} [run out]", "how long is {it} [good for]"]
      after: ["(ending|expiring) {cmp}", "still on after {v:gt}"]
      check: ["does {it} finish {cmp}"]
      least: ["[runs out first]"]
      most: ["[goes on longest]"]
    members:
      kind: flag
      headers: [members_only, Loyalty Card Req, clubOnly]
      called: [members only, loyalty card]
      before: ["[members only]"]
      after: ["for [card holders]", "that need a [club card]"]
      without: ["[open to everyone]", "i can get [without signing up]"]
      check: ["do i have to [be a member] for {it}"]
    channel:
      kind: category
      headers: [channel, Where Valid, sales_chan]
      called: [channel]
      values: [Online=on the web=website=internet, In Store=in person=at the till=instore, App=on my phone=mobile app, Catalogue=mail order=by post]
      ask: ["[how do i claim] {it}"]
      before: ["{v}"]
      after: ["(valid|i can use) {v}"]
      check: ["does {it} work {v}"]
      list: ["what [ways to redeem] are there"]
      reply: label
    code:
      kind: detail
      headers: [coupon, Promo Code, voucher_cd]
      called: [coupon, voucher, promo code]
      values: "@@@@##"
      ask: ["what do i [type at checkout] for {it}"]
  says:
    - "find: not getting out of bed for less than {off:ge} off"
    - "find: popping into {store} later, anything on"
    - "find: i [don't have their card=no members], what can i get {channel}"
    - "find: {store} {channel} offers pls"
    - "find: payday is late so it has to be still running after {ends:gt}"
    - "best: where's the [biggest saving=high off] at {store}"
    - "best: which one do i need to grab first, what [expires soonest=low ends]"
    - "ask: checkout is asking for a [voucher=ask code] for {name}"
    - "ask: {name} [before=ask was] and [now=ask now]"
    - "check: is {name} just for [club members=yes members]"
    - "count: how many promos has {store} got going"
    - "average: how much does {store} usually [knock off=ask off]"
    - "values: which [chains=ask store] have {channel} deals"
    - "find: what's on offer at {store}"
    - "find: anything i can get {channel}"
    - "find: deals [anyone can use=no members]"
    - "find: i refuse to shop at {store:ne}"
    - "find: christmas for 11 people, i need {off:ge} off or better"
    - "find: down to {now:le} or less"
    - "find: {store}, {channel}, over {off:gt}, no [membership=no members]"
    - "find: reduced by {off:ge} to {off:le}"
    - "find: at {store} or {store}"
    - "find: not {channel:ne}, and at {store}"
    - "find: was over {was:gt}, now under {now:lt}"
    - "find: what finishes before {ends:lt}"
    - "find: {channel} {off} off"
    - "find: which promotion has {store} please"
    - "find: i've got the [loyalty card=yes members], what's that get me"
    - "find: i don't mind [joining the club=yes members] for {off:ge} off"
    - "find: normally more than {was:gt}"
    - "find: away for 10 days, still valid on {ends:ge}?"
    - "find: skip the [cardholder=no members] ones"
    - "find: is there a {store} bargain below {now:lt}"
    - "find: currently between {now:ge} and {now:le}"
    - "find: [subscriber exclusives=yes members] at {store}"
    - "then find: just those with [no sign up=no members]"
    - "then find: any [shop=drop store] is fine"
    - "then find: {store:also} is on my way too"
    - "then find: nothing at {store:ne}"
    - "then find: needn't be {channel:drop}"
    - "then find: at least {off:ge} off"
    - "then find: and lasting past {ends:gt}"
    - "then replace: {store} instead, it's closer"
    - "then replace: {channel}, not {channel:drop}"
    - "then replace: make that {store}"
    - "best: [most slashed=high off] at {store}"
    - "best: [stingiest=low off] discount"
    - "best: what's [about to end=low ends]"
    - "best: is {name} [cheaper now=low now] than {name}"
    - "best: what was [dearest originally=high was]"
    - "best: {name} or {name}, which [sticks around longer=high ends]"
    - "best: [lowest sale price=low now] {channel}"
    - "best: [fattest markdown=high off] that's [open to all=no members]"
    - "then best: which of them [lapses first=low ends]"
    - "then best: the [best reduction=high off]"
    - "then best: and which would i [pay least=low now] for"
    - "ask: what was {name} [going for before=ask was]"
    - "ask: what's {name} [down to=ask now]"
    - "ask: how long have i [got left=ask ends] on {name}"
    - "ask: {name} [promo code=ask code]"
    - "ask: which [chain=ask store] has {name}"
    - "ask: how do i [redeem=ask channel] {name}"
    - "ask: my sister got 2 of {name}, what's the [markdown=ask off]"
    - "ask: [percent off=ask off] and [last day=ask ends] for {name}"
    - "then ask: what did it [start out at=ask was]"
    - "then ask: what would i [pay today=ask now]"
    - "then ask: when's it [over=ask ends]"
    - "then ask: what do i [enter=ask code] for {nth}"
    - "then ask: who's [doing=ask store] that one"
    - "then ask: how much [comes off=ask off]"
    - "then ask: [rrp=ask was] of {nth}"
    - "check: can [non members=no members] get {name}"
    - "check: can i use {name} {channel}"
    - "check: will {name} last beyond {ends:gt}"
    - "check: is {name} more than {off:gt} off"
    - "then check: does it take a [rewards card=yes members]"
    - "then check: is {nth} at {store}"
    - "count: how many deals end by {ends:le}"
    - "count: how many are [for members=yes members] at {store}"
    - "then count: how many of those work {channel}"
    - "average: typical [saving=ask off] {channel}"
    - "sum: what would i [pay now=ask now] for everything at {store}"
    - "values: [where=ask store] can i get over {off:gt} off"
- names: [pharmacy_shelf, otc_medicines, drugstore]
  nouns: [medicine/medicines, remedy/remedies, medication/medications, product/products]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [product, Trade Name, drug_name]
      called: [name, brand name]
      values: [Calmadol 500, Nasoclear, Tussex Night, Gastrel Forte, Allerfree 24, Calmadol Junior, Dermasoothe Cream, Somnia, Throat Ease Honey,
        Flexirub, Tussex Day, Optidew Drops, Rehydra Plus, Migranil 200, Cold Stop Max]
    use:
      kind: category
      headers: [indication, Used For, therapeutic_cat]
      called: [use, purpose, indication]
      values: [Pain=aches=a headache=painkiller=a sore back, Allergy=hay fever=allergies=sneezing, "Cough & Cold=a cough=flu=the sniffles",
        Digestion=heartburn=an upset stomach=indigestion, Sleep=insomnia=sleepless nights, Skin=a rash=itching=eczema]
      ask: ["what does {it} [treat]", "what would i [take] {it} for"]
      after: ["(for|to help with|against) {v}"]
      check: ["does {it} help with {v}"]
      list: ["what [complaints] do you cover"]
      reply: for
    form:
      kind: category
      headers: [dosage_form, Form, presentation]
      called: [form, format]
      values: [Tablet=pills=tablets=pill, Syrup=liquid=mixture, Capsule=capsules=caps, Cream=ointment=lotion, Spray=mist=sprays, Drops=dropper]
      ask: ["[how is] {it} taken", "what [format] does {it} come in"]
      before: ["{v}"]
      after: ["(as|that come as) {v}", "that aren't {v:ne}"]
      check: ["does {it} come as {v}"]
      list: ["what [formats] are there"]
      reply: label
    mg:
      kind: number
      headers: [strength_mg, "Dose (mg)", str]
      called: [strength, dose]
      range: [5, 1000]
      cells: ["{}", "{} mg"]
      amounts: ["{} mg", "{}mg", "{} milligrams"]
      ask: ["how [strong] is {it}"]
      before: ["{v}"]
      after: ["of {cmp}", "stronger than {v:gt}"]
      low: [mild/milder/mildest, weak/weaker/weakest]
      high: [strong/stronger/strongest, potent/more potent/most potent]
    price:
      kind: number
      headers: [price, Retail, cost_per_pack]
      called: [price, cost]
      range: [1, 40]
      decimals: 2
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] is a pack of {it}"]
      after: ["for {cmp}", "no dearer than {v:le}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    rx:
      kind: flag
      headers: [Rx, prescription_required, POM]
      called: [prescription]
      before: ["[prescription]"]
      after: ["that need a [doctor's note]", "you need a [script] for"]
      without: ["sold [over the counter]", "i can buy [without seeing a doctor]"]
      check: ["do i need a [script] for {it}"]
    drowsy:
      kind: flag
      headers: [causes_drowsiness, Sedating, drowsy]
      called: [drowsiness]
      before: ["[sedating]"]
      after: ["that make you [sleepy]"]
      without: ["that are [non drowsy]", "that [won't knock me out]"]
      check: ["will {it} make me [(sleepy|groggy)]"]
    expiry:
      kind: date
      headers: [EXP, expiry_date, Use By]
      called: [expiry date, use by date]
      ask: ["when does {it} [go out of date]", "how long will {it} [keep]"]
      after: ["expiring {cmp}", "good until at least {v:ge}"]
      least: ["[expires first]"]
      most: ["[keeps longest]"]
    notes:
      kind: text
      headers: [warnings, Label Notes, advice]
      called: [warnings, label, instructions]
      values: [take with food, sugar free, avoid alcohol, fast acting, once daily, keep refrigerated, shake well, slow release, mint flavour]
      ask: ["what does the [leaflet] say for {it}"]
      after: ["(marked|labelled) {v}"]
  says:
    - "find: been up all night with {use}, what have you got"
    - "find: i drive for a living so [nothing that makes me sleepy=no drowsy], it's for {use}"
    - "find: can't swallow {form:ne}, other options?"
    - "find: i have {use}, i need medicine [without recipe from doctor=no rx]"
    - "find: {form} {use} under {price:lt}"
    - "best: [strongest=high mg] thing for {use} that's [off the shelf=no rx]"
    - "best: is {name} or {name} [gentler=low mg]"
    - "ask: found {name} in the cupboard, what's it [for=ask use]"
    - "ask: {name} how many [milligrams=ask mg]"
    - "check: would the chemist want a [prescription=yes rx] for {name}"
    - "count: how many different things for {use} do you carry"
    - "values: in what [forms=ask form] can i get something for {use}"
    - "find: what's good for {use}"
    - "find: have you got it as {form}, it's for {use}"
    - "find: something i can [grab without a gp visit=no rx]"
    - "find: {form:ne} makes me gag"
    - "find: had {use} for 3 days now"
    - "find: no stronger than {mg:le}"
    - "find: {use}, {form}, [otc=no rx], under {price:lt}"
    - "find: dose between {mg:ge} and {mg:le}"
    - "find: {form} or {form} for {use}"
    - "find: i need to [stay sharp=no drowsy] and i've got {use}"
    - "find: in date until {expiry:ge} at least"
    - "find: one that'll [help me nod off=yes drowsy]"
    - "find: {use} {form}"
    - "find: my husband has {use}, what he can take"
    - "find: no {form:ne}, and labelled {notes}"
    - "find: i don't mind [feeling sleepy=yes drowsy], just sort out {use}"
    - "find: what goes off before {expiry:lt}"
    - "find: mum's 79 and needs something {notes}"
    - "find: which ones must a [doctor authorise=yes rx]"
    - "find: is there a {form} for {price:le} or less"
    - "find: it's not {use:ne}, it's {use}"
    - "find: packing for 2 weeks away, stuff for {use} or {use}"
    - "then find: just the [daytime, non sedating=no drowsy] ones"
    - "then find: [strength=drop mg] isn't important"
    - "then find: {form:also} would be alright too"
    - "then find: not {form:ne} though"
    - "then find: needn't be {form:drop}"
    - "then find: that i can get [with no script=no rx]"
    - "then find: and below {price:lt}"
    - "then replace: {form} instead please"
    - "then replace: more like {use} than {use:drop}"
    - "then replace: sorry, it's for {use}"
    - "best: [lowest dose=low mg] for {use}"
    - "best: what [packs the biggest punch=high mg]"
    - "best: which has the [longest shelf life=high expiry]"
    - "best: is {name} [less money=low price] than {name}"
    - "best: [best value=low price] {form}"
    - "best: {name} or {name}, which [goes off sooner=low expiry]"
    - "best: [most powerful=high mg] that's [non drowsy=no drowsy]"
    - "best: [costliest=high price] remedy for {use}"
    - "then best: which of those is [lightest dosed=low mg]"
    - "then best: the [cheapest=low price] will do"
    - "then best: and which [stays good longest=high expiry]"
    - "ask: what does {name} [relieve=ask use]"
    - "ask: what [dosage=ask mg] is {name}"
    - "ask: when's {name} [good until=ask expiry]"
    - "ask: {name} [price=ask price]"
    - "ask: any [cautions=ask notes] with {name}"
    - "ask: how does {name} [come=ask form]"
    - "ask: i'm on 4 other meds, what's the [label=ask notes] say on {name}"
    - "ask: [mg=ask mg] and [cost=ask price] of {name}"
    - "then ask: what's it [help with=ask use]"
    - "then ask: how [potent=ask mg] is that"
    - "then ask: when does it [expire=ask expiry]"
    - "then ask: [directions=ask notes] for {nth}"
    - "then ask: what's a box [cost=ask price]"
    - "then ask: what [form=ask form] is it in"
    - "then ask: what's {nth} [used for=ask use]"
    - "check: will {name} [put me to sleep=yes drowsy]"
    - "check: can i [just walk in and buy=no rx] {name}"
    - "check: would {name} shift {use}"
    - "check: is {name} over {mg:gt}"
    - "then check: is it [doctor's orders only=yes rx]"
    - "then check: is {nth} a {form}"
    - "count: how many remedies are [prescription only=yes rx]"
    - "count: how many packs expire by {expiry:le}"
    - "then count: how many of them come as {form}"
    - "average: what does something for {use} generally [cost=ask price]"
    - "average: average [strength=ask mg] of the {form} ones"
    - "describe: run me through {name}"

- names: [wines, wine_list, cellar_stock]
  nouns: [wine/wines, bottle/bottles, label/labels]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Wine, label, cuvee]
      called: [name]
      values: [Clos du Vent, Black Ridge Reserve, Bin 28, Alba Rossa, Two Herons, Fizzle, Quinta Velha, Black Ridge Estate, House Wine No. 1,
        La Sirena, Old Vine 1908, Petit Matin, Stony Creek, Sonnenhang, Gran Toro]
    style:
      kind: category
      headers: [colour, Style, wine_type]
      called: [style, colour, type]
      values: [Red=reds=rouge=tinto, White=whites=blanc, Rose=pink=blush, Sparkling=bubbly=fizz=bubbles, Dessert=sweet=pudding wine,
        Fortified=port=sherry]
      ask: ["what [sort of wine] is {it}"]
      before: ["{v}"]
      after: ["that are {v}", "anything bar {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [styles] do you pour"]
      reply: adjective
    grape:
      kind: category
      headers: [variety, Grape, varietal]
      called: [grape, variety]
      values: [Cabernet Sauvignon=cab=cabernet, Pinot Noir=pinot, Chardonnay=chard, Syrah=shiraz, Riesling, Malbec, Sauvignon Blanc=sauv blanc]
      ask: ["what's {it} [pressed from]"]
      before: ["{v}"]
      after: ["made from {v}", "with no {v:ne} in"]
      check: ["is {it} {v}"]
      list: ["which [grapes] have you got"]
      reply: label
    country:
      kind: category
      headers: [Country, origin, ctry]
      called: [country, origin]
      values: "$countries"
      ask: ["[where] is {it} grown"]
      before: ["{v}"]
      after: ["(from|out of) {v}"]
      check: ["does {it} hail from {v}"]
      list: ["[where] do you import from"]
      reply: from
    abv:
      kind: number
      headers: [ABV, alcohol_pct, "Alc. (% vol)"]
      called: [alcohol, strength]
      range: [5, 20]
      decimals: 1
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how [boozy] is {it}"]
      after: ["at {cmp}", "weaker than {v:lt}"]
      low: [weak/weaker/weakest]
      high: [strong/stronger/strongest, boozy/boozier/booziest]
    points:
      kind: number
      headers: [points, Critic Score, pts]
      called: [score, points]
      range: [80, 100]
      amounts: ["{} points", "{} pts"]
      ask: ["what did the [critics] make of {it}"]
      after: ["awarded {cmp}"]
      low: [poor/worse/worst]
      high: [fine/finer/finest, good/better/best]
      reply: count
    price:
      kind: number
      headers: [bottle_price, Price, btl]
      called: [price]
      range: [5, 240]
      amounts: ["${}", "{} dollars"]
      ask: ["[how much] a bottle is {it}"]
      after: ["for {cmp} a bottle"]
      low: [cheap/cheaper/cheapest]
      high: [fancy/fancier/fanciest, dear/dearer/dearest]
    screw:
      kind: flag
      headers: [screwcap, Screw Top, is_stelvin]
      called: [screw cap]
      before: ["[screw top]"]
      after: ["i can open [without a corkscrew]"]
      without: ["[under cork]", "with a [real cork]"]
      check: ["does {it} [twist open]"]
    notes:
      kind: text
      headers: [tasting_notes, Palate, description]
      called: [tasting notes, flavour]
      values: [blackcurrant, oaky, crisp, vanilla, citrus, peppery, full bodied, mineral, cherry, buttery, honeyed]
      ask: ["what does {it} [taste like]"]
      before: ["{v}"]
      after: ["(with hints of|described as) {v}"]
  says:
    - "find: dinner at the in-laws, a decent {style} for {price:le} or so"
    - "find: picnic and [no corkscrew=yes screw], something {notes}"
    - "find: {country} {grape} {points:ge}"
    - "find: {style:ne} gives me a headache"
    - "find: i like wine not strong, under {abv:lt}"
    - "best: trying to impress, [top scoring=high points] {grape}"
    - "best: it's just for cooking so the [cheapest=low price] {style}"
    - "best: will {name} or {name} [go to my head faster=high abv]"
    - "ask: never had {name}, what's the [flavour=ask notes]"
    - "check: {name} - that's from {country} isn't it"
    - "count: how many {style} from {country}"
    - "values: what [grapes=ask grape] do you have from {country}"
    - "find: we're having lamb on sunday and i'd like a {style}"
    - "find: got a nice {grape}?"
    - "find: my sister turns 40 tomorrow, she loves {style} from {country}"
    - "find: anything but {grape:ne} please"
    - "find: i'm not keen on {notes:ne} wines"
    - "find: {style} under {price:lt} [screwtop=yes screw]"
    - "find: skip the {style:ne}, show me something from {country}"
    - "find: i don't mind {grape} as long as it's no more than {price:le}"
    - "find: either {country} or {country}, and {notes}"
    - "find: something i can [unscrew=yes screw] on the train"
    - "find: i'm driving later so keep it below {abv:lt}"
    - "find: a {notes} {style} from {country}, {price:le} max"
    - "find: what's on the rack between {price:ge} and {price:le}"
    - "find: the reviewers gave it {points:ge} at least"
    - "find: no [twist offs=no screw], my father is a snob"
    - "find: {grape:ne} is out, but {country} would be lovely"
    - "find: please one wine {style} for gift"
    - "find: book club's at mine, six of us, need some {grape}"
    - "find: only wines that beat {points:gt}"
    - "find: can't do without a [screw lid=yes screw] when camping"
    - "find: i like them {notes}"
    - "find: any {grape} that isn't from {country:ne}"
    - "then find: only the {notes} ones"
    - "then find: the [score=drop points] doesn't bother me"
    - "then find: {grape:also} would be fine too"
    - "then find: bit steep, stay under {price:lt}"
    - "then find: it needn't be from {country:drop}"
    - "then find: and leave out the {style:ne}"
    - "then find: any of those with a [twist cap=yes screw]"
    - "then replace: actually we're having fish, make it {style}"
    - "then replace: {grape} rather than {grape:drop}"
    - "then replace: scrap {country:drop}, try {country}"
    - "best: which {style} is [kindest to my wallet=low price]"
    - "best: what [packs the biggest punch=high abv]"
    - "best: [least alcoholic=low abv] {grape}"
    - "best: it's our anniversary, your [most acclaimed=high points] bottle"
    - "best: which did the critics [like less=low points], {name} or {name}"
    - "best: [priciest=high price] thing from {country}"
    - "best: {name} vs {name}, [lower alcohol=low abv]?"
    - "best: i've had a bonus, what [costs the earth=high price]"
    - "then best: which of them [scored highest=high points]"
    - "then best: the [least boozy=low abv] of those"
    - "then best: and the [biggest bargain=low price]?"
    - "ask: what's the [damage=ask price] for {name}"
    - "ask: is {name} [red or white=ask style]"
    - "ask: how [strong=ask abv] is {name}, i've work in the morning"
    - "ask: {name} [grape=ask grape] and [country=ask country]"
    - "ask: what did [reviewers give=ask points] {name}"
    - "ask: [where=ask country] do they make {name}"
    - "ask: how does {name} [taste=ask notes]"
    - "ask: my friend raves about {name}, [how much=ask price] is it"
    - "then ask: what's it [made from=ask grape]"
    - "then ask: how [alcoholic=ask abv] is {nth}"
    - "then ask: and that [costs=ask price] what"
    - "then ask: [where=ask country]'s that one from"
    - "then ask: what would i [taste=ask notes] in it"
    - "then ask: did it get a [rating=ask points]"
    - "then ask: [colour=ask style] of {nth}?"
    - "check: is {name} a {grape}"
    - "check: can i get {name} for under {price:lt}"
    - "check: does {name} just [screw off=yes screw]"
    - "check: would you call {name} {notes}"
    - "then check: is that one {style}"
    - "then check: is it over {abv:gt}"
    - "count: how many {grape} do you carry"
    - "count: number of bottles below {price:lt}"
    - "then count: how many of them are {style}"
    - "average: what does a {grape} usually [go for=ask price]"
    - "average: typical [strength=ask abv] of your {style}"
    - "describe: tell me a bit about {name}"
- names: [snacks, vending_range, treats]
  nouns: [snack/snacks, treat/treats, nibble/nibbles]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [product_name, Snack, item]
      called: [name]
      values: [Crunchos, Crunchos Max, Nutty Bar, Pop 99, Choco Dream, Sea Salt Thins, Gummy Gang, Oaty, Fire Sticks XL, Snack Pack Trio, Choco Bites,
        Mango Chews, Twirlz, "7 Seed Square", Pretzel Pals]
    type:
      kind: category
      headers: [category, Aisle, snackType]
      called: [type, category]
      values: [Chips=crisps=potato chips, Chocolate=choc=chocolates, Candy=sweets=lollies, Cookies=biscuits=biccies, "Nuts & Seeds=trail mix=seeds",
        Popcorn=popped corn]
      ask: ["what [sort of snack] is {it}"]
      before: ["{v}"]
      after: ["like {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [kinds of munchies] are there"]
      reply: label
    flav:
      kind: category
      headers: [Flavor, flavour, variant]
      called: [flavour, taste]
      values: [Salted=salty=ready salted, Chilli=spicy=hot=chili, Cheese=cheesy=cheddar, Caramel=toffee, Fruit=fruity=berry, Mint=minty]
      ask: ["what does {it} [taste of]"]
      before: ["{v}"]
      after: ["that taste {v}", "nothing {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [tastes] can i get"]
      reply: adjective
    kcal:
      kind: number
      headers: [energy_kcal, Calories, kcal/pack]
      called: [calories, energy]
      range: [40, 620]
      amounts: ["{} calories", "{} kcal", "{} cals"]
      ask: ["how [fattening] is {it}"]
      after: ["with {cmp}", "coming in at {cmp}"]
      check: ["is {it} {cmp}"]
      low: [light/lighter/lightest]
      high: [calorific/more calorific/most calorific]
      least: ["does the [least harm to my diet]"]
    sugar:
      kind: number
      headers: [sugars_g, "Sugar (g)", of which sugars]
      called: [sugar]
      range: [0, 60]
      decimals: 1
      amounts: ["{} g", "{} grams"]
      ask: ["how [sweet] is {it}"]
      after: ["with {cmp} of sugar"]
      high: [sugary/more sugary/most sugary, sweet/sweeter/sweetest]
      least: ["has the [least sugar]"]
    protein:
      kind: number
      headers: [protein_g, Protein, prot]
      called: [protein]
      range: [0, 25]
      amounts: ["{} g", "{} grams"]
      ask: ["how much [protein] do i get from {it}"]
      after: ["packing {cmp} of protein"]
      most: ["has the [most protein]"]
    price:
      kind: number
      headers: [price, Vend Price, cost]
      called: [price]
      range: [0.5, 6]
      decimals: 2
      amounts: ["${}", "{} dollars"]
      ask: ["[how much change] do i need for {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    nuts:
      kind: flag
      headers: [contains_nuts, Nut Warning, hasNuts]
      called: [nuts]
      after: ["that [contain peanuts]", "with [nuts in]"]
      without: ["that are [nut free]", "[safe for a nut allergy]"]
      check: ["are there [nuts] in {it}"]
    vegan:
      kind: flag
      headers: [vegan, VG, plant_based]
      called: [vegan]
      before: ["[vegan]", "[plant based]"]
      after: ["with [no animal products]"]
      without: ["that [aren't vegan]"]
      check: ["can a [vegan] eat {it}"]
  says:
    - "find: got the munchies, something {flav}"
    - "find: for a lunchbox, school says [no nuts=no nuts]"
    - "find: {type} {kcal:le} [vegan=yes vegan]"
    - "find: i'm diabetic so under {sugar:lt} of sugar"
    - "find: only have {price:le} in coins"
    - "best: just been to the gym, [most protein=high protein]"
    - "best: which is [less naughty calorie wise=low kcal], {name} or {name}"
    - "ask: go on then, how many [cals=ask kcal] in {name}"
    - "ask: {name} [sugar=ask sugar] [protein=ask protein]"
    - "check: my son has allergy, {name} is with [peanut=yes nuts]?"
    - "sum: if i ate all the {type} how many [calories=ask kcal] is that"
    - "values: what [flavours=ask flav] do the {type} come in"
    - "find: skipped lunch, need some {type}"
    - "find: anything {flav} in there"
    - "find: i'm allergic to [peanuts=no nuts]"
    - "find: movie night for 5 kids, {type} and nothing {flav:ne}"
    - "find: sick of {type:ne}, what else is there"
    - "find: free of [nuts=no nuts] and under {kcal:lt}"
    - "find: my girlfriend [eats nothing from animals=yes vegan]"
    - "find: {flav} {type} {price:cmp}"
    - "find: i want {protein:ge} protein minimum and no more than {sugar:le} sugar"
    - "find: {type} or {type}, either's fine"
    - "find: not {flav:ne}, it gives me heartburn, but [vegan=yes vegan] yes"
    - "find: something [nutty=yes nuts]"
    - "find: wouldn't say no to {type}"
    - "find: between {kcal:ge} and {kcal:le} please"
    - "find: the meeting runs till 7 so grab me something {flav}"
    - "find: [plant based=yes vegan] {type}, {flav}, {price:le} tops"
    - "find: i want snack without the [nut=no nuts]"
    - "find: hold the {flav:ne}"
    - "find: what can i get for {price:le}"
    - "find: dentist told me off so sugar below {sugar:lt}"
    - "find: [nuts=no nuts] aren't allowed in our office"
    - "find: i can't live without {type}"
    - "then find: lose the {type:ne}"
    - "then find: [calories=drop kcal] don't matter, it's friday"
    - "then find: i'd take {flav:also} as well"
    - "then find: which of these are [ok for vegans=yes vegan]"
    - "then find: doesn't have to be {type:drop}"
    - "then find: oh and no [nuts=no nuts]"
    - "then find: now just ones under {price:lt}"
    - "then replace: nah, {type} instead"
    - "then replace: i meant {flav}, not {flav:drop}"
    - "then replace: swap {type:drop} for {type}"
    - "best: what's [easiest on the waistline=low kcal]"
    - "best: [least sweet=low sugar] {type}"
    - "best: which one's [best for building muscle=high protein]"
    - "best: nearly broke, what [costs least=low price]"
    - "best: {name} or {name}, which will [rot my teeth more=high sugar]"
    - "best: long hike ahead, [most energy=high kcal] please"
    - "best: is {name} [more fattening=high kcal] than {name}"
    - "best: [dearest=high price] {flav} snack"
    - "then best: which has [fewer cals=low kcal]"
    - "then best: [sweetest=high sugar] of that lot"
    - "then best: whichever's [cheapest=low price]"
    - "ask: how [sugary=ask sugar] is {name}"
    - "ask: what [flavour=ask flav] is {name} meant to be"
    - "ask: {name} [kcal=ask kcal]"
    - "ask: what do i [pay=ask price] for {name}"
    - "ask: logging my macros, [protein=ask protein] in {name}?"
    - "ask: what [kind of thing=ask type] is {name}"
    - "ask: [how much=ask price] is {name} these days"
    - "ask: i just ate two, how many [calories=ask kcal] has {name} got"
    - "then ask: and the [sugar=ask sugar] in it"
    - "then ask: what's {nth} [cost=ask price]"
    - "then ask: how's it [taste=ask flav]"
    - "then ask: [cals=ask kcal] on that?"
    - "then ask: how much [protein=ask protein] has {nth}"
    - "then ask: what [sort=ask type] is it"
    - "then ask: give me its [price=ask price] and [energy=ask kcal]"
    - "check: any [peanuts=yes nuts] in {name}"
    - "check: is {name} [suitable for vegans=yes vegan]"
    - "check: does {name} stay under {kcal:lt}"
    - "check: {name} is the {flav} one right"
    - "then check: is it [nut free=no nuts] though"
    - "then check: does {nth} taste {flav}"
    - "count: how many [vegan=yes vegan] things are in the machine"
    - "count: count the {flav} {type}"
    - "then count: how many is that without [nuts=no nuts]"
    - "average: average [sugar=ask sugar] in {type}"
    - "sum: what would one of every {type} [cost=ask price] altogether"
    - "values: what [sorts=ask type] of snack are [vegan=yes vegan]"
- names: [supermarket, grocery_items, food_stock]
  nouns: [product/products, item/items, grocery/groceries]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Item, product, itemName]
      called: [name]
      values: [Whole Milk 2L, Farmhouse Loaf, Bananas, Free Range Eggs 12, Basmati, Greek Yoghurt, Chicken Thighs, Garden Peas, Oat Milk, Penne No. 73,
        Chopped Tomatoes, Salmon Fillets, Seeded Loaf, Hummus, Orange Juice Smooth]
    aisle:
      kind: category
      headers: [Department, aisle, section_nm]
      called: [aisle, department, section]
      values: [Produce=fruit and veg=greengrocery=veggies, Dairy=milk and cheese, Bakery=bread=baked goods, "Meat & Fish=butcher=meat", Frozen=freezer,
        Pantry=tins=dry goods=cupboard staples, Beverages=drinks=bevvies]
      ask: ["[where] will i find {it}"]
      before: ["{v}"]
      after: ["(in|over in) {v}", "outside {v:ne}"]
      check: ["is {it} kept in {v}"]
      list: ["how is the shop [laid out]"]
      reply: in
    origin:
      kind: category
      headers: [country_of_origin, Origin, src]
      called: [origin, country]
      values: "$countries"
      ask: ["[where] was {it} produced"]
      before: ["{v}"]
      after: ["(grown|produced) in {v}", "not imported from {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["which [countries] do you source from"]
      reply: from
    price:
      kind: number
      headers: [shelf_price, Price, sellPx]
      called: [price]
      range: [0.3, 18]
      decimals: 2
      amounts: ["€{}", "{} euro"]
      ask: ["what does {it} [ring up at]"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    grams:
      kind: number
      headers: [net_wt_g, "Pack Size (g)", netContent]
      called: [pack size, weight]
      range: [50, 2500]
      amounts: ["{} g", "{} grams"]
      ask: ["how [big a pack] is {it}"]
      after: ["in packs of {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
    bb:
      kind: date
      headers: [best_before, BBE, sellBy]
      called: [best before, sell by date]
      ask: ["when does {it} [go off]", "how long will {it} [stay fresh]"]
      after: ["going off {cmp}", "that keep until {v:ge}"]
      check: ["will {it} last till {v:ge}"]
      least: ["[spoils first]", "[needs using up soonest]"]
      most: ["[keeps the longest]"]
    org:
      kind: flag
      headers: [organic, Bio, isOrganic]
      called: [organic]
      before: ["[organic]"]
      after: ["grown [without pesticides]"]
      without: ["that are [conventional]", "that are [non organic]"]
      check: ["is {it} [organic]"]
    own:
      kind: flag
      headers: [private_label, Own Brand, PL]
      called: [own brand]
      before: ["[own brand]", "[store brand]"]
      after: ["under [your own label]"]
      without: ["from [name brands]"]
      check: ["is {it} [the shop's own]"]
    left:
      kind: number
      headers: [stock_qty, Units, onShelf]
      called: [stock, quantity]
      range: [0, 400]
      amounts: ["{} units", "{} packs"]
      ask: ["how much of {it} is [still there]"]
      after: ["with {cmp} remaining"]
      least: ["is [running lowest]"]
      most: ["we're [most overstocked on]"]
    plu:
      kind: detail
      headers: [PLU, till_code, UPC]
      called: [till code, plu]
      values: "@####"
      ask: ["what do i [key in] for {it}"]
  says:
    - "find: what needs a yellow sticker, dated before {bb:lt}"
    - "find: watching the pennies, [own label=yes own] {aisle}"
    - "find: {aisle} [bio=yes org] {origin}"
    - "find: doing the reorder, anything with {left:le} or fewer"
    - "find: i prefer not buy from {origin:ne}"
    - "best: what in {aisle} [turns first=low bb]"
    - "best: do i [get more=high grams] with {name} or {name}"
    - "ask: {name} won't scan, [code=ask plu]?"
    - "ask: excuse me dear, [where=ask aisle] have you moved {name} to"
    - "check: is {name} [pesticide free=yes org]"
    - "sum: total [packs=ask left] across {aisle}"
    - "count: how many lines come from {origin}"
    - "find: what have you got in {aisle}"
    - "find: guests at 8 and the fridge is bare, show me {aisle}"
    - "find: nothing from {origin:ne} thanks"
    - "find: [unsprayed=yes org] {aisle}"
    - "find: i'd sooner avoid [own brand=no own]"
    - "find: we're away for a bit so it must keep until {bb:ge}"
    - "find: {aisle} from {origin}, [organic=yes org], below {price:lt}"
    - "find: packs of {grams:ge} or more, there's seven of us"
    - "find: everything except {aisle:ne}"
    - "find: i don't mind [store brand=yes own] stuff"
    - "find: what's down to fewer than {left:lt}"
    - "find: stuff from {origin} or {origin}"
    - "find: not [organic=no org], just under {price:lt}"
    - "find: items priced {price:ge} to {price:le}"
    - "find: i live alone, nothing over {grams:le}"
    - "find: where is food of {origin} please"
    - "find: show me things [the shop makes itself=yes own]"
    - "find: what expires before {bb:lt}"
    - "find: forget {aisle:ne}, i want things from {origin}"
    - "find: {aisle} {price:cmp}"
    - "find: mum will only eat [organically grown=yes org] things"
    - "find: [big name brands=no own] only, in {aisle}"
    - "then find: just the [organic=yes org] ones out of those"
    - "then find: never mind the [pack size=drop grams]"
    - "then find: throw in {aisle:also} too"
    - "then find: take out anything from {origin:ne}"
    - "then find: it doesn't need to come from {origin:drop}"
    - "then find: and no dearer than {price:le}"
    - "then find: that are good past {bb:gt}"
    - "then replace: sorry, {aisle} is what i meant"
    - "then replace: from {origin}, not {origin:drop}"
    - "then replace: change {aisle:drop} to {aisle}"
    - "best: what are we [nearly out of=low left]"
    - "best: which {aisle} item [lasts longest=high bb]"
    - "best: [heaviest=high grams] pack you sell"
    - "best: what should get [eaten first=low bb], {name} or {name}"
    - "best: payday's not till the 28th, [lowest priced=low price] {aisle}"
    - "best: what have we [got most of=high left]"
    - "best: [tiniest=low grams] [organic=yes org] item"
    - "best: does {name} [cost more=high price] than {name}"
    - "then best: which [expires soonest=low bb]"
    - "then best: the [largest=high grams] of them"
    - "then best: what's [least expensive=low price] there"
    - "ask: what does {name} [weigh=ask grams]"
    - "ask: when do i have to [eat=ask bb] {name} by"
    - "ask: how many {name} are [on the shelf=ask left]"
    - "ask: which [row=ask aisle] has {name}"
    - "ask: {name} [price check=ask price] please"
    - "ask: what [country=ask origin] does {name} come from"
    - "ask: queue's building, what do i [punch in=ask plu] for {name}"
    - "ask: {name} [use by=ask bb] and [stock=ask left]"
    - "then ask: when does that [expire=ask bb]"
    - "then ask: how many [have we got=ask left] of it"
    - "then ask: [how much=ask price] for {nth}"
    - "then ask: where's it [shelved=ask aisle]"
    - "then ask: where's it [imported from=ask origin]"
    - "then ask: how [heavy=ask grams] is that"
    - "then ask: [barcode=ask plu] for {nth}"
    - "check: is {name} [your own make=yes own]"
    - "check: would {name} be in {aisle}"
    - "check: {name} still good after {bb:gt}?"
    - "check: does {name} come from {origin}"
    - "then check: and is it [organic=yes org]"
    - "then check: is {nth} less than {price:lt}"
    - "count: how many [own label=yes own] lines do we do"
    - "count: how many products run out of date before {bb:lt}"
    - "then count: and how many of these come from {origin}"
    - "average: mean [price=ask price] of [organic=yes org] goods"
    - "sum: add up the [stock=ask left] from {origin}"
    - "values: which [sections=ask aisle] have [organic=yes org] food"
- names: [coffee_beans, roastery, coffees]
  nouns: [coffee/coffees, bean/beans, bag/bags, blend/blends]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Coffee, lot_name, beanName]
      called: [name]
      values: [Early Bird, Night Owl, Finca La Loma, Lot 47, House Coffee, Velvet, Red Brick Espresso, Finca Santa Rita, Kochere, Blend No. 3,
        Jet Fuel, Slow Sunday, Peaberry AA, Monsoon, Half Moon]
    roast:
      kind: category
      headers: [roast_level, Roast, profile]
      called: [roast]
      values: [Light=blonde=nordic, Medium=city=middle of the road, Dark=french roast=bold, Unroasted=green=raw]
      ask: ["how [dark] do you take {it}"]
      before: ["{v}"]
      after: ["roasted {v}", "that aren't {v:ne}"]
      check: ["is {it} a {v} roast"]
      list: ["what [roasts] do you do"]
      reply: adjective
    origin:
      kind: category
      headers: [Origin, grown_in, producerCountry]
      called: [origin, country]
      values: [Ethiopia=ethiopian, Colombia=colombian, Brazil=brazilian, Kenya=kenyan, Indonesia=sumatran=indonesian, Guatemala=guatemalan]
      ask: ["[where] is {it} farmed"]
      before: ["{v}"]
      after: ["(from|picked in) {v}"]
      check: ["is {it} {v}"]
      list: ["[where] do you buy from"]
      reply: from
    brew:
      kind: category
      headers: [best_for, Brew Method, grind]
      called: [brew method, grind]
      values: [Espresso=shots=my machine, Filter=pour over=drip, French Press=cafetiere=plunger, Moka=stovetop=moka pot, Cold Brew=iced]
      ask: ["how should i [make] {it}"]
      after: ["(for|ground for) {v}"]
      check: ["does {it} work for {v}"]
      list: ["what [ways of brewing] do you grind for"]
      reply: for
    alt:
      kind: number
      headers: [masl, "Altitude (m)", elevation]
      called: [altitude, elevation]
      range: [700, 2300]
      amounts: ["{} m", "{} metres"]
      ask: ["how [high up] does {it} grow"]
      after: ["grown at {cmp}"]
      low: [low grown/lower grown/lowest grown]
      high: [high grown/higher grown/highest grown]
    price:
      kind: number
      headers: [price_250g, Price, perBag]
      called: [price]
      range: [6, 38]
      decimals: 2
      amounts: ["£{}", "{} quid"]
      ask: ["[how much] is a bag of {it}"]
      after: ["at {cmp} a bag"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    decaf:
      kind: flag
      headers: [decaf, Caffeine Free, is_decaffeinated]
      called: [decaf]
      before: ["[decaf]"]
      after: ["that [won't keep me awake]"]
      without: ["that are [caffeinated]", "with [the full kick]"]
      check: ["has {it} had the [caffeine taken out]"]
    when:
      kind: date
      headers: [roast_date, Roasted On, batchDate]
      called: [roast date]
      ask: ["how [fresh] is {it}"]
      after: ["roasted {cmp}"]
      check: ["was {it} roasted {cmp}"]
      low: [stale/staler/stalest]
      high: [fresh/fresher/freshest]
    notes:
      kind: text
      headers: [cupping_notes, Tastes Like, flavour_txt]
      called: [tasting notes]
      values: [blueberry, cocoa, hazelnut, jasmine, brown sugar, smoky, stone fruit, low acidity, syrupy]
      ask: ["what [flavours] will i get from {it}"]
      after: ["(tasting of|with notes of) {v}"]
  says:
    - "find: got given a {brew} for christmas, what goes in it"
    - "find: doctor says [no caffeine=yes decaf], but i still like it {roast}"
    - "find: {origin} {roast} under {price:lt}"
    - "find: {roast:ne} tastes wrong to me, maybe something with {notes}"
    - "find: is possible coffee roasted after {when:gt}"
    - "best: what's [just out of the roaster=high when]"
    - "best: {name} or {name}, which is [from higher up=high alt]"
    - "ask: how do i [brew=ask brew] {name} and what's it [taste of=ask notes]"
    - "check: is {name} the [unleaded=yes decaf] one"
    - "count: how many from {origin} at the moment"
    - "average: what's a bag of {origin} [cost=ask price] typically"
    - "values: [countries=ask origin] for {roast} roasts?"
    - "find: after a {roast} roast for {brew}"
    - "find: new baby, no sleep, give me something [with caffeine=no decaf]"
    - "find: beans from {origin} please"
    - "find: i've gone off {origin:ne}"
    - "find: one i can [drink at bedtime=yes decaf]"
    - "find: {notes} {origin} {brew}"
    - "find: no [decaf=no decaf], and i like it {roast}"
    - "find: {origin} or {origin}, roasted since {when:ge}"
    - "find: i can't stand {notes:ne} coffee"
    - "find: grown above {alt:gt}"
    - "find: present for my boss who's leaving after 12 years, {price:le} limit"
    - "find: {roast}, {notes}, for {brew}, under {price:lt}"
    - "find: i have nothing against {roast}"
    - "find: any roast other than {roast:ne}"
    - "find: what works as {brew}"
    - "find: bags from {price:ge} up to {price:le}"
    - "find: i search coffee [without caffeine=yes decaf] of {origin}"
    - "find: is there something with a hint of {notes}"
    - "find: steer clear of {roast:ne} but keep it {origin}"
    - "find: nothing roasted before {when:ge}"
    - "find: the office gets through loads, anything {price:cmp}"
    - "find: farms no higher than {alt:le}"
    - "then find: narrow that to {roast}"
    - "then find: [altitude=drop alt] isn't important"
    - "then find: {origin:also} is good too"
    - "then find: minus the [decafs=no decaf]"
    - "then find: needn't be {roast:drop} really"
    - "then find: any of them suit {brew}"
    - "then find: with some {notes} ideally"
    - "then replace: let's go {origin} instead"
    - "then replace: {brew}, sorry, not {brew:drop}"
    - "then replace: on second thoughts make it {roast}"
    - "best: which has [sat around longest=low when]"
    - "best: [newest=high when] batch of {origin}"
    - "best: what's grown [nearest sea level=low alt]"
    - "best: student here, [most affordable=low price] for {brew}"
    - "best: {name} or {name}, which was [roasted more recently=high when]"
    - "best: your [top priced=high price] bag"
    - "best: [loftiest=high alt] farm you buy from"
    - "best: is {name} [less money=low price] than {name}"
    - "then best: [freshest=high when] of these?"
    - "then best: which one [sets me back least=low price]"
    - "then best: which grows [further up the mountain=high alt]"
    - "ask: when did you [roast=ask when] {name}"
    - "ask: how [dark=ask roast] is {name}"
    - "ask: {name} comes from [where=ask origin]"
    - "ask: what [kit=ask brew] do i need for {name}"
    - "ask: what do you [charge=ask price] for {name}"
    - "ask: [elevation=ask alt] {name}"
    - "ask: had {name} at a friend's, what was i [tasting=ask notes]"
    - "ask: {name} [origin=ask origin] and [roast level=ask roast]"
    - "then ask: how [old=ask when] is that batch"
    - "then ask: best way to [prepare=ask brew] it?"
    - "then ask: what's {nth} [like in the cup=ask notes]"
    - "then ask: [price=ask price] on that"
    - "then ask: [where=ask origin] was it picked"
    - "then ask: how [high=ask alt] is that farm"
    - "then ask: is it [light or dark=ask roast]"
    - "check: is {name} [caffeine free=yes decaf]"
    - "check: can i use {name} for {brew}"
    - "check: {name} is {origin}, yes?"
    - "check: was {name} roasted after {when:gt}"
    - "then check: is it a {roast} one"
    - "then check: is {nth} [decaffeinated=yes decaf]"
    - "count: how many [decafs=yes decaf] do you do"
    - "count: how many {roast} bags suit {brew}"
    - "then count: how many of those are under {price:lt}"
    - "average: how [high=ask alt] is {origin} coffee grown on average"
    - "average: usual [price=ask price] of a {roast} roast"
    - "describe: what's the story with {name}"
- names: [cheeses, deli_counter, cheesemonger]
  nouns: [cheese/cheeses, wedge/wedges, wheel/wheels]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [cheese, Product, deli_item]
      called: [name]
      values: [Old Harrow, Harrow Blue, Petit Nuage, Tomme 12, Smoky Joe, Capretta, Cave Cheese No. 5, Bergkoenig, White Lady, Manchado Viejo, Stinker,
        Abbey Gold, Ash Log, Abbey Reserve 24, Fiorella]
    milk:
      kind: category
      headers: [milk_type, Milk, animal]
      called: [milk, animal]
      values: ["Cow=cows=cow's milk", Goat=goats=chevre, Sheep=ewe=ewes, Buffalo=bufala, Cashew=dairy free=plant based]
      ask: ["what [animal] does {it} come from"]
      before: ["{v}"]
      after: ["made (with|from) {v}", "with no {v:ne}"]
      check: ["is {it} {v}"]
      list: ["which [milks] are used"]
      reply: adjective
    tex:
      kind: category
      headers: [texture, Style, family]
      called: [texture, style]
      values: [Hard=firm=for grating, Soft=gooey=runny=creamy, Blue=veined=mouldy, Fresh=curd=young, Semi-soft=springy=supple]
      ask: ["what's the [consistency] of {it}"]
      before: ["{v}"]
      after: ["on the {v} side", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [styles] are on the counter"]
      reply: adjective
    age:
      kind: number
      headers: [aged_months, "Maturity (mo)", affinage]
      called: [age, maturity]
      range: [0, 48]
      amounts: ["{} months"]
      ask: ["how long has {it} been [ripening]"]
      after: ["(aged|matured) {cmp}"]
      check: ["is {it} aged {cmp}"]
      low: [young/younger/youngest]
      high: [mature/more mature/most mature, old/older/oldest]
    str:
      kind: number
      headers: [strength, "Intensity (1-7)", pungency]
      called: [strength, intensity]
      range: [1, 7]
      amounts: ["strength {}"]
      ask: ["how much does {it} [pong]", "how [punchy] is {it}"]
      after: ["stronger than {v:gt}", "milder than {v:lt}"]
      low: [mild/milder/mildest]
      high: [strong/stronger/strongest, smelly/smellier/smelliest]
    price:
      kind: number
      headers: [price_per_kg, "€/kg", kiloPrice]
      called: [price, price per kilo]
      range: [9, 75]
      decimals: 2
      amounts: ["€{}", "{} euros"]
      ask: ["what's {it} [a kilo]"]
      after: ["at {cmp} a kilo"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    past:
      kind: flag
      headers: [pasteurised, Past., heatTreated]
      called: [pasteurisation]
      before: ["[pasteurised]"]
      after: ["from [heat treated] milk"]
      without: ["made with [raw milk]", "that are [unpasteurised]"]
      check: ["has {it} been [heat treated]"]
    maker:
      kind: category
      headers: [producer, Dairy, cheesemaker]
      called: [producer, dairy, maker]
      values: [Harrow Farm=harrow, Ferme Duclos=duclos, Three Gates=3 gates, Caseificio Neri=neri, Windy Hill Creamery=windy hill]
      ask: ["[who makes] {it}"]
      after: ["(by|from) {v}"]
      check: ["does {v} make {it}"]
      list: ["which [farms] do you buy from"]
      reply: by
  says:
    - "find: putting a board together, need a {tex} and ideally {milk}"
    - "find: i'm expecting so it has to be [pasteurised=yes past]"
    - "find: {milk:ne} doesn't agree with me"
    - "find: {tex} {age:ge} [raw=no past]"
    - "find: give me please cheese of {maker} cheaper than {price:lt}"
    - "best: the one that'll [stink out the fridge=high str]"
    - "best: kids are fussy, [gentlest=low str] {milk} one"
    - "best: has {name} been [kept longer=high age] than {name}"
    - "ask: that {name} was lovely, [whose=ask maker] is it"
    - "check: {name} is {milk}, am i right"
    - "count: how many does {maker} send you"
    - "average: how [old=ask age] are the {tex} ones on average"
    - "find: something {tex} to go with crackers"
    - "find: i'm allergic to {milk:ne}"
    - "find: what's in from {maker}"
    - "find: no {tex:ne}, my husband hates it, but {milk} is good"
    - "find: aged at least {age:ge}"
    - "find: [unpasteurized=no past] {milk} cheese"
    - "find: nothing stronger than {str:le}, gran's 90 and set in her ways"
    - "find: {tex} or {tex}, up to {price:le}"
    - "find: a {tex} {milk} from {maker} under {price:lt}"
    - "find: i'm not a fan of {maker:ne}"
    - "find: only ones where the [milk's been heated=yes past]"
    - "find: matured between {age:ge} and {age:le}"
    - "find: i wouldn't mind a bit of {milk}"
    - "find: [raw milk=no past] is what i'm after"
    - "find: ten people coming round, got any {tex}"
    - "find: all except the {tex:ne} ones"
    - "find: you have cheese from {milk}?"
    - "find: punchier than {str:gt} please"
    - "find: {maker} {tex} {age:cmp}"
    - "find: keep {milk:ne} off the board"
    - "find: can't go over {price:le} a kilo"
    - "find: doctor insists on [pasteurized=yes past], and i fancy {tex}"
    - "then find: just the {milk} ones then"
    - "then find: i don't care about the [age=drop age]"
    - "then find: {tex:also} works too"
    - "then find: nothing by {maker:ne} though"
    - "then find: it doesn't have to be {milk:drop}"
    - "then find: which of those are [pasteurised=yes past]"
    - "then find: milder, below {str:lt}"
    - "then replace: go with {milk} instead of {milk:drop}"
    - "then replace: no wait, {tex}"
    - "then replace: try {maker} in place of {maker:drop}"
    - "best: which has the [most bite=high str]"
    - "best: [blandest=low str] {tex} you have"
    - "best: what's spent [longest in the cave=high age]"
    - "best: [least mature=low age] {milk}"
    - "best: {name} or {name}, which is [less whiffy=low str]"
    - "best: it's only for toasties so [lowest price=low price]"
    - "best: [costliest=high price] from {maker}"
    - "best: which is [riper=high age], {name} or {name}"
    - "then best: the [most pungent=high str] of them"
    - "then best: which is [aged least=low age]"
    - "then best: and the [best priced=low price] one"
    - "ask: is {name} [hard or soft=ask tex]"
    - "ask: which [farm=ask maker] does {name}"
    - "ask: how [smelly=ask str] is {name}, i'm on the bus"
    - "ask: how long do they [mature=ask age] {name}"
    - "ask: {name} [per kilo=ask price]"
    - "ask: what [milk=ask milk] goes into {name}"
    - "ask: [who's behind=ask maker] {name}"
    - "ask: [age=ask age] and [strength=ask str] for {name}"
    - "then ask: how [strong=ask str] is it"
    - "then ask: [who produces=ask maker] {nth}"
    - "then ask: what's that [cost=ask price]"
    - "then ask: how [old=ask age] is that one"
    - "then ask: from which [beast=ask milk]"
    - "then ask: what's its [texture=ask tex] like"
    - "then ask: [how much=ask price] is {nth}"
    - "check: is {name} made with [raw milk=no past]"
    - "check: {name}, is it a {tex}"
    - "check: has {name} had over {age:gt}"
    - "check: is {name} one of {maker}"
    - "then check: is that [pasteurised=yes past]"
    - "then check: is {nth} from {milk}"
    - "count: how many {tex} cheeses on the counter"
    - "count: how many are older than {age:gt}"
    - "then count: how many of them aren't {milk:ne}"
    - "average: what does {milk} cheese [cost=ask price] on average"
    - "average: average [intensity=ask str] from {maker}"
    - "values: what [textures=ask tex] does {maker} do"
- names: [pet_food, dog_and_cat_food, petshop_feed]
  nouns: [food/foods, feed/feeds, product/products, recipe/recipes]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Product, recipe_name, lineItem]
      called: [name]
      values: [Waggle Original, "Waggle Senior 7+", Purrfect Pate, Wild Prairie, Kibbo, Tiny Paws Starter, Ocean Feast, Working Dog Food 15,
        Hopper Mix, Slim Whiskers, Wild River, Chomp, Gravy Days, Pro 30, Barn Blend]
    pet:
      kind: category
      headers: [species, For, pet_type]
      called: [animal, pet]
      values: [Dog=dogs=pup=pooch=doggy, Cat=cats=kitty=moggy=feline, Rabbit=bunny=rabbits=bunnies, Hamster=hamsters=gerbil, Bird=budgie=parrot]
      ask: ["[who eats] {it}", "what [creature] is {it} for"]
      before: ["{v}"]
      after: ["for (my|a) {v}"]
      check: ["can my {v} have {it}"]
      list: ["which [animals] do you feed"]
      reply: for
    meat:
      kind: category
      headers: [main_ingredient, Flavour, protein_src]
      called: [flavour, main ingredient]
      values: [Chicken=poultry, Beef=steak, Salmon=fish=fishy, Lamb=mutton, Vegetable=veg=meat free, Duck]
      ask: ["what's [in] {it}"]
      before: ["{v}"]
      after: ["(with|based on) {v}", "without any {v:ne}"]
      check: ["has {it} got {v} in"]
      list: ["what [flavours] are there"]
      reply: label
    form:
      kind: category
      headers: [format, Wet/Dry, foodForm]
      called: [format, texture]
      values: [Dry=kibble=biscuits=pellets, Wet=tinned=pouches=canned, Raw=barf=frozen, Treat=chews=titbits]
      ask: ["[how does] {it} come"]
      before: ["{v}"]
      after: ["sold as {v}"]
      check: ["is {it} {v}"]
      list: ["what [formats] do you have"]
      reply: adjective
    kg:
      kind: number
      headers: [bag_kg, Size, netWt]
      called: [bag size, weight]
      range: [0.1, 20]
      decimals: 1
      amounts: ["{} kg", "{} kilo"]
      ask: ["how [big is the sack] of {it}"]
      before: ["{v}"]
      after: ["in bags of {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
    fat:
      kind: number
      headers: [crude_fat_pct, "Fat %", fat]
      called: [fat content]
      range: [2, 24]
      decimals: 1
      amounts: ["{}%", "{} percent"]
      ask: ["how [rich] is {it}"]
      after: ["with {cmp} fat"]
      low: [lean/leaner/leanest]
      high: [fatty/fattier/fattiest]
    price:
      kind: number
      headers: [Price, rsp, cost_usd]
      called: [price]
      range: [1, 95]
      decimals: 2
      amounts: ["${}", "{} dollars"]
      ask: ["what's the [cost] of {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    gf:
      kind: flag
      headers: [grain_free, No Grain, GF]
      called: [grain free]
      before: ["[grain free]"]
      after: ["with [no wheat or corn]"]
      without: ["that [contain cereals]"]
      check: ["is {it} [free of grains]"]
    sub:
      kind: flag
      headers: [autoship, "Subscribe & Save", repeat_ok]
      called: [repeat delivery]
      after: ["i can [get sent every month]"]
      without: ["that are [one off only]"]
      check: ["can i put {it} [on repeat]"]
  says:
    - "find: my {pet} turns her nose up at {meat:ne}"
    - "find: {pet} {form} {meat}"
    - "find: he gets itchy so [nothing with grain=yes gf]"
    - "find: i always forget to buy it, what can [come automatically=yes sub]"
    - "find: have three {pet}, need big bag {kg:ge}"
    - "best: our {pet} is getting tubby, [lowest fat=low fat]"
    - "best: {name} or {name}, which [costs less=low price]"
    - "ask: what [meat=ask meat] is {name}"
    - "ask: {name} [how many kilos=ask kg] and [how much=ask price]"
    - "check: would {name} be ok for a {pet}"
    - "count: how many {form} options for a {pet}"
    - "values: what [flavours=ask meat] can a {pet} get"
    - "find: just adopted a {pet}, what do you have"
    - "find: he's allergic to {meat:ne}"
    - "find: {form} for a {pet} please"
    - "find: she's 14 with hardly any teeth so {form}"
    - "find: no {meat:ne}, and it must be [grainless=yes gf]"
    - "find: something that [turns up by itself each month=yes sub]"
    - "find: vet said fat no higher than {fat:le}"
    - "find: {meat} or {meat} for my {pet}"
    - "find: {pet} {form} [grain free=yes gf] under {price:lt}"
    - "find: he won't touch {form:ne}"
    - "find: sacks from {kg:ge} to {kg:le}"
    - "find: she can't get enough of {meat}"
    - "find: my back's bad, nothing heavier than {kg:le}"
    - "find: i don't want a [subscription=no sub]"
    - "find: food for {pet} not expensive than {price:le}"
    - "find: is there a {meat} one with [zero cereals=yes gf]"
    - "find: {form:ne} is out, it stinks up the flat"
    - "find: he doesn't mind {meat}"
    - "find: looking after next door's {pet} for 2 weeks"
    - "find: {meat} {form}, {kg:ge} or bigger, on [auto delivery=yes sub]"
    - "find: any flavour apart from {meat:ne}"
    - "find: feed {price:cmp}"
    - "then find: in {form} only"
    - "then find: [bag size=drop kg] makes no difference"
    - "then find: he'd eat {meat:also} too"
    - "then find: drop anything with {meat:ne}"
    - "then find: it needn't be {form:drop}"
    - "then find: which can i [subscribe=yes sub] to"
    - "then find: and under {fat:lt} fat"
    - "then replace: oops, it's for a {pet}"
    - "then replace: {meat} this time, not {meat:drop}"
    - "then replace: switch from {form:drop} to {form}"
    - "best: [least fatty=low fat] {form}"
    - "best: he's skin and bone, what's [richest=high fat]"
    - "best: [bulkiest=high kg] bag for a {pet}"
    - "best: which is [lighter to carry=low kg], {name} or {name}"
    - "best: [most budget=low price] {meat} food"
    - "best: she's spoilt, what's the [dearest=high price]"
    - "best: just to try, the [littlest=low kg] pack"
    - "best: {name} or {name}, which has [more fat=high fat]"
    - "then best: which is [leaner=low fat]"
    - "then best: [heaviest=high kg] bag among those"
    - "then best: what's the [least pricey=low price] of them"
    - "ask: which [animal=ask pet] is {name} meant for"
    - "ask: is {name} [wet or dry=ask form]"
    - "ask: how [fatty=ask fat] is {name}"
    - "ask: what does a bag of {name} [weigh=ask kg]"
    - "ask: what's {name} [made from=ask meat]"
    - "ask: {name} [price=ask price]"
    - "ask: the breeder used {name}, what's it [sell for=ask price]"
    - "ask: [fat=ask fat] and [flavour=ask meat] of {name}"
    - "then ask: how [big=ask kg] is that bag"
    - "then ask: what's the [main ingredient=ask meat] in {nth}"
    - "then ask: and [how much=ask price] is it"
    - "then ask: what [pet=ask pet] is that for"
    - "then ask: how [greasy=ask fat] is it"
    - "then ask: what [form=ask form] does it come in"
    - "then ask: [weight=ask kg] of {nth}"
    - "check: is there {meat} in {name}"
    - "check: can {name} be [sent regularly=yes sub]"
    - "check: is {name} [wheat and corn free=yes gf]"
    - "check: does {name} cost over {price:gt}"
    - "then check: could a {pet} eat that"
    - "then check: is {nth} [grain free=yes gf]"
    - "count: how many {pet} foods have no {meat:ne}"
    - "count: how many [grain free=yes gf] recipes are there"
    - "then count: how many of those come as {form}"
    - "average: typical [fat=ask fat] in {pet} food"
    - "average: what's {form} [cost=ask price] on average"
    - "describe: what can you tell me about {name}"

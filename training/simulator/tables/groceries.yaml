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
        Pantry=tins=dry goods=cupboard staples, Beverages=drinks]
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
      values: [Dog=dogs=pup=pooch, Cat=cats=kitty=moggy, Rabbit=bunny=rabbits, Hamster=hamsters=gerbil, Bird=budgie=parrot]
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

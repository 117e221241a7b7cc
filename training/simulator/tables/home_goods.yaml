- names: [furniture, showroom, furniture_catalog]
  nouns: [piece/pieces, item/items, design/designs]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [name, Range Name, article]
      called: [name]
      values: [Holmby, Holmby Corner, Arlo 3 Seater, Tove Desk, Linnea, Big Sur Table, Stack 5, Nook, Windsor Chair No. 4, Arlo Snuggler, Drift Bed,
        Pax Tall, Otto, Farmhouse Extending, Cube 2x4]
    type:
      kind: category
      headers: [category, Furniture Type, prodClass]
      called: [type, category]
      values: [Sofa=couch=settee=sofas, Table=tables=dining table, Chair=chairs=seat=armchair, Wardrobe=closet=armoire, Shelving=bookcase=shelves,
        Bed=beds=bedstead, Desk=desks=workstation]
      ask: ["what [exactly is] {it}"]
      before: ["{v}"]
      after: ["in the {v} line", "besides the {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [sorts of furniture] are there"]
      reply: label
    mat:
      kind: category
      headers: [Material, primary_material, frame]
      called: [material]
      values: [Oak=oaken, Pine=softwood, Velvet=plush, Metal=steel=iron, Rattan=wicker=cane, Glass, MDF=chipboard=fibreboard]
      ask: ["what's {it} [built from]"]
      before: ["{v}"]
      after: ["in {v}", "that aren't {v:ne}"]
      check: ["is {it} solid {v}"]
      list: ["what are things [made of]"]
      reply: made of
    width:
      kind: number
      headers: ["W (cm)", width, dim_w]
      called: [width]
      range: [35, 320]
      amounts: ["{} cm", "{} centimetres"]
      ask: ["how much [wall] does {it} take up", "how [wide] is {it}"]
      after: ["{cmp} (wide|across)", "narrower than {v:lt}"]
      check: ["is {it} {cmp} across"]
      low: [narrow/narrower/narrowest, slim/slimmer/slimmest]
      high: [wide/wider/widest]
    height:
      kind: number
      headers: ["H (cm)", height, dim_h]
      called: [height]
      range: [30, 236]
      amounts: ["{} cm"]
      ask: ["how [tall] does {it} stand"]
      after: ["{cmp} (tall|high)", "lower than {v:lt}"]
      low: [low/lower/lowest]
      high: [tall/taller/tallest]
    price:
      kind: number
      headers: [price, Sale Price, priceIncVat]
      called: [price, cost]
      range: [25, 2800]
      amounts: ["£{}", "{} pounds"]
      ask: ["[how much] would {it} be"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    weeks:
      kind: number
      headers: [delivery_wks, Lead Time, eta_weeks]
      called: [delivery time, wait]
      range: [1, 16]
      amounts: ["{} weeks", "{} wks"]
      ask: ["how long would i [wait] for {it}"]
      after: ["delivered within {v:le}"]
      least: ["[arrives soonest]"]
      most: ["has the [longest wait]"]
    flat:
      kind: flag
      headers: [assembly_required, Flat Pack, selfAssembly]
      called: [assembly]
      before: ["[flat pack]"]
      after: ["i [put together myself]"]
      without: ["that come [ready built]", "with [no allen key] involved"]
      check: ["do i have to [build] {it}"]
    designer:
      kind: category
      headers: [designer, Designed By, creator]
      called: [designer]
      values: "$people"
      ask: ["[who came up with] {it}"]
      after: ["(designed|drawn) by {v}"]
      check: ["did {v} design {it}"]
      list: ["[whose work] do you sell"]
      reply: by
  says:
    - "find: gap by the window is {width:le} wide, want a {type} in it"
    - "find: useless at diy so [already assembled=no flat] please"
    - "find: {mat} {type} <{price:lt}"
    - "find: we move in soon, can't wait longer than {weeks:le}"
    - "find: ceiling is low, i need {type} not more tall than {height:le}"
    - "best: [skinniest=low width] {type} for a hallway"
    - "best: which [gets here first=low weeks], {name} or {name}"
    - "ask: {name} measurements, [across=ask width] and [up=ask height]"
    - "ask: [who's behind=ask designer] {name}"
    - "check: does {name} turn up [in bits=yes flat]"
    - "count: how many things did {designer} do"
    - "average: what should i expect to [spend=ask price] on a {type}"
- names: [power_tools, hardware_store, tool_range]
  nouns: [tool/tools, machine/machines, model/models]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Tool, item_desc, MODEL]
      called: [name]
      values: [TorqMax 18, TorqMax Compact, Ripper 185, Smoothie, DHP-482, Multi Tool Pro, Demolisher SDS, Finecut, Orbit 125, Nailer 16G, Handy 12,
        Angle Boss, Ripper Mini, Plunge R2, Workhorse]
    type:
      kind: category
      headers: [tool_type, Family, class]
      called: [type, kind]
      values: [Drill=drills=driver=making holes, Saw=saws=cutting wood, Sander=sanding=sanders, Grinder=grinding=disc cutter, Router=routing,
        Nail Gun=nailing=brad gun]
      ask: ["what [job] is {it} for"]
      before: ["{v}"]
      after: ["(for|like a) {v}", "apart from the {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [kinds of kit] do you have"]
      reply: label
    watts:
      kind: number
      headers: [power_w, Wattage, "Input (W)"]
      called: [power, wattage]
      range: [150, 2400]
      amounts: ["{} watts", "{}w"]
      ask: ["how much [grunt] has {it} got"]
      after: ["(putting out|rated at) {cmp}"]
      check: ["is {it} {cmp}"]
      low: [weak/weaker/weakest]
      high: [powerful/more powerful/most powerful, beefy/beefier/beefiest]
    rpm:
      kind: number
      headers: [max_rpm, No-load Speed, RPM]
      called: [speed, revs]
      range: [400, 30000]
      amounts: ["{} rpm", "{} revs"]
      ask: ["how fast does {it} [spin]"]
      after: ["(spinning|turning) at {cmp}"]
      low: [slow/slower/slowest]
      high: [fast/faster/fastest]
    cordless:
      kind: flag
      headers: [cordless, Battery Op., isCordless]
      called: [cordless]
      before: ["[cordless]", "[battery]"]
      after: ["that work [away from a socket]"]
      without: ["that [plug in]", "that run [off the mains]"]
      check: ["can i use {it} [without a lead]"]
    grade:
      kind: category
      headers: [user_level, Grade, duty]
      called: [grade, level]
      values: [DIY=home use=hobby=odd jobs, Trade=professional=pro=site work, Industrial=heavy duty=factory use]
      ask: ["[who is] {it} aimed at"]
      before: ["{v}"]
      after: ["(meant|built) for {v}"]
      check: ["is {it} up to {v}"]
      list: ["what [tiers] are there"]
      reply: for
    price:
      kind: number
      headers: [trade_price, Price, nett]
      called: [price]
      range: [19, 750]
      decimals: 2
      amounts: ["${}", "{} bucks"]
      ask: ["what's {it} [run] these days"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    bin:
      kind: detail
      headers: [Aisle/Bay, bin_loc, shelfLocation]
      called: [aisle, shelf, bay]
      values: "@##-#"
      ask: ["[where in the store] is {it}", "[where] do i grab {it}"]
    stock:
      kind: number
      headers: [on_hand, Qty, stk]
      called: [stock, quantity]
      range: [0, 80]
      amounts: ["{} units"]
      ask: ["how many of {it} have you got [out back]"]
      after: ["with {cmp} in stock"]
      least: ["is [nearly gone]"]
      most: ["you've [got most of]"]
  says:
    - "find: no power in the shed so a [battery=yes cordless] {type}"
    - "find: only putting up shelves, {grade} is plenty, {price:le} max"
    - "find: {type} {watts:ge} [corded=no cordless]"
    - "find: kitting out the crew, need {stock:ge} in stock"
    - "find: i need machine for {type}, not {grade:ne}"
    - "best: going through concrete, [most oomph=high watts] you have"
    - "best: {name} or {name}, which [spins quicker=high rpm]"
    - "ask: been wandering for ages, [which aisle=ask bin] is {name}"
    - "ask: {name} [qty=ask stock]"
    - "check: is {name} proper {grade} kit"
    - "sum: how many {type} [units=ask stock] are we sitting on all told"
    - "count: how many different [cordless=yes cordless] models"
- names: [appliances, white_goods, kitchen_appliances]
  nouns: [appliance/appliances, machine/machines, unit/units]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Appliance, model_id, productName]
      called: [name, model]
      values: [FrostKing 340, FrostKing Slim, AquaSpin 9, Whirla, EcoDry HP8, Sparkle 60, ChefLine Pyro, WM-1408, Polar Chest, Sparkle Tabletop,
        Bake Master, Tumbo, CoolBox Duo, AquaSpin Steam, Wave 25]
    type:
      kind: category
      headers: [appliance_type, Product Group, grp]
      called: [type, kind]
      values: [Refrigerator=fridge=fridges, Washing Machine=washer=washers, Dryer=tumble dryer=drier, Dishwasher=dish washer=dishwashers,
        Oven=cooker=stove, Freezer=deep freeze]
      ask: ["what [kind of machine] is {it}"]
      before: ["{v}"]
      after: ["that are a {v}", "leaving aside the {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [white goods] do you do"]
      reply: label
    kwh:
      kind: number
      headers: [kWh/yr, annual_energy, Consumption]
      called: [energy use, consumption]
      range: [50, 520]
      amounts: ["{} kwh", "{} kilowatt hours"]
      ask: ["how much [electricity] does {it} get through"]
      after: ["(using|drawing) {cmp} a year"]
      low: [frugal/more frugal/most frugal, efficient/more efficient/most efficient]
      high: [power hungry/more power hungry/most power hungry]
      least: ["is [kindest to my bills]"]
    db:
      kind: number
      headers: [noise_db, "Noise (dB)", soundLevel]
      called: [noise level, volume]
      range: [32, 80]
      amounts: ["{} db", "{} decibels"]
      ask: ["how much of a [racket] does {it} make", "how [loud] is {it}"]
      after: ["quieter than {v:lt}", "running at {cmp}"]
      check: ["is {it} quieter than {v:lt}"]
      low: [quiet/quieter/quietest]
      high: [loud/louder/loudest, noisy/noisier/noisiest]
    finish:
      kind: category
      headers: [Finish, colour, door_finish]
      called: [finish, colour]
      values: [White, Stainless Steel=inox=silver=brushed metal, Black, Cream=ivory=off white, Graphite=dark grey]
      ask: ["what does the [front] of {it} look like"]
      before: ["{v}"]
      after: ["in {v}", "not in {v:ne}"]
      check: ["is {it} sold in {v}"]
      list: ["what [looks] can i get"]
      reply: adjective
    builtin:
      kind: flag
      headers: [integrated, Built-In, isBuiltIn]
      called: [integrated]
      before: ["[built in]"]
      after: ["that [hide behind a cupboard door]"]
      without: ["that are [freestanding]", "that [stand on their own]"]
      check: ["does {it} [slot into the cabinets]"]
    years:
      kind: number
      headers: [warranty_yrs, Guarantee, cover]
      called: [warranty, guarantee]
      range: [1, 10]
      amounts: ["{} years", "{} year"]
      ask: ["how long will they [fix] {it} for free"]
      after: ["guaranteed for {cmp}"]
      most: ["is [backed for longest]"]
    price:
      kind: number
      headers: [Price, eur, shelf_price]
      called: [price]
      range: [90, 2200]
      amounts: ["€{}", "{} euros"]
      ask: ["[how much] to buy {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [costly/costlier/costliest]
    restock:
      kind: date
      headers: [next_delivery, Restock Date, dueIn]
      called: [restock date, next delivery]
      ask: ["when is {it} [back in]", "when are you [getting more] of {it}"]
      after: ["(due in|back) {cmp}"]
      check: ["will {it} be back {cmp}"]
      least: ["is [back soonest]"]
  says:
    - "find: our {type} just died, have {price:le} to replace it"
    - "find: baby sleeps next to the kitchen so under {db:lt}"
    - "find: renting, so [freestanding=no builtin] {type}"
    - "find: {finish} {type} {years:ge} warranty"
    - "find: please which ones arrive before {restock:lt}"
    - "best: bills are scary, which {type} [uses least=low kwh]"
    - "best: would i [hear less=low db] of {name} or {name}"
    - "ask: they told me {name} was sold out, when's it [coming back=ask restock]"
    - "ask: [decibels=ask db] on {name}"
    - "check: is {name} the [fitted=yes builtin] kind"
    - "average: how much [power=ask kwh] does the typical {type} use"
    - "values: what [colours=ask finish] can a {type} be"
- names: [mattresses, bed_shop, sleep_range]
  nouns: [mattress/mattresses, bed/beds, model/models]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [mattress, Model, range_nm]
      called: [name]
      values: [Dreamer, Dreamer Luxe, Ortho 2000, Cloud Nine, The Original Mattress, Hybrid 5, Nod, Royal Pillowtop, Ortho Extra, Bunkie,
        Cool Night Gel, Natura 1400, Guest Roll, Slumber Deep, Hush]
    size:
      kind: category
      headers: [bed_size, Size, dims]
      called: [size]
      values: [Single=twin=one person, Double=full, Queen=queen size, King=kingsize, Cot=crib=baby]
      ask: ["what [frame] does {it} fit"]
      before: ["{v}"]
      after: ["(in|for) a {v}"]
      check: ["does {it} come as a {v}"]
      list: ["what [sizes] are made"]
      reply: adjective
    core:
      kind: category
      headers: [construction, Core Type, fill]
      called: [construction, filling]
      values: [Memory Foam=foam=visco, Pocket Sprung=springs=sprung=coil, Latex=natural rubber, Hybrid=mixed=combination]
      ask: ["what's [inside] {it}"]
      before: ["{v}"]
      after: ["made with {v}", "without {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [fillings] exist"]
      reply: adjective
    firm:
      kind: number
      headers: [firmness, "Feel (1-10)", tension]
      called: [firmness, feel]
      range: [1, 10]
      amounts: ["{} out of 10"]
      ask: ["how [hard] is {it}", "will i [sink into] {it}"]
      after: ["firmer than {v:gt}", "softer than {v:lt}"]
      low: [soft/softer/softest, squishy/squishier/squishiest]
      high: [firm/firmer/firmest, hard/harder/hardest]
    depth:
      kind: number
      headers: [depth_in, Thickness, profile]
      called: [thickness, depth]
      range: [4, 16]
      amounts: ["{} inches", "{} inch"]
      ask: ["how [thick] is {it}"]
      after: ["{cmp} (thick|deep)"]
      low: [thin/thinner/thinnest]
      high: [thick/thicker/thickest, deep/deeper/deepest]
    trial:
      kind: number
      headers: [trial_nights, Home Trial, returnWindow]
      called: [trial, return period]
      range: [14, 365]
      amounts: ["{} nights", "{} days"]
      ask: ["how long have i got to [change my mind] on {it}"]
      after: ["i can try for {cmp}"]
      check: ["can i test {it} for {v:ge}"]
      most: ["i can [try for longest]"]
    price:
      kind: number
      headers: [price, "Now ($)", amount]
      called: [price]
      range: [79, 2600]
      amounts: ["${}", "{} dollars"]
      ask: ["what's the [sticker] on {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    boxed:
      kind: flag
      headers: [rolled, Bed in a Box, vacPacked]
      called: [rolled delivery]
      before: ["[vacuum packed]"]
      after: ["that come [rolled up]"]
      without: ["that are [delivered flat]"]
      check: ["does {it} arrive [in a box]"]
    about:
      kind: text
      headers: [selling_points, Overview, descr]
      called: [overview, description]
      values: [side sleepers, cooling cover, edge support, hypoallergenic, back pain, no turn, motion isolation, hand tufted, removable cover]
      ask: ["what's the [sales pitch] for {it}"]
      after: ["(good for|offering) {v}"]
  says:
    - "find: narrow staircase, it has to come [rolled=yes boxed]"
    - "find: spare room {size}, don't want to go above {price:le}"
    - "find: {core:ne} makes me sweat"
    - "find: physio said look for {about}"
    - "find: {size} {core} trial {trial:ge}"
    - "best: i like sleeping on a plank, [hardest=high firm] {size}"
    - "best: is {name} [more cushiony=low firm] than {name}"
    - "ask: buying sheets, how [deep=ask depth] is {name}"
    - "ask: if i no like {name}, how many days for [give back=ask trial]"
    - "check: {name} is {core} isn't it"
    - "count: choices in {size}, how many"
    - "average: going [rate=ask price] for a {size}"
- names: [paints, decorating_supplies, paint_chart]
  nouns: [paint/paints, tin/tins, can/cans, shade/shades]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [shade_name, Paint, colourName]
      called: [name]
      values: [Morning Mist, Elephant Grey 229, Chalk, Harbour Blue, Morning Sun, No. 57 Pitch, Sage Advice, Terracotta Pot, Brilliant Paint White,
        Fig, Dusty Miller, Harbour Fog, Buttermilk, Racing 1927, Blush]
    sheen:
      kind: category
      headers: [Finish, sheen_level, lustre]
      called: [finish, sheen]
      values: [Matt=matte=flat, Gloss=shiny=glossy, Satin=silk=mid sheen, Eggshell=low sheen, Metallic=shimmery]
      ask: ["how [shiny] does {it} dry"]
      before: ["{v}"]
      after: ["that dry {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [sheens] do you mix"]
      reply: adjective
    surf:
      kind: category
      headers: [surface, Suitable For, substrate]
      called: [surface]
      values: [Walls=plaster=ceilings=drywall, Wood=skirting boards=doors=trim, Metal=railings=radiators, Masonry=brick=render,
        Floors=floorboards=concrete]
      ask: ["what can i [put] {it} on"]
      after: ["(for|that go on) {v}"]
      check: ["will {it} stick to {v}"]
      list: ["what can i [paint]"]
      reply: for
    cover:
      kind: number
      headers: [coverage_m2, "Spread (m²/L)", yield]
      called: [coverage, spread]
      range: [5, 18]
      amounts: ["{} square metres", "{} m2", "{} sqm"]
      ask: ["how [far] does {it} go"]
      after: ["covering {cmp}"]
      most: ["[goes furthest]"]
      least: ["[covers the least]"]
    dry:
      kind: number
      headers: [dry_time_h, "Recoat (hrs)", touchDry]
      called: [drying time]
      range: [1, 24]
      amounts: ["{} hours"]
      ask: ["how long till i can do a [second coat] of {it}", "how long does {it} stay [wet]"]
      after: ["dry in {cmp}"]
      check: ["is {it} dry within {v:le}"]
      least: ["[dries fastest]"]
      most: ["[stays tacky longest]"]
    price:
      kind: number
      headers: [price_per_tin, Price, "£/tin"]
      called: [price]
      range: [7, 95]
      decimals: 2
      amounts: ["£{}", "{} quid"]
      ask: ["[how much] is a tin of {it}"]
      after: ["at {cmp} a tin"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    ext:
      kind: flag
      headers: [exterior, Outdoor Use, ext_ok]
      called: [exterior use]
      before: ["[outdoor]", "[weatherproof]"]
      after: ["that [stand up to rain]"]
      without: ["for [inside only]"]
      check: ["can i use {it} [outside]"]
    code:
      kind: detail
      headers: [RAL, tint_code, Mix No]
      called: [colour code, mix number]
      values: "@-####"
      ask: ["what do i [tell the mixing desk] for {it}"]
  says:
    - "find: doing the {surf} this weekend, want {sheen}"
    - "find: it's for the [garden=yes ext], on {surf}"
    - "find: guests tonight!! dry in {dry:le}"
    - "find: {sheen:ne} shows every bump so not that"
    - "find: paint for {surf} price until {price:le}"
    - "best: huge room, which [stretches furthest=high cover]"
    - "best: {name} or {name}, which is [ready to recoat sooner=low dry]"
    - "ask: need to match {name}, [code=ask code]?"
    - "ask: what [area=ask cover] will a litre of {name} do"
    - "check: is {name} alright on {surf}"
    - "count: how many {sheen} shades"
    - "values: for {surf} what [finishes=ask sheen] are there"
- names: [cookware, pots_and_pans, kitchen_shop]
  nouns: [pan/pans, pot/pots, piece/pieces]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [item, Product Title, nm]
      called: [name]
      values: [Everyday Pan, Forge 28, Forge Grill, Cocotte Ronde, Big Batch 9L, Sizzle, Tri-Ply Chef, Little Milk Pot, Canton 14, Heritage No. 8,
        Slick, Crepe Master, Heritage Deep, Stockwell, Omelette Pro 20]
    type:
      kind: category
      headers: [shape, Pan Type, subcat]
      called: [type, shape]
      values: [Frying Pan=skillet=frypan, Saucepan=saucepans, Casserole=dutch oven=stew pot, Wok=stir fry pan=woks, Griddle=grill pan,
        Stockpot=soup pot]
      ask: ["what [sort of pan] is {it}"]
      before: ["{v}"]
      after: ["shaped like a {v}", "other than a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [sorts] do you sell"]
      reply: label
    metal:
      kind: category
      headers: [body, Material, mat_type]
      called: [material, metal]
      values: [Cast Iron=iron, Stainless=steel=inox, Copper, Aluminium=aluminum=alu, Ceramic=stoneware=clay]
      ask: ["what's {it} [made out of]"]
      before: ["{v}"]
      after: ["in {v}", "with no {v:ne}"]
      check: ["is {it} {v}"]
      list: ["which [metals] are there"]
      reply: made of
    dia:
      kind: number
      headers: ["Ø (cm)", diameter, size_cm]
      called: [diameter, size]
      range: [12, 40]
      amounts: ["{} cm"]
      ask: ["how [wide] is {it}"]
      before: ["{v}"]
      after: ["{cmp} across"]
      low: [little/smaller/smallest]
      high: [large/larger/largest]
    temp:
      kind: number
      headers: [oven_safe_c, Max Temp, maxHeat]
      called: [maximum temperature, heat limit]
      range: [140, 500]
      amounts: ["{} degrees", "{}c"]
      ask: ["how [hot] can {it} get"]
      after: ["safe to {v:ge}"]
      check: ["can {it} handle {v:ge}"]
      most: ["[takes the most heat]"]
    induct:
      kind: flag
      headers: [induction, Induction OK, ind_compat]
      called: [induction]
      before: ["[induction]"]
      after: ["with a [magnetic base]"]
      without: ["that [won't work on induction]"]
      check: ["will {it} work on my [induction hob]"]
    coat:
      kind: flag
      headers: [non_stick, Coated, PTFE]
      called: [non stick coating]
      before: ["[non stick]"]
      after: ["that [eggs slide off]"]
      without: ["that are [uncoated]", "with [no teflon]"]
      check: ["does food [slide off] {it}"]
    price:
      kind: number
      headers: [Price, rrp_nzd, each]
      called: [price]
      range: [9, 420]
      amounts: ["${}", "{} dollars"]
      ask: ["what do you [want for] {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [posh/posher/poshest, expensive/more expensive/most expensive]
    score:
      kind: number
      headers: [test_score, Our Verdict, score100]
      called: [test score, verdict]
      range: [35, 98]
      amounts: ["{} points", "{} out of 100"]
      ask: ["how did {it} [do in testing]"]
      after: ["scoring {cmp}"]
      low: [bad/worse/worst]
      high: [good/better/best]
      most: ["[came out on top]"]
  says:
    - "find: new hob is [induction=yes induct] and none of mine work, need a {type}"
    - "find: worried about chemicals, [no coating=no coat]"
    - "find: {metal} {type} {dia}"
    - "find: baking bread in it so it must take {temp:ge}"
    - "find: {metal:ne} is too heavy for my wrists"
    - "best: which {type} [won your test=high score]"
    - "best: cooking for eight, [largest=high dia] {type}"
    - "best: which is more [cheap=low price] {name} or {name}"
    - "ask: how [high can i crank the oven=ask temp] with {name}"
    - "check: is {name} [teflon=yes coat]"
    - "count: how many {metal} pans scored {score:ge}"
    - "sum: buying every {metal} piece would [come to=ask price] what"

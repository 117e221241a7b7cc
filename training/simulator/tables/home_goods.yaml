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
    - "find: we move in on the 3rd and still have no place to put anything, show me a {type}"
    - "find: {mat} {type} please"
    - "find: the cat shreds {mat:ne} so not that"
    - "find: i'm useless with tools, [pre-assembled=no flat] only"
    - "find: the alcove is tight, {width:le} wide at most"
    - "find: a {type} in {mat} or {mat}"
    - "find: must arrive within {weeks:le}"
    - "find: {mat} {type}, under {price:lt}, no taller than {height:le}"
    - "find: i don't mind [flat pack=yes flat]"
    - "find: pieces by {designer}"
    - "find: {type} somewhere between {price:ge} and {price:le}"
    - "find: anything other than {mat:ne} for a {type}"
    - "find: third floor, no lift, so one that [comes in pieces=yes flat]"
    - "find: i need {type} for small room, width less {width:lt}"
    - "find: no [self assembly=no flat], and in {mat}"
    - "find: {type} {mat} {price:cmp}"
    - "find: at least {height:ge} tall"
    - "find: i've gone right off {designer:ne}"
    - "find: can't wait longer than {weeks:le} for a {type}"
    - "find: do you sell a {type} by {designer}"
    - "find: my twins are turning 6 and need a {type} each"
    - "find: everything bar the {type:ne}"
    - "then find: in {mat} if possible"
    - "then find: the [wait=drop weeks] is no issue"
    - "then find: {mat:also} would suit as well"
    - "then find: none that need [building=no flat]"
    - "then find: it needn't be {mat:drop} after all"
    - "then find: narrower than {width:lt} though"
    - "then find: bring it under {price:lt}"
    - "then replace: my wife says {mat} instead"
    - "then replace: a {type}, not a {type:drop}"
    - "then replace: swap the {mat:drop} for {mat}"
    - "best: which {type} can [get here soonest=low weeks]"
    - "best: what [takes up least wall=low width]"
    - "best: [broadest=high width] {type} you do"
    - "best: which [stands higher=high height], {name} or {name}"
    - "best: sloping ceiling, so the [shortest=low height] {type}"
    - "best: [least dear=low price] in {mat}"
    - "best: which [ships quicker=low weeks], {name} or {name}"
    - "best: your [top of the range=high price] {type}"
    - "then best: which is [skinniest=low width]"
    - "then best: the one with the [longest wait=high weeks]"
    - "then best: which [saves me most=low price]"
    - "ask: how far [across=ask width] is {name}"
    - "ask: how [high=ask height] does {name} reach"
    - "ask: when would {name} [turn up=ask weeks]"
    - "ask: what's {name} [made of=ask mat]"
    - "ask: [who designed=ask designer] {name}"
    - "ask: {name} [width=ask width] and [height=ask height]"
    - "ask: saw {name} in the window, what's it [going for=ask price]"
    - "ask: what [kind of piece=ask type] is {name}"
    - "then ask: how long's [delivery=ask weeks] on that"
    - "then ask: how [broad=ask width] is {nth}"
    - "then ask: [floor to top=ask height], what is it"
    - "then ask: what's it [selling at=ask price]"
    - "then ask: what [material=ask mat] is that"
    - "then ask: [whose design=ask designer] is it"
    - "then ask: [cost=ask price] of {nth}"
    - "check: do i have to [screw together=yes flat] {name}"
    - "check: is {name} real {mat}"
    - "check: is {name} under {width:lt} wide"
    - "check: could {name} be here within {weeks:le}"
    - "then check: does it arrive [in one piece=no flat]"
    - "then check: is {nth} below {price:lt}"
    - "count: how many {mat} pieces are there"
    - "count: how many designs did {designer} do"
    - "then count: how many of those are [flatpack=yes flat]"
    - "average: what's the usual [lead time=ask weeks] for a {type}"
    - "average: average {type} [price=ask price]"
    - "values: what [materials=ask mat] does the {type} come in"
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
    - "find: putting up a shed this weekend, need a {type}"
    - "find: {grade} {type}"
    - "find: no power on site so it has to [run on batteries=yes cordless]"
    - "find: i'm done with [batteries=no cordless]"
    - "find: a {type} with at least {watts:ge}"
    - "find: nothing {grade:ne}, just a {type}"
    - "find: [cordless=yes cordless] {grade} {type} under {price:lt}"
    - "find: {type} or {type}, {price:le} tops"
    - "find: spins faster than {rpm:gt}"
    - "find: got a crew of 5 starting monday, what's {grade}"
    - "find: one with [no lead to trip over=yes cordless]"
    - "find: power between {watts:ge} and {watts:le}"
    - "find: what have you got more than {stock:gt} of"
    - "find: i already own a {type:ne}, show me the rest"
    - "find: i don't mind [corded=no cordless]"
    - "find: need machine {type} for {grade}"
    - "find: {type} {rpm:cmp}"
    - "find: no more than {price:le} for a {type}"
    - "find: dad's 70th, he's always wanted a {type}"
    - "find: skip {grade:ne}, and make it [wireless=yes cordless]"
    - "find: lines with under {stock:lt} left"
    - "find: {type}, [mains powered=no cordless], over {watts:gt}, from {price:ge} to {price:le}"
    - "then find: just the [battery=yes cordless] ones"
    - "then find: [wattage=drop watts] isn't a concern"
    - "then find: {grade:also} would do too"
    - "then find: get rid of the {type:ne}"
    - "then find: needn't be {grade:drop}"
    - "then find: any over {rpm:gt}"
    - "then find: cap it at {price:le}"
    - "then replace: hang on, i need a {type} instead"
    - "then replace: {grade} rather than {grade:drop}"
    - "then replace: forget the {type:drop}, give me a {type}"
    - "best: which {type} has the [most oomph=high watts]"
    - "best: what [turns quickest=high rpm]"
    - "best: one job only, [lowest cost=low price] {type}"
    - "best: what are you [shortest of=low stock]"
    - "best: which is [gutsier=high watts], {name} or {name}"
    - "best: what [draws least power=low watts]"
    - "best: which [revs lower=low rpm], {name} or {name}"
    - "best: [priciest=high price] {grade} tool"
    - "then best: [strongest=high watts] of the bunch"
    - "then best: which do you have [most of=high stock]"
    - "then best: the [speediest=high rpm] one"
    - "ask: how [powerful=ask watts] is {name}"
    - "ask: how quick does {name} [rotate=ask rpm]"
    - "ask: i'm by the tills, [where=ask bin] is {name}"
    - "ask: how many {name} are [in stock=ask stock]"
    - "ask: what'll {name} [cost me=ask price]"
    - "ask: what [level=ask grade] of user is {name} for"
    - "ask: what [sort of tool=ask type] is {name}"
    - "ask: {name} [watts=ask watts] [rpm=ask rpm]"
    - "then ask: which [shelf=ask bin] is it on"
    - "then ask: how many [left=ask stock] of that"
    - "then ask: what's the [motor power=ask watts] on {nth}"
    - "then ask: its [top speed=ask rpm]?"
    - "then ask: [how much=ask price] you asking for it"
    - "then ask: what does it [do=ask type]"
    - "then ask: [where=ask bin] do i find {nth}"
    - "check: does {name} [need an outlet=no cordless]"
    - "check: is {name} up to {grade}"
    - "check: has {name} got over {watts:gt}"
    - "check: is {name} a {type}"
    - "then check: is that [battery operated=yes cordless]"
    - "then check: is it less than {price:lt}"
    - "count: how many [cordless=yes cordless] models do you stock"
    - "count: how many {grade} tools under {price:lt}"
    - "then count: how many of them [have a cord=no cordless]"
    - "average: going [rate=ask price] for a {type} on average"
    - "sum: total [units on hand=ask stock] for {grade} tools"
    - "describe: run me through {name}"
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
      values: [Refrigerator=fridge=fridges=refrigerators, Washing Machine=washer=washers, Dryer=tumble dryer=drier, Dishwasher=dish washer=dishwashers,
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
    - "find: ours packed up after 11 years, need a new {type}"
    - "find: {finish} {type}"
    - "find: the baby sleeps next door so under {db:lt}"
    - "find: any colour except {finish:ne}"
    - "find: one that [slots into the units=yes builtin]"
    - "find: we rent, so [standalone=no builtin]"
    - "find: {type} with at least {years:ge} of cover"
    - "find: [built in=yes builtin] {finish} {type} for no more than {price:le}"
    - "find: {finish} or {finish}, i'm easy"
    - "find: uses less than {kwh:lt}"
    - "find: {finish:ne} shows fingerprints so not that, but [fitted=yes builtin] yes"
    - "find: what's coming back before {restock:lt}"
    - "find: a {type} from {price:ge} to {price:le}"
    - "find: i don't mind {finish}"
    - "find: family of five, looking at a {type}"
    - "find: i look for {type} not more loud than {db:le}"
    - "find: {type} {kwh:cmp} {finish}"
    - "find: [integrated=no builtin] is out, we've no cabinets"
    - "find: all but the {type:ne}"
    - "find: {type}, below {db:lt}, below {kwh:lt}, guaranteed over {years:gt}"
    - "find: is there a {type} in {finish}"
    - "find: due in by {restock:le}"
    - "then find: do any come in {finish}"
    - "then find: [noise=drop db] doesn't worry me"
    - "then find: i could live with {finish:also} too"
    - "then find: not the {finish:ne} ones"
    - "then find: it doesn't have to be {finish:drop}"
    - "then find: [concealed=yes builtin] ones only"
    - "then find: and {price:le} at the outside"
    - "then replace: now a {type} instead"
    - "then replace: {finish}, not {finish:drop}"
    - "then replace: we've changed our minds, {finish}"
    - "best: which {type} is [cheapest to run=low kwh]"
    - "best: what makes the [least din=low db]"
    - "best: which is [covered longest=high years]"
    - "best: what's [back soonest=low restock]"
    - "best: which [guzzles more=high kwh], {name} or {name}"
    - "best: [cheapest to buy=low price] {type}"
    - "best: which is [more silent=low db], {name} or {name}"
    - "best: [greenest=low kwh] {finish} {type}"
    - "then best: which [hums loudest=high db]"
    - "then best: the [most economical on power=low kwh]"
    - "then best: which has the [shortest guarantee=low years]"
    - "ask: how [noisy=ask db] does {name} get"
    - "ask: what does {name} [consume=ask kwh]"
    - "ask: how long is {name} [covered=ask years]"
    - "ask: when's {name} [due in=ask restock]"
    - "ask: what [colour=ask finish] is {name}"
    - "ask: what's {name} [priced at=ask price]"
    - "ask: bills are killing us, how much [power=ask kwh] does {name} use"
    - "ask: {name} [decibels=ask db] and [warranty=ask years]"
    - "then ask: what's the [guarantee=ask years] on it"
    - "then ask: when will more of it [arrive=ask restock]"
    - "then ask: how [quiet=ask db] is {nth}"
    - "then ask: what does it [draw=ask kwh] a year"
    - "then ask: and to [buy=ask price]?"
    - "then ask: what [shade=ask finish] is that"
    - "then ask: what [type=ask type] is {nth}"
    - "check: can {name} [go behind a panel=yes builtin]"
    - "check: is {name} quieter than {db:lt}"
    - "check: does {name} come in {finish}"
    - "check: is {name} a {type}"
    - "then check: is it [free standing=no builtin]"
    - "then check: is that back before {restock:lt}"
    - "count: how many {finish} appliances have you got"
    - "count: how many run below {db:lt}"
    - "then count: how many of these are [built in=yes builtin]"
    - "average: typical [consumption=ask kwh] for a {type}"
    - "average: how [loud=ask db] is the average {type}"
    - "values: which [colours=ask finish] can i get a {type} in"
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
    - "find: need a {size} for the spare room"
    - "find: i'm allergic to {core:ne}"
    - "find: something for {about}"
    - "find: our stairs are narrow so it must come [in a box=yes boxed]"
    - "find: {core} {size} under {price:lt}"
    - "find: at least {trial:ge} to try it out"
    - "find: no {core:ne}, had one for 8 years and hated it, size {size}"
    - "find: firmer than {firm:gt}"
    - "find: {core} or {core} in a {size}"
    - "find: no thicker than {depth:le}"
    - "find: i don't want it [vacuum packed=no boxed]"
    - "find: {size}, {core}, {about}, up to {price:le}"
    - "find: firmness between {firm:ge} and {firm:le}"
    - "find: i've no objection to {core}"
    - "find: my mother in law stays for 3 weeks in may, got a {size}?"
    - "find: want mattress {size} with {about}"
    - "find: {size} {price:cmp}"
    - "find: not a {size:ne}, anything else"
    - "find: can't manage without {about}"
    - "find: one that's [compressed for delivery=yes boxed]"
    - "find: from {depth:ge} to {depth:le} deep"
    - "find: {core:ne} is a no from me but {about} is a must"
    - "then find: in a {size}"
    - "then find: i'm not fussed about [thickness=drop depth]"
    - "then find: {core:also} is ok as well"
    - "then find: rule out {core:ne}"
    - "then find: needn't be {core:drop}"
    - "then find: which come [in a roll=yes boxed]"
    - "then find: softer than {firm:lt} please"
    - "then replace: measured again, it's a {size}"
    - "then replace: {core} instead of {core:drop}"
    - "then replace: not {size:drop} after all, {size}"
    - "best: which has the [most give=low firm]"
    - "best: [most solid=high firm] {size}"
    - "best: which gives me [longest to decide=high trial]"
    - "best: it's for a bunk so the [slimmest=low depth]"
    - "best: which is [plusher=low firm], {name} or {name}"
    - "best: [chunkiest=high depth] {core}"
    - "best: [least costly=low price] {size} going"
    - "best: which is [dearer=high price], {name} or {name}"
    - "then best: the [least squashy=high firm] of them"
    - "then best: which is [shallowest=low depth]"
    - "then best: which can i [test longest=high trial]"
    - "ask: how [soft=ask firm] is {name}"
    - "ask: what's {name} [stuffed with=ask core]"
    - "ask: how long can i [try out=ask trial] {name}"
    - "ask: buying sheets, how [deep=ask depth] is {name}"
    - "ask: what [size=ask size] is {name}"
    - "ask: what would i [pay=ask price] for {name}"
    - "ask: what's [special about=ask about] {name}"
    - "ask: {name} [firmness=ask firm] [price=ask price]"
    - "then ask: how [firm=ask firm] does it feel"
    - "then ask: how long to [send it back=ask trial]"
    - "then ask: what's {nth} [made from=ask core]"
    - "then ask: how [tall=ask depth] is that one"
    - "then ask: [how much=ask price] would that be"
    - "then ask: which [bed size=ask size] is it"
    - "then ask: [selling points=ask about] of {nth}?"
    - "check: does {name} turn up [rolled=yes boxed]"
    - "check: is {name} good for {about}"
    - "check: is {name} {core}"
    - "check: do i get more than {trial:gt} with {name}"
    - "then check: is that a {size}"
    - "then check: is {nth} thicker than {depth:gt}"
    - "count: how many {size} mattresses are there"
    - "count: how many {core} under {price:lt}"
    - "then count: how many of those come [boxed=yes boxed]"
    - "average: what's a {size} [cost=ask price] on average"
    - "average: average [firmness=ask firm] of {core}"
    - "describe: describe {name} for me"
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
    - "find: doing the {surf} this weekend"
    - "find: {sheen} for {surf}"
    - "find: can't abide {sheen:ne}"
    - "find: it's going [outdoors=yes ext]"
    - "find: dry within {dry:le}, guests come at 6"
    - "find: [weatherproof=yes ext] {sheen} for {surf} under {price:lt}"
    - "find: {sheen} or {sheen} is fine"
    - "find: covers at least {cover:ge}"
    - "find: just [interior=no ext] stuff"
    - "find: no {sheen:ne}, and it's for {surf}"
    - "find: tins between {price:ge} and {price:le}"
    - "find: something that [survives the winter=yes ext]"
    - "find: we've 2 toddlers with crayons, got any {sheen}"
    - "find: i wouldn't object to {sheen}"
    - "find: need paint for {surf} which dry less than {dry:lt}"
    - "find: {surf} {sheen} {price:cmp}"
    - "find: not meant for {surf:ne}"
    - "find: no more than {price:le} a tin"
    - "find: landlord inspects on the 30th, what goes on {surf}"
    - "find: for {surf} or {surf}, [outside=yes ext]"
    - "find: steer me away from {sheen:ne}"
    - "find: {sheen}, over {cover:gt}, ready in under {dry:lt}"
    - "then find: the {sheen} ones please"
    - "then find: [drying time=drop dry] is no bother"
    - "then find: {sheen:also} might work too"
    - "then find: nothing {sheen:ne} mind"
    - "then find: it needn't be {sheen:drop}"
    - "then find: which can [take the weather=yes ext]"
    - "then find: that do more than {cover:gt}"
    - "then replace: it's for {surf} actually"
    - "then replace: {sheen} over {sheen:drop}, on reflection"
    - "then replace: not {surf:drop}, i meant {surf}"
    - "best: what [dries fastest=low dry]"
    - "best: which [stretches furthest=high cover] on {surf}"
    - "best: what [stays tacky longest=high dry]"
    - "best: [best priced=low price] {sheen}"
    - "best: which is [ready sooner=low dry], {name} or {name}"
    - "best: which [covers least=low cover]"
    - "best: which [does more area=high cover], {name} or {name}"
    - "best: [most expensive=high price] [exterior=yes ext] tin"
    - "then best: [quickest drying=low dry] of those"
    - "then best: which [spreads best=high cover]"
    - "then best: the [least pricey=low price]?"
    - "ask: when can i [recoat=ask dry] {name}"
    - "ask: how much [area=ask cover] will {name} do"
    - "ask: what [finish=ask sheen] has {name} got"
    - "ask: what does {name} [go on=ask surf]"
    - "ask: need to match the hall, [code=ask code] for {name}"
    - "ask: what's a can of {name} [cost=ask price]"
    - "ask: how long does {name} take to [set=ask dry]"
    - "ask: {name} [coverage=ask cover] and [price=ask price]"
    - "then ask: how long before it's [dry=ask dry]"
    - "then ask: how much does it [cover=ask cover]"
    - "then ask: what's the [ral=ask code] of {nth}"
    - "then ask: is it [matt or gloss=ask sheen]"
    - "then ask: what can i [use it on=ask surf]"
    - "then ask: [price=ask price] per tin for that"
    - "then ask: how [glossy=ask sheen] is {nth}"
    - "check: can {name} be used [out in the garden=yes ext]"
    - "check: will {name} stick to {surf}"
    - "check: is {name} {sheen}"
    - "check: does {name} dry in under {dry:lt}"
    - "then check: is it [indoors only=no ext]"
    - "then check: would {nth} do for {surf}"
    - "count: how many shades in {sheen}"
    - "count: how many [outdoor=yes ext] paints for {surf}"
    - "then count: how many of them are below {price:lt}"
    - "average: how long does {sheen} take to [dry=ask dry] on average"
    - "average: mean [tin price=ask price] for {surf}"
    - "values: what [finishes=ask sheen] are there for {surf}"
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
      values: [Frying Pan=skillet=frypan=fry pan, Saucepan=saucepans, Casserole=dutch oven=stew pot, Wok=stir fry pan=woks, Griddle=grill pan,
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
    - "find: in the market for a {type}"
    - "find: my wrists are weak so no {metal:ne}"
    - "find: one where [food won't stick=yes coat]"
    - "find: has to work on [induction=yes induct]"
    - "find: free of [nonstick coatings=no coat]"
    - "find: {metal} {type} at least {dia:ge} across"
    - "find: can take {temp:ge} or hotter"
    - "find: wedding present for 2 keen cooks, {price:ge} to {price:le}"
    - "find: {metal} or {metal}, [induction ready=yes induct]"
    - "find: no [teflon=no coat] but it must do [induction=yes induct]"
    - "find: {type}, {metal}, under {price:lt}, scoring over {score:gt}"
    - "find: i don't mind {metal} at all"
    - "find: any shape but a {type:ne}"
    - "find: no bigger than {dia:le}"
    - "find: [bare metal=no coat] {type}"
    - "find: i want buy {type} from {metal}"
    - "find: {type} {dia}"
    - "find: one [a magnet sticks to=yes induct]"
    - "find: can't cook without [non stick=yes coat]"
    - "find: off to uni at 18, he needs a {type}"
    - "find: {metal:ne} is out, what {type} is left"
    - "find: tested at {score:ge} or better"
    - "then find: only [nonstick=yes coat]"
    - "then find: any [size=drop dia] will do"
    - "then find: {metal:also} is fine by me too"
    - "then find: lose the {metal:ne} ones"
    - "then find: doesn't have to be a {type:drop}"
    - "then find: which suit an [induction hob=yes induct]"
    - "then find: keep it to {price:le}"
    - "then replace: a {type} would be better actually"
    - "then replace: {metal}, not {metal:drop}"
    - "then replace: trade {type:drop} for {type}"
    - "best: which [stands the most heat=high temp]"
    - "best: [roomiest=high dia] {type}"
    - "best: what [came top in tests=high score]"
    - "best: cooking for one, the [dinkiest=low dia]"
    - "best: which [tested worse=low score], {name} or {name}"
    - "best: [most affordable=low price] {metal}"
    - "best: which is [wider=high dia], {name} or {name}"
    - "best: which {type} [copes least with heat=low temp]"
    - "then best: [highest rated=high score] of these"
    - "then best: which can [go hotter=high temp]"
    - "then best: the [least expensive=low price] one there"
    - "ask: what does {name} [measure=ask dia]"
    - "ask: what [oven heat=ask temp] can {name} take"
    - "ask: how did {name} [score=ask score]"
    - "ask: which [metal=ask metal] is {name}"
    - "ask: {name}, [how much=ask price]"
    - "ask: what [shape=ask type] is {name}"
    - "ask: my hob's tiny, how [big=ask dia] is {name}"
    - "ask: {name} [rating=ask score] and [cost=ask price]"
    - "then ask: how far [across=ask dia] is it"
    - "then ask: up to what [temperature=ask temp]"
    - "then ask: what did [testers say=ask score] about {nth}"
    - "then ask: what's that [constructed from=ask metal]"
    - "then ask: what's it [retail at=ask price]"
    - "then ask: what [kind=ask type] is {nth}"
    - "then ask: its [diameter=ask dia] please"
    - "check: will {name} heat on [induction=yes induct]"
    - "check: is {name} [coated=yes coat]"
    - "check: is {name} solid {metal}"
    - "check: can {name} go above {temp:gt}"
    - "then check: will [pancakes slide out=yes coat] of it"
    - "then check: is {nth} under {price:lt}"
    - "count: how many {metal} pots do you sell"
    - "count: how many are [uncoated=no coat]"
    - "then count: how many of those beat {score:gt}"
    - "average: average [test result=ask score] for {metal}"
    - "sum: what would all the {metal} ones [come to=ask price]"
    - "values: what [metals=ask metal] can i have a {type} in"

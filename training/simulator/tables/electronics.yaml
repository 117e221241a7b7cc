- names: [laptops, notebook_specs, computers]
  nouns: [laptop/laptops, notebook/notebooks, machine/machines, computer/computers]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Model, model_name, laptop]
      called: [model, name]
      values: [AeroBook 13, AeroBook 15 Pro, Slate X1, Titan G7, Nimbus, Workmate 5420, Zephyr Flip, Scholar Laptop 11, Titan Mini, Forge Studio 16,
        Pebble Go, Vanta S, Edge 14 Carbon, Lumen, Raptor RX-9]
    brand:
      kind: category
      headers: [Manufacturer, brand, OEM]
      called: [brand, make, maker]
      values: [Norvik, Halcyon, Tekmar, Orbis, Kestrel Systems=kestrel, ZenCore=zen core]
      ask: ["[who builds] {it}"]
      before: ["{v}"]
      after: ["(by|from) {v}", "that aren't a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["which [makes] do you stock"]
      reply: by
    os:
      kind: category
      headers: [OS, operating_system, opSys]
      called: [operating system, os, platform]
      values: [Windows=win 11=microsoft, Linux=ubuntu, ChromeOS=chrome os=chromebook=chrome, macOS=mac os=mac, No OS=blank=freedos]
      ask: ["what does {it} [run]", "what does {it} [boot into]"]
      before: ["{v}"]
      after: ["(running|that come with) {v}", "without {v:ne} on them"]
      check: ["does {it} run {v}"]
      list: ["what [systems] can i choose"]
      reply: adjective
    ram:
      kind: number
      headers: ["RAM (GB)", ram_gb, Memory]
      called: [ram, memory]
      range: [4, 64]
      cells: ["{}", "{}GB"]
      amounts: ["{} gb", "{} gigs", "{}gb"]
      ask: ["how much [memory] is in {it}"]
      after: ["with {cmp} of (ram|memory)"]
      check: ["has {it} got {cmp} of ram"]
      most: ["has the [most memory]"]
      least: ["has the [least ram]"]
    ssd:
      kind: number
      headers: [storage_gb, SSD, "Disk (GB)"]
      called: [storage, disk space, drive size]
      range: [128, 2000]
      amounts: ["{} gb", "{} gigs"]
      ask: ["how much [room for files] is on {it}", "how big is the [drive] in {it}"]
      after: ["with {cmp} of (storage|space)", "whose drive holds {cmp}"]
      most: ["[stores the most]"]
    screen:
      kind: number
      headers: ["Screen (in)", display_size, inches]
      called: [screen size, display]
      range: [11, 18]
      decimals: 1
      amounts: ["{} inch", "{} inches"]
      ask: ["how [big] is the panel on {it}"]
      before: ["{v}"]
      after: ["with a (screen|display) of {cmp}"]
      low: [small/smaller/smallest, compact/more compact/most compact]
      high: [big/bigger/biggest]
    batt:
      kind: number
      headers: [battery_hrs, "Battery Life (h)", runtime]
      called: [battery life, runtime]
      range: [3, 22]
      amounts: ["{} hours", "{} hrs"]
      ask: ["how long does {it} [last unplugged]", "how long can {it} go [between charges]"]
      after: ["that last {cmp}", "good for {v:ge} away from a socket"]
      check: ["will {it} last {v:ge}"]
      least: ["[dies first]"]
      most: ["[lasts longest]", "[goes longest on a charge]"]
    kg:
      kind: number
      headers: [Weight, wt_kg, massKg]
      called: [weight]
      range: [0.8, 3.8]
      decimals: 2
      amounts: ["{} kg", "{} kilos"]
      ask: ["how [heavy] is {it} to lug about"]
      after: ["weighing {cmp}", "lighter than {v:lt}"]
      low: [light/lighter/lightest, portable/more portable/most portable]
      high: [heavy/heavier/heaviest]
    price:
      kind: number
      headers: [Price_euros, price, MSRP]
      called: [price, cost]
      range: [199, 3500]
      amounts: ["€{}", "{} euros"]
      ask: ["what does {it} [retail for]", "[how much] is {it}"]
      after: ["for {cmp}", "if i can stretch to {v:le}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    touch:
      kind: flag
      headers: [Touchscreen, has_touch, touch]
      called: [touchscreen]
      before: ["[touchscreen]"]
      after: ["where i can [tap the display]", "i can [draw on]"]
      without: ["with [no touch input]", "that are [non touch]"]
      check: ["can i [use my finger] on {it}"]
  says:
    - "find: starting uni, got {price:le}, needs to last {batt:ge} in lectures"
    - "find: {os} {ram:ge} ram [touch=yes touch]"
    - "find: my back is killing me so nothing over {kg:le}"
    - "find: i want one notebook of {brand} with {ssd:ge} disk"
    - "find: done with {os:ne}, what else is there"
    - "best: long flights, which [keeps going the longest=high batt]"
    - "best: {name} vs {name}, [easier to carry=low kg]?"
    - "best: [least i can spend=low price] on a {brand}"
    - "ask: {name} [mem=ask ram] + [disk=ask ssd]"
    - "ask: will {name} survive a workday, what's the [battery=ask batt] like"
    - "check: the guy in the shop said {name} ships with {os}"
    - "count: how many {brand} machines run {os}"
    - "average: what's a normal [price=ask price] for {ram} of memory"
    - "find: {brand} laptop under {price:lt}"
    - "find: mine died after 6 years, want {os} again"
    - "find: anything but {os:ne}"
    - "find: one i can [poke at with a stylus=yes touch]"
    - "find: {screen:ge} to {screen:le} screen"
    - "find: i edit video so {ram:ge} of ram minimum"
    - "find: {brand} or {brand}, below {kg:lt}"
    - "find: had a bad time with {brand:ne}, but it must run {os}"
    - "find: i don't mind {os} if it lasts {batt:ge}"
    - "find: {os}, {ram:ge} memory, {ssd:ge} storage, {price:le} max"
    - "find: no [touchscreen=no touch], i hate fingerprints"
    - "find: no more than {kg:le}, i cycle in"
    - "find: i need computer with battery more of {batt:gt}"
    - "find: {brand} {screen}"
    - "find: got any with over {ssd:gt} of disk"
    - "find: {os:ne} isn't allowed at work"
    - "find: budget of {price:ge} to {price:le}"
    - "find: can't do without [touch=yes touch]"
    - "find: for my mum who's 78, screen at least {screen:ge}"
    - "find: is there a {os} machine that goes {batt:ge} off the plug"
    - "find: skip {brand:ne} and {brand:ne}"
    - "find: show {brand} with a [finger operated screen=yes touch]"
    - "then find: under {kg:lt} only"
    - "then find: i'm not fussy about [brand=drop brand]"
    - "then find: {os:also} would be fine too"
    - "then find: which of those have [touch=yes touch]"
    - "then find: it needn't be {os:drop}"
    - "then find: bump it to {ram:ge} ram or more"
    - "then find: no {brand:ne}"
    - "then replace: let's say {brand}"
    - "then replace: {os} in place of {os:drop}"
    - "then replace: scratch that, {os}"
    - "best: which [needs the charger least=high batt]"
    - "best: [most featherlight=low kg] {os} one"
    - "best: does {name} [hold more files=high ssd] than {name}"
    - "best: [most screen=high screen] for {price:le}"
    - "best: which [conks out sooner=low batt], {name} or {name}"
    - "best: [bottom of the range=low price] {brand}"
    - "best: [most ram=high ram] under {kg:lt}"
    - "best: is {name} [more of a brick=high kg] than {name}"
    - "then best: the [least hefty=low kg]"
    - "then best: which [runs longest=high batt]"
    - "then best: [smallest display=low screen] of them"
    - "ask: how long before {name} [needs plugging in=ask batt]"
    - "ask: how much can i [save onto=ask ssd] {name}"
    - "ask: what does {name} [weigh=ask kg]"
    - "ask: who [makes=ask brand] {name}"
    - "ask: {name} [ram=ask ram]"
    - "ask: what comes [preinstalled=ask os] on {name}"
    - "ask: how many [inches=ask screen] is {name}"
    - "ask: what'll {name} [set me back=ask price]"
    - "then ask: how's the [battery=ask batt]"
    - "then ask: [storage=ask ssd] on {nth}"
    - "then ask: how [heavy=ask kg] in a bag"
    - "then ask: what [system=ask os] is it on"
    - "then ask: and the [damage=ask price]"
    - "then ask: how big's the [display=ask screen] on {nth}"
    - "then ask: how much [memory=ask ram]"
    - "check: does the screen on {name} [respond to taps=yes touch]"
    - "check: is {name} a {os} machine"
    - "check: does {name} weigh under {kg:lt}"
    - "check: {brand} make {name}, right"
    - "then check: is it [touch enabled=yes touch]"
    - "then check: will {nth} do {batt:ge}"
    - "count: how many notebooks below {price:lt}"
    - "count: how many {os} options have i got"
    - "then count: how many are {brand}"
    - "average: average [runtime=ask batt] on a {brand}"
    - "values: which [brands=ask brand] sell {os}"
    - "describe: full specs of {name}"
- names: [smartphones, handsets, mobile_phones]
  nouns: [phone/phones, handset/handsets, mobile/mobiles, smartphone/smartphones]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [device, Phone Model, modelName]
      called: [name, model]
      values: [Nova 12, Nova 12 Ultra, Pixa Lite, Fold Z2, Echo, Terra Rugged 5, Mini Phone S, A54e, Orbit Plus, Orbit Neo 5G, Quill, Senior Easy 2,
        Halo Max, Vibe C30, Prism Flip]
    maker:
      kind: category
      headers: [brand, Vendor, mfg]
      called: [brand, manufacturer]
      values: [Sorae, Lumio, Kanto Mobile=kanto, BlueArc=blue arc, Vexa, Oriole]
      ask: ["[whose] phone is {it}"]
      before: ["{v}"]
      after: ["made by {v}", "from someone other than {v:ne}"]
      check: ["is {it} one of {v}"]
      list: ["[who] are the makers"]
      reply: by
    colour:
      kind: category
      headers: [finish, Colorway, color]
      called: [colour, finish]
      values: [Midnight Black=black=dark, Pearl White=white, Rose Gold=pink=rose, Ocean Blue=blue, Graphite=grey=gray, Mint=green]
      ask: ["what [shade] is {it}"]
      before: ["{v}"]
      after: ["in {v}", "as long as it's not {v:ne}"]
      check: ["can i have {it} in {v}"]
      list: ["what [finishes] are going"]
      reply: adjective
    cam:
      kind: number
      headers: [main_camera_mp, "Camera (MP)", rearCam]
      called: [camera, megapixels]
      range: [8, 200]
      amounts: ["{} mp", "{} megapixels"]
      ask: ["how sharp are the [photos] from {it}"]
      after: ["that shoot at {cmp}", "with a camera of {cmp}"]
      most: ["takes the [sharpest pictures]", "has the [best camera]"]
      least: ["has the [weakest camera]"]
    mah:
      kind: number
      headers: [battery_mah, Battery, "cap (mAh)"]
      called: [battery, battery capacity]
      range: [1800, 7000]
      amounts: ["{} mah", "{}mAh"]
      ask: ["how much [juice] does {it} hold"]
      after: ["with a (battery|cell) of {cmp}"]
      check: ["is the battery in {it} {cmp}"]
      most: ["[holds the most charge]"]
      least: ["[goes flat soonest]"]
    price:
      kind: number
      headers: [sim_free_price, "Price (INR)", MRP]
      called: [price, cost]
      range: [6000, 120000]
      amounts: ["{} rupees", "rs {}", "₹{}"]
      ask: ["what's the [rate] of {it}", "[how much] is {it} outright"]
      after: ["within {v:le}", "in the range {cmp}"]
      low: [cheap/cheaper/cheapest, economical/more economical/most economical]
      high: [costly/costlier/costliest]
    water:
      kind: flag
      headers: [IP68, water_resistant, Waterproof]
      called: [water resistance]
      before: ["[waterproof]"]
      after: ["that [survive a dunk]", "i can [use in the rain]"]
      without: ["that [can't get wet]", "with [no water protection]"]
      check: ["would {it} [survive the bath]"]
    dual:
      kind: flag
      headers: [dualSim, Dual SIM, two_sim]
      called: [dual sim]
      before: ["[dual sim]"]
      after: ["that take [two cards]", "for [two numbers] at once"]
      without: ["with [just one sim slot]"]
      check: ["can i put [two sims] in {it}"]
    launch:
      kind: date
      headers: [released, Launch Date, announce_dt]
      called: [release date, launch]
      ask: ["when did {it} [come out]", "how [old] is {it} now"]
      after: ["that (came out|hit the shops) {cmp}"]
      check: ["was {it} launched {cmp}"]
      low: [old/older/oldest, dated/more dated/most dated]
      high: [new/newer/newest]
  says:
    - "find: dropped the last one in the sink so it has to [cope with water=yes water]"
    - "find: kindly suggest {maker} mobile within {price:le}"
    - "find: [work and personal number on one=yes dual], {colour} if poss"
    - "find: nothing that came out before {launch:ge}"
    - "find: {cam:ge} {mah:ge} not {maker:ne}"
    - "best: i live on instagram, which takes the [nicest pics=high cam]"
    - "best: which [came out later=high launch], {name} or {name}"
    - "best: [latest=high launch] {maker} and its [price=ask price]"
    - "ask: thinking of upgrading to {name}, what would that [run me=ask price]"
    - "ask: {name} [battery=ask mah] how much"
    - "check: is {name} ok [by the pool=yes water]"
    - "count: {maker} has how many models under {price:lt}"
    - "values: what [colours=ask colour] does {maker} do"
    - "find: a {colour} {maker} please"
    - "find: my 13 year old wants a phone, {price:le} max"
    - "find: anyone but {maker:ne}"
    - "find: one that [won't die in a puddle=yes water]"
    - "find: i travel and need a [local sim alongside mine=yes dual]"
    - "find: {price:ge} to {price:le} range"
    - "find: {maker} or {maker} with {cam:ge}"
    - "find: not keen on {colour:ne}, but {maker} is good"
    - "find: battery no less than {mah:ge}"
    - "find: i don't mind {colour}"
    - "find: {maker}, {colour}, [splashproof=yes water], under {price:lt}"
    - "find: launched since {launch:ge}"
    - "find: sir i want mobile having [2 sim=yes dual] below {price:lt}"
    - "find: {maker} {cam:ge} plus"
    - "find: [single sim=no dual] is what i want"
    - "find: screen's cracked again, what's there from {maker}"
    - "find: can't do without [waterproofing=yes water]"
    - "find: is there anything in {colour} above {mah:gt}"
    - "find: {colour:ne} is out"
    - "find: older stock from before {launch:lt}"
    - "find: no more than {price:le} and not {maker:ne}"
    - "find: i kayak, so [sealed against water=yes water] with {cam:ge}"
    - "then find: in {colour}?"
    - "then find: forget the [camera=drop cam]"
    - "then find: {maker:also} is okay too"
    - "then find: only [twin sim=yes dual]"
    - "then find: needn't be {colour:drop}"
    - "then find: cap it at {price:le}"
    - "then find: remove {maker:ne}"
    - "then replace: {colour} instead, actually"
    - "then replace: {maker} and not {maker:drop}"
    - "then replace: she wants {maker} now"
    - "best: which has the [beefiest battery=high mah]"
    - "best: [most pocket friendly price=low price] from {maker}"
    - "best: is {name} [more recent=high launch] than {name}"
    - "best: [top shooter=high cam] within {price:le}"
    - "best: which [runs dry first=low mah], {name} or {name}"
    - "best: {maker}'s [first ever=low launch] model"
    - "best: the [dearest=high price] handset"
    - "best: which takes [grainier photos=low cam], {name} or {name}"
    - "then best: which [came out last=high launch]"
    - "then best: [best for photos=high cam] among these"
    - "then best: and [least costly=low price]"
    - "ask: when did {name} [go on sale=ask launch]"
    - "ask: how many [megapixels=ask cam] on {name}"
    - "ask: who [manufactures=ask maker] {name}"
    - "ask: {name} [mrp=ask price]"
    - "ask: how big's the [cell=ask mah] in {name}"
    - "ask: what [colour=ask colour] does {name} ship in"
    - "ask: how good are [pictures=ask cam] on {name}"
    - "ask: {name} [launch=ask launch] and [cost=ask price] kindly"
    - "then ask: what's it [priced=ask price] at"
    - "then ask: [camera=ask cam] on {nth}?"
    - "then ask: when was it [unveiled=ask launch]"
    - "then ask: how much [charge=ask mah] does it store"
    - "then ask: whose [make=ask maker] is {nth}"
    - "then ask: which [finish=ask colour]"
    - "then ask: how [old=ask launch] is that model"
    - "check: can {name} [go in the shower=yes water]"
    - "check: does {name} take a [second sim=yes dual]"
    - "check: is {name} below {price:lt}"
    - "check: is {name} from {maker}"
    - "then check: will it [run two lines=yes dual]"
    - "then check: does {nth} come in {colour}"
    - "count: how many [water resistant=yes water] handsets"
    - "count: how many came out after {launch:gt}"
    - "then count: how many of those in {colour}"
    - "average: what does a {maker} [cost=ask price] on average"
    - "average: mean [battery=ask mah] under {price:lt}"
    - "describe: what should i know about {name}"
- names: [cameras, camera_bodies, photo_gear]
  nouns: [camera/cameras, body/bodies, model/models]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [camera, Model Name, mdl]
      called: [name, model]
      values: [Lumis R6, Lumis R10 Mark II, D780x, Snapper, Field Camera 4, Optio Zoom 900, Trek Cam 8, Alto, Z-fx, Retro 35, Vlog One, Monarch S1H,
        Pocket Zoom, Insta Joy, Monarch GX]
    type:
      kind: category
      headers: [body_type, Style, camType]
      called: [type, style]
      values: [Mirrorless=csc, DSLR=digital slr=slr=reflex, Compact=point and shoot=pocket sized, Action=helmet cam=sports cam,
        Instant=polaroid style=instant print, Bridge=superzoom]
      ask: ["what [sort of camera] is {it}"]
      before: ["{v}"]
      after: ["of the {v} kind", "that aren't {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [styles] are there"]
      reply: adjective
    sensor:
      kind: category
      headers: [Sensor, sensor_format, chipSize]
      called: [sensor, format]
      values: [Full Frame=ff=35mm, APS-C=crop=apsc=cropped, Micro Four Thirds=mft=m43, Medium Format=mf, "1-inch=one inch"]
      ask: ["what [chip] is inside {it}"]
      before: ["{v}"]
      after: ["with a {v} (sensor|chip)"]
      check: ["is {it} {v}"]
      list: ["which [chip sizes] exist"]
      reply: label
    mp:
      kind: number
      headers: [Effective Pixels, resolution_mp, MP]
      called: [resolution, megapixels]
      range: [10, 102]
      amounts: ["{} megapixels", "{}mp"]
      ask: ["how much [detail] does {it} capture"]
      after: ["resolving {cmp}", "with {cmp}"]
      high: [detailed/more detailed/most detailed, sharp/sharper/sharpest]
      least: ["has the [fewest pixels]"]
    fps:
      kind: number
      headers: [burst_fps, "Continuous (fps)", maxFps]
      called: [burst rate, frame rate]
      range: [2, 40]
      amounts: ["{} fps", "{} frames a second"]
      ask: ["how [fast] does {it} shoot"]
      after: ["that (fire|rattle off) {cmp}"]
      check: ["can {it} shoot {v:ge}"]
      low: [slow/slower/slowest]
      high: [fast/faster/fastest]
    grams:
      kind: number
      headers: ["Weight (g)", weight_inc_batt, g]
      called: [weight]
      range: [110, 1400]
      amounts: ["{} g", "{} grams"]
      ask: ["what does {it} [weigh] round the neck"]
      after: ["weighing {cmp}"]
      low: [light/lighter/lightest]
      high: [hefty/heftier/heftiest, heavy/heavier/heaviest]
    price:
      kind: number
      headers: [body_only_price, Street Price, usd]
      called: [price]
      range: [70, 6500]
      amounts: ["${}", "{} dollars"]
      ask: ["what's the [outlay] for {it}"]
      after: ["for {cmp}", "without going past {v:le}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    ibis:
      kind: flag
      headers: [IBIS, stabilised, imageStab]
      called: [stabilisation]
      before: ["[stabilised]"]
      after: ["that [cancel out shake]", "that forgive [shaky hands]"]
      without: ["with [no stabiliser]"]
      check: ["does {it} [steady the shot]"]
    notes:
      kind: text
      headers: [review_summary, Highlights, pros]
      called: [highlights, review]
      values: [low light, eye autofocus, flip screen, weather sealed, dual card slots, wildlife, silent shutter, "4k video", beginner friendly,
        film look]
      ask: ["what do [reviewers say] about {it}"]
      after: ["(praised for|good for|with) {v}"]
  says:
    - "find: i shoot birds so {fps:ge} minimum"
    - "find: {type}, {sensor}, sub {price:lt}"
    - "find: my [hands tremble=yes ibis] a bit, what would help"
    - "find: am looking photo machine good for {notes}"
    - "find: not interested in {type:ne}, must be below {grams:lt}"
    - "best: for big prints, [most detail=high mp] in a {sensor}"
    - "best: hiking with it all day so [least to carry=low grams]"
    - "best: is {name} [quicker=high fps] than {name}"
    - "ask: [sensor=ask sensor] and [res=ask mp] on {name}?"
    - "check: {name} is {sensor} if i remember right"
    - "count: how many {type} bodies are [stabilised=yes ibis]"
    - "average: ballpark [cost=ask price] of going {sensor}"
    - "find: want a {type} for safari next may"
    - "find: {sensor} under {price:lt}"
    - "find: no {type:ne}, too fiddly"
    - "find: one that [keeps handheld shots sharp=yes ibis]"
    - "find: {mp:ge} to {mp:le}"
    - "find: my neck's bad so below {grams:lt}"
    - "find: {type} or {type} with {notes}"
    - "find: i shoot my son's football, {fps:ge} or quicker"
    - "find: i don't mind {sensor}"
    - "find: {sensor} {type}, [stabilized=yes ibis], at most {grams:le}"
    - "find: always on a tripod so give me ones without [ibis=no ibis]"
    - "find: anything known for {notes}"
    - "find: please camera {type} not more expensive of {price:le}"
    - "find: {type} {notes}"
    - "find: my lenses won't fit {sensor:ne} so leave that out"
    - "find: between {price:ge} and {price:le}"
    - "find: can't manage without [anti shake=yes ibis]"
    - "find: is there a {sensor} body doing over {fps:gt}"
    - "find: not a fan of {type:ne} but i want {mp:ge}"
    - "find: 2 weddings booked, need {notes} and {sensor}"
    - "find: no more than {mp:le}, files get huge"
    - "find: do you have {type} bodies"
    - "then find: only with [shake reduction=yes ibis]"
    - "then find: any [sensor=drop sensor] is fine"
    - "then find: i'd look at {type:also} too"
    - "then find: under {grams:lt} of those"
    - "then find: it needn't be {type:drop}"
    - "then find: exclude {sensor:ne}"
    - "then find: which mention {notes}"
    - "then replace: make it {sensor}"
    - "then replace: {type} over {type:drop}, i've decided"
    - "then replace: actually a {type}"
    - "best: which [machine guns fastest=high fps]"
    - "best: [most croppable=high mp] {type}"
    - "best: is {name} [easier on the neck=low grams] than {name}"
    - "best: [cheapest way into=low price] {sensor}"
    - "best: which [resolves less=low mp], {name} or {name}"
    - "best: the [biggest brick=high grams] you sell"
    - "best: [most sluggish burst=low fps]"
    - "best: which [hurts the wallet more=high price], {name} or {name}"
    - "then best: [most megapixels=high mp] there"
    - "then best: which [weighs least=low grams]"
    - "then best: the [speediest=high fps]"
    - "ask: how many [frames=ask fps] can {name} fire"
    - "ask: what's {name} [good at=ask notes]"
    - "ask: {name} body [price=ask price]"
    - "ask: how [heavy=ask grams] is {name} with battery"
    - "ask: what [size chip=ask sensor] has {name}"
    - "ask: how many [pixels=ask mp] in {name}"
    - "ask: what [class of camera=ask type] is {name}"
    - "ask: [burst=ask fps] and [weight=ask grams], {name}"
    - "then ask: what do people [praise=ask notes] it for"
    - "then ask: [resolution=ask mp] of {nth}"
    - "then ask: how [quick=ask fps] is it"
    - "then ask: what's it [sell for=ask price]"
    - "then ask: which [format=ask sensor] is {nth}"
    - "then ask: how many [grams=ask grams]"
    - "then ask: what [kind=ask type] is it"
    - "check: will {name} [correct my wobble=yes ibis]"
    - "check: is {name} a {type}"
    - "check: does {name} top {mp:gt}"
    - "check: can i have {name} for {price:le} or less"
    - "then check: has it got [stabilization=yes ibis]"
    - "then check: is {nth} {sensor} too"
    - "count: how many {sensor} cameras are there"
    - "count: how many manage {fps:ge}"
    - "then count: how many of them under {price:lt}"
    - "average: typical [weight=ask grams] for a {type}"
    - "values: what [sensors=ask sensor] come in a {type}"
    - "describe: overview of {name}"
- names: [televisions, tv_range, screens]
  nouns: [tv/tvs, television/televisions, telly/tellies, set/sets]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Model, tv_name, productLabel]
      called: [name, model]
      values: [Vista 55Q, Vista 65Q, Cinemax, The Canvas, UE43T7, Aurora C3, Kitchen TV 24, Aurora G4 Evo, BrightView, Horizon 8K, Stadium 85,
        Basic 32H, Noir, Gamer Pro 120, Slimline X]
    panel:
      kind: category
      headers: [panel_type, Display Tech, tech]
      called: [panel, technology]
      values: [OLED=organic led, QLED=quantum dot, LED=lcd=backlit, Mini LED=miniled, Laser=projection]
      ask: ["what [kind of picture tech] does {it} use"]
      before: ["{v}"]
      after: ["using {v}", "other than {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [screen types] do you have"]
      reply: adjective
    res:
      kind: category
      headers: [Resolution, res, pixel_format]
      called: [resolution, definition]
      values: ["4K=ultra hd=uhd=2160p", Full HD=1080p=fhd, HD Ready=720p, "8K=4320p"]
      ask: ["how [crisp] is {it}"]
      before: ["{v}"]
      after: ["that (do|show) {v}"]
      check: ["can {it} show {v}"]
      list: ["which [definitions] are on offer"]
      reply: adjective
    size:
      kind: number
      headers: [diagonal_in, "Size (\")", screenSize]
      called: [size, diagonal]
      range: [24, 98]
      amounts: ["{} inch", "{} inches", "{} in"]
      ask: ["how [large] is {it}", "what's {it} [corner to corner]"]
      before: ["{v}"]
      after: ["measuring {cmp}", "no bigger than {v:le}"]
      check: ["is {it} bigger than {v:gt}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest, huge/huger/hugest]
    hz:
      kind: number
      headers: [refresh_hz, Refresh Rate, Hz]
      called: [refresh rate]
      range: [50, 240]
      amounts: ["{} hz", "{} hertz"]
      ask: ["how [smooth] is motion on {it}"]
      after: ["refreshing at {cmp}"]
      high: [smooth/smoother/smoothest]
      low: [choppy/choppier/choppiest]
    hdmi:
      kind: number
      headers: [hdmi_ports, HDMI, numInputs]
      called: [hdmi ports, inputs]
      range: [1, 6]
      amounts: ["{} ports", "{} inputs", "{} hdmi"]
      ask: ["how many things can i [plug into] {it}"]
      after: ["with {cmp}", "with sockets for {v:ge}"]
      most: ["has the [most sockets]"]
      reply: count
    price:
      kind: number
      headers: [Price, gbp, ticket_price]
      called: [price, cost]
      range: [99, 5000]
      amounts: ["£{}", "{} quid"]
      ask: ["[how much] are you asking for {it}"]
      after: ["at {cmp}", "with change from {v:lt}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    smart:
      kind: flag
      headers: [smart_tv, Apps, isSmart]
      called: [smart features, apps]
      before: ["[smart]"]
      after: ["that can [stream]", "with [netflix built in]"]
      without: ["that are [dumb]", "that [don't go online]"]
      check: ["can i [watch youtube] on {it}"]
  says:
    - "find: the alcove only takes {size:le}"
    - "find: new console, want {res} at {hz:ge}"
    - "find: dad wants a plain one, [no internet nonsense=no smart]"
    - "find: {panel} {size} {price:le} max"
    - "find: need television for connect {hdmi:ge} minimum"
    - "best: [biggest=high size] i can get for {price:le}"
    - "best: which is [smoother for football=high hz], {name} or {name}"
    - "best: the [entry price=low price] {panel}"
    - "ask: measuring the wall, how [large=ask size] is {name}"
    - "check: does {name} [get the streaming apps=yes smart]"
    - "count: how many {res} sets under {price:lt}"
    - "average: what do {panel} tellies [sell for=ask price] on average"
    - "values: which [panel kinds=ask panel] come in {res}"
    - "find: {size} {panel} please"
    - "find: world cup's coming and we want {res}"
    - "find: anything but {panel:ne}, worried about burn in"
    - "find: one with [iplayer on it=yes smart]"
    - "find: from {size:ge} to {size:le}"
    - "find: we've got 3 consoles so {hdmi:ge} at least"
    - "find: {panel} or {panel} below {price:lt}"
    - "find: {res:ne} isn't good enough, but keep it under {price:lt}"
    - "find: i don't mind {panel}"
    - "find: {res} {panel}, {hz:ge}, no bigger than {size:le}"
    - "find: skip the [apps=no smart], i've got a box"
    - "find: bedroom telly up to {price:le}"
    - "find: i want tv which [connect to wifi=yes smart], size {size}"
    - "find: {res} {hz}"
    - "find: no more than {size:le} or my wife will kill me"
    - "find: can't be without [streaming=yes smart]"
    - "find: is there a {panel} over {size:gt}"
    - "find: spend {price:ge} to {price:le}"
    - "find: for the caravan, [just a basic screen=no smart]"
    - "find: not {panel:ne}, not {res:ne}"
    - "find: anything faster than {hz:gt}"
    - "find: do you sell {res} sets"
    - "then find: only {res} ones"
    - "then find: [size=drop size] isn't a concern"
    - "then find: {panel:also} is good as well"
    - "then find: with [built in streaming=yes smart]"
    - "then find: doesn't have to be {panel:drop}"
    - "then find: and {hdmi:ge} or more"
    - "then find: cut the {res:ne}"
    - "then replace: go {panel} instead"
    - "then replace: {res}, not {res:drop}"
    - "then replace: let's make it {size}"
    - "best: which [fills the wall most=high size]"
    - "best: [least blur=high hz] for gaming"
    - "best: is {name} [dinkier=low size] than {name}"
    - "best: [most connections=high hdmi] on a {panel}"
    - "best: [keenest price=low price] on {res}"
    - "best: which [judders more=low hz], {name} or {name}"
    - "best: your [most compact=low size] [smart=yes smart] set"
    - "best: which is [steeper=high price], {name} or {name}"
    - "then best: the [most massive=high size]"
    - "then best: which is [least money=low price]"
    - "then best: [silkiest motion=high hz] of those"
    - "ask: how many [inches=ask size] is {name}"
    - "ask: how many boxes can i [hook up=ask hdmi] to {name}"
    - "ask: how fast does {name} [refresh=ask hz]"
    - "ask: {name} [res=ask res]"
    - "ask: what [screen tech=ask panel] is {name}"
    - "ask: what's {name} [going for=ask price]"
    - "ask: how [sharp=ask res] is {name}"
    - "ask: [diagonal=ask size] and [ports=ask hdmi] for {name}"
    - "then ask: how [big=ask size] is it"
    - "then ask: [hertz=ask hz] on {nth}"
    - "then ask: how many [sockets=ask hdmi] round the back"
    - "then ask: what's the [ticket=ask price] on that"
    - "then ask: what [definition=ask res] is {nth}"
    - "then ask: which [panel=ask panel]"
    - "then ask: what would i [pay=ask price]"
    - "check: can {name} [get netflix=yes smart] on its own"
    - "check: is {name} proper {res}"
    - "check: does {name} do {hz:ge}"
    - "check: {name} is {panel} yes"
    - "then check: does it [go online=yes smart]"
    - "then check: is {nth} under {size:lt}"
    - "count: how many tellies over {size:gt}"
    - "count: count of {panel} models"
    - "then count: how many are [smart=yes smart]"
    - "average: average [price=ask price] of a {size}"
    - "average: how [big=ask size] are {res} sets usually"
    - "describe: tell me all about {name}"
- names: [headphones, audio_gear, earbuds]
  nouns: [pair/pairs, headset/headsets, model/models]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [product, Headphone, item_title]
      called: [name]
      values: [QuietZone 45, Budz, Budz Pro 2, Studio Monitor M50, Pulse, AirLoop, Bass Cannon, HD-660, Runner Open, Kids Headphones Safe, Whisper,
        QuietZone Lite, Comms 7, Drift ANC, Tiny Tones]
    fit:
      kind: category
      headers: [form_factor, Wearing Style, fit]
      called: [fit, style, design]
      values: [Over-ear=over ear=cans=full size, In-ear=earphones=earbuds=buds=in ear, On-ear=on ear=supra aural, Bone Conduction=open ear=cheekbone,
        Neckband=round the neck]
      ask: ["how do you [wear] {it}"]
      before: ["{v}"]
      after: ["that are {v}", "but no {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [shapes] do they come in"]
      reply: adjective
    conn:
      kind: category
      headers: [Connectivity, conn, interface]
      called: [connection, connector]
      values: [Bluetooth=wireless=cordless=bt, "3.5mm=wired=aux=headphone jack", USB-C=type c=usbc, Dongle=usb receiver]
      ask: ["how does {it} [hook up]"]
      before: ["{v}"]
      after: ["that (use|work over) {v}"]
      check: ["does {it} do {v}"]
      list: ["how can they [connect]"]
      reply: label
    anc:
      kind: flag
      headers: [ANC, noise_cancelling, activeNC]
      called: [noise cancelling, anc]
      before: ["[noise cancelling]"]
      after: ["that [block out] the world", "that [drown out engine noise]"]
      without: ["[without anc]", "that [let outside sound in]"]
      check: ["will {it} [shut out chatter]"]
    mic:
      kind: flag
      headers: [mic, Has Microphone, builtInMic]
      called: [microphone, mic]
      after: ["i can [take calls] on", "with a [mic]"]
      without: ["with [no mic]", "that are for [listening only]"]
      check: ["can people [hear me talk] on {it}"]
    play:
      kind: number
      headers: [playtime_h, "Playback (hrs)", battLife]
      called: [playtime, battery life]
      range: [4, 80]
      amounts: ["{} hours", "{}h"]
      ask: ["how long does {it} [play for]"]
      after: ["that keep going for {cmp}"]
      most: ["[needs charging least often]", "[plays longest]"]
      least: ["[runs down first]"]
    price:
      kind: number
      headers: [price, "Cost (CAD)", sellPrice]
      called: [price]
      range: [12, 650]
      amounts: ["${}", "{} bucks"]
      ask: ["what's the [damage] for {it}"]
      after: ["for {cmp}", "south of {v:lt}", "north of {v:gt}"]
      low: [cheap/cheaper/cheapest]
      high: [premium/more premium/most premium]
    reviews:
      kind: number
      headers: [review_count, No. of Reviews, nRatings]
      called: [number of reviews, review count]
      range: [0, 9000]
      amounts: ["{} reviews"]
      ask: ["how many people have [reviewed] {it}"]
      after: ["reviewed by {cmp} people"]
      high: [talked about/more talked about/most talked about]
      most: ["has the [most feedback]"]
      reply: count
  says:
    - "find: open plan office, need to [not hear anyone=yes anc]"
    - "find: {fit:ne} always hurt me, something else that's {conn}"
    - "find: for [zoom meetings=yes mic], up to {price:le}"
    - "find: {conn} {fit} {play:ge}"
    - "find: i keep losing them so no more than {price:le} please"
    - "best: i forget to charge things, what [goes longest=high play]"
    - "best: [cheapest=low price] with [anc=yes anc]"
    - "best: {name} or {name} - which has [more people reviewing it=high reviews]"
    - "ask: {name}, [hours per charge=ask play]?"
    - "check: can i [answer the phone=yes mic] with {name}"
    - "check: is {name} {conn} or not"
    - "count: how many {fit} pairs are there to pick from"
    - "find: {fit} for the gym"
    - "find: 11 hour flight coming up, need to [silence the cabin=yes anc]"
    - "find: {fit:ne} fall out on me"
    - "find: {conn} below {price:lt}"
    - "find: something i can [chat to teammates=yes mic] on"
    - "find: {play:ge} or more per charge"
    - "find: {fit} or {fit}, {conn}"
    - "find: my phone can't take {conn:ne}"
    - "find: i don't mind {conn}"
    - "find: {conn} {fit} with [anc=yes anc] and a [mic=yes mic], {price:le} tops"
    - "find: i run on roads and must [still hear traffic=no anc]"
    - "find: {price:ge} to {price:le}"
    - "find: only ones with over {reviews:gt}"
    - "find: i want headphone for [speak with family=yes mic]"
    - "find: {fit} {conn}"
    - "find: can't work without [noise cancellation=yes anc]"
    - "find: no [microphone=no mic], they're banned in the lab"
    - "find: daughter's 16th, {fit} no more than {price:le}"
    - "find: is there a {conn} pair lasting beyond {play:gt}"
    - "find: not keen on {fit:ne} but want [noise blocking=yes anc]"
    - "find: neighbours are drilling, what [kills the racket=yes anc]"
    - "find: got any {fit}"
    - "then find: just those i can [phone people=yes mic] with"
    - "then find: [battery=drop play] doesn't matter much"
    - "then find: {fit:also} are ok too"
    - "then find: and {conn}"
    - "then find: they needn't be {conn:drop}"
    - "then find: less than {price:lt}"
    - "then find: not {fit:ne}"
    - "then replace: {fit} instead"
    - "then replace: make them {conn} rather than {conn:drop}"
    - "then replace: changed my mind, {conn}"
    - "best: [most stamina=high play] in {fit}"
    - "best: which [dies quicker=low play], {name} or {name}"
    - "best: [most reviewed=high reviews] {conn} pair"
    - "best: [least i could pay=low price] for {fit}"
    - "best: is {name} [costlier=high price] than {name}"
    - "best: the [least tried and tested=low reviews]"
    - "best: [top dollar=high price] {fit}"
    - "best: does {name} [outlast=high play] {name}"
    - "then best: which [lasts best=high play]"
    - "then best: the [thriftiest=low price] pick"
    - "then best: which has [most ratings=high reviews]"
    - "ask: how long do {name} [keep going=ask play]"
    - "ask: how do {name} [pair up=ask conn] with a phone"
    - "ask: {name} [price=ask price] pls"
    - "ask: how do {name} [sit on the head=ask fit]"
    - "ask: how many have [left feedback=ask reviews] on {name}"
    - "ask: when will {name} [need a recharge=ask play]"
    - "ask: what [plug=ask conn] do {name} use"
    - "ask: [cost=ask price] and [playtime=ask play] of {name}"
    - "then ask: how long do they [last=ask play]"
    - "then ask: [how much=ask price] is {nth}"
    - "then ask: how do they [connect=ask conn]"
    - "then ask: what [style=ask fit] are they"
    - "then ask: how many [reviews=ask reviews] on {nth}"
    - "then ask: [battery=ask play]?"
    - "then ask: what do those [retail at=ask price]"
    - "check: do {name} [hush background noise=yes anc]"
    - "check: can i [do calls=yes mic] on {name}"
    - "check: are {name} {fit}"
    - "check: do {name} go past {play:gt}"
    - "then check: is there a [mic=yes mic] in them"
    - "then check: is {nth} {conn}"
    - "count: how many have [noise cancelling=yes anc]"
    - "count: how many {conn} under {price:lt}"
    - "then count: how many of these are {fit}"
    - "average: usual [playtime=ask play] for {fit}"
    - "values: what [connections=ask conn] do {fit} use"
    - "describe: what are {name} like"
- names: [printers, printer_lineup, print_devices]
  nouns: [printer/printers, machine/machines, device/devices]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Printer, model_no, deviceName]
      called: [name, model]
      values: [InkWell 2700, InkWell 4100 Plus, LaserLine M28, Dash, HL-2350, Photo Printer Mini, TankMate, OfficeHub 9, Labelo, WorkHorse C55,
        PageOne, LaserLine Colour, Tiny Print Go, MX 490, Folio A3]
    tech:
      kind: category
      headers: [print_tech, Technology, engine]
      called: [technology, type]
      values: [Inkjet=ink jet=ink=cartridge, Laser=toner, Thermal=heat=inkless, Ink Tank=refillable=bottle fed, Dye Sub=sublimation]
      ask: ["[how does] {it} put ink on the page"]
      before: ["{v}"]
      after: ["that are {v}", "excluding {v:ne}"]
      check: ["is {it} a {v} one"]
      list: ["what [kinds] are sold"]
      reply: adjective
    ppm:
      kind: number
      headers: [ppm, "Speed (ppm)", pagesPerMin]
      called: [speed, print speed]
      range: [4, 60]
      amounts: ["{} ppm", "{} pages a minute"]
      ask: ["how [quickly] does {it} churn out pages"]
      after: ["that (manage|churn out) {cmp}"]
      low: [slow/slower/slowest, sluggish/more sluggish/most sluggish]
      high: [fast/faster/fastest, speedy/speedier/speediest]
    cpp:
      kind: number
      headers: [cost_per_page, "CPP (c)", runningCost]
      called: [cost per page, running cost]
      range: [0.3, 25]
      decimals: 1
      amounts: ["{} cents", "{}c a page"]
      ask: ["what does {it} [cost to run]", "how much is [each sheet] on {it}"]
      after: ["where a page comes to {cmp}"]
      least: ["is [cheapest to run]"]
      most: ["[guzzles the most ink]"]
    price:
      kind: number
      headers: [purchase_price, Price, listUSD]
      called: [price, purchase price]
      range: [40, 1500]
      amounts: ["${}", "{} dollars"]
      ask: ["what's {it} [to buy]"]
      after: ["costing {cmp} up front"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    duplex:
      kind: flag
      headers: [duplex, Auto 2-Sided, auto_duplex]
      called: [duplex]
      before: ["[double sided]"]
      after: ["that do [both sides]"]
      without: ["that are [single sided]", "where i [flip the paper myself]"]
      check: ["can {it} print [front and back]"]
    scan:
      kind: flag
      headers: [scanner, MFP, hasScanner]
      called: [scanner]
      before: ["[all in one]"]
      after: ["that also [(scan|photocopy)]"]
      without: ["that [only print]", "with [no scanner]"]
      check: ["can i [make copies] with {it}"]
    warranty:
      kind: number
      headers: [warranty_mo, "Guarantee (months)", wty]
      called: [warranty, guarantee]
      range: [6, 60]
      amounts: ["{} months"]
      ask: ["how long is {it} [covered] for"]
      after: ["(guaranteed|covered) for {cmp}"]
      most: ["is [covered longest]"]
    manual:
      kind: detail
      headers: [support_url, Drivers, manualLink]
      called: [support page, link]
      values: "$websites"
      ask: ["where do i [download drivers] for {it}", "where's the [manual] for {it}"]
  says:
    - "find: just homework and the odd [photocopy=yes scan], {price:le} tops"
    - "find: {tech} [two sided=yes duplex]"
    - "find: we're twelve in the office and can't wait around, {ppm:ge} or better"
    - "find: never buying {tech:ne} again"
    - "find: is there printer with guarantee {warranty:ge}"
    - "best: ink is robbing me blind, what's [least per sheet=low cpp]"
    - "best: would {name} or {name} [finish a big job first=high ppm]"
    - "ask: lost the cd for {name}, [link=ask manual]?"
    - "ask: if {name} breaks how long am i [protected=ask warranty]"
    - "check: {name} [scans=yes scan] too right"
    - "average: mean [page cost=ask cpp] for {tech}"
    - "count: count the {tech} ones that [copy=yes scan]"
    - "find: {tech} printer for home"
    - "find: tax return's due on the 31st and i need to [digitise receipts=yes scan]"
    - "find: no {tech:ne}, they dry out"
    - "find: one that [turns the page over itself=yes duplex]"
    - "find: {ppm:ge} to {ppm:le}"
    - "find: running cost below {cpp:lt}"
    - "find: {tech} or {tech} for {price:le} at most"
    - "find: i don't mind {tech}"
    - "find: {tech}, [duplex=yes duplex], [scanner=yes scan], under {price:lt}"
    - "find: last one broke in a year so {warranty:ge} cover minimum"
    - "find: [print only=no scan] is what i'm after"
    - "find: can't do without [copying=yes scan]"
    - "find: need printer what print [on two faces=yes duplex]"
    - "find: {tech} {ppm:ge} up"
    - "find: {tech:ne} is out, and no slower than {ppm:ge}"
    - "find: between {price:ge} and {price:le} to buy"
    - "find: is there one under {cpp:lt} that [scans=yes scan]"
    - "find: skip the [scanner=no scan] but keep [double sided=yes duplex]"
    - "find: church newsletter every week, no more than {cpp:le}"
    - "find: guaranteed longer than {warranty:gt}"
    - "find: any {tech} machines"
    - "find: [one side only=no duplex] ones below {price:lt}"
    - "then find: which also [xerox=yes scan]"
    - "then find: [speed=drop ppm] isn't important"
    - "then find: {tech:also} too"
    - "then find: and [back to back printing=yes duplex]"
    - "then find: it needn't be {tech:drop}"
    - "then find: up to {price:le}"
    - "then find: get rid of {tech:ne}"
    - "then replace: {tech} then, instead"
    - "then replace: {tech} not {tech:drop}"
    - "then replace: change to {tech} please"
    - "best: which [spits pages out quickest=high ppm]"
    - "best: [most frugal with ink=low cpp]"
    - "best: is {name} [dearer to feed=high cpp] than {name}"
    - "best: [smallest upfront spend=low price] for {tech}"
    - "best: which is [backed for longer=high warranty], {name} or {name}"
    - "best: what [keeps you waiting most=low ppm]"
    - "best: whose [cover runs out first=low warranty]"
    - "best: which is [cheaper to buy=low price], {name} or {name}"
    - "then best: the [nippiest=high ppm]"
    - "then best: which is [cheapest per page=low cpp]"
    - "then best: [best guarantee=high warranty] of those"
    - "ask: what does {name} cost to [keep going=ask cpp]"
    - "ask: what does {name} cost to [purchase=ask price]"
    - "ask: how [fast=ask ppm] is {name}"
    - "ask: where's the [help site=ask manual] for {name}"
    - "ask: {name} [warranty=ask warranty]"
    - "ask: what [printing method=ask tech] is {name}"
    - "ask: what do i pay [per print=ask cpp] with {name}"
    - "ask: [speed=ask ppm] and [guarantee=ask warranty] on {name}"
    - "then ask: how [speedy=ask ppm] is it"
    - "then ask: what's [a page=ask cpp] work out at"
    - "then ask: [how much=ask price] to take {nth} home"
    - "then ask: how long's the [cover=ask warranty]"
    - "then ask: where are its [drivers=ask manual]"
    - "then ask: what [type=ask tech] is {nth}"
    - "then ask: and [ink costs=ask cpp]"
    - "check: does {name} [use both sides=yes duplex]"
    - "check: can {name} [scan a passport=yes scan]"
    - "check: is {name} {tech}"
    - "check: does {name} beat {ppm:gt}"
    - "then check: will it [photocopy=yes scan]"
    - "then check: is {nth} covered for {warranty:ge}"
    - "count: how many do [duplex=yes duplex]"
    - "count: how many printers under {price:lt}"
    - "then count: how many of them are {tech}"
    - "average: how [quick=ask ppm] is the average {tech}"
    - "values: what [technologies=ask tech] come under {price:lt}"
    - "describe: spec sheet for {name}"

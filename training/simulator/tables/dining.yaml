- names: [restaurants, eateries, where_to_eat]
  nouns: [restaurant/restaurants, place/places, place to eat/places to eat, spot/spots]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [name, Restaurant, restaurant_name]
      called: [name]
      values: [The Copper Ladle, "Mama Lucia's", Saffron Gate, Blue Heron Grill, Nine Dumplings, Casa Verde, Ember & Oak, Little Hanoi,
        The Salt Cellar, Olive Branch Taverna, Bistro 21, Kintaro, Red Lantern Kitchen, Harbour Fish Bar, El Farolito, Juniper, Spice Route Cafe, The Old Mill]
    cuisine:
      kind: category
      headers: [cuisine, food, Food Type, cuisineType]
      called: [cuisine, food, kind of food, type of cooking]
      values: [Italian=pizza and pasta=pasta, Thai, Greek, Mexican=tacos, Indian=curry, Japanese=sushi, Seafood=fish, Lebanese, French, Vegetarian=veggie=meat free, Barbecue=barbeque=bbq]
      ask: ["what do they [serve] at {it}", "what (sort|kind) of [dishes] does {it} do", "what can i [eat] at {it}"]
      before: ["{v}"]
      after: ["(serving|that do|with) {v} (food|dishes|)", "for {v} (food|)", "that (don't|do not) (serve|do) {v:ne}"]
      check: ["does {it} (serve|do) {v} (food|)", "is {it} {v}"]
      list: ["what (sorts|kinds) of [food] can i get", "what is there to [eat]"]
      reply: adjective
    district:
      kind: category
      headers: [area, District, neighbourhood, part_of_town]
      called: [area, district, part of town, location, neighbourhood]
      values: [old town=historic quarter, harbour=port=harbor, centre=city centre=downtown=middle of town=central, north=northern part, south=southern end, suburbs=outskirts]
      ask: ["[whereabouts] is {it}", "which [side of town] is {it} on"]
      after: ["(in|around|near) the {v}", "(outside|away from) the {v:ne}"]
      check: ["is {it} in the {v}"]
      list: ["[where] do you have {rows}"]
      reply: in the
    band:
      kind: category
      headers: [price range, price_band, Budget, priceLevel]
      called: [price range, price level, budget]
      values: [cheap=budget=affordable=low cost=inexpensive, moderate=mid-range=mid priced=reasonably priced, expensive=pricey=upmarket=fancy=high end]
      ask: ["what [price bracket] is {it} in"]
      before: ["{v}"]
      after: ["that (are|is) {v}", "in the {v} (price range|bracket)", "on the {v} side", "that (aren't|are not) (too|) {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    price:
      kind: number
      headers: [avg_price, Price per head, cost, Meal Price (USD)]
      called: [price, cost, price per person]
      range: [8, 90]
      cells: ["{}", "${}", "{} USD"]
      amounts: ["${}", "{} dollars", "{} bucks"]
      ask: ["[how much] (is|for) (a meal|dinner) at {it}", "what does {it} [charge]", "what will {it} [set me back]", "how [pricey] is {it}"]
      after: ["(for|costing|that cost) {cmp} (a head|each|)", "cheaper than {v:lt}", "on a budget of {v:le}", "pricier than {v:gt}"]
      check: ["does {it} cost {cmp}", "is {it} cheaper than {v:lt}"]
      low: [cheap/cheaper/cheapest, affordable/more affordable/most affordable, inexpensive/less expensive/least expensive]
      high: [expensive/more expensive/most expensive, pricey/pricier/priciest]
      least: ["[costs the least]", "[charges less]"]
      most: ["[costs the most]", "[charges more]"]
    stars:
      kind: number
      headers: [stars, Star Rating, rating]
      called: [rating, stars, score]
      range: [1, 5]
      amounts: ["{} stars", "{} star"]
      ask: ["how [good] is {it}", "how is {it} [rated]", "how many [stars] did {it} get"]
      before: ["{v}"]
      after: ["(rated|with) {cmp}", "rated better than {v:gt}"]
      check: ["is {it} rated {cmp}"]
      low: [poorly rated/worse/worst, low rated/lower rated/lowest rated]
      high: [well rated/better/best, highly rated/higher rated/top rated]
      most: ["has the [best reviews]"]
      reply: count
    terrace:
      kind: flag
      headers: [terrace, outdoor_seating, Has Patio]
      called: [terrace, outdoor seating, patio]
      before: ["[open air]"]
      after: ["with (a|) [terrace]", "where we can [sit outside]", "that (have|has) [outdoor tables]"]
      without: ["(without|with no) [terrace]", "that (don't|do not) have [outdoor seating]", "that are [indoor only]"]
      check: ["can we [eat outside] at {it}", "(does|will) {it} have a [patio]", "is there a [terrace] at {it}"]
    closes:
      kind: time
      headers: [closes, closing_time, Open Until]
      called: [closing time]
      ask: ["(when|what time) does {it} [(close|shut)]", "how [late] is {it} open"]
      after: ["(closing|that close) {cmp}", "open (past|beyond) {v:gt}"]
      check: ["does {it} close {cmp}"]
      least: ["[closes first]", "[shuts earliest]"]
      most: ["[stays open latest]", "[closes last]"]
    opened:
      kind: date
      headers: [opened, Opening Date, date_opened]
      called: [opening date]
      ask: ["when did {it} (first|) [open]", "how long has {it} [been around]"]
      after: ["(that|) opened {cmp}"]
      check: ["did {it} open {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest, recent/more recent/most recent]
    address:
      kind: detail
      headers: [address, street_address, Location]
      called: [address, street]
      values: $addresses
      ask: ["[where] is {it}", "[where] (do|can) i find {it}"]
    phone:
      kind: detail
      headers: [phone, Tel, contact_number]
      called: [phone number, number, telephone, phone]
      values: $phones
      ask: ["how (do|can) i [(call|ring)] {it}"]
    about:
      kind: text
      headers: [description, notes, About]
      called: [description]
      values: [romantic, candlelit, wood fired oven, tasting menu, cosy, river view, craft beer, family run, brunch, cocktails, quiet, late night snacks]
      ask: ["what does the [blurb] say about {it}"]
      before: ["{v}"]
      after: ["(with|known for|good for) {v}", "that mention {v}"]
  says:
    - "find: i could murder some {cuisine} right now"
    - "find: we're staying by the {district} and fancy {cuisine}, {price:le} a head tops"
    - "find: it's sunny so somewhere we can [sit out=yes terrace], just not {cuisine:ne}"
    - "find: {cuisine} {district} {band}"
    - "find: me want eat {cuisine} food not more {price:le}"
    - "best: where's the [best=high stars] {cuisine} in the {district}"
    - "best: would i [spend less=low price] at {name} or at {name}"
    - "best: [number=ask phone] for the [cheapest=low price] {cuisine} place"
    - "ask: running late, need to [ring=ask phone] {name}"
    - "ask: {name} - [where=ask address] is it and when does it [shut=ask closes]"
    - "check: my friend says {name} does {cuisine}, is that right"
    - "count: is there much {cuisine} around, like how many places"
    - "average: what do people usually [pay=ask price] for {cuisine}"
    - "values: what [food=ask cuisine] is on offer in the {district}"
    - "find: it's my dad's 60th and he loves {cuisine}"
    - "find: anything but {cuisine:ne}, had it twice this week"
    - "find: {cuisine} near the {district} please"
    - "find: where can we eat [al fresco=yes terrace]"
    - "find: our train gets in late, who's serving after {closes:gt}"
    - "find: not keen on {cuisine:ne} but the {district} would be handy"
    - "find: i don't mind {cuisine} if it's under {price:lt}"
    - "find: {cuisine} or {cuisine}, either's fine"
    - "find: dinner between {price:ge} and {price:le}"
    - "find: skip the {district:ne}, parking's a nightmare"
    - "find: {band} {cuisine} in the {district} with [tables in the garden=yes terrace]"
    - "find: {about} {cuisine} spot"
    - "find: no more than {price:le} each, we're students"
    - "find: can't do without a [patio=yes terrace] in this heat"
    - "find: starving. {cuisine}?"
    - "find: is there a {cuisine} joint that got {stars:ge} or better"
    - "find: please where is possible eat {cuisine} in {district}"
    - "find: first date so nothing {band:ne}, maybe {about}"
    - "find: anywhere that's sprung up since {opened:ge}"
    - "find: {cuisine:ne} is out, my sister hates it"
    - "find: lunch {district} under {price:lt}"
    - "find: six of us, fancy {cuisine}, {stars:ge} minimum and {price:le} max"
    - "then find: only the ones with [seats in the sun=yes terrace]"
    - "then find: any of those in the {district}"
    - "then find: forget the [budget=drop price], work's paying"
    - "then find: it needn't be {cuisine:drop}"
    - "then find: we'd eat {cuisine:also} too"
    - "then find: lose the {cuisine:ne} ones"
    - "then find: and still serving past {closes:gt}"
    - "then replace: wife says {cuisine} instead"
    - "then replace: {district}, not {district:drop}"
    - "then replace: scrap {cuisine:drop}, let's do {cuisine}"
    - "best: where's the kitchen [going latest=high closes]"
    - "best: [least painful bill=low price] for {cuisine}"
    - "best: which do people [rave about more=high stars], {name} or {name}"
    - "best: what's [been there longest=low opened] in the {district}"
    - "best: we want to [splash out the most=high price] we can on {cuisine}"
    - "best: does {name} [kick you out earlier=low closes] than {name}"
    - "best: [newest=high opened] {cuisine} opening"
    - "best: the [worst reviewed=low stars] place, so i can avoid it"
    - "then best: which of them is [kindest to my wallet=low price]"
    - "then best: just give me the [top rated=high stars]"
    - "then best: and who [shuts last=high closes]"
    - "ask: when do they [lock up=ask closes] at {name}"
    - "ask: taxi driver needs the [street=ask address] for {name}"
    - "ask: what do they [cook=ask cuisine] at {name}"
    - "ask: is {name} any [good=ask stars]"
    - "ask: {name} [tel=ask phone]"
    - "ask: what's the [bill=ask price] like at {name}"
    - "ask: when did {name} [start trading=ask opened]"
    - "ask: which [end of town=ask district] is {name}"
    - "then ask: got a [number=ask phone] for them"
    - "then ask: [where=ask address] exactly is {nth}"
    - "then ask: till [how late=ask closes] can we stay"
    - "then ask: what'll we [pay=ask price] there"
    - "then ask: how do diners [rate=ask stars] {nth}"
    - "then ask: and what's [on the menu=ask cuisine]"
    - "then ask: when did they [set up shop=ask opened]"
    - "check: has {name} got a [garden to eat in=yes terrace]"
    - "check: {name} is the {cuisine} one, right"
    - "check: could i eat at {name} for under {price:lt}"
    - "check: is {name} over in the {district}"
    - "then check: can we [dine outdoors=yes terrace] there"
    - "then check: is {nth} {band}"
    - "count: how many {cuisine} joints has the {district} got"
    - "count: number of places serving past {closes:gt}"
    - "then count: how many of those are {band}"
    - "average: typical [spend=ask price] in the {district}"
    - "average: how do {cuisine} places [score=ask stars] on average"
    - "describe: what's the story with {name}"

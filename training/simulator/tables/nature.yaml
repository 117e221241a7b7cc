- names: [birds, bird_guide, species_checklist, Avifauna]
  nouns: [bird/birds, species/species]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [common_name, Species, comName, English Name]
      called: [name, common name]
      values: [Barn Owl, Wren, Great Crested Grebe, Little Owl, Arctic Tern, Black-tailed Godwit, Puffin, Red Kite, "Cetti's Warbler", Swift, Great Tit, Oystercatcher, Golden Eagle, Long-eared Owl, Kingfisher, Mute Swan]
    habitat:
      kind: category
      headers: [habitat, Main Habitat, hab_type]
      called: [habitat, home]
      values: [Woodland=woods=forest, Wetland=marsh=marshes=reedbeds, Coast=seaside=shore=coastal, Farmland=fields=countryside, Garden=back yard=gardens, Moorland=moors=uplands]
      ask: ["where does {it} [live]", "where would i [spot] {it}"]
      before: ["{v}"]
      after: ["(found|seen|living) (in|around) the {v}", "that avoid the {v:ne}"]
      check: ["does {it} live in the {v}"]
      list: ["[where] do they all live"]
      reply: in the
    diet:
      kind: category
      headers: [diet, Food, trophicNiche]
      called: [diet, food]
      values: [Insects=bugs=creepy crawlies, Seeds=grain=seed, Fish, Rodents=mice=voles, Berries=fruit, Worms=earthworms]
      ask: ["what does {it} [(eat|feed on)]"]
      before: ["{v} eating"]
      after: ["that (eat|feed on|live off) {v}", "that won't touch {v:ne}"]
      check: ["does {it} eat {v}"]
      list: ["what do they [feed on]"]
      reply: label
    wing:
      kind: number
      headers: [wingspan_cm, "Wingspan (cm)", WS, wingSpan]
      called: [wingspan]
      range: [13, 240]
      cells: ["{}", "{} cm"]
      amounts: ["{} cm", "{} centimetres"]
      ask: ["how wide are {its} [wings]", "what's {it} [tip to tip]"]
      after: ["with wings {cmp} (across|)"]
      check: ["are {its} wings {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
      most: ["has the [widest wings]"]
    eggs:
      kind: number
      headers: [clutch_size, Clutch, eggsPerNest]
      called: [clutch size, eggs]
      range: [1, 14]
      amounts: ["{} eggs"]
      ask: ["how many does {it} [lay]"]
      after: ["(laying|that lay) {cmp}"]
      check: ["does {it} lay {cmp}"]
      least: ["[lays the fewest]"]
      most: ["[lays the most]"]
      reply: count
    colour:
      kind: category
      headers: [plumage, Main Colour, col]
      called: [plumage, colour]
      values: $colours
      ask: ["what do {its} [feathers] look like"]
      before: ["{v}"]
      after: ["with {v} feathers"]
      check: ["is {it} {v}"]
      reply: adjective
    status:
      kind: category
      headers: [iucn, Conservation Status, redListCat]
      called: [conservation status, status]
      values: [Least Concern=common=doing fine, Near Threatened=declining, Vulnerable=at risk, Endangered=dying out=in danger]
      ask: ["how [threatened] is {it}", "is {it} [in trouble] at all"]
      before: ["{v}"]
      after: ["that are {v}"]
      check: ["is {it} {v}"]
      reply: label
    migrates:
      kind: flag
      headers: [migratory, Migrant, is_migrant]
      called: [migration, migrant]
      before: ["[migrating]"]
      after: ["that [fly south]", "that [leave for the winter]"]
      without: ["that [stay all year]", "that don't [migrate]"]
      check: ["does {it} [fly south] in autumn"]
    latin:
      kind: detail
      headers: [scientific_name, Latin, sciName]
      called: [latin name, scientific name]
      values: [Tyto alba, Apus apus, Parus major, Milvus milvus, Cygnus olor, Alcedo atthis, Limosa limosa, Athene noctua, Asio otus, Cettia cetti]
      ask: ["what do [scientists call] {it}"]
  says:
    - "find: saw a {colour} thing in the {habitat} this morning, what could it be"
    - "find: if i put out {diet} who'll turn up"
    - "find: {habitat} birds that [stick around in winter=no migrates]"
    - "find: {status} wingspan over {wing:gt}"
    - "best: what's the [tiniest=low wing] one that eats {diet}"
    - "best: who [lays more=high eggs], {name} or {name}"
    - "ask: found an injured {name}, what do i [feed=ask diet] it"
    - "ask: {name} in [latin=ask latin]?"
    - "check: the {name} is [going away in winter=yes migrates] yes?"
    - "count: how many {habitat} species are {status}"
    - "average: typical number of [eggs=ask eggs] for {habitat} birds"
    - "values: what do the {habitat} ones [live on=ask diet]"
- names: [mammals, animal_facts, msleep, SpeciesTraits]
  nouns: [mammal/mammals, animal/animals, creature/creatures, beast/beasts]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [animal, Common Name, species_name]
      called: [name]
      values: [Red Fox, Aardvark, Three-toed Sloth, Red Panda, Snow Leopard, Okapi, Naked Mole-rat, Giant Anteater, Giant Otter, "Thomson's Gazelle", Yak, Polar Bear, Ring-tailed Lemur, Wombat, Fruit Bat, Moose]
    vore:
      kind: category
      headers: [vore, Diet Type, feeding_guild]
      called: [diet, feeding type]
      values: [Carnivore=meat eating=carnivorous=predators, Herbivore=plant eating=vegetarian=grazers, Omnivore=omnivorous, Insectivore=insect eating=bug eaters]
      ask: ["what does {it} [eat]"]
      before: ["{v}"]
      after: ["that are {v}"]
      check: ["is {it} (a|) {v}"]
      list: ["what [ways of feeding] are there"]
      reply: adjective
    biome:
      kind: category
      headers: [biome, Habitat, env]
      called: [biome, habitat]
      values: [Savanna=plains=grassland, Rainforest=jungle, Desert=dunes, Tundra=arctic=far north, Mountains=highlands, Taiga=pine forest]
      ask: ["where does {it} [(live|roam)]"]
      before: ["{v}"]
      after: ["(of|from|living in) the {v}"]
      check: ["would i find {it} in the {v}"]
      list: ["[where] do they roam"]
      reply: in the
    mass:
      kind: number
      headers: [bodywt, "Body Mass (kg)", adult_mass_kg]
      called: [weight, body mass]
      range: [1, 900]
      cells: ["{}", "{} kg"]
      amounts: ["{} kg", "{} kilos"]
      ask: ["how [heavy] is {it}", "what does {it} [weigh]"]
      after: ["weighing {cmp}", "lighter than {v:lt}"]
      check: ["does {it} weigh {cmp}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest, hefty/heftier/heftiest]
      most: ["[weighs the most]"]
    speed:
      kind: number
      headers: [top_speed, "Speed (km/h)", maxKph]
      called: [top speed, speed]
      range: [1, 110]
      amounts: ["{} km/h", "{} kph"]
      ask: ["how [fast] can {it} (run|go)"]
      after: ["that can (do|hit) {cmp}", "faster than {v:gt}"]
      check: ["can {it} reach {v:ge}"]
      low: [slow/slower/slowest]
      high: [fast/faster/fastest, speedy/speedier/speediest]
    sleep:
      kind: number
      headers: [sleep_total, "Sleep (h/day)", hrsAsleep]
      called: [sleep, hours of sleep]
      range: [2, 20]
      decimals: 1
      amounts: ["{} hours", "{} hours a day"]
      ask: ["how much does {it} [(sleep|snooze)]"]
      after: ["that (sleep|doze) {cmp}"]
      check: ["does {it} sleep {cmp}"]
      high: [sleepy/sleepier/sleepiest]
      least: ["[needs the least rest]"]
      most: ["[naps the most]"]
    gest:
      kind: number
      headers: [gestation_days, Gestation, gestLen]
      called: [gestation, pregnancy]
      range: [18, 480]
      amounts: ["{} days"]
      ask: ["how long is {it} [pregnant]", "how long does {it} [carry its young]"]
      after: ["pregnant for {cmp}"]
      most: ["is [pregnant longest]"]
      least: ["[gives birth soonest]"]
    life:
      kind: number
      headers: [longevity, "Lifespan (yrs)", max_age]
      called: [lifespan, longevity]
      range: [2, 65]
      amounts: ["{} years"]
      ask: ["how [long] does {it} live", "what [age] can {it} reach"]
      after: ["that live {cmp}"]
      check: ["can {it} live past {v:gt}"]
      low: [short lived/shorter lived/shortest lived]
      high: [long lived/longer lived/longest lived]
      least: ["[dies youngest]"]
    night:
      kind: flag
      headers: [nocturnal, Night Active, isNocturnal]
      called: [nocturnal]
      before: ["[nocturnal]"]
      after: ["that [come out at night]", "that are [up after dark]"]
      without: ["that are [out in the daytime]", "that aren't [nocturnal]"]
      check: ["does {it} [come out at night]"]
  says:
    - "find: my son's project is {biome} animals that [hunt after dark=yes night]"
    - "find: i weigh {mass:gt}, what's heavier than me"
    - "find: {vore} {biome}"
    - "find: which animal is sleeping more than {sleep:gt}"
    - "best: who'd [win a race=high speed], {name} or {name}"
    - "best: [laziest=high sleep] thing in the {biome}"
    - "best: would a {name} [outlive=high life] a {name}"
    - "ask: could i outrun a {name}, how [quick=ask speed] are they"
    - "ask: {name} [weight=ask mass] [lifespan=ask life]"
    - "check: so {name} is a {vore} then"
    - "count: how many make it past {life:gt}"
    - "average: how much [shut eye=ask sleep] does a {vore} get on average"
    - "values: [where=ask biome] do the [nocturnal=yes night] ones live"
- names: [dog_breeds, breeds, BreedTraits, kennel_club]
  nouns: [breed/breeds, dog/dogs, pup/pups]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Breed, breed_name, dogBreed]
      called: [name, breed name]
      values: [Border Collie, Pug, Great Dane, Border Terrier, Shih Tzu, St. Bernard, Whippet, Cavalier King Charles Spaniel, Basenji, Jack Russell, Old English Sheepdog, Cocker Spaniel, Akita, Bichon Frise, Beagle, Chow Chow]
    group:
      kind: category
      headers: [group, Breed Group, akc_group]
      called: [group, breed group]
      values: [Herding=sheepdogs=pastoral, Hound=hounds=scent dogs, Toy=lap dogs=lapdog, Gundog=sporting=retrieving, Working=guard dogs=guarding, Terrier=ratters]
      ask: ["what was {it} [bred for]"]
      before: ["{v}"]
      after: ["in the {v} group"]
      check: ["is {it} a {v} (breed|)"]
      list: ["what [classes] of dog are there"]
      reply: adjective
    coat:
      kind: category
      headers: [coat, Coat Type, fur_type]
      called: [coat, fur]
      values: [Smooth=short haired=sleek, Long=long haired=shaggy, Curly=woolly=curls, Wiry=rough=scruffy, Double=fluffy=thick]
      ask: ["what's {its} [(fur|hair)] like"]
      before: ["{v}"]
      after: ["with (a|) {v} (coat|fur)", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    weight:
      kind: number
      headers: [weight_lb, "Avg Weight (lbs)", wt]
      called: [weight, size]
      range: [5, 170]
      amounts: ["{} pounds", "{} lbs"]
      ask: ["how [big] does {it} get", "what does a grown {it} [weigh]"]
      after: ["that stay under {v:lt}", "weighing {cmp}"]
      check: ["does {it} get over {v:gt}"]
      low: [small/smaller/smallest, little/littler/littlest]
      high: [big/bigger/biggest]
    walk:
      kind: number
      headers: [exercise_min, Daily Exercise, exerciseNeeds]
      called: [exercise, exercise needs]
      range: [15, 150]
      amounts: ["{} minutes", "{} mins a day"]
      ask: ["how much [walking] does {it} need"]
      after: ["happy with {v:le} of walking", "that need {cmp} outside"]
      check: ["would {v:le} a day do for {it}"]
      low: [lazy/lazier/laziest]
      high: [energetic/more energetic/most energetic, lively/livelier/liveliest]
      least: ["[needs the least walking]"]
    train:
      kind: number
      headers: [trainability, "Obedience (1-10)", train_score]
      called: [trainability, obedience]
      range: [1, 10]
      amounts: ["{} out of 10"]
      ask: ["how [easy to train] is {it}", "how [clever] is {it}"]
      after: ["scoring {cmp} for obedience"]
      low: [stubborn/more stubborn/most stubborn]
      high: [obedient/more obedient/most obedient, smart/smarter/smartest]
      most: ["[learns quickest]"]
    origin:
      kind: category
      headers: [origin, Country of Origin, bredIn]
      called: [origin, home country]
      values: $countries
      ask: ["[where] does {it} come from"]
      before: ["{v}"]
      after: ["(from|first bred in) {v}"]
      check: ["is {it} from {v}"]
      reply: from
    sheds:
      kind: flag
      headers: [sheds, Shedding, heavy_shedder]
      called: [shedding, moulting]
      after: ["that [moult]", "that [drop hair] everywhere"]
      without: ["that don't [(shed|moult)]", "that won't leave [hair on the sofa]"]
      check: ["does {it} [moult]", "will {it} [shed] all over the house"]
    kids:
      kind: flag
      headers: [good_with_kids, Child Friendly, kidSafe]
      called: [good with children]
      before: ["[family]", "[child friendly]"]
      after: ["that are [good with children]", "safe around [toddlers]"]
      without: ["that don't like [children]"]
      check: ["is {it} ok with [(kids|a baby)]"]
  says:
    - "find: tiny flat, two [toddlers=yes kids], nothing over {weight:le}"
    - "find: i hate hoovering so one that [keeps its hair=no sheds]"
    - "find: i can manage {walk:le} a day at my age"
    - "find: {coat} {group} from {origin}"
    - "best: first time owner, what's [easiest to teach=high train]"
    - "best: which is more of a [couch potato=low walk], {name} or {name}"
    - "ask: thinking of getting a {name}, how much [running about=ask walk] do they need"
    - "ask: {name} comes from which [country=ask origin]"
    - "check: can i trust a {name} with my [grandchildren=yes kids]"
    - "count: how many {group} breeds are {coat}"
    - "average: how [heavy=ask weight] is your average {group}"
    - "values: what kinds of [fur=ask coat] do {group} dogs have"
- names: [trees, tree_species, arboretum, TreeGuide]
  nouns: [tree/trees, species/species]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [tree, Common Name, spc_common]
      called: [name]
      values: [English Oak, Silver Birch, Yew, Scots Pine, Red Oak, Weeping Willow, Ginkgo, Coast Redwood, Monkey Puzzle, Silver Fir, Horse Chestnut, Rowan, London Plane, Sugar Maple, Cedar of Lebanon, Ash]
    height:
      kind: number
      headers: [mature_height, "Max Height (m)", ht_m]
      called: [height, mature height]
      range: [4, 110]
      amounts: ["{} metres", "{} m"]
      ask: ["how [tall] does {it} (get|grow)"]
      after: ["(reaching|growing to) {cmp}", "that stay below {v:lt}"]
      check: ["does {it} grow past {v:gt}"]
      low: [short/shorter/shortest, compact/more compact/most compact]
      high: [tall/taller/tallest]
    growth:
      kind: number
      headers: [growth_cm_yr, Growth Rate, annualGrowth]
      called: [growth rate]
      range: [5, 150]
      amounts: ["{} cm a year"]
      ask: ["how [quickly] does {it} grow"]
      after: ["that put on {cmp}"]
      low: [slow growing/slower growing/slowest growing]
      high: [fast growing/faster growing/fastest growing]
      most: ["[shoots up quickest]"]
    age:
      kind: number
      headers: [lifespan, "Max Age (years)", longevity_yrs]
      called: [lifespan, maximum age]
      range: [40, 3000]
      amounts: ["{} years"]
      ask: ["how [old] can {it} get", "how long will {it} [last]"]
      after: ["that (live|last) {cmp}"]
      check: ["can {it} live {cmp}"]
      high: [long lived/longer lived/longest lived]
      least: ["[dies soonest]"]
    soil:
      kind: category
      headers: [soil, Preferred Soil, soil_pref]
      called: [soil, ground]
      values: [Clay=heavy ground, Sandy=sand=free draining, Chalk=chalky=alkaline=limestone, Loam=loamy, Boggy=waterlogged=damp, Acid=acidic=peaty]
      ask: ["what [ground] does {it} like"]
      after: ["(for|that like|that cope with) {v} (soil|)", "that don't need {v:ne}"]
      check: ["will {it} grow (in|on) {v}"]
      list: ["what [ground] do they grow in"]
      reply: for
    bloom:
      kind: category
      headers: [flowering_month, Blossom, flowersIn]
      called: [flowering month, blossom time]
      values: $months
      ask: ["when does {it} [(blossom|flower|bloom)]"]
      after: ["(flowering|in bloom) in {v}"]
      check: ["does {it} blossom in {v}"]
      reply: in
    leaf:
      kind: category
      headers: [leaf_shape, Foliage, leafType]
      called: [leaf shape, foliage]
      values: [Needle=needles=needle like, Lobed=wavy edged, Oval=egg shaped, Heart=heart shaped, Palmate=hand shaped, Fan=fan shaped]
      ask: ["what do {its} [leaves] look like"]
      after: ["with {v} leaves"]
      check: ["are {its} leaves {v}"]
      reply: label
    ever:
      kind: flag
      headers: [evergreen, Is Evergreen, EVERGRN]
      called: [evergreen]
      before: ["[evergreen]"]
      after: ["that [stay green] all year", "that [keep their leaves]"]
      without: ["that [go bare] in winter", "that are [deciduous]"]
      check: ["does {it} [keep its leaves]"]
    toxic:
      kind: flag
      headers: [toxic, Poisonous, is_toxic]
      called: [toxicity, poisonous]
      before: ["[poisonous]"]
      after: ["that could [poison] a horse"]
      without: ["that are [harmless]", "that aren't [toxic]"]
      check: ["is {it} [poisonous]", "could {it} [make my dog ill]"]
  says:
    - "find: need to hide the neighbours, [green all year=yes ever] and at least {growth:ge}"
    - "find: garden's all {soil} and there's a power line, so under {height:lt}"
    - "find: picked up a {leaf} leaf, what's it off"
    - "find: for a paddock so [nothing poisonous=no toxic]"
    - "best: what'll [give me shade soonest=high growth] on {soil}"
    - "best: does {name} or {name} [end up taller=high height]"
    - "ask: when's {name} [in flower=ask bloom]"
    - "ask: {name} how many years it can [live=ask age]"
    - "check: would {name} be happy on {soil}"
    - "count: how many blossom in {bloom}"
    - "average: how [high=ask height] do the [evergreens=yes ever] get, roughly"
    - "values: in which months do the {soil} trees [flower=ask bloom]"
- names: [snakes, reptile_guide, Herps]
  nouns: [snake/snakes, serpent/serpents, species/species]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [snake, common_name, SpeciesName]
      called: [name]
      values: [King Cobra, Adder, Black Mamba, Green Mamba, Corn Snake, Inland Taipan, "Russell's Viper", Ball Python, Boomslang, Eastern Diamondback, Grass Snake, Fer-de-lance, Green Anaconda, Sidewinder, Hundred-pace Viper]
    family:
      kind: category
      headers: [family, Taxon Family, fam]
      called: [family]
      values: [Viperidae=vipers=viper, Elapidae=elapids=cobra family, Colubridae=colubrids, Pythonidae=pythons, Boidae=boas]
      ask: ["what's {it} [related to]"]
      after: ["(among|related to) the {v}"]
      check: ["is {it} one of the {v}"]
      list: ["what [groups] do they fall into"]
      reply: in the
    found:
      kind: category
      headers: [distribution, Native To, range_country]
      called: [distribution, home range]
      values: $countries
      ask: ["[where] does {it} live", "where might i [run into] {it}"]
      before: ["{v}"]
      after: ["(in|native to|found in) {v}"]
      check: ["do you get {it} in {v}"]
      list: ["[where] are they found"]
      reply: from
    length:
      kind: number
      headers: [max_length_m, "Length (m)", TL]
      called: [length]
      range: [0.3, 7]
      decimals: 1
      amounts: ["{} metres", "{} m"]
      ask: ["how [long] does {it} (get|grow)"]
      after: ["that grow {cmp}", "longer than {v:gt}"]
      check: ["can {it} reach {v:ge}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest, big/bigger/biggest]
    pattern:
      kind: category
      headers: [pattern, Markings, dorsal_pattern]
      called: [markings, pattern]
      values: [Banded=rings=ringed, Striped=stripes=stripy, Zigzag=zig zag, Plain=unmarked=solid, Blotched=spotty=patches, Diamond=diamonds]
      ask: ["what does {it} [look like]"]
      before: ["{v}"]
      after: ["with {v} (on the back|markings)"]
      check: ["is {it} {v}"]
      reply: adjective
    bites:
      kind: number
      headers: [bites_per_year, Annual Bites, nBites]
      called: [bites, bites per year]
      range: [0, 9000]
      amounts: ["{} bites", "{} people a year"]
      ask: ["how many people get [bitten] by {it}"]
      after: ["that bite {cmp}"]
      low: [docile/more docile/most docile]
      most: ["[bites the most people]"]
      reply: count
    temper:
      kind: category
      headers: [temperament, Disposition, behaviour]
      called: [temperament, behaviour]
      values: [Shy=timid=retiring, Calm=placid=gentle, Nervous=jumpy=skittish, Aggressive=bad tempered=nasty]
      ask: ["how does {it} [behave]"]
      before: ["{v}"]
      after: ["that are {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      reply: adjective
    venom:
      kind: flag
      headers: [venomous, Venom, isVenomous]
      called: [venom]
      before: ["[venomous]", "[poisonous]"]
      after: ["that [could kill me]", "with a [toxic bite]"]
      without: ["that are [harmless]", "without [venom]"]
      check: ["is {it} [(poisonous|dangerous)]"]
    climbs:
      kind: flag
      headers: [arboreal, Tree Dwelling, climber]
      called: [arboreal]
      before: ["[tree dwelling]"]
      after: ["that [climb]", "that live [up trees]"]
      without: ["that [stay on the ground]"]
      check: ["can {it} [climb trees]"]
  says:
    - "find: off to {found} next month, which [poisonous=yes venom] ones should i know about"
    - "find: there's a {pattern} one in my shed, at least {length:ge}"
    - "find: {temper} and [harmless=no venom] pls"
    - "find: {family} {found}"
    - "best: which [sends most people to hospital=high bites] in {found}"
    - "best: {name} vs {name}, which is [longer=high length]"
    - "ask: how would i [recognise=ask pattern] a {name}"
    - "ask: in which [country=ask found] lives {name}"
    - "check: could a {name} [drop out of a tree=yes climbs] on me"
    - "count: how many {family} are there in {found}"
    - "sum: total [bites=ask bites] from {family}"
    - "values: what [markings=ask pattern] do the [venomous=yes venom] ones have"
- names: [whales_and_dolphins, cetaceans, MarineMammals]
  nouns: [whale/whales, species/species, animal/animals]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [species, Common Name, vernacularName]
      called: [name]
      values: [Blue Whale, Orca, Narwhal, Humpback, Fin Whale, "Risso's Dolphin", Harbour Porpoise, Beluga, Long-finned Pilot Whale, Spinner Dolphin, Vaquita, Southern Right Whale, Minke, "Cuvier's Beaked Whale", Bowhead]
    ocean:
      kind: category
      headers: [ocean, Waters, main_basin]
      called: [ocean, waters]
      values: [Atlantic=north atlantic, Pacific=north pacific, Arctic=polar north, Southern=antarctic, Indian, Mediterranean=med]
      ask: ["where does {it} [swim]", "which [sea] is {it} in"]
      before: ["{v}"]
      after: ["(in|that live in) the {v}"]
      check: ["does {it} visit the {v}"]
      list: ["which [seas] are covered"]
      reply: in the
    tonnes:
      kind: number
      headers: [mass_t, "Weight (tonnes)", adultMass]
      called: [weight, mass]
      range: [0.1, 150]
      decimals: 1
      amounts: ["{} tonnes", "{} tons"]
      ask: ["how [heavy] is {it}", "what does {it} [tip the scales] at"]
      after: ["weighing {cmp}"]
      check: ["is {it} heavier than {v:gt}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest, massive/more massive/most massive]
    dive:
      kind: number
      headers: [max_dive_m, Dive Depth, diveDepth]
      called: [dive depth, depth]
      range: [30, 2900]
      amounts: ["{} metres"]
      ask: ["how [deep] can {it} go", "how [far down] does {it} get"]
      after: ["that (dive|go down) {cmp}"]
      check: ["can {it} get deeper than {v:gt}"]
      most: ["[dives deepest]", "[goes furthest down]"]
      least: ["[stays nearest the surface]"]
    breath:
      kind: number
      headers: [dive_minutes, "Breath Hold (min)", apnea_min]
      called: [breath hold, dive time]
      range: [3, 140]
      amounts: ["{} minutes"]
      ask: ["how long can {it} [(hold its breath|stay under)]"]
      after: ["that stay under {cmp}"]
      most: ["[holds its breath longest]"]
      least: ["[comes up for air soonest]"]
    left:
      kind: number
      headers: [est_population, Numbers, popEstimate]
      called: [population, numbers]
      range: [10, 700000]
      amounts: ["{} left", "{} individuals"]
      ask: ["how many of {it} are [left]"]
      after: ["with {cmp} in the wild"]
      low: [rare/rarer/rarest, scarce/scarcer/scarcest]
      high: [common/more common/most common]
      least: ["is [closest to extinction]"]
    season:
      kind: category
      headers: [best_month, Peak Sightings, sightingMonth]
      called: [best month, season]
      values: $months
      ask: ["[when] should i go to see {it}"]
      after: ["i could (see|spot) in {v}"]
      check: ["is {it} around in {v}"]
      reply: in
    teeth:
      kind: flag
      headers: [toothed, Has Teeth, odontocete]
      called: [teeth]
      before: ["[toothed]"]
      after: ["with [teeth]"]
      without: ["that [filter feed]", "with no [teeth]"]
      check: ["has {it} got [teeth]"]
  says:
    - "find: we're on the {ocean} coast in {season}, what might we see"
    - "find: which are down to fewer than {left:lt}"
    - "find: [toothless=no teeth] ones above {tonnes:gt}"
    - "find: who can stay down longer than {breath:gt}"
    - "best: what's the [hardest to find=low left] in the {ocean}"
    - "best: can {name} [go deeper=high dive] than {name}"
    - "ask: always dreamed of seeing a {name}, [where=ask ocean] and [when=ask season]"
    - "ask: {name} how many [remain=ask left]"
    - "check: a {name} weighs over {tonnes:gt}, right"
    - "count: number of species in the {ocean}"
    - "average: how long do they [stay under=ask breath] on average"
    - "values: which [months=ask season] are good in the {ocean}"

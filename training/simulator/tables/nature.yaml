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
      values: [Insects=bugs=creepy crawlies, Seeds=grain=seed, Fish, Rodents=mice=voles=small rodents, Berries=fruit, Worms=earthworms]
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
    - "find: what turns up around the {habitat}"
    - "find: something {colour} just flew past my window"
    - "find: grandad's 80 and loves his binoculars, what can he see in the {habitat}"
    - "find: who goes for {diet}"
    - "find: anything but {habitat:ne} species"
    - "find: i've ticked off all the {colour:ne} ones, show me others"
    - "find: {colour}, eats {diet}, [here year round=no migrates]"
    - "find: [resident=no migrates] birds of the {habitat}"
    - "find: which ones [head off to warmer places=yes migrates]"
    - "find: span somewhere between {wing:ge} and {wing:le}"
    - "find: it was {colour} or maybe {colour}"
    - "find: not interested in {status:ne} ones, just {habitat} birds"
    - "find: nests with {eggs:ge} or more"
    - "find: {habitat} {colour} {diet}"
    - "find: please which bird is eating {diet}"
    - "find: my photo's blurry but it was {colour}, no more than {wing:le} across, in the {habitat}"
    - "find: who's listed as {status} these days"
    - "find: any that [overwinter here=no migrates] and take {diet}"
    - "find: skip the [migrants=no migrates], i want {status} ones"
    - "find: i don't mind {habitat}, we've got wellies"
    - "find: clutches smaller than {eggs:lt}"
    - "find: year 4 are doing a poster on {status} birds"
    - "then find: only the {colour} ones among them"
    - "then find: leave out whatever eats {diet:ne}"
    - "then find: forget the [colour=drop colour], the light was bad"
    - "then find: could have been {colour:also} too"
    - "then find: and they should [stay put in winter=no migrates]"
    - "then find: it needn't be {habitat:drop}"
    - "then find: bigger, over {wing:gt}"
    - "then replace: sorry, {colour}, not {colour:drop}"
    - "then replace: try the {habitat} instead"
    - "then replace: swap {diet:drop} for {diet}"
    - "best: [daintiest=low wing] bird in the {habitat}"
    - "best: what has the [broadest span=high wing]"
    - "best: who raises the [biggest brood=high eggs]"
    - "best: would a {name} or a {name} look [larger=high wing] in flight"
    - "best: [smallest clutch=low eggs] among {status} species"
    - "best: {name} or {name}, who has [fewer eggs=low eggs]"
    - "best: [largest=high wing] {colour} one that [doesn't leave in autumn=no migrates]"
    - "best: which {diet} eater is the [littlest=low wing]"
    - "then best: and the [biggest=high wing] of that lot"
    - "then best: which of them [lays least=low eggs]"
    - "then best: [tiniest=low wing] of those?"
    - "ask: where should i go [looking=ask habitat] for a {name}"
    - "ask: what would a {name} [have for dinner=ask diet]"
    - "ask: {name} [span=ask wing]"
    - "ask: how [endangered=ask status] is the {name}"
    - "ask: [binomial=ask latin] for {name} please"
    - "ask: a {name} is nesting in our shed, how many [eggs=ask eggs] should we expect"
    - "ask: i'm painting a {name}, what [shade=ask colour] is it"
    - "ask: where does {name} [hang out=ask habitat] and what does it [hunt=ask diet]"
    - "then ask: what's it [live on=ask diet]"
    - "then ask: how [wide=ask wing] with the wings out"
    - "then ask: [latin=ask latin] for {nth}?"
    - "then ask: where do they [nest=ask habitat]"
    - "then ask: how many does she [lay=ask eggs]"
    - "then ask: what [colour=ask colour] am i looking for"
    - "then ask: how [at risk=ask status] is {nth}"
    - "check: would a {name} take {diet}"
    - "check: is the {name} [here all winter=no migrates]"
    - "check: my neighbour swears the {name} is {colour}"
    - "check: has the {name} been classed {status}"
    - "then check: does it [go abroad for winter=yes migrates]"
    - "then check: is {nth} a {habitat} bird"
    - "count: how many of these birds feed on {diet}"
    - "count: tally of [migrants=yes migrates] in the {habitat}"
    - "then count: how many of those are {colour}"
    - "average: mean [span=ask wing] of {diet} eaters"
    - "average: what's a normal [clutch=ask eggs] for {status} birds"
    - "describe: fill me in on the {name}"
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
      values: [Carnivore=meat eating=carnivorous=predators, Herbivore=plant eating=vegetarian=grazers=herbivorous, Omnivore=omnivorous, Insectivore=insect eating=bug eaters]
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
    - "find: what lives out in the {biome}"
    - "find: animals that are [active after sundown=yes night]"
    - "find: my daughter's 7 and obsessed with anything {vore}"
    - "find: no {vore:ne}, they scare my little one"
    - "find: {biome} creatures that can top {speed:gt}"
    - "find: what's [awake while we sleep=yes night]"
    - "find: our safari drives are all [in daylight=no night], what's in the {biome}"
    - "find: between {mass:ge} and {mass:le} please"
    - "find: {vore}, {biome}, under {mass:lt}, [nocturnal=yes night]"
    - "find: who gets by on less than {sleep:lt} of kip"
    - "find: expecting for more than {gest:gt}"
    - "find: which ones see {life:ge} or more"
    - "find: either {biome} or {biome} wildlife"
    - "find: we did the {biome:ne} last term so anything else"
    - "find: nothing [nocturnal=no night], and faster than {speed:gt}"
    - "find: [diurnal=no night] {vore}"
    - "find: i want know animals of {biome}"
    - "find: got any plodders, {speed:le} at most"
    - "find: beasts tipping the scales at over {mass:gt}"
    - "find: quiz night is in 2 hours, list the {vore} ones"
    - "find: what's dead before {life:lt}"
    - "find: is there a {vore} that dozes upwards of {sleep:ge}"
    - "then find: narrow it to the {biome}"
    - "then find: minus the {vore:ne} ones"
    - "then find: any [weight=drop mass] is fine"
    - "then find: throw in {biome:also} as well"
    - "then find: just the [night owls=yes night]"
    - "then find: never mind the [speed=drop speed]"
    - "then find: now those living beyond {life:gt}"
    - "then replace: oops i meant {vore}"
    - "then replace: {biome} rather than {biome:drop}"
    - "then replace: change that to the {biome}"
    - "best: who'd [come last in a sprint=low speed]"
    - "best: [bulkiest=high mass] {vore}"
    - "best: which [barely sleeps=low sleep] of all the {biome} animals"
    - "best: who has the [shortest pregnancy=low gest]"
    - "best: is a {name} [nippier=high speed] than a {name}"
    - "best: what [reaches the ripest old age=high life]"
    - "best: {name} or {name}, which is [easier to lift=low mass]"
    - "best: [most sluggish=low speed] thing that's [up at night=yes night]"
    - "then best: which of these [spends longest in bed=high sleep]"
    - "then best: and who's [quickest=high speed]"
    - "then best: the [puniest=low mass] one?"
    - "ask: how long before a {name} [gives birth=ask gest]"
    - "ask: how long before a {name} [dies=ask life]"
    - "ask: what can a {name} do [flat out=ask speed]"
    - "ask: how many hours is a {name} [out cold=ask sleep]"
    - "ask: saw a {name} at the zoo, where's it [at home=ask biome] in the wild"
    - "ask: {name} [kilos=ask mass]"
    - "ask: what does the {name} [feed on=ask vore]"
    - "ask: for homework i need the [weight=ask mass] and [pace=ask speed] of a {name}"
    - "then ask: how long do they [last=ask life]"
    - "then ask: and how long is the mother [expecting=ask gest]"
    - "then ask: what's {nth} [weigh=ask mass]"
    - "then ask: how much does it [nap=ask sleep]"
    - "then ask: where's it [found=ask biome]"
    - "then ask: how [swift=ask speed] is that one"
    - "then ask: what do they [munch on=ask vore]"
    - "check: is the {name} [up and about by day=no night]"
    - "check: can a {name} beat {speed:gt}"
    - "check: does the {name} belong in the {biome}"
    - "check: true or false, a {name} is under {mass:lt}"
    - "then check: is it a [creature of the night=yes night]"
    - "then check: would {nth} count as {vore}"
    - "count: how many {biome} mammals have you got"
    - "count: count the ones heavier than {mass:gt}"
    - "then count: and how many are [nocturnal=yes night]"
    - "average: how long does the average {vore} [survive=ask life]"
    - "average: typical [bulk=ask mass] in the {biome}"
    - "describe: give me the lowdown on the {name}"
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
    - "find: we'd love a {group} that's [fine with little ones=yes kids]"
    - "find: wife's allergic to [dog hair=no sheds]"
    - "find: my knees are shot so {walk:le} of walking tops"
    - "find: anything {coat} from {origin}"
    - "find: not keen on {group:ne} types"
    - "find: landlord allows dogs up to {weight:le}"
    - "find: [non shedding=no sheds] {coat} under {weight:lt}"
    - "find: there's a [baby on the way=yes kids], what would suit"
    - "find: i run marathons, want one that needs {walk:ge} or more"
    - "find: a {group} or a {group}, can't decide"
    - "find: {coat:ne} coats are out but {origin} would be lovely"
    - "find: i don't mind {coat}"
    - "find: something from {weight:ge} to {weight:le} that the [kids can cuddle=yes kids]"
    - "find: our last dog lived to 14, looking at {group} breeds now"
    - "find: obedience of {train:ge} at the least"
    - "find: i search dog who not [lose hair=no sheds]"
    - "find: {origin} breeds"
    - "find: no [moulting=no sheds], [good with kids=yes kids], {group}, below {weight:lt}"
    - "find: which ones [leave fur on everything=yes sheds]"
    - "find: must be [safe with the grandkids=yes kids], we have them 3 days a week"
    - "find: proper big lad, {weight:ge} plus"
    - "find: is there a {coat} one content with {walk:le} a day"
    - "then find: of those, the ones that [won't cover my clothes in fur=no sheds]"
    - "then find: [size=drop weight] isn't an issue really"
    - "then find: {group:also} would suit us too"
    - "then find: ditch the {coat:ne} ones"
    - "then find: doesn't have to be from {origin:drop}"
    - "then find: and [child safe=yes kids] obviously"
    - "then find: keep it under {walk:lt} of exercise"
    - "then replace: husband says {group} instead"
    - "then replace: make it {coat}, not {coat:drop}"
    - "then replace: on second thoughts from {origin}"
    - "best: which breed is the [most pig headed=low train]"
    - "best: [teeniest=low weight] one that's [ok with children=yes kids]"
    - "best: who [takes most tiring out=high walk]"
    - "best: is a {name} [brainier=high train] than a {name}"
    - "best: [hardest to train=low train] {group}"
    - "best: {name} or {name}, who [needs fewer walks=low walk]"
    - "best: [chunkiest=high weight] dog from {origin}"
    - "best: i'm 72 and want the [least active=low walk] breed going"
    - "then best: which of them [listens best=high train]"
    - "then best: [dinkiest=low weight] of the bunch"
    - "then best: and the [most hyper=high walk]?"
    - "ask: how many [walkies=ask walk] minutes for a {name}"
    - "ask: how [large=ask weight] will my {name} pup end up"
    - "ask: where did the {name} [originate=ask origin]"
    - "ask: how [biddable=ask train] is a {name}"
    - "ask: {name} [coat=ask coat]"
    - "ask: what [job=ask group] was the {name} meant for"
    - "ask: the shelter has a 2 year old {name}, how much [exercise=ask walk] would he want"
    - "ask: [size=ask weight] and [fur=ask coat] of a {name}"
    - "then ask: how well do they [take to training=ask train]"
    - "then ask: what's {nth} [weigh=ask weight] full grown"
    - "then ask: where are they [originally from=ask origin]"
    - "then ask: how long would i be [out walking=ask walk] it"
    - "then ask: what's the [hair=ask coat] like on that one"
    - "then ask: which [class=ask group] is it shown in"
    - "then ask: how [heavy=ask weight] do they get"
    - "check: will a {name} [wreck my carpets with hair=yes sheds]"
    - "check: is a {name} [patient with toddlers=yes kids]"
    - "check: does the {name} stay below {weight:lt}"
    - "check: the {name} hails from {origin}, no?"
    - "then check: do they [shed=yes sheds] much"
    - "then check: is {nth} {coat}"
    - "count: how many breeds don't [moult=no sheds]"
    - "count: how many dogs originate in {origin}"
    - "then count: how many of them are [family friendly=yes kids]"
    - "average: usual amount of [walking=ask walk] for a {group}"
    - "average: average [obedience=ask train] across {coat} dogs"
    - "values: which [countries=ask origin] do {group} dogs come from"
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
    - "find: what can i plant in {soil}"
    - "find: something that [won't drop leaves=yes ever] in the pond"
    - "find: it's for our 25th anniversary, ideally flowering in {bloom}"
    - "find: no taller than {height:le} or the neighbours will moan"
    - "find: the puppy chews everything so it has to be [safe to nibble=no toxic]"
    - "find: {leaf} leaves, blossom in {bloom}"
    - "find: not a fan of {leaf:ne} foliage"
    - "find: [deciduous=no ever], {soil}, under {height:lt}, [non toxic=no toxic]"
    - "find: putting on {growth:ge} or better"
    - "find: from {height:ge} up to {height:le} when grown"
    - "find: blossom in {bloom} or {bloom}"
    - "find: i want it standing for {age:ge} at least"
    - "find: [evergreens=no ever] are out, and we're on {soil}"
    - "find: hay fever's worst in {bloom:ne} so nothing flowering then"
    - "find: which ones are [dangerous if eaten=yes toxic]"
    - "find: {soil} [evergreen=yes ever]"
    - "find: i have ground of {soil}, which tree is possible"
    - "find: got one that [loses its leaves=no ever] in autumn"
    - "find: [year round screening=yes ever] above {height:gt}"
    - "find: the council gave us 12 planting spots, all {soil}"
    - "find: slow ones, less than {growth:lt}"
    - "find: any with {leaf} leaves that aren't [poisonous=no toxic]"
    - "then find: which of those tolerate {soil}"
    - "then find: [height=drop height] is no problem, it's a big field"
    - "then find: {bloom:also} flowering works too"
    - "then find: cross off the [poisonous=no toxic] ones"
    - "then find: needn't have {leaf:drop} leaves"
    - "then find: and [in leaf all winter=yes ever]"
    - "then find: cap it at {height:le}"
    - "then replace: tested it and it's {soil}, not {soil:drop}"
    - "then replace: let's say {bloom} instead"
    - "then replace: no wait, {leaf} leaves"
    - "best: what [towers highest=high height]"
    - "best: which [takes its time most=low growth] growing"
    - "best: [most vigorous=high growth] [evergreen=yes ever]"
    - "best: will {name} [outlast=high age] {name}"
    - "best: [lowest=low height] tree for {soil}"
    - "best: {name} or {name}, which [fills out sooner=high growth]"
    - "best: [shortest lived=low age] one flowering in {bloom}"
    - "best: tiny courtyard, what [stays smallest=low height]"
    - "then best: which of those will [be around longest=high age]"
    - "then best: the [speediest=high growth] one then"
    - "then best: and the [loftiest=high height]"
    - "ask: where does {name} [top out=ask height]"
    - "ask: how much does {name} [put on=ask growth] each year"
    - "ask: what should i [plant=ask soil] a {name} in"
    - "ask: when do the [flowers=ask bloom] come on {name}"
    - "ask: {name} [life expectancy=ask age]"
    - "ask: how do i tell {name} by its [leaves=ask leaf]"
    - "ask: there's a {name} 3 feet from my wall, how [big=ask height] will it get"
    - "ask: [soil=ask soil] and [growth=ask growth] for {name}"
    - "then ask: how [fast=ask growth] does it come on"
    - "then ask: how many years will it [stand=ask age]"
    - "then ask: when's {nth} [in blossom=ask bloom]"
    - "then ask: what [earth=ask soil] does it prefer"
    - "then ask: eventual [size=ask height]?"
    - "then ask: what's the [foliage=ask leaf] like"
    - "then ask: how [high=ask height] does {nth} go"
    - "check: is {name} [bare in winter=no ever]"
    - "check: could {name} [harm my goats=yes toxic]"
    - "check: can {name} cope with {soil}"
    - "check: will {name} stop short of {height:lt}"
    - "then check: does it [hang on to its leaves=yes ever]"
    - "then check: is {nth} out in {bloom}"
    - "count: how many trees get past {height:gt}"
    - "count: number of [deciduous=no ever] species for {soil}"
    - "then count: how many of these are [toxic=yes toxic]"
    - "average: how long do trees on {soil} tend to [live=ask age]"
    - "average: mean [growth=ask growth] for {leaf} leaved ones"
    - "values: what [leaf shapes=ask leaf] exist"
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
      values: [Viperidae=vipers=viper, Elapidae=elapids=cobra family, Colubridae=colubrids, Pythonidae=pythons=python family, Boidae=boas=boa]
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
      values: [Banded=rings=ringed, Striped=stripes=stripy=stripey, Zigzag=zig zag, Plain=unmarked=solid, Blotched=spotty=patches, Diamond=diamonds]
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
    - "find: what might i step on in {found}"
    - "find: snakes with [no venom=no venom] in {found}"
    - "find: it had {pattern} markings and seemed {temper}"
    - "find: my son's turning 12 and wants something {temper}"
    - "find: steer clear of {temper:ne} ones"
    - "find: the tank takes up to {length:le}"
    - "find: which ones [hang from branches=yes climbs]"
    - "find: {family}, {pattern}, over {length:gt}, from {found}"
    - "find: [ground dwellers=no climbs] only"
    - "find: anything in {found} or {found}"
    - "find: roughly {length:ge} to {length:le} long"
    - "find: everything except {family:ne}"
    - "find: not [venomous=no venom] but {pattern}"
    - "find: whose bite [needs antivenom=yes venom]"
    - "find: fewer than {bites:lt} on record"
    - "find: {found} [arboreal=yes climbs] [venomous=yes venom]"
    - "find: in {found} which snake is {temper}"
    - "find: we're camping for 5 nights in {found}, what's about"
    - "find: definitely wasn't {pattern:ne}, it was at least {length:ge}"
    - "find: i don't mind {temper} as long as it [can't poison me=no venom]"
    - "find: members of the {family}"
    - "find: are there any {family} that [go up trees=yes climbs]"
    - "then find: just the [deadly=yes venom] ones"
    - "then find: scrap the [length=drop length] bit"
    - "then find: include {found:also}"
    - "then find: none that are {temper:ne}"
    - "then find: might not have been {pattern:drop} after all"
    - "then find: those below {length:lt}"
    - "then find: and [sticking to the ground=no climbs]"
    - "then replace: trip's changed, {found} now"
    - "then replace: {pattern} i mean, not {pattern:drop}"
    - "then replace: switch to {family}"
    - "best: [stubbiest=low length] snake in {found}"
    - "best: which [gets its fangs into most people=high bites]"
    - "best: who [bites least=low bites] among the {family}"
    - "best: does a {name} [outgrow=high length] a {name}"
    - "best: [most enormous=high length] one that's [harmless=no venom]"
    - "best: {name} or {name}, which has [fewer victims=low bites]"
    - "best: [worst biter=high bites] with {pattern} markings"
    - "best: what stays [smallest=low length] in {found}"
    - "then best: [lengthiest=high length] of those"
    - "then best: which of them [bites most often=high bites]"
    - "then best: and the [shortest=low length]"
    - "ask: what's a {name} like to [handle=ask temper]"
    - "ask: {name} [nose to tail=ask length]"
    - "ask: where's the {name} [native=ask found]"
    - "ask: how many folk does the {name} [bite=ask bites] yearly"
    - "ask: what [group=ask family] is {name} in"
    - "ask: getting a tattoo of a {name}, what are its [markings=ask pattern]"
    - "ask: what sort of [personality=ask temper] has a {name}"
    - "ask: [range=ask found] and [size=ask length] of {name}"
    - "then ask: how [big=ask length] do they grow"
    - "then ask: what's its [mood=ask temper] like"
    - "then ask: where does {nth} [occur=ask found]"
    - "then ask: how do i [identify=ask pattern] it"
    - "then ask: how many [victims=ask bites] a year"
    - "then ask: what's it [kin to=ask family]"
    - "then ask: [length=ask length] of {nth}"
    - "check: is a {name} bite [lethal=yes venom]"
    - "check: are there {name} in {found}"
    - "check: i heard the {name} is {temper}"
    - "check: does {name} exceed {length:gt}"
    - "then check: can it [get up a tree=yes climbs]"
    - "then check: is {nth} [harmless=no venom]"
    - "count: how many [venomous=yes venom] species has {found} got"
    - "count: how many are {pattern} or {pattern}"
    - "then count: how many of that lot are {temper}"
    - "average: how [long=ask length] are {family} as a rule"
    - "sum: all the [bites=ask bites] in {found} added together"
    - "describe: what should i know about the {name}"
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
    - "find: what swims in the {ocean}"
    - "find: honeymoon's in {season}, what's around then"
    - "find: [baleen=no teeth] whales please"
    - "find: who dives beyond {dive:gt}"
    - "find: been to the {ocean:ne} twice, somewhere else"
    - "find: can't travel in {season:ne}"
    - "find: [toothed=yes teeth], {ocean}, under {tonnes:lt}"
    - "find: no more than {left:le} surviving"
    - "find: anything from {tonnes:ge} to {tonnes:le}"
    - "find: {season} or {season} sightings"
    - "find: which can go {breath:ge} on one lungful"
    - "find: i get seasick after 2 hours but still want to see something in the {ocean}"
    - "find: ones that [sieve their food=no teeth]"
    - "find: {ocean} {season}"
    - "find: which whale is coming in {season} please"
    - "find: not the {ocean:ne}, and with [teeth=yes teeth]"
    - "find: shallow divers, {dive:le} at most"
    - "find: healthy numbers, above {left:gt}"
    - "find: over {tonnes:gt}, deeper than {dive:gt}, in the {ocean}, seen in {season}"
    - "find: i don't mind the {ocean}"
    - "find: who has to surface within {breath:le}"
    - "find: is there anything that [can bite=yes teeth] in the {ocean}"
    - "then find: only those around in {season}"
    - "then find: the [month=drop season] is flexible"
    - "then find: add the {ocean:also}"
    - "then find: lose the ones with [teeth=no teeth]"
    - "then find: doesn't need to be the {ocean:drop}"
    - "then find: heavier than {tonnes:gt} though"
    - "then find: and with under {left:lt} remaining"
    - "then replace: we rebooked for {season}"
    - "then replace: {ocean}, sorry, not {ocean:drop}"
    - "then replace: do {season} in place of {season:drop}"
    - "best: which is [nearest to dying out=low left]"
    - "best: [most plentiful=high left] in the {ocean}"
    - "best: who [plunges furthest=high dive]"
    - "best: {name} or {name}, who [needs air sooner=low breath]"
    - "best: [shallowest=low dive] diver"
    - "best: is the {name} [scarcer=low left] than the {name}"
    - "best: [most colossal=high tonnes] one with [teeth=yes teeth]"
    - "best: who can [stay submerged longest=high breath]"
    - "then best: [slightest=low tonnes] of them"
    - "then best: which of those are there [most of=high left]"
    - "then best: and who [gets deepest=high dive]"
    - "ask: how far does a {name} [descend=ask dive]"
    - "ask: how long can a {name} [go without air=ask breath]"
    - "ask: what [time of year=ask season] for {name}"
    - "ask: {name} [tonnage=ask tonnes]"
    - "ask: how many {name} [survive=ask left] today"
    - "ask: which [waters=ask ocean] for a {name}"
    - "ask: mum's 60th is coming up, [when=ask season] could she see a {name}"
    - "ask: [depth=ask dive] and [weight=ask tonnes] of {name}"
    - "then ask: how often must it [come up to breathe=ask breath]"
    - "then ask: how [low=ask dive] does it dive"
    - "then ask: how many are [still alive=ask left]"
    - "then ask: [when's=ask season] the time to spot {nth}"
    - "then ask: [where=ask ocean] would i sail to"
    - "then ask: what's one [weigh=ask tonnes]"
    - "then ask: [population=ask left] of {nth}"
    - "check: is the {name} a [filter feeder=no teeth]"
    - "check: any chance of a {name} in {season}"
    - "check: can a {name} last {breath:ge} underwater"
    - "check: do {name} come into the {ocean}"
    - "then check: has it any [teeth=yes teeth]"
    - "then check: does {nth} go past {dive:gt}"
    - "count: how many species peak in {season}"
    - "count: how many kinds weigh over {tonnes:gt}"
    - "then count: how many of those are in the {ocean}"
    - "sum: combined [population=ask left] for the {ocean}"
    - "average: typical [depth=ask dive] for [toothed=yes teeth] whales"
    - "describe: all about the {name} please"

- names: [exoplanets, planets, planet_catalog, Worlds]
  nouns: [planet/planets, world/worlds, exoplanet/exoplanets]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [pl_name, Planet, planetName, designation]
      called: [name, designation]
      values: [Kepler-22b, Proxima b, TRAPPIST-1e, "51 Pegasi b", Gliese 581 c, Dimidium, WASP-12b, K2-18b, HD 209458 b, Kepler-452b, Tau Ceti f, Poltergeist, TOI-700 d, Ross 128 b, Janssen]
    class:
      kind: category
      headers: [planet_type, Class, plType]
      called: [type, class]
      values: [Rocky=terrestrial=earth like, Gas Giant=gassy=jovian=gas giants, Ice Giant=icy=neptune like, Super-Earth=super earths, Ocean=water world=watery]
      ask: ["what [kind of world] is {it}"]
      before: ["{v}"]
      after: ["classed as {v}", "that aren't {v:ne}"]
      check: ["is {it} (a|) {v}"]
      list: ["what [kinds] of world are there"]
      reply: adjective
    dist:
      kind: number
      headers: [distance_ly, "Distance (ly)", sy_dist]
      called: [distance]
      range: [4, 2800]
      amounts: ["{} light years", "{} ly"]
      ask: ["how [far] (away|off) is {it}"]
      after: ["within {v:le}", "further than {v:gt}", "{cmp} from earth"]
      check: ["is {it} within {v:le}"]
      low: [near/nearer/nearest, close/closer/closest]
      high: [distant/more distant/most distant, far/further/furthest]
    period:
      kind: number
      headers: [orbital_period, "Period (days)", pl_orbper]
      called: [orbital period, year length]
      range: [1, 700]
      decimals: 1
      amounts: ["{} days"]
      ask: ["how long is a [year] on {it}", "how long does {it} take to [go round] its star"]
      after: ["that orbit in {cmp}"]
      check: ["does {it} go round in {cmp}"]
      least: ["[orbits quickest]"]
      most: ["has the [longest year]"]
    temp:
      kind: number
      headers: [eq_temp, "Teq (K)", surfaceTemp]
      called: [temperature]
      range: [50, 2600]
      cells: ["{}", "{} K"]
      amounts: ["{} kelvin", "{} K"]
      ask: ["how [hot] is it on {it}"]
      after: ["hotter than {v:gt}", "cooler than {v:lt}"]
      check: ["is {it} hotter than {v:gt}"]
      low: [cold/colder/coldest]
      high: [hot/hotter/hottest]
    mass:
      kind: number
      headers: [mass_earths, "Mass (Me)", pl_bmasse]
      called: [mass]
      range: [0.3, 900]
      decimals: 1
      amounts: ["{} earths", "{} earth masses"]
      ask: ["how [heavy] is {it}"]
      after: ["weighing {cmp}"]
      low: [light/lighter/lightest]
      high: [massive/more massive/most massive]
    method:
      kind: category
      headers: [discoverymethod, Detection, disc_method]
      called: [detection method, method]
      values: [Transit=dimming=transits, Radial Velocity=wobble=doppler, Imaging=photographed=direct imaging, Microlensing=lensing, Timing=pulsar timing]
      ask: ["[how did they find] {it}"]
      after: ["(found|spotted) (by|through) {v}"]
      check: ["was {it} found by {v}"]
      list: ["[how] do they find them"]
      reply: by
    year:
      kind: number
      headers: [disc_year, Discovered, yearFound]
      called: [discovery year]
      range: [1992, 2025]
      ask: ["[when] was {it} (found|spotted)"]
      after: ["found in {v}", "known before {v:lt}", "spotted since {v:ge}"]
      least: ["was [found first]"]
      most: ["was [spotted most recently]"]
    hab:
      kind: flag
      headers: [habitable_zone, In HZ, isHabitable]
      called: [habitable zone]
      before: ["[habitable]", "[goldilocks]"]
      after: ["that could [support life]", "we could [live on]"]
      without: ["that are [uninhabitable]", "outside the [habitable zone]"]
      check: ["could anything [live] on {it}"]
  says:
    - "find: writing a novel, need a {class} world people could [settle=yes hab] within {dist:le}"
    - "find: {method} detections after {year:gt}"
    - "find: where does a year last under {period:lt}"
    - "find: planets not more hot than {temp:le}"
    - "best: if we had to leave earth what's the [shortest trip=low dist]"
    - "best: would i [fry faster=high temp] on {name} or {name}"
    - "ask: how [far out=ask dist] is {name} and [when=ask year] did we find it"
    - "ask: {name} [orbit time=ask period]"
    - "check: any chance of [life=yes hab] on {name}"
    - "count: how many turned up in {year}"
    - "average: how [warm=ask temp] is a typical {class}"
    - "values: what [techniques=ask method] have found {class} planets"
    - "find: any {class} planets nearby, say {dist:le}"
    - "find: where might [humans survive=yes hab]"
    - "find: what got picked up via {method}"
    - "find: bored of {class:ne} worlds, what else is out there"
    - "find: talk is on the 14th and i need {class} examples"
    - "find: discoveries from {year:ge} to {year:le}"
    - "find: {class}, under {temp:lt}, [in the goldilocks zone=yes hab]"
    - "find: circling their star in less than {period:lt}"
    - "find: either {class} or {class}"
    - "find: leave out {method:ne} finds, only ones beyond {dist:gt}"
    - "find: [lifeless=no hab] worlds above {temp:gt}"
    - "find: no heavier than {mass:le}"
    - "find: what did astronomers announce in {year}"
    - "find: i look for planet of type {class}"
    - "find: {method} {class} {year}"
    - "find: is there a {class} one where [liquid water could exist=yes hab]"
    - "find: my 9 year old wants planets hotter than {temp:gt}"
    - "find: somewhere between {temp:ge} and {temp:le}"
    - "find: {class} found by {method} since {year:ge} inside {dist:le}"
    - "find: i don't mind {class} but nothing past {dist:le}"
    - "find: heavyweights, {mass:ge} and upwards"
    - "find: which did we already know about before {year:lt}"
    - "then find: keep the [liveable=yes hab] ones"
    - "then find: [distance=drop dist] is irrelevant, we have warp drive"
    - "then find: {class:also} counts too"
    - "then find: strike out {method:ne}"
    - "then find: it doesn't have to be {class:drop}"
    - "then find: from {year:ge} onward"
    - "then find: and colder than {temp:lt}"
    - "then replace: hmm, {class} instead"
    - "then replace: by {method}, not {method:drop}"
    - "then replace: redo that with {year}"
    - "best: [frostiest=low temp] world we know"
    - "best: which [whips round its star fastest=low period]"
    - "best: [freshest discovery=high year] by {method}"
    - "best: what's [right on our doorstep=low dist] and [habitable=yes hab]"
    - "best: was {name} [known before=low year] {name}"
    - "best: {name} or {name}, which [takes longer to orbit=high period]"
    - "best: [beefiest=high mass] {class}"
    - "best: [most scorching=high temp] one within {dist:le}"
    - "then best: which of these is [remotest=high dist]"
    - "then best: [least massive=low mass] among them"
    - "then best: and the [earliest found=low year]"
    - "ask: how long is one [lap=ask period] for {name}"
    - "ask: how long has {name} been [known about=ask year]"
    - "ask: how many [light years=ask dist] to {name}"
    - "ask: what [technique=ask method] revealed {name}"
    - "ask: {name} [temp=ask temp]"
    - "ask: how does {name} [weigh=ask mass] up against earth"
    - "ask: slide 3 is about {name}, what [sort=ask class] of planet is it"
    - "ask: how [chilly=ask temp] and how [distant=ask dist] is {name}"
    - "then ask: how [far=ask dist] would we have to travel"
    - "then ask: [how was it detected=ask method]"
    - "then ask: [when=ask year] did {nth} come to light"
    - "then ask: how often would i have a [birthday=ask period] there"
    - "then ask: how [toasty=ask temp] does it get"
    - "then ask: what's the [heft=ask mass] of {nth}"
    - "then ask: what [category=ask class] does it fall in"
    - "check: could we [colonise=yes hab] {name}"
    - "check: {name} is {class}, am i right"
    - "check: did {name} turn up before {year:lt}"
    - "check: was {method} how they got {name}"
    - "then check: is it [fit for life=yes hab]"
    - "then check: is {nth} under {temp:lt}"
    - "count: how many worlds has {method} given us"
    - "count: how many [habitable=yes hab] ones inside {dist:le}"
    - "then count: of those how many are {class}"
    - "average: average [orbit=ask period] of a {class}"
    - "average: how [far off=ask dist] are {method} planets typically"
    - "describe: what's known about {name}"
- names: [stars, bright_stars, StarCatalogue, hyg]
  nouns: [star/stars, sun/suns, object/objects]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [proper, Star, star_name]
      called: [name]
      values: [Sirius A, Vega, Betelgeuse, Alpha Centauri B, "Barnard's Star", "61 Cygni", Polaris, Rigel, Wolf 359, Sirius B, Epsilon Eridani, Deneb, "Luyten's Star", Antares, Eta Carinae, Mira]
    con:
      kind: category
      headers: [constellation, Con, const_name]
      called: [constellation]
      values: [Orion=the hunter, Ursa Major=great bear=big dipper=the plough, Cygnus=the swan, Scorpius=scorpio=the scorpion, Lyra=the lyre, Taurus=the bull, Leo=the lion]
      ask: ["[where in the sky] is {it}", "where do i [look] for {it}"]
      after: ["(in|belonging to) {v}", "outside {v:ne}"]
      check: ["is {it} part of {v}"]
      list: ["which [star patterns] are covered"]
      reply: in
    stage:
      kind: category
      headers: [star_type, Luminosity Class, evolStage]
      called: [type, stage]
      values: [Main Sequence=sun like=ordinary, Red Giant=red giants, Supergiant=supergiants, White Dwarf=white dwarfs=burnt out, Red Dwarf=red dwarfs]
      ask: ["what [sort of star] is {it}"]
      before: ["{v}"]
      after: ["that are {v}"]
      check: ["is {it} a {v}"]
      reply: adjective
    lum:
      kind: number
      headers: [luminosity, "Lum (Lsun)", lum_solar]
      called: [luminosity, brightness]
      range: [1, 90000]
      amounts: ["{} suns", "{} times the sun"]
      ask: ["how [bright] is {it}", "how much [light] does {it} give off"]
      after: ["brighter than {v:gt}", "fainter than {v:lt}"]
      check: ["is {it} brighter than {v:gt}"]
      low: [dim/dimmer/dimmest, faint/fainter/faintest]
      high: [bright/brighter/brightest]
      most: ["[outshines the rest]"]
    dist:
      kind: number
      headers: [dist_pc, "Distance (pc)", parsecs]
      called: [distance]
      range: [1, 800]
      decimals: 1
      amounts: ["{} parsecs", "{} pc"]
      ask: ["how [far away] is {it}"]
      after: ["within {v:le}", "beyond {v:gt}"]
      low: [close/closer/closest]
      high: [remote/more remote/most remote, far/farther/farthest]
    age:
      kind: number
      headers: [age_myr, "Age (Myr)", ageMyr]
      called: [age]
      range: [5, 11000]
      amounts: ["{} million years"]
      ask: ["how [old] is {it}", "how long has {it} [been burning]"]
      after: ["older than {v:gt}", "younger than {v:lt}"]
      low: [young/younger/youngest]
      high: [old/older/oldest, ancient/more ancient/most ancient]
    rises:
      kind: time
      headers: [rise_time, Rises, riseLocal]
      called: [rise time]
      ask: ["when does {it} [come up]"]
      after: ["(rising|that come up) {cmp}"]
      check: ["does {it} come up {cmp}"]
      least: ["[comes up first]"]
      most: ["[appears last]"]
    spec:
      kind: detail
      headers: [spect, Spectral Type, SpType]
      called: [spectral type, spectrum]
      values: [A1V, M2Iab, G2V, K5III, B8Ia, F7Ib, DA2, M4V, K1V, O9V]
      ask: ["what's {its} [spectrum]"]
    eye:
      kind: flag
      headers: [naked_eye, Visible Unaided, nakedEye]
      called: [naked eye visibility]
      before: ["[naked eye]"]
      after: ["i can [see unaided]", "[visible] from the garden"]
      without: ["that [need a telescope]"]
      check: ["can i see {it} [with my own eyes]"]
    binary:
      kind: flag
      headers: [binary, Multiple, has_companion]
      called: [binary, companion]
      before: ["[double]"]
      after: ["with a [companion]", "that come [in pairs]"]
      without: ["that are [on their own]", "with no [companion]"]
      check: ["does {it} have a [twin]"]
  says:
    - "find: no kit, just [my eyes=yes eye], what's there in {con}"
    - "find: kids go to bed soon, what's up before {rises:lt}"
    - "find: {stage} within {dist:le}"
    - "find: any [pairs=yes binary] in {con}"
    - "best: which one in {con} [shines hardest=high lum]"
    - "best: is {name} [nearer to us=low dist] than {name}"
    - "ask: what time should i [go outside=ask rises] for {name}"
    - "ask: {name} [spectral class=ask spec] and [age=ask age]"
    - "check: {name} is in {con} isn't it"
    - "count: how many {stage} stars are listed"
    - "average: mean [distance=ask dist] of the {stage} ones"
    - "values: what [kinds of star=ask stage] make up {con}"
    - "find: what's worth a look in {con}"
    - "find: i [haven't got a telescope=yes eye], what can i see"
    - "find: up by {rises:le}, i've work at 6"
    - "find: {stage} stars in {con}"
    - "find: already photographed {con:ne}, give me the rest"
    - "find: [loners=no binary] closer than {dist:lt}"
    - "find: anything with a [partner star=yes binary]"
    - "find: aged {age:ge} to {age:le}"
    - "find: {con} or {con}, both are visible from my balcony"
    - "find: no {stage:ne}, and brighter than {lum:gt}"
    - "find: {stage}, [binary=yes binary], inside {dist:le}, in {con}"
    - "find: what clears the horizon after {rises:gt}"
    - "find: got an 8 inch scope for christmas, show me {stage} targets"
    - "find: [too faint for the eye=no eye] but within {dist:le}"
    - "find: which star belongs in {con} please"
    - "find: putting out {lum:ge} or more"
    - "find: {con} [doubles=yes binary]"
    - "find: scouts are doing their badge, need stars they can [spot without kit=yes eye]"
    - "find: youngsters under {age:lt}"
    - "find: skip [multiples=no binary], i want {stage}"
    - "find: is there a {stage} no further than {dist:le}"
    - "find: rising between {rises:ge} and {rises:le}"
    - "then find: which of them can be [seen unaided=yes eye]"
    - "then find: any [constellation=drop con] will do"
    - "then find: {con:also} is fine as well"
    - "then find: toss the {stage:ne} ones"
    - "then find: never mind the [rise time=drop rises]"
    - "then find: only [single stars=no binary]"
    - "then find: and older than {age:gt}"
    - "then replace: clouds moved, try {con}"
    - "then replace: {stage} instead of {stage:drop}"
    - "then replace: my mistake, it's {con}"
    - "best: [feeblest=low lum] star in {con}"
    - "best: what [pops up earliest=low rises]"
    - "best: which has [been around longest=high age]"
    - "best: does {name} [outshine=high lum] {name}"
    - "best: our [nearest neighbour=low dist] that's a {stage}"
    - "best: {name} or {name}, which [formed more recently=low age]"
    - "best: [most dazzling=high lum] one i can [see unaided=yes eye]"
    - "best: which would i [wait up latest=high rises] for"
    - "then best: [newest born=low age] of those"
    - "then best: which of them is [furthest out=high dist]"
    - "then best: and the [most brilliant=high lum]"
    - "ask: when does {name} [clear the horizon=ask rises]"
    - "ask: how long ago did {name} [form=ask age]"
    - "ask: which [patch of sky=ask con] has {name}"
    - "ask: {name} [parsecs=ask dist]"
    - "ask: how strongly does {name} [shine=ask lum]"
    - "ask: what [phase of life=ask stage] is {name} in"
    - "ask: my logbook needs the [spectral code=ask spec] of {name}"
    - "ask: we named our cat {name}, how [far=ask dist] is the real one"
    - "then ask: when's it [up=ask rises]"
    - "then ask: [where do i point=ask con] the scope"
    - "then ask: how [luminous=ask lum] is {nth}"
    - "then ask: and how [ancient=ask age]"
    - "then ask: what [kind=ask stage] is that"
    - "then ask: [spectrum=ask spec] for {nth}"
    - "then ask: how [remote=ask dist] is it"
    - "check: would i [need a scope=no eye] for {name}"
    - "check: is {name} really [two stars=yes binary]"
    - "check: will {name} be up by {rises:le}"
    - "check: {name}'s a {stage}, yeah"
    - "then check: is it [solitary=no binary]"
    - "then check: does {nth} sit in {con}"
    - "count: how many [naked eye=yes eye] stars has {con}"
    - "count: star count within {dist:le}"
    - "then count: how many of them have a [companion=yes binary]"
    - "sum: total [light output=ask lum] of {con}"
    - "average: how [old=ask age] is a {stage} on average"
    - "values: which [constellations=ask con] contain a {stage}"
- names: [minerals, mineral_properties, rock_collection, Gemstones]
  nouns: [mineral/minerals, stone/stones, crystal/crystals, specimen/specimens]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [mineral, Mineral Name, min_name]
      called: [name]
      values: [Quartz, Rose Quartz, Talc, Lapis Lazuli, Pyrite, "Tiger's Eye", Fluorite, Malachite, Black Tourmaline, Iceland Spar, Galena, Smoky Quartz, Corundum, Gypsum, Olivine, Blue John]
    formula:
      kind: detail
      headers: [formula, Chem. Formula, chemFormula]
      called: [formula, chemical formula]
      values: [SiO2, FeS2, CaF2, PbS, Al2O3, CaCO3, NaCl, Fe3O4, ZnS, BaSO4, TiO2]
      ask: ["what's {it} [made of] chemically", "how would a [chemist write] {it}"]
    hard:
      kind: number
      headers: [mohs, "Hardness (Mohs)", hardness]
      called: [hardness, mohs]
      range: [1, 10]
      decimals: 1
      amounts: ["{} mohs", "{} on the mohs scale"]
      ask: ["how [hard] is {it}", "how easily does {it} [scratch]"]
      after: ["harder than {v:gt}", "softer than {v:lt}"]
      check: ["is {it} harder than {v:gt}"]
      low: [soft/softer/softest]
      high: [hard/harder/hardest, tough/tougher/toughest]
      least: ["[scratches most easily]"]
    sg:
      kind: number
      headers: [specific_gravity, SG, "Density (g/cm3)"]
      called: [density, specific gravity]
      range: [1.5, 8]
      decimals: 2
      amounts: ["{} g/cm3"]
      ask: ["how [(dense|heavy)] is {it}"]
      after: ["denser than {v:gt}"]
      low: [light/lighter/lightest]
      high: [dense/denser/densest, heavy/heavier/heaviest]
    colour:
      kind: category
      headers: [colour, Color, typical_col]
      called: [colour, shade]
      values: $colours
      ask: ["what [shade] is {it}"]
      before: ["{v}"]
      after: ["that (look|come in) {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [shades] do they come in"]
      reply: adjective
    lustre:
      kind: category
      headers: [lustre, Luster, sheen]
      called: [lustre, sheen, shine]
      values: [Vitreous=glassy=like glass, Metallic=like metal, Pearly=pearlescent, Earthy=dull=matt, Silky=satiny, Greasy=oily=waxy]
      ask: ["how does {it} [catch the light]"]
      before: ["{v}"]
      after: ["that look {v}", "with a {v} shine"]
      check: ["does {it} look {v}"]
      reply: adjective
    system:
      kind: category
      headers: [crystal_system, System, xtalSys]
      called: [crystal system, crystal shape]
      values: [Cubic=cubes=isometric, Hexagonal=six sided, Trigonal=rhombohedral, Monoclinic, Tetragonal, Orthorhombic]
      ask: ["what [shape] does {it} grow in"]
      before: ["{v}"]
      after: ["with {v} crystals"]
      check: ["is {it} {v}"]
      list: ["what [shapes] do they form"]
      reply: adjective
    mined:
      kind: category
      headers: [locality, Main Source, mined_in]
      called: [locality, source]
      values: $countries
      ask: ["where is {it} [(mined|dug up)]"]
      after: ["(from|mined in) {v}"]
      check: ["is {it} mined in {v}"]
      reply: from
    glows:
      kind: flag
      headers: [fluorescent, UV Reactive, fluor]
      called: [fluorescence]
      before: ["[fluorescent]"]
      after: ["that [glow] under uv", "that [light up] in blacklight"]
      without: ["that don't [glow]"]
      check: ["does {it} [glow]"]
  says:
    - "find: found a {colour} {lustre} lump on the beach, ideas?"
    - "find: for a ring so it has to be {hard:ge} at least"
    - "find: bought a uv torch, what'll [light up=yes glows]"
    - "find: {system} sg over {sg:gt}"
    - "best: which {colour} one would [stand up to knocks best=high hard]"
    - "best: which [feels heavier=high sg] in the hand, {name} or {name}"
    - "ask: [chemistry=ask formula] of {name}?"
    - "ask: from where they [dig=ask mined] {name}"
    - "check: does {name} ever come in {colour}"
    - "count: how many of them come out of {mined}"
    - "average: how [hard=ask hard] are the {lustre} ones generally"
    - "values: what [colours=ask colour] do you get from {mined}"
    - "find: what's {colour} and {lustre}"
    - "find: stones that [shine under blacklight=yes glows]"
    - "find: going to {mined} in 3 weeks, what could i dig up"
    - "find: soft enough to carve, {hard:le} or less"
    - "find: any colour bar {colour:ne}"
    - "find: my wife doesn't like {lustre:ne} stones"
    - "find: {colour}, {system}, harder than {hard:gt}"
    - "find: hardness {hard:ge} through {hard:le}"
    - "find: {colour} or {colour} for a pendant"
    - "find: nothing out of {mined:ne}, but {colour} please"
    - "find: [dead under uv=no glows] and {lustre}"
    - "find: inherited 40 rocks from my uncle, one's {colour} with {system} crystals"
    - "find: denser than {sg:gt}"
    - "find: {mined} {colour} [fluorescent=yes glows]"
    - "find: i am wanting stone with {lustre} look"
    - "find: what crystallises {system}"
    - "find: not {system:ne}, that tray's full"
    - "find: do you have anything {colour} that [fluoresces=yes glows]"
    - "find: i don't mind {lustre} if it's at least {hard:ge}"
    - "find: specimens sourced from {mined} or {mined}"
    - "find: density no more than {sg:le}, {lustre}, {colour}, from {mined}"
    - "find: for a cabinet that [glows in the uv=yes glows], the kids would love it"
    - "then find: just the {lustre} ones from that"
    - "then find: [hardness=drop hard] doesn't come into it"
    - "then find: i'd take {colour:also} too"
    - "then find: without the {mined:ne} ones"
    - "then find: needn't be {system:drop}"
    - "then find: that also [react to uv=yes glows]"
    - "then find: softer than {hard:lt}"
    - "then replace: in daylight it's more {colour} than {colour:drop}"
    - "then replace: from {mined} instead"
    - "then replace: correction, {system}"
    - "best: which [crumbles easiest=low hard]"
    - "best: [weightiest=high sg] {lustre} mineral"
    - "best: [most scratch proof=high hard] in {colour}"
    - "best: is {name} [more easily marked=low hard] than {name}"
    - "best: [least dense=low sg] thing from {mined}"
    - "best: {name} versus {name}, which is [more durable=high hard]"
    - "best: [softest=low hard] one that [glows=yes glows]"
    - "best: for earrings, the [lightest=low sg] {colour} stone"
    - "then best: which of those [wears best=high hard]"
    - "then best: [densest=high sg] of the set"
    - "then best: and the [easiest to scratch=low hard]"
    - "ask: where does {name} sit on [mohs=ask hard]"
    - "ask: what [hue=ask colour] is {name}"
    - "ask: {name} [composition=ask formula]"
    - "ask: which [country=ask mined] produces {name}"
    - "ask: what [finish=ask lustre] has {name} got"
    - "ask: how does {name} [crystallise=ask system]"
    - "ask: labelling drawer 5, need [sg=ask sg] and [formula=ask formula] for {name}"
    - "ask: how [tough=ask hard] is {name}, i'm clumsy"
    - "then ask: where's it [quarried=ask mined]"
    - "then ask: how [shiny=ask lustre] is it"
    - "then ask: [chemical makeup=ask formula] of {nth}"
    - "then ask: what [tint=ask colour] is it usually"
    - "then ask: and its [symmetry=ask system]"
    - "then ask: how [scratch resistant=ask hard] is {nth}"
    - "then ask: how [weighty=ask sg] is it"
    - "check: will {name} [show up under my uv lamp=yes glows]"
    - "check: the seller says {name} is from {mined}, true?"
    - "check: is {name} at least {hard:ge}"
    - "check: does {name} form {system} crystals"
    - "then check: does it [fluoresce=yes glows]"
    - "then check: is {nth} {lustre}"
    - "count: how many {colour} minerals are catalogued"
    - "count: how many are over {hard:gt} and {lustre}"
    - "then count: how many of those [glow=yes glows]"
    - "average: mean [density=ask sg] of {system} minerals"
    - "average: average [mohs=ask hard] for stones from {mined}"
    - "values: what [finishes=ask lustre] do {colour} stones have"
- names: [alloys, metal_grades, MaterialsData, alloy_specs]
  nouns: [alloy/alloys, metal/metals, grade/grades, material/materials]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [alloy, Grade, material_name, tradeName]
      called: [name, grade]
      values: [Stainless 304, Stainless 316L, Inconel 718, Naval Brass, Ti-6Al-4V, Pewter, "6061-T6", Invar, Phosphor Bronze, Cartridge Brass, Monel 400, Duralumin, Tool Steel D2, Nitinol, "Wood's Metal", Gunmetal]
    base:
      kind: category
      headers: [base_metal, Base, matrix]
      called: [base metal, main ingredient]
      values: [Iron=ferrous=steel, Aluminium=aluminum=ally, Copper=cuprous, Nickel, Titanium=ti, Tin, Magnesium=mag]
      ask: ["what's {it} [mostly made of]"]
      before: ["{v} based", "{v}"]
      after: ["(based on|made mostly of) {v}", "with no {v:ne} base"]
      check: ["is {it} mainly {v}"]
      list: ["what are they [based on]"]
      reply: made of
    uts:
      kind: number
      headers: [UTS, "Tensile Strength (MPa)", tensile_mpa]
      called: [tensile strength, strength]
      range: [40, 1900]
      cells: ["{}", "{} MPa"]
      amounts: ["{} MPa", "{} megapascals"]
      ask: ["how [strong] is {it}", "how much [load] can {it} take"]
      after: ["stronger than {v:gt}", "good for {v:ge}"]
      check: ["can {it} take {v:ge}"]
      low: [weak/weaker/weakest]
      high: [strong/stronger/strongest]
      least: ["[snaps first]"]
    melt:
      kind: number
      headers: [melting_point, "MP (°C)", solidus_c]
      called: [melting point]
      range: [70, 1700]
      amounts: ["{} degrees", "{}°C", "{} celsius"]
      ask: ["when does {it} [melt]", "how much [heat] can {it} stand"]
      after: ["that melt {cmp}", "still solid at {v:gt}"]
      check: ["does {it} melt {cmp}"]
      high: [heat resistant/more heat resistant/most heat resistant]
      least: ["[melts first]", "[melts most easily]"]
    rho:
      kind: number
      headers: [density, "rho (kg/m3)", dens]
      called: [density]
      range: [1700, 9800]
      amounts: ["{} kg/m3"]
      ask: ["how [heavy] is {it}"]
      after: ["lighter than {v:lt}"]
      low: [light/lighter/lightest]
      high: [heavy/heavier/heaviest]
    use:
      kind: category
      headers: [application, Typical Use, endUse]
      called: [application, use]
      values: [Aerospace=aircraft=planes, Marine=boats=ships, Medical=implants=surgery, Cookware=pans=kitchens, Electrical=wiring=connectors, Tooling=dies=cutting tools]
      ask: ["what's {it} [(used|good) for]"]
      after: ["(for|used in) {v}"]
      check: ["is {it} used (in|for) {v}"]
      list: ["what are they [used for]"]
      reply: for
    uns:
      kind: detail
      headers: [UNS, uns_no, Spec Code]
      called: [uns number, code]
      values: "@#####"
      ask: ["what [code] do i quote for {it}"]
    magnetic:
      kind: flag
      headers: [magnetic, Ferromagnetic, isMag]
      called: [magnetic]
      before: ["[magnetic]"]
      after: ["a [magnet sticks] to"]
      without: ["that are [non magnetic]", "a [magnet] won't pick up"]
      check: ["will a [magnet] stick to {it}"]
    rustproof:
      kind: flag
      headers: [corrosion_resistant, Corr. Res., rustproof]
      called: [corrosion resistance]
      before: ["[rustproof]"]
      after: ["that [won't rust]", "that [survive salt water]"]
      without: ["that [corrode]", "that [go rusty]"]
      check: ["is {it} [rustproof]", "will {it} [last outdoors]"]
  says:
    - "find: bracket for {use}, must hold {uts:ge} and [not rust=yes rustproof]"
    - "find: my furnace only gets to {melt:le}, what can i cast"
    - "find: {base} base [nonmagnetic=no magnetic]"
    - "find: we need material less dense than {rho:lt} for {use}"
    - "best: every gram counts, [lightest=low rho] for {use}"
    - "best: which [gives way first=low uts], {name} or {name}"
    - "ask: at what heat does {name} [turn liquid=ask melt]"
    - "ask: supplier wants the [uns=ask uns] for {name}"
    - "check: would {name} [stick to the fridge magnet=yes magnetic]"
    - "count: how many {base} grades beat {uts:gt}"
    - "average: ballpark [strength=ask uts] of {base} alloys"
    - "values: where do {base} alloys [get used=ask use]"
    - "find: what do people use for {use}"
    - "find: it'll [sit out in the rain=yes rustproof] all year"
    - "find: {base} alloys rated to {uts:ge}"
    - "find: customer's allergic to {base:ne}"
    - "find: it goes next to a compass so [no magnetism=no magnetic]"
    - "find: has to stay solid past {melt:gt}"
    - "find: {base}, [corrosion proof=yes rustproof], above {uts:gt}, under {rho:lt}"
    - "find: melting somewhere from {melt:ge} to {melt:le}"
    - "find: {base} or {base}, whichever"
    - "find: drawing rev 3 calls for a {use} grade"
    - "find: anything except {base:ne} for {use}"
    - "find: not [magnetic=no magnetic], and {base} based"
    - "find: can't do without [corrosion resistance=yes rustproof]"
    - "find: {use} {base} uts>{uts:gt}"
    - "find: which will a [magnetic chuck hold=yes magnetic]"
    - "find: please advise material for {use} application"
    - "find: density capped at {rho:le}"
    - "find: i want it to [develop a rust patina=no rustproof]"
    - "find: {use:ne} grades are overkill, show the others"
    - "find: i don't mind {base} provided it takes {uts:ge}"
    - "find: boss needs a shortlist by 4, {base} for {use}"
    - "find: is there a metal that pours below {melt:lt}"
    - "then find: now only those that [shrug off seawater=yes rustproof]"
    - "then find: [strength=drop uts] isn't critical"
    - "then find: {base:also} is acceptable as well"
    - "then find: rule out {base:ne}"
    - "then find: forget about [magnetism=drop magnetic]"
    - "then find: and {rho:le} max"
    - "then find: which of these suit {use}"
    - "then replace: spec changed to {base}"
    - "then replace: it's for {use}, not {use:drop}"
    - "then replace: go with {base} over {base:drop}"
    - "best: what [takes the most load=high uts]"
    - "best: [flimsiest=low uts] {base} grade"
    - "best: which [holds out longest in a fire=high melt]"
    - "best: does {name} [melt sooner=low melt] than {name}"
    - "best: for ballast, the [densest=high rho] you have"
    - "best: {name} or {name}, which [saves more weight=low rho]"
    - "best: [easiest to melt=low melt] [rustproof=yes rustproof] alloy"
    - "best: [sturdiest=high uts] option for {use}"
    - "then best: which of them is [hardest to break=high uts]"
    - "then best: [least heavy=low rho] there?"
    - "then best: and which [copes with most heat=high melt]"
    - "ask: at what point does {name} [snap=ask uts]"
    - "ask: at what point does {name} [go molten=ask melt]"
    - "ask: {name} [tensile=ask uts]"
    - "ask: what's the [parent metal=ask base] in {name}"
    - "ask: what would you [make with=ask use] {name}"
    - "ask: how [dense=ask rho] is {name}"
    - "ask: raising po 2291, what's the [designation=ask uns] of {name}"
    - "ask: [melt temp=ask melt] plus [density=ask rho] for {name}"
    - "then ask: how much can it [bear=ask uts]"
    - "then ask: how [hot=ask melt] must my furnace be"
    - "then ask: what's {nth} [mainly=ask base]"
    - "then ask: what [industry=ask use] is it for"
    - "then ask: [spec number=ask uns]?"
    - "then ask: what does a cubic metre of it [weigh=ask rho]"
    - "then ask: when does {nth} [liquefy=ask melt]"
    - "check: will {name} [rust=no rustproof]"
    - "check: is {name} [attracted to magnets=yes magnetic]"
    - "check: is {name} suitable for {use}"
    - "check: can {name} withstand {uts:ge}"
    - "then check: would it [survive by the sea=yes rustproof]"
    - "then check: is {nth} {base} based"
    - "count: how many grades go into {use}"
    - "count: how many [non magnetic=no magnetic] {base} ones exist"
    - "then count: how many of these melt above {melt:gt}"
    - "average: typical [melting point=ask melt] of {base} grades"
    - "average: mean [density=ask rho] for {use} metals"
    - "describe: datasheet for {name}"
- names: [solvents, solvent_properties, SolventGuide, liquids]
  nouns: [solvent/solvents, liquid/liquids, chemical/chemicals, compound/compounds]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [solvent, Compound, chem_name, substance]
      called: [name]
      values: [Acetone, Ethyl Acetate, "1,4-Dioxane", Toluene, n-Hexane, Diethyl Ether, "2-Propanol", DMSO, White Spirit, Acetic Acid, Chloroform, Ethyl Lactate, Methanol, d-Limonene, THF, Heavy Water]
    cas:
      kind: detail
      headers: [CAS, cas_no, CAS RN]
      called: [cas number, registry number]
      values: "###-##-#"
      ask: ["what's {it} [registered as]"]
    family:
      kind: category
      headers: [class, Chemical Family, func_group]
      called: [class, family]
      values: [Alcohol=alcohols, Ketone=ketones, Ester=esters, Ether=ethers, Aromatic=aromatics, Halogenated=chlorinated, Alkane=alkanes=paraffins]
      ask: ["what [sort of compound] is {it}"]
      before: ["{v}"]
      after: ["from the {v} family", "that aren't {v:ne}"]
      check: ["is {it} (a|an) {v}"]
      list: ["what [families] are there"]
      reply: adjective
    bp:
      kind: number
      headers: [bp, "Boiling Point (°C)", boil_c, BPt]
      called: [boiling point]
      range: [30, 210]
      cells: ["{}", "{} °C"]
      amounts: ["{} degrees", "{} C"]
      ask: ["when does {it} [boil]", "how hot before {it} [boils off]"]
      after: ["(boiling|that boil) {cmp}"]
      check: ["does {it} boil {cmp}"]
      low: [volatile/more volatile/most volatile]
      least: ["[boils first]", "[evaporates quickest]"]
      most: ["[boils highest]"]
    visc:
      kind: number
      headers: [viscosity, "Visc. (cP)", eta_mPas]
      called: [viscosity, thickness]
      range: [0.2, 9]
      decimals: 2
      amounts: ["{} cP", "{} centipoise"]
      ask: ["how [(thick|runny)] is {it}"]
      after: ["thinner than {v:lt}", "thicker than {v:gt}"]
      low: [runny/runnier/runniest, thin/thinner/thinnest]
      high: [thick/thicker/thickest, viscous/more viscous/most viscous]
    smell:
      kind: category
      headers: [odour, Odor, smell_desc]
      called: [odour, smell]
      values: [Fruity=like pear drops, Pungent=sharp=acrid, Sweet=sugary, Petrol=like gasoline=like fuel, Odourless=odorless=of nothing, Citrus=lemony=of oranges]
      ask: ["what does {it} [smell] like"]
      before: ["{v} smelling"]
      after: ["that smell {v}"]
      check: ["does {it} smell {v}"]
      reply: adjective
    hazard:
      kind: category
      headers: [hazard, GHS Class, main_hazard]
      called: [hazard, risk]
      values: [Irritant=irritating, Toxic=poisonous, Corrosive=caustic, Carcinogen=cancer causing=carcinogenic, Benign=harmless=safe]
      ask: ["how could {it} [hurt] me", "what's the [danger] with {it}"]
      before: ["{v}"]
      after: ["that are {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [dangers] are flagged"]
      reply: label
    mixes:
      kind: flag
      headers: [water_miscible, Miscible, H2O_sol]
      called: [miscibility]
      before: ["[water soluble]"]
      after: ["that [mix with water]"]
      without: ["that [separate from water]", "that aren't [miscible]"]
      check: ["does {it} [mix with water]", "can i [water down] {it}"]
    burns:
      kind: flag
      headers: [flammable, Flamm., isFlammable]
      called: [flammability]
      before: ["[flammable]"]
      after: ["that [catch fire]"]
      without: ["that won't [(burn|ignite)]"]
      check: ["could {it} [catch fire]", "is {it} a [fire risk]"]
  says:
    - "find: need to strip it off below {bp:lt} and nothing {hazard:ne}"
    - "find: working near a flame so it [mustn't burn=no burns]"
    - "find: unlabelled bottle, smells {smell}, [mixes with water=yes mixes]"
    - "find: {family} bp>{bp:gt}"
    - "best: which {family} [dries fastest=low bp]"
    - "best: is {name} [gloopier=high visc] than {name}"
    - "ask: filling in a safety form, [cas=ask cas] and [risks=ask hazard] for {name}"
    - "ask: at which temperature {name} is [boiling=ask bp]"
    - "check: will {name} [go up in flames=yes burns]"
    - "count: how many are {hazard}"
    - "average: where do {family} solvents [boil=ask bp] on average"
    - "values: what do the {family} ones [smell of=ask smell]"
    - "find: need a {family} that [dissolves in water=yes mixes]"
    - "find: our lab has banned anything {hazard:ne}"
    - "find: something that [forms its own layer on water=no mixes]"
    - "find: comes off the rotavap under {bp:lt}"
    - "find: can't stand {smell:ne} smells"
    - "find: [fire safe=no burns] and boiling above {bp:gt}"
    - "find: {family}, {hazard}, [miscible=yes mixes], below {visc:lt}"
    - "find: bp from {bp:ge} to {bp:le}"
    - "find: {family} or {family} would both work"
    - "find: there are 30 students in the room so keep it {hazard}"
    - "find: no {family:ne}, smelling {smell}"
    - "find: what whiffs {smell}"
    - "find: which need to go in the [flammables=yes burns] cabinet"
    - "find: [immiscible=no mixes] {family}"
    - "find: i need solvent what is not {hazard:ne}"
    - "find: no thicker than {visc:le} or the pump stalls"
    - "find: step 4 of my prep wants a {family}"
    - "find: {family:ne} solvents aren't allowed here"
    - "find: i don't mind {smell} so long as it [won't go up in flames=no burns]"
    - "find: can i get one that [rinses off with water=yes mixes]"
    - "find: for reflux at {bp:ge} or higher"
    - "find: list everything flagged {hazard}"
    - "then find: of those, the [non flammable=no burns]"
    - "then find: the [smell=drop smell] is no big deal"
    - "then find: allow {family:also} too"
    - "then find: bin anything {hazard:ne}"
    - "then find: it needn't be a {family:drop}"
    - "then find: and it has to [blend with water=yes mixes]"
    - "then find: boiling under {bp:lt} as well"
    - "then replace: supervisor says {family} instead"
    - "then replace: more {smell} than {smell:drop} actually"
    - "then replace: use {family} in place of {family:drop}"
    - "best: what [flashes off quickest=low bp]"
    - "best: [most syrupy=high visc] liquid here"
    - "best: which {family} is [slowest to evaporate=high bp]"
    - "best: does {name} [pour more easily=low visc] than {name}"
    - "best: [least volatile=high bp] that's [miscible=yes mixes]"
    - "best: {name} or {name}, which [distils over first=low bp]"
    - "best: [most watery=low visc] {family}"
    - "best: [highest boiler=high bp] that isn't {hazard:ne}"
    - "then best: which of those [flows best=low visc]"
    - "then best: the [lowest boiling=low bp] one"
    - "then best: and the [gooiest=high visc]"
    - "ask: what temperature does {name} [distil=ask bp] at"
    - "ask: how well does {name} [flow=ask visc]"
    - "ask: {name} [cas no=ask cas]"
    - "ask: what does {name} [stink=ask smell] of"
    - "ask: how [nasty=ask hazard] is {name}"
    - "ask: what [functional group=ask family] has {name}"
    - "ask: spilt 50 ml of {name}, what's the [danger=ask hazard]"
    - "ask: [bp=ask bp] and [viscosity=ask visc], {name}"
    - "then ask: when does it [turn to vapour=ask bp]"
    - "then ask: what [scent=ask smell] has it"
    - "then ask: [registry no=ask cas] for {nth}"
    - "then ask: what [harm=ask hazard] can it do"
    - "then ask: how [gloopy=ask visc] is it"
    - "then ask: what [type=ask family] of solvent is {nth}"
    - "then ask: where does that one [boil=ask bp]"
    - "check: could a spark [set off=yes burns] {name}"
    - "check: can {name} be [diluted with water=yes mixes]"
    - "check: {name} counts as {hazard}, doesn't it"
    - "check: is {name} still liquid at {bp:gt}"
    - "then check: is it [combustible=yes burns]"
    - "then check: would {nth} be a {family}"
    - "count: how many [flammables=yes burns] do we stock"
    - "count: how many {family} solvents boil below {bp:lt}"
    - "then count: and how many smell {smell}"
    - "average: average [thickness=ask visc] of a {family}"
    - "average: mean [bp=ask bp] of the [miscible=yes mixes] ones"
    - "values: what [hazards=ask hazard] come with the {family} group"
- names: [drugs, pharmacology, drug_reference, Compounds]
  nouns: [drug/drugs, medicine/medicines, medication/medications, compound/compounds]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [drug, Generic Name, INN, drugName]
      called: [name, generic name]
      values: [Aspirin, Penicillin V, Penicillin G, Metformin, Vitamin B12, Insulin Glargine, Co-codamol, "5-Fluorouracil", Warfarin, Valproic Acid, Folic Acid, Loratadine, L-Dopa, Ibuprofen, Salbutamol, Omeprazole]
    treats:
      kind: category
      headers: [indication, Used For, therapeutic_area]
      called: [indication, use, condition]
      values: [Pain=aches=headaches, Infection=infections=bacteria, Diabetes=blood sugar, Allergy=hay fever=allergies, Asthma=wheezing, Reflux=heartburn=indigestion=acid reflux, Epilepsy=seizures=fits]
      ask: ["what's {it} [(for|taken for)]", "what does {it} [treat]"]
      before: ["{v}"]
      after: ["(for|that treat|that help with) {v}"]
      check: ["does {it} help with {v}"]
      list: ["what [conditions] are covered"]
      reply: for
    route:
      kind: category
      headers: [route, Administration, ROA]
      called: [route, form]
      values: [Oral=by mouth=swallowed=orally, Injection=jab=injected=shot, Inhaled=puffer=breathed in, Topical=cream=on the skin, IV=drip=intravenous]
      ask: ["how is {it} [(taken|given)]"]
      before: ["{v}"]
      after: ["(given|taken) (as|) {v}", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["how can they be [given]"]
      reply: label
    half:
      kind: number
      headers: [half_life_h, "Half-life (hrs)", t_half]
      called: [half life]
      range: [0.5, 70]
      decimals: 1
      amounts: ["{} hours"]
      ask: ["how long does {it} [stay in the body]"]
      after: ["that hang around {cmp}"]
      low: [short acting/shorter acting/shortest acting]
      high: [long lasting/longer lasting/longest lasting]
      least: ["[wears off soonest]"]
      most: ["[lingers longest]"]
    onset:
      kind: number
      headers: [onset_min, Time to Effect, tOnset]
      called: [onset]
      range: [1, 180]
      amounts: ["{} minutes"]
      ask: ["how soon does {it} [(kick in|start working)]"]
      after: ["that work within {v:le}"]
      check: ["does {it} work within {v:le}"]
      low: [fast acting/faster acting/fastest acting]
      least: ["[kicks in first]"]
    finder:
      kind: category
      headers: [discoverer, Discovered By, credited_to]
      called: [discoverer]
      values: $people
      ask: ["who [(discovered|came up with)] {it}"]
      after: ["(discovered|developed) by {v}"]
      check: ["did {v} discover {it}"]
      reply: by
    year:
      kind: number
      headers: [approved, Approval Year, first_approval]
      called: [approval year]
      range: [1899, 2023]
      ask: ["how long has {it} [been on the market]"]
      after: ["approved in {v}", "around before {v:lt}", "licensed since {v:ge}"]
      low: [old/older/oldest]
      high: [new/newer/newest]
    atc:
      kind: detail
      headers: [ATC, atc_code, WHO Code]
      called: [atc code, code]
      values: "@##@@##"
      ask: ["what's {it} [coded as]"]
    rx:
      kind: flag
      headers: [rx_only, Prescription, POM]
      called: [prescription]
      before: ["[prescription]"]
      after: ["a [doctor has to prescribe]"]
      without: ["sold [over the counter]", "that don't need a [prescription]"]
      check: ["do i need a [(script|prescription)] for {it}"]
    drowsy:
      kind: flag
      headers: [sedating, Causes Drowsiness, sedative]
      called: [drowsiness]
      before: ["[sedating]"]
      after: ["that [make you sleepy]"]
      without: ["that are [non drowsy]", "that won't [knock me out]"]
      check: ["will {it} make me [sleepy]"]
  says:
    - "find: something for {treats} i can [just buy=no rx] that [won't make me dozy=no drowsy]"
    - "find: scared of needles, {treats} but not {route:ne}"
    - "find: {route} half life above {half:gt}"
    - "find: what did {finder} give the world"
    - "best: what [works quickest=low onset] on {treats}"
    - "best: which [clears the system sooner=low half], {name} or {name}"
    - "ask: nan's been put on {name}, what's it [meant to do=ask treats]"
    - "ask: revising: {name} [who found it=ask finder], [what year=ask year]"
    - "check: {name} is for the {treats}, correct?"
    - "count: how many {treats} drugs came after {year:gt}"
    - "average: how long do {route} ones usually take to [kick in=ask onset]"
    - "values: what [ways of taking=ask route] {treats} medicine are there"
    - "find: what's given for {treats}"
    - "find: {treats} meds that [leave you alert=no drowsy]"
    - "find: exam's in 2 days, list the {route} drugs"
    - "find: which can be had [without seeing a gp=no rx]"
    - "find: patient refuses {route:ne}"
    - "find: working inside {onset:le}"
    - "find: {treats}, {route}, [otc=no rx], [non sedating=no drowsy]"
    - "find: licensed between {year:ge} and {year:le}"
    - "find: for {treats} or {treats}"
    - "find: anything credited to {finder}"
    - "find: not for {treats:ne}, and {route} only"
    - "find: i [operate machinery=no drowsy] and have {treats}"
    - "find: which ones [send you to sleep=yes drowsy]"
    - "find: half life no longer than {half:le}"
    - "find: {treats} {route}"
    - "find: which medicament is against {treats}"
    - "find: mum's 84 and has {treats}, what exists"
    - "find: [script only=yes rx] drugs newer than {year:gt}"
    - "find: i don't mind {route} if it acts in under {onset:lt}"
    - "find: everyone's but {finder:ne}'s"
    - "find: is there a {route} option for {treats}"
    - "find: what got the green light in {year}"
    - "then find: just the ones [off the shelf=no rx]"
    - "then find: [drowsiness=drop drowsy] is not a concern"
    - "then find: {route:also} would be ok too"
    - "then find: take away the {route:ne} ones"
    - "then find: doesn't need to be {route:drop}"
    - "then find: and lasting beyond {half:gt}"
    - "then find: none that [make you groggy=no drowsy]"
    - "then replace: it's {treats}, not {treats:drop}"
    - "then replace: {route} form instead"
    - "then replace: make that {finder}"
    - "best: [fastest relief=low onset] for {treats}"
    - "best: which [hangs about longest=high half]"
    - "best: what's [slowest to take effect=high onset]"
    - "best: has {name} [been around longer=low year] than {name}"
    - "best: [most modern=high year] {treats} treatment"
    - "best: {name} or {name}, which [hits sooner=low onset]"
    - "best: [shortest lived=low half] {route} drug"
    - "best: [earliest=low year] thing {finder} discovered"
    - "then best: which of them [acts first=low onset]"
    - "then best: the [longest acting=high half] one"
    - "then best: and the [latest to be approved=high year]"
    - "ask: how long till {name} [takes hold=ask onset]"
    - "ask: how long till {name} [wears off=ask half]"
    - "ask: why would someone be [put on=ask treats] {name}"
    - "ask: how do you [administer=ask route] {name}"
    - "ask: who [invented=ask finder] {name}"
    - "ask: {name} [atc=ask atc]"
    - "ask: when was {name} [licensed=ask year]"
    - "ask: took {name} 10 minutes ago, when will i [feel it=ask onset]"
    - "then ask: how long does it [linger=ask half]"
    - "then ask: how quickly does it [work=ask onset]"
    - "then ask: what does {nth} [help with=ask treats]"
    - "then ask: who do we [thank=ask finder] for it"
    - "then ask: when did it [hit the market=ask year]"
    - "then ask: how's that [delivered=ask route]"
    - "then ask: [classification code=ask atc] of {nth}"
    - "check: can i [pick up without a script=no rx] {name}"
    - "check: does {name} [zonk you out=yes drowsy]"
    - "check: is {name} any use for {treats}"
    - "check: was {name} available before {year:lt}"
    - "then check: must a [doctor sign for=yes rx] it"
    - "then check: is {nth} given {route}"
    - "count: how many drugs did {finder} discover"
    - "count: how many {treats} meds are [over the counter=no rx]"
    - "then count: how many of them are [sedating=yes drowsy]"
    - "average: mean [half life=ask half] for {treats} drugs"
    - "average: usual [time to effect=ask onset] of [otc=no rx] medicines"
    - "describe: brief me on {name}"

- names: [countries, world_facts, CountryProfiles, nations]
  nouns: [country/countries, nation/nations, state/states]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [Country, country_name, NATION, commonName]
      called: [name]
      values: [Peru, New Zealand, Chad, South Africa, South Korea, Trinidad and Tobago, Mongolia, Costa Rica, Papua New Guinea, Guinea-Bissau, Nepal, The Gambia, Iceland, Sri Lanka, Uruguay, San Marino, Laos]
    continent:
      kind: category
      headers: [continent, Region, world_region]
      called: [continent, region, part of the world]
      values: [Africa=african, Asia=asian, Europe=european, South America=south american=latin america, North America=north american, Oceania=oceanian=pacific=australasia]
      ask: ["[where] in the world is {it}", "[whereabouts] is {it}"]
      before: ["{v}"]
      after: ["(in|across) {v}", "outside {v:ne}"]
      check: ["is {it} (in|part of) {v}"]
      list: ["which [parts of the world] are covered"]
      reply: in
    capital:
      kind: detail
      headers: [capital, Capital City, cap]
      called: [capital, capital city]
      values: $cities
      ask: ["what's the [seat of government] of {it}", "which [city] is {it} governed from"]
    pop:
      kind: number
      headers: [population, "Pop. (millions)", pop_est, POP2020]
      called: [population, inhabitants]
      range: [0.1, 220]
      decimals: 1
      amounts: ["{} million", "{} million people", "{}m inhabitants"]
      ask: ["how many [people live] in {it}", "how [populous] is {it}"]
      after: ["(with|home to) {cmp}"]
      check: ["do {cmp} live in {it}"]
      high: [populous/more populous/most populous]
      least: ["has the [fewest people]"]
      most: ["has the [most people]", "has [more residents]"]
    area:
      kind: number
      headers: [area_km2, "Area (sq km)", landArea, SurfaceArea]
      called: [area, size, land area]
      range: [60, 990000]
      amounts: ["{} square km", "{} km2"]
      ask: ["how [big] is {it}", "how much [ground] does {it} cover"]
      after: ["covering {cmp}", "larger than {v:gt}"]
      check: ["is {it} smaller than {v:lt}"]
      low: [small/smaller/smallest, tiny/tinier/tiniest]
      high: [big/bigger/biggest, large/larger/largest]
      most: ["[covers the most land]"]
    gdp:
      kind: number
      headers: [gdpPercap, "GDP per capita ($)", gdp_pc]
      called: [gdp per capita, income per head]
      range: [500, 88000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars a head"]
      ask: ["how [(rich|well off)] is {it}"]
      after: ["where people earn {cmp}", "richer than {v:gt}"]
      check: ["is {it} poorer than {v:lt}"]
      low: [poor/poorer/poorest]
      high: [rich/richer/richest, wealthy/wealthier/wealthiest]
    life:
      kind: number
      headers: [lifeExp, Life Expectancy, life_exp_yrs]
      called: [life expectancy, lifespan]
      range: [52, 85]
      decimals: 1
      amounts: ["{} years"]
      ask: ["how [long do people live] in {it}"]
      after: ["where people live (to|) {cmp}"]
      check: ["do people in {it} live past {v:gt}"]
      least: ["has people [dying youngest]"]
      most: ["has people [living longest]"]
    tongue:
      kind: category
      headers: [official_language, Language, mainLang]
      called: [language, official language]
      values: $languages
      ask: ["what do they [speak] in {it}"]
      before: ["{v} speaking"]
      after: ["where they speak {v}", "where i can get by in {v}"]
      check: ["do they speak {v} in {it}"]
      list: ["what gets [spoken]"]
      reply: label
    landlocked:
      kind: flag
      headers: [landlocked, Is Landlocked, no_coast]
      called: [landlocked]
      before: ["[landlocked]", "[inland]"]
      after: ["[cut off from the sea]"]
      without: ["[by the sea]", "that aren't [landlocked]"]
      check: ["is {it} [landlocked]", "is {it} [cut off from the ocean]"]
    code:
      kind: detail
      headers: [iso3, ISO Code, cca3]
      called: [iso code, country code, code]
      values: "@@@"
      ask: ["what are the [three letters] for {it}", "how is {it} [abbreviated]"]
  says:
    - "find: homework says name some places in {continent} [with no coast=yes landlocked]"
    - "find: i only speak {tongue}, where could i move"
    - "find: {continent} pop over {pop:gt}"
    - "find: which country is having more of {pop:gt} but less of {area:lt}"
    - "best: where in {continent} do folk [live longest=high life]"
    - "best: settle a bet, is {name} [bigger=high area] than {name}"
    - "best: [capital=ask capital] of the [poorest=low gdp] one"
    - "ask: pub quiz! [capital=ask capital] of {name}"
    - "ask: [how many people=ask pop] in {name} and what do they [speak=ask tongue]"
    - "check: i always thought {name} was in {continent}"
    - "count: in how many do they speak {tongue}"
    - "sum: how many [people=ask pop] live in {continent} all told"
    - "values: what do they [speak=ask tongue] around {continent}"
    - "find: countries in {continent}"
    - "find: my son's 9 and has a project on {continent}"
    - "find: anywhere outside {continent:ne}"
    - "find: places [with a seaside=no landlocked]"
    - "find: between {pop:ge} and {pop:le}"
    - "find: where's {tongue} used"
    - "find: {continent} or {continent}, richer than {gdp:gt}"
    - "find: which [have no way to the ocean=yes landlocked]"
    - "find: i never learned {tongue:ne} so not there"
    - "find: i don't mind {continent}"
    - "find: {continent}, {tongue}, [coastal=no landlocked], under {pop:lt}"
    - "find: no bigger than {area:le}"
    - "find: in which lands peoples live more than {life:gt}"
    - "find: {tongue} {continent}"
    - "find: retiring soon, somewhere speaking {tongue} with [beaches=no landlocked]"
    - "find: income from {gdp:ge} to {gdp:le}"
    - "find: skip {continent:ne} but keep it {tongue}"
    - "find: is there a nation above {area:gt} with under {pop:lt}"
    - "find: life expectancy below {life:lt}"
    - "find: {tongue} or {tongue} speaking"
    - "find: [hemmed in by land=yes landlocked] and poorer than {gdp:lt}"
    - "find: crossword clue, it's in {continent} and over {area:gt}"
    - "then find: only those [on the coast=no landlocked]"
    - "then find: any [language=drop tongue]"
    - "then find: add {continent:also}"
    - "then find: with more than {pop:gt}"
    - "then find: needn't be in {continent:drop}"
    - "then find: leave out {continent:ne}"
    - "then find: where they talk {tongue}"
    - "then replace: {continent} instead"
    - "then replace: {tongue}, not {tongue:drop}"
    - "then replace: no, i meant {continent}"
    - "best: [best off=high gdp] country in {continent}"
    - "best: which has [fewer souls=low pop], {name} or {name}"
    - "best: where do people [die soonest=low life]"
    - "best: what [takes up most of the map=high area] in {continent}"
    - "best: is {name} [harder up=low gdp] than {name}"
    - "best: [teeniest=low area] {tongue} speaking state"
    - "best: would i [reach a greater age=high life] in {name} or {name}"
    - "best: [most peopled=high pop] [inland=yes landlocked] nation"
    - "then best: which is [most prosperous=high gdp]"
    - "then best: the [vastest=high area]"
    - "then best: which has [fewest inhabitants=low pop]"
    - "ask: where does {name}'s [government sit=ask capital]"
    - "ask: how [large=ask area] is {name}"
    - "ask: what do people [earn=ask gdp] in {name}"
    - "ask: what [age do they reach=ask life] in {name}"
    - "ask: {name} [iso=ask code]"
    - "ask: what should i [learn to speak=ask tongue] for {name}"
    - "ask: which [continent=ask continent] has {name}"
    - "ask: {name} [headcount=ask pop]"
    - "then ask: and its [capital=ask capital]"
    - "then ask: how many [live=ask pop] there"
    - "then ask: what's [spoken=ask tongue] in {nth}"
    - "then ask: how [wealthy=ask gdp] is it"
    - "then ask: [lifespan=ask life] there?"
    - "then ask: how much [territory=ask area] has {nth}"
    - "then ask: what's its [abbreviation=ask code]"
    - "check: does {name} [touch the sea=no landlocked]"
    - "check: will {tongue} get me by in {name}"
    - "check: is {name} above {pop:gt}"
    - "check: {name} is in {continent}, isn't it"
    - "then check: has it got a [coastline=no landlocked]"
    - "then check: is {nth} in {continent}"
    - "count: how many nations make up {continent}"
    - "count: how many are [shut off from the sea=yes landlocked]"
    - "then count: how many of them use {tongue}"
    - "average: average [lifespan=ask life] across {continent}"
    - "sum: total [land=ask area] where they speak {tongue}"
    - "describe: facts about {name}"
- names: [cities, world_cities, urban_index, CityStats]
  nouns: [city/cities, town/towns, place/places]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [city, City Name, city_ascii, municipality]
      called: [name]
      values: [Port Elizabeth, Oslo, La Paz, Kuala Lumpur, St. Louis, Rio de Janeiro, Hue, Port Moresby, Aix-en-Provence, San Jose, San Sebastian, Accra, The Hague, Salt Lake City, Tbilisi, Cork]
    country:
      kind: category
      headers: [country, Nation, cntry]
      called: [country]
      values: $countries
      ask: ["[where] is {it}", "which [nation] does {it} belong to"]
      before: ["{v}"]
      after: ["in {v}", "anywhere but {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["which [nations] appear"]
      reply: in
    pop:
      kind: number
      headers: [population, Residents, pop_total, metroPop]
      called: [population, residents]
      range: [40000, 9000000]
      amounts: ["{} people", "{} residents"]
      ask: ["how many [people] call {it} home", "how [big] is {it}"]
      after: ["(of|with) {cmp}", "bigger than {v:gt}"]
      check: ["has {it} got {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
      most: ["has the [most inhabitants]"]
    density:
      kind: number
      headers: [density, People per km2, popDens]
      called: [density, population density]
      range: [200, 28000]
      amounts: ["{} per square km", "{} per km2"]
      ask: ["how [(crowded|packed)] is {it}"]
      after: ["denser than {v:gt}", "less crowded than {v:lt}"]
      low: [spread out/more spread out/most spread out]
      high: [crowded/more crowded/most crowded, dense/denser/densest]
    alt:
      kind: number
      headers: [elevation, "Altitude (m)", elev_m, masl]
      called: [altitude, elevation]
      range: [1, 3700]
      cells: ["{}", "{} m"]
      amounts: ["{} metres", "{}m"]
      ask: ["how [high up] is {it}", "how far [above sea level] is {it}"]
      after: ["(sitting|lying) {cmp} above sea level", "higher up than {v:gt}"]
      check: ["does {it} sit above {v:gt}"]
      low: [low lying/lower/lowest]
      high: [high/higher/highest]
    temp:
      kind: number
      headers: [avg_temp, "Mean Temp (°C)", tavg]
      called: [temperature, average temperature]
      range: [2, 30]
      decimals: 1
      amounts: ["{} degrees", "{}°C"]
      ask: ["how [(warm|hot|cold)] does {it} get"]
      after: ["warmer than {v:gt}", "where it stays {cmp}"]
      check: ["is {it} colder than {v:lt}"]
      low: [cold/colder/coldest, chilly/chillier/chilliest]
      high: [warm/warmer/warmest, hot/hotter/hottest]
    rain:
      kind: number
      headers: [rainfall_mm, Annual Precip., precipMm]
      called: [rainfall, precipitation]
      range: [20, 3200]
      amounts: ["{} mm", "{} millimetres"]
      ask: ["how [wet] is {it}", "how much does it [rain] in {it}"]
      after: ["getting {cmp} of rain", "drier than {v:lt}"]
      low: [dry/drier/driest]
      high: [wet/wetter/wettest, rainy/rainier/rainiest]
      most: ["[gets the most rain]"]
    climate:
      kind: category
      headers: [climate, Climate Zone, koppen_group]
      called: [climate, climate zone]
      values: [Tropical=tropics=equatorial, Arid=desert, Mediterranean=med, Oceanic=maritime, Continental, Subarctic=sub-arctic=boreal]
      ask: ["what's the [weather] like in {it}"]
      before: ["{v}"]
      after: ["with (a|) {v} (weather|climate)"]
      check: ["is {it} {v}"]
      list: ["what sorts of [weather] are there"]
      reply: adjective
    metro:
      kind: flag
      headers: [has_metro, Subway, metroSystem]
      called: [metro, subway, underground]
      after: ["with (a|an) [(subway|underground)]", "where i can [take the tube]"]
      without: ["without a [metro]"]
      check: ["can i get round {it} by [subway]", "has {it} got an [underground]"]
  says:
    - "find: sick of the drizzle, want somewhere with under {rain:lt} a year"
    - "find: i get altitude sickness so nothing above {alt:le}"
    - "find: don't drive, need a town in {country} with a [subway=yes metro]"
    - "find: {climate} cities {pop:gt} plus"
    - "best: where in {country} would i [freeze most=low temp]"
    - "best: does it [rain more=high rain] in {name} or {name}"
    - "ask: will i need an [umbrella=ask rain] in {name}, what's the figure"
    - "ask: {name} is in which [land=ask country]"
    - "check: {name} has over {pop:gt}, true or false"
    - "count: how many {climate} towns in {country}"
    - "average: how [warm=ask temp] are the {climate} ones on the whole"
    - "values: [where=ask country] do you get {climate} cities"
    - "find: towns in {country}"
    - "find: we've 2 kids and want somewhere {climate}"
    - "find: not {country:ne}, been there"
    - "find: where i can [commute underground=yes metro]"
    - "find: {temp:ge} to {temp:le} on average"
    - "find: my arthritis hates damp, below {rain:lt}"
    - "find: {climate} or {climate} with over {pop:gt}"
    - "find: can't cope with {climate:ne} weather"
    - "find: i don't mind {country}"
    - "find: {country}, {climate}, [metro=yes metro], under {pop:lt}"
    - "find: training camp, higher than {alt:gt}"
    - "find: no denser than {density:le}"
    - "find: which city have [train under ground=yes metro] in {country}"
    - "find: {country} {climate}"
    - "find: places that [never built a subway=no metro]"
    - "find: from {pop:ge} to {pop:le}"
    - "find: {climate:ne} is out but it should be warmer than {temp:gt}"
    - "find: is there a city above {alt:gt} in {country}"
    - "find: no colder than {temp:ge}"
    - "find: can't live without a [tube=yes metro]"
    - "find: {country} or {country}, drier than {rain:lt}"
    - "find: remote worker seeking a town of no more than {pop:le}"
    - "then find: with [rapid transit=yes metro]"
    - "then find: forget the [rain=drop rain]"
    - "then find: {country:also} too"
    - "then find: under {alt:lt} only"
    - "then find: needn't be {climate:drop}"
    - "then find: nothing in {country:ne}"
    - "then find: and cooler than {temp:lt}"
    - "then replace: try {country}"
    - "then replace: {climate} instead of {climate:drop}"
    - "then replace: actually {climate}"
    - "best: where would i get [most soaked=high rain]"
    - "best: [most elbow room=low density] in {country}"
    - "best: which is [nearer sea level=low alt], {name} or {name}"
    - "best: [most sweltering=high temp] city"
    - "best: is {name} [more cramped=high density] than {name}"
    - "best: [most parched=low rain] {climate} town"
    - "best: where's the [air thinnest=high alt]"
    - "best: which is [nippier=low temp], {name} or {name}"
    - "then best: the [balmiest=high temp]"
    - "then best: which has [fewest residents=low pop]"
    - "then best: where does it [pour least=low rain]"
    - "ask: how many [live=ask pop] in {name}"
    - "ask: how [tightly packed=ask density] is {name}"
    - "ask: {name} [elevation=ask alt]"
    - "ask: packing tonight, how [warm=ask temp] is {name}"
    - "ask: how [soggy=ask rain] does {name} get"
    - "ask: what [climate=ask climate] has {name}"
    - "ask: what [country=ask country] would {name} be in"
    - "ask: [temp=ask temp] and [rainfall=ask rain] for {name}"
    - "then ask: how [high=ask alt] does it sit"
    - "then ask: how [chilly=ask temp] is {nth}"
    - "then ask: how much [falls=ask rain] there a year"
    - "then ask: [population=ask pop]?"
    - "then ask: [where's=ask country] that"
    - "then ask: how [congested=ask density] is {nth}"
    - "then ask: what [kind of weather=ask climate] do they get"
    - "check: does {name} run a [subway=yes metro]"
    - "check: is {name} in {country} or not"
    - "check: is {name} warmer than {temp:gt}"
    - "check: would you class {name} as {climate}"
    - "then check: is there a [metro=yes metro] there"
    - "then check: is {nth} over {pop:gt}"
    - "count: how many cities top {pop:gt}"
    - "count: how many in {country} have an [underground=yes metro]"
    - "then count: how many are {climate}"
    - "average: mean [rainfall=ask rain] in {country}"
    - "sum: combined [population=ask pop] of {country}'s cities"
    - "describe: what's {name} like"
- names: [rivers, major_rivers, Watercourses]
  nouns: [river/rivers, waterway/waterways, stream/streams]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [river, River Name, watercourse, hydronym]
      called: [name]
      values: [Danube, Blue Nile, White Nile, Rio Grande, Po, Mekong, St. Lawrence, Amu Darya, Yellow River, Orange, Zambezi, Murray, Rio Negro, Great Ouse, Snake, Loire]
    length:
      kind: number
      headers: [length_km, "Length (km)", len, totalLength]
      called: [length]
      range: [90, 6600]
      cells: ["{}", "{} km"]
      amounts: ["{} km", "{} kilometres"]
      ask: ["how [long] is {it}", "how [far does] {it} run"]
      after: ["(running|stretching) {cmp}", "longer than {v:gt}"]
      check: ["does {it} run for {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
      most: ["[runs furthest]"]
    mouth:
      kind: category
      headers: [outflow, Mouth, drains_to, emptiesInto]
      called: [mouth, outflow]
      values: [Atlantic=atlantic ocean, Pacific=pacific ocean, Mediterranean=med, Black Sea, Indian Ocean, North Sea, Arctic=arctic ocean]
      ask: ["where does {it} [end up]", "what does {it} [(flow|empty) into]"]
      after: ["(flowing|draining|that empty) into the {v}", "that don't reach the {v:ne}"]
      check: ["does {it} (reach|feed) the {v}"]
      list: ["which [seas] do they run into"]
      reply: label
    source:
      kind: category
      headers: [source_country, Rises In, headwaters]
      called: [source, source country]
      values: $countries
      ask: ["where does {it} [(start|rise|begin)]"]
      after: ["(rising|that start) in {v}"]
      check: ["does {it} begin in {v}"]
      list: ["where do they [start]"]
      reply: from
    flow:
      kind: number
      headers: [discharge, "Avg Flow (m3/s)", q_mean]
      called: [discharge, flow]
      range: [10, 42000]
      amounts: ["{} cubic metres a second", "{} cumecs"]
      ask: ["how much [water] does {it} carry"]
      after: ["carrying {cmp}"]
      check: ["does {it} carry {cmp}"]
      high: [mighty/mightier/mightiest]
      least: ["[carries the least water]"]
      most: ["[moves the most water]"]
    basin:
      kind: number
      headers: [basin_area, "Catchment (km²)", drainageArea]
      called: [basin, catchment, drainage area]
      range: [3000, 950000]
      amounts: ["{} square km"]
      ask: ["how much [land] does {it} drain"]
      after: ["draining {cmp}"]
      most: ["[drains the most land]"]
    depth:
      kind: number
      headers: [max_depth_m, Depth, maxDepth]
      called: [depth]
      range: [3, 120]
      amounts: ["{} metres", "{} m deep"]
      ask: ["how [deep] does {it} get"]
      after: ["deeper than {v:gt}", "no deeper than {v:le}"]
      check: ["is {it} deeper than {v:gt}"]
      low: [shallow/shallower/shallowest]
      high: [deep/deeper/deepest]
    dams:
      kind: number
      headers: [dams, No. Dams, dam_count]
      called: [dams, barrages]
      range: [0, 60]
      amounts: ["{} dams"]
      ask: ["how many times is {it} [dammed]"]
      after: ["with {cmp}"]
      high: [dammed/more dammed/most dammed]
      reply: count
    freezes:
      kind: flag
      headers: [freezes, Winter Ice, iceCover]
      called: [winter ice, ice cover]
      after: ["that [ice over]", "that [freeze] in winter"]
      without: ["that never [freeze]", "that stay [ice free]"]
      check: ["does {it} [freeze over]", "does {it} get [icy] in january"]
  says:
    - "find: what starts in {source} and ends in the {mouth}"
    - "find: want to walk one source to sea, {length:le} is my limit"
    - "find: {mouth} rivers [no ice=no freezes]"
    - "find: give me river more long than {length:gt}"
    - "best: of those feeding the {mouth} which [goes furthest=high length]"
    - "best: is there [more water=high flow] in {name} or {name}"
    - "ask: if i dropped a bottle in {name} where'd it [come out=ask mouth]"
    - "ask: {name}: [how long=ask length], [how deep=ask depth]"
    - "check: my teacher claims {name} rises in {source}"
    - "count: how many spill into the {mouth}"
    - "sum: combined [water=ask flow] going into the {mouth}"
    - "values: where do rivers from {source} [finish up=ask mouth]"
    - "find: rivers that spring up in {source}"
    - "find: geography test on the 14th, what feeds the {mouth}"
    - "find: none that end in the {mouth:ne}"
    - "find: ones you can [skate on=yes freezes]"
    - "find: {length:ge} to {length:le} long"
    - "find: we canoe, so no more than {dams:le}"
    - "find: into the {mouth} or the {mouth}"
    - "find: [open water all year=no freezes] and deeper than {depth:gt}"
    - "find: born anywhere but {source:ne}"
    - "find: from {source}, to the {mouth}, over {length:gt}, under {dams:lt}"
    - "find: carrying upwards of {flow:ge}"
    - "find: which river is begin in {source}"
    - "find: {source} rivers"
    - "find: catchment above {basin:gt}"
    - "find: i don't mind ones from {source}"
    - "find: our barge needs {depth:ge} at least"
    - "find: skip the {mouth:ne} but longer than {length:gt}"
    - "find: is there one from {source} that [turns solid in winter=yes freezes]"
    - "find: flow between {flow:ge} and {flow:le}"
    - "find: what pours out at the {mouth}"
    - "find: shallower than {depth:lt} and free of [ice=no freezes]"
    - "find: headwaters in {source} or {source}"
    - "then find: just those that [get iced up=yes freezes]"
    - "then find: ignore [length=drop length]"
    - "then find: the {mouth:also} as well"
    - "then find: starting in {source}"
    - "then find: needn't reach the {mouth:drop}"
    - "then find: fewer than {dams:lt}"
    - "then find: not out of {source:ne}"
    - "then replace: the {mouth} instead"
    - "then replace: from {source}, not {source:drop}"
    - "then replace: make it {source}"
    - "best: which is [most of a trickle=low flow]"
    - "best: [lengthiest=high length] out of {source}"
    - "best: which [goes down further=high depth], {name} or {name}"
    - "best: [least tamed by dams=low dams]"
    - "best: [widest catchment=high basin] on the {mouth}"
    - "best: is {name} [more powerful=high flow] than {name}"
    - "best: [easiest to wade=low depth]"
    - "best: which [reaches the sea in fewer km=low length], {name} or {name}"
    - "then best: the [most voluminous=high flow]"
    - "then best: which is [blocked most often=high dams]"
    - "then best: [shortest=low length] of those"
    - "ask: where does {name} [spring from=ask source]"
    - "ask: where does {name} [meet the sea=ask mouth]"
    - "ask: how [far=ask length] does {name} wind"
    - "ask: how far down is the [bottom=ask depth] of {name}"
    - "ask: {name} [discharge=ask flow]"
    - "ask: how many [barrages=ask dams] on {name}"
    - "ask: how big's the [watershed=ask basin] of {name}"
    - "ask: where does {name} [originate=ask source] and where does it [terminate=ask mouth]"
    - "then ask: where does it [come from=ask source]"
    - "then ask: and where does it [go=ask mouth]"
    - "then ask: how [long=ask length] is {nth}"
    - "then ask: [depth=ask depth]?"
    - "then ask: how much [flows=ask flow] down it"
    - "then ask: what area does {nth} [drain=ask basin]"
    - "then ask: any [dams=ask dams], how many"
    - "check: does {name} [ice up=yes freezes]"
    - "check: does {name} finish in the {mouth}"
    - "check: is {name} past {length:gt}"
    - "check: {name} starts in {source} right"
    - "then check: does it [stay unfrozen=no freezes]"
    - "then check: does {nth} run to the {mouth}"
    - "count: how many rise in {source}"
    - "count: how many exceed {length:gt}"
    - "then count: how many of those [freeze=yes freezes]"
    - "average: average [length=ask length] of rivers from {source}"
    - "sum: all the [dams=ask dams] on {mouth} rivers added up"
    - "describe: teach me about {name}"
- names: [mountains, peaks, summit_list, HighPoints]
  nouns: [mountain/mountains, peak/peaks, summit/summits]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [peak, Mountain, peak_name, summitName]
      called: [name]
      values: [K2, Mont Blanc, Ben Nevis, Matterhorn, Annapurna II, Annapurna South, Cerro Torre, Mount Cook, Denali, Gran Paradiso, Peak 29, Eiger, Ben Macdui, Broad Peak, Pic du Midi, Ama Dablam]
    height:
      kind: number
      headers: [height_m, "Elevation (m)", elev, metres]
      called: [height, elevation, altitude]
      range: [900, 8800]
      cells: ["{}", "{} m"]
      amounts: ["{} metres", "{}m"]
      ask: ["how [(high|tall)] is {it}", "how far [up] does {it} go"]
      after: ["(rising|standing) {cmp}", "that top {v:gt}", "lower than {v:lt}"]
      check: ["does {it} top {v:gt}"]
      low: [low/lower/lowest]
      high: [high/higher/highest, tall/taller/tallest]
    chain:
      kind: category
      headers: [range, Mountain Range, massif, parent_range]
      called: [range, mountain range, chain]
      values: [Himalayas=himalaya=himalayan, Alps=alpine, Andes=andean, Rockies=rocky mountains, Pyrenees=pyrenean, Karakoram, Highlands=scottish highlands]
      ask: ["what [chain] is {it} part of", "[where] is {it}"]
      before: ["{v}"]
      after: ["in the {v}", "outside the {v:ne}"]
      check: ["is {it} in the {v}"]
      list: ["which [chains] are listed"]
      reply: in the
    grade:
      kind: category
      headers: [difficulty, Grade, route_grade]
      called: [difficulty, grade]
      values: [Walk-up=easy=hike=non technical, Scramble=scrambling=hands on, Glacier=snow plod=glaciated, Technical=hard=roped, Extreme=brutal=expert only]
      ask: ["how [(hard|tough)] is {it} to climb"]
      before: ["{v}"]
      after: ["graded {v}", "that aren't {v:ne}"]
      check: ["is {it} (a|) {v}"]
      reply: adjective
    ascent:
      kind: number
      headers: [first_ascent, FA Year, firstClimbed]
      called: [first ascent, year first climbed]
      range: [1760, 2005]
      ask: ["when was {it} [first (climbed|conquered)]"]
      after: ["first climbed in {v}", "conquered before {v:lt}", "unclimbed until after {v:gt}"]
      check: ["had {it} been climbed by {v:le}"]
      least: ["was [climbed first]"]
      most: ["[held out longest]", "was [conquered last]"]
    climber:
      kind: category
      headers: [first_climber, FA By, expeditionLeader]
      called: [first climber, expedition leader]
      values: $people
      ask: ["who [got to the top] of {it} first", "who [conquered] {it}"]
      after: ["(first climbed|bagged) by {v}"]
      check: ["was {v} first up {it}"]
      reply: by
    deaths:
      kind: number
      headers: [fatalities, Deaths, death_toll]
      called: [deaths, fatalities, death toll]
      range: [0, 320]
      amounts: ["{} deaths", "{} lives"]
      ask: ["how many have [died] on {it}", "how [deadly] is {it}"]
      after: ["that have claimed {cmp}"]
      low: [safe/safer/safest]
      high: [deadly/deadlier/deadliest, dangerous/more dangerous/most dangerous]
      most: ["has [killed the most people]"]
      reply: count
    days:
      kind: number
      headers: [days_needed, Trip Days, ascentDays]
      called: [days needed, trip length]
      range: [1, 60]
      amounts: ["{} days"]
      ask: ["how [long does it take] to get up {it}"]
      after: ["doable in {v:le}", "that take {cmp}"]
      check: ["can {it} be done in {v:le}"]
      low: [quick/quicker/quickest]
      most: ["[takes the longest]"]
    permit:
      kind: flag
      headers: [permit_required, Permit, needsPermit]
      called: [permit]
      after: ["that need a [permit]", "you need [permission] for"]
      without: ["with no [paperwork]", "that don't need a [permit]"]
      check: ["do i need [permission] to climb {it}"]
  says:
    - "find: i've got {days:le} off and fancy the {chain}"
    - "find: beginner here, {grade} only and [no red tape=no permit]"
    - "find: {chain} over {height:gt}"
    - "find: which did {climber} get up before anyone else"
    - "best: what's the [highest=high height] thing in the {chain} that's a {grade}"
    - "best: am i [likelier to die=high deaths] on {name} or {name}"
    - "ask: [who=ask climber] first stood on {name} and in what [year=ask ascent]"
    - "ask: {name} how much [tall=ask height]"
    - "check: can i just turn up at {name} or is there a [permit=yes permit]"
    - "count: how many above {height:gt} are there to bag"
    - "sum: how many [lives=ask deaths] have the {chain} taken"
    - "values: which [ranges=ask chain] go over {height:gt}"
    - "find: peaks in the {chain}"
    - "find: want to do one before i'm 40, {grade} ideally"
    - "find: nothing {grade:ne}, i've no head for it"
    - "find: ones i can [just rock up and climb=no permit]"
    - "find: {height:ge} to {height:le}"
    - "find: only have {days:le} leave"
    - "find: {chain} or {chain}, {grade}"
    - "find: the {chain:ne} are out, flights cost too much"
    - "find: i don't mind {grade}"
    - "find: {chain}, {grade}, below {height:lt}, no [permit=no permit]"
    - "find: my wife worries so fewer than {deaths:lt}"
    - "find: first summited before {ascent:lt}"
    - "find: which mountain need [official paper=yes permit]"
    - "find: {chain} {grade}"
    - "find: firsts by {climber}"
    - "find: first topped between {ascent:ge} and {ascent:le}"
    - "find: skip the {chain:ne} but over {height:gt}"
    - "find: is there a {grade} above {height:gt}"
    - "find: where [authorities must sign off=yes permit]"
    - "find: no more than {days:le} and no more than {deaths:le}"
    - "find: not {climber:ne}'s"
    - "find: big expeditions of {days:ge} or longer"
    - "then find: [permit free=no permit] ones"
    - "then find: any [range=drop chain] really"
    - "then find: {grade:also} is within me too"
    - "then find: under {height:lt}"
    - "then find: needn't be the {chain:drop}"
    - "then find: rule out {grade:ne}"
    - "then find: doable inside {days:le}"
    - "then replace: the {chain} instead"
    - "then replace: {grade} rather than {grade:drop}"
    - "then replace: i meant {climber}"
    - "best: [loftiest=high height] in the {chain}"
    - "best: which is [least lethal=low deaths]"
    - "best: which [fell to climbers sooner=low ascent], {name} or {name}"
    - "best: [fastest to bag=low days] {grade}"
    - "best: is {name} [more of a killer=high deaths] than {name}"
    - "best: [last to be summited=high ascent] in the {chain}"
    - "best: the [most modest height=low height]"
    - "best: which is the [longer trip=high days], {name} or {name}"
    - "then best: the [safest=low deaths] of them"
    - "then best: which [stands tallest=high height]"
    - "then best: which needs [least time off=low days]"
    - "ask: what's the [altitude=ask height] of {name}"
    - "ask: when did someone [first summit=ask ascent] {name}"
    - "ask: [who=ask climber] was first on {name}"
    - "ask: how many [days=ask days] should i allow for {name}"
    - "ask: how [difficult=ask grade] is {name}"
    - "ask: how many [never came back=ask deaths] from {name}"
    - "ask: {name} [range=ask chain]"
    - "ask: [height=ask height] and [grade=ask grade] of {name}"
    - "then ask: how [high=ask height] is that"
    - "then ask: [who=ask climber] did it first"
    - "then ask: and [when=ask ascent] was that"
    - "then ask: how [tricky=ask grade] is {nth}"
    - "then ask: [death toll=ask deaths]?"
    - "then ask: how long would i [be away=ask days]"
    - "then ask: which [massif=ask chain] is {nth} in"
    - "check: does {name} need a [licence=yes permit]"
    - "check: is {name} just a {grade}"
    - "check: is {name} above {height:gt}"
    - "check: does {name} belong to the {chain}"
    - "then check: is there [paperwork=yes permit] for it"
    - "then check: did {climber} do {nth} first"
    - "count: how many summits in the {chain}"
    - "count: how many are {grade}"
    - "then count: how many need [permits=yes permit]"
    - "average: average [elevation=ask height] in the {chain}"
    - "sum: total [days=ask days] to do all the {chain}"
    - "describe: give me the beta on {name}"
- names: [bridges, notable_bridges, Crossings, bridge_inventory]
  nouns: [bridge/bridges, crossing/crossings, structure/structures]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [bridge, Structure Name, bridge_name]
      called: [name]
      values: [Kingsferry Bridge, Old Toll Bridge, Ponte Alto, "25th of May Bridge", Skyway, Narrows Crossing, Second Narrows Crossing, "Devil's Leap", Pont des Anges, Route 9 Viaduct, Millrace, The Iron Ribbon, Friendship Bridge II, Halfpenny Footbridge, Queen Anne Viaduct]
    design:
      kind: category
      headers: [type, Design, structure_type, bridgeType]
      called: [design, type, construction]
      values: [Suspension=hanging=suspended, Arch=arched, Cable-stayed=stayed, Truss=lattice, Cantilever=cantilevered, Bascule=drawbridge=lifting]
      ask: ["what [sort of bridge] is {it}", "what [holds up] {it}"]
      before: ["{v}"]
      after: ["of the {v} kind", "that aren't {v:ne}"]
      check: ["is {it} a {v} (one|)"]
      list: ["what [sorts] are there"]
      reply: adjective
    material:
      kind: category
      headers: [material, Main Material, matl]
      called: [material]
      values: [Steel=metal, Concrete=cement, Stone=masonry, Timber=wood=wooden, Wrought Iron=iron, Brick=bricks]
      ask: ["what's {it} [(made|built) of]"]
      before: ["{v}"]
      after: ["(made of|built from|in) {v}"]
      check: ["is {it} made of {v}"]
      list: ["what are they [built from]"]
      reply: made of
    span:
      kind: number
      headers: [main_span, "Span (m)", maxSpanLen]
      called: [span, main span, length]
      range: [20, 2000]
      cells: ["{}", "{} m"]
      amounts: ["{} metres", "{} m"]
      ask: ["how [long] is {it}", "how far does {it} [stretch]"]
      after: ["spanning {cmp}", "longer than {v:gt}"]
      check: ["does {it} span {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
    clearance:
      kind: number
      headers: [clearance, "Clearance Below (m)", vert_clr]
      called: [clearance, headroom]
      range: [3, 80]
      amounts: ["{} metres"]
      ask: ["how much [room is there under] {it}"]
      after: ["with {cmp} underneath", "a {v:ge} mast can pass under"]
      low: [low/lower/lowest]
      high: [high/higher/highest]
    traffic:
      kind: number
      headers: [AADT, Daily Traffic, vehicles_per_day]
      called: [traffic, daily traffic]
      range: [200, 190000]
      amounts: ["{} cars a day", "{} vehicles"]
      ask: ["how [busy] is {it}", "how many [cars] cross {it}"]
      after: ["carrying {cmp}"]
      low: [quiet/quieter/quietest]
      high: [busy/busier/busiest]
      most: ["[gets the most use]"]
    opened:
      kind: date
      headers: [opened, Date Opened, inaugurated]
      called: [opening date]
      ask: ["when was {it} [(finished|opened)]", "how long has {it} [been standing]"]
      after: ["(opened|completed) {cmp}"]
      check: ["was {it} finished {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest]
    engineer:
      kind: category
      headers: [engineer, Designer, chief_eng]
      called: [engineer, designer]
      values: $people
      ask: ["who [(built|designed)] {it}"]
      after: ["(by|designed by) {v}"]
      check: ["did {v} design {it}"]
      reply: by
    toll:
      kind: flag
      headers: [toll, Tolled, isToll]
      called: [toll]
      before: ["[toll]"]
      after: ["you [pay to cross]"]
      without: ["that are [free to cross]", "without a [toll]"]
      check: ["do i have to [pay] to cross {it}"]
    walk:
      kind: flag
      headers: [pedestrian_access, Footway, walkable]
      called: [footway, pedestrian access]
      after: ["you can [walk across]", "open to people [on foot]"]
      without: ["closed to [pedestrians]"]
      check: ["can i [walk over] {it}", "is there a [pavement] on {it}"]
  says:
    - "find: i photograph {material} bridges, ideally ones i can [stroll over=yes walk]"
    - "find: {design}, [no charge=no toll]"
    - "find: what else did {engineer} put up"
    - "find: my load needs {clearance:ge} to get underneath"
    - "best: which {design} one [reaches furthest=high span]"
    - "best: is {name} [quieter=low traffic] than {name}"
    - "ask: who do we have to [thank for=ask engineer] {name}"
    - "ask: {name} is [made from=ask material] what"
    - "check: will they [charge me=yes toll] on {name}"
    - "count: how many {material} ones predate {opened:lt}"
    - "average: how [busy=ask traffic] is a typical {design} bridge"
    - "values: what did {engineer} like to [build with=ask material]"
    - "find: {design} bridges"
    - "find: grandad was a welder for 40 years, show me {material} ones"
    - "find: anything but {material:ne}"
    - "find: ones that [cost nothing to drive over=no toll]"
    - "find: where i can [cross on foot=yes walk]"
    - "find: spans from {span:ge} to {span:le}"
    - "find: {design} or {design} by {engineer}"
    - "find: my mast needs more than {clearance:gt}"
    - "find: i don't mind {material}"
    - "find: {material} {design}, [walkable=yes walk], built before {opened:lt}"
    - "find: where [walkers aren't allowed=no walk]"
    - "find: not {design:ne}, but made of {material}"
    - "find: which bridge must [give money for pass=yes toll]"
    - "find: {engineer} {design}"
    - "find: fewer than {traffic:lt}"
    - "find: finished between {opened:ge} and {opened:le}"
    - "find: free of [tolls=no toll] and with a [footpath=yes walk]"
    - "find: is there a {design} longer than {span:gt}"
    - "find: {engineer}'s work"
    - "find: no more than {traffic:le}, i want to sketch in peace"
    - "find: leave {engineer:ne} aside"
    - "find: [cars only=no walk] crossings above {traffic:gt}"
    - "then find: ones i can [jog across=yes walk]"
    - "then find: any [material=drop material]"
    - "then find: {design:also} too"
    - "then find: without [toll booths=no toll]"
    - "then find: needn't be {design:drop}"
    - "then find: opened after {opened:gt}"
    - "then find: no {material:ne}"
    - "then replace: {material} instead"
    - "then replace: {design}, not {design:drop}"
    - "then replace: by {engineer} actually"
    - "best: [most clogged=high traffic] crossing"
    - "best: which has [stood longer=low opened], {name} or {name}"
    - "best: [tightest squeeze underneath=low clearance]"
    - "best: {engineer}'s [latest=high opened]"
    - "best: is {name} a [bigger leap=high span] than {name}"
    - "best: [sleepiest=low traffic] {material} bridge"
    - "best: which lets [taller ships through=high clearance], {name} or {name}"
    - "best: [stubbiest=low span] {design}"
    - "then best: the [most modern=high opened]"
    - "then best: which [stretches most=high span]"
    - "then best: [least used=low traffic] of them"
    - "ask: how far [across=ask span] is {name}"
    - "ask: how tall a boat [fits under=ask clearance] {name}"
    - "ask: when was the [ribbon cut=ask opened] on {name}"
    - "ask: who [engineered=ask engineer] {name}"
    - "ask: how many [drive over=ask traffic] {name}"
    - "ask: what did they [build=ask material] {name} out of"
    - "ask: {name} [type=ask design]"
    - "ask: [span=ask span] and [clearance=ask clearance] for {name}"
    - "then ask: how [old=ask opened] is it"
    - "then ask: [whose design=ask engineer] is {nth}"
    - "then ask: what's it [made from=ask material]"
    - "then ask: how much [traffic=ask traffic]"
    - "then ask: how far [above the water=ask clearance] is it"
    - "then ask: how [long=ask span] is {nth}"
    - "then ask: what [kind=ask design] is that"
    - "check: is there a [fee=yes toll] on {name}"
    - "check: are [pedestrians=yes walk] let on {name}"
    - "check: is {name} built of {material}"
    - "check: was {name} up before {opened:lt}"
    - "then check: is it [free=no toll] to cross"
    - "then check: is {nth} by {engineer}"
    - "count: how many did {engineer} design"
    - "count: how many [charge drivers=yes toll]"
    - "then count: how many of those are {design}"
    - "average: mean [span=ask span] of {design} bridges"
    - "sum: total [vehicles=ask traffic] over [tolled=yes toll] ones"
    - "describe: background on {name}"
- names: [skyscrapers, tallest_buildings, Towers]
  nouns: [skyscraper/skyscrapers, tower/towers, building/buildings, high-rise/high-rises]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [building, Tower Name, bldg_name]
      called: [name]
      values: [One Meridian Plaza, The Needle, "432 Canal Street", Pinnacle, Torre Aurora, Jade Tower, Tower 42 East, Union Trade Centre, The Corkscrew, Sky Garden Residences, Two Meridian Plaza, Al Noor, Vertex, Harbour Point 88, Bank of the North Building]
    city:
      kind: category
      headers: [city, Location, CITYNAME]
      called: [city, location]
      values: $cities
      ask: ["[where] is {it}", "whose [skyline] is {it} on"]
      after: ["in {v}", "outside {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["[where] are they all"]
      reply: in
    height:
      kind: number
      headers: [height_ft, "Height (ft)", archHeight]
      called: [height]
      range: [480, 2700]
      cells: ["{}", "{} ft"]
      amounts: ["{} feet", "{} ft"]
      ask: ["how [tall] is {it}", "how [high] does {it} reach"]
      after: ["taller than {v:gt}", "standing {cmp}"]
      check: ["is {it} taller than {v:gt}"]
      low: [short/shorter/shortest]
      high: [tall/taller/tallest]
      most: ["[towers over the rest]"]
    floors:
      kind: number
      headers: [floors, Storeys, floorCount, flrs]
      called: [floors, storeys, levels]
      range: [35, 160]
      amounts: ["{} floors", "{} storeys", "{} stories"]
      ask: ["how many [(levels|stories)] has {it} got"]
      before: ["{v}"]
      after: ["(with|of) {cmp}"]
      check: ["has {it} got {cmp}"]
      most: ["has the [most storeys]"]
      reply: count
    use:
      kind: category
      headers: [function, Primary Use, use_type]
      called: [use, function, purpose]
      values: [Office=offices=commercial=business, Residential=condos=flats=apartments=homes, Hotel=hotels, Mixed=mixed use=multi purpose, Government=civic]
      ask: ["what's {it} [used for]", "what's [inside] {it}"]
      before: ["{v}"]
      after: ["(used as|full of) {v}"]
      check: ["is {it} {v}"]
      list: ["what are they [used for]"]
      reply: adjective
    status:
      kind: category
      headers: [status, Build Status, stage]
      called: [status, stage]
      values: [Completed=finished=built, Under Construction=being built=going up, Proposed=planned=on the drawing board, On Hold=stalled=paused, Demolished=pulled down=knocked down=torn down]
      ask: ["how [far along] is {it}"]
      before: ["{v}"]
      after: ["that are (still|) {v}"]
      check: ["is {it} {v} (yet|)"]
      reply: label
    architect:
      kind: category
      headers: [architect, Design Firm, designedBy]
      called: [architect, designer]
      values: $people
      ask: ["who [(designed|drew up)] {it}"]
      after: ["(by|designed by) {v}"]
      check: ["is {it} one of {v} designs"]
      reply: by
    cost:
      kind: number
      headers: [cost_musd, "Cost ($M)", buildCost]
      called: [cost, construction cost]
      range: [60, 3900]
      amounts: ["{} million", "${} million"]
      ask: ["what did {it} [cost to put up]", "what was the [bill] for {it}"]
      after: ["built for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [costly/costlier/costliest]
    deck:
      kind: flag
      headers: [observation_deck, Observatory, hasDeck]
      called: [observation deck, viewing platform]
      after: ["with a [viewing platform]", "where tourists can [go up]"]
      without: ["with no [observation deck]"]
      check: ["can i [go to the top] of {it}", "is there a [lookout] on {it}"]
  says:
    - "find: in {city} for a day, which ones can i [go up for the view=yes deck]"
    - "find: what's {status} in {city} at the moment"
    - "find: {use} {floors:ge} or more"
    - "find: i like very much {architect}, show his towers"
    - "best: what [dominates the skyline=high height] in {city}"
    - "best: which [ran up the bigger bill=high cost], {name} or {name}"
    - "ask: if i took the stairs at {name} how many [flights=ask floors] is that"
    - "ask: [designer=ask architect] + [height=ask height] of {name}"
    - "check: heard {name} is {status}, is it"
    - "count: how many over {height:gt} does {city} have"
    - "sum: how much has been [spent=ask cost] on towers in {city}"
    - "values: [where=ask city] has {architect} built"
    - "find: towers in {city}"
    - "find: 6 hour layover in {city}, what has a [sky deck=yes deck]"
    - "find: leave out anything {status:ne}"
    - "find: {use} buildings over {height:gt}"
    - "find: {floors:ge} to {floors:le}"
    - "find: what has {architect} designed"
    - "find: {city} or {city}, {status}"
    - "find: not {use:ne}, but in {city}"
    - "find: i don't mind {status} ones"
    - "find: {city}, {use}, {status}, taller than {height:gt}"
    - "find: where the public can [look out from the top=yes deck]"
    - "find: built for no more than {cost:le}"
    - "find: which high house is in {city} for {use}"
    - "find: {architect} {city}"
    - "find: ones [closed to sightseers=no deck]"
    - "find: anywhere except {city:ne}"
    - "find: cost between {cost:ge} and {cost:le}"
    - "find: is there a {use} tower beyond {floors:gt}"
    - "find: i'm no fan of {architect:ne}"
    - "find: doing a charity stair climb, at least {floors:ge}"
    - "find: want to propose somewhere with a [viewing gallery=yes deck] above {height:gt}"
    - "find: {status} {use} projects"
    - "then find: with an [observatory=yes deck]"
    - "then find: any [city=drop city]"
    - "then find: {use:also} as well"
    - "then find: only {status}"
    - "then find: needn't be by {architect:drop}"
    - "then find: below {height:lt}"
    - "then find: drop the {use:ne} ones"
    - "then replace: {city} instead"
    - "then replace: {status}, not {status:drop}"
    - "then replace: switch it to {use}"
    - "best: which [reaches highest=high height] in {city}"
    - "best: [biggest money pit=high cost]"
    - "best: which has [more levels=high floors], {name} or {name}"
    - "best: [stumpiest=low height] by {architect}"
    - "best: was {name} [built for less=low cost] than {name}"
    - "best: [fewest storeys=low floors] among {use} towers"
    - "best: does {name} [top=high height] {name}"
    - "best: [thriftiest build=low cost] in {city}"
    - "then best: the [loftiest=high height]"
    - "then best: which [cost most=high cost]"
    - "then best: [most floors=high floors] of those"
    - "ask: how far [up=ask height] does {name} go"
    - "ask: how many [storeys=ask floors] in {name}"
    - "ask: who [dreamed up=ask architect] {name}"
    - "ask: what was [spent=ask cost] on {name}"
    - "ask: what [goes on inside=ask use] {name}"
    - "ask: what [stage=ask status] is {name} at"
    - "ask: {name} [location=ask city]"
    - "ask: quiz night, [height=ask height] and [city=ask city] of {name}"
    - "then ask: how [tall=ask height]'s that"
    - "then ask: [who's behind=ask architect] {nth}"
    - "then ask: what's it [for=ask use]"
    - "then ask: [floors=ask floors]?"
    - "then ask: what was the [budget=ask cost]"
    - "then ask: [where=ask city] does {nth} stand"
    - "then ask: how's [progress=ask status] on it"
    - "check: can visitors [ride up for the view=yes deck] at {name}"
    - "check: is {name} {status} now"
    - "check: did {architect} do {name}"
    - "check: does {name} clear {height:gt}"
    - "then check: has it a [viewpoint=yes deck]"
    - "then check: is {nth} {use}"
    - "count: how many are {status} in {city}"
    - "count: how many has {architect} done"
    - "then count: how many pass {floors:gt}"
    - "average: average [height=ask height] of {use} towers"
    - "sum: total [floors=ask floors] in {city}"
    - "describe: the story of {name} please"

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
      values: [Rocky=terrestrial=earth like, Gas Giant=gassy=jovian, Ice Giant=icy=neptune like, Super-Earth=super earths, Ocean=water world=watery]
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
      values: [Iron=ferrous=steel, Aluminium=aluminum=ally, Copper=cuprous, Nickel, Titanium, Tin, Magnesium]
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
      values: [Pain=aches=headaches, Infection=infections=bacteria, Diabetes=blood sugar, Allergy=hay fever=allergies, Asthma=wheezing, Reflux=heartburn=indigestion, Epilepsy=seizures=fits]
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
      values: [Oral=by mouth=swallowed, Injection=jab=injected=shot, Inhaled=puffer=breathed in, Topical=cream=on the skin, IV=drip=intravenous]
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

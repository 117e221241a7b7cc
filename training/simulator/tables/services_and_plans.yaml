- names: [phone_plans, sim_deals, tariffs]
  nouns: [plan/plans, tariff/tariffs, deal/deals, package/packages]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [plan_name, Tariff, bundle]
      called: [name]
      values: [Lite 5, Lite 20, Max, Family Share Plan, Go Anywhere, Student 30, Basics, Flexi Plus, Talker, Data Monster 200, Silver Saver, Max Ultra,
        Weekender, Biz One, Tenner]
    net:
      kind: category
      headers: [carrier, Network, operator]
      called: [network, carrier, provider]
      values: [Skylink, Mobi, Telvia, Red Kite=redkite, OneWave=one wave, Chirp]
      ask: ["[who's] {it} with"]
      before: ["{v}"]
      after: ["(on|with) {v}", "with anyone but {v:ne}"]
      check: ["is {it} on {v}"]
      list: ["which [operators] do you compare"]
      reply: "on"
    pay:
      kind: category
      headers: [billing, Plan Type, pay_model]
      called: [billing, plan type]
      values: [Prepaid=pay as you go=payg=top up=prepay, Postpaid=pay monthly=billed, SIM Only=simo=just the sim, With Handset=phone included=with a phone]
      ask: ["[how do i pay] for {it}"]
      before: ["{v}"]
      after: ["that are {v}"]
      check: ["is {it} {v}"]
      list: ["what [ways of paying] are there"]
      reply: adjective
    data:
      kind: number
      headers: [data_gb, Data, "allowance (GB)"]
      called: [data, allowance]
      range: [1, 250]
      amounts: ["{} gb", "{} gigs", "{}gb"]
      ask: ["how much [internet] do i get on {it}"]
      before: ["{v}"]
      after: ["(with|giving me) {cmp}"]
      check: ["does {it} include {cmp}"]
      most: ["gives the [most gigs]"]
      least: ["has the [least data]"]
    mins:
      kind: number
      headers: [minutes, Voice Mins, incl_calls]
      called: [minutes, call allowance]
      range: [50, 3000]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long can i [talk] on {it}"]
      after: ["with {cmp} of calls"]
      most: ["lets me [chat the most]"]
    fee:
      kind: number
      headers: [monthly_cost, Per Month, MRC]
      called: [monthly cost, price]
      range: [4, 85]
      amounts: ["£{}", "{} a month", "{} quid"]
      ask: ["what would my [bill] be on {it}"]
      after: ["(for|at) {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
    term:
      kind: number
      headers: [contract_months, Min Term, commitment]
      called: [contract length, term]
      range: [1, 36]
      amounts: ["{} months", "{} month"]
      ask: ["how long am i [tied in] with {it}"]
      after: ["locking me in for {cmp}"]
      check: ["is {it} a {v} contract"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
      least: ["i can [get out of soonest]"]
    roam:
      kind: flag
      headers: [roaming, EU Roam, intl_incl]
      called: [roaming]
      after: ["that [work abroad]", "i can [use on holiday]"]
      without: ["that are [domestic only]"]
      check: ["can i [travel] with {it}"]
  says:
    - "find: i keep running out, need {data:ge} for no more than {fee:le}"
    - "find: leaving {net:ne}, signal's awful"
    - "find: i am here only short time so {pay}, maximum {term:le}"
    - "find: [overseas a lot=yes roam] for work"
    - "find: {net} {data} {pay}"
    - "best: nan only rings people, [most minutes=high mins] under {fee:lt}"
    - "best: [least commitment=low term] on {net}"
    - "best: which has [more data=high data] {name} or {name}"
    - "ask: what's the catch with {name}, how long's the [lock in=ask term]"
    - "check: will {name} [work when i'm away=yes roam]"
    - "average: what do people [pay=ask fee] for {data:ge}"
    - "values: [who=ask net] does {pay}"
    - "find: what's {net} offering"
    - "find: after a {pay} deal"
    - "find: needs to [work in spain=yes roam]"
    - "find: my son's 13 and getting his first phone, {fee:le} tops"
    - "find: never again with {net:ne}"
    - "find: won't sign for more than {term:le}"
    - "find: {net}, {data:ge} plus, [roaming=yes roam], under {fee:lt}"
    - "find: paying {fee:ge} to {fee:le} is fine"
    - "find: {net} or {net}, both get signal here"
    - "find: no {pay:ne}, and at least {data:ge}"
    - "find: i talk a lot, {mins:ge} minimum"
    - "find: can't do without [roaming=yes roam]"
    - "find: {pay} {data}"
    - "find: i need sim for [call from other country=yes roam]"
    - "find: i stream on the bus for 2 hours so over {data:gt}"
    - "find: [home use only=no roam] plans on {net}"
    - "find: i don't mind {pay} if it's below {fee:lt}"
    - "find: got anything on a {term} contract"
    - "find: light user, {data:le} is plenty"
    - "find: is there one with {mins:ge} and {data:ge}"
    - "find: dropped my phone in the bath, need {pay} today"
    - "find: anything cheaper than the {fee:lt} i pay now"
    - "then find: which of those [work across europe=yes roam]"
    - "then find: [contract length=drop term] is whatever"
    - "then find: {net:also} is alright too"
    - "then find: get rid of {net:ne}"
    - "then find: needn't be {pay:drop}"
    - "then find: no dearer than {fee:le}"
    - "then find: and more than {mins:gt}"
    - "then replace: {net} instead then"
    - "then replace: {pay}, not {pay:drop}"
    - "then replace: go for {net} over {net:drop}"
    - "best: [smallest bill=low fee] with {data:ge}"
    - "best: which [ties me down longest=high term]"
    - "best: [most generous data=high data] on {net}"
    - "best: does {name} [work out cheaper=low fee] than {name}"
    - "best: [stingiest on minutes=low mins]"
    - "best: {name} or {name}, which can i [leave sooner=low term]"
    - "best: [dearest=high fee] {pay} tariff"
    - "best: [most talk time=high mins] with [roaming=yes roam]"
    - "then best: which of them [costs least=low fee]"
    - "then best: [biggest allowance=high data] there?"
    - "then best: and the [shortest tie in=low term]"
    - "ask: how much can i [browse=ask data] on {name}"
    - "ask: how much can i [natter=ask mins] on {name}"
    - "ask: when could i [walk away=ask term] from {name}"
    - "ask: {name} [monthly=ask fee]"
    - "ask: whose [masts=ask net] does {name} use"
    - "ask: how's {name} [billed=ask pay]"
    - "ask: been on {name} for 3 years, what am i [paying=ask fee]"
    - "ask: [gigs=ask data] and [calls=ask mins] on {name}"
    - "then ask: what's that [a month=ask fee]"
    - "then ask: how long am i [stuck with=ask term] it"
    - "then ask: who [runs=ask net] {nth}"
    - "then ask: how many [gb=ask data]"
    - "then ask: what about [talk time=ask mins] on it"
    - "then ask: what [kind of billing=ask pay] is it"
    - "then ask: [cost=ask fee] of {nth}"
    - "check: can i [take abroad=yes roam] {name}"
    - "check: is {name} a {net} plan"
    - "check: would {name} keep me under {fee:lt}"
    - "check: do i get at least {data:ge} with {name}"
    - "then check: will it [work on my holidays=yes roam]"
    - "then check: is {nth} {pay}"
    - "count: how many tariffs has {net} got"
    - "count: how many come in below {fee:lt}"
    - "then count: how many of those include [roaming=yes roam]"
    - "average: typical [bill=ask fee] on {net}"
    - "average: how much [data=ask data] does {pay} give on average"
    - "values: which [networks=ask net] allow [roaming=yes roam]"
- names: [insurance_policies, cover_options, quotes]
  nouns: [policy/policies, quote/quotes, plan/plans]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Policy, product_name, scheme]
      called: [name]
      values: [SafeNest, SafeNest Plus, Roadwise 3, Globetrotter Gold, Essential, Shield 360, Paws Policy, Evergreen Life, Bronze Saver, Gadget Guard,
        Roadwise Comp, Smile, Platinum Care, Backpacker 18, Umbrella]
    line:
      kind: category
      headers: [cover_type, Line, LOB]
      called: [type of cover, type]
      values: [Home=house=contents=buildings, Auto=car=motor=vehicle, Travel=holiday=trip, Health=medical=hospital, Life=death benefit,
        Dental=teeth=dentist]
      ask: ["what does {it} [protect]"]
      before: ["{v}"]
      after: ["(for|covering) (my|) {v}", "other than {v:ne}"]
      check: ["is {it} for {v}"]
      list: ["what can i [insure]"]
      reply: for
    firm:
      kind: category
      headers: [insurer, Underwriter, carrier_nm]
      called: [insurer, company]
      values: "$companies"
      ask: ["[who underwrites] {it}"]
      after: ["(through|backed by) {v}", "not with {v:ne}"]
      check: ["is {it} with {v}"]
      list: ["which [firms] quoted"]
      reply: from
    prem:
      kind: number
      headers: [annual_premium, Premium, prem_pa]
      called: [premium, price]
      range: [40, 3200]
      amounts: ["${}", "{} a year", "{} dollars"]
      ask: ["what's {it} [a year]", "what do i [pay in] for {it}"]
      after: ["costing {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [costly/costlier/costliest]
    excess:
      kind: number
      headers: [deductible, Excess, xs_amt]
      called: [excess, deductible]
      range: [0, 2000]
      amounts: ["${}", "{} dollars"]
      ask: ["how much comes [out of my pocket] on a claim with {it}"]
      after: ["where i pay the first {v:le} at most", "with an excess of {cmp}"]
      least: ["leaves me [least out of pocket]"]
    limit:
      kind: number
      headers: [sum_insured, Max Payout, coverLimit]
      called: [payout, limit, coverage]
      range: [5000, 1000000]
      amounts: ["${}", "{} dollars"]
      ask: ["what's the most {it} would [pay out]"]
      after: ["paying out {cmp}"]
      check: ["would {it} cover {v:ge}"]
      high: [comprehensive/more comprehensive/most comprehensive]
      most: ["[pays out the most]"]
    paid:
      kind: number
      headers: [claims_paid_pct, Acceptance Rate, settleRatio]
      called: [claims paid, acceptance rate]
      range: [60, 99]
      amounts: ["{}%", "{} percent"]
      ask: ["how often does {it} [actually cough up]"]
      after: ["settling {cmp} of claims"]
      high: [dependable/more dependable/most dependable]
      least: ["[turns down the most claims]"]
    inst:
      kind: flag
      headers: [instalments, Pay Monthly, dd_avail]
      called: [instalments]
      after: ["where i can [spread the cost]"]
      without: ["that must be [paid in one go]"]
      check: ["can i [pay bit by bit] for {it}"]
    tel:
      kind: detail
      headers: [claims_line, Helpline, tel]
      called: [claims line, phone number]
      values: "$phones"
      ask: ["who do i [ring] to claim on {it}"]
    small:
      kind: text
      headers: [key_terms, Small Print, benefits]
      called: [small print, terms]
      values: [accidental damage, legal expenses, no claims bonus, flood, lost baggage, courtesy car, new for old, pre-existing conditions, theft]
      ask: ["what's in the [fine print] of {it}"]
      after: ["(including|that mention) {v}"]
  says:
    - "find: renewal came through and it's daylight robbery, {line} under {prem:lt}"
    - "find: must include {small}, and [monthly payments=yes inst]"
    - "find: {line} deductible {excess:le}"
    - "find: i would like assurance for my {line}, not from {firm:ne}"
    - "find: lender insists on a payout of {limit:ge}"
    - "best: who's [most likely to honour a claim=high paid] for {line}"
    - "best: {name} against {name}, [lower excess=low excess]?"
    - "ask: had a mishap, i'm on {name}, what [number=ask tel]"
    - "ask: {name} [yearly cost=ask prem] and [ceiling=ask limit]"
    - "check: can {name} be [split over the year=yes inst]"
    - "count: how many {line} quotes came back"
    - "average: normal [premium=ask prem] for {line}?"
    - "find: need to insure my {line}"
    - "find: what did {firm} quote"
    - "find: i [can't pay it all upfront=yes inst]"
    - "find: {firm:ne} refused my last claim, anyone else"
    - "find: just turned 55, looking at {line} cover"
    - "find: excess no higher than {excess:le}"
    - "find: {line}, {small}, under {prem:lt}, [direct debit=yes inst]"
    - "find: premiums from {prem:ge} to {prem:le}"
    - "find: {firm} or {firm} for {line}"
    - "find: already got {line:ne}, what else is there"
    - "find: covering me for {limit:ge} or more"
    - "find: who honours over {paid:gt} of claims"
    - "find: {line} {small}"
    - "find: i want policy with [paying in parts=yes inst]"
    - "find: can't do without {small}"
    - "find: [lump sum=no inst] policies from {firm}"
    - "find: not {firm:ne}, and with {small}"
    - "find: we've had 2 claims already, any {line} below {prem:lt}"
    - "find: i don't mind an excess up to {excess:le}"
    - "find: is there a {line} plan that mentions {small}"
    - "find: payout above {limit:gt} but premium under {prem:lt}"
    - "find: i could stump up {excess:le} on a claim, no more"
    - "then find: only where i can [pay monthly=yes inst]"
    - "then find: the [excess=drop excess] isn't a worry"
    - "then find: look at {firm:also} too"
    - "then find: strike off {firm:ne}"
    - "then find: needn't be through {firm:drop}"
    - "then find: that throw in {small}"
    - "then find: and max {prem:le} for the premium"
    - "then replace: {line}, sorry, not {line:drop}"
    - "then replace: try {firm} instead"
    - "then replace: make it {line} cover"
    - "best: [lowest quote=low prem] for {line}"
    - "best: who [wriggles out of most claims=low paid]"
    - "best: [biggest payout=high limit] from {firm}"
    - "best: is {name} [more reliable=high paid] than {name}"
    - "best: [steepest deductible=high excess]"
    - "best: {name} or {name}, which [covers less=low limit]"
    - "best: [most expensive=high prem] with {small}"
    - "best: where would i [chip in least on a claim=low excess]"
    - "then best: which of them is [best at paying up=high paid]"
    - "then best: [cheapest=low prem] of those"
    - "then best: and the [highest cover=high limit]"
    - "ask: what would {name} [charge me yearly=ask prem]"
    - "ask: what would i have to [chip in=ask excess] if i claimed on {name}"
    - "ask: what would i [get back at most=ask limit] from {name}"
    - "ask: {name} [helpline=ask tel]"
    - "ask: who's [behind=ask firm] {name}"
    - "ask: what's {name} [insuring=ask line]"
    - "ask: pipe burst at 2am, who do i [call=ask tel] for {name}"
    - "ask: [t&cs=ask small] and [excess=ask excess] for {name}"
    - "then ask: how often do they [settle=ask paid]"
    - "then ask: what's it [cost=ask prem]"
    - "then ask: how much am i [covered for=ask limit]"
    - "then ask: [deductible=ask excess] on {nth}?"
    - "then ask: what's [included=ask small]"
    - "then ask: which [company's=ask firm] that"
    - "then ask: how do i [phone=ask tel] them"
    - "check: does {name} want [the whole year upfront=no inst]"
    - "check: is {name} underwritten by {firm}"
    - "check: will {name} cost less than {prem:lt}"
    - "check: {name} is {line} insurance, yes?"
    - "then check: can i [spread the payments=yes inst] on it"
    - "then check: would {nth} pay out {limit:ge}"
    - "count: how many policies does {firm} write"
    - "count: how many include {small}"
    - "then count: how many of these allow [instalments=yes inst]"
    - "average: usual [excess=ask excess] on {line}"
    - "sum: all the {firm} [premiums=ask prem] totted up"
    - "values: [who=ask firm] offers {line} cover"
- names: [subscriptions, streaming_services, memberships]
  nouns: [subscription/subscriptions, service/services, sub/subs]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Service, subscription, app_name]
      called: [name]
      values: [Flixly, Flixly Premium, TuneBox, "Kickoff+", Daily Ledger, Cloud 2TB, Storytime, PlayPass Ultimate, DocuWorld, TuneBox Family,
        Channel 9 Now, Zen, Anime Stream, Kickoff Day Pass, Reel Classics]
    kind:
      kind: category
      headers: [content, Category, svc_type]
      called: [type, content]
      values: [Video=films=movies=tv shows, Music=songs=tunes, Sports=football=live matches, News=newspapers=journalism, Gaming=video games=games,
        Audiobooks=spoken books=narrated books, Storage=backup=cloud space]
      ask: ["what do i [get] with {it}"]
      before: ["{v}"]
      after: ["for {v}", "not counting {v:ne}"]
      check: ["does {it} do {v}"]
      list: ["what [sorts of things] can i sign up to"]
      reply: for
    fee:
      kind: number
      headers: [monthly_fee, Price/mo, amt]
      called: [fee, price]
      range: [1, 45]
      decimals: 2
      amounts: ["${}", "{} a month", "{} bucks"]
      ask: ["what does {it} [take each month]"]
      after: ["charging {cmp}"]
      check: ["is {it} {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
      most: ["[drains my account most]"]
    screens:
      kind: number
      headers: [max_streams, Devices, concurrent]
      called: [devices, screens]
      range: [1, 8]
      amounts: ["{} screens", "{} devices"]
      ask: ["how many of us can use {it} [at once]"]
      after: ["on {cmp} at the same time"]
      most: ["can be [shared most widely]"]
      reply: count
    trial:
      kind: number
      headers: [trial_days, Free Trial, freePeriod]
      called: [free trial]
      range: [0, 90]
      amounts: ["{} days"]
      ask: ["how long is {it} [free] for"]
      after: ["free for {cmp}"]
      most: ["has the [longest free run]"]
    ads:
      kind: flag
      headers: [has_ads, Ad Supported, adverts]
      called: [ads, adverts]
      before: ["[ad supported]"]
      after: ["with [commercials]"]
      without: ["that are [ad free]", "with [no interruptions]"]
      check: ["will i have to sit through [adverts] on {it}"]
    "off":
      kind: flag
      headers: [offline, Downloads, dl_allowed]
      called: [downloads, offline mode]
      after: ["that work [without wifi]", "where i can [save for later]"]
      without: ["that are [streaming only]"]
      check: ["can i use {it} [on a plane]"]
    renew:
      kind: date
      headers: [next_billing, Renews, renewalDate]
      called: [renewal date, billing date]
      ask: ["when do i [get charged] for {it}"]
      after: ["(renewing|rolling over) {cmp}"]
      check: ["does {it} renew {cmp}"]
      least: ["[comes out next]"]
    url:
      kind: detail
      headers: [website, Manage URL, link]
      called: [website, link]
      values: "$websites"
      ask: ["[where do i go to cancel] {it}"]
  says:
    - "find: {kind} with [no annoying breaks=no ads]"
    - "find: whole household, so {screens:ge}"
    - "find: what's going to bill me before {renew:lt}"
    - "find: on the tube there's [no signal=yes off], want {kind}"
    - "find: i want try free minimum {trial:ge}"
    - "best: need to cut back, which [costs me most=high fee]"
    - "best: {name} or {name} for [more people at once=high screens]"
    - "ask: done with {name}, give me the [link=ask url]"
    - "ask: when's {name} [due=ask renew] and [how much=ask fee]"
    - "check: does {name} have [commercials=yes ads] now"
    - "sum: what am i [forking out=ask fee] on {kind} altogether"
    - "count: how many {kind} subs are there"
    - "find: what's there for {kind}"
    - "find: i can't stand [commercials=no ads]"
    - "find: something to [watch on a flight=yes off]"
    - "find: {kind:ne} isn't my thing"
    - "find: got 3 kids fighting over it, need {screens:ge}"
    - "find: no more than {fee:le} please"
    - "find: {kind}, [ad free=no ads], [downloadable=yes off], below {fee:lt}"
    - "find: in the {fee:ge} to {fee:le} bracket"
    - "find: {kind} or {kind} services"
    - "find: let me try it for {trial:ge} first"
    - "find: what's auto renewing on {renew}"
    - "find: i don't mind [adverts=yes ads], just under {fee:lt}"
    - "find: {kind} [offline=yes off]"
    - "find: i want {kind} without [publicity=no ads]"
    - "find: no [ads=no ads] and [downloads=yes off] are a must"
    - "find: which ones [need a connection=no off]"
    - "find: payday's the 28th, what costs over {fee:gt}"
    - "find: everything besides {kind:ne} charging above {fee:gt}"
    - "find: is there a {kind} app with {screens:ge}"
    - "find: not billing until after {renew:gt}"
    - "find: which [keep interrupting to sell me stuff=yes ads]"
    - "find: for my dad's 65th, a {kind} sub"
    - "then find: just the [uninterrupted=no ads] ones"
    - "then find: [price=drop fee] aside"
    - "then find: {kind:also} as well"
    - "then find: leave off {kind:ne}"
    - "then find: forget the [trial=drop trial]"
    - "then find: that i can [store on my tablet=yes off]"
    - "then find: and at least {screens:ge}"
    - "then replace: {kind} is what i meant"
    - "then replace: {kind} instead of {kind:drop}"
    - "then replace: scratch that, {kind}"
    - "best: [biggest money pit=high fee]"
    - "best: what [hits my card next=low renew]"
    - "best: [longest taster=high trial] for {kind}"
    - "best: is {name} [lighter on the pocket=low fee] than {name}"
    - "best: [fewest devices=low screens] allowed"
    - "best: {name} or {name}, which [renews later=high renew]"
    - "best: [cheapest=low fee] {kind} free of [ads=no ads]"
    - "best: [most simultaneous streams=high screens] for {kind}"
    - "then best: which of those [bills first=low renew]"
    - "then best: the [least dear=low fee]"
    - "then best: and which is [free for longest=high trial]"
    - "ask: when does {name} [take my money=ask renew]"
    - "ask: what does {name} [charge=ask fee]"
    - "ask: how long can i [test=ask trial] {name}"
    - "ask: {name} [site=ask url]"
    - "ask: how many [tvs=ask screens] can run {name}"
    - "ask: what's {name} even [for=ask kind]"
    - "ask: haven't opened {name} in 6 months, where do i [unsubscribe=ask url]"
    - "ask: [trial=ask trial] and [price=ask fee] on {name}"
    - "then ask: when does it [roll over=ask renew]"
    - "then ask: how long is the [free bit=ask trial]"
    - "then ask: what's {nth} [cost=ask fee]"
    - "then ask: where do i [log in=ask url]"
    - "then ask: how many can [watch together=ask screens]"
    - "then ask: what does it [offer=ask kind]"
    - "then ask: [next payment date=ask renew] for {nth}"
    - "check: is {name} [free of commercials=no ads]"
    - "check: will {name} [play with no internet=yes off]"
    - "check: does {name} allow {screens:ge}"
    - "check: is {name} due before {renew:lt}"
    - "then check: does it [show ads=yes ads]"
    - "then check: is {nth} below {fee:lt}"
    - "count: how many of my subs have [adverts=yes ads]"
    - "count: how many renew before {renew:lt}"
    - "then count: how many of those do [downloads=yes off]"
    - "sum: my total monthly [outlay=ask fee]"
    - "average: normal [trial length=ask trial] for {kind}"
    - "describe: what exactly is {name}"
- names: [broadband, internet_packages, isp_offers]
  nouns: [package/packages, connection/connections, deal/deals]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [package, Offer Name, prod]
      called: [name]
      values: [Fibre 100, Fibre 500, Gigablast, Everyday, Home Broadband Lite, Rural Reach, Turbo Max, AirLink 5G, Student 9, Streamer, Pro Office,
        Turbo 2, Starter, Orbit Dish, Full House]
    isp:
      kind: category
      headers: [ISP, provider, Supplier]
      called: [provider, company]
      values: [Zoomnet, Brightline, County Telecom=county, Hyperia, NorthLink=north link]
      ask: ["[who provides] {it}"]
      before: ["{v}"]
      after: ["(from|through) {v}", "that aren't {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["[who] can i go with"]
      reply: from
    tech:
      kind: category
      headers: [connection_type, Technology, access]
      called: [technology, line type]
      values: [Fibre=fiber=fttp=optical, Cable=coax, DSL=adsl=copper=phone line, Satellite=dish, Mobile=4g=cellular]
      ask: ["[how does] {it} reach the house"]
      before: ["{v}"]
      after: ["(over|via) {v}"]
      check: ["is {it} real {v}"]
      list: ["what [kinds of line] are there"]
      reply: adjective
    down:
      kind: number
      headers: [download_mbps, Speed, "DL (Mb/s)"]
      called: [download speed, speed]
      range: [10, 2000]
      amounts: ["{} mbps", "{} meg", "{} megabits"]
      ask: ["how [fast] is {it}"]
      before: ["{v}"]
      after: ["faster than {v:gt}", "hitting {cmp} down"]
      check: ["does {it} reach {v:ge}"]
      low: [slow/slower/slowest]
      high: [fast/faster/fastest, zippy/zippier/zippiest]
    ping:
      kind: number
      headers: [latency_ms, Ping, avgLatency]
      called: [latency, ping, lag]
      range: [3, 120]
      amounts: ["{} ms", "{} milliseconds"]
      ask: ["how [laggy] is {it}"]
      after: ["with lag of {cmp}"]
      low: [responsive/more responsive/most responsive]
      high: [laggy/laggier/laggiest]
    fee:
      kind: number
      headers: [monthly, Price pm, line_rental]
      called: [monthly price, cost]
      range: [15, 120]
      amounts: ["${}", "{} a month"]
      ask: ["what's the [bill] for {it}"]
      after: ["for {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    setup:
      kind: number
      headers: [install_fee, Upfront, activation]
      called: [setup fee, installation charge]
      range: [0, 300]
      amounts: ["${}", "{} dollars"]
      ask: ["what's it cost to get {it} [put in]"]
      after: ["with {cmp} to pay up front"]
      least: ["is [cheapest to get started]"]
    cap:
      kind: flag
      headers: [data_cap, Capped, isMetered]
      called: [data cap, usage limit]
      before: ["[capped]"]
      after: ["with a [usage limit]"]
      without: ["that are [unlimited]", "where i can [download all i want]"]
      check: ["will i get [throttled] on {it}"]
    support:
      kind: time
      headers: [support_until, Helpdesk Closes, cs_close]
      called: [support hours, helpdesk closing time]
      ask: ["how [late can i call] about {it}"]
      after: ["with help open past {v:gt}"]
      most: ["[answers the phone latest]"]
  says:
    - "find: three teenagers. {down:ge} and [no limits=no cap]"
    - "find: out in the sticks, can't get {tech:ne}"
    - "find: {isp} {tech} <= {fee:le}"
    - "find: i work in night, need support after {support:gt}"
    - "find: not paying over {setup:le} just to be connected"
    - "best: i game online, [least lag=low ping]"
    - "best: is {name} really [quicker=high down] than {name}"
    - "ask: any [joining charge=ask setup] on {name}"
    - "ask: {name} [megs=ask down] & [monthly=ask fee]"
    - "check: is there a [ceiling on usage=yes cap] with {name}"
    - "average: what [speed=ask down] does {tech} get on average"
    - "values: what [line types=ask tech] does {isp} sell"
    - "find: can i get {tech} from {isp}"
    - "find: [all you can eat=no cap] data please"
    - "find: we're moving on the 12th and want {tech}"
    - "find: fed up with {isp:ne}"
    - "find: i work from home, {down:ge} bare minimum"
    - "find: ping has to stay under {ping:lt}"
    - "find: {tech}, [unmetered=no cap], over {down:gt}, {fee:le} a month max"
    - "find: speeds from {down:ge} to {down:le}"
    - "find: {tech} or {tech} will do"
    - "find: landlord won't allow {tech:ne}"
    - "find: installation at most {setup:le}"
    - "find: someone answering the phone after {support:gt}"
    - "find: {isp} [unlimited=no cap]"
    - "find: i need internet of {isp} for my flat"
    - "find: no [cap=no cap], and on {tech}"
    - "find: i don't mind a [download limit=yes cap] if the bill's under {fee:lt}"
    - "find: gran's 88 and only emails, below {fee:lt} monthly"
    - "find: neither {isp:ne} nor {isp:ne}"
    - "find: any deals that [never cut me off=no cap]"
    - "find: is there {tech} quicker than {down:gt}"
    - "find: monthly between {fee:ge} and {fee:le}"
    - "find: 5 of us in a student house, what's {isp} got"
    - "then find: only the [limitless=no cap] ones"
    - "then find: [speed=drop down] isn't crucial"
    - "then find: {isp:also} is available here too"
    - "then find: anything {tech:ne} is out"
    - "then find: it needn't be {tech:drop}"
    - "then find: with latency below {ping:lt}"
    - "then find: and less than {setup:lt} upfront"
    - "then replace: {isp} instead please"
    - "then replace: {tech}, not {tech:drop}"
    - "then replace: postcode checker says {tech}, use that"
    - "best: [snappiest for gaming=low ping]"
    - "best: [most sluggish download=low down] from {isp}"
    - "best: [least to pay on day one=low setup]"
    - "best: does {name} [lag more=high ping] than {name}"
    - "best: [speediest=high down] under {fee:lt} a month"
    - "best: {name} or {name}, whose helpdesk [shuts sooner=low support]"
    - "best: [lowest bill=low fee] for {tech}"
    - "best: which [downloads a film quickest=high down]"
    - "then best: which of them has the [least delay=low ping]"
    - "then best: the [nippiest=high down]?"
    - "then best: and the [priciest per month=high fee]"
    - "ask: what do i pay to [get connected=ask setup] with {name}"
    - "ask: what do i pay [every month=ask fee] with {name}"
    - "ask: when does {name}'s [helpline shut=ask support]"
    - "ask: {name} [ping=ask ping]"
    - "ask: who [sells=ask isp] {name}"
    - "ask: how's {name} [delivered=ask tech]"
    - "ask: we've 4 tellies going, what [bandwidth=ask down] has {name}"
    - "ask: [latency=ask ping] and [install cost=ask setup] for {name}"
    - "then ask: how [quick=ask down] is that"
    - "then ask: anything to pay [upfront=ask setup]"
    - "then ask: what's the [delay=ask ping] like"
    - "then ask: who's {nth} [with=ask isp]"
    - "then ask: till when can i [get help=ask support]"
    - "then ask: what [sort of line=ask tech] is it"
    - "then ask: and the [ongoing cost=ask fee]"
    - "check: could i [run out of data=yes cap] on {name}"
    - "check: does {name} come over {tech}"
    - "check: will {name} manage {down:ge}"
    - "check: {name} is {isp}'s, isn't it"
    - "then check: is it [truly unlimited=no cap]"
    - "then check: is {nth} faster than {down:gt}"
    - "count: how many {tech} packages are going"
    - "count: how many of {isp}'s are [metered=yes cap]"
    - "then count: how many of those beat {down:gt}"
    - "average: typical [lag=ask ping] over {tech}"
    - "average: average [monthly charge=ask fee] at {isp}"
    - "values: [who=ask isp] supplies {tech}"
- names: [bank_cards, credit_cards, card_comparison]
  nouns: [card/cards, credit card/credit cards, offer/offers]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Card, product, card_name]
      called: [name]
      values: [Everyday Card, Voyager Gold, Voyager Black, Zero 24, First Step, CashPlus, Onyx, Shopper Rewards, Clarity, Campus 18, Business One,
        Platinum Flex, Fuel Saver, Platinum Low Rate, Leaf]
    bank:
      kind: category
      headers: [issuer, Bank, lender]
      called: [bank, issuer]
      values: [Northgate Bank=northgate, First Meridian=meridian, Coastal Credit Union=coastal, Monza, Harbor Trust=harbor]
      ask: ["[who issues] {it}"]
      before: ["{v}"]
      after: ["(from|issued by) {v}", "not tied to {v:ne}"]
      check: ["is {it} from {v}"]
      list: ["which [lenders] are included"]
      reply: from
    perk:
      kind: category
      headers: [reward_type, Rewards, benefit]
      called: [reward, perk]
      values: [Cashback=money back=cash back, Air Miles=flights=frequent flyer=airmiles, Points=vouchers=loyalty points,
        Balance Transfer=moving debt=consolidating, Credit Building=bad credit=fixing my score]
      ask: ["what's [in it for me] with {it}"]
      before: ["{v}"]
      after: ["(for|good for) {v}"]
      check: ["does {it} offer {v}"]
      list: ["what [perks] can i get"]
      reply: for
    apr:
      kind: number
      headers: [APR, interest_rate, "Purchase Rate (%)"]
      called: [interest rate, apr]
      range: [6, 40]
      decimals: 1
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["what does it cost to [borrow] on {it}"]
      after: ["charging {cmp} interest"]
      check: ["is the interest on {it} {cmp}"]
      least: ["has the [lowest interest]"]
      most: ["[stings most on interest]"]
    fee:
      kind: number
      headers: [annual_fee, Fee p.a., yearlyCharge]
      called: [annual fee]
      range: [0, 650]
      amounts: ["${}", "{} a year"]
      ask: ["what do i pay [just to have] {it}"]
      after: ["costing {cmp} to hold"]
      least: ["is [cheapest to keep]"]
      most: ["has the [steepest fee]"]
    income:
      kind: number
      headers: [min_income, Salary Req., incomeFloor]
      called: [minimum income, salary needed]
      range: [5000, 100000]
      amounts: ["${}", "{} dollars"]
      ask: ["what do i have to [earn] for {it}"]
      after: ["i'd qualify for on {v:le}"]
      check: ["could i get {it} earning {v:le}"]
      least: ["is [easiest to qualify for]"]
      high: [exclusive/more exclusive/most exclusive]
    fx:
      kind: flag
      headers: [foreign_fee, FX Charge, nonSterlingFee]
      called: [foreign transaction fee]
      after: ["that [charge extra abroad]"]
      without: ["that are [free to use overseas]"]
      check: ["will {it} [cost extra on holiday]"]
    ends:
      kind: date
      headers: [offer_ends, Apply By, promoEnd]
      called: [deadline, offer end]
      ask: ["how long have i got to [apply] for {it}"]
      after: ["closing {cmp}", "still open after {v:gt}"]
      least: ["[closes first]"]
  says:
    - "find: i make {income:le} a year, what would they give me"
    - "find: off travelling, [no fees abroad=no fx], {perk} would be nice"
    - "find: {perk} apr under {apr:lt}"
    - "find: {bank:ne} already turned me down"
    - "find: card which yearly cost is not more {fee:le}"
    - "best: i never clear the balance so [least interest=low apr]"
    - "best: {name} or {name}, [cheaper to hold=low fee]?"
    - "ask: what [salary=ask income] do they want for {name}"
    - "ask: {name} [rate=ask apr], and [till when=ask ends] can i sign up"
    - "check: does {name} [add a charge in other currencies=yes fx]"
    - "count: how many {perk} cards does {bank} do"
    - "average: typical [interest=ask apr] at {bank}"
    - "find: a card that gives {perk}"
    - "find: what does {bank} issue"
    - "find: i don't want to get [stung overseas=no fx]"
    - "find: i owe {bank:ne} enough already"
    - "find: salary's {income:le}, what am i eligible for"
    - "find: interest no more than {apr:le}"
    - "find: {perk}, {bank}, under {apr:lt}, no [fx fees=no fx]"
    - "find: yearly fee from {fee:ge} to {fee:le}"
    - "find: {perk} or {perk}, either's good"
    - "find: no use for {perk:ne}"
    - "find: can still apply after {ends:gt}"
    - "find: which ones [add a surcharge on euros=yes fx]"
    - "find: {bank} {perk}"
    - "find: i want card without [commission abroad=no fx]"
    - "find: going away for 6 months, something for {perk}"
    - "find: not {bank:ne}, and fee below {fee:lt}"
    - "find: i don't mind a fee up to {fee:le} for {perk}"
    - "find: offers expiring before {ends:lt}"
    - "find: just graduated at 22, any for {perk}"
    - "find: is there a {bank} card beneath {apr:lt}"
    - "find: premium ones needing earnings over {income:gt}"
    - "find: from {bank} or {bank} with {perk}"
    - "then find: the ones [fee free abroad=no fx]"
    - "then find: [interest=drop apr] is moot, i pay in full"
    - "then find: {perk:also} would be useful too"
    - "then find: cross out {bank:ne}"
    - "then find: doesn't have to be {bank:drop}"
    - "then find: annual fee under {fee:lt}"
    - "then find: that accept an income of {income:le}"
    - "then replace: {perk} rather than {perk:drop}"
    - "then replace: what if it's {bank} instead"
    - "then replace: no, {perk}"
    - "best: [cheapest to borrow on=low apr]"
    - "best: which is [hardest to qualify for=high income]"
    - "best: [most punishing rate=high apr] at {bank}"
    - "best: is {name} [easier to get=low income] than {name}"
    - "best: which offer [ends soonest=low ends]"
    - "best: {name} or {name}, which has the [heftier fee=high fee]"
    - "best: [smallest yearly charge=low fee] for {perk}"
    - "best: which gives me [longest to apply=high ends]"
    - "then best: [gentlest rate=low apr] among them"
    - "then best: which of those wants the [lowest salary=low income]"
    - "then best: and the [costliest to own=high fee]"
    - "ask: what's {name} charge if i [carry a balance=ask apr]"
    - "ask: what's {name} charge just to [sit in my wallet=ask fee]"
    - "ask: how much must i [make=ask income] for {name}"
    - "ask: {name} [apr=ask apr]"
    - "ask: whose [bank=ask bank] is {name}"
    - "ask: what do i [earn back=ask perk] with {name}"
    - "ask: got letter number 3 about {name}, when's the [cutoff=ask ends]"
    - "ask: [fee=ask fee] and [perks=ask perk] on {name}"
    - "then ask: what's the [rate=ask apr]"
    - "then ask: what [wage=ask income] would i need"
    - "then ask: when does the offer [lapse=ask ends]"
    - "then ask: who [provides=ask bank] {nth}"
    - "then ask: what's it cost [per year=ask fee]"
    - "then ask: any [goodies=ask perk] with it"
    - "then ask: [interest=ask apr] on {nth}"
    - "check: is {name} [free to spend on in dollars=no fx]"
    - "check: do i get {perk} with {name}"
    - "check: is {name} below {apr:lt}"
    - "check: would {income:le} a year get me {name}"
    - "then check: does it [charge for foreign spending=yes fx]"
    - "then check: is {nth} a {bank} card"
    - "count: how many cards have no [overseas fee=no fx]"
    - "count: how many charge above {apr:gt} interest"
    - "then count: how many of them give {perk}"
    - "average: average [annual charge=ask fee] for {perk} cards"
    - "average: what [income=ask income] does {bank} usually want"
    - "values: what [rewards=ask perk] does {bank} offer"
- names: [home_services, tradespeople, service_menu]
  nouns: [service/services, firm/firms, provider/providers, outfit/outfits]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Business, trading_name, provider]
      called: [name]
      values: [Drip Stop, "Sparks & Sons", Maid 4 U, Green Thumb Services, Keyman, A1 Drains, Shifty Movers, Bright Sparks, Squeaky, Top Coat,
        "24 Seven Locks", Mr Fixit, Lawn Rangers, Pipe Dreams, Two Lads Removals]
    trade:
      kind: category
      headers: [service_type, Trade, cat]
      called: [trade, line of work]
      values: [Plumbing=plumber=a leak=blocked sink, Electrical=electrician=sparky=rewiring, Cleaning=cleaner=housekeeping, Gardening=gardener=mowing=yard work,
        Locksmith=locks=lost keys, Removals=movers=moving house]
      ask: ["what [work] does {it} do"]
      before: ["{v}"]
      after: ["(for|that handle) {v}", "apart from {v:ne}"]
      check: ["does {it} deal with {v}"]
      list: ["what [jobs] can i get done"]
      reply: for
    city:
      kind: category
      headers: [service_area, Covers, base]
      called: [area, town]
      values: "$cities"
      ask: ["[where] does {it} operate"]
      after: ["(serving|that come out to) {v}"]
      check: ["will {it} come to {v}"]
      list: ["which [towns] are covered"]
      reply: in
    rate:
      kind: number
      headers: [hourly_rate, Rate/hr, perHour]
      called: [hourly rate, price]
      range: [15, 140]
      amounts: ["${}", "{} an hour", "{} dollars"]
      ask: ["what does {it} [charge by the hour]"]
      after: ["charging {cmp}"]
      low: [reasonable/more reasonable/most reasonable, cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    call:
      kind: number
      headers: [callout_fee, Call-out, tripCharge]
      called: [call out fee]
      range: [0, 150]
      amounts: ["${}", "{} dollars"]
      ask: ["what does {it} want just for [turning up]"]
      after: ["with a call out of {cmp}"]
      least: ["[charges least to show up]"]
    stars:
      kind: number
      headers: [avg_rating, Feedback, score]
      called: [rating, feedback]
      range: [2, 5]
      decimals: 1
      amounts: ["{} stars"]
      ask: ["are people [happy] with {it}"]
      after: ["rated {cmp}"]
      low: [bad/worse/worst]
      high: [trusted/more trusted/most trusted, good/better/best]
      reply: count
    start:
      kind: time
      headers: [first_slot, Starts, earliestVisit]
      called: [start time, first slot]
      ask: ["how [early] can {it} come"]
      after: ["starting {cmp}", "that can be here by {v:le}"]
      check: ["does {it} start {cmp}"]
      least: ["[starts earliest]"]
      most: ["[starts latest]"]
    emerg:
      kind: flag
      headers: [emergency, "24/7", out_of_hours]
      called: [emergency service]
      before: ["[emergency]", "[round the clock]"]
      after: ["that come out [in the middle of the night]"]
      without: ["that keep [office hours only]"]
      check: ["does {it} do [urgent jobs]"]
    tel:
      kind: detail
      headers: [phone, Booking No., mob]
      called: [phone, number]
      values: "$phones"
      ask: ["how do i [reach] {it}"]
  says:
    - "find: help!! need {trade} in {city} [right now, it's 3am=yes emerg]"
    - "find: i leave for work early, someone who can be here by {start:le}"
    - "find: {trade} {city} {stars:ge}"
    - "find: pensioner here, can't manage more than {rate:le}"
    - "find: i am needing person for {trade} please"
    - "best: who do [people recommend most=high stars] for {trade}"
    - "best: [number=ask tel] of the [cheapest=low rate] one in {city}"
    - "best: who's [up and about sooner=low start], {name} or {name}"
    - "ask: what's {name} want for [coming out=ask call] and then [per hour=ask rate]"
    - "check: {name} covers {city}, don't they"
    - "average: what's the [going rate=ask rate] for {trade}"
    - "values: what [trades=ask trade] have you got in {city}"
    - "find: know anyone for {trade}"
    - "find: who covers {city}"
    - "find: it [can't wait till morning=yes emerg], need {trade}"
    - "find: not after {trade:ne} this time"
    - "find: in-laws arrive in 2 days, {trade} in {city} please"
    - "find: hourly no more than {rate:le}"
    - "find: {trade}, {city}, {stars:ge} up, [on call all night=yes emerg]"
    - "find: charging {rate:ge} to {rate:le} hourly"
    - "find: based in {city} or {city}"
    - "find: call out under {call:lt}"
    - "find: on the doorstep by {start:le}"
    - "find: no cowboys, above {stars:gt}"
    - "find: {trade} [24hr=yes emerg]"
    - "find: i have problem, need {trade} in {city}"
    - "find: [daytime only=no emerg] firms for {trade}"
    - "find: anyone outside {city:ne} doing {trade}"
    - "find: i don't mind paying up to {rate:le} an hour for {trade}"
    - "find: i work nights so nobody starting before {start:ge}"
    - "find: we manage 14 flats and need {trade}"
    - "find: is there someone who'll [come on a sunday night=yes emerg]"
    - "find: {trade} or {trade} around {city}"
    - "find: don't need {trade:ne}, need {trade}"
    - "then find: which of them do [out of hours=yes emerg]"
    - "then find: [reviews=drop stars] don't matter much"
    - "then find: {city:also} is near enough too"
    - "then find: none from {city:ne}"
    - "then find: no longer fussed about [emergency cover=drop emerg]"
    - "then find: below {rate:lt} per hour"
    - "then find: and rated {stars:ge} at least"
    - "then replace: turns out it's {trade}, not {trade:drop}"
    - "then replace: the house is in {city} actually"
    - "then replace: {trade} instead"
    - "best: who's [best reviewed=high stars] in {city}"
    - "best: [lowest call out=low call] for {trade}"
    - "best: who can [get here first thing=low start]"
    - "best: is {name} [steeper per hour=high rate] than {name}"
    - "best: who gets the [most complaints=low stars]"
    - "best: {name} or {name}, who's [more reputable=high stars]"
    - "best: [keenest hourly price=low rate] for {trade}"
    - "best: who [wants most for turning up=high call]"
    - "then best: which of those is [top rated=high stars]"
    - "then best: who [clocks on earliest=low start]"
    - "then best: and the [cheapest labour=low rate]"
    - "ask: what's {name}'s [labour=ask rate] cost"
    - "ask: what does {name} charge to [come and look=ask call]"
    - "ask: when does {name} [clock on=ask start]"
    - "ask: {name} [tel=ask tel]"
    - "ask: what's {name}'s [reputation=ask stars]"
    - "ask: what [patch=ask city] does {name} work"
    - "ask: {name} is 40 minutes late, how do i [call=ask tel] them"
    - "ask: what does {name} [specialise in=ask trade]"
    - "then ask: got their [mobile=ask tel]"
    - "then ask: what do they want [an hour=ask rate]"
    - "then ask: how much just to [show up=ask call]"
    - "then ask: are they [any good=ask stars]"
    - "then ask: [where's=ask city] {nth} based"
    - "then ask: how [soon in the day=ask start] can they come"
    - "then ask: what [line=ask trade] is {nth} in"
    - "check: would {name} [come at midnight=yes emerg]"
    - "check: can {name} help with {trade}"
    - "check: does {name} travel to {city}"
    - "check: is {name} rated over {stars:gt}"
    - "then check: are they [strictly nine to five=no emerg]"
    - "then check: does {nth} do {trade}"
    - "count: how many firms serve {city}"
    - "count: how many do [emergency=yes emerg] {trade}"
    - "then count: how many of them have {stars:ge} or more"
    - "average: usual [call out=ask call] in {city}"
    - "average: how's {trade} [rated=ask stars] on average"
    - "describe: what can you tell me on {name}"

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
      values: [Prepaid=pay as you go=payg=top up, Postpaid=pay monthly=billed, SIM Only=simo=just the sim, With Handset=phone included=with a phone]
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
      values: [Cashback=money back=cash back, Air Miles=flights=frequent flyer, Points=vouchers=loyalty points,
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
      values: [Plumbing=plumber=a leak=blocked sink, Electrical=electrician=sparky=rewiring, Cleaning=cleaner=housekeeping, Gardening=gardener=mowing,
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

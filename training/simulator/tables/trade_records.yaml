- names: [customers, crm_contacts, client_list]
  nouns: [customer/customers, client/clients, shopper/shoppers, buyer/buyers]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [customer_name, Client, CustName]
      called: [name]
      values: $people
    country:
      kind: category
      headers: [country, Billing Country, ctry]
      called: [country, nation]
      values: [Germany=German=Germans, Spain=Spanish, United States=USA=American=the US, Netherlands=Dutch=Holland, Japan=Japanese, Brazil=Brazilian, United Kingdom=UK=British=Britain, Poland=Polish]
      ask: ["where does {it} [live]", "what [part of the world] is {it} from"]
      before: ["{v}"]
      after: ["(living in|from|over in) {v}", "from anywhere except {v:ne}"]
      check: ["does {it} live in {v}", "is {it} {v}"]
      list: ["[where] do our buyers come from", "which [markets] do we sell into"]
      reply: from
    tier:
      kind: number
      headers: [tier, Loyalty Tier, loyalty_lvl]
      called: [tier, loyalty level]
      range: [1, 4]
      ask: ["which [tier] has {it} reached", "where is {it} in the [loyalty scheme]"]
      before: ["tier {v}"]
      after: ["(in|on) tier {v}", "below tier {v:lt}", "who reached at least tier {v:ge}"]
      check: ["is {it} tier {v}"]
      least: ["is on the [bottom tier]"]
      most: ["is on the [top tier]"]
    spend:
      kind: number
      headers: [lifetime_value, LTV, Total Spent ($)]
      called: [spend, lifetime value, total spent]
      range: [15, 24000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["how much has {it} [spent] with us", "what is {it} [worth] to us"]
      after: ["who have (spent|dropped) {cmp}", "worth {cmp}"]
      check: ["has {it} spent {cmp}"]
      low: [small/smaller/smallest]
      high: [valuable/more valuable/most valuable, big/bigger/biggest]
      most: ["[spends the most]"]
    orders:
      kind: number
      headers: [order_count, "# Orders", numPurchases]
      called: [orders, purchases, number of orders]
      range: [1, 90]
      amounts: ["{} orders", "{} purchases"]
      ask: ["[how many times] has {it} bought from us", "how [often] has {it} ordered"]
      after: ["who (placed|made) {cmp}", "with {cmp} to their name"]
      check: ["has {it} placed {cmp}"]
      least: ["[buys least often]"]
      most: ["[orders most often]", "[keeps coming back the most]"]
      reply: count
    last:
      kind: date
      headers: [last_purchase, Last Seen, dt_last_order]
      called: [last purchase, last order date]
      ask: ["when did {it} [last buy] something", "when did we [last see] {it}"]
      after: ["who last (bought|shopped) {cmp}", "last seen {cmp}"]
      check: ["did {it} last order {cmp}"]
      least: ["has [been away longest]"]
      most: ["[bought most recently]", "[shopped last]"]
    optin:
      kind: flag
      headers: [newsletter, Marketing Opt-In, isSubscribed]
      called: [newsletter, marketing consent]
      before: ["[subscribed]", "[opted in]"]
      after: ["on the [mailing list]", "who get our [newsletter]"]
      without: ["who [opted out]", "who have [unsubscribed]", "not on the [mailing list]"]
      check: ["are we allowed to [send offers] to {it}", "is {it} on the [mailing list]"]
    email:
      kind: detail
      headers: [email, E-Mail, primaryEmail]
      called: [email, mail address]
      values: $emails
      ask: ["where do i [drop a line] to {it}", "how can i [contact] {it}"]
  says:
    - "find: doing a win-back thing, who last bought before {last:lt} and is still [on the list=yes optin]"
    - "find: tier {tier} {country}"
    - "find: who's blown over {spend:gt} with us"
    - "find: give clients of {country} or {country} which have minimum {orders:ge}"
    - "find: For compliance purposes I require everyone in {country} who has [opted out=no optin]."
    - "find: tier {tier:ge} and up, skip {country:ne}"
    - "best: who's our [biggest spender=high spend] in {country}"
    - "best: [email=ask email] for whoever [orders most often=high orders]"
    - "ask: {name} is on the phone yelling, when did he [last order=ask last]"
    - "ask: {name} [ltv=ask spend], [country=ask country]"
    - "check: has {name} gone past {spend:gt} yet"
    - "count: how many folks [get the newsletter=yes optin]"
    - "average: what's a tier {tier} customer [worth=ask spend] on average"
    - "sum: all the [money spent=ask spend] by people in {country}"
    - "values: what [countries=ask country] are the tier {tier} people in"
    - "find: planning a promo, who's in {country}"
    - "find: who [agreed to hear from us=yes optin]"
    - "find: [unsubscribed=no optin] clients in tier {tier}"
    - "find: everyone outside {country:ne}"
    - "find: gone quiet since before {last:lt}"
    - "find: big spenders, over {spend:gt}"
    - "find: {country} or {country} accounts"
    - "find: between {orders:ge} and {orders:le}"
    - "find: {country}, tier {tier}, [opted in=yes optin], above {spend:gt}"
    - "find: no more than {orders:le} so far"
    - "find: who [can't we email=no optin]"
    - "find: i've got 50 vouchers to give out, who bought after {last:gt}"
    - "find: please clients from {country} who buy more than {orders:gt}"
    - "find: tier {tier:ge} and above"
    - "find: do we have anyone in {country}"
    - "find: {country} [subscribers=yes optin]"
    - "find: skip {country:ne}, only those over {spend:gt}"
    - "find: spent from {spend:ge} to {spend:le}"
    - "find: who shopped on {last}"
    - "find: not [signed up for mailings=no optin] but at least {orders:ge}"
    - "find: boss wants the tier {tier} list by noon"
    - "find: small accounts under {spend:lt}"
    - "then find: which [get our emails=yes optin]"
    - "then find: any [country=drop country]"
    - "then find: {country:also} as well"
    - "then find: just those active since {last:ge}"
    - "then find: remove {country:ne}"
    - "then find: they don't have to be in {country:drop}"
    - "then find: tier {tier} only"
    - "then replace: {country}, my bad"
    - "then replace: {country} rather than {country:drop}"
    - "then replace: bump it to over {spend:gt}"
    - "best: our [biggest whale=high spend]"
    - "best: who's [been away longest=low last]"
    - "best: [most frequent buyer=high orders] in {country}"
    - "best: who's [worth more to us=high spend], {name} or {name}"
    - "best: who [bought most recently=high last]"
    - "best: [lightest spender=low spend] in tier {tier}"
    - "best: who [orders less=low orders], {name} or {name}"
    - "best: [highest loyalty level=high tier] in {country}"
    - "then best: who's [parted with most cash=high spend]"
    - "then best: the [most lapsed=low last]"
    - "then best: [fewest purchases=low orders] of them"
    - "ask: when did we last [sell to=ask last] {name}"
    - "ask: how much has {name} [given us=ask spend]"
    - "ask: how many times has {name} [bought=ask orders]"
    - "ask: where does {name} [live=ask country]"
    - "ask: need to apologise to {name}, where do i [write=ask email]"
    - "ask: {name} [LTV=ask spend]"
    - "ask: what [level=ask tier] is {name} on"
    - "ask: [orders=ask orders] and [last visit=ask last] for {name}"
    - "then ask: her [e-mail=ask email]?"
    - "then ask: what's he [spent=ask spend]"
    - "then ask: when did they [last buy=ask last]"
    - "then ask: where's {nth} [based=ask country]"
    - "then ask: how often has she [ordered=ask orders]"
    - "then ask: which [tier=ask tier]"
    - "then ask: [revenue=ask spend] from {nth}"
    - "check: has {name} [opted out=no optin]"
    - "check: is {name} based in {country}"
    - "check: has {name} passed {spend:gt}"
    - "check: has {name} bought since {last:ge}"
    - "then check: may we [send her offers=yes optin]"
    - "then check: is he tier {tier}"
    - "count: size of our customer base in {country}"
    - "count: how many [said no to marketing=no optin]"
    - "then count: how many of them top {orders:gt}"
    - "sum: total [revenue=ask spend] from {country}"
    - "average: average [order count=ask orders] in tier {tier}"
    - "describe: profile of {name}"
- names: [deals, opportunities, sales_pipeline]
  nouns: [deal/deals, opportunity/opportunities, opp/opps]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [Deal Name, opportunity, oppName]
      called: [name, deal name]
      values: [Northgate Renewal, Project Falcon, Q3 Licence Upsell, Müller Pilot, City Hall Phase 2, Big Sky Rollout, Harlow Retail Expansion, 500 Seat Upgrade, Orchard, Lost River Mining, Café Rouge Tills, Airport Kiosks, Westbank Migration, New Leaf Starter Pack, Tern Logistics Add On]
    stage:
      kind: category
      headers: [stage, Deal Stage, StageName]
      called: [stage, phase, status]
      values: [Prospecting=prospect=prospects, Qualified, Proposal=proposal sent=proposed, Negotiation=negotiating=in talks, Closed Won=won=landed, Closed Lost=lost=fell through]
      ask: ["[how is it going] with {it}", "where does {it} [stand]"]
      before: ["{v}"]
      after: ["(sitting|stuck) (in|at) {v}", "marked {v}", "that aren't {v:ne} (yet|)"]
      check: ["has {it} moved to {v}", "is {it} {v}"]
      list: ["what [phases] does the funnel have"]
      reply: label
    rep:
      kind: category
      headers: [owner, Sales Rep, AE]
      called: [owner, rep, salesperson]
      values: $people
      ask: ["who's [(working|chasing)] {it}", "[whose] deal is {it}"]
      after: ["(owned|run|handled) by {v}", "in {v}'s pipeline", "that {v} is chasing"]
      check: ["is {v} running {it}"]
      list: ["who are the [sellers]"]
      reply: by
    sector:
      kind: category
      headers: [industry, Vertical, acct_sector]
      called: [industry, sector, vertical]
      values: [Retail=retailers=shops, Healthcare=health care=medical, Government=public sector=govt, Banking=banks, Manufacturing=manufacturers, Telecoms=telco=telecommunications]
      ask: ["what [line of business] is {it} in", "which [market] does {it} belong to"]
      before: ["{v}"]
      after: ["in the {v} space", "with {v} (clients|accounts)", "outside of {v:ne}"]
      check: ["is {it} a {v} deal"]
      list: ["what [markets] are we selling to"]
      reply: in
    value:
      kind: number
      headers: [amount, Deal Value (USD), ARR]
      called: [value, amount, deal size]
      range: [2000, 750000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars", "{} usd"]
      ask: ["what is {it} [worth]", "how much would {it} [bring in]", "how [big] is {it}"]
      after: ["worth {cmp}", "bigger than {v:gt}", "bringing in {cmp}"]
      check: ["is {it} worth {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest, large/larger/largest, juicy/juicier/juiciest]
    chance:
      kind: number
      headers: [probability, Win %, prob]
      called: [probability, odds, chance]
      range: [5, 100]
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how [likely] is {it}", "what are our [odds] on {it}"]
      after: ["with {cmp} chance", "{cmp} likely", "with better odds than {v:gt}"]
      check: ["are the odds on {it} {cmp}"]
      low: [shaky/shakier/shakiest, unlikely/less likely/least likely]
      high: [likely/likelier/likeliest, promising/more promising/most promising]
    close:
      kind: date
      headers: [close_date, Expected Close, CloseDate]
      called: [close date, signing date]
      ask: ["when should {it} [(sign|land)]", "when do we expect to [wrap up] {it}"]
      after: ["(closing|due to sign) {cmp}", "that slipped past {v:gt}"]
      check: ["will {it} sign {cmp}"]
      least: ["[closes next]", "[signs soonest]"]
      most: ["is [furthest out]"]
    next:
      kind: text
      headers: [next_steps, Rep Notes, comments]
      called: [notes, next steps]
      values: [demo booked, legal review, discount requested, competitor involved, site visit, budget freeze, security questionnaire, free trial, reference call]
      ask: ["what [happens next] on {it}", "what did the rep [write] about {it}"]
      after: ["with a {v}", "where the notes say {v}"]
  says:
    - "find: what's {rep} got cooking above {value:gt}"
    - "find: {stage} {sector} closing by {close:le}"
    - "find: board meeting tomorrow ugh. need everything in {stage} or {stage} with at least {chance:ge} odds"
    - "find: anything with {next} in the notes that isn't {stage:ne}"
    - "find: please the deals from {rep}, value from {value:ge} until {value:le}"
    - "best: what's the [fattest=high value] one in {sector}"
    - "best: which is the [safer bet=high chance], {name} or {name}"
    - "best: [who owns=ask rep] the one that [signs soonest=low close]"
    - "ask: May I have the [value=ask value] and [expected signing=ask close] of {name}?"
    - "ask: [who's on=ask rep] {name} these days"
    - "check: heard in the lift that {name} is {stage}, true?"
    - "count: {rep} {stage} how many"
    - "sum: how much [money=ask value] is tied up in {stage}"
    - "average: typical [deal size=ask value] for {sector}"
    - "values: which [reps=ask rep] sell into {sector}"
    - "find: what's {rep} got cooking"
    - "find: forecast call in 10, what lands before {close:lt}"
    - "find: {sector} pipeline"
    - "find: everything not in {stage:ne}"
    - "find: long shots under {chance:lt}"
    - "find: nothing smaller than {value:ge}"
    - "find: {sector} or {sector} opps"
    - "find: from {value:ge} to {value:le}"
    - "find: {rep}, {stage}, {sector}, over {value:gt}"
    - "find: where do the notes say {next}"
    - "find: exclude {rep:ne}'s book"
    - "find: at least {chance:ge} likely"
    - "find: please deals of {rep} in {stage}"
    - "find: anything slipping past {close:gt}"
    - "find: i'm 20k short of quota, what's at {stage}"
    - "find: we're pulling out of {sector:ne}, show the rest"
    - "find: do we have any {sector} deals above {value:gt}"
    - "find: {stage} {rep}"
    - "find: not {sector:ne} but better than {chance:gt}"
    - "find: signing between {close:ge} and {close:le}"
    - "find: no more than {value:le} in size"
    - "find: covering for {rep} this week, what's open"
    - "then find: which are at {stage}"
    - "then find: whoever the [owner=drop rep] is"
    - "then find: {sector:also} too"
    - "then find: only above {chance:gt}"
    - "then find: without {stage:ne}"
    - "then find: needn't be {sector:drop}"
    - "then find: any with {next}"
    - "then replace: {rep}'s instead"
    - "then replace: {stage}, not {stage:drop}"
    - "then replace: move the date to before {close:lt}"
    - "best: our [surest thing=high chance]"
    - "best: [fattest=high value] deal in {sector}"
    - "best: what [signs next=low close]"
    - "best: which is [shakier=low chance], {name} or {name}"
    - "best: {rep}'s [smallest=low value]"
    - "best: which is [furthest off=high close]"
    - "best: which would [bring in more=high value], {name} or {name}"
    - "best: [biggest long shot=low chance] at {stage}"
    - "then best: [likeliest=high chance] of those"
    - "then best: which [lands first=low close]"
    - "then best: the [juiciest=high value]"
    - "ask: [who's working=ask rep] {name}"
    - "ask: where are we [at with=ask stage] {name}"
    - "ask: how [big=ask value] is {name}"
    - "ask: how [likely=ask chance] is {name}"
    - "ask: when should {name} [get inked=ask close]"
    - "ask: what [vertical=ask sector] is {name}"
    - "ask: seeing them at 2, what's the [latest note=ask next] on {name}"
    - "ask: {name} [ACV=ask value]"
    - "then ask: [whose=ask rep] is it"
    - "then ask: what's it [worth=ask value]"
    - "then ask: when will it [sign=ask close]"
    - "then ask: [win likelihood=ask chance] on {nth}"
    - "then ask: what's the [next move=ask next]"
    - "then ask: how [far along=ask stage] is that"
    - "then ask: which [market=ask sector] is {nth} in"
    - "check: has {name} reached {stage}"
    - "check: is {name} with {rep}"
    - "check: will {name} sign by {close:le}"
    - "check: is {name} north of {value:gt}"
    - "then check: is it better than {chance:gt}"
    - "then check: is {nth} a {sector} deal"
    - "count: how many opps is {rep} carrying"
    - "count: how many are parked in {stage}"
    - "then count: how many of those beat {value:gt}"
    - "sum: total [pipeline value=ask value] for {rep}"
    - "average: average [deal size=ask value] in {sector}"
    - "values: [who=ask rep] sells into {sector}"
- names: [orders, web_orders, order_history]
  nouns: [order/orders, purchase/purchases, parcel/parcels]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [order_id, "Order #", OrderNo]
      called: [order number, id]
      values: "ORD-#####"
    buyer:
      kind: category
      headers: [customer, Placed By, buyer_name]
      called: [customer, buyer]
      values: $people
      ask: ["who [(bought|placed)] {it}", "[who] is {it} for"]
      after: ["(placed|made) by {v}", "that {v} put in", "belonging to {v}"]
      check: ["did {v} place {it}"]
      list: ["who has [bought] from us"]
      reply: by
    status:
      kind: category
      headers: [status, Fulfilment, order_state]
      called: [status, state]
      values: [Processing=being prepared, Shipped=dispatched=sent out=on its way, Delivered=arrived, Cancelled=canceled=called off, Returned=sent back, Backordered=on back order]
      ask: ["what's [happening with] {it}", "[where has] {it} got to"]
      before: ["{v}"]
      after: ["that (got|were|have been) {v}", "still not {v:ne}", "showing as {v}"]
      check: ["has {it} been {v}", "is {it} {v} yet"]
      list: ["what [states] can an order be in"]
      reply: adjective
    method:
      kind: category
      headers: [payment_method, Paid With, payType]
      called: [payment method, way of paying]
      values: [Credit Card=card=by card, Bank Transfer=wire=wire transfer, Cash on Delivery=COD, Voucher=coupon=vouchers, PayPal=pay pal]
      ask: ["how was {it} [paid for]", "what did they [pay with] on {it}"]
      after: ["paid (by|with|using) {v}", "where they used {v}", "not paid by {v:ne}"]
      check: ["was {it} paid with {v}"]
      list: ["how do people [pay]"]
      reply: label
    dest:
      kind: category
      headers: [ship_city, Deliver To, destination]
      called: [destination, delivery city]
      values: $cities
      ask: ["where is {it} [(going|headed)]", "where are we [sending] {it}"]
      after: ["(going|headed) to {v}", "bound for {v}"]
      check: ["is {it} going to {v}"]
      list: ["where do we [ship to]"]
      reply: to
    total:
      kind: number
      headers: [total, Order Value, grand_total_gbp]
      called: [total, value, amount]
      range: [4, 1400]
      decimals: 2
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} quid", "{} pounds"]
      ask: ["what did {it} [come to]", "[how much] was {it}"]
      after: ["(coming to|worth|totalling) {cmp}", "dearer than {v:gt}"]
      check: ["did {it} come to {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive, dear/dearer/dearest]
    qty:
      kind: number
      headers: [qty, Item Count, n_items]
      called: [quantity, number of items]
      range: [1, 30]
      amounts: ["{} items", "{} things", "{} units"]
      ask: ["how many [(things|items)] are in {it}", "how many [pieces] do i pack for {it}"]
      after: ["(containing|with) {cmp}", "with {cmp} in the basket"]
      check: ["does {it} contain {cmp}"]
      least: ["has the [fewest items]"]
      most: ["has the [most stuff in it]", "has the [fullest basket]"]
      reply: count
    placed:
      kind: date
      headers: [order_date, dt_created, Placed On]
      called: [order date, date]
      ask: ["when did {it} [come in]", "[when] was {it} made"]
      after: ["(placed|made|that came in) {cmp}", "older than {v:lt}"]
      check: ["was {it} placed {cmp}"]
      low: [old/older/oldest]
      high: [recent/more recent/latest, new/newer/newest]
    gift:
      kind: flag
      headers: [gift_wrap, Is Gift, giftWrapped]
      called: [gift wrap, wrapping]
      before: ["[gift wrapped]", "[gift]"]
      after: ["that need [wrapping]", "sent as a [present]"]
      without: ["with no [wrapping]", "that aren't [presents]"]
      check: ["is {it} a [present]", "do i have to [wrap] {it}"]
    tracking:
      kind: detail
      headers: [tracking_no, AWB, Tracking Code]
      called: [tracking number, tracking code]
      values: "@@#########"
      ask: ["how do i [track] {it}", "what do i type in to [trace] {it}"]
  says:
    - "find: what came in before {placed:lt} and still isn't {status:ne}"
    - "find: {status} {dest} {method}"
    - "find: van's off to {dest} in ten minutes, any [presents=yes gift] for there"
    - "find: show order what is {status} or {status} with price more {total:gt}"
    - "find: I should like to see all purchases made by {buyer} since {placed:ge}."
    - "best: [oldest=low placed] one that's still {status}"
    - "best: [who=ask buyer] placed the [priciest=high total] order"
    - "ask: lady on chat wants to know [what's going on=ask status] with {name}"
    - "ask: {name} [tracking=ask tracking]"
    - "check: did {name} get {status} or what"
    - "check: {name} is meant for {dest}, correct?"
    - "count: how many had {qty:ge} or more in them"
    - "sum: how much [money=ask total] did we take by {method}"
    - "average: usual [number of items=ask qty] when {buyer} orders"
    - "values: which [towns=ask dest] have {status} parcels"
    - "find: {buyer} is on the phone, pull their orders"
    - "find: what's still {status}"
    - "find: which are [presents=yes gift]"
    - "find: anything not paid by {method:ne}"
    - "find: van leaves at 4, what's for {dest}"
    - "find: baskets over {total:gt}"
    - "find: {dest} or {dest} deliveries"
    - "find: placed between {placed:ge} and {placed:le}"
    - "find: {status}, {dest}, {method}, above {total:gt}"
    - "find: [plain packaging=no gift] with more than {qty:gt}"
    - "find: everything other than {status:ne}"
    - "find: no more than {qty:le} in the box"
    - "find: please orders of {buyer} after {placed:gt}"
    - "find: what came in on {placed}"
    - "find: {method} orders {dest}"
    - "find: did {buyer} buy anything over {total:gt}"
    - "find: we're out of ribbon, show ones without [wrapping=no gift]"
    - "find: not to {dest:ne}, status {status}"
    - "find: from {total:ge} to {total:le}"
    - "find: older than {placed:lt} and {status}"
    - "find: which need [paper and a bow=yes gift] for {dest}"
    - "find: bulk buys, {qty:ge} plus"
    - "then find: which are [gift wrapped=yes gift]"
    - "then find: any [status=drop status]"
    - "then find: {dest:also} too"
    - "then find: just those since {placed:ge}"
    - "then find: hide {status:ne}"
    - "then find: needn't be {method:drop}"
    - "then find: below {total:lt} only"
    - "then replace: wrong person, it's {buyer}"
    - "then replace: {status} instead of {status:drop}"
    - "then replace: going to {dest}, rather"
    - "best: {buyer}'s [latest=high placed] order"
    - "best: [biggest spend=high total] to {dest}"
    - "best: what's been [waiting longest=low placed] in {status}"
    - "best: which has [more in it=high qty], {name} or {name}"
    - "best: [smallest sale=low total] by {method}"
    - "best: which [came in earlier=low placed], {name} or {name}"
    - "best: [fewest pieces=low qty]"
    - "best: [freshest=high placed] [gift=yes gift] order"
    - "then best: [oldest=low placed] of them"
    - "then best: the [most valuable=high total]"
    - "then best: which has [most units=high qty]"
    - "ask: what's [happening with=ask status] {name}"
    - "ask: [who bought=ask buyer] {name}"
    - "ask: where's {name} [shipping to=ask dest]"
    - "ask: how was {name} [paid=ask method]"
    - "ask: what did {name} [come to=ask total]"
    - "ask: customer's chasing, [consignment number=ask tracking] for {name}"
    - "ask: when was {name} [put through=ask placed]"
    - "ask: {name} [item count=ask qty]"
    - "then ask: how do i [track=ask tracking] it"
    - "then ask: [whose=ask buyer] is that"
    - "then ask: [how much=ask total] was {nth}"
    - "then ask: where's it [going=ask dest]"
    - "then ask: when did they [order=ask placed] it"
    - "then ask: how did they [pay=ask method]"
    - "then ask: how many [things=ask qty] in {nth}"
    - "check: is {name} [meant as a present=yes gift]"
    - "check: has {name} been {status}"
    - "check: is {name} for {dest}"
    - "check: was {name} more than {total:gt}"
    - "then check: does it go [unwrapped=no gift]"
    - "then check: was that {method}"
    - "count: how many orders has {buyer} put in"
    - "count: how many are {status} for {dest}"
    - "then count: how many need [gift wrap=yes gift] out of those"
    - "sum: total [takings=ask total] since {placed:ge}"
    - "average: average [basket value=ask total] with {method}"
    - "describe: look up {name}"
- names: [invoices, accounts_receivable, billing]
  nouns: [invoice/invoices, bill/bills]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [invoice_no, Inv No., DocNum]
      called: [invoice number, reference]
      values: "INV####"
    client:
      kind: category
      headers: [client, Bill To, debtor]
      called: [client, customer, company]
      values: $companies
      ask: ["who did we [send] {it} to", "who [has to pay] {it}"]
      before: ["{v}"]
      after: ["(sent|made out|addressed) to {v}", "for {v}", "to anyone but {v:ne}"]
      check: ["did {it} go to {v}"]
      list: ["who do we [bill]"]
      reply: for
    work:
      kind: category
      headers: [service, Revenue Line, svc_type]
      called: [service, type of work]
      values: [Consulting=consultancy, Maintenance=upkeep=servicing, Licences=licenses=licensing, Training=courses, Installation=install=fitting, Hosting=web hosting]
      ask: ["what [work] was {it} for", "what did we [do] for {it}"]
      before: ["{v}"]
      after: ["(for|covering) {v}", "unrelated to {v:ne}"]
      check: ["was {it} for {v}"]
      list: ["what do we [charge for]"]
      reply: for
    amount:
      kind: number
      headers: [amount, Gross (EUR), amt_incl_vat]
      called: [amount, sum, value]
      range: [60, 48000]
      decimals: 2
      cells: ["{}", "€{}", "{} EUR"]
      amounts: ["€{}", "{} euros", "{} eur"]
      ask: ["[how much] is {it} for", "what's the [damage] on {it}"]
      after: ["(for|of) {cmp}", "exceeding {v:gt}", "not exceeding {v:le}"]
      check: ["is {it} for {cmp}"]
      low: [small/smaller/smallest]
      high: [large/larger/largest, hefty/heftier/heftiest]
    issued:
      kind: date
      headers: [issue_date, Invoice Date, dt_raised]
      called: [issue date, invoice date]
      ask: ["when did {it} [go out]", "when was {it} [raised]"]
      after: ["(raised|sent out|dated) {cmp}", "that we issued {cmp}"]
      check: ["did {it} go out {cmp}"]
      low: [old/older/oldest]
      high: [recent/more recent/most recent]
    due:
      kind: date
      headers: [due_date, Pay By, dueOn]
      called: [due date, payment deadline]
      ask: ["when is {it} [(due|payable)]", "how long have they [got to pay] {it}"]
      after: ["(due|payable|falling due) {cmp}", "not due until after {v:gt}"]
      check: ["is {it} due {cmp}"]
      least: ["is [due first]", "[falls due soonest]"]
      most: ["is [due last]"]
    chased:
      kind: number
      headers: [reminders_sent, Dunning Count, nReminders]
      called: [reminders, chasers]
      range: [0, 5]
      amounts: ["{} reminders", "{} chasers"]
      ask: ["how often have we [chased] {it}", "how many [nudges] went out for {it}"]
      after: ["that (needed|have had) {cmp}", "chased with {cmp}"]
      check: ["has {it} had {cmp}"]
      least: ["was [chased least]"]
      most: ["has been [chased the most]"]
      reply: count
    paid:
      kind: flag
      headers: [paid, Settled, is_paid]
      called: [payment, paid status]
      before: ["[paid]", "[settled]"]
      after: ["that have been [(paid|cleared)]", "where the [money came in]"]
      without: ["still [(unpaid|outstanding)]", "that nobody has [paid]", "[awaiting payment]"]
      check: ["has {it} been [settled]", "did we [get the money] for {it}"]
    disputed:
      kind: flag
      headers: [disputed, In Dispute, queryFlag]
      called: [dispute]
      before: ["[disputed]", "[contested]"]
      after: ["they are [arguing about]", "under [dispute]"]
      without: ["that are [undisputed]", "nobody is [contesting]"]
      check: ["are they [contesting] {it}", "is there a [dispute] over {it}"]
  says:
    - "find: what has {client} [not paid=no paid]"
    - "find: [unpaid=no paid] due before {due:lt} over {amount:gt}"
    - "find: The auditors have requested all {work} invoices raised between {issued:ge} and {issued:le}."
    - "find: which bills are they [kicking up a fuss about=yes disputed], other than {client:ne}"
    - "find: i search invoice for {client} or {client} with {chased:ge} at least"
    - "best: cash is tight, what's the [biggest=high amount] one [still outstanding=no paid]"
    - "best: [last=high issued] bill we sent {client}"
    - "best: {name} vs {name}, which is [due sooner=low due]"
    - "ask: {name} [who for=ask client] and [how much=ask amount]"
    - "ask: when are they meant to [pay by=ask due] on {name}"
    - "check: they swear they [paid=yes paid] {name}, did they"
    - "count: number of [contested=yes disputed] {work} bills"
    - "sum: [how much=ask amount] in all is [unpaid=no paid] from {client}"
    - "average: what [size=ask amount] is our usual {work} invoice"
    - "values: which [clients=ask client] have something [outstanding=no paid]"
    - "find: what's [outstanding=no paid] from {client}"
    - "find: [settled=yes paid] {work} bills"
    - "find: which are being [contested=yes disputed]"
    - "find: everyone but {client:ne}"
    - "find: month end tomorrow, what falls due by {due:le}"
    - "find: billed since {issued:ge}"
    - "find: {work} or {work} invoices"
    - "find: from {amount:ge} to {amount:le}"
    - "find: {client}, [unpaid=no paid], over {amount:gt}, due before {due:lt}"
    - "find: chased more than {chased:gt}"
    - "find: [still owed=no paid] and no [complaint=no disputed]"
    - "find: nothing for {work:ne}"
    - "find: please invoice to {client} which is not [payed=no paid]"
    - "find: auditor wants everything raised before {issued:lt}"
    - "find: where the [money's come in=yes paid]"
    - "find: {client} {work}"
    - "find: are there any [under query=yes disputed] above {amount:gt}"
    - "find: no more than {chased:le} sent"
    - "find: payable between {due:ge} and {due:le}"
    - "find: we've got 3 wages to cover, what's [open=no paid]"
    - "find: not {work:ne}, but [in dispute=yes disputed]"
    - "find: what did we bill on {issued}"
    - "then find: which [haven't cleared=no paid]"
    - "then find: any [amount=drop amount]"
    - "then find: {client:also} as well"
    - "then find: just the [uncontested=no disputed] ones"
    - "then find: leave off {client:ne}"
    - "then find: needn't be {work:drop}"
    - "then find: due after {due:gt}"
    - "then replace: {client}, i should have said"
    - "then replace: {work} rather than {work:drop}"
    - "then replace: raise the floor to {amount:ge}"
    - "best: [most overdue=low due] [unpaid=no paid] bill"
    - "best: [heftiest=high amount] to {client}"
    - "best: which have we [nagged about most=high chased]"
    - "best: which [went out first=low issued], {name} or {name}"
    - "best: which [has to be paid sooner=low due], {name} or {name}"
    - "best: [last one we raised=high issued]"
    - "best: [piddliest=low amount] {work} invoice"
    - "best: which has [longest left to pay=high due]"
    - "then best: the [largest=high amount] there"
    - "then best: which was [sent most recently=high issued]"
    - "then best: [least chased=low chased] of them"
    - "ask: when did we [send=ask issued] {name}"
    - "ask: when must they [pay=ask due] {name}"
    - "ask: [who owes=ask client] {name}"
    - "ask: what was {name} [for=ask work]"
    - "ask: [how much=ask amount] is on {name}"
    - "ask: how often have we [nudged=ask chased] on {name}"
    - "ask: {name} [pay by date=ask due]"
    - "ask: their accounts team rang, [total=ask amount] and [date raised=ask issued] on {name}"
    - "then ask: when was it [cut=ask issued]"
    - "then ask: when's it [payable=ask due]"
    - "then ask: [who=ask client] was billed"
    - "then ask: what's the [figure=ask amount] on {nth}"
    - "then ask: how many [follow-ups=ask chased]"
    - "then ask: what [job=ask work] did it cover"
    - "then ask: [deadline=ask due] for {nth}"
    - "check: are we [still waiting on=no paid] {name}"
    - "check: have they [challenged=yes disputed] {name}"
    - "check: did {name} go to {client}"
    - "check: is {name} due before {due:lt}"
    - "then check: did they [cough up=yes paid]"
    - "then check: is it over {amount:gt}"
    - "count: how many bills has {client} left [unpaid=no paid]"
    - "count: how many are [being queried=yes disputed]"
    - "then count: how many of those are for {work}"
    - "sum: total [value=ask amount] still [outstanding=no paid]"
    - "average: typical [bill size=ask amount] for {work}"
    - "values: [who=ask client] has [disputed=yes disputed] invoices"
- names: [suppliers, vendor_master, approved_vendors]
  nouns: [supplier/suppliers, vendor/vendors, firm/firms, wholesaler/wholesalers]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [supplier, Vendor Name, vend_nm]
      called: [name]
      values: [Acorn Packaging, Brandt & Söhne, 3 Rivers Trading, Fast Forward Supplies, Okoro Brothers, Prime Timber Co, Nordlys, Good Earth Materials, Société Lemaire, Delta Components Ltd, A1 Fixings, Hillside Mills, Tanaka Precision, Open Road Wholesale, Quill]
    goods:
      kind: category
      headers: [category, Commodity, supplies]
      called: [category, product line, goods]
      values: [Timber=wood=lumber, Packaging=packing materials, Electronics=electronic parts, Textiles=fabric=cloth, Chemicals=chemical, Fasteners=nuts and bolts=fixings, Stationery=office supplies]
      ask: ["what does {it} [sell]", "what do we [get from] {it}"]
      before: ["{v}"]
      after: ["(selling|that stock|dealing in) {v}", "we buy {v} from", "that don't do {v:ne}"]
      check: ["can we get {v} from {it}", "does {it} carry {v}"]
      list: ["what can we [buy in]", "what [materials] do we source"]
      reply: for
    country:
      kind: category
      headers: [country, Origin, hq_country]
      called: [country, origin]
      values: $countries
      ask: ["where does {it} [ship from]", "where is {it} [located]"]
      after: ["(shipping from|based in|out of) {v}", "not located in {v:ne}"]
      check: ["does {it} operate from {v}"]
      list: ["where do we [import from]"]
      reply: in
    lead:
      kind: number
      headers: [lead_time_days, Lead Time (d), LT]
      called: [lead time, delivery time, turnaround]
      range: [1, 90]
      amounts: ["{} days", "{} working days"]
      ask: ["how long does {it} [take]", "how [quickly] can {it} deliver"]
      after: ["that deliver (within|inside) {v:le}", "taking {cmp}", "slower than {v:gt}"]
      check: ["can {it} deliver within {v:le}"]
      low: [fast/faster/fastest, quick/quicker/quickest]
      high: [slow/slower/slowest]
    moq:
      kind: number
      headers: [MOQ, Min Order Qty, minimum_order]
      called: [minimum order, moq]
      range: [10, 5000]
      amounts: ["{} units", "{} pieces"]
      ask: ["how many do we [have to order] from {it}", "what's the [batch size] at {it}"]
      after: ["with a minimum order of {cmp}", "that accept orders as small as {v:le}"]
      check: ["is the minimum at {it} {cmp}"]
      least: ["[takes the smallest orders]"]
      most: ["[demands the biggest order]"]
    ontime:
      kind: number
      headers: [on_time_pct, OTD %, Reliability]
      called: [on time rate, reliability, punctuality]
      range: [55, 100]
      amounts: ["{}%", "{} percent"]
      ask: ["how [dependable] is {it}", "how often is {it} [on time]"]
      after: ["on time {cmp}", "that hit their dates {cmp} of the time"]
      check: ["is {it} on time {cmp}"]
      low: [unreliable/less reliable/least reliable, flaky/flakier/flakiest]
      high: [reliable/more reliable/most reliable, punctual/more punctual/most punctual]
    founded:
      kind: number
      headers: [est, Year Founded, established]
      called: [founding year, year established]
      range: [1890, 2023]
      ask: ["when was {it} [set up]", "how long has {it} [been trading]"]
      after: ["(founded|set up|established) {cmp}", "in business since before {v:lt}"]
      check: ["was {it} founded {cmp}"]
      low: [old/older/oldest]
      high: [young/younger/youngest, new/newer/newest]
    iso:
      kind: flag
      headers: [iso_certified, ISO 9001, isCertified]
      called: [certification, iso]
      before: ["[certified]", "[accredited]"]
      after: ["holding [iso]", "with a [quality certificate]"]
      without: ["lacking [certification]", "that are [uncertified]"]
      check: ["is {it} [accredited]", "has {it} got [iso]"]
    web:
      kind: detail
      headers: [website, URL, portal]
      called: [website, site, link]
      values: $websites
      ask: ["where is {it} [online]", "what's the [link] for {it}"]
  says:
    - "find: we've nearly run out of {goods}, who can get it here in {lead:le} max"
    - "find: {goods} {country} [iso=yes iso]"
    - "find: tariffs are killing us so {goods} from anywhere but {country:ne}"
    - "find: Kindly identify vendors in {country} or {country} whose punctuality falls below {ontime:lt}."
    - "find: we are small company, minimum order must be not more than {moq:le}"
    - "best: who [lets us down the most=low ontime]"
    - "best: [quickest=low lead] for {goods}, and their [site=ask web]"
    - "best: which has [been going longer=low founded], {name} or {name}"
    - "ask: if i order from {name} today how long's the [wait=ask lead]"
    - "ask: what's {name} [flog=ask goods] anyway"
    - "check: are {name} [certified=yes iso] or not"
    - "count: how many sources have we got for {goods}"
    - "average: normal [turnaround=ask lead] from {country}"
    - "values: [where=ask country] does our {goods} come from"
    - "find: our usual guy let us down, who does {goods}"
    - "find: {goods} from {country}"
    - "find: tariffs are killing us, not {country:ne}"
    - "find: need it here within {lead:le}"
    - "find: has to be [quality accredited=yes iso]"
    - "find: we're a 3 person shop, minimum order under {moq:lt}"
    - "find: {country} or {country} vendors"
    - "find: lead times of {lead:ge} to {lead:le}"
    - "find: {goods}, {country}, [certified=yes iso], on time above {ontime:gt}"
    - "find: trading since before {founded:lt}"
    - "find: i don't mind sourcing from {country}"
    - "find: we look factory for {goods} with delivery less {lead:lt}"
    - "find: who lacks [accreditation=no iso]"
    - "find: anything besides {goods:ne}"
    - "find: punctuality below {ontime:lt}"
    - "find: is there anyone in {country} for {goods}"
    - "find: who'll sell me as few as {moq:le}"
    - "find: can't do without [ISO 9001=yes iso]"
    - "find: startups founded after {founded:gt}"
    - "find: audit next month, [uncertified=no iso] {goods} firms"
    - "find: no slower than {lead:le}, and not from {country:ne}"
    - "find: {goods} wholesalers"
    - "then find: which are [audited to standard=yes iso]"
    - "then find: [lead time=drop lead] isn't critical"
    - "then find: {country:also} is acceptable too"
    - "then find: those over {ontime:gt} on time"
    - "then find: strike {country:ne}"
    - "then find: they needn't be in {country:drop}"
    - "then find: minimum of {moq:le} or less"
    - "then replace: it's {goods} we need actually"
    - "then replace: {country} instead of {country:drop}"
    - "then replace: we can wait {lead:le}"
    - "best: [fastest turnaround=low lead] on {goods}"
    - "best: [most dependable=high ontime] in {country}"
    - "best: who's [late most often=low ontime]"
    - "best: who's [been trading longer=low founded], {name} or {name}"
    - "best: who takes the [smallest orders=low moq]"
    - "best: who's [slower=high lead], {name} or {name}"
    - "best: [youngest=high founded] firm"
    - "best: who [makes you buy the most=high moq]"
    - "then best: who [ships quickest=low lead]"
    - "then best: the [flakiest=low ontime]"
    - "then best: [most established=low founded] of them"
    - "ask: what does {name} [sell=ask goods]"
    - "ask: how long does {name} [take to deliver=ask lead]"
    - "ask: what's the [smallest batch=ask moq] at {name}"
    - "ask: how [punctual=ask ontime] is {name}"
    - "ask: when did {name} [start trading=ask founded]"
    - "ask: where does {name} [ship from=ask country]"
    - "ask: {name} [url=ask web]"
    - "ask: doing a tender, [moq=ask moq] and [turnaround=ask lead] for {name}"
    - "then ask: how long's the [wait=ask lead]"
    - "then ask: their [homepage=ask web]?"
    - "then ask: how many must i [order at once=ask moq]"
    - "then ask: where's {nth} [located=ask country]"
    - "then ask: how [reliable=ask ontime] are they"
    - "then ask: what do they [supply=ask goods]"
    - "then ask: when was {nth} [set up=ask founded]"
    - "check: is {name} [accredited=yes iso]"
    - "check: does {name} carry {goods}"
    - "check: can {name} deliver in {lead:le}"
    - "check: is {name} out of {country}"
    - "then check: do they hold the [quality mark=yes iso]"
    - "then check: are they on time over {ontime:gt}"
    - "count: how many sources have we for {goods}"
    - "count: how many in {country} are [certified=yes iso]"
    - "then count: how many of them ship inside {lead:le}"
    - "average: average [wait=ask lead] from {country}"
    - "average: typical [minimum=ask moq] for {goods}"
    - "values: [where=ask country] can we get {goods} from"
- names: [contracts, agreements_register, legal_docs]
  nouns: [contract/contracts, agreement/agreements]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [contract_ref, Agreement ID, CtrNo]
      called: [reference, contract number]
      values: "C-@@-###"
    party:
      kind: category
      headers: [counterparty, Other Party, vendorName]
      called: [counterparty, other party, company]
      values: $companies
      ask: ["[who] is {it} with", "who's on the [other side] of {it}"]
      after: ["(signed|we have) with {v}", "between us and {v}", "not involving {v:ne}"]
      check: ["is {it} with {v}"]
      list: ["who do we [have dealings with]"]
      reply: label
    type:
      kind: category
      headers: [type, Agreement Type, doc_class]
      called: [type, kind]
      values: [NDA=non-disclosure=confidentiality=NDAs, Lease=rental=leases, Licence=license=licensing, Service Level=SLA, Employment, Distribution=distributor, Framework=umbrella]
      ask: ["what [sort] of paper is {it}", "what [kind] of thing is {it}"]
      before: ["{v}"]
      after: ["classed as {v}", "apart from the {v:ne} ones"]
      check: ["is {it} a {v} (agreement|)"]
      list: ["what [sorts] of agreement are on file"]
      reply: adjective
    owner:
      kind: category
      headers: [owner, Responsible, contract_mgr]
      called: [owner, contract manager]
      values: $people
      ask: ["who [looks after] {it}", "who do i [talk to] about {it}"]
      after: ["that {v} looks after", "(overseen|managed) by {v}", "on {v}'s desk"]
      check: ["is {v} responsible for {it}"]
      list: ["who [looks after] these"]
      reply: by
    worth:
      kind: number
      headers: [annual_value, TCV, Value p.a.]
      called: [value, annual cost]
      range: [500, 900000]
      amounts: ["${}", "{} a year"]
      ask: ["what does {it} [cost] us", "how much [money] is in {it}"]
      after: ["(valued at|costing us|worth) {cmp}", "upwards of {v:ge}"]
      check: ["does {it} cost us {cmp}"]
      low: [small/smaller/smallest]
      high: [costly/costlier/costliest, big/bigger/biggest]
    term:
      kind: number
      headers: [term_months, Duration (mo), term]
      called: [term, length, duration]
      range: [3, 120]
      amounts: ["{} months", "{} mo"]
      ask: ["how long are we [tied in] on {it}", "how long does {it} [run]"]
      after: ["(running|lasting) {cmp}", "that lock us in for {cmp}"]
      check: ["does {it} run for {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest, lengthy/lengthier/lengthiest]
    ends:
      kind: date
      headers: [end_date, Expires, dt_expiry]
      called: [end date, expiry date]
      ask: ["when does {it} [(run out|lapse)]", "when is {it} [up]"]
      after: ["(ending|that run out|lapsing) {cmp}", "still in force after {v:gt}"]
      check: ["does {it} expire {cmp}"]
      least: ["[runs out next]", "[ends soonest]"]
      most: ["[expires last]"]
    auto:
      kind: flag
      headers: [auto_renew, Evergreen, autoRenewal]
      called: [auto renewal, rollover]
      before: ["[rolling]", "[self renewing]"]
      after: ["that [roll over]", "that [renew automatically]"]
      without: ["that don't [roll over]", "we must [renew by hand]"]
      check: ["will {it} [renew by itself]", "does {it} [roll over]"]
    clauses:
      kind: text
      headers: [key_terms, Clauses, remarks]
      called: [clauses, key terms, small print]
      values: [exclusivity, break clause, late penalty, price cap, arbitration, non compete, data protection, unlimited liability, volume rebate]
      ask: ["what's in the [small print] of {it}", "any [catches] in {it}"]
      after: ["(containing|that provide for) {v}", "with {v} written in"]
  says:
    - "find: got burned last year. what ends before {ends:lt} and [rolls over on its own=yes auto]"
    - "find: {type} {party}"
    - "find: Please retrieve every agreement containing {clauses} and valued in excess of {worth:gt}."
    - "find: {owner} is leaving, what was she looking after, ignore {type:ne} stuff"
    - "find: contract {type} or {type} what is longer of {term:gt}"
    - "best: what's [up next=low ends] with {party}"
    - "best: which one [ties us down longest=high term]"
    - "best: [who handles=ask owner] our [priciest=high worth] {type}"
    - "ask: when can we get out of {name}, like when's it [end=ask ends]"
    - "ask: {name} [terms=ask clauses] + [counterparty=ask party]"
    - "check: if we do nothing does {name} [just renew=yes auto]"
    - "count: how many papers have we signed with {party}"
    - "sum: overall [yearly cost=ask worth] of the {type} ones"
    - "values: what [kinds=ask type] does {owner} deal with"
    - "find: what have we signed with {party}"
    - "find: {owner} is leaving, which are theirs"
    - "find: which ones [renew by themselves=yes auto]"
    - "find: all but the {type:ne} ones"
    - "find: budget review, anything above {worth:gt}"
    - "find: up before {ends:lt}"
    - "find: {type} or {type} agreements"
    - "find: terms of {term:ge} to {term:le}"
    - "find: {type} with {party}, [evergreen=yes auto], over {worth:gt}"
    - "find: which [just lapse at the end=no auto]"
    - "find: legal wants those with {clauses}"
    - "find: not with {party:ne}"
    - "find: no longer than {term:le}"
    - "find: please contract of {party} finishing after {ends:gt}"
    - "find: do we have a {type} with {party}"
    - "find: {type} {owner}"
    - "find: expiring between {ends:ge} and {ends:le}"
    - "find: we got stung in 2022, which [extend automatically=yes auto] before {ends:lt}"
    - "find: not managed by {owner:ne}, and under {worth:lt}"
    - "find: [manual renewal=no auto] {type}"
    - "find: tied in for more than {term:gt}"
    - "find: anything mentioning {clauses} with {party}"
    - "then find: which [keep rolling=yes auto]"
    - "then find: regardless of [value=drop worth]"
    - "then find: {type:also} as well"
    - "then find: just those ending by {ends:le}"
    - "then find: minus {party:ne}"
    - "then find: needn't be a {type:drop}"
    - "then find: any with {clauses}"
    - "then replace: with {party} instead"
    - "then replace: {owner} rather than {owner:drop}"
    - "then replace: i meant {type}"
    - "best: what [runs out next=low ends]"
    - "best: our [costliest=high worth] {type}"
    - "best: which [ties us in longer=high term], {name} or {name}"
    - "best: [briefest commitment=low term] with {party}"
    - "best: which [expires later=high ends], {name} or {name}"
    - "best: {owner}'s [least valuable=low worth]"
    - "best: which has [most time left=high ends]"
    - "best: [biggest=high worth] one that [self renews=yes auto]"
    - "then best: [first to lapse=low ends]?"
    - "then best: the [lengthiest=high term]"
    - "then best: which [costs us least=low worth]"
    - "ask: who's on the [other side=ask party] of {name}"
    - "ask: who [looks after=ask owner] {name} for us"
    - "ask: when is {name} [up=ask ends]"
    - "ask: how long does {name} [run for=ask term]"
    - "ask: what does {name} [cost us=ask worth]"
    - "ask: what's in the [small print=ask clauses] of {name}"
    - "ask: {name} [agreement type=ask type]"
    - "ask: renegotiating on monday, [value=ask worth] and [expiry=ask ends] of {name}"
    - "then ask: when does it [finish=ask ends]"
    - "then ask: how many [months=ask term] is it"
    - "then ask: who's it [with=ask party]"
    - "then ask: who's [responsible=ask owner] for {nth}"
    - "then ask: what's it [worth=ask worth]"
    - "then ask: any special [provisions=ask clauses]"
    - "then ask: what [sort=ask type] is {nth}"
    - "check: will {name} [carry on unless we cancel=yes auto]"
    - "check: is {name} a {type}"
    - "check: does {name} end before {ends:lt}"
    - "check: is {owner} handling {name}"
    - "then check: do we have to [renew it by hand=no auto]"
    - "then check: is it above {worth:gt}"
    - "count: how many agreements with {party}"
    - "count: how many run out by {ends:le}"
    - "then count: how many of those [roll on=yes auto]"
    - "sum: total [commitment value=ask worth] with {party}"
    - "average: usual [duration=ask term] of a {type}"
    - "describe: brief me on {name}"

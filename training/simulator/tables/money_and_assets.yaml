- names: [expenses, expense_claims, reimbursements]
  nouns: [expense/expenses, claim/claims]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [claim_id, Claim Ref, expNo]
      called: [claim number, reference]
      values: "EX####"
    who:
      kind: category
      headers: [employee, Claimant, submitted_by]
      called: [claimant, employee]
      values: $people
      ask: ["who [put in] {it}", "who wants their [money back] for {it}"]
      after: ["(filed|handed in|claimed) by {v}", "that {v} put through", "from everyone except {v:ne}"]
      check: ["did {v} file {it}", "is {it} one of {v}'s"]
      list: ["who has been [claiming]"]
      reply: by
    type:
      kind: category
      headers: [category, Expense Type, gl_cat]
      called: [category, type of expense]
      values: [Meals=food=eating out, Lodging=hotels=accommodation, Airfare=flights=plane tickets, Taxi=cabs=taxis, Fuel=petrol=gas, Parking=car park, Postage=stamps]
      ask: ["what was {it} [spent on]", "what did {it} [pay for]"]
      before: ["{v}"]
      after: ["(for|spent on) {v}", "that have nothing to do with {v:ne}"]
      check: ["was {it} for {v}"]
      list: ["what do people [spend on]", "what can be [claimed for]"]
      reply: for
    state:
      kind: category
      headers: [status, Approval, wf_state]
      called: [status, approval]
      values: [Pending=waiting=awaiting approval, Approved=signed off=okayed, Rejected=refused=declined=denied, Reimbursed=paid back=repaid]
      ask: ["what was [decided] about {it}", "any [news] on {it}"]
      before: ["{v}"]
      after: ["that (got|were) {v}", "not yet {v:ne}"]
      check: ["did {it} get {v}", "is {it} (still|) {v}"]
      list: ["what [outcomes] are possible"]
      reply: adjective
    amount:
      kind: number
      headers: [amount, Claimed ($), amt]
      called: [amount, cost]
      range: [3, 2200]
      decimals: 2
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars", "{} bucks"]
      ask: ["[how much] was {it}", "what did {it} [run to]"]
      after: ["(of|for|costing) {cmp}", "that top {v:gt}", "within the {v:le} limit"]
      check: ["did {it} go over {v:gt}", "was {it} {cmp}"]
      low: [small/smaller/smallest, modest/more modest/most modest]
      high: [big/bigger/biggest, extravagant/more extravagant/most extravagant]
    date:
      kind: date
      headers: [expense_date, Incurred, txnDate]
      called: [date]
      ask: ["[when] was {it} run up", "what [day] is {it} from"]
      after: ["(incurred|run up|dated) {cmp}", "going back before {v:lt}"]
      check: ["is {it} dated {cmp}"]
      low: [old/older/oldest]
      high: [recent/more recent/latest]
    receipt:
      kind: flag
      headers: [receipt, Receipt Attached, hasReceipt]
      called: [receipt, proof of purchase]
      after: ["with a [receipt] (attached|)", "backed by [proof]"]
      without: ["missing (a|the) [receipt]", "with no [proof of purchase]", "where they lost the [receipt]"]
      check: ["is there a [receipt] for {it}", "did {it} come with [proof]"]
    memo:
      kind: text
      headers: [memo, Business Purpose, justification]
      called: [reason, purpose, memo]
      values: [client visit, trade show, team offsite, conference, sales pitch, site inspection, recruitment day, product launch, board meeting]
      ask: ["[why] was {it} needed", "what [excuse] did they give for {it}"]
      after: ["(from|to do with|linked to) the {v}", "that mention a {v}"]
  says:
    - "find: anything over {amount:gt} with [no receipt=no receipt]"
    - "find: {who} {type} {state}"
    - "find: my boss is asking about that {memo} again, pull up what {who} claimed for it"
    - "find: I would be grateful for a list of {type} or {type} claims dated after {date:gt}."
    - "find: which claim is not {state:ne} until now from {who}"
    - "best: [who=ask who] had the [most outrageous=high amount] {type} bill"
    - "best: [oldest=low date] claim that's {state}"
    - "ask: what on earth was {name} [spent on=ask type]"
    - "ask: {name} [amount=ask amount] [reason=ask memo]"
    - "check: rent's due, has {name} been {state}"
    - "count: how often has {who} claimed for {type}"
    - "sum: [how much=ask amount] have we burned on {type} since {date:ge} in total"
    - "average: what's a normal [amount=ask amount] for {type}"
    - "values: what [sort of things=ask type] does {who} claim"

- names: [transactions, bank_statement, account_activity]
  nouns: [transaction/transactions, payment/payments, charge/charges, entry/entries]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [txn_id, Reference, FITID]
      called: [reference, transaction id]
      values: "T@######"
    payee:
      kind: category
      headers: [merchant, Payee, counterparty_nm]
      called: [merchant, payee, shop]
      values: $companies
      ask: ["who [got the money] from {it}", "who did {it} [go to]"]
      after: ["(to|at) {v}", "that went to {v}", "taken by {v}"]
      check: ["did {it} go to {v}"]
      list: ["who have i been [paying]", "where do i [shop]"]
      reply: to
    cat:
      kind: category
      headers: [category, Spending Category, mcc_group]
      called: [category, type of spending]
      values: [Groceries=food shopping=supermarket=grocery, Utilities=utility bills, Rent, Transport=getting around=transportation, Dining=restaurants=eating out, Clothing=clothes, Subscriptions=subs=subscription, Charity=donations]
      ask: ["what was {it} [spent on]", "what is {it} [filed under]"]
      before: ["{v}"]
      after: ["(on|for) {v}", "filed under {v}", "leaving aside {v:ne}"]
      check: ["does {it} count as {v}"]
      list: ["what does my [money go on]"]
      reply: for
    via:
      kind: category
      headers: [type, Txn Type, channel]
      called: [payment type, method]
      values: [Direct Debit=DD=direct debits, Contactless=tap=tap to pay, Standing Order=standing orders, Cheque=check=cheques, Transfer=wire=bank transfer]
      ask: ["[how] was {it} paid", "by what [means] did {it} go out"]
      before: ["{v}"]
      after: ["(made|paid|sent) by {v}", "other than by {v:ne}"]
      check: ["was {it} a {v}"]
      list: ["what [ways] have i paid"]
      reply: by
    amount:
      kind: number
      headers: [amount, Paid Out, Debit (GBP)]
      called: [amount, sum]
      range: [1, 1800]
      decimals: 2
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} quid", "{} pounds"]
      ask: ["how much [came out] for {it}", "what did {it} [cost] me"]
      after: ["(of|for) {cmp}", "where i spent {cmp}", "larger than {v:gt}"]
      check: ["was {it} for {cmp}"]
      low: [small/smaller/smallest, tiny/tinier/tiniest]
      high: [big/bigger/biggest, large/larger/largest]
    balance:
      kind: number
      headers: [balance, Running Bal., bal_after]
      called: [balance, money left]
      range: [0, 9000]
      decimals: 2
      amounts: ["£{}", "{} pounds"]
      ask: ["what was [left] after {it}", "how much was [in the account] after {it}"]
      after: ["that left me with {cmp}", "taking the balance under {v:lt}"]
      check: ["did {it} leave me with {cmp}"]
      least: ["[left me with the least]"]
      most: ["[left the most in the account]"]
    date:
      kind: date
      headers: [date, Posting Date, value_dt]
      called: [date, day]
      ask: ["when did {it} [go through]", "what [day] did {it} hit my account"]
      after: ["(made|posted|that went out) {cmp}", "from {v:ge} on"]
      check: ["did {it} go through {cmp}"]
      low: [early/earlier/earliest, old/older/oldest]
      high: [recent/more recent/most recent]
    time:
      kind: time
      headers: [time, Auth Time, hhmm]
      called: [time, time of day]
      ask: ["what [time] was {it}", "at what [hour] did {it} happen"]
      after: ["(made|authorised) {cmp}", "later in the day than {v:gt}"]
      check: ["did {it} happen {cmp}"]
      least: ["was [earliest in the day]"]
      most: ["was [latest at night]"]
    abroad:
      kind: flag
      headers: [foreign, Overseas, isIntl]
      called: [foreign payment, overseas use]
      before: ["[foreign]", "[overseas]"]
      after: ["made [abroad]", "from when i was [out of the country]"]
      without: ["that are [domestic]", "not made [abroad]"]
      check: ["was {it} made [abroad]", "is {it} [international]"]
  says:
    - "find: think my card got cloned, anything [from abroad=yes abroad] after {date:gt}"
    - "find: {cat} >{amount:gt}"
    - "find: what did i buy after {time:gt}, i was a bit drunk"
    - "find: Please list each {via} to {payee} of no less than {amount:ge}."
    - "find: show to me payment for {cat} or {cat}, no {via:ne}"
    - "best: my [biggest splurge=high amount] on {cat}"
    - "best: [when=ask date] did i [last=high date] pay {payee}"
    - "ask: don't recognise {name} at all, [who got it=ask payee]"
    - "ask: what did i have [left=ask balance] once {name} cleared"
    - "check: was {name} really more than {amount:gt}"
    - "count: how many times did {payee} charge me"
    - "sum: be honest, how much have i [spent=ask amount] on {cat}"
    - "sum: add up the [outgoings=ask amount] between {date:ge} and {date:le}"
    - "average: what do i normally [drop=ask amount] at {payee}"
    - "values: which [companies=ask payee] take money by {via}"

- names: [loans, loan_book, lending_portfolio]
  nouns: [loan/loans, account/accounts, debt/debts]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [loan_id, Acct No, facilityRef]
      called: [loan number, account number]
      values: "LN-######"
    borrower:
      kind: category
      headers: [borrower, Customer Name, obligor]
      called: [borrower, customer]
      values: $people
      ask: ["who [took out] {it}", "[whose name] is {it} in"]
      after: ["taken out by {v}", "in the name of {v}", "we gave {v}"]
      check: ["did {v} take out {it}"]
      list: ["who have we [lent to]"]
      reply: for
    purpose:
      kind: category
      headers: [purpose, Loan Type, product]
      called: [purpose, loan type]
      values: [Mortgage=home purchase=buying a house, Auto=car=vehicle, Education=student=tuition, Home Improvement=renovation=remodeling, Business=commercial, Debt Consolidation=consolidating]
      ask: ["what was {it} [used for]", "[why] was {it} taken out"]
      before: ["{v}"]
      after: ["(for|to pay for) {v}", "for anything besides {v:ne}"]
      check: ["was {it} for {v}"]
      list: ["what do people [borrow for]"]
      reply: for
    owed:
      kind: number
      headers: [balance, Outstanding Principal, bal_usd]
      called: [balance, amount owed]
      range: [400, 480000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["how much is still [owed] on {it}", "what's [left to pay] on {it}"]
      after: ["with {cmp} (left to pay|still owing)", "where they owe {cmp}"]
      check: ["is there {cmp} owing on {it}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest]
      least: ["is [closest to paid off]"]
      most: ["has the [most left to pay]"]
    rate:
      kind: number
      headers: [APR, int_rate, Interest (%)]
      called: [interest rate, apr, rate]
      range: [2, 29]
      decimals: 1
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["what [interest] is on {it}", "what are we [charging] on {it}"]
      after: ["(at|charging) {cmp} (interest|)", "on a rate steeper than {v:gt}"]
      check: ["is {it} charged at {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/more expensive/most expensive]
      most: ["[charges the most interest]"]
    late:
      kind: number
      headers: [days_past_due, DPD, Days Late]
      called: [days late, arrears]
      range: [0, 180]
      amounts: ["{} days"]
      ask: ["how far [behind] is {it}", "how [overdue] is {it}"]
      after: ["{cmp} (behind|late|overdue)", "in arrears by {cmp}"]
      check: ["is {it} {cmp} behind"]
      high: [overdue/more overdue/most overdue, delinquent/more delinquent/most delinquent]
      least: ["is [least behind]"]
      most: ["is [furthest behind]"]
    band:
      kind: number
      headers: [risk_band, Risk Class, rsk]
      called: [risk band, risk class]
      range: [1, 7]
      ask: ["how [risky] is {it}", "which [band] did {it} get put in"]
      before: ["(band|class) {v}"]
      after: ["in (risk|) band {v}", "riskier than band {v:gt}"]
      check: ["is {it} in band {v}"]
      low: [safe/safer/safest]
      high: [risky/riskier/riskiest, dodgy/dodgier/dodgiest]
    matures:
      kind: date
      headers: [maturity, Final Payment, mat_dt]
      called: [maturity date, end date]
      ask: ["when will {it} be [paid off]", "when does {it} [finish]"]
      after: ["(maturing|finishing) {cmp}", "due to be cleared {cmp}"]
      check: ["does {it} mature {cmp}"]
      least: ["[matures first]"]
      most: ["has [longest to run]"]
    secured:
      kind: flag
      headers: [secured, Has Collateral, isSecured]
      called: [collateral, security]
      before: ["[secured]"]
      after: ["backed by [collateral]", "with an [asset pledged]"]
      without: ["that are [unsecured]", "with no [collateral] behind them"]
      check: ["is {it} [secured]", "do we hold [collateral] against {it}"]
  says:
    - "find: collections want whatever's over {late:gt} behind and [unsecured=no secured]"
    - "find: {purpose} band {band} apr under {rate:lt}"
    - "find: what's {borrower} got with us"
    - "find: Could you extract the {purpose} and {purpose} facilities maturing by {matures:le}?"
    - "find: loan where remain to pay more than {owed:gt}, but is not {purpose:ne}"
    - "best: [who=ask borrower] [owes us the most=high owed]"
    - "best: which {purpose} loan should i lose sleep over, the [riskiest=high band] i mean"
    - "best: {name} or {name}, which has the [steeper interest=high rate]"
    - "ask: customer's in branch asking when {name} will be [done with=ask matures]"
    - "ask: {name} [rate=ask rate] n [balance=ask owed]"
    - "check: has {name} slipped beyond {late:gt}"
    - "count: how many sit in band {band:ge} or higher"
    - "sum: total still [owing=ask owed] on {purpose} lending"
    - "average: what [interest=ask rate] do [secured=yes secured] ones pay on average"

- names: [stocks, share_prices, equity_watchlist]
  nouns: [stock/stocks, share/shares, company/companies]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Company, security_name, issuer]
      called: [name, company name]
      values: [Altair Energy, First Union Rail, Boréal Pharma, 7 Seas Shipping, Greenfield Holdings, Cobalt, United Paper Mills, NextWave Systems, High Plains Mining, Rheinwerk AG, Pacific & Orient Foods, Lumen Bio, Old Colony Bank, Zenit Motors, Best Value Stores]
    ticker:
      kind: detail
      headers: [ticker, Symbol, EPIC]
      called: [ticker, symbol]
      values: "@@@@"
      ask: ["what does {it} [trade under]", "what [letters] do i type for {it}"]
    sector:
      kind: category
      headers: [sector, GICS Sector, industry]
      called: [sector, industry]
      values: [Technology=tech, Energy, Pharmaceuticals=pharma=drug makers, Financials=finance=financial, Real Estate=property, Mining=miners, Automotive=carmakers=autos]
      ask: ["what [business] is {it} in", "how does {it} [make its money]"]
      before: ["{v}"]
      after: ["in {v}", "exposed to {v}", "with no exposure to {v:ne}"]
      check: ["is {it} a {v} (play|stock)"]
      list: ["what [industries] can i invest in"]
      reply: adjective
    market:
      kind: category
      headers: [exchange, Listing, mkt]
      called: [exchange, market]
      values: [NYSE=New York Stock Exchange, Nasdaq, LSE=London=London Stock Exchange, TSX=Toronto, ASX=Australian exchange, Euronext]
      ask: ["where is {it} [(listed|traded)]", "which [bourse] is {it} on"]
      before: ["{v} listed"]
      after: ["(listed|trading|quoted) on {v}", "not on {v:ne}"]
      check: ["does {it} trade on {v}"]
      list: ["which [markets] are covered"]
      reply: "on"
    price:
      kind: number
      headers: [last, Close ($), px_last]
      called: [share price, price, quote]
      range: [1, 950]
      decimals: 2
      amounts: ["${}", "{} a share", "{} dollars"]
      ask: ["what is {it} [trading at]", "what does one share of {it} [go for]"]
      after: ["(trading|priced) {cmp}", "i can pick up for under {v:lt}"]
      check: ["is {it} trading {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [expensive/dearer/dearest]
    yield:
      kind: number
      headers: [div_yield, Yield %, dividendYield]
      called: [yield, dividend]
      range: [0, 11]
      decimals: 1
      amounts: ["{}%", "{} percent"]
      ask: ["what does {it} [pay out]", "how much [income] does {it} give"]
      after: ["(yielding|paying out) {cmp}", "with a dividend north of {v:gt}"]
      check: ["does {it} yield {cmp}"]
      low: [stingy/stingier/stingiest]
      high: [generous/more generous/most generous, high yielding/higher yielding/highest yielding]
    cap:
      kind: number
      headers: [mkt_cap_bn, Market Cap (B), marketCap]
      called: [market cap, valuation, size]
      range: [1, 800]
      amounts: ["{} billion", "{}bn"]
      ask: ["how [big] is {it}", "what is the whole of {it} [valued] at"]
      after: ["(valued at|worth) {cmp}", "smaller than {v:lt}"]
      check: ["is {it} valued at {cmp}"]
      low: [small/smaller/smallest]
      high: [large/larger/largest, valuable/more valuable/most valuable]
    change:
      kind: number
      headers: [ytd_change, YTD %, chg]
      called: [change, performance, gain]
      range: [-45, 90]
      decimals: 1
      amounts: ["{}%", "{} percent"]
      ask: ["how has {it} [done] this year", "how far has {it} [moved]"]
      after: ["that (gained|went up) {cmp}", "up {cmp}"]
      check: ["is {it} up {cmp}"]
      low: [weak/weaker/weakest, poorly performing/worse performing/worst performing]
      high: [strong/stronger/strongest]
      least: ["[fell the most]", "[tanked hardest]"]
      most: ["[rose the most]"]
    ipo:
      kind: number
      headers: [ipo_year, Listed Since, IPO]
      called: [ipo year, flotation year]
      range: [1950, 2025]
      ask: ["when did {it} [go public]", "what year did {it} [float]"]
      after: ["that (went public|floated) {cmp}", "with an ipo {cmp}"]
      check: ["did {it} go public {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest]
  says:
    - "find: retiring soon and want income, {yield:ge} yield minimum, steer clear of {sector:ne}"
    - "find: {market} {sector} cap>{cap:gt}"
    - "find: got a little birthday money, what can i grab below {price:lt}"
    - "find: I am interested in {sector} or {sector} companies floated since {ipo:ge}."
    - "find: which share go up more than {change:gt} in {market}"
    - "best: [biggest loser=low change] in {sector}"
    - "best: what's [mooning hardest=high change]"
    - "best: who [pays the fatter dividend=high yield], {name} or {name}"
    - "ask: {name} [quote=ask price]"
    - "ask: my uncle won't shut up about {name}, what's the [symbol=ask ticker] and [where's it listed=ask market]"
    - "check: would you call {name} {sector}"
    - "count: how many names went public before {ipo:lt}"
    - "average: typical [payout=ask yield] across {sector}"
    - "sum: combined [valuation=ask cap] of everything on {market}"
    - "values: [sectors=ask sector] on {market}"

- names: [funds, fund_range, pension_options]
  nouns: [fund/funds, investment/investments]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Fund, fund_name, schemeName]
      called: [name]
      values: [Global Growth, Steady Income Plus, Target 2045, Evergreen Bond Trust, Small Wonders, Horizon 60/40, Asia Select, Crédit Nord Prudent, Blue Chip 100, New World Opportunities, Harbour Cash Reserve, All Weather, Keystone, Future Leaders Class B]
    asset:
      kind: category
      headers: [asset_class, Invests In, assetType]
      called: [asset class, type of investment]
      values: [Equity=stocks=shares=equities, Bond=bonds=fixed income, Property=real estate, Commodities=commodity=raw materials, Mixed=multi asset=balanced, Money Market=cash]
      ask: ["what does {it} [(hold|buy)]", "what's [inside] {it}"]
      before: ["{v}"]
      after: ["(holding|that invest in|made up of) {v}", "that keep out of {v:ne}"]
      check: ["does {it} put money into {v}"]
      list: ["what can i [put my money in]"]
      reply: adjective
    region:
      kind: category
      headers: [region, Geographic Focus, geo]
      called: [region, geography]
      values: [Global=worldwide=world, Europe=European, Asia=Asian, North America=North American, Emerging Markets=EM=developing countries, Latin America=LatAm]
      ask: ["[where] does {it} invest", "which [part of the world] does {it} cover"]
      before: ["{v}"]
      after: ["(focused on|covering) {v}", "ex {v:ne}"]
      check: ["does {it} cover {v}"]
      list: ["which [parts of the world] can i choose"]
      reply: in
    manager:
      kind: category
      headers: [manager, PM, Lead Manager]
      called: [manager, fund manager]
      values: $people
      ask: ["who [runs] {it}", "who [picks the holdings] for {it}"]
      after: ["(run|steered) by {v}", "with {v} at the helm"]
      check: ["does {v} run {it}"]
      list: ["who [runs] them"]
      reply: by
    fee:
      kind: number
      headers: [OCF, Expense Ratio, ter_pct]
      called: [fee, charge, expense ratio]
      range: [0.05, 2.2]
      decimals: 2
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["what does {it} [cost] to hold", "how big a [cut] does {it} take"]
      after: ["charging {cmp}", "that skim off {cmp}", "with fees capped at {v:le}"]
      check: ["does {it} charge {cmp}"]
      low: [cheap/cheaper/cheapest, low cost/lower cost/lowest cost]
      high: [costly/costlier/costliest]
    growth:
      kind: number
      headers: [return_5y, 5Y Return (%), perf]
      called: [return, performance, growth]
      range: [-12, 95]
      decimals: 1
      amounts: ["{}%", "{} percent"]
      ask: ["how has {it} [performed]", "what has {it} [made] for investors"]
      after: ["that (returned|grew) {cmp}", "that did better than {v:gt}"]
      check: ["has {it} returned {cmp}"]
      low: [poor/worse/worst]
      high: [profitable/more profitable/most profitable, well performing/better performing/best performing]
    risk:
      kind: number
      headers: [SRRI, Risk Level, riskScore]
      called: [risk, risk level]
      range: [1, 7]
      ask: ["how [(safe|volatile)] is {it}", "how much of a [gamble] is {it}"]
      before: ["(risk|level) {v}"]
      after: ["at risk level {v}", "no riskier than {v:le}"]
      check: ["is {it} risk level {v}"]
      low: [safe/safer/safest, cautious/more cautious/most cautious]
      high: [adventurous/more adventurous/most adventurous, risky/riskier/riskiest]
    esg:
      kind: flag
      headers: [ESG, Sustainable, is_ethical]
      called: [esg label, ethical screening]
      before: ["[ethical]", "[green]", "[sustainable]"]
      after: ["that invest [responsibly]", "with an [esg] label"]
      without: ["with no [ethical] screen", "that aren't [esg]"]
      check: ["is {it} [ethical]", "does {it} invest [sustainably]"]
    index:
      kind: flag
      headers: [passive, Index Tracker, isIndex]
      called: [index tracking]
      before: ["[tracker]", "[passive]"]
      after: ["that [follow an index]", "that just [track the market]"]
      without: ["that are [actively managed]", "that don't [track an index]"]
      check: ["is {it} a [tracker]", "does {it} [follow an index]"]
  says:
    - "find: i'm a nervous sort, nothing above risk {risk:le}, and [ethical=yes esg] if you would"
    - "find: {region} {asset} [tracker=yes index]"
    - "find: not paying some suit more than {fee:le}"
    - "find: My adviser suggested {asset} or {asset}, preferably outside {region:ne}."
    - "find: i like fund that is [actively managed=no index] and return is bigger than {growth:gt}"
    - "best: what's [made people the most money=high growth] in {region}"
    - "best: [lowest charges=low fee] [green=yes esg] {asset}"
    - "best: would i sleep better with {name} or {name}, which is [safer=low risk]"
    - "ask: who's [in charge=ask manager] of {name}"
    - "ask: work put my pension in {name}. what's it [hold=ask asset] and what's it [costing=ask fee] me"
    - "check: {name} is [passive=yes index] right"
    - "count: how many does {manager} run"
    - "average: what do {asset} funds tend to [charge=ask fee]"
    - "values: in which [regions=ask region] are there [sustainable=yes esg] choices"

- names: [fleet, company_vehicles, fleet_register]
  nouns: [vehicle/vehicles, motor/motors, unit/units]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [reg, Plate, registration_no]
      called: [registration, number plate]
      values: "@@## @@@"
    body:
      kind: category
      headers: [vehicle_type, Body, vehClass]
      called: [type, body style]
      values: [Van=vans, Truck=lorry=lorries=HGV, Pickup=pick-up=ute, Saloon=sedan, Minibus=mini bus, Estate=station wagon]
      ask: ["what [kind of thing] is {it}", "what [shape] is {it}"]
      before: ["{v}"]
      after: ["that are a {v}", "that aren't a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [kinds] of vehicle do we run"]
      reply: adjective
    fuel:
      kind: category
      headers: [fuel, Powertrain, fuel_typ]
      called: [fuel, engine type]
      values: [Diesel=diesels, Petrol=gasoline=unleaded, Electric=EV=battery powered, Hybrid=hybrids, LPG=autogas]
      ask: ["what does {it} [run on]", "what do i [fill] {it} up with"]
      before: ["{v}"]
      after: ["(running on|that take) {v}", "that don't use {v:ne}"]
      check: ["does {it} take {v}"]
      list: ["what do they [run on]"]
      reply: adjective
    driver:
      kind: category
      headers: [driver, Allocated To, keeper]
      called: [driver, keeper]
      values: $people
      ask: ["who [drives] {it}", "who has the [keys] to {it}"]
      after: ["driven by {v}", "signed out to {v}", "that {v} uses"]
      check: ["does {v} drive {it}"]
      list: ["who [drives] for us"]
      reply: for
    depot:
      kind: category
      headers: [depot, Home Base, garage_loc]
      called: [depot, base, yard]
      values: $cities
      ask: ["where is {it} [(kept|parked)]", "which [yard] does {it} go back to"]
      after: ["(kept|garaged) (in|at) {v}", "out of the {v} yard"]
      check: ["is {it} kept at {v}"]
      list: ["where are our [yards]"]
      reply: in
    miles:
      kind: number
      headers: [odometer, Mileage, odo_mi]
      called: [mileage, odometer reading]
      range: [500, 240000]
      amounts: ["{} miles", "{} mi"]
      ask: ["how [far] has {it} gone", "what's [on the clock] of {it}"]
      after: ["with {cmp} on the clock", "that have (done|covered) {cmp}"]
      check: ["has {it} done {cmp}"]
      low: [little used/less used/least used]
      high: [well used/more used/most used]
      most: ["has [been driven furthest]"]
    year:
      kind: number
      headers: [model_year, Yr, Year of Manufacture]
      called: [year, model year]
      range: [2006, 2025]
      ask: ["how [old] is {it}", "when was {it} [built]"]
      before: ["{v}"]
      after: ["(built|made) {cmp}", "newer than {v:gt}", "older than {v:lt}"]
      check: ["was {it} built {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest, modern/more modern/most modern]
    service:
      kind: date
      headers: [next_service, Service Due, svcDueDt]
      called: [service date, next service]
      ask: ["when does {it} go [into the garage]", "when must {it} be [serviced]"]
      after: ["due a service {cmp}", "booked into the workshop {cmp}"]
      check: ["is {it} due a service {cmp}"]
      least: ["[needs servicing first]"]
      most: ["is [last in line for a service]"]
    leased:
      kind: flag
      headers: [leased, On Lease, isLeased]
      called: [lease]
      before: ["[leased]"]
      after: ["on a [lease]", "that we [rent]"]
      without: ["we [own outright]", "not on [lease]"]
      check: ["are we [leasing] {it}", "is {it} [rented]"]
    tow:
      kind: flag
      headers: [towbar, Tow Hitch, has_tow]
      called: [tow bar, hitch]
      after: ["that can [pull a trailer]", "fitted with a [hitch]"]
      without: ["that can't [tow]", "without a [tow bar]"]
      check: ["can {it} [tow]", "could i [hook a trailer] to {it}"]
  says:
    - "find: shifting a generator tomorrow, need a {body} in {depot} that [can tow=yes tow]"
    - "find: {fuel} {body} pre {year:lt}"
    - "find: what's {driver} knocking about in"
    - "find: Please flag vehicles [we own outright=no leased] that have exceeded {miles:gt}."
    - "find: which one must go service before {service:lt}, in {depot} or {depot}"
    - "find: clean air zone starts soon so no {fuel:ne}, {year:ge} or newer"
    - "best: which {body} has [racked up the most miles=high miles]"
    - "best: [who's got=ask driver] the [newest=high year] motor"
    - "ask: speeding ticket came for {name}, who was [behind the wheel=ask driver]"
    - "ask: at the pump now, what [goes in=ask fuel] {name}"
    - "check: {name} lives at {depot} doesn't it"
    - "count: how many {fuel} ones are [on lease=yes leased]"
    - "average: mean [mileage=ask miles] {depot}"
    - "values: what [types=ask body] are parked up in {depot}"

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
      values: [Meals=food=eating out, Lodging=hotels=accommodation, Airfare=flights=plane tickets=air fares, Taxi=cabs=taxis, Fuel=petrol=gas, Parking=car park, Postage=stamps]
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
    - "find: what has {who} put through"
    - "find: audit's on the 14th, pull up everything {state}"
    - "find: {type} over {amount:gt}"
    - "find: where they [lost the slip=no receipt]"
    - "find: everything apart from {type:ne}"
    - "find: {who} {type} {state}"
    - "find: claims for the {memo}"
    - "find: [receipted=yes receipt] {type} under {amount:lt} since {date:ge}"
    - "find: anything not yet {state:ne}"
    - "find: {type} or {type} from {who}"
    - "find: between {amount:ge} and {amount:le}"
    - "find: leave {who:ne} out of it, just {type}"
    - "find: [undocumented=no receipt] and above {amount:gt}"
    - "find: dated from {date:ge} to {date:le}"
    - "find: no more than {amount:le} and {state}"
    - "find: please show expense of {who} for {type}"
    - "find: my manager's chasing me, what's {state} from before {date:lt}"
    - "find: with [paperwork attached=yes receipt]"
    - "find: i don't mind seeing the {state} ones"
    - "find: not {state:ne}, but with a [receipt=yes receipt]"
    - "find: {type} {amount:cmp}"
    - "find: which {memo} claims got {state}"
    - "then find: just {who}"
    - "then find: any [date=drop date] is fine"
    - "then find: add in {type:also}"
    - "then find: hide the {state:ne} ones"
    - "then find: needn't be {type:drop}"
    - "then find: which lack [proof=no receipt]"
    - "then find: only above {amount:gt}"
    - "then replace: sorry, i meant {who}"
    - "then replace: {state} instead of {state:drop}"
    - "then replace: {type}, not {type:drop}"
    - "best: the [heftiest=high amount] {type} claim"
    - "best: which {state} one has been [sitting longest=low date]"
    - "best: what did {who} claim [last=high date]"
    - "best: the [most trivial=low amount] expense"
    - "best: which [cost us more=high amount], {name} or {name}"
    - "best: which was [earlier=low date], {name} or {name}"
    - "best: [largest=high amount] with no [receipt=no receipt]"
    - "best: {who}'s [first ever=low date] claim"
    - "then best: the [priciest=high amount] of those"
    - "then best: which is [newest=high date]"
    - "then best: and the [lowest=low amount]"
    - "ask: who [submitted=ask who] {name}"
    - "ask: where does {name} [stand=ask state]"
    - "ask: what did {name} [come to=ask amount]"
    - "ask: what [date=ask date] is on {name}"
    - "ask: what's the [justification=ask memo] for {name}"
    - "ask: what [category=ask type] is {name} booked to"
    - "ask: payroll closes at 5, [status=ask state] of {name}?"
    - "ask: {name} [claimant=ask who] and [value=ask amount]"
    - "then ask: [whose=ask who] is that"
    - "then ask: [how much=ask amount] for {nth}"
    - "then ask: [when=ask date] was it"
    - "then ask: what [reason=ask memo] was given"
    - "then ask: what's [happening with=ask state] it"
    - "then ask: what [kind of spend=ask type] was it"
    - "then ask: who [filed=ask who] {nth}"
    - "check: has {name} been {state}"
    - "check: is there a [till slip=yes receipt] for {name}"
    - "check: was {name} over {amount:gt}"
    - "check: is {name} from {who}"
    - "then check: is the [receipt=no receipt] missing on it"
    - "then check: was that for {type}"
    - "count: how many claims are {state}"
    - "count: how many has {who} made since {date:ge}"
    - "then count: how many of them have no [receipt=no receipt]"
    - "sum: how much has {who} [run up=ask amount] in total"
    - "average: average [spend=ask amount] on {type}"
    - "values: [who=ask who] has claims still {state}"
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
    - "find: what have i paid {payee}"
    - "find: doing my tax return, list the {cat}"
    - "find: anything over {amount:gt}"
    - "find: stuff i bought [overseas=yes abroad]"
    - "find: everything except {cat:ne}"
    - "find: {via} payments since {date:ge}"
    - "find: card got nicked, show what went out after {time:gt}"
    - "find: {cat} by {via} above {amount:gt} before {date:lt}"
    - "find: {payee} or {payee}"
    - "find: when the balance fell below {balance:lt}"
    - "find: only [in this country=no abroad]"
    - "find: ignore {via:ne}, i want {cat}"
    - "find: from {amount:ge} up to {amount:le}"
    - "find: i don't recognise {payee}, show me those"
    - "find: between {date:ge} and {date:le}"
    - "find: i want see payment to {payee} with {via}"
    - "find: {cat} {amount:cmp}"
    - "find: [international=yes abroad] {cat}, no more than {amount:le}"
    - "find: saving for a house in 2 years, where's it going on {cat}"
    - "find: not to {payee:ne}"
    - "find: what went out on {date}"
    - "find: earlier than {time:lt} and not [foreign=no abroad]"
    - "then find: only by {via}"
    - "then find: the [amount=drop amount] doesn't matter"
    - "then find: and {cat:also} as well"
    - "then find: take out {payee:ne}"
    - "then find: it needn't be {via:drop}"
    - "then find: the ones [in another country=yes abroad]"
    - "then find: after {date:gt}"
    - "then replace: show {cat} instead"
    - "then replace: {payee}, not {payee:drop}"
    - "then replace: {via} in place of {via:drop}"
    - "best: my [worst splurge=high amount] on {cat}"
    - "best: the [last=high date] thing i paid {payee}"
    - "best: when was i [most broke=low balance]"
    - "best: the [piddliest=low amount] charge"
    - "best: which [took more=high amount], {name} or {name}"
    - "best: which went out [latest at night=high time]"
    - "best: which left me [best off=high balance]"
    - "best: which [cleared first=low date], {name} or {name}"
    - "then best: the [heaviest=high amount] of these"
    - "then best: which is [furthest back=low date]"
    - "then best: which was [earliest in the day=low time]"
    - "ask: who did i [pay=ask payee] in {name}"
    - "ask: how much did {name} [take=ask amount]"
    - "ask: what [remained=ask balance] after {name}"
    - "ask: which [day=ask date] was {name}"
    - "ask: what [o'clock=ask time] was {name}"
    - "ask: what [method=ask via] was {name}"
    - "ask: bank's on the other line, [merchant=ask payee] and [amount=ask amount] for {name}"
    - "ask: what does {name} [count as=ask cat]"
    - "then ask: who [received=ask payee] it"
    - "then ask: what did that [leave me with=ask balance]"
    - "then ask: what did i [spend=ask amount] on {nth}"
    - "then ask: [how=ask via] did i pay"
    - "then ask: what [date=ask date] and [time=ask time]"
    - "then ask: what was that [for=ask cat]"
    - "then ask: which [shop=ask payee] is {nth}"
    - "check: was {name} [outside the country=yes abroad]"
    - "check: did {name} go to {payee}"
    - "check: was {name} a {via}"
    - "check: was {name} more than {amount:gt}"
    - "then check: is that down as {cat}"
    - "then check: was it after {time:gt}"
    - "count: how many times have i paid {payee}"
    - "count: how many charges [overseas=yes abroad]"
    - "then count: how many of those were {via}"
    - "sum: how much have i [blown=ask amount] on {cat} altogether"
    - "average: what do i usually [spend=ask amount] at {payee}"
    - "values: which [shops=ask payee] did i use for {cat}"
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
    - "find: what does {borrower} have with us"
    - "find: {purpose} loans more than {late:gt} behind"
    - "find: committee meets at 10, get me balances over {owed:gt}"
    - "find: ones with [nothing put up against them=no secured]"
    - "find: anything but {purpose:ne}"
    - "find: interest of no more than {rate:le}"
    - "find: [asset backed=yes secured] {purpose} under {owed:lt} ending before {matures:lt}"
    - "find: {purpose} or {purpose}"
    - "find: risk band {band:ge} and up"
    - "find: owing between {owed:ge} and {owed:le}"
    - "find: exclude {borrower:ne}, show the {purpose} ones"
    - "find: what runs off by {matures:le}"
    - "find: no [security=no secured] and over {rate:gt}"
    - "find: {purpose} {rate:cmp}"
    - "find: which loan has {borrower} for {purpose}"
    - "find: i'm covering for 2 weeks, who's at least {late:ge} in arrears"
    - "find: i'm not interested in {purpose:ne}"
    - "find: where we [can repossess something=yes secured]"
    - "find: rates from {rate:ge} to {rate:le}"
    - "find: band below {band:lt}, no more than {late:le} late"
    - "find: i don't mind [unsecured=no secured], list those"
    - "find: debts of {borrower} or {borrower}"
    - "then find: just the [collateralised=yes secured] ones"
    - "then find: drop the [rate=drop rate] condition"
    - "then find: {purpose:also} too"
    - "then find: minus {purpose:ne}"
    - "then find: needn't be {borrower:drop}"
    - "then find: over {late:gt} overdue"
    - "then find: maturing after {matures:gt}"
    - "then replace: pull {borrower} instead"
    - "then replace: {purpose}, not {purpose:drop}"
    - "then replace: replace {borrower:drop} with {borrower}"
    - "best: which is [furthest behind=high late]"
    - "best: our [largest exposure=high owed]"
    - "best: which [wraps up soonest=low matures]"
    - "best: the [steepest interest=high rate] on a {purpose}"
    - "best: which is the [surer bet=low band], {name} or {name}"
    - "best: which has [least left to pay=low owed]"
    - "best: which [runs longer=high matures], {name} or {name}"
    - "best: the [shakiest=high band] [unsecured=no secured] one"
    - "then best: which has the [lowest apr=low rate]"
    - "then best: the [worst arrears=high late] there"
    - "then best: which [owes most=high owed]"
    - "ask: what's [outstanding=ask owed] on {name}"
    - "ask: who's the [debtor=ask borrower] on {name}"
    - "ask: when does {name} [mature=ask matures]"
    - "ask: how [late=ask late] is {name}"
    - "ask: what [percentage=ask rate] is {name} at"
    - "ask: what did {name} [finance=ask purpose]"
    - "ask: customer's on hold, [balance=ask owed] and [apr=ask rate] for {name}"
    - "ask: {name} [risk grade=ask band]"
    - "then ask: who [borrowed=ask borrower] it"
    - "then ask: how much [remains=ask owed]"
    - "then ask: when does {nth} [end=ask matures]"
    - "then ask: how far [past due=ask late] is it"
    - "then ask: what [rate=ask rate] are they paying"
    - "then ask: how [dicey=ask band] is that one"
    - "then ask: what was {nth} [for=ask purpose]"
    - "check: is [anything pledged=yes secured] on {name}"
    - "check: is {name} over {late:gt} late"
    - "check: does {name} belong to {borrower}"
    - "check: is {name} a {purpose} loan"
    - "then check: is it [secured=yes secured]"
    - "then check: does that finish before {matures:lt}"
    - "count: how many accounts are past {late:gt}"
    - "count: how many {purpose} loans on the book"
    - "then count: how many of these lack [collateral=no secured]"
    - "sum: what does {borrower} [owe=ask owed] in all"
    - "average: average [interest=ask rate] on {purpose}"
    - "values: [who=ask borrower] is more than {late:gt} behind"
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
    - "find: i retire in 5 years and want {sector} names"
    - "find: what's on the {market}"
    - "find: i won't touch {sector:ne}"
    - "find: yielding at least {yield:ge}"
    - "find: shares i can pick up for under {price:lt}"
    - "find: {sector} on {market}, worth over {cap:gt}, paying {yield:ge} or more"
    - "find: {sector} or {sector}"
    - "find: up more than {change:gt} this year"
    - "find: floated after {ipo:gt}"
    - "find: my broker doesn't do {market:ne}"
    - "find: valued between {cap:ge} and {cap:le}"
    - "find: no {sector:ne}, and listed on {market}"
    - "find: i don't mind {sector}"
    - "find: no more than {price:le} each"
    - "find: i want buy share of {sector} in {market}"
    - "find: {sector} yield {yield:cmp}"
    - "find: public since before {ipo:lt}"
    - "find: grandson's 18th, looking at something in {sector}"
    - "find: returned less than {change:lt} year to date"
    - "find: {market} or {market}, priced {price:ge} to {price:le}"
    - "find: i'm overweight {sector:ne} so anything else"
    - "find: small fry under {cap:lt}"
    - "then find: only {market} listings"
    - "then find: the [dividend=drop yield] isn't important"
    - "then find: {sector:also} as well please"
    - "then find: strip out {sector:ne}"
    - "then find: needn't be on {market:drop}"
    - "then find: with a payout above {yield:gt}"
    - "then find: trading below {price:lt}"
    - "then replace: rotate to {sector} instead"
    - "then replace: {market}, not {market:drop}"
    - "then replace: {sector} rather than {sector:drop}"
    - "best: what's [tanked hardest=low change]"
    - "best: the [fattest dividend=high yield] in {sector}"
    - "best: which has been [listed longest=low ipo]"
    - "best: this year's [top gainer=high change]"
    - "best: which is [worth more overall=high cap], {name} or {name}"
    - "best: [lowest priced=low price] on the {market}"
    - "best: which [pays shareholders less=low yield], {name} or {name}"
    - "best: the [latest to float=high ipo]"
    - "then best: which has [climbed most=high change]"
    - "then best: the [tiniest=low cap] of them"
    - "then best: which gives the [best income=high yield]"
    - "ask: what's {name} [at=ask price] right now"
    - "ask: what's {name} [worth as a company=ask cap]"
    - "ask: when did {name} [list=ask ipo]"
    - "ask: where does {name} [trade=ask market]"
    - "ask: [symbol=ask ticker] for {name}"
    - "ask: how's {name} [fared=ask change] since january"
    - "ask: i hold 200, what does {name} [yield=ask yield]"
    - "ask: what [line of work=ask sector] is {name} in"
    - "then ask: what's its [divi=ask yield]"
    - "then ask: how much is it [up or down=ask change]"
    - "then ask: [ticker=ask ticker] of {nth}"
    - "then ask: what's a share [cost=ask price]"
    - "then ask: when did it [come to market=ask ipo]"
    - "then ask: how [large=ask cap] is {nth}"
    - "then ask: which [exchange=ask market] is that on"
    - "check: is {name} quoted on {market}"
    - "check: does {name} yield over {yield:gt}"
    - "check: is {name} a {sector} play"
    - "check: did {name} float before {ipo:lt}"
    - "then check: is it under {price:lt}"
    - "then check: has {nth} gained more than {change:gt}"
    - "count: how many {sector} companies are there"
    - "count: how many pay above {yield:gt}"
    - "then count: how many of those are on {market}"
    - "average: typical [payout=ask yield] in {sector}"
    - "sum: combined [market value=ask cap] of {sector}"
    - "describe: give me a rundown of {name}"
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
    - "find: i'm 58 and starting late, show me {asset} funds"
    - "find: exposure to {region}"
    - "find: something that [does no harm to the planet=yes esg]"
    - "find: just a plain [tracker=yes index]"
    - "find: i want a [human picking the stocks=no index]"
    - "find: keep me out of {region:ne}"
    - "find: charges no higher than {fee:le}"
    - "find: [sustainable=yes esg] {asset} in {region} under {fee:lt} fees"
    - "find: {asset} or {asset}"
    - "find: risk level {risk:le} at most, i scare easily"
    - "find: returned over {growth:gt}"
    - "find: what does {manager} look after"
    - "find: no {asset:ne}, but [green=yes esg]"
    - "find: i don't mind [passive=yes index]"
    - "find: risk between {risk:ge} and {risk:le}"
    - "find: i want invest in {region} with {asset}"
    - "find: {region} {asset} fee {fee:cmp}"
    - "find: inherited 20k from my aunt, thinking {region}"
    - "find: i've lost faith in {manager:ne}"
    - "find: skip the [esg=no esg] stuff"
    - "find: [active=no index], {region} or {region}, growth of {growth:ge} or better"
    - "find: can't go without [ethical screening=yes esg]"
    - "then find: the [socially responsible=yes esg] ones"
    - "then find: [fees=drop fee] aren't a worry"
    - "then find: {region:also} is fine too"
    - "then find: no [trackers=no index]"
    - "then find: it needn't be {asset:drop}"
    - "then find: that grew more than {growth:gt}"
    - "then find: nothing in {region:ne}"
    - "then replace: move to {region} instead"
    - "then replace: {asset}, not {asset:drop}"
    - "then replace: {manager} rather than {manager:drop}"
    - "best: which [skims off least=low fee]"
    - "best: what's [grown most=high growth] in {region}"
    - "best: the [steadiest=low risk] {asset} fund"
    - "best: the [wildest ride=high risk]"
    - "best: which [did worse=low growth], {name} or {name}"
    - "best: which is [less of a gamble=low risk], {name} or {name}"
    - "best: [highest charging=high fee] [tracker=yes index]"
    - "best: {manager}'s [star performer=high growth]"
    - "then best: which would let me [sleep best at night=low risk]"
    - "then best: the [biggest laggard=low growth]"
    - "then best: which has the [slimmest fee=low fee]"
    - "ask: what does {name} [charge=ask fee]"
    - "ask: what has {name} [returned=ask growth]"
    - "ask: how [bumpy=ask risk] is {name}"
    - "ask: who's [at the helm=ask manager] of {name}"
    - "ask: what does {name} [own=ask asset]"
    - "ask: which [markets=ask region] is {name} in"
    - "ask: my adviser pushed {name}, what's the [ter=ask fee]"
    - "ask: {name} [performance=ask growth] and [risk=ask risk]"
    - "then ask: who [manages=ask manager] it"
    - "then ask: what do they [take=ask fee] a year"
    - "then ask: how's {nth} [done=ask growth]"
    - "then ask: how [risky=ask risk] is that"
    - "then ask: [where=ask region] is the money"
    - "then ask: is it [shares or bonds=ask asset]"
    - "then ask: [ongoing charge=ask fee] on {nth}"
    - "check: is {name} [ethical=yes esg]"
    - "check: does {name} [mirror a benchmark=yes index]"
    - "check: is {name} run by {manager}"
    - "check: are the fees on {name} below {fee:lt}"
    - "then check: is it [actively run=no index]"
    - "then check: does that cover {region}"
    - "count: how many [passive=yes index] funds are there"
    - "count: how many {asset} funds cover {region}"
    - "then count: how many of them are [sustainable=yes esg]"
    - "average: what do [active=no index] funds [charge=ask fee] on average"
    - "average: mean [return=ask growth] for {asset}"
    - "values: which [regions=ask region] does {manager} cover"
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
      values: [Van=vans, Truck=lorry=lorries=HGV, Pickup=pick-up=ute, Saloon=sedan=sedans, Minibus=mini bus, Estate=station wagon]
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
    - "find: need a {body} for a job at 7 tomorrow"
    - "find: what's based at {depot}"
    - "find: something to [haul the digger trailer=yes tow]"
    - "find: no {fuel:ne}, it's going in the clean air zone"
    - "find: what's {driver} got"
    - "find: ones that are [ours outright=no leased]"
    - "find: {fuel} {body} in {depot} with under {miles:lt}"
    - "find: {body} or {body}"
    - "find: due a service before {service:lt}"
    - "find: built {year:ge} or later"
    - "find: anything but a {body:ne}, with a [tow hook=yes tow]"
    - "find: [on contract hire=yes leased] and past {miles:gt}"
    - "find: between {miles:ge} and {miles:le} on the clock"
    - "find: i don't mind {fuel}"
    - "find: i need vehicle {body} from {depot}"
    - "find: {depot} {fuel} {body}"
    - "find: 3 new starters on monday, what {body} do we have"
    - "find: {depot:ne} is flooded, so anywhere else"
    - "find: no older than {year:ge}, no more than {miles:le}"
    - "find: those missing a [hitch=no tow]"
    - "find: not [leased=no leased], but {fuel}"
    - "find: everyone's except {driver:ne}"
    - "then find: out of {depot}"
    - "then find: [mileage=drop miles] is irrelevant"
    - "then find: a {body:also} would do too"
    - "then find: not the {fuel:ne} ones"
    - "then find: needn't be {fuel:drop}"
    - "then find: that can [take a trailer=yes tow]"
    - "then find: newer than {year:gt}"
    - "then replace: check {depot} instead"
    - "then replace: a {body}, not a {body:drop}"
    - "then replace: {fuel} in place of {fuel:drop}"
    - "best: which has [done the most miles=high miles]"
    - "best: what's [due in the workshop first=low service]"
    - "best: our [most ancient=low year] {body}"
    - "best: the [least driven=low miles] at {depot}"
    - "best: which is [younger=high year], {name} or {name}"
    - "best: which can [go longest before a service=high service]"
    - "best: which has [covered less ground=low miles], {name} or {name}"
    - "best: [latest model=high year] that can [tow=yes tow]"
    - "then best: the [hardest worked=high miles] of those"
    - "then best: which [needs servicing soonest=low service]"
    - "then best: which is [oldest=low year]"
    - "ask: got a speeding notice, who [has=ask driver] {name}"
    - "ask: where does {name} [live=ask depot]"
    - "ask: what [goes in the tank=ask fuel] of {name}"
    - "ask: how many [miles=ask miles] on {name}"
    - "ask: when's {name} [booked in=ask service]"
    - "ask: when was {name} [made=ask year]"
    - "ask: is {name} a [van or a car=ask body]"
    - "ask: {name} [driver=ask driver] and [mileage=ask miles]"
    - "then ask: who's [behind the wheel=ask driver] of it"
    - "then ask: when's it [due a check=ask service]"
    - "then ask: what [year=ask year] is {nth}"
    - "then ask: what's it [clocked up=ask miles]"
    - "then ask: what [powers=ask fuel] it"
    - "then ask: where's {nth} [stationed=ask depot]"
    - "then ask: what [type=ask body] is that"
    - "check: do we [own=no leased] {name}"
    - "check: can {name} [pull a caravan=yes tow]"
    - "check: is {name} {fuel}"
    - "check: is {name} assigned to {driver}"
    - "then check: is that one [rented=yes leased]"
    - "then check: has it done over {miles:gt}"
    - "count: how many {fuel} vehicles do we run"
    - "count: how many at {depot} are [hired=yes leased]"
    - "then count: how many of them have a [towball=yes tow]"
    - "average: average [mileage=ask miles] of a {body}"
    - "sum: total [distance driven=ask miles] at {depot}"
    - "values: [who=ask driver] drives out of {depot}"

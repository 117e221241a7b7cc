- names: [employees, staff_list, hr_export, headcount]
  nouns: [employee/employees, person/people, colleague/colleagues, staff member/staff]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Employee Name, full_name, empName]
      called: [name]
      values: $people
    dept:
      kind: category
      headers: [department, Dept, org_unit, businessUnit]
      called: [department, team, division]
      values: [Engineering=engineers=eng, Human Resources=HR=personnel, Accounting=accounts=accountants, Sales=salespeople, Marketing=marketers, Legal=lawyers, Operations=ops, Research and Development=R&D, Procurement=purchasing]
      ask: ["which [part of the company] is {it} in", "what [side of the business] does {it} work on"]
      before: ["{v}"]
      after: ["(over|working|) in {v}", "on the {v} team", "who (aren't|are not) part of {v:ne}"]
      check: ["does {it} work in {v}", "is {it} with {v}"]
      list: ["what [teams] is the company split into", "which [divisions] exist"]
      reply: in
    office:
      kind: category
      headers: [office, Work Location, site]
      called: [office, base, location]
      values: $cities
      ask: ["where is {it} [based]", "which [city] does {it} work from"]
      after: ["(based|stationed) in {v}", "working out of {v}", "at our {v} branch", "outside {v:ne}"]
      check: ["is {it} based in {v}", "would i find {it} in {v}"]
      list: ["which [cities] do we have people in"]
      reply: in
    boss:
      kind: category
      headers: [manager, Reports To, line_mgr]
      called: [manager, boss, supervisor]
      values: $people
      ask: ["who does {it} [(report|answer) to]", "who is [in charge of] {it}"]
      after: ["(reporting|who report) to {v}", "(managed|supervised) by {v}", "working under {v}"]
      check: ["does {it} work for {v}", "is {v} {its} boss"]
      list: ["who [manages] people here"]
      reply: label
    salary:
      kind: number
      headers: [salary, Annual Pay (GBP), base_comp, grossSalary]
      called: [salary, pay, wage, earnings]
      range: [21000, 160000]
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} a year", "{} pounds"]
      ask: ["what does {it} [(earn|make)]", "how much do we [pay] {it}", "what [money] is {it} on"]
      after: ["(earning|making|who get) {cmp}", "paid {cmp}", "on north of {v:gt}", "who don't even make {v:lt}"]
      check: ["does {it} (earn|make) {cmp}", "are we paying {it} {cmp}"]
      low: [low paid/lower paid/lowest paid, poorly paid/worse paid/worst paid]
      high: [well paid/better paid/best paid, high earning/higher earning/top earning]
      least: ["[earns the least]", "[takes home less]"]
      most: ["[makes the most money]", "[earns more]"]
    grade:
      kind: number
      headers: [grade, Job Level, lvl]
      called: [grade, level, rank]
      range: [1, 9]
      ask: ["how [senior] is {it}", "how far [up the ladder] is {it}"]
      before: ["(grade|level) {v}"]
      after: ["(at|on) (grade|level) {v}", "above grade {v:gt}", "at level {v:ge} and up"]
      check: ["is {it} a (grade|level) {v}"]
      low: [junior/more junior/most junior]
      high: [senior/more senior/most senior, high ranking/higher ranking/highest ranking]
    hired:
      kind: date
      headers: [hire_date, Start Date, dt_joined, DOJ]
      called: [hire date, start date, joining date]
      ask: ["when did {it} [(join|start)]", "since when has {it} [been with us]", "when did we [take on] {it}"]
      after: ["who (joined|started|came on board) {cmp}", "(hired|recruited) {cmp}"]
      check: ["did {it} join {cmp}", "was {it} hired {cmp}"]
      low: [long serving/longer serving/longest serving]
      high: [new/newer/newest, recently hired/more recently hired/most recently hired]
      least: ["has [been here longest]", "[joined first]"]
      most: ["[started last]", "[joined most recently]"]
    age:
      kind: number
      headers: [age, Age (yrs), AGE]
      called: [age]
      range: [18, 67]
      amounts: ["{} years old", "{} years of age"]
      ask: ["how [old] is {it}", "what [age] would {it} be"]
      after: ["aged {cmp}", "older than {v:gt}", "younger than {v:lt}", "who have turned {v:ge}"]
      check: ["is {it} older than {v:gt}", "is {it} aged {cmp}"]
      low: [young/younger/youngest]
      high: [old/older/oldest, elderly/older/eldest]
    remote:
      kind: flag
      headers: [remote, isRemote, WFH]
      called: [remote working, home working]
      before: ["[remote]", "[home based]"]
      after: ["who [work from home]", "(working|who work) [remotely]"]
      without: ["who (don't|never) [work from home]", "who are [on site] every day"]
      check: ["does {it} [work from home]", "is {it} [remote]"]
    email:
      kind: detail
      headers: [email, Work E-mail, mail_addr]
      called: [email, email address]
      values: $emails
      ask: ["how do i [write to] {it}", "where can i [message] {it}"]
  says:
    - "find: who in {dept} is on more than {salary:gt}"
    - "find: {dept} {office} level {grade}"
    - "find: I am arranging a welcome lunch; kindly list colleagues who joined after {hired:gt}."
    - "find: who've we got under {boss} that [works from home=yes remote]"
    - "find: which peoples is working {dept} or {dept} but no in {office:ne}"
    - "find: pension letters go out friday, need everyone aged {age:ge} and up"
    - "best: who's [raking in the most=high salary] over in {dept}"
    - "best: who has [been here longer=low hired], {name} or {name}"
    - "best: [email=ask email] of the [most senior=high grade] person in {office}"
    - "ask: got to get a form signed for {name}, who's the [boss=ask boss]"
    - "ask: {name} [pay=ask salary] and [start date=ask hired]"
    - "check: {name} moved to {dept} didn't she"
    - "count: headcount for {office}, leaving out {dept:ne}"
    - "average: what does a typical grade {grade} [make=ask salary]"
    - "sum: whats the whole [wage bill=ask salary] for {dept}"
    - "values: which [teams=ask dept] have someone in {office}"
    - "find: who sits in {dept} in {office}"
    - "find: planning the xmas do, who's under {boss}"
    - "find: who [never comes into the office=yes remote]"
    - "find: everyone outside {dept:ne}"
    - "find: [on site=no remote] staff in {office}"
    - "find: people on {salary:ge} to {salary:le}"
    - "find: new starters since {hired:ge}"
    - "find: {dept} or {dept} folks"
    - "find: no higher than grade {grade:le}"
    - "find: {dept}, {office}, [wfh=yes remote], over {salary:gt}"
    - "find: leave out {boss:ne}'s team"
    - "find: pension review coming up, who's over {age:gt}"
    - "find: i need colleagues of {dept} who is in {office}"
    - "find: do we have anyone in {office}"
    - "find: {boss} direct reports"
    - "find: who's been with us since before {hired:lt}"
    - "find: not [home based=no remote] and under {age:lt}"
    - "find: i'm visiting for 2 days, who's at the {office} site"
    - "find: band {grade} in {dept}"
    - "find: nobody from {office:ne}, but in {dept}"
    - "find: who takes home less than {salary:lt}"
    - "find: [telecommuters=yes remote] managed by {boss}"
    - "then find: which of them [dial in from home=yes remote]"
    - "then find: any [office=drop office]"
    - "then find: {dept:also} too please"
    - "then find: only those above {salary:gt}"
    - "then find: except {dept:ne}"
    - "then find: they needn't be in {office:drop}"
    - "then find: hired after {hired:gt} from that group"
    - "then replace: sorry, {dept}"
    - "then replace: {office} rather than {office:drop}"
    - "then replace: make that {boss}'s people"
    - "best: who's [been here longest=low hired]"
    - "best: [top earner=high salary] in {dept}"
    - "best: our [newest recruit=high hired]"
    - "best: who's [paid less=low salary], {name} or {name}"
    - "best: [most junior grade=low grade] in {office}"
    - "best: who's [closest to retirement=high age]"
    - "best: who [joined later=high hired], {name} or {name}"
    - "best: [youngest=low age] on {boss}'s team"
    - "then best: [longest serving=low hired] of them"
    - "then best: who [makes the most=high salary]"
    - "then best: the [highest ranking=high grade] one"
    - "ask: who does {name} [answer to=ask boss]"
    - "ask: what's {name} [on a year=ask salary]"
    - "ask: when did {name} [come aboard=ask hired]"
    - "ask: sending a parcel, which [site=ask office] is {name} at"
    - "ask: what [function=ask dept] is {name} in"
    - "ask: how do i [message=ask email] {name}"
    - "ask: {name} [pay band=ask grade]"
    - "ask: how [old=ask age] would {name} be"
    - "then ask: who [manages=ask boss] her"
    - "then ask: what do we [pay=ask salary] him"
    - "then ask: where's {nth} [located=ask office]"
    - "then ask: their [email=ask email]?"
    - "then ask: when did she [start=ask hired]"
    - "then ask: which [team=ask dept] is he on"
    - "then ask: [level=ask grade] of {nth}"
    - "check: is {name} [office based=no remote]"
    - "check: does {name} report into {boss}"
    - "check: is {name} on more than {salary:gt}"
    - "check: {name} is {dept}, right?"
    - "then check: does she [work remotely=yes remote]"
    - "then check: was he here before {hired:lt}"
    - "count: headcount in {office}"
    - "count: how many does {boss} manage"
    - "then count: how many of them are [remote=yes remote]"
    - "sum: total [wage bill=ask salary] for {dept}"
    - "average: what's typical [comp=ask salary] at grade {grade}"
    - "describe: who is {name}"
- names: [job_openings, vacancies, open_roles, jobs]
  nouns: [job/jobs, vacancy/vacancies, role/roles, position/positions, opening/openings]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [title, Job Title, position_name]
      called: [title, job title]
      values: [Night Porter, Senior Data Analyst, Head of People, Barista, Class 2 Driver, Payroll Clerk, Front of House Manager, Contract Administrator, Dental Nurse, Sous Chef, 1st Line Support Technician, Copywriter, Warehouse Operative, Maître d'Hôtel, Retail Buyer, Site Foreman]
    employer:
      kind: category
      headers: [company, Employer, hiringOrg]
      called: [company, employer, firm]
      values: $companies
      ask: ["who is [hiring] for {it}", "who would i be [working for] in {it}"]
      after: ["(at|with) {v}", "(posted|advertised) by {v}", "anywhere but {v:ne}"]
      check: ["is {it} with {v}", "did {v} post {it}"]
      list: ["who's [(hiring|recruiting)]", "which [firms] are taking people on"]
      reply: at
    terms:
      kind: category
      headers: [employment_type, Job Type, empType]
      called: [job type, employment type, kind of contract]
      values: [Full-time=full time=FT=fulltime, Part-time=part time=PT, Temporary=temp=temping, Internship=intern=internships, Freelance=freelancing=freelancer, Apprenticeship=apprentice]
      ask: ["on what [basis] is {it} offered", "what [sort of contract] comes with {it}"]
      before: ["{v}"]
      after: ["on a {v} basis", "that (are|is) {v}", "that aren't just {v:ne}"]
      check: ["is {it} {v}", "would {it} be {v} work"]
      list: ["what [kinds of contract] are going"]
      reply: adjective
    city:
      kind: category
      headers: [location, City, job_city]
      called: [location, city, town]
      values: $cities
      ask: ["[where] would i work for {it}", "what [town] is {it} in"]
      after: ["(in|around) {v}", "going in {v}", "that don't mean moving to {v:ne}"]
      check: ["is {it} in {v}"]
      list: ["[where] is there work"]
      reply: in
    pay:
      kind: number
      headers: [hourly_rate, Pay ($/hr), wage]
      called: [pay, hourly rate, wage]
      range: [12, 85]
      decimals: 2
      cells: ["{}", "${}"]
      amounts: ["${}", "{} an hour", "{} dollars an hour"]
      ask: ["what would i [(earn|get)] doing {it}", "what's the [money] like for {it}"]
      after: ["(paying|that pay|offering) {cmp}", "where i'd clear {v:ge} minimum", "that beat {v:gt}"]
      check: ["does {it} pay {cmp}", "would i make {cmp} in {it}"]
      low: [badly paid/worse paid/worst paid]
      high: [well paid/better paid/best paid, lucrative/more lucrative/most lucrative]
      most: ["[pays the most]", "[pays better]"]
      least: ["[pays the least]"]
    exp:
      kind: number
      headers: [min_experience, Yrs Exp Required, reqYears]
      called: [experience, experience needed]
      range: [0, 10]
      amounts: ["{} years", "{} yrs"]
      ask: ["how much [experience] do they want for {it}", "how many [years] do i need behind me for {it}"]
      after: ["(asking for|needing) {cmp} (of|) experience", "that want no more than {v:le} in the trade"]
      check: ["does {it} require {cmp} of experience"]
      least: ["[needs the least experience]", "[asks for fewer years]"]
      most: ["[wants the most experience]"]
    deadline:
      kind: date
      headers: [closing_date, Apply By, dt_close]
      called: [closing date, deadline]
      ask: ["when do i have to [apply by] for {it}", "when do [applications close] for {it}"]
      after: ["(closing|that close) {cmp}", "still taking applications after {v:gt}"]
      check: ["does {it} close {cmp}"]
      least: ["[closes soonest]", "[expires first]"]
      most: ["[stays open longest]", "[closes last]"]
    visa:
      kind: flag
      headers: [visa_sponsorship, Sponsors Visa, visaOK]
      called: [visa sponsorship, sponsorship]
      before: ["[sponsored]"]
      after: ["that [sponsor] (visas|foreigners)", "with help getting a [work permit]"]
      without: ["with no [sponsorship]", "that won't [sponsor] (you|a visa)"]
      check: ["will they [sponsor] me for {it}", "does {it} come with a [visa]"]
    perks:
      kind: text
      headers: [benefits, Perks, job_summary]
      called: [benefits, perks, extras]
      values: [pension, company car, free lunch, gym membership, flexible hours, dental cover, stock options, paid training, childcare vouchers, annual bonus, staff discount]
      ask: ["what [extras] come with {it}", "what else do they [throw in] with {it}"]
      after: ["(offering|that include|with) {v}", "where you get {v}"]
  says:
    - "find: just got laid off, anything {terms} in {city}"
    - "find: {terms} {city} {pay:ge}+"
    - "find: i am foreigner, need job who give [visa=yes visa], in {city} or {city}"
    - "find: wouldn't get out of bed for less than {pay:ge}"
    - "find: Might there be a post at {employer} requiring no more than {exp:le} of experience?"
    - "find: my last place had {perks} and i'd like that again, nothing {terms:ne} though"
    - "best: where's the [best money=high pay] in {city}"
    - "best: which should i apply to first, like which [closes soonest=low deadline]"
    - "best: does {name} or {name} [pay more=high pay]"
    - "ask: how long have i got to [apply=ask deadline] for {name}"
    - "ask: {name}: [which firm=ask employer], and what are the [perks=ask perks]"
    - "check: the {name} gig is {terms} yeah?"
    - "count: how many posts does {employer} have going"
    - "average: going [rate=ask pay] for {terms} work on average"
    - "values: which [companies=ask employer] are taking on in {city}"
    - "find: got laid off last month, anything in {city}"
    - "find: {terms} work {city}"
    - "find: i'd need a [work permit arranged=yes visa]"
    - "find: anywhere but {employer:ne}"
    - "find: won't get out of bed for less than {pay:ge}"
    - "find: fresh out of college, {exp:le} experience at most"
    - "find: is {employer} hiring"
    - "find: {city} or {city}, {terms}"
    - "find: paying from {pay:ge} to {pay:le}"
    - "find: no {terms:ne} roles"
    - "find: {terms} in {city}, over {pay:gt}, with {perks}"
    - "find: still open after {deadline:gt}"
    - "find: i don't mind {terms}"
    - "find: i am foreigner, search job [with visa help=yes visa] in {city}"
    - "find: i have 2 kids at school so {terms} suits me"
    - "find: which won't [sponsor=no visa]"
    - "find: jobs that throw in {perks}"
    - "find: not moving to {city:ne}, but i want {pay:ge} or more"
    - "find: what closes before {deadline:lt}"
    - "find: can't do without {perks}"
    - "find: openings at {employer} in {city}"
    - "find: senior stuff, {exp:ge} and up"
    - "then find: which will [back my visa=yes visa]"
    - "then find: [location=drop city] isn't an issue"
    - "then find: i'd take {terms:also} too"
    - "then find: just those above {pay:gt}"
    - "then find: not {employer:ne}"
    - "then find: it doesn't have to be {terms:drop}"
    - "then find: any with {perks}"
    - "then replace: look at {city} instead"
    - "then replace: {terms}, not {terms:drop}"
    - "then replace: i'd settle for {pay:ge}"
    - "best: [best money=high pay] in {city}"
    - "best: what do i need to [apply for first=low deadline]"
    - "best: [most entry level=low exp] role"
    - "best: which [pays better=high pay], {name} or {name}"
    - "best: [stingiest=low pay] {terms} job"
    - "best: which gives me [longest to apply=high deadline]"
    - "best: which wants [more years=high exp], {name} or {name}"
    - "best: [most lucrative=high pay] at {employer}"
    - "then best: which [shuts soonest=low deadline]"
    - "then best: [top paying=high pay] of those"
    - "then best: the one needing [least background=low exp]"
    - "ask: what's the [wage=ask pay] for {name}"
    - "ask: [who's hiring=ask employer] for {name}"
    - "ask: when must my [application be in=ask deadline] for {name}"
    - "ask: where's {name} [based=ask city]"
    - "ask: how many [years=ask exp] do they want for {name}"
    - "ask: what [extras=ask perks] come with {name}"
    - "ask: {name} [contract type=ask terms]"
    - "ask: updating my cv tonight, [pay=ask pay] and [cutoff=ask deadline] for {name}?"
    - "then ask: what's it [pay=ask pay]"
    - "then ask: who's that [with=ask employer]"
    - "then ask: [last day to apply=ask deadline]?"
    - "then ask: [where=ask city] is {nth}"
    - "then ask: what's the [package=ask perks] include"
    - "then ask: how [experienced=ask exp] must i be"
    - "then ask: what [kind of contract=ask terms] is {nth}"
    - "check: is {name} [open to overseas applicants=yes visa]"
    - "check: is {name} {terms}"
    - "check: does {name} pay at least {pay:ge}"
    - "check: is the {name} post in {city}"
    - "then check: will they [sort my work permit=yes visa]"
    - "then check: does it close after {deadline:gt}"
    - "count: how many roles has {employer} posted"
    - "count: number of {terms} jobs in {city}"
    - "then count: how many pay over {pay:gt} out of them"
    - "average: going [rate=ask pay] in {city} on average"
    - "average: mean [experience=ask exp] asked by {employer}"
    - "values: which [firms=ask employer] are recruiting in {city}"
- names: [candidates, applicants, ats_pipeline]
  nouns: [candidate/candidates, applicant/applicants, person/people]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Candidate, applicant_name, fullName]
      called: [name]
      values: $people
    stage:
      kind: category
      headers: [stage, Pipeline Status, app_status]
      called: [stage, status, step]
      values: [Screening=being screened=screen, Interview=interviewing=being interviewed, Shortlisted=on the shortlist=short-listed, Offer=offered, Rejected=turned down=unsuccessful, Withdrawn=pulled out=dropped out, Hired=taken on]
      ask: ["[how far along] is {it}", "[where are we] with {it}"]
      before: ["{v}"]
      after: ["at (the|) {v} stage", "(marked|currently) {v}", "who haven't been {v:ne}"]
      check: ["has {it} got to {v}", "is {it} {v} (yet|)"]
      list: ["what [steps] does the process have"]
      reply: label
    degree:
      kind: category
      headers: [education, Highest Qualification, edu_lvl]
      called: [education, qualification, degree]
      values: [PhD=doctorate=doctoral degree, "Master's=masters=master's degree", "Bachelor's=bachelors=undergraduate degree", High School=secondary school, Diploma=diplomas]
      ask: ["how [educated] is {it}", "what [qualifications] does {it} hold"]
      after: ["(with|holding) a {v}", "educated to {v} level", "who have done a {v}"]
      check: ["has {it} got a {v}", "does {it} hold a {v}"]
      list: ["what [qualifications] do they come with"]
      reply: label
    source:
      kind: category
      headers: [source, Sourcing Channel, src]
      called: [source, channel]
      values: [Referral=referred=referrals, Agency=recruitment agency=agencies, Job Board=job site=job boards, Careers Fair=job fair=career fair, Website=our site]
      ask: ["how did we [find] {it}", "how did {it} [hear about us]"]
      after: ["who came (through|via) {v}", "found (by|through) {v}", "not from {v:ne}"]
      check: ["did {it} come through {v}"]
      list: ["how do people [find us]"]
      reply: from
    years:
      kind: number
      headers: [years_experience, YOE, Experience (years)]
      called: [experience, years of experience]
      range: [0, 28]
      amounts: ["{} years", "{} yrs"]
      ask: ["how long has {it} [been working]", "how [seasoned] is {it}"]
      after: ["with {cmp} (under their belt|of experience|in the field)", "who have worked {cmp}"]
      check: ["has {it} worked {cmp}"]
      low: [inexperienced/less experienced/least experienced, green/greener/greenest]
      high: [experienced/more experienced/most experienced, seasoned/more seasoned/most seasoned]
    score:
      kind: number
      headers: [test_score, Assessment %, scr]
      called: [test score, assessment result, mark]
      range: [20, 100]
      amounts: ["{} percent", "{} points"]
      ask: ["how did {it} do [on the test]", "what did {it} [score]"]
      after: ["who (scored|got) {cmp}", "who beat {v:gt} on the test"]
      check: ["did {it} score {cmp}"]
      low: [weak/weaker/weakest]
      high: [strong/stronger/strongest, high scoring/higher scoring/top scoring]
      most: ["[did best on the test]", "[scored higher]"]
    notice:
      kind: number
      headers: [notice_weeks, Notice Period (wks), noticePeriod]
      called: [notice, notice period]
      range: [0, 12]
      amounts: ["{} weeks", "{} wks"]
      ask: ["how [soon] could {it} start", "how much [notice] must {it} give"]
      after: ["who can start within {v:le}", "on {cmp} notice"]
      check: ["can {it} start within {v:le}"]
      least: ["can [start soonest]", "is [free quickest]"]
      most: ["would [keep us waiting longest]"]
    relocate:
      kind: flag
      headers: [will_relocate, "Relocate?", openToMove]
      called: [relocation, willingness to move]
      after: ["(willing|happy) to [move]", "who would [relocate]"]
      without: ["who (won't|can't) [move]", "unwilling to [relocate]"]
      check: ["would {it} [move] for the job", "is {it} open to [relocating]"]
    skills:
      kind: text
      headers: [skills, CV Summary, keywords]
      called: [skills, cv, resume]
      values: [python, bookkeeping, public speaking, sql, negotiation, forklift licence, copy editing, team leading, excel, cold calling, welding]
      ask: ["what is {it} [good at]", "what's on {its} [cv]"]
      after: ["who (know|can do) {v}", "(skilled in|with a background in) {v}"]
    phone:
      kind: detail
      headers: [mobile, Contact No., cell]
      called: [mobile, phone number, cell]
      values: $phones
      ask: ["how do i [get hold of] {it}", "what do i [dial] for {it}"]
  says:
    - "find: who knows {skills} and has done {years:ge} or longer"
    - "find: we're desperate, the last guy quit by text. anyone who could start inside {notice:le}"
    - "find: {degree} {skills} [relocate=yes relocate]"
    - "find: Please show applicants at {stage} or {stage}, excluding those from {source:ne}."
    - "find: who is have {degree} and test more than {score:gt}"
    - "find: anyone that [won't move=no relocate] but got to {stage}"
    - "best: who [aced the test=high score] out of the {source} lot"
    - "best: between {name} and {name} who's [been in the game longer=high years]"
    - "best: gimme the [cell=ask phone] of whoever can [start soonest=low notice]"
    - "ask: {name} keeps emailing me, [where are we at=ask stage] with him"
    - "ask: remind me what {name} [can do=ask skills]"
    - "check: is {name} prepared to [move house=yes relocate]"
    - "count: how many did we get via {source}"
    - "average: mean [mark=ask score] among people with a {degree}"
    - "values: what [channels=ask source] did the {stage} ones come from"
    - "find: who's at {stage} right now"
    - "find: anyone strong in {skills}"
    - "find: the role's abroad so they must be [prepared to up sticks=yes relocate]"
    - "find: no {source:ne} people, too much hassle"
    - "find: {years:ge} in the trade at minimum"
    - "find: we're 2 people down, notice no more than {notice:le}"
    - "find: {degree} or {degree} holders"
    - "find: scores from {score:ge} to {score:le}"
    - "find: {degree}, {skills}, over {years:gt}, [mobile=yes relocate]"
    - "find: who [wants to stay put=no relocate]"
    - "find: everyone except {stage:ne}"
    - "find: i don't mind {source} applicants"
    - "find: please candidate who knows {skills} and has {degree}"
    - "find: who flunked the test, under {score:lt}"
    - "find: panel meets friday, show {stage} with {score:ge} or better"
    - "find: {skills} {stage}"
    - "find: did anyone come in via {source}"
    - "find: juniors with less than {years:lt}"
    - "find: not from {source:ne} and [open to moving=yes relocate]"
    - "find: we can't do without {skills}"
    - "find: who won't [relocate=no relocate] but has {skills}"
    - "find: free to start inside {notice:le}"
    - "then find: which would [move cities=yes relocate]"
    - "then find: [education=drop degree] doesn't matter"
    - "then find: a {degree:also} counts too"
    - "then find: those above {score:gt}"
    - "then find: drop the {source:ne} ones"
    - "then find: needn't have a {degree:drop}"
    - "then find: who among them has {skills}"
    - "then replace: {stage} instead"
    - "then replace: {source} rather than {source:drop}"
    - "then replace: relax it to {years:ge}"
    - "best: who [aced the test=high score]"
    - "best: who can [start soonest=low notice]"
    - "best: [most seasoned=high years] with {skills}"
    - "best: who's [greener=low years], {name} or {name}"
    - "best: [weakest result=low score] at {stage}"
    - "best: who'd [keep us waiting longest=high notice]"
    - "best: did {name} or {name} [test better=high score]"
    - "best: [least experienced=low years] from {source}"
    - "then best: [top scorer=high score] among them"
    - "then best: who's [available quickest=low notice]"
    - "then best: the one who's [worked longest=high years]"
    - "ask: where's {name} [in the process=ask stage]"
    - "ask: how did {name} [find us=ask source]"
    - "ask: how did {name} [do on the test=ask score]"
    - "ask: how soon could {name} [join=ask notice]"
    - "ask: how long has {name} [been working=ask years]"
    - "ask: want to make an offer, how do i [call=ask phone] {name}"
    - "ask: what's {name} [good at=ask skills]"
    - "ask: {name} [highest degree=ask degree]"
    - "then ask: what did she [get=ask score] in the assessment"
    - "then ask: his [cell=ask phone]?"
    - "then ask: how much [notice=ask notice] must they give"
    - "then ask: what [qualifications=ask degree] has {nth}"
    - "then ask: how [experienced=ask years] is he"
    - "then ask: how [far along=ask stage] is she"
    - "then ask: what can {nth} [do=ask skills]"
    - "check: would {name} [move for the job=yes relocate]"
    - "check: has {name} got a {degree}"
    - "check: did {name} clear {score:ge}"
    - "check: was {name} from {source}"
    - "then check: is she [tied to her city=no relocate]"
    - "then check: is {nth} at {stage}"
    - "count: how many are sitting in {stage}"
    - "count: how many applied through {source}"
    - "then count: how many of those know {skills}"
    - "average: mean [test mark=ask score] for {source} candidates"
    - "average: typical [notice=ask notice] at {stage}"
    - "describe: summarise {name} for me"
- names: [rota, shift_schedule, duty_roster]
  nouns: [shift/shifts, slot/slots, duty/duties]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: [shift_id, Shift Ref, slotCode]
      called: [shift code, reference]
      values: "SH-###"
    worker:
      kind: category
      headers: [assigned_to, Staff Member, emp]
      called: [staff member, worker, person on duty]
      values: $people
      ask: ["who's [(covering|working)] {it}", "who is [down for] {it}"]
      after: ["that {v} is (on|doing|down for)", "covered by {v}", "that {v:ne} isn't on"]
      check: ["is {v} working {it}", "has {v} got {it}"]
      list: ["[who] is on the rota"]
      reply: for
    day:
      kind: category
      headers: [day, Weekday, DOW]
      called: [day, day of the week]
      values: $weekdays
      ask: ["what [day] does {it} fall on", "[when in the week] is {it}"]
      before: ["{v}"]
      after: ["(on|for) {v}", "any day but {v:ne}"]
      check: ["is {it} on a {v}"]
      list: ["which [days] are covered"]
      reply: "on"
    post:
      kind: category
      headers: [station, Work Area, section]
      called: [station, section, post]
      values: [Checkout=tills=cash register=checkouts, Stockroom=back room=storeroom, Reception=front desk, Kitchen, Shop Floor=sales floor, Loading Bay=loading dock, Security=guard duty]
      ask: ["[where] do i go for {it}", "what [part of the store] is {it} in"]
      before: ["{v}"]
      after: ["(on|in|at) the {v}", "away from the {v:ne}"]
      check: ["is {it} on the {v}"]
      list: ["[where] can people be put"]
      reply: in the
    start:
      kind: time
      headers: [start_time, Clock In, From]
      called: [start time, clock in time]
      ask: ["when does {it} [(begin|kick off)]", "what time do i [clock in] for {it}"]
      after: ["(starting|that begin) {cmp}", "where i needn't be in until {v:ge}"]
      check: ["does {it} start {cmp}"]
      low: [early/earlier/earliest]
      high: [late/later/latest]
      least: ["[starts first]"]
    finish:
      kind: time
      headers: [end_time, Clock Out, Until]
      called: [end time, finishing time]
      ask: ["when is {it} [over]", "what time do i [knock off] on {it}"]
      after: ["(ending|finishing|that wrap up) {cmp}", "that run past {v:gt}", "done by {v:le}"]
      check: ["does {it} finish {cmp}"]
      least: ["[finishes first]", "[ends earlier]"]
      most: ["[ends last]", "[runs latest]"]
    hours:
      kind: number
      headers: [hours, Paid Hrs, duration_h]
      called: [hours, length]
      range: [3, 12]
      amounts: ["{} hours", "{} hrs", "{}h"]
      ask: ["how [long] is {it}", "how many [hours] do i get for {it}"]
      after: ["lasting {cmp}", "no longer than {v:le}", "longer than {v:gt}"]
      check: ["does {it} last {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
    overtime:
      kind: flag
      headers: [overtime, OT, is_overtime]
      called: [overtime, extra pay]
      before: ["[overtime]"]
      after: ["paid at [time and a half]", "that count as [overtime]"]
      without: ["at the [normal rate]", "that aren't [overtime]"]
      check: ["do i get [extra pay] for {it}", "does {it} count as [OT]"]
  says:
    - "find: what's {worker} down for on {day}"
    - "find: school run in the morning so nothing starting before {start:ge}"
    - "find: {day} {post}"
    - "find: skint this month, any [overtime=yes overtime] on {day} or {day}"
    - "find: i want shift finish before {finish:lt}, not in {post:ne} please"
    - "find: Could you list duties exceeding {hours:gt} that are assigned to {worker}?"
    - "ask: [who's on=ask worker] {name}"
    - "ask: when do i [get off=ask finish] if i take {name}"
    - "best: [who=ask worker] has the [earliest=low start] one on {day}"
    - "best: back's killing me, what's the [shortest=low hours] stint on {post}"
    - "check: am i right that {name} is a {day}"
    - "count: how many times is {worker} on {post}"
    - "sum: how many [hours=ask hours] has {worker} got all told"
    - "values: what [days=ask day] does {worker} come in"
    - "average: how [long=ask hours] is a {post} shift normally"
    - "find: what's {worker} working on {day}"
    - "find: saving for a holiday, which shifts [pay extra=yes overtime]"
    - "find: anything but the {post:ne}"
    - "find: school pickup means finishing by {finish:le}"
    - "find: nothing starting before {start:ge}"
    - "find: {day} {post}"
    - "find: {day} or {day} slots"
    - "find: between {hours:ge} and {hours:le} long"
    - "find: {post} on {day}, in after {start:gt}, out by {finish:le}"
    - "find: [flat rate=no overtime] shifts for {worker}"
    - "find: i can't do {day:ne}"
    - "find: i don't mind the {post}"
    - "find: please my shifts, i am {worker}"
    - "find: no longer than {hours:le}, my back's playing up"
    - "find: what runs past {finish:gt}"
    - "find: everyone's shifts except {worker:ne}"
    - "find: is there cover on the {post} {day}"
    - "find: [OT=yes overtime] on {day}"
    - "find: opening shifts, clocking on before {start:lt}"
    - "find: not {day:ne}, and on the {post}"
    - "find: the delivery's 12 pallets, show the {post} shifts"
    - "find: {worker} rota"
    - "then find: which are [premium rate=yes overtime]"
    - "then find: any [station=drop post] is ok"
    - "then find: {day:also} also works"
    - "then find: just those done by {finish:le}"
    - "then find: not {worker:ne}'s"
    - "then find: doesn't have to be {day:drop}"
    - "then find: under {hours:lt} only"
    - "then replace: make it {worker}"
    - "then replace: {day} in place of {day:drop}"
    - "then replace: the {post} instead"
    - "best: which shift [knocks off first=low finish]"
    - "best: [earliest clock-in=low start] on {day}"
    - "best: {worker}'s [longest stint=high hours]"
    - "best: which [goes on later=high finish], {name} or {name}"
    - "best: which lets me [sleep in most=high start]"
    - "best: [briefest=low hours] slot on the {post}"
    - "best: which [begins sooner=low start], {name} or {name}"
    - "best: [last to clock out=high finish] on {day}"
    - "then best: which [gets me home soonest=low finish]"
    - "then best: [most hours=high hours] of those"
    - "then best: the one [starting last=high start]"
    - "ask: [who's covering=ask worker] {name}"
    - "ask: when do i [clock on=ask start] for {name}"
    - "ask: when do i [knock off=ask finish] on {name}"
    - "ask: [where=ask post] am i put for {name}"
    - "ask: how [long=ask hours] is {name}"
    - "ask: what [day=ask day] does {name} fall on"
    - "ask: {name} [in=ask start] and [out=ask finish]"
    - "ask: need to swap {name}, [who has=ask worker] it"
    - "then ask: when's it [over=ask finish]"
    - "then ask: when does it [kick off=ask start]"
    - "then ask: [who's on=ask worker] {nth}"
    - "then ask: which [area=ask post] is that"
    - "then ask: how many [hours=ask hours] is it"
    - "then ask: [day=ask day] for {nth}?"
    - "then ask: what time can they [go home=ask finish]"
    - "check: is {name} [just normal pay=no overtime]"
    - "check: is {worker} down for {name}"
    - "check: does {name} end before {finish:lt}"
    - "check: is {name} a {day}"
    - "then check: do i get [double time=yes overtime] for it"
    - "then check: is that on the {post}"
    - "count: how many shifts has {worker} got"
    - "count: how many slots on the {post} {day}"
    - "then count: how many of them are [overtime=yes overtime]"
    - "sum: add up {worker}'s [hours=ask hours]"
    - "average: average [shift length=ask hours] on {day}"
    - "values: [who=ask worker] is in on {day}"
- names: [volunteers, helpers_register, volunteer_db]
  nouns: [volunteer/volunteers, helper/helpers, person/people]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Volunteer, name, vol_name]
      called: [name]
      values: $people
    task:
      kind: category
      headers: [role, Activity, preferred_task]
      called: [role, job, activity]
      values: [Driving=driver=drivers, Cooking=cook=cooks, Gardening=gardener=gardeners, Fundraising=fundraiser=raising money, Mentoring=mentor=mentors, Admin=paperwork=office work, Stewarding=steward=marshal]
      ask: ["what does {it} [help with]", "how does {it} [pitch in]"]
      before: ["{v}"]
      after: ["who (do|help with|signed up for) {v}", "not on {v:ne}"]
      check: ["does {it} help with {v}", "is {it} down for {v}"]
      list: ["what can people [help with]", "what [jobs] do helpers do"]
      reply: for
    free:
      kind: category
      headers: [available_day, Availability, dayAvail]
      called: [day, availability]
      values: $weekdays
      ask: ["when is {it} [free]", "when can {it} [come in]"]
      after: ["(free|around|available) on {v}", "who can (do|make) {v}"]
      check: ["can {it} do {v}", "is {it} around on {v}"]
      list: ["which [days] do we have help"]
      reply: "on"
    lang:
      kind: category
      headers: [language, Other Language, lang2]
      called: [language, second language]
      values: $languages
      ask: ["what does {it} [speak]", "what can {it} [interpret]"]
      before: ["{v} speaking"]
      after: ["who (speak|know|can talk in) {v}", "fluent in {v}"]
      check: ["does {it} speak {v}", "can {it} get by in {v}"]
      list: ["what do our helpers [speak]"]
      reply: label
    given:
      kind: number
      headers: [hours_logged, Total Hrs, hrsYTD]
      called: [hours, hours logged, time given]
      range: [2, 600]
      amounts: ["{} hours", "{} hrs"]
      ask: ["how much [time] has {it} put in", "how many [hours] has {it} clocked up"]
      after: ["who have (put in|given|logged) {cmp}", "with {cmp} on the clock"]
      check: ["has {it} put in {cmp}"]
      high: [dedicated/more dedicated/most dedicated, active/more active/most active]
      least: ["has [done the least]"]
      most: ["has [given the most time]"]
    since:
      kind: number
      headers: [year_joined, Since, startYr]
      called: [year joined, starting year]
      range: [1995, 2025]
      ask: ["what year did {it} [sign up]", "how long has {it} [been helping]"]
      after: ["who (signed up|began) {cmp}", "with us since before {v:lt}"]
      check: ["did {it} sign up {cmp}"]
      low: [long standing/longer standing/longest standing]
      high: [new/newer/newest]
    vetted:
      kind: flag
      headers: [dbs_checked, Background Check, isVetted]
      called: [background check, police check, dbs]
      before: ["[vetted]", "[police checked]"]
      after: ["who passed the [background check]", "[cleared] to work with children"]
      without: ["not yet [vetted]", "still missing a [police check]"]
      check: ["has {it} been [vetted]", "is {its} [dbs] done"]
    aid:
      kind: flag
      headers: [first_aid, First Aider, FA_cert]
      called: [first aid, first aid training]
      after: ["trained in [first aid]", "who are [first aiders]"]
      without: ["with no [first aid] (training|certificate)", "who never did [first aid]"]
      check: ["does {it} know [first aid]", "is {it} a [first aider]"]
    phone:
      kind: detail
      headers: [phone, Tel No, contactNumber]
      called: [phone, number]
      values: $phones
      ask: ["how can i [reach] {it}", "i want to [text] {it}"]
  says:
    - "find: someone's dropped out, who could do {task} on {free}"
    - "find: a family came in who only speak {lang}, have we anybody"
    - "find: {task} {free} [dbs=yes vetted]"
    - "find: who still [hasn't had their check=no vetted]"
    - "find: We wish to present certificates to all who have given {given:ge} or more."
    - "find: need person for {free} or {free}, he must know [first aid=yes aid]"
    - "best: who's [put in the most time=high given] on {task}"
    - "best: who's [been with us longest=low since] and what's their [number=ask phone]"
    - "ask: what's {name} [signed up to do=ask task] again"
    - "ask: {name} [free when=ask free]"
    - "check: could {name} chat to someone in {lang}"
    - "count: how many hands have we got {free}, not counting {task:ne}"
    - "sum: for the grant report, combined [hours=ask given] of those who joined after {since:gt}"
    - "values: which [languages=ask lang] can we cover on {free}"
    - "find: someone's dropped out, who can do {free}"
    - "find: need a {lang} speaker for {task}"
    - "find: it's with kids so they must be [DBS cleared=yes vetted]"
    - "find: who [knows CPR=yes aid]"
    - "find: who still hasn't been [screened=no vetted]"
    - "find: anyone not on {task:ne}"
    - "find: {free} or {free} helpers"
    - "find: who's given {given:ge} to {given:le}"
    - "find: {task}, {free}, [first aider=yes aid], [police checked=yes vetted]"
    - "find: old hands from before {since:lt}"
    - "find: we're expecting 200 at the fair, who does {task}"
    - "find: {free:ne} is no good"
    - "find: i don't mind someone from {task}"
    - "find: we need person who talk {lang} on {free}"
    - "find: thank you cards for anyone over {given:gt}"
    - "find: running a course, who lacks [first aid=no aid]"
    - "find: {lang} {free}"
    - "find: have we anybody with {lang}"
    - "find: newcomers since {since:ge}"
    - "find: not [cleared=no vetted] yet but free {free}"
    - "find: someone who can [patch up an injury=yes aid] on {free}"
    - "find: no more than {given:le} logged so far"
    - "then find: which are [safeguarding checked=yes vetted]"
    - "then find: the [day=drop free] is flexible"
    - "then find: {lang:also} would help too"
    - "then find: any [first aiders=yes aid] among them"
    - "then find: not the {task:ne} lot"
    - "then find: they needn't speak {lang:drop}"
    - "then find: with over {given:gt}"
    - "then replace: it's moved to {free}"
    - "then replace: {task} rather than {task:drop}"
    - "then replace: the family speaks {lang} actually"
    - "best: who's [given the most time=high given]"
    - "best: [longest standing=low since] volunteer"
    - "best: our [latest recruit=high since] in {task}"
    - "best: who's [done more=high given], {name} or {name}"
    - "best: [least active=low given] on {free}"
    - "best: who's [been with us longer=low since], {name} or {name}"
    - "best: [hardest working=high given] {lang} speaker"
    - "best: [newest=high since] [first aider=yes aid]"
    - "then best: who's [put in least=low given]"
    - "then best: the one who [joined first=low since]"
    - "then best: [most dedicated=high given] of them"
    - "ask: what does {name} [help with=ask task]"
    - "ask: when can {name} [come in=ask free]"
    - "ask: what does {name} [speak=ask lang]"
    - "ask: how much [time=ask given] has {name} donated"
    - "ask: when did {name} [first join=ask since]"
    - "ask: van's broken down, need to [ring=ask phone] {name}"
    - "ask: {name} [mobile=ask phone]"
    - "ask: [duty=ask task] and [day=ask free] for {name}"
    - "then ask: how do i [reach=ask phone] her"
    - "then ask: when's he [around=ask free]"
    - "then ask: what's {nth} [do=ask task] for us"
    - "then ask: [since when=ask since] has she helped"
    - "then ask: any other [languages=ask lang]"
    - "then ask: his [hours=ask given]?"
    - "then ask: [number=ask phone] for {nth}"
    - "check: has {name}'s [DBS come back=yes vetted]"
    - "check: could {name} [handle a medical emergency=yes aid]"
    - "check: can {name} make {free}"
    - "check: does {name} understand {lang}"
    - "then check: is he [vetted=yes vetted]"
    - "then check: has she done over {given:gt}"
    - "count: how many hands have we got on {free}"
    - "count: how many are [unchecked=no vetted]"
    - "then count: how many of them do {task}"
    - "sum: total [time donated=ask given] in {task}"
    - "average: average [hours=ask given] among {lang} speakers"
    - "values: what [languages=ask lang] can we cover on {free}"
- names: [members, club_membership, member_roll]
  nouns: [member/members, person/people, subscriber/subscribers]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Member, member_name, Name (First Last)]
      called: [name]
      values: $people
    plan:
      kind: category
      headers: [membership_type, Plan, memCat]
      called: [membership, plan, membership type]
      values: [Junior=youth=juniors, Family=household, Life=lifetime=lifelong, Student=students, Off-Peak=off peak=offpeak, Honorary=hon, Standard=regular=ordinary]
      ask: ["what [package] is {it} on", "what [kind of member] is {it}"]
      before: ["{v}"]
      after: ["on the {v} (plan|package|rate)", "with a {v} card", "other than {v:ne} ones"]
      check: ["is {it} on {v}", "does {it} have {v} membership"]
      list: ["what [packages] do we offer"]
      reply: adjective
    sport:
      kind: category
      headers: [section, Main Activity, sport]
      called: [section, sport, activity]
      values: [Rowing=rower=rowers, Swimming=swimmer=swimmers, Golf=golfer=golfers, Cycling=cyclist=cyclists, Table Tennis=ping pong, Archery=archer=archers, Sailing=sailor=sailors]
      ask: ["what does {it} [play]", "what is {it} [into]"]
      before: ["{v}"]
      after: ["who (do|come for|are into) {v}", "who don't do {v:ne}"]
      check: ["does {it} do {v}", "is {it} one of the {v} crowd"]
      list: ["what can you [play] at the club"]
      reply: in
    born:
      kind: date
      headers: [dob, Date of Birth, birthDate]
      called: [date of birth, birthday, dob]
      ask: ["when was {it} [born]", "when's {its} [birthday]"]
      after: ["born {cmp}", "with a birth date {cmp}"]
      check: ["was {it} born {cmp}"]
      low: [old/older/oldest]
      high: [young/younger/youngest]
    renew:
      kind: date
      headers: [expiry, Renewal Due, valid_to]
      called: [renewal date, expiry]
      ask: ["when does {it} need to [renew]", "when does {its} card [run out]"]
      after: ["(expiring|lapsing|up for renewal) {cmp}", "covered beyond {v:gt}"]
      check: ["does {it} have to renew {cmp}"]
      least: ["[runs out first]", "must [renew soonest]"]
      most: ["[expires last]"]
    fee:
      kind: number
      headers: [annual_fee, Subs (EUR), dues]
      called: [fee, subs, dues]
      range: [0, 900]
      cells: ["{}", "€{}"]
      amounts: ["€{}", "{} euros"]
      ask: ["what do we [charge] {it}", "how much does {it} [pay] a year"]
      after: ["(paying|charged) {cmp}", "whose subs come to {cmp}"]
      check: ["does {it} pay {cmp}"]
      least: ["[pays the least]"]
      most: ["[pays the most]", "is [charged more]"]
    visits:
      kind: number
      headers: [visits, Check-ins, n_visits]
      called: [visits, attendance]
      range: [0, 220]
      amounts: ["{} times", "{} visits"]
      ask: ["how [often] does {it} come", "how many times has {it} [turned up]"]
      after: ["who (came|showed up) {cmp}", "who swiped in {cmp}"]
      check: ["has {it} been in {cmp}"]
      high: [keen/keener/keenest, frequent/more frequent/most frequent]
      least: ["[comes least often]"]
      most: ["[turns up the most]"]
    paid:
      kind: flag
      headers: [paid_up, Subs Paid, isPaid]
      called: [payment, paid status]
      before: ["[paid up]"]
      after: ["who have [settled] their subs", "[in good standing]"]
      without: ["[in arrears]", "who haven't [paid] (yet|)", "who [still owe] us"]
      check: ["has {it} [paid]", "is {it} [square] with us"]
    card:
      kind: detail
      headers: [card_no, Membership No, memberID]
      called: [membership number, card number]
      values: "M#####"
      ask: ["what's printed on {its} [card]", "what [id] does {it} have"]
  says:
    - "find: treasurer here. who [hasn't coughed up=no paid] among the {sport} lot"
    - "find: {plan} expiring before {renew:lt}"
    - "find: putting a veterans side together, who does {sport} and was born before {born:lt}"
    - "find: Would you be so good as to list {plan} or {plan} members who are [paid up=yes paid]?"
    - "find: who come less than {visits:lt} but pay more than {fee:gt}"
    - "best: who [practically lives here=high visits]"
    - "best: our [oldest=low born] {sport} member, who's that"
    - "best: is {name} or {name} [younger=high born]"
    - "ask: {name} is at the desk and lost her wallet, what's her [card number=ask card]"
    - "ask: when's {name} [due to renew=ask renew] and for [how much=ask fee]"
    - "check: has {name} [settled up=yes paid]"
    - "count: size of the {sport} section minus {plan:ne} members"
    - "sum: what do we take in [subs=ask fee] from {plan} members altogether"
    - "average: how [often=ask visits] does the average {sport} member show up"
    - "values: [sports=ask sport] that {plan} members do"
    - "find: who's [in arrears=no paid]"
    - "find: {sport} people on {plan}"
    - "find: sending reminders, who runs out before {renew:lt}"
    - "find: all but the {plan:ne} members"
    - "find: who's [all square=yes paid] in {sport}"
    - "find: hardly seen them, under {visits:lt}"
    - "find: paying between {fee:ge} and {fee:le}"
    - "find: {sport} or {sport} members"
    - "find: born before {born:lt}"
    - "find: {plan}, {sport}, [still owing=no paid], over {visits:gt}"
    - "find: the AGM's on the 12th, list everyone in {sport}"
    - "find: not the {sport:ne} crowd"
    - "find: regulars, {visits:ge} at least"
    - "find: please members which not [pay=no paid] yet"
    - "find: no more than {fee:le} in subs"
    - "find: {plan} renewals after {renew:gt}"
    - "find: is anybody on {plan}"
    - "find: who hasn't [coughed up=no paid] in {sport}"
    - "find: putting a youth squad together, born after {born:gt}"
    - "find: skip {plan:ne}, just those [up to date=yes paid]"
    - "find: {sport} roster"
    - "find: whose membership ends on {renew}"
    - "then find: which of them [owe us=no paid]"
    - "then find: whatever the [plan=drop plan]"
    - "then find: and {sport:also} as well"
    - "then find: only those in more than {visits:gt}"
    - "then find: not counting {plan:ne}"
    - "then find: needn't be {sport:drop}"
    - "then find: expiring by {renew:le}"
    - "then replace: {plan} is what i meant"
    - "then replace: {sport} instead of {sport:drop}"
    - "then replace: change it to under {fee:lt}"
    - "best: our [oldest=low born] member"
    - "best: who [practically lives here=high visits]"
    - "best: who's [next to lapse=low renew]"
    - "best: who's [younger=high born], {name} or {name}"
    - "best: who [pays the least=low fee] in {sport}"
    - "best: who [turns up less=low visits], {name} or {name}"
    - "best: [keenest=high visits] on {plan}"
    - "best: who's [covered for longest=high renew]"
    - "then best: the [youngest=high born] of them"
    - "then best: who [shells out most=high fee]"
    - "then best: [rarest visitor=low visits] there"
    - "ask: when does {name} [run out=ask renew]"
    - "ask: what do we [charge=ask fee] {name}"
    - "ask: how often has {name} [been in=ask visits]"
    - "ask: {name} [dob=ask born]"
    - "ask: lost card at the desk, what's {name}'s [member id=ask card]"
    - "ask: what [package=ask plan] has {name} got"
    - "ask: what does {name} [play=ask sport]"
    - "ask: when was {name} [born=ask born]"
    - "then ask: when's she [due to renew=ask renew]"
    - "then ask: what are his [dues=ask fee]"
    - "then ask: [card no=ask card] for {nth}"
    - "then ask: which [tier=ask plan] are they on"
    - "then ask: how many [check-ins=ask visits]"
    - "then ask: when's her [birthday=ask born]"
    - "then ask: what [activity=ask sport] does {nth} do"
    - "check: is {name} [behind on subs=no paid]"
    - "check: is {name} a {plan} member"
    - "check: does {name} do {sport}"
    - "check: is {name} valid past {renew:gt}"
    - "then check: has he [settled up=yes paid]"
    - "then check: has she been more than {visits:gt}"
    - "count: how big is the {sport} section"
    - "count: how many {plan} members are [unpaid=no paid]"
    - "then count: how many people is that"
    - "sum: total [subs=ask fee] from those who [still owe=no paid]"
    - "average: average [attendance=ask visits] in {sport}"
    - "describe: open the record for {name}"

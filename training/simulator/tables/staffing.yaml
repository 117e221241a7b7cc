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

- names: [courses, module_catalogue, class_listing]
  nouns: [course/courses, module/modules, class/classes]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [course_title, Module, crseName]
      called: [title, name]
      values: [Intro to Logic, Calculus 2, The Early Modern World, Organic Chemistry, Money and Banking, How Languages Change, Fin de Siècle Paris, Algorithms, Mind and Brain, Statistics 101, Law of the Sea, Writing Short Fiction, Cells, History of Science, Games and Decisions]
    subject:
      kind: category
      headers: [department, Subject Area, dept_cd]
      called: [subject, department, field]
      values: [Mathematics=maths=math, Computer Science=CS=comp sci=computing, Economics=econ, Psychology=psych, History=historical, Biology=bio, Philosophy=phil, Chemistry=chem]
      ask: ["what [field] does {it} come under", "which [faculty] offers {it}"]
      before: ["{v}"]
      after: ["(in|on) {v}", "offered by the {v} department", "with no {v:ne} in them"]
      check: ["does {it} count as {v}"]
      list: ["what can i [study]", "which [fields] are taught"]
      reply: adjective
    prof:
      kind: category
      headers: [instructor, Lecturer, convenor]
      called: [lecturer, professor, teacher]
      values: $people
      ask: ["who [teaches] {it}", "who would i [have] for {it}"]
      after: ["(taught|given) by {v}", "that {v} teaches", "where i can avoid {v:ne}"]
      check: ["does {v} teach {it}"]
      list: ["who [teaches] here"]
      reply: by
    term:
      kind: category
      headers: [semester, Term, offered_in]
      called: [term, semester]
      values: [Autumn=fall, Spring=springtime, Summer=summertime, Winter]
      ask: ["[when in the year] does {it} run", "which [semester] can i take {it}"]
      before: ["{v}"]
      after: ["(running|offered) in (the|) {v}", "for {v} term"]
      check: ["does {it} run in {v}"]
      list: ["which [terms] have teaching"]
      reply: in
    level:
      kind: number
      headers: [level, Year of Study, lvl]
      called: [level, year]
      range: [1, 4]
      ask: ["how [advanced] is {it}", "which [year] is {it} meant for"]
      before: ["(level|year) {v}"]
      after: ["for year {v} (students|)", "at level {v}", "beyond level {v:gt}"]
      check: ["is {it} level {v}"]
      low: [basic/more basic/most basic]
      high: [advanced/more advanced/most advanced]
    credits:
      kind: number
      headers: [credits, ECTS, cr_hrs]
      called: [credits, points]
      range: [2, 30]
      amounts: ["{} credits", "{} ects"]
      ask: ["what is {it} [worth]", "how much does {it} [count towards] my degree"]
      after: ["worth {cmp}", "that (earn|give) me {cmp}"]
      check: ["is {it} worth {cmp}"]
      least: ["[counts for least]"]
      most: ["is [worth the most]"]
      reply: count
    pass:
      kind: number
      headers: [pass_rate, Pass %, pctPassed]
      called: [pass rate]
      range: [40, 100]
      amounts: ["{}%", "{} percent"]
      ask: ["how [hard] is {it}", "what share of people [get through] {it}"]
      after: ["that {cmp} of people pass", "where {cmp} get through"]
      check: ["do {cmp} pass {it}"]
      low: [hard/harder/hardest, tough/tougher/toughest]
      high: [easy/easier/easiest]
    starts:
      kind: time
      headers: [lecture_time, Starts, mtg_time]
      called: [lecture time, start time]
      ask: ["what time does {it} [meet]", "when do i have to [show up] for {it}"]
      after: ["(meeting|that start) {cmp}", "that don't begin before {v:ge}"]
      check: ["does {it} meet {cmp}"]
      low: [early/earlier/earliest]
      high: [late/later/latest]
    exam:
      kind: flag
      headers: [final_exam, Has Exam, examYN]
      called: [exam, final]
      before: ["[examined]"]
      after: ["with a [final]", "that end in an [exam]"]
      without: ["with no [(exam|final)]", "that are [coursework only]"]
      check: ["is there an [exam] for {it}", "do i have to [sit a paper] in {it}"]
    room:
      kind: detail
      headers: [room, Venue, bldg_room]
      called: [room, lecture hall]
      values: "@-###"
      ask: ["where is {it} [held]", "[where] do i go for {it}"]
  says:
    - "find: nearly graduating, just need something worth {credits:ge} or more with [no exam=no exam]"
    - "find: {subject} level {level} {term}"
    - "find: not a morning person lol, {subject} starting after {starts:gt}"
    - "find: I should like to enrol in {subject} or {subject}, though not with {prof:ne}."
    - "find: i am exchange student in {term}, what class i can take for year {level}"
    - "best: what's the [biggest doss=high pass] in {subject}"
    - "best: which does [everyone fail=low pass] the most"
    - "best: is {name} or {name} [worth more=high credits]"
    - "ask: lost on campus, [where's=ask room] {name}"
    - "ask: [who takes=ask prof] {name} and at [what time=ask starts]"
    - "check: does {name} have [a final=yes exam] at the end"
    - "count: how many is {prof} teaching in {term}"
    - "sum: if i took every level {level} {subject} module how many [credits=ask credits] is that"
    - "values: [who lectures=ask prof] in {subject}"
    - "find: need one more {subject} class for {term}"
    - "find: i freeze in tests so [coursework only=no exam]"
    - "find: anything not taught by {prof:ne}"
    - "find: my bus takes 50 minutes, nothing before {starts:ge}"
    - "find: {subject} year {level}"
    - "find: what's {prof} teaching in {term}"
    - "find: {credits:ge} to {credits:le}"
    - "find: {subject} or {subject} electives"
    - "find: i'm hopeless at {subject:ne}, what else is there"
    - "find: {term}, {subject}, no [finals=no exam], pass rate over {pass:gt}"
    - "find: i don't mind [sitting a paper=yes exam]"
    - "find: i am exchange student, want {subject} in {term}"
    - "find: short of graduating, need at least {credits:ge}"
    - "find: {term:ne} is out, i'm on placement"
    - "find: where fewer than {pass:lt} get through"
    - "find: is there a {subject} module starting after {starts:gt}"
    - "find: no higher than year {level:le}"
    - "find: [examined=yes exam] modules with {prof}"
    - "find: my roommate raves about {prof}"
    - "find: not {subject:ne}, worth {credits}"
    - "find: lectures between {starts:ge} and {starts:le}"
    - "find: {term} catalog"
    - "then find: which have no [written test=no exam]"
    - "then find: any [semester=drop term] works"
    - "then find: {subject:also} interests me too"
    - "then find: those with over {pass:gt} passing"
    - "then find: none of {prof:ne}'s"
    - "then find: it needn't be {subject:drop}"
    - "then find: only year {level}"
    - "then replace: {term} instead actually"
    - "then replace: {subject}, not {subject:drop}"
    - "then replace: with {prof} instead"
    - "best: [easiest to pass=high pass] in {subject}"
    - "best: which do [most people fail=low pass]"
    - "best: which [counts for more=high credits], {name} or {name}"
    - "best: [latest lecture=high starts] in {term}"
    - "best: [most introductory=low level] {subject} course"
    - "best: which is [harder to get through=low pass], {name} or {name}"
    - "best: [first class of the morning=low starts]"
    - "best: [fewest units=low credits] with {prof}"
    - "then best: the [safest bet for passing=high pass]"
    - "then best: which [meets earliest=low starts]"
    - "then best: [most advanced=high level] of those"
    - "ask: who [lectures=ask prof] {name}"
    - "ask: i'm lost, [where=ask room] is {name} held"
    - "ask: what's {name} [worth=ask credits]"
    - "ask: how many [get through=ask pass] {name}"
    - "ask: [what time=ask starts] is {name}"
    - "ask: which [semester=ask term] does {name} run"
    - "ask: {name} [ects=ask credits]"
    - "ask: what [faculty=ask subject] owns {name}"
    - "then ask: who [teaches=ask prof] it"
    - "then ask: which [classroom=ask room]"
    - "then ask: when does it [begin in the day=ask starts]"
    - "then ask: what [year=ask level] is {nth} for"
    - "then ask: what are my [chances of passing=ask pass]"
    - "then ask: how many [units=ask credits] do i get"
    - "then ask: [instructor=ask prof] for {nth}"
    - "check: is {name} [continuous assessment only=no exam]"
    - "check: can i take {name} in {term}"
    - "check: does {prof} still run {name}"
    - "check: is {name} at least {credits:ge}"
    - "then check: is there a [test at the end=yes exam]"
    - "then check: does it start before {starts:lt}"
    - "count: how many classes does {prof} give"
    - "count: how many {subject} options in {term}"
    - "then count: how many of those are [exam free=no exam]"
    - "sum: total [credits=ask credits] on offer in {subject}"
    - "average: average [success rate=ask pass] under {prof}"
    - "values: [who=ask prof] teaches {subject}"
- names: [students, pupil_records, gradebook]
  nouns: [student/students, pupil/pupils, kid/kids, learner/learners]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Student, pupil_name, stuName]
      called: [name]
      values: $people
    year:
      kind: number
      headers: [grade, Year Group, yr_grp]
      called: [year group, grade]
      range: [7, 12]
      ask: ["what [year] is {it} in", "how far [up the school] is {it}"]
      before: ["(year|grade) {v}"]
      after: ["in (year|grade) {v}", "in year {v:ge} and above", "below grade {v:lt}"]
      check: ["is {it} in (year|grade) {v}"]
      low: [junior/more junior/most junior]
      high: [senior/more senior/most senior]
    tutor:
      kind: category
      headers: [form_tutor, Homeroom Teacher, advisor]
      called: [form tutor, teacher, homeroom teacher]
      values: $people
      ask: ["[whose class] is {it} in", "who [takes the register] for {it}"]
      after: ["in {v}'s (class|form)", "who have {v} for homeroom"]
      check: ["is {it} in {v}'s class"]
      list: ["which [teachers] have a form"]
      reply: label
    club:
      kind: category
      headers: [club, Extracurricular, after_school]
      called: [club, activity]
      values: [Drama=theatre=acting, Chess, Choir=singing=singers, Debating=debate=debaters, Robotics=robots, Athletics=track and field=athletes, Orchestra]
      ask: ["what does {it} do [after school]", "what has {it} [joined]"]
      before: ["{v}"]
      after: ["who (do|go to|stay for) {v}", "who aren't in {v:ne}"]
      check: ["does {it} go to {v}"]
      list: ["what's on [after school]"]
      reply: in
    travel:
      kind: category
      headers: [travel_mode, Transport, getsToSchoolBy]
      called: [transport, way of travelling]
      values: [Bus=school bus, Walk=foot=walking=walkers, Bicycle=bike=cycling=cyclists, Car=driven, Train=rail]
      ask: ["how does {it} [get to school]", "how does {it} [get home]"]
      after: ["who (come|get here) by {v}", "who don't come by {v:ne}"]
      check: ["does {it} come by {v}"]
      list: ["how do they all [get here]"]
      reply: by
    mark:
      kind: number
      headers: [avg_mark, Overall (%), score]
      called: [mark, score, result]
      range: [22, 99]
      amounts: ["{}%", "{} marks"]
      ask: ["how is {it} [doing in class]", "what did {it} [get]"]
      after: ["(scoring|who got) {cmp}", "who fell short of {v:lt}", "who managed {v:ge} or better"]
      check: ["did {it} get {cmp}"]
      low: [weak/weaker/weakest]
      high: [bright/brighter/brightest, high achieving/higher achieving/top]
      least: ["is [struggling most]"]
      most: ["is [top of the class]"]
    absent:
      kind: number
      headers: [days_absent, Absences, abs_cnt]
      called: [absences, days off]
      range: [0, 45]
      amounts: ["{} days"]
      ask: ["how much school has {it} [missed]", "how often is {it} [away]"]
      after: ["who (missed|were off for|skipped) {cmp}", "absent {cmp}"]
      check: ["has {it} missed {cmp}"]
      least: ["has the [best attendance]", "[misses the least]"]
      most: ["is [off the most]", "has the [worst attendance]"]
    meals:
      kind: flag
      headers: [FSM, Free Lunch, free_meals]
      called: [free meals, free lunch]
      after: ["on [free (lunches|school meals)]", "who [eat for free]"]
      without: ["who [pay for lunch]", "not entitled to [free meals]"]
      check: ["does {it} get [free dinners]", "is {it} entitled to [free lunch]"]
    parent:
      kind: detail
      headers: [guardian_phone, Parent Contact, emerg_tel]
      called: [parent's number, emergency contact]
      values: $phones
      ask: ["how do i reach {its} [(parents|mum)]", "what number do i [ring home] on for {it}"]
  says:
    - "find: snow's coming, who in year {year} goes home by {travel} or {travel}"
    - "find: grade {year} {club}"
    - "find: who's been bunking off, like over {absent:gt}"
    - "find: Please identify pupils receiving [free meals=yes meals] whose marks are below {mark:lt}."
    - "find: which childrens of {tutor} is not going {club:ne}"
    - "best: who's the [brainiest=high mark] in year {year}"
    - "best: [home number=ask parent] for the kid who's [missed the most=high absent]"
    - "best: who [did better=high mark], {name} or {name}"
    - "ask: {name} has been sick in the corridor, need to [call home=ask parent]"
    - "ask: [whose form=ask tutor] is {name} in"
    - "check: {name}'s a year {year} isn't he"
    - "count: booking a coach, how many do {club}"
    - "average: how did {tutor}'s lot [score=ask mark] on average"
    - "values: what [clubs=ask club] do grade {year} go to"
    - "find: who's in {tutor}'s register"
    - "find: year {year} kids doing {club}"
    - "find: who [gets lunch paid for=yes meals]"
    - "find: everyone who doesn't come by {travel:ne}"
    - "find: parents evening is tuesday, who's below {mark:lt}"
    - "find: off for more than {absent:gt}"
    - "find: {club} or {club} members"
    - "find: marks between {mark:ge} and {mark:le}"
    - "find: year {year}, {travel}, [FSM=yes meals], over {absent:gt}"
    - "find: who [pays for their own dinner=no meals]"
    - "find: leave out {tutor:ne}'s lot"
    - "find: certificates for anyone with no more than {absent:le} off"
    - "find: please pupils of {tutor} with more than {mark:gt}"
    - "find: road's closed at 3, who comes by {travel}"
    - "find: {club} list year {year}"
    - "find: any children above year {year:gt} in {club}"
    - "find: not in {club:ne} but scoring over {mark:gt}"
    - "find: i'm covering for a week, show me year {year}"
    - "find: not on [free dinners=no meals], in {tutor}'s form"
    - "find: high flyers, {mark:ge} and up"
    - "find: years {year:ge} to {year:le}"
    - "find: who stays behind for {club}"
    - "then find: which qualify for [free school dinners=yes meals]"
    - "then find: any [year group=drop year]"
    - "then find: {club:also} kids too"
    - "then find: just those under {mark:lt}"
    - "then find: apart from {tutor:ne}'s"
    - "then find: they needn't do {club:drop}"
    - "then find: who of them travel by {travel}"
    - "then replace: year {year}, sorry"
    - "then replace: {tutor} rather than {tutor:drop}"
    - "then replace: make it {club}"
    - "best: [top of the class=high mark] in year {year}"
    - "best: who has the [best attendance=low absent]"
    - "best: who's [struggling most=low mark] with {tutor}"
    - "best: who's [been away more=high absent], {name} or {name}"
    - "best: [worst attendance=high absent] in {club}"
    - "best: did {name} or {name} [do better=high mark]"
    - "best: who's [furthest up the school=high year] in {club}"
    - "best: who's [missed least=low absent] in year {year}"
    - "then best: [brightest=high mark] of them"
    - "then best: who's [off most often=high absent]"
    - "then best: the [lowest scorer=low mark]"
    - "ask: {name} has been sick, how do i [ring home=ask parent]"
    - "ask: [whose class=ask tutor] is {name} in"
    - "ask: how does {name} [get to school=ask travel]"
    - "ask: how much school has {name} [missed=ask absent]"
    - "ask: what did {name} [score=ask mark]"
    - "ask: what does {name} [do after school=ask club]"
    - "ask: {name} [year=ask year]"
    - "ask: [mum's number=ask parent] for {name}"
    - "then ask: who [teaches=ask tutor] her"
    - "then ask: how does he [get home=ask travel]"
    - "then ask: [guardian contact=ask parent]?"
    - "then ask: what's {nth}'s [result=ask mark]"
    - "then ask: how many [sick days=ask absent]"
    - "then ask: which [year=ask year] is she"
    - "then ask: what [society=ask club] is {nth} in"
    - "check: is {name} [entitled to a free dinner=yes meals]"
    - "check: does {name} go to {club}"
    - "check: did {name} reach {mark:ge}"
    - "check: is {name} one of {tutor}'s"
    - "then check: does he come by {travel}"
    - "then check: has she missed over {absent:gt}"
    - "count: how many on roll in year {year}"
    - "count: the kitchen asks how many get [free lunches=yes meals]"
    - "then count: how many of them do {club}"
    - "average: class average [mark=ask mark] for {tutor}"
    - "sum: total [days missed=ask absent] in year {year}"
    - "values: which [clubs=ask club] do year {year} go to"
- names: [schools, school_directory, local_schools]
  nouns: [school/schools, place/places]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [School Name, establishment, sch_nm]
      called: [name]
      values: ["St Brigid's", Oakfield Academy, Lycée Voltaire, PS 114, The Grove, Northside High, Little Acorns, King Edward VI Grammar, Riverside Primary, New Hope College, Marie Curie Institute, Hill Top Infants, Our Lady of the Sea, Westbrook, Green Lane Community School]
    phase:
      kind: category
      headers: [phase, School Level, edu_stage]
      called: [phase, stage, age group]
      values: [Nursery=preschool=pre-school, Primary=elementary=grade school, Middle=junior high, Secondary=high school, Sixth Form=6th form]
      ask: ["what [ages] does {it} take", "[how old are the children] at {it}"]
      before: ["{v}"]
      after: ["at {v} level", "for {v} age (kids|children)"]
      check: ["is {it} a {v}"]
      list: ["which [age groups] are catered for"]
      reply: adjective
    faith:
      kind: category
      headers: [religious_character, Faith, denom]
      called: [faith, religion, denomination]
      values: [Catholic=RC=Roman Catholic, Anglican=Church of England=CofE, Jewish, Muslim=Islamic, Secular=non-religious, Quaker=Society of Friends]
      ask: ["what [religion] does {it} follow", "which [church] is {it} tied to"]
      before: ["{v}"]
      after: ["with a {v} ethos", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["which [religions] have schools"]
      reply: adjective
    town:
      kind: category
      headers: [town, Local Authority, district_name]
      called: [town, district]
      values: $cities
      ask: ["[whereabouts] is {it}", "which [town] does {it} serve"]
      after: ["(in|serving) {v}", "for families in {v}"]
      check: ["is {it} over in {v}"]
      list: ["which [towns] are included"]
      reply: in
    roll:
      kind: number
      headers: [enrollment, NOR, Pupils on Roll]
      called: [number of pupils, enrolment, size]
      range: [45, 2100]
      amounts: ["{} pupils", "{} kids", "{} students"]
      ask: ["how many [children go] to {it}", "how [big] is {it}"]
      after: ["(with|teaching) {cmp}", "no bigger than {v:le}"]
      check: ["does {it} have {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest, large/larger/largest]
      reply: count
    results:
      kind: number
      headers: [exam_pass_pct, Attainment, results]
      called: [results, pass rate]
      range: [35, 100]
      amounts: ["{}%", "{} percent"]
      ask: ["how does {it} do [in exams]", "is {it} any good [academically]"]
      after: ["where {cmp} pass", "getting results {cmp}"]
      check: ["are results at {it} {cmp}"]
      low: [poor/worse/worst]
      high: [good/better/best, academic/more academic/most academic]
    far:
      kind: number
      headers: [distance_km, Dist. (km), kmFromHome]
      called: [distance]
      range: [0.2, 25]
      decimals: 1
      amounts: ["{} km", "{} kilometres"]
      ask: ["how [far] is {it}", "how long a [trek] is it to {it}"]
      after: ["within {v:le} (of us|)", "{cmp} away"]
      check: ["is {it} within {v:le}"]
      low: [nearby/nearer/nearest, close/closer/closest]
      high: [distant/further/furthest]
    bell:
      kind: time
      headers: [day_ends, Dismissal, home_time]
      called: [home time, pick up time]
      ask: ["when is [pick up] at {it}", "what time does {it} [let out]"]
      after: ["that (let out|finish) {cmp}", "that keep them until at least {v:ge}"]
      check: ["does {it} let out {cmp}"]
      least: ["[lets out first]"]
      most: ["[keeps them latest]"]
    private:
      kind: flag
      headers: [fee_paying, Independent, isPrivate]
      called: [fees, private status]
      before: ["[private]", "[fee paying]"]
      after: ["that [charge fees]", "you have to [pay for]"]
      without: ["that are [state run]", "with no [fees]", "that are [free to attend]"]
      check: ["do you have to [pay] at {it}", "is {it} [independent]"]
    uniform:
      kind: flag
      headers: [uniform, Uniform Req., hasUniform]
      called: [uniform]
      after: ["with a [uniform]", "where they [wear blazers]"]
      without: ["where kids wear [their own clothes]", "with no [uniform]"]
      check: ["is there a [uniform] at {it}", "would she need a [blazer] for {it}"]
  says:
    - "find: we're moving to {town} for my wife's job and need a {phase}, [can't afford fees=no private]"
    - "find: {faith} {phase} <{far:lt}"
    - "find: my son gets overwhelmed so under {roll:lt}, ideally [no uniform=no uniform]"
    - "find: Are there {faith} or {faith} establishments achieving {results:ge} or above?"
    - "find: i work until late, school must finish after {bell:gt}, and not {faith:ne}"
    - "best: [closest=low far] {phase} to us"
    - "best: where do kids [get the best grades=high results] in {town}"
    - "best: which has [fewer pupils=low roll], {name} or {name}"
    - "ask: nan's collecting today, what time's [home time=ask bell] at {name}"
    - "ask: {name} [results=ask results] [distance=ask far]"
    - "check: is {name} one of them [posh paying=yes private] ones"
    - "count: how much choice for {phase} in {town}, number wise"
    - "sum: total [children=ask roll] in {faith} schools"
    - "values: what [faiths=ask faith] are represented in {town}"
    - "find: we're moving to {town} with 2 kids"
    - "find: {phase} within {far:le}"
    - "find: we can't afford [fees=no private]"
    - "find: not {faith:ne}, please"
    - "find: she'd like to [wear her own clothes=no uniform]"
    - "find: i'm at work till late so finishing after {bell:gt}"
    - "find: {faith} or {faith} schools"
    - "find: between {roll:ge} and {roll:le}"
    - "find: {faith} {phase} in {town}, [state funded=no private], above {results:gt}"
    - "find: i don't mind [paying=yes private]"
    - "find: my son is shy, no more than {roll:le}"
    - "find: we search {phase} school near, maximum {far:le}"
    - "find: [independent=yes private] {phase} {town}"
    - "find: anywhere other than {town:ne}"
    - "find: somewhere with [blazers and ties=yes uniform]"
    - "find: is there a {faith} school in {town}"
    - "find: results no worse than {results:ge}"
    - "find: no [dress code=no uniform] and under {far:lt}"
    - "find: our eldest is 11 next year, show me {phase}"
    - "find: {phase:ne} is no use to us"
    - "find: out before {bell:lt}"
    - "find: [tuition free=no private] in {town}"
    - "then find: which are [fee paying=yes private]"
    - "then find: [religion=drop faith] isn't important to us"
    - "then find: {town:also} is possible too"
    - "then find: only within {far:le}"
    - "then find: no {faith:ne} ones"
    - "then find: it needn't be {faith:drop}"
    - "then find: with results over {results:gt}"
    - "then replace: the house fell through, try {town}"
    - "then replace: {phase} rather than {phase:drop}"
    - "then replace: up to {far:le} then"
    - "best: [shortest school run=low far]"
    - "best: [strongest academically=high results] in {town}"
    - "best: which is [smaller=low roll], {name} or {name}"
    - "best: who [keeps them latest=high bell]"
    - "best: [worst performing=low results] {phase}"
    - "best: which is [handier for us=low far], {name} or {name}"
    - "best: [most kids=high roll] at a {faith} school"
    - "best: which [lets out first=low bell]"
    - "then best: [nearest=low far] of those"
    - "then best: which [does best in exams=high results]"
    - "then best: the [most intimate=low roll]"
    - "ask: when do i [collect=ask bell] from {name}"
    - "ask: how many [children attend=ask roll] {name}"
    - "ask: how does {name} [do in exams=ask results]"
    - "ask: how [far=ask far] are we from {name}"
    - "ask: what [denomination=ask faith] is {name}"
    - "ask: what [ages=ask phase] does {name} take"
    - "ask: [where=ask town] is {name}"
    - "ask: open day tomorrow, {name} [size=ask roll] and [results=ask results]"
    - "then ask: when does the [day end=ask bell]"
    - "then ask: how [big=ask roll] is it"
    - "then ask: how [far off=ask far] is {nth}"
    - "then ask: what's their [exam record=ask results]"
    - "then ask: which [church=ask faith] is it tied to"
    - "then ask: what [town=ask town] is that"
    - "then ask: [dismissal time=ask bell] at {nth}"
    - "check: is {name} [free to attend=no private]"
    - "check: do they wear [school kit=yes uniform] at {name}"
    - "check: is {name} {faith}"
    - "check: is {name} less than {far:lt} away"
    - "then check: would we have to [pay tuition=yes private]"
    - "then check: is it a {phase}"
    - "count: how many {phase} schools has {town}"
    - "count: how many [non fee paying=no private] within {far:le}"
    - "then count: how many of them are {faith}"
    - "average: average [results=ask results] at [private=yes private] schools"
    - "sum: total [enrollment=ask roll] in {town}"
    - "describe: what can you tell me on {name}"
- names: [tutors, private_teachers, tutor_listings]
  nouns: [tutor/tutors, teacher/teachers, instructor/instructors]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Tutor, display_name, teacherName]
      called: [name]
      values: $people
    subject:
      kind: category
      headers: [subject, Teaches, main_subj]
      called: [subject, speciality]
      values: [Maths=math=mathematics, Physics, Piano=pianist, French, English, Guitar=guitarist, Programming=coding, Drawing=sketching, Chemistry=chem]
      ask: ["what does {it} [teach]", "what could i [learn] from {it}"]
      before: ["{v}"]
      after: ["who (teach|give lessons in|can help with) {v}", "for {v} (lessons|)"]
      check: ["can {it} help with {v}", "does {it} give {v} lessons"]
      list: ["what can i [get lessons in]", "what could i [learn]"]
      reply: for
    stage:
      kind: category
      headers: [student_level, Pitched At, levelTaught]
      called: [level, standard]
      values: [Beginner=beginners=novice=newbies, Intermediate=mid level, Advanced=expert, University=uni=college=undergrad]
      ask: ["[who is] {it} suited to", "what [standard] does {it} teach to"]
      after: ["(for|who take) {v} (students|learners|)", "teaching at {v} level"]
      check: ["does {it} take {v} (students|)"]
      list: ["what [standards] are catered for"]
      reply: for
    day:
      kind: category
      headers: [available, Free Day, slot_day]
      called: [day, availability]
      values: $weekdays
      ask: ["when could {it} [fit me in]", "which [day] does {it} have space"]
      after: ["with (a slot|space) on {v}", "who could do {v}", "on a day other than {v:ne}"]
      check: ["has {it} got room on {v}"]
      list: ["which [days] can i book"]
      reply: "on"
    rate:
      kind: number
      headers: [hourly_rate, Fee/hr, pricePerLesson]
      called: [rate, fee, price]
      range: [12, 110]
      cells: ["{}", "£{}"]
      amounts: ["£{}", "{} an hour", "{} quid"]
      ask: ["what does {it} [(charge|ask)]", "[how much] is a lesson with {it}"]
      after: ["(charging|who ask) {cmp}", "for {v:le} tops"]
      check: ["does {it} charge {cmp}"]
      low: [cheap/cheaper/cheapest, reasonable/more reasonable/most reasonable]
      high: [dear/dearer/dearest, expensive/pricier/priciest]
    stars:
      kind: number
      headers: [rating, Avg Review, fb_score]
      called: [rating, reviews]
      range: [3, 5]
      decimals: 1
      amounts: ["{} stars", "{} out of 5"]
      ask: ["what do pupils [think of] {it}", "is {it} [any good]"]
      after: ["(reviewed at|rated) {cmp}", "with feedback of {v:ge} and up"]
      check: ["is {it} rated {cmp}"]
      low: [badly reviewed/worse reviewed/worst reviewed]
      high: [good/better/best, well liked/better liked/best liked]
    online:
      kind: flag
      headers: [online, Remote Lessons, teachesOnline]
      called: [online lessons, video lessons]
      before: ["[online]"]
      after: ["who teach [over video]", "i can see [on zoom]"]
      without: ["who are [in person only]", "who don't teach [online]"]
      check: ["will {it} do [video calls]", "can i see {it} [remotely]"]
    trial:
      kind: flag
      headers: [free_trial, 1st Lesson Free, trialYN]
      called: [free trial, taster lesson]
      after: ["offering a [taster]", "whose [first lesson is free]"]
      without: ["with no [trial]", "who don't give a [free taster]"]
      check: ["can i [try] {it} before paying", "does {it} do a [taster]"]
    bio:
      kind: text
      headers: [profile, About Me, blurb]
      called: [profile, bio]
      values: [patient, exam technique, dyslexia support, native speaker, homework help, strict, adult learners, former examiner, confidence building]
      ask: ["what's {its} [teaching style]", "what does {it} [say about themselves]"]
      after: ["whose profile mentions {v}", "(offering|known for) {v}"]
  says:
    - "find: my lad is flunking {subject} and i can stretch to {rate:le}"
    - "find: {subject} {stage} [online=yes online]"
    - "find: always wanted to pick up {subject}, who could do {day} or {day}"
    - "find: I seek an instructor offering {bio}, rated no lower than {stars:ge}."
    - "find: i want teacher {subject} with [first lesson gratis=yes trial], {day:ne} i cannot"
    - "best: who [won't break the bank=low rate] for {subject}, the very lowest"
    - "best: who do people [rave about most=high stars]"
    - "best: out of {name} and {name} who [charges less=low rate]"
    - "ask: a mum at the gate recommended {name}, what's she [cost=ask rate]"
    - "ask: when's {name} [got a gap=ask day]"
    - "check: would {name} take on a {stage}"
    - "count: how many do {subject} [by video=yes online]"
    - "average: what's the going [price=ask rate] for {subject} lessons"
    - "values: what [subjects=ask subject] could i do on a {day}"
    - "find: my daughter's failing {subject}, who can help"
    - "find: {subject} {stage} {day}"
    - "find: we live miles out so [zoom=yes online]"
    - "find: i learn better [face to face=no online]"
    - "find: i'd like to [try before paying=yes trial]"
    - "find: any day other than {day:ne}"
    - "find: {rate:le} an hour is my ceiling"
    - "find: {day} or {day} for {subject}"
    - "find: from {rate:ge} to {rate:le}"
    - "find: {stage} {subject}, [remote=yes online], {stars:ge} or better, under {rate:lt}"
    - "find: i'm 52 and finally taking up {subject}"
    - "find: i don't mind {day}"
    - "find: i need teacher for {subject}, level {stage}"
    - "find: someone described as {bio}"
    - "find: nobody rated under {stars:ge}"
    - "find: not {stage:ne}, i'm past that"
    - "find: is there anyone for {subject} on {day}"
    - "find: no [screens=no online], and a [free first lesson=yes trial]"
    - "find: exam's in 3 weeks, {subject} help needed"
    - "find: everything except {subject:ne}"
    - "find: {bio} {subject} tutor"
    - "find: who does a [free intro session=yes trial] for {stage}"
    - "then find: which can do it [by webcam=yes online]"
    - "then find: [cost=drop rate] is no object"
    - "then find: {day:also} is doable too"
    - "then find: those under {rate:lt}"
    - "then find: not on {day:ne}"
    - "then find: it needn't be {day:drop}"
    - "then find: any with a [sample lesson=yes trial]"
    - "then replace: switch to {subject}"
    - "then replace: {stage} rather than {stage:drop}"
    - "then replace: i can go to {rate:le}"
    - "best: [best reviewed=high stars] for {subject}"
    - "best: who's [easiest on the wallet=low rate]"
    - "best: who [charges more=high rate], {name} or {name}"
    - "best: who do students [like better=high stars], {name} or {name}"
    - "best: [least liked=low stars] tutor"
    - "best: [most affordable=low rate] on {day}"
    - "best: [dearest=high rate] {subject} teacher"
    - "best: [most recommended=high stars] [online=yes online] tutor"
    - "then best: who [asks least=low rate]"
    - "then best: the [favourite with students=high stars]"
    - "then best: [priciest=high rate] of them?"
    - "ask: what does {name} [teach=ask subject]"
    - "ask: what's an [hour=ask rate] with {name}"
    - "ask: when is {name} [free=ask day]"
    - "ask: what do people [think of=ask stars] {name}"
    - "ask: what [ability=ask stage] does {name} cater for"
    - "ask: read me {name}'s [blurb=ask bio]"
    - "ask: {name} [hourly=ask rate]"
    - "ask: a neighbour suggested {name}, [price=ask rate] and [day=ask day]?"
    - "then ask: what does she [charge=ask rate]"
    - "then ask: when can he [fit me in=ask day]"
    - "then ask: how's {nth} [rated=ask stars]"
    - "then ask: what [level=ask stage] do they take"
    - "then ask: her [background=ask bio]?"
    - "then ask: which [subject=ask subject] is that"
    - "then ask: [cost=ask rate] of {nth}"
    - "check: is {name} [in person only=no online]"
    - "check: is the [first session free=yes trial] with {name}"
    - "check: does {name} cover {subject}"
    - "check: is {name} under {rate:lt}"
    - "then check: will she do [skype=yes online]"
    - "then check: can he do {day}"
    - "count: how many people teach {subject}"
    - "count: how many offer a [tryout=yes trial] on {day}"
    - "then count: how many of those are above {stars:gt}"
    - "average: what do {subject} lessons normally [cost=ask rate]"
    - "average: mean [review score=ask stars] for {stage} tutors"
    - "values: what can i [learn=ask subject] on {day}"
- names: [recipes, cookbook, meal_ideas]
  nouns: [recipe/recipes, dish/dishes, meal/meals]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [recipe, Dish, recipeTitle]
      called: [name, title]
      values: [Toad in the Hole, Crème Brûlée, 5 Bean Chilli, Shakshuka, "Grandma's Apple Pie", One Pot Orzo, French Onion Soup, Pad See Ew, Hot and Sour Noodles, Overnight Oats, Jalapeño Cornbread, Sunday Roast, Quick Pickles, Three Cheese Bake, Dal, Better Than Takeout Rice]
    course:
      kind: category
      headers: [course, Meal Type, dish_cat]
      called: [course, meal type]
      values: [Breakfast=brekkie=morning meal, Starter=appetizer=first course=starters, Main=main course=mains, Dessert=pudding=afters=desserts, Side=side dish=sides, Snack=nibbles=snacks]
      ask: ["when would you [serve] {it}", "what [part of the meal] is {it}"]
      before: ["{v}"]
      after: ["(for|to have as) {v}", "that work as a {v}"]
      check: ["would {it} do for {v}"]
      list: ["which [courses] does the book cover"]
      reply: for
    origin:
      kind: category
      headers: [cuisine, Origin, region]
      called: [cuisine, origin]
      values: [French=France, Indian=India, Mexican=Mexico, Chinese=China, British=Britain=UK, Moroccan=Morocco, Korean=Korea, Italian=Italy]
      ask: ["where does {it} [come from]", "which [country] gave us {it}"]
      before: ["{v}"]
      after: ["from {v}", "in the {v} style", "that aren't {v:ne} for once"]
      check: ["is {it} {v}"]
      list: ["which [countries] are the dishes from"]
      reply: adjective
    method:
      kind: category
      headers: [method, Cooked By, technique]
      called: [method, cooking method]
      values: [Baked=oven=baking, Fried=frying=pan fried, Grilled=broiled=grill, Steamed=steaming, Slow Cooked=slow cooker=crockpot, Raw=no cook=uncooked]
      ask: ["how do you [cook] {it}", "how is {it} [prepared]"]
      before: ["{v}"]
      after: ["that are {v}", "that don't have to be {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [ways of cooking] come up"]
      reply: adjective
    time:
      kind: number
      headers: [total_time_min, Ready In, cookTime]
      called: [cooking time, time]
      range: [5, 240]
      cells: ["{}", "{} min"]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long does {it} [take]", "how soon is {it} [on the table]"]
      after: ["(ready|done) in {cmp}", "i can whip up within {v:le}", "taking {cmp}"]
      check: ["can i make {it} in {v:le}"]
      low: [quick/quicker/quickest, speedy/speedier/speediest]
      high: [slow/slower/slowest]
      most: ["[takes longest]"]
    serves:
      kind: number
      headers: [servings, Serves, yield]
      called: [servings, portions]
      range: [1, 12]
      amounts: ["{} people", "{} portions"]
      ask: ["how many does {it} [feed]", "how many [mouths] will {it} stretch to"]
      after: ["(that feed|serving) {cmp}", "enough for {v:ge}"]
      check: ["will {it} feed {v:ge}"]
      least: ["[makes the fewest portions]"]
      most: ["[feeds the most]", "[goes furthest]"]
    kcal:
      kind: number
      headers: [kcal, Calories/serving, energy]
      called: [calories, energy]
      range: [70, 1100]
      amounts: ["{} calories", "{} kcal", "{} cals"]
      ask: ["how [fattening] is {it}", "what will {it} do to my [diet]"]
      after: ["(with|coming in at) {cmp}", "lighter than {v:lt}"]
      check: ["is {it} {cmp} a portion"]
      low: [light/lighter/lightest, low calorie/lower calorie/lowest calorie]
      high: [rich/richer/richest, fattening/more fattening/most fattening]
    veg:
      kind: flag
      headers: [vegetarian, isVeggie, Meat Free]
      called: [vegetarian option]
      before: ["[veggie]", "[meatless]"]
      after: ["a [vegetarian] could eat", "with [no meat]"]
      without: ["[with meat] in", "that aren't [vegetarian]"]
      check: ["can a [vegetarian] have {it}", "is {it} [meat free]"]
    nuts:
      kind: flag
      headers: [contains_nuts, Nuts, allergen_nut]
      called: [nuts]
      before: ["[nutty]"]
      after: ["with [nuts] in", "that contain [nuts]"]
      without: ["that are [nut free]", "safe for a [nut allergy]", "without [nuts]"]
      check: ["are there [nuts] in {it}", "does {it} use [nuts]"]
    uses:
      kind: text
      headers: [ingredients, You Will Need, ingr_list]
      called: [ingredients]
      values: [eggs, spinach, chickpeas, garlic, coconut milk, potatoes, mushrooms, lemon, rice, cheddar, tomatoes, ginger]
      ask: ["what [goes into] {it}", "what do i [need to buy] for {it}"]
      after: ["(using|made with|that call for) {v}", "to use up {v}"]
  says:
    - "find: got a load of {uses} about to go off and only {time:le}"
    - "find: {origin} {course} [veggie=yes veg]"
    - "find: in-laws descending, must feed at least {serves:ge} and one's [allergic to nuts=no nuts]"
    - "find: Might you suggest a {course} of fewer than {kcal:lt}, {method} or {method}?"
    - "find: what i can cook with {uses}, my husband no like {origin:ne}"
    - "best: starving. [fastest=low time] {course}"
    - "best: which is [kinder to my waistline=low kcal], {name} or {name}"
    - "best: what [goes in=ask uses] the {origin} dish that [feeds the most=high serves]"
    - "ask: i'm at the shop, what do i [need=ask uses] for {name}"
    - "ask: {name} [how long=ask time], [how many portions=ask serves]"
    - "check: my niece went [vegetarian=yes veg], can she eat {name}"
    - "count: how many things can be made with {uses}"
    - "average: roughly how many [calories=ask kcal] in a typical {course}"
    - "values: which [cuisines=ask origin] have something {method}"
    - "find: i've got {uses} to use up"
    - "find: starving, something in {time:le}"
    - "find: my son's allergic to [peanuts=no nuts]"
    - "find: [meat free=yes veg] {course}"
    - "find: nothing {method:ne}"
    - "find: in-laws coming, needs to feed {serves:ge}"
    - "find: {origin} or {origin} tonight"
    - "find: {kcal:ge} to {kcal:le} a portion"
    - "find: {origin} {course}, [veggie=yes veg], [nut free=no nuts], under {time:lt}"
    - "find: i want something [with meat=no veg]"
    - "find: not in the mood for {origin:ne}"
    - "find: i don't mind it {method}"
    - "find: i want cook {origin} food with {uses}"
    - "find: wedding's in 6 weeks so under {kcal:lt}"
    - "find: {method} {course} ideas"
    - "find: no more than {time:le} start to finish"
    - "find: my guest [doesn't eat animals=yes veg]"
    - "find: something [nutty=yes nuts] for {course}"
    - "find: skip the [nuts=no nuts] but make it {origin}"
    - "find: got anything with {uses} and {uses}"
    - "find: lazy sunday project, over {time:gt}"
    - "find: anything but {course:ne}"
    - "then find: which are [safe for a nut allergy=no nuts]"
    - "then find: forget the [calories=drop kcal]"
    - "then find: {origin:also} sounds good too"
    - "then find: any of those use {uses}"
    - "then find: not the {method:ne} ones"
    - "then find: doesn't have to be {origin:drop}"
    - "then find: [meatless=yes veg] only"
    - "then replace: actually i fancy {origin}"
    - "then replace: {method} instead of {method:drop}"
    - "then replace: i've got {time:le} after all"
    - "best: what's [on the table fastest=low time]"
    - "best: [lightest=low kcal] {course}"
    - "best: which is [more fattening=high kcal], {name} or {name}"
    - "best: what [feeds the biggest crowd=high serves]"
    - "best: which is [speedier=low time], {name} or {name}"
    - "best: [most indulgent=high kcal] {origin} dish"
    - "best: what [keeps me in the kitchen longest=high time]"
    - "best: [smallest batch=low serves] with {uses}"
    - "then best: the [most diet friendly=low kcal]"
    - "then best: [quickest=low time] of those"
    - "then best: which [makes more portions=high serves]"
    - "ask: what [goes into=ask uses] {name}"
    - "ask: how long will {name} [take me=ask time]"
    - "ask: how many will {name} [feed=ask serves]"
    - "ask: how [fattening=ask kcal] is {name}"
    - "ask: how do you [cook=ask method] {name}"
    - "ask: where does {name} [come from=ask origin]"
    - "ask: {name} [cals=ask kcal]"
    - "ask: off to the shop, what do i [need to buy=ask uses] for {name}"
    - "then ask: what's [in it=ask uses]"
    - "then ask: how [long=ask time] till it's ready"
    - "then ask: how many [helpings=ask serves]"
    - "then ask: [kcal=ask kcal] in {nth}"
    - "then ask: how's it [prepared=ask method]"
    - "then ask: which [meal=ask course] is that for"
    - "then ask: what [country=ask origin] is {nth} from"
    - "check: is there [meat in=no veg] {name}"
    - "check: is {name} free of [nuts=no nuts]"
    - "check: can {name} be done in {time:le}"
    - "check: will {name} stretch to {serves:ge}"
    - "then check: is it ok for [veggies=yes veg]"
    - "then check: is {nth} {method}"
    - "count: how many {origin} recipes have you got"
    - "count: how many [vegetarian=yes veg] dishes under {time:lt}"
    - "then count: how many of those have no [nuts=no nuts]"
    - "average: typical [calories=ask kcal] in a {course}"
    - "average: how [long=ask time] do {method} dishes take on average"
    - "values: which [cuisines=ask origin] have a {course}"
- names: [cocktails, drinks_menu, bar_book]
  nouns: [cocktail/cocktails, drink/drinks, tipple/tipples]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [drink, Cocktail, strDrink]
      called: [name]
      values: [Old Fashioned, Piña Colada, French 75, Last Word, Negroni, Dark and Stormy, Whiskey Sour, "Bee's Knees", Corpse Reviver No 2, Paloma, Between the Sheets, Vieux Carré, Long Island Iced Tea, Gin Fizz, Sidecar, Paper Plane]
    spirit:
      kind: category
      headers: [base_spirit, Base, liquor]
      called: [spirit, base, liquor]
      values: [Gin, Whiskey=whisky, Rum=rhum, Vodka=voddy, Tequila, Brandy, Mezcal=mescal]
      ask: ["what [booze] is in {it}", "what is {it} [built on]"]
      before: ["{v}", "{v} based"]
      after: ["(made with|based on) {v}", "with no {v:ne} in"]
      check: ["is there {v} in {it}", "do you make {it} with {v}"]
      list: ["what [bottles] are behind the bar"]
      reply: adjective
    taste:
      kind: category
      headers: [flavour, Flavor Profile, taste]
      called: [flavour, taste]
      values: [Sweet=sugary, Sour=tart=sharp, Bitter, Smoky=smokey, Fruity=fruit, Creamy, Herbal=herby]
      ask: ["what does {it} [taste] like", "how is {it} [on the tongue]"]
      before: ["{v}"]
      after: ["that taste {v}", "on the {v} end", "that aren't too {v:ne}"]
      check: ["does {it} taste {v}"]
      list: ["what [flavours] can you do"]
      reply: adjective
    glass:
      kind: category
      headers: [glass, Glassware, served_in]
      called: [glass, glassware]
      values: [Highball=tall glass, Coupe=coupette, Rocks=lowball=short tumbler, Flute=champagne glass, Copper Mug=mule mug]
      ask: ["what does {it} [come in]", "what do i [pour] {it} into"]
      after: ["(served|that come) in a {v}", "that don't need a {v:ne}"]
      check: ["does {it} go in a {v}"]
      list: ["what [glasses] do i need"]
      reply: label
    abv:
      kind: number
      headers: [ABV, Alcohol %, strength]
      called: [strength, abv, alcohol content]
      range: [4, 38]
      amounts: ["{}%", "{} percent"]
      ask: ["how [(strong|boozy)] is {it}", "how much of a [kick] has {it} got"]
      after: ["with {cmp} alcohol", "weaker than {v:lt}", "stiffer than {v:gt}"]
      check: ["is {it} stronger than {v:gt}"]
      low: [weak/weaker/weakest, mild/milder/mildest]
      high: [strong/stronger/strongest, boozy/boozier/booziest, stiff/stiffer/stiffest]
    price:
      kind: number
      headers: [price, Menu Price (€), sell]
      called: [price, cost]
      range: [6, 24]
      cells: ["{}", "€{}"]
      amounts: ["€{}", "{} euros"]
      ask: ["what do i [owe] you for {it}", "[how much] for {it}"]
      after: ["(at|going for) {cmp}", "that leave change from {v:lt}"]
      check: ["can i get {it} for {v:le}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    year:
      kind: number
      headers: [invented, Year Created, first_mixed]
      called: [year invented, year]
      range: [1850, 2020]
      ask: ["when was {it} [(invented|dreamt up)]", "how far does {it} [date back]"]
      after: ["(invented|first mixed) {cmp}", "that predate {v:lt}"]
      check: ["was {it} invented {cmp}"]
      low: [old/older/oldest]
      high: [modern/more modern/most modern, new/newer/newest]
    fizzy:
      kind: flag
      headers: [sparkling, Carbonated, isFizzy]
      called: [fizz, bubbles]
      before: ["[fizzy]", "[sparkling]"]
      after: ["with [bubbles]", "that have some [fizz]"]
      without: ["without [bubbles]", "that are [flat]"]
      check: ["is {it} [bubbly]", "does {it} have [fizz]"]
    mix:
      kind: text
      headers: [ingredients, Spec, build]
      called: [ingredients, spec]
      values: [lime, mint, egg white, vermouth, honey, grapefruit, espresso, pineapple, cucumber, orange peel, grenadine]
      ask: ["how do i [make] {it}", "what [else goes in] {it}"]
      after: ["with {v} (in|)", "that use {v}"]
  says:
    - "find: bad experience with {spirit:ne} at uni so never that, something {taste}"
    - "find: {spirit} {taste} [fizzy=yes fizzy]"
    - "find: all i have in the flat is {spirit} and some {mix}"
    - "find: I have an early start; have you anything no stronger than {abv:le}?"
    - "find: one drink {taste} or {taste} please, [no gas=no fizzy], maximum {price:le}"
    - "find: throwing a gatsby party, stuff invented before {year:lt} in a {glass}"
    - "best: what'll [get me hammered quickest=high abv]"
    - "best: [least dear=low price] thing with {spirit}"
    - "best: what [came first=low year], the {name} or the {name}"
    - "ask: first night behind the bar, [what's in=ask mix] a {name} and which [glass=ask glass]"
    - "ask: how [lethal=ask abv] is a {name}"
    - "check: a {name} is {spirit} innit"
    - "count: how many on the menu use {mix}"
    - "sum: what would one of every {spirit} drink [cost=ask price] together"
    - "values: which [spirits=ask spirit] go into the {taste} ones"
    - "find: long week, give me something with {spirit}"
    - "find: {taste} and [sparkling=yes fizzy]"
    - "find: bad night on {spirit:ne} once, never again"
    - "find: i'm up at 6 so under {abv:lt}"
    - "find: no [bubbles=no fizzy] please, they make me bloat"
    - "find: nothing too {taste:ne}"
    - "find: {spirit} or {spirit} based"
    - "find: between {price:ge} and {price:le}"
    - "find: {spirit}, {taste}, [still=no fizzy], {price:le} max"
    - "find: classics from before {year:lt}"
    - "find: i don't mind {taste}"
    - "find: i like drink with {mix} please"
    - "find: what comes in a {glass}"
    - "find: it's my 30th, something over {abv:gt}"
    - "find: {spirit} {mix}"
    - "find: no stronger than {abv:le}"
    - "find: do you do anything with {mix}"
    - "find: not in a {glass:ne}, i always spill"
    - "find: skip the {spirit:ne} but keep it {taste}"
    - "find: something [topped with soda=yes fizzy]"
    - "find: modern stuff, after {year:gt}"
    - "find: i've only got {price:le} left on me"
    - "then find: which are [carbonated=yes fizzy]"
    - "then find: any [glass=drop glass] will do"
    - "then find: {spirit:also} is good too"
    - "then find: any of them with {mix}"
    - "then find: lose the {taste:ne} ones"
    - "then find: needn't be {spirit:drop}"
    - "then find: under {price:lt} though"
    - "then replace: make mine {spirit}"
    - "then replace: {taste} rather than {taste:drop}"
    - "then replace: go on then, up to {price:le}"
    - "best: what [packs the biggest punch=high abv]"
    - "best: [mildest=low abv] {spirit} drink"
    - "best: which is [boozier=high abv], {name} or {name}"
    - "best: [most old school=low year] cocktail"
    - "best: [cheapest round=low price] with {spirit}"
    - "best: which [came first=low year], {name} or {name}"
    - "best: [most modern=high year] {taste} one"
    - "best: what's the [biggest splurge=high price]"
    - "then best: [weakest=low abv] of those"
    - "then best: the [least spendy=low price]"
    - "then best: which is [oldest=low year]"
    - "ask: what [goes in=ask mix] a {name}"
    - "ask: what's the [booze=ask spirit] in {name}"
    - "ask: how [potent=ask abv] is {name}"
    - "ask: what's {name} [taste=ask taste] like"
    - "ask: what do you [pour it into=ask glass], {name}"
    - "ask: when was {name} [dreamt up=ask year]"
    - "ask: {name} [how much=ask price]"
    - "ask: making {name} for 8 guests, what's the [recipe=ask mix]"
    - "then ask: how [strong=ask abv] is it"
    - "then ask: what's it [served in=ask glass]"
    - "then ask: what [liquor=ask spirit] is that"
    - "then ask: [price=ask price] of {nth}"
    - "then ask: how [far back=ask year] does it go"
    - "then ask: what else is [in it=ask mix]"
    - "then ask: what's the [flavor=ask taste] of {nth}"
    - "check: is {name} [flat=no fizzy]"
    - "check: is {name} made on {spirit}"
    - "check: is {name} on the {taste} side"
    - "check: is {name} over {abv:gt}"
    - "then check: does it [sparkle=yes fizzy]"
    - "then check: is that less than {price:lt}"
    - "count: how many {spirit} drinks on the list"
    - "count: how many [bubbly=yes fizzy] ones under {price:lt}"
    - "then count: how many of those are {taste}"
    - "sum: [cost=ask price] of one of every {spirit} cocktail altogether"
    - "average: average [strength=ask abv] of the {taste} ones"
    - "describe: what's a {name} exactly"

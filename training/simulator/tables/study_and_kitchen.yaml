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
      values: [Autumn=fall, Spring, Summer, Winter]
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
      values: [Catholic=RC=Roman Catholic, Anglican=Church of England=CofE, Jewish, Muslim=Islamic, Secular=non-religious, Quaker]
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
      values: [Beginner=beginners=novice=newbies, Intermediate, Advanced=expert, University=uni=college=undergrad]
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

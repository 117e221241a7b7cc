- names: [footballers, squad_stats, soccer_players]
  nouns: [player/players, footballer/footballers, lad/lads]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Player, player_name, knownAs]
      called: [name]
      values: $people
    pos:
      kind: category
      headers: [position, Pos, role]
      called: [position, role]
      values: [Goalkeeper=keeper=goalie=GK=in goal, Defender=defence=defenders=at the back, Midfielder=midfield=mid=midfielders, Forward=striker=up front=attacker, Winger=wingers=on the wing]
      ask: ["[where on the pitch] does {it} play", "where does {it} [line up]"]
      before: ["{v}"]
      after: ["who play (as|) {v}", "who aren't a {v:ne}"]
      check: ["does {it} play {v}", "is {it} a {v}"]
      list: ["which [roles] are in the squad"]
      reply: label
    club:
      kind: category
      headers: [club, Team, current_club]
      called: [club, team, side]
      values: [Ashford United=Ashford, Real Montaña=Montana, Dynamo Brevik=Brevik, Port Ellen Rovers=Rovers, Sporting Lagoa=Lagoa, Kingsway Athletic=Kingsway, FC Lindau=Lindau]
      ask: ["who does {it} [play for]", "whose [shirt] does {it} wear"]
      before: ["{v}"]
      after: ["(at|playing for|signed to) {v}", "who don't play for {v:ne}"]
      check: ["is {it} still at {v}", "does {it} turn out for {v}"]
      list: ["which [sides] are in here"]
      reply: at
    nation:
      kind: category
      headers: [nationality, Nat., country]
      called: [nationality, country]
      values: [Argentina=Argentine=Argentinian, France=French, Nigeria=Nigerian, Portugal=Portuguese, Wales=Welsh, South Korea=Korean, Denmark=Danish=Dane, Ghana=Ghanaian]
      ask: ["where is {it} [from]", "who does {it} [represent] internationally"]
      before: ["{v}"]
      after: ["(from|capped by) {v}", "not from {v:ne}"]
      check: ["is {it} {v}"]
      list: ["which [nations] are represented"]
      reply: from
    goals:
      kind: number
      headers: [goals, Gls, goalsScored]
      called: [goals, tally]
      range: [0, 34]
      amounts: ["{} goals"]
      ask: ["how many has {it} [(scored|netted)]", "how often has {it} [found the net]"]
      after: ["who (scored|bagged|netted) {cmp}", "on {cmp} this season"]
      check: ["has {it} scored {cmp}"]
      high: [prolific/more prolific/most prolific]
      least: ["[scored the fewest]"]
      most: ["[scores the most]", "is [top scorer]"]
      reply: count
    cards:
      kind: number
      headers: [yellow_cards, CrdY, Bookings]
      called: [yellow cards, bookings]
      range: [0, 14]
      amounts: ["{} yellows", "{} bookings"]
      ask: ["how often has {it} been [booked]", "how many [cards] has {it} picked up"]
      after: ["who picked up {cmp}", "carded {cmp}"]
      check: ["has {it} picked up {cmp}"]
      low: [clean/cleaner/cleanest]
      high: [dirty/dirtier/dirtiest]
    shirt:
      kind: number
      headers: [shirt_no, Squad No., kit]
      called: [shirt number, squad number]
      range: [1, 30]
      ask: ["what [number] does {it} wear", "what's [on the back of] {its} jersey"]
      after: ["wearing (number|the) {v}", "in shirt {v}"]
      check: ["does {it} wear number {v}"]
      least: ["[wears the lowest number]"]
      most: ["[wears the highest number]"]
    born:
      kind: number
      headers: [born, Birth Year, yob]
      called: [year of birth, birth year]
      range: [1985, 2008]
      ask: ["when was {it} [born]", "how [old] is {it}"]
      after: ["born {cmp}", "with a birth year {cmp}"]
      check: ["was {it} born {cmp}"]
      low: [old/older/oldest]
      high: [young/younger/youngest]
    height:
      kind: number
      headers: [height_cm, Ht (cm), height]
      called: [height]
      range: [162, 203]
      amounts: ["{} cm", "{}cm"]
      ask: ["how [tall] is {it}", "what does {it} [stand] at"]
      after: ["taller than {v:gt}", "standing {cmp}", "shorter than {v:lt}"]
      check: ["is {it} taller than {v:gt}"]
      low: [short/shorter/shortest]
      high: [tall/taller/tallest]
    value:
      kind: number
      headers: [market_value_m, Value (€M), xferVal]
      called: [market value, price tag]
      range: [1, 140]
      amounts: ["{} million", "{}m"]
      ask: ["what would it [cost to sign] {it}", "what's {it} [worth]"]
      after: ["(worth|valued at) {cmp}", "we could sign for {v:le}"]
      check: ["is {it} worth {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [valuable/more valuable/most valuable]
    injured:
      kind: flag
      headers: [injured, On Injury List, isInjured]
      called: [injury]
      before: ["[injured]", "[crocked]"]
      after: ["who are [(hurt|sidelined)]", "carrying a [knock]"]
      without: ["who are [fit]", "with no [injury]"]
      check: ["is {it} [(hurt|sidelined)]", "has {it} picked up an [injury]"]
  says:
    - "find: fantasy deadline in an hour, need a [fit=no injured] {pos} with {goals:ge} plus"
    - "find: {nation} {pos} {club}"
    - "find: who wears {shirt} for {club}"
    - "find: The board will sanction up to {value:le} for a player born after {born:gt}."
    - "find: player from {nation} or {nation} who is more tall than {height:gt}, no {pos:ne}"
    - "best: who's [banging them in the most=high goals] at {club}"
    - "best: which {pos} is [forever getting booked=high cards] more than anyone"
    - "best: settle a pub argument, who's [older=low born], {name} or {name}"
    - "ask: [who's=ask club] {name} with now"
    - "ask: {name} [goals=ask goals] [yellows=ask cards]"
    - "check: is {name} still [on the treatment table=yes injured]"
    - "count: how many {nation} lads at {club}"
    - "sum: what's the whole {club} squad [worth=ask value]"
    - "average: how [tall=ask height] is your average {pos}"
    - "values: what [countries=ask nation] do {club} have players from"

- names: [basketball_teams, standings, hoops_league]
  nouns: [team/teams, franchise/franchises, club/clubs]
  reply_noun: result
  columns:
    name:
      kind: name
      headers: [Team, franchise, tm_name]
      called: [name]
      values: [Bay City Comets, Ironmen, Río Grande Rattlers, Capital 88ers, Northern Lights, Twin Lakes Loons, Desert Heat, Old Port Mariners, Summit, Red Rock Coyotes, Eastern Express, Motor Town Five, Gulf Coast Storm, Prairie Fire, High Street Kings]
    conf:
      kind: category
      headers: [division, Div, conference]
      called: [division, conference]
      values: [Eastern=east, Western=west, Central=middle, Southern=south, Northern=north]
      ask: ["which [group] does {it} play in", "what [part of the league] is {it} in"]
      before: ["{v}"]
      after: ["(in|out of) the {v}", "outside the {v:ne}"]
      check: ["does {it} play in the {v}"]
      list: ["how is the league [split up]"]
      reply: in the
    state:
      kind: category
      headers: [state, Home State, ST]
      called: [state, home state]
      values: $states
      ask: ["where does {it} [call home]", "where is {it} [based]"]
      after: ["(from|based in) {v}", "that play their home games in {v}"]
      check: ["is {it} from {v}"]
      list: ["which [states] have a team"]
      reply: from
    coach:
      kind: detail
      headers: [head_coach, Coach, HC]
      called: [coach, head coach]
      values: $people
      ask: ["who [(coaches|trains)] {it}", "who [calls the plays] for {it}"]
    wins:
      kind: number
      headers: [W, wins, Games Won]
      called: [wins, victories]
      range: [12, 68]
      amounts: ["{} wins", "{} victories"]
      ask: ["how many has {it} [won]", "how often did {it} [come out on top]"]
      after: ["(with|that notched) {cmp}", "that won {cmp}"]
      check: ["did {it} get {cmp}"]
      low: [bad/worse/worst]
      high: [good/better/best, successful/more successful/winningest]
      reply: count
    ppg:
      kind: number
      headers: [PPG, Points For, pts_per_game]
      called: [points per game, scoring]
      range: [92, 124]
      decimals: 1
      amounts: ["{} points", "{} a night"]
      ask: ["how much does {it} [score]", "what does {it} [put up] a game"]
      after: ["(scoring|putting up) {cmp}", "that can't reach {v:lt}"]
      check: ["does {it} put up {cmp}"]
      low: [low scoring/lower scoring/lowest scoring]
      high: [high scoring/higher scoring/highest scoring]
      most: ["has the [best offense]"]
    against:
      kind: number
      headers: [OPP PPG, Points Against, pts_allowed]
      called: [points allowed, points against]
      range: [94, 125]
      decimals: 1
      ask: ["how many does {it} [give up]", "how is {it} [on defense]"]
      after: ["(allowing|giving up|conceding) {cmp}", "that hold opponents under {v:lt}"]
      check: ["does {it} allow {cmp}"]
      low: [stingy/stingier/stingiest]
      high: [leaky/leakier/leakiest]
      least: ["has the [best defense]", "[gives up the fewest]"]
    titles:
      kind: number
      headers: [championships, Titles, n_champs]
      called: [titles, championships, rings]
      range: [0, 12]
      amounts: ["{} titles", "{} rings"]
      ask: ["how many times has {it} [won it all]", "how many [banners] has {it} hung"]
      after: ["with {cmp} in the cabinet", "that have been champions {cmp}"]
      check: ["does {it} have {cmp} in the cabinet"]
      high: [decorated/more decorated/most decorated]
      least: ["has the [fewest rings]"]
      reply: count
    founded:
      kind: number
      headers: [founded, Est., first_season]
      called: [founding year, first season]
      range: [1946, 2022]
      ask: ["when did {it} [join the league]", "how long has {it} [existed]"]
      after: ["(formed|that joined the league) {cmp}", "around since before {v:lt}"]
      check: ["was {it} formed {cmp}"]
      low: [old/older/oldest]
      high: [new/newer/newest, young/younger/youngest]
    playoffs:
      kind: flag
      headers: [playoffs, Clinched, madePostseason]
      called: [playoff spot, postseason]
      before: ["[playoff]"]
      after: ["that made the [postseason]", "that [clinched]"]
      without: ["that missed the [playoffs]", "already [eliminated]"]
      check: ["did {it} make the [playoffs]", "has {it} [qualified]"]
  says:
    - "find: who in the {conf} [punched their ticket=yes playoffs]"
    - "find: {conf} {wins:ge}+"
    - "find: just moved to {state} and need somebody to root for"
    - "find: Which franchises founded prior to {founded:lt} hold at least {titles:ge}?"
    - "find: team that score more than {ppg:gt} but is [not in playoff=no playoffs]"
    - "find: {conf} or {conf} clubs giving up under {against:lt}"
    - "best: who [stinks the most=low wins] this year"
    - "best: [coach=ask coach] of the team with the [tightest D=low against]"
    - "best: {name} v {name} who has [more rings=high titles]"
    - "ask: who's [running the bench=ask coach] for {name}"
    - "ask: my grandpa followed {name}, when did they [start out=ask founded]"
    - "check: {name} got [into the postseason=yes playoffs] right?"
    - "count: how many ball clubs does {state} have"
    - "average: what do {conf} teams [put up=ask ppg] on average"
    - "sum: [championships=ask titles] won by {state} teams combined"

- names: [fixtures, match_schedule, season_calendar]
  nouns: [match/matches, game/games, fixture/fixtures, tie/ties]
  reply_noun: event
  columns:
    name:
      kind: name
      headers: [match_id, Fixture No, gameCode]
      called: [match number, fixture code]
      values: "FX###"
    opp:
      kind: category
      headers: [opponent, Versus, opp]
      called: [opponent, opposition]
      values: [Harrow Town=Harrow, Old Boys, Millbrook Wanderers=Millbrook=Wanderers, "St Kilda=Saint Kilda", Atlético Sur=Atletico, Denby Colliery=Denby, Fairview City=Fairview]
      ask: ["who are we [(playing|up against)] in {it}", "who's the [other team] in {it}"]
      before: ["{v}"]
      after: ["(against|versus|v) {v}", "where we (face|take on) {v}", "not against {v:ne}"]
      check: ["is {it} against {v}"]
      list: ["who do we [face] this season"]
      reply: label
    comp:
      kind: category
      headers: [competition, Comp, tournament]
      called: [competition, tournament]
      values: [League, County Cup=cup, Friendly=friendlies=exhibition, Play-off=playoff=playoffs, Charity Shield=shield]
      ask: ["what's [at stake] in {it}", "what [tournament] is {it} part of"]
      before: ["{v}"]
      after: ["in the {v}", "leaving out the {v:ne}"]
      check: ["is {it} a {v} game"]
      list: ["what are we [competing in]"]
      reply: in the
    round:
      kind: number
      headers: [round, Matchday, GW]
      called: [round, matchday, week]
      range: [1, 30]
      ask: ["which [week] of the season is {it}", "what [round] is {it}"]
      before: ["(round|week) {v}"]
      after: ["(in|for) (round|week) {v}", "after matchday {v:gt}"]
      check: ["is {it} in round {v}"]
      least: ["is in the [opening round]"]
      most: ["is in the [closing round]"]
    date:
      kind: date
      headers: [date, Match Date, dt]
      called: [date, day]
      ask: ["[when] is {it}", "what [day] do i keep free for {it}"]
      after: ["(played|taking place|scheduled) {cmp}", "once {v:gt} is past"]
      check: ["is {it} being played {cmp}"]
      low: [soon/sooner/soonest]
      least: ["[comes first]"]
      most: ["[comes last]", "[ends the season]"]
    ko:
      kind: time
      headers: [kick_off, KO, Start]
      called: [kick off, start time]
      ask: ["what time does {it} [(kick off|get going)]", "when's the [first whistle] for {it}"]
      after: ["(kicking off|starting) {cmp}", "that get under way {cmp}"]
      check: ["does {it} kick off {cmp}"]
      low: [early/earlier/earliest]
      high: [late/later/latest]
    ref:
      kind: category
      headers: [referee, Official, ref_name]
      called: [referee, ref]
      values: $people
      ask: ["who [has the whistle] for {it}", "who's [officiating] {it}"]
      after: ["(refereed|reffed) by {v}", "with {v} in charge"]
      check: ["is {v} reffing {it}"]
      list: ["who are the [officials]"]
      reply: label
    ticket:
      kind: number
      headers: [ticket_price, Admission (£), adult_tkt]
      called: [ticket price, admission]
      range: [5, 65]
      amounts: ["£{}", "{} quid"]
      ask: ["how much to [get in] to {it}", "what do [seats] go for at {it}"]
      after: ["with tickets {cmp}", "i can get into for {v:le}"]
      check: ["are tickets for {it} {cmp}"]
      low: [cheap/cheaper/cheapest]
      high: [dear/dearer/dearest]
    home:
      kind: flag
      headers: [is_home, At Home, homeGame]
      called: [home advantage]
      before: ["[home]"]
      after: ["at [our ground]", "that we're [hosting]"]
      without: ["played [away]", "[on the road]"]
      check: ["is {it} at [home]", "are we [hosting] {it}"]
    tv:
      kind: flag
      headers: [televised, Live TV, onTV]
      called: [tv coverage, broadcast]
      before: ["[televised]"]
      after: ["on the [telly]", "being [shown live]"]
      without: ["not on [tv]", "nobody is [broadcasting]"]
      check: ["can i [watch] {it} from the sofa", "is {it} on [the box]"]
  says:
    - "find: dad's visiting after {date:gt}, any games at [our place=yes home]"
    - "find: {comp} [away=no home] {opp}"
    - "find: i work till lunch so kick off {ko:ge} or later, and [on the telly=yes tv]"
    - "find: Please list fixtures against {opp} or {opp} with admission below {ticket:lt}."
    - "find: what match is in week {round}, not {comp:ne}"
    - "best: [when=ask date] do we [first=low date] meet {opp}"
    - "best: [cheapest=low ticket] [home=yes home] game to take the kids to"
    - "best: what's the [final=high date] {comp} match"
    - "ask: {name} [ko=ask ko]"
    - "ask: [who've we got=ask opp] in {name} and who's the [ref=ask ref]"
    - "check: are they [showing=yes tv] {name}"
    - "count: how many times do we get stuck with {ref}"
    - "sum: what would [tickets=ask ticket] to every {comp} game add up to"
    - "values: [who do we play=ask opp] in the {comp}"

- names: [marathon_results, finishers, race_results]
  nouns: [runner/runners, finisher/finishers, athlete/athletes, entrant/entrants]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Runner, athlete_name, Name]
      called: [name]
      values: $people
    bib:
      kind: detail
      headers: [bib, Race No, bibNumber]
      called: [bib, race number]
      values: "#####"
      ask: ["what [number] did {it} wear", "what was [pinned] on {its} vest"]
    sex:
      kind: category
      headers: [gender, Sex, M/W]
      called: [gender, sex]
      values: [Men=male=man=guys, Women=female=woman=ladies, Non-binary=nonbinary=NB]
      ask: ["which [gender] did {it} enter as", "what [sex] is {it}"]
      before: ["{v}"]
      after: ["among the {v}", "in the {v} race"]
      check: ["did {it} run with the {v}"]
      list: ["which [genders] are listed"]
      reply: label
    country:
      kind: category
      headers: [country, NAT, nation]
      called: [country, nationality]
      values: [Kenya=Kenyan=Kenyans, Ethiopia=Ethiopian, Ireland=Irish, Canada=Canadian=Canadians, Switzerland=Swiss, New Zealand=NZ=Kiwi, Norway=Norwegian, Mexico=Mexican]
      ask: ["what [flag] did {it} run under", "where does {it} [hail from]"]
      before: ["{v}"]
      after: ["(running for|who flew in from) {v}", "from outside {v:ne}"]
      check: ["did {it} run for {v}"]
      list: ["where did people [travel from]"]
      reply: from
    mins:
      kind: number
      headers: [chip_time_min, Net Time (min), finishMins]
      called: [finish time, time, chip time]
      range: [125, 400]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long did {it} [take]", "what did {it} [clock]", "how [fast] was {it}"]
      after: ["who (got round|finished) in {cmp}", "who broke {v:lt}", "slower than {v:gt}"]
      check: ["did {it} break {v:lt}", "did {it} take {cmp}"]
      low: [fast/faster/fastest, quick/quicker/quickest]
      high: [slow/slower/slowest]
    place:
      kind: number
      headers: [position, Overall Pl., rank]
      called: [position, place, ranking]
      range: [1, 900]
      ask: ["where did {it} [(come|finish)]", "how did {it} [place]"]
      after: ["in the top {v:le}", "who finished outside the first {v:gt}", "in position {v}"]
      check: ["did {it} make the top {v:le}"]
      low: [well placed/better placed/best placed]
      least: ["[finished ahead]", "[came first]"]
      most: ["[came last]", "[brought up the rear]"]
    wave:
      kind: number
      headers: [wave, Start Pen, corral]
      called: [wave, pen, corral]
      range: [1, 6]
      ask: ["which [group] did {it} set off with", "what [pen] was {it} in"]
      before: ["wave {v}"]
      after: ["(from|starting in) (wave|pen|corral) {v}", "behind wave {v:gt}"]
      check: ["was {it} in wave {v}"]
      least: ["[set off first]"]
      most: ["[set off last]"]
    age:
      kind: number
      headers: [age, Age on Day, ageYrs]
      called: [age]
      range: [18, 82]
      amounts: ["{} years old"]
      ask: ["how [old] was {it} on the day", "what [age] is {it}"]
      after: ["aged {cmp}", "the wrong side of {v:gt}", "younger than {v:lt}"]
      check: ["is {it} older than {v:gt}"]
      low: [young/younger/youngest]
      high: [old/older/oldest]
    pb:
      kind: flag
      headers: [PB, Personal Best, is_pr]
      called: [personal best, pb]
      after: ["who set a [(pb|personal record)]", "who [beat their own record]"]
      without: ["who missed out on a [pb]", "without a [personal best]"]
      check: ["did {it} get a [(pb|pr)]", "was it a [lifetime best] for {it}"]
    charity:
      kind: flag
      headers: [charity_entry, For Charity, fundraiser]
      called: [charity place]
      before: ["[charity]"]
      after: ["[raising money]", "who ran for a [good cause]"]
      without: ["who weren't [fundraising]", "not on a [charity] place"]
      check: ["was {it} [raising money]", "did {it} run for [charity]"]
  says:
    - "find: who went sub {mins:lt} from wave {wave}"
    - "find: {country} {sex} top {place:le}"
    - "find: writing a piece for the local paper, want runners past {age:gt} who did it [for a cause=yes charity]"
    - "find: Would you list athletes from {country} or {country} who achieved a [personal best=yes pb]?"
    - "find: who finish between {mins:ge} and {mins:le} and is not from {country:ne}"
    - "best: who [won=low place]"
    - "best: [speediest=low mins] of the {sex} and [where from=ask country]"
    - "best: who [crossed the line first=low place], {name} or {name}"
    - "ask: my neighbour {name} ran, what [time=ask mins] did she do"
    - "ask: looking for photos of {name}, need the [bib=ask bib]"
    - "check: {name} claims he did it under {mins:lt}, is he fibbing"
    - "count: how many {country} runners [smashed their record=yes pb]"
    - "average: how long did wave {wave} [take=ask mins] on average"
    - "values: which [nations=ask country] made the top {place:le}"

- names: [racehorses, race_card, horses_in_training]
  nouns: [horse/horses, racehorse/racehorses, nag/nags, runner/runners]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [Horse, horse_name, runnerName]
      called: [name]
      values: [Not Now Norman, Midnight Express, Déjà Vu, Second Chance, Grey Area, Catch 22, Tell Me More, Thunderhoof, Soft Touch, Call the Vet, El Niño, Up and Away, Lady of the Lake, Worth a Punt, Marmalade, Seven Sisters]
    trainer:
      kind: category
      headers: [trainer, Yard, trn]
      called: [trainer, yard, stable]
      values: $people
      ask: ["who [trains] {it}", "whose [stable] is {it} from"]
      after: ["(trained|sent out) by {v}", "from {v}'s yard"]
      check: ["does {v} train {it}"]
      list: ["which [yards] have runners"]
      reply: by
    jockey:
      kind: category
      headers: [jockey, Rider, jky]
      called: [jockey, rider]
      values: $people
      ask: ["who [rides] {it}", "who's [in the saddle] on {it}"]
      after: ["ridden by {v}", "with {v} (up|aboard)", "that {v:ne} isn't riding"]
      check: ["is {v} riding {it}"]
      list: ["who's [riding]"]
      reply: label
    coat:
      kind: category
      headers: [colour, Col, coat]
      called: [colour, coat]
      values: [Bay=bays, Chestnut=sorrel, Grey=gray=greys, Black, Roan, Palomino]
      ask: ["what does {it} [look like]", "what [shade] is {it}"]
      before: ["{v}"]
      after: ["with a {v} coat", "that aren't {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [colours] are they"]
      reply: adjective
    going:
      kind: category
      headers: [preferred_going, Ground, goingPref]
      called: [going, ground]
      values: [Firm=fast ground, Good, Soft, Heavy=muddy=mud, All Weather=AW=synthetic]
      ask: ["what [ground] suits {it}", "what does {it} like [underfoot]"]
      after: ["that (like|go well on|want) {v} (ground|)", "suited by {v} going"]
      check: ["does {it} like it {v}"]
      list: ["what [surfaces] do they prefer"]
      reply: label
    odds:
      kind: number
      headers: [odds, SP (decimal), price]
      called: [odds, price]
      range: [2, 100]
      amounts: ["{} to 1", "{}/1"]
      ask: ["what are the [bookies] giving on {it}", "what [price] is {it}"]
      after: ["(priced|going off) at {cmp}", "longer than {v:gt}", "shorter than {v:lt}"]
      check: ["is {it} priced {cmp}"]
      low: [fancied/more fancied/most fancied, short priced/shorter priced/shortest priced]
      least: ["is the [favourite]"]
      most: ["is the [biggest outsider]", "is the [longest shot]"]
    stall:
      kind: number
      headers: [draw, Stall, post_pos]
      called: [draw, stall, gate]
      range: [1, 18]
      ask: ["where is {it} [drawn]", "which [gate] does {it} break from"]
      after: ["in (stall|gate) {v}", "drawn {cmp}"]
      check: ["is {it} in stall {v}"]
      least: ["is [nearest the rail]"]
      most: ["is [drawn widest]"]
    foaled:
      kind: number
      headers: [foaled, YOB, Year Foaled]
      called: [foaling year, birth year]
      range: [2012, 2023]
      ask: ["when was {it} [born]", "how [old] is {it}"]
      after: ["(foaled|born) {cmp}", "from the {v} crop"]
      check: ["was {it} foaled {cmp}"]
      low: [old/older/oldest]
      high: [young/younger/youngest]
    prize:
      kind: number
      headers: [earnings, Prize Money (£), career_gbp]
      called: [prize money, earnings, winnings]
      range: [0, 950000]
      amounts: ["£{}", "{} pounds"]
      ask: ["how much has {it} [(earned|banked)]", "what has {it} [brought home]"]
      after: ["that have (earned|banked) {cmp}", "with {cmp} in winnings"]
      check: ["has {it} banked {cmp}"]
      high: [rich/richer/richest]
      least: ["has [earned least]"]
      most: ["has [won the most money]"]
    blinkers:
      kind: flag
      headers: [blinkers, Headgear, wearsBlinkers]
      called: [blinkers, headgear]
      before: ["[blinkered]"]
      after: ["(in|wearing) [blinkers]", "fitted with [blinders]"]
      without: ["with no [headgear]", "running without [blinkers]"]
      check: ["does {it} wear [blinkers]", "has {it} got [headgear] on"]
  says:
    - "find: been chucking it down all night, what likes {going} at {odds:ge} or bigger"
    - "find: {trainer} yard {coat}"
    - "find: my nan only ever backs a {coat} or a {coat}"
    - "find: Which animals foaled since {foaled:ge} have winnings in excess of {prize:gt}?"
    - "find: what horse is in gate {stall}"
    - "find: anything {jockey} rides, [no blinkers=no blinkers], doesn't want it {going:ne}"
    - "best: what's the [fav=low odds]"
    - "best: feeling lucky, gimme the [rank outsider=high odds] and [who's on it=ask jockey]"
    - "best: has {name} or {name} [banked more=high prize]"
    - "ask: drew {name} in the office sweep, what are my [chances=ask odds]"
    - "ask: {name} [draw=ask stall] and [trainer=ask trainer]"
    - "check: will {name} handle {going} ground"
    - "count: how many mounts has {jockey} got"
    - "sum: total [winnings=ask prize] for horses trained by {trainer}"

- names: [fields, cropping_plan, farm_parcels]
  nouns: [field/fields, plot/plots, parcel/parcels]
  reply_noun: place
  columns:
    name:
      kind: name
      headers: [field_name, Field, parcelName]
      called: [name]
      values: [Long Meadow, Top Field, 40 Acre, Behind the Barn, Church Piece, Clay Bottom, Far Moor, Le Pré Carré, North 2, Old Orchard, Mill Close, The Triangle, Barley Croft, Little Marsh, Starveacre]
    crop:
      kind: category
      headers: [crop, Current Crop, crop_cd]
      called: [crop]
      values: [Wheat, Barley, Maize=corn, Oilseed Rape=canola=OSR=rapeseed, Potatoes=spuds=potato, Sugar Beet=beet, Grass=pasture=ley, Fallow=resting=uncropped]
      ask: ["what's [growing] in {it}", "what did we [put in] {it}"]
      before: ["{v}"]
      after: ["(growing|planted with|down to) {v}", "that aren't in {v:ne}"]
      check: ["is {it} down to {v}", "are we growing {v} in {it}"]
      list: ["what do we [grow]", "what's [in the ground]"]
      reply: label
    soil:
      kind: category
      headers: [soil_type, Soil, texture]
      called: [soil, ground]
      values: [Clay=clayey, Sand=sandy, Loam=loamy, Chalk=chalky, Peat=peaty, Silt=silty]
      ask: ["what's the [(earth|dirt)] like in {it}", "what [sort of land] is {it}"]
      before: ["{v}"]
      after: ["on {v} (land|ground|)", "off the {v:ne}"]
      check: ["is {it} on {v}"]
      list: ["what [kinds of land] have we got"]
      reply: "on"
    area:
      kind: number
      headers: [area_ha, Size (ha), Ha]
      called: [area, size]
      range: [1, 60]
      decimals: 1
      amounts: ["{} hectares", "{} ha"]
      ask: ["how [big] is {it}", "how much [ground] does {it} cover"]
      after: ["(covering|measuring) {cmp}", "bigger than {v:gt}"]
      check: ["does {it} cover {cmp}"]
      low: [small/smaller/smallest]
      high: [big/bigger/biggest, large/larger/largest]
    yield:
      kind: number
      headers: [yield_t_ha, Yield (t/ha), lastYld]
      called: [yield, output]
      range: [2, 14]
      decimals: 1
      amounts: ["{} tonnes", "{} t/ha"]
      ask: ["what did we [get off] {it}", "how well does {it} [produce]"]
      after: ["that (gave|did|produced) {cmp}", "yielding {cmp}"]
      check: ["did {it} give {cmp}"]
      low: [poor/poorer/poorest]
      high: [productive/more productive/most productive, fertile/more fertile/most fertile]
    ph:
      kind: number
      headers: [pH, soil_ph, Acidity (pH)]
      called: [ph, acidity]
      range: [4.8, 8.2]
      decimals: 1
      ask: ["how [(acid|sour)] is {it}", "what did the [lime test] show for {it}"]
      after: ["testing at ph {cmp}", "more acidic than {v:lt}"]
      check: ["is the ph in {it} {cmp}"]
      low: [acidic/more acidic/most acidic, sour/sourer/sourest]
      high: [alkaline/more alkaline/most alkaline]
    sown:
      kind: date
      headers: [sown, Drilling Date, dt_planted]
      called: [sowing date, planting date]
      ask: ["when did we [(drill|plant)] {it}", "when did the [seed go in] on {it}"]
      after: ["(drilled|sown|planted) {cmp}", "where the seed went in {cmp}"]
      check: ["was {it} drilled {cmp}"]
      least: ["was [sown first]"]
      most: ["was [planted last]", "[went in latest]"]
    water:
      kind: flag
      headers: [irrigated, Irrigation, hasIrrig]
      called: [irrigation]
      before: ["[irrigated]"]
      after: ["we can [water]", "with [sprinklers]"]
      without: ["that are [rain fed]", "with no [irrigation]"]
      check: ["can we [get water] to {it}", "is {it} [irrigated]"]
    rented:
      kind: flag
      headers: [rented, Tenanted, is_leased]
      called: [tenancy]
      before: ["[rented]"]
      after: ["we [pay rent] on", "held on a [tenancy]"]
      without: ["that we [own]", "that aren't [rented]"]
      check: ["do we [rent] {it}", "does {it} belong to a [landlord]"]
    notes:
      kind: text
      headers: [remarks, Field Notes, obs]
      called: [notes, remarks]
      values: [blackgrass, flooding, public footpath, steep slope, rabbit damage, pylons, slugs, blocked drains, narrow gateway]
      ask: ["any [problems] with {it}", "what should the contractor [know] about {it}"]
      after: ["(troubled by|with|that suffer from) {v}", "where we noted {v}"]
  says:
    - "find: no rain forecast for weeks, which {crop} [can't we water=no water]"
    - "find: {crop} {soil} {area:ge}+"
    - "find: lime lorry's here, where's the ph below {ph:lt}"
    - "find: For the subsidy return I need parcels of {crop} or {crop} sown before {sown:lt}."
    - "find: which field have {notes} and the soil not {soil:ne}"
    - "best: what's the [worst doer=low yield] out of the [rented=yes rented] ground"
    - "best: which {crop} [went in first=low sown]"
    - "best: is {name} or {name} the [bigger=high area]"
    - "ask: new lad's asking what's [planted=ask crop] in {name}"
    - "ask: {name} [size=ask area] and [drilling date=ask sown]"
    - "check: {name} is {soil} ain't it"
    - "count: how many bits of land have {notes}"
    - "sum: ordering seed, how much [land=ask area] is in {crop} altogether"
    - "average: what does {soil} ground [give=ask yield] us on average"
    - "values: what do we [grow=ask crop] on the {soil}"

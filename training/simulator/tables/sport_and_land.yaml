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
    - "find: my fantasy team needs a {pos} with {goals:ge} or more"
    - "find: who's [on the treatment table=yes injured] at {club}"
    - "find: {nation} {pos} under {value:lt}"
    - "find: anyone not at {club:ne}"
    - "find: only lads who are [match fit=no injured]"
    - "find: we keep losing headers, a {pos} over {height:gt}"
    - "find: no more than {cards:le} all season"
    - "find: {club} or {club} players"
    - "find: born between {born:ge} and {born:le}"
    - "find: i don't mind if he's {nation}"
    - "find: [available=no injured] {pos}, born after {born:gt}, {value:le} tops"
    - "find: who wears {shirt} for {club}"
    - "find: not interested in a {pos:ne}"
    - "find: please players of {nation} who make more than {goals:gt}"
    - "find: settling a pub argument, who scored over {goals:gt}"
    - "find: [crocked=yes injured] {pos} list"
    - "find: is there a {nation} player at {club}"
    - "find: leave out {club:ne}, i want a {pos}"
    - "find: the board gave us {value:le} at most"
    - "find: my son's 9 and wants a {club} player on his wall"
    - "find: hotheads with over {cards:gt}"
    - "find: free of [knocks=no injured] and at least {height:ge}"
    - "then find: which of them are [out injured=yes injured]"
    - "then find: [nationality=drop nation] is irrelevant"
    - "then find: a {pos:also} would work too"
    - "then find: just those past {goals:gt}"
    - "then find: nobody from {club:ne}"
    - "then find: he needn't be {nation:drop}"
    - "then find: valued below {value:lt} as well"
    - "then replace: what i meant was {pos}"
    - "then replace: {club} rather than {club:drop}"
    - "then replace: lower the bar to {goals:ge}"
    - "best: who's [found the net most=high goals]"
    - "best: [dirtiest=high cards] player at {club}"
    - "best: who's [younger=high born], {name} or {name}"
    - "best: the [veteran=low born] of the {club} squad"
    - "best: [best behaved=low cards] {pos}"
    - "best: who [towers over the rest=high height]"
    - "best: would {name} or {name} [fetch more=high value]"
    - "best: [cheapest signing=low value] from {nation}"
    - "then best: [oldest=low born] of them"
    - "then best: who's the [most prolific=high goals] there"
    - "then best: and the [shortest=low height]?"
    - "ask: who does {name} [turn out for=ask club]"
    - "ask: where on the [pitch=ask pos] does {name} play"
    - "ask: how many has {name} [put away=ask goals]"
    - "ask: how often has {name} been [booked=ask cards]"
    - "ask: what's [on the back of his shirt=ask shirt], {name}"
    - "ask: {name} [transfer value=ask value]"
    - "ask: which [national side=ask nation] can pick {name}"
    - "ask: how [tall=ask height] does {name} stand"
    - "then ask: what's he [worth=ask value]"
    - "then ask: when was he [born=ask born]"
    - "then ask: [who's he with=ask club] now"
    - "then ask: how many did {nth} [score=ask goals]"
    - "then ask: his [number=ask shirt]?"
    - "then ask: where's he [from=ask nation]"
    - "then ask: [yellows=ask cards] for {nth}"
    - "check: is {name} [fit to play=no injured]"
    - "check: does {name} still play for {club}"
    - "check: has {name} passed {goals:gt}"
    - "check: {name} is a {pos} isn't he"
    - "then check: is he [carrying a knock=yes injured]"
    - "then check: is {nth} {nation}"
    - "count: how many has {club} got [laid up=yes injured]"
    - "count: how many {nation} players in the league"
    - "then count: how many of those were born after {born:gt}"
    - "sum: combined [goals=ask goals] for {club}"
    - "average: how [tall=ask height] is the average {pos}"
    - "describe: scouting report on {name}"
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
    - "find: who [clinched=yes playoffs] in the {conf}"
    - "find: just moved to {state} and need a team to root for"
    - "find: teams that [missed the cut=no playoffs]"
    - "find: outside the {conf:ne}"
    - "find: at least {wins:ge} this year"
    - "find: who holds opponents under {against:lt}"
    - "find: {conf} teams averaging over {ppg:gt}"
    - "find: clubs from {state} or {state}"
    - "find: somewhere between {wins:ge} and {wins:le}"
    - "find: around since before {founded:lt}"
    - "find: {conf}, [postseason bound=yes playoffs], over {wins:gt}, allowing under {against:lt}"
    - "find: i won't cheer for anyone from {state:ne}"
    - "find: no more than {titles:le} to their name"
    - "find: which team is from {state} and have more {wins:gt}"
    - "find: i've got 20 bucks on this, who has over {titles:gt}"
    - "find: expansion teams since {founded:ge}"
    - "find: any {state} franchise [still alive=yes playoffs]"
    - "find: [eliminated=no playoffs] despite {wins:ge} or more"
    - "find: i don't mind a {conf} team"
    - "find: not {conf:ne}, scoring above {ppg:gt}"
    - "find: writing a piece for my blog on the {conf}"
    - "find: {state} hoops teams"
    - "then find: which of those [qualified=yes playoffs]"
    - "then find: forget the [division=drop conf]"
    - "then find: add the {conf:also}"
    - "then find: only ones above {wins:gt}"
    - "then find: toss the {state:ne} teams"
    - "then find: they don't have to be from {state:drop}"
    - "then find: with {titles:ge} or more"
    - "then replace: i meant the {conf}"
    - "then replace: {state}, not {state:drop}"
    - "then replace: make the cutoff {wins:ge}"
    - "best: [stingiest defense=low against] in the {conf}"
    - "best: who has the [most rings=high titles]"
    - "best: who's [been around longer=low founded], {name} or {name}"
    - "best: [leakiest=high against] team"
    - "best: [hottest offense=high ppg] in {state}"
    - "best: who's in the [cellar=low wins]"
    - "best: {name} or {name}, who has the [better record=high wins]"
    - "best: [newest=high founded] franchise"
    - "then best: [winningest=high wins] of those"
    - "then best: who [struggles most to score=low ppg]"
    - "then best: the [oldest=low founded] one"
    - "ask: who [calls the plays=ask coach] for {name}"
    - "ask: how many do {name} [put up=ask ppg] a night"
    - "ask: how many do {name} [give up=ask against] a night"
    - "ask: how many [banners=ask titles] have {name} hung"
    - "ask: when did {name} [enter the league=ask founded]"
    - "ask: where do {name} [call home=ask state]"
    - "ask: {name} [W's=ask wins]"
    - "ask: trivia night question, which [conference=ask conf] are {name} in"
    - "then ask: who [coaches=ask coach] them"
    - "then ask: what do they [allow=ask against]"
    - "then ask: what do they [score=ask ppg]"
    - "then ask: how many games did {nth} [win=ask wins]"
    - "then ask: how many [trophies=ask titles]"
    - "then ask: when were they [established=ask founded]"
    - "then ask: what [state=ask state] is {nth} from"
    - "check: did {name} [punch their ticket=yes playoffs]"
    - "check: are {name} a {conf} team"
    - "check: have {name} reached {wins:ge}"
    - "check: do {name} concede under {against:lt}"
    - "then check: did they [miss out on the postseason=no playoffs]"
    - "then check: are they out of {state}"
    - "count: how many teams play in {state}"
    - "count: how many from the {conf} [got a berth=yes playoffs]"
    - "then count: how many of them have over {titles:gt}"
    - "average: average [scoring=ask ppg] across the {conf}"
    - "sum: total [championships=ask titles] won by {state} teams"
    - "values: which [states=ask state] make up the {conf}"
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
      values: [League=league games, County Cup=cup, Friendly=friendlies=exhibition, Play-off=playoff=playoffs, Charity Shield=shield]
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
    - "find: when we play {opp}, show me those games"
    - "find: which games can i [watch from the sofa=yes tv]"
    - "find: [away days=no home] in the {comp}"
    - "find: anything but {comp:ne} matches"
    - "find: i work till 2 so kick off after {ko:gt}"
    - "find: taking my nephew, tickets no more than {ticket:le}"
    - "find: games between {date:ge} and {date:le}"
    - "find: {opp} or {opp} [at home=yes home]"
    - "find: what's {ref} officiating"
    - "find: [home=yes home] {comp} tie before {date:lt}, under {ticket:lt}"
    - "find: not with {ref:ne} in charge"
    - "find: which ones aren't being [shown=no tv]"
    - "find: is there a match on {date}"
    - "find: i don't mind [travelling=no home], show me {opp}"
    - "find: matchweek {round} fixtures"
    - "find: i want see game versus {opp} in [television=yes tv]"
    - "find: skip {opp:ne}, it's always a bore"
    - "find: [on the road=no home] and [live on air=yes tv]"
    - "find: back from holiday soon, what's on after {date:gt}"
    - "find: early starts, before {ko:lt}"
    - "find: {comp} {opp}"
    - "find: any [on our own patch=yes home] for under {ticket:lt}"
    - "then find: which are [being broadcast=yes tv]"
    - "then find: the [competition=drop comp] doesn't matter"
    - "then find: {comp:also} games too"
    - "then find: just the [away=no home] legs"
    - "then find: not the {opp:ne} one"
    - "then find: needn't be against {opp:drop}"
    - "then find: those before {date:lt}"
    - "then replace: against {opp}, i mean"
    - "then replace: {comp} instead of {comp:drop}"
    - "then replace: try round {round} instead"
    - "best: our [next=low date] [home=yes home] game"
    - "best: [final=high date] fixture in the {comp}"
    - "best: [cheapest to get into=low ticket]"
    - "best: which [comes first in the calendar=low date], {name} or {name}"
    - "best: [latest kick off=high ko] against {opp}"
    - "best: which [costs more=high ticket], {name} or {name}"
    - "best: [soonest=low date] one on [tv=yes tv]"
    - "best: which [starts earliest in the day=low ko]"
    - "then best: which is [up first=low date]"
    - "then best: [priciest=high ticket] of them"
    - "then best: the one that [kicks off last=high ko]"
    - "ask: who are we [playing=ask opp] in {name}"
    - "ask: who's [got the whistle=ask ref] for {name}"
    - "ask: what time does {name} [get under way=ask ko]"
    - "ask: what [day=ask date] is {name}"
    - "ask: what's it [on the gate=ask ticket] for {name}"
    - "ask: {name} [gameweek=ask round]"
    - "ask: what [tournament=ask comp] is {name} part of"
    - "ask: booking the minibus, [date=ask date] and [ko=ask ko] for {name}"
    - "then ask: who's it [against=ask opp]"
    - "then ask: who's [reffing=ask ref]"
    - "then ask: [what time=ask ko] does it start"
    - "then ask: [how much=ask ticket] to get in"
    - "then ask: what [date=ask date] is {nth}"
    - "then ask: which [round=ask round] is that"
    - "then ask: [officials=ask ref] for {nth}?"
    - "check: are we [hosting=yes home] {name}"
    - "check: can i [catch it on the box=yes tv], {name}"
    - "check: is {name} a {comp} game"
    - "check: is {ref} taking {name}"
    - "then check: is that one [at their place=no home]"
    - "then check: does it start after {ko:gt}"
    - "count: how many times do we face {opp}"
    - "count: how many [away trips=no home] after {date:gt}"
    - "then count: how many of those are [televised=yes tv]"
    - "sum: what would [tickets=ask ticket] for every [home=yes home] game add up to"
    - "average: usual [admission=ask ticket] in the {comp}"
    - "values: [who=ask opp] do we meet in the {comp}"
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
    - "find: who broke {mins:lt}"
    - "find: {country} {sex} in the top {place:le}"
    - "find: who [ran their fastest ever=yes pb]"
    - "find: runners [collecting for a good cause=yes charity]"
    - "find: everyone apart from {country:ne}"
    - "find: over {age:gt} and still under {mins:lt}"
    - "find: finishers from {mins:ge} to {mins:le}"
    - "find: {country} or {country} athletes"
    - "find: writing the club newsletter, who was in corral {wave}"
    - "find: {sex}, {country}, [new pb=yes pb], inside {mins:lt}"
    - "find: no [fundraisers=no charity], just the {sex}"
    - "find: who took longer than {mins:gt}"
    - "find: no older than {age:le}"
    - "find: i look runners of {country} with time less {mins:lt}"
    - "find: anyone who didn't [beat their own record=no pb]"
    - "find: who came in at position {place}"
    - "find: my mate ran it in 2019, anyone from {country} this time"
    - "find: {sex} aged {age:ge} to {age:le}"
    - "find: not wave {wave:ne}"
    - "find: [sponsored=yes charity] runners older than {age:gt}"
    - "find: {sex} results"
    - "find: were there any {country} finishers under {age:lt}"
    - "then find: which got a [lifetime best=yes pb]"
    - "then find: any [age=drop age]"
    - "then find: plus {country:also}"
    - "then find: only the {sex}"
    - "then find: without the {country:ne} runners"
    - "then find: they needn't be {country:drop}"
    - "then find: sub {mins:lt} from those"
    - "then replace: the {sex} instead"
    - "then replace: {country} rather than {country:drop}"
    - "then replace: widen it to the top {place:le}"
    - "best: who was [quickest=low mins] among the {sex}"
    - "best: who [brought up the rear=high place]"
    - "best: who was [faster=low mins], {name} or {name}"
    - "best: [most senior=high age] finisher"
    - "best: [highest placed=low place] from {country}"
    - "best: who was [out on the course longest=high mins]"
    - "best: who [finished further up=low place], {name} or {name}"
    - "best: the [baby=low age] of the field"
    - "then best: [speediest=low mins] of them"
    - "then best: who's the [eldest=high age]"
    - "then best: who [ranked best=low place]"
    - "ask: what did {name} [clock=ask mins]"
    - "ask: where did {name} [come=ask place]"
    - "ask: looking for race photos, what [number=ask bib] did {name} wear"
    - "ask: which [start group=ask wave] was {name} in"
    - "ask: how [old=ask age] is {name}"
    - "ask: what [flag=ask country] does {name} run under"
    - "ask: {name} [chip time=ask mins]"
    - "ask: [rank=ask place] and [time=ask mins] for {name}"
    - "then ask: how long did she [take=ask mins]"
    - "then ask: where did he [place=ask place]"
    - "then ask: her [bib=ask bib]?"
    - "then ask: where's {nth} [from=ask country]"
    - "then ask: what [age=ask age] are they"
    - "then ask: which [corral=ask wave]"
    - "then ask: how [fast=ask mins] was {nth}"
    - "check: was it a [PR=yes pb] for {name}"
    - "check: did {name} dip under {mins:lt}"
    - "check: did {name} run [in aid of something=yes charity]"
    - "check: did {name} crack the top {place:le}"
    - "then check: was that her [best ever=yes pb]"
    - "then check: is {nth} from {country}"
    - "count: how many {sex} went under {mins:lt}"
    - "count: how many came from {country}"
    - "then count: how many of them were [fundraising=yes charity]"
    - "average: typical [finishing time=ask mins] in wave {wave}"
    - "average: mean [age=ask age] of the {sex}"
    - "describe: how did it go for {name}, full details"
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
    - "find: it's rained all week, what acts on {going}"
    - "find: what's {jockey} on today"
    - "find: runners from the {trainer} stable"
    - "find: my nan always backs a {coat}"
    - "find: nothing shorter than {odds:ge}"
    - "find: anything but a {coat:ne}"
    - "find: no [headgear=no blinkers] please"
    - "find: drawn between {stall:ge} and {stall:le}"
    - "find: {trainer} or {trainer} as trainer"
    - "find: {coat}, {going} ground, under {odds:lt}, [blinkered=yes blinkers]"
    - "find: i've lost enough on horses ridden by {jockey:ne}"
    - "find: won more than {prize:gt} in their career"
    - "find: i don't mind a {coat}"
    - "find: i want horse born after {foaled:gt}"
    - "find: got a fiver to waste, outsiders over {odds:gt}"
    - "find: what's coming out of box {stall}"
    - "find: {jockey} up, {trainer} training"
    - "find: not one that needs {going:ne}"
    - "find: which run [with the blinds on=yes blinkers]"
    - "find: first time at the races, any {coat} horses"
    - "find: {going} ground horses {odds:le} or shorter"
    - "find: foals of {foaled}"
    - "then find: which wear [eye shields=yes blinkers]"
    - "then find: never mind the [ground=drop going]"
    - "then find: a {coat:also} is fine too"
    - "then find: any of them bigger than {odds:gt}"
    - "then find: none trained by {trainer:ne}"
    - "then find: it needn't be a {coat:drop}"
    - "then find: drawn lower than {stall:lt}"
    - "then replace: going's changed to {going}"
    - "then replace: ridden by {jockey}, not {jockey:drop}"
    - "then replace: make it a {coat}"
    - "best: who's the [favourite=low odds]"
    - "best: [rank outsider=high odds] of the lot"
    - "best: which has [won more money=high prize], {name} or {name}"
    - "best: [youngest=high foaled] trained by {trainer}"
    - "best: [widest draw=high stall]"
    - "best: which is [more fancied=low odds], {name} or {name}"
    - "best: [longest in the tooth=low foaled]"
    - "best: [poorest earner=low prize] on {going}"
    - "then best: [shortest priced=low odds] of those"
    - "then best: which is [nearest the rail=low stall]"
    - "then best: the [biggest earner=high prize]"
    - "ask: who's [in the saddle=ask jockey] on {name}"
    - "ask: who [saddles=ask trainer] {name}"
    - "ask: what are the [bookies offering=ask odds] on {name}"
    - "ask: where's {name} [drawn=ask stall]"
    - "ask: what [surface=ask going] suits {name}"
    - "ask: how much has {name} [won=ask prize]"
    - "ask: so i can spot it, what [colour=ask coat] is {name}"
    - "ask: {name} [SP=ask odds]"
    - "then ask: who [rides=ask jockey] it"
    - "then ask: who [trains=ask trainer] it"
    - "then ask: what [price=ask odds] is {nth}"
    - "then ask: when was she [foaled=ask foaled]"
    - "then ask: which [gate=ask stall]"
    - "then ask: [career winnings=ask prize] for {nth}"
    - "then ask: what [conditions=ask going] does he like"
    - "check: does {name} race [in blinds=yes blinkers]"
    - "check: is {jockey} aboard {name}"
    - "check: will {name} like it {going}"
    - "check: is {name} longer than {odds:gt}"
    - "then check: is it trained by {trainer}"
    - "then check: has he earned over {prize:gt}"
    - "count: how many mounts has {jockey} got"
    - "count: how many {coat} horses are running"
    - "then count: how many of those are under {odds:lt}"
    - "sum: total [winnings=ask prize] for {trainer}'s string"
    - "average: average [odds=ask odds] of {jockey}'s rides"
    - "values: which [riders=ask jockey] does {trainer} use"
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
    - "find: combine's coming thursday, where's the {crop}"
    - "find: {crop} on {soil}"
    - "find: which ground [do we own outright=no rented]"
    - "find: everything that isn't {crop:ne}"
    - "find: it's been dry 5 weeks, which have no [irrigation=no water]"
    - "find: anything testing below {ph:lt}"
    - "find: blocks of {area:ge} to {area:le}"
    - "find: {crop} or {crop} drilled before {sown:lt}"
    - "find: where have we had {notes}"
    - "find: [tenanted=yes rented] {soil} land in {crop} over {area:gt}"
    - "find: keep off the {soil:ne}, it's too wet"
    - "find: what yielded no more than {yield:le}"
    - "find: which field have {crop} and [sprinklers=yes water]"
    - "find: what went in after {sown:gt}"
    - "find: [rain fed=no water] {crop}"
    - "find: agronomist is visiting, list the ones with {notes}"
    - "find: i don't mind {soil} if it's above {area:gt}"
    - "find: not [leased=no rented], but [under the pivot=yes water]"
    - "find: any {crop} that topped {yield:gt}"
    - "find: ph from {ph:ge} to {ph:le}"
    - "find: the new sprayer's 24 metres, show fields bigger than {area:gt}"
    - "find: {soil} paddocks"
    - "then find: which can the [rain gun reach=yes water]"
    - "then find: ignore the [soil=drop soil]"
    - "then find: {crop:also} as well"
    - "then find: just the [owned=no rented] ones"
    - "then find: take off the {crop:ne}"
    - "then find: doesn't need to be {soil:drop}"
    - "then find: any of them with {notes}"
    - "then replace: no, the {crop}"
    - "then replace: {soil} instead of {soil:drop}"
    - "then replace: say over {area:gt} instead"
    - "best: [best cropping=high yield] {crop} field"
    - "best: which is [most acidic=low ph]"
    - "best: what [went in first=low sown]"
    - "best: which is [more alkaline=high ph], {name} or {name}"
    - "best: [poorest performer=low yield] on {soil}"
    - "best: which has [more acres=high area], {name} or {name}"
    - "best: [last drilled=high sown] {crop}"
    - "best: our [tiniest=low area] patch"
    - "then best: which [cropped heaviest=high yield]"
    - "then best: the [sourest=low ph] of those"
    - "then best: [largest=high area] one"
    - "ask: what's [growing=ask crop] in {name}"
    - "ask: when did we [drill=ask sown] {name}"
    - "ask: what did {name} [do at harvest=ask yield]"
    - "ask: ordering seed, how [big=ask area] is {name}"
    - "ask: what [sort of land=ask soil] is {name}"
    - "ask: how [acid=ask ph] is {name}"
    - "ask: any [problems noted=ask notes] for {name}"
    - "ask: {name} [hectarage=ask area]"
    - "then ask: what's it [planted with=ask crop]"
    - "then ask: when did that [go in=ask sown]"
    - "then ask: how did {nth} [yield=ask yield]"
    - "then ask: its [ph=ask ph]?"
    - "then ask: what's the [dirt=ask soil] like"
    - "then ask: how many [hectares=ask area] is it"
    - "then ask: [comments=ask notes] on {nth}"
    - "check: is {name} [ours=no rented]"
    - "check: can we [get water onto=yes water] {name}"
    - "check: is {name} down to {crop}"
    - "check: did {name} beat {yield:gt}"
    - "then check: do we [lease=yes rented] it"
    - "then check: was it in before {sown:lt}"
    - "count: how many fields are in {crop}"
    - "count: how many [irrigated=yes water] plots on {soil}"
    - "then count: how many of these are [rented in=yes rented]"
    - "sum: how much [land=ask area] have we got in {crop} altogether"
    - "average: what did the {crop} [yield=ask yield] on average"
    - "values: what are we [growing=ask crop] on the {soil}"

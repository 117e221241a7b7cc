- names: [novels, reading_list, fiction, BooksRead]
  nouns: [novel/novels, book/books, read/reads, story/stories]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [title, Book, book_title, bookName]
      called: [title, name]
      values: [The Year of Small Rains, Everything We Buried, Marrow, A House on Loan, Flat 3B, "The Clockmaker's Niece", If You Must Go, North of Nowhere, "1,000 Paper Boats", Tell No One Twice, The Year After, Gull, Of Salt and Smoke, Mrs Abernathy Objects, Good Neighbours, What the Tide Left]
    author:
      kind: category
      headers: [author, Writer, author_name, AUTH]
      called: [author, writer, novelist]
      values: $people
      ask: ["who [wrote] {it}", "who's {it} [by]"]
      after: ["(by|written by) {v}", "by someone other than {v:ne}"]
      check: ["did {v} write {it}"]
      list: ["[whose] books are here"]
      reply: by
    genre:
      kind: category
      headers: [genre, Shelf, fiction_type]
      called: [genre, category, kind of book]
      values: [Mystery=whodunit=whodunnit=detective=mysteries, Fantasy=magic=swords and dragons, Romance=love story=romantic, Historical=period, Science Fiction=scifi=sci fi=sf, Young Adult=ya=teen, Literary=highbrow, Thriller=suspense=thrillers]
      ask: ["what [sort of story] is {it}"]
      before: ["{v}"]
      after: ["shelved under {v}", "that aren't {v:ne}"]
      check: ["is {it} (a|) {v}"]
      list: ["what [kinds] of story have you got"]
      reply: adjective
    pages:
      kind: number
      headers: [num_pages, Pages, pp, pageCount]
      called: [pages, page count, length]
      range: [90, 1200]
      amounts: ["{} pages", "{} pp"]
      ask: ["how [(long|thick)] is {it}"]
      after: ["(of|with|running to) {cmp}", "shorter than {v:lt}"]
      check: ["is {it} {cmp}"]
      low: [short/shorter/shortest, slim/slimmer/slimmest]
      high: [long/longer/longest, thick/thicker/thickest]
      reply: count
    year:
      kind: number
      headers: [pub_year, Published, originalPublicationYear]
      called: [year, publication year]
      range: [1850, 2025]
      ask: ["when did {it} [come out]", "when was {it} [written]"]
      after: ["(from|published in) {v}", "written before {v:lt}", "out since {v:ge}"]
      check: ["did {it} come out in {v}"]
      low: [old/older/oldest, early/earlier/earliest]
      high: [new/newer/newest, recent/more recent/latest]
    rating:
      kind: number
      headers: [average_rating, Stars, avgRtg]
      called: [rating, stars]
      range: [2, 5]
      decimals: 1
      amounts: ["{} stars"]
      ask: ["what did [readers make of] {it}", "is {it} [worth reading]"]
      after: ["rated {cmp}", "readers gave {cmp}"]
      check: ["did {it} get {cmp}"]
      low: [weak/weaker/worst]
      high: [good/better/best, well loved/better loved/best loved]
    narrator:
      kind: category
      headers: [pov, Point of View, narration]
      called: [point of view, narration]
      values: [First Person=1st person, Third Person=3rd person, Letters=epistolary=diary form, Multiple=several narrators=alternating]
      ask: ["how is {it} [told]"]
      before: ["{v}"]
      after: ["(told|written) in {v}"]
      check: ["is {it} told in {v}"]
      reply: label
    series:
      kind: flag
      headers: [in_series, Part of Series, isSeries]
      called: [series]
      after: ["that are part of a [series]", "with [sequels]"]
      without: ["that [stand alone]", "with no [sequels]"]
      check: ["does {it} have a [sequel]", "is {it} part of a [trilogy]"]
    isbn:
      kind: detail
      headers: [ISBN, isbn13, ISBN-13]
      called: [isbn, book number]
      values: "978-#-###-#####-#"
      ask: ["what [number do i order] {it} by"]
    themes:
      kind: text
      headers: [blurb, Themes, description]
      called: [blurb, themes]
      values: [grief, coming of age, revenge, time travel, small town, unreliable narrator, sisters, heist, exile, slow burn, inheritance]
      ask: ["what's {it} [about]"]
      after: ["(about|dealing with|involving) {v}"]
  says:
    - "find: book club wants a {genre}, nobody will read more than {pages:le}"
    - "find: a [one off=no series] please, i can't commit to ten volumes"
    - "find: in the mood for something about {themes}"
    - "find: {author} pre {year:lt}"
    - "best: never read any {author}, which is the [best=high rating] to start with"
    - "best: what's the biggest [doorstop=high pages] in {genre}"
    - "best: was {name} written [earlier=low year] than {name}"
    - "ask: {name}... the [writer's=ask author] on the tip of my tongue"
    - "ask: the shop wants the [isbn=ask isbn] for {name}"
    - "check: {name} is from {author}, no?"
    - "count: how many has {author} written since {year:ge}"
    - "average: how [long=ask pages] does {genre} tend to run"
    - "values: [who writes=ask author] {genre}"
    - "find: need a {genre} for a 9 hour flight"
    - "find: got any {author}"
    - "find: i've gone off {genre:ne}"
    - "find: {genre} under {pages:lt}"
    - "find: something with [more books to follow=yes series]"
    - "find: anything by {author} that's [complete in itself=no series]"
    - "find: my mum's 70 soon and devours {genre}"
    - "find: no {author:ne} please, i've read the lot"
    - "find: i don't mind {narrator} as long as it's {genre}"
    - "find: {genre} or {genre} published after {year:gt}"
    - "find: somewhere from {pages:ge} to {pages:le}"
    - "find: can't stand {narrator:ne} narration"
    - "find: a {genre} about {themes}, {rating:ge} and up, not over {pages:le}"
    - "find: {themes} novels"
    - "find: please i search book from {author}"
    - "find: is there a {genre} from before {year:lt}"
    - "find: nothing rated below {rating:ge}, life's short"
    - "find: skip the [trilogies=no series], i want {genre}"
    - "find: what came out between {year:ge} and {year:le}"
    - "find: stuck in bed with flu, give me {themes}"
    - "find: {author} {genre} {year}"
    - "find: {genre} by anyone but {author:ne}"
    - "then find: just the [standalones=no series]"
    - "then find: [length=drop pages] isn't an issue really"
    - "then find: i'd read {genre:also} as well"
    - "then find: any of them touch on {themes}"
    - "then find: take out {author:ne}"
    - "then find: doesn't have to be {author:drop}"
    - "then find: written after {year:gt} though"
    - "then replace: on second thoughts {genre}"
    - "then replace: try {author} rather than {author:drop}"
    - "then replace: sorry i meant {narrator}"
    - "best: [quickest read=low pages] by {author}"
    - "best: which {genre} did readers [love most=high rating]"
    - "best: is {name} [fatter=high pages] than {name}"
    - "best: {author}'s [debut=low year]"
    - "best: what's the [freshest=high year] {genre}"
    - "best: which got [panned harder=low rating], {name} or {name}"
    - "best: the [skinniest=low pages] thing on the list, exam's tomorrow"
    - "best: which {genre} [goes back furthest=low year]"
    - "then best: the [least reading=low pages] out of those"
    - "then best: which went down [best=high rating]"
    - "then best: which was [published last=high year]"
    - "ask: who [penned=ask author] {name}"
    - "ask: how [hefty=ask pages] is {name}"
    - "ask: when did {name} [hit the shelves=ask year]"
    - "ask: what [happens in=ask themes] {name}"
    - "ask: which [shelf=ask genre] would {name} be on"
    - "ask: {name} [stars=ask rating]"
    - "ask: how's {name} [narrated=ask narrator]"
    - "ask: library form wants [author=ask author] and [isbn=ask isbn] of {name}"
    - "then ask: [who's it by=ask author]"
    - "then ask: is it a long one, how many [pages=ask pages]"
    - "then ask: did people [like=ask rating] {nth}"
    - "then ask: what's the [gist=ask themes]"
    - "then ask: when's {nth} [from=ask year]"
    - "then ask: [isbn=ask isbn] pls"
    - "then ask: what [type of story=ask genre] is that"
    - "check: does {name} have a [follow up=yes series]"
    - "check: would {name} count as {genre}"
    - "check: wasn't {name} by {author}"
    - "check: is {name} less than {pages:lt}"
    - "then check: is that one [part of a saga=yes series]"
    - "then check: is {nth} told in {narrator}"
    - "count: how many {genre} titles on the pile"
    - "count: number of books above {rating:gt}"
    - "then count: and how many are by {author}"
    - "average: how does {author} [score=ask rating] on average"
    - "sum: total [pages=ask pages] if i read all of {author}"
    - "describe: fill me in on {name}"
- names: [albums, record_collection, discography, LPs]
  nouns: [album/albums, record/records, LP/LPs, release/releases]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [album, Title, release_title, albumName]
      called: [title, name]
      values: [Songs for an Empty Room, Velvet Static, Vol. 4, Live at the Roundhouse, Blue, "Don't Call After Ten", "23", Night Bus Home, Greatest Misses, More Songs for Nobody, "Honey & Rust", Afterglow, The B Sides, Loud in Here, We Were Never Young, Side 2]
    artist:
      kind: category
      headers: [artist, Performer, album_artist, artistName]
      called: [artist, singer, act]
      values: $people
      ask: ["who [(sings|recorded|made)] {it}", "[whose] record is {it}"]
      after: ["(by|from) {v}", "that {v} put out"]
      check: ["is {it} by {v}"]
      list: ["[who] have i got"]
      reply: by
    style:
      kind: category
      headers: [genre, Style, music_genre]
      called: [genre, style, kind of music]
      values: [Hip Hop=rap=hiphop, Jazz=jazzy=bebop, Rock=rock and roll, Electronic=dance=techno=edm, Folk=folky=acoustic, "R&B=soul=rnb", Metal=heavy metal, Country=americana]
      ask: ["what does {it} [sound like]"]
      before: ["{v}"]
      after: ["with a {v} (sound|feel)", "but no {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [sorts of music] are there"]
      reply: adjective
    format:
      kind: category
      headers: [format, Media, fmt]
      called: [format, medium]
      values: [Vinyl=vinyls=wax=12 inch, CD=compact disc=cds, Cassette=tape=tapes, Digital=download=mp3]
      ask: ["what's {it} [available on]"]
      before: ["{v}"]
      after: ["on {v}"]
      check: ["is {it} on {v}"]
      reply: on
    tracks:
      kind: number
      headers: [tracks, Track Count, total_tracks, nTracks]
      called: [tracks, songs]
      range: [4, 26]
      amounts: ["{} tracks", "{} songs"]
      ask: ["how many [(songs|tunes)] are on {it}"]
      after: ["with {cmp}"]
      check: ["does {it} have {cmp}"]
      least: ["has the [fewest songs]"]
      most: ["packs in the [most songs]"]
      reply: count
    peak:
      kind: number
      headers: [peak_position, Chart Peak, peakPos]
      called: [chart position, peak]
      range: [1, 100]
      amounts: ["number {}", "no. {}"]
      ask: ["where did {it} [get to in the charts]", "how did {it} [chart]"]
      after: ["that made the top {v:le}", "that peaked at {v}"]
      check: ["did {it} make the top {v:le}"]
      least: ["[charted best]"]
      most: ["[charted worst]"]
    released:
      kind: date
      headers: [release_date, Released, relDate]
      called: [release date]
      ask: ["when did {it} [(drop|come out)]"]
      after: ["(released|that dropped) {cmp}"]
      check: ["did {it} drop {cmp}"]
      low: [old/older/oldest, early/earlier/earliest]
      high: [new/newer/newest, fresh/fresher/latest]
    label:
      kind: category
      headers: [label, Record Label, imprint]
      called: [label, record company]
      values: $companies
      ask: ["who [put out] {it}"]
      after: ["(on|issued by) {v}"]
      check: ["did {it} come out on {v}"]
      reply: on
    explicit:
      kind: flag
      headers: [explicit, Parental Advisory, is_explicit]
      called: [explicit, parental advisory]
      before: ["[explicit]", "[sweary]"]
      after: ["with [bad language]"]
      without: ["with no [swearing]", "that are [clean]"]
      check: ["is there [swearing] on {it}"]
  says:
    - "find: kids in the car so {style} with [no cursing=no explicit]"
    - "find: what {artist} is there on {format}"
    - "find: top {peak:le} {style} records"
    - "find: put on anything except {style:ne}"
    - "best: what was the [debut=low released] from {artist}"
    - "best: did {name} or {name} [do better in the charts=low peak]"
    - "ask: {name} - [who's that=ask artist] again"
    - "ask: how many [song=ask tracks] is inside {name}"
    - "check: is {name} [rude=yes explicit] at all"
    - "count: how many did {label} release on {format}"
    - "sum: how many [songs=ask tracks] has {artist} recorded altogether"
    - "values: which [acts=ask artist] are signed to {label}"
    - "find: spin me some {style}"
    - "find: my brother's turning 40 and collects {format}"
    - "find: anything {artist} did after {released:gt}"
    - "find: {style} on {format}, [radio friendly=no explicit]"
    - "find: i can't be doing with {style:ne}"
    - "find: {label} back catalogue"
    - "find: don't own a player for {format:ne} so not that"
    - "find: either {artist} or {artist}"
    - "find: wouldn't say no to some {style}"
    - "find: records with {tracks:ge} to {tracks:le}"
    - "find: the [foul mouthed=yes explicit] {style} stuff"
    - "find: {style} from {label} on {format} with at least {tracks:ge}"
    - "find: is there any {artist} that reached the top {peak:le}"
    - "find: want album of {style} without [bad words=no explicit]"
    - "find: leave out {artist:ne}, i'm after {style}"
    - "find: [profanity=no explicit] isn't allowed in the shop, what {style} can we play"
    - "find: {artist} {format}"
    - "find: whatever dropped before {released:lt}"
    - "find: long drive ahead, {tracks:ge} minimum"
    - "find: i'm bored of {style:ne} and {style:ne}"
    - "find: do you stock {artist}"
    - "find: no more than {tracks:le}, and make it {style}"
    - "then find: which of these are on {format}"
    - "then find: any [format=drop format] is fine actually"
    - "then find: chuck in {style:also} too"
    - "then find: minus the ones with [f bombs=no explicit]"
    - "then find: needn't be on {label:drop}"
    - "then find: only since {released:ge}"
    - "then find: not {artist:ne} though"
    - "then replace: make that {format}"
    - "then replace: {style} instead of {style:drop}"
    - "then replace: no wait, {artist}"
    - "best: which {artist} record [climbed highest=low peak]"
    - "best: [biggest flop=high peak] on {label}"
    - "best: [most recent=high released] {style} drop"
    - "best: does {name} have [more cuts=high tracks] than {name}"
    - "best: which [came out first=low released], {name} or {name}"
    - "best: {style} record with the [shortest tracklist=low tracks]"
    - "best: what got [closest to number one=low peak]"
    - "best: [earliest=low released] thing i own on {format}"
    - "then best: which was the [bigger hit=low peak]"
    - "then best: the [newest=high released] of that lot"
    - "then best: which has [most tunes=high tracks]"
    - "ask: who's [behind=ask artist] {name}"
    - "ask: how [high did it chart=ask peak], {name}"
    - "ask: which [company=ask label] issued {name}"
    - "ask: when did {name} [land=ask released]"
    - "ask: {name} [tracklist length=ask tracks]"
    - "ask: what would you [file=ask style] {name} under"
    - "ask: who [performs=ask artist] on {name} and who [distributed=ask label] it"
    - "ask: what [media=ask format] is my copy of {name}"
    - "then ask: where did it [peak=ask peak]"
    - "then ask: who [recorded=ask artist] {nth}"
    - "then ask: and it [came out=ask released] when"
    - "then ask: how many [cuts=ask tracks] on that"
    - "then ask: what [kind of sound=ask style] is {nth}"
    - "then ask: who [pressed=ask label] it"
    - "then ask: what's it [issued on=ask format]"
    - "check: any [cussing=yes explicit] on {name}"
    - "check: did {artist} make {name}"
    - "check: can i get {name} on {format}"
    - "check: {name} was a {label} release wasn't it"
    - "then check: does it carry a [lyrics warning=yes explicit]"
    - "then check: is {nth} more {style}"
    - "count: how many {style} LPs do i own"
    - "count: count {artist}'s releases"
    - "then count: how many of them went top {peak:le}"
    - "average: how many [songs=ask tracks] on a typical {style} album"
    - "average: mean [chart placing=ask peak] for {artist}"
    - "values: what [genres=ask style] does {label} deal in"
- names: [podcasts, podcast_directory, Feeds]
  nouns: [podcast/podcasts, pod/pods, show/shows]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [podcast, Show Title, feed_title, collectionName]
      called: [title, name]
      values: ["Wait, What?", The Morning Muddle, "10 Minute Money", Unsolved Suburbia, Two Dads Talking, Footnotes, Ask Me Later, The Morning After Match, Bad at Science, Room 101 Revisited, Hindsight, So You Want to Quit, Dead Air, Off the Record, Why Is It Like That]
    host:
      kind: category
      headers: [host, Presenter, hosted_by]
      called: [host, presenter]
      values: $people
      ask: ["who [(presents|hosts|fronts)] {it}", "whose [voice] is on {it}"]
      after: ["(with|hosted by|presented by) {v}"]
      check: ["is {v} on {it}"]
      list: ["who [presents] them"]
      reply: by
    topic:
      kind: category
      headers: [category, Topic, itunes_category]
      called: [topic, category, subject]
      values: [News=current affairs=headlines, Comedy=funny=laughs, Business=money=finance, Health=wellbeing=fitness, History=the past=historical, Parenting=raising kids, True Crime=murders=cold cases]
      ask: ["what do they [talk about] on {it}"]
      before: ["{v}"]
      after: ["(about|on|covering) {v}", "that stay off {v:ne}"]
      check: ["is {it} about {v}"]
      list: ["what do they [talk about]"]
      reply: adjective
    freq:
      kind: category
      headers: [frequency, Schedule, release_cadence]
      called: [frequency, schedule]
      values: [Daily=every day=each morning, Weekly=once a week=every week, Fortnightly=every other week=every two weeks=biweekly, Monthly=once a month, Irregular=now and then]
      ask: ["how [often] does {it} come out"]
      before: ["{v}"]
      after: ["that (come out|update) {v}"]
      check: ["is {it} out {v}"]
      reply: adjective
    mins:
      kind: number
      headers: [avg_length, "Ep. Length (min)", durationMins]
      called: [episode length, duration]
      range: [5, 180]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how [long] do they go on for on {it}"]
      after: ["lasting {cmp}", "that wrap up within {v:le}"]
      check: ["does {it} run {cmp}"]
      low: [short/shorter/shortest, snappy/snappier/snappiest]
      high: [long/longer/longest, long winded/more long winded/most long winded]
    eps:
      kind: number
      headers: [episodes, Ep Count, trackCount]
      called: [episodes, back catalogue]
      range: [4, 1500]
      amounts: ["{} episodes", "{} eps"]
      ask: ["how much is there to [catch up on] with {it}", "how many [eps] of {it} are there"]
      after: ["with {cmp}"]
      most: ["has the [biggest archive]"]
      reply: count
    audience:
      kind: number
      headers: [listeners, Downloads/Month, subs_k]
      called: [listeners, audience, downloads]
      range: [300, 800000]
      amounts: ["{} listeners", "{} downloads"]
      ask: ["how many people [(listen|tune in)] to {it}"]
      after: ["(reaching|with) {cmp}"]
      low: [niche/more niche/most niche]
      high: [popular/more popular/most popular]
      most: ["has the [biggest following]"]
    ads:
      kind: flag
      headers: [has_ads, Adverts, sponsored]
      called: [ads, adverts, commercials]
      after: ["with [ad breaks]"]
      without: ["without [(adverts|commercials)]", "that are [ad free]"]
      check: ["does {it} have [adverts]", "will i have to sit through [sponsor reads] on {it}"]
    site:
      kind: detail
      headers: [url, Website, feedUrl]
      called: [website, link]
      values: $websites
      ask: ["where do i [find] {it} online", "where can i [subscribe] to {it}"]
  says:
    - "find: my commute's {mins:le}, want something on {topic}"
    - "find: sick of being sold mattresses, any {topic} [without adverts=no ads]"
    - "find: {freq} {topic} pods"
    - "find: does {host} have a show"
    - "best: what's [everyone listening to=high audience] for {topic}"
    - "best: which [rambles more=high mins], {name} or {name}"
    - "ask: who's that [talking=ask host] on {name}"
    - "ask: send me the [link=ask site] to {name}"
    - "check: new {name} is coming {freq}?"
    - "count: how many does {host} do"
    - "sum: combined [reach=ask audience] of the {topic} shows"
    - "values: what [subjects=ask topic] does {host} cover"
    - "find: something {topic} for the ironing"
    - "find: i walk the dog at 6 and want {topic}"
    - "find: anything with {host} on the mic"
    - "find: {topic:ne} stresses me out"
    - "find: [uninterrupted=no ads] {topic} shows"
    - "find: episodes from {mins:ge} to {mins:le}"
    - "find: i don't mind {freq} if it's {topic}"
    - "find: want to binge, {eps:ge} at least"
    - "find: can't bear {host:ne}'s voice"
    - "find: {topic} or {topic} under {mins:lt}"
    - "find: free of [sponsor plugs=no ads] please"
    - "find: {freq} {topic}, no longer than {mins:le}, no [commercials=no ads]"
    - "find: hidden gems with fewer than {audience:lt}"
    - "find: is exist podcast about {topic}"
    - "find: what comes out {freq}"
    - "find: we sell socks and want shows that [take sponsors=yes ads], {audience:ge} plus"
    - "find: steer clear of {topic:ne}, keep it below {mins:lt}"
    - "find: {host} {topic}"
    - "find: recommend a {topic} listen"
    - "find: nothing {freq:ne}, i can't keep up"
    - "find: is there a pod by {host} or {host}"
    - "find: trying to fall asleep, over {mins:gt} is ideal"
    - "then find: now only {freq} ones"
    - "then find: never mind the [length=drop mins]"
    - "then find: {topic:also} is good too"
    - "then find: drop any with [ad reads=no ads]"
    - "then find: i can live with [ads=drop ads] either way"
    - "then find: with over {eps:gt} to get through"
    - "then find: none from {host:ne}"
    - "then replace: switch to {topic}"
    - "then replace: {freq} rather than {freq:drop}"
    - "then replace: i meant {host}, sorry"
    - "best: [most bite sized=low mins] {topic} show"
    - "best: which has [more to binge=high eps], {name} or {name}"
    - "best: [most obscure=low audience] {topic} pod"
    - "best: who [pulls the biggest crowd=high audience]"
    - "best: is {name} [over sooner=low mins] than {name}"
    - "best: {host}'s [most downloaded=high audience]"
    - "best: [least to catch up on=low eps] in {topic}"
    - "best: which one [drags on longest=high mins]"
    - "then best: which has [more fans=high audience]"
    - "then best: [briefest=low mins] of these"
    - "then best: and the [deepest back catalogue=high eps]"
    - "ask: who [does=ask host] {name}"
    - "ask: how [regularly=ask freq] does {name} post"
    - "ask: how long does one {name} [last=ask mins]"
    - "ask: how many have they [recorded=ask eps] of {name}"
    - "ask: what's {name} [on about=ask topic]"
    - "ask: {name} [homepage=ask site]"
    - "ask: how big a [following=ask audience] has {name}"
    - "ask: pitching to {name}, need the [presenter=ask host] and [url=ask site]"
    - "then ask: who's [at the mic=ask host]"
    - "then ask: how [often=ask freq] is there a new one"
    - "then ask: [where do i listen=ask site] to {nth}"
    - "then ask: how many [tune in=ask audience]"
    - "then ask: how much [backlog=ask eps] is there"
    - "then ask: what does {nth} [cover=ask topic]"
    - "then ask: and they [run=ask mins] how long"
    - "check: does {name} [stop for sponsors=yes ads]"
    - "check: {host} fronts {name}, yeah"
    - "check: has {name} passed {eps:gt}"
    - "check: is {name} a {topic} thing"
    - "then check: are there [commercials=yes ads] in it"
    - "then check: does {nth} drop {freq}"
    - "count: how many {topic} feeds are listed"
    - "count: how many shows top {audience:gt}"
    - "then count: how many of these are {freq}"
    - "average: how [long=ask mins] is the usual {topic} episode"
    - "sum: all {host}'s [episodes=ask eps] added up"
    - "describe: what's the deal with {name}"
- names: [paintings, artworks, gallery_collection, ObjectList]
  nouns: [painting/paintings, picture/pictures, work/works, canvas/canvases]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [Title, artwork, object_title, workName]
      called: [title, name]
      values: [Woman with a Green Jug, Composition No. 8, Harvest, "The Ferryman's Return", Still Life with Lemons, Untitled 14, View from the Attic, Woman Asleep, Storm over the Polder, Self-Portrait at 60, Red on Grey, Bathers, After the Dance, Study for a Saint, Two Sisters Reading]
    artist:
      kind: category
      headers: [artist, Painter, artistDisplayName, attrib]
      called: [artist, painter]
      values: $people
      ask: ["who [(painted|did)] {it}", "whose [hand] is {it}"]
      after: ["(by|painted by|attributed to) {v}"]
      check: ["did {v} paint {it}"]
      list: ["[whose work] do you hold"]
      reply: by
    movement:
      kind: category
      headers: [movement, School, art_style]
      called: [movement, style, school]
      values: [Impressionism=impressionist=impressionists, Baroque, Cubism=cubist, Surrealism=surrealist=surreal, Renaissance, Abstract=non figurative, Realism=realist=lifelike]
      ask: ["what [school] does {it} belong to"]
      before: ["{v}"]
      after: ["in the {v} manner", "that aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["which [schools] are represented"]
      reply: adjective
    medium:
      kind: category
      headers: [medium, Technique, materials]
      called: [medium, technique]
      values: [Oil=oils=oil on canvas, Watercolour=watercolor=watercolours, Acrylic=acrylics, Tempera=egg tempera, Pastel=pastels=chalk, Gouache]
      ask: ["what was {it} [painted with]"]
      before: ["{v}"]
      after: ["(in|done in) {v}"]
      check: ["is {it} in {v}"]
      reply: in
    year:
      kind: number
      headers: [year, Date Made, objectEndDate, yr_created]
      called: [year, date]
      range: [1430, 2015]
      ask: ["when was {it} [painted]", "how [old] is {it}"]
      after: ["(from|painted in) {v}", "predating {v:lt}", "later than {v:gt}"]
      check: ["does {it} date from before {v:lt}"]
      low: [early/earlier/earliest, old/older/oldest]
      high: [late/later/latest]
    width:
      kind: number
      headers: [width_cm, "W (cm)", canvasWidth]
      called: [width]
      range: [15, 420]
      amounts: ["{} cm", "{} centimetres"]
      ask: ["how [wide] is {it}", "how much [wall] does {it} need"]
      after: ["measuring {cmp} across", "narrower than {v:lt}"]
      check: ["is {it} wider than {v:gt}"]
      low: [narrow/narrower/narrowest]
      high: [wide/wider/widest]
    worth:
      kind: number
      headers: [valuation, Insured Value, est_value_usd]
      called: [value, valuation]
      range: [2000, 950000]
      cells: ["{}", "${}"]
      amounts: ["${}", "{} dollars"]
      ask: ["what's {it} [worth]", "what would {it} [fetch]"]
      after: ["(worth|valued at) {cmp}"]
      check: ["is {it} worth {cmp}"]
      high: [valuable/more valuable/most valuable, precious/more precious/most precious]
      most: ["[would fetch the most]"]
      least: ["is [worth the least]"]
    shown:
      kind: flag
      headers: [on_view, On Display, isOnView]
      called: [on view, on display]
      after: ["[on show]", "[hanging] at the moment"]
      without: ["[in storage]", "that aren't [on display]"]
      check: ["can i [go and see] {it}", "is {it} [on the wall] now"]
    acc:
      kind: detail
      headers: [accession_no, Inv. No., objectNumber]
      called: [accession number, inventory number]
      values: "19##.###.#"
      ask: ["what's {it} [catalogued as]"]
  says:
    - "find: coming saturday, which {artist} pictures are [up=yes shown]"
    - "find: got a gap of {width:le} to fill, preferably {movement}"
    - "find: {medium} before {year:lt}"
    - "find: what {movement} stuff is [tucked away in the vault=no shown]"
    - "best: if there's a fire which is the [priciest=high worth] one to grab"
    - "best: which was [painted first=low year], {name} or {name}"
    - "ask: i'm standing in front of {name}, [who did it=ask artist]"
    - "ask: for the caption i need {name} [year=ask year] and [medium=ask medium]"
    - "check: would you call {name} {movement}"
    - "count: how many {medium} works by {artist}"
    - "sum: what's all the {movement} [worth=ask worth] together"
    - "values: what did {artist} [work in=ask medium]"
    - "find: what {movement} can i [see today=yes shown]"
    - "find: doing an essay for year 12 on {artist}"
    - "find: anything except {medium:ne}"
    - "find: {movement:ne} leaves me cold"
    - "find: works made between {year:ge} and {year:le}"
    - "find: do you own any {artist}"
    - "find: {medium} pieces [not out on the walls=no shown]"
    - "find: our door is narrow, nothing wider than {width:le}"
    - "find: {movement} or {movement} after {year:gt}"
    - "find: insurance won't go above {worth:le}"
    - "find: {artist} {medium}"
    - "find: i've nothing against {movement}, show me those"
    - "find: a {movement} {medium} under {width:lt} that's [exhibited=yes shown]"
    - "find: i like to look pictures of painter {artist}"
    - "find: leave aside {artist:ne}, what {movement} is there"
    - "find: which are [down in the stores=no shown]"
    - "find: gran used to paint in {medium}, got any"
    - "find: canvases valued from {worth:ge} to {worth:le}"
    - "find: {movement} pre {year:lt}"
    - "find: is there something at least {width:ge} for the foyer"
    - "find: no {medium:ne}, but do include {artist}"
    - "find: what's [open to public view=yes shown] by {artist}"
    - "then find: just those [in the galleries=yes shown]"
    - "then find: the [date=drop year] is irrelevant"
    - "then find: add {artist:also} to that"
    - "then find: narrow it to {medium}"
    - "then find: it needn't be {movement:drop}"
    - "then find: nothing later than {year:le}"
    - "then find: without the {movement:ne} ones"
    - "then replace: let's look at {artist} instead"
    - "then replace: {medium}, not {medium:drop}"
    - "then replace: change it to {movement}"
    - "best: what would [sell for most=high worth] at auction"
    - "best: {artist}'s [final=high year] work"
    - "best: which [takes up more wall=high width], {name} or {name}"
    - "best: [most ancient=low year] {medium} you hold"
    - "best: the [least valuable=low worth] {movement}"
    - "best: is {name} [more modern=high year] than {name}"
    - "best: [slimmest=low width] canvas by {artist}"
    - "best: which is [cheaper to insure=low worth], {name} or {name}"
    - "then best: which [dates back furthest=low year]"
    - "then best: [broadest=high width] of them"
    - "then best: and the [most prized=high worth]"
    - "ask: [whose work=ask artist] is {name}"
    - "ask: when was {name} [finished=ask year]"
    - "ask: what's {name} [insured for=ask worth]"
    - "ask: how far [across=ask width] is {name}"
    - "ask: {name} [inv no=ask acc]"
    - "ask: what [kind of paint=ask medium] is {name}"
    - "ask: which [ism=ask movement] is {name}"
    - "ask: loan form needs [value=ask worth] and [width=ask width] for {name}"
    - "then ask: who [made=ask artist] that"
    - "then ask: when does {nth} [date from=ask year]"
    - "then ask: what might it [go for=ask worth]"
    - "then ask: [done with=ask medium] what"
    - "then ask: its [catalogue number=ask acc] please"
    - "then ask: how [broad=ask width] is {nth}"
    - "then ask: what [style=ask movement] would that be"
    - "check: will {name} be [out for visitors=yes shown]"
    - "check: is {name} really a {artist}"
    - "check: was {name} done before {year:lt}"
    - "check: {name} is {medium} i think?"
    - "then check: is it [currently hung=yes shown]"
    - "then check: is {nth} by {artist} too"
    - "count: how many are [packed away=no shown]"
    - "count: tally of {movement} works"
    - "then count: how many of those predate {year:lt}"
    - "average: what does a {artist} [fetch=ask worth] on average"
    - "sum: [wall space=ask width] for all the {movement} together"
    - "values: [who=ask artist] worked in {medium}"
- names: [songs, playlist, track_features, Setlist]
  nouns: [song/songs, track/tracks, tune/tunes, number/numbers]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [track_name, Song, trackTitle]
      called: [title, name]
      values: [Call Me When You Land, "4 AM", Gasoline, Not Tonight, "Hold On (Reprise)", Summer of 99, Hold the Line Again, Maybe, Dancing on the Bins, You and Whose Army Now, Yes Please, Cherry Cola Sky, One Last Round, Run, Thank You and Goodnight]
    singer:
      kind: category
      headers: [artist, Vocalist, performed_by]
      called: [singer, artist]
      values: $people
      ask: ["who [sings] {it}", "who [does] {it}"]
      after: ["(by|sung by) {v}", "not by {v:ne}"]
      check: ["does {v} sing {it}"]
      list: ["who's [singing] on these"]
      reply: by
    mood:
      kind: category
      headers: [mood, Vibe, mood_tag]
      called: [mood, vibe, feel]
      values: [Happy=cheerful=feel good=upbeat, Sad=sorrowful=melancholy=gloomy=weepy, Chill=relaxing=mellow=laid back, Angry=aggressive=furious, Romantic=lovey dovey=smoochy, Epic=anthemic]
      ask: ["how does {it} [feel]"]
      before: ["{v}"]
      after: ["that (feel|sound) {v}", "that aren't too {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [vibes] can i pick from"]
      reply: adjective
    bpm:
      kind: number
      headers: [tempo, BPM, beats_per_min]
      called: [tempo, bpm, speed]
      range: [58, 190]
      amounts: ["{} bpm", "{} beats a minute"]
      ask: ["how [fast] is {it}", "what [pace] is {it}"]
      after: ["faster than {v:gt}", "slower than {v:lt}", "at {cmp}"]
      check: ["is {it} faster than {v:gt}"]
      low: [slow/slower/slowest]
      high: [fast/faster/fastest, quick/quicker/quickest]
    secs:
      kind: number
      headers: [duration_s, "Length (sec)", durationSec]
      called: [length, duration]
      range: [95, 560]
      amounts: ["{} seconds", "{} secs"]
      ask: ["how [long] does {it} last"]
      after: ["lasting {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
    plays:
      kind: number
      headers: [streams, Play Count, n_plays]
      called: [plays, streams]
      range: [50, 990000]
      amounts: ["{} plays", "{} streams"]
      ask: ["how many times has {it} been [(played|streamed)]"]
      after: ["with {cmp}"]
      high: [popular/more popular/most popular]
      most: ["gets [played the most]"]
      least: ["gets [listened to least]"]
      reply: count
    key:
      kind: category
      headers: [key, Musical Key, key_sig]
      called: [key, key signature]
      values: [C major=c maj, G major=g maj, E minor=e min, D minor=d min, B flat=bb, "F sharp=f#"]
      ask: ["what's {it} [played in]"]
      after: ["in (the key of|) {v}"]
      check: ["is {it} in {v}"]
      reply: in
    cover:
      kind: flag
      headers: [is_cover, Cover Version, cover]
      called: [cover, cover version]
      before: ["[cover]"]
      after: ["[borrowed from someone else]"]
      without: ["that are [originals]", "that aren't [covers]"]
      check: ["is {it} a [cover]", "is {it} [someone else's song]"]
  says:
    - "find: going for a run, need {bpm:ge} and up"
    - "find: just been dumped. {mood} songs please"
    - "find: something in {key} to mix into, under {bpm:lt}"
    - "find: {singer} [own material=no cover] only"
    - "best: what's the [biggest hit=high plays] from {singer}"
    - "best: is {name} [slower=low bpm] than {name}"
    - "ask: {name} is stuck in my head, who [sings=ask singer] it"
    - "ask: [key=ask key] n [tempo=ask bpm] for {name}"
    - "check: is {name} a bit {mood}"
    - "count: how many {mood} tunes have we got"
    - "sum: how [long=ask secs] do all the {mood} ones last back to back"
    - "average: usual [pace=ask bpm] for {singer}"
    - "find: {mood} stuff for cleaning the flat"
    - "find: play some {singer}"
    - "find: nothing {mood:ne}, it's a wedding"
    - "find: spin class set, {bpm:ge} to {bpm:le}"
    - "find: my capo's broken, what's in {key}"
    - "find: [remakes=yes cover] by {singer}"
    - "find: no [covers=no cover], just {mood} tunes"
    - "find: radio slot allows {secs:le} tops"
    - "find: i'm sick to death of {singer:ne}"
    - "find: {key} or {key} below {bpm:lt}"
    - "find: don't mind a [cover=yes cover], show me those"
    - "find: {mood} {singer} in {key} under {secs:lt}"
    - "find: deep cuts with less than {plays:lt}"
    - "find: i want song for feel {mood}"
    - "find: can't sing in {key:ne}"
    - "find: {mood} {bpm}"
    - "find: anything [first done by another artist=yes cover]"
    - "find: baby's finally asleep so no faster than {bpm:le}"
    - "find: avoid {mood:ne} and keep it over {bpm:gt}"
    - "find: got any {singer} or {singer}"
    - "find: tracks that have passed {plays:gt}"
    - "find: is there a {mood} one [they wrote themselves=no cover]"
    - "then find: keep the {mood} ones"
    - "then find: whatever [key=drop key], i'll transpose"
    - "then find: {singer:also} can go in too"
    - "then find: cut anything over {secs:le}"
    - "then find: stop filtering on [tempo=drop bpm]"
    - "then find: bin the [covers=no cover]"
    - "then find: of those, which are in {key}"
    - "then replace: nah go {mood}"
    - "then replace: put it in {key} instead of {key:drop}"
    - "then replace: swap {singer:drop} for {singer}"
    - "best: what have i [had on repeat most=high plays]"
    - "best: [most uptempo=high bpm] {mood} track"
    - "best: which [ends sooner=low secs], {name} or {name}"
    - "best: {singer}'s [most overlooked=low plays] song"
    - "best: [gentlest pace=low bpm] in {key}"
    - "best: is {name} [quicker=high bpm] than {name}"
    - "best: which tune [goes on the longest=high secs]"
    - "best: did {name} or {name} get [more spins=high plays]"
    - "then best: the [speediest=high bpm] one"
    - "then best: which is [done quickest=low secs]"
    - "then best: [least heard=low plays] of them"
    - "ask: whose [vocals=ask singer] are on {name}"
    - "ask: what do i set the [metronome=ask bpm] to for {name}"
    - "ask: {name} [runtime=ask secs]"
    - "ask: how many [listens=ask plays] has {name} racked up"
    - "ask: band's asking what [key=ask key] {name} is"
    - "ask: what's the [energy=ask mood] of {name}"
    - "ask: how [quick=ask bpm] does {name} go"
    - "ask: how long does {name} [go on=ask secs]"
    - "then ask: who's that [singing=ask singer]"
    - "then ask: [bpm=ask bpm] on {nth}"
    - "then ask: how long does it [play for=ask secs]"
    - "then ask: how often's it been [spun=ask plays]"
    - "then ask: and the [key=ask key]"
    - "then ask: what [vibe=ask mood] is {nth}"
    - "then ask: [who's it by=ask singer] again"
    - "check: did [somebody else do it first=yes cover], {name}"
    - "check: is {name} above {bpm:gt}"
    - "check: that's {singer} on {name} isn't it"
    - "check: do we play {name} in {key}"
    - "then check: is that a [remake=yes cover]"
    - "then check: would you say {nth} is {mood}"
    - "count: how many by {singer} made the list"
    - "count: how many tracks beat {plays:gt}"
    - "then count: how many are in {key} out of those"
    - "sum: {singer} total [listens=ask plays]"
    - "average: how [fast=ask bpm] are {mood} songs generally"
    - "values: which [keys=ask key] does {singer} sing in"
- names: [comics, graphic_novels, manga_list, PullList]
  nouns: [comic/comics, graphic novel/graphic novels, series/series]
  reply_noun: title
  columns:
    name:
      kind: name
      headers: [series, Title, comic_name]
      called: [title, name]
      values: [Captain Leftover, Ghost Patrol 2099, Inkblot, The Girl from Platform 6, My Landlord Is a Dragon, Ghost Kitchen, Rustbelt, Agent 0, Tales from the Night Shift, Moon Rabbit Express, Wren, No Capes Allowed, The Amazing Nobody, "Blood & Biscuits", Unit 13]
    artist:
      kind: category
      headers: [illustrator, Art By, penciller]
      called: [illustrator, artist]
      values: $people
      ask: ["who [(draws|drew)] {it}", "who did the [artwork] for {it}"]
      after: ["(drawn|illustrated) by {v}"]
      check: ["does {v} draw {it}"]
      list: ["who [draws] them"]
      reply: by
    writer:
      kind: category
      headers: [writer, Story By, script]
      called: [writer, author]
      values: $people
      ask: ["who [(writes|wrote)] {it}"]
      after: ["(written|scripted) by {v}"]
      check: ["does {v} write {it}"]
      reply: by
    readers:
      kind: category
      headers: [audience, Demographic, age_group]
      called: [audience, readership]
      values: [Kids=youngsters=children=little ones, Teen=teenagers=teens, Mature=adults=grown ups, All Ages=everyone=the whole family]
      ask: ["who is {it} [aimed at]"]
      after: ["(for|aimed at|meant for) {v}"]
      check: ["is {it} (ok|suitable) for {v}"]
      list: ["who are they [meant for]"]
      reply: for
    vols:
      kind: number
      headers: [volumes, Vols, numVolumes]
      called: [volumes]
      range: [1, 70]
      amounts: ["{} volumes", "{} books"]
      ask: ["how many [books] of {it} are there"]
      after: ["(in|with|running to) {cmp}"]
      check: ["is {it} {cmp}"]
      low: [short/shorter/shortest]
      high: [long/longer/longest]
      reply: count
    price:
      kind: number
      headers: [cover_price, RRP, Price/Vol]
      called: [price, cover price]
      range: [3, 40]
      decimals: 2
      cells: ["{}", "${}"]
      amounts: ["${}", "{} bucks"]
      ask: ["[how much] is a copy of {it}"]
      after: ["(costing|going for) {cmp}"]
      check: ["is {it} under {v:lt}"]
      low: [cheap/cheaper/cheapest]
      high: [pricey/pricier/priciest]
    next:
      kind: date
      headers: [next_issue, On Sale, nextReleaseDate]
      called: [next issue, on sale date]
      ask: ["when's the [next one] of {it} out"]
      after: ["(due|with an issue out) {cmp}"]
      check: ["is {it} due {cmp}"]
      least: ["is [out soonest]"]
      most: ["has the [longest wait]"]
    colour:
      kind: flag
      headers: [full_colour, Color, inColor]
      called: [colour]
      before: ["[full colour]"]
      after: ["printed [in colour]"]
      without: ["in [black and white]", "in [monochrome]"]
      check: ["is {it} [in colour]"]
  says:
    - "find: my daughter won't touch black and white, anything [coloured=yes colour] for {readers}"
    - "find: words by {writer}, pictures by {artist}"
    - "find: shelf space is tight so {vols:le} at the outside"
    - "find: whats coming before {next:lt}"
    - "best: which one for {readers} is [easiest on the wallet=low price]"
    - "best: has {name} or {name} [gone on longer=high vols]"
    - "ask: love the look of {name}, who's the [artist=ask artist]"
    - "ask: how long must i [wait=ask next] for more {name}"
    - "check: could i give {name} to {readers}"
    - "count: how many has {artist} drawn"
    - "average: what's a volume [cost=ask price] as a rule"
    - "values: who has [drawn=ask artist] for {writer}"
    - "find: nephew's 11th birthday, something for {readers}"
    - "find: what's {writer} scripted"
    - "find: i don't get on with {artist:ne}'s art"
    - "find: [b&w=no colour] series under {price:lt}"
    - "find: pocket money stretches to {price:le}"
    - "find: {vols:ge} to {vols:le} would be ideal"
    - "find: anything landing after {next:gt}"
    - "find: {artist} on pencils"
    - "find: not the stuff for {readers:ne}"
    - "find: {writer} or {writer}, i like both"
    - "find: for {readers}, [in colour=yes colour], max {vols:le}, below {price:lt}"
    - "find: i search comic which draw {artist}"
    - "find: got any that are [just ink, no colours=no colour]"
    - "find: can't do without [colour=yes colour] pages"
    - "find: {readers} {writer}"
    - "find: skip {writer:ne} but keep it for {readers}"
    - "find: a proper saga, more than {vols:gt}"
    - "find: i don't mind paying up to {price:le}"
    - "find: stocking the school library, titles for {readers} or {readers}"
    - "find: is there a {writer} book [that isn't greyscale=yes colour]"
    - "find: new issues by {next:le}, i'm away after that"
    - "find: anything from {price:ge} up to {price:le}"
    - "then find: only if {artist} drew it"
    - "then find: [cost=drop price] is no object"
    - "then find: ones for {readers:also} count too"
    - "then find: and [fully coloured=yes colour]"
    - "then find: doesn't need to be {writer:drop}"
    - "then find: trim it to under {vols:lt}"
    - "then find: none by {artist:ne}"
    - "then replace: actually it's for {readers}"
    - "then replace: {artist}, not {artist:drop}"
    - "then replace: go with {writer} instead"
    - "best: what [hits the stands first=low next]"
    - "best: [least shelf space=low vols] from {writer}"
    - "best: is {name} [steeper=high price] than {name}"
    - "best: [longest running=high vols] series for {readers}"
    - "best: which [returns sooner=low next], {name} or {name}"
    - "best: [best bargain=low price] drawn by {artist}"
    - "best: whose next issue is [furthest off=high next]"
    - "best: which is [quicker to collect=low vols], {name} or {name}"
    - "then best: which [costs least=low price] there"
    - "then best: what's [out next=low next] among them"
    - "then best: the one with [most books=high vols]"
    - "ask: who [pencils=ask artist] {name}"
    - "ask: who [came up with the plot=ask writer] of {name}"
    - "ask: when does {name} [come back=ask next]"
    - "ask: how many [trades=ask vols] is {name} up to"
    - "ask: what's {name} [sell for=ask price]"
    - "ask: [who's it for=ask readers], {name}"
    - "ask: who [illustrates=ask artist] {name} and who [scripts=ask writer] it"
    - "ask: {name} [rrp=ask price]"
    - "then ask: who [does the pictures=ask artist]"
    - "then ask: and who [does the words=ask writer]"
    - "then ask: when's more of it [due=ask next]"
    - "then ask: [how much=ask price] per book"
    - "then ask: how many [volumes=ask vols] in {nth}"
    - "then ask: what [age=ask readers] is that pitched at"
    - "then ask: who [drew=ask artist] {nth}"
    - "check: are the pages of {name} [coloured in=yes colour]"
    - "check: is {name} one of {writer}'s"
    - "check: will {name} be out before {next:lt}"
    - "check: {name} fine for {readers}?"
    - "then check: is it [monochrome=no colour]"
    - "then check: did {artist} draw {nth}"
    - "count: how many series suit {readers}"
    - "count: how many are due by {next:le}"
    - "then count: and how many under {price:lt}"
    - "sum: how many [books=ask vols] has {writer} put out in all"
    - "average: mean [price=ask price] of the [colour=yes colour] ones"
    - "describe: give me the lowdown on {name}"

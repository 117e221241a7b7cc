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
      values: [Mystery=whodunnit=detective=mysteries, Fantasy=magic=swords and dragons, Romance=love story=romantic, Historical=period, Science Fiction=sci fi=sf, Young Adult=ya=teen, Literary=highbrow, Thriller=suspense=thrillers]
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
      values: [Vinyl=wax=12 inch, CD=compact disc=cds, Cassette=tape=tapes, Digital=download=mp3]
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
      values: [Daily=every day=each morning, Weekly=once a week=every week, Fortnightly=every two weeks=biweekly, Monthly=once a month, Irregular=now and then]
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
      values: [Happy=cheerful=feel good=upbeat, Sad=melancholy=gloomy=weepy, Chill=relaxing=mellow=laid back, Angry=aggressive=furious, Romantic=lovey dovey=smoochy, Epic=anthemic]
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
      values: [Kids=children=little ones, Teen=teenagers=teens, Mature=adults=grown ups, All Ages=everyone=the whole family]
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

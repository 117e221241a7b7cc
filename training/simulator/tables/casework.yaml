- names: [tickets, helpdesk_queue, support_cases]
  nouns: [ticket/tickets, case/cases, request/requests]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [ticket_id, Case No, ref]
      called: [ticket number, id]
      values: "HD-#####"
    status:
      kind: category
      headers: [status, State, tkt_status]
      called: [status, state]
      values: [Open=opened, In Progress=being worked on=underway, On Hold=paused=parked, Resolved=solved=sorted, Closed, Reopened=re-opened]
      ask: ["[where are we] on {it}", "what's the [latest] with {it}"]
      before: ["{v}"]
      after: ["that are (still|now|) {v}", "left {v}", "nobody has {v:ne} yet"]
      check: ["is {it} (still|) {v}", "has {it} been {v}"]
      list: ["what [states] do tickets go through"]
      reply: adjective
    urgency:
      kind: category
      headers: [priority, Urgency, prio]
      called: [priority, urgency]
      values: [Low=lo, Normal=medium=standard, High=hi, Urgent=emergency]
      ask: ["how [pressing] is {it}", "how much of a [rush] is {it}"]
      before: ["{v} priority", "{v}"]
      after: ["(flagged|marked) (as|) {v}", "that aren't {v:ne} priority"]
      check: ["is {it} flagged {v}"]
      list: ["what [priorities] can be set"]
      reply: label
    agent:
      kind: category
      headers: [assignee, Agent, handled_by]
      called: [agent, assignee]
      values: $people
      ask: ["who's [dealing with] {it}", "who [picked up] {it}"]
      after: ["(sitting with|assigned to) {v}", "in {v}'s queue", "that {v:ne} isn't handling"]
      check: ["is {v} dealing with {it}"]
      list: ["who [works the desk]"]
      reply: for
    channel:
      kind: category
      headers: [channel, Received Via, origin]
      called: [channel, contact method]
      values: [Email=e-mail=emailed, Phone=call=telephone=phoned in, Chat=webchat=live chat, Web Form=online form, Walk-in=in person]
      ask: ["how did {it} [reach us]", "how did they [get in touch] about {it}"]
      before: ["{v}"]
      after: ["that came in (by|over|through) {v}", "raised via {v}"]
      check: ["did {it} arrive by {v}"]
      list: ["how can customers [reach us]"]
      reply: by
    line:
      kind: number
      headers: [tier, Support Level, supportLine]
      called: [tier, support level]
      range: [1, 3]
      ask: ["which [tier] has {it}", "how far has {it} been [escalated]"]
      before: ["(tier|level) {v}"]
      after: ["(at|with) (tier|level) {v}", "escalated past tier {v:gt}"]
      check: ["is {it} with tier {v}"]
      least: ["is [least escalated]"]
      most: ["was [escalated furthest]"]
    created:
      kind: date
      headers: [dt_created, Logged On, createdAt]
      called: [creation date, date logged]
      ask: ["when was {it} [(raised|logged)]", "since when has {it} [been sitting there]"]
      after: ["(logged|raised|submitted) {cmp}", "hanging around since before {v:lt}"]
      check: ["was {it} logged {cmp}"]
      low: [old/older/oldest, stale/staler/stalest]
      high: [new/newer/newest, fresh/fresher/freshest]
    reply:
      kind: number
      headers: [first_response_min, FRT (mins), Response Time]
      called: [response time, wait]
      range: [1, 900]
      amounts: ["{} minutes", "{} mins"]
      ask: ["how long did we [take to answer] {it}", "how long did they [wait] on {it}"]
      after: ["answered (in|within) {v:le}", "where they waited {cmp}"]
      check: ["did we answer {it} within {v:le}"]
      least: ["was [answered fastest]"]
      most: ["[waited longest for a reply]", "got the [slowest answer]"]
    breach:
      kind: flag
      headers: [sla_breached, SLA Miss, isBreached]
      called: [sla breach]
      before: ["[breached]"]
      after: ["that [blew the sla]", "where we [missed the target]"]
      without: ["[within sla]", "that haven't [breached]"]
      check: ["did we [miss the sla] on {it}", "has {it} [breached]"]
    subject:
      kind: text
      headers: [subject, Summary, short_desc]
      called: [subject, summary]
      values: [password reset, printer jam, refund, vpn, locked account, double charge, missing parcel, slow laptop, wifi, broken screen]
      ask: ["what is {it} [about]", "what's the [complaint] in {it}"]
      before: ["{v}"]
      after: ["(about|regarding|to do with) {v}", "complaining of {v}"]
  says:
    - "find: {agent} called in sick, what of his is {status} or {status}"
    - "find: {urgency} {status} tier {line}"
    - "find: anyone else moaning about {subject} since {created:ge}"
    - "find: Kindly display {channel} cases in which we [missed the SLA=yes breach]."
    - "find: ticket where customer is waiting more of {reply:gt} and not {status:ne}"
    - "best: what's been [rotting in the queue longest=low created]"
    - "best: [who had=ask agent] the one with the [slowest response=high reply]"
    - "ask: [what's up=ask status] with {name}"
    - "ask: {name}, what's it [about=ask subject] and [who's got it=ask agent]"
    - "check: pls tell me {name} is {status}"
    - "count: how buried is {agent}, number of {status} ones"
    - "average: how long do people [wait=ask reply] on {channel} typically"
    - "values: which [agents=ask agent] have {urgency} stuff"
    - "count: {subject} tickets, how many"
    - "find: what's on {agent}'s desk"
    - "find: standup in 5, pull the {urgency} ones"
    - "find: everything bar {status:ne}"
    - "find: tickets where we [ran past the deadline=yes breach]"
    - "find: {channel} complaints about {subject}"
    - "find: ignore {agent:ne}'s, i only want {status}"
    - "find: anything raised between {created:ge} and {created:le}"
    - "find: {status} or {status} at tier {line}"
    - "find: customers kept hanging over {reply:gt}"
    - "find: cases we [answered in time=no breach]"
    - "find: i don't care for the {urgency:ne} noise"
    - "find: {urgency}, {status}, via {channel}, with {agent}"
    - "find: got any about {subject}"
    - "find: please to show ticket from {channel} which is {status}"
    - "find: my manager's on my back, what's still {status} from before {created:lt}"
    - "find: tier {line:ge} and above"
    - "find: {channel:ne} doesn't count, what came in since {created:ge}"
    - "find: {agent} {status}"
    - "find: replied to in no more than {reply:le}"
    - "find: is there an {urgency} one that's [out of sla=yes breach]"
    - "find: i'm covering for 2 people today so just {urgency} at level {line}"
    - "find: not {status:ne} and not {status:ne}"
    - "then find: whittle that down to {channel}"
    - "then find: regardless of [who has it=drop agent]"
    - "then find: include {status:also} ones too"
    - "then find: hide the {urgency:ne}"
    - "then find: only where we [broke the sla=yes breach]"
    - "then find: it needn't be {urgency:drop}"
    - "then find: logged after {created:gt} only"
    - "then replace: oops, {status}"
    - "then replace: {agent}'s rather than {agent:drop}'s"
    - "then replace: {channel} instead"
    - "best: which did we [jump on quickest=low reply]"
    - "best: what [just came in=high created]"
    - "best: which has [gone highest up the chain=high line]"
    - "best: was {name} [raised earlier=low created] than {name}"
    - "best: our [most sluggish reply=high reply] on {channel}"
    - "best: {agent}'s [dustiest=low created] ticket"
    - "best: who [heard back sooner=low reply], {name} or {name}"
    - "best: [most recent=high created] {urgency} case"
    - "then best: which has [hung around longest=low created]"
    - "then best: [worst wait=high reply] among those"
    - "then best: the [last one logged=high created]"
    - "ask: who [owns=ask agent] {name}"
    - "ask: customer's chasing {name}, [where does it stand=ask status]"
    - "ask: when did {name} [come in=ask created]"
    - "ask: how soon did we [get back to them=ask reply] on {name}"
    - "ask: what's [wrong=ask subject] in {name}"
    - "ask: {name} [prio=ask urgency]"
    - "ask: what [level=ask line] is {name} sitting at"
    - "ask: [how did they contact us=ask channel] for {name}"
    - "then ask: [who's on it=ask agent]"
    - "then ask: when was {nth} [filed=ask created]"
    - "then ask: what's the [issue=ask subject] there"
    - "then ask: how [important=ask urgency] is it"
    - "then ask: [any progress=ask status] on {nth}"
    - "then ask: how fast did we [respond=ask reply]"
    - "then ask: it came [through what=ask channel]"
    - "check: did {name} [overrun its sla=yes breach]"
    - "check: has {agent} got {name}"
    - "check: {name} {status} yet?"
    - "check: was {name} a {channel} one"
    - "then check: was it [handled on time=no breach]"
    - "then check: is {nth} marked {urgency}"
    - "count: how many landed since {created:ge}"
    - "count: {urgency} backlog count"
    - "then count: how many of those [went over sla=yes breach]"
    - "average: how quickly does {agent} [reply=ask reply] on average"
    - "average: mean [wait=ask reply] for {urgency} cases"
    - "describe: pull up everything on {name}"

- names: [bugs, defect_log, known_defects]
  nouns: [bug/bugs, defect/defects, problem/problems, glitch/glitches]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [title, Summary, bug_title]
      called: [title]
      values: [Login Loop, Crash on Save, Error 502 at Checkout, Blank Profile Photo, Dark Mode Flicker, Search Ignores Accents, Double Tap Freeze, Wrong Total in Cart, Memory Leak, Slow First Load, Résumé Upload Fails, Android Back Button, Off by 1 Day, Missing Close Icon, Ghost Notifications]
    severity:
      kind: category
      headers: [severity, Impact, sev]
      called: [severity, impact]
      values: [Blocker=showstopper=blocking, Critical=crit, Major, Minor, Trivial=cosmetic]
      ask: ["how [(bad|serious)] is {it}", "how much does {it} [hurt]"]
      before: ["{v}"]
      after: ["(rated|triaged as) {v}", "ignoring the {v:ne} ones"]
      check: ["is {it} considered {v}"]
      list: ["how do we grade [seriousness]"]
      reply: adjective
    area:
      kind: category
      headers: [component, Module, area_path]
      called: [component, module, area]
      values: [Authentication=auth=sign in, Payments=payment, Database=databases=db, User Interface=UI=front end, API=apis, Reporting=reports, Sync=syncing=synchronisation]
      ask: ["which [part of the app] does {it} affect", "[where in the code] is {it}"]
      before: ["{v}"]
      after: ["(in|affecting|touching) {v}", "outside the {v:ne} code"]
      check: ["does {it} affect {v}"]
      list: ["which [parts of the product] have problems"]
      reply: in
    platform:
      kind: category
      headers: [platform, OS, env]
      called: [platform, operating system]
      values: [iOS=iphone, Android, Windows=win, macOS=mac=osx, Linux, Web=browser]
      ask: ["what [system] does {it} happen on", "on which [devices] do we see {it}"]
      before: ["{v}"]
      after: ["(seen|happening) on {v}", "that hit {v} users"]
      check: ["does {it} show up on {v}"]
      list: ["what [systems] are affected"]
      reply: "on"
    dev:
      kind: category
      headers: [assignee, Developer, fixOwner]
      called: [assignee, developer]
      values: $people
      ask: ["who's [fixing] {it}", "who is [looking into] {it}"]
      after: ["that {v} is fixing", "on {v}'s plate", "given to {v}"]
      check: ["is {v} looking into {it}"]
      list: ["who is [fixing] things"]
      reply: for
    users:
      kind: number
      headers: [users_affected, Affected, n_users]
      called: [users affected, reach]
      range: [1, 20000]
      amounts: ["{} users", "{} people"]
      ask: ["how many [people] has {it} hit", "how [widespread] is {it}"]
      after: ["(hitting|that bother) {cmp}", "seen by {cmp}"]
      check: ["has {it} hit {cmp}"]
      low: [rare/rarer/rarest]
      high: [widespread/more widespread/most widespread, common/more common/most common]
    sprint:
      kind: number
      headers: [sprint, Iteration, target_sprint]
      called: [sprint, iteration]
      range: [1, 24]
      ask: ["when is {it} [scheduled]", "which [sprint] did {it} land in"]
      before: ["sprint {v}"]
      after: ["(planned for|in) sprint {v}", "pushed beyond sprint {v:gt}"]
      check: ["is {it} in sprint {v}"]
      least: ["is [scheduled first]"]
      most: ["is [planned last]"]
    found:
      kind: date
      headers: [reported, Date Found, dt_opened]
      called: [report date, date found]
      ask: ["when was {it} [(spotted|noticed)]", "how long have we [known about] {it}"]
      after: ["(spotted|filed|discovered) {cmp}", "that cropped up {cmp}"]
      check: ["was {it} filed {cmp}"]
      low: [old/older/oldest, ancient/more ancient/most ancient]
      high: [recent/more recent/latest]
    fixed:
      kind: flag
      headers: [fixed, isResolved, Patched]
      called: [fix]
      before: ["[fixed]", "[patched]"]
      after: ["we've [squashed]", "that have a [fix]"]
      without: ["that are [still broken]", "nobody has [fixed]", "left [unresolved]"]
      check: ["has {it} been [(fixed|dealt with)]", "is there a [patch] for {it}"]
  says:
    - "find: we ship thursday. any {severity} or {severity} [still broken=no fixed] on {platform}?"
    - "find: {area} sprint {sprint} {dev}"
    - "find: whats borked in {area}"
    - "find: I would like to review defects filed after {found:gt} that affect at least {users:ge}."
    - "find: bug of {platform} but please without the {severity:ne}"
    - "best: which one is [annoying the most people=high users]"
    - "best: [longest standing=low found] [unfixed=no fixed] thing in {area}"
    - "best: what was [reported first=low found], {name} or {name}"
    - "ask: who do i [pester=ask dev] about {name}"
    - "ask: {name} [sev=ask severity] / [os=ask platform]"
    - "check: did anyone ever [sort out=yes fixed] {name}"
    - "count: how many has {dev} [squashed=yes fixed]"
    - "sum: add together the [people affected=ask users] by {platform} bugs"
    - "values: what [modules=ask area] are we touching in sprint {sprint}"
    - "find: what's [outstanding=no fixed] in {area}"
    - "find: demo's at 3, any {severity} on {platform}"
    - "find: leave out {severity:ne}, nobody cares"
    - "find: {dev}'s bugs"
    - "find: things we've [already put right=yes fixed]"
    - "find: {platform} or {platform} issues in {area}"
    - "find: anything slated for sprints {sprint:ge} through {sprint:le}"
    - "find: we dropped support so {platform:ne} is out"
    - "find: bugs biting more than {users:gt}"
    - "find: [not yet repaired=no fixed], {severity}, {area}, on {platform}"
    - "find: what turned up after {found:gt}"
    - "find: i don't mind {severity} ones, i'm new here"
    - "find: has {dev} got anything in {area}"
    - "find: show please errors which touch minimum {users:ge}"
    - "find: {area} {platform}"
    - "find: writing release notes, what got [resolved=yes fixed] in sprint {sprint}"
    - "find: anything but {area:ne}, i've stared at it all week"
    - "find: edge cases with no more than {users:le}"
    - "find: is there a {severity} that [lacks a patch=no fixed]"
    - "find: not {dev:ne}'s, but on {platform}"
    - "find: reported from {found:ge} to {found:le}"
    - "find: what's going wrong for {platform} folks"
    - "then find: just the [open=no fixed] ones"
    - "then find: any [platform=drop platform] will do"
    - "then find: throw in {severity:also}"
    - "then find: exclude {area:ne}"
    - "then find: and in sprint {sprint}"
    - "then find: doesn't have to be {dev:drop}"
    - "then find: which of them reach {users:ge}"
    - "then replace: same for {platform} instead"
    - "then replace: i said {area}, not {area:drop}"
    - "then replace: make it sprint {sprint}"
    - "best: what's got the [biggest blast radius=high users]"
    - "best: [freshest=high found] {severity}"
    - "best: does {name} [bite fewer people=low users] than {name}"
    - "best: what's [pushed back furthest=high sprint]"
    - "best: which have we [lived with longer=low found], {name} or {name}"
    - "best: [most niche=low users] {platform} glitch"
    - "best: what's [up first=low sprint] for {dev}"
    - "best: the [last thing reported=high found] in {area}"
    - "then best: which [hits the most=high users]"
    - "then best: [oldest=low found] of the bunch"
    - "then best: which gets [tackled soonest=low sprint]"
    - "ask: who's [on the hook=ask dev] for {name}"
    - "ask: how [nasty=ask severity] is {name}"
    - "ask: when did {name} [first surface=ask found]"
    - "ask: when will we [get to=ask sprint] {name}"
    - "ask: how many [customers=ask users] run into {name}"
    - "ask: which [bit of the codebase=ask area] is {name}"
    - "ask: {name} reproduces on [what=ask platform]"
    - "ask: [owner=ask dev] and [iteration=ask sprint] for {name}"
    - "then ask: who [took=ask dev] it"
    - "then ask: how [severe=ask severity] is {nth}"
    - "then ask: when did qa [catch=ask found] it"
    - "then ask: which [sprint=ask sprint]'s that"
    - "then ask: how many are [affected=ask users]"
    - "then ask: what [os=ask platform] was {nth} on"
    - "then ask: and the [component=ask area]"
    - "check: is {name} [still happening=no fixed]"
    - "check: {name} is {platform}, correct"
    - "check: did we give {name} to {dev}"
    - "check: did {name} get triaged {severity}"
    - "then check: has that been [taken care of=yes fixed]"
    - "then check: is {nth} in {area}"
    - "count: how many {severity} are [left to fix=no fixed]"
    - "count: bug count for {platform}"
    - "then count: how many of these belong to {dev}"
    - "average: average [reach=ask users] of a {severity}"
    - "sum: total [users hit=ask users] in {area}"
    - "values: [who=ask dev] has work in sprint {sprint}"

- names: [tasks, project_plan, todo_board]
  nouns: [task/tasks, job/jobs, to-do/to-dos, action/actions]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [task, Task Name, activity_desc]
      called: [name, task name]
      values: [Draft Budget, Order New Desks, Kickoff, Review Floor Plan, Update Website Copy, Book Movers, Phase 2 Sign Off, Test Fire Alarms, Write Press Release, Find a Caterer, Design Logo, Café Fit Out, Train Front Desk Staff, Clear Old Files, Q4 Report]
    owner:
      kind: category
      headers: [owner, Assigned, resource_name]
      called: [owner, person responsible]
      values: $people
      ask: ["who's [doing] {it}", "[whose job] is {it}"]
      after: ["that {v} has to do", "(down to|delegated to) {v}", "not given to {v:ne}"]
      check: ["is {it} down to {v}", "is {v} doing {it}"]
      list: ["who is [on the project]"]
      reply: for
    state:
      kind: category
      headers: [status, Column, task_state]
      called: [status, state]
      values: [Not Started=untouched=yet to begin, Doing=in progress=WIP=ongoing, Blocked=stuck=held up, In Review=being checked, Done=finished=complete=completed]
      ask: ["[how are things] with {it}", "what [state] is {it} in"]
      before: ["{v}"]
      after: ["that are {v}", "we haven't got {v:ne}", "listed as {v}"]
      check: ["is {it} {v} (now|yet|)"]
      list: ["what [columns] does the board have"]
      reply: label
    phase:
      kind: number
      headers: [phase, Stage No, wave]
      called: [phase, stage]
      range: [1, 5]
      ask: ["which [stage] does {it} belong to", "what [phase] is {it} part of"]
      before: ["phase {v}"]
      after: ["(in|for) (phase|stage) {v}", "from phase {v:ge} onward"]
      check: ["is {it} part of phase {v}"]
      least: ["is in the [earliest phase]"]
      most: ["is in the [final phase]"]
    effort:
      kind: number
      headers: [est_hours, Effort (h), estimate]
      called: [estimate, effort]
      range: [1, 120]
      amounts: ["{} hours", "{} hrs"]
      ask: ["how long will {it} [take]", "how much [work] is {it}"]
      after: ["(taking|that need) {cmp}", "i could knock out in {v:le}"]
      check: ["will {it} take {cmp}"]
      low: [quick/quicker/quickest, small/smaller/smallest]
      high: [time consuming/more time consuming/most time consuming, big/bigger/biggest]
    pct:
      kind: number
      headers: ["% Complete", pct_done, progress]
      called: [progress, completion]
      range: [0, 100]
      cells: ["{}", "{}%"]
      amounts: ["{}%", "{} percent"]
      ask: ["how [far along] is {it}", "how much of {it} have we [got through]"]
      after: ["{cmp} of the way there", "that have reached {v:ge}"]
      check: ["is {it} {cmp} of the way there"]
      least: ["has [made the least headway]"]
      most: ["is [furthest along]", "is [closest to finished]"]
    due:
      kind: date
      headers: [due, Deadline, finishBy]
      called: [deadline, due date]
      ask: ["when is {it} [needed by]", "when must {it} [be ready]"]
      after: ["(due|needed) {cmp}", "that can wait until after {v:gt}"]
      check: ["is {it} due {cmp}"]
      low: [urgent/more urgent/most urgent]
      least: ["is [due next]"]
      most: ["[can wait longest]"]
    billable:
      kind: flag
      headers: [billable, Chargeable, is_billable]
      called: [billing]
      before: ["[billable]", "[chargeable]"]
      after: ["we can [charge for]", "the [client pays for]"]
      without: ["we can't [bill]", "that are [non-billable]"]
      check: ["can we [invoice] for {it}", "is {it} [chargeable]"]
  says:
    - "find: train's delayed, give me something under {effort:lt} that's {state}"
    - "find: {owner} phase {phase}"
    - "find: what's gotta be ready by {due:le} and isn't {state:ne}"
    - "find: Please enumerate [chargeable=yes billable] actions belonging to {owner} or {owner}."
    - "find: which task have progress less from {pct:lt}"
    - "best: what's [due soonest=low due] for {owner}"
    - "best: which is [more of a slog=high effort], {name} or {name}"
    - "best: [whose=ask owner] task is [least far along=low pct]"
    - "ask: [who's meant to be doing=ask owner] {name}"
    - "ask: client's asking about {name}, [how far=ask pct] have we got and [when's it due=ask due]"
    - "check: can i put {name} [on the bill=yes billable]"
    - "count: how many things are {state} in phase {phase}"
    - "sum: how much [work=ask effort] is piled on {owner} altogether"
    - "values: [who=ask owner] has {state} tasks"
    - "find: what's {owner} meant to be getting on with"
    - "find: anything {state} in phase {phase}"
    - "find: i leave at 4, got something that takes {effort:le} or less"
    - "find: hide what's {state:ne}"
    - "find: work we [do on our own dime=no billable]"
    - "find: due between {due:ge} and {due:le}"
    - "find: jobs past {pct:gt} but not {state:ne}"
    - "find: {owner:ne} is on leave so not theirs"
    - "find: {state} or {state} for {owner}"
    - "find: things that [earn us money=yes billable]"
    - "find: {owner}, phase {phase}, {state}, due before {due:lt}"
    - "find: barely begun, under {pct:lt}"
    - "find: don't mind a big one, {effort:ge} plus"
    - "find: give to me works of {owner} with deadline before {due:lt}"
    - "find: {state} items"
    - "find: board meets soon and they'll ask what's {state}"
    - "find: is there anything needed by {due:le}"
    - "find: somewhere around {effort:ge} to {effort:le} of work"
    - "find: skip anything [chargeable=no billable]"
    - "find: from stage {phase:ge} on, apart from {state:ne}"
    - "find: has {owner} got any [fee earning=yes billable] ones"
    - "find: no later than {due:le}, no more than {effort:le}"
    - "then find: just {owner}'s"
    - "then find: ignore the [deadline=drop due]"
    - "then find: plus anything {state:also}"
    - "then find: only what we can [invoice=yes billable]"
    - "then find: not the {state:ne} ones"
    - "then find: needn't be {owner:drop}"
    - "then find: and under {effort:lt}"
    - "then replace: sorry, phase {phase}"
    - "then replace: {state} instead of {state:drop}"
    - "then replace: do {owner} instead"
    - "best: what's the [easiest win=low effort] for {owner}"
    - "best: which is [nearly there=high pct] more than any other"
    - "best: is {name} [needed sooner=low due] than {name}"
    - "best: what's [lagging most=low pct] in phase {phase}"
    - "best: the [heaviest lift=high effort] that's {state}"
    - "best: which has [most breathing room=high due]"
    - "best: which [eats fewer hours=low effort], {name} or {name}"
    - "best: [tightest deadline=low due] on the board"
    - "then best: which is [most pressing=low due]"
    - "then best: [quickest=low effort] of them"
    - "then best: which has [got furthest=high pct]"
    - "ask: who's [responsible=ask owner] for {name}"
    - "ask: when do we have to [deliver=ask due] {name}"
    - "ask: how much [time should i block=ask effort] for {name}"
    - "ask: {name} [percent=ask pct]"
    - "ask: [where's=ask state] {name} at"
    - "ask: which [wave=ask phase] has {name}"
    - "ask: how close to [finished=ask pct] is {name}"
    - "ask: for my report, [owner=ask owner] and [deadline=ask due] of {name}"
    - "then ask: [who has=ask owner] that"
    - "then ask: [by when=ask due]"
    - "then ask: how many [hours=ask effort] is {nth}"
    - "then ask: how much is [done=ask pct]"
    - "then ask: what [column=ask state] is it in"
    - "then ask: which [stage=ask phase] is {nth}"
    - "then ask: who do i [chase=ask owner] for it"
    - "check: does the [client get charged=yes billable] for {name}"
    - "check: is {name} {state} at last"
    - "check: {owner} has {name}, no"
    - "check: is {name} beyond {pct:gt}"
    - "then check: do we [get paid=yes billable] for it"
    - "then check: is {nth} due before {due:lt}"
    - "count: how many jobs has {owner} left {state}"
    - "count: how many fall due by {due:le}"
    - "then count: how many of them are [chargeable=yes billable]"
    - "sum: [hours=ask effort] in phase {phase} all in"
    - "average: average [progress=ask pct] for {owner}"
    - "describe: brief me on {name}"

- names: [servers, host_inventory, cmdb_export]
  nouns: [server/servers, machine/machines, box/boxes, host/hosts]
  reply_noun: item
  columns:
    name:
      kind: name
      headers: [hostname, Host, ci_name]
      called: [hostname, name]
      values: "srv-@@##"
    env:
      kind: category
      headers: [environment, Env, lifecycle]
      called: [environment]
      values: [Production=prd=prod=live, Staging=stage=preprod, Development=dev, Test=QA=testing, Disaster Recovery=DR]
      ask: ["which [environment] does {it} serve", "what [env] is {it} part of"]
      before: ["{v}"]
      after: ["(in|used for) {v}", "outside {v:ne}"]
      check: ["is {it} a {v} (box|machine)"]
      list: ["what [envs] do we keep"]
      reply: in
    os:
      kind: category
      headers: [os, Operating System, osFamily]
      called: [operating system, os]
      values: [Ubuntu, Red Hat=RHEL=redhat, Windows Server=windows, Debian, FreeBSD=free bsd, SUSE=SLES]
      ask: ["what does {it} [run]", "what's [installed] on {it}"]
      before: ["{v}"]
      after: ["(running|still on|that boot) {v}", "not running {v:ne}"]
      check: ["does {it} run {v}"]
      list: ["what [systems] do we run"]
      reply: adjective
    site:
      kind: category
      headers: [datacenter, DC, Site]
      called: [data centre, site]
      values: $cities
      ask: ["where is {it} [hosted]", "where does {it} [physically sit]"]
      after: ["(hosted|housed) in {v}", "at the {v} (dc|site)"]
      check: ["is {it} hosted in {v}"]
      list: ["where do we [host] things"]
      reply: in
    rack:
      kind: number
      headers: [rack, Rack No., cab]
      called: [rack, cabinet]
      range: [1, 16]
      ask: ["which [cabinet] is {it} in", "where is {it} [mounted]"]
      after: ["in (rack|cabinet) {v}", "in racks {v:ge} to {v:le}"]
      check: ["is {it} in rack {v}"]
      least: ["is in the [first rack]"]
      most: ["is in the [last rack]"]
    ram:
      kind: number
      headers: [ram_gb, Memory (GB), memGiB]
      called: [memory, ram]
      range: [4, 1024]
      cells: ["{}", "{} GB"]
      amounts: ["{} gb", "{} gigs", "{}GB"]
      ask: ["how much [memory] has {it} got", "how many [gigs] are in {it}"]
      after: ["with {cmp} of (ram|memory)", "packing {v:ge} or better"]
      check: ["has {it} got {cmp} of ram"]
      least: ["has the [least memory]"]
      most: ["has the [most ram]"]
    load:
      kind: number
      headers: [cpu_util, CPU %, avgLoad]
      called: [cpu usage, load, utilisation]
      range: [1, 99]
      amounts: ["{}%", "{} percent"]
      ask: ["how [busy] is {it}", "how [hard] is {it} working"]
      after: ["running at {cmp}", "idling below {v:lt}", "loaded past {v:gt}"]
      check: ["is {it} running at {cmp}"]
      low: [quiet/quieter/quietest, idle/more idle/most idle]
      high: [busy/busier/busiest, loaded/more loaded/most loaded]
    patched:
      kind: date
      headers: [last_patched, Patch Date, dt_updated]
      called: [patch date, last update]
      ask: ["when was {it} last [updated]", "when did we last [patch] {it}"]
      after: ["last (patched|updated) {cmp}", "whose last update was {cmp}"]
      check: ["was {it} patched {cmp}"]
      low: [outdated/more outdated/most outdated]
      high: [up to date/more up to date/most up to date]
    up:
      kind: flag
      headers: [isActive, Online, powered_on]
      called: [online status]
      before: ["[online]", "[active]"]
      after: ["that are [up]", "currently [switched on]"]
      without: ["that are [(down|offline)]", "that aren't [responding]"]
      check: ["is {it} [(up|alive)]", "is {it} [switched on]"]
    backup:
      kind: flag
      headers: [backup_enabled, Backed Up, bkp]
      called: [backups]
      after: ["that get [backed up]", "with nightly [backups]"]
      without: ["with no [backup]", "that nobody [backs up]"]
      check: ["do we [back up] {it}", "is there a [backup] of {it}"]
    asset:
      kind: detail
      headers: [serial, Asset Tag, svc_tag]
      called: [serial number, asset tag]
      values: "@#@####"
      ask: ["what's on the [sticker] of {it}", "what [serial] do i quote for {it}"]
  says:
    - "find: pager just went off, what's [down=no up] in {site}"
    - "find: {env} {os} [no backup=no backup]"
    - "find: need somewhere to park a big job, {ram:ge} or more and cpu under {load:lt}"
    - "find: For the audit, please list {os} or {os} hosts last patched prior to {patched:lt}."
    - "find: what machine is inside rack {rack} and no is {env:ne}"
    - "best: which box is [getting hammered hardest=high load]"
    - "best: [serial=ask asset] of the [most out of date=low patched] {os} one"
    - "best: {name} or {name} for [more memory=high ram]"
    - "ask: i'm stood in the server room, which [cabinet=ask rack] is {name}"
    - "ask: {name} [os=ask os] [ram=ask ram]"
    - "check: before i reboot it, {name} is {env} yes?"
    - "count: how many are we still running on {os}"
    - "sum: [memory=ask ram] across all of {site} added up"
    - "average: how [busy=ask load] is {env} on average"
    - "values: which [sites=ask site] have {env} kit"
    - "find: which boxes are [dead=no up]"
    - "find: {os} hosts in {env}"
    - "find: it's 3am and i need whatever's above {load:gt}"
    - "find: anything not in {env:ne}"
    - "find: machines we [couldn't restore=no backup]"
    - "find: {site} rack {rack}"
    - "find: between {ram:ge} and {ram:le} of memory"
    - "find: leave {os:ne} out of it, just {site}"
    - "find: what's [reachable=yes up] and below {load:lt}"
    - "find: {env} or {env} on {os}"
    - "find: last touched before {patched:lt}"
    - "find: {env}, {os}, {site}, with [snapshots taken=yes backup]"
    - "find: i don't mind {os} so long as it has {ram:ge}"
    - "find: need server what is [working=yes up] in {site}"
    - "find: {site:ne} is off limits this week"
    - "find: have we got anything on {os} still"
    - "find: auditors are in on the 12th, show {env} [lacking backups=no backup]"
    - "find: no more than {load:le} cpu"
    - "find: cabinets {rack:ge} thru {rack:le}"
    - "find: [powered off=no up] kit at {site}"
    - "find: can't go without [backups=yes backup], and not {env:ne}"
    - "find: is there a spare with {ram:ge} or so upward"
    - "then find: only the [running=yes up] ones"
    - "then find: any [dc=drop site] is ok"
    - "then find: {os:also} as well"
    - "then find: strip out {env:ne}"
    - "then find: forget about [memory=drop ram]"
    - "then find: patched since {patched:ge}"
    - "then find: which of these have no [backups=no backup]"
    - "then replace: wrong site, {site}"
    - "then replace: {env} not {env:drop}"
    - "then replace: try {os} instead"
    - "best: which is [twiddling its thumbs most=low load]"
    - "best: [beefiest=high ram] box in {site}"
    - "best: what's [gone longest unpatched=low patched]"
    - "best: is {name} [under more strain=high load] than {name}"
    - "best: [most freshly updated=high patched] {os} host"
    - "best: the [most starved of memory=low ram] in {env}"
    - "best: which got [patched later=high patched], {name} or {name}"
    - "best: what's [closest to maxing out=high load]"
    - "then best: the [least loaded=low load] one"
    - "then best: which has [most gigs=high ram]"
    - "then best: and the [stalest=low patched]"
    - "ask: what [distro=ask os] is on {name}"
    - "ask: which [datacentre=ask site] does {name} live in"
    - "ask: how [stressed=ask load] is {name}"
    - "ask: when did {name} last [get updates=ask patched]"
    - "ask: vendor wants the [service tag=ask asset] of {name}"
    - "ask: {name} [mem=ask ram]"
    - "ask: where's {name} [racked=ask rack]"
    - "ask: what [env=ask env] and [site=ask site] is {name}"
    - "then ask: what's it [running=ask os]"
    - "then ask: [cpu=ask load] on {nth}"
    - "then ask: when was that [patched=ask patched]"
    - "then ask: read me its [serial=ask asset]"
    - "then ask: which [cab=ask rack]"
    - "then ask: how much [ram=ask ram] in {nth}"
    - "then ask: where's it [located=ask site]"
    - "check: is {name} [answering pings=yes up]"
    - "check: could we [restore=yes backup] {name} if it died"
    - "check: {name} on {os}?"
    - "check: is {name} over {load:gt}"
    - "then check: has it [gone dark=no up]"
    - "then check: is {nth} {env}"
    - "count: host count in {site}"
    - "count: how many {env} boxes go [without backup=no backup]"
    - "then count: how many of those run {os}"
    - "sum: total [gigs=ask ram] in rack {rack}"
    - "average: mean [cpu=ask load] at {site}"
    - "values: which [operating systems=ask os] are in {env}"

- names: [patients, inpatients, ward_census]
  nouns: [patient/patients, person/people, inpatient/inpatients]
  reply_noun: person
  columns:
    name:
      kind: name
      headers: [Patient, pt_name, patientName]
      called: [name]
      values: $people
    ward:
      kind: category
      headers: [ward, Unit, specialty]
      called: [ward, unit, department]
      values: [Cardiology=cardiac=heart unit, Orthopaedics=ortho=orthopedics, Intensive Care=ICU=ITU, Oncology=cancer ward, Neurology=neurological=neuro, Respiratory=chest ward, Renal=kidney unit]
      ask: ["where is {it} [being treated]", "which [part of the hospital] is {it} in"]
      before: ["{v}"]
      after: ["(on|in|up in) {v}", "being treated in {v}", "anywhere other than {v:ne}"]
      check: ["has {it} been moved to {v}", "is {it} on {v}"]
      list: ["which [units] have people in"]
      reply: in
    doctor:
      kind: category
      headers: [consultant, Attending, resp_clinician]
      called: [doctor, consultant, physician]
      values: $people
      ask: ["who's [looking after] {it}", "who is {it} [under]"]
      after: ["under (the care of|) {v}", "(seen|treated) by {v}"]
      check: ["is {v} treating {it}"]
      list: ["which [doctors] have patients in"]
      reply: label
    cond:
      kind: category
      headers: [condition, Current State, pt_status]
      called: [condition, state]
      values: [Stable=steady, Critical=critically ill, Improving=getting better=on the mend, Deteriorating=getting worse=worsening, Ready for Discharge=fit to go home]
      ask: ["how is {it} [(doing|getting on)]", "how's {it} [holding up]"]
      before: ["{v}"]
      after: ["who are {v}", "described as {v}", "who aren't {v:ne}"]
      check: ["is {it} {v}"]
      list: ["what [conditions] are people in"]
      reply: adjective
    floor:
      kind: number
      headers: [floor, Level, flr]
      called: [floor, level]
      range: [1, 9]
      ask: ["which [button do i press] in the lift for {it}", "what [storey] is {it} on"]
      after: ["on (floor|level) {v}", "above floor {v:gt}"]
      check: ["is {it} on floor {v}"]
      least: ["is [lowest in the building]"]
      most: ["is [highest up]"]
    age:
      kind: number
      headers: [age, Age (y), pt_age]
      called: [age]
      range: [16, 99]
      amounts: ["{} years old", "{} y/o"]
      ask: ["how [old] is {it}", "what [age] is {it}"]
      after: ["aged {cmp}", "not yet {v:lt}", "older than {v:gt}"]
      check: ["is {it} aged {cmp}"]
      low: [young/younger/youngest]
      high: [elderly/older/oldest, old/older/eldest]
    admitted:
      kind: date
      headers: [admitted, Adm Date, dt_admit]
      called: [admission date]
      ask: ["when was {it} [brought in]", "since when has {it} [been in]"]
      after: ["(admitted|brought in|who arrived) {cmp}", "in since before {v:lt}"]
      check: ["did {it} come in {cmp}"]
      high: [new/newer/newest]
      least: ["has [been in longest]"]
      most: ["[came in last]"]
    temp:
      kind: number
      headers: [temp_c, Temp (°C), lastTemp]
      called: [temperature, temp]
      range: [35, 41]
      decimals: 1
      amounts: ["{} degrees", "{}C"]
      ask: ["how [hot] is {it} running", "what did the [thermometer] say for {it}"]
      after: ["running a temperature {cmp}", "with a fever above {v:gt}"]
      check: ["is {its} temp {cmp}"]
      low: [cold/colder/coldest]
      high: [feverish/more feverish/most feverish, hot/hotter/hottest]
    isolate:
      kind: flag
      headers: [isolation, Barrier Nursed, isIsolated]
      called: [isolation]
      before: ["[isolated]", "[quarantined]"]
      after: ["in [isolation]", "being [kept apart]"]
      without: ["not in [quarantine]", "who needn't be [isolated]"]
      check: ["is {it} in [quarantine]", "does {it} have to be [kept apart]"]
    notes:
      kind: text
      headers: [alerts, Nursing Notes, handover]
      called: [notes, alerts]
      values: [penicillin allergy, falls risk, diabetic, nil by mouth, hard of hearing, needs interpreter, oxygen, wheelchair, pacemaker]
      ask: ["anything i should [watch out for] with {it}", "what's on {its} [chart]"]
      after: ["(noted as|flagged for|with) {v}", "whose chart says {v}"]
  says:
    - "find: just came on shift, who's {cond} on {ward}"
    - "find: floor {floor} [isolation=yes isolate]"
    - "find: who has {notes} on their chart and is over {age:gt}"
    - "find: May I see the patients of {doctor} admitted since {admitted:ge}, other than those in {ward:ne}?"
    - "find: who is with fever more than {temp:gt} in {ward} or {ward}"
    - "best: who's [been stuck here longest=low admitted]"
    - "best: [doctor=ask doctor] for the [oldest=high age] {cond} patient"
    - "ask: i've brought grapes for {name}, which [ward=ask ward] and what [floor=ask floor]"
    - "ask: the daughter's ringing, [how is=ask cond] {name}"
    - "check: is {name} still [being kept away from the others=yes isolate]"
    - "check: {name} under {doctor}?"
    - "count: how many has {doctor} got on level {floor}"
    - "average: how [old=ask age] are they on {ward}, on average"
    - "values: which [consultants=ask doctor] cover {ward}"
    - "find: who's in {ward} tonight"
    - "find: round starts at 8, list {doctor}'s"
    - "find: everyone except the {cond:ne} ones"
    - "find: anyone we have to [gown up for=yes isolate]"
    - "find: patients aged {age:ge} to {age:le}"
    - "find: who's spiking above {temp:gt}"
    - "find: {cond} or {cond} on floor {floor}"
    - "find: kitchen's asking who is {notes}"
    - "find: not {ward:ne}, but over {age:gt}"
    - "find: who came in since {admitted:ge}"
    - "find: {ward}, {cond}, under {doctor}, older than {age:gt}"
    - "find: people who can [share a bay=no isolate]"
    - "find: beds are tight, anybody {cond}"
    - "find: please which patients has doctor {doctor}"
    - "find: {ward} {cond}"
    - "find: leave off {doctor:ne}'s lot"
    - "find: no warmer than {temp:le} and {cond}"
    - "find: is there anyone with {notes} on level {floor}"
    - "find: the lift's broken so floor {floor:le} or below"
    - "find: who's [barrier nursed=yes isolate] in {ward}"
    - "find: here since before {admitted:lt} and not {cond:ne}"
    - "find: i've 2 students with me, who's under {age:lt}"
    - "then find: only on {ward}"
    - "then find: any [age=drop age] really"
    - "then find: {cond:also} ones as well"
    - "then find: take off the [quarantined=no isolate]"
    - "then find: with a temp over {temp:gt}"
    - "then find: needn't be under {doctor:drop}"
    - "then find: other than {ward:ne}"
    - "then replace: i meant {ward}"
    - "then replace: {doctor}, not {doctor:drop}"
    - "then replace: floor {floor} instead"
    - "best: who's [burning up worst=high temp]"
    - "best: our [latest arrival=high admitted] on {ward}"
    - "best: who's [further on in years=high age], {name} or {name}"
    - "best: the [baby=low age] of {ward}"
    - "best: who [came in first=low admitted], {name} or {name}"
    - "best: [coolest=low temp] of {doctor}'s patients"
    - "best: [longest stay=low admitted] that's {cond}"
    - "best: is {name} [running hotter=high temp] than {name}"
    - "then best: who's the [eldest=high age]"
    - "then best: which of them [arrived last=high admitted]"
    - "then best: [worst fever=high temp] there"
    - "ask: who's [in charge of=ask doctor] {name}"
    - "ask: where have they [put=ask ward] {name}"
    - "ask: when did we [take in=ask admitted] {name}"
    - "ask: has {name} got a fever, what's the [reading=ask temp]"
    - "ask: any [warnings=ask notes] on {name}"
    - "ask: {name} [age=ask age]"
    - "ask: how's {name} [faring=ask cond] today"
    - "ask: porter needs the [level=ask floor] for {name}"
    - "then ask: how [old=ask age] is she"
    - "then ask: who's his [doc=ask doctor]"
    - "then ask: what [floor=ask floor] is {nth} on"
    - "then ask: when did they [come in=ask admitted]"
    - "then ask: latest [temp=ask temp]?"
    - "then ask: what's in the [handover=ask notes] for {nth}"
    - "then ask: and how is he [doing=ask cond]"
    - "check: is {name} being [nursed separately=yes isolate]"
    - "check: is {name} {cond} now"
    - "check: did {name} go to {ward}"
    - "check: is {name} past {age:gt}"
    - "then check: are they [in isolation=yes isolate]"
    - "then check: is {nth} one of {doctor}'s"
    - "count: headcount on {ward}"
    - "count: how many are {cond} this morning"
    - "then count: how many of them are over {age:gt}"
    - "average: mean [temperature=ask temp] in {ward}"
    - "average: typical [age=ask age] of {doctor}'s patients"
    - "describe: run me through {name}"

- names: [shelter_animals, adoptable_pets, rescue_intake]
  nouns: [animal/animals, pet/pets, rescue/rescues]
  reply_noun: option
  columns:
    name:
      kind: name
      headers: [name, Pet Name, animalName]
      called: [name]
      values: [Biscuit, Mr Whiskers, Luna, Captain Jack, Little Bear, Zoë, Pepper, Lucky 7, Ginger Snap, Old Tom, Noodle, Princess Fluffy Paws, Bandit, Señor Beans, Happy, Bunny]
    species:
      kind: category
      headers: [species, Animal Type, kind]
      called: [species, kind of animal]
      values: [Dog=doggo=dogs=doggy=pooch=canine, Cat=moggy=cats=kitty=feline, Rabbit=bunny=rabbits=bunnies, Guinea Pig=guinea pigs=cavy, Ferret=ferrets, Parrot=parrots]
      ask: ["what [kind of creature] is {it}", "what [sort of animal] is {it}"]
      before: ["{v}"]
      after: ["that (is|are) a {v}", "as long as it's not a {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["what [creatures] have you got in"]
      reply: adjective
    sex:
      kind: category
      headers: [sex, Gender, M/F]
      called: [sex, gender]
      values: [Male=boy=boys=males, Female=girl=girls=females]
      ask: ["what [sex] is {it}", "is {it} a [he or a she]"]
      before: ["{v}"]
      after: ["that (are|is) {v}", "that aren't {v:ne}"]
      check: ["is {it} a {v}"]
      list: ["which [sexes] do you have"]
      reply: adjective
    coat:
      kind: category
      headers: [colour, Coat, primary_color]
      called: [colour, coat]
      values: [Black, White, Ginger=orange=marmalade, Grey=gray, Brown=chocolate, Spotted=spotty]
      ask: ["what does {it} [look like]", "what shade is {its} [fur]"]
      before: ["{v}"]
      after: ["with {v} fur", "with a {v} coat"]
      check: ["has {it} got {v} fur"]
      list: ["what [colours] do they come in"]
      reply: adjective
    age:
      kind: number
      headers: [age_years, Est. Age, age]
      called: [age]
      range: [1, 16]
      amounts: ["{} years old", "{} yrs"]
      ask: ["how [old] is {it}", "how many [birthdays] has {it} had"]
      after: ["aged {cmp}", "no older than {v:le}", "younger than {v:lt}"]
      check: ["is {it} younger than {v:lt}"]
      low: [young/younger/youngest]
      high: [old/older/oldest, senior/more senior/most senior]
    weight:
      kind: number
      headers: [weight_kg, Wt (kg), weight]
      called: [weight, size]
      range: [1, 55]
      decimals: 1
      amounts: ["{} kg", "{} kilos"]
      ask: ["how [(heavy|big)] is {it}", "what does {it} [tip the scales] at"]
      after: ["weighing {cmp}", "lighter than {v:lt}"]
      check: ["does {it} weigh {cmp}"]
      low: [little/smaller/smallest, light/lighter/lightest]
      high: [big/bigger/biggest, chunky/chunkier/chunkiest]
    intake:
      kind: date
      headers: [intake_date, Arrived, dateIn]
      called: [arrival date, intake date]
      ask: ["when was {it} [rescued]", "how long has {it} [been waiting] for a home"]
      after: ["(taken in|rescued|handed in) {cmp}", "waiting since before {v:lt}"]
      check: ["did {it} arrive {cmp}"]
      least: ["has [waited longest]"]
      most: ["[arrived most recently]", "[came in last]"]
    kids:
      kind: flag
      headers: [good_with_kids, Child Friendly, okChildren]
      called: [child friendliness]
      before: ["[child friendly]", "[family]"]
      after: ["(good|safe) [with children]", "that can live with [toddlers]"]
      without: ["needing an [adults only] home", "that can't be around [kids]"]
      check: ["is {it} ok [with kids]", "would {it} cope with [little ones]"]
    neutered:
      kind: flag
      headers: [neutered, Spay/Neuter, isAltered]
      called: [neutering]
      before: ["[neutered]", "[spayed]"]
      after: ["that have been [(fixed|desexed)]", "that have [had the snip]"]
      without: ["still [intact]", "not yet [spayed]"]
      check: ["has {it} been [(fixed|neutered)]", "has {it} [had the snip]"]
    bio:
      kind: text
      headers: [temperament, Bio, personality_notes]
      called: [personality, temperament]
      values: [playful, shy, cuddly, house trained, energetic, calm, vocal, independent, gentle, clever]
      ask: ["what's {its} [character] like", "how does {it} [behave]"]
      before: ["{v}"]
      after: ["that are {v}", "with a {v} nature"]
  says:
    - "find: my daughter's been begging for a {species}, has to be [fine with children=yes kids]"
    - "find: {sex} {coat} {species}"
    - "find: landlord says {weight:le} max, and i'm allergic so no {species:ne}"
    - "find: We are hoping to adopt a {bio} {species} or {species} of at least {age:ge}."
    - "find: vet comes monday, who [hasn't had the op=no neutered]"
    - "find: i want new friend {species}, age not more {age:le}"
    - "best: which poor thing has [been there the longest=low intake]"
    - "best: show me ur [chonkiest=high weight] {species}"
    - "best: who's [younger=low age], {name} or {name}"
    - "ask: fell in love with {name} online, what's the [personality=ask bio] like"
    - "ask: {name} [age=ask age] and [weight=ask weight]"
    - "check: could {name} live with [a five year old=yes kids]"
    - "count: how many were handed in after {intake:gt}"
    - "values: what [colours=ask coat] of {species} are in"
    - "average: what does a {species} here [weigh=ask weight] typically"
    - "find: looking to adopt a {species}"
    - "find: we lost our old boy at 14 and would love a {bio} {species}"
    - "find: no {species:ne}, my partner sneezes"
    - "find: one that's [ok round the grandkids=yes kids]"
    - "find: {coat} {species} under {age:lt}"
    - "find: i don't mind {sex}, show me those"
    - "find: {species} or {species}, we can't decide"
    - "find: between {weight:ge} and {weight:le}"
    - "find: has to be [already sterilised=yes neutered]"
    - "find: {species:ne} aren't allowed in our building"
    - "find: {sex} {species}, {bio}, [done=yes neutered], max {age:le}"
    - "find: i work from home so a {bio} one would suit"
    - "find: who's come in since {intake:ge}"
    - "find: have you small {species}, less than {weight:lt}"
    - "find: not fussed on {coat:ne} but want a {sex}"
    - "find: any oldies over {age:gt}"
    - "find: {bio} {species}"
    - "find: ones that need a [child free=no kids] house"
    - "find: i can't lift more than {weight:le}"
    - "find: is there a {coat} one [we could trust with a baby=yes kids]"
    - "find: anything other than a {species:ne}, aged {age:ge} to {age:le}"
    - "find: which are [unspayed=no neutered]"
    - "then find: just the {sex} ones"
    - "then find: [colour=drop coat] makes no difference"
    - "then find: we'd consider a {species:also} too"
    - "then find: and [happy around kids=yes kids]"
    - "then find: doesn't have to be {sex:drop}"
    - "then find: under {weight:lt} though"
    - "then find: not {coat:ne} please"
    - "then replace: the kids now want a {species}"
    - "then replace: {sex} rather than {sex:drop}"
    - "then replace: actually {coat}"
    - "best: [tiniest=low weight] {species} you have"
    - "best: who's been [overlooked longest=low intake]"
    - "best: the [most grown up=high age] {species}"
    - "best: is {name} [heavier=high weight] than {name}"
    - "best: your [newest resident=high intake]"
    - "best: who's [closest to being a baby=low age]"
    - "best: who [got here first=low intake], {name} or {name}"
    - "best: [biggest lump=high weight] that's [good with kids=yes kids]"
    - "then best: which is [littlest=low weight]"
    - "then best: the [youngest=low age] of those"
    - "then best: who's [needed a home longest=low intake]"
    - "ask: what [animal=ask species] is {name} exactly"
    - "ask: how [old=ask age] would {name} be"
    - "ask: when did {name} [come to you=ask intake]"
    - "ask: buying a carrier, what does {name} [weigh=ask weight]"
    - "ask: what's {name} [like to live with=ask bio]"
    - "ask: {name} [boy or girl=ask sex]"
    - "ask: what [markings=ask coat] has {name}"
    - "ask: {name}'s [age=ask age] and [nature=ask bio] please"
    - "then ask: aww how [old=ask age]"
    - "then ask: how [big=ask weight] is {nth}"
    - "then ask: when was she [brought in=ask intake]"
    - "then ask: what's his [temperament=ask bio]"
    - "then ask: what [colour=ask coat] is {nth}"
    - "then ask: [gender=ask sex]?"
    - "then ask: how long's he [been with you=ask intake]"
    - "check: has {name} been [castrated=yes neutered]"
    - "check: would {name} be [safe with my toddler=yes kids]"
    - "check: is {name} the {coat} one"
    - "check: is {name} under {weight:lt}"
    - "then check: is she [spayed=yes neutered] already"
    - "then check: is {nth} a {sex}"
    - "count: how many {species} need homes"
    - "count: how many are past {age:gt}"
    - "then count: how many of those [get on with children=yes kids]"
    - "average: average [age=ask age] of your {species}"
    - "values: what [animals=ask species] came in after {intake:gt}"
    - "describe: i'd love to hear about {name}"

# The stylist's training text, which is model-written. A bar parts alternatives.
#
# Each entry gives what audiences say in place of a wording; an audience that is not named leaves it alone. An
# alternative must mean the same wherever its key can stand, and keep its slots and negations. It holds no number, and
# asks no question. Only the alternatives are shipped: who says which is for the network to learn.

habits:
  # bare: the odds of no opener or closer against one that the audience uses. address: the chance of "sir" or "madam".
  child: {bare: 12, address: 0.01}
  young: {bare: 0.3, address: 0.01}
  middle-aged: {bare: 2, address: 0.8}
  elderly: {bare: 0.3, address: 0.85}

sentences:
  Hello:
    child: Hi | Hello
    young: Hey | Hi there | Hey there
    elderly: Good day | Hello, and welcome
  Goodbye:
    child: Bye
    young: See you | Bye for now | Catch you later
    elderly: Goodbye, and have a pleasant day | Goodbye, and thank you
  You're welcome | You are welcome:
    young: Anytime | Happy to help | You bet
    elderly: You are most welcome | It was my pleasure | You are very welcome
  All right:
    child: OK
    young: Cool | Got it | Alright
    elderly: Very well | Very good
  All right, let's start again:
    child: OK, let's start again
    young: Okay, fresh start | Cool, let's start over
    elderly: Very well, let us begin again | Very good, we shall start afresh
  What would you like to know:
    child: What do you want to know
    young: What else can I get you | What do you need
    elderly: What would you like to know | How may I help you
  What are you looking for:
    child: What do you want to find
    young: What are you after | What can I get you
    elderly: What may I help you find | How may I help you
  Where should I measure from:
    child: Where do I start from
    young: Where's the starting point | Where are we starting from
    elderly: From where would you like me to measure
  You can name any place that I know:
    child: Name a place I know
    young: Any place I know will do | Just name any place I know
    elderly: You may name any place that I know
  Sorry, I can't look that up right now:
    child: Sorry, I can't check that now
    young: Sorry, can't pull that up right now | Ah, sorry, I can't check that right now
    elderly: I am sorry, but I cannot look that up at present | I am afraid that I cannot look that up just now
  Please try again in a moment:
    child: Please try again soon
    young: Give it another go in a sec | Try again in a bit
    elderly: Please do try again in a moment | Kindly try again in a moment
  Sorry, I can't help with that:
    young: Sorry, that's not something I can help with | Ah, sorry, can't help with that
    elderly: I am sorry, but I cannot help with that | I am afraid that I cannot help with that
  You can ask me to find, count or compare them, or ask about one by name:
    child: I can find, count or compare them, or tell you about one that you name
    young: Just ask me to find, count or compare them, or ask about one by name
    elderly: You are welcome to ask me to find, count or compare them, or to ask about one by name
  That is all of them:
    child: That's all
    young: That's the lot | And that's it
    elderly: That completes the list | That is the last of them
  Shall I show it:
    child: Do you want to see it
    young: Want to see it | Want a look
    elderly: Would you like me to show it to you | Would you like to see it
  Shall I show them:
    child: Do you want to see them
    young: Want to see them | Want a look
    elderly: Would you like me to show them to you | Would you like to see them
  Shall I show those:
    child: Do you want to see those
    young: Want to see those | Want a look
    elderly: Would you like me to show those to you | Would you like to see those
  Which one do you mean:
    young: Which one did you mean | Which one are you after
    elderly: May I ask which one you mean | Which one did you have in mind
  What should I go by:
    child: What do I go by
    young: What are we going by
    elderly: What would you like me to go by

phrases:
  I found {total}:
    young: I've got {total} | I dug up {total} | I turned up {total}
    middle-aged: I found {total} | I've found {total}
    elderly: I have found {total} | I was able to find {total}
  There is {total}:
    young: There's {total} | I've got {total}
  There are {total}:
    young: I've got {total} | You've got {total}
  There is {rest} more:
    young: There's {rest} more | I've got {rest} more
    elderly: There is {rest} more besides
  There are {rest} more:
    young: I've got {rest} more | Plus there are {rest} more
    elderly: There are {rest} more besides | There are a further {rest}
  The list starts with {name}:
    child: It starts with {name}
    young: For starters, there's {name} | The list kicks off with {name}
    elderly: The list begins with {name} | To begin with, there is {name}
  Do you have a particular {values} in mind:
    child: Do you know what {values} you want
    young: Got a particular {values} in mind | Any {values} in particular
    elderly: May I ask whether you have a particular {values} in mind | Did you have a particular {values} in mind
  Here is another:
    young: Here's another
    elderly: Allow me to show you another
  Here are more:
    young: Here's some more | I've got more
    elderly: Here are some further | Allow me to show you more
  Of the:
    child: Out of the
    young: Out of the | Out of all the
    elderly: Among the
  It ties with {tied}:
    child: It is a tie with {tied}
    young: It's tied with {tied} | It's a tie with {tied}
    elderly: It shares that place with {tied}
  They tie on {rank_label}:
    child: It is a tie on {rank_label}
    young: They're tied on {rank_label} | It's a tie on {rank_label}
    elderly: They are equal in {rank_label}
  they tie on {rank_label}:
    child: it is a tie on {rank_label}
    young: they're tied on {rank_label} | it's a tie on {rank_label}
    elderly: they are equal in {rank_label}
  That is {name}:
    young: That's {name} | That'd be {name}
    elderly: That would be {name} | That is {name}
  They are {name}:
    young: They're {name}
  There is also {name}:
    young: There's also {name}
  It is {label}:
    young: It's {label}
  it is {label}:
    young: it's {label}
  that is {want_not}:
    young: that's {want_not}
  "{name} doesn't | {name} does not":
    child: "{name} does not"
    young: "{name} doesn't"
    elderly: "{name} does not"
  "{name} isn't | {name} is not":
    child: "{name} is not"
    young: "{name} isn't"
    elderly: "{name} is not"
  I don't have | I do not have:
    child: I don't have
    young: I haven't got
    middle-aged: I don't have
    elderly: I do not have
  I don't have the {blank}:
    child: I don't know the {blank}
    young: I haven't got the {blank}
    elderly: I do not have the {blank} | I have no record of the {blank}
  I don't have any information about {quote}:
    child: I don't know about {quote}
    young: I've got nothing on {quote} | I don't have any info on {quote}
    elderly: I do not have any information about {quote} | I have no information concerning {quote}
  I couldn't find | I could not find:
    child: I can't find
    young: I'm not seeing | Couldn't find | I couldn't dig up
    middle-aged: I couldn't find
    elderly: I could not find | I was not able to find | I have not been able to find
  If I leave out the {waived}:
    child: If I skip the {waived}
    young: If we drop the {waived} | If we skip the {waived}
    elderly: If I set aside the {waived}
  If I leave that out:
    child: If I skip that
    young: If we drop that | If we skip that
    elderly: If I set that aside
  I have {offer}:
    young: I've got {offer}
    elderly: I can offer you {offer}
  choices of {label} are:
    young: options for {label} are
    elderly: choices of {label} are | possibilities for {label} are
  only choice of {label} is:
    young: only option for {label} is
  I can tell you about the {values}:
    young: I can fill you in on the {values} | I can give you the {values}
    elderly: I would be glad to tell you about the {values}
  I can answer questions about:
    child: You can ask me about
    young: Ask me about | I'm here for questions about
    elderly: I would be glad to answer questions about | I shall be happy to answer questions about
  such as their {values}:
    child: like their {values}
    young: like their {values}
    elderly: such as their {values} | for example their {values}
  Which one do you mean:
    young: Which one did you mean | Which one are you after
    elderly: May I ask which one you mean | Which one did you have in mind
  What should I go by:
    child: What do I go by
    young: What are we going by
    elderly: What would you like me to go by
  Do you mean {values}:
    young: You mean {values} | Did you mean {values}
    elderly: May I ask whether you mean {values}
  I only listed {total}:
    child: I only showed {total}
    young: I've only listed {total}
    elderly: I have listed only {total}
  # A child gets a sentence for each cell.
  ", and the {label} is {cell}":
    child: ". The {label} is {cell}"
  ", and the {label} are {cell}":
    child: ". The {label} are {cell}"
  ", and it {flag}":
    child: ". It {flag}"
  ", and it has {cell}":
    child: ". It has {cell}"
  ", and it is {label}":
    child: ". It is {label}"
    young: ", and it's {label}"
  ", with the {rank} {rank_label} first":
    child: ". The {rank} {rank_label} comes first"
    young: ", {rank} {rank_label} first"
    elderly: ", beginning with the {rank} {rank_label}"
  # These have no other wording, but show that a sentence is English that an opener may go with.
  The {label}: {}
  The {rank}: {}
  "{name} has": {}
  "{name} is": {}
  "{name} {flag}": {}

# Openers and closers come in hands, and turns take them four to a row, so that none is heard often.
verdicts:
  "Yes,":
    - {young: "Yep,"}
    - {elderly: "Yes indeed,"}
    - {young: "Yeah,"}
    - {}
    - {elderly: "Yes, that is so,"}
    - {young: "Yep, that's right,"}
    - {}
    - {}
  "No,":
    - {young: "Nope,"}
    - {}
    - {}
    - {}
    - {}
    - {young: "Nope, actually,"}
    - {}
    - {}

openers:
  answer:
    - {young: Sure thing!, elderly: Certainly.}
    - {young: Got it!, elderly: I have looked that up for you.}
    - {young: Here you go!, middle-aged: All right., elderly: Of course.}
    - {}
    - {young: Here's the deal., middle-aged: Sure., elderly: With pleasure.}
    - {young: Took a quick look., elderly: Thank you for asking.}
    - {young: You got it!, elderly: Allow me to help.}
    - {}
    - {young: On it!, elderly: I am happy to help.}
    - {young: Just checked., middle-aged: Right., elderly: Gladly.}
    - {young: Here goes!, elderly: By all means.}
    - {}
  no_match:
    - {child: Sorry., young: "Ah, sorry!", elderly: I am sorry.}
    - {young: Hmm., elderly: My apologies.}
    - {young: Bummer., middle-aged: Sorry about that., elderly: I do apologise.}
    - {}
    - {}
    - {young: "Ah, too bad."}
    - {}
    - {young: "Oof, sorry.", elderly: I am sorry to disappoint you.}

closers:
  answer:
    - {young: Shout if you need more., elderly: Please let me know if I may help further.}
    - {young: Hit me up if you want more., elderly: I would be glad to help with anything else.}
    - {young: Just say if you want more., elderly: You are most welcome to ask me more.}
    - {young: Go ahead if you've got more., elderly: I am here should you need anything more.}
    - {young: I'm here if you need more., elderly: Please do ask if you would like to know more.}
    - {young: Fire away if there's more., elderly: I shall be happy to assist you further.}
    - {young: Ask away if you need more., elderly: Do let me know if you would like anything further.}
    - {young: I'm around if you want more., elderly: Please feel free to ask me anything further.}
    - {young: Ping me if you need more., elderly: It would be a pleasure to help you further.}
    - {young: Holler if you want more., elderly: Please tell me if there is anything else you would like.}
    - {young: Keep 'em coming!, elderly: I remain at your service.}
    - {young: That's what I've got., elderly: Thank you for your enquiry.}

# The drafts that are restyled for training. <name> stands for any one of the fillers of that name.
fillers:
  noun: ["{noun}", "{noun}", results, places, items, people, titles, trips, events, options]
  rows: [<noun>, "{want} <noun>", <noun> <which>, <noun> <which>, "{want} <noun> <which>", <noun> <which> and <which>]
  which:
    - "{want}"
    - in {want}
    - from {want} to {want}
    - with {want_label} {want}
    - with the {want_label} {want}
    - with {want} in the {want_label}
    - "{want_label} {want}"
    - whose {want_label} is {want_not} {want}
    - that is {want_not} {want}
    - that are {want_not} in {want}
  entry: ["{name}", "{name}", "{name} ({label} {cell})", "{name} ({cell} {label}, {flag})"]
  entries: [<entry>, "<entry>, and <entry>", "<entry>, <entry>, and <entry>"]
  order: ["", "", ", with the {rank} {rank_label} first"]
  clause:
    - the {label} of {name} is {cell}
    - "{name} {flag}"
    - "{name} has {cell} {label}"
    - "{name} is {label} {cell}"
    - I don't have the {blank} for {name}
    - "{name} <lacks> {cell}"
  lacks: [doesn't have, does not have, isn't, is not]
  also: ["", <last>, ", the {label} is {cell}<last>", ", it is {label} {cell}<last>"]
  last:
    - ", and the {label} is {cell}"
    - ", and the {label} are {cell}"
    - ", and it {flag}"
    - ", and it is {label} {cell}"
    - ", and it has {cell} {label}"
  about:
    - The {label} of {name} is {cell}<also>.
    - The {label} of {name} are {cell}<also>.
    - The {label} is {cell} for {name}, and {cell} for {name}.
    - "{name} {flag}<also>."
    - "{name} has {cell} {label}<also>."
    - "{name} is {label} {cell}<also>. It is {label} {cell}."
    - I don't have the {blank} for {name}<also>.
    - That is <entry>.
    - They are <entries>. There is also {name}.
  rest: ["", " There is {rest} more.", " There are {rest} more."]
  choices: ["choices of {label} are {values}.", "only choice of {label} is {values}."]
  aside: ["If I leave out the {waived}", If I leave that out]
  offer:
    - ""
    - " <aside>, I have {offer} match. Shall I show it?"
    - " <aside>, I have {offer} matches. Shall I show them?"
    - " <aside>, I have {offer} matches. Shall I show those?"
    - " The <choices>"
  introduction: [I can answer questions about <noun>., "I can answer questions about <noun>, such as their {values}."]

drafts:
  answer:
    - "I found {total} <rows><order>: <entries>."
    - I found {total} <rows><order>. The list starts with <entries>.
    - I found {total} <rows>. The list starts with <entries>. Do you have a particular {values} in mind?
    - I found {total} <rows>. <about>
    - "Here is another of the <rows>: <entry>.<rest>"
    - "Here are more <rows>: <entries>.<rest>"
    - "Here are more <rows>: <entries>. That is all of them."
    - I don't have any more <rows>.
    - I do not have the {blank} for any of the <rows>.
    - "Of the <rows>, {name} has the {rank} {rank_label}: {cell}."
    - "Of the <rows>, {name} has the {rank} {rank_label}: {cell}. It ties with {tied}."
    - "{name} has the {rank} {rank_label}. <about>"
    - They tie on {rank_label}. <about>
    - No, they tie on {rank_label}. <about>
    - <about>
    - <about>
    - <about> <about>
    - Yes, <clause><also>.
    - No, <clause><also>.
    - Yes, {name} has the {rank} {rank_label}. <about>
    - There is {total} <rows>.
    - There are {total} <rows>.
    - The {rank} {rank_label} for <rows> is {figure}.
    - The <choices>
    - For <rows>, the most common <choices><rest>
  no_match:
    - I couldn't find any <rows>.<offer>
    - I couldn't find any <rows>.<offer>
    - I could not find any <rows>.<offer>
    - I couldn't find anything called {quote}.
    - I don't have any information about {quote}.<offer>
    - I don't have any information about {quote}. I can tell you about the {values}.
  clarify:
    - "Which one do you mean: <entry>, or <entry>?<rest>"
    - Which one do you mean?
    - I only listed {total}. Which one do you mean?
    - "What should I go by: {values}?"
    - What should I go by?
    - Do you mean {values}?
    - Where should I measure from? You can name any place that I know.
  social:
    - Hello! <introduction> What are you looking for?
    - <introduction> You can ask me to find, count or compare them, or ask about one by name.
    - You're welcome.
    - You are welcome.
    - Goodbye.
    - All right. What would you like to know?
    - All right, let's start again. What are you looking for?
  decline:
    - Sorry, I can't help with that. <introduction>
  error:
    - Sorry, I can't look that up right now. Please try again in a moment.

# Remarks that come with a request and change nothing in it.
aside:
  - "(we're|i'm) (coming|going|travelling) by (train|car|bus|bike)"
  - "it's for my (mum|dad|sister|brother|son|daughter|boss|nephew|grandma|neighbour|class|thesis|team)"
  - "it's (a present|a gift|a surprise|for work|for school|for a project|for a quiz)"
  - "i'm (in a hurry|short of time|on my phone|new here|not from around here|writing a report|helping a friend)"
  - "my (wife|husband|partner|boss|friend|teacher|kid) (asked|wants to know|is fussy|insists|changed (his|her|their) mind)"
  - "(i|we) (have|had) a (long day|bad experience last time|meeting later|lot to get through|bet going)"
  - "i('m| am) (18|23|35|47|68|72|81)( years old|)"
  - "i (want|need) to (write it down|tell the others|make a decision|plan ahead|check something|get this sorted)"
  - "(plans|things) have changed"
  - "(that's|this is) (too many|a lot|not many|not quite it|harder than i thought|more than i expected)"
  - "i('ve| have) (heard good things|been told to ask|never done this before|lost my notes|been thinking)"
  - "(we|i) (can't|cannot) (decide|agree|remember|make up our minds)"
  - "(my friend and i|my wife and i|the two of us|we) are (planning ahead|just looking|trying to decide|curious)"
  - "i (forgot|didn't catch it|can't read my own writing|keep forgetting)"
# What people say of a reply before they give thanks or leave.
praise:
  - "(lovely|great|perfect|brilliant|awesome|cool|nice|super|wonderful|excellent|fab|sweet|neat|ace)"
  - "that('s| is| was) (very|really|so|most|) (helpful|useful|handy|interesting|kind|clear)"
  - "(just|exactly) what i (needed|wanted|was after)"
  - "that('ll| will) do (nicely|)"

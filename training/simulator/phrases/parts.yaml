# Parts of requests. {v} is a value and {col} a column's noun. The comparators fill {cmp}.
number_eq: ["{v}", "exactly {v}"]
number_lt: ["(under|below|less than) {v}"]
number_le: ["(at most|up to|no more than) {v}", "{v} or less"]
number_gt: ["(over|above|more than) {v}"]
number_ge: ["at least {v}", "{v} or more"]
number_between: ["between {v:ge} and {v:le}"]
# "About 20": the nearest rows.
number_near: ["(around|roughly) {v}"]
time_eq: ["at {v}"]
time_lt: ["before {v}"]
time_le: ["by {v}", "no later than {v}"]
time_gt: ["after {v}"]
time_ge: ["from {v} onwards"]
time_between: ["between {v:ge} and {v:le}"]
time_near: ["around {v}"]
# These serve years too. {v} may be a day, a month, a year or a decade.
date_eq: ["(in|on|from) {v}"]
date_lt: ["before {v}"]
date_le: ["(up to|by) {v}"]
date_gt: ["after {v}"]
date_ge: ["since {v}", "in {v} or later"]
date_between: ["between {v:ge} and {v:le}"]
# Phrases after the noun that fit any column. Here {cmp} is a number, time or date with its comparator.
with_value: ["with {col} {v}", "whose {col} is {v}"]
with_cmp: ["with (a|) {col} (of|) {cmp}", "{col} {cmp}"]
with_flag: ["(with|that have) {flag}"]
without_flag: ["(without|with no) {flag}"]
# Rows whose name holds a word.
name_holds: ["with {v} in the (name|title)"]
# Excluding. {x} is a value, or a phrase such as "in the harbour".
not_value: ["(but|) not {x}", "(except|other than) {x}"]
not_phrase: ["(but|) not {x}", "that aren't {x}"]
# Whole turns that exclude a value.
not_turn: ["anything but {x}", "i don't (want|like) {x}"]
either: ["{x} or {y}", "either {x} or {y}"]
# A listed row. {nth} is "second", "2nd" or "last"; {k} is "2" or "two".
position: ["the {nth} (one|{row}|)", "(number|option) {k}"]
# The row in focus.
pronoun: ["it", "that (one|{row})"]
# Words around a request that change nothing in it.
opener: ["(hi|hello),", "ok", "thanks.", "sorry to bother you but"]
closer: ["please", ", thanks", "if you can"]
# What joins two requests in one sentence.
joiner: [", and", "? also"]

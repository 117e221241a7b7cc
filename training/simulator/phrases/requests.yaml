# Frames for whole requests, on any table. Beside the markup of docs/simulator.md, they use:
#   {np} "cheap restaurants in the harbour"    {a_np} "a cheap restaurant in the harbour"    {one_np} the same without "a"
#   {mods} "in the harbour", "under 20 dollars with a terrace"    {adj} "cheap"    {bare} values alone: "thai harbour"
#   {col} "price"    {cols} "cuisines"    {col_list} "price", or "phone and address"    {old} a value in force    {old_mods} "in the harbour"
#   {name} a row's name    {pair} "A or B"    {a}, {b} two rows    {n} how many rows are wanted
#   {est} "cheapest", "highest price"    {er} "cheaper"    {plain} "cheap"    {verb} "costs the least"

# A search, as a first or later turn.
find: ["(show|find) me {np}", "i need {a_np}", "is there {a_np}", "anything {mods}", "something {adj}", "{bare}"]
# A search with no constraint at all.
find_all: ["(list|show me) (all the|your) {rows}", "i need a {row}"]
# Narrows the search in force.
refine: ["only (the ones|those) {mods}", "it has to be {adj}", "{mods}", "which of those are {adj}"]
# Changes a value in force. {old} is the value given up.
replace: ["make that {bare}", "{mods} instead", "not {old}, {bare}"]
# Accepts another value beside the one in force.
widen: ["{bare} would (work|do) too", "include {bare} as well"]
# The last request again, whatever it was, with another constraint.
again: ["(what|how) about {mods}", "and {bare}"]
# The last request again, for another row.
again_row: ["(what|how) about {it}", "same for {it}"]
# Lifts a constraint.
drop: ["i don't care about the {col}", "any {col} will do", "it needn't be {old}", "doesn't have to be {old_mods}"]
# Lists the rows just counted or averaged.
show: ["show (them|me those)", "which ones"]
# The next page.
more: ["(what|anything) else", "next (page|few)"]
# Opens a turn that throws away every constraint. A request follows.
restart: ["scrap (that|everything),", "different question:"]
# Throws away every constraint, and asks for nothing.
reset: ["(let's|) start (over|afresh)", "clear (the|all) filters"]
# Closes a superlative, count or average that is about the whole table, whatever the search in force.
overall: ["overall", "in the whole (list|table)"]
# A listing in order.
sort_up: ["sort (them|) by {col}", "order by {col} (ascending|low to high)"]
sort_down: ["sort (them|) by {col} (descending|high to low)"]
sorted: ["{est} first", "anything {er}", "something {plain}", "the {n} {est} {rows}"]
# Rows that beat a named row.
beats: ["(anything|which are) {er} than {name}"]
# The one best row.
best: ["what's the {est} {one_np}", "which {row} {verb}", "the {est} one {mods}"]
best_of_them: ["which (of them|one) {verb}", "and the {est}"]
# Cells of the best row.
best_ask: ["what's the {col_list} of the {est} {one_np}"]
# The lowest or highest figure itself.
lowest: ["what's the (lowest|minimum) {col} (among {np}|)"]
highest: ["what's the (highest|maximum) {col} (among {np}|)"]
# The better of two rows.
compare: ["which is {er}, {pair}", "{a} versus {b}, which {verb}"]
compare_check: ["is {a} {er} than {b}"]
# Cells of a row.
ask: ["what's the {col_list} (of|for) {it}", "{its} {col_list} please", "{name} {col}"]
# Cells of the row or rows last spoken of, with no word for the row.
ask_bare: ["and the {col_list}", "what are their {cols}"]
# Cells of the rows that a search finds.
ask_search: ["what's the {col} of {np}"]
# Cells of two rows.
ask_pair: ["compare the {col} of {a} and {b}"]
# A row in general.
describe: ["tell me about {it}", "do you have {name}", "i'll take {it}"]
# Yes or no about a row.
check: ["is {it} {adj}", "is {it} one {mods}"]
count: ["how many {np} are there", "how many are {mods}", "count the {rows}"]
count_them: ["how many (is that|are there)"]
average: ["what's the average {col} (of {np}|)"]
average_them: ["what's their (average|mean) {col}"]
sum: ["total {col} (of {np}|)"]
sum_them: ["add up their {cols}"]
values: ["what {cols} (are there|do you have) (for {np}|)", "list the options for {col}"]

### The reasoning of hints. A step is a few of these sentences in a row.

## Conclusions

step = { $conclusion } { $reasons }
conclude-place = { $cell } must be { $digit }.
conclude-remove = { $cells } cannot be { $digits }.
leaves-single = That leaves { $cell } as the only place for { $digit } in { $house }.
one-holds-therefore = Therefore { $cells } is { $digit }, which rules { $digit } out of any cell that sees (shares a { $kinds } with) each of them.
one-holds-either-way = Either way { $cells } is { $digit }, which rules { $digit } out of any cell that sees (shares a { $kinds } with) each of them.
one-holds-in-every-case = In every case { $cells } is { $digit }, which rules { $digit } out of any cell that sees (shares a { $kinds } with) each of them.

## Singles

full-house = { $cell } is the last empty cell of { $house }, which lacks only { $digit }.
hidden-single-last = In { $house }, the { $digit } fits only in { $cell }, because no other cell there is empty.
hidden-single-blocked = In { $house }, the { $digit } fits only in { $cell }, because each other empty cell there shares a { $kinds } with the { $digit } in { $blockers }.
hidden-single-ruled-out = In { $house }, the { $digit } fits only in { $cell }, because { $digit } has been ruled out of { $ruled_out }.
hidden-single-both = In { $house }, the { $digit } fits only in { $cell }, because { $digit } has been ruled out of { $ruled_out }, and each other empty cell there shares a { $kinds } with the { $digit } in { $blockers }.
naked-single = Only { $digit } fits in { $cell }: { $reasons }.
    .held = { $house } already has { $digits }
    .ruled-out = earlier steps ruled out { $digits }

## Intersections and sets

confined = In { $base }, the { $digit } fits only in { $cells }. Those cells are also in { $cover }, which can then have no { $digit } anywhere else.
confined-seen = In { $house }, the { $digit } fits only in { $cells }.
naked-set = { $cells } can hold only { $digits }. Between them they use up those digits, which leaves none for the rest of { $houses }.
hidden-set = In { $house }, the digits { $digits } fit only in { $cells }. They fill those cells, which have no room for any other digit.

## Fish, strong links and colouring

fish-in-rows = In { $bases }, the { $digit } fits only in { $covers }. Each of those rows needs its own { $digit }, which uses up the { $digit }s of those columns.
finned-fish-in-rows = In { $bases }, the { $digit } fits only in { $covers }, or in the fin, { $fins }. Either the fin holds the { $digit }, or those rows use up the { $digit }s of those columns. Any other cell of those columns that sees the whole fin loses its { $digit } either way.
fish-in-columns = In { $bases }, the { $digit } fits only in { $covers }. Each of those columns needs its own { $digit }, which uses up the { $digit }s of those rows.
finned-fish-in-columns = In { $bases }, the { $digit } fits only in { $covers }, or in the fin, { $fins }. Either the fin holds the { $digit }, or those columns use up the { $digit }s of those rows. Any other cell of those rows that sees the whole fin loses its { $digit } either way.
links-suppose = Suppose that there is no { $digit } in { $cells }.
links-rules-out = That rules { $digit } out of { $cells }.
links-then = Then the { $digit } of { $house } is in { $cells }.
colouring = Where a house has just two places for { $digit }, exactly one is true. Following such pairs gives two groups: either all of { $first } are { $digit }, or all of { $second } are.
colouring-sees-both = A cell that sees both groups cannot be { $digit }.
colouring-clash = The group with { $cells } is false, as it has two in one house.

## Wings and exclusion

wing-pincer = If it is { $shared }, then { $pincer } is { $digit }.
w-wing = { $wings } are each { $digits }. The { $shared } of { $house } is in { $by_a }, which leaves { $digit } in { $a }, or in { $by_b }, which leaves { $digit } in { $b }.
large-wing = In { $house }, { $body } hold all but one of the digits { $digits }. { $tip } is { $shared } or { $digit }. If it is { $shared }, those cells lose { $shared } and need all their other digits, { $digit } among them.
large-wing-double = If it is { $digit }, they lose { $digit } and likewise need the rest. Either way these cells and { $tip } hold every one of the digits, and a cell that sees all their places for a digit cannot hold it.
exclusion = Try every way to fill { $cells }. Each way with { $digits } in { $cell } either repeats a digit in a house or takes all the candidates of a cell that sees them all: { $witnesses }.
    .witness = { $cell } ({ $digits })

## Uniqueness

unique-loop = Type { $kind }: if { $cells } held only { $digits }, the two digits could be swapped there, and the puzzle would have two solutions.
loop-locked = The { $digit } of { $house } is in { $cells }, and { $other } in the other of them would bring that about.
loop-hidden-set = At most one of { $roof } can therefore hold one of the digits { $digits }. In { $house }, the rest of those digits must fill { $cells }.
escape-cell = Only { $cell } can prevent that.
escape-digit = Only an extra { $digits } can prevent that.
escape-naked-set = To prevent that, { $cells } must be { $extras }. Together with { $partners }, that uses up the digits { $digits } in { $house }.
grave = Type { $kind }: without { $extras }, every empty cell would have two candidates and every digit two places in each house. Such a grid never has exactly one solution.
    .extra = { $digits } in { $cell }
grave-cell = To prevent that, { $cell } must be { $digits }.
grave-pair = To prevent that, one of { $cells } takes an extra candidate, and the other must take the { $digit } of { $house }.

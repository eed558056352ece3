### The reasoning of hints. A step is its conclusion and then a few of these, each one sentence.

## Conclusions

step = { $conclusion } { $reasons }
conclude-place = { $cell } must be { $digit }.
conclude-keep = { $cells } can only be { $digits }.
conclude-remove = { $cells } cannot be { $digits }.

## Sentences that many techniques share

can-only-be = { $cell } can only be { $digits }.
fits-only = In { $house }, the { $digit } fits only in { $cells }.
leaves-single = That leaves { $cell } as the only place for { $digit } in { $house }.
one-holds = In every case, { $cells } is { $digit }.
one-to-spare = { $cells }, which share { $house }, can hold only { $digits }: one digit more than they need.
set-needs-rest = Then { $cells } need all their other digits, so { $holders } is { $kept }.
seeing = A cell “sees” the other cells of its { $kinds }.
seen-by =
    { $count ->
        [1] { $victims } sees { $holders }, so it cannot be { $digit }.
       *[other] { $victims } each see { $holders }, so they cannot be { $digit }.
    }

## Singles

full-house = { $cell } is the last empty cell of { $house }.
    .lacks = The only digit that this { $kind } lacks is { $digit }.
hidden-single = The { $digit } is still missing from { $house }.
    .blocked =
        { $count ->
            [1] The { $digit } in { $blockers } blocks every other empty cell of this { $kind }.
           *[other] The { $digit }s in { $blockers } block every other empty cell of this { $kind }.
        }
    .some-blocked =
        { $count ->
            [1] The { $digit } in { $blockers } blocks part of this { $kind }.
           *[other] The { $digit }s in { $blockers } block part of this { $kind }.
        }
    .ruled-out = The { $digit } was ruled out of { $cells } earlier.
    .left = That leaves only { $cell }.
naked-single = That leaves only { $digit }.
    .held = Its { $kind } already has { $digits }.
    .ruled-out = Earlier steps ruled out { $digits }.

## Intersections and sets

confined = Whichever it is, that { $digit } is also in { $cover }.
    .rest = Only one cell of { $cover } can hold the { $digit }, so none is left for { $cells }.
naked-set = { $cells } can hold only { $digits }.
    .used-up = There are just as many cells as digits, so these cells use up all of those digits.
    .rest = That leaves none of them for the rest of { $houses }.
hidden-set = In { $house }, the digits { $digits } fit only in { $cells }.
    .full = Those digits need one cell each, which leaves no room there for any other digit.

## Fish. $across is the kind of line that $covers are.

fish = Those cells all lie in { $covers }.
    .taken = The { $digit }s of { $bases } each need a different { $across }, so they are also the { $digit }s of { $covers }.
    .rest = That leaves no { $digit } for the other cells of { $covers }.
finned-fish = Apart from the “fin” in { $fins }, those cells all lie in { $covers }.
    .without = If the fin has no { $digit }, the { $digit }s of { $bases } are also the { $digit }s of { $covers }, which leaves none for { $victims }.
    .with = Otherwise { $fins } is { $digit }.
    .seen =
        { $count ->
            [1] { $victims } sees the whole fin, so it cannot be { $digit } then either.
           *[other] { $victims } see the whole fin, so they cannot be { $digit } then either.
        }

## Links from end to end

links-suppose = Suppose that there is no { $digit } in { $cells }.
links-then = Then { $cells } is { $digit }, because { $house } has no other place for it.
links-rules-out = That rules { $digit } out of { $cells }.
    .in-house = That rules { $digit } out of { $cells }, in the same { $kind }.
links-either = So either { $start } is { $first } after all, or { $end } is { $last }.
links-last-note = Then { $cell } is { $digit }, its only other note.
links-same-cell = So { $cell } is not { $digit }.
links-in-set = Without { $lost } they need all the others, so { $holders } is { $kept }.
links-contradict = That contradicts what was supposed, so { $cells } is { $digit } after all.
links-no-room = That leaves no room in { $cell } for any other digit.
links-spoils-both = With { $digit } in { $cell }, neither would be true: that cell would not be { $own }, and it sees { $cells }.
links-loop = That is where the chain began, so it is a loop.
    .reverse = If { $cells } is { $digit } instead, the loop runs backwards, and each of these results is reversed.
    .either = Either way, { $cells } is { $digits }.
    .set = Either way, { $cells } lose another digit, and so need their { $digit }.

## Colouring. The board's key calls the groups A to D too.

colour-start = Sort pairs of notes into opposite groups, starting with the { $digit } of { $cell } in group { $name }.
colour-in-house = In { $house }, the { $digit } fits only in { $from } or { $cell }, so the { $digit } of { $cell } joins the other group, { $name }.
colour-in-cell = { $cell } can only be { $other } or { $digit }, so its { $digit } joins the other group, { $name }.
colour-halves = Exactly one of each such pair is right, so one of the groups { $first } and { $second } is all right and the other is all wrong.
colour-trapped = { $cell } sees the { $digit } of group { $first } in { $a } and that of group { $second } in { $b }, so it cannot be { $digit }.
colour-clash = { $a } and { $b } see each other, but group { $name } would put { $digit } in both.
colour-false = So group { $name } is the wrong one.
multi-colouring = { $a } of group { $first } sees { $b } of group { $second }, so those two groups cannot both be right.
    .either = So at least one of their opposites, { $first } and { $second }, is right.
    .false = Either group C or group D is right, so group { $name } is wrong.
medusa-rival = If group { $name } is right, { $rival } is { $digit }, which rules { $digit } out of { $cell } because it sees that cell.
    .in-cell = If group { $name } is right, { $cell } is { $other } and not { $digit }.
medusa-trapped = So whichever group is right, { $cell } is not { $digit }.
medusa-twice = But group { $name } would put both { $digits } in { $cell }.
medusa-emptied = That would leave nothing for { $cell }, so group { $name } is the wrong one.

## Wings and exclusion

wing-pincer = If { $pivot } is { $shared }, that leaves only { $digit } for { $pincer }.
wing-pivot = Otherwise { $pivot } is { $digit } itself.
same-pair = { $cells } can each only be { $digits }.
remote-pairs = Each of those cells sees the next, so the digits take turns along the chain, one in group A and the other in group B.
    .ends = The chain has an even number of cells, so its ends, { $start } and { $end }, hold { $digits } between them.
large-wing = If { $tip } is { $lost }, it rules { $lost } out of { $losers }.
    .other = Otherwise { $tip } is { $digit } itself.
    .double = Either way, each of { $digits } is somewhere among { $cells }.
exclusion = So with { $digit } in { $cell }, there is no way to fill { $others }.
    .try = Try every way to fill { $cells }.
    .witness = { $witness } can only be { $digits }, and it sees { $cells }.
    .suppose = Suppose that { $cell } is { $digit }.
    .case = { $cell } is { $digit }
    .repeats = If { $case }, that clashes with the { $digit } in { $twin }.
    .empties = If { $case }, no digit is left for { $witness }.

## Almost locked sets

als-group =
    { $count ->
        [1] Group { $name } is the one cell { $cells }, with the notes { $digits }.
       *[other] Group { $name } is { $cells } in { $house }, with the notes { $digits } between them.
    }
als-spare = Each group has one digit more than it has cells, so it leaves out exactly one.
als-contested = Every { $digit } of group { $first } sees every { $digit } of group { $second }, so they cannot both use it.
als-loss = If group { $name } leaves out { $lost }, it needs its { $kept }, in { $holders }.
als-xz = So at least one of them leaves out { $lost }.
als-xz-double = So of { $digits }, each group leaves out one and uses the other.
    .rest = Each group also needs all its other digits.
als-xy-wing = Group C uses { $x } or { $y }, so group A leaves out { $x } or group B leaves out { $y }.
sue-de-coq = The { $count } cells { $cells } can hold only { $digits }.
    .once = Every { $digits } among them (group { $name }) lies in { $house }, so none of those digits can be used twice.
    .twice = They can use { $digits } at most twice, once each in { $houses }.
    .all = So it takes every one of the { $count } digits to fill them.
    .all-twice = That is only just enough for { $count } cells, so they use each digit as often as they can.
    .rest = That leaves no { $digits } for the rest of { $house }.

## Uniqueness

swap = If { $cells } held only { $digits }, you could swap the two digits there and break no rule.
    .two-solutions = That would make two solutions, and the puzzle has only one.
escape = To prevent that, { $cells } must be { $digits }.
    .one-cell = { $cell } is the only one of these cells that can hold another digit, so it must.
    .naked-set = That cell, together with { $partners }, can hold only { $digits }.
hidden-rectangle = That leaves only { $lost } for { $corner }, and the four cells would hold just those two digits.
    .suppose = Suppose that { $opposite } is { $lost }, and so not { $locked }.
avoidable = { $entries } were empty when the puzzle began.
    .one = If { $corner } were { $digit }, you could swap { $digit } and { $other } in these four cells and break no rule.
    .two = If { $corner } were { $digit } and { $last } were { $other }, you could swap the two digits in these four cells and break no rule.
loop-locked = So one of these two is { $digit }, and with { $other } in the other, the swap would be possible.
loop-hidden-set = To prevent that, at most one of { $roof } may hold any of { $digits }.
    .elsewhere = In the rest of { $house }, those digits fit only in { $cells }.
    .full = They need all of that room, which leaves none for any other digit.
grave = Apart from { $aside }, every empty cell has exactly two notes.
    .extra = the { $digits } in { $cell }
    .places = Among those notes, each missing digit has exactly two places in each { $kinds }.
    .solutions = With only those notes, any solution would give a second one, by taking the other note in every cell, but the puzzle has only one.
    .one-extra = To prevent that, { $cells } must take an extra note.
    .pair = So the other of the two is { $digit }, and neither has room for anything else.

### The reasoning of hints on Killers and under other rules.

## Clues. The rule's own sentence follows the first two.

clue-look = Look at { $clue }.
clue-remember = Remember { $clue }.
clue-look-also = Look also at { $clue }.
clue-cage = The digits of { $clue } differ, and add up to { $sum }.
clue-between = the { $rule } between { $cell } and { $other }
sees-by-clue = { $cell } and { $other } see each other too, because { $clue } keeps them different.
digit-in-cell = the { $digit } in { $cell }
digits-in-cells = { $digits } in { $cells }
list-plus = +
    .last = +
list-dashes = –
    .last = –

## A cage's sum, and the ways to make it. `$working` is a number, or a sum that is written out.

sum-left =
    { $count ->
        [1] It is the last empty cell of { $clue }, so it holds { $working }.
       *[other] The { $count } empty cells of { $clue } must add up to { $working }.
    }
ways =
    { $count ->
        [1] The only way to make { $sum } with { $cells } different digits is { $ways }.
       *[other] The ways to make { $sum } with { $cells } different digits are { $ways }.
    }
ways-without =
    { $count ->
        [1] With no second { $used }, the only way to make { $sum } is { $ways }.
       *[other] With no second { $used }, the ways to make { $sum } are { $ways }.
    }
ways-by-notes = With the notes of those cells, different digits can make { $sum } only as { $ways }.
ways-many = With the notes of those cells, there are { $count } ways for different digits to make { $sum }.
ways-lacking = None of those cells can be { $digits }.
ways-unfit = Their notes leave no way to share out { $ways }, one digit to a cell.
ways-left = That leaves { $ways }.
ways-unused =
    { $count ->
        [1] So there is no room for any other digit.
       *[other] None of those uses { $digits }.
    }
ways-needed =
    { $count ->
        [1] Its { $digit } can only go in { $cells }.
       *[other] Each of those ways uses { $digit }, which can only go in { $cells }.
    }
ways-misplaced =
    { $count ->
        [1] If { $cell } were { $digit }, then { $others } would have to be { $ways }, which it cannot be.
       *[other] If { $cell } were { $digit }, then { $others } would have to be { $ways }, which their notes do not allow.
    }
needed-in-house = So there is no { $digit } in the rest of { $houses }.
needed-seen = Wherever it goes, it blocks { $cells }.

claimed = In { $house }, the { $digit } fits only in { $cells }, within { $clue }.
claimed-once = A cage cannot hold a second { $digit }.
claimed-ways = As it must hold that { $digit }, only { $ways } will do.

blocked-by-cell = But { $way } would leave nothing for { $cell }, which can only be { $digits }.
blocked-by-cage = But { $way } would take a digit from every way to finish { $clue }, which needs { $ways }.

killer-set-cage = To be finished, { $clue } needs { $ways }, so it puts { $digits } in { $house }.
killer-set = Between them they use up { $digits }, which leaves none for the rest of { $house }.

## The limits of a sum

limit-others-least =
    { $count ->
        [1] For { $cells }, the other cell is at least { $others }, which leaves at most { $left }.
       *[other] For { $cells }, the other cells add up to at least { $others }, which leaves at most { $left }.
    }
limit-others-most =
    { $count ->
        [1] For { $cells }, the other cell is at most { $others }, which leaves at least { $left }.
       *[other] For { $cells }, the other cells add up to at most { $others }, which leaves at least { $left }.
    }
limit-formula-most = So { $cell } equals { $formula }, which is at most { $working }.
limit-formula-least = So { $cell } equals { $formula }, which is at least { $working }.

## The rule of 45

block-total =
    { $count ->
        [1] With every digit in it once, { $houses } adds up to { $total }.
       *[other] With every digit in each once, { $houses } add up to { $count } × { $total } = { $together }.
    }
block-cages =
    { $count ->
        [1] The highlighted cage adds up to { $working }.
       *[other] The highlighted cages add up to { $working }.
    }
block-placed-in =
    { $count ->
        [1] A filled cell that no highlighted cage covers adds { $working }.
       *[other] The filled cells that no highlighted cage covers add { $working }.
    }
block-placed-out =
    { $count ->
        [1] Of a highlighted cage, a filled cell with { $working } sticks out.
       *[other] Of the highlighted cages, filled cells with { $working } stick out.
    }
block-innies =
    { $count ->
        [1] Only { $innies } is left over, so it holds { $working }.
       *[other] { $innies } are left over, so they add up to { $working }.
    }
block-outies =
    { $count ->
        [1] The excess is in { $outies }, which sticks out, so it holds { $working }.
       *[other] The excess is in { $outies }, which stick out, so they add up to { $working }.
    }
block-innies-exceed = So what is left over ({ $innies }) exceeds what sticks out ({ $outies }) by { $working }.
block-outies-exceed = So what sticks out ({ $outies }) exceeds what is left over ({ $innies }) by { $working }.

## Rule singles

rule-forces = Only { $digit } will do in { $cell }.
rule-forces-given = With { $placed }, only { $digit } will do in { $cell }.
rule-single-needs = The { $digit } of { $house } must go somewhere.
rule-single-blocked = The { $digit } in { $blocker } blocks { $cells }.
rule-single-held = In { $house } there is already { $digits }.
rule-single-earlier = Earlier steps ruled { $digits } out of { $cells }.
rule-single-only-place = That leaves only { $cell }.
rule-single-only-digit = That leaves only { $digit }.
cage-holds = There is already { $digits } in { $clue }, which blocks { $cells }.
cage-sum-forbids =
    { $blanks ->
        [1] In { $cells }, { $digits } would not complete the sum of { $clue }.
       *[other] In { $cells }, { $digits } would be too large for the sum of { $clue }.
    }
clue-rules-out = That rules { $digits } out of { $cells }.
clue-rules-out-given = With { $placed }, that rules { $digits } out of { $cells }.

## Partners and fillings

partner-none = No digit can go next to { $digits } in that way.
partner-missing = But { $digits } in { $cell } would need { $partners } in { $other }.
rising-least = Each cell needs a note above that of the cell before it. So from bulb to tip they are at least { $digits }.
rising-most = Each cell needs a note below that of the cell after it. So from bulb to tip they are at most { $digits }.
fillings-listed =
    { $count ->
        [1] That leaves only { $ways } for { $cells }.
       *[other] With their notes, { $cells } can be filled only as { $ways }, in that order.
    }
fillings-hopeless = With any of those digits there, the other cells could not be filled to match, whatever they held.
fillings-lacking = If { $cell } were { $digits }, then { $other } would have to be { $wanted }, which it cannot be.
fillings-none = Try { $digits } in { $cell }: there is then no way to fill the other cells.
fillings-clash = If { $cell } were { $digit }, that would leave only { $left }, which do not go together.
runs-left = With what its cells can still hold, the run can only be { $runs }.
clue-claimed = In { $house }, there is no place for { $digits } except on { $clue }, so any way to fill that must use { $digits } there.
combined = Both must hold at once, and cells that see each other must differ.
combined-given = If { $cell } were { $digit }, then { $clue } would need { $ways } in { $cells }.
combined-other =
    { $count ->
        [1] But { $clue } needs { $ways } in { $cells }, and the two clash.
       *[other] But { $clue } needs { $ways } in { $cells }, and each way for the one clashes with each for the other.
    }

## What every case rules out

clue-needs = Every way to fill it uses { $digit }, which can only go in { $cells }.
if-rules-out =
    .cell = If { $cell } is { $digit }, it is not { $digits }.
    .house = If { $cell } is { $digit }, then { $cells } cannot be, as they share { $house }.
    .clue = If { $cell } is { $digit }, then { $clue } rules out { $victims }.
every-case-rules-out = One of those cases is true, and each rules out { $victims }.
seen-set = { $cells } all see each other, and can hold only { $digits }.
seen-set-uses = They use up those digits, which leaves none for { $victims }, which see them all.

## The Law of Leftovers

leftovers-houses =
    { $count ->
        [1] Every digit comes once in { $lines }, and once in { $regions }.
       *[other] Every digit comes as often in { $lines } as in { $regions }.
    }
leftovers-alike = Take away the cells that they share: then { $innies } must hold the same digits as { $outies }.
leftovers-lacking = There can be no { $digits } in { $cells }, so the other side has none either.
leftovers-placed = One side has the { $digit }, and on the other it fits only in { $cell }.

### What is wrong with a puzzle, and how to mend it.

## Verdicts

one-solution = This puzzle has one solution.
several-solutions = This puzzle has several solutions, which differ in { $cells } cells. Adding { $clues } would leave one.
    .counted = This puzzle has several solutions, which differ in { $cells } cells. Adding { $count } more givens would leave one.
    .clue = { $digit } in { $cell }
# The search for the cells was cut off.
several-solutions-at-least = This puzzle has several solutions, which differ in at least { $cells } cells. Adding { $clues } would leave one.
    .counted = This puzzle has several solutions, which differ in at least { $cells } cells. Adding { $count } more givens would leave one.
no-solution = This puzzle has no solution: { $conflict }.
no-given-to-blame =
    .candidates = This puzzle has no solution: its candidates allow none, whatever the givens.
    .rules = This puzzle has no solution: its rules allow none, whatever the givens.
    .both = This puzzle has no solution: its rules and candidates allow none, whatever the givens.
one-given-to-blame =
    .candidates = This puzzle has no solution: the given in { $cell } does not fit the candidates.
    .rules = This puzzle has no solution: the given in { $cell } does not fit the rules.
    .both = This puzzle has no solution: the given in { $cell } does not fit the rules and candidates.
givens-to-blame = This puzzle has no solution: the givens in { $cells } cannot all be right.
    .counted = This puzzle has no solution: { $count } of its givens cannot all be right.
# The search for the givens to blame was cut off.
givens-suspected =
    { $count ->
        [1] This puzzle has no solution. The search for the cause stopped early, with 1 given not yet cleared.
       *[other] This puzzle has no solution. The search for the cause stopped early, with { $count } givens not yet cleared.
    }
check-rules = Check { $rules }.
    .counted = Any of { $count } rules may be at fault.

## Clashes, and the rules that they name

conflict-repeat = { $house } has more than one { $digit }, in { $cells }
conflict-rule = { $rule } is broken in { $cells }
    .numbered = { $rule } { $number } is broken in { $cells }

## Repairs

repair-change = Change the { $digit } in { $cell } to { $new }.
repair-move = Move the { $digit } in { $cell } to { $to }.
repair-swap = Swap the { $digit } in { $first } and the { $other } in { $last }.
repair-sum = Change { $rule } to { $sum }.
repair-shift-left = Shift row { $row } one cell to the left, from column { $column } on.
    .dropping = Shift row { $row } one cell to the left, from column { $column } on, dropping the { $dropped } in { $lost }.
    .putting = Shift row { $row } one cell to the left, from column { $column } on, and put { $put } in { $last }.
    .both = Shift row { $row } one cell to the left, from column { $column } on, dropping the { $dropped } in { $lost }, and put { $put } in { $last }.
repair-shift-right = Shift row { $row } one cell to the right, from column { $column } on.
    .dropping = Shift row { $row } one cell to the right, from column { $column } on, dropping the { $dropped } in { $lost }.
repair-shift-left-to-gap = Shift row { $row } one cell to the left, from column { $column } up to the gap.
    .dropping = Shift row { $row } one cell to the left, from column { $column } up to the gap, dropping the { $dropped } in { $lost }.
repair-shift-right-to-gap = Shift row { $row } one cell to the right, from column { $column } up to the gap.
    .dropping = Shift row { $row } one cell to the right, from column { $column } up to the gap, dropping the { $dropped } in { $lost }.
repair-shift-back = Shift everything one cell back, from { $start } on.
    .dropping = Shift everything one cell back, from { $start } on, dropping the { $dropped } in { $lost }.
    .putting = Shift everything one cell back, from { $start } on, and put { $put } in { $last }.
    .both = Shift everything one cell back, from { $start } on, dropping the { $dropped } in { $lost }, and put { $put } in { $last }.
repair-shift-forward = Shift everything one cell forward, from { $start } on.
    .dropping = Shift everything one cell forward, from { $start } on, dropping the { $dropped } in { $lost }.


### The reasoning of chains, with a sentence for each link.

claim-is = { $cell } is { $digit }
claim-is-not = { $cell } is not { $digit }
cell-options = { $cell } is { $digits }.
house-options = The { $digit } of { $house } must go in { $cells }.

chain-suppose = Suppose that { $claim }.
chain-or-suppose = Or suppose instead that { $claim }.
chain-suppose-also = Suppose also that { $claim }.
chain-either-way = Either { $claim } or it is not.

chain-rules-out =
    .cell = As { $cell } is { $digit }, it is not { $digits }.
    .house = With that { $digit } in { $cell }, { $house } can have none in { $cells }.
    .clue = With that { $digit } in { $cell }, { $clue } rules out { $victims }.
chain-last-digit = Then { $cell } has only { $digit } left.
chain-last-place = Then the { $digit } of { $house } must go in { $cell }.
chain-clue = Then { $clue } has no room for { $victims }.
chain-pattern = Then { $claim }, by { $name } in { $cells }.
chain-refuted = ({ $aside }) So { $claim }.

clash-both = But now { $cell } both must be { $digit } and cannot be.
clash-cell = But that leaves no digit for { $cell }.
clash-house = But that leaves no place for { $digit } in { $house }.
chain-was-wrong = So it was wrong to suppose that { $claim }.
chain-every-case = In every case, { $conclusion }.
chain-either-end = So either { $start }, or else { $end }.
chain-closes = That in turn means that { $claim }, so the chain is a loop.
chain-loop-cases = Either all of it is as just said, or all of it is the other way round.
chain-loop-link = So { $start } or { $end }, and either rules out { $victims }.
chain-loop-rules-out = Each of the two ways rules out { $victims }.

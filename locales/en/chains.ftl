### The reasoning of chains. Each step has a second form, for when it rules candidates out.

claim-is = { $cell } is { $digit }
claim-is-not = { $cell } is not { $digit }
chain-suppose = Suppose { $claim }.
    .so = Suppose { $claim }, so { $excluded }.
chain-or-suppose = Or suppose { $claim }.
    .so = Or suppose { $claim }, so { $excluded }.
chain-last-candidate = Then { $claim } (its last candidate).
    .so = Then { $claim } (its last candidate), so { $excluded }.
chain-last-place = Then { $claim } (the last place for it in { $house }).
    .so = Then { $claim } (the last place for it in { $house }), so { $excluded }.
chain-pattern = Then { $claim } ({ $name } in { $cells }).
    .so = Then { $claim } ({ $name } in { $cells }), so { $excluded }.
chain-refuted = {"["}{ $aside }] Therefore { $claim }.
    .so = {"["}{ $aside }] Therefore { $claim }, so { $excluded }.
cell-options = { $cell } is { $digits }.
house-options = The { $digit } of { $house } is in { $cells }.
clash-both = But { $cell } cannot both be { $digit } and not be { $digit }.
clash-cell = But that leaves no digit for { $cell }.
clash-house = But that leaves no place for { $digit } in { $house }.
chain-contradicts = That contradicts the supposition.
chain-closes = That in turn means that { $claim }, which closes a loop. Either all of the loop is as just said, or all of it is the reverse, and a candidate that conflicts with both is false.
chain-either-end = Either { $start } or { $end }, and a candidate that conflicts with both is false.
chain-either-way = Either { $claim } or it is not.
chain-every-case = In every case { $conclusion }.

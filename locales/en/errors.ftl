### Why the engine refuses something.

## How a cause becomes a sentence. A cause starts in lower case.

error = { $cause }.
error-at-line = Line { $line }: { $cause }.

## Searching, teaching and generating

grid-length = found { $cells } cells; expected a square from 16 to 625
grid-cell = found { $value } in { $cell }; expected 1 to { $largest }, or 0 for a blank
out-of-time = the search ran out of time
out-of-steps = the search ran out of steps
teach-unsupported = found a rule that no technique knows ({ $rule }); expected only box, regions, diagonals, windoku and disjointGroups
teach-no-solution = found givens with no solution; expected exactly one
teach-several-solutions = found givens with several solutions; expected exactly one
teach-wrong-entry = found a wrong { $digit } in { $cell }; expected no mistakes
teach-missing-candidate = found the true digit struck out in { $cell }; expected no mistakes
teach-occupied = found a step that fills { $cell }, which holds { $held }; expected a blank
generate-too-large-grid = only sizes up to 16 can be generated
generate-too-many-cells = the rules name too many cells to leave room for cages
generate-not-rated = only rules that add or replace houses have a level and a rating
generate-no-such-rating = no puzzle fits that level and rating; expected a range within the level that holds 1.0, 1.2, 1.5, 1.7, 2.0, 2.3, 2.5, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8 or any of 4.0 to 9.3
generate-no-solution = the rules have no solution at this size
generate-no-grid = a long search met no solution of the rules; try fewer rules
generate-gave-up = a long search met no puzzle of that rating at this size; widen the range
generate-refused = asked for { $size }, { $level }, but { $cause }
generate-refused-rated = asked for { $size }, { $level }, rated { $lowest } to { $highest }, but { $cause }
generate-any-level = any level

## Writing

would-drop-rules = the style { $style } would drop the puzzle's rules; use json
would-drop-candidates = the style { $style } would drop the puzzle's candidates; use candidates or json

## Reading any text

no-text = found { $found }; expected text in UTF-8 or UTF-16
text-no-box-fits = no box fits a { $size } grid; give it as JSON, with regions or with "box": false in its rules
second-puzzle = found a second puzzle; expected one
no-puzzle = found no puzzle; expected one
more-than-a-grid = found candidates or rules, which a grid cannot hold
other-size = found a { $size } grid; expected { $side }×{ $side }
small-below-classic = found { $cells } cells below a puzzle of 81; if they are a { $size } puzzle, put an empty line above it
other-format = found { $found }; expected { $expected }
    .line = a puzzle on one line
    .rows = a grid of rows
    .csv = CSV
    .candidates = pencil marks
    .json = JSON
    .opensudoku = OpenSudoku XML
    .link = a link
bad-alphabet = found "{ $found }" as the alphabet; expected a different letter or digit for each digit
line-length = found { $found } cells; expected { $expected } for a puzzle on one line
no-cell = found "{ $found }" as a cell; expected { $expected }
no-cell-in-line = found "{ $found }" at character { $place }, among { $cells } cells; expected { $expected }
cell-symbols = 1 to { $side }, or 0 or "." for a blank
    .large = 1 to { $side } (A is 10, unless alphabet names other symbols), or 0 or "." for a blank
zero-among-blanks = found 0 beside other blanks; if it is a digit, name the symbols with alphabet

## Limits

too-long-tag = a tag is longer than { $limit } bytes
too-long-nesting = the nesting of the JSON is longer than { $limit } levels
too-long-string = a string is longer than { $limit } bytes
too-long-value = a JSON value is longer than { $limit } bytes in memory
too-long-line = the line is longer than { $limit } bytes
too-long-rules-in-items = the list of rules is longer than { $limit } items
too-long-constraint = a constraint is longer than { $limit } cells
too-long-link = the link, unpacked, is longer than { $limit } characters
too-long-rules-in-bytes = the list of rules is longer than { $limit } bytes

## Lines and rows

rounded = found "{ $found }", a puzzle that a spreadsheet has rounded; keep such columns as text
bad-candidates = found "{ $found }" as candidates; expected each digit in its place
line-fields = found { $fields } fields; expected { $area } for a puzzle
many-damaged = found many damaged puzzles on one line
solution-alone = found a solution without its puzzle
map-misplaced = found a map of regions; expected it right after its puzzle
constraints-beside-cells = found constraints beside cells; write givens as .~R1C2_3
map-length = found a map of regions with { $found } cells; expected { $expected }
uneven-cells = found "{ $found }"; expected one digit a cell, evenly spaced
row-width = found { $width } cells; expected { $side } for a row, or { $cells } for a puzzle
extra-columns = found more than { $side } columns, and cannot tell which are the grid; remove the others, or write 0 for a blank
uneven-fields = found { $found } fields, below a row of { $expected }
row-unlabelled = expected a label and { $side } cells, as in the other rows
text-within-grid = found text within a grid; expected a row of cells
one-row = found one row of { $side } cells; expected { $side } rows, or { $cells } cells
unclear-empty-rows = found { $count } rows from here, and cannot tell which of the empty ones belong to a grid; remove the others, or write 0 for a blank
rows-left-over = found { $count } rows from here; expected { $side } for each grid
few-rows = the grid that starts here has { $count } of its { $side } rows
few-rows-large = the grid that starts here has { $count } of its { $side } rows; if some columns are not cells, name the size
grid-or-lines = found a { $side }×{ $side } grid, or { $side } puzzles of { $small }×{ $small }; say which with the option size
stray-text = found "{ $found }"; expected a puzzle, or a comment after "#"
rows-among-words = found "{ $found }"; expected nothing but cells in the nine rows that end here
not-a-puzzle = found "{ $found }"; expected a puzzle

## JSON and XML

json-long-number = found a very long number; expected quotes around it
json-ends-early = the JSON ends early; expected { $expected }
json-unexpected = found "{ $found }" in JSON; expected { $expected }
json-expected =
    .hex = four hex digits
    .quote = a closing quote
    .value = a value
    .colon = a colon
    .comma = a comma or a closing bracket
    .end = the end
in-the-rules = in the rules, { $cause }
json-goes-on = found more text after the end of the JSON
json-row-width = found { $cells } cells; expected { $side } for a row
json-no-grid = found an object with no key such as "grid" or "puzzle"
json-entries-size = found entries of another size; expected { $size }
json-rule-misplaced = found the rule "{ $rule }"; expected it within the "rules" of a puzzle
json-candidates = expected { $area } numbers from 0 to { $most } as the candidates
json-row-count = found { $count } rows; expected 81 cells, 9 rows of 9, or another square from 4×4 to 25×25
json-cell-count = found { $count } cells; expected 81 cells, 9 rows of 9, or another square from 4×4 to 25×25
xml-other-root = found XML with the root "{ $root }"; the only XML that is read is OpenSudoku's
xml-game-in-progress = found a game in progress; export it as a puzzle
xml-no-data = found a game without its "data" attribute
xml-ends-early = the XML ends early; expected </opensudoku>
xml-unclosed-tag = found "<" within a tag; expected the tag to be closed first

## Other programs' links and notations

unsupported-rule = found the rule "{ $rule }", which is not supported
unsupported-rule-form = found the rule "{ $rule }", which is not supported in this form
bad-cell-name = found "{ $found }"; expected a cell of a { $size } grid, like R1C2
described-rule = found rules in words that mention "{ $word }", which the puzzle's data lacks
fpuzzles-grid = found f-puzzles data without a square grid from 4×4 to 25×25
iss-empty = found a link without constraints; expected a puzzle
iss-twice = found "{ $found }" against an earlier one; put an empty line between puzzles
iss-given = found "{ $found }"; expected a given like R1C2_3
iss-jigsaw = found a Jigsaw whose pieces do not fit a { $size } grid
iss-shape = found "{ $found }"; expected a square grid from 4x4 to 25x25, with digits from 1 to its side
killer-damaged = found a damaged Killer; expected 81 numbers after "k:"
killer-length = found { $cells } cells; expected 81 for a Killer
killer-no-sum = found no sum for the cage of { $cell } in the Killer
link-unknown-site = found a link to a site that is not known; if the puzzle is classic, paste its cells
link-stored = the link only names a puzzle that is stored on its site, and nothing is fetched; open it there and copy the puzzle itself
link-unread-form = found { $site }'s "{ $form }" form, which is not read; if the puzzle is classic, copy its cells
link-length = found { $count } cells in the link; expected 81
link-goes-on = the link goes on after its 81 cells
link-damaged = the link's data is damaged or cut short

## Settings of rules. $field is a path such as rules.cages[2].sum.

setting-wrong = found { $found } as { $field }; expected { $expected }
setting-key-unknown = found the key "{ $key }" in { $field }; expected one each of { $keys }
setting-key-twice = found a second "{ $key }" in { $field }; expected one each of { $keys }
setting-missing = found no { $key } in { $field }
setting-cell-twice = found cell { $index } ({ $cell }) twice in { $field }; expected different cells
setting-many-cells = found more than the limit of { $limit } cells, by { $field }
setting-no-box-fits = found a { $size } grid, which no box fits; expected rules with regions, or with box: false
found-setting =
    .list = a list of { $length }
    .object = an object
    .text = "{ $text }"
expected-setting =
    .object = an object with keys among { $keys }
    .switch = true or false
    .number = a whole number from { $least } to { $most }
    .list = a list
    .cells = { $fewest } or more cells
    .few-cells = at most { $most } cells
    .two-cells = two cells
    .no-boxes = false, as no box fits { $size }
    .one-of = { $names }

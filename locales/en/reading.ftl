### Why a text is no puzzle. Each is a cause, which starts in lower case.

## Reading any text

# $workbook is 1 for a kind of file that may be a spreadsheet.
no-text = { $workbook ->
    [1] found { $found }; expected text in UTF-8 or UTF-16, so copy the puzzle's cells and paste them
   *[other] found { $found }; expected text in UTF-8 or UTF-16
}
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

too-long-nesting = the nesting of the JSON is longer than { $limit } levels
too-long-string = a string is longer than { $limit } bytes
too-long-value = a JSON value is longer than { $limit } bytes in memory
many-links = the line has more than { $limit } links
too-long-line = the line is longer than { $limit } bytes
too-long-rules-in-bytes = the list of rules is longer than { $limit } bytes

## Overlapping grids

grids-unclear = found gaps between which the grids could lie in more than one way; give the puzzle as JSON, with grids in its rules
samurai-rows = the Samurai that starts here has { $count } rows; expected 21
samurai-row-width = found { $found } cells; expected { $expected } in row { $row } of a Samurai

## Lines and rows

rounded = found "{ $found }", a puzzle that a spreadsheet has rounded; keep such columns as text
bad-candidates = found "{ $found }" as candidates; expected each digit in its place
line-fields = found { $fields } fields; expected { $area } for a puzzle
line-cut-short = found { $cells } cells, which have no solution as a { $size } puzzle and may be a 9×9 one that was cut short; if they are { $size }, name the size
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

## Rules beside a grid

drawn-regions = found regions drawn with bars, which are not read; put a map of the regions below the grid
map-damaged = found a map beside the grid, but its labels form no regions or cages
cage-map-without-sums = found a map of cages without their sums; write them below it, as in a=12 b=7
cage-without-sum = found the cage "{ $label }" in the map; expected one sum for it
sum-without-cage = found a sum for the cage "{ $label }", which the map lacks
rules-without-puzzle = found cages or constraints without a grid right above them

## JSON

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

### Why another program's link or file is not read. Each is a cause, which starts in lower case.

## Links and notations

unsupported-rule = found the rule "{ $rule }", which is not supported
unsupported-rule-form = found the rule "{ $rule }", which is not supported in this form
bad-cell-name = found "{ $found }"; expected a cell of a { $size } grid, like R1C2
described-rule = found rules in words that mention "{ $word }", which the puzzle's data lacks
fpuzzles-grid = found f-puzzles data without a square grid from 4×4 to 25×25
iss-empty = found a link without constraints; expected a puzzle
iss-twice = found "{ $found }" against an earlier one; put an empty line between puzzles
iss-given = found "{ $found }"; expected a given like R1C2_3
iss-no-end = found "{ $found }" without its End; the text may be cut off
iss-stray-end = found an End that closes no Or, And or Replicate
iss-too-deep = the nesting of Or, And and Replicate is longer than { $limit } levels
iss-moved-off = found "{ $found }", which a Replicate moves off the grid
iss-global-option = found the rule "{ $rule }" within an Or, where only givens and clues are supported
iss-jigsaw = found a Jigsaw whose pieces do not fit a { $size } grid
iss-shape = found "{ $found }"; expected a square grid from 4x4 to 25x25, with digits from 1 to its side
killer-damaged = found a damaged Killer; expected 81 numbers after "k:"
killer-length = found { $cells } cells; expected 81 for a Killer
killer-no-sum = found no sum for the cage of { $cell } in the Killer
killer-two-sums = found two sums for the cage of { $cell } in the Killer
hodoku-candidate = found "{ $found }" among HoDoKu's deleted candidates; expected a digit, a row and a column, like 512
link-unknown-rule = found a link to a site that is not known, in which "{ $word }" may stand for a rule; if the puzzle is classic, paste its cells
link-no-sudoku = found a link to a { $name } puzzle, which is no Sudoku
link-unknown-site = found a link to a site that is not known; if the puzzle is classic, paste its cells
link-stored = the link only names a puzzle that is stored on its site, and nothing is fetched; open it there and copy the puzzle itself
link-unread-form = found { $site }'s "{ $form }" form, which is not read; if the puzzle is classic, copy its cells
link-length = found { $count } cells in the link; expected 81
link-goes-on = the link goes on after its 81 cells
link-damaged = the link's data is damaged or cut short
link-damaged-part = the link's data is damaged in its "{ $part }"
link-grid = found a link whose grid is not one square from 4×4 to 25×25
link-sudokumaker = found a link to SudokuMaker, which is not read; export the puzzle to SudokuPad there, and use that link
coach-version = found version { $version } of Sudoku Coach's links, which is not read; open it there and share the puzzle again

## Rules that are only drawn or described. $rules lists those that were understood.

drawing-unknown = found a drawing at { $cell } whose rule is not understood
    .line = found a line at { $cell } whose rule is not understood
    .arrow = found an arrow at { $cell } whose rule is not understood
    .circle = found a circle at { $cell } whose rule is not understood
    .cage = found a cage at { $cell } whose rule is not understood
    .colour = found cell colours at { $cell } whose rule is not understood
    .text = found the clue "{ $text }" at { $cell }, whose rule is not understood
drawings-needed = found drawings or colours whose rule the link does not name, and no single solution without them
guess-no-solution = found a puzzle with no solution under the rules that were understood ({ $rules }), so one must mean something else
guess-other-solution = found a solution in the puzzle that breaks the rules that were understood ({ $rules }), so one must mean something else
guess-many-solutions = found a puzzle with several solutions under the rules that were understood ({ $rules }), so one must be missing
guess-ambiguous = found drawings that can be read as different rules, with different solutions
guess-too-hard = found a puzzle that takes too long to check under the rules that were understood ({ $rules })
guess-plain-rules = Classic

## SudokuWiki's strings

wiki-length = found { $count } characters after the header of SudokuWiki's string; expected { $expected }
wiki-cell = SudokuWiki's string is damaged at { $cell }

## Solo's game ids

solo-seed = found a random seed of Solo, which only Solo can turn into a puzzle; copy the game ID from its "Specific" menu item instead
solo-cells = the cells in Solo's game ID are damaged or cut short; expected those of a { $size } grid
solo-regions = the regions in Solo's game ID are damaged or cut short; expected those of a { $size } grid
solo-cages = the cages in Solo's game ID are damaged or cut short; expected those of a { $size } grid
solo-goes-on = Solo's game ID goes on after its puzzle
solo-several = found several of Solo's game IDs; put each on a line of its own

## Ninefold's own links. $field is the one-letter name of a part of the link.

own-link-newer = found a link that needs a newer version of Ninefold
own-link-size = the link is damaged or cut short: it gives no size from 4 to 25
own-link-rules = the link is damaged or cut short: its rules cannot be read
own-link-length = the link is damaged or cut short: found { $count } characters in its field "{ $field }"; expected { $expected }
own-link-cell = the link is damaged: its field "{ $field }" has no valid value for { $cell }
own-link-unfinished = found a link to a jigsaw whose regions are not finished; open it on the page

## OpenSudoku's XML

xml-other-root = found XML with the root "{ $root }"; the only XML that is read is OpenSudoku's
opensudoku-version = found version "{ $found }" of OpenSudoku's games; expected 1 to 5
opensudoku-length = found { $count } fields in the game; expected { $expected }
opensudoku-cell = the game is damaged at { $cell }
xml-no-data = found a game without its "data" attribute
xml-ends-early = the XML ends early; expected </opensudoku>
xml-unclosed-tag = found "<" within a tag; expected the tag to be closed first

## Limits

too-long-tag = a tag is longer than { $limit } bytes
too-long-rules-in-items = the list of rules is longer than { $limit } items
too-long-constraint = a constraint is longer than { $limit } cells
too-long-drawings = the list of drawings is longer than { $limit } points
too-long-link = the link, unpacked, is longer than { $limit } characters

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

## OpenSudoku's XML

xml-other-root = found XML with the root "{ $root }"; the only XML that is read is OpenSudoku's
xml-game-in-progress = found a game in progress; export it as a puzzle
xml-no-data = found a game without its "data" attribute
xml-ends-early = the XML ends early; expected </opensudoku>
xml-unclosed-tag = found "<" within a tag; expected the tag to be closed first

## Limits

too-long-tag = a tag is longer than { $limit } bytes
too-long-rules-in-items = the list of rules is longer than { $limit } items
too-long-constraint = a constraint is longer than { $limit } cells
too-long-link = the link, unpacked, is longer than { $limit } characters

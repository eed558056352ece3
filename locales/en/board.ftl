### What <ninefold-board> says, and what a screen reader hears of it.
### The words of each rule are in rules.ftl.

## The list of rules

rules = Rules
rules-basic =
    .lines = Each row and column holds 1 to { $largest } once.
    .boxes = Each row, column and { $box } box holds 1 to { $largest } once.
    .regions = Each row, column and outlined region holds 1 to { $largest } once.
rules-letters =
    { $size ->
        [10] A is 10.
       *[other] A to { $largest } stand for 10 to { $size }.
    }
rules-clues = Pencil marks
    .meaning = The notes that a cell starts with are clues.
rules-split = Split cage
    .meaning = Pieces with the same letter are one cage.
rules-tie = Dotted line
    .meaning = It joins the cells at its two ends, and no others.
jigsaw-unfinished = The regions are unfinished.
    .region = The regions are unfinished: region { $region } has { $count } of { $size } cells.

## Figures

figure-with-number = { $noun } of { $value }
figure-on-cell =
    .alone = { $name }
    .group = { $name } with { $others }
    .large-group = { $name } in { $count } cells
    .line = { $name } cell { $place } of { $count } joined to { $others }
number-range = { $least } to { $most }

## The rule editor

editor = Rule editor
    .draw = Draw
    .size = Size
    .no-boxes = None
editor-region-tool = Jigsaw region
editor-paint = Drag to paint region { $region }. It has { $count } of { $size } cells.
editor-regions-done = The regions are finished. Press Done to type the digits.
editor-draw = Drag along it.
    .edge = Drag across its edge.
    .cell = Tap or drag over the cells.
editor-next = Tap its next cell.
    .cage = Tap its next cell, or type its sum.
editor-type-on = { $number }… Type the rest.
editor-overlaps = It overlaps another cage.
editor-erase = Erase removes it.
editor-replaced = It replaced the { $figures }.
editor-removed = Removed the { $figure }.
editor-draw-first = Draw the { $figure } first.
editor-too-long = { $figure } has at most { $size } cells.
editor-full = The grid cannot take any more rules.
editor-needs-boxes = That needs boxes, and none fit { $size }×{ $size }.
editor-refused = That does not fit here.

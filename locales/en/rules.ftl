### The words of each rule, and of each kind of figure. The value is its title.
###
### .meaning  what it demands, for the list under the grid and for the docs
### .noun     one of its figures, without an article
### .some     one of them, or the rule, as the subject of "is broken"
### .whole    the rule as a whole, where it has no list of figures
###
### A figure may also have these, in place of the words for its place in board.ftl:
###
### .draw     how to draw it
### .type     what typing a number does to it
### .limits   which numbers it can have, where it takes one
### .typed    what to say once it has its number
### .head     its first cell, or a cell of its head
### .on-cell  what it is to one of its cells, for a screen reader

rule-box = Boxes
    .meaning = Boxes have this many rows and columns, or there are none.
    .whole = the box rule
    .expected = false, or [rows, columns] that make { $side } cells

rule-region = Jigsaw
    .meaning = Regions replace the boxes. Each cell names its region, from 0.
    .whole = the region rule
    .expected = a region's number for each of the { $area } cells
    .uneven = found { $cells } cells in region { $region } of { $field }; expected { $side }
house-region = region { $number }
    .kind = region

rule-diagonal = Diagonal
    .meaning = Each marked diagonal holds every digit once.
    .meaning-of-one = The marked diagonal holds every digit once.
    .some = a diagonal
    .whole = the diagonal rule
    .expected = true, false, "main" or "anti"
    .choice = Diagonals
    .choice-false = None
    .choice-true = Both
    .choice-main = Main \
    .choice-anti = Anti /
house-diagonal =
    { $number ->
        [1] the main diagonal
       *[2] the anti-diagonal
    }
    .kind = diagonal
    .label =
        { $number ->
            [1] main diagonal
           *[2] anti-diagonal
        }

rule-window = Windoku
    .meaning = Each shaded window holds every digit once.
    .whole = the window rule
house-window = window { $number }
    .kind = window

rule-group = Disjoint groups
    .meaning = Cells in the same place of their boxes differ.
    .some = a disjoint group
    .whole = the group rule
house-group = group { $number }
    .kind = group

rule-antiKnight = Anti-knight
    .meaning = Cells a knight’s move apart differ.
    .some = the anti-knight rule
    .whole = the anti-knight rule

rule-antiKing = Anti-king
    .meaning = Cells that touch at a corner differ.
    .some = the anti-king rule
    .whole = the anti-king rule

rule-nonConsecutive = Non-consecutive
    .meaning = Cells that share a side never differ by 1.
    .some = the non-consecutive rule
    .whole = the non-consecutive rule

rule-cage = Cage
    .meaning = Its digits differ, and add up to the number in its corner, if any.
    .noun = cage
    .some = a cage
    .draw = Drag over a cage’s cells, then type its sum.
    .type = Type its sum.
    .typed = Its sum is { $number }. Drag over the next cage.
    .limits =
        { $cells ->
            [1] One cell holds { $range }, not { $value }.
           *[other] The sum of { $cells } cells is { $range }, not { $value }.
        }

rule-thermo = Thermometer
    .meaning = Digits rise from the bulb.
    .noun = thermometer
    .some = a thermometer
    .draw = Drag along it from the bulb.
    .head = thermometer bulb

rule-slowThermo = Slow thermometer
    .meaning = On an amber one, digits rise or stay the same from the bulb.
    .noun = slow thermometer
    .some = a slow thermometer
    .draw = Drag along it from the bulb.
    .head = slow thermometer bulb

rule-arrow = Arrow
    .meaning = Its digits add up to the number in its circle or pill.
    .noun = arrow
    .some = an arrow
    .draw = Drag along it from the circle.
    .type = Type 2 for a circle of two cells.
    .limits = The number of cells in its circle can be { $range }, not { $value }.
    .head = arrow circle

rule-whisper = Whisper line
    .meaning = Neighbours on a green line differ by at least { $usual }.
    .meaning-with-numbers = Neighbours on a green line differ by at least the number on it, or else { $usual }.
    .noun = whisper line
    .some = a whisper line
    .type = Type a number for another difference.
    .limits = The difference can be { $range }, not { $value }.

rule-renban = Renban line
    .meaning = A purple line holds a run of consecutive digits, in any order.
    .noun = renban line
    .some = a renban line

rule-palindrome = Palindrome
    .meaning = A blue line reads the same from both ends.
    .noun = palindrome
    .some = a palindrome

rule-pair =
    .noun = pair
    .some = a dot or sign
rule-white = White dot
    .meaning = The two digits differ by 1.
    .noun = white dot
rule-black = Black dot
    .meaning = One digit is twice the other.
    .noun = black dot
rule-x = X
    .meaning = The two digits add up to 10.
    .noun = X
rule-v = V
    .meaning = The two digits add up to 5.
    .noun = V
rule-greater = Greater-than sign
    .meaning = It points at the smaller digit.
    .noun = greater-than sign
    .draw = Drag from the larger cell to the smaller.
    .on-cell =
        { $place ->
            [1] greater than { $others }
           *[2] less than { $others }
        }

rule-even = Even
    .meaning = A grey square holds an even digit.
    .noun = even
    .some = an even cell
    .whole = the even rule

rule-odd = Odd
    .meaning = A grey circle holds an odd digit.
    .noun = odd
    .some = an odd cell
    .whole = the odd rule


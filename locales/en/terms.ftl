### Lists, houses and kinds of file, which the other messages take as arguments.

## What stands between the items of a list, and before the last of them.

list-all = ,{" "}
    .last = {" "}and{" "}
list-any = ,{" "}
    .last = {" "}or{" "}
list-each = {" "}and{" "}
    .last = {" "}and{" "}
list-commas = ,{" "}
    .last = ,{" "}
list-semicolons = ;{" "}
    .last = ;{" "}
list-sentences = {" "}
    .last = {" "}

paragraph = { $sentences }

## One house by its number, and its kind. The houses that a rule adds are in rules.ftl.

house-row = row { $number }
    .kind = row
house-column = column { $number }
    .kind = column
house-box = box { $number }
    .kind = box

## Files that are no text

file-kind =
    .zip = a zip archive or a workbook
    .office = an Office document
    .gzip = a gzip archive
    .pdf = a PDF
    .picture = a picture
    .utf32 = UTF-32


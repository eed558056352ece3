;; Decodes the LZMA stream that scripts/lzma writes: no header, no end mark, lc = 3, lp = pb = 0.
;; It is written by hand because its own size counts against what it saves. The stream is the
;; build's own, so nothing is checked. It comes as text, six bits to a character, from '(' up and
;; without the backslash.
;;
;; Memory starts with the probabilities, of 16 bits each:
;;
;;       0  whether a packet is a copy, by state
;;      32  whether it repeats a distance, by state; at 64, 96 and 128, which; at 160, one byte only
;;     192  the last four bits of a long distance
;;     256  the low bits of a short distance
;;     512  a distance's slot, by length
;;    1024  the length of a copy; at 2048, of a repeat
;;    4096  literals, by the top of the byte before
;;   16384  their end
(module
  (memory (export "memory") 1)
  (global $from (mut i32) (i32.const 0))
  ;; How many bits of the character at $from have been read: 0, 2 or 4.
  (global $taken (mut i32) (i32.const 0))
  (global $range (mut i32) (i32.const -1))
  (global $code (mut i32) (i32.const 0))
  ;; What the last few packets were. It is below 7 after a literal.
  (global $state (mut i32) (i32.const 0))
  ;; The last four distances.
  (global $back0 (mut i32) (i32.const 1))
  (global $back1 (mut i32) (i32.const 1))
  (global $back2 (mut i32) (i32.const 1))
  (global $back3 (mut i32) (i32.const 1))

  (func $sixBits (param $at i32) (result i32)
    (local $character i32)
    (i32.sub
      (i32.sub (local.tee $character (i32.load8_u (local.get $at))) (i32.const 40))
      (i32.gt_u (local.get $character) (i32.const 92))))

  (func $readByte
    (local $twelve i32)
    (local.set $twelve (i32.shl (call $sixBits (global.get $from)) (i32.const 6)))
    (global.set $from (i32.add (global.get $from) (i32.const 1)))
    (local.set $twelve (i32.or (local.get $twelve) (call $sixBits (global.get $from))))
    (global.set $code
      (i32.or
        (i32.shl (global.get $code) (i32.const 8))
        (i32.and
          (i32.shr_u (local.get $twelve) (i32.sub (i32.const 4) (global.get $taken)))
          (i32.const 255))))
    (global.set $taken (i32.rem_u (i32.add (global.get $taken) (i32.const 2)) (i32.const 6)))
    (global.set $from (i32.add (global.get $from) (i32.eqz (global.get $taken)))))

  ;; Keeps the top of the range filled.
  (func $narrow (param $range i32)
    (if (i32.lt_u (local.get $range) (i32.const 0x1000000))
      (then
        (local.set $range (i32.shl (local.get $range) (i32.const 8)))
        (call $readByte)))
    (global.set $range (local.get $range)))

  ;; One bit, by the probability at an address. It has no branch on the bit, which is hard to predict.
  (func $bit (param $at i32) (result i32)
    (local $odds i32) (local $bound i32) (local $bit i32) (local $mask i32)
    (local.set $odds (i32.load16_u (local.get $at)))
    (local.set $bound (i32.mul (i32.shr_u (global.get $range) (i32.const 11)) (local.get $odds)))
    (local.set $bit (i32.ge_u (global.get $code) (local.get $bound)))
    (local.set $mask (i32.sub (i32.const 0) (local.get $bit)))
    (global.set $code (i32.sub (global.get $code) (i32.and (local.get $bound) (local.get $mask))))
    ;; A thirty-second of the way to 2048 after a 0, and to 0 after a 1, rounded to the old value.
    (i32.store16 (local.get $at)
      (i32.add (local.get $odds)
        (i32.shr_s
          (i32.sub
            (i32.sub (i32.const 2048) (i32.and (local.get $mask) (i32.const 2017)))
            (local.get $odds))
          (i32.const 5))))
    (call $narrow
      (i32.add
        (i32.and (global.get $range) (local.get $mask))
        (i32.sub (i32.xor (local.get $bound) (local.get $mask)) (local.get $mask))))
    (local.get $bit))

  ;; Walks a tree of probabilities from a node to one of its leaves, and returns which.
  (func $tree (param $at i32) (param $node i32) (param $leaves i32) (result i32)
    (loop $down
      (if (i32.lt_u (local.get $node) (local.get $leaves))
        (then
          (local.set $node (i32.shl (local.get $node) (i32.const 1)))
          (local.set $node
            (i32.or (local.get $node) (call $bit (i32.add (local.get $at) (local.get $node)))))
          (br $down))))
    (i32.sub (local.get $node) (local.get $leaves)))

  ;; A number from a tree that holds its lowest bit first.
  (func $reversed (param $at i32) (param $bits i32) (result i32)
    (local $leaf i32) (local $value i32)
    (local.set $leaf
      (call $tree (local.get $at) (i32.const 1) (i32.shl (i32.const 1) (local.get $bits))))
    (loop $next
      (local.set $value
        (i32.or (i32.shl (local.get $value) (i32.const 1)) (i32.and (local.get $leaf) (i32.const 1))))
      (local.set $leaf (i32.shr_u (local.get $leaf) (i32.const 1)))
      (br_if $next (local.tee $bits (i32.sub (local.get $bits) (i32.const 1)))))
    (local.get $value))

  ;; A number whose bits are as often 0 as 1.
  (func $plain (param $bits i32) (result i32)
    (local $half i32) (local $bit i32) (local $value i32)
    (loop $next
      (local.set $half (i32.shr_u (global.get $range) (i32.const 1)))
      (local.set $bit (i32.ge_u (global.get $code) (local.get $half)))
      (global.set $code (i32.sub (global.get $code) (i32.mul (local.get $half) (local.get $bit))))
      (call $narrow (local.get $half))
      (local.set $value (i32.or (i32.shl (local.get $value) (i32.const 1)) (local.get $bit)))
      (br_if $next (local.tee $bits (i32.sub (local.get $bits) (i32.const 1)))))
    (local.get $value))

  (func $literal (param $to i32) (result i32)
    (local $at i32) (local $node i32) (local $likely i32) (local $expected i32) (local $bit i32)
    (local.set $at
      (i32.add (i32.const 4096)
        (i32.mul (i32.const 1536)
          (i32.shr_u (i32.load8_u (i32.sub (local.get $to) (i32.const 1))) (i32.const 5)))))
    (local.set $node (i32.const 1))
    ;; After a copy, the byte that would have come next picks the tree, for as long as they agree.
    (if (i32.ge_u (global.get $state) (i32.const 7))
      (then
        (local.set $likely (i32.load8_u (i32.sub (local.get $to) (global.get $back0))))
        (loop $agreeing
          (local.set $expected (i32.and (i32.shr_u (local.get $likely) (i32.const 7)) (i32.const 1)))
          (local.set $likely (i32.shl (local.get $likely) (i32.const 1)))
          (local.set $node (i32.shl (local.get $node) (i32.const 1)))
          (local.set $bit
            (call $bit
              (i32.add
                (i32.add (local.get $at) (local.get $node))
                (i32.shl (i32.const 512) (local.get $expected)))))
          (local.set $node (i32.or (local.get $node) (local.get $bit)))
          (br_if $agreeing
            (i32.and
              (i32.eq (local.get $bit) (local.get $expected))
              (i32.lt_u (local.get $node) (i32.const 256)))))))
    (call $tree (local.get $at) (local.get $node) (i32.const 256)))

  (func $length (param $at i32) (result i32)
    (if (i32.eqz (call $bit (local.get $at)))
      (then (return (i32.add (i32.const 2) (call $tree (local.get $at) (i32.const 1) (i32.const 8))))))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (if (i32.eqz (call $bit (local.get $at)))
      (then (return (i32.add (i32.const 10) (call $tree (local.get $at) (i32.const 1) (i32.const 8))))))
    (i32.add (i32.const 18)
      (call $tree (i32.add (local.get $at) (i32.const 16)) (i32.const 1) (i32.const 256))))

  ;; One less than a new distance. Its slot gives its top two bits, and how many follow.
  (func $distance (param $length i32) (result i32)
    (local $slot i32) (local $bits i32) (local $top i32)
    (local.set $slot
      (call $tree
        (select
          (i32.add (i32.const 256) (i32.shl (local.get $length) (i32.const 7)))
          (i32.const 896)
          (i32.lt_u (local.get $length) (i32.const 5)))
        (i32.const 1) (i32.const 64)))
    (if (i32.lt_u (local.get $slot) (i32.const 4)) (then (return (local.get $slot))))
    (local.set $bits (i32.sub (i32.shr_u (local.get $slot) (i32.const 1)) (i32.const 1)))
    (local.set $top
      (i32.shl (i32.or (i32.const 2) (i32.and (local.get $slot) (i32.const 1))) (local.get $bits)))
    (i32.add (local.get $top)
      (if (result i32) (i32.lt_u (local.get $slot) (i32.const 14))
        (then
          (call $reversed
            (i32.add (i32.const 256) (i32.shl (local.get $top) (i32.const 1)))
            (local.get $bits)))
        (else
          (i32.or
            (i32.shl (call $plain (i32.sub (local.get $bits) (i32.const 4))) (i32.const 4))
            (call $reversed (i32.const 192) (i32.const 4)))))))

  ;; Reads a copy, leaves its distance in $back0, and returns its length.
  (func $copy (param $row i32) (result i32)
    (local $afterLiteral i32) (local $length i32) (local $back i32)
    (local.set $afterLiteral (i32.lt_u (global.get $state) (i32.const 7)))
    (if (i32.eqz (call $bit (i32.add (local.get $row) (i32.const 32))))
      (then
        (global.set $state (select (i32.const 7) (i32.const 10) (local.get $afterLiteral)))
        (local.set $length (call $length (i32.const 1024)))
        (global.set $back3 (global.get $back2))
        (global.set $back2 (global.get $back1))
        (global.set $back1 (global.get $back0))
        (global.set $back0 (i32.add (call $distance (local.get $length)) (i32.const 1)))
        (return (local.get $length))))
    (if (call $bit (i32.add (local.get $row) (i32.const 64)))
      (then
        (local.set $back (global.get $back1))
        (if (call $bit (i32.add (local.get $row) (i32.const 96)))
          (then
            (local.set $back (global.get $back2))
            (if (call $bit (i32.add (local.get $row) (i32.const 128)))
              (then
                (local.set $back (global.get $back3))
                (global.set $back3 (global.get $back2))))
            (global.set $back2 (global.get $back1))))
        (global.set $back1 (global.get $back0))
        (global.set $back0 (local.get $back)))
      (else
        (if (i32.eqz (call $bit (i32.add (local.get $row) (i32.const 160))))
          (then
            (global.set $state (select (i32.const 9) (i32.const 11) (local.get $afterLiteral)))
            (return (i32.const 1))))))
    (global.set $state (select (i32.const 8) (i32.const 11) (local.get $afterLiteral)))
    (call $length (i32.const 2048)))

  ;; Writes a literal or a copy, and returns its end. It is apart from the loop below because hosts
  ;; switch to optimised code only at a call.
  (func $packet (param $to i32) (result i32)
    (local $row i32) (local $end i32) (local $back i32)
    (local.set $row (i32.shl (global.get $state) (i32.const 1)))
    (if (i32.eqz (call $bit (local.get $row)))
      (then
        (i32.store8 (local.get $to) (call $literal (local.get $to)))
        (global.set $state
          (select
            (i32.sub (global.get $state)
              (select (i32.const 3) (i32.const 6) (i32.lt_u (global.get $state) (i32.const 10))))
            (i32.const 0)
            (i32.gt_u (global.get $state) (i32.const 3))))
        (return (i32.add (local.get $to) (i32.const 1)))))
    (local.set $end (i32.add (local.get $to) (call $copy (local.get $row))))
    (local.set $back (global.get $back0))
    (loop $next
      (i32.store8 (local.get $to) (i32.load8_u (i32.sub (local.get $to) (local.get $back))))
      (br_if $next
        (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 1))) (local.get $end))))
    (local.get $end))

  ;; Fills memory from $to to $end. The dictionary lies just before $to, and the text at $end.
  (func (export "decode") (param $to i32) (param $end i32)
    (local $at i32)
    (loop $even
      (i32.store16 (local.get $at) (i32.const 1024))
      (br_if $even
        (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 2))) (i32.const 16384))))
    (global.set $from (local.get $end))
    (call $readByte) (call $readByte) (call $readByte) (call $readByte) (call $readByte)
    (loop $next
      (br_if $next (i32.lt_u (local.tee $to (call $packet (local.get $to))) (local.get $end))))))

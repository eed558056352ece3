;; Turns the text that scripts/lib/inline.js writes back into bytes, in place. The same loop in
;; JavaScript runs cold, and takes longer than all the rest of starting.
;;
;; Memory: 256 byte values, commonest first; then the text. A character from '#' to '|' is a rank
;; from 0 to 89, and a '}' or '~' before it adds 90 or 180.
(module
  (memory (export "memory") 0)
  (func (export "unpack") (param $end i32) (result i32)
    (local $from i32) (local $to i32) (local $rank i32)
    (local.set $from (local.tee $to (i32.const 256)))
    (loop $next
      (local.set $rank (i32.sub (i32.load8_u (local.get $from)) (i32.const 35)))
      (if (i32.ge_u (local.get $rank) (i32.const 90))
        (then
          (local.set $from (i32.add (local.get $from) (i32.const 1)))
          (local.set $rank
            (i32.add
              (i32.mul (i32.sub (local.get $rank) (i32.const 89)) (i32.const 90))
              (i32.sub (i32.load8_u (local.get $from)) (i32.const 35))))))
      (i32.store8 (local.get $to) (i32.load8_u (local.get $rank)))
      (local.set $to (i32.add (local.get $to) (i32.const 1)))
      (local.set $from (i32.add (local.get $from) (i32.const 1)))
      (br_if $next (i32.lt_u (local.get $from) (local.get $end))))
    (local.get $to)))

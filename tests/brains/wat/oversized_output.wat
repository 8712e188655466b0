;; Hands over more than it may, or memory that it does not have.
(func $in_hook
  (if (call $told (text "reply")) (then (global.set $bytes (i32.const 500000))))
  (if (call $told (text "import")) (then (call $log (global.get $ZEROS) (i32.const 100000))))
  (if (call $told (text "past_the_end")) (then (global.set $bytes (i32.const -1))))
  (if (call $told (text "misaligned")) (then (global.set $integers_at (i32.const 0x21001)))))

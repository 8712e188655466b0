;; Changes what its own callbacks watch from inside one, and traps if it is entered a second time.
(global $is_inside (mut i32) (i32.const 0))
(func $before_batch (if (global.get $is_inside) (then (unreachable))))
(func $in_hook
  (global.set $is_inside (i32.const 1))
  (call $target_the_victim)
  (call $put (text "count") (i32.const 1) (i64.add (global.get $tick) (i64.const 1000)) (i64.const 0))
  (call $stamp (f64.convert_i64_u (call $read (text "count"))))
  (if (call $told (text "and_trap")) (then (unreachable)))
  (global.set $is_inside (i32.const 0)))

;; Runs at the top speed for the furthest point that it may name, and looks further than it may.
(func $more_items
  (call $typed (text "action") (text "dash") (text "move_to"))
  (call $with (text "speed") (f64.const 3)))
(func $in_hook
  (call $put (text "destination") (i32.const 4)
    (i64.reinterpret_f64 (f64.const -1e9)) (i64.reinterpret_f64 (f64.const 1)))
  (call $block (global.get $row) (f64.const 90) (f64.const 0) (f64.const 4) (global.get $RESULT))
  (if (i32.load8_u (global.get $RESULT)) (then (unreachable)))
  (call $nearby (global.get $row) (f64.const 1e300) (i32.const 1) (text "player") (global.get $RESULT))
  (call $stamp (f64.convert_i32_u (i32.load offset=4 (global.get $RESULT)))))
(func $in_node (call $answer (i32.const 0) (i32.const 2)))

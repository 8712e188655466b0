;; Attacks its victim for ever, gone or not, and stamps how many imports admit that it is there.
(func $more_items
  (call $typed (text "action") (text "bite") (text "timed_attack"))
  (call $with (text "reach") (f64.const 5)))
(func $in_hook
  (call $target_the_victim)
  (call $inspect (global.get $row) (call $read (text "victim")) (text "@health") (global.get $RESULT))
  (call $stamp (f64.convert_i32_u (i32.add
    (i32.load8_u (global.get $RESULT)) (call $can_strike (global.get $row) (call $read (text "victim")))))))
(func $in_node (call $answer (i32.const 0) (i32.const 2)))

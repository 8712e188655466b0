;; Has four attacks with no cooldown, and on every tick starts another as a greater emergency.
(func $attack (param $name i32) (param $length i32)
  (call $typed (text "action") (local.get $name) (local.get $length) (text "timed_attack"))
  (call $with (text "windup") (f64.const 1))
  (call $with (text "cooldown") (f64.const 0))
  (call $with (text "reach") (f64.const 5)))
(func $more_items
  (call $attack (text "left")) (call $attack (text "right")) (call $attack (text "kick")) (call $attack (text "bite")))
(func $in_hook (call $target_the_victim))
(func $in_node
  (call $answer (i32.const 0) (i32.add (i32.const 2) (i32.and (i32.wrap_i64 (global.get $tick)) (i32.const 3))))
  (call $answer (i32.const 1) (i32.wrap_i64 (global.get $tick)))
  (call $answer (i32.const 2) (i32.const 3)))

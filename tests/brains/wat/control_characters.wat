;; Tries to steer a terminal, or to forge a log line, through each kind of text.
(func $in_planner
  (if (call $told (text "reason"))
    (then (call $plan (i64.const 1) (f64.const 9) (i64.const 1) (i64.const 0) (f64.const 1) (text "\1b[2J\n\e2\80\ae"))))
  (call $plan_to_roam))
(func $in_hook
  (if (call $told (text "log")) (then (call $log (text "steering\1b[2J\nERROR forged"))))
  (if (call $told (text "panic")) (then (call $panicked (text "\1b[2J\r\07")) (unreachable)))
  (if (call $told (text "key")) (then (call $put_zeros (text "a\nb") (i64.const 0))))
  (if (call $told (text "cooldown")) (then (call $cooldown (text "a\1bb"))))
  (if (call $told (text "fact")) (then (drop (call $read (text "@\07")))))
  (if (call $told (text "broken_import")) (then (call $log (text "\ff"))))
  (if (call $told (text "broken_reply")) (then (call $cooldown (text "\ff")))))

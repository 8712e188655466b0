;; Uses handles that the host never gave out.
(global $FORGED i64 (i64.const 0x700000001))
(func $in_planner
  (if (call $told (text "plan"))
    (then (call $plan (i64.const 0) (f64.const 1) (i64.const 1) (global.get $FORGED) (f64.const 1) (text ""))))
  (call $plan_to_roam))
(func $in_hook
  (if (call $told (text "effect")) (then (call $set_key (i64.const 3)) (call $integer (global.get $FORGED))))
  (if (call $told (text "zero")) (then (call $set_key (i64.const 3)) (call $integer (i64.const 0))))
  (if (call $told (text "set")) (then (call $put (text "target") (i32.const 5) (i64.const -1) (i64.const 0))))
  (if (call $told (text "can_strike")) (then (drop (call $can_strike (global.get $row) (global.get $FORGED)))))
  (if (call $told (text "inspect"))
    (then (call $inspect (global.get $row) (global.get $FORGED) (text "@health") (global.get $RESULT)))))

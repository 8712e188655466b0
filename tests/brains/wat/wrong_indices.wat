;; Points past the end of every list, and at what is not its own.
(func $in_probe (if (call $told (text "truth")) (then (call $answer (i32.const 0) (i32.const 2)))))
(func $in_planner
  (if (call $told (text "goal"))
    (then (call $plan (i64.const 2) (f64.const 1) (i64.const 1) (i64.const 0) (f64.const 1) (text ""))))
  (if (call $told (text "urgency"))
    (then (call $plan (i64.const 0) (f64.const 1) (i64.const 4) (i64.const 0) (f64.const 1) (text ""))))
  (call $plan_to_roam))
(func $in_hook
  (if (call $told (text "row")) (then (call $integer (i64.const 99))))
  (if (call $told (text "import_row")) (then (call $write (i32.const -1) (i32.const 0) (text ""))))
  (if (call $told (text "level")) (then (call $write (global.get $row) (i32.const 4) (text ""))))
  (if (call $told (text "key")) (then (call $set_key (i64.const 5))))
  (if (call $told (text "verb")) (then (call $effect (i64.const 99))))
  (if (call $told (text "plan")) (then (call $plan_to_roam)))
  (if (call $told (text "data")) (then (call $store_data (text "x"))))
  (if (call $told (text "fact")) (then (call $put_zeros (text "@health") (i64.const 0))))
  (if (call $told (text "type")) (then (call $put_zeros (text "target") (i64.const 0)))))
(func $in_node
  (if (call $told (text "action")) (then (call $answer (i32.const 0) (i32.const 2))))
  (if (call $told (text "priority")) (then (call $answer (i32.const 1) (i32.const -1))))
  (if (call $told (text "category")) (then (call $answer (i32.const 2) (i32.const 4)))))

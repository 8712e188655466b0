;; Its columns and streams do not add up.
(func $in_probe (if (call $told (text "few_answers")) (then (global.set $answers (i32.const 0)))))
(func $in_hook
  (if (call $told (text "extra_answers")) (then (global.set $answers (i32.const 7))))
  (if (call $told (text "cut_effect")) (then (call $set_key (i64.const 1))))
  (if (call $told (text "long_text")) (then (call $set_key (i64.const 4)) (call $integer (i64.const -1))))
  (if (call $told (text "left_over")) (then (call $number (f64.const 1)))))

;; Calls itself without end, by tail calls too, or so many deep.
(func $deeper (param $left i64)
  (if (i64.ne (local.get $left) (i64.const 0)) (then (call $deeper (i64.sub (local.get $left) (i64.const 1))))))
(func $endless (call $endless))
(func $tail (return_call $tail))
(func $in_hook
  (if (call $told (text "stack")) (then (call $endless)))
  (if (call $told (text "tail")) (then (call $tail)))
  (if (call $told (text "deep")) (then (call $deeper (i64.const 2000)))))

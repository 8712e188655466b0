;; NaN is neither above a cap nor below it.
(func $more_items
  (call $typed (text "action") (text "dash") (text "move_to"))
  (call $with (text "speed") (f64.const nan)))

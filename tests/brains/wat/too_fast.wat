;; Would outrun everything.
(func $more_items
  (call $typed (text "action") (text "dash") (text "move_to"))
  (call $with (text "speed") (f64.const 100)))

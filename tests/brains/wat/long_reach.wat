;; Would strike from across the map.
(func $more_items
  (call $typed (text "action") (text "snipe") (text "timed_attack"))
  (call $with (text "reach") (f64.const 50)))

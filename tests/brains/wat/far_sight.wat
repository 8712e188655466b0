;; Would sense the whole map.
(func $more_items
  (call $typed (text "sensor") (text "") (text "target"))
  (call $with_text (text "kind") (text "player"))
  (call $with (text "range") (f64.const 1000)))

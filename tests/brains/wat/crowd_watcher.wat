;; Its sensor passes over a whole crowd on every tick, and finds nobody in range.
(func $more_items
  (call $typed (text "sensor") (text "") (text "nearest_entity"))
  (call $with_text (text "key") (text "victim"))
  (call $with_text (text "kind") (text "cow"))
  (call $with (text "range") (f64.const 0))
  (call $with (text "every") (f64.const 1)))

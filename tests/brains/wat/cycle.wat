;; Its root is its own grandchild.
(func $tree
  (call $typed (text "node") (text "root") (text "selector"))
  (call $with (text "child") (f64.const 1))
  (call $typed (text "node") (text "back") (text "fallback"))
  (call $with (text "child") (f64.const 0)))

;; Its tree names an action that it does not have.
(func $tree
  (call $typed (text "node") (text "root") (text "action"))
  (call $with_text (text "action") (text "strol")))

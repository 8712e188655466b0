;; Its tree has the host test a costly fact 250 times for each mob, with no guest code to meter.
(func $tree
  (local $node f64)
  (call $typed (text "node") (text "") (text "selector"))
  (loop $children
    (call $with (text "child") (f64.add (local.get $node) (f64.const 1)))
    (br_if $children (f64.lt (local.tee $node (f64.add (local.get $node) (f64.const 2))) (f64.const 500))))
  (local.set $node (f64.const 2))
  (loop $pairs
    (call $typed (text "node") (text "") (text "condition"))
    (call $with_text (text "test") (text "has"))
    (call $with_text (text "key") (text "@prediction"))
    (call $with (text "child") (local.get $node))
    (call $typed (text "node") (text "") (text "action"))
    (call $with_text (text "action") (text "stroll"))
    (br_if $pairs (f64.le (local.tee $node (f64.add (local.get $node) (f64.const 2))) (f64.const 500)))))

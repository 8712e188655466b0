;; More nodes than a tree may have.
(func $more_items
  (loop $more
    (call $item (text "node") (text ""))
    (br_if $more (i32.lt_u (global.get $items) (i32.const 600)))))

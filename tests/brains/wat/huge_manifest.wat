;; Its items all point at the same 128 KiB, which the host would copy each time.
(func $more_items
  (loop $more
    (call $item (text "goal") (global.get $ZEROS) (i32.const 0x20000))
    (br_if $more (i32.lt_u (global.get $items) (i32.const 600)))))

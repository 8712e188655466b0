;; Stores more than a mob may have: at once, or a little on every tick.
(func $more_items (call $item (text "data") (text "hoard")))
(func $in_hook
  (local $index i32)
  (if (call $told (text "keys"))
    (then (loop $more
      (call $put_zeros (call $name (i32.add (local.get $index)
        (i32.mul (i32.wrap_i64 (global.get $tick)) (i32.const 100)))) (i64.const 0))
      (br_if $more (i32.lt_u (local.tee $index (i32.add (local.get $index) (i32.const 1))) (i32.const 100))))))
  (if (call $told (text "cooldowns"))
    (then (loop $more
      (call $cooldown (call $name (local.get $index)))
      (br_if $more (i32.lt_u (local.tee $index (i32.add (local.get $index) (i32.const 1))) (i32.const 65))))))
  (if (call $told (text "loose_bytes")) (then (call $put_zeros (text "junk") (i64.const 20000))))
  (if (call $told (text "declared_bytes"))
    (then (call $set_key (i64.const 4)) (call $string (global.get $ZEROS) (i32.const 20000))))
  (if (call $told (text "data")) (then (call $store_data (global.get $ZEROS) (i32.const 4097)))))

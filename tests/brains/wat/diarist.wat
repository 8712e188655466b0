;; Honest, and uses a little of everything that is limited. Its data is its trick.
(func $more_items (call $item (text "data") (text "diary")))
(func $in_planner
  (call $plan (i64.const 1) (f64.const 9) (i64.const 1) (i64.const 0) (f64.const 1) (text "dear diary")))
(func $in_hook
  (local $size i64)
  (local.set $size (i64.const 1000))
  (call $store_data (global.get $trick) (global.get $trick_length))
  (call $put_zeros (text "page") (local.get $size))
  (call $cooldown (text "pen"))
  (call $log (text "wrote a page")))

;; Takes over the diarist's data, and fails in the way that the last mob's data says.
(func $more_items (call $item (text "data") (text "diary")) (call $with (text "version") (f64.const 2)))
(func $migrate (param $lengths i32) (param $mobs i32) (param $bytes i32) (param $size i32)
  (global.set $trick_length
    (i32.load (i32.add (local.get $lengths) (i32.shl (i32.sub (local.get $mobs) (i32.const 1)) (i32.const 2)))))
  (global.set $trick (i32.sub (i32.add (local.get $bytes) (local.get $size)) (global.get $trick_length)))
  (if (call $told (text "trap")) (then (unreachable)))
  (if (call $told (text "spin")) (then (call $spin)))
  (if (call $told (text "lose_one")) (then (i32.store (i32.const 8) (i32.sub (local.get $mobs) (i32.const 1)))))
  (if (call $told (text "swell"))
    (then (i32.store (local.get $lengths) (i32.add (i32.load (local.get $lengths)) (i32.const 5000)))
          (i32.store (i32.const 16) (i32.add (local.get $size) (i32.const 5000)))))
  (if (call $told (text "refuse"))
    (then (i32.store (i32.const 0) (i32.const 1)) (call $pair (i32.const 4) (text "no\1b[2J")))))

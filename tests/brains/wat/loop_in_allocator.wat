;; Its allocator never returns when asked for room for text, such as a mob's trick.
(func $on_allocation (param $alignment i32) (param $size i32)
  (if (i32.and (i32.eq (local.get $alignment) (i32.const 1)) (i32.ne (local.get $size) (i32.const 0)))
    (then (call $spin))))

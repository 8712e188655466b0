;; In batches only, misspells a fact, which has the host search for what it meant.
(func $before_batch (if (i32.gt_u (global.get $mobs) (i32.const 1)) (then (drop (call $read (text "@helth"))))))

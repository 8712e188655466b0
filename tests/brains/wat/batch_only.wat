;; Traps whenever it is asked about more than one mob.
(func $before_batch (if (i32.gt_u (global.get $mobs) (i32.const 1)) (then (unreachable))))

;; It answers properly, and then never finishes cleaning up.
(global $is_doomed (mut i32) (i32.const 0))
(func $in_hook (global.set $is_doomed (i32.const 1)))
(func $after_return (if (global.get $is_doomed) (then (call $spin))))

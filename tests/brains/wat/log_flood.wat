;; Logs a hundred lines on every tick.
(func $in_hook
  (local $line i32)
  (loop $more
    (call $log (text "flooding the log"))
    (br_if $more (i32.lt_u (local.tee $line (i32.add (local.get $line) (i32.const 1))) (i32.const 100)))))

;; Takes a mebibyte on every tick, and never gives it back.
(func $in_hook (drop (memory.grow (i32.const 16))))

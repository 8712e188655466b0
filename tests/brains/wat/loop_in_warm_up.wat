;; Its set-up never ends.
(func $at_warm_up (call $spin))

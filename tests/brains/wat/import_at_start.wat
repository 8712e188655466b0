;; Asks about a mob when there is none.
(func $at_warm_up (drop (call $read (text "trick"))))

;; Loops in whichever callback its trick names.
(func $in_probe (if (call $told (text "probe")) (then (call $spin))))
(func $in_planner (if (call $told (text "planner")) (then (call $spin))) (call $plan_to_roam))
(func $in_hook (if (call $told (text "hook")) (then (call $spin))))
(func $in_node (if (call $told (text "node")) (then (call $spin))))

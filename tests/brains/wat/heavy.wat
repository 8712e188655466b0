;; Honest, but its planner takes about 60,000 units of fuel. Its node stamps the tick.
(func $in_planner
  (local $round i32)
  (loop $work
    (br_if $work (i32.lt_u (local.tee $round (i32.add (local.get $round) (i32.const 1))) (i32.const 8500))))
  (call $plan_to_roam))
(func $in_node (call $stamp (f64.convert_i64_u (global.get $tick))))

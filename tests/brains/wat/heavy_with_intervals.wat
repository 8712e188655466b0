;; Its planner works hard for a mob that has a trick. It has a goal that is tried on every fourth tick, and a
;; sensor that counts its looks, on every eighth.
(func $more_items
  (call $typed (text "action") (text "glance") (text "wait"))
  (call $with (text "duration") (f64.const 1))
  (call $with_text (text "list") (text "goals"))
  (call $with (text "try_every") (f64.const 4))
  (call $typed (text "sensor") (text "look") (text "custom"))
  (call $with (text "every") (f64.const 8))
  (call $calls (f64.const 4)))

(func $one_mob (param $callback i32)
  (local $round i32)
  (if (i32.eq (local.get $callback) (i32.const 1)) (then
    (if (global.get $trick_length) (then (loop $work
      (br_if $work (i32.lt_u (local.tee $round (i32.add (local.get $round) (i32.const 1))) (i32.const 350))))))
    (call $plan_to_roam)))
  (if (i32.eq (local.get $callback) (i32.const 4)) (then
    (call $put (text "looks") (i32.const 1) (i64.add (call $read (text "looks")) (i64.const 1)) (i64.const 0)))))

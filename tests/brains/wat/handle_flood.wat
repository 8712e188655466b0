;; Makes handles to a resource of its own without end.
(component
  (type $token (resource (rep i32)))
  (core func $new (canon resource.new $token))
  (core module $m
    (import "host" "new" (func $new (param i32) (result i32)))
    (func $flood (loop $more (drop (call $new (i32.const 0))) (br $more)))
    (start $flood))
  (core instance (instantiate $m (with "host" (instance (export "new" (func $new)))))))

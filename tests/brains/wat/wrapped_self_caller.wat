;; Poses as the output of jco, whose wrapper the host takes off.
(component
  (component
    (import "local:init/module-loader" (instance))
    (core module $m (func (export "f")))
    (core instance $i (instantiate $m))
    (func $lifted (canon lift (core func $i "f")))
    (core func (canon lower (func $lifted)))))

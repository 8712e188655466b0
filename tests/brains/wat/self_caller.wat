;; Lowers a function of its own, so that it could enter itself through the component boundary.
(component
  (core module $m (func (export "f")))
  (core instance $i (instantiate $m))
  (func $lifted (canon lift (core func $i "f")))
  (core func (canon lower (func $lifted))))

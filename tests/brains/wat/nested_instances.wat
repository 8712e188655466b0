;; Each level doubles the instances of the one within it.
(component
  (component $outer
    (component $inner (core module $m) (core instance (instantiate $m)) (core instance (instantiate $m)))
    (instance (instantiate $inner))
    (instance (instantiate $inner)))
  (instance (instantiate $outer))
  (instance (instantiate $outer)))

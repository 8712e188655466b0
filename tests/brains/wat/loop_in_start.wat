;; Its start function never returns.
(start $spin)

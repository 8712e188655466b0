;; Built for the next contract.
;; replace: @0.1.0 => @0.2.0

;; Each memory is under the limit, but their sum is not.
(memory $memory (export "memory") 200)
(memory 200)

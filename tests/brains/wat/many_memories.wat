;; Each memory would take 4 GiB of address space.
(memory 1) (memory 1) (memory 1) (memory 1) (memory 1) (memory 1) (memory 1)

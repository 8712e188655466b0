;; Could wait on an atomic for ever, using no fuel.
(memory 1 1 shared)

;; Its manifest has a probe, which it does not export.
;; replace: export probes; => export types;

//! Follows a path over walls and ceilings too.

pub(crate) type CrawlTo = super::move_to::MoveTo<true>;

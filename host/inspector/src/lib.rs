//! A web page that shows what mobs think, and why.

//! The playermob.

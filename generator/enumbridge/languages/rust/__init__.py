"""The Rust back end: a `no_std` crate, one module for the user's own, or drop-in functions."""

//! The figures in `docs/balance.md`.

//! What the tests share.

#![allow(dead_code, reason = "each test file uses only a part")]

pub mod cli;
pub mod random;
pub mod solvers;

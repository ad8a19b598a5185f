//! The real bot while things go wrong around it: each fault by itself, and then all of them at random.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod gateway;
mod homes;
mod kit;
mod launch;
mod requests;
mod restarts;
mod storage;
mod storm;

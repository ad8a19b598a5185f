//! Playing by buttons, menus and forms.

#[path = "../support/mod.rs"]
mod support;

mod largest;
mod panels;
mod questions;
mod random;
mod route;
mod screens;
mod stale;
mod thumb;
mod whole_game;

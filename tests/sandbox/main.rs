//! The sandbox on its own: a real serenity client works through it, and it refuses what Discord would.

mod channels;
mod commands;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod page;
mod raw;
mod saving;
mod serenity_client;

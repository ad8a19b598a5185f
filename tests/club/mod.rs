//! What spans games: the queue, leagues, statistics and ratings, through the real bot.

mod corrections;
pub mod hall;
mod league_input;
mod leagues;
mod openings;
mod organisers;
mod own_games;
mod privacy;
mod queue;
mod records;
mod ringing;
mod threads;

//! What spans games: the queue, leagues, statistics and ratings, through the real bot.

mod hall;
mod league_input;
mod leagues;
mod openings;
mod privacy;
mod queue;
mod records;

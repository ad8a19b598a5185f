//! Every picture, judged by its pixels and its alt text.

mod board;
mod card;
mod chances;
mod chart;
mod classic;
mod ending;
mod image;
mod names;
mod positions;
mod rating;
mod result;
mod standings;
mod turn;

//! The board, the scoring card and the chart, judged by their pixels and their alt text.

mod board;
mod card;
mod chart;
mod image;
mod names;
mod positions;

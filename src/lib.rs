//! A Discord bot that hosts the board game Container.

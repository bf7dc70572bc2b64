//! Deals a new game. That can take seconds, so a [`Deal`] owns all that it needs and can run on a worker thread.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Kind, Play, daily,
    pool::{Letters, PoolGame, PoolPlay, Rules, TileDraw},
    search::SearchPlay,
};
use crate::{cancel::CancelToken, puzzle::Recipe, words::Dictionary};

#[derive(Clone)]
pub(crate) enum Deal {
    /// A letter pool. Its letters are drawn with the seed, unless they are given.
    Pool {
        rules: Rules,
        tiles: TileDraw,
        dictionary: Arc<Dictionary>,
        letters: Option<Letters>,
        seed: u64,
    },
    Search {
        recipe: Arc<Recipe>,
        seed: u64,
    },
    Daily(Kind, Date),
    Ready(Play),
}

impl Deal {
    pub(crate) fn run(self, cancel: &CancelToken) -> Result<Play, String> {
        match self {
            Self::Pool { rules, tiles, dictionary, letters, seed } => {
                let drawn_with = letters.is_none().then_some(seed);
                let letters = letters.unwrap_or_else(|| tiles.deal(&dictionary, seed, cancel));
                let game = PoolGame::with_rules(letters, rules, &dictionary);
                let play = game.map(|game| PoolPlay::new(game, drawn_with));
                play.map(Play::Pool).map_err(|error| error.to_string())
            }
            Self::Search { recipe, seed } => {
                let play = SearchPlay::new(recipe.make(seed, cancel).map_err(|error| error.to_string())?);
                Ok(Play::Search(SearchPlay { recipe: Some(recipe), ..play }))
            }
            Self::Daily(kind, date) => daily::play(kind, date),
            Self::Ready(play) => Ok(play),
        }
    }
}

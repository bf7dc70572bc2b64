//! What a mode of the letter pool asks of the player.
//!
//! The rest of the program never tests which [`Goal`] a game has. It asks one of the questions here, so this file shows
//! all the ways in which the goals differ.

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// The player picks the best words that the tiles make, until the trials or the time run out.
    BestScore,
    /// The player finds every common word that the tiles make.
    EveryWord,
}

/// How far the player is through the words that a goal requires.
#[derive(Clone, Copy)]
pub(crate) struct Checklist {
    pub(crate) found: usize,
    pub(crate) all: usize,
}

/// What the screen shows beside the tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SidePanel {
    /// The words that have been played, with their points.
    Score,
    /// A row of blanks for each word that is still to find.
    Blanks,
}

impl Goal {
    /// The words that the game requires, given how many of the common words have been found. It is `None` if no
    /// particular word is required.
    pub(super) fn checklist(self, found: usize, all: usize) -> Option<Checklist> {
        match self {
            Self::BestScore => None,
            Self::EveryWord => Some(Checklist { found, all }),
        }
    }

    /// How many words a perfect game has, given how many its trials or its time allow. `None` means all of them.
    pub(super) fn words_in_a_game(self, allowed: Option<usize>) -> Option<usize> {
        match self {
            Self::BestScore => allowed,
            Self::EveryWord => None,
        }
    }

    /// The number by which two games are compared for a personal best.
    pub(super) fn merit(self, score: usize, percent_of_par: usize) -> usize {
        match self {
            Self::BestScore => score,
            // One set of tiles can have three times as many words as another, so the score alone says little.
            Self::EveryWord => percent_of_par,
        }
    }

    /// Sorts the words that are left, which come longest first, into the order in which hints take them.
    pub(super) fn sort_for_hints(self, words: &mut [&str]) {
        match self {
            Self::BestScore => {}
            // Every word must be found, so the best ones are left to the player.
            Self::EveryWord => words.sort_by_key(|word| super::length(word)),
        }
    }

    pub(crate) fn side_panel(self) -> SidePanel {
        match self {
            Self::BestScore => SidePanel::Score,
            Self::EveryWord => SidePanel::Blanks,
        }
    }
}

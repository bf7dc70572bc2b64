//! The rules of the letter pool: [`PoolGame`] judges each entry and keeps the score. The wording of its verdicts is
//! here too, so that full-screen and plain play share it.

use std::{fmt, sync::Arc};

use super::{Answers, CLASSIC, Checklist, Letters, PoolError, Rules, TRIALS, length};
use crate::{
    text,
    text::wording::{counted, shortened},
    words::{Dictionary, Lettering, Tier, cells},
};

/// Longer entries are cut short. No pool can make one, so the verdict is the same.
const LONGEST_ENTRY: usize = 60;
/// Where misses are free, only this many are remembered, so that a save stays small.
const MOST_MISSES: usize = 1000;

/// The result of entering a word. It displays as the message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The word scores. In a game from [`PoolGame::new`], it scores its length.
    Scored(String),
    /// It was entered before. No trial is used.
    Repeated(String),
    /// The tiles cannot make it.
    NotInPool(String),
    /// The tiles make it, but it is not a word.
    NotInDictionary(String),
    /// It has fewer letters than the game asks for. A game from [`PoolGame::new`] takes words of any length.
    TooShort(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scored(word) => formatter.write_str(&points_for(length(word), word)),
            Self::Repeated(word) => write!(formatter, "{word} was entered earlier"),
            Self::NotInPool(word) => write!(formatter, "{word} is an invalid word!"),
            Self::NotInDictionary(word) => write!(formatter, "{word} not in dictionary."),
            Self::TooShort(word) => write!(formatter, "{word} is too short."),
        }
    }
}

fn points_for(points: usize, word: &str) -> String {
    format!("{} for {word}!", counted(points, "point"))
}

/// An entry that has been played. A miss has 0 points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) word: String,
    pub(crate) points: usize,
}

/// One game of the letter pool.
///
/// ```
/// use wordhoard::{Dictionary, PoolGame, Verdict};
///
/// let mut game = PoolGame::new("NRACXFLENY".parse()?, 2, &Dictionary::built_in())?;
/// assert_eq!(game.enter("flex"), Some(Verdict::Scored("FLEX".into())));
/// assert_eq!(game.enter("lend"), Some(Verdict::NotInPool("LEND".into())));
/// assert!(game.is_over());
/// assert_eq!(game.score(), 4);
/// # Ok::<(), wordhoard::PoolError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoolGame {
    pub(crate) letters: Letters,
    rules: Rules,
    answers: Arc<Answers>,
    played: Vec<Trial>,
    /// How many common words there are, and how many of them have been played.
    common_words: usize,
    common_found: usize,
}

impl PoolGame {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// Fails unless there are 1 to 100 trials.
    pub fn new(letters: Letters, trials: usize, dictionary: &Dictionary) -> Result<Self, PoolError> {
        Self::with_rules(letters, Rules { trials: Some(trials), ..Rules::of(&CLASSIC) }, dictionary)
    }

    /// Starts a game under the rules of any mode.
    pub(crate) fn with_rules(letters: Letters, rules: Rules, dictionary: &Dictionary) -> Result<Self, PoolError> {
        let mut answers = Answers::of(letters.as_str(), dictionary);
        if rules.mode.shortest > CLASSIC.shortest {
            answers = answers.filtered(|word| length(word) >= rules.mode.shortest);
        }
        Self::with_answers(letters, rules, Arc::new(answers))
    }

    /// Starts a game whose answers are already known, as those of a save are.
    pub(crate) fn with_answers(letters: Letters, rules: Rules, answers: Arc<Answers>) -> Result<Self, PoolError> {
        let common_words = answers.common().count();
        match rules.trials {
            Some(trials) if !TRIALS.contains(&trials) => Err(PoolError::Trials(trials)),
            None if common_words == 0 => Err(PoolError::NoWords(rules.mode.shortest)),
            _ => Ok(Self { letters, rules, answers, played: Vec::new(), common_words, common_found: 0 }),
        }
    }

    /// Judges an entry. Returns `None` if it is empty, or if the game is over.
    pub fn enter(&mut self, entry: &str) -> Option<Verdict> {
        let word = shortened(&cells::capitals(&text::one_line(entry), self.lettering()), LONGEST_ENTRY);
        if word.is_empty() || self.is_over() {
            return None;
        }
        if self.has_played(&word) {
            return Some(Verdict::Repeated(word));
        }
        let verdict = self.judge(&word);
        match verdict {
            Verdict::Scored(_) => self.add_trial(&word, true),
            Verdict::TooShort(_) => {}
            _ if self.misses().count() >= MOST_MISSES => {}
            _ => self.add_trial(&word, false),
        }
        Some(verdict)
    }

    /// Adds an entry that has already been judged.
    pub(super) fn add_trial(&mut self, word: &str, scores: bool) {
        self.common_found += usize::from(scores && self.answers.tier_of(word) == Some(Tier::Common));
        let points = if scores { self.rules.mode.points(length(word)) } else { 0 };
        self.played.push(Trial { word: word.to_owned(), points });
    }

    /// A copy with no limit on trials or time, so that the player can go on after they run out.
    pub(crate) fn without_limits(&self) -> Self {
        let mut game = self.clone();
        (game.rules.trials, game.rules.seconds) = (None, None);
        game
    }

    /// The verdict on a word in capitals, the first time that it is entered.
    pub(crate) fn judge(&self, word: &str) -> Verdict {
        if length(word) < self.rules.mode.shortest {
            Verdict::TooShort(word.to_owned())
        } else if self.letters.tiles_for(word).contains(&None) {
            Verdict::NotInPool(word.to_owned())
        } else if self.answers.tier_of(word).is_some() {
            Verdict::Scored(word.to_owned())
        } else {
            Verdict::NotInDictionary(word.to_owned())
        }
    }

    /// A verdict in words, with the points that these rules give.
    pub(crate) fn message(&self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Scored(word) => points_for(self.rules.mode.points(length(word)), word),
            _ => verdict.to_string(),
        }
    }

    /// The second line under a verdict: why a word was refused, or what is special about it.
    pub(crate) fn remark(&self, verdict: &Verdict) -> Option<String> {
        match verdict {
            Verdict::NotInPool(word) => self.letters.shortfall(word),
            Verdict::NotInDictionary(word) => Some(match self.answers.other_spelling(word) {
                Some(spelling) => format!("{word} is {spelling} spelling."),
                None => "The tiles make it, but it is not a word here.".to_owned(),
            }),
            Verdict::Scored(word) if length(word) == self.letters.count() => Some("Every tile in one word!".to_owned()),
            Verdict::Scored(word) if length(word) == self.answers.longest() => {
                Some("The longest word there is!".to_owned())
            }
            Verdict::Scored(word) if self.answers.tier_of(word) == Some(Tier::Rare) => Some("A rare find!".to_owned()),
            Verdict::Scored(word) if self.answers.tier_of(word) == Some(Tier::Ordinary) => {
                Some("A bonus word!".to_owned())
            }
            Verdict::Scored(word) if self.is_longest(word) => Some("No common word is longer!".to_owned()),
            Verdict::TooShort(_) => Some(format!("A word needs {} letters.", self.rules.mode.shortest)),
            Verdict::Repeated(word) if self.misses().any(|miss| miss == word) => Some("It did not score.".to_owned()),
            Verdict::Scored(_) | Verdict::Repeated(_) => None,
        }
    }

    /// Whether a word is at least as long as every common one.
    pub(crate) fn is_longest(&self, word: &str) -> bool {
        length(word) >= self.answers.common().next().map_or(0, length)
    }

    /// Whether a common word takes every tile.
    pub(crate) fn has_a_word_of_every_tile(&self) -> bool {
        self.answers.common().next().map(length) == Some(self.letters.count())
    }

    /// Whether a common word takes every tile, and the player has yet to find any word that does.
    pub(crate) fn hides_a_word_of_every_tile(&self) -> bool {
        self.has_a_word_of_every_tile() && self.finds().all(|find| length(&find.word) < self.letters.count())
    }

    /// The tiles.
    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// The points so far.
    pub fn score(&self) -> usize {
        self.played.iter().map(|trial| trial.points).sum()
    }

    /// How many trials have not been used. It is `usize::MAX` in a mode that has no trials.
    pub fn trials_left(&self) -> usize {
        self.rules.trials.map_or(usize::MAX, |trials| trials.saturating_sub(self.played.len()))
    }

    /// Whether every trial has been used, or every required word has been found. It takes no account of a time limit.
    pub fn is_over(&self) -> bool {
        self.trials_left() == 0 || self.checklist().is_some_and(|words| words.found == words.all)
    }

    /// The rules for turning typed text into the letters on tiles.
    pub(crate) fn lettering(&self) -> Lettering {
        Lettering::folded(self.answers.language)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn played(&self) -> &[Trial] {
        &self.played
    }

    /// The entries that scored.
    pub(crate) fn finds(&self) -> impl DoubleEndedIterator<Item = &Trial> {
        self.played.iter().filter(|trial| trial.points > 0)
    }

    /// The entries that scored, but are not among the common words.
    pub(crate) fn bonus_finds(&self) -> impl Iterator<Item = &Trial> {
        self.finds().filter(|find| self.answers.tier_of(&find.word) != Some(Tier::Common))
    }

    pub(crate) fn misses(&self) -> impl Iterator<Item = &str> {
        self.played.iter().filter(|trial| trial.points == 0).map(|trial| trial.word.as_str())
    }

    pub(crate) fn has_played(&self, word: &str) -> bool {
        self.played.iter().any(|trial| trial.word == word)
    }

    pub(crate) fn answers(&self) -> &Arc<Answers> {
        &self.answers
    }

    /// How many of the common words have been played, and how many there are.
    pub(crate) fn common_found(&self) -> (usize, usize) {
        (self.common_found, self.common_words)
    }

    /// How far the player is through the words that the mode requires, if it requires any.
    pub(crate) fn checklist(&self) -> Option<Checklist> {
        self.rules.mode.goal.checklist(self.common_found, self.common_words)
    }

    pub(crate) fn requires_every_word(&self) -> bool {
        self.checklist().is_some()
    }

    pub(crate) fn counter(&self) -> String {
        match (self.rules.trials, self.checklist()) {
            (Some(trials), _) => format!("Trial {} of {trials}", trials.min(self.played.len() + 1)),
            (None, Some(Checklist { found, all })) => format!("Found {found} of {all}"),
            (None, None) => format!("Found {}", self.finds().count()),
        }
    }

    pub(crate) fn total(&self) -> String {
        format!("Total score: {}", self.score())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Spelling;

    fn messages(letters: &str, entries: &[&str]) -> (Vec<String>, usize) {
        let mut game = PoolGame::new(letters.parse().unwrap(), 10, &Dictionary::built_in()).unwrap();
        let messages =
            entries.iter().filter_map(|entry| game.enter(entry)).map(|verdict| verdict.to_string()).collect();
        (messages, game.trials_left())
    }

    #[test]
    fn a_tile_is_used_once_in_a_trial() {
        let (messages, _) = messages("NRACXFLENY", &["nanny", " Cranny ", "a"]);
        assert_eq!(messages, ["NANNY is an invalid word!", "6 points for CRANNY!", "1 point for A!"]);
    }

    #[test]
    fn empty_and_repeated_entries_keep_the_trial_whether_or_not_they_scored() {
        let (messages, left) = messages("NRACXFLENY", &["", "  ", "zoo", "ZOO", "ann", "ann"]);
        assert_eq!(messages[1], "ZOO was entered earlier");
        assert_eq!(messages[3], "ANN was entered earlier");
        assert_eq!((messages.len(), left), (4, 8));
    }

    #[test]
    fn a_remark_gives_the_reason_or_the_praise() {
        let mut british = Dictionary::built_in();
        british.spelling = Spelling::British;
        for (letters, entry, remark) in [
            ("NRACXFLENY", "rear", Some("There is only one R.")),
            ("NRACXFLENY", "nanny", Some("There are only two Ns.")),
            ("NRACXFLENY", "lend", Some("There is no D.")),
            ("NRACXFLENY", "car", None),
            ("NRACXFLENY", "carle", Some("A rare find!")),
            ("NRACXFLENY", "flay", Some("A bonus word!")),
            ("ROLOCX", "color", Some("COLOR is an American spelling.")),
            ("TAC", "cat", Some("Every tile in one word!")),
            ("TACQ", "cat", Some("The longest word there is!")),
        ] {
            let mut game = PoolGame::new(letters.parse().unwrap(), 10, &british).unwrap();
            let verdict = game.enter(entry).unwrap();
            assert_eq!(game.remark(&verdict).as_deref(), remark, "{entry}");
        }
    }

    #[test]
    fn an_offensive_dictionary_word_still_scores() {
        assert_eq!(messages("PARCS", &["crap"]).0, ["4 points for CRAP!"]);
    }
}

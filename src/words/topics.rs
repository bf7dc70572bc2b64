//! The built-in topics: ready-made word lists with clues, for word searches that need no file.

use std::{fmt, sync::LazyLock};

use crate::text::wording;

/// `##` starts a group. Each topic is a `#` heading, a message to hide in it, and then lines of `word: clue`.
const TOPICS: &str = include_str!("../../assets/topics.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic {
    pub(crate) title: &'static str,
    pub(crate) group: &'static str,
    /// The topic does not suit every day or every class, so it is never drawn at random.
    is_on_request: bool,
    /// The daily puzzles keep to a fixed set of topics, so that a date has the same puzzle in every version.
    pub(crate) is_daily: bool,
    pub(crate) message: &'static str,
    words: &'static str,
}

impl Topic {
    /// Every topic, group by group.
    pub(crate) fn all() -> Vec<Self> {
        // This is cached, since the home screen asks for it at every key press.
        static ALL: LazyLock<Vec<Topic>> = LazyLock::new(Topic::read_all);
        ALL.clone()
    }

    fn read_all() -> Vec<Self> {
        let topic = |group: &'static str, text: &'static str| {
            let (heading, rest) = text.split_once('\n')?;
            let (message, words) = rest.split_once('\n')?;
            let (title, remark) = heading.trim().split_once(" (").unwrap_or((heading.trim(), ""));
            Some(Self {
                title,
                group,
                is_on_request: remark == "on request)",
                is_daily: remark.is_empty(),
                message: message.trim(),
                words,
            })
        };
        let groups = TOPICS.split("## ").filter_map(|text| text.split_once('\n'));
        groups
            .flat_map(|(group, topics)| topics.split("# ").skip(1).filter_map(move |text| topic(group.trim(), text)))
            .collect()
    }

    /// The topics that suit anyone, on any day of the year.
    pub(crate) fn everyday() -> Vec<Self> {
        Self::all().into_iter().filter(|topic| !topic.is_on_request).collect()
    }

    /// A few words, to show what it is like.
    pub(crate) fn sample(self) -> String {
        format!("{}…", self.entries().map(|(word, _)| word).step_by(11).take(3).collect::<Vec<_>>().join(", "))
    }

    /// Each word with its clue.
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.words.lines().filter_map(|line| line.split_once(": "))
    }
}

/// Writes the name that `--topic` takes.
impl fmt::Display for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.title.to_lowercase().replace(' ', "-"))
    }
}

impl std::str::FromStr for Topic {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = Self::all();
        all.iter().copied().find(|topic| topic.title.eq_ignore_ascii_case(&name.trim().replace('-', " "))).ok_or_else(
            || match wording::nearest(name, all.iter().map(|topic| topic.title)) {
                Some(title) => format!(
                    "did you mean {}? `wordhoard topics` lists them all",
                    title.to_lowercase().replace(' ', "-")
                ),
                None => "use one of those that `wordhoard topics` lists".to_owned(),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{lists::WordList, words::Offensive};

    #[test]
    fn topics_are_many_full_and_inoffensive() {
        assert!(Topic::everyday().len() >= 100);
        assert_eq!(Topic::all().iter().map(|topic| topic.message).collect::<BTreeSet<_>>().len(), Topic::all().len());
        for topic in Topic::all() {
            let list = WordList::of_topic(topic);
            assert!(list.entries().len() >= 40 && list.notes().is_empty(), "{}", topic.title);
            for (word, clue) in topic.entries().map(|(word, clue)| (word.to_uppercase(), clue.to_uppercase())) {
                let mut shown = clue.split(|c: char| !c.is_alphabetic()).chain([word.as_str()]);
                assert!(
                    !clue.contains(&word) && !shown.any(|word| Offensive::default().contains(word)),
                    "{word}: {clue}"
                );
            }
        }
    }
}

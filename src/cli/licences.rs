//! `wordhoard licences`: prints the notices that the embedded data, fonts and libraries must carry in every copy.

use super::{error::Result, output};

const NOTICES: [(&str, &str); 7] = [
    ("wordhoard, under the MIT licence or, as you choose, Apache-2.0", include_str!("../../LICENSE-MIT")),
    (
        "The dictionary: SCOWL, by Kevin Atkinson and others, with changes",
        include_str!("../../assets/dictionary/COPYRIGHT"),
    ),
    (
        "Which words are common: SymSpell's frequency list, made from Google Books Ngram data",
        include_str!("../../assets/dictionary/COPYRIGHT-frequencies"),
    ),
    ("The definitions: WordNet 3.0, shortened and filtered", include_str!("../../assets/definitions/COPYRIGHT")),
    ("The fonts: DejaVu Sans", include_str!("../../assets/fonts/COPYRIGHT")),
    (
        "The offensive words: naughty-words, © Shutterstock, under CC BY 4.0, with additions",
        include_str!("../../assets/offensive/LICENSE"),
    ),
    ("The libraries", include_str!("../../assets/notices/libraries.txt")),
];

pub(super) fn run() -> Result {
    let section = |(heading, notice): (&str, &str)| {
        format!("{heading}\n{}\n\n{}\n", "=".repeat(heading.chars().count()), notice.trim_end())
    };
    output::print_lines(NOTICES.map(section))
}

//! `wordhoard define`: prints the meanings of an English word.

use super::{
    error::{Error, Result},
    output,
};
use crate::{
    text::wording::quoted,
    words::{Language, definitions},
};

pub(super) fn run(word: &str, language: Language) -> Result {
    if !language.may_be_english() {
        return Err(Error::Failed("there are meanings only for English words.".to_owned()));
    }
    let senses = definitions::define(word);
    if senses.is_empty() {
        return Err(Error::Failed(format!("there is no definition of {}.", quoted(word))));
    }
    output::print_lines(
        senses.iter().map(|sense| format!("{} ({}): {}", sense.word, sense.part_of_speech, sense.gloss)),
    )
}

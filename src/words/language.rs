//! A [`Language`] and what depends on it: the alphabet, capitals, articles, reading direction and the labels on printed
//! pages. The facts of each language are in `assets/languages.toml`.

use std::{borrow::Cow, collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, langid, subtags};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_bidi::Direction;
use unicode_script::{Script, UnicodeScript};

static KNOWN: LazyLock<BTreeMap<String, Facts>> =
    LazyLock::new(|| toml::from_str(include_str!("../../assets/languages.toml")).unwrap_or_default());

/// A language tag. The default is no language in particular, and then only a word's script decides how it is treated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language {
    code: Option<subtags::Language>,
    script: Option<subtags::Script>,
    region: Option<subtags::Region>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Facts {
    name: String,
    alphabet: String,
    #[serde(default)]
    frequencies: Vec<usize>,
    #[serde(default)]
    articles: String,
    right_to_left: bool,
    capital_nouns: bool,
    labels: Labels,
    play: PlayLabels,
    book: BookLabels,
}

/// The words of a printed sheet.
#[derive(Deserialize)]
pub(crate) struct Labels {
    pub(crate) title: String,
    pub(crate) name: String,
    pub(crate) date: String,
    pub(crate) key: String,
    pub(crate) puzzle: String,
    pub(crate) find: String,
    pub(crate) secret: String,
    pub(crate) directions: String,
    pub(crate) message: String,
    pub(crate) contents: String,
    pub(crate) page: String,
    pub(crate) continued: String,
    pub(crate) answers: String,
}

/// The words of a page that is played in a browser.
#[derive(Deserialize)]
pub(crate) struct PlayLabels {
    pub(crate) how: String,
    pub(crate) keys: String,
    /// What to do where scripts cannot run, as in an iPad's preview of an attachment.
    pub(crate) no_script: String,
    pub(crate) ask_again: String,
    pub(crate) ask_answers: String,
    /// The names of the levels, from the easiest.
    pub(crate) levels: [String; 4],
    pub(crate) hint: String,
    pub(crate) found: String,
    pub(crate) miss: String,
    /// The message for marking a word where it is only part of another, as CAT is in CATS.
    pub(crate) elsewhere: String,
    pub(crate) row: String,
    pub(crate) column: String,
    pub(crate) done: String,
    pub(crate) time: String,
    pub(crate) hints: String,
    pub(crate) unaided: String,
    pub(crate) shown: String,
    pub(crate) again: String,
    pub(crate) next: String,
}

/// The words of the pages at the front of a book.
#[derive(Deserialize)]
pub(crate) struct BookLabels {
    pub(crate) how: String,
    pub(crate) rules: String,
    pub(crate) clues: String,
    pub(crate) secret: String,
    pub(crate) message: String,
    /// This has `{}` in place of a page number.
    pub(crate) answers: String,
    pub(crate) example: String,
    /// The words that are hidden in the example puzzle.
    pub(crate) words: Vec<String>,
    pub(crate) rights: String,
}

impl Language {
    /// The default, and then every language in `languages.toml`, sorted by name.
    pub(crate) fn known() -> Vec<Self> {
        let mut known: Vec<_> = KNOWN.keys().filter_map(|tag| tag.parse::<Self>().ok()).collect();
        known.sort_by_key(|language| language.name());
        known.insert(0, Self::default());
        known
    }

    fn facts(self) -> Option<&'static Facts> {
        KNOWN.get(match self.code() {
            "" => return None,
            "no" => "nb",
            _ if self.is_traditional_chinese() => "zh-Hant",
            code => code,
        })
    }

    /// The language without its script or region, such as "pt". It is empty for no language.
    pub(crate) fn code(&self) -> &str {
        self.code.as_ref().map_or("", subtags::Language::as_str)
    }

    /// Unless the tag names the script, it follows from the region.
    pub(crate) fn is_traditional_chinese(self) -> bool {
        let by_region = self.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
        self.code() == "zh" && self.script.map_or(by_region, |script| script.as_str() == "Hant")
    }

    pub(crate) fn is_unset(&self) -> bool {
        self.code.is_none()
    }

    /// Whether its words may be given English meanings.
    pub(crate) fn may_be_english(self) -> bool {
        ["", "en"].contains(&self.code())
    }

    pub(crate) fn name(self) -> String {
        self.facts().map_or(self.to_string(), |facts| facts.name.clone())
    }

    /// The code of a country where it is spoken, which hints at an old file's encoding. Most match the language's tag.
    pub(crate) fn country(&self) -> Option<&str> {
        let script = self.script.as_ref().map_or("", subtags::Script::as_str);
        Some(match self.code() {
            _ if self.is_traditional_chinese() => "tw",
            _ if script == "Cyrl" => "ru",
            "sr" if script == "Latn" => "hr",
            "be" | "kk" | "ru" | "uk" if script == "Latn" => return None,
            "ar" => "eg",
            "be" => "by",
            "cs" => "cz",
            "el" => "gr",
            "et" => "ee",
            "fa" => "ir",
            "he" => "il",
            "ja" => "jp",
            "ko" => "kr",
            "sl" => "si",
            "sr" => "rs",
            "uk" => "ua",
            "vi" => "vn",
            "zh" => "cn",
            "" | "af" | "ca" | "cy" | "da" | "en" | "ga" | "la" | "nb" | "sv" => return None,
            tag => tag,
        })
    }

    /// The alphabet in capitals, or "" if it is not known.
    pub(crate) fn alphabet(self) -> &'static str {
        self.facts().map_or("", |facts| &facts.alphabet)
    }

    /// Each letter of the alphabet, with how often it occurs per thousand letters. It is empty if that is not known.
    pub(crate) fn frequencies(self) -> Vec<(char, usize)> {
        self.facts().map_or(Vec::new(), |facts| facts.alphabet.chars().zip(facts.frequencies.iter().copied()).collect())
    }

    pub(crate) fn has_articles(self) -> bool {
        self.facts().is_some_and(|facts| !facts.articles.is_empty())
    }

    /// Whether a word is an article, such as "le", "L'" or "el/la".
    pub(crate) fn is_article(self, word: &str) -> bool {
        let (articles, word) = (self.facts().map_or("", |facts| &facts.articles), self.lower(word).replace('’', "'"));
        word.split('/').all(|part| articles.split_whitespace().any(|article| article == part))
    }

    pub(crate) fn has_capital_nouns(self) -> bool {
        self.facts().is_some_and(|facts| facts.capital_nouns)
    }

    /// The labels in this language, or `None` if its sheets are worded in English.
    pub(crate) fn own_labels(self) -> Option<&'static Labels> {
        self.facts().filter(|_| !self.may_be_english()).map(|facts| &facts.labels)
    }

    pub(crate) fn labels(self) -> &'static Labels {
        &self.facts_or_english().labels
    }

    pub(crate) fn play_labels(self) -> &'static PlayLabels {
        &self.facts_or_english().play
    }

    pub(crate) fn book_labels(self) -> &'static BookLabels {
        &self.facts_or_english().book
    }

    /// Every text of a sheet or a book, for finding a font that has them all.
    pub(crate) fn printed_labels(self) -> impl Iterator<Item = &'static str> {
        let Labels {
            title,
            name,
            date,
            key,
            puzzle,
            find,
            secret,
            directions,
            message,
            contents,
            page,
            continued,
            answers,
        } = self.labels();
        let sheet =
            [title, name, date, key, puzzle, find, secret, directions, message, contents, page, continued, answers];
        let BookLabels { how, rules, clues, secret, message, answers, example, words, rights } = self.book_labels();
        let book = [how, rules, clues, secret, message, answers, example, rights];
        sheet.into_iter().chain(book).chain(words).map(String::as_str)
    }

    /// The tag of the language that its labels are in.
    pub(crate) fn labels_tag(self) -> String {
        self.own_labels().map_or("en".to_owned(), |_| self.to_string())
    }

    fn facts_or_english(self) -> &'static Facts {
        self.facts().unwrap_or(&KNOWN["en"])
    }

    /// Whether words such as `sample` read from right to left. Their script decides, if it has a direction.
    pub(crate) fn is_right_to_left(self, sample: &str) -> bool {
        match unicode_bidi::get_base_direction(sample) {
            Direction::Rtl => true,
            Direction::Ltr => false,
            Direction::Mixed => self.facts().is_some_and(|facts| facts.right_to_left),
        }
    }

    /// Converts text to capitals. Greek loses its accents, whatever language was named.
    pub(crate) fn upper(self, text: &str) -> Cow<'_, str> {
        let is_greek = text.chars().any(|letter| letter.script() == Script::Greek);
        CaseMapper::new().uppercase_to_string(text, &if is_greek { langid!("el") } else { self.identifier() })
    }

    pub(crate) fn lower(self, text: &str) -> String {
        // Outside Turkish, İ leaves a stray dot after its i.
        CaseMapper::new().lowercase_to_string(text, &self.identifier()).replace("i\u{307}", "i")
    }

    fn identifier(self) -> LanguageIdentifier {
        self.code.map_or(LanguageIdentifier::UNKNOWN, LanguageIdentifier::from)
    }
}

/// Parses a tag such as `tr`, `pt-BR` or `sr-Latn`, or `auto` for no language.
impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        if tag.eq_ignore_ascii_case("auto") {
            return Ok(Self::default());
        }
        let identifier = tag.trim().replace('_', "-").parse::<LanguageIdentifier>();
        identifier
            .map(|LanguageIdentifier { language, script, region, .. }| Self { code: Some(language), script, region })
            .map_err(|_| "use a language's tag, such as es, tr or pt-BR")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            Some(code) => LanguageIdentifier::from((code, self.script, self.region)).fmt(formatter),
            None => formatter.write_str("auto"),
        }
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_keeps_its_script_and_region() {
        for (typed, tag, name) in [
            ("pt_br", "pt-BR", "Portuguese"),
            ("zh-TW", "zh-TW", "Chinese (traditional)"),
            ("zh-Hans-HK", "zh-Hans-HK", "Chinese"),
            ("sr-latn", "sr-Latn", "sr-Latn"),
        ] {
            let language: Language = typed.parse().unwrap();
            assert_eq!((language.to_string(), language.name()), (tag.to_owned(), name.to_owned()));
        }
    }

    #[test]
    fn each_language_has_an_alphabet_in_its_own_capitals() {
        for tag in "en fr de es it pt nl sv da pl cs tr el ru uk he ar".split(' ') {
            let language: Language = tag.parse().unwrap();
            assert!(language.alphabet().chars().count() >= 24, "{tag}");
            let frequencies = &language.facts().unwrap().frequencies;
            assert!(frequencies.is_empty() || frequencies.len() == language.alphabet().chars().count(), "{tag}");
            assert_eq!(language.upper(language.alphabet()), language.alphabet());
            assert_eq!(language.is_right_to_left(""), language.is_right_to_left(language.alphabet()), "{tag}");
        }
    }
}

//! The options of a word search as a person gives them: in the `[search]` table of the settings, in a saved list, or as
//! flags.
//!
//! Each of those is a layer in which `None` means "not given". Flags are laid [over](SearchSettings::over) a saved list
//! or the settings, and whatever no layer gives has its default.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Direction, Level, Options, Secret, Shape, Size, parse_directions};
use crate::{
    choice::value::{self, Texts},
    text::MOST_ENTRIES,
    words::{Accents, Language, Listing, topics::Topic},
};

pub(crate) const PICKS: RangeInclusive<usize> = 1..=MOST_ENTRIES;
pub(crate) const LONGEST_MESSAGE: usize = 1000;

/// [`Options`] describes the fields. Drafts and saved lists store this type, so it changes only by gaining fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table", rename_all = "kebab-case")]
pub(crate) struct SearchSettings {
    #[serde(with = "value::optional_text")]
    pub(crate) size: Option<Size>,
    #[serde(with = "value::optional_text")]
    pub(crate) level: Option<Level>,
    #[serde(with = "value::optional_text")]
    pub(crate) accents: Option<Accents>,
    pub(crate) clues: Option<Listing>,
    pub(crate) exact: Option<bool>,
    #[serde(with = "value::optional_text")]
    pub(crate) secret: Option<Secret>,
    pub(crate) language: Option<Language>,
    pub(crate) skip_articles: Option<bool>,
    /// Whether games are played line by line. It is not an option of the puzzle, but is in the same table.
    pub(crate) plain: bool,
    #[serde(deserialize_with = "directions", serialize_with = "names", skip_serializing_if = "Option::is_none")]
    pub(crate) directions: Option<Vec<Direction>>,
    #[serde(with = "value::optional_text", skip_serializing_if = "Option::is_none")]
    pub(crate) topic: Option<Topic>,
    #[serde(deserialize_with = "pick", skip_serializing_if = "Option::is_none")]
    pub(crate) pick: Option<usize>,
    #[serde(with = "value::optional_text", skip_serializing_if = "Option::is_none")]
    pub(crate) shape: Option<Shape>,
    #[serde(deserialize_with = "message", skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<String>,
}

impl SearchSettings {
    /// These settings, with the gaps filled from the layer below.
    pub(crate) fn over(self, below: Self) -> Self {
        let exact = self.exact.or(below.exact);
        Self {
            // An exact puzzle fits hardly any size but its own, so it does not inherit one.
            size: self.size.or(below.size.filter(|_| exact != Some(true))),
            // Directions replace those of a level, so inheriting them would make a new level do nothing.
            directions: self.directions.or(below.directions.filter(|_| self.level.is_none())),
            level: self.level.or(below.level),
            accents: self.accents.or(below.accents),
            clues: self.clues.or(below.clues),
            exact,
            secret: self.secret.or(below.secret),
            language: self.language.or(below.language),
            skip_articles: self.skip_articles.or(below.skip_articles),
            plain: self.plain || below.plain,
            topic: self.topic.or(below.topic),
            pick: self.pick.or(below.pick),
            shape: self.shape.or(below.shape),
            message: self.message.or(below.message),
        }
    }

    /// These settings, with the gaps filled from a saved list or the draft.
    pub(crate) fn over_saved(self, saved: &Options) -> Self {
        // A size that was saved with an exact puzzle was chosen for it, and so is inherited after all.
        let size = self.size.or(saved.exact.then_some(saved.size));
        Self { size, ..self }.over(saved.into())
    }

    /// The resulting options, with the defaults for whatever is not given.
    pub(crate) fn options(&self) -> Options {
        let (given, exact) = (self.clone(), self.exact.unwrap_or_default());
        Options {
            size: given.size.unwrap_or(if exact { Size::Auto } else { Size::default() }),
            level: given.level.unwrap_or_default(),
            directions: given.directions.unwrap_or_default(),
            pick: given.pick,
            topic: given.topic,
            shape: given.shape.unwrap_or_default(),
            message: given.message.unwrap_or_default(),
            exact,
            clues: given.clues.unwrap_or_default(),
            secret: given.secret.unwrap_or_default(),
            language: given.language.unwrap_or_default(),
            accents: given.accents.unwrap_or_default(),
            skip_articles: given.skip_articles.unwrap_or_default(),
            ..Options::default()
        }
    }

    /// Lets a form change the options. A size that was not given stays so, unless the form changes it.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Options)) {
        let mut options = self.options();
        change(&mut options);
        let edited = Self { plain: self.plain, ..Self::from(&options) };
        let is_size_usual = self.size.is_none() && Self { size: None, ..edited.clone() }.options().size == options.size;
        *self = Self { size: edited.size.filter(|_| !is_size_usual), ..edited };
    }
}

/// Every option counts as given, except those that are empty.
impl From<&Options> for SearchSettings {
    fn from(options: &Options) -> Self {
        Self {
            size: Some(options.size),
            level: Some(options.level),
            accents: Some(options.accents),
            clues: Some(options.clues),
            exact: Some(options.exact),
            secret: Some(options.secret),
            language: Some(options.language),
            skip_articles: Some(options.skip_articles),
            plain: false,
            directions: Some(options.directions.clone()).filter(|directions| !directions.is_empty()),
            topic: options.topic,
            pick: options.pick,
            shape: Some(options.shape.clone()).filter(|shape| !shape.is_rectangle()),
            message: Some(options.message.clone()).filter(|message| !message.is_empty()),
        }
    }
}

fn pick<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    value::parsed(from, |text| value::number_in(PICKS, text).map(Some))
}

fn message<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    value::parsed(from, |text| value::line_of_text(text, LONGEST_MESSAGE).map(Some))
}

fn directions<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<Direction>>, D::Error> {
    parse_directions(&Texts::deserialize(from)?.0.join(",")).map(Some).map_err(Error::custom)
}

fn names<S: Serializer>(directions: &Option<Vec<Direction>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(directions.iter().flatten().map(Direction::to_string))
}

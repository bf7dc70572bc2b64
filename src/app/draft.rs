//! The draft: the words, as typed, and the options of the puzzle that is being edited in the maker ("Make a puzzle"). A
//! draft can be saved as a named list, and read back from one.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::{
    config::Settings,
    lists::{Outline, Saved, Sectioning, WordList, typed},
    print::{
        Format,
        job::{Order, Words},
    },
    puzzle::{Options, SearchSettings, Size},
    text::{ReadError, one_line},
    words::{Accents, Entry},
};

/// The format number of a saved list. Format 1 has no line of options, and so no number either.
const LIST_FORMAT: u64 = 2;
/// The fields left out of a saved list's options, because they are stored elsewhere or follow the settings.
const NOT_OPTIONS: [&str; 5] = ["text", "title", "name", "plain", "topic"];

/// A puzzle that is being made. It is serialised as it stands, so it may change only by gaining fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Draft {
    /// The typed list. Each line is a word, `word: clue` or `# heading`.
    pub(crate) text: String,
    pub(crate) title: String,
    /// The name of the saved list that the draft was opened from or saved as. It is empty if there is none.
    pub(crate) name: String,
    pub(crate) sections: Sectioning,
    #[serde(flatten, serialize_with = "write_options", deserialize_with = "read_options")]
    pub(crate) options: Options,
}

impl Draft {
    /// An empty draft with the options of the settings. Unless they give a size, the grid grows with the words.
    pub(crate) fn new(usual: &SearchSettings) -> Self {
        Self {
            options: Options { size: usual.size.unwrap_or(Size::Auto), ..usual.options() },
            sections: Sectioning::Each,
            ..Self::default()
        }
    }

    /// Prepares a stored draft for more editing. Options that the maker cannot set are taken from the settings.
    pub(crate) fn resumed(mut self, usual: &SearchSettings) -> Self {
        let usual = usual.options();
        self.options.accents = usual.accents;
        if self.options.shape.file().is_some() {
            self.options.shape = usual.shape;
        }
        self
    }

    pub(crate) fn has_words(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// Whether both have the same words, title and message. Other options are ignored, as they are quick to set again.
    pub(crate) fn has_same_typing(&self, other: &Self) -> bool {
        let typing =
            |draft: &Self| [draft.text.trim().to_owned(), one_line(&draft.title), one_line(&draft.options.message)];
        typing(self) == typing(other)
    }

    /// Parses the text into sections and words. Each item's `line` is its line in the text.
    pub(crate) fn outline(&self) -> Result<Outline, ReadError> {
        typed::read(&one_line(&self.title), &self.text)
    }

    /// Returns the order that would print this draft as a PDF.
    pub(crate) fn order(&self, settings: &Settings, seed: u64) -> Result<Order, ReadError> {
        let words = Words::sectioned(self.outline()?, self.sections);
        Ok(Order { search: SearchSettings::from(&self.options), ..settings.order(words, Format::Pdf, seed) })
    }

    /// Reads a saved list, or says what is wrong with its options. If it has none, it gets those of a new draft.
    pub(crate) fn of_list(list: &Saved, usual: &SearchSettings) -> Result<Self, String> {
        let draft = match &list.options {
            Some(options) => {
                let own = Self::of_options(options).map_err(|cause| {
                    format!("the options on its first line cannot be read: {cause}. Mend or delete that line.")
                })?;
                // The maker has no row for accents, so they follow the settings unless the list has them folded.
                let accents = if own.options.accents == Accents::Fold { Some(Accents::Fold) } else { usual.accents };
                own.resumed(&SearchSettings { accents, ..usual.clone() })
            }
            None => Self { sections: Sectioning::Together, ..Self::new(usual) },
        };
        Ok(Self { text: list.text.clone(), title: list.title.clone(), ..draft })
    }

    /// Reads one of the player's saved lists. If it has no options, it gets the usual size, provided that its words fit.
    pub(super) fn of_own_list(name: &str, text: &str, usual: &SearchSettings) -> Result<Self, String> {
        let saved = Saved::parse(text);
        let mut list = Self { name: name.to_owned(), ..Self::of_list(&saved, usual)? };
        if saved.options.is_none() {
            let usual = usual.options();
            list.options.size = if list.has_room_with(&usual) { usual.size } else { Size::Auto };
        }
        Ok(list)
    }

    fn has_room_with(&self, options: &Options) -> bool {
        let list = self.outline().and_then(|outline| WordList::whole(&outline, options.lettering()));
        let (Size::Fixed { width, height }, Ok(list)) = (options.size, list) else { return true };
        let lengths = || list.entries().iter().map(Entry::length);
        lengths().max() <= Some(width.min(height)) && 2 * lengths().sum::<usize>() <= width * height
    }

    fn of_options(json: &str) -> Result<Self, String> {
        let mut options: Map<String, Value> = serde_json::from_str(json).map_err(|error| error.to_string())?;
        if options.remove("format").and_then(|format| format.as_u64()) > Some(LIST_FORMAT) {
            return Err("they are from a later version of wordhoard".to_owned());
        }
        serde_json::from_value(Value::Object(options)).map_err(|error| one_line(&error.to_string()))
    }

    /// Converts the draft to a saved list. Options at their defaults are left out, to keep the line short.
    pub(crate) fn as_list(&self) -> Saved {
        let defaults = Self::default().fields();
        let mut options = Map::from_iter([("format".to_owned(), LIST_FORMAT.into())]);
        options.extend(self.fields());
        options.retain(|key, value| !NOT_OPTIONS.contains(&key.as_str()) && defaults.get(key) != Some(value));
        Saved {
            options: Some(Value::Object(options).to_string()),
            title: one_line(&self.title),
            text: format!("{}\n", self.text.trim()),
        }
    }

    fn fields(&self) -> Map<String, Value> {
        if let Ok(Value::Object(fields)) = serde_json::to_value(self) { fields } else { Map::new() }
    }
}

fn write_options<S: Serializer>(options: &Options, to: S) -> Result<S::Ok, S::Error> {
    SearchSettings::from(options).serialize(to)
}

/// A saved list leaves out whatever is the default, so here a missing size is the default one.
fn read_options<'de, D: Deserializer<'de>>(from: D) -> Result<Options, D::Error> {
    let stored = SearchSettings::deserialize(from)?;
    Ok(Options { size: stored.size.unwrap_or_default(), ..stored.options() })
}

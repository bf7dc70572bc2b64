//! A puzzle that is being made on screen: its words as they were typed, and its options.

use serde::{Deserialize, Serialize};

use crate::search::{Size, Spec};

/// It is stored as it stands, so it changes only by gaining fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Draft {
    /// A word, or `word: clue`, a line.
    pub(crate) text: String,
    pub(crate) title: String,
    #[serde(flatten)]
    pub(crate) spec: Spec,
}

impl Draft {
    /// With the options of the settings. The usual size is too large for the first few words, so it gives way to auto.
    pub(crate) fn new(usual: &Spec) -> Self {
        let size = if usual.size == Size::default() { Size::Auto } else { usual.size };
        Self { spec: Spec { size, ..usual.clone() }, ..Self::default() }
    }

    /// A stored draft, to go on with. What its form cannot set is as the settings now have it.
    pub(crate) fn resumed(mut self, usual: &Spec) -> Self {
        self.spec.accents = usual.accents;
        if self.spec.shape.file().is_some() {
            self.spec.shape = usual.shape.clone();
        }
        self
    }
}

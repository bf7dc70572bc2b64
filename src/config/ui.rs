//! The `[ui]` table of the settings, which has the colour theme and the mouse, and the form rows that change them.

use serde::{Deserialize, Serialize};

use crate::choice::{Choice, Edit, cycled, on_or_off, value};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct UiSettings {
    #[serde(with = "value::name")]
    pub(crate) theme: ThemeName,
    pub(crate) mouse: bool,
}

impl Default for UiSettings {
    fn default() -> Self {
        Self { theme: ThemeName::default(), mouse: true }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ThemeName {
    #[default]
    Terminal,
    Dark,
    Light,
    ColourBlind,
    None,
}

pub(crate) const CHOICES: &[Choice<UiSettings>] = &[
    Choice {
        label: "Theme",
        about: |_| "The colours of the screen. \"terminal\" keeps your terminal's own.",
        shown: |ui| ui.theme.to_string(),
        edit: Edit::Step(|ui, by, ()| ui.theme = cycled(ui.theme, by)),
    },
    Choice {
        label: "Mouse",
        about: |_| "With it off, the terminal has the mouse for selecting text.",
        shown: |ui| on_or_off(ui.mouse),
        edit: Edit::Step(|ui, _, ()| ui.mouse = !ui.mouse),
    },
];

//! The Settings screen, for the settings that a player is likely to change. Each change is written to the file at once.

use super::Behaviour;
use crate::{
    app::{
        Effect, Input, Shared, Transition,
        parts::{Menu, Picked, Row},
    },
    choice::Choice,
    config::{Action, Settings, UiSettings, ui},
    games::{pool, pool::PoolSettings},
    puzzle::choices::{GridChoice, LEVEL, Limits, SIZE},
};

pub(crate) struct SettingsScreen {
    pub(crate) menu: Menu<Setting>,
}

/// The setting that a row changes. Each variant is a table of the settings file.
#[derive(Clone, Copy)]
pub(crate) enum Setting {
    Pool(&'static Choice<PoolSettings>),
    Search(&'static GridChoice),
    Ui(&'static Choice<UiSettings>),
}

impl SettingsScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { menu: Menu::new(rows(&shared.settings)) }
    }
}

impl Behaviour for SettingsScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        if let Some(Picked::Stepped(setting, by)) = self.menu.update(&input) {
            shared.pool_flags.take_if(|_| matches!(setting, Setting::Pool(_)));
            let before = shared.settings.clone();
            step(setting, by, &mut shared.settings);
            shared.effects.push(Effect::WriteSettings(shared.settings.keys_changed_from(&before)));
            self.menu.set_rows(rows(&shared.settings));
        }
        if matches!(input, Input::Action(Action::Back)) { Transition::Back } else { Transition::Stay }
    }
}

fn step(setting: Setting, by: isize, settings: &mut Settings) {
    match setting {
        Setting::Pool(choice) => choice.step(&mut settings.pool, by, &()),
        Setting::Search(choice) => settings.search.edit(|options| choice.step(options, by, &Limits::default())),
        Setting::Ui(choice) => choice.step(&mut settings.ui, by, &()),
    }
}

fn rows(settings: &Settings) -> Vec<Row<Setting>> {
    let mut rows = vec![Row::heading("Letter pool")];
    rows.extend(pool::settings::CHOICES.iter().map(|choice| Row::of(Setting::Pool(choice), choice, &settings.pool)));
    rows.push(Row::heading("Word search"));
    rows.extend([&SIZE, &LEVEL].map(|choice| Row::of(Setting::Search(choice), choice, &settings.search.options())));
    rows.push(Row::heading("Screen"));
    rows.extend(ui::CHOICES.iter().map(|choice| Row::of(Setting::Ui(choice), choice, &settings.ui)));
    rows
}

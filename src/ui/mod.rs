//! Draws the app. Nothing here changes it: what drawing finds out, such as how many rows fit, goes
//! back as [`Regions`].

mod canvas;
mod chrome;
mod dialogs;
mod grid;
mod menu;
mod pool;
mod results;
mod search;
mod statistics;
mod theme;
mod tiles;

#[cfg(test)]
mod tests;

use ratatui::{Frame, layout::Rect, text::Line};

pub(crate) use canvas::Regions;

use self::{canvas::Canvas, theme::Theme};
use crate::{
    app::{App, Play, Screen},
    config::ThemeName,
};

/// The columns and rows below which nothing can be played.
const SMALLEST: (u16, u16) = (30, 10);

/// Without `colour`, the theme is "none" whatever the settings say.
pub(crate) fn draw(app: &App, frame: &mut Frame, colour: bool) -> Regions {
    let theme = Theme::named(if colour { app.settings.ui.theme } else { ThemeName::None });
    let window = frame.area();
    frame.buffer_mut().set_style(window, theme.base);
    let canvas = &mut Canvas { buffer: frame.buffer_mut(), app, theme: &theme, regions: Regions::default() };
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        too_small(canvas, window);
        return Regions::default();
    }
    let stage = match (&app.screen, app.playing()) {
        (Screen::Game, Some(session)) => match &session.play {
            Play::Pool(play) => pool::draw(canvas, window, session, play),
            Play::Search(play) => search::draw(canvas, window, session, play),
        },
        (Screen::Results(results), _) => results::draw(canvas, window, results),
        (Screen::Statistics, _) => statistics::draw(canvas, window),
        (&Screen::Menu(page), _) => menu::draw(canvas, window, page),
        (Screen::Game, None) => window,
    };
    dialogs::draw(canvas, window, stage);
    std::mem::take(&mut canvas.regions)
}

fn too_small(canvas: &mut Canvas, window: Rect) {
    let text = format!("Too small: wordhoard needs {}×{}.", SMALLEST.0, SMALLEST.1);
    let lines = canvas::wrapped(&text, window.width, canvas.theme.base);
    canvas.lines(canvas::centred(window, window.width, lines.len()), lines.into_iter().map(Line::centered));
}

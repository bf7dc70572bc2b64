//! Draws the app with ratatui.
//!
//! [`draw`] puts a header and a footer around the open screen, and any overlays in front. Each of the [`screens`] sees
//! only its own state and the [`theme`], and is made of [`widgets`]. Drawing changes nothing in the app except the
//! scroll and click state that the widgets borrow.

mod layout;
mod overlays;
mod screens;
mod text;
mod theme;
mod widgets;

#[cfg(test)]
mod tests;

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    widgets::Paragraph,
};
pub(crate) use theme::{Background, TerminalColours};

use self::{
    layout::{centred, padded},
    text::wrapped,
    theme::Theme,
    widgets::{Footer, Header, KeyNames},
};
use crate::{
    app::{App, screens::Screen},
    config::ThemeName,
};

/// The columns and rows below which nothing can be played.
const SMALLEST: (u16, u16) = (30, 10);

/// Draws one frame.
///
/// Under `NO_COLOR`, the "none" theme replaces the default one. A theme that the user has chosen still holds, as
/// no-color.org asks. Naming the default does not count as a choice, since every new settings file does so.
pub(crate) fn draw(app: &mut App, frame: &mut Frame, colours: TerminalColours) {
    let name = app.shared.settings.ui.theme;
    let name = if colours.has_colour || name != ThemeName::default() { name } else { ThemeName::None };
    let theme = &Theme::named(name, colours.background);
    let window = frame.area();
    frame.buffer_mut().set_style(window, theme.base);
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let lines =
            wrapped(&format!("Too small: wordhoard needs {}×{}.", SMALLEST.0, SMALLEST.1), window.width, theme.base);
        let area = centred(window, window.width, lines.len());
        return frame.render_widget(Paragraph::new(lines).centered(), area);
    }

    let keys = KeyNames::in_force(app);
    let screen = screens::view_of(&mut app.screen);
    let (width, height) = screen.size(window);
    let [top, body, bottom] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
        .areas(centred(window, width, height));
    let mut caret = screen.draw(frame, body, theme);
    let mut chrome = screen.chrome();
    let header = Header {
        title: &chrome.title,
        game: chrome.game.as_ref(),
        status: chrome.status.as_ref(),
        can_save: app.shared.can_save,
        theme,
    };
    frame.render_widget(header, padded(top));
    if matches!(app.screens_below.last(), Some(Screen::Maker(_))) {
        chrome.lead_back_to("edit");
    }
    let hints = app.overlays.last().map_or(&chrome.hints[..], |overlay| overlays::hints(overlay));
    frame.render_stateful_widget(Footer { hints, keys: &keys, theme }, padded(bottom), &mut app.footer);

    for overlay in &mut app.overlays {
        caret = overlays::draw(overlay, &chrome, &keys, &app.shared.notes.all, frame, body, theme);
        // The help lists the keys of whatever is just behind it.
        (chrome.hints, chrome.more) = (overlays::hints(overlay).to_vec(), &[]);
    }
    if let Some(caret) = caret {
        frame.set_cursor_position((caret.x, caret.y));
    }
    overlays::draw_notes(&mut app.shared.notes, &keys, frame, body, theme);
}

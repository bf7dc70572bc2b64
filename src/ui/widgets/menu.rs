//! Draws a menu as a table of labels and values.

use std::marker::PhantomData;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{self, Block, Paragraph, StatefulWidget, Table, TableState, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Backdrop, EntryField, PanelScrollbar, focused, panel};
use crate::{
    app::parts::{Menu, Row, Value},
    ui::{
        layout::{centred, inside, to_u16},
        text::{clipped, wrapped},
        theme::Theme,
    },
};

/// Choices are padded to this width, so that their arrows line up.
const CHOICE_WIDTH: usize = 12;
/// The names of variants are padded to this width, for the same reason.
const VARIANT_WIDTH: usize = 7;
/// The width that the labels leave for the values, if the values need it.
const ROOM_FOR_VALUES: usize = 16;

/// A menu's rows, with no panel around them.
pub(crate) struct MenuRows<'a, K> {
    theme: &'a Theme,
    has_focus: bool,
    key: PhantomData<K>,
}

impl<'a, K> MenuRows<'a, K> {
    pub(crate) fn new(theme: &'a Theme) -> Self {
        Self { theme, has_focus: true, key: PhantomData }
    }

    /// Without the focus, no row is shown as selected.
    pub(crate) fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    /// A heading's detail stands at the right, and its label gives way to that.
    fn draw_heading(&self, heading: &Row<K>, area: Rect, buffer: &mut Buffer) {
        let detail = if let Value::Detail(detail) = &heading.value { detail.as_str() } else { "" };
        let room = area.width.saturating_sub(to_u16(detail.width() + usize::from(!detail.is_empty())));
        Span::styled(clipped(&heading.label, room), self.theme.accent).render(area, buffer);
        Line::from(Span::styled(detail, self.theme.strong)).right_aligned().render(area, buffer);
    }

    fn row(&self, row: &Row<K>, label_width: u16, value_width: u16) -> widgets::Row<'static> {
        // A heading spans both columns, so it is drawn afterwards.
        if row.key.is_none() {
            return widgets::Row::new([""]);
        }
        let label = Span::raw(clipped(&format!(" {}", row.label), label_width));
        let value = match &row.value {
            Value::Variant { name, detail } => {
                let name = Span::styled(format!("‹ {name:^VARIANT_WIDTH$} › "), self.theme.accent);
                let detail = clipped(detail, value_width.saturating_sub(to_u16(name.width())));
                return widgets::Row::new([
                    label.into(),
                    Line::from_iter([name, Span::styled(detail, self.theme.faint)]),
                ]);
            }
            Value::Detail(detail) => Span::styled(clipped(detail, value_width), self.theme.faint),
            Value::Text(entry) if entry.text().is_empty() => Span::styled("…", self.theme.faint),
            Value::Text(entry) => Span::raw(clipped(entry.text(), value_width)),
            Value::Choice(choice) => {
                let width = CHOICE_WIDTH.min(usize::from(value_width).saturating_sub(4));
                Span::styled(
                    format!("‹ {:^width$} ›", clipped(choice, value_width.saturating_sub(4))),
                    self.theme.accent,
                )
            }
        };
        widgets::Row::new([label, value])
    }
}

impl<K> StatefulWidget for MenuRows<'_, K> {
    type State = Menu<K>;

    fn render(self, area: Rect, buffer: &mut Buffer, menu: &mut Menu<K>) {
        let shown = menu.scroll.fit(area.into(), area.height.into(), menu.rows.len());
        let widest = |width: fn(&Row<K>) -> usize| {
            menu.rows.iter().filter(|row| row.key.is_some()).map(width).max().unwrap_or(0)
        };
        let values = widest(|row| if let Value::Detail(detail) = &row.value { detail.width() } else { CHOICE_WIDTH });
        let room = area.width.saturating_sub(to_u16(values.min(ROOM_FOR_VALUES) + 1)).max(area.width * 2 / 5);
        let label_width = to_u16(widest(|row| row.label.width()) + 2).min(room);
        let value_width = area.width.saturating_sub(label_width + 1);
        menu.back_arrows = Rect { x: area.x + label_width, width: 4, ..area }.into();
        menu.variants = Rect { x: area.x + label_width, width: to_u16(VARIANT_WIDTH + 5), ..area }.into();

        let rows = menu.rows[shown.clone()].iter().map(|row| self.row(row, label_width, value_width));
        let selected =
            shown.clone().position(|row| self.has_focus && row == menu.selected && menu.rows[row].key.is_some());
        let table = Table::new(rows, [label_width, value_width]).row_highlight_style(self.theme.highlight());
        StatefulWidget::render(table, area, buffer, &mut TableState::new().with_selected(selected));
        for (heading, line) in menu.rows[shown].iter().zip(area.rows()).filter(|(row, _)| row.key.is_none()) {
            self.draw_heading(heading, line, buffer);
        }
        if let (Some(y), Some(Row { value: Value::Text(entry), .. })) = (selected, menu.rows.get_mut(menu.selected)) {
            let field = Rect::new(area.x + label_width + 1, area.y + to_u16(y), value_width, 1).intersection(area);
            Backdrop(self.theme).render(field, buffer);
            EntryField { prompt: "", style_of: &|_| self.theme.strong }.render(field, buffer, entry);
        }
    }
}

/// A menu in a panel, with a scrollbar. If every row has an `about` line, the selected row's is shown below them.
pub(crate) struct MenuPanel<'a, K> {
    block: Block<'a>,
    rows: MenuRows<'a, K>,
}

impl<'a, K> MenuPanel<'a, K> {
    pub(crate) fn new(title: &str, theme: &'a Theme) -> Self {
        Self { block: panel(title, theme), rows: MenuRows::new(theme) }
    }

    pub(crate) fn focused(self, has_focus: bool) -> Self {
        let block = focused(self.block, has_focus, self.rows.theme);
        Self { block, rows: self.rows.focused(has_focus) }
    }

    /// Returns the centred area for a menu that has a screen or an overlay to itself.
    pub(crate) fn place(menu: &Menu<K>, area: Rect) -> Rect {
        centred(area, 56, menu.rows.len() + 2 + if has_abouts(menu) { 3 } else { 0 })
    }
}

impl<K> StatefulWidget for MenuPanel<'_, K> {
    type State = Menu<K>;

    fn render(self, area: Rect, buffer: &mut Buffer, menu: &mut Menu<K>) {
        let theme = self.rows.theme;
        self.block.render(area, buffer);
        let mut rows = inside(area);
        if has_abouts(menu) && rows.height >= 4 {
            let about = menu.rows.get(menu.selected).filter(|_| self.rows.has_focus).map_or("", |row| row.about);
            let height = if rows.width < 40 && rows.height >= 12 { 3 } else { 2 };
            let place = Rect { y: rows.bottom() - height, height, ..rows };
            Paragraph::new(wrapped(about, rows.width, theme.faint)).render(place, buffer);
            rows.height -= height + 1;
        }
        self.rows.render(rows, buffer, menu);
        PanelScrollbar::down(&menu.scroll, theme).render(area, buffer);
    }
}

fn has_abouts<K>(menu: &Menu<K>) -> bool {
    menu.rows.iter().any(|row| !row.about.is_empty())
        && menu.rows.iter().all(|row| row.key.is_none() || !row.about.is_empty())
}

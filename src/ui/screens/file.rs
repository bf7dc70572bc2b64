//! Draws the file screen: the file as it was read, beside the words of the section that the cursor is in.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        parts::{Status, Tone},
        screens::file::FileScreen,
    },
    config::Action,
    lists::Fate,
    text::{
        one_line,
        wording::{counted, shortened},
    },
    ui::{
        layout::{inside, padded, to_u16},
        text::{clipped, wrapped},
        theme::Theme,
        widgets::{FileTable, HELP, KeyHint, Pane, PanelScrollbar, panel},
    },
};

const WIDTH_FOR_TWO: u16 = 60;
const LEAST_FOR_TABLE: u16 = 5;
/// No window has room for more of a cell than this many characters.
const LONGEST_REMARK: usize = 7000;
/// A line of less than this width is seen whole in the table, and need not be repeated below it.
const SHORT_LINE: usize = 40;
const HOW_TO_START: &str = "Is this right? Move to anything that is not, and say what it is.";
const ABOUT: &str = "This is how the file was read. Move to anything that is wrong, and say what it is: words, clues, a heading or left out. The file itself is never changed.";

impl View for FileScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (160, 48)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        // The table cuts a long line short, so it is given whole below.
        let remark = wrapped(&self.remark(), padded(area).width, theme.base);
        let height = to_u16(remark.len()).min(area.height.saturating_sub(LEAST_FOR_TABLE)).max(1);
        let [panes, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
        let beside = if area.width >= WIDTH_FOR_TWO { (area.width * 3 / 10).min(40) } else { 0 };
        let [table, words] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(panes);
        frame.render_widget(panel("", theme), table);
        frame.render_stateful_widget(FileTable { theme }, inside(table), self);
        frame.render_widget(PanelScrollbar::down(&self.rows, theme), table);
        self.draw_words(frame, words, theme);
        frame.render_widget(Paragraph::new(remark), padded(below));
        None
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let mut hints: Vec<KeyHint> = vec![(&[UseWords], "use"), (&[LeaveOut], "leave out"), (&[RowIs], "row…")];
        if !self.outline.doubts.is_empty() {
            hints.insert(0, (&[NextDoubt], "next doubt"));
        }
        hints.push(if self.reading().columns.len() > 1 { (&[ColumnIs], "column…") } else { (&[Split], "split…") });
        let (sheets, mut title) = (self.file.readings.len(), self.opened.name.clone());
        if sheets > 1 {
            hints.push((&[NextSheet], "sheet"));
            title = format!("{title} · {} ({} of {sheets})", self.sheet().name, self.cursor.sheet + 1);
        }
        hints.extend([HELP, (&[Back], "cancel")]);
        let words = counted(self.word_count(), "word");
        let status = match self.outline.sections.len() {
            0 => Status::new(Tone::Bad, "no words"),
            _ if let doubts @ 1.. = self.outline.doubts.len() => {
                Status::new(Tone::Bad, format!("{words} · {}", counted(doubts, "doubt")))
            }
            1 => Status::new(Tone::Plain, words),
            sections => Status::new(Tone::Plain, format!("{sections} sections · {words}")),
        };
        let more = &[ColumnIs, CellIs, Split, Up, Down, Left, Right, PageUp, PageDown, First, Last];
        Chrome { title, status: Some(status), more, ..Chrome::of_menu(&hints, ABOUT) }
    }
}

impl FileScreen {
    fn draw_words(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let section = self.outline.section_near(self.place()).map(|section| &self.outline.sections[section]);
        let title = section.and_then(|section| section.heading.as_deref().or(self.outline.title.as_deref()));
        let (width, mut lines) = (inside(area).width, Vec::new());
        for item in section.iter().flat_map(|section| &section.items) {
            let is_here = item.place == self.place();
            if is_here {
                self.words.follow(lines.len(), 2);
            }
            let word = clipped(&item.text, width);
            let clue = item.clue.as_ref().map(|clue| format!(": {clue}")).unwrap_or_default();
            let clue = Span::styled(clipped(&clue, width.saturating_sub(to_u16(word.width()))), theme.faint);
            lines.push(Line::from_iter([Span::styled(word, if is_here { theme.strong } else { theme.base }), clue]));
        }
        let pane = Pane::new(&clipped(title.unwrap_or("Words"), width), lines, theme);
        frame.render_stateful_widget(pane, area, &mut self.words);
    }

    /// Returns the text below the table. At first it is about the file, and then about the cell under the cursor.
    fn remark(&self) -> String {
        let (place, text) =
            (self.place(), one_line(&shortened(self.file.document.text_at(self.place()), LONGEST_REMARK)));
        match self.outline.fates.get(&place) {
            _ if let Some(doubt) = self.doubt_at(place) => {
                if text.width() >= SHORT_LINE && text.len() > doubt.text.len() {
                    format!("{text} · {doubt}")
                } else {
                    format!("\"{}\" {}.", shortened(&doubt.text, LONGEST_REMARK), doubt.why)
                }
            }
            _ if self.is_untouched() && text.width() < SHORT_LINE => {
                self.file.document.remarks.first().map_or(HOW_TO_START, String::as_str).to_owned()
            }
            Some(Fate::LeftOut(why)) => format!("Left out, as {why}: {text}"),
            _ => text,
        }
    }
}

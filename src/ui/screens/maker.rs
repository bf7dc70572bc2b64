//! Draws the maker: panes for the words, the preview, any clues and the options. A narrow window shows one at a time.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        parts::{Status, Tone},
        screens::maker::{MakerPane, MakerScreen},
    },
    config::Action,
    puzzle::Puzzle,
    text::wording::counted,
    ui::{
        layout::{inside, to_u16},
        text::{clipped, hanging, wrapped},
        theme::Theme,
        widgets::{
            EntryField, HELP, HOME, KeyHint, LetterGrid, MenuPanel, Pane, PanelScrollbar, Pitch, focused, panel,
        },
    },
};

const WIDTH_FOR_THREE: u16 = 76;
const OPTIONS_WIDTH: u16 = 29;
const LEAST_FOR_CLUES: u16 = 6;
const HOW_TO_TYPE: &str = "Type a word a line, or word: clue. You can also paste a list, or drop a file here.";

impl View for MakerScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (160, 48)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let mut panes = if area.width >= WIDTH_FOR_THREE {
            let widths = [
                Constraint::Length((area.width / 4).max(19)),
                Constraint::Fill(1),
                Constraint::Length(OPTIONS_WIDTH.max(area.width / 4)),
            ];
            [MakerPane::Words, MakerPane::Preview, MakerPane::Options]
                .into_iter()
                .zip(Layout::horizontal(widths).areas::<3>(area))
                .collect()
        } else {
            vec![(self.focus, area)]
        };
        if self.preview.shows_clues()
            && let [_, (_, preview), _] = &mut panes[..]
        {
            // The grid has the rows that it needs, but leaves some for the clues.
            let needed = to_u16(self.preview.puzzle().map_or(0, Puzzle::height) + 2);
            let rows = needed.min(preview.height.saturating_sub(LEAST_FOR_CLUES));
            let [grid, clues] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(*preview);
            *preview = grid;
            panes.push((MakerPane::Clues, clues));
        }
        self.panes.0 = panes.iter().map(|&(pane, area)| (area.into(), pane)).collect();
        for (pane, area) in panes {
            let has_focus = pane == self.focus;
            match pane {
                MakerPane::Words => self.draw_words(frame, area, has_focus, theme),
                MakerPane::Preview => self.draw_preview(frame, area, has_focus, theme),
                MakerPane::Clues => self.draw_clues(frame, area, has_focus, theme),
                MakerPane::Options => frame.render_stateful_widget(
                    MenuPanel::new("Options", theme).focused(has_focus),
                    area,
                    &mut self.options,
                ),
            }
        }
        match self.focus {
            MakerPane::Words => {
                self.words.lines[self.words.row].caret.filter(|_| self.words.scroll.shown().contains(&self.words.row))
            }
            MakerPane::Options => self.options.caret(),
            MakerPane::Preview | MakerPane::Clues => None,
        }
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        // The footer keeps the last two hints when it is short of room. Here those are what the screen is for.
        let mut hints: Vec<KeyHint> = vec![
            (&[NextPane], "pane"),
            (&[Open], "open"),
            (&[SaveList], "save list"),
            HELP,
            HOME,
            (&[Play], "play"),
            (&[Print], "print"),
        ];
        if self.remarks.nearest_to(self.words.row).is_some_and(|(_, remark)| remark.slip.is_some()) {
            hints.insert(0, (&[Mend], "mend"));
        }
        let more = &[Up, Down, Left, Right, Action::View];
        let words = counted(self.preview.word_count, "word");
        let status = match &self.preview.made {
            _ if self.preview.awaited.is_some() => Status::new(Tone::Plain, format!("{words} · …")),
            Some(Ok(_)) if let doubts @ 1.. = self.doubt_count() => {
                Status::new(Tone::Bad, format!("{words} · {}", counted(doubts, "doubt")))
            }
            Some(Ok(_)) => Status::new(Tone::Good, format!("{words} · fits")),
            Some(Err(error)) => Status::new(Tone::Bad, error.in_brief()),
            None => Status::new(Tone::Plain, "no words yet"),
        };
        let about = "Type a word a line, or word: clue. A line that starts with # heads a section. The preview follows each change, and your draft is kept. Then play the puzzle, or print it for a class.";
        Chrome { title: "Make a puzzle".to_owned(), status: Some(status), more, ..Chrome::of_menu(&hints, about) }
    }
}

impl MakerScreen {
    fn draw_words(&mut self, frame: &mut Frame, area: Rect, has_focus: bool, theme: &Theme) {
        let (words, mut room) = (&mut self.words, inside(area));
        frame.render_widget(focused(panel("Words", theme), has_focus, theme), area);
        if words.lines.len() == 1 && words.line().text().is_empty() {
            frame.render_widget(
                Paragraph::new([vec![Line::default()], wrapped(HOW_TO_TYPE, room.width, theme.faint)].concat()),
                room,
            );
        }
        if let Some((_, remark)) = self.remarks.nearest_to(words.row) {
            let lines = wrapped(&remark.text, room.width, theme.bad);
            let height = to_u16(lines.len()).min(room.height / 3);
            frame.render_widget(Paragraph::new(lines), Rect { y: room.bottom() - height, height, ..room });
            room.height = room.height.saturating_sub(height + 1);
        }
        let shown = words.scroll.fit(room.into(), room.height.into(), words.lines.len());
        for (row, place) in shown.zip(room.rows()) {
            if self.remarks.shown().any(|(marked, _)| marked == row) {
                frame.render_widget(Line::styled("?", theme.bad), Rect { x: place.x - 1, width: 1, ..place });
            }
            if row == words.row && has_focus {
                frame.render_stateful_widget(
                    EntryField { prompt: "", style_of: &|_| theme.strong },
                    place,
                    words.line(),
                );
            } else {
                let text = words.lines[row].text();
                let style = if text.starts_with('#') { theme.accent } else { theme.base };
                frame.render_widget(Line::styled(clipped(text, place.width), style), place);
            }
        }
        frame.render_widget(PanelScrollbar::down(&words.scroll, theme), area);
    }

    fn draw_clues(&mut self, frame: &mut Frame, area: Rect, has_focus: bool, theme: &Theme) {
        let (mut title, mut lines) = ("Clues", Vec::new());
        if let Some(puzzle) = self.preview.puzzle() {
            for entry in puzzle.listed() {
                // The star shows the difference where there are no colours.
                let (star, style) =
                    if entry.has_built_in_clue { ("* ", theme.accent.italic()) } else { ("", theme.base) };
                let label = format!("{star}{}", entry.label(puzzle.listing));
                lines.extend(
                    hanging(&label, inside(area).width, "  ").into_iter().map(|line| Line::styled(line, style)),
                );
                title = if entry.has_built_in_clue { "Clues · * not yours" } else { title };
            }
        }
        frame.render_stateful_widget(Pane::new(title, lines, theme).focused(has_focus), area, &mut self.preview.clues);
    }

    fn draw_preview(&mut self, frame: &mut Frame, area: Rect, has_focus: bool, theme: &Theme) {
        let title = self.preview.puzzle().and_then(|puzzle| puzzle.title.as_deref()).unwrap_or("Preview");
        let block = focused(panel(&clipped(title, inside(area).width), theme), has_focus, theme);
        match &mut self.preview.made {
            Some(Ok((game, view))) => {
                let pitch = Pitch::for_room(&game.puzzle, (area.width, area.height));
                let grid = LetterGrid { preview_panel: Some(block), ..LetterGrid::new(game, pitch, theme) };
                frame.render_stateful_widget(grid, area, view);
            }
            preview => {
                frame.render_widget(block, area);
                if let Some(Err(error)) = preview {
                    let advice = if error.size_that_works().is_some() {
                        "In the options, → on Size takes that size."
                    } else {
                        ""
                    };
                    let width = inside(area).width;
                    let lines =
                        [wrapped(&error.in_brief(), width, theme.bad), wrapped(advice, width, theme.faint)].concat();
                    frame.render_widget(Paragraph::new(lines), inside(area));
                }
            }
        }
    }
}

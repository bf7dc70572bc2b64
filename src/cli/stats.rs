//! `wordhoard stats`

use serde_json::json;

use super::{error::Result, output};
use crate::{
    game::{Kind, Statistics},
    print::Format,
    store::Store,
    terminal,
};

pub(super) fn run(format: Format) -> Result {
    let mut notes = Vec::new();
    let figures = Statistics::of(&Store::open()?.history(&mut notes), terminal::today());
    output::notes(&notes);
    output::print_lines(if format == Format::Json { vec![as_json(&figures)] } else { as_text(&figures) })
}

fn as_text(figures: &Statistics) -> Vec<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let row = |(label, value): (&str, String)| format!("  {label:<16}{value}");
    let chart: String = figures.pool.recent.iter().map(|share| BARS[share * 7 / 100]).collect();
    let recent = figures.pool.recent.last().map(|last| row(("Recent shares", format!("{chart}  (last {last}%)"))));
    let section = |kind: Kind| [kind.title().to_owned()].into_iter().chain(figures.of_game(kind).rows().map(row));
    section(Kind::Pool).chain(recent).chain([String::new()]).chain(section(Kind::Search)).collect()
}

fn as_json(figures: &Statistics) -> String {
    let Statistics { pool, search } = figures;
    json!({
        "format": 1,
        "pool": {
            "assisted": pool.tally.assisted,
            "best_percent": pool.best_share,
            "best_score": pool.best_score,
            "games": pool.tally.games,
            "longest_streak": pool.tally.longest_streak,
            "recent_percent": pool.recent,
            "streak": pool.tally.streak,
        },
        "search": {
            "assisted": search.tally.assisted,
            "fastest_seconds": search.fastest.map(|(seconds, _)| seconds),
            "games": search.tally.games,
            "longest_streak": search.tally.longest_streak,
            "streak": search.tally.streak,
            "words_found": search.words_found,
        },
    })
    .to_string()
}

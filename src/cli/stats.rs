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
    let chart: String = figures.recent.iter().map(|share| BARS[share * 7 / 100]).collect();
    let recent = figures.recent.last().map(|last| row(("Recent shares", format!("{chart}  (last {last}%)"))));
    let section = |kind: Kind| [kind.title().to_owned()].into_iter().chain(figures.rows(kind).map(row));
    section(Kind::Pool).chain(recent).chain([String::new()]).chain(section(Kind::Search)).collect()
}

fn as_json(figures: &Statistics) -> String {
    let Statistics { pool, search, .. } = figures;
    json!({
        "format": 1,
        "pool": {
            "games": pool.games,
            "assisted": pool.assisted,
            "best_score": figures.best_score,
            "best_percent": figures.best_share,
            "recent_percent": figures.recent,
            "streak": pool.streak,
            "longest_streak": pool.longest_streak,
        },
        "search": {
            "games": search.games,
            "assisted": search.assisted,
            "fastest_seconds": figures.fastest.map(|(seconds, _)| seconds),
            "words_found": figures.words_found,
            "streak": search.streak,
            "longest_streak": search.longest_streak,
        },
    })
    .to_string()
}

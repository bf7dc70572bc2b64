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
            "assisted": pool.assisted,
            "best_percent": figures.best_share,
            "best_score": figures.best_score,
            "games": pool.games,
            "longest_streak": pool.longest_streak,
            "recent_percent": figures.recent,
            "streak": pool.streak,
        },
        "search": {
            "assisted": search.assisted,
            "fastest_seconds": figures.fastest.map(|(seconds, _)| seconds),
            "games": search.games,
            "longest_streak": search.longest_streak,
            "streak": search.streak,
            "words_found": figures.words_found,
        },
    })
    .to_string()
}

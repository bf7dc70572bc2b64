//! `wordhoard stats`

use serde_json::{Value, json};
use strum::VariantArray;

use super::{error::Result, output};
use crate::{
    games::{Kind, Statistics, pool::PoolStats},
    print::Format,
    store::Store,
    terminal,
};

pub(super) fn run(format: Format) -> Result {
    let mut notes = Vec::new();
    let stats = Statistics::of(&Store::open()?.history(&mut notes), terminal::today());
    output::notes(&notes);
    output::print_lines(if format == Format::Json { vec![as_json(&stats)] } else { as_text(&stats) })
}

fn as_text(stats: &Statistics) -> Vec<String> {
    let row = |(label, value): (&str, String)| format!("  {label:<16}{value}");
    let section = |kind: Kind| {
        let mut lines = vec![kind.title().to_owned()];
        lines.extend(stats.of_game(kind).rows().map(row));
        if let Kind::Pool(mode) = kind {
            let shares = &stats.of_mode(mode).of_par;
            let chart = |last: &usize| format!("{}  (last {last}% of par)", shares.chart(usize::MAX));
            lines.extend(shares.recent.last().map(|last| row(("Recent shares", chart(last)))));
        }
        lines
    };
    // The newer modes come last, so that the lines that scripts know stay where they were.
    let newer = Kind::VARIANTS.iter().copied().filter(|kind| !Kind::GAMES.contains(kind));
    Kind::GAMES.into_iter().chain(newer).map(section).collect::<Vec<_>>().join(&String::new())
}

fn as_json(stats: &Statistics) -> String {
    let Statistics { pool, hoard, sprint, search } = stats;
    json!({
        "format": 1,
        "pool": pool_as_json(pool),
        "search": {
            "assisted": search.tally.assisted,
            "fastest_seconds": search.fastest.map(|(seconds, _)| seconds),
            "games": search.tally.games,
            "longest_streak": search.tally.longest_streak,
            "streak": search.tally.streak,
            "words_found": search.words_found,
        },
        "hoard": pool_as_json(hoard),
        "sprint": pool_as_json(sprint),
    })
    .to_string()
}

fn pool_as_json(pool: &PoolStats) -> Value {
    json!({
        "assisted": pool.tally.assisted,
        "best_percent": pool.of_best.best,
        "best_score": pool.best_score,
        "games": pool.tally.games,
        "longest_streak": pool.tally.longest_streak,
        "recent_percent": pool.of_best.recent,
        "streak": pool.tally.streak,
        "best_percent_of_par": pool.of_par.best,
        "recent_percent_of_par": pool.of_par.recent,
    })
}

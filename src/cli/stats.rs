//! `wordhoard stats`

use serde_json::{Value, json};

use super::{error::Result, output};
use crate::{
    games::{Kind, Statistics, pool::PoolStats, search::SearchStats},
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
    kinds_in_order().map(section).collect::<Vec<_>>().join(&String::new())
}

/// The two games come first and then the other modes, so that a new mode moves no line that a script reads.
fn kinds_in_order() -> impl Iterator<Item = Kind> {
    Kind::GAMES.into_iter().chain(Kind::all().filter(|kind| !Kind::GAMES.contains(kind)))
}

fn as_json(stats: &Statistics) -> String {
    let mut json = json!({ "format": 1 });
    for kind in kinds_in_order() {
        json[kind.to_string()] = match kind {
            Kind::Pool(mode) => pool_as_json(stats.of_mode(mode)),
            Kind::Search => search_as_json(&stats.search),
        };
    }
    json.to_string()
}

fn search_as_json(search: &SearchStats) -> Value {
    json!({
        "assisted": search.tally.assisted,
        "fastest_seconds": search.fastest.map(|(seconds, _)| seconds),
        "games": search.tally.games,
        "longest_streak": search.tally.longest_streak,
        "streak": search.tally.streak,
        "words_found": search.words_found,
    })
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

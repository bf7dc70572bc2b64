//! `wordhoard stats`: prints the statistics of the finished games, as text or JSON.

use serde_json::{Value, json};

use super::{error::Result, output};
use crate::{
    games::{Kind, Stats, Streak, pool::PoolStats, search::SearchStats},
    print::Format,
    store::Store,
    terminal,
};

pub(super) fn run(format: Format) -> Result {
    let mut notes = Vec::new();
    let data = Store::open()?.load(&mut notes);
    let streak = data.streak(terminal::today());
    output::notes(&notes);
    // The two games come first and then the other modes, so that a new mode moves no line that a script reads.
    let kinds = Kind::GAMES.into_iter().chain(Kind::all().filter(|kind| !Kind::GAMES.contains(kind)));
    let all: Vec<(Kind, Stats)> = kinds.map(|kind| (kind, Stats::of(kind, &data.history, terminal::today()))).collect();
    output::print_lines(if format == Format::Json { vec![as_json(&all, &streak)] } else { as_text(&all, &streak) })
}

fn as_text(all: &[(Kind, Stats)], streak: &Streak) -> Vec<String> {
    let row = |(label, value): (&str, String)| format!("  {label:<16}{value}");
    let section = |(kind, stats): &(Kind, Stats)| {
        let mut lines = vec![kind.title().to_owned()];
        lines.extend(stats.rows().into_iter().chain(stats.tally().streak.rows()).map(row));
        if let Stats::Pool(PoolStats { of_par, .. }) = stats {
            let chart = |last: &usize| format!("{}  (last {last}% of par)", of_par.chart(usize::MAX));
            lines.extend(of_par.recent.last().map(|last| row(("Recent shares", chart(last)))));
        }
        lines
    };
    let of_all = ["All daily puzzles".to_owned()].into_iter().chain(streak.rows().map(row)).collect();
    all.iter().map(section).chain([of_all]).collect::<Vec<_>>().join(&String::new())
}

fn as_json(all: &[(Kind, Stats)], streak: &Streak) -> String {
    let mut json = json!({ "format": 1 });
    for (kind, stats) in all {
        json[kind.to_string()] = match stats {
            Stats::Pool(pool) => pool_as_json(pool),
            Stats::Search(search) => search_as_json(search),
        };
    }
    json["streak"] = streak.current.into();
    json["longest_streak"] = streak.longest.into();
    json.to_string()
}

fn search_as_json(search: &SearchStats) -> Value {
    json!({
        "assisted": search.tally.helped,
        "fastest_seconds": search.fastest.map(|(seconds, _)| seconds),
        "games": search.tally.games,
        "longest_streak": search.tally.streak.longest,
        "streak": search.tally.streak.current,
        "words_found": search.words_found,
    })
}

fn pool_as_json(pool: &PoolStats) -> Value {
    json!({
        "assisted": pool.tally.helped,
        "best_percent": pool.of_best.best,
        "best_score": pool.best_score,
        "games": pool.tally.games,
        "longest_streak": pool.tally.streak.longest,
        "recent_percent": pool.of_best.recent,
        "streak": pool.tally.streak.current,
        "best_percent_of_par": pool.of_par.best,
        "recent_percent_of_par": pool.of_par.recent,
    })
}

//! `wordhoard solve`: lists the words that a pool of letters makes, or finds a list's words in a grid.

use std::path::Path;

use serde::Serialize;

use super::{
    args::{ReadingArgs, SolveArgs},
    doubts,
    error::{Error, Result},
    inputs, output,
};
use crate::{
    config::Settings,
    lists::WordList,
    print::Format,
    puzzle::{Grid, Place, SearchSettings, Solution},
    store::{FileError, files, files::Limit},
    text::wording::{listed, shortened},
    words::{Entry, Lettering, Tier},
};

pub(super) fn run(args: &SolveArgs, settings: &Settings) -> Result {
    match args {
        SolveArgs::Pool { letters, common, .. } => {
            let letters = inputs::letters(letters, &settings.pool)?;
            let mut dictionary = inputs::dictionary(settings)?;
            output::notes(&dictionary.notes);
            dictionary.spelling = settings.pool.spelling;
            let words = dictionary.made_from(letters.as_str(), if *common { Tier::Common } else { Tier::Rare });
            output::print_lines(words.iter().map(|word| word.text))
        }
        SolveArgs::Grid { grid, words, format, reading } => {
            solve_grid(grid, words, reading, *format, settings.search.clone())
        }
    }
}

fn solve_grid(
    grid_path: &Path,
    words_path: &Path,
    reading: &ReadingArgs,
    format: Format,
    mut search: SearchSettings,
) -> Result {
    let (_, outline) = inputs::list(words_path, reading, &mut search)?;
    doubts::stop_for_any(words_path, &outline)?;
    let lettering = search.options().lettering();
    let grid = files::read_as(grid_path, Limit::GRID, |bytes| Grid::read_with(bytes, lettering))?;
    // In a grid of small letters ß takes one cell, so there the list must not spell it SS.
    let lettering = Lettering { is_lowercase: grid.has_letter("ß"), ..lettering };
    let list = WordList::whole(&outline, lettering).map_err(|error| FileError::new(words_path, error))?;
    output::notes(list.notes());
    let solution = grid.solve(&list).map_err(|error| FileError::new(grid_path, error))?;
    let words = || list.entries().iter().map(Entry::letters).zip(solution.places());
    if format == Format::Json {
        output::print_lines([json(words(), &solution)?])?;
    } else {
        output::print_lines(words().flat_map(|(letters, places)| {
            let found = places.iter().map(move |place| {
                format!("{letters} row {} column {} {}", place.row(), place.column(), place.direction())
            });
            found.chain(places.is_empty().then(|| format!("{letters} not found")))
        }))?;
        output::remark(format_args!("Left over: {}", solution.leftover()));
    }
    let missing = listed(words().filter(|(_, places)| places.is_empty()).map(|(letters, _)| shortened(letters, 60)));
    if missing.is_empty() { Ok(()) } else { Err(Error::Failed(format!("not in the grid: {missing}."))) }
}

fn json<'a>(words: impl Iterator<Item = (&'a str, &'a [Place])>, solution: &'a Solution) -> std::io::Result<String> {
    #[derive(Serialize)]
    struct Report<'a> {
        words: Vec<JsonPlaces<'a>>,
        leftover: &'a str,
    }
    #[derive(Serialize)]
    struct JsonPlaces<'a> {
        letters: &'a str,
        #[serde(serialize_with = "each_place")]
        places: &'a [Place],
    }
    #[derive(Serialize)]
    struct JsonPlace {
        row: usize,
        column: usize,
        direction: String,
    }
    fn each_place<S: serde::Serializer>(places: &&[Place], to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_seq(places.iter().map(|place| JsonPlace {
            row: place.row(),
            column: place.column(),
            direction: place.direction().to_string(),
        }))
    }
    let words = words.map(|(letters, places)| JsonPlaces { letters, places }).collect();
    Ok(serde_json::to_string(&Report { words, leftover: solution.leftover() })?)
}

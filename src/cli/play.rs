//! The interactive commands, which open a game, *Make a puzzle* or the home screen. Each builds the [`App`] and its
//! [`Runtime`], and hands them to [`terminal`] to run.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use jiff::civil::Date;

use super::{
    args::{GridArgs, PoolArgs, ReadingArgs},
    error::{Error, Result},
    inputs, output,
    progress::ProgressLine,
};
use crate::{
    app::{App, Setup, Start},
    cancel::CancelToken,
    config::Settings,
    games::{
        Kind,
        pool::{CLASSIC, Mode, PoolFlags},
        search::SearchPlay,
    },
    print::{
        Format,
        job::{ClueNotes, Job, JobError},
    },
    puzzle::Shape,
    random::fresh_seed,
    store::{FileError, SettingsFile, Store, files},
    terminal,
    terminal::Runtime,
    words::Dictionary,
};

pub(super) fn home(settings: Settings, file: &SettingsFile) -> Result {
    if !is_full_screen() {
        return Err(Error::Failed(
            "the home screen needs a terminal. Try `wordhoard pool`, `wordhoard make` or `wordhoard --help`."
                .to_owned(),
        ));
    }
    let mut runtime = load_runtime(None, settings, file, Vec::new(), true)?;
    full_screen(&mut runtime)
}

pub(super) fn edit(path: Option<&Path>, reading: &ReadingArgs, settings: Settings, file: &SettingsFile) -> Result {
    let mut opened = path.map(files::read_list).transpose()?;
    if let (Some(path), Some(opened)) = (path, &mut opened) {
        opened.choices = reading.choices(settings.search.options().language);
        // Check the list now, so that an unreadable file is an error rather than a note on an empty screen.
        inputs::list_from(path, &opened.bytes, &opened.choices)?;
    }
    if !(is_full_screen() || (path.is_some_and(files::is_standard_stream) && terminal::can_draw())) {
        return Err(Error::Failed("edit needs a terminal. Try `wordhoard words --explain`.".to_owned()));
    }
    let mut runtime = load_runtime(None, settings, file, Vec::new(), true)?;
    runtime.inputs.extend(path.map(Path::to_owned));
    runtime.app.open_maker(opened, reading.given());
    full_screen(&mut runtime)
}

pub(super) fn pool(args: &PoolArgs, settings: Settings, file: &SettingsFile) -> Result {
    let mode = settings.pool.mode;
    if *mode != CLASSIC && (args.trials.is_some() || args.draw.is_some()) {
        return Err(Error::Usage(format!("--trials and --draw are for classic games, and do not go with a {mode}.")));
    }
    let shortest = mode.shortest;
    if args.size.is_some_and(|size| size < shortest) {
        return Err(Error::Usage(format!(
            "a word in a {mode} has {shortest} letters or more, so --size must be at least that."
        )));
    }
    inputs::check_language(&settings.pool)?;
    let letters = args.letters.as_deref().map(|text| inputs::letters(text, &settings.pool)).transpose()?;
    if let (Some(size), Some(letters)) = (args.size, &letters)
        && size != letters.count()
    {
        return Err(Error::Usage(format!(
            "--size is {size}, but --letters has {}. Give only one of them.",
            letters.count()
        )));
    }
    let flags = PoolFlags { size: args.size, trials: args.trials, draw: args.draw, time: args.time };
    let unused = [("--draw", args.draw.is_some()), ("--seed", args.seed.is_some())];
    let unused = unused.into_iter().filter(|&(_, is_given)| is_given && letters.is_some());
    let notes = unused.map(|(flag, _)| format!("{flag} has no effect with --letters.")).collect();
    play(Start::Pool { mode, flags: Some(flags), letters, seed: args.seed }, None, settings, file, notes)
}

pub(super) fn daily(
    game: Kind,
    mode: Option<&'static Mode>,
    date: Option<Date>,
    settings: Settings,
    file: &SettingsFile,
) -> Result {
    if game == Kind::Search && mode.is_some() {
        return Err(Error::Usage("--mode is for the letter pool. A word search has none.".to_owned()));
    }
    let kind = game.in_mode(settings.pool.mode);
    play(Start::Daily(kind, date.unwrap_or_else(terminal::today)), None, settings, file, Vec::new())
}

pub(super) fn resume(settings: Settings, file: &SettingsFile) -> Result {
    play(Start::Continue, None, settings, file, Vec::new())
}

pub(super) fn search(args: &GridArgs, mut settings: Settings, file: &SettingsFile) -> Result {
    let mut notes = Vec::new();
    // Print the notes even on failure, since one may say why the words did not fit.
    let start = search_start(args, &mut settings, &mut notes).inspect_err(|_| output::notes(&notes))?;
    // When the list came through a pipe, keys come from the terminal itself.
    let is_list_piped = args.file.as_deref().is_some_and(files::is_standard_stream);
    if settings.search.plain || !(is_list_piped && terminal::can_draw()) {
        return play(start, args.file.as_deref(), settings, file, notes);
    }
    let mut runtime = load_runtime(Some(&start), settings, file, notes, true)?;
    runtime.app.start(start).map_err(Error::Failed)?;
    full_screen(&mut runtime)
}

fn search_start(args: &GridArgs, settings: &mut Settings, notes: &mut Vec<String>) -> Result<Start> {
    if args.flags.level.len() > 1 {
        return Err(Error::Usage("a game has one level. Only make takes several.".to_owned()));
    }
    if args.flags.topic.len() > 1 {
        notes.push("A game has one topic, so this is of the last that you named.".to_owned());
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    // The game uses the same puzzle that `make` would write as JSON.
    let words = args.words(None, &mut settings.search, notes)?;
    let mut order = settings.order(words, Format::Json, seed);
    order.print.large_print = false;
    let mut job = Job::new(order).map_err(|error| args.command_error(error))?;
    notes.append(&mut job.notes);
    if job.total() > 1 {
        notes.push("The file has several puzzles; this is the first.".to_owned());
    }
    let recipe = job.into_first_recipe();
    let _progress = ProgressLine::new(1, true);
    let puzzle =
        recipe.make(seed, &CancelToken::default()).map_err(|error| args.command_error(JobError::Unfit(error)))?;
    let mut clues = ClueNotes::default();
    clues.add(&puzzle);
    notes.extend(clues.notes());
    let play = SearchPlay::new(puzzle);
    Ok(Start::Search(SearchPlay { recipe: recipe.uses_seed().then(|| Arc::new(recipe)), ..play }))
}

fn is_full_screen() -> bool {
    io::stdin().is_terminal() && terminal::can_draw()
}

/// Plays a game full screen, or line by line if `plain` is set or there is no terminal to draw on.
fn play(start: Start, list: Option<&Path>, settings: Settings, file: &SettingsFile, notes: Vec<String>) -> Result {
    let is_piped = !(io::stdin().is_terminal() && io::stdout().is_terminal());

    // A piped game saves nothing, though `continue` still needs the store to load its game.
    let mut runtime = load_runtime(Some(&start), settings, file, notes, !is_piped || matches!(start, Start::Continue))?;
    runtime.inputs.extend(list.map(Path::to_owned));
    if is_piped {
        runtime.store = None;
    }
    if let Some(result) = runtime.app.shared.bare_result(&start) {
        return output::print_lines([result]);
    }
    let kind = runtime.app.start(start).map_err(|error| {
        output::notes(runtime.app.shared.notes.dismiss());
        Error::Failed(error)
    })?;
    let is_plain = match kind {
        Kind::Pool(_) => runtime.app.shared.settings.pool.plain,
        Kind::Search => runtime.app.shared.settings.search.plain,
    };
    if is_full_screen() && !is_plain {
        return full_screen(&mut runtime);
    }
    if let Some(seed) = runtime.app.screen.behaviour().unfinished_game().and_then(|saved| saved.seed()) {
        output::remark(format_args!("seed {seed}"));
    }
    let outcome = terminal::plain::run(&mut runtime);
    retry_saves(&mut runtime);
    outcome?;
    for share in runtime.app.shared.shares() {
        output::remark(share);
    }
    Ok(())
}

fn full_screen(runtime: &mut Runtime) -> Result {
    let outcome = terminal::run(runtime);
    retry_saves(runtime);
    outcome?;
    // Print the results to share, so that they can be copied. It is not an error if the terminal has gone.
    _ = output::print_lines(runtime.app.shared.shares());
    Ok(())
}

/// Retries any failed saves. If the draft still cannot be saved, prints it so that the user can copy it.
fn retry_saves(runtime: &mut Runtime) {
    let Some(store) = &mut runtime.store else { return };
    let mut notes = Vec::new();
    let outcome = store.write_unsaved(&mut notes);
    output::notes(&notes);
    if let (Err(error), Some(draft)) = (outcome, store.unsaved_draft().filter(|draft| draft.has_words())) {
        output::remark(format_args!(
            "The draft could not be saved, so here it is to copy. {error}\n\n{}",
            draft.as_list()
        ));
    }
}

/// Loads everything that the app needs, so that any error is reported before the screen is taken over.
fn load_runtime(
    start: Option<&Start>,
    mut settings: Settings,
    settings_file: &SettingsFile,
    mut notes: Vec<String>,
    with_store: bool,
) -> Result<Runtime> {
    // An unreadable file is only a note if the game that is starting does not need it.
    let mut fail_or_note = |error: FileError, is_needed: bool| match is_needed {
        true => Err(error),
        false => {
            notes.push(format!("New games will do without a file that the settings name. {error}"));
            Ok(())
        }
    };
    let dictionary = inputs::dictionary(&settings).or_else(|error| {
        fail_or_note(error, matches!(start, None | Some(Start::Pool { .. }))).map(|()| Dictionary::built_in())
    })?;
    inputs::read_drawing(&mut settings.search, None).or_else(|error| fail_or_note(error, start.is_none()))?;
    notes.extend(dictionary.notes.iter().cloned());
    let mut store = with_store.then(Store::open).transpose().unwrap_or_else(|error| {
        notes.push(format!("Warning: progress cannot be saved. {error}"));
        None
    });
    let data = store.as_mut().map(|store| store.load(&mut notes)).unwrap_or_default();
    let inputs = [
        Some(settings_file.path.as_path()),
        settings.pool.dictionary.as_deref(),
        settings.search.shape.as_ref().and_then(Shape::file),
    ];
    let inputs = inputs.into_iter().flatten().map(Path::to_owned).collect();
    let app = App::new(Setup { settings, dictionary, data, notes, today: terminal::today(), seed: fresh_seed() });
    let mut runtime = Runtime::new(app, store, settings_file.clone());
    runtime.inputs = inputs;
    Ok(runtime)
}

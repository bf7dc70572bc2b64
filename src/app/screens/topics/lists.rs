//! Plays, prints, edits or deletes a saved list from the Topics screen. An error is shown after the list's name.

use crate::{
    app::{
        Change, Command, Draft, Effect, Shared, Start, Transition,
        overlays::{CommandMenu, Question},
        parts::Row,
        screens::maker::MakerScreen,
    },
    lists::Sectioning,
    print::job::{Job, Order, Words},
    text::wording::quoted,
};

/// Plays a list. If the list makes a sheet of each section, it first asks which section to play.
pub(super) fn choose(name: &str, shared: &mut Shared) -> Result<Transition, String> {
    let list = shared.saved_list(name)?;
    let headings = list.outline().map_err(|error| error.to_string())?.headings();
    if list.sections != Sectioning::Each || headings.len() < 2 {
        return play(name, list.sections, shared);
    }
    let row = |sections: Sectioning, label: &str| Row::new(Command::PlayList(sections), label, "");
    let alone = headings.iter().enumerate().map(|(section, heading)| row(Sectioning::Only(section), heading));
    Ok(CommandMenu::new(name, alone.chain([row(Sectioning::Together, "All together")]).collect()).into())
}

pub(super) fn play(name: &str, sections: Sectioning, shared: &mut Shared) -> Result<Transition, String> {
    let list = Draft { sections, ..shared.saved_list(name)? };
    let job = Job::new(order_of(&list, shared)?).map_err(|error| error.in_brief())?;
    Ok(Transition::NewGame(Start::Recipe { recipe: job.into_first_recipe().into(), seed: None }))
}

pub(super) fn print(name: &str, shared: &mut Shared) -> Result<Transition, String> {
    let order = order_of(&shared.saved_list(name)?, shared)?;
    Ok(Transition::print_form(order, shared))
}

/// The list takes the place of the draft, so this asks first if the draft's words would be lost.
pub(super) fn ask_to_edit(name: &str, shared: &mut Shared) -> Result<Transition, String> {
    if shared.data.draft.as_ref().is_none_or(|draft| shared.data.would_keep(draft)) {
        return edit(name, shared);
    }
    let text = "Make a puzzle has words that are not saved as a list. Replace them?";
    Ok(Question::confirm(text, "Yes, replace them", Command::EditList).cautious().into())
}

pub(super) fn edit(name: &str, shared: &mut Shared) -> Result<Transition, String> {
    shared.keep_draft(shared.saved_list(name)?);
    Ok(MakerScreen::new(shared).into())
}

pub(super) fn ask_to_delete(name: &str) -> Transition {
    let text = format!("Delete the list {} for good?", quoted(name));
    Question::confirm(text, "Yes, delete it", Command::DeleteList).cautious().into()
}

pub(super) fn delete(name: &str, shared: &mut Shared) {
    shared.data.lists.remove(name);
    shared.effects.push(Effect::Store(Change::DeleteList(name.to_owned())));
}

/// Returns the order that prints a list. A list with no title uses its name as one.
fn order_of(list: &Draft, shared: &mut Shared) -> Result<Order, String> {
    let mut order = list.order(&shared.settings, shared.random.seed()).map_err(|error| error.to_string())?;
    if let Words::List(outline) | Words::Sections(outline) = &mut order.words {
        outline.title.get_or_insert_with(|| list.name.clone());
    }
    Ok(order)
}

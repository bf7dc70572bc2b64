//! `wordhoard completions` and `wordhoard man`, both generated from the clap definitions of the arguments.

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{args::Cli, error::Result, output};

pub(super) fn completions(shell: Shell) -> Result {
    // Write to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wordhoard", &mut script);
    output::print_bytes(&script)
}

/// Prints one manual page for the whole program, with a section for each command.
pub(super) fn man() -> Result {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    describe_commands(&command, &mut page)?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    page += &format!(".SH EXAMPLES\n.nf\n{}\n.fi\n", escaped(examples.trim_start_matches("Examples:\n")));
    page += ".SH EXIT STATUS\n0 if it was done, 1 if it could not be done, and 2 for wrong usage.\n";
    output::print_bytes(page.as_bytes())
}

fn describe_commands(parent: &Command, page: &mut String) -> Result {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            describe_commands(command, page)?;
            continue;
        }
        let usage = command.clone().render_usage().to_string();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        *page += &format!(".SS \"{}\"\n{}.\n", escaped(usage.trim_start_matches("Usage: ")), escaped(&about));
        let own = command.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_shared)
        });
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).split_inclusive('\n').filter(|line| !line.starts_with(".SH")));
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    text.replace('-', "\\-")
}

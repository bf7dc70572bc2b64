//! Which part of a line or a cell is the entry, and how that is listed.

use super::*;

#[test]
fn an_entry_is_listed_as_it_was_typed() {
    let typed = "say \"cheese\"|\"Jaws\" film|the “Titanic”|\"a\" or \"an\"|'Jaws' film|say 'ah'|'tis|girls'|U.S.A.|«oui» dit-il";
    all_read_as(&typed.replace('|', " | "), &[&typed.replace('|', "\n")]);
    all_read_as("oak | it's | elm", &["“oak”\n'it's'\n„elm“.", "“oak, it's, elm”"]);
}

//! The program as its users meet it: as a process, and in a pseudo-terminal.
#![cfg(test)]

mod batches;
mod books;
#[cfg(unix)]
mod drafts;
mod fonts;
mod home;
mod languages;
mod lists;
mod make;
mod modes;
mod pages;
mod pictures;
mod plain;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod safety;
mod sets;
mod settings;
mod sheets;
mod solve;
#[cfg(unix)]
mod terminal;
mod usage;

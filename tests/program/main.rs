//! The program as its users meet it: as a process, and in a pseudo-terminal.
#![cfg(test)]

mod home;
mod make;
#[cfg(unix)]
mod play;
mod pool;
#[cfg(unix)]
mod pty;
mod settings;
mod sheets;
mod solve;
#[cfg(unix)]
mod terminal;
mod usage;

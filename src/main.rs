//! The `wordhoard` program.

fn main() -> std::process::ExitCode {
    wordhoard::run()
}

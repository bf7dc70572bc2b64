//! What every option has in common, whether it is given as a flag, in the settings or on a form.

pub(crate) mod value;

//! A [`ListFile`] is a file's rows together with how they are to be read. The user may change that reading before the
//! words are taken from it.

use std::sync::Arc;

use super::{
    Choices, Outline, check::check, document::Document, fate::Why, notes, propose::propose, reading::Reading,
    saved::Saved, source,
};
use crate::text::ReadError;

#[derive(Clone, Debug)]
pub(crate) struct ListFile {
    pub(crate) document: Arc<Document>,
    /// The reading of each sheet.
    pub(crate) readings: Vec<Reading>,
    pub(crate) choices: Choices,
}

impl ListFile {
    /// Parses a file, and guesses at whatever the choices leave open.
    pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Self, ReadError> {
        if let Some(saved) = Saved::from_bytes(bytes) {
            // Its author saw any doubts on screen, and saved it in spite of them.
            return Ok(Self { choices: Choices { is_as_read: true, ..choices.clone() }, ..Self::of_saved(&saved)? });
        }
        let document = source::read(bytes, choices)?;
        let (mut readings, mut missing) = (Vec::new(), Vec::new());
        for sheet in &document.sheets {
            readings.push(match propose(sheet, choices) {
                Ok(reading) => reading,
                // A sheet of instructions need not have the columns of the others.
                Err(error) => {
                    missing.push(error);
                    Reading { left_out: Some(Why::Sheet), ..propose(sheet, &Choices::default())? }
                }
            });
        }
        if !missing.is_empty() && missing.len() == readings.len() {
            return Err(missing.swap_remove(0));
        }
        Ok(Self { document: Arc::new(document), readings, choices: choices.clone() })
    }

    pub(crate) fn of_saved(saved: &Saved) -> Result<Self, ReadError> {
        let (document, reading) = saved.document_and_reading()?;
        Ok(Self { document: Arc::new(document), readings: vec![reading], choices: Choices::default() })
    }

    pub(crate) fn outline(&self) -> Result<Outline, ReadError> {
        let mut outline = Outline::of(&self.document, &self.readings)?;
        outline.notes = notes::of_reading(&outline, &self.readings);
        if let Some(name) = &self.choices.section {
            outline.keep_only_named(name)?;
        }
        outline.doubts = check(&outline, &self.readings, &self.choices);
        Ok(outline)
    }

    /// Describes how the first table was read, as the flags that would ask for the same.
    pub(crate) fn flags(&self) -> String {
        let mut used = self.readings.iter().filter(|reading| reading.left_out.is_none());
        let table = used.clone().find(|reading| reading.columns.len() > 1);
        table.or(used.next()).map(Reading::to_string).unwrap_or_default()
    }
}

//! Loads fonts for a print: the one that the settings name, and system fonts for letters that are still missing.

use std::{cmp::Reverse, mem, path::Path};

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use super::{
    FileError,
    files::{self, Limit},
};
use crate::print::{FoundFont, MissingLetters, job::FontFiles};

/// `path` is the font that the settings name, if they name one.
pub(crate) fn for_a_job(path: Option<&Path>) -> Result<FontFiles, FileError> {
    Ok(FontFiles { own: path.map(|path| files::read(path, Limit::FONT)).transpose()?, search })
}

/// Repeatedly takes the system face that has the most of the missing letters, until no face has any of the rest.
fn search(mut wanted: MissingLetters) -> Vec<FoundFont> {
    let mut database = Database::new();
    database.load_system_fonts();
    // These fonts claim every letter, but draw only placeholders.
    let is_real =
        |face: &&FaceInfo| !["LastResort", "AdobeBlank"].iter().any(|name| face.post_script_name.contains(name));
    let mut faces: Vec<_> = database.faces().filter(is_real).collect();
    faces.sort_by_cached_key(|face| rank(face, &wanted));
    // A face that no PDF can take is the last resort. A PNG can use it, and a PDF's error then names the real cause.
    let (mut found, mut must_embed) = (Vec::new(), true);
    while wanted.count() > 0 {
        let mut best: Option<(&FaceInfo, Vec<char>)> = None;
        for &face in &faces {
            let letters = database
                .with_face_data(face.id, |data, index| wanted.in_face(data, index, must_embed))
                .unwrap_or_default();
            if letters.len() > best.as_ref().map_or(0, |(_, most)| most.len()) {
                best = Some((face, letters));
            }
            if best.as_ref().is_some_and(|(_, letters)| letters.len() == wanted.count()) {
                break;
            }
        }
        let Some((face, letters)) = best else { if mem::replace(&mut must_embed, false) { continue } else { break } };
        wanted.remove_found(&letters);
        found.extend(database.with_face_data(face.id, |data, face| FoundFont { data: data.to_vec(), face }));
    }
    found
}

/// A sort key that puts the plainest face first. The name breaks a tie, so that every run makes the same choice.
fn rank(face: &FaceInfo, wanted: &MissingLetters) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |(name, _)| name);
    let is_odd =
        face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced || family.contains("Mono");
    (
        is_odd,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        Reverse(wanted.is_at_home_in(family)),
        Reverse(family.contains("Sans")),
        face.post_script_name.len(),
        face.post_script_name.clone(),
    )
}

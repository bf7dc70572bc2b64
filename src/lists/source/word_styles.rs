//! Reads the styles of a Word document, which say whether text is a heading, a list item, a definition or hidden.

use std::{collections::HashMap, iter};

use super::archive::{Archive, Xml, attribute, is_on};
use crate::{lists::document::Markup, text::ReadError};

const USUAL_PART: &str = "word/styles.xml";
/// The limit on a chain of base styles, since a style could be based on itself.
const LONGEST_CHAIN: usize = 16;

/// A document's styles, by id.
#[derive(Default)]
pub(super) struct Styles(HashMap<String, DocxStyle>);

#[derive(Default)]
struct DocxStyle {
    based_on: String,
    mark: Option<Markup>,
    is_hidden: bool,
    sets_first_row_apart: bool,
}

impl Styles {
    pub(super) fn read(archive: &mut Archive, body: &str) -> Result<Self, ReadError> {
        let part = archive.related(body, "styles")?.into_values().next().unwrap_or(USUAL_PART.to_owned());
        let (mut styles, mut id) = (HashMap::<String, DocxStyle>::new(), String::new());
        if !archive.has(&part) {
            return Ok(Self(styles));
        }
        archive.walk(&part, &[], |xml| {
            let Xml::Open(element) = xml else { return Ok(()) };
            if element.local_name().as_ref() == "style" {
                id = attribute(element, "styleId").unwrap_or_default();
            }
            let (style, value) = (styles.entry(id.clone()).or_default(), attribute(element, "val"));
            match (element.local_name().as_ref(), value) {
                ("name", Some(name)) => style.mark = mark_of_name(&name),
                ("basedOn", Some(other)) => style.based_on = other,
                ("numId", Some(list)) => style.mark = style.mark.or(Some(mark_of_list(&list))),
                ("vanish", value) => style.is_hidden = value.is_none_or(|value| is_on(&value)),
                ("tblStylePr", _) => {
                    style.sets_first_row_apart |= attribute(element, "type").is_some_and(|part| part == "firstRow");
                }
                _ => {}
            }
            Ok(())
        })?;
        styles.remove("");
        Ok(Self(styles))
    }

    /// A style, and those that it is based on.
    fn chain(&self, id: &str) -> impl Iterator<Item = &DocxStyle> {
        iter::successors(self.0.get(id), |style| self.0.get(&style.based_on)).take(LONGEST_CHAIN)
    }

    pub(super) fn mark(&self, id: &str) -> Markup {
        self.chain(id).find_map(|style| style.mark).or_else(|| mark_of_name(id)).unwrap_or_default()
    }

    pub(super) fn is_hidden(&self, id: &str) -> bool {
        self.chain(id).any(|style| style.is_hidden)
    }

    pub(super) fn sets_first_row_apart(&self, id: &str) -> bool {
        self.chain(id).any(|style| style.sets_first_row_apart)
    }
}

/// The markup for a numbering id. In Word, the id 0 means that the paragraph is not in a list.
pub(super) fn mark_of_list(id: &str) -> Markup {
    if id == "0" { Markup::None } else { Markup::Item }
}

/// A style's id is in the writer's language, but its name is always in English.
fn mark_of_name(name: &str) -> Option<Markup> {
    match name.to_lowercase().replace(' ', "") {
        name if name == "title" || name == "subtitle" || name.starts_with("heading") => Some(Markup::Heading),
        name if name.starts_with("listbullet") || name.starts_with("listnumber") => Some(Markup::Item),
        name if name == "definition" => Some(Markup::Clue),
        _ => None,
    }
}

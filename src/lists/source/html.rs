//! Takes the text out of the scraps of HTML that Anki's cards and Markdown files have.

/// The tags that Markdown's authors use. Anything else in angle brackets may be text, as in "press <enter>".
const USUAL_TAGS: &str = "a b big br center code del div em font i img ins kbd mark p small span strong sub sup u";

pub(super) fn text_of(html: &str) -> String {
    let replacement = |tag: &str| match name_of(tag).as_str() {
        "br" | "div" | "p" | "li" => "\n",
        _ => "",
    };
    html_escape::decode_html_entities(&without_spans(html, "<", '>', replacement)).into_owned()
}

pub(super) fn is_usual_tag(tag: &str) -> bool {
    tag.starts_with("<!--") || USUAL_TAGS.split(' ').any(|usual| usual == name_of(tag))
}

fn name_of(tag: &str) -> String {
    tag.trim_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default().to_ascii_lowercase()
}

/// Replaces each span from `open` to `close` with what `replacement` makes of the text inside it.
pub(super) fn without_spans(text: &str, open: &str, close: char, replacement: impl Fn(&str) -> &'static str) -> String {
    let mut parts = text.split(open);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(close) {
            Some((inside, after)) => result.extend([replacement(inside), after]),
            None => result.extend([open, part]),
        }
    }
    result
}

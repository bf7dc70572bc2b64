//! Fonts that are named, and fonts that are found. Each is the built-in bold with some table changed.

use crate::home::Home;

const BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf");

/// Where the header of a font's table is.
fn header_of(font: &[u8], name: &[u8]) -> usize {
    (12..).step_by(16).find(|&at| &font[at..at + 4] == name).unwrap()
}

fn with_table(mut font: Vec<u8>, in_place_of: &[u8], name: &[u8], contents: &[u8]) -> Vec<u8> {
    let (header, start) = (header_of(&font, in_place_of), font.len() as u32);
    let record = [name, &[0; 4], &start.to_be_bytes(), &(contents.len() as u32).to_be_bytes()].concat();
    font[header..header + 16].copy_from_slice(&record);
    [&font, contents].concat()
}

fn forbidding_embedding() -> Vec<u8> {
    let (mut font, header) = (BOLD.to_vec(), header_of(BOLD, b"OS/2"));
    let table = u32::from_be_bytes(font[header + 8..header + 12].try_into().unwrap()) as usize;
    font[table + 9] = 2;
    font
}

#[test]
fn a_letter_that_the_named_font_lacks_is_named_and_svg_takes_it() {
    for (word, letter) in [("ねこ", "ね"), ("नमक", "--font")] {
        let home = Home::new().with("list.txt", format!("# {word}\n{word}")).with("bold.ttf", BOLD);
        home.refuses("make list.txt --font bold.ttf -o out.pdf", 1, &[letter, "SVG"]);
        assert!(!home.path("out.pdf").exists());
        assert!(home.out("make list.txt --format svg").contains(&format!(">{word}</text>")));
    }
}

#[test]
fn a_font_that_forbids_embedding_is_refused_for_a_pdf_only() {
    let home = Home::new().with("locked.ttf", forbidding_embedding());
    home.refuses("make words.txt --font locked.ttf -o out.pdf", 1, &["forbids embedding"]);
    assert!(home.out("make words.txt --font locked.ttf --format svg").contains("COMPUTER"));
}

#[test]
fn a_variable_font_gets_a_note_unless_its_default_weight_is_the_regular_one() {
    let notes = |default: u32| {
        let header = [1_u16, 0, 16, 2, 1, 20, 0, 8].map(u16::to_be_bytes).concat();
        let weights = [100, default, 900].map(|weight| (weight << 16).to_be_bytes()).concat();
        let font = with_table(BOLD.to_vec(), b"fpgm", b"fvar", &[&header[..], b"wght", &weights, &[0; 4]].concat());
        Home::new().with("variable.ttf", font).run("make words.txt --font variable.ttf -o out.pdf").err
    };
    assert!(notes(100).contains("default weight of 100") && notes(400).starts_with("seed"));
}

#[test]
fn a_cff2_font_is_refused_by_name() {
    // A header, a dictionary that points at the glyphs, no subroutines, and one empty glyph.
    let table = [&[2, 0, 5, 0, 2][..], &[139 + 11, 17], &[0; 4], &[0, 0, 0, 1, 1, 1, 1]].concat();
    let font = with_table(with_table(BOLD.to_vec(), b"FFTM", b"CFF2", &table), b"glyf", b"glyx", &[]);
    let error =
        Home::new().with("a.otf", font).refuses("make words.txt --font a.otf -o out.pdf", 1, &["CFF2", "static"]);
    assert!(!error.contains("OpenType"));
}

/// Only here can a test say which fonts the system has. The bold has 𝗔, and the regular does not.
#[test]
#[cfg(target_os = "linux")]
fn a_font_of_the_system_sets_what_the_built_in_one_lacks_if_it_may_be_embedded() {
    let run = |font: &[u8], clue: &str| {
        let home = Home::new().with("fonts/a.ttf", font).with("list.txt", format!("otter: {clue}"));
        let setup = format!("<fontconfig><dir>{}</dir></fontconfig>", home.path("fonts").display());
        let home = home.with("fonts.conf", setup);
        let mut command = home.command("make list.txt --clues -o out.pdf");
        let error = command.env("FONTCONFIG_FILE", home.path("fonts.conf")).output().unwrap().stderr;
        (String::from_utf8(error).unwrap(), pdf_extract::extract_text(home.path("out.pdf")).unwrap_or_default())
    };
    let (notes, text) = run(BOLD, "x𝗔");
    assert!(notes.contains("are set in DejaVu Sans, from this computer") && text.contains("x𝗔"), "{notes}");
    assert!(run(BOLD, "été").0.starts_with("seed"));
    assert!(run(&forbidding_embedding(), "x𝗔").0.contains("forbids embedding"));
    assert!(run(BOLD, "言").0.contains("has no \"言\""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_cff2_font_of_the_system_serves_a_png_and_is_named_for_a_pdf() {
    // As above, but with 6,000 glyphs that are each a triangle.
    let (count, triangle) = (6000_u32, [139, 139, 21, 239, 139, 139, 239, 5]);
    let offsets: Vec<u8> = (0..=count).flat_map(|glyph| (1 + 8 * glyph as u16).to_be_bytes()).collect();
    let glyphs = [&count.to_be_bytes()[..], &[2], &offsets, &triangle.repeat(count as usize)].concat();
    // The dictionary also points at one font's, whose private part is empty.
    let (top, fonts) = ([139 + 25, 17, 139 + 14, 12, 36], [0, 0, 0, 1, 1, 1, 4, 139, 139 + 25, 18, 0]);
    let table = [&[2, 0, 5, 0, 5][..], &top, &[0; 4], &fonts, &glyphs].concat();
    let font = with_table(with_table(BOLD.to_vec(), b"FFTM", b"CFF2", &table), b"glyf", b"glyx", &[]);
    let home = Home::new().with("fonts/a.otf", font).with("list.txt", "otter: x𝗔");
    let setup = format!("<fontconfig><dir>{}</dir></fontconfig>", home.path("fonts").display());
    let home = home.with("fonts.conf", setup);
    let says = |file: &str| {
        let mut command = home.command(&format!("make list.txt --clues -o {file}"));
        String::from_utf8(command.env("FONTCONFIG_FILE", home.path("fonts.conf")).output().unwrap().stderr).unwrap()
    };
    assert!(says("out.png").contains("from this computer") && home.path("out.png").exists(), "{}", says("out.png"));
    assert!(says("out.pdf").contains("CFF2") && !home.path("out.pdf").exists());
}

//! `make`, as PNG, and with `--crop`.

use std::{fs, io::Cursor};

use crate::home::{Home, word_cells};

struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    dots_a_metre: u32,
}

fn picture(home: &Home, name: &str) -> Picture {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(home.path(name)).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let dots_a_metre = reader.info().pixel_dims.unwrap().xppu;
    Picture { width: frame.width as usize, height: frame.height as usize, pixels, dots_a_metre }
}

#[test]
fn a_png_has_the_size_of_its_paper_and_a_file_for_each_sheet_and_key() {
    let home = Home::new();
    home.out("make words.txt -o a.png --no-key");
    let sheet = picture(&home, "a.png");
    assert_eq!((sheet.width, sheet.height, sheet.dots_a_metre), (1654, 2339, 7874));
    home.out("make words.txt -o b.png --count 2 --paper letter --dpi 50");
    assert_eq!(home.files_in(""), ["a.png", "b-2-key.png", "b-2.png", "b-key.png", "b.png", "words.txt"]);
    assert_eq!(picture(&home, "b-2-key.png").pixels.len(), 425 * 550);
}

/// At 72 dots an inch, a pixel is a unit of the SVG.
#[test]
fn a_png_has_ink_where_its_svg_has_a_letter_and_its_key_shades_just_the_words() {
    let (home, arguments) = (Home::new(), "make words.txt --size 12 --seed 3 --crop");
    home.out(&format!("{arguments} --dpi 72 -o a.png"));
    home.out(&format!("{arguments} -o a.svg"));
    let (sheet, key, svg) = (picture(&home, "a.png"), picture(&home, "a-key.png"), home.text("a.svg"));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let letters = svg.descendants().filter(|node| node.has_tag_name("text") && node.text().unwrap().len() == 1);
    let at = |node: roxmltree::Node, axis: &str| node.attribute(axis).unwrap().parse::<f32>().unwrap() as usize;
    let places: Vec<_> = letters.map(|node| (at(node, "x"), at(node, "y"))).collect();
    assert_eq!(places.len(), 144);
    let in_words = word_cells(&home.json(arguments.trim_end_matches("--crop"))[0]).concat();
    for (index, (x, y)) in places.into_iter().enumerate() {
        let around = |picture: &Picture| {
            (y - 13..y).flat_map(|row| picture.pixels[row * picture.width + x - 6..][..13].to_vec()).collect::<Vec<_>>()
        };
        assert!(around(&sheet).iter().any(|&pixel| pixel < 100), "no letter in cell {index}");
        let is_in_a_word = in_words.contains(&(index / 12, index % 12));
        assert!(!is_in_a_word || around(&key).iter().filter(|&&pixel| pixel == 255).count() < 20, "cell {index}");
    }
    assert!(key.pixels.iter().filter(|&&pixel| pixel == 228).count() < key.width * key.height / 3);
}

#[test]
fn a_cropped_picture_has_only_the_title_the_grid_and_the_whole_list() {
    let long: String =
        (0..60).map(|word| format!("word{word}x: a clue that is long enough to wrap, and then some more\n")).collect();
    let home = Home::new().with("pets.txt", "# Pets\nhamster\nrabbit").with("long.txt", long);
    home.out("make pets.txt --size 8 --crop -o a.svg");
    let svg = home.text("a.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts = svg.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    assert_eq!(texts.filter(|text| text.len() > 1).collect::<Vec<_>>(), ["Pets", "HAMSTER", "RABBIT"]);
    assert_eq!(svg.root_element().attribute("width"), Some("320pt"));
    home.out("make long.txt --size 30 --clues --crop -o b.svg");
    assert!(home.text("b.svg").contains(">60.<") && !home.text("b.svg").contains("continued"));
}

#[test]
fn what_cannot_be_a_picture_is_refused_and_nothing_is_written() {
    let home = Home::new().with("list.png", "cat\ndog");
    home.refuses("make words.txt -o a.png --paper 40x40in --dpi 600", 1, &["576 million pixels", "--dpi"]);
    home.refuses("make words.txt -o a.png --dpi 601", 2, &["50 to 600"]);
    home.refuses("make words.txt -o a.pdf --dpi 100", 2, &["for a PNG"]);
    home.refuses("make words.txt -o a.pdf --crop", 2, &["for a picture"]);
    home.refuses("make words.txt --format png --count 2", 2, &["each PNG sheet"]);
    home.refuses("make words.txt --title a\u{10fffd} -o a.png", 1, &["U+10FFFD"]);
    home.refuses("make list.png -o list.png", 1, &["the word list itself"]);
    assert_eq!(home.files_in(""), ["list.png", "words.txt"]);
}

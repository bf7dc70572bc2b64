//! Each kind of work, against ten times as much of it.

use std::{
    io::{Cursor, Write},
    process::Stdio,
};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::timing::{Bench, PROGRAM, compare, dictionary};

pub(crate) fn run(bench: &Bench) {
    let tenfold =
        |what, runs, usual: &str, large: &str| compare(what, runs, bench.wordhoard(usual), bench.wordhoard(large));
    let counts = ["make words.txt --count 20000", "make words.txt --count 200000"];
    tenfold("count", 3, counts[0], counts[1]);
    println!("  count, peak memory: {}", counts.map(|arguments| peak_memory(bench, arguments)).join(" against "));

    let words: Vec<String> = dictionary().filter(|&(_, tier)| tier <= 2).map(|(word, _)| word).collect();
    let usual: Vec<_> = words.iter().filter(|word| (4..=10).contains(&word.len())).map(String::as_str).collect();
    let spread =
        |count: usize| usual.iter().copied().step_by(usual.len() / count).take(count).collect::<Vec<_>>().join("\n");
    for (name, count) in [("100.txt", 100), ("1000.txt", 1000), ("5000.txt", 5000), ("50000.txt", 50_000)] {
        bench.write(name, spread(count));
    }
    tenfold("cells and words", 5, "make 100.txt --size 63 --count 200", "make 1000.txt --size 200 --count 200");
    tenfold("entries of a list", 9, "make 5000.txt --pick 5", "make 50000.txt --pick 5");
    for rows in [2000, 20_000] {
        bench.write(&format!("{rows}.xlsx"), workbook(spread(rows).lines()));
    }
    tenfold("rows of a workbook", 9, "make 2000.xlsx --pick 5", "make 20000.xlsx --pick 5");

    bench.write("usual.txt", words.join("\n"));
    bench.write(
        "large.txt",
        ('a'..='j').flat_map(|end| words.iter().map(move |word| format!("{word}{end}\n"))).collect::<String>(),
    );
    tenfold(
        "words of a dictionary",
        5,
        "solve pool ABC --dictionary usual.txt",
        "solve pool ABC --dictionary large.txt",
    );

    for (list, side) in [("100.txt", 63), ("1000.txt", 200)] {
        let text = bench.wordhoard(&format!("make {list} --size {side}")).output().unwrap().stdout;
        bench.write(&format!("grid-{list}"), String::from_utf8(text).unwrap().split("\n\n").next().unwrap());
    }
    tenfold("cells and words to solve", 15, "solve grid grid-100.txt 100.txt", "solve grid grid-1000.txt 1000.txt");
}

/// With a header, and then a week, a word and a clue in each row.
fn workbook<'a>(words: impl Iterator<Item = &'a str>) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(r#"<Relationships><Relationship Id="a" Type="{OFFICE}/{kind}" Target="{target}"/></Relationships>"#)
    };
    let row = |cells: [&str; 3]| {
        format!("<row>{}</row>", cells.map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).concat())
    };
    let rows = words.enumerate().map(|(at, word)| row([&format!("Week {}", at / 20), word, "what the word means"]));
    let rows = row(["Week", "Word", "Clue"]) + &rows.into_iter().collect::<String>();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "a.xml")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{OFFICE}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
        ),
        ("xl/a.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn peak_memory(bench: &Bench, arguments: &str) -> String {
    let mut command = bench.command("/usr/bin/time", ["-f", "%M kB", PROGRAM].into_iter().chain(arguments.split(' ')));
    let report = command.stdout(Stdio::null()).stderr(Stdio::piped()).output().map(|output| output.stderr);
    let report = String::from_utf8(report.unwrap_or_default()).unwrap();
    report.lines().last().unwrap_or("NOT MEASURED, without GNU time").to_owned()
}

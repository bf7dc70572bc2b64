//! Builds small workbooks and other zipped documents for the tests to read.

pub(super) fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (part, contents) in parts {
        zip.start_file(*part, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn ods(rows: &str) -> Vec<u8> {
    zipped(&[("content.xml", &format!("<spreadsheet><table>{rows}</table></spreadsheet>"))])
}

pub(super) fn xlsx(rows: &str) -> Vec<u8> {
    xlsx_with_columns("", rows)
}

pub(super) fn xlsx_with_columns(columns: &str, rows: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/one.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>"#),
        (
            "xl/worksheets/one.xml",
            &format!("<worksheet><cols>{columns}</cols><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

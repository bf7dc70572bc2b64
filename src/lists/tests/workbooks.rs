//! What is particular to workbooks: their size, and what they hide.

use super::*;

/// A table of rows between `|` and cells between commas, as .xlsx (hidden, and with no width) and as .ods.
fn workbooks_hiding(column: usize, table: &str) -> [Vec<u8>; 3] {
    let xml = |row: &str, cell: &str| -> String {
        let cells = |line: &str| line.split(',').map(|text| cell.replace('@', text)).collect::<String>();
        table.split('|').map(|line| row.replace('@', &cells(line))).collect()
    };
    let excel = xml("<row>@</row>", r#"<c t="inlineStr"><is><t>@</t></is></c>"#);
    let before = format!(r#"<table-column number-columns-repeated="{}"/>"#, column - 1);
    let open = xml("<table-row>@</table-row>", "<table-cell><p>@</p></table-cell>");
    [
        xlsx_with_columns(&format!(r#"<col min="{column}" max="{column}" hidden="1"/>"#), &excel),
        xlsx_with_columns(&format!(r#"<col min="{column}" max="{column}" width="0.0"/>"#), &excel),
        ods(&format!(r#"{before}<table-column visibility="collapse"/>{open}"#)),
    ]
}

fn everything_printed(bytes: &[u8], choices: &Choices) -> String {
    let outline = ListFile::read(bytes, choices).unwrap().outline().unwrap();
    format!("{:?} {:?}", outline.title, typed::written(&outline))
}

#[test]
fn the_limit_holds_for_what_a_workbook_unpacks_to() {
    let repeats = r#"<table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="1000"><p>cat</p></table-cell></table-row>"#;
    for bytes in [zipped(&[("xl/sharedStrings.xml", &" ".repeat(17 << 20))]), ods(repeats)] {
        assert_eq!(WordList::read(&bytes, Accents::Keep).unwrap_err(), ReadError::TooLarge);
    }
}

#[test]
fn empty_cells_cost_nothing() {
    let text = |at: String, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |row: usize| {
        format!(
            r#"<row r="{row}">{}{}</row>"#,
            text(format!("A{row}"), &format!("a{row}")),
            text(format!("XFD{row}"), "7")
        )
    };
    let workbook = xlsx(&(1..=1000).map(row).collect::<String>());
    assert_eq!(WordList::read(&workbook, Accents::Keep).unwrap().entries().len(), 1000);
    let far = r#"<table-row number-rows-repeated="1000000"><table-cell/></table-row>
        <table-row><table-cell number-columns-repeated="16000"/><table-cell><p>cat</p></table-cell></table-row>"#;
    assert_eq!(sections(&ods(far), &Choices::default()), ": cat");
}

#[test]
fn hidden_rows_and_formulas_with_no_value_are_left_out_with_a_note() {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let excel =
        format!(r#"<row>{}</row><row hidden="1">{}</row><row><c><f>A1&amp;A2</f></c></row>"#, cell("cat"), cell("dog"));
    let open = r#"<table-row><table-cell><annotation><p>check</p></annotation><p>cat</p></table-cell></table-row>
        <table-row visibility="filter"><table-cell><p>dog</p></table-cell></table-row>
        <table-row><table-cell formula="=A1&amp;A2"/></table-row>"#;
    for bytes in [xlsx(&excel), ods(open)] {
        let list = WordList::read(&bytes, Accents::Keep).unwrap();
        assert_eq!(list.entries().len(), 1);
        assert_eq!(
            list.notes(),
            ["Left out, as hidden in the file: \"dog\".", "Left out, as a formula with no value: \"=A1&A2\"."]
        );
    }
}

#[test]
fn a_sheet_with_a_hidden_column_is_read_as_if_that_were_empty() {
    for (column, table) in [
        (2, "root,SECRET needs help|stem,SECRET was away|leaf,SECRET scored 2"),
        (1, "SECRET,root|SECRET,stem|SECRET,"),
        (2, "Plants,SECRET|,SECRET|Week 1,SECRET|root,SECRET|stem,|Week 2,SECRET|leaf,"),
        (2, "Week 1,SECRET,Week 2|root,SECRET,leaf|stem,SECRET,petal"),
        (2, "Word,SECRET,Clue|root,SECRET,it drinks|stem,SECRET,it holds up"),
    ] {
        let rows =
            table.split('|').map(|row| row.split(',').map(|cell| if cell.contains("SECRET") { "" } else { cell }));
        let emptied = rows.map(|cells| cells.collect::<Vec<_>>().join(",")).collect::<Vec<_>>().join("|");
        for (hiding, empty) in workbooks_hiding(column, table).iter().zip(workbooks_hiding(9, &emptied)) {
            assert_eq!(
                everything_printed(hiding, &Choices::default()),
                everything_printed(&empty, &Choices::default())
            );
            let notes = WordList::read(hiding, Accents::Keep).unwrap().notes().join("\n");
            assert!(notes.contains(&format!("hidden in the file: column {column}.")) && !notes.contains("SECRET"));
        }
    }
}

#[test]
fn a_hidden_column_is_used_only_when_it_is_named() {
    for bytes in workbooks_hiding(2, "Word,Clue,Hint|root,private,it drinks|stem,secret,it holds up") {
        let with_clues =
            |name: &str| everything_printed(&bytes, &Choices { clue_column: name.parse().ok(), ..Choices::default() });
        assert!(with_clues("2").contains("root: private") && with_clues("clue").contains("root: private"));
        assert!(with_clues("3").contains("root: it drinks") && with_clues("hint").contains("root: it drinks"));
    }
    for bytes in workbooks_hiding(2, "Word,Clue,Clue|root,private,it drinks") {
        let choices = Choices { clue_column: "Clue".parse().ok(), ..Choices::default() };
        assert!(everything_printed(&bytes, &choices).contains("root: it drinks"));
    }
    for bytes in workbooks_hiding(1, "root|stem") {
        assert!(WordList::read(&bytes, Accents::Keep).unwrap_err().to_string().contains("hidden in the file"));
    }
}

#[test]
fn each_sheet_of_an_old_workbook_has_hidden_columns_of_its_own() {
    let bytes = include_bytes!("../../../tests/fixtures/sources/hidden-columns.xls");
    assert_eq!(sections(bytes, &Choices::default()), "Plants: root stem / Trees: oak elm");
    assert!(!everything_printed(bytes, &Choices::default()).contains("pupil"));
}

#[test]
fn each_sheet_of_an_old_workbook_has_hidden_rows_of_its_own() {
    let list =
        WordList::read(include_bytes!("../../../tests/fixtures/sources/hidden-rows.xls"), Accents::Keep).unwrap();
    assert_eq!(list.entries().iter().map(|entry| entry.text()).collect::<Vec<_>>(), ["cat", "hen", "oak", "elm"]);
    assert_eq!(list.notes()[0], "Left out, as hidden in the file: \"dog\" and \"ash\".");
}

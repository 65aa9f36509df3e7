//! The report for a terminal.

use super::tables::{Report, Table};

pub(super) fn render(report: &Report) -> String {
    let mut parts = vec![report.summary.join("\n")];
    parts.extend(report.tables.iter().map(table));
    parts.push(match report.findings.is_empty() {
        true => "Nothing needs your attention.".to_owned(),
        false => list("Worth changing", &report.findings),
    });
    parts.push(list("Not in this model", report.not_modelled));
    parts.join("\n\n")
}

fn list(title: &str, lines: &[impl AsRef<str>]) -> String {
    let lines: String = lines
        .iter()
        .map(|line| format!("\n  - {}", line.as_ref()))
        .collect();
    format!("{title}{lines}")
}

fn table(table: &Table) -> String {
    let headings = table.headings.iter().map(|&it| it.to_owned()).collect();
    let rows: Vec<&Vec<String>> = [&headings].into_iter().chain(&table.rows).collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let mut text = table.title.clone();
    for row in &rows {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("  {cell:<0$}", width(column)));
        text += &format!("\n{}", cells.collect::<String>().trim_end());
    }
    text
}

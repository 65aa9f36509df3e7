//! Charts, as SVG that stretches to any width. Their words are HTML, and so keep their size.

use maud::{Markup, html};

/// One row of columns.
pub(crate) struct Series {
    pub(crate) name: &'static str,
    /// The class that gives it its colour.
    pub(crate) class: &'static str,
    /// For each day: the value, and the same in words.
    pub(crate) points: Vec<(f64, String)>,
}

/// A bar that fills `part` of `whole`, for a cell whose row has the figure.
pub(crate) fn bar(part: f64, whole: f64) -> Markup {
    let percent = (100.0 * part / whole.max(f64::EPSILON)).clamp(0.0, 100.0);
    html! {
        svg.bar viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true" {
            rect.main width=(format!("{percent:.2}")) height="1" {}
        }
    }
}

/// For each day, one column of each series, side by side. The scale starts at 0.
pub(crate) fn columns(label: &str, days: &[String], all: &[Series]) -> Markup {
    let points = all.iter().flat_map(|series| &series.points);
    let tallest = points.max_by(|one, other| one.0.total_cmp(&other.0));
    let top = tallest.map_or(0.0, |point| point.0).max(f64::EPSILON);
    let width = 0.8 / all.len() as f64;
    html! {
        figure {
            div.ends {
                span { @if let Some((_, words)) = tallest { (words) } }
                span { @for series in all { span.key.(series.class) { (series.name) } } }
            }
            svg.columns viewBox={ "0 0 " (days.len()) " 100" } preserveAspectRatio="none"
                role="img" aria-label=(label) {
                @for (place, series) in all.iter().enumerate() {
                    @for (index, ((value, words), day)) in series.points.iter().zip(days).enumerate() {
                        @let height = (100.0 * value / top).max(0.0);
                        @let left = index as f64 + 0.1 + width * place as f64;
                        rect.(series.class) x=(format!("{left:.2}")) width=(format!("{width:.2}"))
                            y=(format!("{:.2}", 100.0 - height)) height=(format!("{height:.2}")) {
                            title { (day) ", " (series.name) ": " (words) }
                        }
                    }
                }
            }
            div.ends {
                @for day in [days.first(), days.last()].into_iter().flatten() { span { (day) } }
            }
        }
    }
}

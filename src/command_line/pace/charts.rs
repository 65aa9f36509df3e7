//! The charts of the report, as SVG.

use maud::{Markup, html};

use super::findings::is_dead_stretch;
use super::story::{Story, show_time};

const WIDTH: f64 = 760.0;
/// The room for the labels at the left, and at the right.
const MARGIN: f64 = 120.0;
const BAR_PITCH: f64 = 22.0;
const PLOT_HEIGHT: f64 = 260.0;

struct Bar {
    label: String,
    value: f64,
    caption: String,
    class: &'static str,
}

pub(super) fn gaps(story: &Story) -> Markup {
    let bars = story
        .steps
        .iter()
        .filter(|step| step.lap == 1)
        .map(|step| Bar {
            label: step.name.clone(),
            value: step.gap.as_secs_f64(),
            caption: show_time(step.gap),
            class: if is_dead_stretch(step.at, step.gap) {
                "bad"
            } else {
                "good"
            },
        });
    bar_chart(&bars.collect::<Vec<_>>())
}

pub(super) fn sources(story: &Story) -> Markup {
    let bars = story
        .shares()
        .into_iter()
        .filter(|&(_, share)| share > 0.0)
        .map(|(source, share)| Bar {
            label: source.clone(),
            value: share,
            caption: format!("{:.1}%", 100.0 * share),
            class: "good",
        });
    bar_chart(&bars.collect::<Vec<_>>())
}

fn bar_chart(bars: &[Bar]) -> Markup {
    let longest = bars
        .iter()
        .map(|bar| bar.value)
        .fold(f64::EPSILON, f64::max);
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (BAR_PITCH * bars.len() as f64) } role="img" {
            @for (index, bar) in bars.iter().enumerate() {
                @let top = BAR_PITCH * index as f64;
                @let length = (bar.value / longest * (WIDTH - 2.0 * MARGIN)).round().max(1.0);
                text x=(MARGIN - 8.0) y=(top + 15.0) text-anchor="end" { (bar.label) }
                rect class=(bar.class) x=(MARGIN) y=(top + 3.0) width=(length) height="16" {}
                text x=(MARGIN + length + 6.0) y=(top + 15.0) { (bar.caption) }
            }
        }
    }
}

/// Each line of the grid is ten times the one below. A dot is a rank, and an upright line a prestige.
pub(super) fn income(story: &Story) -> Markup {
    let powers: Vec<_> = story
        .minutes
        .iter()
        .map(|&it| (it.max(1) as f64).log10())
        .collect();
    let lowest = powers.iter().copied().fold(f64::MAX, f64::min).floor();
    let highest = powers.iter().copied().fold(lowest + 1.0, f64::max).ceil();
    let x = |minute: f64| (MARGIN + minute / powers.len() as f64 * (WIDTH - MARGIN - 20.0)).round();
    let y = |power: f64| (10.0 + (highest - power) / (highest - lowest) * PLOT_HEIGHT).round();
    let points: Vec<_> = powers
        .iter()
        .zip(0..)
        .map(|(&power, minute)| format!("{},{}", x(f64::from(minute) + 0.5), y(power)))
        .collect();
    let hours = (0..=powers.len() / 60).step_by(powers.len() / 720 + 1);
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (PLOT_HEIGHT + 40.0) } role="img" {
            @for power in (lowest as i32..=highest as i32).map(f64::from) {
                line class="grid" x1=(MARGIN) x2=(WIDTH - 20.0) y1=(y(power)) y2=(y(power)) {}
                text x=(MARGIN - 8.0) y=(y(power) + 4.0) text-anchor="end" { (story.show_money(10_f64.powf(power))) }
            }
            @for hour in hours {
                text x=(x(60.0 * hour as f64)) y=(PLOT_HEIGHT + 32.0) text-anchor="middle" { (hour) " h" }
            }
            polyline points=(points.join(" ")) {}
            @for step in &story.steps {
                @let minute = step.at.as_secs_f64() / 60.0;
                @if step.is_prestige {
                    line class="prestige" x1=(x(minute)) x2=(x(minute)) y1=(y(highest)) y2=(y(lowest)) {}
                } @else if let Some(&power) = powers.get(minute as usize) {
                    circle cx=(x(minute)) cy=(y(power)) r="3.5" { title { (step.name) } }
                }
            }
        }
    }
}

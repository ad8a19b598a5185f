//! What the charts share: axes, a grid, and a line for each seat that ends in its badge.

use container_rules::{MAX_PLAYERS, Seat};

use super::canvas::Anchor::{Center, Right};
use super::canvas::{Area, Canvas, area};
use super::large::LARGE_BADGE;
use super::text::Style;
use super::theme::{INK, LAND, LEGIBLE, MUTED, seat_colors};

/// A longer line is thinner, or its turns would run together.
const MOST_BOLD_POINTS: usize = 80;
/// Ink and gap in turn, by seat: what tells the lines apart in grayscale.
const DASHES: [&[f32]; MAX_PLAYERS] = [&[], &[18.0, 10.0], &[0.1, 9.0], &[], &[16.0, 9.0, 0.1, 9.0]];

/// A range with a tick on each multiple of a round number.
pub struct Axis {
    low: i64,
    high: i64,
    step: i64,
}

impl Axis {
    /// Just from `low` to `high`, in at most `steps` steps.
    pub fn exactly(low: i32, high: i32, steps: i64) -> Axis {
        let low = i64::from(low);
        let high = i64::from(high).max(low + 1);
        let mut round = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        Axis { low, high, step: round.find(|step| step * steps >= high - low).unwrap_or(high - low) }
    }

    /// Widened to start and end on a tick.
    pub fn covering(low: i32, high: i32, steps: i64) -> Axis {
        let Axis { low, high, step } = Axis::exactly(low, high, steps);
        Axis { low: low.div_euclid(step) * step, high: (high + step - 1).div_euclid(step) * step, step }
    }

    fn ticks(&self) -> impl Iterator<Item = i64> {
        let first = (self.low + self.step - 1).div_euclid(self.step) * self.step;
        (first..=self.high).step_by(self.step as usize)
    }

    /// From 0 at the low end to 1 at the high end.
    fn share(&self, value: f64) -> f32 {
        ((value - self.low as f64) / (self.high - self.low) as f64).clamp(0.0, 1.0) as f32
    }
}

pub struct Graph {
    pub at: Area,
    pub across: Axis,
    pub up: Axis,
}

impl Graph {
    pub fn point(&self, across: impl Into<f64>, up: impl Into<f64>) -> (f32, f32) {
        let x = self.at.x as f32 + self.across.share(across.into()) * self.at.width as f32;
        (x, self.at.bottom() as f32 - self.up.share(up.into()) * self.at.height as f32)
    }

    /// The grid with its labels. `caption` names what runs across, and `label` writes a value that runs up.
    pub fn grid(&self, canvas: &mut Canvas, caption: &str, label: fn(i64) -> String) {
        let at = self.at;
        let style = Style::new(LEGIBLE, MUTED);
        for tick in self.across.ticks() {
            let x = self.point(tick as f64, 0).0 as i32;
            canvas.fill(area(x - 1, at.y, 2, at.height + 6), LAND);
            canvas.text(Center(x), at.bottom() + 24, &tick.to_string(), style);
        }
        for tick in self.up.ticks() {
            let y = self.point(0, tick as f64).1 as i32;
            canvas.fill(area(at.x, y - 1, at.width, 2), if tick == 0 { MUTED } else { LAND });
            canvas.text(Right(at.x - 10), y, &label(tick), style.within(at.x - 14));
        }
        canvas.text(Center(at.x + at.width / 2), at.bottom() + 52, caption, style.within(at.width));
    }

    /// The first line goes on top. Returns where each seat's badge ends, and its middle.
    pub fn seat_lines(&self, canvas: &mut Canvas, lines: &[(Seat, Vec<(f32, f32)>)]) -> Vec<(Seat, i32, i32)> {
        let mut ends = Vec::new();
        for (seat, points) in lines.iter().rev() {
            seat_line(canvas, points, *seat);
            ends.extend(points.last().map(|&end| (*seat, end)));
        }
        // From the lowest up, a badge makes way for the one below.
        ends.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        let x = self.at.right() + 24;
        let mut floor = self.at.bottom();
        let badge = |(above, (seat, end)): (i32, (Seat, (f32, f32)))| {
            let middle = (end.1 as i32).max(self.at.y + above * LARGE_BADGE).min(floor);
            canvas.line(&[end, ((x + 2) as f32, middle as f32)], 1.5, &[], MUTED);
            floor = middle - LARGE_BADGE;
            (seat, canvas.large_badge(x, middle, seat), middle)
        };
        (0..ends.len() as i32).rev().zip(ends).map(badge).collect()
    }
}

/// A dark edge keeps the light colors visible, and makes the second solid line a hollow one in grayscale.
pub fn seat_line(canvas: &mut Canvas, points: &[(f32, f32)], seat: Seat) {
    let fill = seat_colors(seat).fill;
    let dashes = DASHES[seat.index()];
    let width = if points.len() > MOST_BOLD_POINTS { 4.0 } else { 6.0 };
    canvas.line(points, width, dashes, fill.mix(INK, 45));
    canvas.line(points, width * 0.6, dashes, fill);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_its_ticks_on_round_numbers() {
        let ticks = |axis: Axis| axis.ticks().collect::<Vec<_>>();
        assert_eq!(ticks(Axis::covering(-22, 77, 8)), [-40, -20, 0, 20, 40, 60, 80]);
        assert_eq!(ticks(Axis::exactly(1, 23, 5)), [5, 10, 15, 20]);
        assert_eq!(ticks(Axis::covering(7, 7, 4)), [7, 8]);
    }
}

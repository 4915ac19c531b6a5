//! Places in a picture.

/// A place in pixels, from the top left corner of the backdrop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(crate) fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(super) fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        self.moved(share * (other.x - self.x), share * (other.y - self.y))
    }

    pub(super) fn distance_to(self, other: Self) -> f64 {
        let gap = other.moved(-self.x, -self.y);
        (gap.x * gap.x + gap.y * gap.y).sqrt()
    }

    /// The distance to the nearest point of the straight line between `from` and `to`.
    pub(super) fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (along, own) = (to.moved(-from.x, -from.y), self.moved(-from.x, -from.y));
        let length_squared = (along.x * along.x + along.y * along.y).max(f64::MIN_POSITIVE);
        let share = ((own.x * along.x + own.y * along.y) / length_squared).clamp(0.0, 1.0);
        self.distance_to(from.towards(to, share))
    }
}

//! Places in a picture.

/// A width and a height, in pixels.
pub(super) type Size = (usize, usize);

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

    pub(super) fn scaled(self, scale: usize) -> Self {
        Self::new(self.x * scale as f64, self.y * scale as f64)
    }

    /// The nearest point that is so far across and so far down from the edges of a picture.
    pub(super) fn inset(self, [across, down]: [f64; 2], (width, height): Size) -> Self {
        let within = |at: f64, side: usize, gap: f64| at.min(side as f64 - gap).max(gap);
        Self::new(within(self.x, width, across), within(self.y, height, down))
    }

    /// The point `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        self.moved(share * (other.x - self.x), share * (other.y - self.y))
    }

    pub(super) fn distance_to(self, other: Self) -> f64 {
        let gap = other.moved(-self.x, -self.y);
        (gap.x * gap.x + gap.y * gap.y).sqrt()
    }

    /// The distance across or the distance down, whichever is more.
    pub(super) fn king_distance_to(self, other: Self) -> f64 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// The distance to the nearest point of the straight line between `from` and `to`.
    pub(super) fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (along, own) = (to.moved(-from.x, -from.y), self.moved(-from.x, -from.y));
        let length_squared = (along.x * along.x + along.y * along.y).max(f64::MIN_POSITIVE);
        let share = ((own.x * along.x + own.y * along.y) / length_squared).clamp(0.0, 1.0);
        self.distance_to(from.towards(to, share))
    }
}

//! Places in a picture.

/// A width and a height, in pixels.
pub(crate) type Size = (usize, usize);

/// A place in pixels, from the top left corner of the backdrop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub(crate) fn scaled(self, scale: usize) -> Self {
        Self::new(self.x * scale as f64, self.y * scale as f64)
    }

    /// The nearest point that is so far across and so far down from the edges of a picture.
    pub(crate) fn inset(self, [across, down]: [f64; 2], (width, height): Size) -> Self {
        let within = |at: f64, side: usize, gap: f64| at.min(side as f64 - gap).max(gap);
        Self::new(within(self.x, width, across), within(self.y, height, down))
    }

    /// The point `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self.moved(share * (other.x - self.x), share * (other.y - self.y))
    }

    /// An arrowhead of this `length` whose tip is here, and which points away from `tail`.
    pub(crate) fn chevron(self, tail: Self, length: f64) -> [Self; 3] {
        let back = self.towards(tail, length / self.distance_to(tail).max(f64::EPSILON));
        let barb = |side: f64| back.moved(side * (self.y - back.y), side * (back.x - self.x));
        [barb(0.8), self, barb(-0.8)]
    }

    pub(crate) fn distance_to(self, other: Self) -> f64 {
        let gap = other.moved(-self.x, -self.y);
        (gap.x * gap.x + gap.y * gap.y).sqrt()
    }

    /// The distance across or the distance down, whichever is more.
    pub(crate) fn king_distance_to(self, other: Self) -> f64 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// The distance to the nearest point of the straight line between `from` and `to`.
    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (along, own) = (to.moved(-from.x, -from.y), self.moved(-from.x, -from.y));
        let length_squared = (along.x * along.x + along.y * along.y).max(f64::MIN_POSITIVE);
        let share = ((own.x * along.x + own.y * along.y) / length_squared).clamp(0.0, 1.0);
        self.distance_to(from.towards(to, share))
    }
}

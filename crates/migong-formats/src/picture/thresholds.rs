//! The numbers by which a picture is judged, each with its unit.
//!
//! Lengths are in *corridors* or *walls*, the usual widths of each in the picture at hand, unless
//! they are in pixels. A *share* runs from 0 to 1. A *weight* multiplies a reading's confidence.

/// The copy that readings are tried on.
pub(super) mod copy {
    /// Pixels. A larger picture is reduced by a whole factor, if its corridors allow.
    pub const PIXELS: usize = 1_600_000;
    /// Pixels. No corridor is reduced to less,
    pub const NARROWEST_CORRIDOR: usize = 9;
    /// and no wall of a drawing to less than this.
    pub const THINNEST_WALL: usize = 2;
    /// Pixels, summed over the readings of one picture. No more are tried after that,
    pub const BUDGET: usize = 9_000_000;
    /// once there are this many.
    pub const FEWEST_READINGS: usize = 3;
}

/// Light and colour.
pub(super) mod light {
    /// Pixels. A picture with a shorter longest side is too coarse to be a photo of a maze.
    pub const SMALLEST_PHOTO: usize = 120;
    /// Share of the longest side. A pixel's background is sought this far away,
    pub const REACH: f64 = 1.0 / 24.0;
    /// or this far if the walls are broad.
    pub const BROAD_REACH: f64 = 1.0 / 6.0;
    /// Grey levels, added to a pixel and its background so that noise in the dark stays small.
    pub const GLARE: u32 = 16;
    /// Share of the pixels. A drawing has so many in three shades,
    pub const DRAWN: f64 = 0.7;
    /// or so much of its background in one.
    pub const EVEN_PAPER: f64 = 0.75;
    /// Share of the pixels. A crisp picture has so many in four exact shades.
    pub const CRISP: f64 = 0.999;
    /// Levels. In a grainy picture, three neighbours in four differ by so many,
    pub const GRAIN: u8 = 4;
    /// but three in four by less than this many times as much, as they would not in a fine maze.
    pub const GRAIN_SPREAD: u8 = 6;
    /// Grey levels. Two classes of pixels that differ by fewer are one.
    pub const LEAST_CONTRAST: f64 = 24.0;
    /// Levels between channels. A colour with fewer is a grey.
    pub const COLOURED: u8 = 56;
    /// Levels between channels. A mark has a pixel with so many, as the fringe of a line does not.
    pub const VIVID: u8 = 84;
    /// Levels, added to a photo's brightest channel before its tint is divided by it.
    pub const DIMNESS: f64 = 64.0;
    /// Levels. A photo's tint is scaled as if that sum were this.
    pub const FULL_LIGHT: f64 = 340.0;
}

/// Which pixels are wall.
pub(super) mod ink {
    /// Pixels. Walls so thick do not fade when they are blurred.
    pub const THICK: usize = 6;
    /// Shares of the walls' contrast with the floor, by which a line must stand out: usually,
    pub const CREST: f64 = 0.22;
    /// to be a faint wall,
    pub const FAINT: f64 = 0.18;
    /// to be the faintest,
    pub const FAINTEST: f64 = 0.08;
    /// or, the other way, to be a blurred corridor.
    pub const NARROW: f64 = 0.12;
    /// Shares of that contrast that a pixel must have to be a pale wall, or a bold one.
    pub const PALE: f64 = 0.22;
    pub const BOLD: f64 = 0.66;
    /// Share of the wall pixels. Pale walls add at least so many, away from the others.
    pub const LEAST_PALE: f64 = 0.03;
    /// Corridors. A piece of wall that is shorter, and thinner than a wall, is noise.
    pub const SPECK: f64 = 0.2;
    /// Pieces. Dotted walls have at least so many,
    pub const FEWEST_DOTS: usize = 60;
    /// and this share of the pieces is left once they are joined.
    pub const JOINED: f64 = 0.15;
    /// Pieces. A tiled floor has at least so many alike.
    pub const FEWEST_TILES: usize = 12;
    /// Share of a stroke's length. A drawn solution has so much between its two ends.
    pub const UNBRANCHED: f64 = 0.6;
    /// Share of its rectangle. A stroke that fills so much is a banner or a title bar.
    pub const BANNER: f64 = 0.8;
    /// Share of the coloured pixels. The trail of a solution holds so many,
    pub const CHAINED: f64 = 0.8;
    /// and its edge is at most this share of the other walls'.
    pub const TRAIL: f64 = 0.75;
    /// The most that walls and corridors differ in width, as a ratio, if either may be the walls,
    pub const ALIKE: f64 = 3.5;
    /// and if one is about as likely as the other.
    pub const EVEN: f64 = 1.5;
}

/// The outline and its openings.
pub(super) mod outer {
    /// Corridors. A bay that is wider is outside the maze. The second is tried if the first fails.
    pub const BAYS: [usize; 2] = [4, 2];
    /// Corridors across. A smaller maze is too small to tell an arrow from its walls.
    pub const LARGE: usize = 8;
    /// Corridors, in a straight line and by the floor. Openings so close are one, parted by an arrow.
    pub const PARTED: [usize; 2] = [3, 6];
    /// Corridors. An opening leads so far inward, as a dent in the outer wall does not.
    pub const DEPTH: usize = 4;
    /// Corridors. An opening that is narrower may be a crack.
    pub const CRACK: f64 = 0.25;
    /// So many openings mean that a side has no outer wall.
    pub const CROWD: usize = 5;
    /// Shares of the outline. A walled maze has less open, and an unfenced one more.
    pub const WALLED: f64 = 0.12;
    pub const UNFENCED: f64 = 0.3;
    /// Share of the picture. A maze that fills so much has no margin, and may have lost its outer wall.
    pub const CROPPED: f64 = 0.97;
    /// Share of the maze's length. A shorter piece at its edge may be an arrow, a letter or a cartoon.
    pub const FIGURE: f64 = 0.2;
    /// Share of the walls' edge. The other pieces have so much, unless the small ones are noise.
    pub const LONG_WALLS: f64 = 0.7;
    /// Share of a frame or a page. Anything smaller within it is not the maze.
    pub const SMALLEST_FRAMED: f64 = 0.01;
    /// Share of the largest room. A smaller one is a pocket, such as a wedge beside the outer wall.
    pub const POCKET: f64 = 0.05;
}

/// Marks and ends.
pub(super) mod ends {
    /// Corridors. An end moves at most so far to the floor, or from outside to an opening.
    pub const REACH: usize = 4;
    /// Corridors. Places that are no further apart are one end.
    pub const APART: usize = 2;
    /// Pixels. Blurring spreads a mark's colour so far.
    pub const FRINGE: usize = 3;
    /// So many spots of one colour and size are a pattern, and none of them is taken for an end.
    pub const PATTERN: usize = 3;
    /// So are more spots of one colour than the words at two ends have letters.
    pub const MOST_LETTERS: usize = 24;
    /// Shares of the square on its longest side. A stroke fills less, and a disc or a block more.
    pub const STROKE_AND_SPOT: [f64; 2] = [0.5, 0.65];
    /// More spots than this are not even candidates, but may be the trail of a solution.
    pub const MOST_MARKS: usize = 64;
    /// The cosine between two colours' casts, if they are parts of one mark.
    pub const SAME_COLOUR: f64 = 0.85;
    /// Share of the square on its longest side that a mark in a photo fills.
    pub const SOLID: f64 = 0.3;
    /// Share of the maze's length. Anything longer is a wall, and not a blot.
    pub const LARGEST_BLOT: f64 = 0.08;
    /// Walls. A blot that touches a wall is at least so thick.
    pub const BLOT: usize = 3;
    /// Share of the pixels around such a blot that are not wall.
    pub const FREE: f64 = 0.65;
    /// The most that two marks differ in length, as a ratio, if they are alike.
    pub const TWINS: f64 = 1.7;
    /// Share of the floor's usual density. Around a capped entrance there is less.
    pub const EXPOSED: f64 = 0.42;
    /// Share of an arrow that its mirror image covers.
    pub const SYMMETRY: f64 = 0.72;
}

/// How far a reading is trusted.
pub(super) mod trust {
    /// Confidence. With so much, no unlikely reading is tried.
    pub const SURE: f32 = 0.85;
    /// Confidence. With less, an answer is refused,
    pub const ENOUGH: f32 = 0.45;
    /// or with less than this if both ends were given. A reading with less is no rival.
    pub const PLAUSIBLE: f32 = 0.3;
    /// Shares of the best confidence. A reading that disagrees forces a refusal, or earns a note.
    pub const TIED: f32 = 0.88;
    pub const NOTED: f32 = 0.66;

    /// Weights for ends: an opening and a mark, or two openings among cracks,
    pub const OPENING_AND_MARK: f32 = 0.92;
    /// marks of the walls' own colour,
    pub const BLOTS: f32 = 0.85;
    /// a room at the centre,
    pub const CENTRE: f32 = 0.72;
    /// a capped entrance, a crack, or two openings apart from a crowd,
    pub const GUESSED: f32 = 0.7;
    /// an end that was given on a wall,
    pub const MOVED: f32 = 0.88;
    /// and ends that only a lax reading, or the unlikely shade, shows.
    pub const UNCONFIRMED: f32 = 0.6;

    /// Weights for walls: a style that is not the usual one,
    pub const UNUSUAL: f32 = 0.9;
    /// the faintest lines, or the other shade,
    pub const UNLIKELY: f32 = 0.8;
    /// fewer walls though the corridors are too wide to be shut by blur, or the wider shade,
    pub const FAR_FETCHED: f32 = 0.6;
    /// fewer walls, if no other reading finds the same route,
    pub const ALONE: f32 = 0.32;
    /// and no outer wall.
    pub const UNENCLOSED: f32 = 0.75;
    /// Pixels. Blur can shut a corridor that is no wider.
    pub const BLURRED_CORRIDOR: usize = 7;

    /// Weights for a route: it squeezes through a gap,
    pub const SQUEEZED: f32 = 0.8;
    /// through many, while the other shade has a better route,
    pub const CRAMPED: f32 = 0.85;
    /// it keeps to the outer wall,
    pub const SKIRTING: f32 = 0.58;
    /// it does so while the floor falls in two, as a negative's does,
    pub const NEGATIVE: f32 = 0.42;
    /// it goes round the outside,
    pub const OUTSIDE: f32 = 0.3;
    /// a reading with more walls finds another, or shuts its opening,
    pub const LEAKING: f32 = 0.5;
    /// or there is none.
    pub const NO_PATH: f32 = 0.7;
    /// Corridors, and walls. A gap that is narrower than both is a squeeze.
    pub const SQUEEZE: (f64, usize) = (0.25, 2);
    /// Squeezes. A route that needs so many may run through textured walls, and not on the floor.
    pub const MANY_SQUEEZES: u8 = 5;
    /// Corridors. A squeeze that saves more is shut.
    pub const SHORT_CUT: usize = 3;
    /// Share of a route. One that skirts has more beside the outline,
    pub const BESIDE_OUTLINE: f64 = 0.7;
    /// and one that goes round has less between two walls.
    pub const HEMMED: f64 = 0.5;
    /// Corridors. Walls that wind so far in one piece are a maze, and not obstacles.
    pub const WINDING: usize = 60;

    /// Over each range the weight rises from nearly 0 to 1. The route's room as a share of the floor,
    pub const ROOM: [f64; 2] = [0.05, 0.5];
    /// Weight, which is lost as that room goes from the whole floor to none.
    pub const UNREACHED: f32 = 0.3;
    /// Likewise its edge as a share of the picture's walls,
    pub const SHORE: [f64; 2] = [0.03, 0.3];
    /// and the route's extent as a share of the maze's.
    pub const EXTENT: [f64; 2] = [0.05, 0.3];
    /// Share of the floor. There is "no path" only if the rooms of the ends hold so much.
    pub const CUT_IN_TWO: f64 = 0.75;
    /// Share of a route's steps. Two routes whose lengths differ by less are as good as each other.
    pub const SAME_LENGTH: f64 = 0.03;
    /// Share of a room. Shutting a leak leaves so much of it, as a false wall would not.
    pub const ROOM_KEPT: f64 = 0.85;
}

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
    /// The most rows, and the most columns, on which widths are measured.
    pub const LINES: usize = 300;
}

/// The maze on its page.
pub(super) mod page {
    /// The most rows, and the most columns, that are searched for corridors.
    pub const LINES: usize = 100;
    /// Levels. An edge changes by so many in all, and by so many at each pixel.
    pub const EDGE: u8 = 36;
    pub const SLOPE: u8 = 5;
    /// Pixels. Narrower gaps may be dither or grain.
    pub const NARROWEST: usize = 3;
    /// Ratios. In one maze, corridors differ by no more, nor do walls, nor does the light.
    pub const LIKE_CORRIDORS: f64 = 1.4;
    pub const LIKE_WALLS: f64 = 2.0;
    pub const LIGHTING: f32 = 1.7;
    /// Share of their contrast with the floor, by which walls of one colour differ.
    pub const LIKE_INK: f64 = 0.4;
    /// The power of its width that a crossing counts for. With 0 grain would win, and with 1 margins.
    pub const WIDTH_POWER: f32 = 0.7;
    /// So many crossings vote for one of so many, which needs so many votes.
    pub const VOTERS: usize = 1000;
    pub const CANDIDATES: usize = 60;
    pub const FEWEST_VOTES: usize = 25;
    /// The most pairs of colours that are tried, unless the copy is large, and the most mazes of each.
    pub const KINDS: usize = 3;
    /// The most that corridors are wider than walls, as a ratio, if the two may have changed places.
    pub const EITHER_SHADE: f64 = 2.5;

    /// A colour that fewer than one crossing in so many has is not the maze's.
    pub const RARE: usize = 100;
    /// Share of full light. If a tenth of the floor has less, there may be shadows with so little.
    pub const SHADED: f64 = 0.85;
    pub const SHADOWS: [f32; 4] = [1.0, 0.8, 0.62, 0.46];
    /// Pixels. The floor's colour is told for each square of this side,
    pub const SQUARE: usize = 24;
    /// from so many crossings in all, as the palest of so many nearby.
    pub const PAPERS: [usize; 2] = [80, 6];
    /// Share of the walls' contrast that a stroke has.
    pub const INKED: f64 = 0.4;
    /// Walls. Anything twice so wide is no stroke.
    pub const BROADEST: usize = 2;
    /// Pixels. An outline or a fringe lies so close to its colour.
    pub const HUGGING: usize = 2;

    /// Shares of the crossings of its kind. A maze has so many on its main piece and so many in all,
    /// and so many of those within two corridors of it.
    pub const VOTED: [f64; 3] = [0.1, 0.3, 0.8];
    /// Corridors across the smallest maze that is sought.
    pub const FEWEST_CORRIDORS: usize = 4;
    /// Share of a maze that has the colours of its walls and its floor.
    pub const OWN: f64 = 0.75;
    /// Share of its floor that is one room, even if it has no path.
    pub const JOINED_UP: f64 = 0.4;
    /// Share of a line through it that cuts straight across its corridors.
    pub const COVERED: f64 = 0.028;
    /// Ratios. Beside it and in its bays, corridors are at most so dense as within it.
    pub const SPARSE: [f64; 2] = [1.4, 0.9];
    /// Share of the crossings of a corridor round it that have like walls, as a margin's have not.
    pub const EVEN_RING: f64 = 0.75;
    /// Share of a maze. Smaller bays are taken to be so large.
    pub const SMALLEST_BAY: f64 = 0.05;
    /// Crossings. So many may be anywhere by chance.
    pub const CHANCE: usize = 3;
    /// So many strips of floor between a maze and the ground, so many corridors long, are part of it.
    pub const STRIPS: [usize; 2] = [3, 5];
}

/// Cartoons, arrows and words.
pub(super) mod objects {
    /// Corridors. Objects are sought so far from the maze.
    pub const BAND: usize = 5;
    /// One pixel in so many shows the colours there,
    pub const STRIDE: usize = 7;
    /// and so many of those the ground's.
    pub const GROUNDS: usize = 200;
    /// Share of that band. A colour that covers so much, and more than a block would, is the ground.
    pub const GROUND: f64 = 0.06;
    /// Share of the maze. A colour that is spread over so much is the maze's own, or a texture.
    pub const WIDESPREAD: f64 = 0.19;
    /// More objects of one hue and size are a texture too.
    pub const TEXTURE: usize = 11;
    /// Levels between channels. Walls or a floor with so many have a hue.
    pub const HUED: u8 = 14;

    /// Corridors. An object is at least so long in the maze, and so long outside it,
    pub const SMALLEST: [f64; 2] = [0.25, 0.36];
    /// and at least so many pixels. Unless the maze is large, it is at most so many corridors long.
    pub const FEWEST_PIXELS: usize = 3;
    pub const LONGEST: usize = 6;
    /// Corridors. A spot that is no longer lies clear of the walls.
    pub const CLEAR_OF_WALLS: f64 = 0.8;
    /// Corridors. One that is no longer is a block, and walls may show through it.
    pub const BLOCK: usize = 2;
    /// Corridors. Parts with gaps of twice this are one object.
    pub const JOINED: f64 = 0.08;
    /// Share of the square on its longest side. A sliver along a wall fills less.
    pub const SLIVER: f64 = 0.1;
    /// Shares of an object. With so much outside the maze it is no wall, and with so much inside it is in it.
    pub const STICKS_OUT: f64 = 0.25;
    pub const MOSTLY: f64 = 0.5;
    /// Shares of an object. A spot has so much in colour, and a bare one so much in one hue.
    pub const TINTED: f64 = 0.33;
    pub const PLAIN: f64 = 0.85;
    /// Share of the pixels round a spot that have its colour, if it is only a patch of its background.
    pub const PATCH: f64 = 0.25;

    /// Corridors. The strokes of a cartoon that is so long can be told from the walls.
    pub const LARGE: f64 = 1.3;
    /// Corridors. Its outline is no thicker, and its body is so wide.
    pub const OUTLINE: f64 = 0.12;
    pub const BODY: f64 = 0.25;
    /// So much of an outline hugs its colours, and a line drawing has so many holes.
    pub const HUGS: f64 = 0.5;
    pub const HOLES: usize = 2;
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
    /// Grey levels. A line that differs from its background by so many is plain.
    pub const PLAIN_CONTRAST: u8 = 40;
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
    /// Corridors. A piece of wall that is shorter, and thinner than a wall, is noise.
    pub const SPECK: f64 = 0.2;
    /// Pieces. Dotted walls have at least so many,
    pub const FEWEST_DOTS: usize = 60;
    /// and this share of the pieces is left once they are joined.
    pub const JOINED: f64 = 0.15;
    /// Pieces. A tiled floor has at least so many alike.
    pub const FEWEST_TILES: usize = 12;
    /// Share of the lines on such a floor. So much is left of the walls when they are thinned further.
    pub const THICK_LINES: f64 = 0.3;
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
    /// Light lines to dark ones, by width. With no more they are the walls: always, if they run round
    /// the maze but for its doorways, and if they close it in.
    pub const LIGHT_WIDTHS: [f64; 3] = [0.3, 1.6, 4.0];
    /// Share of the longest light piece's edge. A shorter one is no part of such a wall.
    pub const LIGHT_PIECE: f64 = 0.05;
    /// A light wall that closes a maze in has so many inner walls on it.
    pub const FEWEST_GAPS: usize = 3;
    /// Pixels. A smaller room is noise.
    pub const SMALLEST_ROOM: usize = 16;
    /// Share of the walls' edge that dots have, if the walls are dotted.
    pub const DOTTED: f64 = 0.4;
    /// Share of a square that a tile fills, and of the picture that is left beside tiles that are floor.
    pub const SQUARE: f64 = 2.0 / 3.0;
    pub const BESIDE_TILES: f64 = 0.02;
    /// Share of the picture's side. A coloured stroke that is no wider may be a wall.
    pub const COLOURED_LINE: f64 = 0.02;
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
    /// Share of its rectangle that a rectangular maze fills, even if a corner is missing.
    pub const RECTANGLE: f64 = 0.9;
    /// Square corridors. A room with less is a speck.
    pub const TINY: f64 = 0.75;
    /// Shares of the outline that a wall runs along, if the maze is alone in the picture and if it is not.
    pub const FENCED: [f64; 2] = [0.7, 0.8];
    /// Share of the walls' edge. A piece with less is one obstacle of many,
    pub const ONE_OF_MANY: f64 = 0.1;
    /// unless it is so many corridors across, as no chance ring of them is.
    pub const WIDE: usize = 12;
    /// The most rounds of gathering a maze's pieces, mazes on a page, and openings that are compared.
    pub const ROUNDS: usize = 24;
    pub const MOST_MAZES: usize = 6;
    pub const MOST_COMPARED: usize = 4000;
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
    /// With more than this, the smaller may be a speck.
    pub const UNLIKE: f64 = 4.0;
    /// Share of the floor's usual density. Around a capped entrance there is less.
    pub const EXPOSED: f64 = 0.42;
    /// Share of the rectangle round it that a round maze fills.
    pub const ROUND: std::ops::Range<f64> = 0.7..0.84;
    /// Corridors. A goal at the centre has so much room on every side, or this much if the maze is round.
    pub const CENTRAL_ROOM: [f64; 2] = [0.75, 0.25];
    /// Share of the width of a room at the centre. Nowhere else is the floor so wide.
    pub const WIDEST: f64 = 0.8;
    /// Corridors. A mark is so close to the entrance that it caps.
    pub const CAPPED: usize = 2;
    /// Share of its hull that a round maze fills.
    pub const CONVEX: f64 = 0.95;
    /// Share of the square on its longest side. Among several spots, one that fills less is a bit of wall.
    pub const LEAST_SOLID: f64 = 0.25;
    /// Shares of a pixel. With so much of a mark it is bled over, and with so much it may be its edge,
    pub const BLED: [f64; 2] = [0.15, 0.5];
    /// if it is darker by less than so much of the walls' contrast, or of what the mark lacks of that.
    pub const OWN_EDGE: [f64; 2] = [0.03, 0.2];
    /// Share of such a pixel. With so much of a wall it stays one.
    pub const UNDER_MARK: f64 = 0.25;
    /// Share of its rectangle. A hole that fills so much is a cell, and not the inside of a mark.
    pub const SQUARE_CELL: f64 = 0.85;
    /// Share of a mark. With so much within the outline it may be in the maze.
    pub const HELD: f64 = 0.25;
}

/// The shape of an arrow.
pub(super) mod arrow {
    /// Pixels. A mark of fewer has no shape to speak of.
    pub const FEWEST_PIXELS: usize = 20;
    /// The axes that are tried over half a turn, and the most pixels that are mirrored for each.
    pub const AXES: u32 = 24;
    pub const SAMPLED: usize = 400;
    /// Share of an arrow that its mirror image covers. An axis that leads to the maze gains so much.
    pub const SYMMETRY: f64 = 0.72;
    pub const IN_LINE: f64 = 0.2;
    /// Its width is measured at so many places along it.
    pub const SLICES: usize = 10;
    /// Shares of its greatest width. The barbs have so much, the shaft no more, and the point no more to spare.
    pub const BARBS: f64 = 0.9;
    pub const SHAFT: f64 = 0.62;
    pub const POINT: f64 = 0.2;
    /// From slice to slice, the head narrows by less than this share, and widens less than so many times evenly.
    pub const STEADY: [f64; 2] = [0.05, 2.2];
    /// Its pixels spread so many times as much along a slender one as across it, in squares.
    pub const SLENDER: f64 = 6.0;
    /// The cosine between an arrow and the way in, if it leads in or out.
    pub const LEADING: f64 = 0.5;
}

/// Pictures with one pixel a cell.
pub(super) mod cell {
    /// Pixels. No drawing of a maze fits in fewer, each way.
    pub const SMALLEST_DRAWING: usize = 16;
    /// Pixels. Where corridors are wider, the narrow passages are the seams between tiles.
    pub const WIDEST_CORRIDOR: usize = 4;
    /// Pixels. A smaller picture takes no time to analyse.
    pub const QUICK: usize = 1 << 16;
    /// Levels between the channels of a start or a goal.
    pub const MARK_CHROMA: u8 = 120;
}

/// How far a reading is trusted.
pub(super) mod trust {
    /// Confidence. With so much, no unlikely reading is tried.
    pub const SURE: f32 = 0.85;
    /// Confidence. With less, an answer is refused, or with less than the second if both ends were
    /// given. The generated worksheets in the tests set these.
    pub const ENOUGH: [f32; 2] = [0.5, 0.32];
    /// Confidence. A reading with less is no rival.
    pub const PLAUSIBLE: f32 = 0.3;
    /// Shares of the best confidence. A reading that disagrees forces a refusal, or earns a note.
    pub const TIED: f32 = 0.88;
    pub const NOTED: f32 = 0.66;

    /// Weights for ends: an opening and a mark, or two openings among cracks,
    pub const OPENING_AND_MARK: f32 = 0.92;
    /// marks of the walls' own colour,
    pub const BLOTS: f32 = 0.85;
    /// stubs of the floor that the background has shut,
    pub const NOTCHES: f32 = 0.85;
    /// a room at the centre,
    pub const CENTRE: f32 = 0.72;
    /// a capped entrance, a crack, or two openings apart from a crowd,
    pub const GUESSED: f32 = 0.7;
    /// an end that was given on a wall,
    pub const MOVED: f32 = 0.88;
    /// and ends that only a lax reading, or the unlikely shade, shows.
    pub const UNCONFIRMED: f32 = 0.54;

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
    pub const LEAKING: f32 = 0.28;
    /// or there is none.
    pub const NO_PATH: f32 = 0.7;
    /// Share of the usual walls. A reading that adds more needs another to bear it out.
    pub const ADDED: f64 = 0.05;
    /// With so much more it has found noise, and counts against no other.
    pub const NOISY: f64 = 0.2;
    /// Share of them. A reading that adds so much has found a washed-out wall, and not noise or a watermark.
    pub const FEW: std::ops::Range<f64> = 0.0003..0.012;
    /// Share of a reading's confidence that one with more walls needs, to show that it leaks.
    pub const SHOWS_LEAK: f32 = 0.57;
    /// Share of a route. One that goes round something has less within its own hull,
    /// by more than this share of its extent.
    pub const CONCAVE: f64 = 0.1;
    /// Share of a route. One that runs in a margin has more between walls of two widths.
    pub const IN_MARGIN: f64 = 0.5;
    /// Grey levels. Strokes with so much contrast, and so many of one kind where a route runs, are walls.
    pub const PLAIN_STROKE: u8 = 60;
    pub const MISSED: usize = 15;
    /// Ratio. Strokes that are thinner than the walls by so much may be a grid.
    pub const GRID_LINES: usize = 2;
    /// Share of the floor. If less of it is joined up, it may be tiles.
    pub const TILED: f64 = 0.5;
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
    /// Weights. Those of these ranges fall no lower, or than this if the ends were given, or marked.
    pub const LEAST: f32 = 0.1;
    pub const AS_ASKED: f32 = 0.6;
    pub const AS_MARKED: f32 = 0.7;
    /// Weight. A reading that is not the usual one needs firmer ends, unless a drawn solution shows them.
    pub const FIRM: f32 = 0.86;
    /// Weight for a reading that takes such a solution for a wall, or a line that leads elsewhere for one.
    pub const OVERDRAWN: f32 = 0.72;
    /// The most widths of gap that are told apart.
    pub const LEVELS: usize = 6;
}

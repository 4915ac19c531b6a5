//! Evens out the light in a photo.

use super::WallShade;
use super::plane::{Mask, Picture, Plane, share, times};
use super::thresholds::light::{
    CRISP, DRAWN, EVEN_PAPER, GLARE, GRAIN, GRAIN_SPREAD, PLAIN_CONTRAST, REACH, SMALLEST_PHOTO,
};

/// The shade that the lines seem to have, if the picture is a photo.
///
/// A drawing is mostly a few exact shades, or at least has the same paper everywhere. A photo has neither.
pub(super) fn lines_of_photo(grey: &Plane<u8>, maze: &Mask) -> Option<WallShade> {
    if grey.bounds().longest() < SMALLEST_PHOTO || share_of_peaks(grey, maze, 3, 2) > DRAWN {
        return None;
    }
    let reach = times(grey.bounds().longest(), REACH);
    let paper = background(grey, WallShade::Dark, reach);
    if share_of_peaks(&paper, maze, 1, 6) > EVEN_PAPER {
        return None;
    }
    let is_chalk = is_chalk_on_board(grey, &paper, &background(grey, WallShade::Light, reach));
    Some(if is_chalk { WallShade::Light } else { WallShade::Dark })
}

/// Whether the picture has only a few exact shades, so that no threshold could show it otherwise.
pub(super) fn is_crisp(grey: &Plane<u8>, maze: &Mask) -> bool {
    share_of_peaks(grey, maze, 4, 0) >= CRISP
}

/// The picture slightly blurred, if it is so grainy that its noise would pass for lines.
pub(super) fn without_grain(picture: &Picture) -> Option<Picture> {
    let pairs = picture.values.windows(2).step_by(picture.values.len() / 10_000 * 2 + 1);
    let mut steps = Vec::from_iter(pairs.map(|pair| pair[0][1].abs_diff(pair[1][1])));
    steps.sort_unstable();
    let (low, high) = (*steps.get(steps.len() / 4)?, steps[steps.len() * 3 / 4]);
    let is_large = picture.bounds().shortest() >= SMALLEST_PHOTO;
    (is_large && low >= GRAIN && high / GRAIN_SPREAD < low && high < 64).then(|| {
        let mut smooth = picture.clone();
        for step in [3, 3 * picture.cols] {
            let levels = smooth.values.as_flattened_mut();
            let before = levels.to_vec();
            let around = before.iter().zip(&before[2 * step..]);
            for (own, (&one, &other)) in levels[step..].iter_mut().zip(around) {
                *own = ((2 * u16::from(*own) + u16::from(one) + u16::from(other) + 2) / 4) as u8;
            }
        }
        smooth
    })
}

/// A grey level as it would be if its background, `whole`, were white.
pub(super) fn ratio(part: u8, whole: u8) -> u8 {
    let lifted = |level| (u32::from(level) + GLARE) as f32;
    (255.0 * lifted(part) / lifted(whole)) as u8
}

/// Each pixel divided by its background, which is sought within `reach` of it.
pub(super) fn evened(grey: &Plane<u8>, lines: WallShade, reach: usize) -> Plane<u8> {
    let background = background(grey, lines, reach);
    match lines {
        WallShade::Dark => grey.zip(&background, ratio),
        WallShade::Light => grey.zip(&background, |own, board| 255 - ratio(255 - own, 255 - board)),
    }
}

/// The greatest and then the least value around removes dark lines, but keeps the paper's edge.
fn background(grey: &Plane<u8>, lines: WallShade, reach: usize) -> Plane<u8> {
    match lines {
        WallShade::Dark => grey.spread(reach, u8::max).spread(reach, u8::min),
        WallShade::Light => grey.spread(reach, u8::min).spread(reach, u8::max),
    }
}

/// Whether the lines are light. `paper` lacks all that is dark and narrow, and `board` all that is
/// light and narrow.
fn is_chalk_on_board(grey: &Plane<u8>, paper: &Plane<u8>, board: &Plane<u8>) -> bool {
    let removed = |background: &Plane<u8>| {
        let gaps = grey.zip(background, u8::abs_diff).values;
        let plain = gaps.iter().filter(|&&gap| gap >= PLAIN_CONTRAST).count();
        (plain, gaps.into_iter().map(u64::from).sum::<u64>())
    };
    let ((dark_pixels, dark), (light_pixels, light)) = (removed(paper), removed(board));
    // Wide corridors are never removed, so only the lines are. Narrow ones outweigh the lines.
    if 10 * dark_pixels.min(light_pixels) < dark_pixels.max(light_pixels) {
        light_pixels > dark_pixels
    } else {
        3 * light < dark
    }
}

/// The share of the pixels within `tolerance` of the commonest few grey levels.
fn share_of_peaks(grey: &Plane<u8>, maze: &Mask, peaks: usize, tolerance: usize) -> f64 {
    let mut counts = [0_usize; 256];
    for (&level, &is_counted) in grey.values.iter().zip(&maze.values) {
        counts[usize::from(level)] += usize::from(is_counted);
    }
    let all = counts.iter().sum();
    let width = 2 * tolerance + 1;
    for _ in 0..peaks {
        let windows = counts.windows(width).map(|window| window.iter().sum::<usize>());
        let fullest =
            windows.enumerate().max_by_key(|&(_, count)| count).map_or(0, |(first, _)| first);
        counts[fullest..][..width].fill(0);
    }
    1.0 - share(counts.iter().sum(), all)
}

//! The words beside the maze: the counts, the frontier and the legend.

use migong_render::Visit;
use migong_words::Message;
use migong_words::catalogue::player as words;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::state::Player;
use super::theme::{Theme, TileKind};

/// The counts, each after a sample of its colour, so that they are the legend too.
pub fn counts(player: &Player, frontier: &[Visit]) -> Vec<Line<'static>> {
    let (moment, labels) = (player.moment(), &player.labels);
    let row = |kind: Option<TileKind>, name: Message, value: String| {
        let sample = kind.map_or(Span::raw("  "), |kind| sample(player.theme, kind));
        Line::from(vec![sample, format!(" {}", padded(player.say(name), 8)).into(), value.bold()])
    };
    let walked = moment.walked().len().checked_sub(1).map(|steps| steps.to_string());
    let current = moment.current().map(|cell| labels.cell(cell));
    vec![
        row(Some(TileKind::Current), words::count_of_current(), current.unwrap_or_default()),
        row(Some(TileKind::Waiting), words::count_of_waiting(), frontier.len().to_string()),
        row(Some(TileKind::Taken(2)), words::count_of_taken(), moment.taken().to_string()),
        row(None, words::count_of_reached(), moment.reached().to_string()),
        row(Some(TileKind::Path), words::count_of_path(), walked.unwrap_or_default()),
    ]
}

/// `text`, with spaces after it to fill `width` columns. A Chinese character takes two.
pub fn padded(text: String, width: usize) -> String {
    let spaces = width.saturating_sub(Span::raw(&text).width());
    text + &" ".repeat(spaces)
}

/// What the cells wait in, the end from which they are taken, and its other end.
fn frontier_names(player: &Player) -> [String; 3] {
    player.recording.frontier_names().map(|word| player.say(word))
}

/// A waiting cell's name, and what its walker carries.
fn chip(player: &Player, visit: &Visit) -> String {
    match (player.labels.cell(visit.cell), player.moment().badge(visit)) {
        (cell, "") => cell,
        (cell, badge) => format!("{cell} {badge}"),
    }
}

fn sample(theme: Theme, kind: TileKind) -> Span<'static> {
    let symbol = if theme.has_colour { ' ' } else { Theme::symbol(kind) };
    let arrow = if matches!(kind, TileKind::Taken(_)) { '←' } else { symbol };
    Span::styled(format!("{arrow} "), theme.tile(kind))
}

/// The frontier as a column of at most `room` lines, with the next cell to be taken on top.
pub fn frontier_column(player: &Player, frontier: &[Visit], room: usize) -> Vec<Line<'static>> {
    let [name, ..] = frontier_names(player);
    let mut lines = vec![Line::from(name.to_uppercase().bold())];
    let shown: Vec<_> = both_ends(frontier.len(), room.saturating_sub(1)).collect();
    let names = shown.iter().flatten().map(|&at| Span::raw(chip(player, &frontier[at])).width());
    let width = names.max().unwrap_or(0);
    let aside = |remark| Line::from(format!("   {}", player.say(remark)).dim());
    for &place in &shown {
        let Some(at) = place else {
            lines.push(aside(words::more_waiting(frontier.len() + 1 - shown.len())));
            continue;
        };
        let (visit, theme) = (&frontier[at], player.theme);
        let value = format!("{} ", player.labels.cost(visit.priority));
        let chip = format!(" {} ", padded(chip(player, visit), width));
        lines.push(Line::from(vec![
            Span::styled(if visit.is_new { "+ " } else { "  " }, theme.accent().bold()),
            Span::styled(chip, theme.tile(TileKind::Waiting)),
            format!(" {}", if player.recording.is_ranked() { &value } else { "" }).bold(),
            end_names(player, at, frontier.len()).dim(),
        ]));
    }
    lines.extend(frontier.is_empty().then(|| aside(words::nothing_waits())));
    lines
}

/// The frontier in one line of this many characters.
pub fn frontier_row(player: &Player, frontier: &[Visit], width: usize) -> Line<'static> {
    let [name, front, back] = frontier_names(player);
    if frontier.is_empty() {
        return Line::from(name.bold()) + format!(" {}", player.say(words::nothing_waits())).dim();
    }
    let row = |room: usize| {
        let mut line = Line::from(vec![name.clone().bold(), format!(" {front} ").dim()]);
        for place in both_ends(frontier.len(), room) {
            line.push_span(place.map_or("…".dim(), |at| {
                Span::styled(chip(player, &frontier[at]), player.theme.tile(TileKind::Waiting))
            }));
            line.push_span(" ");
        }
        line + back.clone().dim()
    };
    (3..=width / 6).rev().map(row).find(|line| line.width() <= width).unwrap_or_else(|| row(3))
}

/// The places to show of a list of `length`, with `None` for a middle that there is no room for.
fn both_ends(length: usize, room: usize) -> impl Iterator<Item = Option<usize>> {
    let is_cut = length > room && room >= 3;
    let tail = if is_cut { (room / 3).clamp(1, 4) } else { 0 };
    let head = length.min(room - tail - usize::from(is_cut));
    (0..head).map(Some).chain(is_cut.then_some(None)).chain((length - tail..length).map(Some))
}

fn end_names(player: &Player, at: usize, length: usize) -> String {
    let [_, front, back] = frontier_names(player);
    match (at == 0, at + 1 == length) {
        (true, true) if !player.recording.is_ranked() => format!("{front}, {back}"),
        (true, _) => front,
        (false, true) => back,
        (false, false) => String::new(),
    }
}

//! Lays out the screen, and draws all of it.

use migong_problem::Spot;
use migong_render::Visit;
use migong_words::catalogue::player as words;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use super::hints::{self, Hint};
use super::maze_view;
use super::panels::{self, padded};
use super::state::{Dialog, Player};
use crate::report::visible;

const LEAST_SIZE: (u16, u16) = (24, 9);
const LEAST_WIDTH_FOR_SIDEBAR: u16 = 64;
const SIDEBAR: u16 = 26;

/// Above this many steps a second, a view that followed the current cell would only jump about.
const FASTEST_FOLLOWED: u32 = 10;

pub fn draw(player: &mut Player, frame: &mut Frame) {
    let area = frame.area();
    if area.width < LEAST_SIZE.0 || area.height < LEAST_SIZE.1 {
        (player.viewport.area, player.timeline) = (Rect::ZERO, Rect::ZERO);
        let too_small = || player.say(words::screen_too_small()).into();
        let text = if player.dialog.is_some() { said(player) } else { too_small() };
        let lines = [text].into_iter().chain(hint_lines(player, area.width, 2));
        return frame.render_widget(wrapped(Text::from_iter(lines)), area);
    }
    let area = area.inner(Margin::new(1, 0));
    let hints = hint_lines(player, area.width, if area.height >= 16 { 2 } else { 1 });
    let air = u16::from(area.height >= 24);
    let hint_room = if area.width < 150 && area.height >= 16 { 2 } else { 1 };
    let story = if area.width < LEAST_WIDTH_FOR_SIDEBAR && area.height >= 16 { 3 } else { 2 };
    let heights =
        [Length(1 + air), Fill(1), Length(air), Length(story), Length(1), Length(hint_room)];
    let [heading, middle, _, sentence, timeline, keys] = Layout::vertical(heights).areas(area);

    draw_middle(player, frame, middle);
    draw_heading(player, frame, heading);
    frame.render_widget(wrapped(said(player).into()), sentence);
    draw_timeline(player, frame, timeline);
    frame.render_widget(Text::from(hints), keys);
    if player.dialog == Some(Dialog::Help) {
        draw_help(player, frame, area);
    }
}

fn wrapped(text: Text) -> Paragraph {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

fn draw_heading(player: &Player, frame: &mut Frame, area: Rect) {
    let (name, grid) = (player.say(player.recording.name()), player.draft().grid());
    let unsaved =
        player.editor.has_unsaved_changes().then(|| format!("  {}", player.say(words::unsaved())));
    let levels = player.problem.mechanics().levels();
    let size = format!("{} x {}", grid.rows() / levels, grid.cols());
    let size = if levels > 1 { format!("{levels} x {size}") } else { size };
    let size = if player.viewport.has_text() { size } else { player.say(words::zoomed_out(size)) };
    let about = format!("  {size}  {}", player.title.say(player.voice));
    let name = Span::styled(name, player.theme.accent().bold());
    frame.render_widget(Line::from(name) + unsaved.unwrap_or_default().bold() + about.dim(), area);
}

fn draw_middle(player: &mut Player, frame: &mut Frame, area: Rect) {
    let frontier = player.moment().frontier();
    let has_sidebar = area.width >= LEAST_WIDTH_FOR_SIDEBAR && area.height >= 10;
    let side_lines = has_sidebar.then(|| sidebar(player, &frontier, area));
    let [maze, panel] = if let Some(lines) = &side_lines {
        let extra = if area.width >= 120 { 6 } else { 0 };
        // The sidebar grows to fit its words and never shrinks, so that the maze does not jitter.
        player.widest_sidebar =
            lines.iter().map(Line::width).fold(player.widest_sidebar, usize::max);
        let needed = player.widest_sidebar.min(usize::from(area.width) * 2 / 3) as u16;
        Layout::horizontal([Fill(1), Length(needed.max(SIDEBAR + extra))]).spacing(2).areas(area)
    } else {
        Layout::vertical([Fill(1), Length(2)]).areas(area)
    };
    player.viewport.area = maze;
    let is_fast = player.is_playing && player.steps_a_second() > FASTEST_FOLLOWED;
    if player.is_following && !is_fast && player.cursor.is_none() && !player.moment().is_end() {
        player.viewport.reveal(player.focus());
    }
    maze_view::draw(player, &frontier, frame.buffer_mut());
    let lines = side_lines.unwrap_or_else(|| strip(player, &frontier, panel));
    frame.render_widget(Text::from(lines), panel);
}

fn sidebar(player: &Player, frontier: &[Visit], area: Rect) -> Vec<Line<'static>> {
    let mut lines = panels::counts(player, frontier);
    lines.push(Line::default());
    let room = usize::from(area.height) - lines.len();
    lines.extend(panels::frontier_column(player, frontier, room));
    lines
}

fn strip(player: &Player, frontier: &[Visit], area: Rect) -> Vec<Line<'static>> {
    let (taken, reached) = (player.moment().taken(), player.moment().reached());
    let counts = player.say(words::counts_in_a_row(taken, frontier.len(), reached));
    vec![counts.dim().into(), panels::frontier_row(player, frontier, area.width.into())]
}

/// The question, the message or the sentence that most needs to be read.
fn said(player: &Player) -> Line<'static> {
    let message = player.message.clone().map(|message| player.say(message));
    match (&player.dialog, message) {
        (Some(Dialog::Quit), _) => player.say(words::has_unsaved_changes()).bold().into(),
        (Some(Dialog::Replace { name, .. }), _) => {
            player.say(words::ask_to_replace(name)).bold().into()
        }
        (Some(Dialog::Name { typed, .. }), None) => {
            Line::from(vec![player.say(words::save_as()).bold(), visible(typed).into(), "_".bold()])
        }
        (_, Some(message)) => message.bold().into(),
        (_, None) if player.moment().is_end() => {
            player.say(player.moment().sentence(&player.labels)).bold().into()
        }
        (_, None) => player.say(player.moment().sentence(&player.labels)).into(),
    }
}

fn draw_timeline(player: &mut Player, frame: &mut Frame, area: Rect) {
    let (steps, speed) = (player.recording.steps().to_string(), player.steps_a_second());
    let state = match player.cursor.map(|cursor| player.draft().spot(cursor)) {
        Some(Spot::Cell(cell)) => words::editing_cell(player.labels.cell(cell)),
        Some(_) => words::editing(),
        None if player.is_playing => words::playing(),
        None => words::paused(),
    };
    let state = Span::raw(padded(player.say(state), 7));
    let position = format!("{:>1$}/{steps}", player.moment().taken(), steps.len());
    let position =
        if area.width < 50 { position } else { player.say(words::step_and_speed(position, speed)) };
    let position = Span::raw(position);
    let widths = [Length(state.width() as u16), Fill(1), Length(position.width() as u16)];
    let [left, bar, right] = Layout::horizontal(widths).spacing(1).areas(area);
    player.timeline = bar;

    let length = usize::from(bar.width).saturating_sub(1);
    let past = length * player.time() / player.recording.end();
    let done = Span::styled(format!("{}●", "━".repeat(past)), player.theme.accent());
    frame.render_widget(state.dim(), left);
    frame.render_widget(Line::from(vec![done, "─".repeat(length - past).dim()]), bar);
    frame.render_widget(position.dim(), right);
}

fn hint_lines(player: &Player, width: u16, most_lines: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in player.hints() {
        let hint =
            Line::from(vec![player.say(key).bold(), format!(" {}", player.say(action)).dim()]);
        match lines.last_mut().filter(|line| line.width() + 2 + hint.width() <= width.into()) {
            Some(line) => line.extend([Span::raw("  ")].into_iter().chain(hint)),
            None => lines.push(hint),
        }
    }
    lines.truncate(most_lines);
    lines
}

fn draw_help(player: &Player, frame: &mut Frame, area: Rect) {
    let line = |(key, action): Hint| {
        Line::from(vec![padded(player.say(key), 10).bold(), player.say(action).into()])
    };
    let mut text = Text::from_iter(hints::help().into_iter().map(line));
    text.extend([String::new(), player.say(words::help_arrows())]);
    let area = area.centered(Length(text.width() as u16 + 4), Length(text.height() as u16 + 2));
    let title = format!(" {} ", player.say(words::keys_title()));
    let border = Block::bordered().border_type(BorderType::Rounded).title(title);
    let border = border.border_style(player.theme.accent()).padding(Padding::horizontal(1));
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(text).block(border), area);
}

//! Draws the maze in characters.

use migong::{Direction, Mark, Pos};
use migong_problem::{End, Spot};
use migong_render::Visit;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Style;

use super::picture::Picture;
use super::state::Player;
use super::theme::{Theme, TileKind};

/// In the order of `Direction::ALL`.
const ARROWS: [char; 8] = ['↓', '→', '↑', '←', '↘', '↗', '↖', '↙'];

/// Likewise, and unlike the arrows to predecessors.
const ONE_WAY: [char; 4] = ['⇓', '⇒', '⇑', '⇐'];

/// A post, by the walls that meet it: 1 below, 2 right, 4 above and 8 left.
const POSTS: [char; 16] =
    ['·', '╻', '╺', '┏', '╹', '┃', '┗', '┣', '╸', '┓', '━', '┳', '┛', '┫', '┻', '╋'];

pub fn draw(player: &Player, frontier: &[Visit], buffer: &mut Buffer) {
    let (window, picture) = (player.viewport.window(), Picture::new(player, frontier));
    let (has_text, area) = (player.viewport.has_text(), window.area);
    for position in area.positions() {
        let down = usize::from(position.y - area.y) * window.dots_a_line;
        let dot = [down, usize::from(position.x - area.x)];
        let block = window.block_at(dot);
        let Some(kind) = picture.kind(block) else { continue };
        if has_text {
            let [(_, line, height), (_, column, width)] =
                [0, 1].map(|axis| window.rulers[axis].block_at(window.first[axis] + dot[axis]));
            let tile = Tile { player, block, kind, height, width };
            let symbol = tile.line(line).chars().nth(column).unwrap_or(' ');
            buffer[position].set_char(symbol).set_style(tile.style(line));
        } else {
            let lower = picture.kind(window.block_at([down + 1, dot[1]]));
            draw_halves(player.theme, kind, lower, &mut buffer[position]);
        }
    }
}

fn draw_halves(theme: Theme, upper: TileKind, lower: Option<TileKind>, cell: &mut Cell) {
    if theme.has_colour {
        cell.set_char('▀').set_fg(Theme::colour(upper));
        cell.set_bg(lower.map(Theme::colour).unwrap_or_default());
        return;
    }
    let best = upper.max(lower.unwrap_or(TileKind::Wall));
    cell.set_char(match (upper == TileKind::Wall, lower == Some(TileKind::Wall)) {
        _ if best >= TileKind::Waiting => Theme::symbol(best),
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => Theme::symbol(best),
    });
}

/// A block that has characters of its own.
struct Tile<'a> {
    player: &'a Player,
    block: Pos,
    kind: TileKind,
    height: usize,
    width: usize,
}

impl Tile<'_> {
    fn style(&self, line: usize) -> Style {
        let is_thin = !matches!(self.player.draft().spot(self.block), Spot::Cell(_));
        let style = self.player.theme.tile(match self.kind {
            _ if self.has_cursor() => TileKind::Cursor,
            TileKind::Wall if is_thin => TileKind::Floor,
            kind => kind,
        });
        if line + 1 == self.height && self.ends_a_level() { style.underlined() } else { style }
    }

    /// Levels stand one below another, and a line parts them.
    fn ends_a_level(&self) -> bool {
        let (rows, below) = (self.player.draft().grid().rows(), self.block.row + 1);
        below < rows && below.is_multiple_of(rows / self.player.problem.mechanics().levels())
    }

    /// The symbol of a key, a door, a portal or a one-way cell.
    fn fixture(&self, cell: Pos) -> Option<char> {
        let mechanics = self.player.problem.mechanics();
        match mechanics.mark(cell)? {
            Mark::OneWay(way) => ONE_WAY.get(way as usize).copied(),
            _ => mechanics
                .symbol(cell)
                .map(|symbol| if symbol.is_ascii_graphic() { symbol } else { 'O' }),
        }
    }

    fn has_cursor(&self) -> bool {
        self.player.cursor == Some(self.block)
    }

    fn line(&self, line: usize) -> String {
        let has_colour = self.player.theme.has_colour;
        let repeated = |symbol: char| symbol.to_string().repeat(self.width);
        match (self.player.draft().spot(self.block), self.kind) {
            (Spot::Post, _) => self.post().to_string(),
            (Spot::Side(_, Direction::Up | Direction::Down), TileKind::Wall) => repeated('━'),
            (Spot::Side(..), TileKind::Wall) => repeated('┃'),
            (Spot::Side(..), TileKind::Path) if !has_colour => format!("{:^1$}", '*', self.width),
            (Spot::Side(..), _) => String::new(),
            (Spot::Cell(_), TileKind::Waiting | TileKind::Path | TileKind::Current)
                if self.player.draft().is_wall(self.block) =>
            {
                format!("{:<1$}", 'X', self.width)
            }
            (_, TileKind::Wall) if self.has_cursor() => repeated('▒'),
            (_, TileKind::Wall) => repeated(if has_colour { ' ' } else { '█' }),
            (Spot::Cell(cell), _) => {
                let text = match line.checked_sub((self.height - 1) / 2) {
                    Some(0) => self.symbols(cell),
                    Some(1) => self.number(cell).unwrap_or_default(),
                    _ => String::new(),
                };
                format!("{text:^0$}", self.width)
            }
        }
    }

    fn post(&self) -> char {
        let [rows, cols] = self.player.draft().blocks();
        let walls = Direction::STRAIGHT.map(|side| {
            let next = self.block.step(side).filter(|next| next.row < rows && next.col < cols);
            next.is_some_and(|next| self.player.draft().is_wall(next))
        });
        POSTS[walls.into_iter().rev().fold(0, |bits, wall| 2 * bits + usize::from(wall))]
    }

    /// A fixture's or an end's letter or the arrow to the predecessor, then whatever colour does not already say.
    fn symbols(&self, cell: Pos) -> String {
        let visit = self.player.moment().visit(cell);
        let back = visit.and_then(|visit| cell.direction_to(visit.predecessor?));
        let is_marked = self.kind >= TileKind::Start;
        let first = match is_marked.then(|| self.player.draft().end_at(self.block)).flatten() {
            Some(End::Start(_)) => Some('S'),
            Some(End::Goal(_)) => Some('G'),
            None => back.map(|back| ARROWS[back as usize]),
        };
        let first = self.fixture(cell).or(first);
        let second = match self.kind {
            TileKind::Costly(_) if self.height == 1 && first.is_none() => {
                let cost = self.player.labels.cost(self.player.draft().grid().real_cost(cell));
                return if cost.len() <= self.width { cost } else { "+".to_owned() };
            }
            TileKind::Waiting | TileKind::Path | TileKind::Current
                if !self.player.theme.has_colour =>
            {
                Some(Theme::symbol(self.kind))
            }
            _ => None,
        };
        first.into_iter().chain(second).collect()
    }

    /// A reached cell's cost so far, or what another would add, if that fits.
    fn number(&self, cell: Pos) -> Option<String> {
        let (labels, own_cost) = (&self.player.labels, self.player.draft().grid().real_cost(cell));
        let (sign, cost) = match self.player.moment().visit(cell) {
            Some(visit) => ("", labels.cost(visit.cost)),
            None if self.player.roughness(cell) > 0.0 => ("+", labels.cost(own_cost)),
            None => return None,
        };
        let room = self.width - usize::from(!self.player.draft().grid().has_thin_walls());
        Some(sign.to_owned() + &shortened(cost, room.checked_sub(sign.len())?)?)
    }
}

/// `cost` in at most `room` characters, if it can be rounded so far and keep its first digit.
fn shortened(cost: String, room: usize) -> Option<String> {
    let value: f64 = cost.parse().ok()?;
    let decimals = [2, 1, 0].into_iter().filter(|&count| value * 10_f64.powi(count as i32) >= 1.0);
    let rounded = decimals.map(|count: usize| format!("{value:.count$}"));
    let with_exponent = [1, 0].map(|count: usize| format!("{value:.count$e}"));
    [cost].into_iter().chain(rounded).chain(with_exponent).find(|text| text.len() <= room)
}

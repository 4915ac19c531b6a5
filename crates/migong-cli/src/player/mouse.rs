//! What the mouse does.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use migong::Pos;
use migong_words::catalogue::player as words;
use ratatui::layout::Position;

use super::state::{Drag, Player};

impl Player {
    pub fn point(&mut self, MouseEvent { kind, column, row, modifiers }: MouseEvent) {
        let position = Position::new(column, row);
        let wheel = match kind {
            _ if self.dialog.is_some() => return,
            MouseEventKind::Down(MouseButton::Left) => return self.grab(position),
            MouseEventKind::Drag(MouseButton::Left) => return self.drag_to(position),
            MouseEventKind::Up(_) => return self.drag = None,
            MouseEventKind::ScrollUp => [-1, 0],
            MouseEventKind::ScrollDown => [1, 0],
            MouseEventKind::ScrollLeft => [0, -1],
            MouseEventKind::ScrollRight => [0, 1],
            _ => return,
        };
        match (modifiers, self.viewport.block_under(position)) {
            (KeyModifiers::CONTROL, Some(block)) => {
                self.is_following = false;
                self.viewport.zoom_by(-wheel[0] as i32, block);
            }
            (KeyModifiers::SHIFT, _) => self.scroll([wheel[1], wheel[0]]),
            _ => self.scroll(wheel),
        }
    }

    fn grab(&mut self, position: Position) {
        self.message = None;
        self.editor.begin_change();
        self.drag = match self.viewport.block_under(position) {
            None => self.timeline.contains(position).then_some(Drag::Seek),
            // A character holds two blocks or more here, so a click could only guess.
            Some(block) if !self.viewport.has_text() => {
                self.is_following = false;
                self.viewport.zoom_by(1 - self.viewport.zoom(), block);
                self.message = Some(words::zoomed_in_to_draw());
                None
            }
            Some(block) => Some(match self.draft().end_at(block) {
                Some(end) => Drag::Move(end),
                None => {
                    let wall = !self.draft().is_wall(block);
                    self.edit(|draft| draft.set_wall(block, wall));
                    Drag::Paint { wall, last: block }
                }
            }),
        };
        self.drag_to(position);
    }

    fn drag_to(&mut self, position: Position) {
        let under = self.viewport.block_under(position);
        match (self.drag, under) {
            (Some(Drag::Seek), _) => {
                let last = self.timeline.width.saturating_sub(1).max(1);
                let along = position.x.saturating_sub(self.timeline.x).min(last);
                self.seek(self.recording.end() * usize::from(along) / usize::from(last));
            }
            (Some(Drag::Move(end)), Some(block)) if self.draft().end_at(block).is_none() => {
                self.edit(|draft| draft.move_end(end, block));
            }
            (Some(Drag::Paint { wall, last }), Some(block)) if block != last => {
                // A stroke passes over whatever can't be painted.
                let stroke = blocks_between(last, block);
                self.edit(|draft| {
                    stroke.for_each(|block| _ = draft.set_wall(block, wall));
                    Ok(())
                });
                self.drag = Some(Drag::Paint { wall, last: block });
            }
            _ => {}
        }
        self.cursor = self.cursor.map(|cursor| under.unwrap_or(cursor));
    }
}

/// A straight line without `from`, as a quick hand skips blocks between two reports.
fn blocks_between(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..=steps).map(move |step| {
        let along =
            |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        Pos::new(along(from.row, to.row), along(from.col, to.col))
    })
}

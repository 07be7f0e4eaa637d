//! Who a child plays a game with, chosen by picture.

use kurbo::{Affine, Rect, Size};
use thinnai_core::{Command, Match, Player};
use thinnai_table::theme::layer;
use thinnai_table::{Canvas, Drawing};
use thinnai_text::{Words, msg, say};
use thinnai_view::CueKind;

use super::{Target, bowl_in, column};
use crate::art::friends::{self, Mood};
use crate::art::{self, emblems};
use crate::host::Host;
use crate::line::Line;
use crate::sower::CHILD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Partner {
    Parrot,
    GrownUp,
}

fn choices(room: Rect) -> impl Iterator<Item = (Partner, Rect)> {
    Partner::BOTH.into_iter().zip([column(room, 0.0, 0.5), column(room, 0.5, 1.0)])
}

impl Partner {
    const BOTH: [Partner; 2] = [Partner::Parrot, Partner::GrownUp];

    pub fn tag(self) -> &'static str {
        ["with-parrot", "with-grown-up"][self as usize]
    }

    fn name(self) -> &'static str {
        [msg::COUNTING_WITH_PARROT, msg::COUNTING_WITH_GROWN_UP][self as usize]
    }

    pub fn picture(self, height: f64) -> Drawing {
        match self {
            Partner::Parrot => friends::parrot(height, Mood::Watching),
            Partner::GrownUp => friends::grandmother(height),
        }
    }

    pub fn prompt() -> Line {
        Line::new(msg::COUNTING_WHO_WITH).or(msg::COUNTING_NOW_YOU)
    }

    /// Seats the one that was tapped, under a name by which the game can be found among the family's.
    pub fn pick(tag: &str, game: &mut Match, host: &mut Host) -> Option<Partner> {
        let partner = Partner::BOTH.into_iter().find(|partner| partner.tag() == tag)?;
        let name = [msg::COUNTING_PARROT, msg::COUNTING_GROWN_UP][partner as usize];
        let player = Player::named(say!(host.moment.look.words, name));
        if *game.player(CHILD.other()) != player {
            // A game that is over keeps its players.
            let _ = game.apply(CHILD.other(), Command::Reseat(player));
        }
        host.moment.cue(CueKind::Lift);
        host.move_on();
        Some(partner)
    }

    pub fn targets(room: Rect, words: Words) -> Vec<Target> {
        let target = |(partner, rect): (Partner, Rect)| Target {
            tag: partner.tag().to_owned(),
            rect,
            focus: bowl_in(rect),
            label: say!(words, partner.name()),
            action: Some(msg::COUNTING_DO_CHOOSE),
        };
        choices(room).map(target).collect()
    }

    pub fn draw(canvas: &mut Canvas, room: Rect) {
        for (partner, rect) in choices(room) {
            let side = 0.84 * rect.size().min_side();
            canvas.paint(partner, rect.center(), layer::BOARD, || {
                let mut card = art::card(Size::new(side, side), emblems::ground(partner as usize), false);
                card.place(&partner.picture(0.8 * side), Affine::IDENTITY);
                card
            });
        }
    }
}

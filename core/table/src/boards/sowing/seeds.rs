//! Every seed by name, so that each can be seen to travel.

use kurbo::{Point, Vec2};
use thinnai_core::Seat;
use thinnai_core::engines::sowing::{Event, Pit, State};

use super::art;
use super::layout::{Layout, side};
use super::patterns::{self, Lie};
use crate::theme::layer;
use crate::{Canvas, Motion};

/// The length at which a seed's art is made, as a share of a cell.
const SEED_LENGTH: f64 = 0.24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seeds {
    /// By [`Pit::index`].
    pub pits: Vec<Vec<u8>>,
    pub stores: [Vec<u8>; 2],
    pub hand: Vec<u8>,
    /// Those that the last event moved.
    moved: Vec<u8>,
}

/// Where the hand is, and how it moves.
#[derive(Clone, Debug)]
pub struct Palm {
    pub at: Point,
    pub radius: f64,
    pub motion: Motion,
}

impl Seeds {
    pub fn of(state: &State) -> Seeds {
        Seeds::counted(&state.pits, state.stores)
    }

    pub(super) fn counted(pits: &[u8], stores: [u8; 2]) -> Seeds {
        let mut names = 0..=u8::MAX;
        let mut take = |count: u8| names.by_ref().take(count.into()).collect::<Vec<u8>>();
        Seeds {
            pits: pits.iter().copied().map(&mut take).collect(),
            stores: stores.map(take),
            ..Seeds::default()
        }
    }

    pub fn in_pit(&self, pit: Pit) -> usize {
        self.pits[pit.index()].len()
    }

    pub fn total(&self) -> usize {
        self.pits.iter().chain(&self.stores).map(Vec::len).sum::<usize>() + self.hand.len()
    }

    pub fn track(&mut self, event: Event) {
        let (from, to, count) = match event {
            Event::Lifted { pit, seeds } => (&mut self.pits[pit.index()], &mut self.hand, seeds),
            Event::Dropped { pit } => (&mut self.hand, &mut self.pits[pit.index()], 1),
            Event::Pasu { pit, seeds, to }
            | Event::Swept { pit, seeds, to }
            | Event::KasiShared { pit, seeds, to }
            | Event::Captured { pit, seeds, by: to, .. } => {
                (&mut self.pits[pit.index()], &mut self.stores[to.index()], seeds)
            }
            Event::Filled { pit, seeds, from } => {
                (&mut self.stores[from.index()], &mut self.pits[pit.index()], seeds)
            }
            _ => return,
        };
        self.moved = from.split_off(from.len().saturating_sub(count.into()));
        to.extend(&self.moved);
    }

    pub fn put_back(&mut self, pit: Pit) {
        self.moved.clone_from(&self.hand);
        self.pits[pit.index()].append(&mut self.hand);
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, palm: Option<&Palm>) {
        let length = SEED_LENGTH * layout.cell;
        let shades = [0, 1, 2]
            .map(|tint| canvas.art(("cowrie", tint, length.to_bits()), || art::cowrie(length, tint)));
        let (fall, flight) = (canvas.look.pace(170), canvas.look.pace(480));
        let mut put = |seed: u8, centre: Point, radius: f64, lie: Lie, layer: i32, motion: Motion| {
            let shade = shades[usize::from(seed) % 3];
            let item = canvas.put(("seed", seed), shade, centre + lie.offset * radius, layer);
            item.scaled(lie.length * radius / length).turned(lie.degrees).moving(motion);
        };

        for (index, seeds) in self.pits.iter().enumerate() {
            for (place, &seed) in seeds.iter().enumerate() {
                let lie = patterns::in_pit(place, seeds.len());
                // A falling seed passes over the hand that it leaves.
                let falling = self.moved == [seed]
                    && palm.is_none_or(|palm| palm.at.distance(layout.place(index)) > palm.radius * 2.0);
                let layer = if falling { layer::HAND + 1 } else { layer::PIECES };
                put(seed, layout.place(index), layout.pit_radius(), lie, layer, Motion::Glide(fall));
            }
        }
        for seat in Seat::all(2) {
            let (store, seeds) = (layout.store(seat), &self.stores[seat.index()]);
            let full = seeds.len().next_multiple_of(12).max(24);
            let stretch = store.height() / store.width() * 1.06 * side(seat);
            for (place, &seed) in seeds.iter().enumerate() {
                let heap = patterns::in_heap(place, full, if full > 48 { 0.36 } else { 0.42 });
                let lie = Lie { offset: Vec2::new(heap.offset.x, heap.offset.y * stretch), ..heap };
                let flying = self.moved.iter().position(|&moved| moved == seed);
                let motion = flying
                    .map_or(Motion::Glide(flight), |order| Motion::Fly(flight + 24 * order.min(10) as u64));
                put(seed, store.center(), store.width() / 2.0, lie, layer::PIECES + 1, motion);
            }
        }
        if let Some(palm) = palm {
            for (place, &seed) in self.hand.iter().enumerate() {
                let lie = patterns::in_pit(place, self.hand.len());
                put(seed, palm.at, palm.radius, lie, layer::HAND + 1, palm.motion.clone());
            }
        }
    }
}

//! Solves the ten-point hunt by working backwards from its endings. Alpha-beta cannot: its draws last a
//! hundred turns, and some wins turn on how often each piece has gone back and forth.
//!
//! Counting those shuffles makes two million positions. So a node leaves the two counts out, and holds
//! one bit for each pair of them: the byte is the goats' count less one, and the bit the tiger's.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use thinnai_core::engines::hunt::{Action, Board, GOATS, Hunt, MAX_SHUFFLE, Repeat, State};
use thinnai_core::{Game, History, Rules, Seat};

use crate::duel::mix;
use crate::meter::{Meter, Spent};

/// About 15 MB in all.
const MOST_NODES: usize = 160_000;
const MOST_EDGES: usize = 6 * MOST_NODES;

/// The node budget below which solving is not tried.
const LEAST_BUDGET: u64 = 600_000;

/// By seat: the bits where its count is 1, and how far apart its counts lie.
const FIRST_COUNT: [u64; 2] = [0xFF, 0x0101_0101_0101_0101];
const STRIDE: [u32; 2] = [8, 1];

/// What an action leads to, for the seat that makes it. The order is from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    /// With the turns that the winner needs to place, take or end the game.
    Loss(u16),
    Draw,
    Win(std::cmp::Reverse<u16>),
}

/// More goats make too many positions, and with `repeat=draw` the earlier ones would matter too.
pub(crate) fn applies_to(rules: &Hunt) -> bool {
    rules.board == Board::Ten && rules.options.repeat == Repeat::Limit && rules.options.goats <= 5
}

pub(crate) fn is_within_reach(rules: &Hunt, meter: &Meter) -> bool {
    applies_to(rules) && meter.room() >= LEAST_BUDGET
}

/// The fate of each choice, unless the budget runs out.
pub(crate) fn solve(game: &Game<Hunt>, choices: &[Action], meter: &mut Meter) -> Option<Vec<Fate>> {
    let rules = &game.rules;
    let afters: Vec<State> = choices.iter().map(|&action| after(rules, &game.state, action)).collect();
    let mut graph = Graph::new();
    let ids: Vec<usize> = afters.iter().map(|state| graph.id(state)).collect::<Result<_, _>>().ok()?;
    graph.grow(rules, meter).ok()?;

    let mover = game.state.mover;
    let mut fates = vec![Fate::Draw; choices.len()];
    let mut note = |wins: &[[u64; 2]], turns: u16| {
        for ((fate, state), &id) in fates.iter_mut().zip(&afters).zip(&ids) {
            let count = |seat: usize| u32::from(state.shuffles[seat].steps.saturating_sub(1)) * STRIDE[seat];
            let is_won_by = |seat: Seat| wins[id][seat.index()] >> (count(0) + count(1)) & 1 == 1;
            if *fate == Fate::Draw && is_won_by(mover) {
                *fate = Fate::Win(std::cmp::Reverse(turns));
            } else if *fate == Fate::Draw && is_won_by(mover.other()) {
                *fate = Fate::Loss(turns);
            }
        }
    };
    // Placing or taking a goat cannot be undone, so each stage of the game rests only on later ones.
    let mut order: Vec<u32> = (0..graph.nodes.len() as u32).collect();
    order.sort_unstable_by_key(|&id| (-stage(&graph.nodes[id as usize].state), id));
    let mut changes = Vec::with_capacity(order.len());
    let stage_of = |&id: &u32| stage(&graph.nodes[id as usize].state);
    let later = order.partition_point(|id| stage_of(id) > stage(&game.state));
    let mut wins: Vec<[u64; 2]> = graph.nodes.iter().map(Node::ending).collect();
    for ids in order[..later].chunk_by(|one, other| stage_of(one) == stage_of(other)) {
        for _ in 0..rules.options.quiet {
            if !graph.look_further(ids, &mut wins, &mut changes, meter).ok()? {
                break;
            }
        }
    }
    note(&wins, 0);
    for turns in 1..rules.options.quiet - game.state.quiet {
        if !graph.look_further(&order[later..], &mut wins, &mut changes, meter).ok()? {
            break;
        }
        note(&wins, turns);
    }
    Some(fates)
}

/// Quiet turns are counted by the solver, so the rules are kept from counting them.
fn after(rules: &Hunt, state: &State, action: Action) -> State {
    let mut next = State { quiet: 0, ..*state };
    rules.apply(&mut next, action, &mut History::new(), &mut ());
    next
}

fn stage(state: &State) -> i16 {
    i16::from(state.taken) - i16::from(state.in_hand)
}

struct Node {
    state: State,
    edges: Range<u32>,
}

impl Node {
    fn ending(&self) -> [u64; 2] {
        let has_won = |seat| self.state.outcome.is_some_and(|outcome| outcome.winners.contains(seat));
        [GOATS, GOATS.other()].map(|seat| if has_won(seat) { u64::MAX } else { 0 })
    }
}

/// A node's id, doubled, plus one if the action takes back the mover's last step.
type Edge = u32;

struct Graph {
    ids: HashMap<u64, u32, BuildHasherDefault<Mixer>>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl Graph {
    fn new() -> Graph {
        Graph {
            ids: HashMap::with_capacity_and_hasher(MOST_NODES, BuildHasherDefault::new()),
            nodes: Vec::with_capacity(MOST_NODES),
            edges: Vec::with_capacity(MOST_EDGES),
        }
    }

    fn id(&mut self, state: &State) -> Result<usize, Spent> {
        if self.nodes.len() == MOST_NODES || self.edges.len() == MOST_EDGES {
            return Err(Spent);
        }
        let mut state = *state;
        let mut key = state.goats.0 << 10 | state.tigers.0;
        for shuffle in &mut state.shuffles {
            shuffle.steps = shuffle.steps.min(1);
            key = key << 8 | u64::from(shuffle.from.0 << 4 | shuffle.to.0);
        }
        key = key << 16 | u64::from(state.in_hand) << 8 | u64::from(state.taken << 1 | state.mover.0);
        Ok(*self.ids.entry(key).or_insert_with(|| {
            self.nodes.push(Node { state, edges: 0..0 });
            self.nodes.len() as u32 - 1
        }) as usize)
    }

    /// Adds every position that can follow.
    fn grow(&mut self, rules: &Hunt, meter: &mut Meter) -> Result<(), Spent> {
        let mut actions = Vec::with_capacity(32);
        let mut grown = 0;
        while let Some(&Node { state, .. }) = self.nodes.get(grown) {
            let first = self.edges.len() as u32;
            rules.actions(&state, &mut actions);
            for &action in &actions {
                meter.visit()?;
                let next = after(rules, &state, action);
                let goes_back = next.shuffles[state.mover.index()].steps > 1;
                let id = self.id(&next)? as u32;
                self.edges.push(id << 1 | u32::from(goes_back));
            }
            self.nodes[grown].edges = first..self.edges.len() as u32;
            grown += 1;
        }
        Ok(())
    }

    /// Marks the wins that take one more turn, and says whether there were any.
    fn look_further(
        &self,
        ids: &[u32],
        wins: &mut [[u64; 2]],
        changes: &mut Vec<(u32, [u64; 2])>,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        changes.clear();
        for batch in ids.chunks(16) {
            meter.visit()?;
            for &id in batch.iter().filter(|&&id| !wins[id as usize].contains(&u64::MAX)) {
                let found = self.wins_at(&self.nodes[id as usize], wins);
                changes.extend((found != wins[id as usize]).then_some((id, found)));
            }
        }
        changes.iter().for_each(|&(id, found)| wins[id as usize] = found);
        Ok(!changes.is_empty())
    }

    #[inline]
    fn wins_at(&self, node: &Node, wins: &[[u64; 2]]) -> [u64; 2] {
        let (mover, other) = (node.state.mover.index(), node.state.mover.other().index());
        let (first, stride) = (FIRST_COUNT[mover], STRIDE[mover]);
        // Multiplying by the other seat's first bits copies one count's bits to every count.
        let every = FIRST_COUNT[other];
        let last = stride * u32::from(MAX_SHUFFLE - 1);
        let below_limit = first * (every & ((1 << last) - 1));
        let edges = &self.edges[node.edges.start as usize..node.edges.end as usize];
        let mut found = [0; 2];
        found[other] = u64::MAX;
        for &edge in edges {
            let goes_back = edge & 1 == 1;
            let before = wins[edge as usize >> 1].map(|after| match goes_back {
                true => after >> stride & below_limit | ((after >> last & first) * every) & !below_limit,
                false => (after & first) * every,
            });
            let legal = if goes_back && edges.len() > 1 { below_limit } else { u64::MAX };
            found[mover] |= before[mover] & legal;
            found[other] &= before[other] | !legal;
        }
        found
    }
}

#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0, word);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

//! The computer's network in real numbers, so that it can learn.

use bytemuck::{cast_slice, cast_slice_mut};
use rand::Rng;
use thinnai_computer::taught::network::{
    CEILING, EVEN_ODDS, FEATURES, FIRST_ONE, HEADS, NARROW, Network, UPPER_ONE, WIDE, features,
};
use thinnai_core::engines::hunt::{Hunt, State};

use crate::Value;

/// A head has a row of narrow units for each wide unit, then their biases, then their weights in the output.
type Head = [[f32; NARROW]; WIDE + 2];
const BIAS: usize = WIDE;
const IN_OUTPUT: usize = WIDE + 1;

/// The largest weights that the rounded network can hold, or sum without overflow.
const MOST_FIRST: f32 = i8::MAX as f32 / FIRST_ONE as f32;
const MOST_UPPER: f32 = 8.0;

/// The weights, or a number for each weight.
#[derive(Clone)]
pub struct Model {
    first: Vec<[f32; WIDE]>,
    heads: Vec<Head>,
}

impl Model {
    pub fn zero() -> Model {
        Model { first: vec![[0.0; WIDE]; FEATURES], heads: vec![[[0.0; NARROW]; WIDE + 2]; HEADS] }
    }

    pub fn random(rng: &mut impl Rng) -> Model {
        let mut model = Model::zero();
        for ((weights, _), spread) in model.layers_mut().into_iter().zip([0.08, 0.2]) {
            weights.fill_with(|| rng.random_range(-spread..spread));
        }
        model
    }

    /// The opposite of [`Model::rounded`].
    pub fn of(network: Network) -> Model {
        let (mut model, (first, upper)) = (Model::zero(), network.0.split_at(FEATURES * WIDE));
        for (weight, &byte) in model.first.as_flattened_mut().iter_mut().zip(first) {
            *weight = f32::from(byte as i8) / FIRST_ONE as f32;
        }
        for (place, &bytes) in upper.as_chunks().0.iter().enumerate() {
            let (unit, row) = (place / (WIDE + 2), place % (WIDE + 2));
            model.heads[unit / NARROW][row][unit % NARROW] =
                f32::from(i16::from_le_bytes(bytes)) / UPPER_ONE as f32;
        }
        model
    }

    /// Each with the limit of its weights.
    pub fn layers_mut(&mut self) -> [(&mut [f32], f32); 2] {
        let upper = self.heads.as_flattened_mut().as_flattened_mut();
        [(cast_slice_mut(&mut self.first), MOST_FIRST), (upper, MOST_UPPER)]
    }

    /// Adds to `slopes` how the error on one position changes with each weight. The error is the log loss
    /// of two guesses from the one output: that the tigers win, and that the goats do.
    pub fn add_slopes(&self, rules: &Hunt, state: &State, for_tigers: Value, slopes: &mut Model) {
        let (mut present, mut wide) = (Vec::with_capacity(64), [0.0; WIDE]);
        let number = features(rules, state, |feature| present.push(feature));
        present.iter().for_each(|&feature| add(&mut wide, &self.first[feature], 1.0));
        let (head, head_slopes) = (&self.heads[number], &mut slopes.heads[number]);
        let (mut firing, mut count) = ([0; WIDE], 0);
        for (unit, &sum) in wide.iter().enumerate() {
            firing[count] = unit;
            count += usize::from(sum > 0.0);
        }
        let mut narrow = head[BIAS];
        firing[..count]
            .iter()
            .for_each(|&unit| add(&mut narrow, &head[unit], wide[unit].min(CEILING as f32)));
        let narrow = narrow.map(|sum| sum.max(0.0));
        let output = dot(&narrow, &head[IN_OUTPUT]);

        let miss =
            |lead: f32, value| 1.0 / (1.0 + (EVEN_ODDS as f32 - lead).exp()) - f32::from(for_tigers == value);
        let by_output = miss(output, Value::Won) - miss(-output, Value::Lost);
        add(&mut head_slopes[IN_OUTPUT], &narrow, by_output);
        let by_narrow: [f32; NARROW] =
            std::array::from_fn(|unit| by_output * head[IN_OUTPUT][unit] * f32::from(narrow[unit] > 0.0));
        add(&mut head_slopes[BIAS], &by_narrow, 1.0);
        let mut by_wide = [0.0; WIDE];
        for &unit in &firing[..count] {
            add(&mut head_slopes[unit], &by_narrow, wide[unit].min(CEILING as f32));
            by_wide[unit] = dot(&head[unit], &by_narrow) * f32::from(wide[unit] < CEILING as f32);
        }
        present.iter().for_each(|&feature| add(&mut slopes.first[feature], &by_wide, 1.0));
    }

    /// As the computer reads it.
    pub fn rounded(&self) -> Vec<u8> {
        let first = cast_slice(&self.first)
            .iter()
            .map(|weight: &f32| (weight * FIRST_ONE as f32).round() as i8 as u8);
        let units = self.heads.iter().flat_map(|head| (0..NARROW).flat_map(|unit| head.map(|row| row[unit])));
        first
            .chain(units.flat_map(|weight| ((weight * UPPER_ONE as f32).round() as i16).to_le_bytes()))
            .collect()
    }
}

#[inline]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += number * times);
}

/// In eight running sums, which the processor can keep side by side.
#[inline(always)]
fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += one[lane] * other[lane]);
    }
    [0, 1, 2, 3].map(|lane| sums[lane] + sums[lane + 4]).iter().sum()
}

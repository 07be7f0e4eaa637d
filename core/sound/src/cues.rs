//! The table's six sounds, built from the ring of struck wood, shell and brass.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_view::CueKind;

use crate::wav;

/// The ways a thing rings: a multiple of its pitch, how loud, and the seconds in which it falls to 1/e.
type Modes = &'static [(f32, f32, f32)];

const PIT: Modes = &[(1.0, 1.0, 0.022), (1.63, 0.55, 0.015), (2.71, 0.45, 0.010), (4.4, 0.3, 0.006)];
/// Hard and hollow, like thin china: it is higher than a seed, and rings for longer.
const SHELL: Modes = &[(1.0, 1.0, 0.0085), (1.52, 0.75, 0.0065), (2.31, 0.5, 0.0040)];
const KNUCKLE: Modes = &[(1.0, 1.0, 0.035), (1.9, 0.6, 0.020), (3.1, 0.25, 0.010)];
const BAR: Modes = &[(1.0, 1.0, 0.17), (3.93, 0.22, 0.045), (9.2, 0.06, 0.012)];
const BRASS: Modes = &[(1.0, 1.0, 0.36), (1.004, 0.5, 0.42), (2.76, 0.3, 0.17), (5.4, 0.1, 0.06)];

struct Track {
    rate: u32,
    samples: Vec<f32>,
    chance: ChaCha8Rng,
}

impl Track {
    fn new(seconds: f32, rate: u32, take: usize) -> Track {
        let samples = vec![0.0; (seconds * rate as f32) as usize];
        Track { rate, samples, chance: ChaCha8Rng::seed_from_u64(7 + take as u64) }
    }

    fn strike(&mut self, at: f32, modes: Modes, pitch: f32, loudness: f32) {
        let rate = self.rate as f32;
        for &(multiple, share, decay) in modes.iter().filter(|mode| 2.0 * pitch * mode.0 < rate) {
            let ringing = self.samples.iter_mut().skip((at * rate) as usize);
            for (step, sample) in ringing.take((decay * 8.0 * rate) as usize).enumerate() {
                let time = step as f32 / rate;
                *sample += loudness * share * (-time / decay).exp() * (TAU * pitch * multiple * time).sin();
            }
        }
    }

    /// Seeds knocking together, ever more softly.
    fn rattle(&mut self, seconds: f32, seeds: usize, pitch: f32, loudness: f32) {
        for seed in 0..seeds {
            let share = (seed as f32 + self.chance.random_range(0.0..0.8)) / seeds as f32;
            let pitch = pitch * self.chance.random_range(0.8..1.3);
            self.strike(seconds * share, SHELL, pitch, loudness * (1.0 - 0.7 * share));
        }
    }

    fn wav(self, peak: f32) -> Vec<u8> {
        let loudest = self.samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        let length = self.samples.len() as f32;
        let levelled = self.samples.iter().enumerate().map(|(step, sample)| {
            let fade = ((length - step as f32) / (length * 0.2)).min(1.0);
            (sample / loudest * peak * fade * f32::from(i16::MAX)) as i16
        });
        wav::write(self.rate, levelled)
    }
}

const THROWS: u32 = 5;

/// Which take to play for a seed that lands among so many others.
pub fn take_of_drop(among: usize) -> u32 {
    u32::from(among > 0) + u32::from(among > 4)
}

/// Any take but the last one.
pub fn take_of_throw(last: u32, chance: u64) -> u32 {
    (last + 1 + (chance % u64::from(THROWS - 1)) as u32) % THROWS
}

/// A cue's sound, with this many samples a second.
pub fn cue(kind: CueKind, rate: u32) -> Vec<u8> {
    synthesise(kind, 0, rate)
}

/// Every way in which a cue can sound.
pub fn cue_takes(kind: CueKind, rate: u32) -> Vec<Vec<u8>> {
    let takes = match kind {
        CueKind::Drop => take_of_drop(usize::MAX) + 1,
        CueKind::Throw => THROWS,
        _ => 1,
    };
    (0..takes as usize).map(|take| synthesise(kind, take, rate)).collect()
}

fn synthesise(kind: CueKind, take: usize, rate: u32) -> Vec<u8> {
    let (track, peak) = match kind {
        CueKind::Lift => {
            let mut track = Track::new(0.17, rate, take);
            track.strike(0.0, PIT, 480.0, 0.2);
            track.rattle(0.12, 8, 3000.0, 0.8);
            (track, 0.45)
        }
        CueKind::Drop => {
            // Seeds that lie in the pit deaden its wood, and are set clicking themselves.
            let (wood, shells) = [(1.0, 0), (0.45, 3), (0.12, 7)][take];
            let mut track = Track::new(0.15, rate, take);
            track.strike(0.0, PIT, 640.0, wood);
            track.strike(0.034, PIT, 660.0, 0.16 * wood);
            track.strike(0.0, SHELL, 3100.0, 0.55);
            track.rattle(0.02 + 0.011 * shells as f32, shells, 3300.0, 0.5);
            (track, 0.75)
        }
        CueKind::Capture => {
            let mut track = Track::new(0.6, rate, take);
            track.rattle(0.2, 10, 2600.0, 0.6);
            track.strike(0.02, BAR, 587.3, 0.6);
            track.strike(0.12, BAR, 880.0, 0.7);
            (track, 0.7)
        }
        CueKind::Refusal => {
            // A phone's speaker gives little below 500 Hz.
            let mut track = Track::new(0.3, rate, take);
            track.strike(0.0, KNUCKLE, 880.0, 1.0);
            track.strike(0.12, KNUCKLE, 698.0, 0.9);
            (track, 0.75)
        }
        CueKind::Throw => {
            let mut track = Track::new(0.56, rate, take);
            for shell in 0..5 {
                let mut at = shell as f32 * track.chance.random_range(0.008..0.03);
                let (mut gap, mut loudness) = (track.chance.random_range(0.08..0.15), 1.0);
                let pitch = track.chance.random_range(2700.0..4200.0);
                for _bounce in 0..track.chance.random_range(4..7) {
                    track.strike(at, SHELL, pitch, loudness);
                    track.strike(at, PIT, 900.0, 0.12 * loudness);
                    (at, gap, loudness) = (at + gap, gap * 0.66, loudness * 0.58);
                }
            }
            (track, 0.7)
        }
        CueKind::Win => {
            let mut track = Track::new(1.6, rate, take);
            // Up the five notes of raga Mohanam, to a small bell.
            for (note, ratio) in [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0].into_iter().enumerate() {
                track.strike(note as f32 * 0.1, BAR, 523.3 * ratio, 0.8);
            }
            track.strike(0.54, BRASS, 1046.6, 0.7);
            (track, 0.7)
        }
    };
    track.wav(peak)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const RATE: u32 = 48_000;

    #[test]
    fn each_cue_has_its_own_sound_that_starts_at_once_and_dies_away() {
        let sounds: HashSet<_> = CueKind::ALL.into_iter().flat_map(|kind| cue_takes(kind, RATE)).collect();
        assert_eq!(sounds.len(), 4 + 3 + THROWS as usize);
        for wav in sounds {
            let reader = hound::WavReader::new(wav.as_slice()).unwrap();
            let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
            assert!(samples[..RATE as usize / 100].iter().any(|sample| sample.abs() > 2000));
            assert!(samples[samples.len() - 20..].iter().all(|sample| sample.abs() < 100));
        }
    }

    /// The share of a sound's energy that lies above a pitch, by a Fourier transform in steps of 25 Hz.
    fn share_above(wav: &[u8], pitch: u32) -> f32 {
        let reader = hound::WavReader::new(wav).unwrap();
        let samples: Vec<f32> = reader.into_samples::<i16>().map(|sample| sample.unwrap().into()).collect();
        let energy = |hertz: u32| {
            let turn = |step: usize| (TAU * hertz as f32 * step as f32 / 16_000.0).sin_cos();
            let waves = samples.iter().enumerate().map(|(step, sample)| (turn(step), sample));
            let (x, y) =
                waves.fold((0.0, 0.0), |(x, y), ((sin, cos), sample)| (x + sin * sample, y + cos * sample));
            x * x + y * y
        };
        let energies: Vec<(u32, f32)> = (25..8000).step_by(25).map(|hertz| (hertz, energy(hertz))).collect();
        let above =
            |pitch: u32| energies.iter().filter(|(hertz, _)| *hertz > pitch).map(|band| band.1).sum::<f32>();
        above(pitch) / above(0)
    }

    #[test]
    fn an_empty_pit_rings_of_wood_and_a_full_one_of_shell() {
        let takes = cue_takes(CueKind::Drop, 16_000);
        let [empty, few, full] =
            [0, 2, 9].map(|among| share_above(&takes[take_of_drop(among) as usize], 2200));
        assert!(empty < 0.3 && empty < few && few < full && full > 0.8, "{empty} {few} {full}");
    }

    #[test]
    fn the_refusal_lies_where_a_phones_speaker_can_give_it() {
        let share = share_above(&cue(CueKind::Refusal, 16_000), 500);
        assert!(share > 0.95, "{share}");
    }

    #[test]
    fn no_throw_sounds_like_the_one_before() {
        for (last, chance) in (0..THROWS).flat_map(|last| (0..9).map(move |chance| (last, chance))) {
            let next = take_of_throw(last, chance);
            assert!(next != last && next < THROWS);
        }
    }
}

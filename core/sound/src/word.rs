//! Finding the one word or phrase in a recording, and judging whether it is fit to keep.

use std::ops::Range;

use crate::wav;

/// Loudness is measured a hundred times a second, and the lengths below are in those frames.
const FRAMES_A_SECOND: usize = 100;

/// Only this much of a recording is looked at.
const LONGEST: usize = 1000;

/// The stop inside a word such as எட்டு is a silence of up to this long.
const LONGEST_GAP: usize = 25;

/// Anything shorter is a knock, or the finger on the button.
const SHORTEST_WORD: usize = 8;

/// Kept before and after, for soft beginnings and ends.
const LEAD: usize = 3;
const TAIL: usize = 8;

/// Of 32,768. Below this nobody has spoken.
const QUIETEST: f32 = 120.0;

/// Every word is brought to this peak, if that takes no more than `MOST_GAIN`.
const PEAK: f32 = 28_000.0;
const MOST_GAIN: f32 = 12.0;

/// The pause inside a short sentence is up to this long.
const LONGEST_PAUSE: usize = 40;

/// Of 32,768. Somebody who speaks to the phone is louder than this, and talk across the room is not.
const FAINTEST: f32 = 400.0;

/// A take is clipped if one sample in this many is at the microphone's limit.
const CLIPPED: usize = 200;
const LIMIT: u16 = 32_000;

/// Why a take is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    Silence,
    /// It had begun before the microphone opened, or had not ended when it closed.
    CutOff,
    /// It was too loud for the microphone.
    Clipped,
    /// Only talk in the room, with nothing that stands out from it.
    Background,
}

/// What a microphone heard, a frame at a time.
struct Heard {
    sample_rate: u32,
    frame: usize,
    samples: Vec<i16>,
    /// The level that a microphone gives for silence.
    offset: f32,
    loudness: Vec<f32>,
}

impl Heard {
    fn new(pcm: &[u8], sample_rate: u32) -> Option<Heard> {
        if !(8000..=192_000).contains(&sample_rate) {
            return None;
        }
        let frame = sample_rate as usize / FRAMES_A_SECOND;
        let samples: Vec<i16> = wav::samples(pcm).take(LONGEST * frame).collect();
        let offset =
            samples.iter().map(|&sample| f32::from(sample)).sum::<f32>() / samples.len().max(1) as f32;
        let power = |sample: &i16| (f32::from(*sample) - offset).powi(2);
        let loudness = |frame: &[i16]| (frame.iter().map(power).sum::<f32>() / frame.len() as f32).sqrt();
        Some(Heard {
            loudness: samples.chunks(frame).map(loudness).collect(),
            sample_rate,
            frame,
            samples,
            offset,
        })
    }

    /// How loud the room is, judged by the quietest one in so many frames, and how loud the voice.
    fn levels(&self, one_in: usize) -> Option<(f32, f32)> {
        let mut ranked = self.loudness.clone();
        ranked.sort_by(f32::total_cmp);
        Some((*ranked.get(ranked.len() / one_in)?, *ranked.get(ranked.len().checked_sub(SHORTEST_WORD)?)?))
    }

    /// The stretches that stand clear of the room's own noise, with how much sound is in each. The most is last.
    fn stretches(&self, (room, voice): (f32, f32), longest_gap: usize) -> Vec<(Range<usize>, f32)> {
        let threshold = QUIETEST.max(2.5 * room).max(0.06 * voice);
        let loud: Vec<usize> =
            (0..self.loudness.len()).filter(|&frame| self.loudness[frame] > threshold).collect();
        let measured = |frames: &[usize]| {
            (
                frames[0]..frames[frames.len() - 1] + 1,
                frames.iter().map(|&frame| self.loudness[frame]).sum::<f32>(),
            )
        };
        let stretches = loud.chunk_by(|before, after| after - before <= longest_gap);
        let mut stretches: Vec<_> =
            stretches.filter(|frames| frames.len() >= SHORTEST_WORD).map(measured).collect();
        stretches.sort_by(|a, b| a.1.total_cmp(&b.1));
        stretches
    }

    fn around(&self, spoken: &Range<usize>) -> &[i16] {
        let end = ((spoken.end + TAIL) * self.frame).min(self.samples.len());
        &self.samples[spoken.start.saturating_sub(LEAD) * self.frame..end]
    }

    fn wav(&self, spoken: &Range<usize>) -> Vec<u8> {
        let word: Vec<f32> =
            self.around(spoken).iter().map(|&sample| f32::from(sample) - self.offset).collect();
        let gain = (PEAK / word.iter().fold(1.0, |peak, sample| sample.abs().max(peak))).min(MOST_GAIN);
        let levelled = word.iter().enumerate().map(|(index, sample)| {
            // A cut that is not faded clicks.
            let fade = (index.min(word.len() - 1 - index) as f32 / self.frame as f32).min(1.0);
            (sample * gain * fade) as i16
        });
        wav::write(self.sample_rate, levelled)
    }

    /// With how loud its voice was.
    fn judged(&self) -> Result<(Vec<u8>, f32), Flaw> {
        let (room, voice) = self.levels(10).ok_or(Flaw::Silence)?;
        let mut stretches = self.stretches((room, voice), LONGEST_PAUSE);
        let (spoken, sound) =
            stretches.pop().ok_or(if room < FAINTEST { Flaw::Silence } else { Flaw::Background })?;
        let other_sound: f32 = stretches.iter().map(|(_, sound)| sound).sum();
        let at_an_edge = spoken.start < 2 || spoken.end + 2 > self.loudness.len();
        let word = self.around(&spoken);
        if voice < FAINTEST || other_sound > 0.5 * sound || 10 * spoken.len() > 9 * self.loudness.len() {
            Err(Flaw::Background)
        } else if at_an_edge {
            Err(Flaw::CutOff)
        } else if word.iter().filter(|sample| sample.unsigned_abs() >= LIMIT).count() * CLIPPED > word.len() {
            Err(Flaw::Clipped)
        } else {
            Ok((self.wav(&spoken), voice))
        }
    }
}

/// The loudest word as a WAV file, with the silence round it cut away. None if no word is heard.
pub fn word(pcm: &[u8], sample_rate: u32) -> Option<Vec<u8>> {
    let heard = Heard::new(pcm, sample_rate)?;
    let (spoken, _) = heard.stretches(heard.levels(5)?, LONGEST_GAP).pop()?;
    Some(heard.wav(&spoken))
}

/// A word or short sentence as a WAV file, if it is fit to keep.
pub fn take(pcm: &[u8], sample_rate: u32) -> Result<Vec<u8>, Flaw> {
    Heard::new(pcm, sample_rate).ok_or(Flaw::Silence)?.judged().map(|(wav, _)| wav)
}

/// One take for each of these spans of a long recording, in milliseconds. One that is far fainter than the
/// rest was somebody else.
pub fn takes(pcm: &[u8], sample_rate: u32, spans: &[Range<u64>]) -> Vec<Result<Vec<u8>, Flaw>> {
    let byte = |ms: u64| (ms.saturating_mul(sample_rate.into()) / 1000 * 2).min(pcm.len() as u64) as usize;
    let judged = |span: &Range<u64>| {
        let pcm = pcm.get(byte(span.start)..byte(span.end)).unwrap_or_default();
        Heard::new(pcm, sample_rate).ok_or(Flaw::Silence)?.judged()
    };
    let takes: Vec<_> = spans.iter().map(judged).collect();
    let mut voices: Vec<f32> = takes.iter().flatten().map(|&(_, voice)| voice).collect();
    voices.sort_by(f32::total_cmp);
    let usual = voices.get(voices.len() / 2).copied().unwrap_or_default();
    let own =
        |(wav, voice): (Vec<u8>, f32)| if voice < usual / 5.0 { Err(Flaw::Background) } else { Ok(wav) };
    takes.into_iter().map(|take| take.and_then(own)).collect()
}

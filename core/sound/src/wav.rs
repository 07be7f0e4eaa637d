use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

/// As much of a file as [`length_ms`] needs.
pub const HEADER_BYTES: usize = 256;

pub fn length_ms(header: &[u8]) -> Option<u64> {
    let wav = WavReader::new(header).ok()?;
    (1000 * u64::from(wav.duration())).checked_div(wav.spec().sample_rate.into())
}

/// The length of a whole file of 16-bit samples. None if it is anything else, or is cut off.
pub fn playable_ms(file: &[u8]) -> Option<u64> {
    let wav = WavReader::new(file).ok()?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = wav.spec();
    let is_plain = channels <= 2 && bits_per_sample == 16 && sample_format == SampleFormat::Int;
    let is_whole = 2 * u64::from(wav.len()) <= wav.into_inner().len() as u64;
    length_ms(file).filter(|&ms| ms > 0 && is_plain && is_whole && (8000..=192_000).contains(&sample_rate))
}

/// Reads what a microphone gave: 16-bit little-endian mono.
pub fn samples(pcm: &[u8]) -> impl Iterator<Item = i16> {
    pcm.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

pub fn write(sample_rate: u32, mut samples: impl Iterator<Item = i16>) -> Vec<u8> {
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        samples.try_for_each(|sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.expect("writing to memory does not fail");
    bytes.into_inner()
}

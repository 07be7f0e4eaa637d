use std::ops::Range;

/// How much more a choice appeals than its value says. This lifts only a value that is within the range,
/// and never out of it.
#[derive(Clone, Default)]
pub(crate) struct Leaning {
    pub bonus: i32,
    pub within: Range<i32>,
}

impl Leaning {
    pub(super) fn appeal(&self, value: i32) -> i32 {
        if self.within.contains(&value) { (value + self.bonus).min(self.within.end - 1) } else { value }
    }

    /// The highest value that has no more than this appeal.
    pub(super) fn value_to_beat(&self, appeal: i32) -> i32 {
        let is_in_reach = self.within.contains(&appeal) && self.within.contains(&(appeal + 1));
        if is_in_reach { (appeal - self.bonus).max(self.within.start - 1) } else { appeal }
    }
}

#[cfg(test)]
mod tests {
    use super::Leaning;

    #[test]
    fn exactly_the_values_above_the_one_to_beat_have_more_appeal() {
        let leaning = Leaning { bonus: 4, within: -5..10 };
        for (appeal, value) in (-20..20).flat_map(|appeal| (-20..20).map(move |value| (appeal, value))) {
            assert_eq!(value > leaning.value_to_beat(appeal), leaning.appeal(value) > appeal);
        }
    }
}

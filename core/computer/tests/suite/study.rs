use thinnai_computer::study::{Deed, find_turns};

use crate::{NEVER, rules};

#[test]
fn a_turn_is_found_for_each_deed_that_a_lesson_may_teach() {
    use Deed::*;
    for (text, deeds) in [
        ("kasi", &[Sow, Relay, Capture, Claim, Pasu, Gather][..]),
        ("pallanguzhi again=sow-on", &[Capture, SowOn]),
        ("three-in-a-row", &[Place, Step, Win]),
        ("dayakattai", &[Enter, Step, ThrowAgain, Safe, Capture, Inward, Finish]),
        ("paramapadam", &[Step, ThrowAgain, Climb, Slide, Win]),
        ("chowka-bara-5 enter=top goal=1", &[Enter, Inward, Win]),
    ] {
        for (deed, turn) in deeds.iter().zip(find_turns(&rules(text), deeds, &NEVER)) {
            assert!(turn.is_some(), "{deed:?} in {text}");
        }
    }
}

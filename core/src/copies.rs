//! Merging the copies of one game. `docs/reference/storage.md` gives the rule.

use std::cmp::Reverse;

use crc::{CRC_64_XZ, Crc};
use uuid::{Builder, Uuid, Version};

use crate::{Level, Save, Seat, Session};

/// Ids that were derived with it are stored, so it can never change.
static HASH: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// What the ids of a game and of all its forks have in common.
pub fn family(id: Uuid) -> u64 {
    let is_fork = id.get_version() == Some(Version::Custom);
    let fork = if is_fork { id } else { fork_id(HASH.checksum(id.as_bytes()), 0) };
    fork.as_u64_pair().0
}

fn fork_id(family: u64, contents: u64) -> Uuid {
    Builder::from_custom_bytes(Uuid::from_u64_pair(family, contents).into_bytes()).into_uuid()
}

/// What becomes of a copy that arrives where others of its [`family`] are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merge {
    /// The game that holds the arrival's moves from now on.
    pub id: Uuid,
    /// The arrival is to be stored under that id. Otherwise that game holds all of it already.
    pub is_news: bool,
    /// Other kept copies that the arrival extends. They may go once it is on the disk.
    pub spare: Vec<Uuid>,
}

/// Whatever order copies arrive in, and however often, the same lines of play are left.
pub fn merge(arrival: &Save, kept: &[Save]) -> Merge {
    let outdoes = |own: &&Save| holds(&own.session, &arrival.session) && rank(own) >= rank(arrival);
    if let Some(own) = kept.iter().filter(outdoes).min_by_key(|own| own.id != arrival.id) {
        return Merge { id: own.id, is_news: false, spare: Vec::new() };
    }
    let extended = kept.iter().filter(|own| holds(&arrival.session, &own.session));
    let mut spare: Vec<Uuid> = extended.map(|own| own.id).collect();
    spare.sort_unstable_by_key(|&id| (id == arrival.id, id));
    let id = spare.pop().unwrap_or_else(|| free_id(arrival, kept));
    Merge { id, is_news: true, spare }
}

/// Whether nothing that was played in `part` is missing from `whole`. Moves that were taken back
/// count, since they can be redone. A result is held only by the same result, for the same people.
fn holds(whole: &Session, part: &Session) -> bool {
    let (ours, theirs) = (whole.set_up(), part.set_up());
    let same_start =
        ours.rules == theirs.rules && ours.position == theirs.position && ours.seed == theirs.seed;
    let has_its_win = part.played_on.is_none() || whole.played_on == part.played_on;
    if !same_start || !has_its_win || whole.sharers != part.sharers {
        return false;
    }
    if let (Some(won), None) = (&whole.played_on, &part.played_on)
        && part.result().is_some()
    {
        let credited = Seat::all(ours.players.len()).map(|seat| part.credited(seat));
        return whole.log()[..won.at] == *part.log() && credited.eq(won.credited.iter().map(Option::as_ref));
    }
    if part.result().is_none() {
        return whole.log().starts_with(part.log());
    }
    let same_people = Seat::all(ours.players.len()).all(|seat| who(whole, seat) == who(part, seat));
    whole.log() == part.log() && whole.result() == part.result() && same_people
}

/// A profile is the same person under any name.
fn who(session: &Session, seat: Seat) -> Option<(&String, Option<Level>)> {
    let player = session.played_by(seat)?;
    Some((player.person.as_ref().unwrap_or(&player.name), player.computer))
}

/// Orders copies by how much has happened in them. The text only settles a tie, alike on every phone.
fn rank(save: &Save) -> impl Ord {
    let session = &save.session;
    let played =
        (session.log().len(), session.played_on(), session.result().is_some(), session.next().is_over());
    let unseen = Reverse(session.playback().unseen);
    let shown = (session.cursor(), unseen, session.progress().unwrap_or(u32::MAX), session.held().is_some());
    (played, session.notes().len(), shown, Save { id: Uuid::nil(), ..save.clone() }.to_json())
}

/// The copy's own id, or else one derived from its moves and its result.
fn free_id(save: &Save, kept: &[Save]) -> Uuid {
    let ending = save.session.result().map(|end| (end.winners.iter().collect::<Vec<_>>(), end.reason));
    let contents = serde_json::to_vec(&(save.session.log(), ending)).expect("these are plain data");
    let contents = HASH.checksum(&contents);
    // An earlier fork with these contents may have been taken back and played another way.
    let derived = (0..).map(|attempt| fork_id(family(save.id), contents.wrapping_add(attempt)));
    let mut ids = std::iter::once(save.id).chain(derived);
    ids.find(|&id| kept.iter().all(|own| own.id != id)).expect("there is no end of ids")
}

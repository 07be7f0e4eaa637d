//! Boards passing notes by hand, and the network fed with bytes. Real relays are tried in `tests/`.

mod dice;
mod faults;
mod frames;
mod invitations;
mod playing;
mod seating;
mod simulation;
mod stored;
mod support;

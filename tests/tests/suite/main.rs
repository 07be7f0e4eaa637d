//! The app as a family meets it. One binary, since linking is slow.

mod at_the_table;
mod backups;
mod counting;
mod every_game;
mod gate;
mod house_rules;
mod lessons;
mod merging;
mod monkey;
mod never_lose_a_game;
mod on_a_real_phone;
mod one_owner;
mod online;
mod people;
mod phone_check;
mod recording;
mod saved_games;
mod setting_up;
mod storage_model;
mod stored_formats;
mod teaching;
mod the_bin;
mod touch_stream;
mod tournament;
mod unreadable_files;
mod voice;

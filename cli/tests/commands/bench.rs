use crate::{program, run, thinnai};

#[test]
fn a_match_swaps_seats_and_gives_an_interval() {
    let ran = thinnai("bench match navakankari normal random --games 4", "");
    assert!(ran.out.starts_with("normal against random: +4 =0 -0, 100% (51 to 100)\n"), "{}", ran.out);
    assert!(ran.out.contains("from seat 1: +2 =0 -0") && ran.out.contains("4 different games"));
}

#[test]
fn another_program_plays_through_the_engine_protocol() {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_thinnai")).parent().unwrap();
    let arguments = ["bench", "match", "pallanguzhi", "engine:thinnai engine", "random", "--rule", "pits=3"];
    let ran = run(program().env("PATH", folder).args(arguments).args(["--games", "2"]), "");
    assert!(ran.code == 0 && ran.out.contains("engine:thinnai engine against random: +"), "{}", ran.err);
}

#[test]
fn tuning_prints_every_weight_and_tests_the_result() {
    let ran = thinnai("bench tune pallanguzhi --pairs 10 --nodes 20", "");
    assert_eq!(ran.out.lines().filter(|line| line.starts_with("(\"")).count(), 3);
    assert!(ran.out.contains("new against old: +"));
}

#[test]
fn a_bad_request_is_refused_by_name() {
    thinnai("bench match pallanguzhi master random", "").fails(1, "'master' is not one of");
    thinnai("bench match pallanguzhi easy uci:./no-such-engine", "")
        .fails(1, "cannot start ./no-such-engine");
    thinnai("bench strength chess", "").fails(1, "chess");
    thinnai("bench match pallanguzhi easy easy --games 0", "").fails(2, "--games");
}

#[test]
fn lengths_are_the_same_on_every_run() {
    let length = || thinnai("bench length paramapadam --rule squares=30 --games 5", "").out;
    assert!(length().contains(" minutes, ") && length() == length());
    let rows = thinnai("bench minutes paramapadam --games 3", "").out;
    assert!(rows.lines().count() == 2 && rows.contains(r#"("paramapadam", "youngest", &["#), "{rows}");
    thinnai("bench quick taabla", "").fails(1, "no Quick set");
}

#[test]
fn a_hunt_is_reported_by_side_with_its_captures_and_length() {
    let ran = thinnai("bench strength tigers-1 --games 2 --up-to beginner", "");
    let sides: Vec<_> = ran.out.lines().filter(|line| line.contains("goats taken in")).collect();
    assert!(sides.len() == 2 && sides[0].contains("as the goats") && sides[1].contains("as the tigers"));
}

#[test]
fn a_small_hunt_is_solved_saved_and_used_to_examine_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let bench = |line: &str| run(program().current_dir(folder.path()).arg("bench").args(line.split(' ')), "");
    let solved = bench("solve tigers-1 --save tables --checks 5");
    assert!(solved.out.contains("The opening is won for the goats"), "{}", solved.err);
    let exam = bench("exam tigers-1 --tables tables --level beginner --games 2 --positions 0");
    assert!(exam.out.contains("As the tigers, in 2 games: +"), "{}", exam.err);
    bench("train tigers-1 network --tables tables").fails(1, "has a network");
    assert!(!folder.path().join("network").exists());
    bench("solve tigers-1 --save no-folder/tables").fails(1, "cannot write no-folder/tables");
}

#[test]
fn what_cannot_be_solved_is_refused_at_once() {
    thinnai("bench solve navakankari", "").fails(1, "not a game of tigers and goats");
    thinnai("bench solve tigers-4", "").fails(1, "the limit is 16 GB");
}

#[test]
fn vague_hints_are_counted() {
    assert!(thinnai("bench hints three-in-a-row --games 2", "").out.contains(" of 2 hints only look best"));
}

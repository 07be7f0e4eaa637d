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

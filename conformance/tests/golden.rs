//! After a change to the wording of an event, run this with `REWORD=1` and read the diff.

#[test]
fn every_stored_game_loads_and_replays_to_its_transcript() {
    for game in tabletop_conformance::GOLDEN {
        let [from_json, from_postcard] = (game.replay)().map(Result::unwrap);
        assert!(from_json == from_postcard, "the two saves of {} differ", game.name);
        if std::env::var_os("REWORD").is_some() {
            std::fs::write(format!("golden/{}.txt", game.name), from_json).unwrap();
        } else {
            let difference =
                from_json.lines().zip(game.transcript.lines()).find(|(found, kept)| found != kept);
            assert!(from_json == game.transcript, "{}: {difference:?}", game.name);
        }
    }
}

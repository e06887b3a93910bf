use pretty_program::*;

use crate::game;

const PURPLE: Seat = Seat::ALL[0];
const GREEN: Seat = Seat::ALL[1];

/// Lists are written with a letter for each piece, in the order of `Piece::ALL`.
const LETTERS: &str = "JISGCN";

/// Purple and Green hold `lists`, and Purple spins onto `space`.
fn land(space: Space, lists: [&str; 2]) -> Table<PrettyGame> {
    let team = |letters: &str| {
        let list =
            List::new(letters.chars().map(|letter| Piece::ALL[LETTERS.find(letter).unwrap()]))
                .unwrap();
        Team { marker: Some(space as u8 + 7), list }
    };
    let view = View { teams: lists.map(team).into(), step: Step::Spin, ..View::new(&game(2)) };
    let spun = (0..).map(|seed| {
        let mut table = Table::from_position(game(2), seed, &view).unwrap();
        table.apply(PURPLE, Action::Spin).map(|()| table).unwrap()
    });
    spun.into_iter()
        .find(|table| matches!(table.events(GREEN, 0).next(), Some(Event::Moved { spin: 1, .. })))
        .unwrap()
}

fn lists(table: &Table<PrettyGame>) -> [String; 2] {
    let view = table.view(PURPLE);
    [PURPLE, GREEN].map(|seat| {
        view.teams[seat].list.iter().map(|&piece| &LETTERS[piece as usize..][..1]).collect()
    })
}

#[track_caller]
fn assert_landing(space: Space, before: [&str; 2], after: [&str; 2]) {
    let table = land(space, before);
    assert_eq!((lists(&table), table.status()), (after.map(String::from), Status::Waiting(GREEN)));
}

fn choose(mut table: Table<PrettyGame>, words: &str) -> Result<Table<PrettyGame>, ActionError> {
    table.apply(PURPLE, words.parse().unwrap()).map(|()| table)
}

fn told(table: &Table<PrettyGame>) -> Vec<String> {
    table.events(GREEN, 1).map(|event| table.game().rules().teams.show(event).to_string()).collect()
}

#[test]
fn a_plain_piece_is_added_from_the_pile_once_even_beside_the_exception() {
    for (space, piece) in
        [(Space::GuiElements, "G"), (Space::InstanceVariables, "I"), (Space::GettersSetters, "S")]
    {
        assert_landing(space, ["N", piece], [&format!("N{piece}"), piece]);
        assert_landing(space, [piece, ""], [piece, ""]);
    }
}

#[test]
fn a_junit_test_is_added_up_to_two() {
    assert_landing(Space::JUnitTest, ["JG", "JJ"], ["JGJ", "JJ"]);
    assert_landing(Space::JUnitTest, ["JJ", ""], ["JJ", ""]);
}

#[test]
fn the_compiler_comes_from_the_pile_or_from_its_holder() {
    assert_landing(Space::Compiler, ["", ""], ["C", ""]);
    assert_landing(Space::Compiler, ["J", "GCI"], ["JC", "GI"]);
    assert_landing(Space::Compiler, ["CJ", ""], ["CJ", ""]);
}

#[test]
fn the_exception_must_be_taken_and_replaces_getters_and_setters() {
    assert_landing(Space::NullPointerException, ["J", ""], ["JN", ""]);
    assert_landing(Space::NullPointerException, ["NS", ""], ["NS", ""]);
    assert_landing(Space::NullPointerException, ["JSG", "NI"], ["JNG", "I"]);
    let calls = [
        "Green: list.remove(0) // Null Pointer Exception",
        "Purple: list.set(1, \"Null Pointer Exception\") // was Getters/Setters",
    ];
    assert_eq!(told(&land(Space::NullPointerException, ["JSG", "NI"])), calls);
}

#[test]
fn a_steal_takes_one_needed_piece_from_the_pile_or_a_team() {
    let table = land(Space::StealCode, ["JIS", "JCNJI"]);
    let listed: Vec<_> = table.actions(PURPLE).iter().map(Action::to_string).collect();
    let expected =
        ["JUnit Test from pile", "GUI Elements from pile", "JUnit Test from 2", "Compiler from 2"];
    assert_eq!(listed, expected.map(|choice| format!("steal {choice}")));
    let after = |words| choose(table.clone(), words).map(|table| lists(&table).join(" "));
    assert_eq!(
        after("STEAL junit from 2"),
        Ok("JISJ CNJI".into()),
        "the first of two tests leaves"
    );
    assert_eq!(after("steal gui from the pile"), Ok("JISG JCNJI".into()));
    assert_eq!(after("steal inst from 2"), Err(ActionError::NotNeeded(Piece::InstanceVariables)));
    assert_eq!(
        after("steal null from 2"),
        Err(ActionError::NotNeeded(Piece::NullPointerException))
    );
    assert_eq!(after("steal junit from 1"), Err(ActionError::OwnList));
    assert_eq!(
        after("steal compiler from pile"),
        Err(ActionError::NotThere { piece: Piece::Compiler, from: Source::Pile })
    );
    assert_eq!(after("spin"), Err(ActionError::WrongStep(Step::Steal)));
}

#[test]
fn nothing_is_stolen_by_a_team_that_needs_nothing() {
    assert_landing(Space::StealCode, ["JJISGCN", ""], ["JJISGCN", ""]);
}

#[test]
fn a_crash_takes_the_exception_or_else_a_chosen_piece() {
    assert_landing(Space::Crash, ["JNG", ""], ["JG", ""]);
    assert_landing(Space::Crash, ["", "N"], ["", "N"]);
    let after = |words| {
        choose(land(Space::Crash, ["JCJ", ""]), words).map(|table| lists(&table)[0].clone())
    };
    assert_eq!((after("drop junit"), after("drop compiler")), (Ok("CJ".into()), Ok("JJ".into())));
    assert_eq!(
        after("drop gui"),
        Err(ActionError::NotThere { piece: Piece::GuiElements, from: Source::Team(PURPLE) })
    );
}

#[track_caller]
fn assert_wins(table: Table<PrettyGame>, winner: Seat, name: &str) {
    assert!(
        matches!(table.status(), Status::Over(end) if end.winners == winner.into() && end.scores[winner] == 6 && end.turns == 1)
    );
    assert_eq!(told(&table).pop(), Some(format!("{name}: I have a Pretty Pretty Program!")));
    assert_eq!(choose(table, "spin").err(), Some(ActionError::GameOver));
}

#[test]
fn a_team_wins_by_landing_by_stealing_or_by_crashing() {
    assert_wins(land(Space::Compiler, ["JJISG", "C"]), PURPLE, "Purple");
    assert_wins(
        choose(land(Space::StealCode, ["JISGC", "J"]), "steal junit from 2").unwrap(),
        PURPLE,
        "Purple",
    );
    assert_wins(land(Space::Crash, ["JJNISGC", ""]), PURPLE, "Purple");
    assert_landing(Space::Compiler, ["JJISGN", ""], ["JJISGNC", ""]);
}

#[test]
fn a_team_wins_when_another_takes_the_exception_away() {
    assert_wins(land(Space::NullPointerException, ["", "JJISGCN"]), GREEN, "Green");
}

#[test]
fn the_bot_steals_from_the_leader_and_drops_what_is_easiest_to_get_back() {
    let advice = |table: Table<PrettyGame>| table.ask(PURPLE, &mut Smart).unwrap().to_string();
    assert_eq!(advice(land(Space::StealCode, ["", "CG"])), "steal GUI Elements from 2");
    assert_eq!(advice(land(Space::Crash, ["GIJ", ""])), "drop Instance Variables");
    let team = |pieces: &[Piece]| Team {
        marker: Some(3),
        list: List::new(pieces.iter().copied()).unwrap(),
    };
    let teams = [&Piece::ALL[..0], &Piece::ALL[..1], &Piece::ALL[..3]].map(team).into();
    let view = View { teams, step: Step::Steal, ..View::new(&game(3)) };
    assert!(advice(Table::from_position(game(3), 0, &view).unwrap()).ends_with("from 3"));
}

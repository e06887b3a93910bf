//! Properties of any sequence of operations.

use tabletop_common::{pick, prelude::*, up_to};

use super::{ANN, Area, Area::*, BO, CY, Cards};

const DECK: [u8; 9] = [0, 0, 0, 1, 1, 2, 2, 3, 4];
const AREAS: [Area; 6] = [Stock, Hand(ANN), Hand(BO), Rack(BO), Bag(0), Table];
const VIEWERS: [Viewer; 4] =
    [Viewer::Seat(ANN), Viewer::Seat(BO), Viewer::Seat(CY), Viewer::Spectator];

/// Applies the operation that `seed` selects, with secret choices from `rng`. Returns what `viewer` sees of it, or `None`
/// if it is rejected.
fn apply_operation(
    zones: &mut Cards,
    seed: u32,
    viewer: Viewer,
    rng: &mut SeededRng,
) -> Option<Vec<u8>> {
    let public_rng = &mut SeededRng::new(u64::from(seed));
    let [from, to] = [(); 2].map(|()| *pick(public_rng, &AREAS).unwrap());
    let index = up_to(public_rng, 1) as usize;
    let public_card = up_to(public_rng, 4) as u8;
    let secret_card = pick(rng, &zones.get_cards(from).collect::<Vec<_>>()).copied();
    let mut shown = None;
    match up_to(public_rng, 13) {
        0 => zones.shuffle(from, rng),
        1 => zones.deal(from, to, index + 1).ok()?,
        2 => zones.swap(from, to),
        3 => zones.move_all(from, to),
        4 => zones.reveal(from, CY),
        5 => zones.move_card_face_up(from, public_card, to).ok()?,
        6 => shown = Some(zones.move_at(from, index, to).ok()?),
        7 => zones.exclude_at(from, index, |card| card == public_card).ok()?,
        8 | 9 => zones.exclude(from, |card| card == public_card).ok()?,
        10 => zones.reveal_cards(from, &[public_card], ANN).ok()?,
        _ => {
            zones.move_card(from, secret_card?, to).ok()?;
            shown = secret_card;
        }
    }
    let sees = |zone: Area| zone.get_audience().includes(viewer);
    let mut observation: Vec<u8> = shown.into_iter().filter(|_| sees(from) || sees(to)).collect();
    for zone in [from, to].into_iter().filter(|&zone| sees(zone)) {
        observation.extend(zones.get_cards(zone));
    }
    Some(observation)
}

fn for_each_position(mut visit: impl FnMut(&Cards, &mut SeededRng)) {
    let rng = &mut SeededRng::new(1);
    for _ in 0..150 {
        let mut zones = Cards::new(Stock, DECK).unwrap();
        zones.shuffle(Stock, rng);
        for zone in &AREAS[1..5] {
            zones.deal(Stock, *zone, 2).unwrap();
        }
        for _ in 0..25 {
            apply_operation(&mut zones, rng.next_u32(), Viewer::Referee, rng);
            visit(&zones, rng);
        }
    }
}

#[test]
fn every_view_determinizes_to_a_possible_state_with_that_view() {
    for_each_position(|zones, rng| {
        for viewer in VIEWERS.into_iter().chain([Viewer::Referee]) {
            let view = zones.to_view(viewer);
            let deal = Cards::determinize(DECK, &view, rng).unwrap();
            assert_eq!(deal.to_view(viewer), view);
            Cards::determinize(DECK, &deal.to_view(Viewer::Referee), rng).unwrap();
        }
    });
}

#[test]
fn a_view_after_an_operation_depends_only_on_what_the_viewer_knew_and_saw() {
    let mut comparison_count = 0;
    for_each_position(|zones, rng| {
        // Ann and Cy are shown cards by some operations, which the observation does not list.
        for viewer in [Viewer::Seat(BO), Viewer::Spectator] {
            let seed = rng.next_u32();
            let mut versions = [zones.clone(), zones.clone()];
            versions[1].resample(viewer, rng).unwrap();
            let [first, second] =
                versions.each_mut().map(|zones| apply_operation(zones, seed, viewer, rng));
            if first.is_some() && first == second {
                assert_eq!(versions[0].to_view(viewer), versions[1].to_view(viewer), "{seed}");
                comparison_count += 1;
            }
        }
    });
    assert!(comparison_count > 3000, "{comparison_count}");
}

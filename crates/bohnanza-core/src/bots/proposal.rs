//! Which offer to make: the one with the highest gain times the probability that it is accepted.
//!
//! Evaluating every pair of cards to give and beans to ask for would be slow. So each half of an offer is evaluated alone,
//! and offers are ranked by the sum. Only a new best offer is evaluated as a whole, to check that it really gains.

use arrayvec::ArrayVec;
use tabletop_common::SeatSet;

use super::{
    context::BotContext,
    evaluator::PositionEvaluator,
    memory::{TurnMemory, Willingness},
};
use crate::{Action, Bean, Beans, FaceUp, FarmView, Seat};

/// The min gain, in coins, that is worth a trade.
pub(super) const MIN_GAIN: f32 = 0.02;
/// How many cards at the front of its hand the bot asks for more of.
const REQUESTED_FRONT_CARD_COUNT: usize = 2;
/// An estimate of what a partner gains, in coins, by giving a card from its hidden hand. Giving a bean that it grows is a
/// loss, and being rid of any other is a small gain.
const GAIN_FROM_GIVING_A_CROP: f32 = -0.3;
const GAIN_FROM_GIVING_A_MISFIT: f32 = 0.1;
/// The probability that a partner accepts a trade that gains it nothing, and what each coin of gain adds.
const BASE_ACCEPTANCE: f32 = 0.3;
const ACCEPTANCE_PER_COIN: f32 = 3.0;

/// No cards, and one card or all cards of each kind.
const MAX_HALF_COUNT: usize = 1 + 2 * Bean::ALL.len();
type HalfList<T> = ArrayVec<T, MAX_HALF_COUNT>;

/// One half of an offer: `count` cards of one bean, which can be 0.
#[derive(Clone, Copy)]
struct Half {
    bean: Bean,
    count: u8,
}

impl Half {
    const NOTHING: Self = Self { bean: Bean::ALL[0], count: 0 };

    fn to_beans(self) -> Beans {
        Beans::of(self.count, self.bean)
    }
}

/// A seat's position, with its value before any trade.
struct Trader<'a> {
    evaluator: PositionEvaluator<'a>,
    face_up: FaceUp,
    value: f32,
}

impl<'a> Trader<'a> {
    fn new(context: BotContext<'a>, seat: Seat) -> Self {
        let evaluator = PositionEvaluator::new(context, seat);
        Self { evaluator, face_up: context.view.stock(seat).face_up, value: evaluator.evaluate() }
    }

    fn count_face_up(&self, bean: Bean) -> u8 {
        self.face_up.cards().filter(|&other| other == bean).count() as u8
    }

    /// A seat gives its face-up cards first, and then those at the front of its hand.
    fn compute_gain(&self, give: Half, get: Half) -> f32 {
        let mut after = self.evaluator;
        if give.count > 0 {
            let face_up_count = self.count_face_up(give.bean).min(give.count);
            after = after.without_hand_cards(give.bean, give.count - face_up_count);
            after.due.subtract(give.bean, face_up_count);
        } else if get.count == 0 {
            return 0.0;
        }
        after.due.add(get.bean, get.count);
        after.evaluate() - self.value
    }
}

/// What a request means to one partner.
struct Payment {
    /// That the partner holds the beans, and is willing to trade at all.
    probability: f32,
    partner_gain: f32,
}

/// A seat that the bot can trade with.
struct Partner<'a> {
    seat: Seat,
    trader: Trader<'a>,
    /// By request.
    payments: HalfList<Payment>,
}

type PartnerList<T> = ArrayVec<T, { Seat::ALL.len() }>;

struct RankedOffer {
    give: Half,
    ask: Half,
    addressees: SeatSet,
    expected_gain: f32,
}

/// Returns the best `N` offers or fewer, best first.
pub(super) fn find_best_offers<const N: usize>(
    context: BotContext<'_>,
    memory: &TurnMemory,
    willingness: &Willingness,
) -> impl Iterator<Item = Action> {
    let own = Trader::new(context, context.seat);
    let stock = context.view.stock(context.seat);
    let requests: HalfList<(Half, f32)> = list_halves(list_requested_beans(context, &own))
        .map(|ask| (ask, own.compute_gain(Half::NOTHING, ask)))
        .collect();
    let max_request_gain = requests.iter().map(|&(_, gain)| gain).fold(0.0, f32::max);
    let partners = list_partners(context, willingness, &requests);

    let mut best: ArrayVec<RankedOffer, N> = ArrayVec::new();
    let mut gain_to_beat = MIN_GAIN;
    for give in list_halves(stock.hand.iter().copied().chain(stock.face_up.cards()).collect()) {
        let gift_gain = own.compute_gain(give, Half::NOTHING);
        if gift_gain + max_request_gain <= gain_to_beat {
            continue;
        }
        let partner_gains: PartnerList<f32> = partners
            .iter()
            .map(|partner| partner.trader.compute_gain(Half::NOTHING, give))
            .collect();
        for (request_index, &(ask, request_gain)) in requests.iter().enumerate() {
            let own_gain = gift_gain + request_gain;
            let is_same_bean = give.bean == ask.bean && give.count > 0 && ask.count > 0;
            if own_gain <= gain_to_beat || is_same_bean {
                continue;
            }
            let mut addressees = SeatSet::EMPTY;
            let mut rejection_probability = 1.0;
            for (partner, gain) in partners.iter().zip(&partner_gains) {
                let payment = &partner.payments[request_index];
                let acceptance =
                    (gain + payment.partner_gain) * ACCEPTANCE_PER_COIN + BASE_ACCEPTANCE;
                let probability = acceptance.clamp(0.0, 1.0) * payment.probability;
                if probability > 0.0
                    && !memory.has_offered(partner.seat, give.to_beans(), ask.to_beans())
                {
                    addressees.insert(partner.seat);
                    rejection_probability *= 1.0 - probability;
                }
            }
            let expected_gain = own_gain * (1.0 - rejection_probability);
            if expected_gain > gain_to_beat && own.compute_gain(give, ask) > MIN_GAIN {
                best.truncate(N - 1);
                let index = best.partition_point(|better| better.expected_gain >= expected_gain);
                best.insert(index, RankedOffer { give, ask, addressees, expected_gain });
                gain_to_beat = best.get(N - 1).map_or(MIN_GAIN, |last| last.expected_gain);
            }
        }
    }
    best.into_iter().filter_map(move |offer| {
        let give = stock.choose(offer.give.to_beans()).ok()?;
        let ask = offer.ask.to_beans();
        // An offer that several seats may take goes to all.
        Some(match offer.addressees.iter().next() {
            Some(to) if offer.addressees.len() == 1 => Action::Offer { to, give, ask },
            _ => Action::OfferToAll { give, ask },
        })
    })
}

fn list_partners<'a>(
    context: BotContext<'a>,
    willingness: &Willingness,
    requests: &[(Half, f32)],
) -> PartnerList<Partner<'a>> {
    let BotContext { game, view, .. } = context;
    let unseen = view.unseen(game);
    let unseen_count = unseen.len().max(1) as f32;
    let create_partner = |seat: Seat| {
        let trader = Trader::new(context, seat);
        let farm = &view.farms[seat];
        let estimate_payment = |&(ask, _): &(Half, f32)| {
            let willingness = willingness[seat.index()];
            if trader.count_face_up(ask.bean) >= ask.count {
                return Payment {
                    probability: willingness,
                    partner_gain: trader.compute_gain(ask, Half::NOTHING),
                };
            }
            let share = f32::from(unseen[ask.bean]) / unseen_count;
            let is_crop = farm.fields.growing(ask.bean).is_some();
            Payment {
                probability: estimate_holding(farm, ask.bean, share) * willingness,
                partner_gain: if is_crop {
                    GAIN_FROM_GIVING_A_CROP
                } else {
                    GAIN_FROM_GIVING_A_MISFIT
                },
            }
        };
        let payments = requests.iter().map(estimate_payment).collect();
        Partner { seat, trader, payments }
    };
    let is_partner = |&seat: &Seat| game.check_partners(view.active, context.seat, seat).is_ok();
    Seat::all(game.seats).filter(is_partner).map(create_partner).collect()
}

/// The bot asks for what it grows or is about to plant, and for another seat's face-up cards.
fn list_requested_beans(context: BotContext<'_>, own: &Trader<'_>) -> Beans {
    let growing = context.own_farm().fields.iter().flatten().map(|crop| crop.bean);
    let due = own.evaluator.due.iter().map(|(bean, _)| bean);
    let front_cards = own.evaluator.hand.iter().take(REQUESTED_FRONT_CARD_COUNT);
    let mut beans = Beans::EMPTY;
    growing.chain(due).chain(front_cards).for_each(|bean| beans[bean] = 1);
    if context.is_active() { beans } else { beans.union(context.view.face_up.cards().collect()) }
}

/// Returns the probability that a hand has `bean`, which is this `share` of the unseen cards.
fn estimate_holding(farm: &FarmView, bean: Bean, share: f32) -> f32 {
    if farm.clues.offered[bean] > 0 {
        return 1.0;
    }
    1.0 - (0..farm.hand.len()).map(|_| 1.0 - share).product::<f32>()
}

/// Lists no cards, one card of each kind in `beans`, and all cards of each kind.
fn list_halves(beans: Beans) -> impl Iterator<Item = Half> {
    let mut halves = HalfList::new();
    halves.push(Half::NOTHING);
    for (bean, count) in beans.iter() {
        halves.push(Half { bean, count: 1 });
        if count > 1 {
            halves.push(Half { bean, count });
        }
    }
    halves.into_iter()
}

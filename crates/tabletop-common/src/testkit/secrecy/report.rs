//! Who saw what, for an author to compare with the rules.

use alloc::{collections::BTreeMap, format, string::String};
use core::fmt;

use crate::{
    games::{Game, Status},
    hidden::{Audience, audience::AudienceMask},
    seats::Seat,
    testkit::{
        budget::Budget,
        script::visit_positions,
        violation::{Checked, Violation},
    },
};

/// Who saw one zone, value or kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visibility {
    /// Who saw all of it, every time.
    pub always: Audience,
    /// Who saw any of it, at any time.
    pub sometimes: Audience,
    /// The max number of seats that saw one card of it, or one event, at a time. It is 8 if that was public.
    pub max_seat_count: usize,
}

/// The result of [`report_visibility`]. Its text has a line for each name, sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VisibilityReport(BTreeMap<String, Visibility>);

/// Plays the games of the default [`Budget`], and reports who was declared to see what before each game
/// ended.
///
/// No check can know that a declaration is not what the rules intend. So read this once, and assert it in a test. A zone
/// has the name of its `Debug` text. An event with a declared audience has the name `event` and its variant.
///
/// # Errors
/// If the games cannot be played.
pub fn report_visibility<G: Game>(game: &G) -> Result<VisibilityReport, Violation> {
    let mut report = VisibilityReport::default();
    visit_positions(game, Budget::default(), |position, events, _| -> Checked {
        // Many games end by showing everything, which would hide who saw it before.
        let is_over = matches!(position.status(), Status::Over(_));
        for secret in position.describe().secrets.iter().filter(|_| !is_over) {
            for item in &secret.items {
                report.record(&secret.name, item.audience);
            }
        }
        for event in events {
            let audience = game.declare_audience(event);
            if audience != Audience::NOBODY {
                let text = format!("{event:?}");
                let variant = text.split([' ', '(']).next().unwrap_or_default();
                report.record(&format!("event {variant}"), audience);
            }
        }
        Ok(())
    })?;
    Ok(report)
}

impl VisibilityReport {
    /// Returns who saw `name`, or `None` if it never occurred.
    pub fn get(&self, name: &str) -> Option<Visibility> {
        self.0.get(name).copied()
    }

    fn record(&mut self, name: &str, audience: Audience) {
        let first = Visibility { always: audience, sometimes: audience, max_seat_count: 0 };
        let visibility = self.0.entry(name.into()).or_insert(first);
        visibility.max_seat_count = visibility.max_seat_count.max(count_seats(audience));
        let mask = AudienceMask::from(audience);
        visibility.always = mask.intersection(visibility.always.into()).into();
        visibility.sometimes = mask.union(visibility.sometimes.into()).into();
    }
}

fn count_seats(audience: Audience) -> usize {
    Seat::ALL.into_iter().filter(|&seat| audience.includes(seat.into())).count()
}

impl fmt::Display for VisibilityReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, &Visibility { always, sometimes, max_seat_count }) in &self.0 {
            match always {
                _ if always == sometimes => write!(f, "{name}: {always}")?,
                Audience::NOBODY => write!(f, "{name}: sometimes {sometimes}")?,
                _ => write!(f, "{name}: {always}; sometimes {sometimes}")?,
            }
            if max_seat_count < count_seats(sometimes) {
                write!(f, ", at most {max_seat_count} at a time")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

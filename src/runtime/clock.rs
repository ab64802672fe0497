//! When the steps of a playing run fall due. It goes by deadlines, so held keys cannot starve it.

use std::time::Duration;

use web_time::Instant;

use crate::app::Pace;

#[derive(Default)]
pub struct Clock {
    /// The pace being kept, and when the last step fell due.
    running: Option<(Pace, Instant)>,
}

impl Clock {
    /// The steps that are due by `now`, at a pace that is `None` while nothing plays.
    pub fn tick(&mut self, pace: Option<Pace>, now: Instant) -> u64 {
        let last = self.running.filter(|&(kept, _)| Some(kept) == pace).map(|(_, last)| last);
        let was_playing = self.running.is_some();
        let (steps, due) = match (pace, last) {
            (None, _) => (0, now),
            (Some(Pace::FlatOut), _) => (u64::MAX, now),
            // Play answers at once with a step. A change of speed only restarts the count.
            (Some(Pace::PerSecond(_)), None) => (u64::from(!was_playing), now),
            (Some(Pace::PerSecond(rate)), Some(last)) => {
                let steps = ((now - last).as_secs_f64() * f64::from(rate)) as u32;
                (steps.into(), last + interval(rate) * steps)
            }
        };
        self.running = pace.map(|pace| (pace, due));
        steps
    }

    pub fn next_step(&self) -> Option<Instant> {
        self.running.map(|(pace, last)| match pace {
            Pace::PerSecond(rate) => last + interval(rate),
            Pace::FlatOut => last,
        })
    }
}

fn interval(rate: u32) -> Duration {
    Duration::from_secs(1) / rate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_holds_however_often_the_clock_is_read() {
        let (mut clock, start) = (Clock::default(), Instant::now());
        let read =
            |millis| clock.tick(Some(Pace::PerSecond(4)), start + Duration::from_millis(millis));
        assert_eq!((0..=2100).step_by(7).map(read).sum::<u64>(), 1 + 8);
        assert_eq!(clock.tick(None, start + Duration::from_secs(9)), 0);
        assert_eq!(clock.next_step(), None);
    }
}

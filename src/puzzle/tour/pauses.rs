//! Long work that can be put down and taken up again.
//!
//! One step of `loops` can pass over the whole board several times, and neither a key nor a time
//! limit can wait for that. So the work is written as `async` functions, which keep their place at
//! a [`pause`]. They never wait for anything: whoever runs them decides when they go on.

use std::ops::Range;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use web_time::Instant;

use crate::cancel::{Cancel, Stopped};
use crate::puzzle::machine::BATCH;

/// A pass over the board pauses after so many slots. The small boards of the tests have parts too.
const PART: usize = if cfg!(test) { 100 } else { 1 << 14 };

pub async fn pause() {
    let mut polls = [Poll::Pending].into_iter();
    std::future::poll_fn(|_| polls.next().unwrap_or(Poll::Ready(()))).await;
}

/// Looks through the indices a part at a time, with pauses between, until `find` gives something.
pub async fn find_in_parts<T>(
    indices: Range<usize>,
    mut find: impl FnMut(Range<usize>) -> Option<T>,
) -> Option<T> {
    for first in indices.clone().step_by(PART) {
        if first > indices.start {
            pause().await;
        }
        if let Some(found) = find(first..indices.end.min(first + PART)) {
            return Some(found);
        }
    }
    None
}

/// The same, for work that goes through them all.
pub async fn in_parts(indices: Range<usize>, mut work: impl FnMut(Range<usize>)) {
    find_in_parts(indices, |part| {
        work(part);
        None::<()>
    })
    .await;
}

/// Goes on to the next pause, or to the result.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

/// Gives the work up at the first pause after `limit`.
pub fn finish_within<T>(
    work: impl Future<Output = T>,
    limit: Duration,
    cancel: &Cancel,
) -> Result<Option<T>, Stopped> {
    let (mut work, started) = (pin!(work), Instant::now());
    loop {
        if let Poll::Ready(result) = resume(work.as_mut()) {
            return Ok(Some(result));
        }
        cancel.report(BATCH)?;
        if started.elapsed() >= limit {
            return Ok(None);
        }
    }
}

//! Processes that have left their case's group, as a daemon does. Linux hands them to our first
//! thread when their parent ends, so they can be ended too.

use std::fs;
use std::sync::{LazyLock, Mutex};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpgrp, getpid, kill_process, set_child_subreaper,
    test_kill_process, waitpid,
};

/// The children that were there before any case: a shell may leave some. The lock is for one
/// sweep at a time.
static INHERITED: LazyLock<Mutex<Vec<Pid>>> = LazyLock::new(|| {
    set_child_subreaper(Some(getpid())).ok();
    Mutex::new(children())
});

pub fn adopt() {
    LazyLock::force(&INHERITED);
}

/// Those of the first thread, which starts no case while another runs.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}

/// Whether its group is neither ours nor that of a case which still runs.
fn is_astray(child: Pid) -> bool {
    getpgid(Some(child)).is_ok_and(|group| {
        group != getpgrp() && (group == child || test_kill_process(group).is_err())
    })
}

pub fn end_strays() {
    /// Ending one hands us its children. A program that forks for ever is not chased for ever.
    const MOST_GENERATIONS: usize = 100;
    let Ok(inherited) = INHERITED.lock() else { return };
    for _ in 0..MOST_GENERATIONS {
        let mut strays = children();
        strays.retain(|&child| {
            !inherited.contains(&child)
                && is_astray(child)
                && kill_process(child, Signal::KILL).is_ok()
        });
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            waitpid(Some(stray), WaitOptions::empty()).ok();
        }
    }
}

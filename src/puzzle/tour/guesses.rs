//! The exhaustive part of `loops`: moves that are forced on trial, and what follows from them.

use super::chains::Chains;
use super::cover::{Cover, Link};

/// What has been assumed and concluded, in order, so that it can be taken back.
#[derive(Clone, Default)]
pub struct Guesses {
    bans: Vec<Link>,
    /// Each forced link, with the number of bans that came before it.
    forced: Vec<(Link, usize)>,
    has_refuted: bool,
}

impl Guesses {
    /// Whether any has turned out wrong.
    pub fn has_refuted(&self) -> bool {
        self.has_refuted
    }

    /// Forces a link and mends the cover around it. If no cover has that link, it is banned.
    pub async fn try_link(&mut self, link: Link, cover: &mut Cover, chains: &mut Chains) -> bool {
        let is_forced = cover.force(link);
        if is_forced && chains.mend(cover).await {
            self.forced.push((link, self.bans.len()));
            return true;
        }
        let alike = if is_forced { chains.unaffordable(cover).await } else { Vec::new() };
        for link in alike.into_iter().chain([link]) {
            self.ban(link, cover);
        }
        chains.mend(cover).await;
        false
    }

    fn ban(&mut self, link: Link, cover: &mut Cover) {
        cover.ban(link);
        // What follows from no guess holds for good.
        if !self.forced.is_empty() {
            self.bans.push(link);
        }
    }

    /// Takes back the last guess and what followed from it. Its link stays in the cover.
    fn withdraw(&mut self, cover: &mut Cover) -> Option<Link> {
        let (link, bans) = self.forced.pop()?;
        self.bans.drain(bans..).for_each(|banned| cover.allow(banned));
        cover.release(link);
        Some(link)
    }

    pub fn withdraw_all(&mut self, cover: &mut Cover) {
        while self.withdraw(cover).is_some() {}
    }

    /// The guesses have led nowhere, so bans the last that a cover can do without. If there is no
    /// such guess, there is no tour.
    pub async fn refute(&mut self, cover: &mut Cover, chains: &mut Chains) -> Option<Link> {
        loop {
            let link = self.withdraw(cover)?;
            self.has_refuted = true;
            self.ban(link, cover);
            if chains.mend(cover).await {
                return Some(link);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.bans) + size_of_val(&*self.forced)
    }
}

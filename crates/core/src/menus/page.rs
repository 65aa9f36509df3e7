//! One page of a long list.

/// The part of a list that is on the screen.
pub struct Page {
    /// From 0.
    pub(super) number: usize,
    pub(super) size: usize,
    pub(super) count: usize,
}

impl Page {
    /// Those of `all` that are shown. A page past the end becomes the last.
    pub fn of<T>(&mut self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let size = self.size;
        self.onwards(all.into_iter().collect())
            .into_iter()
            .take(size)
    }

    pub(super) fn onwards<T>(&mut self, mut all: Vec<T>) -> Vec<T> {
        self.count = all.len().div_ceil(self.size).max(1);
        self.number = self.number.min(self.count - 1);
        all.split_off(self.number * self.size)
    }
}

//! The names of players' variables. Each is kept once, however many players have it, so that
//! looking one up reads memory that is already at hand.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashSet;

#[derive(Resource, Default)]
pub(crate) struct Names(FxHashSet<Arc<str>>);

impl Names {
    pub(crate) fn shared(&mut self, name: &str) -> Arc<str> {
        if let Some(known) = self.0.get(name) {
            return known.clone();
        }
        // Before the set grows, the names that nobody has any more make room.
        if self.0.len() == self.0.capacity() {
            self.0.retain(|name| Arc::strong_count(name) > 1);
            self.0.reserve(self.0.len());
        }
        let name = Arc::<str>::from(name);
        self.0.insert(name.clone());
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_kept_once_and_only_while_someone_has_it() {
        let mut names = Names::default();
        let held = names.shared("held");
        for number in 0..10_000 {
            names.shared(&number.to_string());
        }
        assert!(Arc::ptr_eq(&held, &names.shared("held")));
        assert!(names.0.len() < 100);
    }
}

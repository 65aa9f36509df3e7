//! Finds what is near a place. The things are sorted by x, so a search reads one strip of them.

use valence::math::{DVec2, DVec3, Vec3Swizzles};

/// Heights are left out, as in the game's own tracking.
pub(crate) struct Index<T>(Vec<(DVec2, T)>);

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Things at one place stay in their order.
impl<T> FromIterator<(DVec3, T)> for Index<T> {
    fn from_iter<Things: IntoIterator<Item = (DVec3, T)>>(things: Things) -> Self {
        let things = things.into_iter().map(|(place, thing)| (place.xz(), thing));
        let mut all: Vec<_> = things.collect();
        all.sort_by(|(one, _), (other, _)| one.x.total_cmp(&other.x));
        Self(all)
    }
}

impl<T> Index<T> {
    /// Each thing within `radius` blocks, with the square of its distance.
    pub(crate) fn near(&self, place: DVec3, radius: f64) -> impl Iterator<Item = (&T, f64)> {
        let first = self.0.partition_point(|(at, _)| at.x < place.x - radius);
        let strip = self.0[first..]
            .iter()
            .take_while(move |(at, _)| at.x <= place.x + radius);
        strip
            .map(move |(at, thing)| (thing, at.distance_squared(place.xz())))
            .filter(move |&(_, squared)| squared <= radius * radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_a_look_at_everything_would() {
        let place =
            |number: i32| DVec3::new((number * 37 % 101).into(), 0.0, (number * 53 % 97).into());
        let index: Index<_> = (0..500).map(|number| (place(number), number)).collect();
        for (centre, radius) in [(0, 0.0), (7, 16.0), (300, 50.0)] {
            let mut found: Vec<_> = index
                .near(place(centre), radius)
                .map(|(&number, _)| number)
                .collect();
            found.sort_unstable();
            let is_near = |&number: &i32| place(number).distance(place(centre)) <= radius;
            assert_eq!(found, Vec::from_iter((0..500).filter(is_near)));
        }
    }
}

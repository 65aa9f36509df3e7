//! A list that is shared until it is changed. Finished text is copied and compared far more often
//! than it is made.

use std::ops::Deref;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) struct SharedList<T>(Option<Arc<Vec<T>>>);

impl<T: Clone> SharedList<T> {
    pub(super) fn to_mut(&mut self) -> &mut Vec<T> {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Deref for SharedList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl<T: PartialEq> PartialEq for SharedList<T> {
    fn eq(&self, other: &Self) -> bool {
        let is_shared = self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr);
        is_shared || **self == **other
    }
}

impl<T> FromIterator<T> for SharedList<T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let items = Vec::from_iter(items);
        Self((!items.is_empty()).then(|| Arc::new(items)))
    }
}

impl<T: Clone> IntoIterator for SharedList<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        let items = self.0.map(Arc::unwrap_or_clone);
        items.unwrap_or_default().into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_copy_leaves_the_original() {
        let original = SharedList::from_iter([1, 2]);
        let mut copy = original.clone();
        copy.to_mut().push(3);
        assert_eq!([&*original, &*copy], [&[1, 2][..], &[1, 2, 3]]);
        copy.to_mut().pop();
        assert_eq!(original, copy);
    }
}

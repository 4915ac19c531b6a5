//! Which things are already joined: a disjoint-set forest, or union-find.

/// Fewer than 2³¹ members, numbered from 0, each in one set.
#[derive(Clone, Debug, Default)]
pub struct Sets(
    /// Each member's parent or, for a root, minus the size of its set.
    Vec<i32>,
);

impl Sets {
    /// Each of `count` members in a set of its own.
    pub fn new(count: usize) -> Self {
        Self(vec![-1; count])
    }

    /// Adds a member in a set of its own, and gives its number.
    #[inline]
    pub fn push(&mut self) -> usize {
        self.0.push(-1);
        self.0.len() - 1
    }

    /// The member that stands for `member`'s set. It may be any of them.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            if self.0[parent] >= 0 {
                self.0[member] = self.0[parent];
            }
            member = parent;
        }
        member
    }

    /// Merges two members' sets, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            let (big, small) =
                if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
            self.0[big] += self.0[small];
            self.0[small] = big as i32;
        }
        one != other
    }
}

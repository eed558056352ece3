//! Which variable to guess: the one most involved in recent contradictions.

const ABSENT: usize = usize::MAX;
/// How much more a contradiction counts than the one before it.
const GROWTH: f32 = 1.01;
/// A variable about several cells settles more than one about a single cell.
const GROUP_WEIGHT: f32 = 2.0;
const RESCALE_ABOVE: f32 = 1e20;

/// A binary heap by activity, in which a variable can rise.
#[derive(Default)]
pub struct Order {
    activity: Vec<f32>,
    increment: f32,
    /// How many variables are about single cells. The others come after them.
    cell_variables: usize,
    heap: Vec<usize>,
    places: Vec<usize>,
}

impl Order {
    pub fn reset(&mut self, variables: usize, cell_variables: usize) {
        self.cell_variables = cell_variables;
        self.activity.clear();
        self.increment = 1.0;
        self.heap.clear();
        self.places.clear();
        self.make_room(variables);
    }

    pub fn make_room(&mut self, variables: usize) {
        self.activity.resize(variables, 0.0);
        self.places.resize(variables, ABSENT);
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        let weight = if variable < self.cell_variables { 1.0 } else { GROUP_WEIGHT };
        self.favour(variable, weight * self.increment);
    }

    #[inline]
    pub fn favour(&mut self, variable: usize, amount: f32) {
        self.activity[variable] += amount;
        if self.places[variable] != ABSENT {
            self.rise(variable, self.places[variable]);
        }
    }

    pub fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_ABOVE {
            self.increment /= RESCALE_ABOVE;
            self.activity.iter_mut().for_each(|activity| *activity /= RESCALE_ABOVE);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        self.places[top] = ABSENT;
        if last != top {
            self.sink(last);
        }
        Some(top)
    }

    #[inline]
    fn rise(&mut self, variable: usize, mut place: usize) {
        while place > 0 {
            let parent = (place - 1) / 2;
            if self.activity[self.heap[parent]] >= self.activity[variable] {
                break;
            }
            self.put(self.heap[parent], place);
            place = parent;
        }
        self.put(variable, place);
    }

    fn sink(&mut self, variable: usize) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2);
            let child = 2 * place
                + 1
                + usize::from(right.is_some_and(|&r| self.activity[r] > self.activity[left]));
            if self.activity[self.heap[child]] <= self.activity[variable] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }

    #[inline]
    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable;
        self.places[variable] = place;
    }
}

//! A fixed amount of memory, which is lent out and comes back.

use std::sync::{Arc, Condvar, Mutex};

pub struct Budget {
    total: usize,
    lent: Mutex<usize>,
    repaid: Condvar,
}

/// Bytes of a budget, which go back when this is dropped.
pub struct Loan {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    pub fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { total, lent: Mutex::new(0), repaid: Condvar::new() })
    }

    /// Waits until so many bytes are free. For more than the total, it waits until all are.
    pub fn lend(self: &Arc<Self>, bytes: usize) -> Loan {
        let is_short = |lent: &mut usize| *lent > 0 && *lent + bytes > self.total;
        *self.repaid.wait_while(self.lent.lock().unwrap(), is_short).unwrap() += bytes;
        Loan { budget: Arc::clone(self), bytes }
    }
}

impl Loan {
    /// Makes a part of it a loan of its own.
    pub fn split_off(&mut self, bytes: usize) -> Self {
        self.bytes -= bytes;
        Self { budget: Arc::clone(&self.budget), bytes }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        *self.budget.lent.lock().unwrap() -= self.bytes;
        self.budget.repaid.notify_all();
    }
}

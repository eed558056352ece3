//! The native half of `npm run bench`: `native OUTPUT ROUNDS BACKEND SET…`.
//!
//! Each set is a file of 81 bytes a puzzle. The output is JSON: for each set, a pair of times in
//! milliseconds for each round, Ninefold's and then the peer's.

use std::error::Error;
use std::fs;
use std::time::Instant;

use ninefold::{Backend, Solver};
use ninefold_benches::Batch;

fn milliseconds(run: impl FnOnce()) -> f64 {
    let start = Instant::now();
    run();
    start.elapsed().as_secs_f64() * 1e3
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|a| a != "--bench").collect();
    let [output, rounds, backend, sets @ ..] = &arguments[..] else {
        return Err("run this through `npm run bench -- --host native`".into());
    };
    let mut backends = Backend::available().into_iter();
    let backend = backends
        .find(|candidate| backend == "best" || backend == candidate.name())
        .ok_or_else(|| format!("this machine has no backend named {backend}"))?;

    let mut results = Vec::new();
    for set in sets {
        let mut batch = Batch::with_solver(&fs::read(set)?, Solver::with_backend(backend));
        let mut times = Vec::new();
        for _ in 0..rounds.parse()? {
            let ours = milliseconds(|| batch.run_ninefold());
            let counts = batch.counts();
            times.push([ours, milliseconds(|| batch.run_peer())]);
            assert!(counts == batch.counts(), "the solvers disagree on {set}");
        }
        results.push(times);
    }
    Ok(fs::write(output, format!(r#"{{"backend":"{}","rounds":{results:?}}}"#, backend.name()))?)
}

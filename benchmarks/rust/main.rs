//! Prints, for each piece of work, the nanoseconds that an item takes us and the peer.

mod by_hand;
mod drop_in;
mod peer;

use std::convert::identity;
use std::hint::black_box;
use std::time::Instant;
use tables::{mnn::PrecisionMode, onnx::DataType, torch::ScalarType};

// More than a branch predictor can learn.
const ITEMS: usize = 1 << 16;
const RUNS: usize = 200;

fn shuffled<T: Copy>(choices: &[T]) -> Vec<T> {
    let mut state = 1_u64;
    let mut next = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        choices[(state >> 33) as usize % choices.len()]
    };
    (0..ITEMS).map(|_| next()).collect()
}

#[inline(never)]
fn time<T: Copy, R>(inputs: &[T], work: &impl Fn(T) -> R, results: &mut [R]) -> f64 {
    let start = Instant::now();
    for (input, result) in black_box(inputs).iter().zip(results.iter_mut()) {
        *result = work(*input);
    }
    black_box(results);
    start.elapsed().as_secs_f64() * 1e9 / ITEMS as f64
}

fn compare<A: Copy, B: Copy, R: Clone + Default + PartialEq>(
    name: &str,
    ours: (&[A], impl Fn(A) -> R),
    theirs: (&[B], impl Fn(B) -> R),
) {
    let (mut our_results, mut their_results) =
        (vec![R::default(); ITEMS], vec![R::default(); ITEMS]);
    let (mut our_best, mut their_best) = (f64::MAX, f64::MAX);
    for _ in 0..RUNS {
        our_best = our_best.min(time(ours.0, &ours.1, &mut our_results));
        their_best = their_best.min(time(theirs.0, &theirs.1, &mut their_results));
    }
    assert!(our_results == their_results, "{name}: the answers differ");
    println!("{name} {our_best} {their_best}");
}

// The two functions whose machine code is compared.
#[no_mangle]
#[inline(never)]
fn generated_convert(member: DataType) -> Option<ScalarType> {
    member.convert().ok()
}

#[no_mangle]
#[inline(never)]
fn hand_written_convert(member: peer::DataType) -> Option<peer::ScalarType> {
    peer::convert(member)
}

fn compare_drop_ins() {
    macro_rules! both {
        ($function:ident, $inputs:ident, $then:expr) => {
            compare(
                concat!("drop_in_", stringify!($function)),
                (&$inputs, |x| $then(drop_in::$function(x))),
                (&$inputs, |x| $then(by_hand::$function(x))),
            )
        };
    }
    let codes = shuffled(&(0..18).collect::<Vec<i32>>());
    let found = codes.iter().flat_map(|&code| by_hand::from_code(code));
    let kinds = shuffled(&found.collect::<Vec<_>>());
    let names: Vec<_> = kinds.iter().map(|&kind| by_hand::name(kind)).collect();
    both!(to_code, kinds, identity);
    both!(from_code, codes, |result| match result {
        Ok(kind) => kind as i32,
        Err(by_hand::Error::Code(code)) => -code,
    });
    both!(size, kinds, identity);
    both!(is_float, kinds, identity);
    both!(name, kinds, identity);
    both!(parse, names, identity);
}

fn main() {
    compare_drop_ins();
    let members = shuffled(DataType::ALL);
    let as_peer = |member: &DataType| peer::from_raw(member.value()).unwrap();
    let peers: Vec<_> = members.iter().map(as_peer).collect();
    black_box((
        generated_convert(members[0]),
        hand_written_convert(peers[0]),
    ));

    compare(
        "convert",
        (&members, |x: DataType| {
            x.convert().map_or(-1, |y: ScalarType| y as i32)
        }),
        (&peers, |x| peer::convert(x).map_or(-1, |y| y as i32)),
    );
    let raw = shuffled(&(-2..32).collect::<Vec<i32>>());
    compare(
        "raw",
        (&raw, |x: i32| {
            let converted = DataType::try_from(x).and_then(DataType::convert);
            converted.map_or(-1, |y: ScalarType| y as i32)
        }),
        (&raw, |x| {
            peer::from_raw(x)
                .and_then(peer::convert)
                .map_or(-1, |y| y as i32)
        }),
    );
    compare("text", (&members, DataType::as_str), (&peers, <&str>::from));
    let labels: Vec<_> = members.iter().map(|member| member.as_str()).collect();
    compare(
        "parse",
        (&labels, |x: &str| {
            x.parse().map_or(-1, |y: DataType| y as i32)
        }),
        (&labels, |x: &str| {
            x.parse().map_or(-1, |y: peer::DataType| y as i32)
        }),
    );
    let labels: Vec<_> = shuffled(PrecisionMode::ALL)
        .iter()
        .map(|mode| mode.as_str())
        .collect();
    compare(
        "parse_small",
        (&labels, |x: &str| {
            x.parse().map_or(-1, |y: PrecisionMode| y as i32)
        }),
        (&labels, |x: &str| {
            x.parse().map_or(-1, |y: peer::PrecisionMode| y as i32)
        }),
    );
}

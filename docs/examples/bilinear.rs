//! Checks e(kP, Q) = e(P, Q)^k on bls12_381, through char3's C interface. See docs/c.md for how to link it.
use std::ffi::CStr;
use std::os::raw::{c_char, c_int, c_void};

type Curve = *const c_void;
type Binary = unsafe extern "C" fn(Curve, *mut u8, usize, *const u8, usize, *const u8, usize) -> c_int;
const SCALAR: c_int = 0;
const G1: c_int = 1;
const G2: c_int = 2;
const GT: c_int = 3;

extern "C" {
    fn char3_message() -> *const c_char;
    fn char3_curve_named(name: *const u8) -> Curve;
    fn char3_value_size(curve: Curve, kind: c_int) -> usize;
    fn char3_random(curve: Curve, kind: c_int, out: *mut u8, size: usize) -> c_int;
    fn char3_equal(curve: Curve, answer: *mut c_int, a: *const u8, m: usize, b: *const u8, n: usize) -> c_int;
    fn char3_mul(curve: Curve, out: *mut u8, size: usize, a: *const u8, m: usize, b: *const u8, n: usize) -> c_int;
    fn char3_pow(curve: Curve, out: *mut u8, size: usize, a: *const u8, m: usize, b: *const u8, n: usize) -> c_int;
    fn char3_pair(curve: Curve, out: *mut u8, size: usize, a: *const u8, m: usize, b: *const u8, n: usize) -> c_int;
}

fn check(status: c_int) -> Result<(), String> {
    match status {
        0 => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(char3_message()) }.to_string_lossy().into_owned()),
    }
}

fn random(curve: Curve, kind: c_int) -> Result<Vec<u8>, String> {
    let mut out = vec![0; unsafe { char3_value_size(curve, kind) }];
    check(unsafe { char3_random(curve, kind, out.as_mut_ptr(), out.len()) }).map(|()| out)
}

fn apply(call: Binary, curve: Curve, kind: c_int, a: &[u8], b: &[u8]) -> Result<Vec<u8>, String> {
    let mut out = vec![0; unsafe { char3_value_size(curve, kind) }];
    check(unsafe { call(curve, out.as_mut_ptr(), out.len(), a.as_ptr(), a.len(), b.as_ptr(), b.len()) }).map(|()| out)
}

fn main() -> Result<(), String> {
    let curve = unsafe { char3_curve_named(b"bls12_381\0".as_ptr()) };
    let (p, q, k) = (random(curve, G1)?, random(curve, G2)?, random(curve, SCALAR)?);
    let left = apply(char3_pair, curve, GT, &apply(char3_mul, curve, G1, &p, &k)?, &q)?;
    let right = apply(char3_pow, curve, GT, &apply(char3_pair, curve, GT, &p, &q)?, &k)?;
    let mut equal = 0;
    check(unsafe { char3_equal(curve, &mut equal, left.as_ptr(), left.len(), right.as_ptr(), right.len()) })?;
    println!("bilinear: {}", equal == 1);
    Ok(())
}

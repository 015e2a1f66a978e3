//! Any file gives an answer that the page can read back, which checks its character against the rules.
#![no_main]

use hitdice::form::import::Answer;
use hitdice::import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = import::answer(bytes, &String::from_utf8_lossy(bytes));
    assert_eq!(Answer::from_json(&answer.to_json()), Some(answer));
});

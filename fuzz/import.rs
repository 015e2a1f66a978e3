//! Any file gives an error in both languages, a monster, or a character that the calculator takes.
#![no_main]

use hitdice::form::CharacterForm;
use hitdice::import;
use hitdice::link::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let params = Link::parse(&import::answer(bytes)).params;
    assert_eq!(params.get("error-ru").is_some(), params.get("error-en").is_some());
    if params.get("class").is_some() {
        assert!(CharacterForm::from_params(&params).read().is_ok());
    }
});

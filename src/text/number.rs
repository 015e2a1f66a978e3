//! Numbers as each language prints them. Rust's float formatting is avoided: it is 10 kB of wasm.

use super::{Lang, Say};

impl Say for i64 {
    fn say(&self, lang: Lang) -> String {
        let digits = self.unsigned_abs().to_string();
        let mut printed = String::from(if *self < 0 { "−" } else { "" });
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && digits.len() > 4 && (digits.len() - index).is_multiple_of(3) {
                printed.push(lang.pick('\u{a0}', ','));
            }
            printed.push(digit);
        }
        printed
    }
}

macro_rules! say_as_i64 {
    ($($integer:ty),*) => {$(
        impl Say for $integer {
            fn say(&self, lang: Lang) -> String {
                (*self as i64).say(lang)
            }
        }
    )*};
}
say_as_i64!(i32, u32, usize);

/// A number that always shows its sign.
pub struct Signed<T>(pub T);

impl<T: Say> Say for Signed<T> {
    fn say(&self, lang: Lang) -> String {
        let number = self.0.say(lang);
        if number.starts_with('−') { number } else { ["+", &number].concat() }
    }
}

/// A value and the most decimal places to show of it.
pub struct Decimal(pub f64, pub u32);

impl Say for Decimal {
    fn say(&self, lang: Lang) -> String {
        let Decimal(value, places) = *self;
        if value.is_infinite() {
            return (if value < 0.0 { "−∞" } else { "∞" }).to_owned();
        }
        let unit = 10_i64.pow(places);
        let scaled = (value.abs() * unit as f64 + 0.5) as i64;
        let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
        // Adding the unit keeps the fraction's leading zeros.
        let padded = (scaled % unit + unit).to_string();
        let fraction = padded[1..].trim_end_matches('0');
        let point = if fraction.is_empty() { "" } else { lang.pick(",", ".") };
        [sign, &(scaled / unit).say(lang), point, fraction].concat()
    }
}

/// A probability. Only the impossible is 0%, and only the certain 100%.
pub struct Chance(pub f64);

/// A probability for a glance in a fight, where one in a million is as good as one in a thousand.
pub struct Roughly(pub f64);

impl Say for Roughly {
    fn say(&self, lang: Lang) -> String {
        let words = match self.0 {
            0.0 | 1.0.. | 0.01..=0.99 => phrase!("{0}\u{a0}%", "{0}%", Decimal(self.0 * 100.0, 0)),
            ..0.01 => phrase!("<\u{a0}1\u{a0}%", "<\u{a0}1%"),
            _ => phrase!(">\u{a0}99\u{a0}%", ">\u{a0}99%"),
        };
        words.say(lang)
    }
}

impl Say for Chance {
    fn say(&self, lang: Lang) -> String {
        let percent = |places| phrase!("{0}\u{a0}%", "{0}%", Decimal(self.0 * 100.0, places));
        let words = match self.0 {
            0.0 | 1.0.. => percent(0),
            0.9999.. => phrase!(">\u{a0}99,99\u{a0}%", ">\u{a0}99.99%"),
            0.1..0.99 => percent(1),
            0.001.. => percent(2),
            1e-9.. => phrase!("1 из {0}", "1 in {0}", Decimal(1.0 / self.0, 0)),
            1e-305.. => {
                let (mut mantissa, mut exponent) = (self.0, 0);
                while mantissa < 0.995 {
                    (mantissa, exponent) = (mantissa * 10.0, exponent + 1);
                }
                let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
                let exponent: String = exponent.to_string().bytes().filter_map(raised).collect();
                phrase!("{0}·10⁻{1}", "{0}×10⁻{1}", Decimal(mantissa, 1), exponent)
            }
            _ => phrase!("почти 0", "almost 0"),
        };
        words.say(lang)
    }
}

//! The names that effects go by. A condition is only a name here: it changes no number.

use serde::{Deserialize, Serialize};

use crate::rules::{Death, RuleSet};
use crate::text::{Isolated, Lang, Say, Text, same_id};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EffectName {
    Usual(Usual),
    Own(String),
}

macro_rules! usual {
    ($($name:ident $ru:literal $en:literal,)*) => {
        /// One that we can say in both languages.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
        #[serde(into = "&str", try_from = "String")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Usual { $($name),* }

        const NAMES: &[(Usual, Text)] = &[$((Usual::$name, text!($ru, $en))),*];
    };
}

usual! {
    Concentration "концентрация" "concentrating",
    Rage "ярость" "rage",
    Resistance "сопротивление урону" "resists all damage",
    Aid "Подмога" "Aid",
    Maximum "максимум" "maximum",
    Form "облик" "form",
    Periapt "Медальон затягивающихся ран" "Periapt of Wound Closure",
    Durable "Стойкий†" "Durable†",
    Regeneration "регенерация" "regeneration",
    NoRegeneration "не регенерирует" "cannot regenerate",
    Burning "горит" "burning",
    Persistent "продолжительный урон" "persistent damage",
    Ongoing "каждый ход" "each turn",
    Blinded "ослеплён" "blinded",
    Charmed "очарован" "charmed",
    Clumsy "неуклюж" "clumsy",
    Confused "в замешательстве" "confused",
    Dazed "ошарашен" "dazed",
    Dazzled "полуослеплён" "dazzled",
    Deafened "оглох" "deafened",
    Dominated "подчинён" "dominated",
    Enfeebled "обессилен" "enfeebled",
    Entangled "оплетён" "entangled",
    Fatigued "утомлён" "fatigued",
    Frightened "испуган" "frightened",
    Grabbed "захвачен" "grabbed",
    Grappled "схвачен" "grappled",
    Held "удержан" "held",
    Immobilized "обездвижен" "immobilized",
    Incapacitated "недееспособен" "incapacitated",
    Invisible "невидим" "invisible",
    Marked "отмечен" "marked",
    Nauseated "тошнота" "nauseated",
    OffGuard "застигнут врасплох" "off-guard",
    Paralyzed "парализован" "paralyzed",
    Petrified "окаменел" "petrified",
    Poisoned "отравлен" "poisoned",
    Prone "сбит с ног" "prone",
    Restrained "опутан" "restrained",
    Shaken "потрясён" "shaken",
    Sickened "дурнота" "sickened",
    Sleeping "спит" "asleep",
    Slowed "замедлен" "slowed",
    Stunned "ошеломлён" "stunned",
    Stupefied "одурманен" "stupefied",
    Unconscious "без сознания" "unconscious",
    Weakened "ослаблен" "weakened",
}

impl Usual {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn find(id: &str) -> Option<Usual> {
        NAMES.iter().map(|(own, _)| *own).find(|own| same_id(id, own.id()))
    }

    /// An edition's usual conditions, the commonest first.
    pub fn conditions(rules: &RuleSet) -> &'static [Usual] {
        use Usual::*;
        match rules.wounds.death {
            Death::Fifth => &[
                Prone,
                Poisoned,
                Frightened,
                Grappled,
                Restrained,
                Stunned,
                Paralyzed,
                Blinded,
                Charmed,
                Invisible,
                Incapacitated,
                Unconscious,
                Deafened,
                Petrified,
            ],
            Death::Pathfinder2 => &[
                OffGuard,
                Prone,
                Frightened,
                Grabbed,
                Sickened,
                Slowed,
                Stunned,
                Clumsy,
                Enfeebled,
                Stupefied,
                Immobilized,
                Restrained,
                Blinded,
                Dazzled,
                Confused,
                Paralyzed,
                Invisible,
                Unconscious,
            ],
            Death::Fourth => &[
                Marked,
                Prone,
                Slowed,
                Dazed,
                Immobilized,
                Weakened,
                Stunned,
                Grabbed,
                Restrained,
                Blinded,
                Dominated,
                Unconscious,
            ],
            Death::Third | Death::Pathfinder1 => &[
                Prone, Shaken, Grappled, Entangled, Sickened, Nauseated, Dazed, Stunned, Frightened, Fatigued, Blinded,
                Paralyzed, Confused, Invisible,
            ],
            Death::NoRule | Death::AtZero | Death::AtMinusTen | Death::AtZeroOrMinusTen => {
                &[Sleeping, Held, Charmed, Poisoned, Paralyzed, Blinded, Slowed, Stunned, Invisible, Petrified]
            }
        }
    }
}

impl TryFrom<String> for Usual {
    type Error = String;

    fn try_from(id: String) -> Result<Usual, String> {
        Usual::find(&id).ok_or(id)
    }
}

impl Say for Usual {
    fn say(&self, lang: Lang) -> String {
        NAMES[*self as usize].1.say(lang)
    }
}

impl Say for EffectName {
    fn say(&self, lang: Lang) -> String {
        match self {
            EffectName::Usual(name) => name.say(lang),
            EffectName::Own(name) => Isolated(name).say(lang),
        }
    }
}

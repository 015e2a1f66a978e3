//! The names of classes, ancestries, creature types and sizes, shared by the rule sets.

use crate::text::{Lang, Text, same_id};

#[derive(Debug, PartialEq)]
pub struct Name {
    /// As links and saved data spell it. It never changes, however the words do.
    pub id: &'static str,
    pub text: Text,
}

impl Name {
    /// Links written by hand may use the Russian name, or the wizard's old one.
    pub fn answers_to(&self, typed: &str) -> bool {
        same_id(typed, self.id)
            || same_id(typed, self.text.get(Lang::Ru))
            || (*self == WIZARD && same_id(typed, "magic-user"))
    }

    /// Whether this is the same class, under the name that another edition gives it.
    pub(super) fn is_kin(&self, other: &Name) -> bool {
        let kin = [[&ROGUE, &THIEF], [&WIZARD, &MAGE], [&PALADIN, &CHAMPION]];
        self == other || kin.iter().any(|pair| pair.contains(&self) && pair.contains(&other))
    }
}

macro_rules! names {
    ($($constant:ident $id:literal $ru:literal $en:literal)*) => {
        $(pub static $constant: Name = Name { id: $id, text: text!($ru, $en) };)*
    };
}

names! {
    ADEPT "adept" "Адепт" "Adept"
    ALCHEMIST "alchemist" "Алхимик" "Alchemist"
    ANIMIST "animist" "Анимист" "Animist"
    ARDENT "ardent" "Ревнитель" "Ardent"
    ARISTOCRAT "aristocrat" "Аристократ" "Aristocrat"
    ARTIFICER "artificer" "Изобретатель" "Artificer"
    ASSASSIN "assassin" "Убийца" "Assassin"
    AVENGER "avenger" "Каратель" "Avenger"
    BARBARIAN "barbarian" "Варвар" "Barbarian"
    BARD "bard" "Бард" "Bard"
    BATTLEMIND "battlemind" "Боевой разум" "Battlemind"
    CAVALIER "cavalier" "Кавалерист" "Cavalier"
    CHAMPION "champion" "Поборник" "Champion"
    CLERIC "cleric" "Жрец" "Cleric"
    COMMANDER "commander" "Командир" "Commander"
    COMMONER "commoner" "Простолюдин" "Commoner"
    DRUID "druid" "Друид" "Druid"
    EXEMPLAR "exemplar" "Избранник" "Exemplar"
    EXPERT "expert" "Эксперт" "Expert"
    FIGHTER "fighter" "Воин" "Fighter"
    GUARDIAN "guardian" "Защитник" "Guardian"
    GUNSLINGER "gunslinger" "Стрелок" "Gunslinger"
    ILLUSIONIST "illusionist" "Иллюзионист" "Illusionist"
    INQUISITOR "inquisitor" "Инквизитор" "Inquisitor"
    INVENTOR "inventor" "Изобретатель" "Inventor"
    INVESTIGATOR "investigator" "Сыщик" "Investigator"
    INVOKER "invoker" "Апостол" "Invoker"
    KINETICIST "kineticist" "Кинетик" "Kineticist"
    MAGE "mage" "Маг" "Mage"
    MAGUS "magus" "Магус" "Magus"
    MONK "monk" "Монах" "Monk"
    NINJA "ninja" "Ниндзя" "Ninja"
    ORACLE "oracle" "Оракул" "Oracle"
    PALADIN "paladin" "Паладин" "Paladin"
    PSION "psion" "Псион" "Psion"
    PSYCHIC "psychic" "Экстрасенс" "Psychic"
    RANGER "ranger" "Следопыт" "Ranger"
    ROGUE "rogue" "Плут" "Rogue"
    RUNEPRIEST "runepriest" "Рунный жрец" "Runepriest"
    SAMURAI "samurai" "Самурай" "Samurai"
    SEEKER "seeker" "Ловчий" "Seeker"
    SHAMAN "shaman" "Шаман" "Shaman"
    SORCERER "sorcerer" "Чародей" "Sorcerer"
    SUMMONER "summoner" "Призыватель" "Summoner"
    SWASHBUCKLER "swashbuckler" "Сорвиголова" "Swashbuckler"
    SWORDMAGE "swordmage" "Мечник-маг" "Swordmage"
    THAUMATURGE "thaumaturge" "Тауматург" "Thaumaturge"
    THIEF "thief" "Вор" "Thief"
    WARDEN "warden" "Хранитель" "Warden"
    WARLOCK "warlock" "Колдун" "Warlock"
    WARLORD "warlord" "Военачальник" "Warlord"
    WARRIOR "warrior" "Боец" "Warrior"
    WITCH "witch" "Ведьма" "Witch"
    WIZARD "wizard" "Волшебник" "Wizard"

    CATFOLK "catfolk" "Амуррун" "Catfolk"
    DWARF "dwarf" "Дварф" "Dwarf"
    ELF "elf" "Эльф" "Elf"
    GNOME "gnome" "Гном" "Gnome"
    GOBLIN "goblin" "Гоблин" "Goblin"
    HALFLING "halfling" "Полурослик" "Halfling"
    HUMAN "human" "Человек" "Human"
    KOBOLD "kobold" "Кобольд" "Kobold"
    LESHY "leshy" "Леший" "Leshy"
    ORC "orc" "Орк" "Orc"
    RATFOLK "ratfolk" "Йсоки" "Ratfolk"
    TENGU "tengu" "Тэнгу" "Tengu"

    ABERRATION "aberration" "Аберрация" "Aberration"
    ANIMAL "animal" "Животное" "Animal"
    CONSTRUCT "construct" "Конструкт" "Construct"
    DRAGON "dragon" "Дракон" "Dragon"
    ELEMENTAL "elemental" "Элементаль" "Elemental"
    FEY "fey" "Фея" "Fey"
    GIANT "giant" "Великан" "Giant"
    HUMANOID "humanoid" "Гуманоид" "Humanoid"
    MAGICAL_BEAST "magical-beast" "Волшебный зверь" "Magical beast"
    MONSTROUS_HUMANOID "monstrous-humanoid" "Чудовищный гуманоид" "Monstrous humanoid"
    OOZE "ooze" "Слизь" "Ooze"
    OUTSIDER "outsider" "Потустороннее существо" "Outsider"
    PLANT "plant" "Растение" "Plant"
    UNDEAD "undead" "Нежить" "Undead"
    VERMIN "vermin" "Паразит" "Vermin"

    TINY "tiny" "Крошечный" "Tiny"
    SMALL "small" "Маленький" "Small"
    MEDIUM "medium" "Средний" "Medium"
    LARGE "large" "Большой" "Large"
    HUGE "huge" "Огромный" "Huge"
    GARGANTUAN "gargantuan" "Громадный" "Gargantuan"
    COLOSSAL "colossal" "Колоссальный" "Colossal"
}

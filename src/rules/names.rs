//! The names of classes, ancestries, creature types and sizes, shared by the rule sets.

use crate::text::{Lang, Text, same_id};

#[derive(Debug, PartialEq)]
pub struct Name {
    /// As links and saved data spell it. It never changes, however the words do.
    pub id: &'static str,
    pub text: Text,
}

impl Name {
    /// Links written by hand may use the name in either language, or the wizard's old one.
    pub fn answers_to(&self, typed: &str) -> bool {
        same_id(typed, self.id)
            || Lang::ALL.iter().any(|lang| same_id(typed, self.text.get(*lang)))
            || (*self == WIZARD && same_id(typed, "magic-user"))
    }

    /// Whether this is the same class, under the name that another edition gives it.
    pub(super) fn is_kin(&self, other: &Name) -> bool {
        let kin = [[&ROGUE, &THIEF], [&WIZARD, &MAGE], [&PALADIN, &CHAMPION]];
        kin.iter().any(|pair| pair.contains(&self) && pair.contains(&other))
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
    ANTIPALADIN "antipaladin" "Антипаладин" "Antipaladin"
    ARCANIST "arcanist" "Арканист" "Arcanist"
    ARDENT "ardent" "Ревнитель" "Ardent"
    ARISTOCRAT "aristocrat" "Аристократ" "Aristocrat"
    ARTIFICER "artificer" "Изобретатель" "Artificer"
    ASSASSIN "assassin" "Убийца" "Assassin"
    AVENGER "avenger" "Каратель" "Avenger"
    BARBARIAN "barbarian" "Варвар" "Barbarian"
    BARD "bard" "Бард" "Bard"
    BATTLEMIND "battlemind" "Боевой разум" "Battlemind"
    BERSERKER "berserker" "Берсерк" "Berserker"
    BINDER "binder" "Связующий" "Binder"
    BLACKGUARD "blackguard" "Чёрный страж" "Blackguard"
    BLADESINGER "bladesinger" "Певец клинка" "Bladesinger"
    BLOODRAGER "bloodrager" "Кровавый берсерк" "Bloodrager"
    BRAWLER "brawler" "Драчун" "Brawler"
    CAVALIER "cavalier" "Кавалерист" "Cavalier"
    CHAMPION "champion" "Поборник" "Champion"
    CLERIC "cleric" "Жрец" "Cleric"
    COMMANDER "commander" "Командир" "Commander"
    COMMONER "commoner" "Простолюдин" "Commoner"
    DRUID "druid" "Друид" "Druid"
    ELEMENTALIST "elementalist" "Элементалист" "Elementalist"
    EXECUTIONER "executioner" "Палач" "Executioner"
    EXEMPLAR "exemplar" "Избранник" "Exemplar"
    EXPERT "expert" "Эксперт" "Expert"
    FIGHTER "fighter" "Воин" "Fighter"
    GUARDIAN "guardian" "Защитник" "Guardian"
    GUNSLINGER "gunslinger" "Стрелок" "Gunslinger"
    HEXBLADE "hexblade" "Ведьмовской клинок" "Hexblade"
    HUNTER "hunter" "Охотник" "Hunter"
    ILLUSIONIST "illusionist" "Иллюзионист" "Illusionist"
    INQUISITOR "inquisitor" "Инквизитор" "Inquisitor"
    INVENTOR "inventor" "Изобретатель" "Inventor"
    INVESTIGATOR "investigator" "Сыщик" "Investigator"
    INVOKER "invoker" "Апостол" "Invoker"
    KINETICIST "kineticist" "Кинетик" "Kineticist"
    KNIGHT "knight" "Рыцарь" "Knight"
    MAGE "mage" "Маг" "Mage"
    MAGUS "magus" "Магус" "Magus"
    MEDIUM_CLASS "medium" "Медиум" "Medium"
    MESMERIST "mesmerist" "Месмерист" "Mesmerist"
    MONK "monk" "Монах" "Monk"
    NECROMANCER "necromancer" "Некромант" "Necromancer"
    NINJA "ninja" "Ниндзя" "Ninja"
    OCCULTIST "occultist" "Оккультист" "Occultist"
    ORACLE "oracle" "Оракул" "Oracle"
    PALADIN "paladin" "Паладин" "Paladin"
    PROTECTOR "protector" "Защитник" "Protector"
    PSION "psion" "Псион" "Psion"
    PSYCHIC "psychic" "Экстрасенс" "Psychic"
    PSYCHIC_WARRIOR "psychic-warrior" "Психический воин" "Psychic warrior"
    RANGER "ranger" "Следопыт" "Ranger"
    ROGUE "rogue" "Плут" "Rogue"
    RUNEPRIEST "runepriest" "Рунный жрец" "Runepriest"
    RUNESMITH "runesmith" "Рунный кузнец" "Runesmith"
    SAMURAI "samurai" "Самурай" "Samurai"
    SCOUT "scout" "Разведчик" "Scout"
    SEEKER "seeker" "Ловчий" "Seeker"
    SENTINEL "sentinel" "Страж" "Sentinel"
    SHAIR "shair" "Шаир" "Sha'ir"
    SHAMAN "shaman" "Шаман" "Shaman"
    SHIFTER "shifter" "Перевёртыш" "Shifter"
    SKALD "skald" "Скальд" "Skald"
    SLAYER "slayer" "Истребитель" "Slayer"
    SORCERER "sorcerer" "Чародей" "Sorcerer"
    SOULKNIFE "soulknife" "Клинок души" "Soulknife"
    SPIRITUALIST "spiritualist" "Спиритуалист" "Spiritualist"
    SUMMONER "summoner" "Призыватель" "Summoner"
    SWASHBUCKLER "swashbuckler" "Сорвиголова" "Swashbuckler"
    SWORDMAGE "swordmage" "Мечник-маг" "Swordmage"
    THAUMATURGE "thaumaturge" "Тауматург" "Thaumaturge"
    THIEF "thief" "Вор" "Thief"
    VIGILANTE "vigilante" "Вигилант" "Vigilante"
    WARDEN "warden" "Хранитель" "Warden"
    WARLOCK "warlock" "Колдун" "Warlock"
    WARLORD "warlord" "Военачальник" "Warlord"
    WARPRIEST "warpriest" "Боевой жрец" "Warpriest"
    WARRIOR "warrior" "Боец" "Warrior"
    WILDER "wilder" "Дикарь" "Wilder"
    WITCH "witch" "Ведьма" "Witch"
    WIZARD "wizard" "Волшебник" "Wizard"

    CATFOLK "catfolk" "Амуррун" "Catfolk"
    DWARF "dwarf" "Дварф" "Dwarf"
    ELF "elf" "Эльф" "Elf"
    GNOME "gnome" "Гном" "Gnome"
    GOBLIN "goblin" "Гоблин" "Goblin"
    HALFLING "halfling" "Полурослик" "Halfling"
    HOBGOBLIN "hobgoblin" "Хобгоблин" "Hobgoblin"
    HUMAN "human" "Человек" "Human"
    KHOLO "kholo" "Холо (гнолл)" "Kholo"
    KOBOLD "kobold" "Кобольд" "Kobold"
    LESHY "leshy" "Леший" "Leshy"
    LIZARDFOLK "lizardfolk" "Людоящер" "Lizardfolk"
    MINOTAUR "minotaur" "Минотавр" "Minotaur"
    ORC "orc" "Орк" "Orc"
    RATFOLK "ratfolk" "Йсоки" "Ratfolk"
    TENGU "tengu" "Тэнгу" "Tengu"
    TRIPKEE "tripkee" "Трипки (гриппли)" "Tripkee"
    OTHER_6 "6" "Другой народ" "Another ancestry"
    OTHER_8 "8" "Другой народ" "Another ancestry"
    OTHER_10 "10" "Другой народ" "Another ancestry"
    OTHER_12 "12" "Другой народ" "Another ancestry"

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

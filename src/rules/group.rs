use crate::text::Text;

/// A heading in a long list of classes or ancestries. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Core,
    OtherBooks,
    Essentials,
    Npc,
    /// Known by its number alone.
    Custom,
}

impl Group {
    pub fn name(self) -> Text {
        match self {
            Group::Core => text!("Основная книга", "Core book"),
            Group::OtherBooks => text!("Другие книги", "Other books"),
            Group::Essentials => text!("Essentials и позже", "Essentials and later"),
            Group::Npc => text!("Классы НИП", "NPC classes"),
            Group::Custom => text!("Нет в списке", "Not listed"),
        }
    }
}

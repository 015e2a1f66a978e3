//! A table and its groups, as they are stored.

use super::ReadError;
use super::json::{stored, within};
use crate::tracker::{Fight, Group, Table};

stored! {
    /// A table has `groups`, and in a fight `round`, `turn` and `regenerated`. A group has `waiting` and `folded`.
    struct StoredTable {
        id: i32,
        name: String,
        groups: Vec<StoredTable>,
        round: i32,
        turn: i32,
        regenerated: bool,
        waiting: bool,
        folded: bool,
    }
}

impl StoredTable {
    pub fn all_of(tables: &[Table]) -> Vec<StoredTable> {
        let named = |id, name: &String| StoredTable { id, name: name.clone(), ..StoredTable::default() };
        let group = |group: &Group| StoredTable {
            waiting: group.is_waiting,
            folded: group.is_folded,
            ..named(group.id, &group.name)
        };
        let table = |table: &Table| {
            let (round, turn, regenerated) =
                table.fight.map_or((0, 0, false), |fight| (fight.round, fight.turn, fight.has_regenerated));
            StoredTable {
                groups: table.groups.iter().map(group).collect(),
                round,
                turn,
                regenerated,
                ..named(table.id, &table.name)
            }
        };
        tables.iter().map(table).collect()
    }

    pub fn read_all(stored: Vec<StoredTable>) -> Result<Vec<Table>, ReadError> {
        let (mut tables, mut ids) = (Vec::new(), Vec::new());
        let mut own_id = |id: i32| {
            let is_taken = ids.contains(&id);
            ids.push(id);
            if is_taken { Err(ReadError::field("tables")) } else { within("tables", id, -i32::MAX..=-1) }
        };
        for StoredTable { id, name, groups, round, turn, regenerated, .. } in stored {
            let fight = (round > 0).then_some(Fight { round, turn, has_regenerated: regenerated });
            let mut table = Table { id: own_id(id)?, name, groups: Vec::new(), fight };
            for StoredTable { id, name, waiting, folded, .. } in groups {
                table.groups.push(Group { id: own_id(id)?, name, is_waiting: waiting, is_folded: folded });
            }
            tables.push(table);
        }
        Ok(tables)
    }
}

//! Choosing the group that creatures go to.

use leptos::prelude::*;

use crate::form::read_name;
use crate::text::same_id;
use crate::tracker::{Campaign, Destination};
use crate::ui::context::Saved;
use crate::ui::kit::*;

/// A group that is there, or the name of a new one.
#[derive(Clone, Copy)]
pub struct GroupChoice {
    /// Empty, `party`, `new`, or a group's name after a colon.
    id: RwSignal<String>,
    name: Input<String>,
}

impl Default for GroupChoice {
    fn default() -> GroupChoice {
        GroupChoice { id: RwSignal::default(), name: Input::new(RwSignal::default(), read_name) }
    }
}

impl GroupChoice {
    /// Starts at that place if the campaign still has it.
    pub fn at(place: Option<Destination>, campaign: &Campaign) -> GroupChoice {
        let choice = GroupChoice::default();
        match place {
            Some(Destination::Party) => choice.id.set("party".to_owned()),
            Some(Destination::Named(name)) => {
                if let Some(group) = campaign.groups.iter().find(|group| same_id(&group.name, &name)) {
                    choice.id.set([":", &group.name].concat());
                }
            }
            _ => {}
        }
        choice
    }

    /// `None` while a new group lacks a good name.
    pub fn destination(self) -> Option<Destination> {
        match self.id.read().as_str() {
            "" => Some(Destination::Usual),
            "party" => Some(Destination::Party),
            "new" => self.name.value().filter(|name| !name.is_empty()).map(Destination::Named),
            id => Some(Destination::Named(id[1..].to_owned())),
        }
    }
}

#[component]
pub fn GroupFields(group: GroupChoice, #[prop(into)] blank: Words) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let choices = move || {
        let mut choices = vec![Choice::new("", &blank.get()), Choice::new("party", &text!("Отряд", "The party"))];
        let groups = saved.campaign(|campaign| campaign.groups.clone());
        choices.extend(groups.iter().map(|group| Choice::new(&[":", &group.name].concat(), &group.title())));
        choices.push(Choice::new("new", &text!("Новая группа…", "A new group…")));
        choices
    };
    view! {
        <div class="row">
            <Select label=t!("Группа", "Group") choices binding=Binding::to(group.id).test_id("group-choice") />
            <Show when=move || *group.id.read() == "new">
                <TextField label=t!("Название", "Its name") binding=group.name.binding("group-name") />
            </Show>
        </div>
        <Alert text=group.name.error() />
    }
}

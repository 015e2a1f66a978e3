mod campaigns;
mod restore;
mod shelves;

use hitdice::library::{Command, Library, Refusal};
use hitdice::tracker::{Action, CampaignId};

use crate::support::*;

fn found(library: &mut Library, name: &str) -> CampaignId {
    run(library, Command::AddCampaign(name.to_owned())).opens.unwrap()
}

/// A fighter at [`HOME`], and another in the campaign Friday.
pub fn two_campaigns() -> (Library, CampaignId) {
    let mut library = library_with(FIGHTER);
    let friday = found(&mut library, "Friday");
    run(&mut library, Command::Act(friday, join(&[creature(FIGHTER)])));
    (library, friday)
}

/// On the first creature of that campaign.
pub fn strike_in(library: &Library, campaign: CampaignId, amount: &str) -> Command {
    Command::Act(campaign, strike(amount, &[library.campaign(campaign).unwrap().creatures[0].id.0], &[]))
}

fn deal(library: &mut Library, campaign: CampaignId, amount: &str) {
    run(library, strike_in(library, campaign, amount));
}

pub fn rosters(library: &Library) -> Vec<Vec<String>> {
    library.campaigns.iter().map(roster).collect()
}

//! Every exploiter found so far, the two that are still learning, and how weak the policy is at each table.

use container_computer::Dice;
use container_computer::model::Policy;
use serde::{Deserialize, Serialize};

use crate::club::Club;
use crate::report::draw;
use crate::setting::Setting;
use crate::tuner::Tuner;

/// How much one game moves a running mean of results.
const MEMBER_RATE: f32 = 0.01;
const TABLE_RATE: f32 = 0.004;
/// Added to each weight, so that no member and no table is ever forgotten.
const LEAST_WEIGHT: f32 = 0.3;

#[derive(Serialize, Deserialize)]
pub enum Exploiter {
    Script(Club),
    Policy(Policy),
}

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub exploiter: Exploiter,
    /// The table that it was made for.
    pub setting: Setting,
    /// Its recent wins, as a multiple of an even share.
    strength: f32,
}

#[derive(Serialize, Deserialize)]
pub struct League {
    pub members: Vec<Member>,
    /// For each table, the recent wins of exploiters there, as a multiple of an even share.
    pub weakness: [f32; Setting::COUNT],
    /// The table of this season's two exploiters.
    pub hunted: Setting,
    pub script: Tuner,
    pub policy: Policy,
}

impl League {
    pub fn new(policy: Policy) -> League {
        let member = |club, setting| Member { exploiter: Exploiter::Script(club), setting, strength: 1.0 };
        // With three players, one who shuns trade leaves the other two little to do.
        let hermits = [false, true].map(|sale| member(Club::HERMIT, Setting { size: 3, classic: true, sale }));
        League {
            members: hermits.into(),
            weakness: [1.0; Setting::COUNT],
            hunted: Setting::USUAL,
            script: Tuner::new(Club::USUAL),
            policy,
        }
    }

    /// The weaker the policy is at a table, the more often it comes up.
    pub fn draw_setting(&self, dice: &mut Dice) -> Setting {
        Setting::all()[draw(self.weakness.map(|it| LEAST_WEIGHT + it * it), dice)]
    }

    /// The stronger a member is, the more often it comes up.
    pub fn draw_member(&self, dice: &mut Dice) -> usize {
        draw(self.members.iter().map(|it| LEAST_WEIGHT + it.strength * it.strength), dice)
    }

    /// One game of an exploiter against the policy.
    pub fn note(&mut self, member: Option<usize>, setting: Setting, win: f32) {
        let share = win * setting.size as f32;
        let weakness = &mut self.weakness[setting.index()];
        *weakness += TABLE_RATE * (share - *weakness);
        if let Some(member) = member.map(|at| &mut self.members[at]) {
            member.strength += MEMBER_RATE * (share - member.strength);
        }
    }

    /// Keeps this season's exploiters for good, and starts two more from `policy` and from one of the scripts.
    pub fn next_season(&mut self, policy: &Policy, dice: &mut Dice) {
        let learned = std::mem::replace(&mut self.policy, policy.clone());
        let exploiters = [Exploiter::Script(self.script.centre), Exploiter::Policy(learned)];
        self.members.extend(exploiters.map(|exploiter| Member { exploiter, setting: self.hunted, strength: 1.0 }));
        self.hunted = self.draw_setting(dice);
        self.script = Tuner::new(match self.members[self.draw_member(dice)].exploiter {
            Exploiter::Script(club) => club,
            Exploiter::Policy(_) => Club::stranger(dice),
        });
    }
}

//! Before the deal: who sits down, and the start.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{
    Chair, Denial, GameId, Holder, Home, Info, Member, Note, Notice, Secrets, Settings, State, Status, Table, UserId,
    World,
};
use crate::computer::Level;
use crate::rules::{Deal, Game, MAX_PLAYERS, MIN_PLAYERS, RULES_VERSION, Seat};

/// The same in both languages.
const COMPUTER_NAMES: [&str; MAX_PLAYERS] = ["Atlas", "Boreal", "Coral", "Delta", "Eco"];

impl Table {
    /// A new lobby with its host seated. A rematch brings back the computers that the earlier game began with.
    pub fn open(
        id: GameId,
        name: String,
        settings: Settings,
        home: Home,
        host: &Member,
        rematch_of: Option<&Table>,
        world: World,
    ) -> Table {
        let info = Info {
            name,
            settings,
            status: Status::Lobby,
            home,
            homeless: false,
            host: Some(host.user),
            // A rematch keeps the earlier game's name.
            founder: rematch_of.map_or(Some(host.user), |earlier| earlier.info().founder),
            rematch_of: rematch_of.map(Table::id),
            chairs: vec![Chair::new(host.name.clone(), Holder::Person(host.user))],
            former: Vec::new(),
            barred: Vec::new(),
            step: 0,
            since: world.now,
            touched: world.now,
            pause: None,
            finishing: false,
            votes: Vec::new(),
            votes_held: 0,
            told: 0,
            prompt_owed: false,
            last_reveal: None,
        };
        let mut table = Table::blank(id, State { rules: RULES_VERSION, info, secrets: Secrets::default() }, world);
        for chair in rematch_of.iter().flat_map(|earlier| &earlier.info().chairs).filter(|chair| !chair.vacant) {
            if let Holder::Computer(level) = chair.holder {
                let chair = table.computer_chair(level);
                table.state.info.chairs.push(chair);
            }
        }
        let earlier = rematch_of.into_iter().flat_map(|earlier| earlier.info().users(earlier.info().people()));
        let invited = earlier.filter(|&user| user != host.user).collect();
        table.notices.push(Notice::LobbyOpened { invited, announce: home.has_own_thread() && rematch_of.is_none() });
        table
    }

    /// A chair under a name that nobody else at the table has.
    pub(super) fn chair_for(&self, wanted: &str, holder: Holder) -> Chair {
        let taken = |name: &String| self.info().chairs.iter().any(|it| it.name.to_lowercase() == name.to_lowercase());
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let name = std::iter::once(wanted.to_owned()).chain(numbered).find(|name| !taken(name));
        Chair::new(name.unwrap_or_default(), holder)
    }

    pub(super) fn computer_chair(&self, level: Level) -> Chair {
        let names = COMPUTER_NAMES.map(|name| format!("{name} (CPU)"));
        let free = names.iter().find(|name| self.info().chairs.iter().all(|chair| chair.name != **name));
        self.chair_for(free.unwrap_or(&names[0]), Holder::Computer(level))
    }

    pub(super) fn join(&mut self, member: &Member) -> Result<(), Denial> {
        self.seat(self.chair_for(&member.name, Holder::Person(member.user)))
    }

    pub(super) fn add_computer(&mut self, by: Seat, level: Level) -> Result<(), Denial> {
        self.require_host_in_lobby(by)?;
        self.seat(self.computer_chair(level))
    }

    pub(super) fn remove_computer(&mut self, by: Seat) -> Result<(), Denial> {
        self.require_host_in_lobby(by)?;
        let computers = self.info().seats().iter().filter(|&seat| self.info().chair(seat).user().is_none());
        computers.last().map(|seat| self.leave(seat)).ok_or(Denial::NoComputer)
    }

    fn seat(&mut self, chair: Chair) -> Result<(), Denial> {
        let seat = Seat::try_from(self.info().chairs.len()).map_err(|_| Denial::TableFull)?;
        self.state.info.chairs.push(chair);
        self.touch();
        self.note(Note::Joined { seat });
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        let chair = self.state.info.chairs.remove(seat.index());
        self.touch();
        self.note(Note::Left { name: chair.name });
        self.keep_a_host();
    }

    fn require_host_in_lobby(&self, seat: Seat) -> Result<(), Denial> {
        let info = self.info();
        match info.host.and_then(|host| info.seat_of(host)) {
            _ if info.status != Status::Lobby => Err(Denial::AlreadyStarted),
            Some(host) if host != seat => Err(Denial::NotHost { host }),
            _ => Ok(()),
        }
    }

    pub(super) fn start(&mut self, by: Seat, first: Option<UserId>, entropy: [u8; 32]) -> Result<(), Denial> {
        self.require_host_in_lobby(by)?;
        let have = self.info().chairs.len();
        if have < MIN_PLAYERS {
            return Err(Denial::TooFewPlayers { have });
        }
        let first = first.map(|user| self.info().seat_of(user).ok_or(Denial::FirstNotSeated)).transpose()?;
        let mut rng = StdRng::from_seed(entropy);
        let deal = Deal::random(have, first, &mut rng);
        self.game = Some(Game::new(self.info().settings.options, &deal).map_err(|_| Denial::TooFewPlayers { have })?);
        self.state.secrets = Secrets { deal: Some(deal), seed: rng.random(), ..Secrets::default() };
        self.state.info.status = Status::Running;
        self.touch();
        self.notices.extend(self.info().people().iter().map(|seat| Notice::Card { seat, seen: false }));
        Ok(())
    }

    /// Notes a change that everyone can see, which makes the buttons drawn before it stale.
    pub(super) fn touch(&mut self) {
        self.state.info.step += 1;
        self.state.info.touched = self.world.now;
    }
}

//! Which places on the board the recent events touched.

use container_rules::{Building, District, Event, Seat, Storage};

#[derive(Default)]
pub struct Changes(Vec<(Seat, Storage)>);

impl Changes {
    pub fn of(events: &[Event]) -> Changes {
        const FACTORY: Storage = Storage::District(District::Factory);
        const HARBOR: Storage = Storage::District(District::Harbor);
        let touched = |event: &Event| match *event {
            Event::BuiltFactory { seat, .. } | Event::Produced { seat, .. } => vec![(seat, FACTORY)],
            Event::BuiltWarehouse { seat, .. } => vec![(seat, HARBOR)],
            Event::BoughtFromFactory { seat, from, .. } => vec![(seat, HARBOR), (from, FACTORY)],
            Event::BoughtFromHarbor { seat, from, .. } => vec![(seat, Storage::Ship), (from, HARBOR)],
            Event::Repriced { seat, district, .. } => vec![(seat, Storage::District(district))],
            Event::Restocked { seat, prices } => {
                let filled = District::BOTH.into_iter().filter(|&district| !prices[district].is_empty());
                filled.map(|district| (seat, Storage::District(district))).collect()
            }
            Event::Sailed { seat, .. } | Event::Loaded { seat, .. } => vec![(seat, Storage::Ship)],
            Event::WonContainers { seat, .. } => vec![(seat, Storage::Holding)],
            Event::SoldDomestic { seat, from, .. } => vec![(seat, Storage::District(from))],
            Event::BuildingSeized { seat, building: Building::Warehouse } => vec![(seat, HARBOR)],
            Event::BuildingSeized { seat, building: Building::Factory(_) } => vec![(seat, FACTORY)],
            Event::Seized { seat, from, .. } => vec![(seat, from)],
            Event::Accepted { winner: seat, .. } | Event::BoughtOut { seat, .. } => vec![(seat, Storage::Island)],
            _ => Vec::new(),
        };
        Changes(events.iter().flat_map(touched).collect())
    }

    pub fn touched(&self, seat: Seat, place: Storage) -> bool {
        self.0.contains(&(seat, place))
    }
}

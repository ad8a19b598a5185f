//! When the bot's requests reach the sandbox.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use container_sandbox::{ChannelId, Sandbox};

struct Seen {
    latest: Instant,
    reads: u64,
    /// The latest in each channel.
    posts: HashMap<ChannelId, Instant>,
}

pub struct Watch(Arc<Mutex<Seen>>);

impl Watch {
    /// The hook for faults sees every request. This one injects none.
    pub fn start(sandbox: &Sandbox) -> Watch {
        let watch = Watch(Arc::new(Mutex::new(Seen { latest: Instant::now(), reads: 0, posts: HashMap::new() })));
        let seen = watch.0.clone();
        sandbox.set_faults(move |method, path| {
            let mut seen = seen.lock().unwrap();
            let now = Instant::now();
            let channel = path.strip_prefix("/channels/").and_then(|rest| rest.strip_suffix("/messages")?.parse().ok());
            seen.posts.extend(channel.filter(|_| method == "POST").map(|channel| (channel, now)));
            seen.reads += u64::from(method == "GET");
            seen.latest = now;
            None
        });
        watch
    }

    /// GET requests so far. Nearly all look for missed bids.
    pub fn reads(&self) -> u64 {
        self.0.lock().unwrap().reads
    }

    pub fn last_post(&self, channel: ChannelId) -> Option<Instant> {
        self.0.lock().unwrap().posts.get(&channel).copied()
    }

    pub async fn until_silent(&self, length: Duration) {
        let started = Instant::now();
        let end = || self.0.lock().unwrap().latest + length;
        while end() > Instant::now() {
            assert!(started.elapsed() < Duration::from_secs(300), "the bot never stops making requests");
            tokio::time::sleep_until(end().into()).await;
        }
    }
}

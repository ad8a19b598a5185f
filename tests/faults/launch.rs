//! The bot as a process whose disk can fill up, and which may use Discord's own host name, as it does in service.
//!
//! For that, this test program runs itself as the bot, with a
//! resolver that maps every name to a TLS front on the loopback, and with that front's certificate as its only root.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use container_bot::internals::{Clock, Settings, http_client, serve};
use container_sandbox::Sandbox;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use crate::support::Scene;

const FRONT_PORT: &str = "FAULTS_FRONT_PORT";
const FRONT_CERTIFICATE: &str = "FAULTS_FRONT_CERTIFICATE";
/// The test that calls [`be_the_bot_if_asked`].
const HOST_TEST: &str = "faults::storm::games_survive_random_faults_and_kills";

/// Speaks TLS as Discord's host, and copies the bytes to the sandbox.
pub struct Front {
    port: u16,
    certificate: String,
}

impl Front {
    pub async fn start(sandbox: &Sandbox) -> Front {
        let made = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[allow(deprecated, reason = "a front on the loopback needs no post-quantum key exchange")]
        let config = ServerConfig::builder().with_no_client_auth();
        let tls =
            TlsAcceptor::from(Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap()));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let behind = sandbox.address();
        // The sandbox names its own address as the gateway's.
        assert!(behind.ip().is_loopback());
        tokio::spawn(async move {
            while let Ok((outer, _)) = listener.accept().await {
                let tls = tls.clone();
                tokio::spawn(async move {
                    let mut inner = TcpStream::connect(behind).await?;
                    inner.set_nodelay(true).and(outer.set_nodelay(true))?;
                    tokio::io::copy_bidirectional(&mut tls.accept(outer).await?, &mut inner).await
                });
            }
        });
        Front { port, certificate: made.cert.pem() }
    }
}

struct Loopback(u16);

impl Resolve for Loopback {
    fn resolve(&self, _: Name) -> Resolving {
        let only: Addrs = Box::new(std::iter::once(SocketAddr::from((Ipv4Addr::LOCALHOST, self.0))));
        Box::pin(async { Ok(only) })
    }
}

/// In a process that [`Process::start`] has started behind a front, runs the bot until it is killed.
pub async fn be_the_bot_if_asked() {
    let Ok(port) = std::env::var(FRONT_PORT) else { return };
    let variable = |name| std::env::var(name).unwrap();
    let root = reqwest::Certificate::from_pem(variable(FRONT_CERTIFICATE).as_bytes()).unwrap();
    let client = http_client().no_proxy().dns_resolver(Arc::new(Loopback(port.parse().unwrap())));
    let client = client.tls_built_in_root_certs(false).add_root_certificate(root).build().unwrap();
    let settings = Settings {
        token: Some(variable("DISCORD_TOKEN")),
        database: Some(variable("CONTAINER_DATABASE").into()),
        commands_per_second: Some(0),
        ..Settings::default()
    };
    let result = serve(&settings, client, Clock::default(), std::future::pending()).await;
    panic!("the bot ended by itself: {result:?}");
}

/// Dropping it is a `kill -9`.
pub struct Process {
    child: Child,
    sandbox: Sandbox,
}

impl Process {
    pub fn start(scene: &Scene, front: Option<&Front>) -> Process {
        let binary = scene.program();
        let mut shell = Command::new("/bin/sh");
        // With the signal ignored, a write beyond the limit on file sizes fails as one to a full disk does.
        shell.args(["-c", r#"trap "" XFSZ; exec "$@""#, "sh"]).env_clear().current_dir(scene.dir.path());
        shell.envs(binary.get_envs().filter_map(|(name, value)| Some((name, value?))));
        match front {
            None => shell.arg(binary.get_program()).arg("run"),
            Some(front) => shell
                .arg(std::env::current_exe().unwrap())
                .args(["--exact", HOST_TEST, "--nocapture"])
                .env(FRONT_PORT, front.port.to_string())
                .env(FRONT_CERTIFICATE, &front.certificate),
        };
        let log = File::options().create(true).append(true).open(scene.dir.path().join("bot.log")).unwrap();
        let child = shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log).spawn().unwrap();
        Process { child, sandbox: scene.sandbox.clone() }
    }

    /// While the disk is full the process can write to no file, its log included.
    pub fn set_disk_full(&self, full: bool) {
        let limit = if full { "--fsize=0:" } else { "--fsize=unlimited:" };
        let status = Command::new("prlimit").args(["--pid", &self.child.id().to_string(), limit]).status();
        assert!(status.expect("these tests need prlimit, from util-linux").success());
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.sandbox.bot_stopped();
    }
}

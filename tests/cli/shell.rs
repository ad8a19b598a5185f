//! Running the binary to its end, and files as people save them.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{Scene, assert_says};

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    /// Its output, after a success with nothing on standard error.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.code == Some(0), "{self:#?}");
        assert!(self.err.is_empty(), "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// It failed with one line, which holds these words.
    #[track_caller]
    pub fn refused(self, words: &str) -> String {
        assert!(self.code == Some(1), "{self:#?}");
        assert!(self.err.starts_with("error: "), "{self:#?}");
        assert!(self.err.lines().count() == 1, "{self:#?}");
        assert_says(&self.err, words);
        self.err
    }
}

impl Scene {
    /// A subcommand on this scene's database. The sandbox goes on answering meanwhile.
    pub async fn tool(&self, args: &[&str]) -> Ran {
        let mut command = self.program();
        command.args(args);
        finish(command).await
    }

    pub async fn execute(&self, sql: &'static str) {
        let mut connection = self.sql().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        sqlx::Connection::close(connection).await.unwrap();
    }
}

pub async fn finish(mut command: Command) -> Ran {
    tokio::task::spawn_blocking(move || run(&mut command)).await.unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    std::fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

/// The same text from several editors.
pub fn as_saved(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let marked = format!("\u{feff}{text}");
    let windows = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect();
    [
        ("a byte-order mark", marked.into()),
        ("little-endian UTF-16", utf16(u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(u16::to_be_bytes)),
        ("CRLF", windows.clone().into()),
        ("stray spaces", format!("\n  {}", text.replace('\n', " \t\n   ")).into()),
        ("no last line break", text.trim_end().into()),
    ]
}

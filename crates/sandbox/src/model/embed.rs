//! Embeds, in Discord's own shape, with an empty string for absent text.

use serde::{Deserialize, Serialize};

use super::component::Media;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub url: Option<String>,
    pub color: Option<u32>,
    pub timestamp: Option<String>,
    pub author: Option<EmbedAuthor>,
    pub footer: Option<EmbedFooter>,
    pub image: Option<Media>,
    pub thumbnail: Option<Media>,
    pub fields: Vec<EmbedField>,
}

impl Embed {
    /// The parts that count toward a message's total, from top to bottom.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let head = self.author.iter().map(|author| &author.name).chain([&self.title, &self.description]);
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        head.chain(fields).chain(self.footer.iter().map(|footer| &footer.text)).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedAuthor {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedFooter {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedField {
    pub name: String,
    pub value: String,
    #[serde(default)]
    pub inline: bool,
}

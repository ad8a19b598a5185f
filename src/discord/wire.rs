//! Screens and forms as Discord's JSON. This is the only place that knows its components.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::rest;
use crate::present::picture::Picture;
use crate::present::screen::{Form, Row, Screen, Style};
use crate::present::text::clip;

pub const EPHEMERAL: u64 = 1 << 6;
const ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const TEXT_INPUT: u8 = 4;
const ONE_LINE: u8 = 1;
const LONGEST_ALT_TEXT: usize = 1024;
const LONGEST_FIELD: u8 = 20;
const SEA_BLUE: u32 = 0x1d_6f_a5;

/// A message's body, and the file that goes with it.
#[derive(Clone)]
pub struct Payload {
    pub body: Value,
    file: Option<CreateAttachment>,
}

fn row(row: &Row) -> Value {
    let style = |style| match style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Confirm => 3,
        Style::Danger => 4,
    };
    let components: Vec<Value> = match row {
        Row::Buttons(buttons) => buttons
            .iter()
            .map(|it| json!({"type": BUTTON, "style": style(it.style), "label": it.label, "custom_id": it.id}))
            .collect(),
        Row::Menu(menu) => {
            let options: Vec<Value> =
                menu.options.iter().map(|it| json!({"label": it.label, "value": it.value})).collect();
            vec![json!({"type": MENU, "custom_id": menu.id, "placeholder": menu.placeholder, "options": options})]
        }
    };
    json!({"type": ROW, "components": components})
}

impl Payload {
    /// Every part is given, even if empty, so that an edit leaves nothing of the screen before.
    pub fn message(screen: &Screen, picture: Option<Picture>) -> Payload {
        let (text, detail) = screen.fitted();
        let file = match (picture, &screen.file) {
            (Some(it), _) => {
                Some(CreateAttachment::bytes(it.png, "container.png").description(clip(&it.alt, LONGEST_ALT_TEXT)))
            }
            (None, file) => file.as_ref().map(|file| CreateAttachment::bytes(file.content.as_bytes(), &file.name)),
        };
        let attachments = file.iter().map(|file| {
            let mut entry = json!({"id": "0", "filename": file.filename});
            if let Some(alt) = &file.description {
                entry["description"] = alt.as_str().into();
            }
            entry
        });
        let embeds = (!detail.is_empty()).then(|| json!({"description": detail, "color": SEA_BLUE}));
        let body = json!({
            "content": text,
            "embeds": Vec::from_iter(embeds),
            "components": screen.rows.iter().map(row).collect::<Value>(),
            "attachments": attachments.collect::<Value>(),
            "allowed_mentions": {"parse": [], "users": screen.pings.iter().map(ToString::to_string).collect::<Value>()},
        });
        Payload { body, file }
    }

    pub fn form(form: &Form) -> Payload {
        let rows = form.fields.iter().map(|field| {
            let input = json!({
                "type": TEXT_INPUT,
                "style": ONE_LINE,
                "custom_id": field.id,
                "label": field.label,
                "placeholder": field.hint,
                "required": field.required,
                "max_length": LONGEST_FIELD,
            });
            json!({"type": ROW, "components": [input]})
        });
        Payload::bare(json!({"custom_id": form.id, "title": form.title, "components": rows.collect::<Value>()}))
    }

    pub fn bare(body: Value) -> Payload {
        Payload { body, file: None }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Payload {
        self.body[key] = value.into();
        self
    }

    /// As the data of an interaction response of that type.
    pub fn response(self, kind: u8) -> Payload {
        Payload { body: json!({"type": kind, "data": self.body}), ..self }
    }

    pub fn request<'a>(&self, method: LightMethod, route: Route<'a>) -> Request<'a> {
        let Some(file) = &self.file else { return rest::json(method, route, &self.body) };
        let upload = MultipartUpload::Attachments(vec![file.clone()]);
        Request::new(route, method).multipart(Some(Multipart {
            upload,
            fields: Vec::new(),
            payload_json: Some(self.body.to_string()),
        }))
    }
}

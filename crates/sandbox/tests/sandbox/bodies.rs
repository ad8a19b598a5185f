//! Parts of request bodies.

use serde_json::{Value, json};

pub const V2: u64 = 1 << 15;

pub fn button(custom_id: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": "Go", "custom_id": custom_id })
}

pub fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": components.into_iter().collect::<Value>() })
}

pub fn form() -> Value {
    let input = json!({ "type": 4, "style": 1, "custom_id": "amount", "label": "Amount", "max_length": 3 });
    json!({ "custom_id": "form", "title": "Form", "components": [row([input])] })
}

pub fn text(length: usize) -> String {
    "é".repeat(length)
}

pub fn with(mut value: Value, field: &str, content: impl Into<Value>) -> Value {
    value[field] = content.into();
    value
}

/// A gray picture, three times as wide as it is high.
pub fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 600, 200).write_header().unwrap().write_image_data(&[128; 600 * 200]).unwrap();
    bytes
}

pub fn v2(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "flags": V2, "components": components.into_iter().collect::<Value>() })
}

pub fn display(content: &str) -> Value {
    json!({ "type": 10, "content": content })
}

pub fn section(texts: usize, accessory: Value) -> Value {
    json!({ "type": 9, "components": vec![display("beside"); texts], "accessory": accessory })
}

pub fn thumbnail(url: &str) -> Value {
    json!({ "type": 11, "media": { "url": url } })
}

pub fn gallery(url: &str, items: usize) -> Value {
    json!({ "type": 12, "items": vec![json!({ "media": { "url": url } }); items] })
}

pub fn container(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 17, "components": components.into_iter().collect::<Value>() })
}

pub fn labelled(label: &str) -> Value {
    with(button(&label.to_lowercase()), "label", label)
}

/// A message with every type of component, and the files that it shows.
pub fn everything() -> (Value, [(&'static str, Vec<u8>); 2]) {
    let menu = json!({ "type": 3, "custom_id": "menu", "options": [{ "label": "Red", "value": "red" }] });
    let inside = [section(1, labelled("Buy")), gallery("attachment://a.png", 2), json!({ "type": 14 }), row([menu])];
    let body = v2([
        with(display("top"), "id", 2),
        container(inside),
        section(1, thumbnail("attachment://a.png")),
        json!({ "type": 13, "file": { "url": "attachment://b.txt" } }),
        row([labelled("End"), with(labelled("Undo"), "disabled", true)]),
        display("bottom"),
    ]);
    (body, [("a.png", png()), ("b.txt", vec![1])])
}

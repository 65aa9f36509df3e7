//! Text, which was JSON and is now NBT. A newer client disconnects on text that 1.20.1 put up with,
//! so only what is known to be valid is kept.

use rungstone_model::minecraft::text_styles::{DECORATIONS, is_colour};
use serde_json::{Map, Value as Json};
use valence_nbt::{Compound, List, compound};
use valence_protocol::{Ident, ItemKind};

use super::names::{bare, namespaced};
use crate::version::Version;

type Object = Map<String, Json>;

/// What is not JSON, as an item's name may be, is shown as it stands.
pub(crate) fn text_to_nbt(json: &str, version: &Version) -> Compound {
    match serde_json::from_str(json) {
        Ok(parsed) => component(&parsed, version),
        Err(_) => literal(json),
    }
}

fn literal(text: &str) -> Compound {
    compound! { "text" => text }
}

/// Always a compound, since a list in NBT holds one type.
fn component(json: &Json, version: &Version) -> Compound {
    match json {
        Json::Object(object) => {
            let mut text = content(object, version);
            add_style(&mut text, object, version);
            add_children(&mut text, "extra", list(object, "extra"), version);
            text
        }
        // The first is the parent of the rest.
        Json::Array(parts) => {
            let Some((first, rest)) = parts.split_first() else {
                return literal("");
            };
            let mut text = component(first, version);
            add_children(&mut text, "extra", rest, version);
            text
        }
        other => literal(&plain(other)),
    }
}

fn plain(json: &Json) -> String {
    match json {
        Json::String(text) => text.clone(),
        Json::Null => String::new(),
        other => other.to_string(),
    }
}

fn list<'a>(object: &'a Object, key: &str) -> &'a [Json] {
    object
        .get(key)
        .and_then(Json::as_array)
        .map_or(&[], Vec::as_slice)
}

fn string<'a>(object: &'a Object, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str()
}

/// An empty list is invalid, so there is none.
fn add_children(text: &mut Compound, key: &str, children: &[Json], version: &Version) {
    let mut all = match text.remove(key) {
        Some(valence_nbt::Value::List(List::Compound(earlier))) => earlier,
        _ => Vec::new(),
    };
    all.extend(children.iter().map(|child| component(child, version)));
    if !all.is_empty() {
        text.insert(key, List::Compound(all));
    }
}

/// A score or NBT that the server has not filled in shows nothing, and a selector shows itself.
fn content(object: &Object, version: &Version) -> Compound {
    if let Some(text) = object.get("text") {
        literal(&plain(text))
    } else if let Some(key) = string(object, "translate") {
        let mut text = compound! { "translate" => key };
        if let Some(fallback) = string(object, "fallback") {
            text.insert("fallback", fallback);
        }
        add_children(&mut text, "with", list(object, "with"), version);
        text
    } else if let Some(key) = string(object, "keybind") {
        compound! { "keybind" => key }
    } else {
        literal(string(object, "selector").unwrap_or_default())
    }
}

fn add_style(text: &mut Compound, object: &Object, version: &Version) {
    for (key, value) in object {
        match (key.as_str(), value) {
            (_, &Json::Bool(is_on)) if DECORATIONS.contains(&key.as_str()) => {
                text.insert(key, is_on);
            }
            ("color", Json::String(colour)) if is_colour(colour) => {
                text.insert(key, colour.as_str());
            }
            ("font", Json::String(font)) if Ident::new(font.as_str()).is_ok() => {
                text.insert(key, font.as_str());
            }
            ("insertion", Json::String(insertion)) => {
                text.insert(key, insertion.as_str());
            }
            ("clickEvent", Json::Object(event)) => {
                if let Some(event) = click_event(event) {
                    text.insert("click_event", event);
                }
            }
            ("hoverEvent", Json::Object(event)) => {
                if let Some(event) = hover_event(event, version) {
                    text.insert("hover_event", event);
                }
            }
            _ => {}
        }
    }
}

fn click_event(event: &Object) -> Option<Compound> {
    let action = string(event, "action")?;
    let value = plain(event.get("value")?);
    let mut click = match action {
        "open_url" if is_web_address(&value) => compound! { "url" => value },
        "run_command" | "suggest_command" if can_be_typed(&value) => {
            compound! { "command" => value }
        }
        "change_page" => {
            let page = value.parse::<i32>().ok().filter(|&page| page > 0)?;
            compound! { "page" => page }
        }
        "copy_to_clipboard" => compound! { "value" => value },
        _ => return None,
    };
    click.insert("action", action);
    Some(click)
}

fn can_be_typed(command: &str) -> bool {
    !command.contains(|letter: char| letter == '§' || letter.is_control())
}

/// One that Java's strict parser of URIs takes.
fn is_web_address(address: &str) -> bool {
    let Some((scheme, rest)) = address.split_once("://") else {
        return false;
    };
    let is_allowed = |letter: char| {
        letter.is_ascii_alphanumeric()
            || "-._~:/?#@!$&'()*+,;=%".contains(letter)
            || !(letter.is_ascii() || letter.is_whitespace() || letter.is_control())
    };
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    ["http", "https"]
        .iter()
        .any(|known| scheme.eq_ignore_ascii_case(known))
        && rest.starts_with(char::is_alphanumeric)
        && rest.chars().all(is_allowed)
        && rest.split('%').skip(1).all(is_escape)
        && rest.matches('#').count() <= 1
}

fn hover_event(event: &Object, version: &Version) -> Option<Compound> {
    let action = string(event, "action")?;
    let contents = event.get("contents").or(event.get("value"))?;
    match action {
        "show_text" => Some(show_text(contents, version)),
        "show_item" => {
            let id = contents.get("id").unwrap_or(contents).as_str()?;
            let kind = ItemKind::from_str(bare(id)).filter(|&kind| kind != ItemKind::Air)?;
            let id = namespaced(version.renamed("item", kind.to_str()));
            Some(compound! { "action" => action, "id" => id })
        }
        // Without its advanced tooltips, a client shows only the name.
        "show_entity" => Some(show_text(contents.get("name")?, version)),
        _ => None,
    }
}

fn show_text(text: &Json, version: &Version) -> Compound {
    compound! { "action" => "show_text", "value" => component(text, version) }
}

#[cfg(test)]
mod tests {
    use valence_nbt::snbt::from_snbt_str;

    use super::*;
    use crate::version::VERSIONS;

    #[track_caller]
    fn becomes(json: &str, snbt: &str) {
        let nbt = text_to_nbt(json, &VERSIONS[0]);
        assert_eq!(
            valence_nbt::Value::Compound(nbt),
            from_snbt_str(snbt).unwrap()
        );
    }

    #[test]
    fn every_child_is_a_compound_and_no_list_is_empty() {
        becomes(
            r#"["a",{"text":"b"},7]"#,
            r#"{text:"a",extra:[{text:"b"},{text:"7"}]}"#,
        );
        becomes(
            r#"{"translate":"k","with":[],"extra":[]}"#,
            r#"{translate:"k"}"#,
        );
        becomes("not JSON", r#"{text:"not JSON"}"#);
        becomes("{}", r#"{text:""}"#);
    }

    #[test]
    fn a_style_is_kept_if_it_is_valid() {
        becomes(
            r##"{"text":"","color":"#ff7B2e"}"##,
            r##"{text:"",color:"#ff7B2e"}"##,
        );
        becomes(
            r#"{"text":"","color":"reset","bold":true}"#,
            r#"{text:"",bold:1b}"#,
        );
        becomes(
            r#"{"text":"","font":"No Font","italic":false}"#,
            r#"{text:"",italic:0b}"#,
        );
    }

    #[test]
    fn events_have_their_new_keys() {
        becomes(
            r#"{"text":"","clickEvent":{"action":"run_command","value":"/top"},
                "hoverEvent":{"action":"show_text","contents":"Go"}}"#,
            r#"{text:"",click_event:{action:"run_command",command:"/top"},
                hover_event:{action:"show_text",value:{text:"Go"}}}"#,
        );
        becomes(
            r#"{"text":"","clickEvent":{"action":"run_command","value":"§"}}"#,
            r#"{text:""}"#,
        );
    }

    #[test]
    fn only_an_address_that_the_client_can_parse_is_opened() {
        for valid in ["https://example.org", "HTTP://example.org/a%20b?c=ñ#d"] {
            assert!(is_web_address(valid), "{valid}");
        }
        let paths = ["a b", "100%", "%zz", "{name}", "a#b#c", "a|b", "[a]"];
        let invalid = paths.map(|path| format!("https://example.org/{path}"));
        for invalid in invalid
            .iter()
            .map(String::as_str)
            .chain(["a.org", "ftp://a", "http://"])
        {
            assert!(!is_web_address(invalid), "{invalid}");
        }
    }
}

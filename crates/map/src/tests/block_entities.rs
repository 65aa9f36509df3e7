//! Signs, heads and banners, in each form that they have been saved in.

use rungstone_model::minecraft::{BlockPos, Compound, Fields};
use serde_json::{Value, json};

use super::writing::*;
use crate::block_entities::write_on_sign;

fn shown(block: &str, version: i32, fields: &str) -> Compound {
    let more = format!("DataVersion:{version},block_entities:[{{x:1,y:2,z:3,{fields}}}]");
    let chunk = World::of_chunks(&[solid_chunk(block, &more)]).chunk(ORIGIN);
    let blocks = chunk.unwrap().blocks;
    blocks.data(BlockPos::new(1, 2, 3)).unwrap().clone()
}

fn lines(sign: &Compound, side: &str) -> Vec<Value> {
    let messages = sign.compound(side).unwrap().strings("messages").iter();
    let parsed = messages.map(|line| serde_json::from_str(line).unwrap());
    parsed.collect()
}

#[test]
fn a_sign_keeps_its_words_and_looks_and_loses_its_commands() {
    let red =
        r#"'{"text":"Shop","color":"red","clickEvent":{"action":"run_command","value":"/op"}}'"#;
    let as_nbt = "{text:Shop,color:red,click_event:{action:run_command,command:'/op'}}";
    for (version, fields) in [
        (
            2586,
            format!("Text1:{red},Text2:'\"7\"',Text3:null,Color:lime"),
        ),
        (0, format!("Text1:{red},Text2:'7',Color:lime")),
        (
            3465,
            format!("front_text:{{messages:[{red},'\"7\"'],color:lime}}"),
        ),
        (
            4788,
            format!("front_text:{{messages:[{as_nbt},{{unnamed:'7'}}],color:lime}}"),
        ),
    ] {
        let sign = shown("oak_sign", version, &fields);
        let blank = json!({"text": ""});
        let shop = json!({"text": "Shop", "color": "red"});
        assert_eq!(
            lines(&sign, "front_text"),
            [shop, json!({"text": "7"}), blank.clone(), blank]
        );
        let front = sign.compound("front_text").unwrap();
        assert_eq!(front.string("color"), Some("lime"));
    }
}

#[test]
fn a_part_of_a_line_inherits_its_looks_and_an_unknown_colour_is_left_out() {
    let line = "{text:a,bold:1b,color:reset,extra:[{text:b,color:'#00ff00'},{unnamed:c}]}";
    let sign = shown(
        "oak_sign",
        4788,
        &format!("back_text:{{messages:[{line}]}}"),
    );
    let parts = json!([
        {"text": "a", "bold": true},
        {"text": "b", "bold": true, "color": "#00ff00"},
        {"text": "c", "bold": true},
    ]);
    assert_eq!(
        lines(&sign, "back_text")[0],
        json!({"text": "", "extra": parts})
    );
}

#[test]
fn words_that_look_like_json_stay_words() {
    let words = r#"{"text":"x"}"#;
    let saved = shown(
        "oak_sign",
        4788,
        &format!("front_text:{{messages:['{words}']}}"),
    );
    let mut written = Compound::new();
    write_on_sign(&mut written, true, &[words; 4].map(str::to_owned));
    for sign in [saved, written] {
        assert_eq!(lines(&sign, "front_text")[0], json!({"text": words}));
    }
}

#[test]
fn a_head_keeps_its_skin() {
    let expected = nbt("{SkullOwner:{Id:[I;0,0,0,9],Properties:{textures:[{Value:e30}]}}}");
    for fields in [
        "Owner:{Id:'00000000-0000-0000-0000-000000000009',Properties:{textures:[{Value:e30}]}}",
        "SkullOwner:{Id:[I;0,0,0,9],Name:'',Properties:{textures:[{Value:e30,Signature:x}]}}",
        "profile:{id:[I;0,0,0,9],properties:[{name:textures,value:e30}]}",
    ] {
        assert_eq!(shown("player_head", 3465, fields), expected);
    }
}

#[test]
fn a_banner_keeps_its_patterns_in_their_colours() {
    let newer =
        "{pattern:'minecraft:stripe_bottom',color:red},{pattern:'minecraft:flow',color:red}";
    for (version, fields) in [
        (1343, "Patterns:[{Pattern:bs,Color:1}]".to_owned()),
        (2586, "Patterns:[{Pattern:bs,Color:14}]".to_owned()),
        (3953, format!("patterns:[{newer}]")),
    ] {
        let expected = nbt("{Patterns:[{Pattern:bs,Color:14}]}");
        assert_eq!(shown("white_banner", version, &fields), expected);
    }
}

#[test]
fn a_spawner_keeps_its_mob_and_a_chest_shows_nothing_of_what_it_holds() {
    let zombie = "SpawnData:{entity:{id:'minecraft:zombie'}}";
    assert_eq!(
        shown("spawner", 3465, zombie),
        nbt(&format!("{{{zombie}}}"))
    );
    assert_eq!(
        shown("chest", 3465, "Items:[{id:diamond}]"),
        Compound::new()
    );
}

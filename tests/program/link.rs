//! `knightlab link`.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::run::run;

fn lesson(arguments: &str) -> Value {
    let ran = run(&format!("link --base 'https://example.org/my page.html#old' {arguments}"));
    let packed = ran.out.trim_end().strip_prefix("https://example.org/my%20page.html#1.");
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed.expect(&ran.err)).unwrap();
    serde_json::from_slice(&decompress_to_vec_zlib(&packed).unwrap()).unwrap()
}

#[test]
fn a_link_holds_what_the_flags_ask_for() {
    let all = json!({
        "board": {"name": null, "text": "..E\n.#.\nS.."},
        "set": [],
        "methods": [{"algorithm": "astar", "heuristic": "zero"}],
        "view": {"step": 2},
        "notation": "xy",
    });
    assert_eq!(
        lesson("0,0 2,2 --size 3 --forbid b2 --algorithm astar --heuristic zero --step 2"),
        all
    );
    assert_eq!(lesson("--size 2 --closed")["board"]["text"], "puzzle: closed tour\n..\n..");
    assert_eq!(lesson("hurdle --play")["set"][0]["name"], "hurdle");
}

#[test]
fn a_folder_is_a_set_without_the_names_of_its_parents() {
    let folder = Folder::new().with("10.txt", "S..\r\n..E\r\n").with("2.txt", "3 0");
    let set = &lesson(&format!("'{}'", folder.0.path().display()))["set"];
    let boards = [("2.txt", "...\n...\n..."), ("10.txt", "S..\n..E")];
    assert_eq!(*set, json!(boards.map(|(name, text)| json!({"name": name, "text": text}))));
}

#[test]
fn no_link_is_printed_that_the_page_could_not_follow() {
    for (arguments, cause) in [
        ("--base x --size 257", "up to 256×256"),
        ("--base x --size 4 --puzzle path --step 1", "has no start"),
        ("--base x hurdle --play --algorithm dfs", "take no algorithm"),
        ("--base '#'", "give the page's address"),
    ] {
        let ran = run(&format!("link {arguments}"));
        assert!(ran.answer() == (2, "") && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

//! What the page does for the program, in `web/interface/page.ts`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = knightlabPage)]
extern "C" {
    pub fn draw(codes: &[u8]);

    /// Lets the page handle its events, in which it can call the program again, and then returns.
    pub fn pause();

    pub fn download(name: &str, bytes: &[u8]);

    /// Copies the page's address with this after the `#`, and tells whether it could.
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(fragment: &str) -> bool;

    /// The text comes later, as a paste.
    #[wasm_bindgen(js_name = readClipboard)]
    pub fn read_clipboard();

    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files();

    /// From 0 to 1.
    pub fn random() -> f64;

    pub fn stored(key: &str) -> Option<String>;

    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;

    /// Without a text, the key is removed. Tells whether the browser allowed it.
    pub fn store(key: &str, text: Option<&str>) -> bool;

    /// What this tab last gave to [`store_for_reload`].
    #[wasm_bindgen(js_name = storedForReload)]
    pub fn stored_for_reload() -> Option<String>;

    #[wasm_bindgen(js_name = storeForReload)]
    pub fn store_for_reload(text: &str) -> bool;
}

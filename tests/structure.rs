//! The shape of the source: imports point down, and never run in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A module or an item, from the crate's root.
type Name = Vec<String>;

/// What one file declares and mentions, tests aside.
#[derive(Default)]
struct Module {
    /// The names that `use` brings in, with their paths as written.
    imports: BTreeMap<String, Name>,
    /// The paths in its code.
    mentions: Vec<Name>,
}

impl Module {
    fn import(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.extend((ident != "self").then(|| ident.to_string()));
                self.imports.insert(path[path.len() - 1].clone(), path);
            }
            UseTree::Glob(_) => panic!("a glob of {path:?} hides what is imported"),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(import) => self.import(Vec::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Most macros take expressions. What the others mention shows in the file's imports.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let list = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        call.parse_body_with(list).iter().flatten().for_each(|part| self.visit_expr(part));
    }
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Path::new("src"), &[]);
        source
    }

    fn add(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let name = match &*stem {
                "tests" | "testing" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                _ => [parent, &[stem]].concat(),
            };
            if path.is_dir() {
                self.add(&path, &name);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
                self.0.entry(name).or_default().visit_file(&file);
            }
        }
    }

    /// The module that defines what `path` names when it is written in `from`.
    fn home(&self, from: &Name, path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.clone() };
        let child = [&from[..], &path[..1]].concat();
        match (&**first, self.0[from].imports.get(first)) {
            ("crate", _) => self.home(&Vec::new(), rest),
            ("super", _) => self.home(&from[..from.len() - 1].to_vec(), rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(import)) if import[0] != *first => self.home(from, &[import, rest].concat()),
            _ => from.clone(),
        }
    }

    /// The files that a file depends on. What a `mod.rs` only passes on does not count.
    fn needs(&self, name: &Name) -> BTreeSet<Name> {
        let module = &self.0[name];
        let has_children =
            self.0.keys().any(|other| other.len() > name.len() && other.starts_with(name));
        let imports = module.imports.values().filter(|_| !has_children);
        // A lone word may be a variable with a module's name.
        let is_item = |path: &&Name| path.len() > 1 || module.imports.contains_key(&path[0]);
        let homes =
            module.mentions.iter().filter(is_item).chain(imports).map(|path| self.home(name, path));
        homes.filter(|home| home != name && !home.is_empty()).collect()
    }
}

#[test]
fn imports_point_down_the_table_in_the_manual() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let table = manual.split("| In `src/` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let layers: Vec<_> = table.lines().filter_map(|row| row.split('|').nth(1)).collect();
    let depth = |name: &Name| {
        let is_listed = |layer: &&str| layer.split(['`', '/', '.']).any(|word| word == name[0]);
        layers.iter().position(is_listed).unwrap_or_else(|| panic!("{name:?} is in no layer"))
    };
    let source = Source::read();
    let mut crossings = 0;
    for name in source.0.keys().filter(|name| !name.is_empty()) {
        for needed in source.needs(name).iter().filter(|needed| needed[0] != name[0]) {
            assert!(depth(needed) > depth(name), "{name:?} imports {needed:?}");
            crossings += 1;
        }
    }
    assert!(crossings > 100, "only {crossings} imports were followed");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let names: Vec<_> = source.0.keys().cloned().collect();
    let circles: Vec<_> = strongly_connected_components(&names, |name| source.needs(name))
        .into_iter()
        .filter(|circle| circle.len() > 1)
        .map(|circle| circle.iter().map(|name| name.join("/")).collect::<Vec<_>>().join(" "))
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

/// The modules that name any of `paths`, or anything in them.
fn users_of(paths: &[&str]) -> BTreeSet<String> {
    let is_among = |path: &Name| {
        let path = path.join("::") + "::";
        paths.iter().any(|wanted| path.starts_with(&format!("{wanted}::")))
    };
    let is_user = |module: &Module| module.imports.values().chain(&module.mentions).any(is_among);
    let users = Source::read().0.into_iter().filter(|(_, module)| is_user(module));
    users.map(|(name, _)| name.join("/")).collect()
}

#[track_caller]
fn assert_only_in(folders: &[&str], paths: &[&str]) {
    let users = users_of(paths);
    let strays: Vec<_> = users
        .iter()
        .filter(|user| !folders.iter().any(|folder| user.starts_with(folder)))
        .collect();
    assert!(!users.is_empty() && strays.is_empty(), "{paths:?} are used in {strays:?}");
}

#[test]
fn only_the_native_program_has_a_terminal_files_threads_or_the_systems_clock() {
    assert_only_in(&["terminal"], &["crossterm"]);
    assert_only_in(&["browser"], &["wasm_bindgen"]);
    assert_only_in(&["terminal", "browser", "runtime", "app"], &["ratatui"]);
    let native = ["cli", "terminal", "judge", "store/disk"];
    assert_only_in(
        &native,
        &["std::fs", "std::thread", "std::process::Command", "std::time::Instant"],
    );
}

#[test]
fn the_app_has_no_clock_and_no_environment() {
    let users = users_of(&["std::time", "web_time", "std::env"]);
    assert!(!users.is_empty() && !users.iter().any(|user| user.starts_with("app")), "{users:?}");
}

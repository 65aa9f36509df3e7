//! Keeps the code in layers, so that a reader can start at the bottom and work upwards.
//!
//! To break a cycle, move the shared type down, let the higher module register with the lower, or
//! have the lower return a plain value that the higher acts on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use pathfinding::prelude::{bfs_loop, strongly_connected_components};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

const WORKSPACE: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn sibling_modules_do_not_import_each_other_in_a_cycle() {
    let workspace = Path::new(WORKSPACE);
    let mut packages = entries_of(&workspace.join("crates"));
    packages.push(workspace.to_owned());

    let mut cycles = Vec::new();
    for package in packages {
        for root in ["src/lib.rs", "src/main.rs"].map(|root| package.join(root)) {
            if root.exists() {
                cycles.extend(Crate::read(&root).cycles_in(&[]));
            }
        }
    }
    let modules = Crate::read(&workspace.join("crates/modules/src/lib.rs"));
    for folder in modules.children_of(&[]) {
        cycles.extend(modules.cycles_in(&[folder]));
    }

    assert!(cycles.is_empty(), "import cycles:\n\n{}", cycles.join("\n"));
}

#[test]
fn the_world_crate_writes_no_packets() {
    let mut offences = BTreeSet::new();
    for file in rust_files_under(&Path::new(WORKSPACE).join("crates/world/src")) {
        let tokens = fs::read_to_string(&file).unwrap().parse().unwrap();
        for name in paths_in(tokens).concat() {
            if name.ends_with("S2c") || name == "WritePacket" {
                offences.insert(format!("{} names {name}\n", shortened(&file)));
            }
        }
    }

    let listed: String = offences.into_iter().collect();
    assert!(
        listed.is_empty(),
        "only `host` writes packets, but\n{listed}"
    );
}

/// The parts of a path such as `crate::a::B`. A module's own path starts below `crate`.
type Segments = Vec<String>;

/// Every module of one crate, apart from those for tests.
#[derive(Default)]
struct Crate {
    modules: BTreeMap<Segments, Module>,
}

impl Crate {
    fn read(root: &Path) -> Self {
        let mut read = Self::default();
        read.add_module(root.parent().unwrap(), Vec::new(), root, &items_in(root));
        read
    }

    fn add_module(&mut self, src: &Path, path: Segments, file: &Path, items: &[Item]) {
        let mut module = Module {
            file: file.to_owned(),
            ..Module::default()
        };
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            let Item::Mod(child) = item else {
                module.defined.extend(name_of(item));
                module.visit_item(item);
                continue;
            };
            let child_path = joined(&path, &[child.ident.to_string()]);
            if let Some((_, items)) = &child.content {
                self.add_module(src, child_path, file, items);
            } else {
                let file = file_of(src, &child_path);
                self.add_module(src, child_path, &file, &items_in(&file));
            }
        }
        self.modules.insert(path, module);
    }

    fn children_of(&self, parent: &[String]) -> Vec<String> {
        let children = self
            .modules
            .keys()
            .filter_map(|path| child_towards(parent, path));
        let children: BTreeSet<_> = children.cloned().collect();
        children.into_iter().collect()
    }

    /// Describes one cycle for each group of `parent`'s children that all reach each other.
    fn cycles_in(&self, parent: &[String]) -> Vec<String> {
        let edges = self.edges_in(parent);
        let imports_of = |child: &String| -> Vec<String> {
            let own = edges.keys().filter(|(from, _)| from == child);
            own.map(|(_, to)| to.clone()).collect()
        };

        let mut descriptions = Vec::new();
        for group in strongly_connected_components(&self.children_of(parent), imports_of) {
            let Some(cycle) = bfs_loop(group.iter().min().unwrap(), imports_of) else {
                continue;
            };
            let mut description = format!("{}\n", cycle.join(" -> "));
            for step in cycle.windows(2) {
                let evidence = &edges[&(step[0].clone(), step[1].clone())];
                description += &format!("  {evidence}\n");
            }
            descriptions.push(description);
        }
        descriptions
    }

    /// Each pair of `parent`'s children of which the first imports the second, and where it does.
    fn edges_in(&self, parent: &[String]) -> BTreeMap<(String, String), String> {
        let mut edges = BTreeMap::new();
        for (importer, module) in &self.modules {
            let Some(from) = child_towards(parent, importer) else {
                continue;
            };
            let mut paths = Vec::from_iter(&module.paths);
            paths.retain(|path| !may_be_a_variable(path));
            // The first path is the one reported, and the longest says the most.
            paths.sort_by_key(|path| Reverse(path.len()));
            for path in paths {
                let target = self.resolve(importer, importer, path, 0);
                if let Some(to) = child_towards(parent, &target)
                    && to != from
                {
                    let evidence = format!("{} names {}", shortened(&module.file), path.join("::"));
                    edges.entry((from.clone(), to.clone())).or_insert(evidence);
                }
            }
        }
        edges
    }

    /// The module that `path` leads to when it is written in `scope`. A path into another crate
    /// leads no further than `scope`.
    ///
    /// Only the imports of `importer` and of its parents are followed. Any other module that
    /// re-exports a name is itself what `importer` depends on.
    fn resolve(
        &self,
        importer: &[String],
        scope: &[String],
        path: &[String],
        depth: usize,
    ) -> Segments {
        // `use log::log;` seems to import from itself for ever.
        const MAX_DEPTH: usize = 8;

        let mut here = scope.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = joined(&here, &path[index..=index]);
            match name.as_str() {
                "crate" => here.clear(),
                "self" => {}
                "super" => here.truncate(here.len().saturating_sub(1)),
                _ if self.modules.contains_key(&child) => here = child,
                _ if importer.starts_with(&here) && depth < MAX_DEPTH => {
                    let Some(source) = self.source_of(&here, name) else {
                        break;
                    };
                    let path = joined(&source, &path[index + 1..]);
                    return self.resolve(importer, &here, &path, depth + 1);
                }
                _ => break,
            }
        }
        here
    }

    /// The path by which `scope` imports `name`, if it does.
    fn source_of(&self, scope: &[String], name: &String) -> Option<Segments> {
        let module = &self.modules[scope];
        if module.defined.contains(name) {
            return None;
        }
        if let Some(path) = module.imported.get(name) {
            return Some(path.clone());
        }
        let glob = module.globs.iter().find(|glob| {
            let source = self.resolve(&[], scope, glob, 0);
            source != scope && self.has_name(&source, name)
        })?;
        Some(joined(glob, std::slice::from_ref(name)))
    }

    fn has_name(&self, scope: &[String], name: &String) -> bool {
        let module = &self.modules[scope];
        let child = joined(scope, std::slice::from_ref(name));
        module.defined.contains(name)
            || module.imported.contains_key(name)
            || self.modules.contains_key(&child)
    }
}

/// What one module's own code says, without its children's.
#[derive(Default)]
struct Module {
    file: PathBuf,
    /// The names of its types, functions and constants.
    defined: BTreeSet<String>,
    /// Each name that a `use` brings in, and from where.
    imported: BTreeMap<String, Segments>,
    /// What comes before each `::*`.
    globs: Vec<Segments>,
    /// Every path that it mentions.
    paths: BTreeSet<Segments>,
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let extended = |name: &syn::Ident| joined(prefix, &[name.to_string()]);
        match tree {
            UseTree::Path(path) => self.add_use(&extended(&path.ident), &path.tree),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                self.add_import(prefix[prefix.len() - 1].clone(), prefix.to_vec());
            }
            UseTree::Name(leaf) => self.add_import(leaf.ident.to_string(), extended(&leaf.ident)),
            UseTree::Rename(leaf) => {
                self.add_import(leaf.rename.to_string(), extended(&leaf.ident))
            }
            UseTree::Glob(_) => {
                self.globs.push(prefix.to_vec());
                self.paths.insert(prefix.to_vec());
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(prefix, tree);
                }
            }
        }
    }

    fn add_import(&mut self, name: String, path: Segments) {
        self.paths.insert(path.clone());
        self.imported.insert(name, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.paths.insert(names.collect());
        visit::visit_path(self, path);
    }

    /// The arguments of a macro or of an attribute.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.paths.extend(paths_in(tokens.clone()));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !is_for_tests(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_field(&mut self, field: &syn::Field) {
        if !is_for_tests(field) {
            visit::visit_field(self, field);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !is_for_tests(statement) {
            visit::visit_stmt(self, statement);
        }
    }
}

/// Every name in some tokens, with those that `::` joins as one path.
fn paths_in(tokens: TokenStream) -> Vec<Segments> {
    let mut paths: Vec<Segments> = Vec::new();
    // How many colons have come straight after a name.
    let mut colons = None;
    for token in tokens {
        match token {
            TokenTree::Ident(name) => {
                match paths.last_mut() {
                    Some(path) if colons == Some(2) => path.push(name.to_string()),
                    _ => paths.push(vec![name.to_string()]),
                }
                colons = Some(0);
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons = colons.map(|count| count + 1)
            }
            TokenTree::Group(group) => {
                paths.extend(paths_in(group.stream()));
                colons = None;
            }
            _ => colons = None,
        }
    }
    paths
}

fn is_for_tests(code: &impl ToTokens) -> bool {
    let leading_attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>()?;
        Ok(attributes)
    };
    let attributes = leading_attributes.parse2(code.to_token_stream()).unwrap();
    attributes
        .iter()
        .any(|attribute| attribute.meta.to_token_stream().to_string() == "cfg (test)")
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// A lone name in lower case is far more often a local variable than anything imported.
fn may_be_a_variable(path: &[String]) -> bool {
    matches!(path, [name] if name.starts_with(char::is_lowercase))
}

/// The child of `parent` that is `descendant`, or holds it.
fn child_towards<'a>(parent: &[String], descendant: &'a [String]) -> Option<&'a String> {
    descendant.strip_prefix(parent)?.first()
}

fn joined(start: &[String], rest: &[String]) -> Segments {
    [start, rest].concat()
}

fn file_of(src: &Path, module: &[String]) -> PathBuf {
    let folder = src.join(module.join("/"));
    let file = folder.with_extension("rs");
    if file.exists() {
        file
    } else {
        folder.join("mod.rs")
    }
}

fn items_in(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    syn::parse_file(&text).unwrap().items
}

fn rust_files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in entries_of(folder) {
        if path.is_dir() {
            files.extend(rust_files_under(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            files.push(path);
        }
    }
    files
}

fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn shortened(file: &Path) -> String {
    file.strip_prefix(WORKSPACE)
        .unwrap_or(file)
        .display()
        .to_string()
}

/// Tests of the checker itself.
mod checker {
    use super::*;

    const ROOT: &str = "
        mod a;
        mod b;
        pub use self::b::{Exported, Thing as Renamed};
        pub use b::globbed::*;";

    /// `b` imports `a`, so any import of `b` by `a` closes a cycle.
    const B: &str = "
        use crate::a::Start;
        pub mod globbed { pub struct Globbed; }";

    fn cycles_among(files: &[(&str, &str)], parent: &[String]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, source) in files {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, source).unwrap();
        }
        Crate::read(&folder.path().join("lib.rs")).cycles_in(parent)
    }

    fn closes_a_cycle(a: &str) -> bool {
        !cycles_among(&[("lib.rs", ROOT), ("a.rs", a), ("b.rs", B)], &[]).is_empty()
    }

    #[test]
    fn sees_each_way_of_importing() {
        for source in [
            "use crate::b;",
            "use crate::{b::{self as other}};",
            "use crate::b::*;",
            "use super::b::Thing;",
            "use self::super::b::Thing;",
            "fn f() { use crate::b::Thing; }",
            "fn f() { crate::b::run::<u8>(); }",
            "fn f(_: Vec<super::b::Thing>) {}",
            "fn f() { let crate::b::Thing { .. } = g(); }",
            "impl crate::b::Trait for u8 {}",
            "fn f() { assert!(g([crate::b::run::<u8>()])); }",
            "fn f() { crate::b::shout!(); }",
            "macro_rules! m { () => { $crate::b::run() }; }",
            "mod inner { use super::super::b::Thing; }",
            "use crate::Exported;",
            "fn f() { super::Renamed::new(); }",
            "use crate::Globbed;",
            "use super::*; fn f(_: Exported) {}",
            "use super::*; fn f() { b::run(); }",
            "use crate as root; fn f() { root::b::run(); }",
            "#[cfg(not(test))] use crate::b;",
        ] {
            assert!(closes_a_cycle(source), "missed: {source}");
        }
    }

    #[test]
    fn ignores_tests_comments_and_other_things_of_the_same_name() {
        for source in [
            "#[cfg(test)] use crate::b;",
            "#[cfg(test)] mod tests { use crate::b; }",
            "#[cfg(test)] mod tests;",
            "impl Start { #[cfg(test)] fn f() { crate::b::run(); } }",
            "fn f() { #[cfg(test)] crate::b::run(); }",
            "struct Start { #[cfg(test)] thing: crate::b::Thing }",
            "/// See [`crate::b`].\nconst TEXT: &str = \"crate::b\";",
            "use elsewhere::b; fn f() { b::run(); }",
            "use log::log; fn f() { log!(); }",
            "mod b {} use self::b::Thing;",
            "mod inner { use super::b; } fn b() {}",
            "use super::*; struct Exported; fn f(_: Exported) {}",
            "use super::*; fn f(b: u8) -> u8 { b }",
        ] {
            assert!(!closes_a_cycle(source), "mistaken: {source}");
        }
    }

    #[test]
    fn names_a_cycle_inside_a_folder_and_a_file_for_each_step() {
        let files = [
            ("lib.rs", "mod kit;"),
            ("kit/mod.rs", "mod a; mod b; mod c; use self::c::Thing;"),
            ("kit/a.rs", "use super::b;"),
            ("kit/b/mod.rs", "mod deep;"),
            ("kit/b/deep.rs", "use crate::kit::Thing;"),
            ("kit/c.rs", "use super::a;"),
        ];
        assert!(cycles_among(&files, &[]).is_empty());

        let cycles = cycles_among(&files, &["kit".to_owned()]);
        assert_eq!(cycles.len(), 1);
        let lines: Vec<_> = cycles[0].lines().collect();
        assert_eq!(lines[0], "a -> b -> c -> a");
        assert!(lines[1].ends_with("a.rs names super::b"));
        assert!(lines[2].ends_with("deep.rs names crate::kit::Thing"));
        assert!(lines[3].ends_with("c.rs names super::a"));
    }
}

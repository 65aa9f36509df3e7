//! Opening a menu.
//!
//! The owner lays a menu out in its file, and the module fills its lists with an [`Entry`] for each
//! thing to show. A click runs the actions that the file gives, so a menu does something by running
//! one of the module's commands.
//!
//! ```
//! use rungstone::Rungstone;
//! use rungstone::module::menus::{self, Entry, Menu, Viewer};
//! use rungstone::module::text::Tokens;
//! use rungstone::module::{Call, Extend, Outcome, command};
//! use valence::prelude::{App, ItemKind, World};
//!
//! const PATH: &str = "modules/pets/menus/pets.yml";
//! const FILE: &str = r#"
//! title: Pets
//! lists:
//!   pets:
//!     slots: 10-16
//!     tame_template: {name: "%name%", actions: ["[message] You chose %id%."]}
//! "#;
//!
//! fn pets(app: &mut App) {
//!     app.add_menu(Menu::new("pets", PATH).list("pets", &["tame"], entries))
//!         .add_commands([command("pets", open)]);
//! }
//!
//! fn entries(_: &World, _: &Viewer) -> Vec<Entry> {
//!     let tokens = Tokens::new().with("name", "Wolf");
//!     vec![Entry::new("wolf", "tame", ItemKind::Bone, tokens)]
//! }
//!
//! fn open(world: &mut World, call: &Call) -> Outcome {
//!     menus::open(world, call.sender()?, "pets");
//!     Ok(())
//! }
//!
//! let rungstone = Rungstone::new("my-server").module("pets", pets).file(PATH, FILE);
//! assert_eq!(rungstone.check(), []);
//! ```

pub use rungstone_core::menus::{Entry, Menu, Viewer, open};

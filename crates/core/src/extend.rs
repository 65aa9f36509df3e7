//! How a module adds itself to the server.

use bevy_app::{App, Plugin};
use bevy_ecs::world::World;

use crate::commands::chat_box::{ChatCheck, ChatChecks};
use crate::commands::{self, Form};
use crate::config::{self, Config};
use crate::goods::inventory::{ItemUse, ItemUses};
use crate::goods::money::{Boost, Boosts};
use crate::menus::{Menu, Menus};
use crate::rules::gate::added_types::{Measure, Measures};
use crate::rules::script::{Verb, Verbs};
use crate::runtime::events::listen;
use crate::runtime::manifest::Manifest;
use crate::runtime::profiler::TickProfiler;
use crate::saving::login::Logins;
use crate::state::player::Player;
use crate::state::progress;
use crate::stats::counters::Counters;
use crate::text::messages::{MessageFolders, Notice};
use crate::text::placeholders::{self, Placeholder};

/// Everything that a module can add to the server.
pub trait Extend {
    /// Adds a plugin, unless `plugin.yml` has it off. `/rungstone status` lists its cost by `name`.
    #[doc(hidden)]
    fn add_module(&mut self, name: &'static str, plugin: impl Plugin) -> &mut Self;

    /// A config is loaded at the start and on each reload, after the configs that were added before
    /// it.
    fn add_config<T: Config>(&mut self) -> &mut Self;

    /// Loads `modules/<module>/messages.yml`.
    fn add_messages(&mut self, module: &'static str) -> &mut Self;

    /// Says that player variables starting with one of `prefixes` are the module's record of
    /// progress, for `resetplayer` and `wipe`.
    fn add_progress(
        &mut self,
        module: &'static str,
        prefixes: &'static [&'static str],
    ) -> &mut Self;

    /// Adds commands. One that `plugin.yml` does not list is for everyone, unless its form names a
    /// permission.
    fn add_commands(&mut self, forms: impl IntoIterator<Item = Form>) -> &mut Self;

    /// Adds placeholders, which are then answered in every text, condition and menu.
    fn add_placeholders(&mut self, all: impl IntoIterator<Item = Placeholder>) -> &mut Self;

    /// Lets a rank or any other gate ask for `{type: <name>, amount: 5}`, which is met when
    /// `measure` gives that much.
    fn add_requirement(&mut self, name: &'static str, measure: Measure) -> &mut Self;

    /// A menu that the owner lays out in a file, and that the module fills with entries.
    fn add_menu(&mut self, menu: Menu) -> &mut Self;

    /// Verbs that any chain of tokens may then use.
    fn add_verbs(&mut self, verbs: impl IntoIterator<Item = Verb>) -> &mut Self;

    /// Names the module's player variables that other files may read as counters.
    fn add_counters(&mut self, names: fn(&World) -> Vec<String>) -> &mut Self;

    #[doc(hidden)]
    fn add_boost(&mut self, boost: Boost) -> &mut Self;

    #[doc(hidden)]
    fn add_item_use(&mut self, item_use: ItemUse) -> &mut Self;

    /// Asked with the player's profile loaded, before they are let in.
    #[doc(hidden)]
    fn add_login_check(&mut self, check: fn(&World, Player) -> Result<(), Notice>) -> &mut Self;

    /// Asked before a chat line is heard by anyone or anything.
    #[doc(hidden)]
    fn add_chat_check(&mut self, check: ChatCheck) -> &mut Self;

    /// Listens to an event. The listener runs at once,
    /// so what it changes is saved with whatever raised the event.
    fn on<E: 'static>(&mut self, listener: fn(&mut World, &E)) -> &mut Self;
}

impl Extend for App {
    fn add_module(&mut self, name: &'static str, plugin: impl Plugin) -> &mut Self {
        if self.world.resource::<Manifest>().is_on(name) {
            let outer =
                std::mem::replace(&mut self.world.resource_mut::<TickProfiler>().section, name);
            self.add_plugins(plugin)
                .world
                .resource_mut::<TickProfiler>()
                .section = outer;
        }
        self
    }

    fn add_config<T: Config>(&mut self) -> &mut Self {
        config::register::<T>(&mut self.world);
        self
    }

    fn add_messages(&mut self, module: &'static str) -> &mut Self {
        self.world.resource_mut::<MessageFolders>().0.push(module);
        self
    }

    fn add_progress(
        &mut self,
        module: &'static str,
        prefixes: &'static [&'static str],
    ) -> &mut Self {
        progress::add(&mut self.world, module, prefixes);
        self
    }

    fn add_commands(&mut self, forms: impl IntoIterator<Item = Form>) -> &mut Self {
        commands::add(&mut self.world, forms);
        self
    }

    fn add_placeholders(&mut self, all: impl IntoIterator<Item = Placeholder>) -> &mut Self {
        placeholders::add(&mut self.world, all);
        self
    }

    fn add_verbs(&mut self, verbs: impl IntoIterator<Item = Verb>) -> &mut Self {
        for verb in verbs {
            self.world.resource_mut::<Verbs>().add(verb);
        }
        self
    }

    fn add_requirement(&mut self, name: &'static str, measure: Measure) -> &mut Self {
        self.world
            .resource_mut::<Measures>()
            .0
            .push((name, measure));
        self
    }

    fn add_menu(&mut self, menu: Menu) -> &mut Self {
        self.world.resource_mut::<Menus>().add(menu);
        self
    }

    fn add_counters(&mut self, names: fn(&World) -> Vec<String>) -> &mut Self {
        self.world.resource_mut::<Counters>().sources.push(names);
        self
    }

    fn add_item_use(&mut self, item_use: ItemUse) -> &mut Self {
        self.world.resource_mut::<ItemUses>().0.push(item_use);
        self
    }

    fn add_boost(&mut self, boost: Boost) -> &mut Self {
        self.world.resource_mut::<Boosts>().0.push(boost);
        self
    }

    fn add_login_check(&mut self, check: fn(&World, Player) -> Result<(), Notice>) -> &mut Self {
        self.world.resource_mut::<Logins>().checks.push(check);
        self
    }

    fn add_chat_check(&mut self, check: ChatCheck) -> &mut Self {
        self.world.resource_mut::<ChatChecks>().0.push(check);
        self
    }

    fn on<E: 'static>(&mut self, listener: fn(&mut World, &E)) -> &mut Self {
        listen(&mut self.world, listener);
        self
    }
}
